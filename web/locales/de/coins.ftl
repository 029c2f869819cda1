### Coins. Model-made.

coins-back = Zurück
coins-new = Neu
coins-place = { $number }/{ $all }
coins-go-to = Gehe zu
coins-size = Brett
coins-show-working = Rechenweg zeigen
coins-skip-to-first = Üben
coins-skip-to-together = Zu zweit
coins-skip-to-handouts = Arbeitsblatt

## The lesson

coins-title-story = Die Münzen der Gefangenen
coins-text-story = Ein Wärter legt Münzen auf ein Brett, Kopf (gold) oder Zahl (dunkel), und versteckt unter einer einen Schlüssel. Der erste Gefangene sieht, wo, und muss genau eine Münze umdrehen. Der zweite sieht nur die Münzen und muss den Schlüssel finden. Sie dürfen vorher einen Plan machen. Gewinnen sie immer?
coins-story-begin = Ja. Die Münzen sind ab 0 nummeriert. Mit „Weiter“ findest du den Plan, zuerst für nur zwei Münzen.
coins-title-two = Zwei Münzen
coins-text-two = Ein Plan sagt für jede Lage der Münzen, auf welche man zeigt. Wir sagen: Das Brett „nennt“ diese Münze. Bei zwei Münzen zählt nur Münze 1. Zeigt sie Kopf (gold), nennt das Brett Münze 1. Zeigt sie Zahl, nennt es Münze 0. Du bist der erste Gefangene: Antippen dreht eine Münze um.
coins-title-zero = Die harmlose Münze
coins-text-zero = Münze 1 zeigt Kopf, also nennt das Brett schon den Schlüssel. Trotzdem musst du eine Münze umdrehen. Zum Glück schaut der Plan nie auf Münze 0: Drehst du sie um, liest dein Partner dasselbe. Auch auf größeren Brettern bleibt Münze 0 harmlos.
coins-title-square = Ein Plan als Färbung
coins-text-square = Zwei Münzen können auf vier Arten liegen: Hier sind die vier Bretter. Linien verbinden Nachbarn, die sich in einer Münze unterscheiden. Jedes zeigt die Nummer, die es nennt, in deren Farbe. Der Plan klappt, weil jedes einen Nachbarn jeder Farbe hat. Tippe auf ein Brett, um den Plan zu ändern.
coins-title-three = Drei Münzen
coins-text-three = Drei Münzen ergeben acht Bretter, die Ecken eines Würfels. Der Schlüssel hat drei Plätze, also gibt es drei Farben: 0, 1 und 2. Tippe auf ein Brett, um es zu färben, und nochmal für die nächste Farbe. Kannst du jedem Brett einen Nachbarn jeder Farbe geben?
coins-title-count = Warum drei scheitern
coins-text-count = Es geht nicht. Bei 3 Nachbarn für 3 Farben braucht jedes der 8 Bretter genau einen der Farbe 0. Doch jedes Brett der Farbe 0 grenzt an 3 Bretter, und 8 ist nicht durch 3 teilbar. Die Zahl der Münzen muss die Zahl der Bretter teilen, und das tun nur 1, 2, 4, 8, 16 und so weiter.
coins-title-four = Vier Münzen
coins-text-four = Jetzt hat der Plan zwei Bereiche. Die untere Zeile hat den Wert 2, die rechte Spalte den Wert 1. Zähle in jedem, wie oft Kopf liegt. Ist das ungerade, nimm seinen Wert (0 ist gerade). Das Brett nennt die Summe. Tippe unten auf einen Wert, um den Bereich zu sehen. Du bist der zweite Gefangene.
coins-title-flip = Die richtige Münze
coins-text-flip = Umdrehen tauscht gerade und ungerade in den Bereichen der Münze. Münze 1 liegt im Bereich mit Wert 1, Münze 2 in dem mit Wert 2, Münze 3 in beiden, Münze 0 in keinem. Ungerade sollen genau die Bereiche des Schlüssels sein („Ziel“). Addiere die Werte, bei denen das Brett anders ist, und dreh diese Münze um.
coins-title-binary = Sechzehn Münzen
coins-text-binary = Sechzehn Münzen brauchen vier Bereiche mit den Werten 8, 4, 2 und 1. Jede Münze liegt in genau den Bereichen, deren Werte ihre Nummer ergeben: 13 = 8 + 4 + 1. Schreibe je Bereich 1 für ja und 0 für nein, und aus 13 wird 1101. Das ist binär. Tippe auf eine Münze, um ihre Bereiche zu sehen.
coins-binary-coin =
    { $coin ->
        [0] Münze 0 ist { $digits }. Sie liegt in keinem Bereich, darum ist sie harmlos.
       *[other] Münze { $coin } ist binär { $digits }. Ihre Bereiche haben die Werte { $sum }.
    }
