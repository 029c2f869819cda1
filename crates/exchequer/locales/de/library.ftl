# What the library says, in German. The translation is model-made: see docs/languages.md.

## Nouns, in the form that $form asks for

Noun-King =
    { $form ->
        [bare] König
        [acc] den König
        [dat] dem König
        [ins] dem König
        [gen] des Königs
       *[nom] der König
    }
Noun-Queen =
    { $form ->
        [bare] Dame
        [dat] der Dame
        [ins] der Dame
        [gen] der Dame
       *[nom] die Dame
    }
Noun-Rook =
    { $form ->
        [bare] Turm
        [acc] den Turm
        [dat] dem Turm
        [ins] dem Turm
        [gen] des Turms
       *[nom] der Turm
    }
Noun-Bishop =
    { $form ->
        [bare] Läufer
        [acc] den Läufer
        [dat] dem Läufer
        [ins] dem Läufer
        [gen] des Läufers
       *[nom] der Läufer
    }
Noun-Knight =
    { $form ->
        [bare] Springer
        [acc] den Springer
        [dat] dem Springer
        [ins] dem Springer
        [gen] des Springers
       *[nom] der Springer
    }
Noun-Pawn =
    { $form ->
        [bare] Bauer
        [acc] den Bauern
        [dat] dem Bauern
        [ins] dem Bauern
        [gen] des Bauern
       *[nom] der Bauer
    }
Noun-Camel =
    { $form ->
        [bare] Kamel
        [dat] dem Kamel
        [ins] dem Kamel
        [gen] des Kamels
       *[nom] das Kamel
    }
Noun-Zebra =
    { $form ->
        [bare] Zebra
        [dat] dem Zebra
        [ins] dem Zebra
        [gen] des Zebras
       *[nom] das Zebra
    }
Noun-Giraffe =
    { $form ->
        [bare] Giraffe
        [dat] der Giraffe
        [ins] der Giraffe
        [gen] der Giraffe
       *[nom] die Giraffe
    }
Noun-Wazir =
    { $form ->
        [bare] Wesir
        [acc] den Wesir
        [dat] dem Wesir
        [ins] dem Wesir
        [gen] des Wesirs
       *[nom] der Wesir
    }
Noun-Ferz =
    { $form ->
        [bare] Fers
        [acc] den Fers
        [dat] dem Fers
        [ins] dem Fers
        [gen] des Fers
       *[nom] der Fers
    }
Noun-Leaper =
    { $form ->
        [bare] { $short },{ $long }-Springer
        [acc] den { $short },{ $long }-Springer
        [dat] dem { $short },{ $long }-Springer
        [ins] dem { $short },{ $long }-Springer
        [gen] des { $short },{ $long }-Springers
       *[nom] der { $short },{ $long }-Springer
    }
Noun-Piece =
    { $form ->
        [bare] Figur
        [dat] der Figur
        [ins] der Figur
        [gen] der Figur
       *[nom] die Figur
    }
Colour-White = Weiß
Colour-Black = Schwarz
Occupant-Man =
    { $form ->
        [bare] { $man-bare } auf { $square }
        [acc] { $man-acc } auf { $square }
        [dat] { $man-dat } auf { $square }
        [ins] { $man-ins } auf { $square }
        [gen] { $man-gen } auf { $square }
       *[nom] { $man-nom } auf { $square }
    }
Occupant-Treasure =
    { $form ->
        [bare] Schatz auf { $square }
        [acc] den Schatz auf { $square }
        [dat] dem Schatz auf { $square }
        [ins] dem Schatz auf { $square }
        [gen] des Schatzes auf { $square }
       *[nom] der Schatz auf { $square }
    }
Occupant-Hole =
    { $form ->
        [bare] gesperrtes Feld { $square }
        [dat] dem gesperrten Feld { $square }
        [ins] dem gesperrten Feld { $square }
        [gen] des gesperrten Feldes { $square }
       *[nom] das gesperrte Feld { $square }
    }
Thing-Start =
    { $form ->
        [bare] Start
        [acc] den Start
        [dat] dem Start
        [ins] dem Start
        [gen] des Starts
       *[nom] der Start
    }
Thing-Treasure =
    { $form ->
        [bare] Schatz
        [acc] den Schatz
        [dat] dem Schatz
        [ins] dem Schatz
        [gen] des Schatzes
       *[nom] der Schatz
    }
Thing-End =
    { $form ->
        [bare] Ziel
        [dat] dem Ziel
        [ins] dem Ziel
        [gen] des Ziels
       *[nom] das Ziel
    }
Thing-Hole =
    { $form ->
        [bare] gesperrtes Feld
        [dat] dem gesperrten Feld
        [ins] dem gesperrten Feld
        [gen] des gesperrten Feldes
       *[nom] das gesperrte Feld
    }
Thing-Man =
    { $form ->
        [bare] Figur
        [dat] der Figur
        [ins] der Figur
        [gen] der Figur
       *[nom] die Figur
    }

## Numbers of moves

library-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
library-in-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }

## Lists

Joint-And = { $others } und { $last }
Joint-AndMore = { $listed } und { $more } weitere
Joint-Or = { $first }, oder { $second }

## The rules of a puzzle

