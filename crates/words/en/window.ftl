### The window. Much of this is heard, through a screen reader, and not seen.

window-no-display = there is no display to open a window on; to play in the terminal, run `{ $command }`
window-no-opengl = a window with OpenGL could not be opened ({ $cause }); to play in the terminal, run `{ $command }`
window-title = { $title } – { $program }
window-motto = Classic games, and opponents that explain themselves
window-enlarge = Make the window larger
window-too-small = The window is too small to play in
window-drop = Drop to open
window-place-stone = Place at { $cell }
window-more = More
window-tooltip = { $help } ({ $key })
# A menu's row and its value, or a key and what it does.
window-pair = { $name }: { $value }
window-previous-value = Previous value of { $name }
window-next-value = Next value of { $name }

## Men

window-pawn = pawn
window-knight = knight
window-bishop = bishop
window-rook = rook
window-queen = queen
window-king = king
window-stone = stone
window-white-man = white { $man }
window-black-man = black { $man }
window-promote = Promote to a { $man }
window-cancel-promotion = Cancel the promotion

## A cell is read as a list: its name, what stands there, and whichever of these hold

window-cell-empty = empty
window-cell-picked-up = picked up
window-cell-target = can move here
window-cell-check = in check
window-cell-premove = premove
window-cell-last-move = last move
window-cell-forbidden = forbidden to black
window-cell-number = move { $number }
window-cell-foreseen = move { $number } of the line
window-cell-winning = winning line
window-cell-win = Wins in { $moves }
window-cell-draw = Draws
window-cell-loss = Loses in { $moves }

## The players

window-seat = { $side }: { $name } { $detail }
window-seat-black-stones = { $side }, the black stones
window-seat-white-stones = { $side }, the white stones
window-seat-clock = { $time } left
window-seat-taken = has taken { $men }
window-seat-lead = { $pawns } ahead
window-evaluation = Evaluation { $score }

## Beside the board

window-move = Move { $number }: { $name }
window-move-inaccuracy = Move { $number }: { $name }, inaccuracy
window-move-mistake = Move { $number }: { $name }, mistake
window-move-blunder = Move { $number }: { $name }, blunder
window-candidate = { $name }, { $score }. { $why }
window-graph = Graph of the game
window-chart = { $count ->
    [one] { $title }: { $count } game, between { $low } and { $high }
   *[other] { $title }: { $count } games, between { $low } and { $high }
}

## Tetris

window-hold-heading = HOLD
window-next-heading = NEXT
window-field = Field of { $name }: { $contents }
window-field-falling = Falling { SPACED($pieces) }
window-field-hold = Hold { SPACED($pieces) }
window-field-next = Next { SPACED($pieces) }
window-timeline = Pieces placed
