### The page in Russian. The translation is model-made; en/page.ftl has the notes.

## Before the page has started

boot-starting = Exchequer запускается. Ему нужны JavaScript и веб-сервер.
boot-failed = Не удалось запустить Exchequer. { $why }
boot-not-loaded = Файл { $file } не загрузился. Проверь соединение и обнови страницу.
boot-from-folder = Файл { $file } не загрузился. Страницу нужно открывать с веб-сервера, а не из папки.
boot-too-old = Возможно, браузер устарел: странице нужен { $browsers } или новее. Если он не старее, возможно, повреждён файл { $file }: обнови страницу. ({ $detail })

## The frame around the views

page-title = { $title } · Exchequer
views = Разделы
view-set = Задача
view-play = Игра
view-print = Печать
view-explore = Обзор
view-coins = Монеты
footer = Каждая норма доказана прямо в твоём браузере.
licences = Лицензии
language = Язык
close = Закрыть
try-again = Повторить
undo = Отменить
redo = Вернуть

## Failures

language-not-loaded = Язык { $language } не загрузился. Проверь соединение и выбери его ещё раз внизу страницы.
link-damaged = Эта ссылка повреждена. { $why }
link-go-on = Продолжить без неё
link-no-view = Раздела «{ $name }» нет.
link-wrong-value = Параметр «{ $name }» не может быть равен «{ $value }».
storage-refused = Браузер не даёт сохранять данные. Адрес хранит то, что на экране, но после обновления пропадут другие разделы, отмена и звёзды лестницы.
solver-failed = Не удалось запустить решатель. { $why }
solver-short-of-memory = Не удалось запустить решатель. Возможно, не хватает памяти: закрой другие вкладки и обнови страницу. ({ $detail })
no-answer = Нет ответа

## What the WebAssembly modules say

wasm-too-long =
    { $moves ->
        [one] Маршрут занимает { $moves } ход: это слишком много, чтобы его показать.
        [few] Маршрут занимает { $moves } хода: это слишком много, чтобы его показать.
       *[many] Маршрут занимает { $moves } ходов: это слишком много, чтобы его показать.
    }
wasm-note = Примечание: { $warning }.
wasm-control =
    { $key ->
        [board] «Столбцы» и «Ряды»
        [piece] «Фигура»
        [goal] «Цель»
        [within] «Предел ходов»
        [legend] «Что значат знаки»
        [unique] «Ровно один кратчайший маршрут»
       *[difficulty] «Сложность»
    }
wasm-control-set = { $control } со значением { $value }

## A board, and what a screen reader says of its squares

board-help = { $name }. Стрелки перемещают, Enter выбирает.
board-help-turned = { $name }. Чёрные внизу. Стрелки перемещают, Enter выбирает.
square-man =
    { $man ->
        [K] белый король
        [Q] белый ферзь
        [R] белая ладья
        [B] белый слон
        [N] белый конь
        [P] белая пешка
        [k] чёрный король
        [q] чёрный ферзь
        [r] чёрная ладья
        [b] чёрный слон
        [n] чёрный конь
       *[p] чёрная пешка
    }
piece-name =
    { $piece ->
        [knight] конь
        [king] король
        [rook] ладья
        [bishop] слон
        [queen] ферзь
        [camel] верблюд
        [zebra] зебра
        [giraffe] жираф
        [wazir] визирь
        [ferz] ферз
       *[other] прыгун { $piece }
    }
square-star = звезда
square-star-in-turn = звезда { $number }
square-target = цель
square-hole = яма
square-finish = финиш
square-chosen = выбрано
square-legal = возможный ход
square-number = номер { $number }
square-out-of-reach = недостижимо
moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
medal = { $stars } из 3 звёзд

## Controls that several views have

