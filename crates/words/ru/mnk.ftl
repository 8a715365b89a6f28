## Endings

ending-a-full-board = доска заполнена
ending-only-forbidden-points = у X остались только запрещённые пункты
ending-a-forbidden-move = фол соперника
ending-one-in-a-row = один в ряд
ending-two-in-a-row = два в ряд
ending-three-in-a-row = три в ряд
ending-four-in-a-row = четыре в ряд
ending-five-in-a-row = пять в ряд
ending-six-in-a-row = шесть в ряд
ending-seven-in-a-row = семь в ряд
ending-eight-in-a-row = восемь в ряд
ending-nine-in-a-row = девять в ряд
ending-ten-in-a-row = десять в ряд
ending-eleven-in-a-row = одиннадцать в ряд
ending-twelve-in-a-row = двенадцать в ряд
ending-thirteen-in-a-row = тринадцать в ряд
ending-fourteen-in-a-row = четырнадцать в ряд
ending-fifteen-in-a-row = пятнадцать в ряд
ending-sixteen-in-a-row = шестнадцать в ряд
ending-seventeen-in-a-row = семнадцать в ряд
ending-eighteen-in-a-row = восемнадцать в ряд
ending-nineteen-in-a-row = девятнадцать в ряд
ending-twenty-in-a-row = двадцать в ряд

## What wins

mnk-rules-full-length = выигрывает ряд из { $win }
mnk-rules-freestyle = выигрывает ряд из { $win } или длиннее
mnk-rules-exact = выигрывает ряд ровно из { $win }, а из { $more } — нет
mnk-rules-renju = выигрывают пять в ряд; для X запрещены вилки 3×3 и 4×4 и шесть в ряд

## Renju's forbidden points

mnk-forbidden = пункт { $cell } запрещён для X: получится { $foul }; выберите другой
mnk-foul-overline = длинный ряд — больше пяти камней
mnk-foul-double-four = вилка 4×4 — две четвёрки сразу
mnk-foul-double-three = вилка 3×3 — две открытые тройки сразу
mnk-renju-needs-five = в рэндзю играют до пяти в ряд, а не до { $win }

## Swap2

kind-opening = дебют
    .unknown = неизвестный дебют
mnk-swap2-needs-gomoku = swap2 — для игры до пяти в ряд на доске не меньше 5x5
mnk-swap2-needs-empty-board = swap2 начинается на пустой доске, поэтому начать с позиции нельзя
mnk-swap2-no-such-choice = сейчас такой выбор недоступен
mnk-swap2-unreadable = в swap2 бывает 3 или 5 камней, а не `{ $code }`

## Scores

mnk-value-win =
    { $moves ->
        [0] выигрыш
       *[other] выигрыш в { $moves }
    }
mnk-value-draw = ничья
mnk-value-loss =
    { $moves ->
        [0] проигрыш
       *[other] проигрыш в { $moves }
    }

## Reasons, which complete "This move …"

mnk-wins-with = выигрывает: { $ending }
mnk-threatens = грозит выиграть ходом { $cell }
mnk-forks = ставит вилку с угрозой выиграть ходом { $first } или { $second }
mnk-makes = создаёт { FORM($threat, "acc") }
mnk-blocks = закрывает { FORM($threat, "acc") }
mnk-prevents = не даёт { FORM($threat, "inf") }
mnk-stops-and-makes = { $stopped } и { $made }
mnk-wins-in = выигрывает в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
mnk-loses-in = проигрывает в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
mnk-draws = ведёт к ничьей
mnk-draws-with-traps = ведёт к ничьей, причём { $traps } { $traps ->
        [one] ответ
        [few] ответа
        [many] ответов
       *[other] ответа
    } из { $replies } { $traps ->
        [one] проигрывает
       *[other] проигрывают
    }

## Threats, which complete "This move makes …"

# Threats and plans have an accusative, and as `.inf` the infinitive of carrying them out.
mnk-threat-line = { $ending }
    .inf = поставить { $ending }
mnk-threat-open = открытая { $length }
    .acc = открытую { FORM($length, "acc") }
    .inf = поставить открытую { FORM($length, "acc") }
mnk-threat-double = вилка { FORM($length, "figure") }×{ FORM($length, "figure") }
    .acc = вилку { FORM($length, "figure") }×{ FORM($length, "figure") }
    .inf = поставить вилку { FORM($length, "figure") }×{ FORM($length, "figure") }
mnk-threat-four = четвёрка
    .acc = четвёрку
    .inf = поставить четвёрку
mnk-threat-four-three = вилка 4×3
    .acc = вилку 4×3
    .inf = поставить вилку 4×3
mnk-threat-fork = вилка
    .acc = вилку
    .inf = поставить вилку
mnk-threat-to-win = угроза выигрыша
    .acc = угрозу выигрыша
    .inf = создать угрозу выигрыша
mnk-threat-to-win-and-open = угроза выигрыша с открытой { FORM($length, "ins") }
    .acc = угрозу выигрыша с открытой { FORM($length, "ins") }
    .inf = создать угрозу выигрыша с открытой { FORM($length, "ins") }
# Every length is feminine.
mnk-length =
    { $marks ->
        [1] единица
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [10] десятка
       *[other] линия из { $marks }
    }
    .acc =
        { $marks ->
            [1] единицу
            [2] двойку
            [3] тройку
            [4] четвёрку
            [5] пятёрку
            [6] шестёрку
            [7] семёрку
            [8] восьмёрку
            [9] девятку
            [10] десятку
           *[other] линию из { $marks }
        }
    .ins =
        { $marks ->
            [1] единицей
            [2] двойкой
            [3] тройкой
            [4] четвёркой
            [5] пятёркой
            [6] шестёркой
            [7] семёркой
            [8] восьмёркой
            [9] девяткой
            [10] десяткой
           *[other] линией из { $marks }
        }
    .figure = { $marks }

