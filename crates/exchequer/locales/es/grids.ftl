### The translation is model-made.

## What is wrong with a board that is drawn in text

GridError-TwoOfAKind = la cuadrícula tiene la misma pieza ({ $piece-bare }) en { $first } y en { $square }
GridError-TwoOfAKind-help = deja una
GridError-TwoOfAKind-help-2 = di qué es la otra con { $setting-legend }
GridError-TwoPieces = la cuadrícula tiene dos piezas, en { $first } y { $square }
GridError-TwoPieces-help = deja una
GridError-TwoPieces-help-2 = di qué es la otra con { $setting-legend }
GridError-TwoEnds = la cuadrícula tiene dos metas, en { $first } y { $square }
GridError-TwoEnds-help = deja una
GridError-TwoEnds-help-2 = di qué es la otra con { $setting-legend }
GridError-OtherSize = el tamaño { $text } no es el de la cuadrícula de debajo, que es { $board }
GridError-OtherSize-help = busca una fila que falte o se repita, o quita esa línea
GridWarning-Edges = se lee la cuadrícula como { $board }, aunque las casillas en blanco del borde no se distinguen de un margen; se aclara con una línea con su tamaño, o con . en las casillas vacías
GridWarning-Spaces = se lee la cuadrícula como { $board }: como . marca las casillas vacías, los espacios no cuentan
GridWarning-FewLabels = se lee la cuadrícula como { $board }, aunque solo algunas filas llevan número
GridWarning-KeyEntry = línea { $line }: se omite lo que la leyenda dice de { $mark }, que no es un significado conocido
GridWarning-MoreNumbers = línea { $line }: se omiten los números que siguen al tamaño
GridWarning-SizeLikeRow = línea { $line }: se lee como el tamaño, y no como una fila
CellError-Spacing = no se pueden contar las casillas en blanco de esta cuadrícula
CellError-Spacing-help = marca las casillas vacías con .
CellError-Spacing-help-2 = pon letras a las columnas
CellError-Spacing-help-3 = si cada espacio es una casilla, dilo con { $setting-legend }
LegendError-NotAnEntry = { $text } no es una entrada de la leyenda
LegendError-NotAnEntry-help = escribe un carácter, un intervalo como 1-9, o space; luego =; y luego treasure, blocked, empty, start, end o una pieza en inglés
LegendError-TwoMeanings = la leyenda da dos significados a { $mark }
LegendError-TwoMeanings-help = deja uno
LegendError-ManyEntries = la leyenda tiene más de { $most } entradas
LegendError-ManyEntries-help = usa intervalos, como a-z
ShapeError-Ragged =
    { $squares ->
        [one] esta fila tiene { $squares } casilla, pero las demás tienen { $width }
       *[other] esta fila tiene { $squares } casillas, pero las demás tienen { $width }
    }
ShapeError-Ragged-help = da a cada fila el mismo número de casillas, con . para las vacías
ShapeError-UnlikeLabels =
    { $squares ->
        [one] esta fila tiene { $squares } casilla, pero las letras de la línea { $line } nombran { $width }
       *[other] esta fila tiene { $squares } casillas, pero las letras de la línea { $line } nombran { $width }
    }
ShapeError-UnlikeLabels-help = da a cada fila el mismo número de casillas, con . para las vacías
ShapeError-Askew = las marcas de esta fila no están alineadas con las demás
ShapeError-Askew-help = pon una marca en cada celda, con . para las vacías
ShapeError-RankLabel =
    { $rows ->
        [one] el número de fila { $rank } no cabe en una cuadrícula de { $rows } fila
       *[other] el número de fila { $rank } no cabe en una cuadrícula de { $rows } filas
    }
ShapeError-RankLabel-help = busca una fila que falte o se repita; las filas van en orden desde 1
ShapeError-Encoding = la cuadrícula tiene un carácter en una codificación desconocida
ShapeError-Encoding-help = guarda el archivo como UTF-8
ShapeError-UnknownMark = la cuadrícula tiene un carácter desconocido, { $mark }
ShapeError-UnknownMark-help = di qué es, como en { $setting-legend } (o blocked, empty, start, end)
ShapeError-UnknownMark-help-2 = usa N K Q R B para la pieza, x para una estrella, # para una casilla bloqueada y . para una vacía
ExtentError-NoGrid = el texto no es una cuadrícula, un objeto JSON ni una lista de casillas
ExtentError-NoGrid-help = dibuja el tablero con N para la pieza, x para una estrella y . para una casilla vacía
ExtentError-NoGrid-help-2 = indica tus propias marcas con { $setting-legend }
ExtentError-TwoLabels = estas letras de columna difieren de las de la línea { $first_line }
ExtentError-TwoLabels-help = da una sola cuadrícula, con las mismas letras arriba y abajo
Skipped-Line = línea { $line }: se omite { $text }, que podría ser una fila de la cuadrícula
Skipped-Blank = línea { $line }: se omite una línea en blanco, que podría ser una fila de la cuadrícula
Skipped-Note = línea { $line }: se omite la nota { $text } que sigue a la fila