piece-label = Фигура
files-label = Столбцы
ranks-label = Ряды
title-label = Название
click-does = Что делает щелчок
stepper-animate = Показать
stepper-pause = Пауза
stepper-back = Шаг назад
stepper-forward = Шаг вперёд
stepper-show-all = Показать весь маршрут
stepper-label = Сделано ходов
stepper-all = Весь маршрут
stepper-step = { $step } из { $moves }

## Set

set-board = Задача
set-tools = Что ставит щелчок
tool-star = Звезда
tool-hole = Яма
tool-finish = Финиш
tool-guard = Страж
tool-measure = Измерить
set-play = Играть
set-route = Маршрут
set-main-line = Главный вариант
aside = Пока отложено: { $things }.
aside-board = доска { $size }
aside-piece = { piece-name }
aside-stars =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }
aside-holes =
    { $holes ->
        [one] { $holes } яма
        [few] { $holes } ямы
       *[many] { $holes } ям
    }
aside-finish = финиш
aside-order = порядок
aside-position = шахматная позиция

## Set: what is known of the puzzle

result-solving = Решаю…
result-proven = Минимум доказан
result-not-proven = Не доказано
result-improving = Улучшаю…
result-stopped = Остановлено
result-no-route = Маршрута нет
result-none-found = Маршрут не найден
result-too-large = Задача слишком велика для поиска здесь.
result-at-least = В кратчайшем их не меньше { $moves }.
result-no-stars = Выбери поле, чтобы поставить звезду.
result-met = Цель уже достигнута.
result-counting = Считаю…
result-uncounted = Звёзд или ходов слишком много, чтобы сосчитать маршруты здесь.
result-routes =
    { $routesForm ->
        [one] { $routes } маршрут такой длины.
        [few] { $routes } маршрута такой длины.
       *[many] { $routes } маршрутов такой длины.
    }
result-routes-and-orders =
    { $routesForm ->
        [one] { $routes } маршрут такой длины; порядков обхода звёзд: { $orders }.
        [few] { $routes } маршрута такой длины; порядков обхода звёзд: { $orders }.
       *[many] { $routes } маршрутов такой длины; порядков обхода звёзд: { $orders }.
    }
result-forced =
    { $goal ->
        [mate]
            { $moves ->
                [one] Мат в { $moves } ход
                [few] Мат в { $moves } хода
               *[many] Мат в { $moves } ходов
            }
        [check]
            { $moves ->
                [one] Шах в { $moves } ход
                [few] Шах в { $moves } хода
               *[many] Шах в { $moves } ходов
            }
       *[collect]
            { $moves ->
                [one] Выигрыш в { $moves } ход
                [few] Выигрыш в { $moves } хода
               *[many] Выигрыш в { $moves } ходов
            }
    }
result-not-forced = Не форсируется
result-nothing-found = Ничего не найдено
result-forced-at-least =
    { $moves ->
        [one] Быстрее чем за { $moves } ход этого не добиться.
        [few] Быстрее чем за { $moves } хода этого не добиться.
       *[many] Быстрее чем за { $moves } ходов этого не добиться.
    }
result-key = Единственное решение: { $key }.
result-cook =
    { $number ->
        [one] Есть побочное решение: к цели одинаково быстро ведёт { $number } первый ход: { $keys }.
        [few] Есть побочное решение: к цели одинаково быстро ведут { $number } первых хода: { $keys }.
       *[many] Есть побочное решение: к цели одинаково быстро ведут { $number } первых ходов: { $keys }.
    }

## Set: the rules

rules-kind = Вид задачи
rules-one-piece = Одна фигура
rules-position = Позиция
rules-free-start = Старт где угодно
rules-return = Вернуться на старт
rules-ordered = По порядку
rules-solid = Звёзды преграждают путь
rules-stars = Звёзды
rules-scatter = Разбросать
rules-clear = Очистить
rules-help = Выбери поле, чтобы что-то поставить или убрать. Мышью можно и перетаскивать.
rules-turn = Чей ход
rules-to-move =
    { $side ->
        [w] Ход белых
       *[b] Ход чёрных
    }
