## The position of a stamp or a selection

help-arranging = Placing and measuring
position = Exact position
position-about = Show the position, in fields that can be typed in
position-x = x
position-y = y
position-x-name = x of the top left
position-y-name = y of the top left
position-width = Width
position-height = Height
position-width-name = Width of the selection
position-height-name = Height of the selection
position-phase = Generation
position-phase-name = Generation of the stamp
position-turn = Turn
position-turn-name = Turn of the stamp
position-pin = Keep the stamp in this place
position-with-cells = Move its cells
position-of-stamp = The top left of its live cells, once it has been run and turned.
position-of-margins = The top left of its live cells. Its margins start at { $cell }.
position-of-selection = The top left of the selection, and its size.
position-not-a-number = Write a whole number, such as 120 or 2^10.
position-out-of-range = Write a whole number from { $first } to { $last }.
orientation-plain = Not turned
orientation-turned = { $degrees }° clockwise
orientation-flipped = Flipped, then { $degrees }°
stamp-pinned = { $name }, at { $cell }
stamp-progress = Running the stamp
nudge-ten-left = Move ten left
nudge-ten-right = Move ten right
nudge-ten-up = Move ten up
nudge-ten-down = Move ten down
fit-selection = Fit the selection

## Pasting

paste-in-place = Paste in place
stamp-file = Insert a file as a stamp…
paste-off-board = Its own place is off this board, so choose another.
paste-rule-taken = The board was empty, so it took the pattern's rule, { $rule }.
paste-keep-rule = Back to { $rule }

## Advancing a part

advance-selection = Advance the selection
advance-rest = Advance the rest
advance-by = Advance a part by…
advance-generations = Generations
advance-generations-name = Generations to advance
advance-the-selection = The selection
advance-the-rest = The rest
advance-about = Advance one part alone. The other holds still.
advance-progress = Advancing a part of the board
advance-rest-empty = There are no live cells outside the selection.
advance-odd = This rule treats odd and even generations differently, so give an even number of generations.
advance-cannot-run = Those cells outgrow the memory limit or the plane. Try fewer generations.
advance-overtaken = The board or the selection changed in the meantime, so nothing was advanced.
change-advance = advance

## Repeating the selection

repeat = Repeat…
repeat-do = Add copies
repeat-copies = Copies
repeat-dx = dx
repeat-dy = dy
repeat-generations-name = Generations between copies
repeat-about = Each copy is this much further on, and older, than the last.
repeat-progress = Working out the copies
repeat-too-many-copies = There can be up to { $max } copies at once.
repeat-too-many-cells = The copies can have up to { $max } live cells together. Make fewer, or select less.
repeat-off-board = Copy { $number } would be off the board.
change-repeat = copies

## The ruler. Its ends are marked 1 and 2, and hd stands for half diagonals.

tool-ruler = Ruler
measure-prompt = Drag from one cell to another, or choose both. Between two gliders, it also gives their lanes and timing.
measure-offset = dx { $x }, dy { $y } · { $size }
measure-north-east = north-east
measure-north-west = north-west
measure-south-east = south-east
measure-south-west = south-west
measure-one-glider = A glider flies { $heading }. Measure to another for their lanes and timing.
measure-one-way = Both gliders fly { $first }.
measure-two-ways = Glider 1 flies { $first }, and 2 { $second }.
measure-lane-same = They are on the same lane.
measure-lane-left = Lanes: { $count } hd apart, with 2 on 1's left.
measure-lane-right = Lanes: { $count } hd apart, with 2 on 1's right.
measure-level = Timing: they are level.
measure-ahead =
    { $count ->
        [one] Timing: 2 is 1 generation ahead.
       *[other] Timing: 2 is { $count } generations ahead.
    }
measure-behind =
    { $count ->
        [one] Timing: 2 is 1 generation behind.
       *[other] Timing: 2 is { $count } generations behind.
    }
measure-closing =
    { $count ->
        [one] Timing: 1 generation apart, and closing.
       *[other] Timing: { $count } generations apart, and closing.
    }
measure-parting =
    { $count ->
        [one] Timing: 1 generation apart, and parting.
       *[other] Timing: { $count } generations apart, and parting.
    }
measure-together = Timing: they reach the crossing together.
measure-sooner =
    { $count ->
        [one] Timing: 2 reaches the crossing 1 generation sooner.
       *[other] Timing: 2 reaches the crossing { $count } generations sooner.
    }
measure-later =
    { $count ->
        [one] Timing: 2 reaches the crossing 1 generation later.
       *[other] Timing: 2 reaches the crossing { $count } generations later.
    }
measure-same-colour = They have the same colour.
measure-other-colour = They have opposite colours.