Task-Reach = Hol dir den Stern mit { $piece-dat }.
Task-Collect = Sammle alle Sterne mit { $piece-dat }.
Task-CollectInOrder = Sammle die Sterne der Reihe nach mit { $piece-dat }.
Task-Check = Gib Schach.
Task-Mate = Setze matt.
Task-Stalemate = Setze patt.
Task-CaptureAll =
    { $colour ->
        [white] Schlage alle weißen Figuren.
       *[black] Schlage alle schwarzen Figuren.
    }
Task-CaptureAllButKing =
    { $colour ->
        [white] Schlage alle weißen Figuren außer dem König.
       *[black] Schlage alle schwarzen Figuren außer dem König.
    }
Task-CaptureAny = Schlage eine Figur.
Task-Escape = Wehre das Schach ab.
Task-TakeStars = Sammle alle Sterne.
Task-CaptureRinged = Schlage alle eingekreisten Figuren.
Task-TakeStarsAndRinged = Sammle alle Sterne und schlage alle eingekreisten Figuren.
Condition-StartAnywhere = Beginne auf einem beliebigen Feld; ein Stern dort zählt schon.
Condition-Return = Kehre dann zum Start zurück.
Condition-EndInFrame = Dein letzter Zug führt in den Rahmen.
Condition-Quickly = Mach so wenige Züge wie möglich.
Condition-OneMove = Du hast nur einen Zug.
Condition-Leaps = Die Figur springt { $long } in die eine Richtung und { $short } in die andere.
Condition-HolesStop = Gesperrte Felder darfst du weder betreten noch überqueren.
Condition-HolesAreJumped = Auf gesperrten Feldern darfst du nicht landen.
Condition-StarsStop = Du darfst nicht durch einen Stern hindurchziehen.
Condition-ToMove = { $side-nom } ist am Zug.
Condition-OnlyMover = Nur { $side-nom } zieht.
Condition-Defends = { $side-nom } beginnt, und { $other-nom } wehrt sich.
Condition-CheckLast = Nur dein letzter Zug darf Schach geben.
Condition-NeverCheck = Gib nie Schach.
Condition-Strict = Lass keine Figur dort stehen, wo sie geschlagen werden kann.
Condition-Protected = Decke jede deiner Figuren, die geschlagen werden kann.
Condition-MayCastle = Du darfst rochieren.
Condition-EnPassant = Im ersten Zug darfst du auf { $square } en passant schlagen.

## Moves in words

MoveWords-Plain = von { $from } nach { $to }
MoveWords-Promotion =
    von { $from } nach { $to }, mit Umwandlung in { $piece ->
        [queen] eine Dame
       *[other] einen { $piece-bare }
    }

## Why a move is refused

library-no-kind =
    { $kind ->
        [queen] keine Dame
        [piece] keine Figur
        [pawn] keinen Bauern
       *[other] keinen { $kind-bare }
    }
Refusal-Elsewhere = { $piece-nom } steht auf { $at }
Refusal-OffBoard = { $square } liegt nicht auf dem { $board }-Brett
Refusal-StartIsSet = das Startfeld steht schon fest
Refusal-NotItsMove = so zieht { $piece-nom } nicht
Refusal-Blocked = das Feld { $square } ist gesperrt
Refusal-InTheWay = { $occupant-nom } ist im Weg
Refusal-OffChessboard = { $square } liegt nicht auf dem Brett
Refusal-NotHisMove = so zieht { $man-nom } nicht
Refusal-PawnDiagonal = ein Bauer zieht nur schräg, wenn er schlägt
Refusal-TakesKing = der König darf nicht geschlagen werden
Refusal-MustPromote = der Bauer muss umgewandelt werden, etwa mit { $example }
Refusal-CannotPromote = nur ein Bauer auf der letzten Reihe wird umgewandelt
Refusal-Ambiguous = gemeint sein kann { $first-nom } oder { $second-nom }
Refusal-NoManThere = { $side-nom } hat { library-no-kind } auf { $square }
Refusal-NoSuchMan = { $side-nom } hat { library-no-kind } für diesen Zug
Refusal-NoneCanGo = { $side-nom } hat { library-no-kind } für einen Zug nach { $square }
Refusal-NoRightToCastle = { $side-nom } darf zu dieser Seite nicht rochieren
Refusal-CastlesInCheck = der König darf nicht rochieren, solange { $by-nom } Schach gibt
Refusal-CastlesPastAttack = der König darf nicht über { $square } rochieren, denn { $by-nom } greift das Feld an
Refusal-AfterCheck = { $side-nom } steht im Schach, und nur der letzte Zug darf Schach geben
Refusal-AfterStalemate = { $side-nom } ist schon patt
Refusal-AfterGoal = das Ziel ist schon erreicht
Refusal-NoLegalMove = die Partie ist zu Ende, denn { $side-nom } hat keinen erlaubten Zug
Refusal-KingAttacked = { $by-nom } würde dem König von { $side-dat } Schach geben
Refusal-NotStalemate = der Zug gibt Schach, und beim Patt gibt es kein Schach
Refusal-EarlyCheck = der Zug gibt Schach, und das darf nur der letzte
Refusal-NotMate = das ist Schach, aber kein Matt: { $defender-nom } kann nach { $square } ziehen
Refusal-NotMateEnPassant = das ist Schach, aber kein Matt: { $defender-nom } kann { $victim-acc } en passant schlagen
Refusal-Unsafe = { $attacker-nom } könnte { $victim-acc } schlagen
Refusal-Unprotected = { $attacker-nom } könnte { $victim-acc } schlagen, und keine Figur könnte zurückschlagen
Refusal-UnsafeEnPassant = { $attacker-nom } könnte { $victim-acc } en passant schlagen
Refusal-UnprotectedEnPassant = { $attacker-nom } könnte { $victim-acc } en passant schlagen, und { $side-nom } könnte auf { $square } nicht zurückschlagen

