### The translation is model-made.

## What is wrong with a board that is drawn in text

GridError-TwoOfAKind = в схеме одна и та же фигура ({ $piece-bare }) стоит на { $first } и на { $square }
GridError-TwoOfAKind-help = оставь что-то одно
GridError-TwoOfAKind-help-2 = объясни второй знак через { $setting-legend }
GridError-TwoPieces = в схеме две фигуры, на { $first } и { $square }
GridError-TwoPieces-help = оставь что-то одно
GridError-TwoPieces-help-2 = объясни второй знак через { $setting-legend }
GridError-TwoEnds = в схеме два финиша, на { $first } и { $square }
GridError-TwoEnds-help = оставь что-то одно
GridError-TwoEnds-help-2 = объясни второй знак через { $setting-legend }
GridError-OtherSize = размер { $text } не совпадает с размером схемы под ним, { $board }
GridError-OtherSize-help = поищи пропущенный или повторённый ряд или убери эту строку
GridWarning-Edges = схема прочитана как { $board }, хотя пустые поля с краю не отличить от отступа; это прояснит строка с размером или . на пустых полях
GridWarning-Spaces = схема прочитана как { $board }: пустые поля отмечены знаком ., поэтому пробелы не считаются
GridWarning-FewLabels = схема прочитана как { $board }, хотя номера есть не у всех рядов
GridWarning-KeyEntry = строка { $line }: пояснение к знаку { $mark } непонятно и пропущено
GridWarning-MoreNumbers = строка { $line }: числа после размера пропущены
GridWarning-SizeLikeRow = строка { $line }: она прочитана как размер, а не как ряд
CellError-Spacing = пустые поля этой схемы невозможно сосчитать
CellError-Spacing-help = отметь пустые поля знаком .
CellError-Spacing-help-2 = подпиши вертикали
CellError-Spacing-help-3 = задай { $setting-legend }, если каждый пробел — это поле
LegendError-NotAnEntry = { $text } не является пояснением к знаку
LegendError-NotAnEntry-help = напиши знак, диапазон вроде 1-9 или space; затем =; затем treasure, blocked, empty, start, end или фигуру по-английски
LegendError-TwoMeanings = у знака { $mark } два значения
LegendError-TwoMeanings-help = оставь одно
LegendError-ManyEntries = пояснений к знакам больше, чем { $most }
LegendError-ManyEntries-help = используй диапазоны, например a-z
ShapeError-Ragged =
    { $squares ->
        [one] в этом ряду { $squares } поле, а в остальных по { $width }
        [few] в этом ряду { $squares } поля, а в остальных по { $width }
       *[many] в этом ряду { $squares } полей, а в остальных по { $width }
    }
ShapeError-Ragged-help = сделай все ряды одной длины, отмечая пустые поля точкой
ShapeError-UnlikeLabels =
    { $squares ->
        [one] в этом ряду { $squares } поле, а подписей в строке { $line } — { $width }
        [few] в этом ряду { $squares } поля, а подписей в строке { $line } — { $width }
       *[many] в этом ряду { $squares } полей, а подписей в строке { $line } — { $width }
    }
ShapeError-UnlikeLabels-help = сделай все ряды одной длины, отмечая пустые поля точкой
ShapeError-Askew = знаки этого ряда не выровнены с остальными
ShapeError-Askew-help = поставь по одному знаку в каждую клетку, а в пустые — точку
ShapeError-RankLabel =
    { $rows ->
        [one] номер ряда { $rank } не подходит к схеме из { $rows } ряда
        [few] номер ряда { $rank } не подходит к схеме из { $rows } рядов
       *[many] номер ряда { $rank } не подходит к схеме из { $rows } рядов
    }
ShapeError-RankLabel-help = поищи пропущенный или повторённый ряд; ряды идут по порядку с 1
ShapeError-Encoding = в схеме есть знак в неизвестной кодировке
ShapeError-Encoding-help = сохрани файл в UTF-8
ShapeError-UnknownMark = в схеме есть неизвестный знак { $mark }
ShapeError-UnknownMark-help = объясни его, например { $setting-legend } (или blocked, empty, start, end)
ShapeError-UnknownMark-help-2 = используй N K Q R B для фигуры, x для звезды, # для закрытого поля и . для пустого
ExtentError-NoGrid = это не схема, не объект JSON и не список полей
ExtentError-NoGrid-help = нарисуй доску, обозначив фигуру N, звезду x, а пустое поле точкой
ExtentError-NoGrid-help-2 = укажи свои знаки через { $setting-legend }
ExtentError-TwoLabels = эти подписи вертикалей отличаются от подписей в строке { $first_line }
ExtentError-TwoLabels-help = введи одну схему с одинаковыми буквами сверху и снизу
Skipped-Line = строка { $line }: пропущен текст { $text }, который мог быть рядом схемы
Skipped-Blank = строка { $line }: пропущена пустая строка, которая могла быть рядом схемы
Skipped-Note = строка { $line }: пропущена заметка { $text } после ряда
