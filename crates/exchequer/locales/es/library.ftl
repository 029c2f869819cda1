# What the library says, in Spanish. The translation is model-made: see docs/languages.md.

## Nouns, in the form that $form asks for

Noun-King =
    { $form ->
        [bare] rey
        [dat] al rey
        [gen] del rey
       *[nom] el rey
    }
Noun-Queen =
    { $form ->
        [bare] dama
        [dat] a la dama
        [gen] de la dama
       *[nom] la dama
    }
Noun-Rook =
    { $form ->
        [bare] torre
        [dat] a la torre
        [gen] de la torre
       *[nom] la torre
    }
Noun-Bishop =
    { $form ->
        [bare] alfil
        [dat] al alfil
        [gen] del alfil
       *[nom] el alfil
    }
Noun-Knight =
    { $form ->
        [bare] caballo
        [dat] al caballo
        [gen] del caballo
       *[nom] el caballo
    }
Noun-Pawn =
    { $form ->
        [bare] peón
        [dat] al peón
        [gen] del peón
       *[nom] el peón
    }
Noun-Camel =
    { $form ->
        [bare] camello
        [dat] al camello
        [gen] del camello
       *[nom] el camello
    }
Noun-Zebra =
    { $form ->
        [bare] cebra
        [dat] a la cebra
        [gen] de la cebra
       *[nom] la cebra
    }
Noun-Giraffe =
    { $form ->
        [bare] jirafa
        [dat] a la jirafa
        [gen] de la jirafa
       *[nom] la jirafa
    }
Noun-Wazir =
    { $form ->
        [bare] visir
        [dat] al visir
        [gen] del visir
       *[nom] el visir
    }
Noun-Ferz =
    { $form ->
        [bare] alferza
        [dat] al alferza
        [gen] del alferza
       *[nom] el alferza
    }
Noun-Leaper =
    { $form ->
        [bare] saltador { $short },{ $long }
        [dat] al saltador { $short },{ $long }
        [gen] del saltador { $short },{ $long }
       *[nom] el saltador { $short },{ $long }
    }
Noun-Piece =
    { $form ->
        [bare] pieza
        [dat] a la pieza
        [gen] de la pieza
       *[nom] la pieza
    }
Colour-White =
    { $form ->
        [bare] blancas
        [dat] a las blancas
        [gen] de las blancas
       *[nom] las blancas
    }
Colour-Black =
    { $form ->
        [bare] negras
        [dat] a las negras
        [gen] de las negras
       *[nom] las negras
    }
Occupant-Man =
    { $form ->
        [bare] { $man-bare } de { $square }
        [dat] { $man-dat } de { $square }
        [gen] { $man-gen } de { $square }
       *[nom] { $man-nom } de { $square }
    }
Occupant-Treasure =
    { $form ->
        [bare] tesoro de { $square }
        [dat] al tesoro de { $square }
        [gen] del tesoro de { $square }
       *[nom] el tesoro de { $square }
    }
Occupant-Hole =
    { $form ->
        [bare] casilla bloqueada { $square }
        [dat] a la casilla bloqueada { $square }
        [gen] de la casilla bloqueada { $square }
       *[nom] la casilla bloqueada { $square }
    }
Thing-Start =
    { $form ->
        [bare] salida
        [dat] a la salida
        [gen] de la salida
       *[nom] la salida
    }
Thing-Treasure =
    { $form ->
        [bare] tesoro
        [dat] al tesoro
        [gen] del tesoro
       *[nom] el tesoro
    }
Thing-End =
    { $form ->
        [bare] meta
        [dat] a la meta
        [gen] de la meta
       *[nom] la meta
    }
Thing-Hole =
    { $form ->
        [bare] casilla bloqueada
        [dat] a la casilla bloqueada
        [gen] de la casilla bloqueada
       *[nom] la casilla bloqueada
    }
Thing-Man =
    { $form ->
        [bare] pieza
        [dat] a la pieza
        [gen] de la pieza
       *[nom] la pieza
    }

## Numbers of moves

library-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }

## Lists

Joint-And = { $others } y { $last }
Joint-AndMore = { $listed } y { $more } más
Joint-Or = { $first }, o { $second }

## The rules of a puzzle

Task-Reach = Recoge la estrella con { $piece-acc }.
Task-Collect = Recoge todas las estrellas con { $piece-acc }.
Task-CollectInOrder = Recoge las estrellas en orden con { $piece-acc }.
Task-Check = Da jaque.
Task-Mate = Da jaque mate.
Task-Stalemate = Ahoga al rey.
Task-CaptureAll =
    { $colour ->
        [white] Captura todas las piezas blancas.
       *[black] Captura todas las piezas negras.
    }
