# What the library says, in Russian. The translation is model-made: see docs/languages.md.

## Nouns, in the form that $form asks for

Noun-King =
    { $form ->
        [acc] короля
        [dat] королю
        [gen] короля
        [ins] королём
       *[nom] король
    }
Noun-Queen =
    { $form ->
        [acc] ферзя
        [dat] ферзю
        [gen] ферзя
        [ins] ферзём
       *[nom] ферзь
    }
Noun-Rook =
    { $form ->
        [acc] ладью
        [dat] ладье
        [gen] ладьи
        [ins] ладьёй
       *[nom] ладья
    }
Noun-Bishop =
    { $form ->
        [acc] слона
        [dat] слону
        [gen] слона
        [ins] слоном
       *[nom] слон
    }
Noun-Knight =
    { $form ->
        [acc] коня
        [dat] коню
        [gen] коня
        [ins] конём
       *[nom] конь
    }
Noun-Pawn =
    { $form ->
        [acc] пешку
        [dat] пешке
        [gen] пешки
        [ins] пешкой
       *[nom] пешка
    }
Noun-Camel =
    { $form ->
        [acc] верблюда
        [dat] верблюду
        [gen] верблюда
        [ins] верблюдом
       *[nom] верблюд
    }
Noun-Zebra =
    { $form ->
        [acc] зебру
        [dat] зебре
        [gen] зебры
        [ins] зеброй
       *[nom] зебра
    }
Noun-Giraffe =
    { $form ->
        [acc] жирафа
        [dat] жирафу
        [gen] жирафа
        [ins] жирафом
       *[nom] жираф
    }
Noun-Wazir =
    { $form ->
        [acc] визиря
        [dat] визирю
        [gen] визиря
        [ins] визирем
       *[nom] визирь
    }
Noun-Ferz =
    { $form ->
        [acc] ферза
        [dat] ферзу
        [gen] ферза
        [ins] ферзом
       *[nom] ферз
    }
Noun-Leaper =
    { $form ->
        [acc] прыгуна { $short },{ $long }
        [dat] прыгуну { $short },{ $long }
        [gen] прыгуна { $short },{ $long }
        [ins] прыгуном { $short },{ $long }
       *[nom] прыгун { $short },{ $long }
    }
Noun-Piece =
    { $form ->
        [acc] фигуру
        [dat] фигуре
        [gen] фигуры
        [ins] фигурой
       *[nom] фигура
    }
Colour-White =
    { $form ->
        [acc] белых
        [dat] белым
        [gen] белых
        [ins] белыми
       *[nom] белые
    }
Colour-Black =
    { $form ->
        [acc] чёрных
        [dat] чёрным
        [gen] чёрных
        [ins] чёрными
       *[nom] чёрные
    }
Occupant-Man =
    { $form ->
        [acc] { $man-acc } на { $square }
        [dat] { $man-dat } на { $square }
        [gen] { $man-gen } на { $square }
        [ins] { $man-ins } на { $square }
       *[nom] { $man-nom } на { $square }
    }
Occupant-Treasure =
    { $form ->
        [dat] сокровищу на { $square }
        [gen] сокровища на { $square }
        [ins] сокровищем на { $square }
       *[nom] сокровище на { $square }
    }
Occupant-Hole =
    { $form ->
        [dat] закрытому полю { $square }
        [gen] закрытого поля { $square }
        [ins] закрытым полем { $square }
       *[nom] закрытое поле { $square }
    }
Thing-Start =
    { $form ->
        [dat] старту
        [gen] старта
        [ins] стартом
       *[nom] старт
    }
Thing-Treasure =
    { $form ->
        [dat] сокровищу
        [gen] сокровища
        [ins] сокровищем
       *[nom] сокровище
    }
Thing-End =
    { $form ->
        [dat] финишу
        [gen] финиша
        [ins] финишем
       *[nom] финиш
    }
Thing-Hole =
    { $form ->
        [dat] закрытому полю
        [gen] закрытого поля
        [ins] закрытым полем
       *[nom] закрытое поле
    }
Thing-Man =
    { $form ->
        [acc] фигуру
        [dat] фигуре
        [gen] фигуры
        [ins] фигурой
       *[nom] фигура
    }

## Numbers of moves

library-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }

## Lists

Joint-And = { $others } и { $last }
Joint-AndMore = { $listed } и ещё { $more }
Joint-Or = { $first } или { $second }

## The rules of a puzzle

Task-Reach = Возьми звезду { $piece-ins }.
Task-Collect = Собери все звёзды { $piece-ins }.
Task-CollectInOrder = Собери звёзды { $piece-ins } по порядку.
Task-Check = Объяви шах.
Task-Mate = Поставь мат.
Task-Stalemate = Поставь пат.
Task-CaptureAll =
    { $colour ->
        [white] Побей все белые фигуры.
       *[black] Побей все чёрные фигуры.
    }
