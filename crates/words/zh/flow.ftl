detail-of = { FORM($thing, "detail") }

## Typing

flow-nothing-typed = 没有输入任何内容；可选的有：{ $words }
flow-game-is-over = 对局已结束；请输入 { OR($words) }
flow-not-now = 现在不能使用 `{ $word }`；`{ $help }` 会列出可用的命令

## Questions. An answer can be typed by its first letter, so those must differ.

flow-please-answer = 请从以下回答中选一个：{ $answers }
flow-yes = 是
flow-no = 否

## Notices

flow-forfeit = { $name } 被判负：{ $cause }
flow-forfeit-with-output = { $name } 被判负：{ $cause }。它最后输出的几行：{ $output }
flow-copied-position = 已复制局面
flow-copied-game = 已复制对局
flow-copied-fumen = 已把对局复制为 fumen
flow-name-too-long = 玩家的名字最多 { $longest } 个字符
flow-open-elsewhere = { $id } 号对局已在别处打开，因此这是副本：{ $copy } 号对局
flow-program-not-run = 导入的对局所指定的程序不会运行；改由 { $bot } 上场

## Lasting troubles

flow-settings-unsaved = 设置无法保存：{ $cause }
flow-no-address = 这个链接没有对应的页面：{ $address }
flow-games-unsaved = 对局无法保存：{ $cause }
flow-settings-faulty = 请检查设置：{ $faults }
flow-two-troubles = { $store }。{ $settings }

## The help page

help-title = 帮助
help-close = 关闭
help-paste = 打开复制的局面或对局；也可以把文件拖到这里
help-buttons = 在按钮之间切换
help-full-screen = 全屏显示

## Stored games

flow-game-is-finished = { $id } 号对局已结束；可以回放或复盘