Task-CaptureAllButKing =
    { $colour ->
        [white] Captura todas las piezas blancas menos el rey.
       *[black] Captura todas las piezas negras menos el rey.
    }
Task-CaptureAny = Captura una pieza.
Task-Escape = Sal del jaque.
Task-TakeStars = Recoge todas las estrellas.
Task-CaptureRinged = Captura todas las piezas rodeadas con un círculo.
Task-TakeStarsAndRinged = Recoge todas las estrellas y captura las piezas rodeadas con un círculo.
Condition-StartAnywhere = Empieza en la casilla que quieras; si tiene una estrella, ya cuenta.
Condition-Return = Luego vuelve a la casilla de salida.
Condition-EndInFrame = Termina en el recuadro.
Condition-Quickly = Usa el menor número de jugadas.
Condition-OneMove = Tienes una sola jugada.
Condition-Leaps = Salta { $long } en una dirección y { $short } en la otra.
Condition-HolesStop = No puedes pisar ni cruzar una casilla bloqueada.
Condition-HolesAreJumped = No puedes caer en una casilla bloqueada.
Condition-StarsStop = No puedes pasar de largo por una estrella.
Condition-ToMove = Juegan { $side-nom }.
Condition-OnlyMover = Solo juegan { $side-nom }.
Condition-Defends = Empiezan { $side-nom }, y { $other-nom } se defienden.
Condition-CheckLast = Solo tu última jugada puede dar jaque.
Condition-NeverCheck = No des nunca jaque.
Condition-Strict = No dejes ninguna pieza donde puedan capturarla.
Condition-Protected = Defiende cada pieza tuya que puedan capturar.
Condition-MayCastle = Puedes enrocar.
Condition-EnPassant = En tu primera jugada puedes capturar al paso en { $square }.

## Moves in words

MoveWords-Plain = de { $from } a { $to }
MoveWords-Promotion = de { $from } a { $to }, coronando { $piece-bare }

## Why a move is refused

Refusal-Elsewhere = { $piece-nom } está en { $at }
Refusal-OffBoard = { $square } está fuera del tablero de { $board }
Refusal-StartIsSet = la salida ya está fijada
Refusal-NotItsMove = { $piece-nom } no se mueve así
Refusal-Blocked = la casilla { $square } está bloqueada
Refusal-InTheWay = { $occupant-nom } cierra el paso
Refusal-OffChessboard = { $square } está fuera del tablero
Refusal-NotHisMove = { $man-nom } no se mueve así
Refusal-PawnDiagonal = el peón solo va en diagonal para capturar
Refusal-TakesKing = el rey no se puede capturar
Refusal-MustPromote = el peón tiene que coronar, como en { $example }
Refusal-CannotPromote = solo corona el peón que llega a la última fila
Refusal-Ambiguous = podría ser { $first-nom } o { $second-nom }
Refusal-NoManThere = { $side-nom } no tienen { $kind-bare } en { $square }
Refusal-NoSuchMan = { $side-nom } no tienen { $kind-bare } para esa jugada
Refusal-NoneCanGo = { $side-nom } no tienen { $kind-bare } que pueda ir a { $square }
Refusal-NoRightToCastle = { $side-nom } no pueden enrocar por ese lado
Refusal-CastlesInCheck = el rey no puede enrocar mientras { $by-nom } le da jaque
Refusal-CastlesPastAttack = el rey no puede enrocar pasando por { $square }, casilla que ataca { $by-nom }
Refusal-AfterCheck = { $side-nom } están en jaque, y solo la última jugada puede dar jaque
Refusal-AfterStalemate = { $side-nom } ya están ahogadas
Refusal-AfterGoal = el objetivo ya está cumplido
Refusal-NoLegalMove = la partida ha terminado, porque { $side-nom } no tienen jugadas legales
Refusal-KingAttacked = { $by-nom } daría jaque al rey { $side-gen }
Refusal-NotStalemate = esa jugada da jaque, y en el ahogado no hay jaque
Refusal-EarlyCheck = esa jugada da jaque, y solo puede darlo la última
Refusal-NotMate = es jaque, pero no mate: { $defender-nom } puede ir a { $square }
Refusal-NotMateEnPassant = es jaque, pero no mate: { $defender-nom } puede capturar al paso { $victim-acc }
Refusal-Unsafe = { $attacker-nom } podría capturar { $victim-acc }
Refusal-Unprotected = { $attacker-nom } podría capturar { $victim-acc }, que no tiene defensa
Refusal-UnsafeEnPassant = { $attacker-nom } podría capturar al paso { $victim-acc }
Refusal-UnprotectedEnPassant = { $attacker-nom } podría capturar al paso { $victim-acc }, y { $side-nom } no podrían recapturar en { $square }

## What is wrong with a route

