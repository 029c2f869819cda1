### The page in French. The translation is model-made; en/page.ftl has the notes.

## Before the page has started

boot-starting = Exchequer démarre. Il lui faut JavaScript et un serveur web.
boot-failed = Exchequer n’a pas pu démarrer. { $why }
boot-not-loaded = Le fichier { $file } ne s’est pas chargé. Vérifie la connexion et recharge la page.
boot-from-folder = Le fichier { $file } ne s’est pas chargé. La page doit venir d’un serveur web, pas d’un dossier.
boot-too-old = Ce navigateur est peut-être trop ancien : il faut { $browsers } ou plus récent. S’il est assez récent, { $file } est peut-être abîmé : recharge la page. ({ $detail })

## The frame around the views

page-title = { $title } · Exchequer
views = Rubriques
view-set = Créer
view-play = Jouer
view-print = Imprimer
view-explore = Explorer
view-coins = Pièces
footer = Chaque par est prouvé, ici dans ton navigateur.
licences = Licences
language = Langue
close = Fermer
try-again = Réessayer
undo = Annuler
redo = Rétablir

## Failures

language-not-loaded = La langue { $language } ne s’est pas chargée. Vérifie la connexion et choisis-la de nouveau en bas de la page.
link-damaged = Ce lien est abîmé. { $why }
link-go-on = Continuer sans lui
link-no-view = Aucune rubrique ne s’appelle « { $name } ».
link-wrong-value = « { $name } » ne peut pas valoir « { $value } ».
storage-refused = Ce navigateur refuse d’enregistrer. L’adresse garde ce qui est à l’écran, mais recharger fait perdre les autres rubriques, Annuler et les étoiles de l’échelle.
solver-failed = Le solveur n’a pas pu démarrer. { $why }
solver-short-of-memory = Le solveur n’a pas pu démarrer. La mémoire manque peut-être : ferme d’autres onglets et recharge la page. ({ $detail })
no-answer = Pas de réponse

## What the WebAssembly modules say

wasm-too-long = Un trajet demande { $moves } coups : c’est trop pour l’afficher ici.
wasm-note = Remarque : { $warning }.
wasm-control =
    { $key ->
        [board] « Colonnes » et « Rangées »
        [piece] « Pièce »
        [goal] « But »
        [within] « Coups au plus »
        [legend] « Sens des signes »
        [unique] « Un seul trajet le plus court »
       *[difficulty] « Difficulté »
    }
wasm-control-set = { $control } à { $value }

## A board, and what a screen reader says of its squares

board-help = { $name }. Les flèches déplacent, et Entrée choisit.
board-help-turned = { $name }. Les Noirs sont en bas. Les flèches déplacent, et Entrée choisit.
square-man =
    { $man ->
        [K] roi blanc
        [Q] dame blanche
        [R] tour blanche
        [B] fou blanc
        [N] cavalier blanc
        [P] pion blanc
        [k] roi noir
        [q] dame noire
        [r] tour noire
        [b] fou noir
        [n] cavalier noir
       *[p] pion noir
    }
piece-name =
    { $piece ->
        [knight] cavalier
        [king] roi
        [rook] tour
        [bishop] fou
        [queen] dame
        [camel] chameau
        [zebra] zèbre
        [giraffe] girafe
        [wazir] vizir
        [ferz] fers
       *[other] sauteur { $piece }
    }
square-star = étoile
square-star-in-turn = étoile { $number }
square-target = cible
square-hole = trou
square-finish = arrivée
square-chosen = choisie
square-legal = coup permis
square-number = numéro { $number }
square-out-of-reach = hors d’atteinte
moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
medal =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }

## Controls that several views have

piece-label = Pièce
files-label = Colonnes
ranks-label = Rangées
title-label = Titre
click-does = Ce que fait un clic
stepper-animate = Animer
stepper-pause = Pause
stepper-back = Un pas en arrière
stepper-forward = Un pas en avant
stepper-show-all = Montrer tout le trajet
stepper-label = Coups joués
stepper-all = Tout le trajet
stepper-step = { $step } sur { $moves }

## Set

