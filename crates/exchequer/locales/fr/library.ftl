# What the library says, in French. The translation is model-made: see docs/languages.md.

## Nouns, in the form that $form asks for

Noun-King =
    { $form ->
        [bare] roi
        [dat] au roi
        [gen] du roi
       *[nom] le roi
    }
Noun-Queen =
    { $form ->
        [bare] dame
        [dat] à la dame
        [gen] de la dame
       *[nom] la dame
    }
Noun-Rook =
    { $form ->
        [bare] tour
        [dat] à la tour
        [gen] de la tour
       *[nom] la tour
    }
Noun-Bishop =
    { $form ->
        [bare] fou
        [dat] au fou
        [gen] du fou
       *[nom] le fou
    }
Noun-Knight =
    { $form ->
        [bare] cavalier
        [dat] au cavalier
        [gen] du cavalier
       *[nom] le cavalier
    }
Noun-Pawn =
    { $form ->
        [bare] pion
        [dat] au pion
        [gen] du pion
       *[nom] le pion
    }
Noun-Camel =
    { $form ->
        [bare] chameau
        [dat] au chameau
        [gen] du chameau
       *[nom] le chameau
    }
Noun-Zebra =
    { $form ->
        [bare] zèbre
        [dat] au zèbre
        [gen] du zèbre
       *[nom] le zèbre
    }
Noun-Giraffe =
    { $form ->
        [bare] girafe
        [dat] à la girafe
        [gen] de la girafe
       *[nom] la girafe
    }
Noun-Wazir =
    { $form ->
        [bare] vizir
        [dat] au vizir
        [gen] du vizir
       *[nom] le vizir
    }
Noun-Ferz =
    { $form ->
        [bare] fers
        [dat] au fers
        [gen] du fers
       *[nom] le fers
    }
Noun-Leaper =
    { $form ->
        [bare] sauteur { $short },{ $long }
        [dat] au sauteur { $short },{ $long }
        [gen] du sauteur { $short },{ $long }
       *[nom] le sauteur { $short },{ $long }
    }
Noun-Piece =
    { $form ->
        [bare] pièce
        [dat] à la pièce
        [gen] de la pièce
       *[nom] la pièce
    }
Colour-White =
    { $form ->
        [bare] Blancs
        [dat] aux Blancs
        [gen] des Blancs
       *[nom] les Blancs
    }
Colour-Black =
    { $form ->
        [bare] Noirs
        [dat] aux Noirs
        [gen] des Noirs
       *[nom] les Noirs
    }
Occupant-Man =
    { $form ->
        [bare] { $man-bare } en { $square }
        [dat] { $man-dat } en { $square }
        [gen] { $man-gen } en { $square }
       *[nom] { $man-nom } en { $square }
    }
Occupant-Treasure =
    { $form ->
        [bare] trésor en { $square }
        [dat] au trésor en { $square }
        [gen] du trésor en { $square }
       *[nom] le trésor en { $square }
    }
Occupant-Hole =
    { $form ->
        [bare] case bloquée { $square }
        [dat] à la case bloquée { $square }
        [gen] de la case bloquée { $square }
       *[nom] la case bloquée { $square }
    }
Thing-Start =
    { $form ->
        [bare] départ
        [dat] au départ
        [gen] du départ
       *[nom] le départ
    }
Thing-Treasure =
    { $form ->
        [bare] trésor
        [dat] au trésor
        [gen] du trésor
       *[nom] le trésor
    }
Thing-End =
    { $form ->
        [bare] arrivée
        [dat] à l’arrivée
        [gen] de l’arrivée
       *[nom] l’arrivée
    }
Thing-Hole =
    { $form ->
        [bare] case bloquée
        [dat] à la case bloquée
        [gen] de la case bloquée
       *[nom] la case bloquée
    }
Thing-Man =
    { $form ->
        [bare] pièce
        [dat] à la pièce
        [gen] de la pièce
       *[nom] la pièce
    }

## Numbers of moves

library-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }

## Lists

Joint-And = { $others } et { $last }
Joint-AndMore = { $listed } et { $more } de plus
Joint-Or = { $first }, ou { $second }

## The rules of a puzzle

Task-Reach = Prends l’étoile avec { $piece-acc }.
Task-Collect = Prends toutes les étoiles avec { $piece-acc }.
Task-CollectInOrder = Prends les étoiles dans l’ordre avec { $piece-acc }.
Task-Check = Fais échec.
Task-Mate = Fais échec et mat.
Task-Stalemate = Fais pat.
Task-CaptureAll =
    { $colour ->
        [white] Prends toutes les pièces blanches.
       *[black] Prends toutes les pièces noires.
    }
Task-CaptureAllButKing =
    { $colour ->
        [white] Prends toutes les pièces blanches sauf le roi.
       *[black] Prends toutes les pièces noires sauf le roi.
    }
