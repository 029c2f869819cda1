# Worksheets and the workbook. Model-made; the English is in src/draw/words.rs and
# src/draw/workbook/words.rs. A sentence that begins with a noun gets its capital from the program.

Words-Title = Exercices d’échecs
Words-Name = Prénom
Words-Date = Date
Words-Par = Par { $moves }
Words-Level = Niveau { $level }
Words-Moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
Words-MixedRules = Résous chaque exercice en suivant la règle sous son échiquier.
Words-ForcedRules = Trouve le coup qui gagne contre toute défense, et écris la suite de la partie.
Words-OneMoveRules = Trouve le coup et écris-le.
Words-ParMeans = Le par est le plus petit nombre de coups qui résout un exercice. Écris un coup sur chaque ligne.
Words-BothSides = Écris un coup sur chaque ligne : les tiens, et aussi la réponse de l’adversaire.
Words-Scan = Scanne le code pour jouer ces exercices sur un téléphone.
Words-AnswerKey = Solutions
Words-DiscLegend = Les ronds numérotent les coups. Un rond noir est un coup qui prend quelque chose.
Words-DefenceLegend = Les flèches en pointillé sont les coups de la plus longue défense.
Words-Or = ou
Words-Answers = Il y a { $count } bonnes réponses de cette longueur.
Words-Uncounted = D’autres réponses peuvent être aussi courtes.
Words-OtherKeys = Le premier coup peut aussi être { $keys }.
Words-Defences = C’est l’une des { $count } défenses.
Words-ToMove = { $side-nom } jouent.
Words-MateIn =
    { $moves ->
        [one] Mat en { $moves } coup.
       *[other] Mat en { $moves } coups.
    }
Words-CheckIn =
    { $moves ->
        [one] Échec en { $moves } coup.
       *[other] Échec en { $moves } coups.
    }
Words-WinIn =
    { $moves ->
        [one] Gagne { $man-acc } en { $moves } coup.
       *[other] Gagne { $man-acc } en { $moves } coups.
    }
Words-MayCastle = { $side-nom } peuvent roquer.
Words-EnPassant = Un pion peut être pris en passant en { $square }.

BookWords-Title = Mon cahier d’échecs
BookWords-Size = { book-lessons }, { book-puzzles }
book-lessons =
    { $lessons ->
        [one] { $lessons } leçon
       *[other] { $lessons } leçons
    }
book-puzzles =
    { $puzzles ->
        [one] { $puzzles } exercice
       *[other] { $puzzles } exercices
    }
BookWords-Class = Classe
BookWords-Seed = Fait avec exchequer, graine { $seed }
BookWords-Contents = Sommaire
BookWords-Puzzles = Exercices
BookWords-Page = Page
BookWords-KeyPage = Solutions
BookWords-Heading = Leçon { $number } : { $title }
BookWords-Guide = Comment utiliser ce cahier
BookWords-BoardHeading = Lire l’échiquier
BookWords-Squares = Chaque case a un nom. Cherche sa lettre sous l’échiquier et son chiffre sur le côté : cela donne un nom comme e4. Tu as les Blancs, sauf si l’exercice dit que les Noirs jouent. L’adversaire ne bouge pas, sauf si on te demande sa réponse.
BookWords-Star = Une étoile. Arrête-toi sur sa case pour la prendre.
BookWords-Wall = Un mur. Aucune pièce ne peut s’y arrêter ni le traverser.
BookWords-Ring = La pièce entourée est celle que tu dois prendre.
BookWords-Turn = Le rond au-dessus d’un échiquier dit qui commence : les Blancs ou les Noirs.
BookWords-MovesHeading = Écrire un coup
BookWords-WriteLetters = Écris la lettre de la pièce, puis la case où elle arrive. Le pion n’a pas de lettre. Voici comment chacune va en e4 :
BookWords-WriteFigures = Dessine la pièce ou écris son initiale, puis la case où elle arrive. Pour le pion, la case suffit. Voici comment chacune va en e4 :
BookWords-Man = { $man-bare }
BookWords-Signs = Mets un x quand le coup prend une pièce ou une étoile : { $capture }. Pour un pion, commence par la lettre de sa case : { $pawn }. Un + indique un échec ({ $check }) et un # un échec et mat ({ $mate }). Quand un pion devient une dame, écris { $promotion }.
BookWords-ParHeading = Qu’est-ce que le par ?
BookWords-Par = Le par est le plus petit nombre de coups qui résout un exercice. Personne ne peut faire moins ! Chaque exercice a une ligne par coup. S’il te manque des lignes, cherche un chemin plus court.
BookWords-Example = Exemple
BookWords-Goes = { $man-nom } va de { $from } à { $to }.
BookWords-TakesStar = { $man-nom } va de { $from } à { $to } et prend une étoile.
BookWords-Captures = { $man-nom } de { $from } prend en { $to }.
BookWords-Promotes = Il est promu en { $man-bare }.
BookWords-IsCheck = Échec !
BookWords-IsMate = Échec et mat !

Teaching-Rook = La tour va vers le haut, le bas, la gauche ou la droite, aussi loin que tu veux. Elle ne peut ni tourner pendant un coup, ni sauter.
Teaching-Bishop = Le fou va en diagonale, aussi loin que tu veux. Il ne peut pas sauter, et il reste toujours sur des cases de la même couleur.
Teaching-Queen = La dame se déplace comme une tour ou comme un fou : tout droit ou en diagonale, aussi loin que tu veux. Elle ne peut pas sauter.
Teaching-King = Le roi avance d’une case dans n’importe quelle direction. Il ne va jamais sur une case attaquée par l’adversaire.
Teaching-Knight = Le cavalier saute en L : deux cases dans un sens, puis une sur le côté. C’est la seule pièce qui saute par-dessus les autres.
Teaching-Pawn = Le pion avance d’une case, ou de deux à son premier coup. Il prend d’une case en diagonale, vers l’avant. Sur la dernière rangée, il devient dame, tour, fou ou cavalier.
Teaching-Capture = Pour prendre, pose ta pièce sur la case d’une pièce noire et retire celle-ci de l’échiquier. Tu ne peux pas prendre tes propres pièces.
Teaching-SafeCapture = Une pièce est protégée si son camp peut reprendre sur sa case. Avant de prendre, demande-toi : les Noirs peuvent-ils y prendre ma pièce ?
Teaching-Protect = Ta pièce est protégée si une autre de tes pièces peut reprendre sur sa case. Tes pièces doivent veiller les unes sur les autres.
Teaching-Check = Un roi attaqué est en échec. On ne prend jamais le roi : il doit tout de suite sortir de l’échec.
Teaching-Escape = Il y a trois façons de parer un échec : mettre le roi sur une case sûre, prendre l’attaquant, ou placer une pièce entre les deux.
Teaching-MateIn1 = Le mat est un échec sans issue : le roi ne peut pas fuir, rien ne peut prendre l’attaquant et rien ne peut s’interposer. Le mat gagne la partie.
Teaching-Fork = Dans une fourchette, une pièce en attaque deux à la fois. Ton adversaire ne peut en sauver qu’une, et tu prends l’autre.
Teaching-MateIn2 = Maintenant, ton adversaire se défend. Trouve un premier coup après lequel tu peux mater, quelle que soit sa réponse.
Teaching-Planning = Le premier coup que tu vois n’est pas toujours le meilleur. Suis tout le chemin avec ton doigt avant d’écrire.
