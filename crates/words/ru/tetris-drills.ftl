menu-tetris-lessons = Уроки
    .detail = От движения фигуры до T-спинов и полных очисток
menu-tetris-drills = Тренировки
    .detail = Финесс, дебюты и задачи с вашими клавишами
menu-tetris-sandbox = Песочница
    .detail = Нарисуйте стопку, играйте на ней, спросите бота или решатель

action-next-exercise = Дальше
    .detail = Перейти к следующему упражнению
action-sandbox = Песочница
    .detail = Открыть эту позицию в песочнице
action-paint = Кисть
    .detail = Начать или закончить рисовать стопку
action-set-pieces = Фигуры
    .detail = Задать запас и очередь фигур
action-deal = Раздать
    .detail = Взять случайные мешки вместо этих фигур
action-solve = Решить
    .detail = Поискать полную очистку с этими фигурами
action-note = Заметка
    .detail = Написать комментарий к этой странице

## Drills and lessons

kind-drill = тренировка
    .unknown = неизвестная тренировка
kind-tetris-lesson = урок
    .unknown = неизвестный урок
drill-title = Тетрис: тренировки
drill-lessons-title = Тетрис: уроки
drill-finesse = Финесс
    .detail = Каждый ход — минимумом нажатий; неудавшиеся повторятся
drill-t-spins = T-спины
    .detail = Постройте слот и вверните в него фигуру
drill-perfect-clears = Полные очистки
    .detail = Найдите способ очистить всё поле
drill-downstack = Даунстек
    .detail = Прокопайтесь сквозь мусор без единой лишней фигуры
drill-done = пройдено
drill-mastered = освоено { $mastered } из { $all }
drill-grade-of = ступень { $grade } из { $grades }
drill-step = Шаг { $step } из { $steps }
drill-figure-streak = Серия
drill-figure-solved = Верно
drill-figure-missed = Неверно
drill-finesse-task = Приведите фигуру в контур за как можно меньшее число нажатий. Удержание клавиши считается за одно.
drill-from-memory = Постройте по памяти, можно зеркально.
drill-use-hold = Воспользуйтесь запасом, чтобы получить { $piece }.
drill-next-placement = Далее: { $placement }
drill-no-way-on = Отсюда продолжения не видно. Отмените ход или начните заново.
drill-solved = Отлично
drill-go-on = Нажмите { $key }, чтобы продолжить.
drill-missed = Не так
drill-try-again = Нажмите { $key }, чтобы попробовать ещё раз.
drill-fault = Ошибка финесса
drill-right-keys = Нужные клавиши: { $keys }.
drill-key = { $control } ({ $key })
drill-key-held = { $key } с удержанием до стены
drill-lesson-finished = Урок пройден: { $lesson }.
drill-is-over = попытка окончена; введите { OR($words) }
drill-no-piece = нет фигуры, которую можно поставить
drill-finesse-needs-keys = финесс — это работа с клавишами, поэтому нужен терминал или окно
drill-grade-out-of-range = у этой тренировки ступени от 1 до { $grades }
drill-from-file = Дебют из файла
    .detail = Дебют, который записали вы или другой игрок, в файле .toml.
drill-bad-file = { $file }: { $error }

## The sandbox

sandbox-title = Тетрис · песочница
sandbox-page = Страница { $page } из { $pages }
sandbox-heading = Песочница
sandbox-advice = Играйте своими клавишами. Рисуйте щелчками или вставьте fumen.
sandbox-advice-plain = Введите ход или fumen. `paint` задаёт стопку, а `pieces` — очередь.
sandbox-comment = Комментарий
sandbox-painting = Кисть цвета { $colour }
sandbox-colours = Буква фигуры выбирает её цвет, а X — серый.
sandbox-key-cursor = Курсор
sandbox-key-cell = Залить/стереть
sandbox-key-row = Залить остаток ряда
sandbox-solution =
    { $pieces ->
        [1] Полная очистка этой фигурой
       *[other] Полная очистка за { $pieces } { $pieces ->
            [one] фигуру
            [few] фигуры
            [many] фигур
           *[other] фигуры
        }
    }
sandbox-stack-advice = Введите ряды сверху вниз через /, например XXXX....../XXX...XXXX
sandbox-pieces-advice = Введите их буквы, запас — первым и в скобках: [S]TIO. Сейчас: { $now }
sandbox-note-advice = Он останется на этой странице и попадёт в fumen.
sandbox-no-pieces = на этой странице нет фигур для игры; используйте { OR($words) }
sandbox-no-perfect-clear = полной очистки с этими фигурами не найдено
sandbox-nothing-to-undo = изменений нет, отменять нечего

## In play and in a review

falling-perfect-clear-in =
    { $pieces ->
        [1] Есть полная очистка одной фигурой.
       *[other] Есть полная очистка за { $pieces } { $pieces ->
            [one] фигуру
            [few] фигуры
            [many] фигур
           *[other] фигуры
        }.
    }
study-tetris-cost = Цена ошибки: { $cost }.
study-against-best = Разница с вашим рекордом по четвертям: { $differences } с.
plain-legend-marks = ! стоит перед тем, о чём говорится в оценке
plain-legend-guide = строчные буквы — фигуры, которые нужно поставить
