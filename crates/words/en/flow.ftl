### What any screen may say. Commands, in backticks, are typed in English.

detail-of = { FORM($thing, "detail") }

## Typing

flow-nothing-typed = nothing was typed; choose from { $words }
flow-game-is-over = the game is over; type { OR($words) }
flow-not-now = `{ $word }` cannot be used just now; `{ $help }` lists what can

## Questions. An answer can be typed by its first letter, so those must differ.

flow-please-answer = please answer { OR($answers) }
flow-yes = Yes
flow-no = No

## Notices

flow-forfeit = { $name } forfeits: { $cause }
flow-forfeit-with-output = { $name } forfeits: { $cause }. Its last lines: { $output }
flow-copied-position = Copied the position
flow-copied-game = Copied the game
flow-copied-fumen = Copied the game as a fumen
flow-name-too-long = a player's name can have up to { $longest } characters
flow-open-elsewhere = Game { $id } is open elsewhere, so this is a copy: game { $copy }
flow-program-not-run = Programs named by imported games are not run; { $bot } plays instead

## Lasting troubles

flow-settings-unsaved = Settings are not being saved: { $cause }
flow-no-address = the link leads nowhere: { $address }
flow-games-unsaved = Games are not being saved: { $cause }
flow-settings-faulty = Check the settings: { $faults }
flow-two-troubles = { $store }. { $settings }

## The help page

help-title = Help
help-close = Close
help-paste = Open a copied position or game; or drop a file here
help-buttons = Go through the buttons
help-full-screen = Fill the screen

## Stored games

flow-game-is-finished = game { $id } is finished; it can be replayed or reviewed
