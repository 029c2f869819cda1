### The page in German. The translation is model-made; en/page.ftl has the notes.

## Before the page has started

boot-starting = Exchequer startet. Es braucht JavaScript und muss von einem Webserver kommen.
boot-failed = Exchequer konnte nicht starten. { $why }
boot-not-loaded = Die Datei { $file } wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.
boot-from-folder = Die Datei { $file } wurde nicht geladen. Die Seite muss von einem Webserver kommen, nicht aus einem Ordner.
boot-too-old = Dieser Browser ist vielleicht zu alt: Die Seite braucht { $browsers } oder neuer. Ist er so neu, ist vielleicht { $file } beschädigt: Lade die Seite neu. ({ $detail })

## The frame around the views

page-title = { $title } · Exchequer
views = Ansichten
view-set = Aufbau
view-play = Spielen
view-print = Druck
view-explore = Forschen
view-coins = Münzen
footer = Jedes Par wird bewiesen, hier in deinem Browser.
licences = Lizenzen
language = Sprache
close = Schließen
try-again = Erneut versuchen
undo = Zurück
redo = Vor

## Failures

language-not-loaded = Die Sprache { $language } wurde nicht geladen. Prüfe die Verbindung und wähle sie unten auf der Seite noch einmal.
link-damaged = Dieser Link ist beschädigt. { $why }
link-go-on = Ohne ihn weitermachen
link-no-view = Es gibt keine Ansicht namens „{ $name }“.
link-wrong-value = „{ $name }“ kann nicht „{ $value }“ sein.
storage-refused = Dieser Browser erlaubt kein Speichern. Die Adresse behält, was du siehst, aber beim Neuladen gehen die anderen Ansichten, „Zurück“ und die Sterne der Leiter verloren.
solver-failed = Der Löser konnte nicht starten. { $why }
solver-short-of-memory = Der Löser konnte nicht starten. Vielleicht fehlt Speicher: Schließe andere Tabs und lade die Seite neu. ({ $detail })
no-answer = Keine Antwort

## What the WebAssembly modules say

wasm-too-long = Ein Weg braucht { $moves } Züge. Das sind zu viele, um sie hier zu zeigen.
wasm-note = Hinweis: { $warning }.
wasm-control =
    { $key ->
        [board] „Linien“ und „Reihen“
        [piece] „Figur“
        [goal] „Ziel“
        [within] „Höchstens Züge“
        [legend] „Was die Zeichen bedeuten“
        [unique] „Genau ein kürzester Weg“
       *[difficulty] „Schwierigkeit“
    }
wasm-control-set = { $control } auf { $value }

## A board, and what a screen reader says of its squares

board-help = { $name }. Die Pfeiltasten bewegen, die Eingabetaste wählt.
board-help-turned = { $name }. Schwarz ist unten. Die Pfeiltasten bewegen, die Eingabetaste wählt.
square-man =
    { $man ->
        [K] weißer König
        [Q] weiße Dame
        [R] weißer Turm
        [B] weißer Läufer
        [N] weißer Springer
        [P] weißer Bauer
        [k] schwarzer König
        [q] schwarze Dame
        [r] schwarzer Turm
        [b] schwarzer Läufer
        [n] schwarzer Springer
       *[p] schwarzer Bauer
    }
piece-name =
    { $piece ->
        [knight] Springer
        [king] König
        [rook] Turm
        [bishop] Läufer
        [queen] Dame
        [camel] Kamel
        [zebra] Zebra
        [giraffe] Giraffe
        [wazir] Wesir
        [ferz] Fers
       *[other] { $piece }-Springer
    }
square-star = Stern
square-star-in-turn = Stern { $number }
square-target = Beute
square-hole = Loch
square-finish = Ziel
square-chosen = gewählt
square-legal = erlaubter Zug
square-number = Nummer { $number }
square-out-of-reach = unerreichbar
moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
medal = { $stars } von 3 Sternen

## Controls that several views have

piece-label = Figur
files-label = Linien
ranks-label = Reihen
title-label = Titel
click-does = Was ein Klick tut
stepper-animate = Abspielen
stepper-pause = Pause
stepper-back = Ein Schritt zurück
stepper-forward = Ein Schritt vor
stepper-show-all = Den ganzen Weg zeigen
stepper-label = Gemachte Züge
stepper-all = Der ganze Weg
stepper-step = { $step } von { $moves }

## Set

