### The page in Spanish. The translation is model-made; en/page.ftl has the notes.

## Before the page has started

boot-starting = Exchequer se está iniciando. Necesita JavaScript y un servidor web del que cargarse.
boot-failed = Exchequer no ha podido iniciarse. { $why }
boot-not-loaded = El archivo { $file } no se ha cargado. Comprueba la conexión y recarga la página.
boot-from-folder = El archivo { $file } no se ha cargado. La página debe venir de un servidor web, no de una carpeta.
boot-too-old = Puede que este navegador sea muy antiguo: la página necesita { $browsers } o posterior. Si ya es así de reciente, puede que { $file } esté dañado: recarga la página. ({ $detail })

## The frame around the views

page-title = { $title } · Exchequer
views = Secciones
view-set = Crear
view-play = Jugar
view-print = Imprimir
view-explore = Explorar
view-coins = Monedas
footer = Cada par se demuestra aquí, en tu navegador.
licences = Licencias
language = Idioma
close = Cerrar
try-again = Reintentar
undo = Deshacer
redo = Rehacer

## Failures

language-not-loaded = No se ha cargado el idioma { $language }. Comprueba la conexión y vuelve a elegirlo al pie de la página.
link-damaged = Este enlace está dañado. { $why }
link-go-on = Seguir sin él
link-no-view = No hay ninguna sección llamada «{ $name }».
link-wrong-value = «{ $name }» no puede ser «{ $value }».
storage-refused = Este navegador no deja guardar datos. La dirección conserva lo que ves, pero al recargar se pierden las demás secciones, Deshacer y las estrellas de la escalera.
solver-failed = No se ha podido iniciar el cálculo. { $why }
solver-short-of-memory = No se ha podido iniciar el cálculo. Puede que falte memoria: cierra otras pestañas y recarga la página. ({ $detail })
no-answer = Sin respuesta

## What the WebAssembly modules say

wasm-too-long = Una ruta necesita { $moves } jugadas, demasiadas para mostrarlas aquí.
wasm-note = Nota: { $warning }.
wasm-control =
    { $key ->
        [board] «Columnas» y «Filas»
        [piece] «Pieza»
        [goal] «Objetivo»
        [within] «Máx. de jugadas»
        [legend] «Qué significan los signos»
        [unique] «Una sola ruta más corta»
       *[difficulty] «Dificultad»
    }
wasm-control-set = { $control } con el valor { $value }

## A board, and what a screen reader says of its squares

board-help = { $name }. Muévete con las flechas y elige con Intro.
board-help-turned = { $name }. Las negras están abajo. Muévete con las flechas y elige con Intro.
square-man =
    { $man ->
        [K] rey blanco
        [Q] dama blanca
        [R] torre blanca
        [B] alfil blanco
        [N] caballo blanco
        [P] peón blanco
        [k] rey negro
        [q] dama negra
        [r] torre negra
        [b] alfil negro
        [n] caballo negro
       *[p] peón negro
    }
piece-name =
    { $piece ->
        [knight] caballo
        [king] rey
        [rook] torre
        [bishop] alfil
        [queen] dama
        [camel] camello
        [zebra] cebra
        [giraffe] jirafa
        [wazir] visir
        [ferz] alferza
       *[other] saltador { $piece }
    }
square-star = estrella
square-star-in-turn = estrella { $number }
square-target = objetivo
square-hole = agujero
square-finish = meta
square-chosen = elegida
square-legal = jugada posible
square-number = número { $number }
square-out-of-reach = inalcanzable
moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
medal = { $stars } de 3 estrellas

## Controls that several views have

piece-label = Pieza
files-label = Columnas
ranks-label = Filas
title-label = Título
click-does = Qué hace un clic
stepper-animate = Animar
stepper-pause = Pausa
stepper-back = Un paso atrás
stepper-forward = Un paso adelante
stepper-show-all = Mostrar toda la ruta
stepper-label = Jugadas hechas
stepper-all = Toda la ruta
stepper-step = { $step } de { $moves }

## Set