RouteFault-Illegal = la jugada { $number }, { $tried }, es ilegal: { $rule }
RouteFault-BadStart = el recorrido no puede empezar ahí: { $rule }
RouteFault-NoStart = el recorrido no dice dónde empieza
RouteFault-MissesOne = falta el tesoro de { $square }
RouteFault-Misses = faltan los tesoros de { $squares }
RouteFault-WrongEnd = el recorrido termina en { $ends }, no en { $wanted }
RouteFault-ShortOf =
    { $goal ->
        [check] las jugadas no dan jaque
        [mate] las jugadas no dan mate
        [stalemate] las jugadas no ahogan al rey
       *[other] las jugadas no cumplen el objetivo
    }
RouteFault-Refuted = la jugada { $number }, { $played }, se refuta con { $defence }
RouteFault-Stalemates = la jugada { $number }, { $played }, ahoga al rey
RouteFault-NoCapture = las jugadas no capturan nada
RouteFault-NoEscape = las jugadas no sacan al rey del jaque

## Verdicts

Judgement-Wrong = No es una solución: { $fault }.
Judgement-Shortest =
    La solución más corta tiene { $best ->
        [one] { $best } jugada
       *[other] { $best } jugadas
    }.
Judgement-NoSolution = No hay ninguna: { $reason }.
Judgement-KeepsPar =
    Correcto: cada jugada mantiene la solución en { $par ->
        [one] { $par } jugada
       *[other] { $par } jugadas
    }.
Judgement-Correct = Correcto: { library-moves }, y no hay solución más corta.
Judgement-Long = Resuelto en { library-moves }, pero se puede hacer en { $best }.
Judgement-Unproven = Resuelto en { library-moves }. El mínimo no está demostrado: está entre { $least } y { $most }.
Judgement-OutOfTime = Resuelto en { library-moves }. El tiempo se acabó antes de hallar el mínimo.
Judgement-Slip = La jugada { $number }, { $played }, perdió la solución más corta: { $better } la mantiene.
Judgement-Needless = La jugada { $number }, { $played }, sobra: el problema ya estaba resuelto.

## Why there is no route

Holes-Already = el problema ya tiene una sola ruta más corta
Holes-Fewest = con { $holes ->
        [one] un agujero
       *[other] { $holes } agujeros
    } en { $squares } queda una sola ruta más corta, y está demostrado que no bastan menos
Holes-Unproven = con { $holes } agujeros en { $squares } queda una sola ruta más corta; quizá basten menos, pero no menos de { $least }
Holes-Backwards = ningún agujero sirve, porque toda ruta más corta se puede jugar también al revés
Holes-Twins = ningún agujero sirve, porque toda ruta más corta tiene una gemela que no necesita otras casillas; una va por { $route } y su gemela por { $twin }
NoRoute-End = { $piece-nom } de { $start } no puede llegar a la meta, { $squares }
NoRoute-Treasure = { $piece-nom } de { $start } no puede llegar al tesoro de { $square }
NoRoute-Treasures = { $piece-nom } de { $start } no puede llegar a los tesoros de { $squares }
NoRoute-Apart = empiece donde empiece, { $piece-nom } no puede pasar por { $anchor } y por { $square }
NoRoute-Targets = { $side-nom } no pueden capturar en { $squares }
NoRoute-Stored = { $reason }
NoRoute-NoKing = { $side-nom } no tienen rey
NoRoute-NoSeriesCaptures = ninguna serie de jugadas legales captura algo
NoRoute-NoSafeSeriesCaptures = ninguna serie de jugadas seguras captura algo
NoRoute-NoEscape = ninguna jugada legal saca al rey del jaque
NoRoute-NoSafeEscape = ninguna jugada segura saca al rey del jaque
NoRoute-NoForcedMate =
    { $side-nom } no pueden forzar el mate en { $within ->
        [one] { $within } jugada
       *[other] { $within } jugadas
    } o menos
NoRoute-NoForcedCheck =
    { $side-nom } no pueden forzar un jaque en { $within ->
        [one] { $within } jugada
       *[other] { $within } jugadas
    } o menos
NoRoute-NoForcedWin =
    { $side-nom } no pueden ganar por fuerza { $man-acc } de { $square } en { $within ->
        [one] { $within } jugada
       *[other] { $within } jugadas
    } o menos
NoRoute-NoSeriesTakesAll = ninguna serie de jugadas legales captura todos los objetivos
NoRoute-NoSafeSeriesTakesAll = ninguna serie de jugadas seguras captura todos los objetivos
library-to-goal =
    { $goal ->
        [check] al jaque
        [mate] al mate
        [stalemate] al ahogado
       *[other] al objetivo
    }
NoRoute-NoSeriesGives = ninguna serie de jugadas legales lleva { library-to-goal }
NoRoute-NoSafeSeriesGives = ninguna serie de jugadas seguras lleva { library-to-goal }

