### The translation is model-made.

## What is wrong with a board that is drawn in text

GridError-TwoOfAKind = la grille a la même pièce ({ $piece-bare }) en { $first } et en { $square }
GridError-TwoOfAKind-help = n’en garde qu’une
GridError-TwoOfAKind-help-2 = dis ce qu’est l’autre avec { $setting-legend }
GridError-TwoPieces = la grille a deux pièces, en { $first } et { $square }
GridError-TwoPieces-help = n’en garde qu’une
GridError-TwoPieces-help-2 = dis ce qu’est l’autre avec { $setting-legend }
GridError-TwoEnds = la grille a deux arrivées, en { $first } et { $square }
GridError-TwoEnds-help = n’en garde qu’une
GridError-TwoEnds-help-2 = dis ce qu’est l’autre avec { $setting-legend }
GridError-OtherSize = la taille { $text } n’est pas celle de la grille en dessous, qui est { $board }
GridError-OtherSize-help = cherche une rangée manquante ou répétée, ou retire la ligne
GridWarning-Edges = la grille est lue comme { $board }, bien que les cases blanches du bord ne se distinguent pas d’une marge ; une ligne avec sa taille, ou . pour les cases vides, règle cela
GridWarning-Spaces = la grille est lue comme { $board } : puisque . marque les cases vides, les espaces ne comptent pas
GridWarning-FewLabels = la grille est lue comme { $board }, bien que seules certaines rangées aient un numéro
GridWarning-KeyEntry = ligne { $line } : ce que la légende dit de { $mark } n’a pas de sens connu et est ignoré
GridWarning-MoreNumbers = ligne { $line } : les nombres après la taille sont ignorés
GridWarning-SizeLikeRow = ligne { $line } : elle est lue comme la taille, et non comme une rangée
CellError-Spacing = on ne peut pas compter les cases blanches de cette grille
CellError-Spacing-help = marque les cases vides avec .
CellError-Spacing-help-2 = nomme les colonnes
CellError-Spacing-help-3 = si chaque espace est une case, dis-le avec { $setting-legend }
LegendError-NotAnEntry = { $text } n’est pas une entrée de légende
LegendError-NotAnEntry-help = écris un caractère, une plage comme 1-9, ou space ; puis = ; puis treasure, blocked, empty, start, end ou une pièce en anglais
LegendError-TwoMeanings = la légende donne deux sens à { $mark }
LegendError-TwoMeanings-help = n’en garde qu’un
LegendError-ManyEntries = la légende a plus de { $most } entrées
LegendError-ManyEntries-help = utilise des plages, comme a-z
ShapeError-Ragged =
    { $squares ->
        [one] cette rangée a { $squares } case, mais les autres en ont { $width }
       *[other] cette rangée a { $squares } cases, mais les autres en ont { $width }
    }
ShapeError-Ragged-help = donne à chaque rangée le même nombre de cases, avec . pour une case vide
ShapeError-UnlikeLabels =
    { $squares ->
        [one] cette rangée a { $squares } case, mais les lettres de la ligne { $line } en nomment { $width }
       *[other] cette rangée a { $squares } cases, mais les lettres de la ligne { $line } en nomment { $width }
    }
ShapeError-UnlikeLabels-help = donne à chaque rangée le même nombre de cases, avec . pour une case vide
ShapeError-Askew = les marques de cette rangée ne sont pas alignées sur les autres
ShapeError-Askew-help = mets une marque dans chaque cellule, avec . pour une cellule vide
ShapeError-RankLabel =
    { $rows ->
        [one] le numéro de rangée { $rank } ne convient pas à une grille de { $rows } rangée
       *[other] le numéro de rangée { $rank } ne convient pas à une grille de { $rows } rangées
    }
ShapeError-RankLabel-help = cherche une rangée manquante ou répétée ; les rangées se suivent à partir de 1
ShapeError-Encoding = la grille a un caractère dans un codage inconnu
ShapeError-Encoding-help = enregistre le fichier en UTF-8
ShapeError-UnknownMark = la grille a un caractère inconnu, { $mark }
ShapeError-UnknownMark-help = dis ce que c’est, comme dans { $setting-legend } (ou blocked, empty, start, end)
ShapeError-UnknownMark-help-2 = utilise N K Q R B pour la pièce, x pour une étoile, # pour une case bloquée et . pour une case vide
ExtentError-NoGrid = le texte n’est ni une grille, ni un objet JSON, ni une liste de cases
ExtentError-NoGrid-help = dessine l’échiquier avec N pour la pièce, x pour une étoile et . pour une case vide
ExtentError-NoGrid-help-2 = indique tes propres marques avec { $setting-legend }
ExtentError-TwoLabels = ces lettres de colonnes diffèrent de celles de la ligne { $first_line }
ExtentError-TwoLabels-help = donne une seule grille, avec les mêmes lettres en haut et en bas
Skipped-Line = ligne { $line } : { $text } est ignoré, mais pourrait être une rangée de la grille
Skipped-Blank = ligne { $line } : une ligne vide est ignorée, mais pourrait être une rangée de la grille
Skipped-Note = ligne { $line } : la note { $text } après la rangée est ignorée
