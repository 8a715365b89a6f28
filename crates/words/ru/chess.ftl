## Sides and men. `.one` is how a single man is named among what was won.

# The value is a label. X and O are plain text, so they have no forms and take the singular.
chess-white = Белые
    .nom = белые
    .gen = белых
    .dat = белым
    .acc = белых
    .number = plural
chess-black = Чёрные
    .nom = чёрные
    .gen = чёрных
    .dat = чёрным
    .acc = чёрных
    .number = plural
# `.one` and `.two` are accusatives, as are `.few` after 3 or 4 and `.many` after 5 or more.
# `.many` is also the genitive plural.
chess-pawn = пешка
    .gen = пешки
    .dat = пешке
    .acc = пешку
    .ins = пешкой
    .gender = feminine
    .one = пешку
    .two = две пешки
    .few = пешки
    .many = пешек
    .plural = пешки
chess-knight = конь
    .gen = коня
    .dat = коню
    .acc = коня
    .ins = конём
    .gender = masculine
    .one = коня
    .two = двух коней
    .few = коней
    .many = коней
    .plural = кони
chess-bishop = слон
    .gen = слона
    .dat = слону
    .acc = слона
    .ins = слоном
    .gender = masculine
    .one = слона
    .two = двух слонов
    .few = слонов
    .many = слонов
    .plural = слоны
chess-rook = ладья
    .gen = ладьи
    .dat = ладье
    .acc = ладью
    .ins = ладьёй
    .gender = feminine
    .one = ладью
    .two = две ладьи
    .few = ладьи
    .many = ладей
    .plural = ладьи
chess-queen = ферзь
    .gen = ферзя
    .dat = ферзю
    .acc = ферзя
    .ins = ферзём
    .gender = masculine
    .one = ферзя
    .two = двух ферзей
    .few = ферзей
    .many = ферзей
    .plural = ферзи
chess-king = король
    .gen = короля
    .dat = королю
    .acc = короля
    .ins = королём
    .gender = masculine
    .one = короля
    .two = двух королей
    .few = королей
    .many = королей
    .plural = короли
chess-man = { $piece }
    .gen = { FORM($piece, "gen") }
    .dat = { FORM($piece, "dat") }
    .acc = { FORM($piece, "acc") }
    .gender = { FORM($piece, "gender") }
    .two = { FORM($piece, "two") }
    .plural = { FORM($piece, "plural") }
    .placed = { $piece } на { $square }
    .placed-gen = { FORM($piece, "gen") } на { $square }
    .placed-dat = { FORM($piece, "dat") } на { $square }
    .placed-acc = { FORM($piece, "acc") } на { $square }
    .placed-ins = { FORM($piece, "ins") } на { $square }

## Endings

ending-checkmate = мат
ending-stalemate = пат
ending-insufficient-material = недостаток материала
ending-threefold-repetition = троекратное повторение
ending-fivefold-repetition = пятикратное повторение
ending-the-fifty-move-rule = правило 50 ходов
ending-the-seventy-five-move-rule = правило 75 ходов

## Scores

chess-score-checkmate = мат
chess-score-mates = { $side } матуют в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }

## Reasons, which complete "This move …"

chess-checkmates = ставит мат
chess-forces-mate = форсирует мат в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
chess-forces-named-mate = форсирует { FORM($pattern, "one") } в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
chess-mates-by-threat = грозит матом на { $square } и форсирует мат в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
chess-allows-mate = допускает мат в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
chess-draws = ведёт к ничьей ({ $ending })
chess-reaches-claim = позволяет потребовать ничью ({ $ending })
chess-promotes = превращает пешку в { FORM($piece, "acc") }
chess-pattern = { $motif }
chess-pattern-that-wins = { $motif }, выигрывая { $loot }
chess-pattern-with-capture = { $motif }, выигрывая при этом { $loot }
chess-combination = выигрывает { $loot }, так как { $key } { $motif }
chess-wins = выигрывает { $loot }
chess-recaptures = бьёт в ответ на { $square }
chess-wins-back = отыгрывает материал
chess-offers-trade = предлагает размен { FORM($piece, "many") }
chess-offers-swap = предлагает разменять { FORM($given, "acc") } на { FORM($taken, "acc") }
chess-takes-en-passant = берёт пешку на проходе
chess-takes = берёт { FORM($piece, "acc") } на { $square }
chess-defends = { $defence }
chess-leaves-check = уводит короля из-под шаха
chess-blocks-check = закрывает короля от шаха
chess-stops-mate = защищает от мата на { $square }
chess-rescues = уводит { FORM($piece, "acc") } из-под боя
chess-shields = закрывает { FORM($piece, "acc") } на { $square } от удара { FORM($attacker, "gen") }
chess-protects = защищает { FORM($piece, "acc") } на { $square }
chess-checks = даёт шах
chess-threatens-mate = грозит матом на { $square }
chess-threatens = грозит забрать { FORM($piece, "acc") } на { $square }
chess-improves = { $plan }
chess-castles-kingside = укрывает короля короткой рокировкой
chess-castles-queenside = укрывает короля длинной рокировкой
chess-develops = развивает { FORM($piece, "acc") }
chess-advances-passed-pawn = продвигает проходную пешку
chess-centralises-pawn = занимает центр пешкой
chess-frees-bishop = открывает диагональ слону
chess-takes-open-file = ставит ладью на открытую линию «{ $file }»
chess-reaches-seventh = выводит ладью на предпоследнюю горизонталь
chess-centralises-knight = централизует коня
chess-centralises-king = приближает короля к центру

