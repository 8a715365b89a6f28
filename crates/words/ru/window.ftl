window-no-display = нет дисплея, чтобы открыть окно; для игры в терминале запустите `{ $command }`
window-no-opengl = не удалось открыть окно с OpenGL ({ $cause }); для игры в терминале запустите `{ $command }`
window-title = { $title } — { $program }
window-motto = Классические игры и соперники, которые объясняют свои ходы
window-enlarge = Увеличьте окно
window-too-small = Окно слишком мало для игры
window-drop = Отпустите, чтобы открыть
window-place-stone = Поставить на { $cell }
window-more = Ещё
window-tooltip = { $help } ({ $key })
window-pair = { $name }: { $value }
window-previous-value = { $name }: предыдущее значение
window-next-value = { $name }: следующее значение

## Men

window-pawn = пешка
    .acc = пешку
    .gender = feminine
window-knight = конь
    .acc = коня
window-bishop = слон
    .acc = слона
window-rook = ладья
    .acc = ладью
    .gender = feminine
window-queen = ферзь
    .acc = ферзя
window-king = король
    .acc = короля
window-stone = камень
window-white-man = { FORM($man, "gender") ->
        [feminine] белая
       *[masculine] белый
    } { $man }
window-black-man = { FORM($man, "gender") ->
        [feminine] чёрная
       *[masculine] чёрный
    } { $man }
window-promote = Превратить в { FORM($man, "acc") }
window-cancel-promotion = Отменить превращение

## A cell is read as a list: its name, what stands there, and whichever of these hold

window-cell-empty = пусто
window-cell-picked-up = выбрано
window-cell-target = сюда можно пойти
window-cell-check = под шахом
window-cell-premove = предварительный ход
window-cell-last-move = последний ход
window-cell-forbidden = запрещено для чёрных
window-cell-number = ход { $number }
window-cell-foreseen = ход { $number } варианта
window-cell-winning = выигрышный ряд
window-cell-win = Выигрыш в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
window-cell-draw = Ничья
window-cell-loss = Проигрыш в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }

## The players

window-seat = { $side }: { $name } { $detail }
window-seat-black-stones = { $side }, чёрные камни
window-seat-white-stones = { $side }, белые камни
window-seat-clock = осталось { $time }
window-seat-taken = взято: { $men }
window-seat-lead = перевес { $pawns }
window-evaluation = Оценка { $score }

## Beside the board

window-move = Ход { $number }: { $name }
window-move-inaccuracy = Ход { $number }: { $name }, неточность
window-move-mistake = Ход { $number }: { $name }, ошибка
window-move-blunder = Ход { $number }: { $name }, зевок
window-candidate = { $name }, { $score }. { $why }
window-graph = График партии
window-chart = { $title }: { $count } { $count ->
        [one] партия
        [few] партии
        [many] партий
       *[other] партии
    }, от { $low } до { $high }

## Tetris

window-hold-heading = ЗАПАС
window-next-heading = ДАЛЕЕ
window-field = Поле игрока { $name }: { $contents }
window-field-falling = Падает { SPACED($pieces) }
window-field-hold = В запасе { SPACED($pieces) }
window-field-next = Далее { SPACED($pieces) }
window-timeline = Поставлено фигур