Task-CaptureAny = Prends une pièce.
Task-Escape = Pare l’échec.
Task-TakeStars = Prends toutes les étoiles.
Task-CaptureRinged = Prends toutes les pièces entourées.
Task-TakeStarsAndRinged = Prends toutes les étoiles et toutes les pièces entourées.
Condition-StartAnywhere = Pars de la case de ton choix ; si elle porte une étoile, celle-ci est prise.
Condition-Return = Reviens ensuite à la case de départ.
Condition-EndInFrame = Termine dans le cadre.
Condition-Quickly = Joue le moins de coups possible.
Condition-OneMove = Tu n’as qu’un coup.
Condition-Leaps = La pièce saute de { $long } dans un sens et de { $short } dans l’autre.
Condition-HolesStop = Tu ne peux ni aller sur une case bloquée ni la traverser.
Condition-HolesAreJumped = Tu ne peux pas aller sur une case bloquée.
Condition-StarsStop = Tu ne peux pas traverser une étoile.
Condition-ToMove = Trait { $side-dat }.
Condition-OnlyMover = Seuls { $side-nom } jouent.
Condition-Defends = Trait { $side-dat }, et { $other-nom } se défendent.
Condition-CheckLast = Seul ton dernier coup peut faire échec.
Condition-NeverCheck = Ne fais jamais échec.
Condition-Strict = Ne laisse aucune pièce là où elle peut être prise.
Condition-Protected = Protège chacune de tes pièces qui peut être prise.
Condition-MayCastle = Tu peux roquer.
Condition-EnPassant = Au premier coup, tu peux prendre en passant en { $square }.

## Moves in words

MoveWords-Plain = de { $from } à { $to }
MoveWords-Promotion = de { $from } à { $to }, avec promotion en { $piece-bare }

## Why a move is refused

Refusal-Elsewhere = { $piece-nom } est en { $at }
Refusal-OffBoard = { $square } est hors de l’échiquier { $board }
Refusal-StartIsSet = la case de départ est déjà fixée
Refusal-NotItsMove = { $piece-nom } ne se déplace pas ainsi
Refusal-Blocked = la case { $square } est bloquée
Refusal-InTheWay = { $occupant-nom } barre le chemin
Refusal-OffChessboard = { $square } est hors de l’échiquier
Refusal-NotHisMove = { $man-nom } ne se déplace pas ainsi
Refusal-PawnDiagonal = un pion ne va en diagonale que pour prendre
Refusal-TakesKing = le roi ne peut pas être pris
Refusal-MustPromote = le pion doit être promu, par exemple avec { $example }
Refusal-CannotPromote = seul un pion sur la dernière rangée est promu
Refusal-Ambiguous = ce peut être { $first-nom } ou { $second-nom }
Refusal-NoManThere = { $side-nom } n’ont pas de { $kind-bare } en { $square }
Refusal-NoSuchMan = { $side-nom } n’ont pas de { $kind-bare } pour ce coup
Refusal-NoneCanGo = { $side-nom } n’ont pas de { $kind-bare } qui puisse aller en { $square }
Refusal-NoRightToCastle = { $side-nom } n’ont pas le droit de roquer de ce côté
Refusal-CastlesInCheck = le roi ne peut pas roquer tant que { $by-nom } le met en échec
Refusal-CastlesPastAttack = le roi ne peut pas roquer en passant par { $square }, case attaquée par { $by-acc }
Refusal-AfterCheck = { $side-nom } sont en échec, et seul le dernier coup peut faire échec
Refusal-AfterStalemate = { $side-nom } sont déjà pat
Refusal-AfterGoal = le but est déjà atteint
Refusal-NoLegalMove = la partie est finie, car { $side-nom } n’ont plus de coup légal
Refusal-KingAttacked = { $by-nom } mettrait le roi { $side-gen } en échec
Refusal-NotStalemate = ce coup fait échec, et il n’y a pas d’échec dans un pat
Refusal-EarlyCheck = ce coup fait échec, et seul le dernier en a le droit
Refusal-NotMate = c’est échec, mais pas mat : { $defender-nom } peut aller en { $square }
Refusal-NotMateEnPassant = c’est échec, mais pas mat : { $defender-nom } peut prendre { $victim-acc } en passant
Refusal-Unsafe = { $attacker-nom } pourrait prendre { $victim-acc }
Refusal-Unprotected = { $attacker-nom } pourrait prendre { $victim-acc }, qui est sans protection
Refusal-UnsafeEnPassant = { $attacker-nom } pourrait prendre { $victim-acc } en passant
Refusal-UnprotectedEnPassant = { $attacker-nom } pourrait prendre { $victim-acc } en passant, et { $side-nom } ne pourraient pas reprendre en { $square }

## What is wrong with a route