coins-title-sixteen = Umdrehen bei sechzehn
coins-text-sixteen = Der Plan bleibt gleich, mit 1 für ja und 0 für nein. Die Zeile „Unger.“ zeigt binär, was das Brett nennt, die nächste den Schlüssel. Die Zeile „Anders“ hat eine 1, wo diese beiden ungleich sind: Das heißt XOR. Addiere die Werte ihrer Einsen und dreh diese Münze um.
coins-title-sixty-four = Vierundsechzig Münzen
coins-text-sixty-four = Neu sind nur zwei Bereiche, 32 und 16. Addiere die Werte, bei denen die Zeilen ungleich sind, und dreh diese Münze um.
coins-title-seven = Sieben Münzen
coins-text-seven = Acht Münzen brauchen drei Bereiche. Münze 0 bewirkt nichts, also nimm sie weg: Der erste Gefangene darf nun eine Münze umdrehen oder keine. Sieben Münzen nennen weiter jede Zahl von 0 bis 7. Sind die Zeilen gleich, tippe auf den leeren Platz, um nichts umzudrehen.
coins-seven-task = Lass das Brett { $key } nennen. Dreh höchstens eine Münze um.
coins-title-code = Eine Nachricht heilt sich
coins-text-code = Die Münzen 3, 5, 6 und 7 tragen jetzt eine Nachricht. Der Absender legt 1, 2 und 4 so, dass in jedem Bereich gerade oft Kopf liegt. Kippt unterwegs eine Münze, werden genau ihre Bereiche ungerade, und das Brett nennt sie. Dreh eine um und sieh selbst. Das ist ein Hamming-Code.
coins-title-error = Finde den Fehler
coins-text-error = Beim Absenden war jeder Bereich gerade, und seither ist höchstens eine Münze gekippt. Tippe auf sie, oder auf den leeren Platz, wenn es keine gibt. So behebt mancher Computerspeicher Fehler. Zwei Fehler täuschen diesen Code: Das Brett nennt dann eine dritte Münze.
coins-error-task = Welche Münze ist gekippt? Addiere die Werte der ungeraden Bereiche.
coins-mended =
    { $coin ->
        [0] Jeder Bereich ist gerade, das Brett nennt 0: Keine Münze ist gekippt.
       *[other] Das Brett nennt { $coin }. Dreht man diese Münze zurück, stimmt die Nachricht wieder.
    }

## After the lesson

coins-title-first = Üben als Erster
coins-text-first = { coins-rule }
coins-title-second = Üben als Zweiter
coins-text-second = { coins-rule }
coins-title-together = Zu zweit
coins-text-together = { coins-rule }
coins-rule = Ein Brett nennt die Summe der Werte aller Bereiche, in denen ungerade oft Kopf (gold) liegt. Tippe auf einen Wert, um ihn zu sehen.
coins-title-free = Ausprobieren
coins-text-free = Dreh Münzen um, und der Rechenweg folgt. Weiter unten wählst du das Brett oder versetzt den Schlüssel.
coins-title-handouts = Arbeitsblätter
coins-text-handouts = Aufgaben für eine Klasse, mit Platz zum Rechnen. Auf Papier ist Kopf schwarz. Die Bretter wählst du weiter unten.

## Tries and hints

