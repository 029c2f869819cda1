### Coins. Model-made.

coins-back = Retour
coins-new = Autre
coins-place = { $number }/{ $all }
coins-go-to = Aller à
coins-size = Plateau
coins-show-working = Montrer le calcul
coins-skip-to-first = S’entraîner
coins-skip-to-together = À deux
coins-skip-to-handouts = Fiches

## The lesson

coins-title-story = Les pièces des prisonniers
coins-text-story = Un geôlier pose des pièces sur un plateau, côté face (doré) ou pile (sombre), et cache une clé sous l’une d’elles. Le premier prisonnier voit où, et doit retourner exactement une pièce. Le second ne voit que les pièces, et doit trouver la clé. Ils peuvent convenir d’un plan. Peuvent-ils toujours gagner ?
coins-story-begin = Oui. Les pièces sont numérotées dès 0. Appuie sur « Suivant » pour trouver le plan, d’abord avec deux.
coins-title-two = Deux pièces
coins-text-two = Pour chaque disposition des pièces, un plan dit laquelle montrer. On dit que le plateau « indique » cette pièce. Avec deux pièces, ne regarde que la pièce 1. Côté face (doré), le plateau indique la pièce 1. Côté pile, il indique la pièce 0. Tu es le premier prisonnier : touche une pièce.
coins-title-zero = La pièce sans effet
coins-text-zero = La pièce 1 est côté face : le plateau indique déjà la clé. Tu dois pourtant retourner une pièce. Par chance, le plan ne regarde jamais la pièce 0 : la retourner ne change rien à ce que lit ton partenaire. Sur les grands plateaux aussi, la pièce 0 sera sans effet.
coins-title-square = Un plan en couleurs
coins-text-square = Deux pièces ont quatre dispositions : voici les quatre plateaux. Un trait relie des voisins, qui diffèrent d’une pièce. Chacun porte le numéro qu’il indique, et chaque numéro a sa couleur. Le plan marche car chacun a un voisin de chaque couleur. Touche un plateau pour changer le plan.
coins-title-three = Trois pièces
coins-text-three = Trois pièces donnent huit plateaux, les sommets d’un cube. La clé a trois places, d’où trois couleurs : 0, 1 et 2. Touche un plateau pour le colorier, et encore pour la couleur suivante. Peux-tu donner à chaque plateau un voisin de chaque couleur ?
coins-title-count = Pourquoi trois échouent
coins-text-count = C’est impossible. Avec 3 voisins pour 3 couleurs, il en faut un seul de couleur 0 à chacun des 8 plateaux. Or chaque plateau de couleur 0 est voisin de 3 autres, et 8 n’est pas un multiple de 3. Le nombre de pièces doit diviser celui des plateaux, ce qui n’arrive que pour 1, 2, 4, 8, 16, etc.
coins-title-four = Quatre pièces
coins-text-four = Le plan regarde maintenant deux zones. La ligne du bas vaut 2, la colonne de droite vaut 1. Compte les faces de chacune. Si leur nombre est impair, prends sa valeur (0 est pair). Le plateau indique la somme obtenue. Appuie sur une valeur pour éclairer sa zone. Tu es le second prisonnier.
coins-title-flip = Choisir la pièce
coins-text-flip = Retourner une pièce échange pair et impair dans ses zones. La 1 est dans la zone qui vaut 1, la 2 dans celle qui vaut 2, la 3 dans les deux, la 0 dans aucune. Seules les zones de la clé doivent finir impaires. Additionne les valeurs où les lignes « Impair » et « Clé » diffèrent, et retourne cette pièce.
coins-title-binary = Seize pièces
coins-text-binary = Seize pièces demandent quatre zones, qui valent 8, 4, 2 et 1. Chaque pièce est juste dans les zones dont les valeurs font son numéro : 13 = 8 + 4 + 1. Écris, zone par zone, 1 pour oui et 0 pour non : 13 devient 1101. C’est le binaire. Touche une pièce pour voir ses zones.
coins-binary-coin =
    { $coin ->
        [0] La pièce 0 s’écrit { $digits }. Elle n’est dans aucune zone, donc elle est sans effet.
       *[other] La pièce { $coin } s’écrit { $digits } en binaire. Ses zones valent { $sum }.
    }