rules-answers =
    { $side ->
        [w] Чёрные отвечают
       *[b] Белые отвечают
    }
rules-goal = Цель
goal-collect = Взять всё
goal-check = Дать шах
goal-mate = Дать мат
goal-stalemate = Поставить пат
goal-capture = Взять фигуру
goal-escape = Уйти от шаха
goal-win = Выиграть фигуру
rules-within = Предел ходов
rules-attacks =
    { $side ->
        [w] Чёрным можно напасть
       *[b] Белым можно напасть
    }
safety-none = На всё
safety-protected = На защищённое
safety-strict = Ни на что
rules-alone =
    { $side ->
        [w] Ходят только белые.
       *[b] Ходят только чёрные.
    }
rules-take-all =
    { $side ->
        [w] Ходят только белые. Если звёзд нет, нужно взять все чёрные фигуры.
       *[b] Ходят только чёрные. Если звёзд нет, нужно взять все белые фигуры.
    }
rules-forced =
    { $side ->
        [w] Чёрные отвечают на каждый ход, а белые должны добиться цели при любой защите.
       *[b] Белые отвечают на каждый ход, а чёрные должны добиться цели при любой защите.
    }
rules-win-piece =
    { $side ->
        [w] Поставь звезду на чёрную фигуру, которую белые должны выиграть при любой защите.
       *[b] Поставь звезду на белую фигуру, которую чёрные должны выиграть при любой защите.
    }
rules-castling =
    { $right ->
        [K] Белым разрешена короткая рокировка
        [Q] Белым разрешена длинная рокировка
        [k] Чёрным разрешена короткая рокировка
       *[q] Чёрным разрешена длинная рокировка
    }
rules-en-passant = Первым ходом можно взять на проходе на { $square }

## Set: sharing and pasting

share-optional = Необязательно
share-play-link = Копировать ссылку для игры
share-answer-link = Копировать ссылку с ответом
share-copied-play = Скопировано. Эта ссылка скрывает ответ.
share-copied-answer = Скопировано. Эта ссылка показывает ответ.
share-no-clipboard = Браузер не даёт доступа к буферу обмена, поэтому скопируй ссылку отсюда: { $link }
share-download = Скачать
share-diagram = Диаграмма
share-with-route = С маршрутом
share-drawing = Рисую…
share-writing = Записываю решение…
paste-heading = Вставить задачу
paste-text = Схема, список полей, FEN, JSON или ссылка
paste-legend = Что значат знаки, если это не N x # .
paste-open = Открыть
paste-opening = Открываю…
paste-opened = Открыто. «Отменить» вернёт прежнюю задачу.

## Why no fewer?

unique-make = Оставить одно решение
unique-about = Добавляет как можно меньше ям, чтобы остался один кратчайший маршрут.
unique-searching = Ищу наименьшее число ям…
why-no-fewer = Почему не меньше?
why-not = Почему нет?
why-looking = Ищу самое простое объяснение…
why-argument = Объяснение
why-picture = Объяснение, нарисованное на доске
certificate-download = Скачать сертификат
certificate-about = Доказательство, которое может проверить другая программа.
certificate-proving = Доказываю…
certificate-shortest =
    { $moves ->
        [one] Проверено здесь. Верно: { $moves } ход, и короче маршрута нет.
        [few] Проверено здесь. Верно: { $moves } хода, и короче маршрута нет.
       *[many] Проверено здесь. Верно: { $moves } ходов, и короче маршрута нет.
    }
certificate-bound =
    { $moves ->
        [one] Проверено здесь. Верно: { $moves } ход, и в любом маршруте их не меньше { $least }.
        [few] Проверено здесь. Верно: { $moves } хода, и в любом маршруте их не меньше { $least }.
       *[many] Проверено здесь. Верно: { $moves } ходов, и в любом маршруте их не меньше { $least }.
    }
