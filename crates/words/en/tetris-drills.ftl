### The screens of Tetris's drills, lessons and sandbox

menu-tetris-lessons = Lessons
    .detail = From moving a piece to T-spins and perfect clears
menu-tetris-drills = Drills
    .detail = Finesse, openers and puzzles, with your own keys
menu-tetris-sandbox = Sandbox
    .detail = Paint a stack, play on it, and ask the bot or the solver

action-next-exercise = Next
    .detail = Go on to the next exercise
action-sandbox = Sandbox
    .detail = Open this position in the sandbox
action-paint = Paint
    .detail = Start or stop painting the stack
action-set-pieces = Pieces
    .detail = Set the hold and the pieces to come
action-deal = Deal
    .detail = Take random bags in place of these pieces
action-solve = Solve
    .detail = Look for a perfect clear with these pieces
action-note = Note
    .detail = Write a comment on this page

## Drills and lessons

kind-drill = drill
kind-tetris-lesson = lesson
drill-title = Tetris drills
drill-lessons-title = Tetris lessons
drill-finesse = Finesse
    .detail = Each placement with the fewest keys; those that you miss come back
drill-t-spins = T-spins
    .detail = Build the slot and spin into it
drill-perfect-clears = Perfect clears
    .detail = Find the way to clear the whole board
drill-downstack = Downstack
    .detail = Dig through garbage with no piece to spare
drill-done = done
drill-mastered = { $mastered } of { $all } mastered
drill-grade-of = grade { $grade } of { $grades }
drill-step = Step { $step } of { $steps }
drill-figure-streak = Streak
drill-figure-solved = Right
drill-figure-missed = Missed
drill-finesse-task = Bring the piece to the outline with as few keys as you can. A key that is held counts once.
drill-from-memory = Build it from memory, either way round.
drill-use-hold = Use hold to get the { $piece }.
drill-next-placement = Next: { $placement }
drill-no-way-on = No way on from here is in sight. Undo, or start again.
drill-solved = Well done
drill-go-on = Press { $key } to go on.
drill-missed = Not that way
drill-try-again = Press { $key } to try again.
drill-fault = Finesse fault
drill-right-keys = The keys are: { $keys }.
drill-key = { $control } ({ $key })
drill-key-held = { $key } held to the wall
drill-lesson-finished = Lesson finished: { $lesson }.
drill-is-over = this try is over; type { OR($words) }
drill-no-piece = there is no piece to place
drill-finesse-needs-keys = finesse is about keys, so it needs a terminal or a window
drill-grade-out-of-range = this drill's grades are 1 to { $grades }
drill-from-file = An opener from a file
    .detail = One that you or another player wrote, in a .toml file.
drill-bad-file = { $file }: { $error }

## The sandbox

sandbox-title = Tetris · sandbox
sandbox-page = Page { $page } of { $pages }
sandbox-heading = Sandbox
sandbox-advice = Play with your own keys. Click to paint, or paste a fumen.
sandbox-advice-plain = Type a placement or a fumen. `paint` sets the stack and `pieces` the queue.
sandbox-comment = Comment
sandbox-painting = Painting in { $colour }
sandbox-colours = A piece's letter chooses its colour, and X grey.
sandbox-key-cursor = Cursor
sandbox-key-cell = Fill or empty
sandbox-key-row = Fill the rest of the row
sandbox-solution =
    { $pieces ->
        [one] A perfect clear with this piece
       *[other] A perfect clear in { $pieces } pieces
    }
sandbox-stack-advice = Type the rows from the top, joined by /, as in XXXX....../XXX...XXXX
sandbox-pieces-advice = Type their letters, with the hold first in brackets: [S]TIO. Now: { $now }
sandbox-note-advice = It stays with this page, and goes into the fumen.
sandbox-no-pieces = this page has no piece to play; use { OR($words) }
sandbox-no-perfect-clear = no perfect clear was found with these pieces
sandbox-nothing-to-undo = there is no change to undo

## In play and in a review

falling-perfect-clear-in =
    { $pieces ->
        [one] There is a perfect clear with one piece.
       *[other] There is a perfect clear in { $pieces } pieces.
    }
study-tetris-cost = It costs { $cost }.
study-against-best = Against your best run, by quarter: { $differences } s.
plain-legend-marks = ! stands before what the verdict speaks of
plain-legend-guide = small letters are pieces to place