## Why no fewer?

library-shade =
    { $colour ->
        [dark] oscura
       *[light] clara
    }
library-shades =
    { $colour ->
        [dark] oscuras
       *[light] claras
    }
library-legs =
    { $legs ->
        [one] { $legs } tramo
       *[other] { $legs } tramos
    }
Word-Moves = { library-moves }
Word-AtMost = { library-moves } como mucho
Word-RoundedUp = { $amount }, es decir, { library-moves }
Word-Toll = { $toll } en { $squares }
Word-Both = { $first }; { $rest }
Line-NothingToDo = No hay nada que recoger, así que no hace falta ninguna jugada.
Line-KeepsColour = La casilla de salida { $piece-gen } es { library-shade }, y ninguna de sus jugadas cambia de color.
Line-OtherColour = Por eso nunca llega a { $square }, que es { library-shade }.
Line-Flood = Marca { $start } y luego cada casilla a la que { $piece-nom } pueda ir desde una marcada, hasta que no queden más.
Line-NeverMarked = Así nunca se marca { $square }, de modo que ningún recorrido llega allí.
Line-Solid = Deja que la pieza pase por encima de los tesoros: eso solo puede acortar un recorrido.
Line-NoMoveNeeded = La pieza puede empezar donde tiene que estar, así que no hace falta ninguna jugada.
Line-MustVisit = Todo recorrido pasa por { $start }, y las jugadas son reversibles, así que deja que la pieza empiece allí.
Line-FromFirst = Las jugadas anteriores al primer tesoro sobran, así que deja que la pieza empiece en { $start }.
Line-EitherWay = Un recorrido mide lo mismo en los dos sentidos, así que deja que la pieza empiece en { $start }.
Line-Backwards = Un recorrido mide lo mismo al revés, así que deja que la pieza empiece en { $end } y termine donde quiera.
Line-Turned = Un circuito mide lo mismo desde cualquiera de sus casillas, así que deja que la pieza empiece en { $start }.
Line-LooseRoute = En el mejor caso, un recorrido empieza en un tesoro. Tiene entonces { library-legs }, de cada tesoro al siguiente.
Line-TwoApart = De una de ellas a la siguiente hay al menos 2 jugadas, lo que da al menos { $sum } = { library-moves }.
Line-SparedTwice = Nunca entra en su primer tesoro ni sale del último, lo que le ahorra como mucho { $toll } en peajes.
Line-InOrder = El orden de las paradas es fijo, así que lo mejor es tomar el camino más corto en cada tramo.
Line-OneLeg = El camino más corto de { $from } a { $to } tiene { library-moves }.
Line-Rings = Marca las casillas que están a 1 jugada de { $from }, luego las que están a 1 jugada más, y así sucesivamente: a { $to } se llega en { library-moves }.
Line-LegsOf = Los tramos { $legs } tienen { library-moves } cada uno.
Line-ManyLegs = Medidos uno por uno, los { library-legs } suman { library-moves }.
Line-LegsAddUp = En total suman { $sum } = { library-moves }.
Line-ChangesColour = En cada jugada, { $piece-nom } cambia de color de casilla.
Line-OnOddMoves = Desde { $start }, solo cae en casillas { library-shades } en las jugadas 1, 3, 5, etc.
Line-OnEvenMoves = Desde { $start }, solo cae en casillas { library-shades } en las jugadas 2, 4, 6, etc.
Line-MustLand =
    Tiene que caer en { $count ->
        [one] { $count } casilla { library-shade }
       *[other] { $count } casillas { library-shades }
    }: { $squares }.
Line-LastLanding = Así que no llega a la última de ellas antes de la jugada { $sum } = { $moves }.
Line-Parity =
    En cada jugada, { $piece-nom } cambia de color de casilla, así que un recorrido que termina en una casilla { library-shade } tiene un número { $parity ->
        [odd] impar
       *[even] par
    } de jugadas: al menos { $moves }.