## What is wrong with a route

RouteFault-Illegal = Zug { $number }, { $tried }, ist nicht erlaubt: { $rule }
RouteFault-BadStart = dort kann der Weg nicht beginnen: { $rule }
RouteFault-NoStart = der Weg nennt sein Startfeld nicht
RouteFault-MissesOne = der Schatz auf { $square } fehlt
RouteFault-Misses = die Schätze auf { $squares } fehlen
RouteFault-WrongEnd = der Weg endet auf { $ends }, nicht auf { $wanted }
RouteFault-ShortOf =
    { $goal ->
        [check] die Züge führen nicht zum Schach
        [mate] die Züge führen nicht zum Matt
        [stalemate] die Züge führen nicht zum Patt
       *[other] die Züge führen nicht zum Ziel
    }
RouteFault-Refuted = Zug { $number }, { $played }, scheitert an { $defence }
RouteFault-Stalemates = Zug { $number }, { $played }, setzt patt
RouteFault-NoCapture = die Züge schlagen nichts
RouteFault-NoEscape = die Züge wehren das Schach nicht ab

## Verdicts

Judgement-Wrong = Keine Lösung: { $fault }.
Judgement-Shortest =
    Die kürzeste Lösung hat { $best ->
        [one] { $best } Zug
       *[other] { $best } Züge
    }.
Judgement-NoSolution = Es gibt keine: { $reason }.
Judgement-KeepsPar =
    Richtig: Mit jedem Zug bleibt es bei einer Lösung in { $par ->
        [one] { $par } Zug
       *[other] { $par } Zügen
    }.
Judgement-Correct = Richtig: { library-moves }, und kürzer geht es nicht.
Judgement-Long = Gelöst in { library-in-moves }, aber es geht auch in { $best }.
Judgement-Unproven = Gelöst in { library-in-moves }. Das Minimum ist nicht bewiesen: Es liegt zwischen { $least } und { $most }.
Judgement-OutOfTime = Gelöst in { library-in-moves }. Die Zeit war um, bevor das Minimum gefunden war.
Judgement-Slip = Zug { $number }, { $played }, hat die kürzeste Lösung verschenkt: Richtig ist { $better }.
Judgement-Needless = Zug { $number }, { $played }, war zu viel: Die Aufgabe war schon gelöst.

## Why there is no route

Holes-Already = die Aufgabe hat schon genau einen kürzesten Weg
Holes-Fewest = { $holes ->
        [one] ein Loch auf { $squares } lässt
       *[other] { $holes } Löcher auf { $squares } lassen
    } genau einen kürzesten Weg übrig; mit weniger geht es nachweislich nicht
Holes-Unproven = { $holes } Löcher auf { $squares } lassen genau einen kürzesten Weg übrig; vielleicht genügen weniger, aber nicht weniger als { $least }
Holes-Backwards = Löcher helfen nicht, denn jeder kürzeste Weg lässt sich auch rückwärts spielen
Holes-Twins = Löcher helfen nicht, denn jeder kürzeste Weg hat einen Zwilling, der kein weiteres Feld braucht; einer geht { $route }, sein Zwilling { $twin }
NoRoute-End = { $piece-nom } auf { $start } kann das Ziel { $squares } nicht erreichen
NoRoute-Treasure = { $piece-nom } auf { $start } kann den Schatz auf { $square } nicht erreichen
NoRoute-Treasures = { $piece-nom } auf { $start } kann die Schätze auf { $squares } nicht erreichen
NoRoute-Apart = von keinem Startfeld aus kann { $piece-nom } sowohl { $anchor } als auch { $square } erreichen
NoRoute-Targets = { $side-nom } kann auf { $squares } nicht schlagen
NoRoute-Stored = { $reason }
NoRoute-NoKing = { $side-nom } hat keinen König
NoRoute-NoSeriesCaptures = keine Folge erlaubter Züge schlägt etwas
NoRoute-NoSafeSeriesCaptures = keine Folge sicherer Züge schlägt etwas
NoRoute-NoEscape = kein erlaubter Zug wehrt das Schach ab
NoRoute-NoSafeEscape = kein sicherer Zug wehrt das Schach ab
NoRoute-NoForcedMate =
    { $side-nom } kann in höchstens { $within ->
        [one] { $within } Zug
       *[other] { $within } Zügen
    } kein Matt erzwingen
NoRoute-NoForcedCheck =
    { $side-nom } kann in höchstens { $within ->
        [one] { $within } Zug
       *[other] { $within } Zügen
    } kein Schach erzwingen
NoRoute-NoForcedWin =
    { $side-nom } kann { $man-acc } auf { $square } nicht in höchstens { $within ->
        [one] { $within } Zug
       *[other] { $within } Zügen
    } zwingend gewinnen
