### Tic-tac-toe, gomoku and the other m,n,k games

## Endings

ending-a-full-board = a full board
ending-only-forbidden-points = X having only forbidden points left
ending-a-forbidden-move = a forbidden move
ending-one-in-a-row = one in a row
ending-two-in-a-row = two in a row
ending-three-in-a-row = three in a row
ending-four-in-a-row = four in a row
ending-five-in-a-row = five in a row
ending-six-in-a-row = six in a row
ending-seven-in-a-row = seven in a row
ending-eight-in-a-row = eight in a row
ending-nine-in-a-row = nine in a row
ending-ten-in-a-row = ten in a row
ending-eleven-in-a-row = eleven in a row
ending-twelve-in-a-row = twelve in a row
ending-thirteen-in-a-row = thirteen in a row
ending-fourteen-in-a-row = fourteen in a row
ending-fifteen-in-a-row = fifteen in a row
ending-sixteen-in-a-row = sixteen in a row
ending-seventeen-in-a-row = seventeen in a row
ending-eighteen-in-a-row = eighteen in a row
ending-nineteen-in-a-row = nineteen in a row
ending-twenty-in-a-row = twenty in a row

## What wins

mnk-rules-full-length = { $win } in a row wins
mnk-rules-freestyle = { $win } or more in a row wins
mnk-rules-exact = exactly { $win } in a row wins, { $more } does not
mnk-rules-renju = five in a row wins; X may not make a double three, a double four or six in a row

## Renju's forbidden points

mnk-forbidden = { $cell } is forbidden to X, because it would make { $foul }; choose another cell
mnk-foul-overline = an overline, more than five in a row
mnk-foul-double-four = a double four, two fours at once
mnk-foul-double-three = a double three, two open threes at once
mnk-renju-needs-five = renju is for five in a row, not { $win }

## Swap2

kind-opening = opening
mnk-swap2-needs-gomoku = swap2 is for five in a row, on a board of at least 5x5
mnk-swap2-needs-empty-board = swap2 begins on an empty board, so it cannot start from a position
mnk-swap2-no-such-choice = that choice is not open now
mnk-swap2-unreadable = swap2 has 3 or 5 stones, not `{ $code }`

## Scores

mnk-value-win =
    { $moves ->
        [0] win
       *[other] win in { $moves }
    }
mnk-value-draw = draw
mnk-value-loss =
    { $moves ->
        [0] loss
       *[other] loss in { $moves }
    }

## Reasons, which complete "This move …"

mnk-wins-with = wins with { $ending }
mnk-threatens = threatens to win at { $cell }
mnk-forks = forks, threatening to win at { $first } or { $second }
mnk-makes = makes { $threat }
mnk-blocks = blocks { $threat }
mnk-prevents = prevents { $threat }
mnk-stops-and-makes = { $stopped } and { $made }
mnk-wins-in =
    { $moves ->
        [one] wins in { $moves } move
       *[other] wins in { $moves } moves
    }
mnk-loses-in =
    { $moves ->
        [one] loses in { $moves } move
       *[other] loses in { $moves } moves
    }
mnk-draws = draws
mnk-draws-with-traps =
    { $traps ->
        [one] draws, and { $traps } of the { $replies } replies loses
       *[other] draws, and { $traps } of the { $replies } replies lose
    }

## Threats, which complete "This move makes …"

mnk-threat-line = { $ending }
mnk-threat-open = an open { $length }
mnk-threat-double = a double { $length }
mnk-threat-four = a four
mnk-threat-four-three = a four-three
mnk-threat-fork = a fork
mnk-threat-to-win = a threat to win
mnk-threat-to-win-and-open = a threat to win and an open { $length }
mnk-length =
    { $marks ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
       *[other] { $marks }
    }

## The textbook bot's rules

mnk-rule-wins = rule 1: wins now
mnk-rule-blocks = rule 2: blocks a cell where the opponent would win next
mnk-rule-lines =
    { $lines ->
        [one] rule 3: lies on { $lines } winning line
       *[other] rule 3: lies on { $lines } winning lines
    }