Line-OpenRoute = Un recorrido tiene { library-legs }: de la salida a un tesoro, y luego de cada tesoro al siguiente.
Line-RouteTo = Un recorrido tiene { library-legs }: uno hasta cada tesoro del camino y el último hasta { $end }.
Line-RoundTrip = Un recorrido tiene { library-legs }: uno hasta cada tesoro y el último de vuelta a { $start }.
Line-EveryLeg = Cada tramo tiene al menos { library-moves }.
Line-LegTo = El tramo hasta { $square } tiene al menos { library-moves }, venga de donde venga.
Line-LegsTo = Los tramos hasta { $squares } tienen al menos { library-moves } cada uno, vengan de donde vengan.
Line-FirstLeg = El primer tramo, desde { $start }, tiene al menos { library-moves }.
Line-LastLeg = El último tramo, hasta { $end }, tiene al menos { library-moves }.
Line-OuterLegs = El primer tramo y el último tienen al menos { library-moves } cada uno, porque ningún tesoro está más cerca de { $start }.
Line-NoneNearer = No hay dos tesoros a menos de { library-moves } uno del otro.
Line-OnlyPair = De los tesoros, solo { $a } y { $b } distan { $length }.
Line-OnlyPairs = De los tesoros, solo los pares { $legs } distan { $length }.
Line-OtherPair = De los demás pares, solo { $a } y { $b } distan { $length }.
Line-OtherPairs = De los demás pares, solo { $legs } distan { $length }.
Line-OnlyGroup = Los tesoros solo distan { $length } dentro del grupo { $group }, así que el número de tramos tan cortos entre tesoros es como mucho { $most }.
Line-OnlyGroups = Los tesoros solo distan { $length } dentro de los grupos { $groups }, así que el número de tramos tan cortos entre tesoros es como mucho { $sum } = { $most }.
Line-ManyGroups =
    Al unir los tesoros que distan { $length } { $groups ->
        [one] queda { $groups } grupo
       *[other] quedan { $groups } grupos separados
    }, así que el número de tramos tan cortos entre tesoros es como mucho { $treasures } − { $groups } = { $most }.
Line-WithinGroup = Un recorrido recoge cada tesoro una vez, así que tiene como mucho 2 tramos dentro de un grupo de 3, 3 dentro de un grupo de 4, etc.
Line-OtherLegs = Cada uno de los demás tramos tiene al menos { library-moves }.
Line-OtherLegsAndFirst = Cada uno de los demás tramos, incluido el primero, tiene al menos { library-moves }.
Line-Total = Así que, con { library-legs }, el total es de al menos { $sum } = { library-moves }.
Line-Tolls = Pon un peaje, contado en jugadas, a estas casillas y a ninguna otra: { $tolls }.
Line-Covered = Comprueba que cada tramo tiene al menos tantas jugadas como la suma de los peajes de sus dos extremos.
Line-CoveredBut = Comprueba que cada tramo tiene al menos tantas jugadas como la suma de los peajes de sus dos extremos, salvo estos atajos.
Line-Shortcut = El tramo { $leg } ahorra { $saving }.
Line-Shortcuts = Los tramos { $legs } ahorran { $saving } cada uno, o { $worth } en total.
Line-InnerShortcut = El tramo { $leg } ahorra { $saving } más.
Line-InnerShortcuts = Los tramos { $legs } ahorran { $saving } más cada uno, o { $worth } en total.
Line-Group = Los tramos entre { $group } ahorran hasta { $saving } cada uno, y un recorrido tiene como mucho { $most } de ellos: { $worth } en total.
Line-InnerGroup = Los tramos entre { $group } ahorran hasta { $saving } más cada uno, y un recorrido tiene como mucho { $most } de ellos: { $worth } en total.
Line-FirstSaves = El primer tramo, vaya adonde vaya, ahorra como mucho { $saving }.
Line-LastSaves = El último tramo, venga de donde venga, ahorra como mucho { $saving }.
Line-PaysTwice = Un recorrido paga cada peaje dos veces, al llegar y al salir: { $sum } = { $paid }.
Line-PaysOnceAt = Un recorrido paga cada peaje dos veces, al llegar y al salir, pero solo una en { $squares }: { $sum } = { $paid }.
Line-Spared = Nunca sale de su último tesoro, lo que le ahorra un peaje de { $toll } como mucho.
Line-SparedOnce = Nunca sale de su último tesoro, lo que le ahorra un peaje.
Line-SparedOn = En una casilla { library-shade }, ese peaje es como mucho { $toll }, lo que deja { $sum } = { $left }.
Line-Leaves = Eso deja al menos { $sum } = { $left }.
Line-Takes = Así que necesita al menos { $left }.
Line-LongProof = Eso demuestra { $bound } de { library-moves }. Para el resto no se encontró un argumento breve: su demostración es larga, propia de un certificado.
Line-SolidSearch = Eso demuestra { $bound } de { library-moves }. Para el resto no se encontró un argumento breve: hizo falta una búsqueda, con los tesoros cerrando el paso.
Line-Unproven = Eso demuestra { $bound }; no está demostrado que el recorrido de { library-moves } sea el más corto.

## The captions of its picture

Headline-NoRoute = No hay ningún recorrido
Headline-AtLeast = Ningún recorrido tiene menos de { library-moves }
Key-OutOfReach = La casilla rodeada es inalcanzable
Key-Legs = Cada línea es un tramo, con su mínimo de jugadas
Key-Colour = Solo una de cada dos jugadas cae en una casilla { library-shade } rodeada
Key-Reach = Cada recuadro da el mínimo de jugadas de un tramo hasta su casilla
Key-Groups = Las líneas unen casillas cercanas, con las jugadas entre ellas
Key-Tolls = Recuadros: peajes; ningún tramo es menor que los de sus extremos
Key-TollsAndShortcuts = Recuadros: peajes; líneas: atajos, con lo que ahorran

