## Endings

ending-topping-out = переполнение стакана
    .by = по переполнению
ending-reaching-the-goal = цель достигнута
ending-the-piece-limit = лимит фигур
    .by = по лимиту фигур
ending-points = очки
    .by = по очкам
ending-lines = линии
    .by = по линиям
ending-a-knockout = нокаут
ending-a-double-knockout = двойной нокаут

## Clears

# `.acc` is the name within a sentence, and `.gen` its genitive.
tetris-clear =
    { $lines ->
        [1] Сингл
        [2] Дабл
        [3] Трипл
       *[4] Тетрис
    }
    .acc =
        { $lines ->
            [1] сингл
            [2] дабл
            [3] трипл
           *[4] тетрис
        }
    .gen =
        { $lines ->
            [1] сингла
            [2] дабла
            [3] трипла
           *[4] тетриса
        }
tetris-clear-spin =
    { $lines ->
        [0] T-спин
        [1] T-спин сингл
        [2] T-спин дабл
        [3] T-спин трипл
       *[4] T-спин квад
    }
    .gen = { tetris-clear-spin }а
tetris-clear-mini-spin =
    { $lines ->
        [0] Мини-T-спин
        [1] Мини-T-спин сингл
        [2] Мини-T-спин дабл
        [3] Мини-T-спин трипл
       *[4] Мини-T-спин квад
    }
    .acc =
        { $lines ->
            [0] мини-T-спин
            [1] мини-T-спин сингл
            [2] мини-T-спин дабл
            [3] мини-T-спин трипл
           *[4] мини-T-спин квад
        }
    .gen = { tetris-clear-mini-spin.acc }а
tetris-feat = { FORM($clear, "acc") }
    .gen = { FORM($clear, "gen") }
tetris-feat-back-to-back = back-to-back { FORM($clear, "acc") }
    .gen = back-to-back { FORM($clear, "gen") }
tetris-feat-perfect = полная очистка
    .acc = полную очистку
    .gen = полной очистки

## Reasons, which complete "This placement …"

tetris-merits = { AND($merits) }
tetris-merits-but = { AND($merits) }, но { $fault }
tetris-clears = убирает { $lines } { $lines ->
        [one] линию
        [few] линии
        [many] линий
       *[other] линии
    }
tetris-scores = даёт { FORM($feat, "acc") }
tetris-attacks = { $clear } с атакой { $attack }
tetris-leads-to = готовит { FORM($feat, "acc") } через { $pieces } { $pieces ->
        [one] фигуру
        [few] фигуры
        [many] фигур
       *[other] фигуры
    }
tetris-cancels = гасит { $lines } { $lines ->
        [one] линию
        [few] линии
        [many] линий
       *[other] линии
    } мусора
tetris-sets-up-spin = строит слот под { $spin }
tetris-tucks = задвигает фигуру под навес
tetris-uncovers = вскрывает { $holes } { $holes ->
        [one] дыру
        [few] дыры
        [many] дыр
       *[other] дыры
    }
tetris-digs = раскапывает дыру
tetris-readies-tetris = готовит тетрис
tetris-keeps-well = оставляет колодец открытым
tetris-fills-gap = заполняет глубокую щель
tetris-flattens = выравнивает стопку
tetris-makes-no-hole = не создаёт дыр
tetris-holds = откладывает { $piece } в запас
tetris-tops-out = переполняет стакан
tetris-makes-holes = создаёт { $holes } { $holes ->
        [one] дыру
        [few] дыры
        [many] дыр
       *[other] дыры
    }
tetris-spoils-slot = портит слот для T-спина
tetris-blocks-well = перекрывает колодец
tetris-ends-streak = обрывает back-to-back
tetris-builds-high = поднимает стопку почти до верха
tetris-buries = ещё больше заваливает дыру
tetris-buries-deeper = заваливает дыру глубже, чем нужно
tetris-leaves-gap = оставляет ещё одну щель под I
tetris-roughens = делает стопку неровной

## Bots' own reasons

tetris-slip = промах: задумано было { $meant }
tetris-terms = глубина { $depth } + 5 × линии { $lines } − 10 × дыры { $holes } − завал { $cover } − ступеньки { $steps }

## Hints

tetris-hint-spin =
    { $hold ->
        [yes] Есть T-спин, если воспользоваться запасом.
       *[no] Есть T-спин.
    }
tetris-hint-clear =
    { $hold ->
        [yes] Можно кое-что убрать, если воспользоваться запасом.
       *[no] Можно кое-что убрать.
    }
tetris-hint-overhang =
    { $hold ->
        [yes] Навес { $side } подготовит T-спин, если воспользоваться запасом.
       *[no] Навес { $side } подготовит T-спин.
    }
tetris-hint-tuck =
    { $hold ->
        [yes] Под навес { $side } можно задвинуть фигуру, если воспользоваться запасом.
       *[no] Под навес { $side } можно задвинуть фигуру.
    }
tetris-hint-fit =
    { $hold ->
        [yes] Воспользуйтесь запасом и поищите место { $side }.
       *[no] Поищите место { $side }.
    }
tetris-on-the-left = слева
tetris-in-the-middle = посередине
tetris-on-the-right = справа

## Bots

tetris-bot-textbook = Оценивает каждый прямой сброс по глубине, линиям, дырам и башням
    .strength = около 290 линий за игру в классике
tetris-bot-level1 = Очень медленный; часто ошибается и промахивается на столбец
    .strength = играет впервые
