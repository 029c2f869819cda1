### Coins. Model-made.

coins-back = Atrás
coins-new = Otro
coins-place = { $number }/{ $all }
coins-go-to = Ir a
coins-size = Tablero
coins-show-working = Mostrar el cálculo
coins-skip-to-first = Practicar
coins-skip-to-together = En pareja
coins-skip-to-handouts = Fichas

## The lesson

coins-title-story = Las monedas de los presos
coins-text-story = Un carcelero pone monedas en un tablero, de cara (doradas) o de cruz (oscuras), y esconde una llave bajo una. El primer preso ve dónde y debe girar exactamente una moneda. El segundo solo ve las monedas y debe señalar la llave. Antes pueden acordar un plan. ¿Pueden ganar siempre?
coins-story-begin = Sí. Las monedas se numeran desde 0. Pulsa «Siguiente» para hallar el plan, primero con solo dos.
coins-title-two = Dos monedas
coins-text-two = Para cada forma de estar las monedas, un plan dice cuál señalar. Decimos que el tablero «indica» esa moneda. Con dos, mira solo la moneda 1. Si es cara (dorada), el tablero indica la moneda 1. Si es cruz, indica la moneda 0. Eres el primer preso: toca una moneda para girarla.
coins-title-zero = El giro inofensivo
coins-text-zero = La moneda 1 es cara, así que el tablero ya indica la llave. Aun así debes girar una moneda. Por suerte, el plan nunca mira la moneda 0: girarla no cambia lo que lee tu compañero. En tableros mayores, girar la moneda 0 también será inofensivo.
coins-title-square = Un plan en colores
coins-text-square = Dos monedas pueden estar de cuatro formas: aquí ves los cuatro tableros. Las líneas unen vecinos, que están a un giro. Cada uno lleva el número que indica, y cada número, un color. El plan funciona porque todos tienen un vecino de cada color. Toca un tablero para cambiar el plan.
coins-title-three = Tres monedas
coins-text-three = Tres monedas dan ocho tableros, los vértices de un cubo. La llave tiene tres sitios, así que hay tres colores: 0, 1 y 2. Toca un tablero para colorearlo, y otra vez para el siguiente color. ¿Puedes dar a cada tablero un vecino de cada color?
coins-title-count = Por qué fallan tres
coins-text-count = Es imposible. Con 3 vecinos para 3 colores, los 8 tableros necesitan justo uno de color 0. Pero cada tablero de color 0 es vecino de 3, y 8 no es múltiplo de 3. El número de monedas debe dividir al de tableros, y eso solo pasa con 1, 2, 4, 8, 16, etcétera.
coins-title-four = Cuatro monedas
coins-text-four = Ahora el plan mira dos zonas. La fila de abajo vale 2, y la columna derecha vale 1. Cuenta las caras de cada una. Si son impares, toma su valor (0 es par). El tablero indica la suma de lo que tomas. Pulsa abajo un valor para iluminar su zona. Eres el segundo preso.
coins-title-flip = Elegir el giro
coins-text-flip = Un giro cambia par por impar, y al revés, en las zonas de esa moneda. La 1 está en la zona que vale 1; la 2, en la que vale 2; la 3, en ambas; la 0, en ninguna. Deben quedar impares justo las zonas de la llave. Suma los valores donde difieren las filas «Impar» y «Llave», y gira esa moneda.
coins-title-binary = Dieciséis monedas
coins-text-binary = Dieciséis monedas necesitan cuatro zonas, que valen 8, 4, 2 y 1. Cada moneda está justo en las zonas cuyos valores suman su número: 13 = 8 + 4 + 1. Escribe por zona 1 para sí y 0 para no, y 13 queda como 1101. Eso es binario. Toca una moneda para ver sus zonas.
coins-binary-coin =
    { $coin ->
        [0] La moneda 0 es { $digits }. No está en ninguna zona: por eso girarla es inofensivo.
       *[other] La moneda { $coin } es { $digits } en binario. Sus zonas valen { $sum }.
    }
coins-title-sixteen = El giro con dieciséis
coins-text-sixteen = El plan es el mismo, con 1 para sí y 0 para no. La fila «Impar» da en binario lo que indica el tablero, y la siguiente da la llave. La fila «Difiere» tiene un 1 donde esas dos difieren: eso se llama XOR. Suma los valores de sus unos y gira esa moneda.
coins-title-sixty-four = Sesenta y cuatro
coins-text-sixty-four = Solo hay dos zonas más, que valen 32 y 16. Suma los valores donde difieren las filas y gira esa moneda.
coins-title-seven = Siete monedas
coins-text-seven = Ocho monedas necesitan tres zonas. Girar la 0 no hace nada, así que quítala y deja que el primer preso gire una moneda o ninguna. Siete monedas aún indican cualquier número de 0 a 7. Si las filas no difieren, toca el sitio vacío para no girar ninguna.
coins-seven-task = Haz que el tablero indique { $key }, con un giro o ninguno.
coins-title-code = Un mensaje que se repara
coins-text-code = Ahora las monedas 3, 5, 6 y 7 llevan un mensaje. Quien lo envía pone la 1, la 2 y la 4 de modo que cada zona tenga un número par de caras. Si una se gira por el camino, solo sus zonas pasan a ser impares, y el tablero la indica. Gira una y verás. Es un código de Hamming.
coins-title-error = Halla el error
coins-text-error = Al enviar este tablero todas las zonas eran pares, y después se ha girado a lo sumo una moneda. Tócala, o toca el sitio vacío si no hay ninguna. Así corrigen sus errores algunas memorias de ordenador. Dos giros engañarían a este código: el tablero indicaría una tercera moneda.
coins-error-task = ¿Qué moneda se giró? Suma los valores de las zonas impares.
coins-mended =
    { $coin ->
        [0] Todas las zonas son pares y el tablero indica 0: no se ha girado ninguna moneda.
       *[other] El tablero indica { $coin }. Al girar de nuevo esa moneda, el mensaje queda reparado.
    }