## Errors: where they are, and those of any kind

Whereabouts-Line = línea { $line }
Whereabouts-Column = línea { $line }, columna { $column }
GeneralError-Stopped = el trabajo se detuvo antes de terminar
GeneralError-Stopped-help = da más tiempo con { $setting-time_limit }
GeneralError-LongLine = la línea ocupa más de { $mib } MiB
GeneralError-NotAChoice = { $text } no es una de las opciones
GeneralError-NotAChoice-help = elige entre { $choices }
ValueError-NotAFlag = { $text } no es true ni false
ValueError-NotANumber = { $text } no es un número entero a partir de 0
LimitError-OutOfMemory = hacen falta más de { $mib } MiB de memoria
CountError-ManyTreasures = solo se puede contar con { $most } tesoros como mucho
ExplainError-Exercise = no hay explicaciones para los ejercicios de ajedrez, que se demuestran con una búsqueda

## Errors in a board, a square or a piece

SquareError-NotASquare = { $text } no es una casilla
SquareError-NotASquare-help = escribe la letra de la columna y luego la fila, desde a1, como e4
BoardError-NotASize = { $text } no es un tamaño de tablero
BoardError-NotASize-help = escribe columnas por filas, como 8x8 o 10x12
BoardError-NoSquares = un tablero de { $files }x{ $ranks } no tiene casillas
BoardError-NoSquares-help = cada lado debe medir 1 o más
BoardError-LongSide = el tablero { $size } es demasiado grande
BoardError-LongSide-help = un lado puede medir { $most } como mucho
BoardError-Blocked = { $thing-nom } no puede estar en { $square }, que es una casilla bloqueada
BoardError-Blocked-help = mueve { $thing-acc } o desbloquea { $square }
BoardError-OffBoard = { $thing-nom } { $square } está fuera del tablero de { $board }
BoardError-OffBoard-help = las columnas van de la a a la { $file } y las filas del 1 al { $rank }; agranda el tablero: { $setting-board }
PieceError-NotAPiece = { $text } no es una pieza
PieceError-NotAPiece-help = elige entre { $names }, o da un salto como 2,5
PieceError-NoLeap = un saltador 0,0 no se mueve nunca
PieceError-NoLeap-help = el caballo es 1,2
PieceError-LongLeap = un salto de { $long } es más largo que cualquier tablero

## Errors in a set-up