## Hints

mnk-hint-win = You can win with this move.
mnk-hint-block = { $other } threatens to win next move.
mnk-hint-fork = Look for one move that makes two threats.
mnk-hint-stop-fork = { $other } could make two threats with one move.
mnk-hint-threaten = Make a threat that { $other } has to answer.
mnk-hint-contest = Look for a cell whose lines matter both to you and to { $other }.
mnk-hint-bottom-left = Look towards the bottom left of the board.
mnk-hint-bottom = Look towards the bottom of the board.
mnk-hint-bottom-right = Look towards the bottom right of the board.
mnk-hint-left = Look towards the left of the board.
mnk-hint-middle = Look towards the middle of the board.
mnk-hint-right = Look towards the right of the board.
mnk-hint-top-left = Look towards the top left of the board.
mnk-hint-top = Look towards the top of the board.
mnk-hint-top-right = Look towards the top right of the board.

## Verdicts

mnk-criticism = { $fault }; { $best } { $remedy }
mnk-gives-ground = gives ground
mnk-holds-draw = holds the draw
mnk-is-better = is better

## Bots

mnk-bot-textbook = Wins if it can, blocks if it must, or else takes the cell on most lines
    .strength = never looks ahead
mnk-bot-level1 = Plays almost anywhere, and seldom blocks
    .strength = a small child beats it
mnk-bot-level2 = Likes its own lines, and often blocks
    .strength = a beginner
mnk-bot-level3 = Takes a promising cell, and nearly always blocks
    .strength = falls for a fork
mnk-bot-level4 = Looks ahead on some moves
    .strength = a casual player
mnk-bot-level5 = Looks a little ahead on about half its moves
    .strength = a keen player
mnk-bot-level6 = Searches briefly, with a lapse now and then
    .strength = a strong player
mnk-bot-level7 = Searches well, and seldom lapses
    .strength = an expert
mnk-bot-level8 = Searches deeply, and never lapses
    .strength = near full strength
mnk-bot-best = Solves the board if it can, or else searches threats with a small neural network
    .strength = perfect on small boards

## Moves and positions that cannot be read

mnk-no-size = `{ $typed }` is no size; write width and height, from 1x1 to { $max_side }x{ $max_side }
mnk-position-empty = the position is empty; write rows such as X../.O./...
mnk-marks-uneven = { $crosses } X and { $noughts } O cannot come from taking turns; add ` x` or ` o` to say who moves
mnk-no-mark = `{ $mark }` is no mark; a position is rows of X, O and dots, such as X../.O./...
mnk-no-side = `{ $typed }` follows the position, where only `x` or `o` may; join its rows with `/`
mnk-rows-uneven =
    { $cells ->
        [one] row { $row } of the position has { $cells } cell but the first has { $first }; all need the same
       *[other] row { $row } of the position has { $cells } cells but the first has { $first }; all need the same
    }
mnk-cell-empty = nothing was typed; { $advice }
mnk-no-cell =
    { $numbered ->
        [yes] `{ $name }` is no cell and no whole number; { $advice }
       *[no] `{ $name }` is no cell; { $advice }
    }
mnk-off-the-board = `{ $name }` is off the board; { $advice }
mnk-cell-advice =
    { $numbered ->
        [yes] type a number from 0 to 8, or a cell from a1 to { $last }
       *[no] type a cell from a1 to { $last }
    }
mnk-taken = { $cell } is taken by { $owner }; choose an empty cell
mnk-numbered-taken = { $cell } ({ $number }) is taken by { $owner }; choose an empty cell
mnk-both-won = X and O both have { $line }; only one can
mnk-win-unreadable = the option `win` must be a whole number
mnk-size-out-of-range = a board has 1 to { $max_side } cells a side, not { $width }x{ $height }
mnk-win-out-of-range = nobody can get { $win } in a row on { $width }x{ $height }; choose --win from 1 to { $longest }
mnk-threats-need-five = wins by fours and threats are for five in a row, not { $win }; leave out --by to solve this board
mnk-network-damaged = this is no whole gomoku network of version 1
