## Endings

ending-a-full-board = 棋盘已满
ending-only-forbidden-points = X 只剩禁手点可下
ending-a-forbidden-move = 禁手
    .won = 对方禁手
ending-one-in-a-row = 一子成线
ending-two-in-a-row = 二连
ending-three-in-a-row = 三连
ending-four-in-a-row = 四连
ending-five-in-a-row = 五连
ending-six-in-a-row = 六连
ending-seven-in-a-row = 七连
ending-eight-in-a-row = 八连
ending-nine-in-a-row = 九连
ending-ten-in-a-row = 十连
ending-eleven-in-a-row = 十一连
ending-twelve-in-a-row = 十二连
ending-thirteen-in-a-row = 十三连
ending-fourteen-in-a-row = 十四连
ending-fifteen-in-a-row = 十五连
ending-sixteen-in-a-row = 十六连
ending-seventeen-in-a-row = 十七连
ending-eighteen-in-a-row = 十八连
ending-nineteen-in-a-row = 十九连
ending-twenty-in-a-row = 二十连

## What wins

mnk-rules-full-length = 连成 { $win } 子获胜
mnk-rules-freestyle = 连成 { $win } 子或更多获胜
mnk-rules-exact = 恰好连成 { $win } 子获胜，{ $more } 子不算
mnk-rules-renju = 连成五子获胜；X 不得下出双三、双四或长连

## Renju's forbidden points

mnk-forbidden = { $cell } 是 X 的禁手，因为会形成{ $foul }；请换一个位置
mnk-foul-overline = 长连，即连子超过五颗
mnk-foul-double-four = 双四，即同时有两个四
mnk-foul-double-three = 双三，即同时有两个活三
mnk-renju-needs-five = 连珠规则只适用于连五，不适用于连 { $win } 子

## Swap2

kind-opening = 开局
mnk-swap2-needs-gomoku = swap2 只适用于连五，且棋盘至少为 5x5
mnk-swap2-needs-empty-board = swap2 从空棋盘开始，因此不能指定起始局面
mnk-swap2-no-such-choice = 现在不能这样选
mnk-swap2-unreadable = swap2 应摆 3 子或 5 子，不能是 `{ $code }`

## Scores

mnk-value-win =
    { $moves ->
        [0] 胜
       *[other] { $moves } 步胜
    }
mnk-value-draw = 和
mnk-value-loss =
    { $moves ->
        [0] 负
       *[other] { $moves } 步负
    }

## Reasons, which complete "This move …"

mnk-wins-with = 以{ $ending }获胜
mnk-threatens = 威胁在 { $cell } 获胜
mnk-forks = 形成双重威胁，下一步可在 { $first } 或 { $second } 获胜
mnk-makes = 形成{ $threat }
mnk-blocks = 挡住对方的{ $threat }
mnk-prevents = 阻止对方形成{ $threat }
mnk-stops-and-makes = { $stopped }，同时{ $made }
mnk-wins-in = { $moves } 步获胜
mnk-loses-in = { $moves } 步告负
mnk-draws = 可以下和
mnk-draws-with-traps = 可以下和，且对方的 { $replies } 种应法中有 { $traps } 种会输

## Threats, which complete "This move makes …"

mnk-threat-line = { $ending }
mnk-threat-open = 活{ $length }
mnk-threat-double = 双{ $length }
mnk-threat-four = 冲四
mnk-threat-four-three = 四三
mnk-threat-fork = 双重威胁
mnk-threat-to-win = 叫杀
mnk-threat-to-win-and-open = 叫杀兼活{ $length }
mnk-length =
    { $marks ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
        [13] 十三
        [14] 十四
        [15] 十五
        [16] 十六
        [17] 十七
        [18] 十八
        [19] 十九
        [20] 二十
       *[other] { $marks }
    }

## The textbook bot's rules

mnk-rule-wins = 规则 1：立即获胜
mnk-rule-blocks = 规则 2：挡住对手下一步能获胜的位置
mnk-rule-lines = 规则 3：位于 { $lines } 条可获胜的线上

## Hints

