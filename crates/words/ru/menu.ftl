## Using a menu

menu-help-row-example = 2, шахматы
menu-help-value-example = соперник { $bot }
menu-help-choose-keys = Enter, щелчок
menu-help-row = Выбрать строку по номеру или названию
menu-help-value = Задать значение строки
menu-help-move = Перейти к строке
menu-help-change = Изменить её значение
menu-help-choose = Выбрать её
menu-on = Вкл
menu-off = Выкл
menu-no-such-row = введите число от 1 до { $last } или название строки
menu-no-such-row-but = введите число от 1 до { $last } или название строки; может быть, `{ $near }`?
menu-cancel = Отмена

## The first screen

menu-carry-on = Продолжить
    .detail = Вернуться к последней неоконченной партии
menu-game-against = { $game } против { $bot }
menu-practice = Практика
    .detail = Решайте свои ошибки заново, как задачи
menu-history = История
    .detail = Просмотр, разбор, импорт и экспорт партий
menu-player = Игрок
    .detail = Отдельные результаты для каждого из вас
menu-settings = Настройки
    .detail = Тема, фигуры, тренер и клавиши тетриса
menu-puzzles-due = { $count } { $count ->
        [one] задача ждёт
        [few] задачи ждут
        [many] задач ждут
       *[other] задачи ждут
    }

## Players

menu-who-plays = Кто играет?
menu-no-name = Без имени
menu-known-player = У каждого игрока свои партии, рейтинги и задачи
menu-playing = играет
menu-new-player = Новый игрок
    .detail = Начать с чистого листа
menu-name = Имя
menu-name-advice = Введите имя и нажмите Enter

## Settings

menu-pieces-pictures = Картинки
menu-pieces-symbols = Символы
menu-pieces-ascii = ASCII
menu-theme-auto = Авто
menu-theme-dark = Тёмная
menu-theme-light = Светлая
menu-theme = Тема
    .detail = Светлая, тёмная или как в системе
menu-language = Язык
    .detail = English, 中文, Русский
menu-language-auto = Как в системе
language-en = English
language-zh = 中文
language-ru = Русский
menu-pieces = Фигуры
    .detail = Картинкам нужно место, символам — шрифт, ASCII работает везде
menu-sounds = Звуки
    .detail = Короткие звуки ходов, убранных линий и конца партии
menu-colour-blind = Для дальтоников
    .detail = Палитра, где не нужно отличать красное от зелёного
menu-stone-numbers = Номера на камнях
    .detail = Показывает, в каком порядке ставились камни в гомоку
menu-evaluation-bar = Шкала оценки
    .detail = Показывает, у кого перевес; партия считается сыгранной с помощью
menu-thinking = Мысли бота
    .detail = Показывает ходы и оценки, которые взвешивает соперник
menu-tetris-handling = Управление в тетрисе
    .detail = Клавиши, задержка и шаг повтора, мягкий сброс

## Setting up a game

menu-play = Играть
    .detail = Начать игру с этими настройками
menu-from-position = С позиции
    .detail = Введите или вставьте начальную позицию
menu-handling = Управление
    .detail = Клавиши, задержка и шаг повтора, мягкий сброс
menu-position-title = Начать с позиции
menu-position = Позиция

field-players = Игроки
field-opponent = Соперник
field-first-bot = Бот
field-second-bot = Второй бот
field-depth = Глубина
field-colour = Цвет
field-side = Сторона
field-clock = Часы
field-rules = Правила
field-opening = Дебют
field-odds = Фора
field-width = Ширина
field-height = Высота
field-win = В ряд
field-mode = Режим
field-level = Уровень
field-pace = Темп

choice-depth = На сколько полуходов считает бот textbook; каждый замедляет его в разы
choice-width = Число столбцов на доске
choice-height = Число рядов на доске
choice-win = Длина выигрышного ряда
choice-level = Как быстро фигуры падают вначале
choice-rated-bot = { $name } (около { $rating })
choice-bot-detail = { $about }; { $strength }
choice-no-clock = Нет
    .detail = Думайте сколько угодно
choice-clock = { $control }
    .detail = Минуты каждому плюс добавка секунд за каждый ход
choice-no-odds = Нет
    .detail = Соперник может начать без фигуры
choice-pawn-odds = Пешка
    .detail = Соперник начинает без пешки «f»
choice-knight-odds = Конь
    .detail = Соперник начинает без коня
choice-rook-odds = Ладья
    .detail = Соперник начинает без ладьи
choice-queen-odds = Ферзь
    .detail = Соперник начинает без ферзя
choice-own-pace = Свой
    .detail = У каждого уровня свой темп
choice-slow = Медленный
    .detail = Бот нажимает клавишу раз в 400 мс
choice-easy = Спокойный
    .detail = Бот нажимает клавишу раз в 200 мс
choice-steady = Средний
    .detail = Бот нажимает клавишу раз в 100 мс
choice-fast = Быстрый
    .detail = Бот нажимает клавишу раз в 50 мс
choice-very-fast = Очень быстрый
    .detail = Бот нажимает клавишу раз в 20 мс
choice-marathon = Марафон
    .detail = Убирайте линии, пока фигуры падают всё быстрее
choice-sprint = Спринт
    .detail = Уберите 40 линий как можно быстрее
choice-ultra = Ультра
    .detail = Наберите как можно больше очков за две минуты
choice-cheese = Сыр
    .detail = Прокопайтесь сквозь ряды мусора
choice-zen = Дзен
    .detail = Без спешки и без конца, с отменой ходов
choice-versus = Дуэль
    .detail = Шлите боту мусор, пока чей-то стакан не переполнится
choice-watch = Игра ботов
    .detail = Просто смотрите; партия сохранится, только если попросите
choice-alone = Вы
    .detail = Играйте сами
choice-bot = Вы и бот
    .detail = Играйте против компьютера
choice-two-people = Два человека
    .detail = Ходите по очереди за одной клавиатурой
choice-white = Белые
    .detail = Первый ход ваш
choice-black = Чёрные
    .detail = Первым ходит бот
choice-first = Первая
    .detail = Вы начинаете и играете за X
choice-second = Вторая
    .detail = Начинает бот, а вы играете за O
choice-toss = Жребий
    .detail = Пусть решит случай
