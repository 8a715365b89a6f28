## Hints

chess-hint-look = Обратите внимание на { FORM($piece, "gender") ->
        [feminine] свою
       *[masculine] своего
    } { FORM($piece, "acc") } на { $square }.
chess-hint-mate-in-one = У вас есть мат в один ход.
chess-hint-mate = У вас есть форсированный мат в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }.
chess-hint-named-mate = Вы можете форсировать { FORM($pattern, "one") } в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }.
chess-hint-tactic = Ищите { FORM($theme, "one") }.
chess-hint-material = Можно выиграть материал. Переберите свои шахи, взятия и угрозы.
chess-hint-in-check = Вам шах.
chess-hint-mate-threat = Соперник грозит матом.
chess-hint-promotion = Пешка может превратиться.
chess-hint-loose-piece = Есть что забрать.
chess-hint-threaten-mate = Можно создать угрозу мата.
chess-hint-checks = Переберите свои шахи.
chess-hint-captures = Переберите свои взятия.
chess-hint-king-safety = Подумайте о безопасности своего короля.
chess-hint-attacked = { FORM($piece, "gender") ->
        [feminine] Ваша
       *[masculine] Ваш
    } { $piece } на { $square } под боем.
chess-hint-pawns = Позицию можно усилить ходом пешки.
chess-hint-improve = Для одной из ваших фигур есть поле получше.

## Causes, which speak of the move played and never name the better one

chess-cause-draw = Этот ход допускает ничью: { $ending }.
chess-cause-misses-mate = Этот ход упускает мат в { $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }.
chess-cause-misses-capture = Этот ход упускает возможность забрать { FORM($prey, "placed-acc") }.
chess-cause-misses-recapture = Упущено ответное взятие на { $square }.
chess-cause-misses-tactic = Этот ход упускает { FORM($tactic, "one") }.
chess-cause-misses-material = Этот ход упускает выигрыш материала.
chess-cause-misses-restitution = Этот ход упускает возможность отыграть материал.
chess-cause-wrong-capture = Брать нужно было другой фигурой.
chess-cause-ignores-mate = Этот ход не защищает от угрозы мата на { $square }.
chess-cause-allows-mate = Этот ход допускает форсированный мат.
chess-cause-walks-into-mate = Король идёт под мат.
chess-cause-takes-guarded = { CAPITAL($prey, "placed") } { FORM($prey, "gender") ->
        [feminine] была защищена
       *[masculine] был защищён
    }, так что это взятие стоит { FORM($taker, "gen") }.
chess-cause-takes-poisoned = Взятие { FORM($prey, "placed-gen") } обходится слишком дорого.
chess-cause-offers = Этот ход ставит { FORM($man, "placed-acc") } под бой.
chess-cause-leaves-attacked = { CAPITAL($man, "placed") } { FORM($man, "gender") ->
        [feminine] была под боем, и этот ход её
       *[masculine] был под боем, и этот ход его
    } не спасает.
chess-cause-unprotects = Этот ход оставляет { FORM($man, "placed-acc") } без защиты.
chess-cause-weakens = Этот ход лишает { FORM($man, "placed-acc") } одного из защитников.
chess-cause-opens-line = Этот ход открывает { FORM($attacker, "dat") } соперника линию для удара по { FORM($man, "placed-dat") }.
chess-cause-ignores-threat = Этот ход не защищает от угрозы { $threat }.
chess-cause-steps-into = Ход { FORM($man, "placed-ins") } допускает { FORM($tactic, "one") }.
chess-cause-abandons = { CAPITAL($piece) } { FORM($piece, "gender") ->
        [feminine] была нужна
       *[masculine] был нужен
    } для защиты поля { $square }.