NoRoute-NoSeriesTakesAll = keine Folge erlaubter Züge holt alle Ziele
NoRoute-NoSafeSeriesTakesAll = keine Folge sicherer Züge holt alle Ziele
library-to-goal =
    { $goal ->
        [check] zum Schach
        [mate] zum Matt
        [stalemate] zum Patt
       *[other] zum Ziel
    }
NoRoute-NoSeriesGives = keine Folge erlaubter Züge führt { library-to-goal }
NoRoute-NoSafeSeriesGives = keine Folge sicherer Züge führt { library-to-goal }

## Why no fewer?

library-shade =
    { $colour ->
        [dark] dunklen
       *[light] hellen
    }
library-legs =
    { $legs ->
        [one] { $legs } Etappe
       *[other] { $legs } Etappen
    }
Word-Moves = { library-moves }
Word-AtMost = höchstens { library-moves }
Word-RoundedUp = { $amount }, also { library-moves }
Word-Toll = { $toll } auf { $squares }
Word-Both = { $first }; { $rest }
Line-NothingToDo = Es gibt nichts zu sammeln, also ist kein Zug nötig.
Line-KeepsColour = Am Anfang steht { $piece-nom } auf einem { library-shade } Feld, und kein Zug wechselt die Farbe.
Line-OtherColour =
    Also ist { $square } nie zu erreichen, denn das Feld ist { $colour ->
        [dark] dunkel
       *[light] hell
    }.
Line-Flood = Markiere { $start } und dann jedes Feld, auf das { $piece-nom } von einem markierten ziehen kann, bis keines mehr dazukommt.
Line-NeverMarked = Dabei wird { $square } nie markiert, also führt kein Weg dorthin.
Line-Solid = Lass die Figur über Schätze hinwegziehen: Das kann einen Weg nur kürzer machen.
Line-NoMoveNeeded = Die Figur darf dort beginnen, wo sie hin muss, also ist kein Zug nötig.
Line-MustVisit = Jeder Weg führt über { $start }, und Züge sind umkehrbar, also lass die Figur dort beginnen.
Line-FromFirst = Züge vor dem ersten Schatz sind verschenkt, also lass die Figur auf { $start } beginnen.
Line-EitherWay = Ein Weg ist in beiden Richtungen gleich lang, also lass die Figur auf { $start } beginnen.
Line-Backwards = Ein Weg ist rückwärts genauso lang, also lass die Figur auf { $end } beginnen und enden, wo sie will.
Line-Turned = Ein Rundweg ist von jedem seiner Felder aus gleich lang, also lass die Figur auf { $start } beginnen.
Line-LooseRoute = Im besten Fall beginnt ein Weg auf einem Schatz. Dann hat er { library-legs }, von jedem Schatz zum nächsten.
Line-TwoApart = Von einem davon zum nächsten sind es mindestens 2 Züge, das ergibt mindestens { $sum } = { library-moves }.
Line-SparedTwice = Seinen ersten Schatz betritt er nicht und seinen letzten verlässt er nicht, was ihm höchstens { $toll } an Maut erspart.
Line-InOrder = Die Reihenfolge der Stationen steht fest, also geht es nicht besser als mit dem kürzesten Weg auf jeder Etappe.
Line-OneLeg = Der kürzeste Weg von { $from } nach { $to } braucht { library-moves }.
Line-Rings = Markiere die Felder, die 1 Zug von { $from } entfernt sind, dann die 1 Zug weiter und so fort: Bis { $to } braucht es { library-moves }.
Line-LegsOf = Die Etappen { $legs } brauchen je { library-moves }.
Line-ManyLegs = Einzeln gemessen brauchen die { library-legs } zusammen { library-moves }.
Line-LegsAddUp = Zusammen brauchen sie { $sum } = { library-moves }.
Line-ChangesColour = Mit jedem Zug wechselt { $piece-nom } die Feldfarbe.
Line-OnOddMoves = Von { $start } aus landet die Figur nur in den Zügen 1, 3, 5 und so weiter auf { library-shade } Feldern.
Line-OnEvenMoves = Von { $start } aus landet die Figur nur in den Zügen 2, 4, 6 und so weiter auf { library-shade } Feldern.
Line-MustLand =
    Sie muss auf { $count ->
        [one] { $count } { library-shade } Feld
       *[other] { $count } { library-shade } Feldern
    } landen: { $squares }.
Line-LastLanding = Das letzte davon erreicht sie also frühestens im Zug { $sum } = { $moves }.
Line-Parity =
    Mit jedem Zug wechselt { $piece-nom } die Feldfarbe, also hat ein Weg, der auf einem { library-shade } Feld endet, eine { $parity ->
        [odd] ungerade
       *[even] gerade
    } Zahl von Zügen: mindestens { $moves }.