## Motifs, which complete "This move …" too

chess-double-check = даёт двойной шах
chess-fork =
    { $alike ->
        [yes] ставит вилку на { FORM($greater, "two") }
       *[no] ставит вилку на { FORM($greater, "acc") } и { FORM($lesser, "acc") }
    }
chess-skewer = наносит сквозной удар по { FORM($front, "dat") } и { FORM($behind, "dat") }
chess-discovered-check = даёт вскрытый шах
chess-discovery = создаёт вскрытое нападение на { FORM($target, "acc") }
chess-pin = связывает { FORM($front, "acc") }, за { FORM($front, "gender") ->
        [feminine] которой
       *[masculine] которым
    } стоит { $behind }
chess-device = { $device }
chess-traps = ловит { FORM($prey, "placed-acc") }
chess-deflects = отвлекает { FORM($guard, "acc") } от защиты поля { $square }
chess-attracts = завлекает { FORM($lured, "acc") } на { $square }
chess-removes-guard = уничтожает { FORM($guard, "acc") }, { FORM($guard, "gender") ->
        [feminine] защищающую
       *[masculine] защищающего
    } поле { $square }
chess-interferes = перекрывает { FORM($guard, "dat") } линию к полю { $square }
chess-x-rays = бьёт рентгеном по полю { $square } сквозь { FORM($through, "acc") }
chess-clears = освобождает { FORM($follower, "dat") } путь на { $square }
chess-uses-pinned-guard = использует связку { FORM($guard, "placed-gen") }
chess-attacks-pinned = нападает на { FORM($prey, "gender") ->
        [feminine] связанную
       *[masculine] связанного
    } { FORM($prey, "placed-acc") }
chess-queens = превращает пешку на { $square }

## Loot, which completes "This move wins …"

# All loot is in the accusative.
chess-loot-material = материал
chess-loot-exchange = качество
chess-loot-men = { AND($won) }
chess-loot-trade = { AND($won) } за { AND($given) }
chess-men =
    { $count ->
        [1] { FORM($piece, "one") }
        [2] { FORM($piece, "two") }
        [few] { $count } { FORM($piece, "few") }
       *[other] { $count } { FORM($piece, "many") }
    }

## The textbook bot's sum

chess-terms-ending = { $ending } после { SPACED($play) }
chess-terms-material = материал { $material } после { SPACED($play) }
chess-terms-both = материал { $material } и подвижность { $mobility } после { SPACED($play) }

## Bots

chess-bot-textbook = Минимакс с альфа-бета-отсечением: считает материал на 3 полухода (textbook:depth=N)
    .strength = новичок
chess-bot-human = Играет как люди с заданным рейтингом lichess, по умолчанию 1500 (human:elo=N)
    .strength = от новичка до мастера
chess-bot-level1 = Хватает всё, что видит, и оставляет фигуры под боем
    .strength = первая партия ребёнка
chess-bot-level2 = Часто забывает подумать о вашем ответе
    .strength = новичок
chess-bot-level3 = Видит простые взятия, но зевает вилки и маты
    .strength = играет от случая к случаю
chess-bot-level4 = Делает естественные ходы, но иногда зевает
    .strength = увлечённый любитель