set-board = Die Aufgabe
set-tools = Was ein Klick setzt
tool-star = Stern
tool-hole = Loch
tool-finish = Ziel
tool-guard = Wächter
tool-measure = Messen
set-play = Spielen
set-route = Der Weg
set-main-line = Die Hauptvariante
aside = Vorerst beiseitegelegt: { $things }.
aside-board = das { $size }-Brett
aside-piece =
    { $piece ->
        [camel] das Kamel
        [zebra] das Zebra
        [giraffe] die Giraffe
        [wazir] der Wesir
        [ferz] der Fers
       *[other] der { $piece }-Springer
    }
aside-stars =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
aside-holes =
    { $holes ->
        [one] { $holes } Loch
       *[other] { $holes } Löcher
    }
aside-finish = das Ziel
aside-order = die Reihenfolge
aside-position = die Schachstellung

## Set: what is known of the puzzle

result-solving = Wird gelöst…
result-proven = Minimum bewiesen
result-not-proven = Nicht bewiesen
result-improving = Wird verbessert…
result-stopped = Angehalten
result-no-route = Kein Weg
result-none-found = Kein Weg gefunden
result-too-large = Das ist zu groß, um hier zu suchen.
result-at-least = Der kürzeste Weg braucht mindestens { $moves }.
result-no-stars = Wähle ein Feld, um einen Stern zu setzen.
result-met = Das Ziel ist schon erreicht.
result-counting = Wird gezählt…
result-uncounted = Es sind zu viele Sterne oder Züge, um die Wege hier zu zählen.
result-routes =
    { $routesForm ->
        [one] { $routes } Weg dieser Länge.
       *[other] { $routes } Wege dieser Länge.
    }
result-routes-and-orders =
    { $routesForm ->
        [one]
            { $ordersForm ->
                [one] { $routes } Weg dieser Länge, in { $orders } Reihenfolge der Sterne.
               *[other] { $routes } Weg dieser Länge, in { $orders } Reihenfolgen der Sterne.
            }
       *[other]
            { $ordersForm ->
                [one] { $routes } Wege dieser Länge, in { $orders } Reihenfolge der Sterne.
               *[other] { $routes } Wege dieser Länge, in { $orders } Reihenfolgen der Sterne.
            }
    }
result-forced =
    { $goal ->
        [mate] Matt in { $moves }
        [check] Schach in { $moves }
       *[collect] Gewinn in { $moves }
    }
result-not-forced = Nicht erzwingbar
result-nothing-found = Nichts gefunden
result-forced-at-least = In weniger als { $moves } Zügen lässt es sich nicht erzwingen.
result-key = Der einzige Schlüsselzug ist { $key }.
result-cook = Es gibt eine Nebenlösung, denn { $number } erste Züge sind gleich schnell: { $keys }.

## Set: the rules

rules-kind = Art der Aufgabe
rules-one-piece = Eine Figur
rules-position = Schachstellung
rules-free-start = Start beliebig
rules-return = Zurück zum Start
rules-ordered = Der Reihe nach
rules-solid = Sterne blockieren
rules-stars = Sterne
rules-scatter = Verteilen
rules-clear = Leeren
rules-help = Wähle ein Feld, um etwas zu setzen oder zu entfernen. Mit der Maus kannst du es auch ziehen.
rules-turn = Wer am Zug ist
rules-to-move =
    { $side ->
        [w] Weiß am Zug
       *[b] Schwarz am Zug
    }
rules-answers =
    { $side ->
        [w] Schwarz antwortet
       *[b] Weiß antwortet
    }
rules-goal = Ziel
goal-collect = Alles schlagen
goal-check = Schach geben
goal-mate = Matt setzen
goal-stalemate = Patt setzen
goal-capture = Etwas schlagen
goal-escape = Schach abwehren
goal-win = Figur gewinnen
rules-within = Höchstens Züge
rules-attacks =
    { $side ->
        [w] Schwarz darf angreifen
       *[b] Weiß darf angreifen
    }
safety-none = Alles
safety-protected = Nur Gedecktes
safety-strict = Nichts
rules-alone =
    { $side ->
        [w] Nur Weiß zieht.
       *[b] Nur Schwarz zieht.
    }
rules-take-all =
    { $side ->
        [w] Nur Weiß zieht. Ohne Sterne ist jede schwarze Figur zu schlagen.
       *[b] Nur Schwarz zieht. Ohne Sterne ist jede weiße Figur zu schlagen.
    }
rules-forced =
    { $side ->
        [w] Schwarz antwortet auf jeden Zug, und Weiß muss es gegen jede Verteidigung schaffen.
       *[b] Weiß antwortet auf jeden Zug, und Schwarz muss es gegen jede Verteidigung schaffen.
    }
