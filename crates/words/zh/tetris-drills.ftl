menu-tetris-lessons = 课程
    .detail = 从移动方块学到 T 旋和全消
menu-tetris-drills = 训练
    .detail = 用你自己的键位练极简操作、定式和习题
menu-tetris-sandbox = 沙盒
    .detail = 画出地形，在上面试玩，还能问机器人或求解器

action-next-exercise = 继续
    .detail = 进入下一题
action-sandbox = 沙盒
    .detail = 在沙盒中打开这个局面
action-paint = 绘制
    .detail = 开始或停止绘制地形
action-set-pieces = 序列
    .detail = 设置暂存和后续方块
action-deal = 随机
    .detail = 用随机的包替换这些方块
action-solve = 求解
    .detail = 寻找用这些方块全消的解法
action-note = 注释
    .detail = 给这一页写注释

## Drills and lessons

kind-drill = 训练
kind-tetris-lesson = 课程
drill-title = 俄罗斯方块训练
drill-lessons-title = 俄罗斯方块课程
drill-finesse = 极简操作
    .detail = 用最少的按键放好每一块；做错的会再次出现
drill-t-spins = T 旋
    .detail = 搭好 T 槽，再旋进去
drill-perfect-clears = 全消
    .detail = 想办法清空整个场地
drill-downstack = 下挖
    .detail = 挖穿垃圾行，一块也不能浪费
drill-done = 完成
drill-mastered = 已掌握 { $mastered }/{ $all }
drill-grade-of = 难度 { $grade }/{ $grades }
drill-step = 第 { $step }/{ $steps } 步
drill-figure-streak = 连对
drill-figure-solved = 正确
drill-figure-missed = 错误
drill-finesse-task = 用尽量少的按键把方块放进轮廓。按住不放只算一次。
drill-from-memory = 凭记忆搭出来，左右镜像都可以。
drill-use-hold = 用暂存换出 { $piece } 块。
drill-next-placement = 下一步：{ $placement }
drill-no-way-on = 从这里看不到可行的解法了。请撤销，或重新开始。
drill-solved = 漂亮
drill-go-on = 按 { $key } 继续。
drill-missed = 这样不对
drill-try-again = 按 { $key } 再试一次。
drill-fault = 不是极简操作
drill-right-keys = 正确的按键是：{ $keys }。
drill-key = { $control }（{ $key }）
drill-key-held = 按住{ $key }直到靠墙
drill-lesson-finished = 已学完：{ $lesson }。
drill-is-over = 这次尝试已结束；请输入 { OR($words) }
drill-no-piece = 没有可放置的方块
drill-finesse-needs-keys = 极简操作练的是按键，因此需要终端界面或窗口界面
drill-grade-out-of-range = 这项训练的难度是 1 到 { $grades }
drill-from-file = 从文件读取定式
    .detail = 你或其他玩家编写的定式，保存在 .toml 文件中。
drill-bad-file = { $file }：{ $error }

## The sandbox

sandbox-title = 俄罗斯方块 · 沙盒
sandbox-page = 第 { $page }/{ $pages } 页
sandbox-heading = 沙盒
sandbox-advice = 用你自己的键位来玩。点击可以绘制，也可以粘贴 fumen。
sandbox-advice-plain = 输入落点或 fumen。`paint` 设置地形，`pieces` 设置序列。
sandbox-comment = 注释
sandbox-painting = 正用 { $colour } 的颜色绘制
sandbox-colours = 按方块的字母选用它的颜色，按 X 选用灰色。
sandbox-key-cursor = 光标
sandbox-key-cell = 填上或清除
sandbox-key-row = 填满该行其余格子
sandbox-solution =
    { $pieces ->
        [1] 用这一块即可全消
       *[other] 用 { $pieces } 块可以全消
    }
sandbox-stack-advice = 从上到下逐行输入，用 / 连接，例如 XXXX....../XXX...XXXX
sandbox-pieces-advice = 输入方块的字母，暂存的写在最前面的方括号里：[S]TIO。当前：{ $now }
sandbox-note-advice = 注释随这一页保存，也会写入 fumen。
sandbox-no-pieces = 这一页没有可放的方块；请使用 { OR($words) }
sandbox-no-perfect-clear = 用这些方块没有找到全消的解法
sandbox-nothing-to-undo = 没有可撤销的改动

## In play and in a review

falling-perfect-clear-in = 再放 { $pieces } 块就能全消。
study-tetris-cost = 代价是{ $cost }。
study-against-best = 四个分段与你的最佳成绩相比：{ $differences } 秒。
plain-legend-marks = ! 标在评语所说的位置前面
plain-legend-guide = 小写字母是要放置的方块