PuzzleError-NotAnEnd = { $text } no es una meta
PuzzleError-NotAnEnd-help = escribe any, start o una casilla como h1
PuzzleError-OrderedAndSolid = los tesoros no pueden ir en orden y además cerrar el paso
PuzzleError-OrderedAndSolid-help = quita una de las dos reglas
PuzzleError-NowhereToStart = todas las casillas están bloqueadas, así que la pieza no tiene dónde empezar
PuzzleError-ManyTreasures = hay más de { $most } tesoros
PuzzleError-ManyTreasures-help = divide el problema en otros más pequeños
ExerciseError-OffBoard = el tesoro { $square } está fuera del tablero de 8x8
ExerciseError-OffBoard-help = una posición de ajedrez tiene las columnas de la a a la h y las filas del 1 al 8
ExerciseError-AlreadyCheck = { $side-nom } ya están en jaque, por { $man-acc } de { $from }
ExerciseError-AlreadyCheck-help = solo la última jugada puede dar jaque; mueve una de las dos piezas
ExerciseError-ForcedAndSafe = un objetivo forzado no admite regla de seguridad, porque cada captura se prueba como defensa
ExerciseError-ForcedAndSafe-help = quita una de las dos reglas
ExerciseError-Unforceable = este objetivo no se puede forzar
ExerciseError-Unforceable-help = elige mate, jaque o capturar una pieza marcada
ExerciseError-NoQuarry = una captura forzada necesita exactamente una pieza marcada { $side-gen } que no sea el rey
ExerciseError-NoQuarry-help = da su casilla como único tesoro
ExerciseError-NoQuarry-help-2 = usa { $setting-goal }
ExerciseError-ForcedAmongStars = el tesoro de { $square } está en una casilla vacía, y un objetivo forzado no lo permite
ExerciseError-ForcedAmongStars-help = quítalo
ExerciseError-Within = el límite de un objetivo forzado no puede ser { $within }
ExerciseError-Within-help = da a { $setting-within } un número del 1 al { $most }
DraftError-OrderedExercise = un ejercicio de ajedrez no puede ir en orden
DraftError-OrderedExercise-help = quita esa regla, o da una pieza y su salida en lugar del FEN
DraftError-ExerciseWithEnd = un ejercicio de ajedrez no puede tener una meta fija
DraftError-ExerciseWithEnd-help = quita esa regla, o da una pieza y su salida en lugar del FEN
DraftError-NoPosition = un objetivo o una regla de seguridad necesitan una posición de ajedrez
DraftError-NoPosition-help = da una con { $setting-fen }
DraftError-RulesWithoutPosition = las reglas del ajedrez necesitan una posición de ajedrez
DraftError-RulesWithoutPosition-help = da una con { $setting-fen }
DraftError-NoTreasures = el problema no tiene tesoros
DraftError-NoTreasures-help = enumera sus casillas, como en { $setting-treasures }
DraftError-GridWithoutTreasure = la cuadrícula no tiene ningún tesoro
DraftError-GridWithoutTreasure-help = marca los tesoros con x
DraftError-GridWithoutTreasure-help-2 = indica tu propia marca, como en { $setting-legend }
DraftError-GridWithoutPiece = la cuadrícula no tiene ninguna pieza
DraftError-GridWithoutPiece-help = marca su casilla con N
DraftError-GridWithoutPiece-help-2 = indica tu propia marca, como en { $setting-legend }
DraftError-GridWithoutPiece-help-3 = da { $setting-start }
FormError-Empty = el texto no contiene ningún problema
FormError-Empty-help = da una cuadrícula, un FEN, un objeto JSON o una lista de casillas
FormError-TwoLinks = este es un segundo enlace
FormError-TwoLinks-help = da solo uno, o resuélvelos por lotes
FormError-ManyLines = el texto tiene más de { $most } líneas
FormError-ManyLines-help = da un tablero tan alto por su tamaño, con una lista de casillas
LinkError-NoVersion = al enlace le falta la versión, v=1
LinkError-NoVersion-help = pide otra vez el enlace completo
LinkError-LaterVersion = el enlace es de la versión { $version }, que aquí no se conoce
LinkError-LaterVersion-help = ábrelo en un exchequer más reciente
KeyError-Repeated = la clave aparece dos veces
KeyError-Repeated-help = deja solo una

## Errors in a FEN

PositionError-NotAMan = { $letter } no es la letra de una pieza
PositionError-TwoKnightLetters = el FEN tiene S y N, y donde S es el caballo, N es un jinete nocturno
PositionError-TwoKnightLetters-help = escribe todos los caballos con la misma letra
PositionError-TwoKings = { $side-nom } tienen dos reyes, en { $first } y { $second }
PositionError-TwoKings-help = deja uno, o ninguno
PositionError-Ranks =
    el FEN { $text } tiene { $ranks ->
        [one] { $ranks } fila
       *[other] { $ranks } filas
    }
PositionError-Ranks-help = da las 8 desde arriba, como en 8/8/4p3/8/1R6/8/8/8
PositionError-StrayMark = la fila { $rank } del FEN contiene { $mark }
PositionError-StrayMark-help = escribe las letras inglesas K Q R B N P para las blancas, minúsculas para las negras y una cifra para las casillas vacías seguidas
PositionError-RankLength =
    la fila { $rank } del FEN, { $text }, tiene { $squares ->
        [one] { $squares } casilla
       *[other] { $squares } casillas
    }
PositionError-RankLength-help = las letras y cifras de una fila deben sumar 8
PositionError-Field = el campo { $number } del FEN, { $text }, no vale: { $wanted }
PositionError-Field-help = basta con el primer campo
FenField-Side = ahí va el bando que juega, w o b
FenField-Castling = ahí van los derechos de enroque
FenField-EnPassant = ahí va una casilla o -
FenField-Clock = ahí va un número
FenField-Surplus = un FEN tiene seis como mucho
FenError-TwoAddresses = la línea tiene dos posiciones
FenError-TwoAddresses-help = da una por línea
PositionTextError-TwoPositions = esta posición es distinta de la de la línea { $first_line }
PositionTextError-TwoPositions-help = da solo una, o resuélvelas por lotes

## Warnings