coins-title-sixteen = Choisir parmi seize
coins-text-sixteen = Le plan est le même, avec 1 pour oui et 0 pour non. La ligne « Impair » donne en binaire ce qu’indique le plateau, et la suivante donne la clé. La ligne « Diffère » a un 1 là où ces deux-là diffèrent : c’est le XOR. Additionne les valeurs de ses 1, et retourne cette pièce.
coins-title-sixty-four = Soixante-quatre pièces
coins-text-sixty-four = Il y a juste deux zones de plus, 32 et 16. Additionne les valeurs où les lignes diffèrent, et retourne cette pièce.
coins-title-seven = Sept pièces
coins-text-seven = Huit pièces demandent trois zones. La pièce 0 est sans effet : enlève-la, et laisse le premier prisonnier retourner une pièce ou aucune. Sept pièces indiquent encore tout nombre de 0 à 7. Si les lignes sont pareilles, touche la place vide pour ne rien retourner.
coins-seven-task = Fais indiquer { $key } au plateau, en retournant une pièce ou aucune.
coins-title-code = Un message qui se répare
coins-text-code = Les pièces 3, 5, 6 et 7 portent un message. L’expéditeur pose les pièces 1, 2 et 4 pour que chaque zone ait un nombre pair de faces. Si une pièce se retourne en route, seules ses zones deviennent impaires, et le plateau l’indique. Retournes-en une pour voir. C’est un code de Hamming.
coins-title-error = Trouve l’erreur
coins-text-error = À l’envoi, chaque zone était paire, et au plus une pièce s’est retournée depuis. Touche-la, ou la place vide s’il n’y en a pas. Certaines mémoires d’ordinateur se corrigent ainsi. Deux erreurs tromperaient ce code : le plateau indiquerait une troisième pièce.
coins-error-task = Quelle pièce s’est retournée ? Additionne les valeurs des zones impaires.
coins-mended =
    { $coin ->
        [0] Chaque zone est paire, le plateau indique 0 : aucune pièce ne s’est retournée.
       *[other] Le plateau indique { $coin }. Remettre cette pièce à l’endroit répare le message.
    }

## After the lesson

coins-title-first = Sois le premier prisonnier
coins-text-first = { coins-rule }
coins-title-second = Sois le second prisonnier
coins-text-second = { coins-rule }
coins-title-together = À deux
coins-text-together = { coins-rule }
coins-rule = Un plateau indique la somme des valeurs des zones au nombre impair de faces (dorées). Appuie sur une valeur pour voir sa zone.
coins-title-free = Expérimente
coins-text-free = Retourne des pièces, et le calcul suit. Plus bas, tu peux choisir le plateau ou déplacer la clé.
coins-title-handouts = Fiches
coins-text-handouts = Des exercices, avec de la place pour le calcul. Sur papier, le côté face est noir. Choisis les plateaux plus bas.

## Tries and hints