Line-OpenRoute = Ein Weg hat { library-legs }: vom Start zu einem Schatz und dann von jedem Schatz zum nächsten.
Line-RouteTo = Ein Weg hat { library-legs }: eine zu jedem Schatz unterwegs und eine letzte nach { $end }.
Line-RoundTrip = Ein Weg hat { library-legs }: eine zu jedem Schatz und eine letzte zurück nach { $start }.
Line-EveryLeg = Jede Etappe braucht mindestens { library-moves }.
Line-LegTo = Die Etappe nach { $square } braucht mindestens { library-moves }, egal woher sie kommt.
Line-LegsTo = Die Etappen nach { $squares } brauchen je mindestens { library-moves }, egal woher sie kommen.
Line-FirstLeg = Die erste Etappe, von { $start } aus, braucht mindestens { library-moves }.
Line-LastLeg = Die letzte Etappe, nach { $end }, braucht mindestens { library-moves }.
Line-OuterLegs = Die erste und die letzte Etappe brauchen je mindestens { library-moves }, denn kein Schatz liegt näher an { $start }.
Line-NoneNearer = Je zwei Schätze liegen mindestens { library-moves } auseinander.
Line-OnlyPair = Von den Schätzen liegen nur { $a } und { $b } { $length } auseinander.
Line-OnlyPairs = Von den Schätzen liegen nur die Paare { $legs } { $length } auseinander.
Line-OtherPair = Von den übrigen Paaren liegen nur { $a } und { $b } { $length } auseinander.
Line-OtherPairs = Von den übrigen Paaren liegen nur { $legs } { $length } auseinander.
Line-OnlyGroup = Schätze liegen nur innerhalb der Gruppe { $group } { $length } auseinander, also ist die Zahl so kurzer Etappen zwischen Schätzen höchstens { $most }.
Line-OnlyGroups = Schätze liegen nur innerhalb der Gruppen { $groups } { $length } auseinander, also ist die Zahl so kurzer Etappen zwischen Schätzen höchstens { $sum } = { $most }.
Line-ManyGroups =
    Verbindet man Schätze, die { $length } auseinander liegen, so { $groups ->
        [one] bleibt { $groups } Gruppe
       *[other] bleiben { $groups } getrennte Gruppen
    }, also ist die Zahl so kurzer Etappen zwischen Schätzen höchstens { $treasures } − { $groups } = { $most }.
Line-WithinGroup = Ein Weg holt jeden Schatz einmal, hat also höchstens 2 Etappen in einer Gruppe von 3, 3 in einer Gruppe von 4 und so weiter.
Line-OtherLegs = Jede andere Etappe braucht mindestens { library-moves }.
Line-OtherLegsAndFirst = Jede andere Etappe, auch die erste, braucht mindestens { library-moves }.
Line-Total = Bei { library-legs } sind das also mindestens { $sum } = { library-moves }.
Line-Tolls = Gib diesen Feldern eine Maut, in Zügen gezählt, und allen anderen keine: { $tolls }.
Line-Covered = Prüfe, dass jede Etappe mindestens so viele Züge braucht wie die Maut an ihren beiden Enden zusammen.
Line-CoveredBut = Prüfe, dass jede Etappe mindestens so viele Züge braucht wie die Maut an ihren beiden Enden zusammen, bis auf diese Abkürzungen.
Line-Shortcut = Die Etappe { $leg } spart { $saving }.
Line-Shortcuts = Die Etappen { $legs } sparen je { $saving }, zusammen { $worth }.
Line-InnerShortcut = Die Etappe { $leg } spart zusätzlich { $saving }.
Line-InnerShortcuts = Die Etappen { $legs } sparen zusätzlich je { $saving }, zusammen { $worth }.
Line-Group = Etappen zwischen { $group } sparen je bis zu { $saving }, und ein Weg hat höchstens { $most } davon: zusammen { $worth }.
Line-InnerGroup = Etappen zwischen { $group } sparen zusätzlich je bis zu { $saving }, und ein Weg hat höchstens { $most } davon: zusammen { $worth }.
Line-FirstSaves = Die erste Etappe spart höchstens { $saving }, egal wohin sie führt.
Line-LastSaves = Die letzte Etappe spart höchstens { $saving }, egal woher sie kommt.
Line-PaysTwice = Ein Weg zahlt jede Maut zweimal, beim Kommen und beim Gehen: { $sum } = { $paid }.
Line-PaysOnceAt = Ein Weg zahlt jede Maut zweimal, beim Kommen und beim Gehen, auf { $squares } aber nur einmal: { $sum } = { $paid }.
Line-Spared = Seinen letzten Schatz verlässt er nicht mehr, was ihm eine Maut von höchstens { $toll } erspart.
Line-SparedOnce = Seinen letzten Schatz verlässt er nicht mehr, was ihm eine Maut erspart.
Line-SparedOn = Auf einem { library-shade } Feld ist diese Maut höchstens { $toll }, das ergibt { $sum } = { $left }.
Line-Leaves = Das ergibt mindestens { $sum } = { $left }.
Line-Takes = Er braucht also mindestens { $left }.
Line-LongProof = Das beweist { $bound } von { library-in-moves }. Für den Rest fand sich keine kurze Begründung: Sein Beweis ist lang und gehört in ein Zertifikat.
Line-SolidSearch = Das beweist { $bound } von { library-in-moves }. Für den Rest fand sich keine kurze Begründung: Es brauchte eine Suche, bei der die Schätze im Weg stehen.
Line-Unproven = Das beweist { $bound }; dass der Weg mit { library-in-moves } der kürzeste ist, ist nicht bewiesen.

## The captions of its picture

