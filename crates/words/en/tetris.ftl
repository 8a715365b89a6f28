### Tetris

## Endings

ending-topping-out = topping out
ending-reaching-the-goal = reaching the goal
ending-the-piece-limit = the piece limit
ending-points = points
ending-lines = lines
ending-a-knockout = a knockout
ending-a-double-knockout = a double knockout

## Clears

tetris-clear =
    { $lines ->
        [1] Single
        [2] Double
        [3] Triple
       *[4] Tetris
    }
tetris-clear-spin =
    { $lines ->
        [0] T-spin
        [1] T-spin single
        [2] T-spin double
        [3] T-spin triple
       *[4] T-spin quad
    }
tetris-clear-mini-spin =
    { $lines ->
        [0] T-spin mini
        [1] T-spin mini single
        [2] T-spin mini double
        [3] T-spin mini triple
       *[4] T-spin mini quad
    }
tetris-feat = a { $clear }
tetris-feat-back-to-back = a back-to-back { $clear }
tetris-feat-perfect = a perfect clear

## Reasons, which complete "This placement …"

tetris-merits = { AND($merits) }
tetris-merits-but = { AND($merits) }, but { $fault }
tetris-clears =
    { $lines ->
        [one] clears { $lines } line
       *[other] clears { $lines } lines
    }
tetris-scores = scores { $feat }
tetris-attacks = { $clear } for an attack of { $attack }
tetris-leads-to =
    { $pieces ->
        [one] leads to { $feat } { $pieces } piece later
       *[other] leads to { $feat } { $pieces } pieces later
    }
tetris-cancels =
    { $lines ->
        [one] cancels { $lines } line of garbage
       *[other] cancels { $lines } lines of garbage
    }
tetris-sets-up-spin = sets up a { $spin }
tetris-tucks = tucks under an overhang
tetris-uncovers =
    { $holes ->
        [one] uncovers { $holes } hole
       *[other] uncovers { $holes } holes
    }
tetris-digs = digs towards a hole
tetris-readies-tetris = gets ready for a Tetris
tetris-keeps-well = keeps the well open
tetris-fills-gap = fills a deep gap
tetris-flattens = flattens the stack
tetris-makes-no-hole = makes no hole
tetris-holds = holds the { $piece }
tetris-tops-out = tops out
tetris-makes-holes =
    { $holes ->
        [one] makes { $holes } hole
       *[other] makes { $holes } holes
    }
tetris-spoils-slot = spoils the T-spin slot
tetris-blocks-well = blocks the well
tetris-ends-streak = ends back-to-back
tetris-builds-high = builds near the top
tetris-buries = piles more on a hole
tetris-buries-deeper = buries a hole deeper than it has to
tetris-leaves-gap = leaves another gap that needs an I
tetris-roughens = roughens the stack

## Bots' own reasons

tetris-slip = a slip: it meant { $meant }
tetris-terms = depth { $depth } + 5 × { $lines } lines − 10 × { $holes } holes − cover { $cover } − steps { $steps }

## Hints

tetris-hint-spin =
    { $hold ->
        [yes] There is a T-spin, if you use hold.
       *[no] There is a T-spin.
    }
tetris-hint-clear =
    { $hold ->
        [yes] You can clear something, if you use hold.
       *[no] You can clear something.
    }
tetris-hint-overhang =
    { $hold ->
        [yes] An overhang { $side } would set up a T-spin, if you use hold.
       *[no] An overhang { $side } would set up a T-spin.
    }
tetris-hint-tuck =
    { $hold ->
        [yes] Something can slide under the overhang { $side }, if you use hold.
       *[no] Something can slide under the overhang { $side }.
    }
tetris-hint-fit =
    { $hold ->
        [yes] Look for a fit { $side }, if you use hold.
       *[no] Look for a fit { $side }.
    }
tetris-on-the-left = on the left
tetris-in-the-middle = in the middle
tetris-on-the-right = on the right

## Bots

tetris-bot-textbook = Scores each straight drop by depth, lines, holes and towers
    .strength = about 290 lines a classic game
tetris-bot-level1 = Very slow; misjudges often and drops pieces a column off
    .strength = a first-timer
