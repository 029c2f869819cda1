# Worksheets and the workbook. Model-made; the English is in src/draw/words.rs and
# src/draw/workbook/words.rs. A sentence that begins with a noun gets its capital from the program.

Words-Title = Ejercicios de ajedrez
Words-Name = Nombre
Words-Date = Fecha
Words-Par = Par { $moves }
Words-Level = Nivel { $level }
Words-Moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
Words-MixedRules = Resuelve cada ejercicio con la regla que hay bajo su tablero.
Words-ForcedRules = Encuentra la jugada que gana contra cualquier defensa y escribe cómo sigue la partida.
Words-OneMoveRules = Encuentra la jugada y escríbela.
Words-ParMeans = El par es el menor número de jugadas que resuelve un ejercicio. Escribe una jugada en cada línea.
Words-BothSides = Escribe una jugada en cada línea: las tuyas y también la respuesta del rival.
Words-Scan = Escanea el código para jugar estos ejercicios en el móvil.
Words-AnswerKey = Soluciones
Words-DiscLegend = Los círculos numeran las jugadas. Un círculo negro es una jugada que toma algo.
Words-DefenceLegend = Las flechas discontinuas son las jugadas de la defensa más larga.
Words-Or = o
Words-Answers = Hay { $count } respuestas correctas de esta longitud.
Words-Uncounted = Puede haber otras respuestas igual de cortas.
Words-OtherKeys = La primera jugada también puede ser { $keys }.
Words-Defences = Esta es una de las { $count } defensas.
Words-ToMove = Juegan { $side-nom }.
Words-MateIn = Mate en { $moves }.
Words-CheckIn = Jaque en { $moves }.
Words-WinIn =
    { $moves ->
        [one] Gana { $man-acc } en { $moves } jugada.
       *[other] Gana { $man-acc } en { $moves } jugadas.
    }
Words-MayCastle = { $side-nom } pueden enrocar.
Words-EnPassant = Se puede capturar un peón al paso en { $square }.

BookWords-Title = Mi cuaderno de ajedrez
BookWords-Size = { book-lessons }, { book-puzzles }
book-lessons =
    { $lessons ->
        [one] { $lessons } lección
       *[other] { $lessons } lecciones
    }
book-puzzles =
    { $puzzles ->
        [one] { $puzzles } ejercicio
       *[other] { $puzzles } ejercicios
    }
BookWords-Class = Clase
BookWords-Seed = Hecho con exchequer, con la semilla { $seed }
BookWords-Contents = Índice
BookWords-Puzzles = Ejercicios
BookWords-Page = Página
BookWords-KeyPage = Soluciones
BookWords-Heading = Lección { $number }: { $title }
BookWords-Guide = Cómo usar este cuaderno
BookWords-BoardHeading = Leer el tablero
BookWords-Squares = Cada casilla tiene un nombre. Busca su letra debajo del tablero y su número al lado: así sale un nombre como e4. Juegas con las blancas, salvo que el ejercicio diga que juegan las negras. El rival se queda quieto, salvo que te pidan su respuesta.
BookWords-Star = Una estrella. Para recogerla, párate en su casilla.
BookWords-Wall = Un muro. Ninguna pieza puede pararse en él ni atravesarlo.
BookWords-Ring = La pieza del círculo es la que tienes que capturar.
BookWords-Turn = El círculo sobre un tablero indica quién empieza: blancas o negras.
BookWords-MovesHeading = Escribir una jugada
BookWords-WriteLetters = Escribe la letra de la pieza y luego la casilla a la que llega. El peón no lleva letra. Así va cada una a e4:
BookWords-WriteFigures = Dibuja la pieza o escribe su inicial, y luego la casilla a la que llega. Para el peón basta la casilla. Así va cada una a e4:
BookWords-Man = { $man-bare }
BookWords-Signs = Pon una x si la jugada toma una pieza o una estrella: { $capture }. Si la toma un peón, empieza por la letra de su casilla: { $pawn }. El signo + es jaque ({ $check }) y # es jaque mate ({ $mate }). Si un peón se convierte en dama, escribe { $promotion }.
BookWords-ParHeading = ¿Qué es el par?
BookWords-Par = El par es el menor número de jugadas que resuelve un ejercicio. ¡Nadie puede hacerlo en menos! Cada ejercicio tiene una línea por jugada. Si te faltan líneas, busca un camino más corto.
BookWords-Example = Ejemplo
BookWords-Goes = { $man-nom } va de { $from } a { $to }.
BookWords-TakesStar = { $man-nom } va de { $from } a { $to } y recoge una estrella.
BookWords-Captures = { $man-nom } de { $from } captura en { $to }.
BookWords-Promotes = Se convierte en { $man-bare }.
BookWords-IsCheck = ¡Jaque!
BookWords-IsMate = ¡Jaque mate!

Teaching-Rook = La torre se mueve hacia arriba, abajo, a la izquierda o a la derecha, tan lejos como quieras. No puede girar durante una jugada ni saltar.
Teaching-Bishop = El alfil se mueve en diagonal, tan lejos como quieras. No puede saltar y siempre va por casillas del mismo color.
Teaching-Queen = La dama se mueve como una torre o como un alfil: en línea recta o en diagonal, tan lejos como quieras. No puede saltar.
Teaching-King = El rey se mueve una casilla en cualquier dirección. Nunca puede ir a una casilla atacada por el rival.
Teaching-Knight = El caballo salta en forma de L: dos casillas en una dirección y luego una hacia un lado. Es la única pieza que salta sobre otras.
Teaching-Pawn = El peón avanza una casilla, o dos en su primera jugada. Captura una casilla hacia delante en diagonal. En la última fila se convierte en dama, torre, alfil o caballo.
Teaching-Capture = Para capturar, lleva tu pieza a la casilla de una pieza negra y quita esa pieza del tablero. No puedes capturar tus propias piezas.
Teaching-SafeCapture = Una pieza está protegida si su bando puede recapturar en su casilla. Antes de capturar, pregúntate: ¿pueden las negras capturar allí mi pieza?
Teaching-Protect = Tu pieza está protegida si otra de tus piezas puede recapturar en su casilla. Haz que tus piezas se cuiden unas a otras.
Teaching-Check = Un rey atacado está en jaque. El rey nunca se captura: tiene que salir del jaque enseguida.
Teaching-Escape = Hay tres formas de salir del jaque: llevar el rey a una casilla segura, capturar la pieza que ataca o poner una pieza en medio.
Teaching-MateIn1 = El jaque mate es un jaque sin salida: el rey no puede huir, nadie puede capturar la pieza que ataca y nadie puede ponerse en medio. Con el mate se gana la partida.
Teaching-Fork = En un ataque doble, una pieza ataca a dos a la vez. Tu rival solo puede salvar una, y tú capturas la otra.
Teaching-MateIn2 = Ahora tu rival se defiende. Encuentra una primera jugada tras la que puedas dar mate, responda lo que responda.
Teaching-Planning = La primera jugada que ves no siempre es la mejor. Sigue todo el camino con el dedo antes de escribir nada.