RouteFault-Illegal = le coup { $number }, { $tried }, est illégal : { $rule }
RouteFault-BadStart = le parcours ne peut pas commencer là : { $rule }
RouteFault-NoStart = le parcours n’indique pas sa case de départ
RouteFault-MissesOne = il manque le trésor en { $square }
RouteFault-Misses = il manque les trésors en { $squares }
RouteFault-WrongEnd = le parcours finit en { $ends }, et non en { $wanted }
RouteFault-ShortOf =
    { $goal ->
        [check] ces coups ne font pas échec
        [mate] ces coups ne font pas mat
        [stalemate] ces coups ne font pas pat
       *[other] ces coups n’atteignent pas le but
    }
RouteFault-Refuted = le coup { $number }, { $played }, est réfuté par { $defence }
RouteFault-Stalemates = le coup { $number }, { $played }, fait pat
RouteFault-NoCapture = ces coups ne prennent rien
RouteFault-NoEscape = ces coups ne parent pas l’échec

## Verdicts

Judgement-Wrong = Ce n’est pas une solution : { $fault }.
Judgement-Shortest =
    La solution la plus courte compte { $best ->
        [one] { $best } coup
       *[other] { $best } coups
    }.
Judgement-NoSolution = Il n’y en a pas : { $reason }.
Judgement-KeepsPar =
    Correct : chaque coup préserve la solution en { $par ->
        [one] { $par } coup
       *[other] { $par } coups
    }.
Judgement-Correct = Correct : { library-moves }, et il n’y a pas plus court.
Judgement-Long = Résolu en { library-moves }, mais on peut le faire en { $best }.
Judgement-Unproven = Résolu en { library-moves }. Le minimum n’est pas prouvé : il est entre { $least } et { $most }.
Judgement-OutOfTime = Résolu en { library-moves }. Le temps a manqué pour trouver le minimum.
Judgement-Slip = Le coup { $number }, { $played }, a laissé échapper la solution la plus courte : { $better } la conserve.
Judgement-Needless = Le coup { $number }, { $played }, est de trop : le problème était déjà résolu.

## Why there is no route

Holes-Already = le problème a déjà un seul trajet le plus court
Holes-Fewest = avec { $holes ->
        [one] un trou
       *[other] { $holes } trous
    } en { $squares }, il reste un seul trajet le plus court, et il est prouvé que c’est le minimum
Holes-Unproven = avec { $holes } trous en { $squares }, il reste un seul trajet le plus court ; le minimum n’est pas prouvé, mais il en faut au moins { $least }
Holes-Backwards = aucun trou ne convient, car tout trajet le plus court se joue aussi à l’envers
Holes-Twins = aucun trou ne convient, car tout trajet le plus court a un jumeau qui n’utilise aucune autre case ; l’un passe par { $route } et son jumeau par { $twin }
NoRoute-End = { $piece-nom } en { $start } ne peut pas atteindre l’arrivée, { $squares }
NoRoute-Treasure = { $piece-nom } en { $start } ne peut pas atteindre le trésor en { $square }
NoRoute-Treasures = { $piece-nom } en { $start } ne peut pas atteindre les trésors en { $squares }
NoRoute-Apart = quel que soit le départ, { $piece-nom } ne peut pas passer à la fois par { $anchor } et par { $square }
NoRoute-Targets = { $side-nom } ne peuvent pas prendre en { $squares }
NoRoute-Stored = { $reason }
NoRoute-NoKing = { $side-nom } n’ont pas de roi
NoRoute-NoSeriesCaptures = aucune suite de coups légaux ne mène à une prise
NoRoute-NoSafeSeriesCaptures = aucune suite de coups sûrs ne mène à une prise
NoRoute-NoEscape = aucun coup légal ne pare l’échec
NoRoute-NoSafeEscape = aucun coup sûr ne pare l’échec
NoRoute-NoForcedMate =
    { $side-nom } ne peuvent pas forcer le mat en { $within ->
        [one] { $within } coup
       *[other] { $within } coups
    } ou moins
NoRoute-NoForcedCheck =
    { $side-nom } ne peuvent pas forcer un échec en { $within ->
        [one] { $within } coup
       *[other] { $within } coups
    } ou moins
NoRoute-NoForcedWin =
    { $side-nom } ne peuvent pas gagner de force { $man-acc } en { $square } en { $within ->
        [one] { $within } coup
       *[other] { $within } coups
    } ou moins
NoRoute-NoSeriesTakesAll = aucune suite de coups légaux ne prend toutes les cibles
NoRoute-NoSafeSeriesTakesAll = aucune suite de coups sûrs ne prend toutes les cibles
library-to-goal =
    { $goal ->
        [check] à l’échec
        [mate] au mat
        [stalemate] au pat
       *[other] au but
    }
NoRoute-NoSeriesGives = aucune suite de coups légaux ne mène { library-to-goal }
NoRoute-NoSafeSeriesGives = aucune suite de coups sûrs ne mène { library-to-goal }

## Why no fewer?