Task-CaptureAllButKing =
    { $colour ->
        [white] Побей все белые фигуры, кроме короля.
       *[black] Побей все чёрные фигуры, кроме короля.
    }
Task-CaptureAny = Побей фигуру.
Task-Escape = Защитись от шаха.
Task-TakeStars = Собери все звёзды.
Task-CaptureRinged = Побей все фигуры в кружках.
Task-TakeStarsAndRinged = Собери все звёзды и побей все фигуры в кружках.
Condition-StartAnywhere = Начни с любого поля; звезда на нём считается взятой.
Condition-Return = Потом вернись на начальное поле.
Condition-EndInFrame = Закончи на поле в рамке.
Condition-Quickly = Сделай как можно меньше ходов.
Condition-OneMove = У тебя один ход.
Condition-Leaps = Фигура прыгает на { $long } в одну сторону и на { $short } в другую.
Condition-HolesStop = На закрытые поля нельзя вставать, и через них нельзя проходить.
Condition-HolesAreJumped = На закрытые поля вставать нельзя.
Condition-StarsStop = Сквозь звезду проходить нельзя.
Condition-ToMove = Ход { $side-gen }.
Condition-OnlyMover = Ходят только { $side-nom }.
Condition-Defends = Начинают { $side-nom }, а { $other-nom } защищаются.
Condition-CheckLast = Шах можно объявить только последним ходом.
Condition-NeverCheck = Объявлять шах нельзя.
Condition-Strict = Не оставляй свои фигуры под боем.
Condition-Protected = Защищай каждую свою фигуру, которая стоит под боем.
Condition-MayCastle = Можно сделать рокировку.
Condition-EnPassant = Первым ходом можно взять на проходе на { $square }.

## Moves in words

MoveWords-Plain = с { $from } на { $to }
MoveWords-Promotion = с { $from } на { $to } с превращением в { $piece-acc }

## Why a move is refused

Refusal-Elsewhere = { $piece-nom } стоит на { $at }
Refusal-OffBoard = поля { $square } нет на доске { $board }
Refusal-StartIsSet = начальное поле уже задано
Refusal-NotItsMove = { $piece-nom } так не ходит
Refusal-Blocked = поле { $square } закрыто
Refusal-InTheWay = мешает { $occupant-nom }
Refusal-OffChessboard = поля { $square } нет на доске
Refusal-NotHisMove = { $man-nom } так не ходит
Refusal-PawnDiagonal = пешка ходит по диагонали, только когда бьёт
Refusal-TakesKing = короля бить нельзя
Refusal-MustPromote = пешку нужно превратить в фигуру, например { $example }
Refusal-CannotPromote = превращается только пешка на последней горизонтали
Refusal-Ambiguous = так может пойти и { $first-nom }, и { $second-nom }
Refusal-NoManThere = у { $side-gen } нет { $kind-gen } на { $square }
Refusal-NoSuchMan = у { $side-gen } нет { $kind-gen } для такого хода
Refusal-NoneCanGo = у { $side-gen } нет { $kind-gen } для хода на { $square }
Refusal-NoRightToCastle = у { $side-gen } нет права на рокировку в эту сторону
Refusal-CastlesInCheck = нельзя рокировать под шахом от { $by-gen }
Refusal-CastlesPastAttack = нельзя рокировать через поле { $square }: его бьёт { $by-nom }
Refusal-AfterCheck = { $side-dat } объявлен шах, а шах можно объявить только последним ходом
Refusal-AfterStalemate = { $side-dat } уже пат
Refusal-AfterGoal = цель уже достигнута
Refusal-NoLegalMove = партия окончена: у { $side-gen } нет ходов
Refusal-KingAttacked = король { $side-gen } окажется под шахом от { $by-gen }
Refusal-NotStalemate = это шах, а при пате шаха нет
Refusal-EarlyCheck = это шах, а шах можно объявить только последним ходом
Refusal-NotMate = это шах, но не мат: { $defender-nom } может пойти на { $square }
Refusal-NotMateEnPassant = это шах, но не мат: { $defender-nom } может взять { $victim-acc } на проходе
Refusal-Unsafe = { $attacker-nom } сможет побить { $victim-acc }
Refusal-Unprotected = { $attacker-nom } сможет побить { $victim-acc }, а защиты нет
Refusal-UnsafeEnPassant = { $attacker-nom } сможет взять { $victim-acc } на проходе
Refusal-UnprotectedEnPassant = { $attacker-nom } сможет взять { $victim-acc } на проходе, а { $side-nom } не смогут побить в ответ на { $square }

