### Chess

## Sides and men. `.one` is how a single man is named among what was won.

chess-white = White
chess-black = Black
chess-pawn = pawn
    .one = a pawn
    .plural = pawns
chess-knight = knight
    .one = a knight
    .plural = knights
chess-bishop = bishop
    .one = a bishop
    .plural = bishops
chess-rook = rook
    .one = a rook
    .plural = rooks
chess-queen = queen
    .one = the queen
    .plural = queens
chess-king = king
    .one = the king
    .plural = kings
# A man in a pattern. Its $square is there too.
chess-man = { $piece }
    .plural = { FORM($piece, "plural") }
    .placed = { $piece } on { $square }

## Endings

ending-checkmate = checkmate
ending-stalemate = stalemate
ending-insufficient-material = insufficient material
ending-threefold-repetition = threefold repetition
ending-fivefold-repetition = fivefold repetition
ending-the-fifty-move-rule = the fifty-move rule
ending-the-seventy-five-move-rule = the seventy-five-move rule

## Scores

chess-score-checkmate = checkmate
chess-score-mates = { $side } mates in { $moves }

## Reasons, which complete "This move …"

chess-checkmates = gives checkmate
chess-forces-mate = forces mate in { $moves }
chess-forces-named-mate = forces { FORM($pattern, "one") } in { $moves }
chess-mates-by-threat = threatens mate on { $square }, and forces mate in { $moves }
chess-allows-mate = allows mate in { $moves }
chess-draws = draws by { $ending }
chess-reaches-claim = reaches a draw that can be claimed, by { $ending }
chess-promotes = promotes to a { $piece }
chess-pattern = { $motif }
chess-pattern-that-wins = { $motif }, winning { $loot }
chess-pattern-with-capture = { $motif } and wins { $loot }
chess-combination = wins { $loot }, because { $key } { $motif }
chess-wins = wins { $loot }
chess-recaptures = recaptures on { $square }
chess-wins-back = wins back material
chess-offers-trade = offers to trade { FORM($piece, "plural") }
chess-offers-swap = offers a { $given } for a { $taken }
chess-takes-en-passant = takes a pawn en passant
chess-takes = takes the { $piece } on { $square }
chess-defends = { $defence }
chess-leaves-check = steps out of check
chess-blocks-check = blocks the check
chess-stops-mate = stops the mate on { $square }
chess-rescues = moves the attacked { $piece } to safety
chess-shields = blocks the { $attacker }'s line to the { $piece } on { $square }
chess-protects = protects the { $piece } on { $square }
chess-checks = gives check
chess-threatens-mate = threatens mate on { $square }
chess-threatens = threatens to take the { $piece } on { $square }
chess-improves = { $plan }
chess-castles-kingside = castles kingside
chess-castles-queenside = castles queenside
chess-develops = develops the { $piece }
chess-advances-passed-pawn = advances a passed pawn
chess-centralises-pawn = puts a pawn in the centre
chess-frees-bishop = opens a diagonal for the bishop
chess-takes-open-file = puts the rook on the open { $file }-file
chess-reaches-seventh = brings the rook to the seventh rank
chess-centralises-knight = centralises the knight
chess-centralises-king = brings the king toward the centre

## Motifs, which complete "This move …" too

chess-double-check = gives double check
chess-fork =
    { $alike ->
        [yes] forks two { FORM($greater, "plural") }
       *[no] forks { $greater } and { $lesser }
    }
chess-skewer = skewers { $front } and { $behind }
chess-discovered-check = uncovers a check
chess-discovery = uncovers an attack on the { $target }
chess-pin = pins the { $front } to the { $behind }
chess-device = { $device }
chess-traps = traps the { FORM($prey, "placed") }
chess-deflects = draws the { $guard } away from { $square }
chess-attracts = lures the { $lured } to { $square }
chess-removes-guard = removes the { $guard } that guards { $square }
chess-interferes = cuts the { $guard } off from { $square }
chess-x-rays = strikes at { $square } through the { $through }
chess-clears = clears the { $follower }'s way to { $square }
chess-uses-pinned-guard = exploits the pin on the { FORM($guard, "placed") }
chess-attacks-pinned = attacks the pinned { FORM($prey, "placed") }
chess-queens = promotes on { $square }

## Loot, which completes "This move wins …"

