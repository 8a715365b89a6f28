## Using a menu

menu-help-row-example = 2、国际象棋
menu-help-value-example = 对手 { $bot }
menu-help-choose-keys = Enter、点击
menu-help-row = 按编号或名称选择一项
menu-help-value = 设置某一项的值
menu-help-move = 移到某一项
menu-help-change = 更改它的值
menu-help-choose = 选择该项
menu-on = 开
menu-off = 关
menu-no-such-row = 请输入 1 到 { $last } 的数字，或某一项的名称
menu-no-such-row-but = 请输入 1 到 { $last } 的数字，或某一项的名称；你是想输入 `{ $near }` 吗？
menu-cancel = 取消

## The first screen

menu-carry-on = 继续
    .detail = 继续上一次未结束的对局
menu-game-against = { $game }，对手 { $bot }
menu-practice = 练习
    .detail = 把自己的失误当作习题重做
menu-history = 历史记录
    .detail = 回放、复盘、导入和导出对局
menu-player = 玩家
    .detail = 每个人的记录分开保存
menu-settings = 设置
    .detail = 主题、棋子、教练和俄罗斯方块按键
menu-puzzles-due = { $count } 道题待复习

## Players

menu-who-plays = 谁来玩？
menu-no-name = 不具名
menu-known-player = 每位玩家都有自己的对局、等级分和习题
menu-playing = 当前
menu-new-player = 新玩家
    .detail = 建立一份新的记录
menu-name = 名字
menu-name-advice = 输入名字，再按 Enter

## Settings

menu-pieces-pictures = 图形
menu-pieces-symbols = 符号
menu-pieces-ascii = ASCII
menu-theme-auto = 自动
menu-theme-dark = 深色
menu-theme-light = 浅色
menu-theme = 主题
    .detail = 浅色、深色或跟随系统
menu-language = 语言
    .detail = English, 中文, Русский
menu-language-auto = 跟随系统
language-en = English
language-zh = 中文
language-ru = Русский
menu-pieces = 棋子
    .detail = 图形需要足够的空间，符号需要字体支持，ASCII 随处可用
menu-sounds = 音效
    .detail = 走子、消行和对局结束时的短音效
menu-colour-blind = 色盲配色
    .detail = 不靠红色和绿色来区分
menu-stone-numbers = 显示手数
    .detail = 显示五子棋的落子顺序
menu-evaluation-bar = 形势条
    .detail = 显示哪一方占优；开着它下的棋记为有辅助
menu-thinking = 机器人的思考
    .detail = 显示对手正在考虑的着法和评分
menu-tetris-handling = 俄罗斯方块按键与手感
    .detail = 键位、连移延迟与间隔、软降

## Setting up a game

menu-play = 开始
    .detail = 按这里的设置开始一局
menu-from-position = 从局面开始
    .detail = 输入或粘贴起始局面
menu-handling = 按键与手感
    .detail = 键位、连移延迟与间隔、软降
menu-position-title = 从指定局面开始
menu-position = 局面

field-players = 对局者
field-opponent = 对手
field-first-bot = 机器人
field-second-bot = 第二机器人
field-depth = 深度
field-colour = 执棋
field-side = 先后
field-clock = 时限
field-rules = 规则
field-opening = 开局
field-odds = 让子
field-width = 宽度
field-height = 高度
field-win = 连子数
field-mode = 模式
field-level = 等级
field-pace = 手速

choice-depth = textbook 机器人向前算多少个半回合；每多一个，耗时就增加数倍
choice-width = 棋盘的列数
choice-height = 棋盘的行数
choice-win = 连成几子获胜
choice-level = 方块起初下落得多快
choice-rated-bot = { $name }（约 { $rating }）
choice-bot-detail = { $about }；水平：{ $strength }
choice-no-clock = 不限
    .detail = 想多久都可以
choice-clock = { $control }
    .detail = 每方的分钟数，加上每步的加秒数
choice-no-odds = 不让
    .detail = 可以让对手少一个棋子开局
choice-pawn-odds = 让兵
    .detail = 对手开局时少 f 兵
choice-knight-odds = 让马
    .detail = 对手开局时少一个马
choice-rook-odds = 让车
    .detail = 对手开局时少一个车
choice-queen-odds = 让后
    .detail = 对手开局时没有后
choice-own-pace = 默认
    .detail = 每个级别都有自己的手速
choice-slow = 慢
    .detail = 机器人每 400 毫秒按一次键
choice-easy = 较慢
    .detail = 机器人每 200 毫秒按一次键
choice-steady = 适中
    .detail = 机器人每 100 毫秒按一次键
choice-fast = 快
    .detail = 机器人每 50 毫秒按一次键
choice-very-fast = 极快
    .detail = 机器人每 20 毫秒按一次键
choice-marathon = 马拉松
    .detail = 不断消行，方块越落越快
choice-sprint = 竞速
    .detail = 尽快消除 40 行
choice-ultra = 限时
    .detail = 在两分钟内尽量多得分
choice-cheese = 挖掘
    .detail = 挖穿一层层垃圾行
choice-zen = 禅模式
    .detail = 不赶时间，没有终点，还能撤销
choice-versus = 对战
    .detail = 与机器人互送垃圾行，直到一方触顶
choice-watch = 观看机器人
    .detail = 只管观战；你要求时才保存对局
choice-alone = 单人
    .detail = 自己玩
choice-bot = 人机
    .detail = 与电脑对弈
choice-two-people = 双人
    .detail = 两人共用一个键盘轮流下
choice-white = 白方
    .detail = 你先走
choice-black = 黑方
    .detail = 机器人先走
choice-first = 先手
    .detail = 你执 X 先下
choice-second = 后手
    .detail = 机器人先下，你执 O
choice-toss = 随机
    .detail = 猜先决定