## After the lesson

coins-title-first = Sé el primer preso
coins-text-first = { coins-rule }
coins-title-second = Sé el segundo preso
coins-text-second = { coins-rule }
coins-title-together = En pareja
coins-text-together = { coins-rule }
coins-rule = Un tablero indica la suma de los valores de las zonas con un número impar de caras (doradas). Pulsa un valor para ver su zona.
coins-title-free = Experimenta
coins-text-free = Gira monedas y mira cómo cambia el cálculo. Más abajo puedes elegir el tablero o mover la llave.
coins-title-handouts = Fichas
coins-text-handouts = Ejercicios para una clase, con sitio para el cálculo. En papel, las caras son negras. Elige los tableros más abajo.

## Tries and hints

coins-first-task = La llave está bajo la moneda { $key }. Gira la moneda que haga que el tablero la indique.
coins-first-right = El tablero indica { $key } y tu compañero halla la llave. Los dos quedan libres.
coins-first-wrong = Así el tablero indicaría { $reads }, no { $key }. Prueba otra.
coins-first-already = El tablero ya indica la llave. ¿Qué giro no cambia nada?
coins-second-task = Tu compañero ha girado una moneda. Toca la que esconde la llave.
coins-second-right = La llave está bajo la moneda { $coin }. Los dos quedan libres.
coins-second-wrong = Esa no. Suma los valores de las zonas impares. Si no hay ninguna, da 0.
coins-hint = Pista { $number }/{ $all }: { $words }
coins-first-hint-read = Lee primero el tablero. Cuenta las caras de cada zona y suma los valores de las impares.
coins-first-hint-key = El tablero indica { $reads } y debe indicar { $key }. Escribe cada uno como suma de valores distintos.
coins-first-hint-compare = Tablero: { $board }. Llave: { $wanted }. Suma los valores que aparecen una sola vez.
coins-second-hint-count = Ilumina las zonas una a una y cuenta sus caras. Solo importa si son pares o impares.
coins-second-hint-odd =
    La zona que vale { $worth } tiene { $heads ->
        [one] { $heads } cara
       *[other] { $heads } caras
    }. Es impar: toma su valor. Sigue con las demás.
coins-second-hint-even = La zona que vale { $worth } tiene { $heads } caras. Es par: déjala fuera. Sigue con las demás.
coins-second-hint-all = Caras por zona, desde la izquierda: { $counts }. Suma los valores de las impares.
coins-free-right = El tablero indica { $reads }, así que el segundo preso encuentra la llave.
coins-free-wrong = El tablero indica { $reads }, pero la llave está bajo la moneda { $key }.
coins-flip = Girar { $coin }
coins-flip-tool = Girar monedas
coins-key-tool = Esconder la llave

## Two players

together-first = Primer preso, a solas: la llave está bajo la moneda { $key }. Gira una moneda.
together-flipped = Aún puedes elegir otra. Luego pulsa «Tapar» y pasa el dispositivo.
together-hide = Tapar
together-cover = Pasa el dispositivo al segundo preso.
together-covered = Segundo preso: pulsa «Mostrar» cuando quieras.
together-show = Mostrar
together-second = Segundo preso: toca la moneda que esconde la llave. Tienes un intento.
together-won = La llave está bajo la moneda { $key }. Los dos quedan libres.
together-lucky = La llave está bajo la moneda { $key }. Quedan libres, pero por suerte: el tablero indica otra.
together-misread = La llave está bajo la moneda { $key }. El giro fue correcto, pero la lectura no.
together-misflipped = La llave está bajo la moneda { $key }. El giro fue erróneo: el tablero indica { $reads }.

## Handouts

handout-coins = Monedas
handout-exercises = Ejercicios
handout-making = Preparando la ficha…
handout-ready = Lista para imprimir. Las soluciones van al final, con su cálculo.

## The square and the cube

cube-name = Todos los tableros. Dos son vecinos si difieren en una moneda.
cube-heads = cara
cube-tails = cruz
cube-blank = sin color
cube-colour = color { $colour }
cube-has-all = tiene un vecino de cada color
cube-lacks = no tiene vecino de color { $colours }
cube-served = vecinos de color 0: { $number }
cube-works = Cada tablero tiene un vecino de cada color (✓). Esté donde esté la llave, basta un giro.
cube-score = Tableros con un vecino de cada color (✓): { $good } de { $all }.
cube-lost = Con ✗ hay dos vecinos iguales, y desde ahí algún sitio no se puede indicar.
cube-give-up = Desde ✗, algún sitio no se puede indicar. Prueba otra vez, o pulsa «Siguiente» para ver por qué.
cube-count = Toca tableros para darles el color 0. Los números pequeños cuentan los vecinos de color 0. Intenta que todos sean 1.
cube-too-few = Los números pequeños suman { $coloured } × 3 = { $served }. Es poco: ocho unos suman 8.
cube-too-many = Los números pequeños suman { $coloured } × 3 = { $served }. Es demasiado: ocho unos suman 8.

## A board, and its working

coins-board = Las monedas
coin-heads = Moneda { $coin }, cara
coin-tails = Moneda { $coin }, cruz
coin-none = Sitio { $coin }, sin moneda
coin-key = llave
coin-ringed = elegida
coin-lit = en la zona iluminada
working-worth = Valor
working-region-worth = Zona que vale { $worth }
working-heads = Caras
working-odd = Impar
working-key = Llave
working-differ = Difiere
working-inside = ¿Dentro?
working-yes = sí
working-no = no
