### The ladder, Print and homework. Model-made.

## The ladder

ladder-lessons = Lektionen
ladder-challenges = Knobelaufgaben
ladder-rung = { $title } { $level }
ladder-level = Stufe { $level }
ladder-stars = ★ { $stars } von { $most }
ladder-another = Noch so eine
ladder-making = Eine Aufgabe entsteht…
ladder-your-puzzle = Deine Aufgabe
ladder-no-storage = Dieser Browser speichert nichts. Deine Sterne bleiben nur, bis du die Seite schließt.
ladder-challenge-one = Ein Stern
ladder-challenge-chain = Von Stern zu Stern
ladder-challenge-three = Drei Sterne
ladder-challenge-walls = Um die Mauern
ladder-challenge-guards = Sicher schlagen
ladder-challenge-greed = Nicht der nächste
ladder-challenge-check = Finde das Schach
ladder-challenge-medium = Mittel
ladder-challenge-mate = Baue ein Matt
ladder-challenge-hard = Schwer

## Print

print-kind = Was gedruckt wird
print-kind-lesson = Eine Lektion
print-kind-workbook = Heft
print-kind-custom = Eigene Wahl
print-lesson-level = { $title }, Stufe { $level }
print-untitled = Schachaufgaben
print-making = Die Aufgaben entstehen…
print-making-workbook = Das Heft entsteht. Ein ganzes braucht eine Weile…
print-size =
    { $puzzles ->
        [one] { $puzzles } Aufgabe
       *[other] { $puzzles } Aufgaben
    } auf { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    }, mit den Lösungen am Ende.
print-too-few = Du wolltest { $number }, aber mehr wurden nicht gefunden.
print-failed = Kein Arbeitsblatt
print-empty-workbook = Hake mindestens eine Lektion und eine Stufe an.
print-own = Mit meiner eigenen Aufgabe beginnen
print-own-first = Es beginnt mit deiner Aufgabe.
print-own-none = Eine eigene Aufgabe für den Anfang machst du unter „Aufbau“.
print-own-left-out = Deine Aufgabe fehlt. { $objection }
print-new-puzzles = Neue Aufgaben
print-print = Drucken
print-page = Seite { $page } des Arbeitsblatts
print-page-of = { $page } von { $pages }
print-previous-page = Vorige Seite
print-next-page = Nächste Seite
print-lesson = Lektion
print-level = Stufe
print-levels = Stufen
print-all = Alle
print-none = Keine
print-puzzles = Aufgaben
print-each = Aufgaben je Stufe
print-recipe-stars = Sammle die Sterne
print-recipe-chain = Jeder Zug ein Stern
print-recipe-tricky = Nicht der nächste Stern
print-recipe-walls = Um die Mauern
print-recipe-captures = Sicher schlagen
print-recipe-check = Finde das Schach
print-recipe-mate = Baue ein Matt
print-recipe-mate1 = Matt in 1
print-recipe-mate2 = Matt in 2
print-recipe-mate3 = Matt in 3
print-recipe-queen = Damengewinn in 2
print-army-any = Beliebig
print-army-rooks = Zwei Türme
print-difficulty = Schwierigkeit
print-difficulty-mixed = Gemischt
print-difficulty-easy = Leicht
print-difficulty-medium = Mittel
print-difficulty-hard = Schwer
print-unique = Genau ein kürzester Weg
print-not-for-piece = Die gewählte Figur ({ $piece }) passt nicht zu dieser Lektion.
print-not-offered = „{ $difficulty }“ gibt es hier nicht.
print-not-offered-unique = „{ $difficulty }“ gibt es hier nicht mit „Genau ein“.
print-paper = Papier
print-diagrams = Diagramme je Seite
print-figurines = Figurenbilder statt Buchstaben
print-pdf = Für ein PDF wähle „Drucken“ und dann „Als PDF speichern“. Mit der Adresse dieser Seite druckst du dasselbe Blatt samt Lösungen wieder.
print-homework = Als Hausaufgabe, mit QR-Code
print-homework-help = Die Kinder scannen den Code oder öffnen den Link, lösen die Aufgaben und schicken dir einen Ergebnislink.
print-homework-link = Link zur Hausaufgabe
print-no-code = Für einen QR-Code sind es zu viele Aufgaben, darum hat das Blatt keinen. Der Link funktioniert.
print-results = Ergebnisse auswerten