KeyWarning-Unknown = se ignora la clave desconocida { $key }
KeyWarning-WrongNote = se ignora { $key }: { $cause }
FenWarning-ShuffledCastling = se ignoran los derechos de enroque de Chess960 del FEN
FenWarning-Variant = se ignora la variante { $name }: las reglas son las del ajedrez
PositionTextWarning-Skipped = solo se lee la posición, y no otro texto como la línea { $line }, { $text }
DraftWarning-Replaced = se ignora "{ $key }", porque la posición lo sustituye
DraftWarning-StarOnWhite = el tesoro de { $square } está sobre una pieza blanca, así que cuenta como ya recogido
DraftWarning-StarOnBlack = el tesoro de { $square } está sobre una pieza negra, así que cuenta como ya recogido
DraftWarning-BlackToMove = según el FEN juegan las negras, pero sin { $setting-orthodox } juegan las blancas
DraftWarning-Castling = se ignoran los derechos de enroque del FEN, que solo cuentan con { $setting-orthodox }
DraftWarning-EnPassant = se ignora la casilla de captura al paso del FEN, { $square }, que solo cuenta con { $setting-orthodox }
DraftWarning-StaleCastling = se ignora un derecho de enroque del FEN cuyo rey o torre no está en su casilla inicial
DraftWarning-StaleEnPassant = se ignora la casilla de captura al paso del FEN, { $square }, por la que no acaba de pasar ningún peón
DraftWarning-IdleWithin = se ignora { $setting-within }, que solo cuenta con { $setting-forced }
DraftWarning-NoCheck = { $side-nom } no están en jaque, así que no hay de qué escapar

## Errors in written moves

NotationError-NotAMove = { $text } no es una jugada
NotationError-NotAMove-help = escribe jugadas como Txe4, e8=D o b4e4, con las letras R D T A C y minúsculas para las columnas
RouteError-NoMovesInJson = el JSON no tiene "route" ni "uci"
RouteError-NoMovesInJson-help = da una respuesta que tenga uno de los dos
RouteError-MovesLeftOut = esta respuesta omite sus jugadas
RouteError-MovesLeftOut-help = da la respuesta en JSON
RouteError-NotAMove = { $text } no es una jugada
RouteError-NotAMove-help = escribe las casillas en las que cae la pieza, como c7 e6, o 1. Cc7 2. Cxe6
RouteError-NoStart = la salida es libre, y { $text } no dice de dónde viene la pieza
RouteError-NoStart-help = empieza por la casilla de salida, como en a3 b5 d4, o 1. Ca3b5 2. Cd4
RouteError-OtherPiece = { $text } mueve { $named-acc }, pero la pieza es { $piece-nom }
RouteError-OtherPiece-help = corrige la letra
RouteError-OtherPiece-help-2 = usa { $setting-piece }
MovetextError-StrayNumber = { $number } no es una casilla ni el número de una jugada que le siga
MovetextError-StrayNumber-help = enumera las casillas por su nombre, como c7 e6
MovetextError-StrayNumber-help-2 = di cómo se cuentan los pares de números, como en { $setting-coords }
MovetextError-RepeatedNumber = la jugada { $number } aparece dos veces, así que un punto y coma anterior puede abrir un comentario
MovetextError-RepeatedNumber-help = pon los comentarios entre llaves
MovetextError-Unclosed = este { $bracket } no se cierra nunca
MovetextError-Unclosed-help = ciérralo
MovetextError-Unopened = este { $bracket } no cierra nada
MovetextError-Unopened-help = quítalo
MovetextError-BrokenTag = esta etiqueta no se cierra nunca
MovetextError-BrokenTag-help = escríbela como [Nombre "valor"]
MovetextError-UnclearBracket = estos paréntesis pueden contener una variante o más jugadas del recorrido
MovetextError-UnclearBracket-help = numera las jugadas si es una variante; si no, quita los paréntesis
MovetextError-UnclearSemicolon = este punto y coma puede abrir un comentario o preceder a más jugadas
MovetextError-UnclearSemicolon-help = pon los comentarios entre llaves, y solo espacios entre las jugadas
MovetextError-NotInVariation = { $text }, en una variante, no es una jugada
MovetextError-NotInVariation-help = pon los comentarios entre llaves
MovetextError-AfterResult = el texto sigue después del resultado
MovetextError-AfterResult-help = da una sola partida
MovetextError-LateTag = una etiqueta tras las jugadas empieza otra partida
MovetextError-LateTag-help = da una sola partida
MovetextError-Castling = aquí no hay enroque
MovetextError-Castling-help = mueve una sola pieza cada vez
MovetextError-Castling-help-2 = en una posición de ajedrez, usa { $setting-orthodox }
MovetextError-WhitePasses = las blancas no pueden pasar
MovetextError-WhitePasses-help = escribe -- solo en los turnos de las negras
MovetextError-WhiteMoves = { $text } comparte su número con otra jugada, y las blancas no juegan nunca
MovetextError-WhiteMoves-help = escribe -- en los turnos de las blancas, como en 1... Td8 2. -- Td1
MovetextError-BlackMoves = { $text } está escrita como jugada de las negras, y las negras no juegan nunca
MovetextError-BlackMoves-help = da su propio número a cada jugada de las blancas, como en 1. Td1 2. Td8
MovetextError-NoMoves = el texto no tiene jugadas fuera de sus comentarios y signos
MovetextError-NoMoves-help = enuméralas, como c7 e6, sin llaves alrededor
