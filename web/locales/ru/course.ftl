### The ladder, Print and homework. Model-made.

## The ladder

ladder-lessons = Уроки
ladder-challenges = Испытания
ladder-rung = { $title } { $level }
ladder-level = Ур. { $level }
ladder-stars = ★ { $stars } из { $most }
ladder-another = Ещё такую же
ladder-making = Составляем задачу…
ladder-your-puzzle = Твоя задача
ladder-no-storage = Браузер не даёт ничего сохранять, поэтому звёзды пропадут, когда ты закроешь страницу.
ladder-challenge-one = Одна звезда
ladder-challenge-chain = От звезды к звезде
ladder-challenge-three = Три звезды
ladder-challenge-walls = В обход стен
ladder-challenge-guards = Безопасные взятия
ladder-challenge-greed = Не ближайшая
ladder-challenge-check = Найди шах
ladder-challenge-medium = Средняя
ladder-challenge-mate = Построй мат
ladder-challenge-hard = Трудная

## Print

print-kind = Что печатать
print-kind-lesson = Один урок
print-kind-workbook = Тетрадь
print-kind-custom = Свой лист
print-lesson-level = { $title }, уровень { $level }
print-untitled = Шахматные задачи
print-making = Составляем задачи…
print-making-workbook = Составляем тетрадь. На целую уйдёт некоторое время…
print-size =
    { $puzzles ->
        [one] { $puzzles } задача
        [few] { $puzzles } задачи
       *[many] { $puzzles } задач
    } на { $pages ->
        [one] { $pages } странице
        [few] { $pages } страницах
       *[many] { $pages } страницах
    }, ответы в конце.
print-too-few = Нужно было { $number }, но больше не нашлось.
print-failed = Листа нет
print-empty-workbook = Отметь хотя бы один урок и один уровень.
print-own = Начать с моей задачи
print-own-first = Первой идёт твоя задача.
print-own-none = Чтобы начать со своей задачи, составь её на вкладке «Задача».
print-own-left-out = Твоя задача не вошла. { $objection }
print-new-puzzles = Новые задачи
print-print = Печать
print-page = Страница { $page }
print-page-of = { $page } из { $pages }
print-previous-page = Предыдущая страница
print-next-page = Следующая страница
print-lesson = Урок
print-level = Уровень
print-levels = Уровни
print-all = Все
print-none = Ни одного
print-puzzles = Задач
print-each = Задач на уровень
print-recipe-stars = Собери звёзды
print-recipe-chain = Звезда каждым ходом
print-recipe-tricky = Не ближайшая звезда
print-recipe-walls = В обход стен
print-recipe-captures = Безопасные взятия
print-recipe-check = Найди шах
print-recipe-mate = Построй мат
print-recipe-mate1 = Мат в 1 ход
print-recipe-mate2 = Мат в 2 хода
print-recipe-mate3 = Мат в 3 хода
print-recipe-queen = Выиграй ферзя в 2 хода
print-army-any = Любая
print-army-rooks = Две ладьи
print-difficulty = Сложность
print-difficulty-mixed = Разная
print-difficulty-easy = Лёгкая
print-difficulty-medium = Средняя
print-difficulty-hard = Высокая
print-unique = Ровно один кратчайший маршрут
print-not-for-piece = Выбранная фигура ({ $piece }) не подходит для этого урока.
print-not-offered = Сложности «{ $difficulty }» здесь нет.
print-not-offered-unique = Сложности «{ $difficulty }» здесь нет при «Ровно один».
print-paper = Бумага
print-diagrams = Диаграмм на странице
print-figurines = Значки фигур вместо букв
print-pdf = Чтобы получить PDF, выбери «Печать», а затем «Сохранить как PDF». По адресу этой страницы можно снова напечатать тот же лист с ответами.
print-homework = Задать на дом, с QR-кодом
print-homework-help = Ученики сканируют код или открывают ссылку, решают задачи и присылают ссылку с результатом.
print-homework-link = Ссылка на задание
print-no-code = Для QR-кода задач слишком много, поэтому на листе его нет. Ссылка работает.
print-results = Проверить результаты

## Homework, for the pupil

homework-title = Домашнее задание
homework-opening = Открываем задание…
homework-cut-off = Ссылка на задание обрезана. Попроси у тренера целую ссылку или отсканируй код ещё раз.
homework-damaged = Ссылка на задание повреждена. Попроси её у тренера снова или отсканируй код ещё раз.
homework-later = Для этого задания нужна более новая версия страницы. Обнови её или спроси тренера.
homework-no-storage = Браузер не даёт ничего сохранять: сдай задание, прежде чем закрыть или обновить страницу.
homework-solved = Решено задач: { $solved } из { $puzzles }.
homework-name = Твоё имя
homework-name-first = Напиши своё имя, чтобы тренер знал, чья это работа.
homework-begin = Начать
homework-go-on = Продолжить
homework-puzzles = Задачи
homework-place = { $number } из { $puzzles }
homework-skip = Пропустить
homework-to-hand-in = Сдать
homework-hand-in = Молодец! Скопируй эту ссылку и отправь её тренеру.
homework-hand-in-early = Чтобы сдать то, что уже сделано, отправь эту ссылку тренеру.
homework-result-link = Ссылка с твоим результатом
homework-coach-sees = По ссылке с результатом тренер увидит каждую попытку и взятые советы.
homework-copy = Копировать
homework-copied = Скопировано.
homework-no-clipboard = Браузер не даёт доступа к буферу обмена: скопируй ссылку из поля.
homework-afresh = Другой ученик
homework-afresh-question = Стереть это имя и все ходы, чтобы мог начать другой ученик?
homework-leave = К урокам

## Homework, for the coach

view-results = Результаты
results-help = Вставь ссылки с результатами учеников или весь чат с ними. Каждый ход проверяется здесь, и ничего не покидает этот браузер.
results-links = Ссылки с результатами
results-marking = Проверяем ходы…
results-none = В этом тексте нет ссылок с результатами.
results-line = Строка { $line }:
results-line-of = Строка { $line } ({ $name }):
results-cut-off = Ссылка обрезана. Попроси прислать её целиком.
results-damaged = Ссылка повреждена. Попроси прислать её снова.
results-later = Для этой ссылки нужна более новая версия страницы.
results-other-set = Это результаты по другим задачам, не тем, что выше.
results-count =
    { $results ->
        [one] { $results } результат
        [few] { $results } результата
       *[many] { $results } результатов
    }
results-pupil = Ученик
results-at-par = В норме
results-par = Решено в норму
results-over-par = Решено, лишних ходов
results-unsolved = Не решено
results-skipped = Нет попыток
results-illegal = Невозможный ход: ссылку изменили
results-unmarked = Норму не удалось доказать вовремя
results-better = лучше { $move }
results-tries =
    { $tries ->
        [one] { $tries } попытка
        [few] { $tries } попытки
       *[many] { $tries } попыток
    }
results-hinted = совет
results-legend = Знак относится к лучшей попытке. Ход с вопросительным знаком — первая ошибка: после него норма была недостижима.
results-download = Скачать CSV