## What is wrong with a route

RouteFault-Illegal = ход { $number }, { $tried }, невозможен: { $rule }
RouteFault-BadStart = маршрут не может там начаться: { $rule }
RouteFault-NoStart = в маршруте не указано начальное поле
RouteFault-MissesOne = не взято сокровище на { $square }
RouteFault-Misses = не взяты сокровища на { $squares }
RouteFault-WrongEnd = маршрут кончается на { $ends }, а не на { $wanted }
RouteFault-ShortOf =
    { $goal ->
        [check] эти ходы не приводят к шаху
        [mate] эти ходы не приводят к мату
        [stalemate] эти ходы не приводят к пату
       *[other] эти ходы не приводят к цели
    }
RouteFault-Refuted = ход { $number }, { $played }, опровергается ответом { $defence }
RouteFault-Stalemates = ход { $number }, { $played }, приводит к пату
RouteFault-NoCapture = эти ходы ничего не бьют
RouteFault-NoEscape = эти ходы не защищают от шаха

## Verdicts

Judgement-Wrong = Это не решение: { $fault }.
Judgement-Shortest =
    В самом коротком решении { $best ->
        [one] { $best } ход
        [few] { $best } хода
       *[other] { $best } ходов
    }.
Judgement-NoSolution = Решения нет: { $reason }.
Judgement-KeepsPar =
    Верно: каждый ход сохраняет решение в { $par ->
        [one] { $par } ход
        [few] { $par } хода
       *[other] { $par } ходов
    }.
Judgement-Correct = Верно: { library-moves }, и короче нельзя.
Judgement-Long = Решено за { library-moves }, но можно за { $best }.
Judgement-Unproven = Решено за { library-moves }. Минимум не доказан: он лежит в пределах от { $least } до { $most }.
Judgement-OutOfTime = Решено за { library-moves }. Найти минимум не хватило времени.
Judgement-Slip = Ход { $number }, { $played }, упустил самое короткое решение: нужно было { $better }.
Judgement-Needless = Ход { $number }, { $played }, лишний: задача уже была решена.

## Why there is no route

Holes-Already = в задаче уже один кратчайший маршрут
Holes-Fewest = с { $holes ->
        [1] ямой
       *[other] ямами
    } на { $squares } остаётся один кратчайший маршрут; доказано, что меньшим числом ям не обойтись
Holes-Unproven = с ямами на { $squares } остаётся один кратчайший маршрут; возможно, хватит и меньшего числа, чем { $holes }, но не меньше { $least }
Holes-Backwards = ямы не помогут: каждый кратчайший маршрут можно пройти и в обратную сторону
Holes-Twins = ямы не помогут: у каждого кратчайшего маршрута есть двойник, которому не нужны другие поля; один идёт { $route }, а его двойник — { $twin }
NoRoute-End = { $piece-nom } с { $start } не может попасть на конечное поле { $squares }
NoRoute-Treasure = { $piece-nom } с { $start } не может добраться до сокровища на { $square }
NoRoute-Treasures = { $piece-nom } с { $start } не может добраться до сокровищ на { $squares }
NoRoute-Apart = с какого поля ни начни, { $piece-nom } не может побывать и на { $anchor }, и на { $square }
NoRoute-Targets = { $side-nom } не могут побить на { $squares }
NoRoute-Stored = { $reason }
NoRoute-NoKing = у { $side-gen } нет короля
NoRoute-NoSeriesCaptures = никакие ходы по правилам не приводят к взятию
NoRoute-NoSafeSeriesCaptures = никакие безопасные ходы не приводят к взятию
NoRoute-NoEscape = ни один ход не защищает от шаха
NoRoute-NoSafeEscape = ни один безопасный ход не защищает от шаха
NoRoute-NoForcedMate =
    { $side-nom } не могут форсированно поставить мат за { $within ->
        [one] { $within } ход
        [few] { $within } хода
       *[other] { $within } ходов
    }
NoRoute-NoForcedCheck =
    { $side-nom } не могут форсированно объявить шах за { $within ->
        [one] { $within } ход
        [few] { $within } хода
       *[other] { $within } ходов
    }
NoRoute-NoForcedWin =
    { $side-nom } не могут форсированно выиграть { $man-acc } на { $square } за { $within ->
        [one] { $within } ход
        [few] { $within } хода
       *[other] { $within } ходов
    }
NoRoute-NoSeriesTakesAll = никакие ходы по правилам не позволяют взять все цели
NoRoute-NoSafeSeriesTakesAll = никакие безопасные ходы не позволяют взять все цели
library-to-goal =
    { $goal ->
        [check] к шаху
        [mate] к мату
        [stalemate] к пату
       *[other] к цели
    }