rules-win-piece =
    { $side ->
        [w] Setze den Stern auf die schwarze Figur, die Weiß gegen jede Verteidigung gewinnen muss.
       *[b] Setze den Stern auf die weiße Figur, die Schwarz gegen jede Verteidigung gewinnen muss.
    }
rules-castling =
    { $right ->
        [K] Weiß darf kurz rochieren
        [Q] Weiß darf lang rochieren
        [k] Schwarz darf kurz rochieren
       *[q] Schwarz darf lang rochieren
    }
rules-en-passant = Der erste Zug darf auf { $square } en passant schlagen

## Set: sharing and pasting

share-optional = Optional
share-play-link = Link zum Spielen kopieren
share-answer-link = Link mit Lösung kopieren
share-copied-play = Kopiert. Dieser Link verbirgt die Lösung.
share-copied-answer = Kopiert. Dieser Link zeigt die Lösung.
share-no-clipboard = Dieser Browser sperrt die Zwischenablage. Kopiere den Link von hier: { $link }
share-download = Herunterladen
share-diagram = Diagramm
share-with-route = Mit Weg
share-drawing = Wird gezeichnet…
share-writing = Die Lösung wird geschrieben…
paste-heading = Aufgabe einfügen
paste-text = Ein Raster, eine Liste von Feldern, FEN, JSON oder ein Link
paste-legend = Was die Zeichen bedeuten, wenn nicht N x # .
paste-open = Öffnen
paste-opening = Wird geöffnet…
paste-opened = Geöffnet. „Zurück“ holt die vorige Aufgabe wieder.

## Why no fewer?

unique-make = Eindeutig machen
unique-about = Setzt so wenige Löcher wie möglich, damit nur ein kürzester Weg bleibt.
unique-searching = Die wenigsten Löcher werden gesucht…
why-no-fewer = Warum nicht weniger?
why-not = Warum nicht?
why-looking = Die einfachste Begründung wird gesucht…
why-argument = Die Begründung
why-picture = Die Begründung, auf dem Brett gezeichnet
certificate-download = Zertifikat herunterladen
certificate-about = Ein Beweis, den ein anderes Programm prüfen kann.
certificate-proving = Wird bewiesen…
certificate-shortest =
    { $moves ->
        [one] Hier geprüft. Gültig: { $moves } Zug, und kein Weg ist kürzer.
       *[other] Hier geprüft. Gültig: { $moves } Züge, und kein Weg ist kürzer.
    }
certificate-bound =
    { $moves ->
        [one] Hier geprüft. Gültig: { $moves } Zug, und kein Weg ist kürzer als { $least }.
       *[other] Hier geprüft. Gültig: { $moves } Züge, und kein Weg ist kürzer als { $least }.
    }
certificate-at-least =
    { $least ->
        [one] Hier geprüft. Gültig: Jeder Weg braucht mindestens { $least } Zug.
       *[other] Hier geprüft. Gültig: Jeder Weg braucht mindestens { $least } Züge.
    }
certificate-no-route = Hier geprüft. Gültig: Es gibt keinen Weg.

## Play

play-board = Das Spiel
play-par = Par { $par }
play-par-unknown = Par offen
play-made =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
play-restart = Von vorn
play-retry = Nochmal
play-retry-from = Nochmal ab Zug { $number }
play-hint = Tipp
play-next = Weiter
play-place = Wähle ein Startfeld.
play-place-again = Wähle ein Feld mit Punkt oder ein anderes Startfeld.
play-choose-square = Wähle ein Feld mit Punkt.
play-choose-piece =
    { $side ->
        [w] Wähle eine weiße Figur.
       *[b] Wähle eine schwarze Figur.
    }
play-choose-first =
    { $side ->
        [w] Wähle zuerst eine weiße Figur.
       *[b] Wähle zuerst eine schwarze Figur.
    }
play-promote = In welche Figur wandelst du um?
play-played = Du hast { $move } gezogen.
play-refused = Nicht nach { $square }: { $reason }.
play-refused-promotion =
    { $piece ->
        [queen] Keine Dame auf { $square }: { $reason }.
        [rook] Kein Turm auf { $square }: { $reason }.
        [bishop] Kein Läufer auf { $square }: { $reason }.
       *[knight] Kein Springer auf { $square }: { $reason }.
    }
play-unsolvable = Das ist nicht lösbar: { $reason }.
play-stuck = Hier ist kein Zug erlaubt. Nimm einen Zug zurück.
play-waiting =
    { $side ->
        [w] Schwarz überlegt…
       *[b] Weiß überlegt…
    }
play-stalemate =
    { $side ->
        [w] Das ist Patt: Schwarz hat keinen Zug und steht nicht im Schach. Nimm den Zug zurück.
       *[b] Das ist Patt: Weiß hat keinen Zug und steht nicht im Schach. Nimm den Zug zurück.
    }