library-shade =
    { $colour ->
        [dark] foncée
       *[light] claire
    }
library-shades =
    { $colour ->
        [dark] foncées
       *[light] claires
    }
library-legs =
    { $legs ->
        [one] { $legs } étape
       *[other] { $legs } étapes
    }
Word-Moves = { library-moves }
Word-AtMost = { library-moves } au plus
Word-RoundedUp = { $amount }, donc { library-moves }
Word-Toll = { $toll } en { $squares }
Word-Both = { $first } ; { $rest }
Line-NothingToDo = Il n’y a rien à prendre, donc aucun coup n’est nécessaire.
Line-KeepsColour = La case de départ { $piece-gen } est { library-shade }, et aucun de ses coups ne change de couleur.
Line-OtherColour = La case { $square }, qui est { library-shade }, n’est donc jamais atteinte.
Line-Flood = Marque { $start }, puis chaque case où { $piece-nom } peut aller depuis une case marquée, jusqu’à ce qu’il n’y en ait plus.
Line-NeverMarked = La case { $square } n’est jamais marquée, donc aucun parcours n’y mène.
Line-Solid = Laisse la pièce passer par-dessus les trésors : cela ne peut que raccourcir un parcours.
Line-NoMoveNeeded = La pièce peut partir de la case où elle doit être, donc aucun coup n’est nécessaire.
Line-MustVisit = Tout parcours passe par { $start }, et les coups sont réversibles : fais donc partir la pièce de là.
Line-FromFirst = Les coups joués avant le premier trésor sont perdus : fais donc partir la pièce de { $start }.
Line-EitherWay = Un parcours a la même longueur dans les deux sens : fais donc partir la pièce de { $start }.
Line-Backwards = Un parcours a la même longueur à l’envers : fais donc partir la pièce de { $end }, pour finir où elle veut.
Line-Turned = Un circuit a la même longueur depuis chacune de ses cases : fais donc partir la pièce de { $start }.
Line-LooseRoute = Au mieux, un parcours part d’un trésor. Il a alors { library-legs }, de chaque trésor au suivant.
Line-TwoApart = De l’une à la suivante, il faut au moins 2 coups, ce qui fait au moins { $sum } = { library-moves }.
Line-SparedTwice = Il n’entre pas sur son premier trésor et ne quitte pas le dernier, ce qui lui épargne au plus { $toll } de péage.
Line-InOrder = L’ordre des arrêts est fixé, donc on ne peut pas faire mieux que le plus court chemin à chaque étape.
Line-OneLeg = Le plus court chemin de { $from } à { $to } demande { library-moves }.
Line-Rings = Marque les cases à 1 coup de { $from }, puis celles à 1 coup de plus, et ainsi de suite : il faut { library-moves } pour arriver en { $to }.
Line-LegsOf = Les étapes { $legs } demandent { library-moves } chacune.
Line-ManyLegs = Mesurées une à une, les { library-legs } demandent { library-moves } en tout.
Line-LegsAddUp = Ensemble, elles demandent { $sum } = { library-moves }.
Line-ChangesColour = À chaque coup, { $piece-nom } change de couleur de case.
Line-OnOddMoves = Depuis { $start }, la pièce n’arrive sur des cases { library-shades } qu’aux coups 1, 3, 5, etc.
Line-OnEvenMoves = Depuis { $start }, la pièce n’arrive sur des cases { library-shades } qu’aux coups 2, 4, 6, etc.
Line-MustLand =
    Elle doit passer par { $count ->
        [one] { $count } case { library-shade }
       *[other] { $count } cases { library-shades }
    } : { $squares }.
Line-LastLanding = Elle atteint donc la dernière au plus tôt au coup { $sum } = { $moves }.
Line-Parity =
    À chaque coup, { $piece-nom } change de couleur de case, donc un parcours qui finit sur une case { library-shade } a un nombre { $parity ->
        [odd] impair
       *[even] pair
    } de coups : au moins { $moves }.