set-board = Le problème
set-tools = Ce que place un clic
tool-star = Étoile
tool-hole = Trou
tool-finish = Arrivée
tool-guard = Garde
tool-measure = Mesurer
set-play = Le jouer
set-route = Le trajet
set-main-line = La ligne principale
aside = Mis de côté pour l’instant : { $things }.
aside-board = l’échiquier { $size }
aside-piece =
    { $piece ->
        [camel] le chameau
        [zebra] le zèbre
        [giraffe] la girafe
        [wazir] le vizir
        [ferz] le fers
       *[other] le sauteur { $piece }
    }
aside-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
aside-holes =
    { $holes ->
        [one] { $holes } trou
       *[other] { $holes } trous
    }
aside-finish = l’arrivée
aside-order = l’ordre
aside-position = la position d’échecs

## Set: what is known of the puzzle

result-solving = Calcul…
result-proven = Minimum prouvé
result-not-proven = Non prouvé
result-improving = Amélioration…
result-stopped = Arrêté
result-no-route = Aucun trajet
result-none-found = Aucun trajet trouvé
result-too-large = C’est trop grand pour chercher ici.
result-at-least = Le plus court en demande au moins { $moves }.
result-no-stars = Choisis une case pour placer une étoile.
result-met = Le but est déjà atteint.
result-counting = Comptage…
result-uncounted = Il y a trop d’étoiles ou de coups pour compter les trajets ici.
result-routes =
    { $routesForm ->
        [one] { $routes } trajet de cette longueur.
       *[other] { $routes } trajets de cette longueur.
    }
result-routes-and-orders =
    { $routesForm ->
        [one]
            { $ordersForm ->
                [one] { $routes } trajet de cette longueur, pour { $orders } ordre des étoiles.
               *[other] { $routes } trajet de cette longueur, pour { $orders } ordres des étoiles.
            }
       *[other]
            { $ordersForm ->
                [one] { $routes } trajets de cette longueur, pour { $orders } ordre des étoiles.
               *[other] { $routes } trajets de cette longueur, pour { $orders } ordres des étoiles.
            }
    }
result-forced =
    { $goal ->
        [mate] Mat en { $moves }
        [check] Échec en { $moves }
       *[collect] Gain en { $moves }
    }
result-not-forced = Pas forcé
result-nothing-found = Rien trouvé
result-forced-at-least = On ne peut pas le forcer en moins de { $moves } coups.
result-key = La seule clé est { $key }.
result-cook = Il est démoli, car { $number } premiers coups sont aussi rapides : { $keys }.

## Set: the rules

rules-kind = Type de problème
rules-one-piece = Une pièce
rules-position = Position d’échecs
rules-free-start = Départ libre
rules-return = Revenir au départ
rules-ordered = Dans l’ordre
rules-solid = Les étoiles bloquent
rules-stars = Étoiles
rules-scatter = Disperser
rules-clear = Vider
rules-help = Choisis une case pour y placer ou en retirer quelque chose. La souris peut aussi le faire glisser.
rules-turn = À qui de jouer
rules-to-move =
    { $side ->
        [w] Trait aux Blancs
       *[b] Trait aux Noirs
    }
rules-answers =
    { $side ->
        [w] Les Noirs répondent
       *[b] Les Blancs répondent
    }
rules-goal = But
goal-collect = Tout prendre
goal-check = Faire échec
goal-mate = Faire mat
goal-stalemate = Faire pat
goal-capture = Faire une prise
goal-escape = Parer l’échec
goal-win = Gagner une pièce
rules-within = Coups au plus
rules-attacks =
    { $side ->
        [w] Les Noirs peuvent attaquer
       *[b] Les Blancs peuvent attaquer
    }
safety-none = Tout
safety-protected = Si protégé
safety-strict = Rien
rules-alone =
    { $side ->
        [w] Seuls les Blancs jouent.
       *[b] Seuls les Noirs jouent.
    }
rules-take-all =
    { $side ->
        [w] Seuls les Blancs jouent. Sans étoiles, chaque pièce noire est une cible.
       *[b] Seuls les Noirs jouent. Sans étoiles, chaque pièce blanche est une cible.
    }
rules-forced =
    { $side ->
        [w] Les Noirs répondent à chaque coup, et les Blancs doivent réussir contre toute défense.
       *[b] Les Blancs répondent à chaque coup, et les Noirs doivent réussir contre toute défense.
    }