certificate-at-least =
    { $least ->
        [one] Проверено здесь. Верно: любой маршрут занимает не меньше { $least } хода.
        [few] Проверено здесь. Верно: любой маршрут занимает не меньше { $least } ходов.
       *[many] Проверено здесь. Верно: любой маршрут занимает не меньше { $least } ходов.
    }
certificate-no-route = Проверено здесь. Верно: маршрута нет.

## Play

play-board = Игра
play-par = Норма { $par }
play-par-unknown = Норма неясна
play-made =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
play-restart = Сначала
play-retry = Ещё раз
play-retry-from = Ещё раз с хода { $number }
play-hint = Совет
play-next = Дальше
play-place = Выбери поле для старта.
play-place-again = Выбери поле с точкой или другое поле для старта.
play-choose-square = Выбери поле с точкой.
play-choose-piece =
    { $side ->
        [w] Выбери белую фигуру.
       *[b] Выбери чёрную фигуру.
    }
play-choose-first =
    { $side ->
        [w] Сначала выбери белую фигуру.
       *[b] Сначала выбери чёрную фигуру.
    }
play-promote = В кого превратится пешка?
play-played = Сделан ход { $move }.
play-refused = На { $square } нельзя: { $reason }.
play-refused-promotion =
    { $piece ->
        [queen] Ферзя на { $square } ставить нельзя: { $reason }.
        [rook] Ладью на { $square } ставить нельзя: { $reason }.
        [bishop] Слона на { $square } ставить нельзя: { $reason }.
       *[knight] Коня на { $square } ставить нельзя: { $reason }.
    }
play-unsolvable = Решения нет: { $reason }.
play-stuck = Здесь нет ни одного хода. Отмени ход.
play-waiting =
    { $side ->
        [w] Чёрные думают…
       *[b] Белые думают…
    }
play-stalemate =
    { $side ->
        [w] Это пат: у чёрных нет ходов, а шаха нет. Отмени ход.
       *[b] Это пат: у белых нет ходов, а шаха нет. Отмени ход.
    }
play-answered =
    { $side ->
        [w] Чёрные отвечают { $defence }. Твой ход.
       *[b] Белые отвечают { $defence }. Твой ход.
    }
play-refuted =
    { $side ->
        [w] Ход { $move } упускает норму: чёрные опровергают его ходом { $defence }. Попробуй ещё раз или играй дальше.
       *[b] Ход { $move } упускает норму: белые опровергают его ходом { $defence }. Попробуй ещё раз или играй дальше.
    }
play-solved =
    { $moves ->
        [one] Решено за { $moves } ход.
        [few] Решено за { $moves } хода.
       *[many] Решено за { $moves } ходов.
    }
play-solved-at-par =
    { $moves ->
        [one] Решено за { $moves } ход. Это норма: лучше не сыграет никто.
        [few] Решено за { $moves } хода. Это норма: лучше не сыграет никто.
       *[many] Решено за { $moves } ходов. Это норма: лучше не сыграет никто.
    }
play-solved-over-par =
    { $moves ->
        [one] Решено за { $moves } ход, на { $over } больше нормы.
        [few] Решено за { $moves } хода, на { $over } больше нормы.
       *[many] Решено за { $moves } ходов, на { $over } больше нормы.
    }
play-slip = Ход { $number } ({ $played }) упустил норму. Надо было так: { $better }.
hint-thinking = Думаю…
hint-move =
    { $moves ->
        [one] Попробуй пойти { $move }: остался { $moves } ход.
        [few] Попробуй пойти { $move }: осталось { $moves } хода.
       *[many] Попробуй пойти { $move }: осталось { $moves } ходов.
    }
hint-move-over-par =
    { $moves ->
        [one] Попробуй пойти { $move }: остался { $moves } ход, и это больше нормы.
        [few] Попробуй пойти { $move }: осталось { $moves } хода, и это больше нормы.
       *[many] Попробуй пойти { $move }: осталось { $moves } ходов, и это больше нормы.
    }