Line-OpenRoute = Un parcours a { library-legs } : du départ à un trésor, puis de chaque trésor au suivant.
Line-RouteTo = Un parcours a { library-legs } : une vers chaque trésor en chemin, et une dernière vers { $end }.
Line-RoundTrip = Un parcours a { library-legs } : une vers chaque trésor, et une dernière pour revenir en { $start }.
Line-EveryLeg = Chaque étape demande au moins { library-moves }.
Line-LegTo = L’étape vers { $square } demande au moins { library-moves }, d’où qu’elle vienne.
Line-LegsTo = Les étapes vers { $squares } demandent au moins { library-moves } chacune, d’où qu’elles viennent.
Line-FirstLeg = La première étape, depuis { $start }, demande au moins { library-moves }.
Line-LastLeg = La dernière étape, vers { $end }, demande au moins { library-moves }.
Line-OuterLegs = La première étape et la dernière demandent au moins { library-moves } chacune, car aucun trésor n’est plus près de { $start }.
Line-NoneNearer = Deux trésors ne sont jamais à moins de { library-moves } l’un de l’autre.
Line-OnlyPair = Parmi les trésors, seuls { $a } et { $b } sont distants de { $length }.
Line-OnlyPairs = Parmi les trésors, seules les paires { $legs } sont distantes de { $length }.
Line-OtherPair = Parmi les autres paires, seuls { $a } et { $b } sont distants de { $length }.
Line-OtherPairs = Parmi les autres paires, seules { $legs } sont distantes de { $length }.
Line-OnlyGroup = Des trésors ne sont distants de { $length } que dans le groupe { $group }, donc le nombre d’étapes aussi courtes entre trésors est au plus { $most }.
Line-OnlyGroups = Des trésors ne sont distants de { $length } que dans les groupes { $groups }, donc le nombre d’étapes aussi courtes entre trésors est au plus { $sum } = { $most }.
Line-ManyGroups =
    En reliant les trésors distants de { $length }, on obtient { $groups ->
        [one] { $groups } groupe
       *[other] { $groups } groupes séparés
    }, donc le nombre d’étapes aussi courtes entre trésors est au plus { $treasures } − { $groups } = { $most }.
Line-WithinGroup = Un parcours prend chaque trésor une fois, donc il a au plus 2 étapes dans un groupe de 3, 3 dans un groupe de 4, etc.
Line-OtherLegs = Chacune des autres étapes demande au moins { library-moves }.
Line-OtherLegsAndFirst = Chacune des autres étapes, y compris la première, demande au moins { library-moves }.
Line-Total = Avec { library-legs }, il faut donc au moins { $sum } = { library-moves }.
Line-Tolls = Donne un péage, compté en coups, à ces cases et à aucune autre : { $tolls }.
Line-Covered = Vérifie que chaque étape demande au moins autant de coups que la somme des péages à ses deux bouts.
Line-CoveredBut = Vérifie que chaque étape demande au moins autant de coups que la somme des péages à ses deux bouts, sauf ces raccourcis.
Line-Shortcut = L’étape { $leg } économise { $saving }.
Line-Shortcuts = Les étapes { $legs } économisent { $saving } chacune, soit { $worth } en tout.
Line-InnerShortcut = L’étape { $leg } économise encore { $saving }.
Line-InnerShortcuts = Les étapes { $legs } économisent encore { $saving } chacune, soit { $worth } en tout.
Line-Group = Les étapes entre { $group } économisent jusqu’à { $saving } chacune, et un parcours en a au plus { $most } : { $worth } en tout.
Line-InnerGroup = Les étapes entre { $group } économisent encore jusqu’à { $saving } chacune, et un parcours en a au plus { $most } : { $worth } en tout.
Line-FirstSaves = La première étape, où qu’elle aille, économise au plus { $saving }.
Line-LastSaves = La dernière étape, d’où qu’elle vienne, économise au plus { $saving }.
Line-PaysTwice = Un parcours paie chaque péage deux fois, en arrivant et en repartant : { $sum } = { $paid }.
Line-PaysOnceAt = Un parcours paie chaque péage deux fois, en arrivant et en repartant, mais une seule en { $squares } : { $sum } = { $paid }.
Line-Spared = Il ne quitte jamais son dernier trésor, ce qui lui épargne un péage d’au plus { $toll }.
Line-SparedOnce = Il ne quitte jamais son dernier trésor, ce qui lui épargne un péage.
Line-SparedOn = Sur une case { library-shade }, ce péage est d’au plus { $toll }, ce qui laisse { $sum } = { $left }.
Line-Leaves = Il reste au moins { $sum } = { $left }.
Line-Takes = Il faut donc au moins { $left }.
Line-LongProof = Cela en prouve { $bound } sur { library-moves }. Aucun argument court n’a été trouvé pour le reste : sa preuve est longue, et relève d’un certificat.
Line-SolidSearch = Cela en prouve { $bound } sur { library-moves }. Aucun argument court n’a été trouvé pour le reste : il a fallu une recherche, avec les trésors qui barrent le chemin.
Line-Unproven = Cela en prouve { $bound } ; il n’est pas prouvé que le parcours de { library-moves } soit le plus court.

## The captions of its picture

Headline-NoRoute = Il n’y a aucun parcours
Headline-AtLeast = Aucun parcours ne fait moins de { library-moves }
Key-OutOfReach = La case entourée est hors d’atteinte
Key-Legs = Chaque ligne est une étape, avec son minimum de coups
Key-Colour = Seul un coup sur deux arrive sur une case { library-shade } entourée
Key-Reach = Chaque encadré donne le minimum de coups d’une étape vers sa case
Key-Groups = Les lignes relient les cases proches, avec les coups entre elles
Key-Tolls = Encadrés : péages ; aucune étape ne fait moins que ses deux péages
Key-TollsAndShortcuts = Encadrés : péages ; lignes : raccourcis, avec leur économie

