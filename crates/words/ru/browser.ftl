## In a browser

browser-keeps-games = Партии хранятся в этом браузере. Приватное окно забудет их при закрытии; копию можно выгрузить из истории.
browser-fetching = Идёт загрузка
browser-cannot-fetch = Не удаётся загрузить часть Parlor. Проверьте соединение; попытки продолжаются.
browser-open-elsewhere = Parlor открыт в другой вкладке. Хранить партии может только одна.
browser-move-here = Продолжить здесь
browser-stopped = Parlor остановился: { $cause }. Партии сохранены до последнего хода.
browser-start-again = Запустить снова
browser-no-drawing = Parlor рисует через WebGL, а в этом браузере он выключен: { $cause }
browser-file-too-large = Файл { $name } больше { $most } МБ, которые может принять браузер; импортируйте его на компьютере