NoRoute-NoSeriesGives = никакие ходы по правилам не приводят { library-to-goal }
NoRoute-NoSafeSeriesGives = никакие безопасные ходы не приводят { library-to-goal }

## Why no fewer?

library-shade =
    { $colour ->
        [dark] тёмном
       *[light] светлом
    }
library-shades =
    { $colour ->
        [dark] тёмные
       *[light] светлые
    }
library-legs =
    { $legs ->
        [one] { $legs } отрезок
        [few] { $legs } отрезка
       *[other] { $legs } отрезков
    }
Word-Moves = { library-moves }
Word-AtMost = самое большее { library-moves }
Word-RoundedUp = { $amount }, то есть { library-moves }
Word-Toll = { $toll } на { $squares }
Word-Both = { $first }; { $rest }
Line-NothingToDo = Собирать нечего, поэтому ходы не нужны.
Line-KeepsColour = Вначале { $piece-nom } стоит на { library-shade } поле, и ни один ход не меняет цвет поля.
Line-OtherColour =
    Значит, на { $square } не попасть: это поле { $colour ->
        [dark] тёмное
       *[light] светлое
    }.
Line-Flood = Отметь { $start }, а затем каждое поле, куда { $piece-nom } может пойти с отмеченного, пока такие поля не кончатся.
Line-NeverMarked = Поле { $square } так и не будет отмечено, значит, ни один маршрут туда не ведёт.
Line-Solid = Разреши фигуре проходить сквозь сокровища: от этого маршрут может стать только короче.
Line-NoMoveNeeded = Фигура может начать там, где ей нужно быть, поэтому ходы не нужны.
Line-MustVisit = Любой маршрут проходит через { $start }, а ходы обратимы, поэтому пусть фигура начинает там.
Line-FromFirst = Ходы до первого сокровища лишние, поэтому пусть фигура начинает с { $start }.
Line-EitherWay = Длина маршрута в обе стороны одинакова, поэтому пусть фигура начинает с { $start }.
Line-Backwards = В обратную сторону маршрут имеет ту же длину, поэтому пусть фигура начинает с { $end } и заканчивает где угодно.
Line-Turned = Длина замкнутого маршрута не зависит от того, с какого его поля начать, поэтому пусть фигура начинает с { $start }.
Line-LooseRoute = В лучшем случае маршрут начинается на сокровище. Тогда в нём { library-legs }, от каждого сокровища до следующего.
Line-TwoApart = От одного из них до следующего не меньше 2 ходов, а всего получается как минимум { $sum } = { library-moves }.
Line-SparedTwice = На первое сокровище он не приходит, а с последнего не уходит, и на этих пошлинах экономит не больше { $toll }.
Line-InOrder = Порядок остановок задан, поэтому лучшее, что можно сделать, — пройти каждый отрезок кратчайшим путём.
Line-OneLeg = Кратчайший путь с { $from } на { $to } занимает { library-moves }.
Line-Rings = Отметь поля в 1 ходе от { $from }, затем поля на 1 ход дальше и так далее: путь до { $to } займёт { library-moves }.
Line-LegsOf = Каждый из отрезков { $legs } занимает { library-moves }.
Line-ManyLegs = Если измерить { library-legs } по одному, всего выйдет { library-moves }.
Line-LegsAddUp = Вместе они занимают { $sum } = { library-moves }.
Line-ChangesColour = Каждым ходом { $piece-nom } меняет цвет поля.
Line-OnOddMoves = Начав с { $start }, фигура попадает на { library-shades } поля только на ходах 1, 3, 5 и так далее.
Line-OnEvenMoves = Начав с { $start }, фигура попадает на { library-shades } поля только на ходах 2, 4, 6 и так далее.
Line-MustLand = Ей нужно посетить { library-shades } поля { $squares }; всего их { $count }.
Line-LastLanding = Значит, на последнее из них она попадёт не раньше хода { $sum } = { $moves }.
Line-Parity =
    Каждым ходом { $piece-nom } меняет цвет поля, поэтому в маршруте, который кончается на { library-shade } поле, { $parity ->
        [odd] нечётное
       *[even] чётное
    } число ходов: не меньше { $moves }.