## Errors: where they are, and those of any kind

Whereabouts-Line = ligne { $line }
Whereabouts-Column = ligne { $line }, colonne { $column }
GeneralError-Stopped = le travail s’est arrêté avant la fin
GeneralError-Stopped-help = accorde plus de temps avec { $setting-time_limit }
GeneralError-LongLine = la ligne dépasse { $mib } Mio
GeneralError-NotAChoice = { $text } ne fait pas partie des choix
GeneralError-NotAChoice-help = choisis parmi { $choices }
ValueError-NotAFlag = { $text } n’est ni true ni false
ValueError-NotANumber = { $text } n’est pas un nombre entier à partir de 0
LimitError-OutOfMemory = il faudrait plus de { $mib } Mio de mémoire
CountError-ManyTreasures = on ne peut compter qu’avec { $most } trésors au plus
ExplainError-Exercise = il n’y a pas d’explication pour les exercices d’échecs, dont la preuve est une recherche

## Errors in a board, a square or a piece

SquareError-NotASquare = { $text } n’est pas une case
SquareError-NotASquare-help = écris la lettre de la colonne puis la rangée, à partir de a1, comme e4
BoardError-NotASize = { $text } n’est pas une taille d’échiquier
BoardError-NotASize-help = écris les colonnes puis les rangées, comme 8x8 ou 10x12
BoardError-NoSquares = un échiquier { $files }x{ $ranks } n’a pas de cases
BoardError-NoSquares-help = donne au moins 1 à chaque côté
BoardError-LongSide = l’échiquier { $size } est trop grand
BoardError-LongSide-help = un côté peut mesurer au plus { $most }
BoardError-Blocked = { $thing-nom } ne peut pas être en { $square }, qui est une case bloquée
BoardError-Blocked-help = déplace { $thing-acc }, ou débloque { $square }
BoardError-OffBoard = { $thing-nom } { $square } est hors de l’échiquier { $board }
BoardError-OffBoard-help = les colonnes vont de a à { $file } et les rangées de 1 à { $rank } ; agrandis l’échiquier : { $setting-board }
PieceError-NotAPiece = { $text } n’est pas une pièce
PieceError-NotAPiece-help = choisis parmi { $names }, ou donne un saut comme 2,5
PieceError-NoLeap = un sauteur 0,0 ne bouge jamais
PieceError-NoLeap-help = le cavalier est 1,2
PieceError-LongLeap = un saut de { $long } dépasse tout échiquier

## Errors in a set-up

PuzzleError-NotAnEnd = { $text } n’est pas une arrivée
PuzzleError-NotAnEnd-help = écris any, start ou une case comme h1
PuzzleError-OrderedAndSolid = les trésors ne peuvent pas à la fois être ordonnés et barrer le chemin
PuzzleError-OrderedAndSolid-help = retire l’une des deux règles
PuzzleError-NowhereToStart = toutes les cases sont bloquées, donc la pièce n’a aucun départ possible
PuzzleError-ManyTreasures = il y a plus de { $most } trésors
PuzzleError-ManyTreasures-help = découpe le problème en problèmes plus petits
ExerciseError-OffBoard = le trésor { $square } est hors de l’échiquier 8x8
ExerciseError-OffBoard-help = une position d’échecs a les colonnes a à h et les rangées 1 à 8
ExerciseError-AlreadyCheck = { $side-nom } sont déjà en échec, par { $man-acc } en { $from }
ExerciseError-AlreadyCheck-help = seul le dernier coup peut faire échec ; déplace l’une des deux pièces
ExerciseError-ForcedAndSafe = un but forcé ne peut pas avoir de règle de sécurité, car chaque prise est essayée comme défense
ExerciseError-ForcedAndSafe-help = retire l’une des deux règles
ExerciseError-Unforceable = ce but ne peut pas être forcé
ExerciseError-Unforceable-help = choisis le mat, l’échec ou la prise d’une pièce marquée
ExerciseError-NoQuarry = une prise forcée demande exactement une pièce marquée { $side-gen }, autre que le roi
ExerciseError-NoQuarry-help = donne sa case comme seul trésor
ExerciseError-NoQuarry-help-2 = utilise { $setting-goal }
ExerciseError-ForcedAmongStars = le trésor en { $square } est sur une case vide, ce qu’un but forcé ne permet pas
ExerciseError-ForcedAmongStars-help = retire-le
ExerciseError-Within = la limite d’un but forcé ne peut pas être { $within }
ExerciseError-Within-help = donne à { $setting-within } un nombre de 1 à { $most }
DraftError-OrderedExercise = un exercice d’échecs ne peut pas être ordonné
DraftError-OrderedExercise-help = retire cette règle, ou donne une pièce et son départ à la place du FEN
DraftError-ExerciseWithEnd = un exercice d’échecs ne peut pas avoir d’arrivée imposée
DraftError-ExerciseWithEnd-help = retire cette règle, ou donne une pièce et son départ à la place du FEN
DraftError-NoPosition = un but ou une règle de sécurité demande une position d’échecs
DraftError-NoPosition-help = donnes-en une avec { $setting-fen }
DraftError-RulesWithoutPosition = les règles des échecs demandent une position d’échecs
DraftError-RulesWithoutPosition-help = donnes-en une avec { $setting-fen }
DraftError-NoTreasures = le problème n’a pas de trésors
DraftError-NoTreasures-help = énumère leurs cases, comme dans { $setting-treasures }
DraftError-GridWithoutTreasure = la grille n’a pas de trésor
DraftError-GridWithoutTreasure-help = marque les trésors d’un x
DraftError-GridWithoutTreasure-help-2 = indique ta propre marque, comme dans { $setting-legend }
DraftError-GridWithoutPiece = la grille n’a pas de pièce
DraftError-GridWithoutPiece-help = marque sa case d’un N
DraftError-GridWithoutPiece-help-2 = indique ta propre marque, comme dans { $setting-legend }
DraftError-GridWithoutPiece-help-3 = donne { $setting-start }
FormError-Empty = le texte ne contient aucun problème
FormError-Empty-help = donne une grille, un FEN, un objet JSON ou une liste de cases
FormError-TwoLinks = ceci est un deuxième lien
FormError-TwoLinks-help = n’en donne qu’un, ou résous-les par lot
FormError-ManyLines = le texte a plus de { $most } lignes
FormError-ManyLines-help = donne un échiquier aussi haut par sa taille, avec une liste de cases
LinkError-NoVersion = le lien n’a pas de version, v=1
LinkError-NoVersion-help = redemande le lien complet
LinkError-LaterVersion = le lien est de la version { $version }, inconnue ici
LinkError-LaterVersion-help = ouvre-le dans un exchequer plus récent
KeyError-Repeated = la clé est donnée deux fois
KeyError-Repeated-help = n’en garde qu’une