set-board = El problema
set-tools = Qué coloca un clic
tool-star = Estrella
tool-hole = Agujero
tool-finish = Meta
tool-guard = Guardia
tool-measure = Medir
set-play = Jugarlo
set-route = La ruta
set-main-line = La línea principal
aside = Apartado por ahora: { $things }.
aside-board = el tablero de { $size }
aside-piece =
    { $piece ->
        [camel] el camello
        [zebra] la cebra
        [giraffe] la jirafa
        [wazir] el visir
        [ferz] el alferza
       *[other] el saltador { $piece }
    }
aside-stars =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
aside-holes =
    { $holes ->
        [one] { $holes } agujero
       *[other] { $holes } agujeros
    }
aside-finish = la meta
aside-order = el orden
aside-position = la posición de ajedrez

## Set: what is known of the puzzle

result-solving = Resolviendo…
result-proven = Mínimo demostrado
result-not-proven = Sin demostrar
result-improving = Mejorando…
result-stopped = Detenido
result-no-route = No hay ruta
result-none-found = Ruta no encontrada
result-too-large = Es demasiado grande para buscar aquí.
result-at-least = La más corta necesita al menos { $moves }.
result-no-stars = Elige una casilla para poner una estrella.
result-met = El objetivo ya está cumplido.
result-counting = Contando…
result-uncounted = Hay demasiadas estrellas o jugadas para contar aquí las rutas.
result-routes =
    { $routesForm ->
        [one] { $routes } ruta de esa longitud.
       *[other] { $routes } rutas de esa longitud.
    }
result-routes-and-orders =
    { $routesForm ->
        [one]
            { $ordersForm ->
                [one] { $routes } ruta de esa longitud, con { $orders } orden de las estrellas.
               *[other] { $routes } ruta de esa longitud, con { $orders } órdenes de las estrellas.
            }
       *[other]
            { $ordersForm ->
                [one] { $routes } rutas de esa longitud, con { $orders } orden de las estrellas.
               *[other] { $routes } rutas de esa longitud, con { $orders } órdenes de las estrellas.
            }
    }
result-forced =
    { $goal ->
        [mate] Mate en { $moves }
        [check] Jaque en { $moves }
       *[collect] La gana en { $moves }
    }
result-not-forced = No es forzado
result-nothing-found = Nada encontrado
result-forced-at-least = No se puede forzar en menos de { $moves } jugadas.
result-key = La única clave es { $key }.
result-cook = Tiene más de una solución, porque { $number } primeras jugadas son igual de rápidas: { $keys }.

## Set: the rules

rules-kind = Tipo de problema
rules-one-piece = Una pieza
rules-position = Posición de ajedrez
rules-free-start = Salida libre
rules-return = Volver al inicio
rules-ordered = En orden
rules-solid = Las estrellas bloquean
rules-stars = Estrellas
rules-scatter = Repartir
rules-clear = Vaciar
rules-help = Elige una casilla para poner o quitar algo. Con el ratón también puedes arrastrarlo.
rules-turn = A quién le toca
rules-to-move =
    { $side ->
        [w] Juegan blancas
       *[b] Juegan negras
    }
rules-answers =
    { $side ->
        [w] Las negras responden
       *[b] Las blancas responden
    }
rules-goal = Objetivo
goal-collect = Capturar todo
goal-check = Dar jaque
goal-mate = Dar mate
goal-stalemate = Ahogar
goal-capture = Capturar algo
goal-escape = Salir del jaque
goal-win = Ganar una pieza
rules-within = Máx. de jugadas
rules-attacks =
    { $side ->
        [w] Las negras pueden atacar
       *[b] Las blancas pueden atacar
    }
safety-none = Todo
safety-protected = Lo defendido
safety-strict = Nada
rules-alone =
    { $side ->
        [w] Solo mueven las blancas.
       *[b] Solo mueven las negras.
    }
rules-take-all =
    { $side ->
        [w] Solo mueven las blancas. Si no hay estrellas, hay que capturar todas las piezas negras.
       *[b] Solo mueven las negras. Si no hay estrellas, hay que capturar todas las piezas blancas.
    }
rules-forced =
    { $side ->
        [w] Las negras responden a cada jugada, y las blancas deben lograrlo contra cualquier defensa.
       *[b] Las blancas responden a cada jugada, y las negras deben lograrlo contra cualquier defensa.
    }
rules-win-piece =
    { $side ->
        [w] Pon la estrella en la pieza negra que las blancas deben ganar contra cualquier defensa.
       *[b] Pon la estrella en la pieza blanca que las negras deben ganar contra cualquier defensa.
    }
