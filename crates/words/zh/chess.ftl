## Sides and men

chess-white = 白方
    .king = 白王
chess-black = 黑方
    .king = 黑王
chess-pawn = 兵
chess-knight = 马
chess-bishop = 象
chess-rook = 车
chess-queen = 后
chess-king = 王
# `.placed` begins with a square, so a space goes before it. `.moved` follows 把.
chess-man = { $piece }
    .placed = { $square } 的{ $piece }
    .moved = { $piece }走到 { $square }

## Endings

ending-checkmate = 将杀
ending-stalemate = 逼和
ending-insufficient-material = 子力不足
ending-threefold-repetition = 三次重复局面
ending-fivefold-repetition = 五次重复局面
ending-the-fifty-move-rule = 五十回合规则
ending-the-seventy-five-move-rule = 七十五回合规则

## Scores

chess-score-checkmate = 将杀
chess-score-mates = { $side } { $moves } 步杀

## Reasons, which complete "This move …"

chess-checkmates = 将杀对方
chess-forces-mate = 形成 { $moves } 步杀
chess-forces-named-mate = 可在 { $moves } 步内强制做成{ $pattern }
chess-mates-by-threat = 威胁在 { $square } 将杀，形成 { $moves } 步杀
chess-allows-mate = 会让对方 { $moves } 步杀
chess-draws = 走成和棋（{ $ending }）
chess-reaches-claim = 走成可以要求判和的局面（{ $ending }）
chess-promotes = 把兵升变为{ $piece }
chess-pattern = { $motif }
chess-pattern-that-wins = { $motif }，从而{ $loot }
chess-pattern-with-capture = { $motif }，并{ $loot }
chess-combination = { $loot }，关键在于 { $key } { $motif }
chess-wins = { $loot }
chess-recaptures = 在 { $square } 吃回
chess-wins-back = 夺回子力
chess-offers-trade = 邀兑{ $piece }
chess-offers-swap = 准备以{ $given }换{ $taken }
chess-takes-en-passant = 吃过路兵
chess-takes = 吃掉 { $square } 的{ $piece }
chess-defends = { $defence }
chess-leaves-check = 避开将军
chess-blocks-check = 垫子挡住将军
chess-stops-mate = 防住 { $square } 的将杀
chess-rescues = 把受攻击的{ $piece }走到安全的位置
chess-shields = 挡住对方的{ $attacker }，掩护 { $square } 的{ $piece }
chess-protects = 保护 { $square } 的{ $piece }
chess-checks = 将军
chess-threatens-mate = 威胁在 { $square } 将杀
chess-threatens = 威胁吃掉 { $square } 的{ $piece }
chess-improves = { $plan }
chess-castles-kingside = 完成短易位
chess-castles-queenside = 完成长易位
chess-develops = 出动{ $piece }
chess-advances-passed-pawn = 推进通路兵
chess-centralises-pawn = 挺兵占据中心
chess-frees-bishop = 为象打开斜线
chess-takes-open-file = 用车占据开放的 { $file } 线
chess-reaches-seventh = 把车开进次底线
chess-centralises-knight = 把马跳向中心
chess-centralises-king = 让王走向中心

## Motifs, which complete "This move …" too

chess-double-check = 形成双将
chess-fork =
    { $alike ->
        [yes] 捉双，同时攻击两个{ $greater }
       *[no] 捉双，同时攻击{ $greater }和{ $lesser }
    }
chess-skewer = 串击{ $front }和{ $behind }
chess-discovered-check = 形成闪将
chess-discovery = 闪击对方的{ $target }
chess-pin = 把{ $front }牵制在{ $behind }的前面
chess-device = { $device }
chess-traps = 困住 { FORM($prey, "placed") }
chess-deflects = 引离守卫 { $square } 的{ $guard }
chess-attracts = 把{ $lured }引入 { $square }
chess-removes-guard = 消灭守卫 { $square } 的{ $guard }
chess-interferes = 切断{ $guard }对 { $square } 的保护
chess-x-rays = 隔着{ $through }透视攻击 { $square }
chess-clears = 为{ $follower }腾出通往 { $square } 的路
chess-uses-pinned-guard = 利用 { FORM($guard, "placed") }被牵制的弱点
chess-attacks-pinned = 攻击被牵制在 { FORM($prey, "placed") }
chess-queens = 在 { $square } 升变

## Loot, which completes "This move wins …"

# Each kind of loot is a whole verb phrase, since a gain and a trade take different verbs.
chess-loot-material = 赢得子力
chess-loot-exchange = 以轻子换得一车
chess-loot-men = 赢得{ $won }
chess-loot-trade = 以{ $given }换得{ $won }
chess-men =
    { $count ->
        [1] 一{ $piece }
        [2] 两{ $piece }
        [3] 三{ $piece }
        [4] 四{ $piece }
        [5] 五{ $piece }
       *[other] {" "}{ $count } 个{ $piece }
    }