## Errors in a FEN

PositionError-NotAMan = { $letter } n’est pas la lettre d’une pièce
PositionError-TwoKnightLetters = le FEN a des S et des N, et quand S est le cavalier, N est un noctambule
PositionError-TwoKnightLetters-help = écris tous les cavaliers avec la même lettre
PositionError-TwoKings = { $side-nom } ont deux rois, en { $first } et { $second }
PositionError-TwoKings-help = gardes-en un, ou aucun
PositionError-Ranks =
    le FEN { $text } a { $ranks ->
        [one] { $ranks } rangée
       *[other] { $ranks } rangées
    }
PositionError-Ranks-help = donne les 8 à partir du haut, comme dans 8/8/4p3/8/1R6/8/8/8
PositionError-StrayMark = la rangée { $rank } du FEN contient { $mark }
PositionError-StrayMark-help = écris les lettres anglaises K Q R B N P pour les Blancs, des minuscules pour les Noirs et un chiffre pour une suite de cases vides
PositionError-RankLength =
    la rangée { $rank } du FEN, { $text }, a { $squares ->
        [one] { $squares } case
       *[other] { $squares } cases
    }
PositionError-RankLength-help = les lettres et les chiffres d’une rangée doivent faire 8
PositionError-Field = le champ { $number } du FEN, { $text }, ne convient pas : { $wanted }
PositionError-Field-help = le premier champ suffit
FenField-Side = il doit donner le trait, w ou b
FenField-Castling = il doit donner les droits de roque
FenField-EnPassant = il doit être une case ou -
FenField-Clock = il doit être un nombre
FenField-Surplus = un FEN en a six au plus
FenError-TwoAddresses = la ligne a deux positions
FenError-TwoAddresses-help = donnes-en une par ligne
PositionTextError-TwoPositions = cette position diffère de celle de la ligne { $first_line }
PositionTextError-TwoPositions-help = n’en donne qu’une, ou résous-les par lot

## Warnings