Line-OpenRoute = В маршруте { library-legs }: от старта до сокровища, а затем от каждого сокровища до следующего.
Line-RouteTo = В маршруте { library-legs }: по одному до каждого сокровища на пути и последний до { $end }.
Line-RoundTrip = В маршруте { library-legs }: по одному до каждого сокровища и последний обратно на { $start }.
Line-EveryLeg = Каждый отрезок занимает как минимум { library-moves }.
Line-LegTo = Отрезок до { $square } занимает как минимум { library-moves }, откуда бы он ни шёл.
Line-LegsTo = Каждый из отрезков до { $squares } занимает как минимум { library-moves }, откуда бы он ни шёл.
Line-FirstLeg = Первый отрезок, от { $start }, занимает как минимум { library-moves }.
Line-LastLeg = Последний отрезок, до { $end }, занимает как минимум { library-moves }.
Line-OuterLegs = И первый, и последний отрезок занимают как минимум { library-moves }, ведь ближе к { $start } сокровищ нет.
Line-NoneNearer = Между любыми двумя сокровищами как минимум { library-moves }.
Line-OnlyPair = Из всех сокровищ только между { $a } и { $b } расстояние составляет { $length }.
Line-OnlyPairs = Из всех сокровищ только в парах { $legs } расстояние составляет { $length }.
Line-OtherPair = Из остальных пар только между { $a } и { $b } расстояние составляет { $length }.
Line-OtherPairs = Из остальных пар только в парах { $legs } расстояние составляет { $length }.
Line-OnlyGroup = Расстояние между сокровищами составляет { $length } только внутри группы { $group }, поэтому таких коротких отрезков между сокровищами не больше { $most }.
Line-OnlyGroups = Расстояние между сокровищами составляет { $length } только внутри групп { $groups }, поэтому таких коротких отрезков между сокровищами не больше { $sum } = { $most }.
Line-ManyGroups =
    Если соединить сокровища, между которыми { $length }, получится { $groups ->
        [one] { $groups } отдельная группа
        [few] { $groups } отдельные группы
       *[other] { $groups } отдельных групп
    }, поэтому таких коротких отрезков между сокровищами не больше { $treasures } − { $groups } = { $most }.
Line-WithinGroup = Каждое сокровище берут один раз, поэтому внутри группы из 3 у маршрута не больше 2 отрезков, внутри группы из 4 — не больше 3 и так далее.
Line-OtherLegs = Любой другой отрезок занимает как минимум { library-moves }.
Line-OtherLegsAndFirst = Любой другой отрезок, включая первый, занимает как минимум { library-moves }.
Line-Total = Значит, на { library-legs } уйдёт как минимум { $sum } = { library-moves }.
Line-Tolls = Назначь этим полям пошлину в ходах, а остальным не назначай: { $tolls }.
Line-Covered = Проверь, что в каждом отрезке ходов не меньше, чем сумма пошлин на двух его концах.
Line-CoveredBut = Проверь, что в каждом отрезке ходов не меньше, чем сумма пошлин на двух его концах, если не считать этих коротких путей.
Line-Shortcut = Отрезок { $leg } экономит { $saving }.
Line-Shortcuts = Каждый из отрезков { $legs } экономит { $saving }, всего { $worth }.
Line-InnerShortcut = Отрезок { $leg } экономит ещё { $saving }.
Line-InnerShortcuts = Каждый из отрезков { $legs } экономит ещё { $saving }, всего { $worth }.
Line-Group = Каждый отрезок между { $group } экономит до { $saving }, а в маршруте их не больше { $most }: всего { $worth }.
Line-InnerGroup = Каждый отрезок между { $group } экономит ещё до { $saving }, а в маршруте их не больше { $most }: всего { $worth }.
Line-FirstSaves = Первый отрезок, куда бы он ни вёл, экономит не больше { $saving }.
Line-LastSaves = Последний отрезок, откуда бы он ни шёл, экономит не больше { $saving }.
Line-PaysTwice = Маршрут платит каждую пошлину дважды, на входе и на выходе: { $sum } = { $paid }.
Line-PaysOnceAt = Маршрут платит каждую пошлину дважды, на входе и на выходе, но на { $squares } только один раз: { $sum } = { $paid }.
Line-Spared = С последнего сокровища он не уходит и поэтому не платит одну пошлину, не больше { $toll }.
Line-SparedOnce = С последнего сокровища он не уходит и поэтому не платит одну пошлину.
Line-SparedOn = На { library-shade } поле эта пошлина не больше { $toll }, и остаётся { $sum } = { $left }.
Line-Leaves = Остаётся как минимум { $sum } = { $left }.
Line-Takes = Значит, он занимает как минимум { $left }.
Line-LongProof = Так доказана оценка { $bound }, а всего в решении { library-moves }. Для остального короткого рассуждения не нашлось: доказательство длинное, его даёт сертификат.
Line-SolidSearch = Так доказана оценка { $bound }, а всего в решении { library-moves }. Для остального короткого рассуждения не нашлось: понадобился перебор, в котором сокровища преграждают путь.
Line-Unproven = Так доказана оценка { $bound }; что маршрут в { library-moves } самый короткий, не доказано.

## The captions of its picture