## Homework, for the pupil

homework-title = Hausaufgabe
homework-opening = Die Hausaufgabe wird geöffnet…
homework-cut-off = Dieser Link zur Hausaufgabe ist abgeschnitten. Bitte um den ganzen Link oder scanne den Code noch einmal.
homework-damaged = Dieser Link zur Hausaufgabe ist beschädigt. Bitte noch einmal um den Link oder scanne den Code neu.
homework-later = Diese Hausaufgabe braucht eine neuere Version der Seite. Lade sie neu oder frag im Training nach.
homework-no-storage = Dieser Browser speichert nichts. Gib ab, bevor du die Seite schließt oder neu lädst.
homework-solved = Gelöste Aufgaben: { $solved } von { $puzzles }.
homework-name = Dein Name
homework-name-first = Schreib deinen Namen, damit man weiß, von wem die Lösungen sind.
homework-begin = Los geht’s
homework-go-on = Weitermachen
homework-puzzles = Die Aufgaben
homework-place = { $number } von { $puzzles }
homework-skip = Überspringen
homework-to-hand-in = Abgeben
homework-hand-in = Gut gemacht! Kopiere diesen Link und schicke ihn deiner Trainerin oder deinem Trainer.
homework-hand-in-early = Willst du jetzt schon abgeben? Dann schicke diesen Link deiner Trainerin oder deinem Trainer.
homework-result-link = Dein Ergebnislink
homework-coach-sees = Dein Ergebnislink zeigt jeden Versuch und ob du Tipps geholt hast.
homework-copy = Kopieren
homework-copied = Kopiert.
homework-no-clipboard = Dieser Browser sperrt die Zwischenablage. Kopiere den Link aus dem Feld.
homework-afresh = Anderes Kind
homework-afresh-question = Diesen Namen und alle Züge löschen, damit ein anderes Kind beginnen kann?
homework-leave = Zu den Lektionen

## Homework, for the coach

view-results = Ergebnisse
results-help = Füge die Ergebnislinks der Kinder ein, gern auch den ganzen Chat. Jeder Zug wird hier nachgespielt, und nichts verlässt diesen Browser.
results-links = Ergebnislinks
results-marking = Die Züge werden nachgespielt…
results-none = In diesem Text ist kein Ergebnislink.
results-line = Zeile { $line }:
results-line-of = Zeile { $line }, von { $name }:
results-cut-off = Der Link ist abgeschnitten. Bitte um den ganzen Link.
results-damaged = Der Link ist beschädigt. Bitte noch einmal darum.
results-later = Der Link braucht eine neuere Version dieser Seite.
results-other-set = Diese Ergebnisse gehören zu anderen Aufgaben als die oben.
results-count =
    { $results ->
        [one] { $results } Ergebnis
       *[other] { $results } Ergebnisse
    }
results-pupil = Name
results-at-par = Par erreicht
results-par = Mit Par gelöst
results-over-par = Gelöst, Züge über Par
results-unsolved = Nicht gelöst
results-skipped = Nicht versucht
results-illegal = Unerlaubter Zug: Der Link wurde verändert
results-unmarked = Kein Par rechtzeitig bewiesen
results-better = besser { $move }
results-tries =
    { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }
results-hinted = Tipp
results-legend = Das Zeichen gilt für den besten Versuch. Der Zug mit Fragezeichen ist der erste Fehler: Danach war das Par nicht mehr zu schaffen.
results-download = CSV herunterladen