rules-win-piece =
    { $side ->
        [w] Mets l’étoile sur la pièce noire que les Blancs doivent gagner contre toute défense.
       *[b] Mets l’étoile sur la pièce blanche que les Noirs doivent gagner contre toute défense.
    }
rules-castling =
    { $right ->
        [K] Les Blancs peuvent faire le petit roque
        [Q] Les Blancs peuvent faire le grand roque
        [k] Les Noirs peuvent faire le petit roque
       *[q] Les Noirs peuvent faire le grand roque
    }
rules-en-passant = Le premier coup peut prendre en passant en { $square }

## Set: sharing and pasting

share-optional = Facultatif
share-play-link = Copier le lien pour jouer
share-answer-link = Copier le lien avec solution
share-copied-play = Copié. Ce lien cache la solution.
share-copied-answer = Copié. Ce lien montre la solution.
share-no-clipboard = Ce navigateur refuse le presse-papiers, alors copie le lien ici : { $link }
share-download = Télécharger
share-diagram = Diagramme
share-with-route = Avec le trajet
share-drawing = Dessin en cours…
share-writing = Écriture de la solution…
paste-heading = Coller un problème
paste-text = Une grille, une liste de cases, une FEN, du JSON ou un lien
paste-legend = Sens des signes, si ce ne sont pas N x # .
paste-open = Ouvrir
paste-opening = Ouverture…
paste-opened = Ouvert. Annuler ramène le problème précédent.

## Why no fewer?

unique-make = Rendre unique
unique-about = Ajoute le moins de trous possible pour qu’il reste un seul trajet le plus court.
unique-searching = Recherche du minimum de trous…
why-no-fewer = Pourquoi pas moins ?
why-not = Pourquoi pas ?
why-looking = Recherche du raisonnement le plus simple…
why-argument = Le raisonnement
why-picture = Le raisonnement, dessiné sur l’échiquier
certificate-download = Télécharger le certificat
certificate-about = Une preuve qu’un autre programme peut vérifier.
certificate-proving = Preuve en cours…
certificate-shortest =
    { $moves ->
        [one] Vérifié ici. Valide : { $moves } coup, et aucun trajet n’est plus court.
       *[other] Vérifié ici. Valide : { $moves } coups, et aucun trajet n’est plus court.
    }
certificate-bound =
    { $moves ->
        [one] Vérifié ici. Valide : { $moves } coup, et aucun trajet n’en a moins de { $least }.
       *[other] Vérifié ici. Valide : { $moves } coups, et aucun trajet n’en a moins de { $least }.
    }
certificate-at-least =
    { $least ->
        [one] Vérifié ici. Valide : tout trajet demande au moins { $least } coup.
       *[other] Vérifié ici. Valide : tout trajet demande au moins { $least } coups.
    }
certificate-no-route = Vérifié ici. Valide : il n’y a aucun trajet.

## Play

play-board = La partie
play-par = Par { $par }
play-par-unknown = Par inconnu
play-made =
    { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }
play-restart = Au début
play-retry = Rejouer
play-retry-from = Rejouer à partir du coup { $number }
play-hint = Indice
play-next = Suivant
play-place = Choisis une case de départ.
play-place-again = Choisis une case marquée d’un point, ou une autre case de départ.
play-choose-square = Choisis une case marquée d’un point.
play-choose-piece =
    { $side ->
        [w] Choisis une pièce blanche.
       *[b] Choisis une pièce noire.
    }
play-choose-first =
    { $side ->
        [w] Choisis d’abord une pièce blanche.
       *[b] Choisis d’abord une pièce noire.
    }
play-promote = Que devient le pion ?
play-played = Tu as joué { $move }.
play-refused = Pas en { $square } : { $reason }.
play-refused-promotion = Pas de { piece-name } en { $square } : { $reason }.
play-unsolvable = Il n’y a pas de solution : { $reason }.
play-stuck = Aucun coup n’est permis ici. Annule un coup.
play-waiting =
    { $side ->
        [w] Les Noirs réfléchissent…
       *[b] Les Blancs réfléchissent…
    }
play-stalemate =
    { $side ->
        [w] C’est pat : les Noirs n’ont aucun coup et ne sont pas en échec. Annule le coup.
       *[b] C’est pat : les Blancs n’ont aucun coup et ne sont pas en échec. Annule le coup.
    }