chess-bot-level5 = Видит короткую тактику и редко подставляет фигуры
    .strength = клубный игрок
chess-bot-level6 = Играет надёжно и наказывает за неточности
    .strength = сильный клубный игрок
chess-bot-level7 = Хорошо считает и допускает лишь мелкие ошибки
    .strength = мастер
chess-bot-level8 = Делает ходы сильнейших игроков и проверяет каждый
    .strength = сильнее мастера
chess-bot-best = Глубокий выборочный перебор, направляемый нейросетью
    .strength = намного сильнее любого человека

## Moves that cannot be read or played

chess-move-empty = введите ход, например e4, Nf3 или g1f3
chess-move-null = `{ $typed }` — пустой ход, а в шахматах нельзя пропускать ход
chess-move-unreadable = `{ $typed }` — не ход; пишите так: e4, Nf3, O-O или g1f3
chess-move-ambiguous = запись `{ $typed }` неоднозначна: это может быть { OR($moves) }
chess-move-illegal = ход `{ $typed }` невозможен: { $obstacle }
chess-castling-right-lost = король или эта ладья уже ходили
chess-castling-blocked = на пути стоит фигура
chess-castling-in-check = нельзя рокировать из-под шаха, через битое поле или под шах
chess-piece = фигура
    .gen = фигуры
    .gender = feminine
chess-mover-absent = у { FORM($mover, "gen") } нет { FORM($piece, "gen") } на { $from }
chess-no-promotion = превращается только пешка на последней горизонтали — в ферзя, ладью, слона или коня
chess-own-piece = у { FORM($mover, "gen") } на { $to } стоит своя фигура
chess-exposes-king = король окажется под шахом
chess-ignores-check = { FORM($mover, "dat") } шах, и { FORM($piece, "gender") ->
        [feminine] ни одна
       *[masculine] ни один
    } { $piece } не защитит от него ходом на { $to }
chess-out-of-reach = { $piece } с { $from } не может пойти на { $to }
chess-none-reaches = { FORM($piece, "gender") ->
        [feminine] ни одна
       *[masculine] ни один
    } { $piece } не может пойти на { $to }

## Games that cannot be set up

chess-no-such-960 = у расстановок Шахмат-960 номера от 0 до 959, а не { $number }
chess-odds-impossible = в этой позиции { FORM($giver, "nom") } не могут дать { FORM($piece, "acc") } вперёд
kind-chess-knob = параметр поиска
    .unknown = неизвестный параметр поиска
chess-no-memory = не хватает памяти для хеш-таблицы в { $megabytes } МБ
chess-tables-unreadable = не удаётся прочитать таблицы Syzygy из `{ $folder }`: { $error }
chess-tables-absent = в `{ $folders }` нет файлов .rtbw или .rtbz

## Positions that cannot be read

fen-refused = `{ $typed }` — не шахматная позиция: { $cause }
fen-has-moves = за ней идут ходы; укажите позицию после них
fen-needs-960 = для таких прав на рокировку нужны правила chess960
fen-no-board = введите FEN, например `{ $start }`
fen-ranks = на доске { $count } { $count ->
        [one] горизонталь
        [few] горизонтали
        [many] горизонталей
       *[other] горизонтали
    }, а не 8
fen-no-piece = `{ $symbol }` — не фигура; используйте KQRBNP, kqrbnp и цифры от 1 до 8
fen-rank-width = на горизонтали { $number } — { $squares } { $squares ->
        [one] поле
        [few] поля
        [many] полей
       *[other] поля
    }, а не 8
fen-too-many-men = фигур и пешек у стороны может быть не более { $most_pieces }
fen-no-king = у каждой стороны должен быть король
fen-kings = у каждой стороны только один король
fen-pawn-on-end-rank = пешка не может стоять на первой или последней горизонтали
fen-wrong-check = под шахом сторона, которая не ходит; верно ли указана очередь хода?
fen-impossible = в обычных шахматах она возникнуть не может
fen-turn = очередь хода обозначается `w` или `b`
fen-castling = права на рокировку пишутся так: `KQkq`, `HAha` или `-`
fen-en-passant = для взятия на проходе нужно указать поле или `-`
fen-halfmoves = счётчик полуходов должен быть целым числом
fen-fullmoves = номер хода должен быть целым числом
fen-fields = FEN состоит из доски, очереди хода, прав на рокировку, поля взятия на проходе и двух счётчиков
