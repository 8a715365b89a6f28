window-no-display = 没有可用来打开窗口的显示器；要在终端里玩，请运行 `{ $command }`
window-no-opengl = 无法打开 OpenGL 窗口（{ $cause }）；要在终端里玩，请运行 `{ $command }`
window-title = { $title } – { $program }
window-motto = 经典游戏，还有会讲解思路的对手
window-enlarge = 请放大窗口
window-too-small = 窗口太小，无法进行游戏
window-drop = 松开即可打开
window-place-stone = 落子 { $cell }
window-more = 更多
window-tooltip = { $help }（{ $key }）
window-pair = { $name }：{ $value }
window-previous-value = { $name }的上一个值
window-next-value = { $name }的下一个值

## Men

window-pawn = 兵
window-knight = 马
window-bishop = 象
window-rook = 车
window-queen = 后
window-king = 王
window-stone = 子
window-white-man = 白{ $man }
window-black-man = 黑{ $man }
window-promote = 升变为{ $man }
window-cancel-promotion = 取消升变

## A cell is read as a list: its name, what stands there, and whichever of these hold

window-cell-empty = 空
window-cell-picked-up = 已拿起
window-cell-target = 可以走到这里
window-cell-check = 被将军
window-cell-premove = 预走
window-cell-last-move = 上一步
window-cell-forbidden = 黑方禁手
window-cell-number = 第 { $number } 手
window-cell-foreseen = 变化的第 { $number } 手
window-cell-winning = 获胜的连线
window-cell-win = { $moves } 步胜
window-cell-draw = 和棋
window-cell-loss = { $moves } 步负

## The players

window-seat = { $side }：{ $name } { $detail }
window-seat-black-stones = { $side }，执黑
window-seat-white-stones = { $side }，执白
window-seat-clock = 剩余 { $time }
window-seat-taken = 已吃掉{ $men }
window-seat-lead = 子力领先 { $pawns } 分
window-evaluation = 形势 { $score }

## Beside the board

window-move = 第 { $number } 回合：{ $name }
window-move-inaccuracy = 第 { $number } 回合：{ $name }，欠佳
window-move-mistake = 第 { $number } 回合：{ $name }，失误
window-move-blunder = 第 { $number } 回合：{ $name }，严重失误
window-candidate = { $name }，{ $score }。{ $why }
window-graph = 对局形势图
window-chart = { $title }：{ $count } 局，介于 { $low } 和 { $high } 之间

## Tetris

window-hold-heading = 暂存
window-next-heading = 后续
window-field = { $name } 的场地：{ $contents }
window-field-falling = 正在下落 { SPACED($pieces) }
window-field-hold = 暂存 { SPACED($pieces) }
window-field-next = 后续 { SPACED($pieces) }
window-timeline = 已放置的方块
