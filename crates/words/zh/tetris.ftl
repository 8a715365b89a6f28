## Endings

ending-topping-out = 触顶
ending-reaching-the-goal = 达成目标
ending-the-piece-limit = 达到块数上限
ending-points = 按得分判定
ending-lines = 按行数判定
ending-a-knockout = 击倒
ending-a-double-knockout = 双方同时被击倒

## Clears

tetris-clear =
    { $lines ->
        [1] 单消
        [2] 双消
        [3] 三消
       *[4] 四消
    }
# `.spaced` follows Chinese: it puts a space before a name that begins with a Latin letter.
tetris-clear-spin =
    { $lines ->
        [0] T 旋
        [1] T 旋单消
        [2] T 旋双消
        [3] T 旋三消
       *[4] T 旋四消
    }
    .spaced = {" "}{ tetris-clear-spin }
tetris-clear-mini-spin =
    { $lines ->
        [0] 迷你 T 旋
        [1] 迷你 T 旋单消
        [2] 迷你 T 旋双消
        [3] 迷你 T 旋三消
       *[4] 迷你 T 旋四消
    }
tetris-feat = { $clear }
    .spaced = { FORM($clear, "spaced") }
tetris-feat-back-to-back = B2B { $clear }
    .spaced = {" "}B2B { $clear }
tetris-feat-perfect = 全消

## Reasons, which complete "This placement …"

tetris-merits = { AND($merits) }
tetris-merits-but = { AND($merits) }，但{ $fault }
tetris-clears = 消除 { $lines } 行
tetris-scores = 打出{ FORM($feat, "spaced") }
tetris-attacks = { $clear }（攻击 { $attack } 行）
tetris-leads-to = 可在 { $pieces } 块之后打出{ FORM($feat, "spaced") }
tetris-cancels = 抵消 { $lines } 行垃圾行
tetris-sets-up-spin = 为{ FORM($spin, "spaced") }搭好地形
tetris-tucks = 塞入屋檐下
tetris-uncovers = 挖开 { $holes } 个空洞
tetris-digs = 朝空洞下挖
tetris-readies-tetris = 为四消做好准备
tetris-keeps-well = 保持井口畅通
tetris-fills-gap = 填上深坑
tetris-flattens = 使地形更平整
tetris-makes-no-hole = 不留空洞
tetris-holds = 暂存 { $piece } 块
tetris-tops-out = 导致触顶
tetris-makes-holes = 造成了 { $holes } 个空洞
tetris-spoils-slot = 破坏了 T 槽
tetris-blocks-well = 堵住了井
tetris-ends-streak = 中断了 B2B
tetris-builds-high = 堆得快到顶了
tetris-buries = 把空洞压得更深
tetris-buries-deeper = 把空洞压得过深
tetris-leaves-gap = 又留下一个要用 I 来填的坑
tetris-roughens = 使地形更不平整

## Bots' own reasons

tetris-slip = 手滑了：本想放在 { $meant }
tetris-terms = 深度 { $depth } + 5 × { $lines } 行 − 10 × { $holes } 个空洞 − 覆盖 { $cover } − 台阶 { $steps }

## Hints

tetris-hint-spin =
    { $hold ->
        [yes] 用一下暂存，就能做 T 旋。
       *[no] 现在可以做 T 旋。
    }
tetris-hint-clear =
    { $hold ->
        [yes] 用一下暂存，就能消行。
       *[no] 现在可以消行。
    }
tetris-hint-overhang =
    { $hold ->
        [yes] 用一下暂存，在{ $side }搭个屋檐，就能为 T 旋做好准备。
       *[no] 在{ $side }搭个屋檐，就能为 T 旋做好准备。
    }
tetris-hint-tuck =
    { $hold ->
        [yes] 用一下暂存，就能把方块塞到{ $side }的屋檐下。
       *[no] 可以把方块塞到{ $side }的屋檐下。
    }
tetris-hint-fit =
    { $hold ->
        [yes] 用一下暂存，在{ $side }找个合适的位置。
       *[no] 在{ $side }找个合适的位置。
    }
tetris-on-the-left = 左侧
tetris-in-the-middle = 中间
tetris-on-the-right = 右侧

## Bots

tetris-bot-textbook = 按深度、消行、空洞和高塔给每种直落的放法打分
    .strength = 经典玩法每局约 290 行
tetris-bot-level1 = 非常慢；常常判断失误，还会放偏一列
    .strength = 第一次玩的人
tetris-bot-level2 = 较慢；会整理地形，但失误很多
    .strength = 初学者
tetris-bot-level3 = 稳定消行，不用暂存和塞入
    .strength = 休闲玩家