play-answered =
    { $side ->
        [w] Schwarz antwortet { $defence }. Du bist am Zug.
       *[b] Weiß antwortet { $defence }. Du bist am Zug.
    }
play-refuted =
    { $side ->
        [w] { $move } verpasst das Par: Schwarz widerlegt den Zug mit { $defence }. Versuche es nochmal oder spiele weiter.
       *[b] { $move } verpasst das Par: Weiß widerlegt den Zug mit { $defence }. Versuche es nochmal oder spiele weiter.
    }
play-solved =
    { $moves ->
        [one] In { $moves } Zug gelöst.
       *[other] In { $moves } Zügen gelöst.
    }
play-solved-at-par =
    { $moves ->
        [one] In { $moves } Zug gelöst. Das ist Par: Besser kann es niemand.
       *[other] In { $moves } Zügen gelöst. Das ist Par: Besser kann es niemand.
    }
play-solved-over-par = In { $moves } Zügen gelöst, { $over } über Par.
play-slip = Zug { $number } ({ $played }) hat das Par verpasst. Richtig war: { $better }.
hint-thinking = Einen Moment…
hint-move =
    { $moves ->
        [one] Zieh { $move }: noch { $moves } Zug.
       *[other] Zieh { $move }: noch { $moves } Züge.
    }
hint-move-over-par =
    { $moves ->
        [one] Zieh { $move }: noch { $moves } Zug, und das ist über Par.
       *[other] Zieh { $move }: noch { $moves } Züge, und das ist über Par.
    }
hint-no-way = Von hier geht es nicht weiter. Nimm einen Zug zurück.
hint-too-late = Von hier lässt sich das Ziel nicht rechtzeitig erzwingen. Nimm einen Zug zurück.

## Explore

explore-board = Das Brett
explore-show = Was gezeigt wird
explore-distances = Abstände
explore-tour = Tour
explore-closed = Eine Tour endet, wo sie begann
explore-scale = Die Farbe für jede Anzahl von Zügen
explore-no-position = „Forschen“ nimmt eine Figur, keine Stellung.
explore-no-stars = „Forschen“ lässt die Sterne weg.
explore-too-wide = „Forschen“ nimmt höchstens { $side } Felder pro Seite.
distance-heading = Züge ab { $start }
distance-to =
    { $moves ->
        [one] { $square } ist { $moves } Zug entfernt.
       *[other] { $square } ist { $moves } Züge entfernt.
    }
distance-hole = { $square } ist ein Loch.
distance-unreached = { $square } ist nicht erreichbar.
distance-no-move = Die Figur ({ piece-name }) hat keinen Zug.
distance-all-reached = Jedes Feld ist erreichbar.
distance-some-missed =
    { $squares ->
        [one] { $squares } Feld ist nicht erreichbar.
       *[other] { $squares } Felder sind nicht erreichbar.
    }
distance-furthest =
    { $moves ->
        [one] Das fernste ist { $moves } Zug entfernt.
       *[other] Das fernste ist { $moves } Züge entfernt.
    }
tour-searching = Suche läuft…
tour-patience = Die Suche endet nach { $seconds } Sekunden.
tour-out-of-time = Die Zeit ist um
tour-stopped = Die Suche hat ihre Grenze von { $seconds } Sekunden erreicht. Es kann trotzdem eine Tour geben.
tour-none = Gar keine Tour
tour-none-closed = Keine geschlossene Tour
tour-none-from = Keine Tour ab { $start }
tour-elsewhere = Ab { $square } gibt es eine Tour.
tour-between = Eine Tour von { $start } nach { $end }
tour-none-between = Keine Tour von { $start } nach { $end }
tour-from = Eine Tour ab { $start }
tour-open =
    { $moves ->
        [one] In { $moves } Zug besucht sie jedes Feld einmal.
       *[other] In { $moves } Zügen besucht sie jedes Feld einmal.
    }
tour-closed =
    { $moves ->
        [one] In { $moves } Zug besucht sie jedes Feld einmal und kehrt zurück.
       *[other] In { $moves } Zügen besucht sie jedes Feld einmal und kehrt zurück.
    }

## Why the puzzle that is set can't go on a worksheet

objection-empty = Darin gibt es noch nichts zu tun.
objection-cook = Sie hat eine Nebenlösung, und „Genau ein“ ist angehakt.
objection-routes = Sie hat { $routes } kürzeste Wege, und „Genau ein“ ist angehakt.
objection-uncounted = Ihre Wege lassen sich hier nicht zählen, und „Genau ein“ ist angehakt.