tetris-bot-level2 = Медленный; ровняет стопку, но много ошибается
    .strength = новичок
tetris-bot-level3 = Стабильно убирает линии, без запаса и сдвигов под навес
    .strength = играет от случая к случаю
tetris-bot-level4 = Знает запас и сдвиги под навес, небрежно строит большие очистки
    .strength = играет регулярно
tetris-bot-level5 = Строит тетрисы и иногда T-спины
    .strength = увлечённый любитель
tetris-bot-level6 = Быстрый и держится одного плана на всю очередь
    .strength = сильный игрок
tetris-bot-level7 = Две фигуры в секунду, с планом на всю очередь
    .strength = очень сильный игрок
tetris-bot-level8 = Почти три фигуры в секунду и почти без промахов
    .strength = эксперт
tetris-bot-dellacherie = Шесть признаков Деллашери с подобранными им вручную весами
    .strength = 2000 линий на 10x10
tetris-bot-bcts = Восемь признаков с весами по методу кросс-энтропии
    .strength = 4000 линий на 10x10
tetris-bot-dt10 = Девять признаков с весами, обученными на 10x10
    .strength = 5000 линий на 10x10
tetris-bot-dt20 = Девять признаков с весами, обученными на 10x20
    .strength = опубликованный рекорд на 10x20
tetris-bot-best = Самообученные нейросети и перебор по очереди фигур и запасу
    .strength = в полную силу

## Placements that cannot be read or played

tetris-name-advice = укажите поворот и левый столбец, например `{ $example }`
tetris-not-four-cells = `{ $quoted }` — не четыре клетки вида [[3,19],[4,18],[4,19],[5,19]]
tetris-no-resting-place = `{ $quoted }` — не место, куда может лечь { $pieces }
tetris-no-placement = `{ $typed }` — не ход
tetris-piece-absent = фигуры { $piece } сейчас нет, есть только { $playable }
tetris-column-out-of-range = в таком положении фигура { $piece } может начинаться в столбцах от 0 до { $last }
tetris-cannot-rest = фигура { $piece } не может туда лечь
tetris-piece-or-hold = фигура { $piece } или, через запас, { $other }
tetris-piece = фигура { $piece }

## Positions that cannot be read

tetris-json-invalid = позиция — некорректный JSON ({ $error }); она должна выглядеть так: { $example }
tetris-field-missing = в позиции нет `{ $name }`; она должна выглядеть так: { $example }
tetris-row-width = в ряду { $number } поля, `{ $row }`, — { $width } { $width ->
        [one] клетка
        [few] клетки
        [many] клеток
       *[other] клетки
    }; в каждом должно быть 10
tetris-field-wrong = в `{ $name }` ожидается { $expected }, а не { $value }
tetris-in-field = `{ $name }`: { $error }
tetris-field-number = целое число от 0 до { $most }
tetris-field-flag = true или false
tetris-field-strings = список строк
tetris-field-piece = одна из букв I, O, T, L, J, S и Z
tetris-field-name = название
tetris-no-position = `{ $typed }` — не позиция тетриса; укажите fumen (v115@…) или JSON вида { $example }
tetris-board-too-high = на поле { $rows } { $rows ->
        [one] ряд
        [few] ряда
        [many] рядов
       *[other] ряда
    }; правила { $rules } допускают { $most }
tetris-queue-too-long = в очереди может быть не более { $most } { $most ->
        [one] фигуры
        [few] фигур
        [many] фигур
       *[other] фигуры
    }, а не { $given }
tetris-no-piece = `{ $letter }` — не фигура; фигуры — это I, O, T, L, J, S и Z

## Games that cannot be set up or replayed

tetris-height-out-of-range = высота должна быть от { $low } до { $high }, а не { $height }
tetris-height-is-fixed = по правилам { $rules } высота поля — { $visible_rows } { $visible_rows ->
        [one] ряд
        [few] ряда
        [many] рядов
       *[other] ряда
    }; менять её можно только в правилах research
tetris-other-game = это игра { $game }, а не тетрис
tetris-other-rules = этой игре нужна версия { $needed } правил тетриса, а в этом Parlor версия { $version }
tetris-option-unreadable = `{ $value }` не подходит как значение { $name }
tetris-versus-needs-modern = для дуэли нужны современные правила (modern)
tetris-cheese-needs-rules = для режима «сыр» нужны современные (modern) или классические (classic) правила
tetris-ultra-needs-time = в режиме «ультра» играют на время, а в этой игре времени нет
tetris-level-out-of-range = уровень должен быть от 1 до 20
tetris-no-levels = уровни есть только в марафоне по современным правилам
tetris-no-room = в этой позиции фигуре нет места, поэтому играть нельзя
tetris-too-many-inputs = в игре может быть не более { $most_inputs } { $most_inputs ->
        [one] события
        [few] событий
        [many] событий
       *[other] события
    } ввода
tetris-input-unreadable = `{ $input }` — не событие ввода; оно выглядит так: `1250 +left`
tetris-input-out-of-order = событие `{ $input }` раньше предыдущего или позже 200 часов
tetris-input-for-no-board = событие `{ $input }` относится к полю, которого нет в игре
tetris-network-unknown = это не нейросеть тетриса версии 1
tetris-network-damaged = это не целая нейросеть на { $rows } { $rows ->
        [one] ряд
        [few] ряда
        [many] рядов
       *[other] ряда
    }