tetris-bot-level4 = 会用暂存和塞入，也追求大消，但比较粗心
    .strength = 熟练玩家
tetris-bot-level5 = 会做四消和一些 T 旋
    .strength = 爱好者
tetris-bot-level6 = 手快，会看着序列按一个计划放
    .strength = 好手
tetris-bot-level7 = 每秒两块，对整个序列都有规划
    .strength = 高手
tetris-bot-level8 = 每秒近三块，几乎不手滑
    .strength = 顶尖高手
tetris-bot-dellacherie = Dellacherie 的六项特征，配以他手工设定的权重
    .strength = 10x10 场地 2,000 行
tetris-bot-bcts = 八项特征，权重由交叉熵方法求得
    .strength = 10x10 场地 4,000 行
tetris-bot-dt10 = 九项特征，权重在 10x10 场地上学得
    .strength = 10x10 场地 5,000 行
tetris-bot-dt20 = 九项特征，权重在 10x20 场地上学得
    .strength = 10x20 场地已发表的最高纪录
tetris-bot-best = 自学而成的神经网络，加上对序列和暂存的搜索
    .strength = 最强

## Placements that cannot be read or played

tetris-name-advice = 请给出朝向和最左一格的列号，例如 `{ $example }`
tetris-not-four-cells = `{ $quoted }` 不是形如 [[3,19],[4,18],[4,19],[5,19]] 的四个格子
tetris-no-resting-place = `{ $quoted }` 不是 { $pieces }能停住的位置
tetris-no-placement = `{ $typed }` 不是落点
tetris-piece-absent = 现在没有 { $piece } 块可放，只有 { $playable }
tetris-column-out-of-range = 在这个朝向下，{ $piece } 块最左一格只能在第 0 到 { $last } 列
tetris-cannot-rest = { $piece } 块不能停在那里
tetris-piece-or-hold = { $piece } 块或用暂存换出的 { $other } 块
tetris-piece = { $piece } 块

## Positions that cannot be read

tetris-json-invalid = 局面不是有效的 JSON（{ $error }）；应形如 { $example }
tetris-field-missing = 局面缺少 `{ $name }`；应形如 { $example }
tetris-row-width = 场地的第 { $number } 行 `{ $row }` 有 { $width } 格；每行必须是 10 格
tetris-field-wrong = `{ $name }` 必须是{ $expected }，不能是 { $value }
tetris-in-field = `{ $name }`：{ $error }
tetris-field-number = 从 0 到 { $most } 的整数
tetris-field-flag = 布尔值 true 或 false
tetris-field-strings = 字符串列表
tetris-field-piece = 方块 I、O、T、L、J、S、Z 之一
tetris-field-name = 一个名称
tetris-no-position = `{ $typed }` 不是俄罗斯方块的局面；请给出 fumen（v115@…）或形如 { $example } 的 JSON
tetris-board-too-high = 场地有 { $rows } 行；{ $rules } 规则最多允许 { $most } 行
tetris-queue-too-long = 序列最多只能有 { $most } 块，不能是 { $given } 块
tetris-no-piece = `{ $letter }` 不是方块；方块有 I、O、T、L、J、S 和 Z

## Games that cannot be set up or replayed

tetris-height-out-of-range = 高度必须是 { $low } 到 { $high }，不能是 { $height }
tetris-height-is-fixed = { $rules } 规则的场地高 { $visible_rows } 行；只有 research 规则可以改变高度
tetris-other-game = 这是 { $game } 的对局，不是俄罗斯方块
tetris-other-rules = 这一局需要第 { $needed } 版俄罗斯方块规则，而当前的 Parlor 是第 { $version } 版
tetris-option-unreadable = `{ $value }` 不是有效的 { $name }
tetris-versus-needs-modern = 对战需要现代规则
tetris-cheese-needs-rules = 挖掘需要现代或经典规则
tetris-ultra-needs-time = 限时模式需要计时，而这一局不计时
tetris-level-out-of-range = 等级必须是 1 到 20
tetris-no-levels = 只有现代规则的马拉松才有等级
tetris-no-room = 这个局面中方块无处可放，因此无法开始游戏
tetris-too-many-inputs = 一局最多只能有 { $most_inputs } 次操作
tetris-input-unreadable = `{ $input }` 不是操作；操作形如 `1250 +left`
tetris-input-out-of-order = `{ $input }` 早于它前面的操作，或晚于 200 小时
tetris-input-for-no-board = `{ $input }` 针对的场地不在这一局中
tetris-network-unknown = 不是第 1 版俄罗斯方块神经网络
tetris-network-damaged = 不是完整的 { $rows } 行神经网络
