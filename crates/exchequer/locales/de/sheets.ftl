# Worksheets and the workbook. Model-made; the English is in src/draw/words.rs and
# src/draw/workbook/words.rs. A sentence that begins with a noun gets its capital from the program.

Words-Title = Schachaufgaben
Words-Name = Name
Words-Date = Datum
Words-Par = Par { $moves }
Words-Level = Stufe { $level }
Words-Moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
Words-MixedRules = Löse jede Aufgabe nach der Regel unter ihrem Brett.
Words-ForcedRules = Finde den Zug, der gegen jede Verteidigung gewinnt, und schreibe auf, wie es weitergeht.
Words-OneMoveRules = Finde den Zug und schreibe ihn auf.
Words-ParMeans = Par ist die kleinste Zahl von Zügen, die eine Aufgabe löst. Schreibe auf jede Linie einen Zug.
Words-BothSides = Schreibe auf jede Linie einen Zug: deine Züge und auch die Antwort des Gegners.
Words-Scan = Scanne den Code und löse diese Aufgaben am Handy.
Words-AnswerKey = Lösungen
Words-DiscLegend = Die Kreise zählen die Züge. Ein schwarzer Kreis ist ein Zug, der etwas nimmt.
Words-DefenceLegend = Gestrichelte Pfeile sind die Züge der längsten Verteidigung.
Words-Or = oder
Words-Answers = Es gibt { $count } richtige Lösungen dieser Länge.
Words-Uncounted = Andere Lösungen können ebenso kurz sein.
Words-OtherKeys = Der erste Zug kann auch { $keys } sein.
Words-Defences = Dies ist eine von { $count } Verteidigungen.
Words-ToMove = { $side-nom } am Zug.
Words-MateIn =
    { $moves ->
        [one] Matt in { $moves } Zug.
       *[other] Matt in { $moves } Zügen.
    }
Words-CheckIn =
    { $moves ->
        [one] Schach in { $moves } Zug.
       *[other] Schach in { $moves } Zügen.
    }
Words-WinIn =
    { $moves ->
        [one] Gewinne { $man-acc } in { $moves } Zug.
       *[other] Gewinne { $man-acc } in { $moves } Zügen.
    }
Words-MayCastle = { $side-nom } darf rochieren.
Words-EnPassant = Auf { $square } darf ein Bauer en passant geschlagen werden.

BookWords-Title = Mein Schachheft
BookWords-Size = { book-lessons }, { book-puzzles }
book-lessons =
    { $lessons ->
        [one] { $lessons } Lektion
       *[other] { $lessons } Lektionen
    }
book-puzzles =
    { $puzzles ->
        [one] { $puzzles } Aufgabe
       *[other] { $puzzles } Aufgaben
    }