## The textbook bot's rules

mnk-rule-wins = правило 1: выигрывает сразу
mnk-rule-blocks = правило 2: закрывает клетку, где соперник выиграл бы следующим ходом
mnk-rule-lines = правило 3: лежит на { $lines } { $lines ->
        [one] выигрышной линии
        [few] выигрышных линиях
        [many] выигрышных линиях
       *[other] выигрышной линии
    }

## Hints

mnk-hint-win = Вы можете выиграть этим же ходом.
mnk-hint-block = { $other } грозит выиграть следующим ходом.
mnk-hint-fork = Ищите ход, который создаёт сразу две угрозы.
mnk-hint-stop-fork = { $other } может создать две угрозы одним ходом.
mnk-hint-threaten = Создайте угрозу, на которую { $other } будет обязан ответить.
mnk-hint-contest = Ищите клетку, линии которой важны и для вас, и для { $other }.
mnk-hint-bottom-left = Посмотрите на левую нижнюю часть доски.
mnk-hint-bottom = Посмотрите на нижнюю часть доски.
mnk-hint-bottom-right = Посмотрите на правую нижнюю часть доски.
mnk-hint-left = Посмотрите на левую часть доски.
mnk-hint-middle = Посмотрите на середину доски.
mnk-hint-right = Посмотрите на правую часть доски.
mnk-hint-top-left = Посмотрите на левую верхнюю часть доски.
mnk-hint-top = Посмотрите на верхнюю часть доски.
mnk-hint-top-right = Посмотрите на правую верхнюю часть доски.

## Verdicts

mnk-criticism = { $fault }; ход { $best } { $remedy }
mnk-gives-ground = ухудшает позицию
mnk-holds-draw = удерживает ничью
mnk-is-better = сильнее

## Bots

mnk-bot-textbook = Выигрывает, если может, закрывает, если надо, иначе ходит туда, где больше линий
    .strength = не считает вперёд
mnk-bot-level1 = Ходит почти куда попало и редко защищается
    .strength = его обыграет и малыш
mnk-bot-level2 = Любит свои линии и часто защищается
    .strength = новичок
mnk-bot-level3 = Занимает перспективную клетку и почти всегда защищается
    .strength = попадается на вилку
mnk-bot-level4 = Иногда считает вперёд
    .strength = играет от случая к случаю
mnk-bot-level5 = Примерно через ход немного считает вперёд
    .strength = увлечённый любитель
mnk-bot-level6 = Считает недолго и иногда зевает
    .strength = сильный игрок
mnk-bot-level7 = Хорошо считает и редко зевает
    .strength = эксперт
mnk-bot-level8 = Глубоко считает и никогда не зевает
    .strength = почти в полную силу
mnk-bot-best = Если может, считает до конца, иначе перебирает угрозы с небольшой нейросетью
    .strength = безошибочен на малых досках

## Moves and positions that cannot be read

mnk-no-size = `{ $typed }` — не размер; укажите ширину и высоту, от 1x1 до { $max_side }x{ $max_side }
mnk-position-empty = позиция пуста; введите ряды, например X../.O./...
mnk-marks-uneven = при ходах по очереди не может получиться { $crosses } X и { $noughts } O; добавьте ` x` или ` o`, чтобы указать, чей ход
mnk-no-mark = `{ $mark }` — не знак; позиция состоит из рядов с X, O и точками, например X../.O./...
mnk-no-side = после позиции стоит `{ $typed }`, а может стоять только `x` или `o`; соединяйте ряды знаком `/`
mnk-rows-uneven = в ряду { $row } позиции — { $cells } { $cells ->
        [one] клетка
        [few] клетки
        [many] клеток
       *[other] клетки
    }, а в первом — { $first }; во всех должно быть поровну
mnk-cell-empty = ничего не введено; { $advice }
mnk-no-cell =
    { $numbered ->
        [yes] `{ $name }` — не клетка и не целое число; { $advice }
       *[no] `{ $name }` — не клетка; { $advice }
    }
mnk-off-the-board = `{ $name }` — за пределами доски; { $advice }
mnk-cell-advice =
    { $numbered ->
        [yes] введите число от 0 до 8 или клетку от a1 до { $last }
       *[no] введите клетку от a1 до { $last }
    }
mnk-taken = на { $cell } уже стоит { $owner }; выберите пустую клетку
mnk-numbered-taken = на { $cell } ({ $number }) уже стоит { $owner }; выберите пустую клетку
mnk-both-won = и у X, и у O есть { $line }; так может быть только у одного
mnk-win-unreadable = параметр `win` должен быть целым числом
mnk-size-out-of-range = сторона доски — от 1 до { $max_side } { $max_side ->
        [one] клетки
        [few] клеток
        [many] клеток
       *[other] клетки
    }, а не { $width }x{ $height }
mnk-win-out-of-range = на доске { $width }x{ $height } не поставить { $win } в ряд; выберите --win от 1 до { $longest }
mnk-threats-need-five = выигрыши на четвёрках и угрозах — для игры до пяти в ряд, а не до { $win }; чтобы решить эту доску, уберите --by
mnk-network-damaged = это не целая нейросеть гомоку версии 1
