### Coins. This file is fetched when the view is opened. A step uses no word that is not yet explained.

## The four buttons each have 84 pixels on a phone.

coins-back = Back
coins-new = New
coins-place = { $number } of { $all }
coins-go-to = Go to
coins-size = Board
coins-show-working = Show the working
coins-skip-to-first = Practice
coins-skip-to-together = Two players
coins-skip-to-handouts = Handouts

## The lesson. A text has seven lines on a phone, and that of sixty-four has three.

coins-title-story = The prisoners’ coins
coins-text-story = A jailer lays coins on a board, heads (gold) or tails (dark), and hides a key under one. The first prisoner sees where, and must flip exactly one coin. The second sees only the coins, and must point to the key. They may agree on a plan beforehand. Can they always win?
coins-story-begin = They can. The coins are numbered from 0. Press Next to find the plan, starting with just two coins.
coins-title-two = Two coins
coins-text-two = For each way the coins can lie, a plan says which coin to point to. We say that the board “names” that coin. With two coins, look only at coin 1. If it is heads (gold), the board names coin 1. If it is tails, the board names coin 0. You are the first prisoner: tap a coin to flip it.
coins-title-zero = The harmless flip
coins-text-zero = Coin 1 is heads, so this board names the key already. But you must still flip a coin. Luckily the plan never looks at coin 0, so flipping it changes nothing that your partner reads. On larger boards too, coin 0 will be the harmless flip.
coins-title-square = A plan as a colouring
coins-text-square = Two coins can lie in four ways: here are the four boards. A line joins neighbours, which are one flip apart. Each board shows the number that it names, and each number has a colour. Our plan works: every board has a neighbour of each colour. Tap a board to change the plan.
coins-title-three = Three coins
coins-text-three = Three coins make eight boards, the corners of a cube. The key has three places, so there are three colours: 0, 1 and 2. Tap a board to colour it, and again for the next colour. Can you give every board a neighbour of each colour?
coins-title-count = Why three must fail
coins-text-count = It can’t be done. With 3 neighbours for 3 colours, all 8 boards need exactly one of colour 0. But each board of colour 0 is next to 3 boards, and 8 can’t be made of threes. The number of coins must divide the number of boards, which it does only for 1, 2, 4, 8, 16 and so on.
coins-title-four = Four coins
coins-text-four = Now the plan looks at two regions. The bottom row is worth 2, and the right column is worth 1. Count the heads in each. If the count is odd, take that worth (0 is even). The board names the sum of what you take. Press a worth below to light its region. You are the second prisoner.
coins-title-flip = Choosing the flip
coins-text-flip = A flip turns odd to even, or even to odd, in the coin’s own regions. Coin 1 is in the region worth 1, coin 2 in the one worth 2, coin 3 in both, coin 0 in neither. Just the key’s regions must end up odd. So add the worths where the rows “Odd?” and “Key” differ, and flip that coin.
coins-title-binary = Sixteen coins
coins-text-binary = Sixteen coins take four regions, worth 8, 4, 2 and 1. Each coin lies in just the regions whose worths add up to its number: 13 = 8 + 4 + 1. Write 1 for yes and 0 for no, region by region, and 13 becomes 1101. That is binary. Tap any coin to see its regions.
coins-binary-coin =
    { $coin ->
        [0] Coin 0 is { $digits }. It is in no region, which is why flipping it is harmless.
       *[other] Coin { $coin } is { $digits } in binary. Its regions are worth { $sum }.
    }
coins-title-sixteen = The flip for sixteen
coins-text-sixteen = The plan is the same, with 1 for yes and 0 for no. The row “Odd?” spells in binary what the board names, and the next row spells the key. The row “Differ?” has a 1 where those two differ: this is called XOR. Add the worths of its 1s, and flip that coin.
coins-title-sixty-four = Sixty-four coins
coins-text-sixty-four = There are two more regions, worth 32 and 16, and nothing else is new. Add the worths where the rows differ, and flip that coin.
coins-title-seven = Seven coins
coins-text-seven = Eight coins take three regions. Flipping coin 0 does nothing, so take it away, and let the first prisoner flip one coin or none. Seven coins still name any number from 0 to 7. If the rows do not differ, tap the empty place to flip nothing.
coins-seven-task = Make the board name { $key }, with one flip or none.
coins-title-code = A message that mends
coins-text-code = Coins 3, 5, 6 and 7 now carry a message. The sender lays coins 1, 2 and 4 so that every region has an even count of heads. If one coin flips on the way, just its regions turn odd, so the board names that very coin. Flip one and see. This is a Hamming code.
coins-title-error = Find the error
coins-text-error = Every region was even when this board was sent, and at most one coin has flipped since. Tap it, or the empty place if there is none. Some computer memory mends its errors in this way. Two flips would fool this code: the board would name a third coin.
coins-error-task = Which coin flipped? Add the worths of the odd regions.
coins-mended =
    { $coin ->
        [0] Every region is even, so the board names 0: no coin has flipped.
       *[other] The board names { $coin }. Once that coin is flipped back, the message is mended.
    }