coins-first-task = La clé est sous la pièce { $key }. Retourne une pièce pour que le plateau l’indique.
coins-first-right = Le plateau indique { $key }, et ton partenaire trouve la clé. Vous êtes libres.
coins-first-wrong = Le plateau indiquerait alors { $reads }, et non { $key }. Essaies-en une autre.
coins-first-already = Le plateau indique déjà la clé. Quelle pièce ne change rien ?
coins-second-task = Ton partenaire a retourné une pièce. Touche celle qui cache la clé.
coins-second-right = La clé est sous la pièce { $coin }. Vous êtes libres tous les deux.
coins-second-wrong = Non. Additionne les valeurs des zones impaires. Sans aucune, cela fait 0.
coins-hint = Indice { $number }/{ $all } : { $words }
coins-first-hint-read = Lis d’abord le plateau. Compte les faces de chaque zone, et additionne les valeurs des zones impaires.
coins-first-hint-key = Le plateau indique { $reads }, et doit indiquer { $key }. Écris chacun comme une somme de valeurs distinctes.
coins-first-hint-compare = Plateau : { $board }. Clé : { $wanted }. Additionne les valeurs qui ne figurent qu’une fois.
coins-second-hint-count = Éclaire les zones une à une, et compte leurs faces. Seul compte pair ou impair.
coins-second-hint-odd = Faces dans la zone qui vaut { $worth } : { $heads }. C’est impair, donc prends sa valeur. Passe aux autres.
coins-second-hint-even = Faces dans la zone qui vaut { $worth } : { $heads }. C’est pair, donc laisse-la. Passe aux autres.
coins-second-hint-all = Faces par zone, depuis la gauche : { $counts }. Additionne les valeurs des zones impaires.
coins-free-right = Le plateau indique { $reads }, donc le second prisonnier trouve la clé.
coins-free-wrong = Le plateau indique { $reads }, mais la clé est sous la pièce { $key }.
coins-flip = Pièce { $coin }
coins-flip-tool = Retourner
coins-key-tool = Cacher la clé

## Two players

together-first = Pour le premier seul : la clé est sous la pièce { $key }. Retourne une pièce.
together-flipped = Tu peux encore en choisir une autre. Puis appuie sur « Cacher », et passe l’appareil.
together-hide = Cacher
together-cover = Passe l’appareil au second prisonnier.
together-covered = Second prisonnier : appuie sur « Montrer » quand tu veux.
together-show = Montrer
together-second = Second prisonnier : touche la pièce qui cache la clé. Tu as un seul essai.
together-won = La clé est sous la pièce { $key }. Vous êtes libres tous les deux.
together-lucky = La clé est sous la pièce { $key }. Vous êtes libres, mais par chance : le plateau en indique une autre.
together-misread = La clé est sous la pièce { $key }. La bonne pièce a été retournée, mais le plateau a été mal lu.
together-misflipped = La clé est sous la pièce { $key }. La mauvaise pièce a été retournée : le plateau indique { $reads }.

## Handouts

handout-coins = Pièces
handout-exercises = Exercices
handout-making = Préparation de la fiche…
handout-ready = Prête à imprimer. Les solutions sont à la fin, avec leur calcul.

## The square and the cube

cube-name = Tous les plateaux. Deux sont voisins s’ils diffèrent d’une pièce.
cube-heads = face
cube-tails = pile
cube-blank = sans couleur
cube-colour = couleur { $colour }
cube-has-all = a un voisin de chaque couleur
cube-lacks = n’a pas de voisin de couleur { $colours }
cube-served = voisins de couleur 0 : { $number }
cube-works = Chaque plateau a un voisin de chaque couleur (✓). Où que soit la clé, retourner une pièce suffit.
cube-score = Plateaux avec un voisin de chaque couleur (✓) : { $good } sur { $all }.
cube-lost = Avec ✗, deux voisins sont pareils : de là, on ne peut pas tout indiquer.
cube-give-up = Depuis ✗, on ne peut pas tout indiquer. Réessaie, ou appuie sur « Suivant » pour voir pourquoi.
cube-count = Touche des plateaux pour leur donner la couleur 0. Les petits nombres comptent les voisins de couleur 0. Essaie d’avoir 1 partout.
cube-too-few = Les petits nombres font { $coloured } × 3 = { $served }. C’est trop peu : huit fois 1 font 8.
cube-too-many = Les petits nombres font { $coloured } × 3 = { $served }. C’est trop : huit fois 1 font 8.

## A board, and its working

coins-board = Les pièces
coin-heads = Pièce { $coin }, face
coin-tails = Pièce { $coin }, pile
coin-none = Place { $coin }, sans pièce
coin-key = clé
coin-ringed = choisie
coin-lit = dans la zone éclairée
working-worth = Valeur
working-region-worth = Zone qui vaut { $worth }
working-heads = Faces
working-odd = Impair
working-key = Clé
working-differ = Diffère
working-inside = Dedans ?
working-yes = oui
working-no = non