Headline-NoRoute = Маршрута нет
Headline-AtLeast = В любом маршруте как минимум { library-moves }
Key-OutOfReach = На поле в кружке попасть нельзя
Key-Legs = Линии — отрезки, числа — наименьшее число ходов
Key-Colour = На { library-shades } поля в кружках можно попасть лишь через ход
Key-Reach = В квадратике — наименьшее число ходов отрезка до этого поля
Key-Groups = Линии соединяют близкие поля, числа — ходы между ними
Key-Tolls = В квадратиках пошлины: отрезок не короче суммы на его концах
Key-TollsAndShortcuts = В квадратиках пошлины; линии — короткие пути и их экономия

## Errors: where they are, and those of any kind

Whereabouts-Line = строка { $line }
Whereabouts-Column = строка { $line }, позиция { $column }
GeneralError-Stopped = работа остановлена до завершения
GeneralError-Stopped-help = дай больше времени: { $setting-time_limit }
GeneralError-LongLine = строка длиннее { $mib } МиБ
GeneralError-NotAChoice = варианта { $text } нет
GeneralError-NotAChoice-help = выбери один из этих: { $choices }
ValueError-NotAFlag = { $text } — это не true и не false
ValueError-NotANumber = { $text } — это не целое число от 0
LimitError-OutOfMemory = для этого нужно больше { $mib } МиБ памяти
CountError-ManyTreasures = подсчёт возможен, только если сокровищ не больше { $most }
ExplainError-Exercise = для шахматных задач объяснений нет: они доказываются перебором

## Errors in a board, a square or a piece

SquareError-NotASquare = { $text } — это не поле
SquareError-NotASquare-help = напиши латинскую букву вертикали и номер горизонтали, начиная с a1, например e4
BoardError-NotASize = { $text } — это не размер доски
BoardError-NotASize-help = напиши число вертикалей и горизонталей, например 8x8 или 10x12
BoardError-NoSquares = на доске { $files }x{ $ranks } нет полей
BoardError-NoSquares-help = каждая сторона должна быть не меньше 1
BoardError-LongSide = доска { $size } слишком велика
BoardError-LongSide-help = сторона может быть не больше { $most }
BoardError-Blocked = { $thing-nom } не может быть на { $square }: это поле закрыто
BoardError-Blocked-help = перенеси { $thing-acc } или открой { $square }
BoardError-OffBoard = { $thing-nom } { $square } находится за краем доски { $board }
BoardError-OffBoard-help = вертикали идут от a до { $file }, а горизонтали от 1 до { $rank }; увеличь доску: { $setting-board }
PieceError-NotAPiece = { $text } — это не фигура
PieceError-NotAPiece-help = выбери из { $names } или задай прыжок, например 2,5
PieceError-NoLeap = прыгун 0,0 не двигается
PieceError-NoLeap-help = конь — это 1,2
PieceError-LongLeap = прыжок на { $long } длиннее любой доски

## Errors in a set-up