## After the lesson. A text has three lines.

coins-title-first = Be the first prisoner
coins-text-first = { coins-rule }
coins-title-second = Be the second prisoner
coins-text-second = { coins-rule }
coins-title-together = Two players
coins-text-together = { coins-rule }
coins-rule = A board names the sum of the worths of the regions that have an odd number of heads (gold). Press a worth to light its region.
coins-title-free = Experiment
coins-text-free = Flip any coins, and watch the working follow. Further down you can choose a board, or move the key.
coins-title-handouts = Handouts
coins-text-handouts = Exercises for a class, with room for the working. On paper, heads are black. Choose the boards further down.

## What is said of a try has two lines, and a hint has three.

coins-first-task = The key is under coin { $key }. Flip the one coin that makes the board name it.
coins-first-right = The board names { $key }, so your partner finds the key. You are both free.
coins-first-wrong = After that the board would name { $reads }, not { $key }. Try another.
coins-first-already = The board names the key already. Which flip changes nothing?
coins-second-task = Your partner has flipped one coin. Tap the coin that hides the key.
coins-second-right = The key is under coin { $coin }. You are both free.
coins-second-wrong = Not that one. Add the worths of the odd regions. If none is odd, the sum is 0.
coins-hint = Hint { $number }/{ $all }: { $words }
coins-first-hint-read = Read the board first. Light each region, count its heads, and add the worths of the odd ones.
coins-first-hint-key = The board names { $reads }, and must name { $key }. Write each as a sum of different worths.
coins-first-hint-compare = The board is { $board }, and the key is { $wanted }. Add the worths that are in just one of these.
coins-second-hint-count = Light each region in turn, and count its heads. All that matters is odd or even.
coins-second-hint-odd =
    The region worth { $worth } has { $heads ->
        [one] { $heads } head
       *[other] { $heads } heads
    }. That is odd, so take its worth. Now do the rest.
coins-second-hint-even = The region worth { $worth } has { $heads } heads. That is even, so leave it out. Now do the rest.
coins-second-hint-all = Heads in the regions, from the left: { $counts }. Add the worths of the odd ones.
coins-free-right = The board names { $reads }, so the second prisoner finds the key.
coins-free-wrong = The board names { $reads }, but the key is under coin { $key }.
coins-flip = Flip { $coin }
coins-flip-tool = Flip coins
coins-key-tool = Hide the key

## Two players

together-first = First prisoner, alone: the key is under coin { $key }. Flip one coin.
together-flipped = Choose another coin if you wish. Then press Hide, and hand the device over.
together-hide = Hide
together-cover = Hand the device to the second prisoner.
together-covered = Second prisoner: press Show when you are ready.
together-show = Show
together-second = Second prisoner: tap the coin that hides the key. You have one try.
together-won = The key is under coin { $key }. You are both free.
together-lucky = The key is under coin { $key }. You are free, but by luck: the board names another coin.
together-misread = The key is under coin { $key }. The flip was right, but the board was misread.
together-misflipped = The key is under coin { $key }. The flip was wrong: the board names { $reads }.

## Handouts

handout-coins = Coins
handout-exercises = Exercises
handout-making = Making the handout…
handout-ready = Ready to print. The answers come last, with their working.

## The square and the cube

cube-name = All the boards. Two are neighbours if they differ in one coin.
cube-heads = heads
cube-tails = tails
cube-blank = no colour
cube-colour = colour { $colour }
cube-has-all = has a neighbour of each colour
cube-lacks = has no neighbour of colour { $colours }
cube-served = neighbours of colour 0: { $number }
cube-works = Every board has a neighbour of each colour (✓). Wherever the key is, one flip names it.
cube-score = Boards with a neighbour of each colour (✓): { $good } of { $all }.
cube-lost = A board with ✗ has two neighbours alike, so from there some key can’t be named.
cube-give-up = From a board with ✗, some key can’t be named. Try again, or press Next to see why it is so hard.
cube-count = Tap boards to give them colour 0. Each small number counts a board’s neighbours of colour 0. Try to make them all 1.
cube-too-few = The small numbers add up to { $coloured } × 3 = { $served }. That is too few: eight 1s make 8.
cube-too-many = The small numbers add up to { $coloured } × 3 = { $served }. That is too many: eight 1s make 8.

## A board, and its working. A row's name has 50 pixels.

coins-board = The coins
coin-heads = Coin { $coin }, heads
coin-tails = Coin { $coin }, tails
coin-none = Place { $coin }, no coin
coin-key = key
coin-ringed = chosen
coin-lit = in the lit region
working-worth = Worth
working-region-worth = Region worth { $worth }
working-heads = Heads
working-odd = Odd?
working-key = Key
working-differ = Differ?
working-inside = In it?
working-yes = yes
working-no = no
