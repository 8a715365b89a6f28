## In a browser

browser-keeps-games = Your games are kept in this browser. A private window forgets them when it closes; History can export a copy.
browser-fetching = Downloading
browser-cannot-fetch = A part of Parlor cannot be downloaded. Check the connection; it keeps trying.
browser-open-elsewhere = Parlor is open in another tab. Only one at a time can keep your games.
browser-move-here = Carry on here
browser-stopped = Parlor has stopped: { $cause }. Your games are saved up to the last move.
browser-start-again = Start again
browser-no-drawing = Parlor draws with WebGL, which this browser has turned off: { $cause }
browser-file-too-large = { $name } is larger than the { $most } MB that a browser can take in; import it on a desktop