hint-no-way = Отсюда пути нет. Отмени ход.
hint-too-late = Отсюда уже не успеть добиться цели. Отмени ход.

## Explore

explore-board = Доска
explore-show = Что показать
explore-distances = Расстояния
explore-tour = Обход
explore-closed = Обход кончается там, где начался
explore-scale = Цвет для каждого числа ходов
explore-no-position = В разделе «Обзор» нужна одна фигура, а не позиция.
explore-no-stars = В разделе «Обзор» звёзды не учитываются.
explore-too-wide =
    { $side ->
        [one] В разделе «Обзор» сторона доски не больше { $side } поля.
        [few] В разделе «Обзор» сторона доски не больше { $side } полей.
       *[many] В разделе «Обзор» сторона доски не больше { $side } полей.
    }
distance-heading = Ходы с поля { $start }
distance-to =
    { $moves ->
        [one] До { $square } — { $moves } ход.
        [few] До { $square } — { $moves } хода.
       *[many] До { $square } — { $moves } ходов.
    }
distance-hole = На { $square } яма.
distance-unreached = До { $square } не добраться.
distance-no-move = Здесь { piece-name } не может сделать ни одного хода.
distance-all-reached = Достижимы все поля.
distance-some-missed =
    { $squares ->
        [one] Недостижимо { $squares } поле.
        [few] Недостижимы { $squares } поля.
       *[many] Недостижимы { $squares } полей.
    }
distance-furthest =
    { $moves ->
        [one] До самого дальнего — { $moves } ход.
        [few] До самого дальнего — { $moves } хода.
       *[many] До самого дальнего — { $moves } ходов.
    }
tour-searching = Ищу…
tour-patience =
    { $seconds ->
        [one] Поиск остановится через { $seconds } секунду.
        [few] Поиск остановится через { $seconds } секунды.
       *[many] Поиск остановится через { $seconds } секунд.
    }
tour-out-of-time = Время вышло
tour-stopped =
    { $seconds ->
        [one] Поиск исчерпал предел в { $seconds } секунду. Обход всё же может существовать.
        [few] Поиск исчерпал предел в { $seconds } секунды. Обход всё же может существовать.
       *[many] Поиск исчерпал предел в { $seconds } секунд. Обход всё же может существовать.
    }
tour-none = Обхода нет вовсе
tour-none-closed = Замкнутого обхода нет
tour-none-from = С поля { $start } обхода нет
tour-elsewhere = Есть обход с поля { $square }.
tour-between = Обход с { $start } до { $end }
tour-none-between = Обхода с { $start } до { $end } нет
tour-from = Обход с поля { $start }
tour-open =
    { $moves ->
        [one] За { $moves } ход — по разу на каждом поле.
        [few] За { $moves } хода — по разу на каждом поле.
       *[many] За { $moves } ходов — по разу на каждом поле.
    }
tour-closed =
    { $moves ->
        [one] За { $moves } ход — по разу на каждом поле и обратно на старт.
        [few] За { $moves } хода — по разу на каждом поле и обратно на старт.
       *[many] За { $moves } ходов — по разу на каждом поле и обратно на старт.
    }

## Why the puzzle that is set can't go on a worksheet

objection-empty = В ней пока нечего делать.
objection-cook = У неё есть побочное решение, а отмечено «Ровно один».
objection-routes =
    { $routesForm ->
        [one] У неё { $routes } кратчайший маршрут, а отмечено «Ровно один».
        [few] У неё { $routes } кратчайших маршрута, а отмечено «Ровно один».
       *[many] У неё { $routes } кратчайших маршрутов, а отмечено «Ровно один».
    }
objection-uncounted = Её маршруты здесь не сосчитать, а отмечено «Ровно один».
