### The ladder, Print and homework. Model-made.

## The ladder

ladder-lessons = Lecciones
ladder-challenges = Retos
ladder-rung = { $title } { $level }
ladder-level = Nivel { $level }
ladder-stars = ★ { $stars } de { $most }
ladder-another = Otro parecido
ladder-making = Creando un ejercicio…
ladder-your-puzzle = Tu ejercicio
ladder-no-storage = Este navegador no deja guardar datos: tus estrellas solo durarán hasta que cierres la página.
ladder-challenge-one = Una estrella
ladder-challenge-chain = De estrella en estrella
ladder-challenge-three = Tres estrellas
ladder-challenge-walls = Rodea los muros
ladder-challenge-guards = Capturas seguras
ladder-challenge-greed = No la más cercana
ladder-challenge-check = Encuentra el jaque
ladder-challenge-medium = Medio
ladder-challenge-mate = Construye un mate
ladder-challenge-hard = Difícil

## Print

print-kind = Qué imprimir
print-kind-lesson = Una lección
print-kind-workbook = Cuaderno
print-kind-custom = A medida
print-lesson-level = { $title }, nivel { $level }
print-untitled = Ejercicios de ajedrez
print-making = Creando los ejercicios…
print-making-workbook = Creando el cuaderno. Uno completo tarda un poco…
print-size =
    { $puzzles ->
        [one] { $puzzles } ejercicio
       *[other] { $puzzles } ejercicios
    } en { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    }, con las soluciones al final.
print-too-few = Pediste { $number }, pero no se encontraron más.
print-failed = No hay ficha
print-empty-workbook = Marca al menos una lección y un nivel.
print-own = Empezar con el ejercicio que he creado
print-own-first = Empieza con tu ejercicio.
print-own-none = Para empezar con un ejercicio tuyo, hazlo en «Crear».
print-own-left-out = Tu ejercicio queda fuera. { $objection }
print-new-puzzles = Otros ejercicios
print-print = Imprimir
print-page = Página { $page } de la ficha
print-page-of = { $page } de { $pages }
print-previous-page = Página anterior
print-next-page = Página siguiente
print-lesson = Lección
print-level = Nivel
print-levels = Niveles
print-all = Todas
print-none = Ninguna
print-puzzles = Ejercicios
print-each = Ejercicios por nivel
print-recipe-stars = Recoge las estrellas
print-recipe-chain = Una estrella por jugada
print-recipe-tricky = No la estrella más cercana
print-recipe-walls = Rodea los muros
print-recipe-captures = Capturas seguras
print-recipe-check = Encuentra el jaque
print-recipe-mate = Construye un mate
print-recipe-mate1 = Mate en 1
print-recipe-mate2 = Mate en 2
print-recipe-mate3 = Mate en 3
print-recipe-queen = Gana la dama en 2
print-army-any = Cualquiera
print-army-rooks = Dos torres
print-difficulty = Dificultad
print-difficulty-mixed = Variada
print-difficulty-easy = Fácil
print-difficulty-medium = Media
print-difficulty-hard = Difícil
print-unique = Una sola ruta más corta
print-not-for-piece = Esta lección no admite la pieza elegida ({ $piece }).
print-not-offered = Aquí no hay dificultad «{ $difficulty }».
print-not-offered-unique = Aquí no hay dificultad «{ $difficulty }» con «Una sola».
print-paper = Papel
print-diagrams = Diagramas por página
print-figurines = Figuras en vez de letras de pieza
print-pdf = Para un PDF, elige «Imprimir» y luego «Guardar como PDF». Guarda la dirección de esta página para imprimir otra vez la misma ficha y sus soluciones.
print-homework = Mandar como deberes, con código QR
print-homework-help = Los alumnos escanean el código o abren el enlace, resuelven los ejercicios y te envían un enlace con su resultado.
print-homework-link = Enlace de los deberes
print-no-code = Son demasiados ejercicios para un código QR, así que la ficha no lo lleva. El enlace funciona.
print-results = Corregir los resultados

## Homework, for the pupil

homework-title = Deberes
homework-opening = Abriendo los deberes…
homework-cut-off = Este enlace de deberes está cortado. Pide a tu profe el enlace entero o vuelve a escanear el código.
homework-damaged = Este enlace de deberes está dañado. Pídeselo otra vez a tu profe o vuelve a escanear el código.
homework-later = Estos deberes necesitan una versión más nueva de la página. Recárgala o pregunta a tu profe.
homework-no-storage = Este navegador no deja guardar datos: entrega los deberes antes de cerrar o recargar la página.
homework-solved = Ejercicios resueltos: { $solved } de { $puzzles }.
homework-name = Tu nombre
homework-name-first = Escribe tu nombre para que tu profe sepa de quién es.
homework-begin = Empezar
homework-go-on = Seguir
homework-puzzles = Los ejercicios
homework-place = { $number } de { $puzzles }
homework-skip = Saltar este
homework-to-hand-in = Entregar
homework-hand-in = ¡Muy bien! Copia este enlace y envíaselo a tu profe.
homework-hand-in-early = Para entregar lo que llevas hecho, envía este enlace a tu profe.
homework-result-link = Tu enlace de resultado
homework-coach-sees = Tu enlace de resultado muestra a tu profe cada intento y las pistas que pediste.
homework-copy = Copiar
homework-copied = Copiado.
homework-no-clipboard = Este navegador no deja usar el portapapeles: copia el enlace de su casilla.
homework-afresh = Otro alumno
homework-afresh-question = ¿Borrar este nombre y todas estas jugadas para que empiece otro alumno?
homework-leave = Ir a las lecciones

## Homework, for the coach

view-results = Resultados
results-help = Pega los enlaces de resultado de tus alumnos, o todo el chat donde estén. Cada jugada se reproduce aquí, y nada sale de este navegador.
results-links = Enlaces de resultado
results-marking = Reproduciendo las jugadas…
results-none = En este texto no hay ningún enlace de resultado.
results-line = Línea { $line }:
results-line-of = Línea { $line }, de { $name }:
results-cut-off = El enlace está cortado. Pide el enlace entero.
results-damaged = El enlace está dañado. Pídelo otra vez.
results-later = El enlace necesita una versión más nueva de la página.
results-other-set = Estos resultados son de otros ejercicios que los de arriba.
results-count =
    { $results ->
        [one] { $results } resultado
       *[other] { $results } resultados
    }
results-pupil = Alumno
results-at-par = En el par
results-par = Resuelto en el par
results-over-par = Resuelto, jugadas de más
results-unsolved = Sin resolver
results-skipped = Sin intentar
results-illegal = Jugada ilegal: el enlace fue alterado
results-unmarked = No se demostró el par a tiempo
results-better = mejor { $move }
results-tries =
    { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
results-hinted = pista
results-legend = El signo corresponde al mejor intento. La jugada con interrogación es el primer fallo: tras ella ya no se podía lograr el par.
results-download = Descargar CSV