## The textbook bot's sum

chess-terms-ending = { SPACED($play) } 之后：{ $ending }
chess-terms-material = { SPACED($play) } 之后：子力 { $material }
chess-terms-both = { SPACED($play) } 之后：子力 { $material }，机动性 { $mobility }

## Bots

chess-bot-textbook = 带 alpha-beta 剪枝的极小化极大搜索，向前算 3 层子力（textbook:depth=N）
    .strength = 初学者
chess-bot-human = 模仿某一 lichess 等级分的真人下棋，默认为 1500（human:elo=N）
    .strength = 从初学者到大师
chess-bot-level1 = 见子就吃，也常常送子
    .strength = 第一次下棋的孩子
chess-bot-level2 = 常常忘了考虑你会怎么应
    .strength = 初学者
chess-bot-level3 = 看得到简单的吃子，但会被捉双、被将杀
    .strength = 休闲棋手
chess-bot-level4 = 走法自然，偶有疏忽
    .strength = 业余爱好者
chess-bot-level5 = 看得到简短的战术，很少送子
    .strength = 俱乐部棋手
chess-bot-level6 = 下得稳健，会抓住你的随手棋
    .strength = 俱乐部高手
chess-bot-level7 = 计算出色，只犯小错
    .strength = 大师
chess-bot-level8 = 走高手的着法，而且步步验算
    .strength = 超过大师
chess-bot-best = 由神经网络引导的深度选择性搜索
    .strength = 远超人类

## Moves that cannot be read or played

chess-move-empty = 请输入着法，例如 e4、Nf3 或 g1f3
chess-move-null = `{ $typed }` 是空着，而国际象棋不允许停着
chess-move-unreadable = `{ $typed }` 不是着法；请仿照 e4、Nf3、O-O 或 g1f3 来写
chess-move-ambiguous = `{ $typed }` 有歧义；可能是 { OR($moves) }
chess-move-illegal = `{ $typed }` 不合规则：{ $obstacle }
chess-castling-right-lost = 王或那个车已经走动过
chess-castling-blocked = 中间有棋子挡着
chess-castling-in-check = 王正被将军，或要经过、到达受攻击的格子时，不能易位
chess-piece = 棋子
chess-mover-absent = { $mover }在 { $from } 没有{ $piece }
chess-no-promotion = 只有到达底线的兵才能升变，且只能变为后、车、象或马
chess-own-piece = { $to } 上有{ $mover }自己的棋子
chess-exposes-king = 这样走王会被将军
chess-ignores-check = { $mover }正被将军，没有{ $piece }能走到 { $to } 应将
chess-out-of-reach = { $from } 的{ $piece }走不到 { $to }
chess-none-reaches = 没有{ $piece }能走到 { $to }

## Games that cannot be set up

chess-no-such-960 = Chess960 初始局面的编号是 0 到 959，没有 { $number }
chess-odds-impossible = 在这个局面中，{ $giver }无法让{ $piece }
kind-chess-knob = 搜索参数
chess-no-memory = 内存不足，无法建立 { $megabytes } MB 的哈希表
chess-tables-unreadable = 无法从 `{ $folder }` 读取 Syzygy 残局库：{ $error }
chess-tables-absent = `{ $folders }` 中没有 .rtbw 或 .rtbz 文件

## Positions that cannot be read

fen-refused = `{ $typed }` 不是国际象棋局面：{ $cause }
fen-has-moves = 它后面还跟着着法；请给出走完这些着法后的局面
fen-needs-960 = 其中的易位权需要 chess960 规则
fen-no-board = 请写出 FEN，例如 `{ $start }`
fen-ranks = 棋盘有 { $count } 条横线，应为 8 条
fen-no-piece = `{ $symbol }` 不是棋子；请使用 KQRBNP、kqrbnp 和 1 到 8
fen-rank-width = 第 { $number } 横线有 { $squares } 格，应为 8 格
fen-too-many-men = 每方连兵在内最多只能有 { $most_pieces } 个棋子
fen-no-king = 双方都必须有王
fen-kings = 每方只能有一个王
fen-pawn-on-end-rank = 兵不能位于第一或第八横线
fen-wrong-check = 不该走棋的一方正被将军；走棋方写对了吗？
fen-impossible = 它不可能出现在标准国际象棋中
fen-turn = 走棋方必须是 `w` 或 `b`
fen-castling = 易位权应写成 `KQkq`、`HAha` 或 `-` 的形式
fen-en-passant = 吃过路兵字段必须是一个格子或 `-`
fen-halfmoves = 半回合计数必须是整数
fen-fullmoves = 回合数必须是整数
fen-fields = FEN 由棋盘、走棋方、易位权、吃过路兵的格子和两个计数组成
