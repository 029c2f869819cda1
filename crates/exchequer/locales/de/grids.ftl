### The translation is model-made.

## What is wrong with a board that is drawn in text

GridError-TwoOfAKind = das Raster hat dieselbe Figur ({ $piece-bare }) auf { $first } und auf { $square }
GridError-TwoOfAKind-help = behalte nur eins davon
GridError-TwoOfAKind-help-2 = sage mit { $setting-legend }, was das andere ist
GridError-TwoPieces = das Raster hat zwei Figuren, auf { $first } und { $square }
GridError-TwoPieces-help = behalte nur eins davon
GridError-TwoPieces-help-2 = sage mit { $setting-legend }, was das andere ist
GridError-TwoEnds = das Raster hat zwei Ziele, auf { $first } und { $square }
GridError-TwoEnds-help = behalte nur eins davon
GridError-TwoEnds-help-2 = sage mit { $setting-legend }, was das andere ist
GridError-OtherSize = die Größe { $text } ist nicht die des Rasters darunter, nämlich { $board }
GridError-OtherSize-help = suche eine fehlende oder doppelte Reihe, oder entferne die Zeile
GridWarning-Edges = das Raster wird als { $board } gelesen, obwohl leere Felder am Rand nicht von einem Seitenrand zu unterscheiden sind; eine Zeile mit der Größe oder . für leere Felder klärt das
GridWarning-Spaces = das Raster wird als { $board } gelesen: Da . die leeren Felder markiert, zählen Leerzeichen nicht
GridWarning-FewLabels = das Raster wird als { $board } gelesen, obwohl nur einige Reihen eine Nummer haben
GridWarning-KeyEntry = Zeile { $line }: Was die Legende über { $mark } sagt, ist keine bekannte Bedeutung und wird übergangen
GridWarning-MoreNumbers = Zeile { $line }: Die Zahlen nach der Größe werden übergangen
GridWarning-SizeLikeRow = Zeile { $line }: Das wird als Größe gelesen, nicht als Reihe
CellError-Spacing = die leeren Felder dieses Rasters lassen sich nicht zählen
CellError-Spacing-help = markiere leere Felder mit .
CellError-Spacing-help-2 = beschrifte die Linien
CellError-Spacing-help-3 = gib { $setting-legend } an, wenn jedes Leerzeichen ein Feld ist
LegendError-NotAnEntry = { $text } ist kein Eintrag einer Legende
LegendError-NotAnEntry-help = schreibe ein Zeichen, einen Bereich wie 1-9 oder space; dann =; dann treasure, blocked, empty, start, end oder eine Figur auf Englisch
LegendError-TwoMeanings = die Legende gibt { $mark } zwei Bedeutungen
LegendError-TwoMeanings-help = behalte eine
LegendError-ManyEntries = die Legende hat mehr als { $most } Einträge
LegendError-ManyEntries-help = verwende Bereiche wie a-z
ShapeError-Ragged =
    { $squares ->
        [one] diese Reihe hat { $squares } Feld, aber die anderen haben { $width }
       *[other] diese Reihe hat { $squares } Felder, aber die anderen haben { $width }
    }
ShapeError-Ragged-help = gib jeder Reihe gleich viele Felder, mit . für ein leeres
ShapeError-UnlikeLabels =
    { $squares ->
        [one] diese Reihe hat { $squares } Feld, aber die Buchstaben in Zeile { $line } nennen { $width }
       *[other] diese Reihe hat { $squares } Felder, aber die Buchstaben in Zeile { $line } nennen { $width }
    }
ShapeError-UnlikeLabels-help = gib jeder Reihe gleich viele Felder, mit . für ein leeres
ShapeError-Askew = die Zeichen dieser Reihe stehen nicht unter den anderen
ShapeError-Askew-help = setze ein Zeichen in jede Zelle, mit . für eine leere
ShapeError-RankLabel =
    { $rows ->
        [one] die Reihennummer { $rank } passt nicht zu einem Raster mit { $rows } Reihe
       *[other] die Reihennummer { $rank } passt nicht zu einem Raster mit { $rows } Reihen
    }
ShapeError-RankLabel-help = suche eine fehlende oder doppelte Reihe; die Reihen zählen ab 1
ShapeError-Encoding = das Raster hat ein Zeichen in unbekannter Kodierung
ShapeError-Encoding-help = speichere die Datei als UTF-8
ShapeError-UnknownMark = das Raster hat ein unbekanntes Zeichen, { $mark }
ShapeError-UnknownMark-help = sage, was es ist, etwa { $setting-legend } (oder blocked, empty, start, end)
ShapeError-UnknownMark-help-2 = nimm N K Q R B für die Figur, x für einen Stern, # für ein gesperrtes Feld und . für ein leeres
ExtentError-NoGrid = der Text ist weder ein Raster noch ein JSON-Objekt noch eine Liste von Feldern
ExtentError-NoGrid-help = zeichne das Brett mit N für die Figur, x für einen Stern und . für ein leeres Feld
ExtentError-NoGrid-help-2 = nenne deine eigenen Zeichen mit { $setting-legend }
ExtentError-TwoLabels = diese Linienbuchstaben weichen von denen in Zeile { $first_line } ab
ExtentError-TwoLabels-help = gib ein Raster an, mit denselben Buchstaben oben und unten
Skipped-Line = Zeile { $line }: { $text } wird übergangen, könnte aber eine Reihe des Rasters sein
Skipped-Blank = Zeile { $line }: Eine leere Zeile wird übergangen, könnte aber eine Reihe des Rasters sein
Skipped-Note = Zeile { $line }: Die Notiz { $text } nach der Reihe wird übergangen
