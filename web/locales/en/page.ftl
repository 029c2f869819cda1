### The page's own words. Its source names each message by its id.

## Before the page has started. These are also read without Fluent, so they can have no selector.

boot-starting = Exchequer is starting. It needs JavaScript, and a web server to come from.
boot-failed = Exchequer could not start. { $why }
boot-not-loaded = The file { $file } did not load. Check the connection, and reload the page.
boot-from-folder = The file { $file } did not load. The page must come from a web server, not from a folder.
boot-too-old = This browser may be too old: the page needs { $browsers } or later. If it is that new, { $file } may be damaged: reload the page. ({ $detail })

## The frame around the views. The five tabs share 318 pixels on a phone.

page-title = { $title } · Exchequer
views = Views
view-set = Set
view-play = Play
view-print = Print
view-explore = Explore
view-coins = Coins
footer = Every par is proven, here in your browser.
licences = Licences
language = Language
close = Close
try-again = Try again
undo = Undo
redo = Redo

## Failures

language-not-loaded = { $language } did not load. Check the connection, and choose it again at the foot of the page.
link-damaged = This link is damaged. { $why }
link-go-on = Go on without it
link-no-view = There is no view called “{ $name }”.
link-wrong-value = “{ $name }” can't be “{ $value }”.
storage-refused = This browser refuses storage. The address keeps what is on screen, but a reload loses the other views, Undo and the ladder's stars.
solver-failed = The solver could not start. { $why }
solver-short-of-memory = The solver could not start. Memory may be short: close other tabs, and reload the page. ({ $detail })
no-answer = No answer

## What the WebAssembly modules say. A control is named where it is the remedy for an error.

wasm-too-long = A route takes { $moves } moves, which is too many to show here.
wasm-note = Note: { $warning }.
wasm-control =
    { $key ->
        [board] Files and Ranks
        [piece] Piece
        [goal] Goal
        [within] “Most moves”
        [legend] “What a grid's marks mean”
        [unique] “Exactly one shortest route each”
       *[difficulty] Difficulty
    }
wasm-control-set = { $control } set to { $value }

## A board, and what a screen reader says of its squares

board-help = { $name }. Arrow keys move, and Enter chooses.
board-help-turned = { $name }. Black is at the bottom. Arrow keys move, and Enter chooses.
square-man =
    { $man ->
        [K] white king
        [Q] white queen
        [R] white rook
        [B] white bishop
        [N] white knight
        [P] white pawn
        [k] black king
        [q] black queen
        [r] black rook
        [b] black bishop
        [n] black knight
       *[p] black pawn
    }
# $piece is a piece's English name, or a leap such as "2,5".
piece-name = { $piece }
square-star = star
square-star-in-turn = star { $number }
square-target = target
square-hole = hole
square-finish = finish
square-chosen = chosen
square-legal = legal move
square-number = number { $number }
square-out-of-reach = out of reach
moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
medal = { $stars } of 3 stars

## Controls that several views have

piece-label = Piece
files-label = Files
ranks-label = Ranks
title-label = Title
click-does = What a click does
stepper-animate = Animate
stepper-pause = Pause
stepper-back = Step back
stepper-forward = Step forward
stepper-show-all = Show the whole route
stepper-label = Moves made
stepper-all = The whole route
stepper-step = { $step } of { $moves }

## Set

set-board = The puzzle
set-tools = What a click places
tool-star = Star
tool-hole = Hole
tool-finish = Finish
tool-guard = Guard
tool-measure = Measure
set-play = Play it
set-route = The route
set-main-line = The main line
# $things is a list of those below.
aside = Set aside for now: { $things }.
aside-board = the { $size } board
aside-piece = the { $piece }
aside-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
aside-holes =
    { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    }
aside-finish = the finish
aside-order = the order
aside-position = the chess position

## Set: what is known of the puzzle

result-solving = Solving…
result-proven = Proven shortest
result-not-proven = Not proven
result-improving = Improving…
result-stopped = Stopped
result-no-route = No route
result-none-found = No route found
result-too-large = This is too large to search here.
result-at-least = The shortest takes at least { $moves }.
result-no-stars = Choose a square to place a star.
result-met = The goal is met already.
result-counting = Counting…
result-uncounted = There are too many stars or moves to count the routes here.
# $routes and $orders may be huge, so they come as text, with $routesForm and $ordersForm to choose
# the plural.
result-routes =
    { $routesForm ->
        [one] { $routes } route of that length.
       *[other] { $routes } routes of that length.
    }