coins-first-task = Der Schlüssel liegt unter Münze { $key }. Dreh eine Münze so um, dass das Brett sie nennt.
coins-first-right = Das Brett nennt { $key }, dein Partner findet den Schlüssel. Ihr seid beide frei.
coins-first-wrong = Danach würde das Brett { $reads } nennen, nicht { $key }. Versuche eine andere.
coins-first-already = Das Brett nennt schon den Schlüssel. Welche Münze ändert nichts?
coins-second-task = Dein Partner hat eine Münze umgedreht. Tippe auf die, unter der der Schlüssel liegt.
coins-second-right = Der Schlüssel liegt unter Münze { $coin }. Ihr seid beide frei.
coins-second-wrong = Die nicht. Addiere die Werte der ungeraden Bereiche. Gibt es keine, ist es 0.
coins-hint = Tipp { $number }/{ $all }: { $words }
coins-first-hint-read = Lies zuerst das Brett. Zähle Kopf in jedem Bereich und addiere die Werte der ungeraden.
coins-first-hint-key = Das Brett nennt { $reads } und soll { $key } nennen. Schreibe beide als Summe verschiedener Werte.
coins-first-hint-compare = Brett: { $board }. Schlüssel: { $wanted }. Addiere die Werte, die nur einmal vorkommen.
coins-second-hint-count = Markiere einen Bereich nach dem anderen und zähle Kopf. Wichtig ist nur: gerade oder ungerade?
coins-second-hint-odd = Im Bereich mit Wert { $worth } liegt { $heads }-mal Kopf. Das ist ungerade, also nimm den Wert. Nun die übrigen.
coins-second-hint-even = Im Bereich mit Wert { $worth } liegt { $heads }-mal Kopf. Das ist gerade, also lass ihn weg. Nun die übrigen.
coins-second-hint-all = Kopf in den Bereichen, von links: { $counts }. Addiere die Werte der ungeraden.
coins-free-right = Das Brett nennt { $reads }, also findet der Zweite den Schlüssel.
coins-free-wrong = Das Brett nennt { $reads }, aber der Schlüssel liegt unter Münze { $key }.
coins-flip = Dreh { $coin }
coins-flip-tool = Münzen drehen
coins-key-tool = Schlüssel legen

## Two players

together-first = Nur für den Ersten: Der Schlüssel liegt unter Münze { $key }. Dreh eine Münze um.
together-flipped = Du kannst noch eine andere wählen. Tippe dann auf „Fertig“ und gib das Gerät weiter.
together-hide = Fertig
together-cover = Gib das Gerät dem zweiten Gefangenen.
together-covered = Für den Zweiten: Tippe auf „Zeigen“, wenn du bereit bist.
together-show = Zeigen
together-second = Für den Zweiten: Tippe auf die Münze mit dem Schlüssel. Du hast einen Versuch.
together-won = Der Schlüssel liegt unter Münze { $key }. Ihr seid beide frei.
together-lucky = Der Schlüssel liegt unter Münze { $key }. Ihr seid frei, aber mit Glück: Das Brett nennt eine andere.
together-misread = Der Schlüssel liegt unter Münze { $key }. Richtig umgedreht, aber falsch gelesen.
together-misflipped = Der Schlüssel liegt unter Münze { $key }. Falsch umgedreht: Das Brett nennt { $reads }.

## Handouts

handout-coins = Münzen
handout-exercises = Aufgaben
handout-making = Das Arbeitsblatt entsteht …
handout-ready = Bereit zum Drucken. Am Ende stehen die Lösungen mit Rechenweg.

## The square and the cube

cube-name = Alle Bretter. Nachbarn unterscheiden sich in einer Münze.
cube-heads = Kopf
cube-tails = Zahl
cube-blank = ohne Farbe
cube-colour = Farbe { $colour }
cube-has-all = hat einen Nachbarn jeder Farbe
cube-lacks = hat keinen Nachbarn der Farbe { $colours }
cube-served = Nachbarn der Farbe 0: { $number }
cube-works = Jedes Brett hat einen Nachbarn jeder Farbe (✓). Wo der Schlüssel auch liegt, einmal Umdrehen genügt.
cube-score = Bretter mit Nachbarn jeder Farbe (✓): { $good } von { $all }.
cube-lost = Bei ✗ sind zwei Nachbarn gleich, also lässt sich von dort nicht jeder Platz nennen.
cube-give-up = Von ✗ aus lässt sich nicht jeder Platz nennen. Versuche es nochmal, oder sieh mit „Weiter“, woran es liegt.
cube-count = Tippe auf Bretter, um ihnen Farbe 0 zu geben. Die kleinen Zahlen zählen die Nachbarn der Farbe 0. Schaffst du überall eine 1?
cube-too-few = Die kleinen Zahlen ergeben { $coloured } × 3 = { $served }. Das ist zu wenig: Acht Einsen ergeben 8.
cube-too-many = Die kleinen Zahlen ergeben { $coloured } × 3 = { $served }. Das ist zu viel: Acht Einsen ergeben 8.

## A board, and its working

coins-board = Die Münzen
coin-heads = Münze { $coin }, Kopf
coin-tails = Münze { $coin }, Zahl
coin-none = Platz { $coin }, keine Münze
coin-key = Schlüssel
coin-ringed = gewählt
coin-lit = im markierten Bereich
working-worth = Wert
working-region-worth = Bereich mit dem Wert { $worth }
working-heads = Kopf
working-odd = Unger.
working-key = Ziel
working-differ = Anders
working-inside = Darin?
working-yes = ja
working-no = nein