chess-cause-overlooks = Этот ход допускает { FORM($tactic, "one") }.
chess-cause-allows = Этот ход допускает { $answer }, после чего теряется материал.
chess-cause-loses = Этот ход стоит { FORM($man, "placed-gen") }.
chess-cause-forgoes-castling = После этого хода теряется право на рокировку.
chess-cause-loosens-king = Этот ход ослабляет пешечное прикрытие короля.
chess-cause-lets-king-be-opened = Этот ход позволяет { FORM($side, "dat") } разбить пешечное прикрытие короля.
chess-cause-allows-attack = Этот ход позволяет { FORM($side, "dat") } развить атаку на короля.
chess-cause-drops-attack = Этот ход упускает атаку на короля { FORM($side, "gen") }.
chess-cause-allows-passed-pawn = Этот ход позволяет { FORM($side, "dat") } продвинуть проходную пешку.
chess-cause-neglects-passed-pawn = Этот ход упускает возможность двинуть вперёд проходную пешку.
chess-cause-invites = Этот ход допускает { FORM($tactic, "one") } и отдаёт сопернику инициативу.
chess-cause-admits-piece = Этот ход пускает { FORM($piece, "acc") } соперника на { $square }.
chess-cause-allows-checks = Этот ход позволяет { FORM($side, "dat") } преследовать короля шахами.
chess-cause-allows-blow = Этот ход позволяет { FORM($side, "dat") } захватить инициативу путём { $blow }.
chess-cause-stops-checking = Этот ход даёт королю передышку, а лучшим шансом была серия шахов.
chess-cause-cedes-file = Этот ход уступает { FORM($side, "dat") } открытую линию «{ $file }».
chess-cause-too-slow = Слишком медленно: был форсирующий ход.
chess-cause-spoils-pawns = Этот ход допускает ослабление пешечной структуры.
chess-cause-loses-time = Этот ход теряет темп: { FORM($man, "placed-acc") } сразу прогоняют.
chess-cause-enters-pawn-ending = Этот ход допускает размен последних фигур, а пешечный эндшпиль хуже.
chess-cause-misses-pawn-ending = Этот ход упускает переход в выигранный пешечный эндшпиль.
chess-cause-trades-when-behind = Размен фигур при нехватке материала затрудняет защиту.
chess-cause-gives-two-for-rook = Этот ход отдаёт две фигуры за ладью, а этого мало.
chess-cause-trades-good-piece = Этот размен { FORM($given, "gen") } на { FORM($taken, "acc") } выгоден сопернику.
chess-cause-delays-development = Этот ход тратит темп, нужный для развития.
chess-cause-misplaces-king = Этот ход оставляет короля слишком далеко от места событий.
chess-cause-admits-king = Этот ход пускает короля { FORM($side, "gen") } в центр.
chess-cause-sidelines = После этого хода у { FORM($man, "placed-gen") } остаётся мало полей.
chess-cause-cedes-activity = Этот ход позволяет { FORM($side, "dat") } активизировать фигуры.
chess-tactic-mate-threat = угроза мата
    .one = угрозу мата

## Refutations

chess-sequel = { SPACED($line) } { $reason }.
chess-sequel-and-on = { SPACED($first) } { $reason }; примерный вариант: { SPACED($line) }.
chess-sequel-mate = { SPACED($line) } — мат.
chess-sequel-named-mate = { SPACED($line) } — { $pattern }.
chess-sequel-answer = { $side } отвечают { SPACED($line) }.
chess-sequel-upshot = После { SPACED($line) } { $upshot }.
chess-upshot-stranded = король { FORM($side, "gen") } застревает на { $square }
chess-upshot-shelter =
    { $count ->
        [0] короля { FORM($side, "gen") } не прикрывает ни одна пешка
        [1] короля { FORM($side, "gen") } прикрывает лишь одна пешка
       *[other] короля { FORM($side, "gen") } прикрывают лишь { $count } { $count ->
            [one] пешка
            [few] пешки
            [many] пешек
           *[other] пешки
        }
    }
chess-upshot-open-file = возле короля { FORM($side, "gen") } не остаётся своих пешек на линии «{ $file }»
chess-upshot-besieged = на поля вокруг короля { FORM($side, "gen") } { $count ->
        [one] нацелена
       *[other] нацелены
    } { $count } { $count ->
        [one] фигура
        [few] фигуры
        [many] фигур
       *[other] фигуры
    }
chess-upshot-passed = у { FORM($side, "gen") } проходная пешка на { $square }
chess-upshot-doubled = у { FORM($side, "gen") } сдвоенные пешки по линии «{ $file }»
chess-upshot-isolated = пешка { FORM($side, "gen") } на { $square } изолирована
chess-upshot-developed = у { FORM($side, "gen") } { $count ->
        [one] развита
        [few] развиты
        [many] развито
       *[other] развито
    } { $count } { $count ->
        [one] лёгкая фигура
        [few] лёгкие фигуры
        [many] лёгких фигур
       *[other] лёгкие фигуры
    } против { $others }
chess-upshot-king = король { FORM($side, "gen") } стоит на { $square }
chess-upshot-reach = фигуры { FORM($side, "gen") } контролируют { $count } { $count ->
        [one] поле
        [few] поля
        [many] полей
       *[other] поля
    } против { $others }

## The rest of a verdict

chess-praise = Этот ход { $reason }.
chess-advice-line = Сильнее всего было { SPACED($line) }.
chess-advice-with-line = Сильнее всего было { SPACED($line) }: такой ход { $reason }.
chess-parry-removes = сначала устраняет { FORM($man, "placed-acc") }
chess-parry-withdraws = уводит { FORM($piece, "acc") } из-под удара
chess-parry-covers = сохраняет контроль над { $square }
chess-cost = с { $from } до { $to }