result-routes-and-orders =
    { $routesForm ->
        [one]
            { $ordersForm ->
                [one] { $routes } route of that length, in { $orders } order of the stars.
               *[other] { $routes } route of that length, in { $orders } orders of the stars.
            }
       *[other]
            { $ordersForm ->
                [one] { $routes } routes of that length, in { $orders } order of the stars.
               *[other] { $routes } routes of that length, in { $orders } orders of the stars.
            }
    }
result-forced =
    { $goal ->
        [mate] Mate in { $moves }
        [check] Check in { $moves }
       *[collect] Wins it in { $moves }
    }
result-not-forced = Not forced
result-nothing-found = Nothing found
result-forced-at-least = It can't be forced in fewer than { $moves } moves.
result-key = The only key is { $key }.
result-cook = It has a cook, since { $number } first moves are as quick: { $keys }.

## Set: the rules. $side is the side to move, "w" or "b".

rules-kind = Kind of puzzle
rules-one-piece = One piece
rules-position = Chess position
rules-free-start = Start anywhere
rules-return = Return to start
rules-ordered = In order
rules-solid = Stars block
rules-stars = Stars
rules-scatter = Scatter
rules-clear = Clear
rules-help = Choose a square to place or remove a thing. A mouse can also drag it.
rules-turn = Whose move it is
rules-to-move =
    { $side ->
        [w] White to move
       *[b] Black to move
    }
rules-answers =
    { $side ->
        [w] Black answers
       *[b] White answers
    }
rules-goal = Goal
goal-collect = Take all
goal-check = Give check
goal-mate = Give mate
goal-stalemate = Give stalemate
goal-capture = Make a capture
goal-escape = Escape check
goal-win = Win a piece
rules-within = Most moves
rules-attacks =
    { $side ->
        [w] Black may attack
       *[b] White may attack
    }
safety-none = Anything
safety-protected = If protected
safety-strict = Nothing
rules-alone =
    { $side ->
        [w] Only White moves.
       *[b] Only Black moves.
    }
rules-take-all =
    { $side ->
        [w] Only White moves. With no stars, every black piece is a target.
       *[b] Only Black moves. With no stars, every white piece is a target.
    }
rules-forced =
    { $side ->
        [w] Black answers each move, and White must succeed against every defence.
       *[b] White answers each move, and Black must succeed against every defence.
    }
rules-win-piece =
    { $side ->
        [w] Put the star on the black piece that White must win against every defence.
       *[b] Put the star on the white piece that Black must win against every defence.
    }
rules-castling =
    { $right ->
        [K] White may castle kingside
        [Q] White may castle queenside
        [k] Black may castle kingside
       *[q] Black may castle queenside
    }
rules-en-passant = The first move may capture en passant on { $square }

## Set: sharing and pasting

share-optional = Optional
share-play-link = Copy play link
share-answer-link = Copy answer link
share-copied-play = Copied. That link hides the answer.
share-copied-answer = Copied. That link shows the answer.
share-no-clipboard = This browser refuses the clipboard, so copy the link from here: { $link }
share-download = Download
share-diagram = Diagram
share-with-route = With route
share-drawing = Drawing…
share-writing = Writing the solution…
paste-heading = Paste a puzzle
paste-text = A grid, a list of squares, a FEN, JSON or a link
paste-legend = What a grid's marks mean, if not N x # .
paste-open = Open
paste-opening = Opening…
paste-opened = Opened. Undo brings back the puzzle before it.

## Why no fewer?

unique-make = Make unique
unique-about = Adds the fewest holes that leave one shortest route.
unique-searching = Looking for the fewest holes…
why-no-fewer = Why no fewer?
why-not = Why not?
why-looking = Looking for the simplest argument…
why-argument = The argument
why-picture = The argument, drawn on the board
certificate-download = Download certificate
certificate-about = A proof that another program can check.
certificate-proving = Proving…
certificate-shortest =
    { $moves ->
        [one] Checked here. Valid: { $moves } move, and no route is shorter.
       *[other] Checked here. Valid: { $moves } moves, and no route is shorter.
    }
certificate-bound =
    { $moves ->
        [one] Checked here. Valid: { $moves } move, and the shortest takes at least { $least }.
       *[other] Checked here. Valid: { $moves } moves, and the shortest takes at least { $least }.
    }
certificate-at-least =
    { $least ->
        [one] Checked here. Valid: any route takes at least { $least } move.
       *[other] Checked here. Valid: any route takes at least { $least } moves.
    }
certificate-no-route = Checked here. Valid: there is no route.

## Play. $side is the player's, "w" or "b". The four buttons each have 84 pixels on a phone.

play-board = The game
play-par = Par { $par }
play-par-unknown = Par unknown
play-made =
    { $moves ->
        [one] { $moves } move made
       *[other] { $moves } moves made
    }
