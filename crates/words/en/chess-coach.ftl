### What the chess coach says.

## Hints

chess-hint-look = Look at your { $piece } on { $square }.
chess-hint-mate-in-one = You have mate in one.
chess-hint-mate = You can force mate in { $moves }.
chess-hint-named-mate = You can force { FORM($pattern, "one") } in { $moves }.
chess-hint-tactic = Look for { FORM($theme, "one") }.
chess-hint-material = You can win material. Go through your checks, captures and threats.
chess-hint-in-check = You are in check.
chess-hint-mate-threat = Your opponent threatens mate.
chess-hint-promotion = A pawn can promote.
chess-hint-loose-piece = There is something to take.
chess-hint-threaten-mate = You can threaten mate.
chess-hint-checks = Go through your checks.
chess-hint-captures = Go through your captures.
chess-hint-king-safety = Think of your king's safety.
chess-hint-attacked = Your { $piece } on { $square } is under attack.
chess-hint-pawns = A pawn move improves your position.
chess-hint-improve = One of your pieces has a better square.

## Causes, which speak of the move played and never name the better one

chess-cause-draw = This allows a draw by { $ending }.
chess-cause-misses-mate = This misses mate in { $moves }.
chess-cause-misses-capture = This misses the chance to take the { FORM($prey, "placed") }.
chess-cause-misses-recapture = This fails to take back on { $square }.
chess-cause-misses-tactic = This misses { FORM($tactic, "one") }.
chess-cause-misses-material = This misses a way to win material.
chess-cause-misses-restitution = This misses a way to win the material back.
chess-cause-wrong-capture = This takes with the wrong piece.
chess-cause-ignores-mate = This does not stop the threat of mate on { $square }.
chess-cause-allows-mate = This allows a forced mate.
chess-cause-walks-into-mate = This puts the king where it can be mated.
chess-cause-takes-guarded = The { FORM($prey, "placed") } was protected, so taking it gives up the { $taker }.
chess-cause-takes-poisoned = Taking the { FORM($prey, "placed") } costs more than it wins.
chess-cause-offers = This puts the { FORM($man, "placed") }, where it can be taken.
chess-cause-leaves-attacked = The { FORM($man, "placed") } was under attack, and this does not save it.
chess-cause-unprotects = This leaves the { FORM($man, "placed") } unprotected.
chess-cause-weakens = This takes a defender away from the { FORM($man, "placed") }.
chess-cause-opens-line = This opens the { $attacker }'s line to the { FORM($man, "placed") }.
chess-cause-ignores-threat = This does not stop the threat of { $threat }.
chess-cause-steps-into = Putting the { FORM($man, "placed") } runs into { FORM($tactic, "one") }.
chess-cause-abandons = The { $piece } was needed to guard { $square }.
chess-cause-overlooks = This overlooks { FORM($tactic, "one") }.
chess-cause-allows = This overlooks { $answer }, after which material is lost.
chess-cause-loses = This costs the { FORM($man, "placed") }.
chess-cause-forgoes-castling = This costs the right to castle.
chess-cause-loosens-king = This loosens the pawns in front of the king.
chess-cause-lets-king-be-opened = This lets { $side } break up the pawns in front of the king.
chess-cause-allows-attack = This lets { $side } build an attack on the king.
chess-cause-drops-attack = This passes up an attack on { $side }'s king.
chess-cause-allows-passed-pawn = This lets { $side } push on with a passed pawn.
chess-cause-neglects-passed-pawn = This misses the chance to get a passed pawn running.
chess-cause-invites = This lets the opponent take the initiative with { FORM($tactic, "one") }.
chess-cause-admits-piece = This lets the { $piece } in on { $square }.
chess-cause-allows-checks = This lets { $side } chase the king with checks.
chess-cause-allows-blow = This hands { $side } the initiative with { $blow }.
chess-cause-stops-checking = This lets the king off, when a run of checks was the best chance.
chess-cause-cedes-file = This leaves the open { $file }-file to { $side }.
chess-cause-too-slow = This is too slow: there was a forcing move.
chess-cause-spoils-pawns = This lets the pawns be weakened.
chess-cause-loses-time = This loses time: the { FORM($man, "placed") } is chased away at once.
chess-cause-enters-pawn-ending = This lets the last pieces be traded, and the pawn ending is worse.
chess-cause-misses-pawn-ending = This misses a trade into a won pawn ending.
chess-cause-trades-when-behind = This trades pieces while behind in material, which makes the defence harder.
chess-cause-gives-two-for-rook = This gives up two pieces for a rook, which is too little.
chess-cause-trades-good-piece = This trade of { $given } for { $taken } helps the opponent.
chess-cause-delays-development = This spends a move that was needed for development.
chess-cause-misplaces-king = This leaves the king too far from the play.
chess-cause-admits-king = This lets { $side }'s king come to the centre.
chess-cause-sidelines = This leaves the { FORM($man, "placed") } with few squares.
chess-cause-cedes-activity = This gives { $side }'s pieces more play.
chess-tactic-mate-threat = threat of mate
    .one = a threat of mate

## Refutations

chess-sequel = { SPACED($line) } { $reason }.
chess-sequel-and-on = { SPACED($first) } { $reason }; play may go { SPACED($line) }.
chess-sequel-mate = { SPACED($line) } is mate.
chess-sequel-named-mate = { SPACED($line) } is { FORM($pattern, "one") }.
chess-sequel-answer = { $side } answers { SPACED($line) }.
chess-sequel-upshot = After { SPACED($line) }, { $upshot }.
chess-upshot-stranded = { $side }'s king is stuck on { $square }
chess-upshot-shelter =
    { $count ->
        [0] no pawn shields { $side }'s king
        [1] only one pawn shields { $side }'s king
       *[other] { $side }'s king is down to { $count } shielding pawns
    }
chess-upshot-open-file = no pawn of { $side }'s is left on the { $file }-file, by the king
chess-upshot-besieged = { $count } pieces bear on the squares around { $side }'s king
chess-upshot-passed = { $side } has a passed pawn on { $square }
chess-upshot-doubled = { $side } has doubled pawns on the { $file }-file
chess-upshot-isolated = { $side }'s pawn on { $square } is isolated
chess-upshot-developed = { $side } has developed { $count ->
        [0] no minor pieces
        [one] 1 minor piece
       *[other] { $count } minor pieces
    }, and the opponent { $others }
chess-upshot-king = { $side }'s king stands on { $square }
chess-upshot-reach = { $side }'s pieces reach { $count } squares, against { $others }

## The rest of a verdict

chess-praise = It { $reason }.
chess-advice-line = Best was { SPACED($line) }.
chess-advice-with-line = Best was { SPACED($line) }, which { $reason }.
chess-parry-removes = first removes the { FORM($man, "placed") }
chess-parry-withdraws = takes the { $piece } out of the way
chess-parry-covers = keeps { $square } covered
chess-cost = { $from } to { $to }