BookWords-Class = Klasse
BookWords-Seed = Erstellt mit exchequer, Startwert { $seed }
BookWords-Contents = Inhalt
BookWords-Puzzles = Aufgaben
BookWords-Page = Seite
BookWords-KeyPage = Lösungen
BookWords-Heading = Lektion { $number }: { $title }
BookWords-Guide = So benutzt du dieses Heft
BookWords-BoardHeading = Das Brett lesen
BookWords-Squares = Jedes Feld hat einen Namen. Suche seinen Buchstaben unter dem Brett und seine Zahl am Rand: So entsteht ein Name wie e4. Du spielst mit Weiß, außer wenn dasteht, dass Schwarz am Zug ist. Der Gegner bleibt stehen, außer wenn nach seiner Antwort gefragt wird.
BookWords-Star = Ein Stern. Ziehe auf sein Feld, um ihn zu sammeln.
BookWords-Wall = Eine Mauer. Keine Figur darf darauf stehen oder hindurchziehen.
BookWords-Ring = Die eingekreiste Figur sollst du schlagen.
BookWords-Turn = Der Punkt über einem Brett zeigt, wer anfängt: Weiß oder Schwarz.
BookWords-MovesHeading = Einen Zug aufschreiben
BookWords-WriteLetters = Schreibe den Buchstaben der Figur und dann das Feld, auf dem sie landet. Ein Bauer braucht keinen Buchstaben. So zieht jede Figur nach e4:
BookWords-WriteFigures = Male die Figur oder schreibe ihren Anfangsbuchstaben und dann das Feld, auf dem sie landet. Beim Bauern genügt das Feld. So zieht jede Figur nach e4:
BookWords-Man = { $man-bare }
BookWords-Signs = Setze ein x, wenn der Zug eine Figur oder einen Stern nimmt: { $capture }. Beim Bauern steht davor der Buchstabe seines Feldes: { $pawn }. Ein + heißt Schach ({ $check }), ein # heißt Schachmatt ({ $mate }). Wird ein Bauer zur Dame, schreibe { $promotion }.
BookWords-ParHeading = Was heißt Par?
BookWords-Par = Par ist die kleinste Zahl von Zügen, die eine Aufgabe löst. Niemand schafft es mit weniger! Jede Aufgabe hat für jeden Zug eine Linie. Reichen die Linien nicht, suche einen kürzeren Weg.
BookWords-Example = Beispiel
BookWords-Goes = { $man-nom } zieht von { $from } nach { $to }.
BookWords-TakesStar = { $man-nom } zieht von { $from } nach { $to } und sammelt einen Stern.
BookWords-Captures = { $man-nom } von { $from } schlägt auf { $to }.
BookWords-Promotes = Er wird in eine neue Figur umgewandelt: { $man-bare }.
BookWords-IsCheck = Schach!
BookWords-IsMate = Schachmatt!

Teaching-Rook = Der Turm zieht nach oben, unten, links oder rechts, so weit du willst. Er kann in einem Zug nicht abbiegen, und er kann nicht springen.
Teaching-Bishop = Der Läufer zieht schräg, so weit du willst. Er kann nicht springen und bleibt immer auf Feldern derselben Farbe.
Teaching-Queen = Die Dame zieht wie ein Turm oder wie ein Läufer: gerade oder schräg, so weit du willst. Sie kann nicht springen.
Teaching-King = Der König zieht ein Feld weit in jede Richtung. Er darf nie auf ein Feld ziehen, das der Gegner angreift.
Teaching-Knight = Der Springer springt wie ein L: zwei Felder geradeaus und dann eines zur Seite. Nur er kann über andere Figuren springen.
Teaching-Pawn = Der Bauer geht ein Feld vor, in seinem ersten Zug auch zwei. Er schlägt ein Feld schräg nach vorn. Auf der letzten Reihe wird er zur Dame, zum Turm, zum Läufer oder zum Springer.
Teaching-Capture = Zum Schlagen ziehst du deine Figur auf das Feld einer schwarzen Figur und nimmst diese vom Brett. Eigene Figuren kannst du nicht schlagen.
Teaching-SafeCapture = Eine Figur ist gedeckt, wenn ihre Seite auf ihrem Feld zurückschlagen kann. Frage dich vor dem Schlagen: Kann Schwarz meine Figur dort schlagen?
Teaching-Protect = Deine Figur ist gedeckt, wenn eine andere deiner Figuren auf ihrem Feld zurückschlagen kann. Lass deine Figuren aufeinander aufpassen.
Teaching-Check = Ein angegriffener König steht im Schach. Der König wird nie geschlagen: Er muss sofort aus dem Schach heraus.
Teaching-Escape = Es gibt drei Wege aus dem Schach: Ziehe den König auf ein sicheres Feld, schlage den Angreifer oder stelle eine Figur dazwischen.
Teaching-MateIn1 = Schachmatt ist ein Schach ohne Ausweg: Der König kann nicht fliehen, niemand kann den Angreifer schlagen und niemand kann dazwischenziehen. Wer mattsetzt, gewinnt.
Teaching-Fork = Bei einer Gabel greift eine Figur zwei zugleich an. Dein Gegner kann nur eine retten, und du schlägst die andere.
Teaching-MateIn2 = Jetzt wehrt sich dein Gegner. Finde einen ersten Zug, nach dem du mattsetzen kannst, egal was er antwortet.
Teaching-Planning = Der erste Zug, den du siehst, ist nicht immer der beste. Fahre den ganzen Weg mit dem Finger nach, bevor du etwas aufschreibst.
