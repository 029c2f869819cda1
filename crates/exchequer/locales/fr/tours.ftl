### The translation is model-made.

## Why there is no tour

NoTour-Narrow = sur un échiquier large de { $width }, un cavalier n’atteint pas toutes les cases
NoTour-OddBoard = le cavalier alterne cases claires et foncées, donc un parcours fermé demande un nombre pair de cases
NoTour-FourWideClosed = sur 4 de large, les deux lignes du bord ne mènent qu’à celles du milieu, de même taille ; un parcours fermé les alternerait, et ne verrait qu’une couleur du bord
NoTour-FourWideFrom = sur 4 de large, les deux lignes du bord ne mènent qu’à celles du milieu, de même taille ; un parcours depuis { $start } les alternerait, et ne verrait qu’une couleur du bord
NoTour-ThreeWide = un échiquier large de 3 n’a de parcours fermés qu’à partir de 3x10 (théorème de Schwenk)
NoTour-MinorityStart = le cavalier alterne cases claires et foncées ; { $start } est claire, et il y a moins de claires que de foncées
NoTour-FewSquares =
    { $squares ->
        [one] l’échiquier a { $squares } case libre
       *[other] l’échiquier a { $squares } cases libres
    }
NoTour-Apart = { $piece-nom } ne peut pas aller de { $one } à { $other }
NoTour-DeadEnds = { $piece-nom } n’a qu’un coup depuis { $squares }, donc le parcours devrait y finir
NoTour-DeadEndsFrom = { $piece-nom } n’a qu’un coup depuis { $squares }, et un parcours depuis { $start } ne peut finir que sur l’une d’elles
NoTour-Shades = { $piece-nom } alterne cases claires et foncées, mais leurs nombres sont { $light } et { $dark }
NoTour-LightStart = { $piece-nom } alterne cases claires et foncées ; { $start } est claire, et les claires sont { $light } contre { $dark }
NoTour-DarkStart = { $piece-nom } alterne cases foncées et claires ; { $start } est foncée, et les foncées sont { $dark } contre { $light }
NoTour-Unbalanced = { $piece-nom } alterne entre deux groupes de cases, mais ils en ont { $own } et { $other }
NoTour-UnbalancedFrom = { $piece-nom } alterne entre deux groupes de cases, en partant de celui de { $start }, mais ils en ont { $own } et { $other }
NoTour-Searched = une recherche exacte montre que tout trajet passant par toutes les cases en répète une
NoTour-SearchedFrom = une recherche exacte montre que tout trajet depuis { $start } passant par toutes les cases en répète une
NoTour-SearchedBetween = une recherche exacte montre que tout trajet de { $start } à { $end } passant par toutes les cases en répète une
NoTour-Backwards = un parcours vers { $end } est, à l’envers, un parcours qui en part ; or { $reason }
NoTour-SameEnds = un parcours ne passe qu’une fois par { $start } ; s’il est fermé, il finit à un coup de son départ
NoTour-SameShade = { $piece-nom } alterne cases claires et foncées, donc finit sur l’autre couleur si leur nombre est pair ; { $start } et { $end } sont de la même
NoTour-SameSet = { $piece-nom } alterne entre deux groupes de cases, donc finit dans l’autre si leur nombre est pair ; { $start } et { $end } sont dans le même
NoTour-FarEnds = { $piece-nom } ne va pas de { $end } à { $start } en un coup, donc un parcours entre elles ne peut se fermer
NoTour-Crowded = { $squares } n’ont que deux coups chacune, donc chacune doit suivre ou précéder { $end } ; or le parcours y commence ou y finit
NoTour-Lopsided = un demi-tour envoie { $square }, qui est libre, sur { $hole }, qui est bloquée
NoTour-NotOpposite = un parcours ouvert symétrique depuis { $start } finit sur la case opposée, { $opposite }, et non sur { $end }
NoTour-CentreEnd = { $square } est le centre, où un parcours ouvert symétrique passe à mi-chemin
NoTour-NoPivot = à mi-chemin, un parcours ouvert symétrique occupe ou traverse le centre ; il n’y a là aucune case libre, et { $piece-nom } n’a aucun coup centré sur lui
NoTour-SearchedSymmetric = une recherche exacte montre qu’aucun parcours de ce genre ne reste le même après un demi-tour

## Why there is no certificate

CertifyError-Exercise = il n’y a pas de certificats pour les exercices d’échecs
CertifyError-SolidGap =
    { $moves ->
        [one] un certificat ignore que les étoiles bloquent, donc il n’atteint que { $lower_bound } sur { $moves } coup
       *[other] un certificat ignore que les étoiles bloquent, donc il n’atteint que { $lower_bound } sur { $moves } coups
    }
CertifyError-ManyTreasures = un certificat contient au plus { $most } étoiles
CertifyError-LongSearch = vérifier les distances de cet échiquier prendrait trop de temps
CertifyError-LongProof = la preuve est trop longue pour un certificat
CertifyError-NotTheAnswer = cette réponse n’est pas celle de ce problème