PuzzleError-NotAnEnd = { $text } — это не финиш
PuzzleError-NotAnEnd-help = напиши any, start или поле, например h1
PuzzleError-OrderedAndSolid = сокровища не могут одновременно идти по порядку и преграждать путь
PuzzleError-OrderedAndSolid-help = убери одно из двух правил
PuzzleError-NowhereToStart = все поля закрыты, и фигуре негде начать
PuzzleError-ManyTreasures = сокровищ больше { $most }
PuzzleError-ManyTreasures-help = раздели задачу на задачи поменьше
ExerciseError-OffBoard = сокровище { $square } находится за краем доски 8x8
ExerciseError-OffBoard-help = в шахматной позиции вертикали идут от a до h, а горизонтали от 1 до 8
ExerciseError-AlreadyCheck = { $side-nom } уже под шахом от { $man-gen } на { $from }
ExerciseError-AlreadyCheck-help = шах можно объявить только последним ходом; переставь одну из двух фигур
ExerciseError-ForcedAndSafe = у форсированной цели не может быть правила безопасности: каждое взятие и так проверяется как защита
ExerciseError-ForcedAndSafe-help = убери одно из двух правил
ExerciseError-Unforceable = эту цель нельзя форсировать
ExerciseError-Unforceable-help = выбери мат, шах или взятие одной отмеченной фигуры
ExerciseError-NoQuarry = для форсированного взятия нужна ровно одна отмеченная фигура { $side-gen }, но не король
ExerciseError-NoQuarry-help = сделай её поле единственным сокровищем
ExerciseError-NoQuarry-help-2 = задай { $setting-goal }
ExerciseError-ForcedAmongStars = сокровище на { $square } лежит на пустом поле, а при форсированной цели так нельзя
ExerciseError-ForcedAmongStars-help = убери его
ExerciseError-Within = предел ходов для форсированной цели не может быть равен { $within }
ExerciseError-Within-help = задай для { $setting-within } число от 1 до { $most }
DraftError-OrderedExercise = в шахматной задаче нельзя задать порядок
DraftError-OrderedExercise-help = убери это правило или задай вместо FEN фигуру и её начальное поле
DraftError-ExerciseWithEnd = в шахматной задаче нельзя задать конечное поле
DraftError-ExerciseWithEnd-help = убери это правило или задай вместо FEN фигуру и её начальное поле
DraftError-NoPosition = для цели или правила безопасности нужна шахматная позиция
DraftError-NoPosition-help = задай её через { $setting-fen }
DraftError-RulesWithoutPosition = для шахматных правил нужна шахматная позиция
DraftError-RulesWithoutPosition-help = задай её через { $setting-fen }
DraftError-NoTreasures = в задаче нет сокровищ
DraftError-NoTreasures-help = перечисли их поля, например { $setting-treasures }
DraftError-GridWithoutTreasure = в схеме нет сокровищ
DraftError-GridWithoutTreasure-help = отметь сокровища буквой x
DraftError-GridWithoutTreasure-help-2 = укажи свой знак, например { $setting-legend }
DraftError-GridWithoutPiece = в схеме нет фигуры
DraftError-GridWithoutPiece-help = отметь её поле буквой N
DraftError-GridWithoutPiece-help-2 = укажи свой знак, например { $setting-legend },
DraftError-GridWithoutPiece-help-3 = задай { $setting-start }
FormError-Empty = в тексте нет задачи
FormError-Empty-help = введи схему, FEN, объект JSON или список полей
FormError-TwoLinks = это уже вторая ссылка
FormError-TwoLinks-help = оставь одну или реши их пакетом
FormError-ManyLines = строк в тексте больше { $most }
FormError-ManyLines-help = задай такую высокую доску размером и списком полей
LinkError-NoVersion = в ссылке нет версии, v=1
LinkError-NoVersion-help = попроси прислать ссылку целиком
LinkError-LaterVersion = у ссылки неизвестная версия { $version }
LinkError-LaterVersion-help = открой её в более новом exchequer
KeyError-Repeated = ключ задан дважды
KeyError-Repeated-help = оставь один

## Errors in a FEN

PositionError-NotAMan = { $letter } — это не буква фигуры
PositionError-TwoKnightLetters = в FEN есть и S, и N, а если S — конь, то N — ночной всадник
PositionError-TwoKnightLetters-help = обозначь всех коней одной буквой
PositionError-TwoKings = у { $side-gen } два короля, на { $first } и { $second }
PositionError-TwoKings-help = оставь одного или убери обоих
PositionError-Ranks =
    в FEN { $text } { $ranks ->
        [one] { $ranks } горизонталь
        [few] { $ranks } горизонтали
       *[other] { $ranks } горизонталей
    }
PositionError-Ranks-help = запиши все 8 сверху вниз, например 8/8/4p3/8/1R6/8/8/8
PositionError-StrayMark = на горизонтали { $rank } в FEN стоит { $mark }
PositionError-StrayMark-help = пиши английские буквы K Q R B N P для белых, строчные для чёрных и цифру для пустых полей подряд
PositionError-RankLength =
    на горизонтали { $rank } в FEN, { $text }, { $squares ->
        [one] { $squares } поле
        [few] { $squares } поля
       *[other] { $squares } полей
    }
PositionError-RankLength-help = буквы и цифры горизонтали должны в сумме давать 8
PositionError-Field = часть { $number } в FEN, { $text }, неверна: { $wanted }
PositionError-Field-help = достаточно одной первой части
FenField-Side = там должна быть очередь хода, w или b
FenField-Castling = там должны быть права на рокировку
FenField-EnPassant = там должно быть поле или -
FenField-Clock = там должно быть число
FenField-Surplus = в FEN их не больше шести
FenError-TwoAddresses = в строке две позиции
FenError-TwoAddresses-help = пиши по одной в строке
PositionTextError-TwoPositions = эта позиция отличается от позиции в строке { $first_line }
PositionTextError-TwoPositions-help = оставь одну или реши их пакетом

## Warnings

