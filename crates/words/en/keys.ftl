### What is printed on keys. The settings file always names them in English.

key-space = Space
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Del
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-shift = Shift
key-alt = Alt-{ $letter }
key-control = Ctrl-{ $letter }
