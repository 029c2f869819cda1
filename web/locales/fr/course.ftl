### The ladder, Print and homework. Model-made.

## The ladder

ladder-lessons = Leçons
ladder-challenges = Défis
ladder-rung = { $title } { $level }
ladder-level = Niv. { $level }
ladder-stars = ★ { $stars } sur { $most }
ladder-another = Un autre du même genre
ladder-making = Création d’un exercice…
ladder-your-puzzle = Ton exercice
ladder-no-storage = Ce navigateur refuse le stockage : tes étoiles disparaîtront quand tu fermeras la page.
ladder-challenge-one = Une étoile
ladder-challenge-chain = D’étoile en étoile
ladder-challenge-three = Trois étoiles
ladder-challenge-walls = Autour des murs
ladder-challenge-guards = Prises sans risque
ladder-challenge-greed = Pas la plus proche
ladder-challenge-check = Trouve l’échec
ladder-challenge-medium = Moyen
ladder-challenge-mate = Construis un mat
ladder-challenge-hard = Difficile

## Print

print-kind = Quoi imprimer
print-kind-lesson = Une leçon
print-kind-workbook = Cahier
print-kind-custom = Sur mesure
print-lesson-level = { $title }, niveau { $level }
print-untitled = Exercices d’échecs
print-making = Création des exercices…
print-making-workbook = Création du cahier. Un cahier entier prend un moment…
print-size =
    { $puzzles ->
        [one] { $puzzles } exercice
       *[other] { $puzzles } exercices
    } sur { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }, avec les solutions à la fin.
print-too-few = Tu en as demandé { $number }, mais il n’y en a pas d’autres.
print-failed = Pas de fiche
print-empty-workbook = Coche au moins une leçon et un niveau.
print-own = Commencer par l’exercice que j’ai créé
print-own-first = Elle commence par ton exercice.
print-own-none = Pour commencer par un exercice à toi, fais-le dans « Créer ».
print-own-left-out = Ton exercice est écarté. { $objection }
print-new-puzzles = Autres exercices
print-print = Imprimer
print-page = Page { $page } de la fiche
print-page-of = { $page } sur { $pages }
print-previous-page = Page précédente
print-next-page = Page suivante
print-lesson = Leçon
print-level = Niveau
print-levels = Niveaux
print-all = Toutes
print-none = Aucune
print-puzzles = Exercices
print-each = Exercices par niveau
print-recipe-stars = Ramasse les étoiles
print-recipe-chain = Une étoile à chaque coup
print-recipe-tricky = Pas l’étoile la plus proche
print-recipe-walls = Autour des murs
print-recipe-captures = Prises sans risque
print-recipe-check = Trouve l’échec
print-recipe-mate = Construis un mat
print-recipe-mate1 = Mat en 1
print-recipe-mate2 = Mat en 2
print-recipe-mate3 = Mat en 3
print-recipe-queen = Gagne la dame en 2
print-army-any = Toutes
print-army-rooks = Deux tours
print-difficulty = Difficulté
print-difficulty-mixed = Variée
print-difficulty-easy = Facile
print-difficulty-medium = Moyenne
print-difficulty-hard = Difficile
print-unique = Un seul trajet le plus court
print-not-for-piece = Cette leçon ne convient pas à la pièce choisie ({ $piece }).
print-not-offered = La difficulté « { $difficulty } » n’existe pas ici.
print-not-offered-unique = La difficulté « { $difficulty } » n’existe pas ici avec « Un seul ».
print-paper = Papier
print-diagrams = Diagrammes par page
print-figurines = Figurines à la place des lettres
print-pdf = Pour un PDF, choisis « Imprimer » puis « Enregistrer au format PDF ». Garde l’adresse de cette page pour réimprimer la même fiche et ses solutions.
print-homework = Donner en devoir, avec un code QR
print-homework-help = Les élèves scannent le code ou ouvrent le lien, font les exercices et t’envoient un lien de résultat.
print-homework-link = Lien du devoir
print-no-code = Il y a trop d’exercices pour un code QR : la fiche n’en a donc pas. Le lien fonctionne.
print-results = Corriger les résultats

## Homework, for the pupil

homework-title = Devoir
homework-opening = Ouverture du devoir…
homework-cut-off = Ce lien de devoir est coupé. Demande le lien entier à ton prof, ou scanne à nouveau le code.
homework-damaged = Ce lien de devoir est abîmé. Redemande-le à ton prof, ou scanne à nouveau le code.
homework-later = Ce devoir demande une version plus récente de la page. Recharge-la, ou demande à ton prof.
homework-no-storage = Ce navigateur refuse le stockage : rends ton devoir avant de fermer ou de recharger la page.
homework-solved = Exercices résolus : { $solved } sur { $puzzles }.
homework-name = Ton prénom
homework-name-first = Écris ton prénom pour que ton prof sache qui a joué.
homework-begin = Commencer
homework-go-on = Continuer
homework-puzzles = Les exercices
homework-place = { $number } sur { $puzzles }
homework-skip = Passer
homework-to-hand-in = Rendre
homework-hand-in = Bravo ! Copie ce lien et envoie-le à ton prof.
homework-hand-in-early = Pour rendre ce que tu as déjà fait, envoie ce lien à ton prof.
homework-result-link = Ton lien de résultat
homework-coach-sees = Ton lien de résultat montre à ton prof chaque essai et les indices que tu as pris.
homework-copy = Copier
homework-copied = Copié.
homework-no-clipboard = Ce navigateur refuse le presse-papiers : copie le lien dans sa case.
homework-afresh = Autre élève
homework-afresh-question = Effacer ce prénom et tous ces coups pour qu’un autre élève commence ?
homework-leave = Aller aux leçons

## Homework, for the coach

view-results = Résultats
results-help = Colle les liens de résultat de tes élèves, ou toute la discussion qui les contient. Chaque coup est rejoué ici, et rien ne quitte ce navigateur.
results-links = Liens de résultat
results-marking = Les coups sont rejoués…
results-none = Ce texte ne contient aucun lien de résultat.
results-line = Ligne { $line } :
results-line-of = Ligne { $line } ({ $name }) :
results-cut-off = Le lien est coupé. Redemande le lien entier.
results-damaged = Le lien est abîmé. Redemande-le.
results-later = Le lien demande une version plus récente de la page.
results-other-set = Ces résultats portent sur d’autres exercices que ceux du dessus.
results-count =
    { $results ->
        [one] { $results } résultat
       *[other] { $results } résultats
    }
results-pupil = Élève
results-at-par = Au par
results-par = Résolu au par
results-over-par = Résolu, coups en trop
results-unsolved = Non résolu
results-skipped = Pas essayé
results-illegal = Coup illégal : le lien a été modifié
results-unmarked = Aucun par prouvé à temps
results-better = mieux { $move }
results-tries =
    { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }
results-hinted = indice
results-legend = Le signe vaut pour le meilleur essai. Le coup suivi d’un point d’interrogation est la première erreur : après lui, le par était hors d’atteinte.
results-download = Télécharger le CSV
