## Why the database cannot be used

store-no-home = there is no home folder to keep games in; name one with PARLOR_HOME
store-damaged = { $path } is damaged and was left untouched; move it away to start a new one
store-read-only = { $path } is read-only; make it and its folder writable, or set PARLOR_HOME
store-newer = { $path } is from a newer Parlor and was left untouched; upgrade to use it
store-full = the disk that holds { $path } is full; free some space
store-busy = another program keeps { $path } locked; close it or try again
store-no-such-game = there is no game { $id }; `parlor history` lists them
store-withheld = the browser gives this page no storage, as in a private window or without https
store-other = cannot use { $path }: { $cause }