Headline-NoRoute = Es gibt keinen Weg
Headline-AtLeast = Kein Weg hat weniger als { library-moves }
Key-OutOfReach = Das eingekreiste Feld ist unerreichbar
Key-Legs = Jede Linie ist eine Etappe, mit ihrer kleinsten Zugzahl
Key-Colour = Nur jeder zweite Zug landet auf einem eingekreisten, { library-shade } Feld
Key-Reach = Jedes Kästchen zeigt die kleinste Zugzahl einer Etappe dorthin
Key-Groups = Linien verbinden nahe Felder, mit den Zügen dazwischen
Key-Tolls = Kästchen: Maut; keine Etappe ist kürzer als die an ihren Enden
Key-TollsAndShortcuts = Kästchen: Maut; Linien: Abkürzungen, mit ihrer Ersparnis

## Errors: where they are, and those of any kind

Whereabouts-Line = Zeile { $line }
Whereabouts-Column = Zeile { $line }, Spalte { $column }
GeneralError-Stopped = die Arbeit wurde vor dem Ende abgebrochen
GeneralError-Stopped-help = gib mit { $setting-time_limit } mehr Zeit
GeneralError-LongLine = die Zeile ist länger als { $mib } MiB
GeneralError-NotAChoice = { $text } steht nicht zur Wahl
GeneralError-NotAChoice-help = wähle aus { $choices }
ValueError-NotAFlag = { $text } ist weder true noch false
ValueError-NotANumber = { $text } ist keine ganze Zahl ab 0
LimitError-OutOfMemory = dafür sind mehr als { $mib } MiB Speicher nötig
CountError-ManyTreasures = zählen lässt sich nur mit höchstens { $most } Schätzen
ExplainError-Exercise = für Schachaufgaben gibt es keine Erklärung, denn ihr Beweis ist eine Suche

## Errors in a board, a square or a piece

SquareError-NotASquare = { $text } ist kein Feld
SquareError-NotASquare-help = schreibe den Buchstaben der Linie und dann die Reihe, ab a1, etwa e4
BoardError-NotASize = { $text } ist keine Brettgröße
BoardError-NotASize-help = schreibe Linien mal Reihen, etwa 8x8 oder 10x12
BoardError-NoSquares = ein { $files }x{ $ranks }-Brett hat keine Felder
BoardError-NoSquares-help = gib für beide Seiten mindestens 1 an
BoardError-LongSide = das Brett { $size } ist zu groß
BoardError-LongSide-help = eine Seite darf höchstens { $most } lang sein
BoardError-Blocked = { $thing-nom } kann nicht auf { $square } sein, denn das Feld ist gesperrt
BoardError-Blocked-help = verschiebe { $thing-acc } oder gib { $square } frei
BoardError-OffBoard = { $thing-nom } { $square } liegt nicht auf dem { $board }-Brett
BoardError-OffBoard-help = die Linien gehen von a bis { $file } und die Reihen von 1 bis { $rank }; vergrößere das Brett: { $setting-board }
PieceError-NotAPiece = { $text } ist keine Figur
PieceError-NotAPiece-help = wähle aus { $names }, oder gib einen Sprung wie 2,5 an
PieceError-NoLeap = ein 0,0-Springer zieht nie
PieceError-NoLeap-help = der gewöhnliche Springer ist 1,2
PieceError-LongLeap = ein Sprung von { $long } ist länger als jedes Brett

## Errors in a set-up

