detail-of = { FORM($thing, "detail") }

## Typing

flow-nothing-typed = ничего не введено; на выбор: { $words }
flow-game-is-over = игра окончена; введите { OR($words) }
flow-not-now = команда `{ $word }` сейчас недоступна; доступные покажет `{ $help }`

## Questions. An answer can be typed by its first letter, so those must differ.

flow-please-answer = ответьте: { OR($answers) }
flow-yes = Да
flow-no = Нет

## Notices

flow-forfeit = { $name } получает техническое поражение: { $cause }
flow-forfeit-with-output = { $name } получает техническое поражение: { $cause }. Его последние строки: { $output }
flow-copied-position = Позиция скопирована
flow-copied-game = Партия скопирована
flow-copied-fumen = Игра скопирована как fumen
flow-name-too-long = в имени игрока может быть не более { $longest } { $longest ->
        [one] символа
        [few] символов
        [many] символов
       *[other] символа
    }
flow-open-elsewhere = Партия { $id } открыта в другом месте, поэтому это копия: партия { $copy }
flow-program-not-run = Программы, указанные в импортированных партиях, не запускаются; вместо этого играет { $bot }

## Lasting troubles

flow-settings-unsaved = Настройки не сохраняются: { $cause }
flow-no-address = ссылка никуда не ведёт: { $address }
flow-games-unsaved = Партии не сохраняются: { $cause }
flow-settings-faulty = Проверьте настройки: { $faults }
flow-two-troubles = { $store }. { $settings }

## The help page

help-title = Справка
help-close = Закрыть
help-paste = Открыть скопированную позицию или партию; можно перетащить сюда файл
help-buttons = Переходить по кнопкам
help-full-screen = Во весь экран

## Stored games

flow-game-is-finished = партия { $id } окончена; её можно просмотреть или разобрать
