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