rules-castling =
    { $right ->
        [K] Las blancas pueden enrocar en corto
        [Q] Las blancas pueden enrocar en largo
        [k] Las negras pueden enrocar en corto
       *[q] Las negras pueden enrocar en largo
    }
rules-en-passant = La primera jugada puede capturar al paso en { $square }

## Set: sharing and pasting

share-optional = Opcional
share-play-link = Copiar enlace para jugar
share-answer-link = Copiar enlace con solución
share-copied-play = Copiado. Ese enlace oculta la solución.
share-copied-answer = Copiado. Ese enlace muestra la solución.
share-no-clipboard = Este navegador no deja usar el portapapeles, así que copia el enlace de aquí: { $link }
share-download = Descargar
share-diagram = Diagrama
share-with-route = Con la ruta
share-drawing = Dibujando…
share-writing = Escribiendo la solución…
paste-heading = Pegar un problema
paste-text = Una cuadrícula, una lista de casillas, un FEN, JSON o un enlace
paste-legend = Qué significan los signos, si no son N x # .
paste-open = Abrir
paste-opening = Abriendo…
paste-opened = Abierto. Deshacer recupera el problema anterior.

## Why no fewer?

unique-make = Hacer única
unique-about = Añade los mínimos agujeros para que quede una sola ruta más corta.
unique-searching = Buscando los mínimos agujeros…
why-no-fewer = ¿Por qué no menos?
why-not = ¿Por qué no?
why-looking = Buscando el razonamiento más sencillo…
why-argument = El razonamiento
why-picture = El razonamiento, dibujado en el tablero
certificate-download = Descargar certificado
certificate-about = Una demostración que otro programa puede comprobar.
certificate-proving = Demostrando…
certificate-shortest =
    { $moves ->
        [one] Comprobado aquí. Es válido: { $moves } jugada, y no hay ruta más corta.
       *[other] Comprobado aquí. Es válido: { $moves } jugadas, y no hay ruta más corta.
    }
certificate-bound =
    { $moves ->
        [one] Comprobado aquí. Es válido: { $moves } jugada, y ninguna ruta baja de { $least }.
       *[other] Comprobado aquí. Es válido: { $moves } jugadas, y ninguna ruta baja de { $least }.
    }
certificate-at-least =
    { $least ->
        [one] Comprobado aquí. Es válido: toda ruta necesita al menos { $least } jugada.
       *[other] Comprobado aquí. Es válido: toda ruta necesita al menos { $least } jugadas.
    }
certificate-no-route = Comprobado aquí. Es válido: no hay ruta.

## Play

play-board = La partida
play-par = Par { $par }
play-par-unknown = Sin par
play-made =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
play-restart = Reiniciar
play-retry = Repetir
play-retry-from = Repetir desde la jugada { $number }
play-hint = Pista
play-next = Siguiente
play-place = Elige una casilla de salida.
play-place-again = Elige una casilla con punto, u otra de salida.
play-choose-square = Elige una casilla con punto.
play-choose-piece =
    { $side ->
        [w] Elige una pieza blanca.
       *[b] Elige una pieza negra.
    }
play-choose-first =
    { $side ->
        [w] Elige primero una pieza blanca.
       *[b] Elige primero una pieza negra.
    }
play-promote = ¿En qué se convierte el peón?
play-played = Has jugado { $move }.
play-refused = A { $square } no: { $reason }.
play-refused-promotion =
    { $piece ->
        [queen] Una dama en { $square } no: { $reason }.
        [rook] Una torre en { $square } no: { $reason }.
        [bishop] Un alfil en { $square } no: { $reason }.
       *[knight] Un caballo en { $square } no: { $reason }.
    }
play-unsolvable = Esto no tiene solución: { $reason }.
play-stuck = Aquí no hay jugada posible. Deshaz una jugada.
play-waiting =
    { $side ->
        [w] Las negras piensan…
       *[b] Las blancas piensan…
    }
play-stalemate =
    { $side ->
        [w] Es ahogado: las negras no pueden mover y no están en jaque. Deshaz la jugada.
       *[b] Es ahogado: las blancas no pueden mover y no están en jaque. Deshaz la jugada.
    }
