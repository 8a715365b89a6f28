## In a game's menu

training-learn = Обучение
    .detail = Короткие уроки на доске, начиная с правил.
training-puzzles = Задачи
    .detail = Задачи вашего уровня: по темам, из ваших партий или из файла.
training-report = Отчёт
    .detail = Над чем работать, судя по вашим разобранным партиям.

## At the board

action-show-line = Вариант
    .detail = Показать на доске следующий ход варианта
action-next-step = Дальше
    .detail = Перейти к следующему шагу
training-opponent = Соперник
training-find-best = Найдите лучший ход за { FORM($side, "acc") }
training-right = { $played } — верно
training-answered = { $side } { FORM($side, "number") ->
        [plural] отвечают
       *[singular] отвечает
    } { $answer }. Продолжайте.
training-solved = Решено: { $played } — верно
training-also-good = В решении указано { SPACED($line) }, но ваш ход не хуже.
training-not-asked = { $played } — не тот ход, который нужен
training-play = Сыграйте { $best }.
training-themes = Темы: { $themes }.
training-rated = Рейтинг этой задачи — { $rating }.
training-own-rating = Ваш рейтинг в задачах — { $rating } ({ $change }).
training-moves-left = Ещё { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
training-done = Отлично
training-taken-back = Ход { $played } взят назад
training-drawn = Так получается ничья: { $by }. Попробуйте другой ход.
training-win-slips = Так выигрыш упускается. Попробуйте другой ход.
training-now-lost = Так вы проиграете. Попробуйте другой ход.
training-not-this-time = Не в этот раз
training-from-the-start = Позиция расставлена заново для новой попытки.

## Choosing puzzles

training-puzzles-title = { $game }: задачи
training-mixed = Разные задачи
    .detail = Подобраны по вашему рейтингу в задачах.
training-rating = рейтинг { $rating }
training-own = Ваши ошибки
    .detail = Позиции из ваших разобранных партий, которые пора повторить.
training-from-file = Из файла
    .detail = Файл CSV со столбцами lichess, файл EPD или PGN. Можно сжатый.
training-none-of-theme = задач на тему `{ $theme }` нет
training-none-in-file = в { $path } нет задач
training-none-in-game = в партии { $id } нет ошибок для практики
training-not-reviewed = партия { $id } ещё не разобрана

## Files of puzzles

training-unread-puzzles =
    { $count ->
        [1] не удаётся прочитать одну задачу: { $faults }
       *[other] не удаётся прочитать { $count } { $count ->
            [one] задачу
            [few] задачи
            [many] задач
           *[other] задачи
        }, например: { $faults }
    }
training-in-game = партия { $number }: { $error }
training-no-solution = нет решения
training-whole-game = запись начинается с исходной позиции, так что это партия, а не задача
training-row-incomplete = в строке нужны позиция и ходы
training-bad-rating = `{ $typed }` — не рейтинг

## Lessons

lesson-course-title = { $game }: уроки
lesson-next = Следующий урок
    .detail = Первый из тех, что вы ещё не прошли.
lesson-from-file = Из файла
    .detail = Урок, который написали вы или ваш тренер, в файле .toml.
lesson-opened-elsewhere = Урок открывается из списка уроков своей игры, а дебют — из списка тренировок.
lesson-done = пройден
lesson-part-done = { $done } из { $all }
lesson-step = Шаг { $number } из { $all }
lesson-go-on = Нажмите { $key }, чтобы продолжить.
lesson-ended = Это был последний шаг урока «{ $title }»
lesson-none = у игры «{ $game }» нет встроенных уроков; укажите свой файл
lesson-fault = { $file }: { $error }
lesson-faults =
    { $count ->
        [1] { $faults }
       *[other] { $count } { $count ->
            [one] ошибка
            [few] ошибки
            [many] ошибок
           *[other] ошибки
        }, например: { $faults }
    }
lesson-no-steps = в уроке нет ни одного [[step]]
lesson-two-tasks = у шага бывает либо `solutions`, либо `goal`, но не оба сразу
lesson-nothing-to-play = здесь нельзя сделать ход. { $standstill }
lesson-bad-mark = `{ $mark }` — не пометка на этой доске; пишите e4 для кружка или e2-e4 для стрелки

## The report

report-title = { $game }, { $player }: над чем работать
report-no-reviews = ни одна из ваших партий ещё не разобрана; разберите несколько, и отчёт подытожит ошибки в них
report-basis = По { $games } { $games ->
        [one] разобранной партии
        [few] разобранным партиям
        [many] разобранным партиям
       *[other] разобранной партии
    }. Ошибок и зевков: { $mistakes }.
report-few-games = Пока партий меньше { $enough }, это лишь первое впечатление.
report-old-reviews = У большинства причина не записана; `{ $command }` поищет причины заново.
report-nothing-recurs = Повторяющихся ошибок пока нет.
report-theme-evidence = { $count } { $count ->
        [one] раз
        [few] раза
        [many] раз
       *[other] раза
    }, в { $games } { $games ->
        [one] партии
        [few] партиях
        [many] партиях
       *[other] партии
    } из { $all }: { $percent }% всех потерь от ваших ошибок.
report-rate-evidence = { $count } { $count ->
        [one] ошибка
        [few] ошибки
        [many] ошибок
       *[other] ошибки
    } в { $games } { $games ->
        [one] партии
        [few] партиях
        [many] партиях
       *[other] партии
    }: { $rate } на 100 ходов против { $usual } в остальных случаях.
report-in-short = { $count } в { $games } { $games ->
        [one] партии
        [few] партиях
        [many] партиях
       *[other] партии
    }
report-phase-advice = Пройдите эти позиции ещё раз и не спешите, когда партия доходит до этой стадии.
report-opening-advice = Найдите, где вы впервые ошибаетесь в этом дебюте, и выучите верный ход и его идею.
report-clock-advice = Посмотрите, сколько у вас на часах, когда вы ошибаетесь, и распределяйте время так, чтобы на эти ходы его хватало.
report-trend-unknown = Партий слишком мало, чтобы увидеть тенденцию.
report-trend-level = Явной тенденции нет: { $then } за партию в первой половине, { $now } во второй.
report-trend-better = Становится лучше: было { $then } за партию, стало { $now }.
report-trend-worse = Становится хуже: было { $then } за партию, стало { $now }.
report-chart = { $name }, за партию
report-example = Партия { $id }: { $played }
report-opening = { $name } за { FORM($side, "acc") }
report-time-plenty = на часах от двух минут
report-time-short = на часах меньше двух минут
report-time-scramble = на часах меньше 30 секунд
report-column-theme = Причина
report-column-phase = Стадия
report-column-opening = Дебют
report-column-clock = Часы
report-column-games = Партий
report-column-mistakes = Ошибок
report-column-share = Доля потерь
report-column-rate = На 100 ходов
report-practise = Отработать: { $name }
report-to-practise = Как отработать:
report-figures = Все цифры
    .detail = Ваши ошибки по причинам, стадиям, дебютам и остатку времени.
report-save = Сохранить веб-страницу
    .detail = Один HTML-файл с досками, для печати или отправки. Существующий файл не заменяется.
report-saved = Записан файл { $path }