PuzzleError-NotAnEnd = { $text } ist kein Ziel
PuzzleError-NotAnEnd-help = schreibe any, start oder ein Feld wie h1
PuzzleError-OrderedAndSolid = die Schätze können nicht zugleich geordnet sein und im Weg stehen
PuzzleError-OrderedAndSolid-help = lass eine der beiden Regeln weg
PuzzleError-NowhereToStart = alle Felder sind gesperrt, also kann die Figur nirgends starten
PuzzleError-ManyTreasures = es sind mehr als { $most } Schätze
PuzzleError-ManyTreasures-help = teile die Aufgabe in kleinere auf
ExerciseError-OffBoard = der Schatz { $square } liegt nicht auf dem 8x8-Brett
ExerciseError-OffBoard-help = eine Schachstellung hat die Linien a bis h und die Reihen 1 bis 8
ExerciseError-AlreadyCheck = { $side-nom } steht schon im Schach, durch { $man-acc } auf { $from }
ExerciseError-AlreadyCheck-help = nur der letzte Zug darf Schach geben; verschiebe eine der beiden Figuren
ExerciseError-ForcedAndSafe = ein erzwungenes Ziel kann keine Sicherheitsregel haben, denn jedes Schlagen wird als Verteidigung geprüft
ExerciseError-ForcedAndSafe-help = lass eine der beiden Regeln weg
ExerciseError-Unforceable = dieses Ziel lässt sich nicht erzwingen
ExerciseError-Unforceable-help = wähle Matt, Schach oder das Schlagen einer markierten Figur
ExerciseError-NoQuarry = für einen erzwungenen Figurengewinn muss genau eine Figur von { $side-dat } markiert sein, und nicht der König
ExerciseError-NoQuarry-help = gib ihr Feld als einzigen Schatz an
ExerciseError-NoQuarry-help-2 = nimm { $setting-goal }
ExerciseError-ForcedAmongStars = der Schatz auf { $square } liegt auf einem leeren Feld, was ein erzwungenes Ziel nicht erlaubt
ExerciseError-ForcedAmongStars-help = entferne ihn
ExerciseError-Within = { $within } geht nicht als Zuggrenze für ein erzwungenes Ziel
ExerciseError-Within-help = gib für { $setting-within } eine Zahl von 1 bis { $most } an
DraftError-OrderedExercise = eine Schachaufgabe kann keine Reihenfolge haben
DraftError-OrderedExercise-help = lass diese Regel weg, oder gib statt der FEN eine Figur und ihr Startfeld an
DraftError-ExerciseWithEnd = eine Schachaufgabe kann kein festes Zielfeld haben
DraftError-ExerciseWithEnd-help = lass diese Regel weg, oder gib statt der FEN eine Figur und ihr Startfeld an
DraftError-NoPosition = ein Ziel oder eine Sicherheitsregel braucht eine Schachstellung
DraftError-NoPosition-help = gib mit { $setting-fen } eine an
DraftError-RulesWithoutPosition = die Schachregeln brauchen eine Schachstellung
DraftError-RulesWithoutPosition-help = gib mit { $setting-fen } eine an
DraftError-NoTreasures = die Aufgabe hat keine Schätze
DraftError-NoTreasures-help = zähle ihre Felder auf, etwa { $setting-treasures }
DraftError-GridWithoutTreasure = das Raster hat keinen Schatz
DraftError-GridWithoutTreasure-help = markiere Schätze mit x
DraftError-GridWithoutTreasure-help-2 = nenne dein eigenes Zeichen, etwa { $setting-legend }
DraftError-GridWithoutPiece = das Raster hat keine Figur
DraftError-GridWithoutPiece-help = markiere ihr Feld mit N
DraftError-GridWithoutPiece-help-2 = nenne dein eigenes Zeichen, etwa { $setting-legend }
DraftError-GridWithoutPiece-help-3 = gib { $setting-start } an
FormError-Empty = der Text enthält keine Aufgabe
FormError-Empty-help = gib ein Raster, eine FEN, ein JSON-Objekt oder eine Liste von Feldern an
FormError-TwoLinks = das ist ein zweiter Link
FormError-TwoLinks-help = gib nur einen an, oder löse sie als Stapel
FormError-ManyLines = der Text hat mehr als { $most } Zeilen
FormError-ManyLines-help = gib ein so hohes Brett durch seine Größe an, mit einer Liste von Feldern
LinkError-NoVersion = dem Link fehlt die Version, v=1
LinkError-NoVersion-help = bitte noch einmal um den ganzen Link
LinkError-LaterVersion = der Link hat die Version { $version }, die hier unbekannt ist
LinkError-LaterVersion-help = öffne ihn in einem neueren exchequer
KeyError-Repeated = der Schlüssel kommt zweimal vor
KeyError-Repeated-help = behalte einen

## Errors in a FEN

PositionError-NotAMan = { $letter } ist kein Buchstabe einer Figur
PositionError-TwoKnightLetters = die FEN hat S und N, und wo S der Springer ist, ist N ein Nachtreiter
PositionError-TwoKnightLetters-help = schreibe alle Springer mit demselben Buchstaben
PositionError-TwoKings = { $side-nom } hat zwei Könige, auf { $first } und { $second }
PositionError-TwoKings-help = behalte einen oder keinen
PositionError-Ranks =
    die FEN { $text } hat { $ranks ->
        [one] { $ranks } Reihe
       *[other] { $ranks } Reihen
    }
PositionError-Ranks-help = gib alle 8 von oben an, etwa 8/8/4p3/8/1R6/8/8/8
PositionError-StrayMark = Reihe { $rank } der FEN enthält { $mark }
PositionError-StrayMark-help = schreibe die englischen Buchstaben K Q R B N P für Weiß, kleine für Schwarz und eine Ziffer für leere Felder in Folge
PositionError-RankLength =
    Reihe { $rank } der FEN, { $text }, hat { $squares ->
        [one] { $squares } Feld
       *[other] { $squares } Felder
    }
PositionError-RankLength-help = Buchstaben und Ziffern einer Reihe müssen zusammen 8 ergeben
PositionError-Field = Teil { $number } der FEN, { $text }, ist falsch: { $wanted }
PositionError-Field-help = der erste Teil allein genügt
FenField-Side = dort steht, wer am Zug ist, w oder b
FenField-Castling = dort stehen die Rochaderechte
FenField-EnPassant = dort steht ein Feld oder -
FenField-Clock = dort steht eine Zahl
FenField-Surplus = eine FEN hat höchstens sechs
FenError-TwoAddresses = die Zeile hat zwei Stellungen
FenError-TwoAddresses-help = gib eine pro Zeile an
PositionTextError-TwoPositions = diese Stellung ist eine andere als die in Zeile { $first_line }
PositionTextError-TwoPositions-help = gib nur eine an, oder löse sie als Stapel

## Warnings

