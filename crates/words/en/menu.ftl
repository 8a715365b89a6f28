### The menus. A row has a label, which can be typed, and a sentence as its `.detail`.

## Using a menu

menu-help-row-example = 2, chess
menu-help-value-example = opponent { $bot }
menu-help-choose-keys = Enter, click
menu-help-row = Choose a row by its number or name
menu-help-value = Set a row's value
menu-help-move = Go to a row
menu-help-change = Change its value
menu-help-choose = Choose it
menu-on = On
menu-off = Off
menu-no-such-row = type a number from 1 to { $last }, or a row's name
menu-no-such-row-but = type a number from 1 to { $last }, or a row's name; did you mean `{ $near }`?
menu-cancel = Cancel

## The first screen

menu-carry-on = Carry on
    .detail = Go on with your last unfinished game
menu-game-against = { $game } against { $bot }
menu-practice = Practice
    .detail = Solve your own mistakes again, as puzzles
menu-history = History
    .detail = Replay, review, import and export games
menu-player = Player
    .detail = Keep separate records for each of you
menu-settings = Settings
    .detail = Theme, pieces, the coach and Tetris keys
menu-puzzles-due = { $count ->
    [one] { $count } puzzle due
   *[other] { $count } puzzles due
}

## Players

menu-who-plays = Who is playing?
menu-no-name = No name
menu-known-player = Each player has their own games, ratings and puzzles
menu-playing = playing
menu-new-player = New player
    .detail = Start a fresh record
menu-name = Name
menu-name-advice = Type a name, then Enter

## Settings

menu-pieces-pictures = Pictures
menu-pieces-symbols = Symbols
menu-pieces-ascii = ASCII
menu-theme-auto = Auto
menu-theme-dark = Dark
menu-theme-light = Light
menu-theme = Theme
    .detail = Light, dark, or as your system is
menu-language = Language
    .detail = English, 中文, Русский
menu-language-auto = As the system
language-en = English
language-zh = 中文
language-ru = Русский
menu-pieces = Pieces
    .detail = Pictures need room, symbols need a font that has them, ASCII works anywhere
menu-sounds = Sounds
    .detail = Short sounds for moves, clears and the end of a game
menu-colour-blind = Colour-blind palette
    .detail = Never tells things apart by red and green
menu-stone-numbers = Numbers on stones
    .detail = Shows the order in which gomoku's stones were played
menu-evaluation-bar = Evaluation bar
    .detail = Shows who stands better; games played with it count as assisted
menu-thinking = Bot's thinking
    .detail = Shows the moves and scores that your opponent weighs
menu-tetris-handling = Tetris keys and handling
    .detail = Bindings, repeat delay and rate, soft drop

## Setting up a game

menu-play = Play
    .detail = Start a game as set out here
menu-from-position = From a position
    .detail = Type or paste where to start
menu-handling = Keys and handling
    .detail = Bindings, repeat delay and rate, soft drop
menu-position-title = Start from a position
menu-position = Position

field-players = Players
field-opponent = Opponent
field-first-bot = Bot
field-second-bot = Second bot
field-depth = Depth
field-colour = Colour
field-side = Side
field-clock = Clock
field-rules = Rules
field-opening = Opening
field-odds = Odds
field-width = Width
field-height = Height
field-win = In a row
field-mode = Mode
field-level = Level
field-pace = Pace

choice-depth = How many half-moves the textbook bot looks ahead; each costs several times more
choice-width = Columns on the board
choice-height = Rows on the board
choice-win = How long a line wins
choice-level = How fast the pieces fall at first
choice-rated-bot = { $name } (about { $rating })
choice-bot-detail = { $about }; { $strength }
choice-no-clock = None
    .detail = Take as long as you like
choice-clock = { $control }
    .detail = Minutes each, plus seconds added for every move
choice-no-odds = None
    .detail = Your opponent can start without a piece
choice-pawn-odds = Pawn
    .detail = Your opponent starts without the f-pawn
choice-knight-odds = Knight
    .detail = Your opponent starts without a knight
choice-rook-odds = Rook
    .detail = Your opponent starts without a rook
choice-queen-odds = Queen
    .detail = Your opponent starts without the queen
choice-own-pace = Its own
    .detail = Each level has a pace of its own
choice-slow = Slow
    .detail = The bot presses a key every 400 ms
choice-easy = Easy
    .detail = The bot presses a key every 200 ms
choice-steady = Steady
    .detail = The bot presses a key every 100 ms
choice-fast = Fast
    .detail = The bot presses a key every 50 ms
choice-very-fast = Very fast
    .detail = The bot presses a key every 20 ms
choice-marathon = Marathon
    .detail = Clear lines as the pieces fall ever faster
choice-sprint = Sprint
    .detail = Clear 40 lines as quickly as you can
choice-ultra = Ultra
    .detail = Score as much as you can in two minutes
choice-cheese = Cheese
    .detail = Dig through rows of garbage
choice-zen = Zen
    .detail = No hurry and no end, with undo
choice-versus = Versus
    .detail = Send garbage to a bot until one of you tops out
choice-watch = Watch bots
    .detail = Sit back; the game is stored only if you ask
choice-alone = You
    .detail = Play it yourself
choice-bot = You and a bot
    .detail = Play against the computer
choice-two-people = Two people
    .detail = Take turns at one keyboard
choice-white = White
    .detail = You move first
choice-black = Black
    .detail = The bot moves first
choice-first = First
    .detail = You start, as X
choice-second = Second
    .detail = The bot starts, and you are O
choice-toss = Random
    .detail = Toss for it
