## In a game's menu

training-learn = 学习
    .detail = 在棋盘上进行的简短课程，从规则学起。
training-puzzles = 习题
    .detail = 适合你水平的习题，可按主题选，也可取自你的对局或文件。
training-report = 报告
    .detail = 根据你复盘过的对局，指出该练什么。

## At the board

action-show-line = 演示变化
    .detail = 在棋盘上演示这个变化的下一步
action-next-step = 继续
    .detail = 进入下一步
training-opponent = 对手
training-find-best = 找出{ board-to-move.gap }{ $side }{ board-to-move.gap }的最佳着法
training-right = { $played } 正确
training-answered = { $side }{ board-to-move.gap }应以 { $answer }。请继续。
training-solved = 解对了：{ $played } 正确
training-also-good = 给出的答案是 { SPACED($line) }，但你的着法同样好。
training-not-asked = { $played } 不是题目要求的着法
training-play = 请走 { $best }。
training-themes = 主题：{ $themes }。
training-rated = 这道题的难度分是 { $rating }。
training-own-rating = 你的解题等级分是 { $rating }（{ $change }）。
training-moves-left = 还剩 { $count } 步
training-done = 漂亮
training-taken-back = 已撤回 { $played }
training-drawn = 这样走就和棋了（{ $by }）。换一步试试。
training-win-slips = 这样走会错失胜局。换一步试试。
training-now-lost = 这样走会输。换一步试试。
training-not-this-time = 这次没成功
training-from-the-start = 局面已重新摆好，再试一次吧。

## Choosing puzzles

training-puzzles-title = { $game }习题
training-mixed = 综合习题
    .detail = 按你的解题等级分选题。
training-rating = 等级分 { $rating }
training-own = 你的失误
    .detail = 你复盘过的对局中，到期该复习的局面。
training-from-file = 从文件读取
    .detail = 采用 lichess 列格式的 CSV 文件，或 EPD、PGN 文件，可以是压缩文件。
training-none-of-theme = 没有主题为 `{ $theme }` 的习题
training-none-in-file = { $path } 中没有习题
training-none-in-game = { $id } 号对局中没有可练习的失误
training-not-reviewed = { $id } 号对局还没有复盘

## Files of puzzles

training-unread-puzzles =
    { $count ->
        [1] 有 1 道题无法读取：{ $faults }
       *[other] 有 { $count } 道题无法读取，例如：{ $faults }
    }
training-in-game = 第 { $number } 局：{ $error }
training-no-solution = 缺少答案
training-whole-game = 它从初始局面开始，所以是对局而不是习题
training-row-incomplete = 每一行都需要有局面及其着法
training-bad-rating = `{ $typed }` 不是等级分

## Lessons

lesson-course-title = { $game }课程
lesson-next = 下一课
    .detail = 你还没学完的第一课。
lesson-from-file = 从文件读取
    .detail = 你或老师编写的课程，保存在 .toml 文件中。
lesson-opened-elsewhere = 课程请在该游戏的课程列表中打开，定式请在训练列表中打开。
lesson-done = 完成
lesson-part-done = { $done }/{ $all }
lesson-step = 第 { $number }/{ $all } 步
lesson-go-on = 按 { $key } 继续。
lesson-ended = “{ $title }”这一课到此结束
lesson-none = { $game }没有自带课程；请指定你自己的文件
lesson-fault = { $file }：{ $error }
lesson-faults =
    { $count ->
        [1] { $faults }
       *[other] 有 { $count } 处错误，例如：{ $faults }
    }
lesson-no-steps = 这一课没有 [[step]]
lesson-two-tasks = 一个步骤只能有 `solutions` 或 `goal`，不能两者都有
lesson-nothing-to-play = 此处无棋可走。{ $standstill }
lesson-bad-mark = `{ $mark }` 不是这个棋盘上的标注；圆圈写作 e4，箭头写作 e2-e4

## The report

report-title = { $game }：{ $player } 该练什么
report-no-reviews = 你还没有复盘过任何对局；先复盘几局，报告就会汇总其中的失误
report-basis = 依据复盘过的 { $games } 局。失误和严重失误共 { $mistakes } 次。
report-few-games = 不足 { $enough } 局，这只是初步印象。
report-old-reviews = 多数失误没有记录原因；用 `{ $command }` 可以重新查找。
report-nothing-recurs = 还没有哪类失误反复出现。
report-theme-evidence = 在你 { $all } 局中的 { $games } 局里共出现 { $count } 次，占全部失误损失的 { $percent }%。
report-rate-evidence = { $games } 局中失误 { $count } 次：每 100 步 { $rate } 次，其他情况下为 { $usual } 次。
report-in-short = { $games } 局中 { $count } 次
report-phase-advice = 把这些局面再过一遍，对局进入这个阶段时放慢节奏。
report-opening-advice = 找出你在这个开局中最先出错的地方，学会正确的着法和它的思路。
report-clock-advice = 看看出错时棋钟还剩多少时间，合理分配，给这些着法留够时间。
report-trend-unknown = 对局太少，还看不出趋势。
report-trend-level = 没有明显趋势：前一半对局每局 { $then } 次，后一半每局 { $now } 次。
report-trend-better = 有所好转：从每局 { $then } 次降到 { $now } 次。
report-trend-worse = 有所退步：从每局 { $then } 次升到 { $now } 次。
report-chart = { $name }（每局次数）
report-example = { $id } 号对局：{ $played }
report-opening = { $name }（执{ board-to-move.gap }{ $side }）
report-time-plenty = 剩余两分钟及以上
report-time-short = 剩余不足两分钟
report-time-scramble = 剩余不足 30 秒
report-column-theme = 原因
report-column-phase = 阶段
report-column-opening = 开局
report-column-clock = 棋钟
report-column-games = 局数
report-column-mistakes = 失误
report-column-share = 损失占比
report-column-rate = 每 100 步
report-practise = 练习：{ $name }
report-to-practise = 练习方法：
report-figures = 全部数据
    .detail = 按原因、阶段、开局和剩余时间统计你的失误。
report-save = 保存为网页
    .detail = 一个带棋盘图的 HTML 文件，可打印或发送。不会覆盖已有的文件。
report-saved = 已写入 { $path }
