# Worksheets and the workbook. Model-made; the English is in src/draw/words.rs and
# src/draw/workbook/words.rs. A sentence that begins with a noun gets its capital from the program.

Words-Title = Шахматные задачи
Words-Name = Имя
Words-Date = Дата
Words-Par = Норма { $moves }
Words-Level = Уровень { $level }
Words-Moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
Words-MixedRules = Реши каждую задачу по правилу под её доской.
Words-ForcedRules = Найди ход, который выигрывает при любой защите, и запиши продолжение.
Words-OneMoveRules = Найди ход и запиши его.
Words-ParMeans = Норма — это наименьшее число ходов, за которое решается задача. Пиши по одному ходу на строке.
Words-BothSides = Пиши по одному ходу на строке: свои ходы и ответ соперника.
Words-Scan = Отсканируй код, чтобы решать эти задачи на телефоне.
Words-AnswerKey = Ответы
Words-DiscLegend = В кружках — номера ходов. Чёрный кружок — ход, которым что-то берут.
Words-DefenceLegend = Пунктирные стрелки — ходы самой упорной защиты.
Words-Or = или
Words-Answers =
    { $count ->
        [one] Есть { $count } верный ответ такой длины.
        [few] Есть { $count } верных ответа такой длины.
       *[many] Есть { $count } верных ответов такой длины.
    }
Words-Uncounted = Возможны и другие ответы такой же длины.
Words-OtherKeys = Первым ходом может быть и { $keys }.
Words-Defences =
    { $count ->
        [one] Это одна из { $count } защиты.
        [few] Это одна из { $count } защит.
       *[many] Это одна из { $count } защит.
    }
Words-ToMove = Ход { $side-gen }.
Words-MateIn =
    { $moves ->
        [one] Мат в { $moves } ход.
        [few] Мат в { $moves } хода.
       *[many] Мат в { $moves } ходов.
    }
Words-CheckIn =
    { $moves ->
        [one] Шах в { $moves } ход.
        [few] Шах в { $moves } хода.
       *[many] Шах в { $moves } ходов.
    }
Words-WinIn =
    { $moves ->
        [one] Выиграй { $man-acc } за { $moves } ход.
        [few] Выиграй { $man-acc } за { $moves } хода.
       *[many] Выиграй { $man-acc } за { $moves } ходов.
    }
Words-MayCastle = { $side-nom } могут рокировать.
Words-EnPassant = На { $square } возможно взятие на проходе.

BookWords-Title = Моя шахматная тетрадь
BookWords-Size = { book-lessons }, { book-puzzles }
book-lessons =
    { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } урока
       *[many] { $lessons } уроков
    }
book-puzzles =
    { $puzzles ->
        [one] { $puzzles } задача
        [few] { $puzzles } задачи
       *[many] { $puzzles } задач
    }
BookWords-Class = Класс
BookWords-Seed = Сделано в exchequer, начальное число { $seed }
BookWords-Contents = Содержание
BookWords-Puzzles = Задачи
BookWords-Page = Страница
BookWords-KeyPage = Ответы
BookWords-Heading = Урок { $number }. { $title }
BookWords-Guide = Как работать с тетрадью
BookWords-BoardHeading = Как читать доску
BookWords-Squares = У каждого поля есть имя. Найди его букву под доской и цифру сбоку: получится имя, например e4. Ты играешь белыми, если в задаче не сказано «ход чёрных». Соперник стоит на месте, если тебя не просят найти его ответ.
BookWords-Star = Звезда. Встань на её поле, чтобы её взять.
BookWords-Wall = Стена. На неё нельзя вставать, и сквозь неё нельзя пройти.
BookWords-Ring = Фигуру в кружке нужно взять.
BookWords-Turn = Кружок над доской показывает, кто начинает: белые или чёрные.
BookWords-MovesHeading = Как записать ход
BookWords-WriteLetters = Напиши букву фигуры, а потом поле, на которое она встала. Пешке буква не нужна. Вот как записать ход на e4:
BookWords-WriteFigures = Нарисуй фигуру или напиши её букву, а потом поле, на которое она встала. Для пешки хватит поля. Вот как записать ход на e4:
BookWords-Man = { $man-bare }
BookWords-Signs = Если ход берёт фигуру или звезду, ставь x: { $capture }. Когда берёт пешка, начни с буквы её поля: { $pawn }. Знак + означает шах ({ $check }), а # — мат ({ $mate }). Если пешка стала ферзём, пиши { $promotion }.
BookWords-ParHeading = Что такое норма?
BookWords-Par = Норма — это наименьшее число ходов, за которое решается задача. Быстрее не сможет никто! Для каждого хода есть своя строка. Если строк не хватило, поищи путь короче.
BookWords-Example = Пример
BookWords-Goes = { $man-nom } идёт с { $from } на { $to }.
BookWords-TakesStar = { $man-nom } идёт с { $from } на { $to } и берёт звезду.
BookWords-Captures = { $man-nom } с { $from } бьёт на { $to }.
BookWords-Promotes = Она превращается в { $man-acc }.
BookWords-IsCheck = Шах!
BookWords-IsMate = Мат!

Teaching-Rook = Ладья ходит вверх, вниз, влево или вправо на любое число полей. Она не может поворачивать во время хода и не умеет прыгать.
Teaching-Bishop = Слон ходит по диагонали на любое число полей. Он не умеет прыгать и всегда остаётся на полях одного цвета.
Teaching-Queen = Ферзь ходит как ладья или как слон: по прямой или по диагонали на любое число полей. Прыгать он не умеет.
Teaching-King = Король ходит на одно поле в любую сторону. Ему нельзя вставать на поле, которое бьёт соперник.
Teaching-Knight = Конь ходит буквой «Г»: на два поля прямо и на одно вбок. Только он умеет перепрыгивать через другие фигуры.
Teaching-Pawn = Пешка ходит на одно поле вперёд, а первым ходом может и на два. Бьёт она на одно поле вперёд по диагонали. На последней горизонтали она становится ферзём, ладьёй, слоном или конём.
Teaching-Capture = Чтобы взять чёрную фигуру, поставь на её поле свою, а чёрную сними с доски. Свои фигуры брать нельзя.
Teaching-SafeCapture = Фигура защищена, если на её поле можно побить в ответ. Перед взятием спроси себя: могут ли чёрные взять там мою фигуру?
Teaching-Protect = Твоя фигура защищена, если другая твоя фигура может побить в ответ на её поле. Пусть твои фигуры берегут друг друга.
Teaching-Check = Нападение на короля называется шахом. Короля никогда не берут: от шаха нужно сразу защититься.
Teaching-Escape = От шаха есть три защиты: уйти королём на безопасное поле, взять напавшую фигуру или закрыться своей фигурой.
Teaching-MateIn1 = Мат — это шах, от которого нет защиты: королю некуда уйти, напавшую фигуру нельзя взять и нечем закрыться. Кто поставил мат, тот выиграл.
Teaching-Fork = Вилка — это нападение одной фигурой сразу на две. Соперник спасёт только одну, а другую ты возьмёшь.
Teaching-MateIn2 = Теперь соперник защищается. Найди такой первый ход, после которого ты поставишь мат при любом ответе.
Teaching-Planning = Первый ход, который ты видишь, не всегда лучший. Пройди весь путь пальцем и только потом записывай.
