### The translation is model-made.

## Why there is no tour

NoTour-Narrow = на доске шириной { $width } конь не может попасть на каждое поле
NoTour-OddBoard = конь чередует светлые и тёмные поля, поэтому для замкнутого обхода число полей должно быть чётным
NoTour-FourWideClosed = при ширине 4 с крайних линий ход ведёт лишь на средние, а полей в них поровну; замкнутый обход чередовал бы их и посетил с краю один цвет
NoTour-FourWideFrom = при ширине 4 с крайних линий ход ведёт лишь на средние, а полей в них поровну; обход с { $start } чередовал бы их и посетил с краю один цвет
NoTour-ThreeWide = на доске шириной 3 замкнутые обходы есть лишь начиная с 3x10 (теорема Швенка)
NoTour-MinorityStart = конь чередует светлые и тёмные поля; { $start } светлое, а светлых полей меньше, чем тёмных
NoTour-FewSquares =
    { $squares ->
        [one] на доске { $squares } свободное поле
        [few] на доске { $squares } свободных поля
       *[many] на доске { $squares } свободных полей
    }
NoTour-Apart = { $piece-nom } не может добраться с { $one } на { $other }
NoTour-DeadEnds = с { $squares } у { $piece-gen } только один ход, поэтому обход должен был бы там закончиться
NoTour-DeadEndsFrom = с полей { $squares } у { $piece-gen } только по одному ходу, а обход с { $start } может закончиться лишь на одном из них
NoTour-Shades = { $piece-nom } чередует светлые и тёмные поля, но светлых { $light }, а тёмных { $dark }
NoTour-LightStart = { $piece-nom } чередует светлые и тёмные поля; { $start } светлое, но светлых { $light }, а тёмных { $dark }
NoTour-DarkStart = { $piece-nom } чередует тёмные и светлые поля; { $start } тёмное, но тёмных { $dark }, а светлых { $light }
NoTour-Unbalanced = { $piece-nom } чередует две группы полей, но в одной их { $own }, а в другой { $other }
NoTour-UnbalancedFrom = { $piece-nom } чередует две группы полей, начиная с группы поля { $start }, но в ней их { $own }, а в другой { $other }
NoTour-Searched = полный перебор показывает, что любой маршрут через все поля повторяет одно из них
NoTour-SearchedFrom = полный перебор показывает, что любой маршрут с { $start } через все поля повторяет одно из них

## Why there is no certificate

CertifyError-Exercise = для шахматных упражнений сертификатов нет
CertifyError-SolidGap =
    { $moves ->
        [one] сертификат не учитывает, что звёзды преграждают путь, поэтому доказывает лишь { $lower_bound } из { $moves } хода
        [few] сертификат не учитывает, что звёзды преграждают путь, поэтому доказывает лишь { $lower_bound } из { $moves } ходов
       *[many] сертификат не учитывает, что звёзды преграждают путь, поэтому доказывает лишь { $lower_bound } из { $moves } ходов
    }
CertifyError-ManyTreasures = число звёзд в сертификате не может превышать { $most }
CertifyError-LongSearch = проверка расстояний на этой доске заняла бы слишком много времени
CertifyError-LongProof = доказательство слишком длинное для сертификата
CertifyError-NotTheAnswer = это ответ не к этой задаче