chess-loot-material = material
chess-loot-exchange = the exchange
chess-loot-men = { AND($won) }
chess-loot-trade = { AND($won) } for { AND($given) }
chess-men =
    { $count ->
        [1] { FORM($piece, "one") }
        [2] two { FORM($piece, "plural") }
       *[other] { $count } { FORM($piece, "plural") }
    }

## The textbook bot's sum

chess-terms-ending = { $ending } after { SPACED($play) }
chess-terms-material = material { $material } after { SPACED($play) }
chess-terms-both = material { $material } and mobility { $mobility } after { SPACED($play) }

## Bots

chess-bot-textbook = Minimax with alpha-beta, counting material 3 plies ahead (textbook:depth=N)
    .strength = a beginner
chess-bot-human = Plays as people of a lichess rating do, 1500 unless told (human:elo=N)
    .strength = from a beginner to a master
chess-bot-level1 = Grabs what it sees and leaves pieces hanging
    .strength = a child's first game
chess-bot-level2 = Often forgets to ask what you will reply
    .strength = a beginner
chess-bot-level3 = Sees simple captures, but walks into forks and mates
    .strength = a casual player
chess-bot-level4 = Plays natural moves, with a lapse now and then
    .strength = a keen amateur
chess-bot-level5 = Sees short tactics and seldom gives a piece away
    .strength = a club player
chess-bot-level6 = Plays soundly, and punishes a loose move
    .strength = a strong club player
chess-bot-level7 = Calculates well and makes only small errors
    .strength = a master
chess-bot-level8 = Plays the moves of the best players, and checks each one
    .strength = beyond a master
chess-bot-best = A deep, selective search guided by a neural network
    .strength = far beyond any person

## Moves that cannot be read or played

chess-move-empty = type a move, such as e4, Nf3 or g1f3
chess-move-null = `{ $typed }` is a null move, and chess allows no passing
chess-move-unreadable = `{ $typed }` is no move; write one like e4, Nf3, O-O or g1f3
chess-move-ambiguous = `{ $typed }` is ambiguous; it could be { OR($moves) }
chess-move-illegal = `{ $typed }` is not legal: { $obstacle }
chess-castling-right-lost = the king or that rook has moved
chess-castling-blocked = a piece stands in the way
chess-castling-in-check = the king may not castle out of, through or into check
chess-piece = piece
chess-mover-absent = { $mover } has no { $piece } on { $from }
chess-no-promotion = only a pawn on the last rank promotes, to a queen, rook, bishop or knight
chess-own-piece = { $mover }'s own piece is on { $to }
chess-exposes-king = the king would be in check
chess-ignores-check = { $mover } is in check, and no { $piece } can answer it on { $to }
chess-out-of-reach = the { $piece } on { $from } cannot move to { $to }
chess-none-reaches = no { $piece } can move to { $to }

## Games that cannot be set up

chess-no-such-960 = Chess960 starts are numbered from 0 to 959, not { $number }
chess-odds-impossible = { $giver } cannot give { $piece } odds in this position
kind-chess-knob = search parameter
chess-no-memory = there is no memory for a hash table of { $megabytes } MB
chess-tables-unreadable = cannot read Syzygy tables from `{ $folder }`: { $error }
chess-tables-absent = `{ $folders }` holds no .rtbw or .rtbz files

## Positions that cannot be read

fen-refused = `{ $typed }` is no chess position: { $cause }
fen-has-moves = it is followed by moves; give the position after them
fen-needs-960 = its castling rights need the chess960 rules
fen-no-board = write a FEN, such as `{ $start }`
fen-ranks = the board has { $count } ranks, not 8
fen-no-piece = `{ $symbol }` is no piece; use KQRBNP, kqrbnp and 1 to 8
fen-rank-width = rank { $number } has { $squares } squares, not 8
fen-too-many-men = a side may have { $most_pieces } pieces and pawns
fen-no-king = each side needs a king
fen-kings = each side has only one king
fen-pawn-on-end-rank = no pawn can stand on the first or last rank
fen-wrong-check = the side that is not to move is in check; is the turn right?
fen-impossible = it cannot arise in standard chess
fen-turn = the side to move must be `w` or `b`
fen-castling = castling rights look like `KQkq`, `HAha` or `-`
fen-en-passant = the en passant field must be a square or `-`
fen-halfmoves = the halfmove clock must be a whole number
fen-fullmoves = the move number must be a whole number
fen-fields = a FEN has a board, the turn, castling rights, an en passant square and two counters