play-restart = Restart
play-retry = Retry
play-retry-from = Retry from move { $number }
play-hint = Hint
play-next = Next
play-place = Choose a square to start from.
play-place-again = Choose a dotted square, or another one to start from.
play-choose-square = Choose a dotted square.
play-choose-piece =
    { $side ->
        [w] Choose a white piece.
       *[b] Choose a black piece.
    }
play-choose-first =
    { $side ->
        [w] Choose a white piece first.
       *[b] Choose a black piece first.
    }
play-promote = What does the pawn become?
play-played = Played { $move }.
# $reason is one of the library's refusals.
play-refused = Not { $square }: { $reason }.
play-refused-promotion = Not a { $piece } on { $square }: { $reason }.
play-unsolvable = This can't be solved: { $reason }.
play-stuck = No move is allowed here. Undo a move.
play-waiting =
    { $side ->
        [w] Black is thinking…
       *[b] White is thinking…
    }
play-stalemate =
    { $side ->
        [w] That is stalemate: Black has no move, and is not in check. Undo the move.
       *[b] That is stalemate: White has no move, and is not in check. Undo the move.
    }
play-answered =
    { $side ->
        [w] Black answers { $defence }. It is your move.
       *[b] White answers { $defence }. It is your move.
    }
play-refuted =
    { $side ->
        [w] { $move } loses the par: Black refutes it with { $defence }. Retry, or play on.
       *[b] { $move } loses the par: White refutes it with { $defence }. Retry, or play on.
    }
play-solved =
    { $moves ->
        [one] Solved in { $moves } move.
       *[other] Solved in { $moves } moves.
    }
play-solved-at-par =
    { $moves ->
        [one] Solved in { $moves } move. That is par: nobody can do better.
       *[other] Solved in { $moves } moves. That is par: nobody can do better.
    }
play-solved-over-par = Solved in { $moves } moves, { $over } over par.
# $played and $better are moves in words, as in "e6 to g5". $kind is "promotion" if the better one
# is, and so has a comma in it.
play-slip =
    { $kind ->
        [promotion] Move { $number }, { $played }, lost the par; { $better }, keeps it.
       *[other] Move { $number }, { $played }, lost the par; { $better } keeps it.
    }
hint-thinking = Thinking…
hint-move =
    { $moves ->
        [one] Try { $move }: { $moves } move to go.
       *[other] Try { $move }: { $moves } moves to go.
    }
hint-move-over-par =
    { $moves ->
        [one] Try { $move }: { $moves } move to go, which is over par.
       *[other] Try { $move }: { $moves } moves to go, which is over par.
    }
hint-no-way = There is no way on from here. Undo a move.
hint-too-late = The goal can't be forced in time from here. Undo a move.

## Explore

explore-board = The board
explore-show = What to show
explore-distances = Distances
explore-tour = Tour
explore-closed = A tour ends where it began
explore-scale = The colour for each number of moves
explore-no-position = Explore takes one piece, not a position.
explore-no-stars = Explore leaves out the stars.
explore-too-wide = Explore takes at most { $side } squares a side.
distance-heading = Moves from { $start }
distance-to =
    { $moves ->
        [one] { $square } is { $moves } move away.
       *[other] { $square } is { $moves } moves away.
    }
distance-hole = { $square } is a hole.
distance-unreached = { $square } can't be reached.
distance-no-move = The { $piece } has no move.
distance-all-reached = Every square can be reached.
distance-some-missed =
    { $squares ->
        [one] { $squares } square can't be reached.
       *[other] { $squares } squares can't be reached.
    }
distance-furthest =
    { $moves ->
        [one] The furthest is { $moves } move away.
       *[other] The furthest is { $moves } moves away.
    }
tour-searching = Searching…
tour-patience = The search stops after { $seconds } seconds.
tour-out-of-time = Out of time
tour-stopped = The search reached its time limit of { $seconds } seconds. There may still be a tour.
tour-none = No tour at all
tour-none-closed = No closed tour at all
tour-none-from = No tour from { $start }
tour-elsewhere = There is a tour from { $square }.
tour-between = A tour from { $start } to { $end }
tour-none-between = No tour from { $start } to { $end }
tour-from = A tour from { $start }
tour-open =
    { $moves ->
        [one] In { $moves } move it visits every square once.
       *[other] In { $moves } moves it visits every square once.
    }
tour-closed =
    { $moves ->
        [one] In { $moves } move it visits every square once, and comes home.
       *[other] In { $moves } moves it visits every square once, and comes home.
    }

## Why the puzzle that is set can't go on a worksheet

objection-empty = It has nothing to do yet.
objection-cook = It has a cook, and “Exactly one” is ticked.
objection-routes = It has { $routes } shortest routes, and “Exactly one” is ticked.
objection-uncounted = Its routes can't be counted here, and “Exactly one” is ticked.
