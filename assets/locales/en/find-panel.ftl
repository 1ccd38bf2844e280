### Find: the panel, and what comes of a search.

find-open = Find…
find-title = Find
find-close = Close Find
find-back = Back to the question
find-goal = What to find
change-find = find

## What to look for

find-parent = A parent
find-still = Keep this still
find-oscillator = An oscillator
find-spaceship = A spaceship
find-placements = Places for a still life
find-parent-of-board = Runs Life backwards: looks for cells that turn into exactly what is on the board. Select a part to ask only about that.
find-parent-of-selection = Runs Life backwards: looks for cells that turn into exactly what is selected.
find-still-of-board = Adds the fewest cells that stop the board from ever changing. Select a part to ask only about that.
find-still-of-selection = Adds the fewest cells that stop what is selected from ever changing.
find-oscillator-about = Looks for a pattern that repeats itself, and never leaves the selected box.
find-spaceship-about = Looks for a pattern that rebuilds itself further on. Until then it stays in the selected box.
find-placements-about = Tries a still life all over the selection. Lists the places where it is hit by what is on the board, and recovers.

## Options

find-more = { $name }: more
find-less = { $name }: less
find-number = { $number }
find-generations = Generations back
find-generations-about = Each further generation makes the search much harder.
find-margin = Margin
find-margin-about = New cells may lie this far outside the box.
find-loose = Allow leftovers outside
find-loose-about = Cells outside the box may end as they like. That is easier to find.
find-period = Period
find-period-about = It is back in the same shape after this many generations, and no sooner.
find-right = Moves right
find-right-about = It moves this many cells in one period. Below 0 it moves left.
find-down = Moves down
find-down-about = It moves this many cells in one period. Below 0 it moves up.
find-width = Box width
find-height = Box height
find-box-about = The box is the selection. A smaller one is searched much sooner.
find-make-box = Select a box for me
find-symmetry = Symmetry
find-mirror-across = Mirror, left to right
find-mirror-down = Mirror, top to bottom
find-diagonal = Falling diagonal
find-antidiagonal = Rising diagonal
find-two-diagonals = Two diagonals
find-fix = Fix cells
find-fix-alive = Alive
find-fix-dead = Dead
find-fix-about = Mark the cells of the box that must start this way.
find-fix-prompt = Click cells in the box, or drag over them. Once more frees them.
find-fix-prompt-touch = Tap cells in the box, or drag over them. Once more frees them.
find-fix-drawing = Fix what is drawn
find-fix-drawing-about = The live cells in the box must be part of the find.
find-free-all = Free all
find-part = The still life to place
find-part-clipboard = From the clipboard
find-time-limit = Time limit
find-limit-seconds = { $count } seconds
find-limit-minutes = { $count } minutes

## Why a question cannot be asked

find-needs-cells = There are no live cells to ask about. Draw some first.
find-needs-selected-cells = The selection has no live cells. Select some, or let go of it to ask about the whole board.
find-needs-box = Select the box that it must fit in.
find-needs-area = Select the part of the board where it may go, such as across a glider’s path.
find-needs-move = A spaceship has to move. Set how far it goes right or down.
find-too-wide = These cells are spread too wide to search. Copy the part that matters to a board of its own.

## Buttons

find-search = Search
find-search-again = Search again
find-stop = Stop
find-go-on = Keep searching
find-take = Take it
find-take-about = Put it on the board, which can be undone
find-another = Another
find-another-about = Pass over this one for a different one
find-smaller = Smaller
find-smaller-about = Look for one with fewer cells than any so far

## Answers

find-seconds = { $number } s
find-minutes = { $number } min
find-busy = Searching…
find-found = Found
find-taken = It is on the board
find-none = There is none
find-no-other = There is no other
find-none-smaller = There is none smaller
find-garden = A Garden of Eden
find-unknown = Unknown
find-so-far = Found so far
find-stopped = Stopped
find-failed = The search failed
search-failed = The search could not start, or ran out of memory. Try a smaller one.
find-garden-about = Proved: under this rule and on this board, no cells at all turn into exactly this. It can be drawn, but it has no past.
find-unknown-about = The time ran out before there was a find, or a proof that there is none. Keep searching, or ask for less.
find-unknown-more = The time ran out, so it is unknown whether there are more.
find-no-parent = Proved: nothing within a margin of { $margin } round this { $size } box turns into it in exactly { $count ->
        [one] one generation
       *[other] { $count } generations
    }. A wider margin may have one.
find-no-still = Proved: no cells within a margin of { $margin } can keep it still. A wider margin may have some.
find-never-still = Proved: no cells at all can keep this still, however wide the margin. Try thinner lines, without crossings.
find-no-oscillator = Proved: no oscillator of period { $period } fits in { $size }, with this symmetry and any fixed cells.
find-no-spaceship = Proved: no spaceship of period { $period } that moves this way fits in { $size }, with this symmetry and any fixed cells.
find-no-placement = Every place and turn in these { $size } cells was tried, and none will do. { $bounds }
find-has = { $count ->
        [one] The ghost on the board has one cell.
       *[other] The ghost on the board has { $count } cells.
    }
find-adds = { $count ->
        [one] The ghost on the board adds one cell.
       *[other] The ghost on the board adds { $count } cells.
    }
find-fewest = { $text } No fewer will do within these bounds.
find-already-still = It is still already, and needs no more cells.
find-already-there = This find is just what is there already.
find-going = { $count ->
        [one] The dimmed cell would go.
       *[other] The { $count } dimmed cells would go.
    }
find-crowded = Cells outside the selection are near enough to disturb it. The search left them out.
find-left-out = That is about the selected cells alone. The search left out the rest of the board.
find-which = Find number
find-which-about = Goes back and forth among the finds so far.
find-place = Place number
find-place-about = The same comes out of each place in this group.
find-groups = Grouped by what comes out:
find-group = { $text }, { $places }
find-places = { $count ->
        [one] 1 place
       *[other] { $count } places
    }
find-taken-parent = { $count ->
        [one] Go one generation on, and your drawing appears.
       *[other] Go { $count } generations on, and your drawing appears.
    } Undo brings back what was there.
find-taken-about = Run the board to watch it. Undo brings back what was there.
find-outdated = The board has changed since this search began. Undo that to see its answer, or search again.