KeyWarning-Unknown = неизвестный ключ { $key } пропущен
KeyWarning-WrongNote = ключ { $key } пропущен: { $cause }
FenWarning-ShuffledCastling = права на рокировку Chess960 из FEN не учитываются
FenWarning-Variant = вариант { $name } не учитывается: действуют обычные шахматные правила
PositionTextWarning-Skipped = прочитана только позиция, без прочего текста, такого как строка { $line }, { $text }
DraftWarning-Replaced = ключ "{ $key }" пропущен: его заменяет позиция
DraftWarning-StarOnWhite = сокровище на { $square } лежит под белой фигурой и считается уже взятым
DraftWarning-StarOnBlack = сокровище на { $square } лежит под чёрной фигурой и считается уже взятым
DraftWarning-BlackToMove = в FEN ход чёрных, но без { $setting-orthodox } ходят белые
DraftWarning-Castling = права на рокировку из FEN не учитываются: они действуют только с { $setting-orthodox }
DraftWarning-EnPassant = поле взятия на проходе из FEN, { $square }, не учитывается: оно действует только с { $setting-orthodox }
DraftWarning-StaleCastling = право на рокировку из FEN не учитывается: король или ладья не на своём месте
DraftWarning-StaleEnPassant = поле взятия на проходе из FEN, { $square }, не учитывается: через него только что не проходила пешка
DraftWarning-IdleWithin = { $setting-within } не учитывается: это действует только с { $setting-forced }
DraftWarning-NoCheck = { $side-dat } нет шаха, поэтому защищаться не от чего

## Errors in written moves

NotationError-NotAMove = { $text } — это не ход
NotationError-NotAMove-help = пиши ходы так: Лxe4, e8=Ф или b4e4, с буквами Кр Ф Л С К и строчными латинскими для вертикалей
RouteError-NoMovesInJson = в JSON нет ни "route", ni "uci"
RouteError-NoMovesInJson-help = дай ответ, в котором есть одно из них
RouteError-MovesLeftOut = в этом ответе ходы опущены
RouteError-MovesLeftOut-help = дай ответ в виде JSON
RouteError-NotAMove = { $text } — это не ход
RouteError-NotAMove-help = напиши поля, на которые встаёт фигура, например c7 e6 или 1. Кc7 2. Кxe6
RouteError-NoStart = начальное поле любое, а { $text } не говорит, откуда идёт фигура
RouteError-NoStart-help = начни с начального поля, например a3 b5 d4 или 1. Кa3b5 2. Кd4
RouteError-OtherPiece = { $text } — это ход { $named-ins }, а в задаче { $piece-nom }
RouteError-OtherPiece-help = исправь букву
RouteError-OtherPiece-help-2 = задай { $setting-piece }
MovetextError-StrayNumber = { $number } — это не поле и не номер следующего за ним хода
MovetextError-StrayNumber-help = перечисли поля по названиям (c7 e6)
MovetextError-StrayNumber-help-2 = укажи, как считать пары чисел, например { $setting-coords }
MovetextError-RepeatedNumber = ход { $number } встречается дважды: возможно, точка с запятой перед ним начинает комментарий
MovetextError-RepeatedNumber-help = пиши комментарии в фигурных скобках
MovetextError-Unclosed = скобка { $bracket } не закрыта
MovetextError-Unclosed-help = закрой её
MovetextError-Unopened = скобка { $bracket } ничего не закрывает
MovetextError-Unopened-help = убери её
MovetextError-BrokenTag = этот тег не закрыт
MovetextError-BrokenTag-help = запиши его так: [Name "значение"]
MovetextError-UnclearBracket = в этих скобках может быть и вариант, и продолжение маршрута
MovetextError-UnclearBracket-help = если это вариант, пронумеруй ходы, а если нет, убери скобки
MovetextError-UnclearSemicolon = после этой точки с запятой может идти и комментарий, и ходы
MovetextError-UnclearSemicolon-help = пиши комментарии в фигурных скобках, а между ходами ставь только пробелы
MovetextError-NotInVariation = { $text } в варианте — это не ход
MovetextError-NotInVariation-help = пиши комментарии в фигурных скобках
MovetextError-AfterResult = после результата текст продолжается
MovetextError-AfterResult-help = оставь одну партию
MovetextError-LateTag = тег после ходов начинает другую партию
MovetextError-LateTag-help = оставь одну партию
MovetextError-Castling = здесь нет рокировки
MovetextError-Castling-help = ходи одной фигурой за раз
MovetextError-Castling-help-2 = задай в шахматной позиции { $setting-orthodox }
MovetextError-WhitePasses = белые не могут пропустить ход
MovetextError-WhitePasses-help = пиши -- только вместо ходов чёрных
MovetextError-WhiteMoves = у { $text } тот же номер, что и у другого хода, а белые не ходят
MovetextError-WhiteMoves-help = пиши -- вместо ходов белых, например 1... Лd8 2. -- Лd1
MovetextError-BlackMoves = { $text } записан как ход чёрных, а чёрные не ходят
MovetextError-BlackMoves-help = дай каждому ходу белых свой номер, например 1. Лd1 2. Лd8
MovetextError-NoMoves = в тексте нет ходов, только комментарии и знаки
MovetextError-NoMoves-help = перечисли их без фигурных скобок, например c7 e6
