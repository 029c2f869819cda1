### The translation is model-made.

## Why there is no tour

NoTour-Narrow = auf einem Brett der Breite { $width } erreicht ein Springer nicht jedes Feld
NoTour-OddBoard = ein Springer wechselt zwischen Hell und Dunkel, also braucht eine geschlossene Tour eine gerade Zahl von Feldern
NoTour-FourWideClosed = bei Breite 4 führt jeder Zug von den Außenlinien auf die gleich großen inneren; eine geschlossene Tour wechselte stets und träfe außen nur eine Farbe
NoTour-FourWideFrom = bei Breite 4 führt jeder Zug von den Außenlinien auf die gleich großen inneren; eine Tour ab { $start } wechselte stets und träfe außen nur eine Farbe
NoTour-ThreeWide = ein Brett der Breite 3 hat geschlossene Touren erst ab 3x10 (Satz von Schwenk)
NoTour-MinorityStart = ein Springer wechselt zwischen Hell und Dunkel; { $start } ist hell, und es gibt weniger helle Felder als dunkle
NoTour-FewSquares =
    { $squares ->
        [one] das Brett hat { $squares } freies Feld
       *[other] das Brett hat { $squares } freie Felder
    }
NoTour-Apart = { $piece-nom } kommt nicht von { $one } nach { $other }
NoTour-DeadEnds = { $piece-nom } hat von { $squares } nur einen Zug, also müsste die Tour dort enden
NoTour-DeadEndsFrom = { $piece-nom } hat von { $squares } je nur einen Zug, und eine Tour ab { $start } kann nur auf einem dieser Felder enden
NoTour-Shades = { $piece-nom } wechselt zwischen hellen und dunklen Feldern, aber ihre Anzahlen sind { $light } und { $dark }
NoTour-LightStart = { $piece-nom } wechselt zwischen Hell und Dunkel; { $start } ist hell, und Hell zu Dunkel steht { $light } zu { $dark }
NoTour-DarkStart = { $piece-nom } wechselt zwischen Dunkel und Hell; { $start } ist dunkel, und Dunkel zu Hell steht { $dark } zu { $light }
NoTour-Unbalanced = { $piece-nom } wechselt zwischen zwei Gruppen von Feldern, aber sie haben { $own } und { $other }
NoTour-UnbalancedFrom = { $piece-nom } wechselt zwischen zwei Gruppen von Feldern, zuerst der von { $start }, aber sie haben { $own } und { $other }
NoTour-Searched = eine vollständige Suche zeigt, dass jeder Weg über alle Felder eines wiederholt
NoTour-SearchedFrom = eine vollständige Suche zeigt, dass jeder Weg ab { $start } über alle Felder eines wiederholt
NoTour-SearchedBetween = eine vollständige Suche zeigt, dass jeder Weg von { $start } nach { $end } über alle Felder eines wiederholt
NoTour-Backwards = eine Tour nach { $end } ist rückwärts eine Tour ab dort; aber es gilt: { $reason }
NoTour-SameEnds = eine Tour betritt { $start } nur einmal; eine geschlossene endet einen Zug vor ihrem Start
NoTour-SameShade = { $piece-nom } wechselt zwischen Hell und Dunkel, endet bei gerader Felderzahl also auf der anderen Farbe; { $start } und { $end } haben dieselbe
NoTour-SameSet = { $piece-nom } wechselt zwischen zwei Gruppen von Feldern, endet bei gerader Felderzahl also in der anderen; { $start } und { $end } liegen in derselben
NoTour-FarEnds = { $piece-nom } kommt nicht in einem Zug von { $end } nach { $start }, also lässt sich eine Tour zwischen ihnen nicht schließen
NoTour-Crowded = { $squares } haben je nur zwei Züge, müssen in der Tour also alle an { $end } anschließen; dort aber beginnt oder endet sie
NoTour-Lopsided = eine halbe Drehung bringt das freie Feld { $square } auf das gesperrte Feld { $hole }
NoTour-NotOpposite = eine symmetrische offene Tour ab { $start } endet gegenüber auf { $opposite } und nicht auf { $end }
NoTour-CentreEnd = { $square } ist die Mitte, die eine symmetrische offene Tour auf halbem Weg erreicht
NoTour-NoPivot = auf halbem Weg betritt oder kreuzt eine symmetrische offene Tour die Brettmitte; dort ist kein freies Feld, und { $piece-nom } hat keinen Zug, dessen Mitte dort liegt
NoTour-SearchedSymmetric = eine vollständige Suche zeigt, dass keine solche Tour nach einer halben Drehung dieselbe ist

## Why there is no certificate

CertifyError-Exercise = für Schachaufgaben gibt es keine Zertifikate
CertifyError-SolidGap =
    { $moves ->
        [one] ein Zertifikat beachtet nicht, dass Sterne blockieren, und reicht daher nur bis { $lower_bound } von { $moves } Zug
       *[other] ein Zertifikat beachtet nicht, dass Sterne blockieren, und reicht daher nur bis { $lower_bound } von { $moves } Zügen
    }
CertifyError-ManyTreasures = ein Zertifikat fasst höchstens { $most } Sterne
CertifyError-LongSearch = die Abstände dieses Bretts zu prüfen würde zu lange dauern
CertifyError-LongProof = der Beweis ist zu lang für ein Zertifikat
CertifyError-NotTheAnswer = diese Antwort gehört nicht zu dieser Aufgabe
