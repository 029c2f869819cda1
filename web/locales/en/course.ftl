### The ladder, Print and homework.

## The ladder

ladder-lessons = Lessons
ladder-challenges = Challenges
ladder-rung = { $title } { $level }
ladder-level = Level { $level }
ladder-stars = ★ { $stars } of { $most }
ladder-another = Another like it
ladder-making = Making a puzzle…
ladder-your-puzzle = Your puzzle
ladder-no-storage = This browser refuses storage, so your stars last only until this page is closed.
ladder-challenge-one = One star
ladder-challenge-chain = Star to star
ladder-challenge-three = Three stars
ladder-challenge-walls = Round the walls
ladder-challenge-guards = Safe captures
ladder-challenge-greed = Not the nearest
ladder-challenge-check = Find the check
ladder-challenge-medium = Medium
ladder-challenge-mate = Build a mate
ladder-challenge-hard = Hard

## Print

print-kind = What to print
print-kind-lesson = One lesson
print-kind-workbook = Workbook
print-kind-custom = Custom
print-lesson-level = { $title }, level { $level }
print-untitled = Chess puzzles
print-making = Making the puzzles…
print-making-workbook = Making the workbook. A whole one takes a while…
print-size =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    } on { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }, with the answer key last.
print-too-few = You asked for { $number }, but no more were found.
print-failed = No worksheet
print-empty-workbook = Tick at least one lesson and one level.
print-own = Begin with the puzzle that I set
print-own-first = It begins with your puzzle.
print-own-none = To begin with a puzzle of your own, make one in Set.
print-own-left-out = Your own puzzle is left out. { $objection }
print-new-puzzles = New puzzles
print-print = Print
print-page = Page { $page } of the worksheet
print-page-of = { $page } of { $pages }
print-previous-page = Previous page
print-next-page = Next page
print-lesson = Lesson
print-level = Level
print-levels = Levels
print-all = All
print-none = None
print-puzzles = Puzzles
print-each = Puzzles at each level
print-recipe-stars = Collect the stars
print-recipe-chain = A star on every move
print-recipe-tricky = Not the nearest star
print-recipe-walls = Round the walls
print-recipe-captures = Safe captures
print-recipe-check = Find the check
print-recipe-mate = Build a mate
print-recipe-mate1 = Mate in 1
print-recipe-mate2 = Mate in 2
print-recipe-mate3 = Mate in 3
print-recipe-queen = Win the queen in 2
print-army-any = Any
print-army-rooks = Two rooks
print-difficulty = Difficulty
print-difficulty-mixed = Mixed
print-difficulty-easy = Easy
print-difficulty-medium = Medium
print-difficulty-hard = Hard
print-unique = Exactly one shortest route each
print-not-for-piece = The { $piece } can't do this lesson.
print-not-offered = { $difficulty } is not offered here.
print-not-offered-unique = { $difficulty } is not offered here with “Exactly one”.
print-paper = Paper
print-diagrams = Diagrams a page
print-figurines = Figures in place of piece letters
print-pdf = For a PDF, choose Print and then Save as PDF. Keep this page's address to print the same sheet and its key again.
print-homework = Set it as homework, with a QR code
print-homework-help = Pupils scan the code or open the link, play the puzzles, and send you a result link.
print-homework-link = Homework link
print-no-code = This is too many puzzles for a QR code, so the sheet has none. The link works.
print-results = Mark a class's results

## Homework, for the pupil

homework-title = Homework
homework-opening = Opening the homework…
homework-cut-off = This homework link is cut off. Ask your coach for the whole link, or scan the code again.
homework-damaged = This homework link is damaged. Ask your coach for it again, or scan the code again.
homework-later = This homework needs a newer version of this page. Reload it, or ask your coach.
homework-no-storage = This browser refuses storage, so hand in your homework before you close or reload this page.
homework-solved = Puzzles solved: { $solved } of { $puzzles }.
homework-name = Your name
homework-name-first = Type your name, so that your coach knows whose work it is.
homework-begin = Begin
homework-go-on = Go on
homework-puzzles = The puzzles
homework-place = { $number } of { $puzzles }
homework-skip = Skip this one
homework-to-hand-in = Hand in
homework-hand-in = Well done! Copy this link, and send it to your coach.
homework-hand-in-early = To hand in what you have done so far, send this link to your coach.
homework-result-link = Your result link
homework-coach-sees = Your result link shows your coach each try, and any hint that you took.
homework-copy = Copy
homework-copied = Copied.
homework-no-clipboard = This browser refuses the clipboard, so copy the link from its box.
homework-afresh = Another pupil
homework-afresh-question = Erase this name and all these moves, so that another pupil can begin?
homework-leave = Go to the lessons

## Homework, for the coach

view-results = Results
results-help = Paste your pupils' result links, or the whole chat that has them. Every move is replayed here, and nothing leaves this browser.
results-links = Result links
results-marking = Replaying the moves…
results-none = There is no result link in this text.
results-line = Line { $line }:
results-line-of = Line { $line }, from { $name }:
results-cut-off = The link is cut off. Ask for the whole link again.
results-damaged = The link is damaged. Ask for it again.
results-later = The link needs a newer version of this page.
results-other-set = These results are for other puzzles than those above.
results-count =
    { $results ->
        [one] { $results } result
       *[other] { $results } results
    }
results-pupil = Pupil
results-at-par = At par
results-par = Solved at par
results-over-par = Solved, moves over par
results-unsolved = Not solved
results-skipped = Not tried
results-illegal = An illegal move: the link was altered
results-unmarked = No par was proven in time
results-better = better { $move }
results-tries =
    { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
results-hinted = hint
results-legend = The sign is for the best try. The move with a question mark is the first slip: after it, the par was out of reach.
results-download = Download CSV