tetris-bot-level2 = Slow; tidies the stack, with many mistakes
    .strength = a beginner
tetris-bot-level3 = Clears lines steadily, without hold or tucks
    .strength = a casual player
tetris-bot-level4 = Uses hold and tucks and tries for big clears, carelessly
    .strength = a regular player
tetris-bot-level5 = Builds Tetrises and some T-spins
    .strength = a keen player
tetris-bot-level6 = Quick, and follows one plan through the queue
    .strength = a strong player
tetris-bot-level7 = Two pieces a second, planned through the queue
    .strength = a very strong player
tetris-bot-level8 = Nearly three pieces a second, and hardly a slip
    .strength = an expert
tetris-bot-dellacherie = Dellacherie's six features with his hand-set weights
    .strength = 2,000 lines on 10x10
tetris-bot-bcts = Eight features, weighted by the cross-entropy method
    .strength = 4,000 lines on 10x10
tetris-bot-dt10 = Nine features, with weights learnt on 10x10
    .strength = 5,000 lines on 10x10
tetris-bot-dt20 = Nine features, with weights learnt on 10x20
    .strength = the published record on 10x20
tetris-bot-best = Self-taught networks, and a search of the queue and hold
    .strength = full strength

## Placements that cannot be read or played

tetris-name-advice = give a facing and the leftmost column, as in `{ $example }`
tetris-not-four-cells = `{ $quoted }` is not four cells, such as [[3,19],[4,18],[4,19],[5,19]]
tetris-no-resting-place = `{ $quoted }` is no place where { $pieces } can come to rest
tetris-no-placement = `{ $typed }` is no placement
tetris-piece-absent = there is no { $piece } to place, only { $playable }
tetris-column-out-of-range = facing that way the { $piece } can start in columns 0 to { $last }
tetris-cannot-rest = the { $piece } cannot come to rest there
tetris-piece-or-hold = the { $piece } or, by hold, the { $other }
tetris-piece = the { $piece }

## Positions that cannot be read

tetris-json-invalid = the position is not valid JSON ({ $error }); it should look like { $example }
tetris-field-missing = the position has no `{ $name }`; it should look like { $example }
tetris-row-width = row { $number } of the board, `{ $row }`, has { $width } cells; every row needs 10
tetris-field-wrong = `{ $name }` must be { $expected }, not { $value }
tetris-in-field = `{ $name }`: { $error }
tetris-field-number = a whole number from 0 to { $most }
tetris-field-flag = true or false
tetris-field-strings = a list of strings
tetris-field-piece = one of I, O, T, L, J, S and Z
tetris-field-name = a name
tetris-no-position = `{ $typed }` is no Tetris position; give a fumen (v115@…) or JSON such as { $example }
tetris-board-too-high = the board has { $rows } rows; { $rules } rules allow { $most }
tetris-queue-too-long = a queue has at most { $most } pieces, not { $given }
tetris-no-piece = `{ $letter }` is no piece; the pieces are I, O, T, L, J, S and Z

## Games that cannot be set up or replayed

tetris-height-out-of-range = the height must be { $low } to { $high }, not { $height }
tetris-height-is-fixed = a { $rules } board is { $visible_rows } rows high; only research rules vary that
tetris-other-game = this is a game of { $game }, not Tetris
tetris-other-rules = this game needs version { $needed } of the Tetris rules, and this Parlor has version { $version }
tetris-option-unreadable = `{ $value }` is no { $name }
tetris-versus-needs-modern = versus needs modern rules
tetris-cheese-needs-rules = cheese needs modern or classic rules
tetris-ultra-needs-time = ultra is played against time, and this game has none
tetris-level-out-of-range = the level must be 1 to 20
tetris-no-levels = only a modern marathon has levels
tetris-no-room = the piece has no room in this position, so there is no game to play
tetris-too-many-inputs = a game has at most { $most_inputs } inputs
tetris-input-unreadable = `{ $input }` is no input; one looks like `1250 +left`
tetris-input-out-of-order = `{ $input }` is before the input ahead of it, or later than 200 hours
tetris-input-for-no-board = `{ $input }` is for a board that is not in play
tetris-network-unknown = not a Tetris network of version 1
tetris-network-damaged = not a whole network of { $rows } rows
