### Lessons, puzzles and the report.

## In a game's menu

training-learn = Learn
    .detail = Short lessons on the board, from the rules upward.
training-puzzles = Puzzles
    .detail = Puzzles at your level, by theme, from your own games or from a file.
training-report = Report
    .detail = What to work on, from your reviewed games.

## At the board

action-show-line = Show line
    .detail = Show the next move of the line on the board
action-next-step = Next
    .detail = Go on to the next step
training-opponent = Opponent
training-find-best = Find the best move for { $side }
training-right = { $played } is right
training-answered = { $side } answers { $answer }. Go on.
training-solved = Solved: { $played } is right
training-also-good = The solution given was { SPACED($line) }, but your move is as good.
training-not-asked = { $played } is not the move asked for
training-play = Play { $best }.
training-themes = Themes: { $themes }.
training-rated = This puzzle is rated { $rating }.
training-own-rating = Your puzzle rating is { $rating } ({ $change }).
training-moves-left = { $count ->
    [one] { $count } move to go
   *[other] { $count } moves to go
}
training-done = Well done
training-taken-back = { $played } is taken back
training-drawn = That draws the game, by { $by }. Try another move.
training-win-slips = That lets the win slip. Try another move.
training-now-lost = That would lose. Try another move.
training-not-this-time = Not this time
training-from-the-start = The position is set up again for another try.

## Choosing puzzles

training-puzzles-title = { $game } puzzles
training-mixed = Mixed puzzles
    .detail = Chosen to match your puzzle rating.
training-rating = rating { $rating }
training-own = Your own mistakes
    .detail = The positions from your reviewed games that are due.
training-from-file = From a file
    .detail = A CSV file with lichess's columns, or an EPD or PGN file. It may be compressed.
training-none-of-theme = there is no puzzle of the theme `{ $theme }`
training-none-in-file = { $path } holds no puzzles
training-none-in-game = game { $id } has no mistake to practise
training-not-reviewed = game { $id } has not been reviewed yet

## Files of puzzles

training-unread-puzzles = { $count ->
    [one] { $count } puzzle cannot be read: { $faults }
   *[other] { $count } puzzles cannot be read, such as { $faults }
}
training-in-game = game { $number }: { $error }
training-no-solution = there is no solution
training-whole-game = it starts from the first position, so it is a game and not a puzzle
training-row-incomplete = a row needs a position and its moves
training-bad-rating = `{ $typed }` is no rating

## Lessons

lesson-course-title = { $game } lessons
lesson-next = Next lesson
    .detail = The first that you have not finished.
lesson-from-file = From a file
    .detail = A lesson that you or your teacher wrote, in a .toml file.
lesson-opened-elsewhere = A lesson is opened from its game's list of lessons, and an opener from the list of drills.
lesson-done = done
lesson-part-done = { $done } of { $all }
lesson-step = Step { $number } of { $all }
lesson-go-on = Press { $key } to go on.
lesson-ended = That was the last step of “{ $title }”
lesson-none = { $game } comes with no lessons; name a file of your own
lesson-fault = { $file }: { $error }
lesson-faults = { $count ->
    [one] { $faults }
   *[other] { $count } faults, such as { $faults }
}
lesson-no-steps = the lesson has no [[step]]
lesson-two-tasks = a step has `solutions` or a `goal`, not both
lesson-nothing-to-play = there is no move to make here. { $standstill }
lesson-bad-mark = `{ $mark }` is no mark on this board; write e4 for a circle or e2-e4 for an arrow

## The report

report-title = { $game }: what { $player } should work on
report-no-reviews = none of your games has been reviewed yet; review some, and the report adds up their mistakes
report-basis = { $games ->
    [one] From { $games } reviewed game. Mistakes and blunders: { $mistakes }.
   *[other] From { $games } reviewed games. Mistakes and blunders: { $mistakes }.
}
report-few-games = With fewer than { $enough } games this is only a first impression.
report-old-reviews = Most have no cause on record; `{ $command }` looks for them again.
report-nothing-recurs = No kind of mistake recurs yet.
report-theme-evidence = { $count } times, in { $games } of your { $all } games: { $percent }% of all that your mistakes cost.
report-rate-evidence = { $count } mistakes in { $games } games: { $rate } in 100 moves, against { $usual } elsewhere.
report-in-short = { $count } in { $games } games
report-phase-advice = Go through these positions again, and slow down when a game reaches this stage.
report-opening-advice = Find where you first go wrong in this opening, and learn the right move and its idea.
report-clock-advice = See what your clock shows when you go wrong, and share out your time so that these moves get enough.
report-trend-unknown = There are too few games to show a trend.
report-trend-level = No clear trend: { $then } a game in the earlier half, { $now } in the later.
report-trend-better = Getting better: from { $then } a game to { $now }.
report-trend-worse = Getting worse: from { $then } a game to { $now }.
report-chart = { $name }, a game
report-example = Game { $id }: { $played }
report-opening = { $name } as { $side }
report-time-plenty = two minutes or more left
report-time-short = under two minutes left
report-time-scramble = under 30 seconds left
report-column-theme = Cause
report-column-phase = Phase
report-column-opening = Opening
report-column-clock = Clock
report-column-games = Games
report-column-mistakes = Mistakes
report-column-share = Share of cost
report-column-rate = In 100 moves
report-practise = Practise: { $name }
report-to-practise = To practise it:
report-figures = All the figures
    .detail = Your mistakes by cause, phase, opening and time left.
report-save = Save as a web page
    .detail = One HTML file with the boards, to print or send. An existing file is never replaced.
report-saved = Wrote { $path }