mnk-hint-win = 你这一步就能获胜。
mnk-hint-block = { $other } 下一步就能获胜。
mnk-hint-fork = 找一步能同时形成两个威胁的棋。
mnk-hint-stop-fork = { $other } 可以一步形成两个威胁。
mnk-hint-threaten = 制造一个 { $other } 非应不可的威胁。
mnk-hint-contest = 找一个对你和 { $other } 的连线都很重要的位置。
mnk-hint-bottom-left = 看看棋盘的左下方。
mnk-hint-bottom = 看看棋盘的下方。
mnk-hint-bottom-right = 看看棋盘的右下方。
mnk-hint-left = 看看棋盘的左侧。
mnk-hint-middle = 看看棋盘的中央。
mnk-hint-right = 看看棋盘的右侧。
mnk-hint-top-left = 看看棋盘的左上方。
mnk-hint-top = 看看棋盘的上方。
mnk-hint-top-right = 看看棋盘的右上方。

## Verdicts

mnk-criticism = { $fault }；应下 { $best }，{ $remedy }
mnk-gives-ground = 使局面变差
mnk-holds-draw = 可以守和
mnk-is-better = 效果更好

## Bots

mnk-bot-textbook = 能赢就赢，该挡就挡，否则下在经过的线最多的位置
    .strength = 从不往后算
mnk-bot-level1 = 几乎随处乱下，很少去挡
    .strength = 小孩子也能赢它
mnk-bot-level2 = 喜欢连自己的子，也常常会挡
    .strength = 初学者
mnk-bot-level3 = 会挑有前途的位置，该挡时几乎都会挡
    .strength = 防不住双重威胁
mnk-bot-level4 = 有时会往后算
    .strength = 休闲棋手
mnk-bot-level5 = 大约一半的时候会往后算一点
    .strength = 爱好者
mnk-bot-level6 = 会做简短的搜索，偶有疏忽
    .strength = 好手
mnk-bot-level7 = 搜索充分，很少疏忽
    .strength = 高手
mnk-bot-level8 = 搜索深入，从不疏忽
    .strength = 接近最强
mnk-bot-best = 能算尽就算尽，否则借助小型神经网络搜索各种威胁
    .strength = 在小棋盘上完美无缺

## Moves and positions that cannot be read

mnk-no-size = `{ $typed }` 不是棋盘大小；请写出宽和高，范围是 1x1 到 { $max_side }x{ $max_side }
mnk-position-empty = 局面是空的；请逐行写出，例如 X../.O./...
mnk-marks-uneven = 轮流落子不可能下出 { $crosses } 个 X 和 { $noughts } 个 O；请加上 ` x` 或 ` o` 说明轮到谁
mnk-no-mark = `{ $mark }` 不是棋子；局面的每一行由 X、O 和点组成，例如 X../.O./...
mnk-no-side = 局面后面只能跟 `x` 或 `o`，不能跟 `{ $typed }`；各行请用 `/` 连接
mnk-rows-uneven = 局面的第 { $row } 行有 { $cells } 格，而第一行有 { $first } 格；各行必须一样长
mnk-cell-empty = 没有输入任何内容；{ $advice }
mnk-no-cell =
    { $numbered ->
        [yes] `{ $name }` 既不是坐标也不是整数；{ $advice }
       *[no] `{ $name }` 不是坐标；{ $advice }
    }
mnk-off-the-board = `{ $name }` 在棋盘之外；{ $advice }
mnk-cell-advice =
    { $numbered ->
        [yes] 请输入 0 到 8 的数字，或 a1 到 { $last } 的坐标
       *[no] 请输入 a1 到 { $last } 的坐标
    }
mnk-taken = { $cell } 已有 { $owner } 的棋子；请选一个空位
mnk-numbered-taken = { $cell }（{ $number }）已有 { $owner } 的棋子；请选一个空位
mnk-both-won = X 和 O 都有{ $line }；只能一方有
mnk-win-unreadable = 选项 `win` 必须是整数
mnk-size-out-of-range = 棋盘每边应为 1 到 { $max_side } 格，不能是 { $width }x{ $height }
mnk-win-out-of-range = 在 { $width }x{ $height } 的棋盘上无法连成 { $win } 子；--win 请在 1 到 { $longest } 之间选择
mnk-threats-need-five = 连续冲四胜和连续进攻胜只适用于连五，不适用于连 { $win } 子；求解这个棋盘请去掉 --by
mnk-network-damaged = 这不是完整的第 1 版五子棋神经网络