play-answered =
    { $side ->
        [w] Las negras responden { $defence }. Te toca.
       *[b] Las blancas responden { $defence }. Te toca.
    }
play-refuted =
    { $side ->
        [w] { $move } pierde el par: las negras la refutan con { $defence }. Repite o sigue jugando.
       *[b] { $move } pierde el par: las blancas la refutan con { $defence }. Repite o sigue jugando.
    }
play-solved =
    { $moves ->
        [one] Resuelto en { $moves } jugada.
       *[other] Resuelto en { $moves } jugadas.
    }
play-solved-at-par =
    { $moves ->
        [one] Resuelto en { $moves } jugada. Es el par: nadie puede hacerlo mejor.
       *[other] Resuelto en { $moves } jugadas. Es el par: nadie puede hacerlo mejor.
    }
play-solved-over-par = Resuelto en { $moves } jugadas, { $over } sobre el par.
play-slip = La jugada { $number } ({ $played }) perdió el par. Lo mantiene esta: { $better }.
hint-thinking = Pensando…
hint-move =
    { $moves ->
        [one] Prueba a mover { $move }: falta { $moves } jugada.
       *[other] Prueba a mover { $move }: faltan { $moves } jugadas.
    }
hint-move-over-par =
    { $moves ->
        [one] Prueba a mover { $move }: falta { $moves } jugada, y ya pasas del par.
       *[other] Prueba a mover { $move }: faltan { $moves } jugadas, y ya pasas del par.
    }
hint-no-way = Desde aquí no se puede seguir. Deshaz una jugada.
hint-too-late = Desde aquí ya no se puede forzar el objetivo a tiempo. Deshaz una jugada.

## Explore

explore-board = El tablero
explore-show = Qué mostrar
explore-distances = Distancias
explore-tour = Recorrido
explore-closed = El recorrido acaba donde empezó
explore-scale = El color de cada número de jugadas
explore-no-position = Explorar usa una sola pieza, no una posición.
explore-no-stars = Explorar no usa las estrellas.
explore-too-wide = Explorar admite como mucho { $side } casillas por lado.
distance-heading = Jugadas desde { $start }
distance-to =
    { $moves ->
        [one] { $square } está a { $moves } jugada.
       *[other] { $square } está a { $moves } jugadas.
    }
distance-hole = { $square } es un agujero.
distance-unreached = No se puede llegar a { $square }.
distance-no-move = La pieza ({ piece-name }) no puede moverse.
distance-all-reached = Se llega a todas las casillas.
distance-some-missed =
    { $squares ->
        [one] No se llega a { $squares } casilla.
       *[other] No se llega a { $squares } casillas.
    }
distance-furthest =
    { $moves ->
        [one] La más lejana está a { $moves } jugada.
       *[other] La más lejana está a { $moves } jugadas.
    }
tour-searching = Buscando…
tour-patience = La búsqueda se detiene a los { $seconds } segundos.
tour-out-of-time = Se acabó el tiempo
tour-stopped = La búsqueda llegó a su límite de { $seconds } segundos. Aun así, puede haber un recorrido.
tour-none = No hay ningún recorrido
tour-none-closed = No hay recorrido cerrado
tour-none-from = No hay recorrido desde { $start }
tour-elsewhere = Hay un recorrido desde { $square }.
tour-between = Un recorrido de { $start } a { $end }
tour-none-between = No hay recorrido de { $start } a { $end }
tour-from = Un recorrido desde { $start }
tour-open =
    { $moves ->
        [one] En { $moves } jugada pasa una vez por cada casilla.
       *[other] En { $moves } jugadas pasa una vez por cada casilla.
    }
tour-closed =
    { $moves ->
        [one] En { $moves } jugada pasa una vez por cada casilla y vuelve al inicio.
       *[other] En { $moves } jugadas pasa una vez por cada casilla y vuelve al inicio.
    }

## Why the puzzle that is set can't go on a worksheet

objection-empty = Todavía no hay nada que hacer en él.
objection-cook = Tiene más de una solución, y está marcado «Una sola».
objection-routes = Tiene { $routes } rutas más cortas, y está marcado «Una sola».
objection-uncounted = Aquí no se pueden contar sus rutas, y está marcado «Una sola».