play-answered =
    { $side ->
        [w] Les Noirs répondent { $defence }. À toi de jouer.
       *[b] Les Blancs répondent { $defence }. À toi de jouer.
    }
play-refuted =
    { $side ->
        [w] { $move } perd le par : les Noirs le réfutent par { $defence }. Rejoue, ou continue.
       *[b] { $move } perd le par : les Blancs le réfutent par { $defence }. Rejoue, ou continue.
    }
play-solved =
    { $moves ->
        [one] Résolu en { $moves } coup.
       *[other] Résolu en { $moves } coups.
    }
play-solved-at-par =
    { $moves ->
        [one] Résolu en { $moves } coup. C’est le par : personne ne peut faire mieux.
       *[other] Résolu en { $moves } coups. C’est le par : personne ne peut faire mieux.
    }
play-solved-over-par = Résolu en { $moves } coups, { $over } de plus que le par.
play-slip = Le coup { $number } ({ $played }) a perdu le par. Il fallait jouer : { $better }.
hint-thinking = Je réfléchis…
hint-move =
    { $moves ->
        [one] Essaie d’aller { $move } : encore { $moves } coup.
       *[other] Essaie d’aller { $move } : encore { $moves } coups.
    }
hint-move-over-par =
    { $moves ->
        [one] Essaie d’aller { $move } : encore { $moves } coup, ce qui dépasse le par.
       *[other] Essaie d’aller { $move } : encore { $moves } coups, ce qui dépasse le par.
    }
hint-no-way = D’ici, il n’y a plus de solution. Annule un coup.
hint-too-late = D’ici, on ne peut plus forcer le but à temps. Annule un coup.

## Explore

explore-board = L’échiquier
explore-show = Que montrer
explore-distances = Distances
explore-tour = Parcours
explore-closed = Le parcours finit où il a commencé
explore-scale = La couleur de chaque nombre de coups
explore-no-position = Explorer prend une seule pièce, pas une position.
explore-no-stars = Explorer laisse les étoiles de côté.
explore-too-wide = Explorer accepte au plus { $side } cases de côté.
distance-heading = Coups depuis { $start }
distance-to =
    { $moves ->
        [one] { $square } est à { $moves } coup.
       *[other] { $square } est à { $moves } coups.
    }
distance-hole = { $square } est un trou.
distance-unreached = On ne peut pas atteindre { $square }.
distance-no-move = La pièce ({ piece-name }) n’a aucun coup.
distance-all-reached = Toutes les cases sont accessibles.
distance-some-missed =
    { $squares ->
        [one] { $squares } case est inaccessible.
       *[other] { $squares } cases sont inaccessibles.
    }
distance-furthest =
    { $moves ->
        [one] La plus lointaine est à { $moves } coup.
       *[other] La plus lointaine est à { $moves } coups.
    }
tour-searching = Recherche…
tour-patience = La recherche s’arrête après { $seconds } secondes.
tour-out-of-time = Temps écoulé
tour-stopped = La recherche a atteint sa limite de { $seconds } secondes. Il existe peut-être quand même un parcours.
tour-none = Aucun parcours
tour-none-closed = Aucun parcours fermé
tour-none-from = Aucun parcours depuis { $start }
tour-elsewhere = Il existe un parcours depuis { $square }.
tour-between = Un parcours de { $start } à { $end }
tour-none-between = Aucun parcours de { $start } à { $end }
tour-from = Un parcours depuis { $start }
tour-open =
    { $moves ->
        [one] En { $moves } coup, il passe une fois par chaque case.
       *[other] En { $moves } coups, il passe une fois par chaque case.
    }
tour-closed =
    { $moves ->
        [one] En { $moves } coup, il passe une fois par chaque case et revient au départ.
       *[other] En { $moves } coups, il passe une fois par chaque case et revient au départ.
    }

## Why the puzzle that is set can't go on a worksheet

objection-empty = Il n’y a encore rien à y faire.
objection-cook = Il a plusieurs solutions, et « Un seul » est coché.
objection-routes = Il a { $routes } trajets les plus courts, et « Un seul » est coché.
objection-uncounted = On ne peut pas compter ses trajets ici, et « Un seul » est coché.