KeyWarning-Unknown = der unbekannte Schlüssel { $key } wird übergangen
KeyWarning-WrongNote = { $key } wird übergangen: { $cause }
FenWarning-ShuffledCastling = die Chess960-Rochaderechte der FEN werden übergangen
FenWarning-Variant = die Variante { $name } wird übergangen: Es gelten die Schachregeln
PositionTextWarning-Skipped = gelesen wird nur die Stellung, kein anderer Text wie Zeile { $line }, { $text }
DraftWarning-Replaced = "{ $key }" wird übergangen, denn die Stellung ersetzt es
DraftWarning-StarOnWhite = der Schatz auf { $square } liegt auf einer weißen Figur und gilt daher als schon gesammelt
DraftWarning-StarOnBlack = der Schatz auf { $square } liegt auf einer schwarzen Figur und gilt daher als schon gesammelt
DraftWarning-BlackToMove = laut FEN ist Schwarz am Zug, aber ohne { $setting-orthodox } zieht Weiß
DraftWarning-Castling = die Rochaderechte der FEN werden übergangen, denn sie gelten nur mit { $setting-orthodox }
DraftWarning-EnPassant = das En-passant-Feld der FEN, { $square }, wird übergangen, denn es gilt nur mit { $setting-orthodox }
DraftWarning-StaleCastling = ein Rochaderecht der FEN wird übergangen, denn König oder Turm steht nicht auf dem Ausgangsfeld
DraftWarning-StaleEnPassant = das En-passant-Feld der FEN, { $square }, wird übergangen, denn kein Bauer hat es gerade überschritten
DraftWarning-IdleWithin = { $setting-within } wird übergangen, denn es gilt nur mit { $setting-forced }
DraftWarning-NoCheck = { $side-nom } steht nicht im Schach, also gibt es nichts abzuwehren

## Errors in written moves

NotationError-NotAMove = { $text } ist kein Zug
NotationError-NotAMove-help = schreibe Züge wie Txe4, e8=D oder b4e4, mit den Buchstaben K D T L S und kleinen für die Linien
RouteError-NoMovesInJson = das JSON hat weder "route" noch "uci"
RouteError-NoMovesInJson-help = gib eine Antwort an, die eines davon hat
RouteError-MovesLeftOut = diese Antwort lässt ihre Züge aus
RouteError-MovesLeftOut-help = gib die Antwort als JSON an
RouteError-NotAMove = { $text } ist kein Zug
RouteError-NotAMove-help = schreibe die Felder, auf denen die Figur landet, etwa c7 e6 oder 1. Sc7 2. Sxe6
RouteError-NoStart = das Startfeld ist frei wählbar, und { $text } sagt nicht, woher die Figur kommt
RouteError-NoStart-help = beginne mit dem Startfeld, etwa a3 b5 d4 oder 1. Sa3b5 2. Sd4
RouteError-OtherPiece = { $text } zieht { $named-acc }, aber die Figur ist { $piece-nom }
RouteError-OtherPiece-help = verbessere den Buchstaben
RouteError-OtherPiece-help-2 = nimm { $setting-piece }
MovetextError-StrayNumber = { $number } ist weder ein Feld noch die Nummer eines Zuges, der darauf folgt
MovetextError-StrayNumber-help = nenne die Felder beim Namen, etwa c7 e6
MovetextError-StrayNumber-help-2 = sag, wie Zahlenpaare zählen, etwa { $setting-coords }
MovetextError-RepeatedNumber = Zug { $number } kommt zweimal vor, also beginnt ein früheres Semikolon vielleicht einen Kommentar
MovetextError-RepeatedNumber-help = setze Kommentare in geschweifte Klammern
MovetextError-Unclosed = diese Klammer { $bracket } wird nie geschlossen
MovetextError-Unclosed-help = schließe sie
MovetextError-Unopened = diese Klammer { $bracket } schließt nichts
MovetextError-Unopened-help = entferne sie
MovetextError-BrokenTag = dieses Tag wird nie geschlossen
MovetextError-BrokenTag-help = schreibe es als [Name "Wert"]
MovetextError-UnclearBracket = in diesen Klammern kann eine Variante stehen oder ein Teil des Weges
MovetextError-UnclearBracket-help = nummeriere die Züge, wenn es eine Variante ist, und entferne sonst die Klammern
MovetextError-UnclearSemicolon = dieses Semikolon kann einen Kommentar beginnen oder vor weiteren Zügen stehen
MovetextError-UnclearSemicolon-help = setze Kommentare in geschweifte Klammern und nur Leerzeichen zwischen die Züge
MovetextError-NotInVariation = { $text }, in einer Variante, ist kein Zug
MovetextError-NotInVariation-help = setze Kommentare in geschweifte Klammern
MovetextError-AfterResult = der Text geht nach dem Ergebnis weiter
MovetextError-AfterResult-help = gib nur eine Partie an
MovetextError-LateTag = ein Tag nach den Zügen beginnt eine weitere Partie
MovetextError-LateTag-help = gib nur eine Partie an
MovetextError-Castling = hier gibt es keine Rochade
MovetextError-Castling-help = ziehe immer nur eine Figur
MovetextError-Castling-help-2 = nimm in einer Schachstellung { $setting-orthodox }
MovetextError-WhitePasses = Weiß kann nicht aussetzen
MovetextError-WhitePasses-help = schreibe -- nur für die Züge von Schwarz
MovetextError-WhiteMoves = { $text } hat dieselbe Nummer wie ein anderer Zug, und Weiß zieht nie
MovetextError-WhiteMoves-help = schreibe -- für die Züge von Weiß, etwa 1... Td8 2. -- Td1
MovetextError-BlackMoves = { $text } steht als Zug von Schwarz da, und Schwarz zieht nie
MovetextError-BlackMoves-help = gib jedem Zug von Weiß eine eigene Nummer, etwa 1. Td1 2. Td8
MovetextError-NoMoves = der Text hat außerhalb seiner Kommentare und Zeichen keine Züge
MovetextError-NoMoves-help = zähle sie ohne geschweifte Klammern auf, etwa c7 e6
