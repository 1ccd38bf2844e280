### Find: the panel, and what comes of a search.

finder-open = Find…
finder-title = Find
finder-close = Close Find
finder-back = Back to the question
finder-goal = What to find
change-find = find

## What to look for

finder-parent = A parent
finder-still = Keep this still
finder-oscillator = An oscillator
finder-spaceship = A spaceship
finder-placements = Places for a still life
finder-parent-of-board = Runs Life backwards: looks for cells that turn into exactly what is on the board. Select a part to ask only about that.
finder-parent-of-selection = Runs Life backwards: looks for cells that turn into exactly what is selected.
finder-still-of-board = Adds the fewest cells that stop the board from ever changing. Select a part to ask only about that.
finder-still-of-selection = Adds the fewest cells that stop what is selected from ever changing.
finder-oscillator-about = Looks for a pattern that repeats itself, and never leaves the selected box.
finder-spaceship-about = Looks for a pattern that rebuilds itself further on. Until then it stays in the selected box.
finder-placements-about = Tries a still life all over the selection. Lists the places where it is hit by what is on the board, and recovers.

## Options

finder-more = { $name }: more
finder-less = { $name }: less
finder-number = { $number }
finder-generations = Generations back
finder-generations-about = Each further generation makes the search much harder.
finder-margin = Margin
finder-margin-about = New cells may lie this far outside the box.
finder-loose = Allow leftovers outside
finder-loose-about = Cells outside the box may end as they like. That is easier to find.
finder-period = Period
finder-period-about = It is back in the same shape after this many generations, and no sooner.
finder-right = Moves right
finder-right-about = It moves this many cells in one period. Below 0 it moves left.
finder-down = Moves down
finder-down-about = It moves this many cells in one period. Below 0 it moves up.
finder-width = Box width
finder-height = Box height
finder-box-about = The box is the selection. A smaller one is searched much sooner.
finder-make-box = Select a box for me
finder-symmetry = Symmetry
finder-mirror-across = Mirror, left to right
finder-mirror-down = Mirror, top to bottom
finder-diagonal = Falling diagonal
finder-antidiagonal = Rising diagonal
finder-two-diagonals = Two diagonals
finder-fix = Fix cells
finder-fix-alive = Alive
finder-fix-dead = Dead
finder-fix-about = Mark the cells of the box that must start this way.
finder-fix-prompt = Click cells in the box, or drag over them. Once more frees them.
finder-fix-prompt-touch = Tap cells in the box, or drag over them. Once more frees them.
finder-fix-drawing = Fix what is drawn
finder-fix-drawing-about = The live cells in the box must be part of the find.
finder-free-all = Free all
finder-part = The still life to place
finder-part-clipboard = From the clipboard
finder-time-limit = Time limit
finder-limit-seconds = { $count } seconds
finder-limit-minutes = { $count } minutes

## Why a question cannot be asked

finder-needs-cells = There are no live cells to ask about. Draw some first.
finder-needs-selected-cells = The selection has no live cells. Select some, or let go of it to ask about the whole board.
finder-needs-box = Select the box that it must fit in.
finder-needs-area = Select the part of the board where it may go, such as across a glider’s path.
finder-needs-move = A spaceship has to move. Set how far it goes right or down.
finder-too-wide = These cells are spread too wide to search. Copy the part that matters to a board of its own.

## Buttons

finder-search = Search
finder-search-again = Search again
finder-stop = Stop
finder-go-on = Keep searching
finder-take = Take it
finder-take-about = Put it on the board, which can be undone
finder-another = Another
finder-another-about = Pass over this one for a different one
finder-smaller = Smaller
finder-smaller-about = Look for one with fewer cells than any so far

## Answers

finder-seconds = { $number } s
finder-minutes = { $number } min
finder-busy = Searching…
finder-found = Found
finder-taken = It is on the board
finder-none = There is none
finder-no-other = There is no other
finder-none-smaller = There is none smaller
finder-garden = A Garden of Eden
finder-unknown = Unknown
finder-so-far = Found so far
finder-stopped = Stopped
finder-failed = The search failed
search-failed = The search could not start, or ran out of memory. Try a smaller one.
finder-garden-about = Proved: no cells of any size turn into this. It can be drawn, but it has no past.
finder-unknown-about = The time ran out before there was a find, or a proof that there is none. Keep searching, or ask for less.
finder-unknown-more = The time ran out, so it is unknown whether there are more.
finder-no-parent = Proved: nothing within a margin of { $margin } round this { $size } box turns into it in { $count ->
        [one] one generation
       *[other] { $count } generations
    }. A wider margin may have one.
finder-no-still = Proved: no cells within a margin of { $margin } can keep it still. A wider margin may have some.
finder-no-oscillator = Proved: no oscillator of period { $period } fits in { $size }, with this symmetry and any fixed cells.
finder-no-spaceship = Proved: no spaceship of period { $period } that moves this way fits in { $size }, with this symmetry and any fixed cells.
finder-no-placement = Every place and turn in these { $size } cells was tried. Wherever it is hit, it does not recover.
finder-has = { $count ->
        [one] The ghost on the board has one cell.
       *[other] The ghost on the board has { $count } cells.
    }
finder-adds = { $count ->
        [one] The ghost on the board adds one cell.
       *[other] The ghost on the board adds { $count } cells.
    }
finder-fewest = { $text } No fewer will do within these bounds.
finder-already-still = It is still already, and needs no more cells.
finder-already-there = This find is just what is there already.
finder-going = { $count ->
        [one] The dimmed cell would go.
       *[other] The { $count } dimmed cells would go.
    }
finder-crowded = Cells outside the selection are near enough to disturb it. The search left them out.
finder-which = Find number
finder-which-about = Goes back and forth among the finds so far.
finder-place = Place number
finder-place-about = The same comes out of each place in this group.
finder-groups = Grouped by what comes out:
finder-group = { $text }, { $places }
finder-places = { $count ->
        [one] 1 place
       *[other] { $count } places
    }
finder-taken-parent = { $count ->
        [one] Go one generation on, and your drawing appears.
       *[other] Go { $count } generations on, and your drawing appears.
    } Undo brings back what was there.
finder-taken-about = Run the board to watch it. Undo brings back what was there.
finder-outdated = The board has changed since this search began. Undo that to see its answer, or search again.