KeyWarning-Unknown = la clé inconnue { $key } est ignorée
KeyWarning-WrongNote = la clé { $key } est ignorée : { $cause }
FenWarning-ShuffledCastling = les droits de roque de Chess960 du FEN sont ignorés
FenWarning-Variant = la variante { $name } est ignorée : les règles sont celles des échecs
PositionTextWarning-Skipped = seule la position est lue, et non le reste du texte, comme la ligne { $line }, { $text }
DraftWarning-Replaced = "{ $key }" est ignoré, car la position le remplace
DraftWarning-StarOnWhite = le trésor en { $square } est sur une pièce blanche, donc il compte comme déjà pris
DraftWarning-StarOnBlack = le trésor en { $square } est sur une pièce noire, donc il compte comme déjà pris
DraftWarning-BlackToMove = le FEN donne le trait aux Noirs, mais sans { $setting-orthodox } ce sont les Blancs qui jouent
DraftWarning-Castling = les droits de roque du FEN sont ignorés, car ils ne comptent qu’avec { $setting-orthodox }
DraftWarning-EnPassant = la case de prise en passant du FEN, { $square }, est ignorée, car elle ne compte qu’avec { $setting-orthodox }
DraftWarning-StaleCastling = un droit de roque du FEN est ignoré, car le roi ou la tour n’est pas sur sa case de départ
DraftWarning-StaleEnPassant = la case de prise en passant du FEN, { $square }, est ignorée, car aucun pion ne vient de la franchir
DraftWarning-IdleWithin = { $setting-within } est ignoré, car il ne compte qu’avec { $setting-forced }
DraftWarning-NoCheck = { $side-nom } ne sont pas en échec, donc il n’y a rien à parer

## Errors in written moves

NotationError-NotAMove = { $text } n’est pas un coup
NotationError-NotAMove-help = écris des coups comme Txe4, e8=D ou b4e4, avec les lettres R D T F C et des minuscules pour les colonnes
RouteError-NoMovesInJson = le JSON n’a ni "route" ni "uci"
RouteError-NoMovesInJson-help = donne une réponse qui a l’un des deux
RouteError-MovesLeftOut = cette réponse omet ses coups
RouteError-MovesLeftOut-help = donne la réponse en JSON
RouteError-NotAMove = { $text } n’est pas un coup
RouteError-NotAMove-help = écris les cases où la pièce arrive, comme c7 e6, ou 1. Cc7 2. Cxe6
RouteError-NoStart = le départ est libre, et { $text } ne dit pas d’où vient la pièce
RouteError-NoStart-help = commence par la case de départ, comme dans a3 b5 d4, ou 1. Ca3b5 2. Cd4
RouteError-OtherPiece = { $text } déplace { $named-acc }, mais la pièce est { $piece-nom }
RouteError-OtherPiece-help = corrige la lettre
RouteError-OtherPiece-help-2 = utilise { $setting-piece }
MovetextError-StrayNumber = { $number } n’est ni une case ni le numéro d’un coup qui le suit
MovetextError-StrayNumber-help = énumère les cases par leur nom, comme c7 e6
MovetextError-StrayNumber-help-2 = dis comment comptent les paires de nombres, comme dans { $setting-coords }
MovetextError-RepeatedNumber = le coup { $number } apparaît deux fois, donc un point-virgule plus haut ouvre peut-être un commentaire
MovetextError-RepeatedNumber-help = mets les commentaires entre accolades
MovetextError-Unclosed = ce { $bracket } n’est jamais fermé
MovetextError-Unclosed-help = ferme-le
MovetextError-Unopened = ce { $bracket } ne ferme rien
MovetextError-Unopened-help = retire-le
MovetextError-BrokenTag = cette balise n’est jamais fermée
MovetextError-BrokenTag-help = écris-la sous la forme [Nom "valeur"]
MovetextError-UnclearBracket = ces parenthèses peuvent contenir une variante ou la suite du parcours
MovetextError-UnclearBracket-help = numérote les coups si c’est une variante, sinon retire les parenthèses
MovetextError-UnclearSemicolon = ce point-virgule peut ouvrir un commentaire ou précéder d’autres coups
MovetextError-UnclearSemicolon-help = mets les commentaires entre accolades, et seulement des espaces entre les coups
MovetextError-NotInVariation = { $text }, dans une variante, n’est pas un coup
MovetextError-NotInVariation-help = mets les commentaires entre accolades
MovetextError-AfterResult = le texte continue après le résultat
MovetextError-AfterResult-help = donne une seule partie
MovetextError-LateTag = une balise après les coups commence une autre partie
MovetextError-LateTag-help = donne une seule partie
MovetextError-Castling = il n’y a pas de roque ici
MovetextError-Castling-help = déplace une seule pièce à la fois
MovetextError-Castling-help-2 = dans une position d’échecs, utilise { $setting-orthodox }
MovetextError-WhitePasses = les Blancs ne peuvent pas passer leur tour
MovetextError-WhitePasses-help = n’écris -- que pour les tours des Noirs
MovetextError-WhiteMoves = { $text } a le même numéro qu’un autre coup, et les Blancs ne jouent jamais
MovetextError-WhiteMoves-help = écris -- pour les tours des Blancs, comme dans 1... Td8 2. -- Td1
MovetextError-BlackMoves = { $text } est écrit comme un coup des Noirs, et les Noirs ne jouent jamais
MovetextError-BlackMoves-help = donne son propre numéro à chaque coup des Blancs, comme dans 1. Td1 2. Td8
MovetextError-NoMoves = le texte n’a aucun coup hors de ses commentaires et de ses signes
MovetextError-NoMoves-help = énumère-les, comme c7 e6, sans accolades autour
