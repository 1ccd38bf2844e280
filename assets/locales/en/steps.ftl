## The step size

step-heading = Steps
step-size = Step size…
step-double = Double the step
step-halve = Halve the step
step-once = Just one generation forward
step-back-once = Just one generation back
step-caption = +{ $count }
step-forward-by = { $count } generations forward
step-back-by = { $count } generations back
step-chip = Step: { $count }
step-chip-period = Step: its period, { $count }
step-chip-searching = Step: 1, seeking the period
step-chip-no-period = Step: 1, no period found
step-rate = { $count } steps/s
step-rate-about =
    { $count ->
        [one] One step a second
       *[other] { $count } steps a second
    }

step-size-title = Step size
step-size-text = Stepping, stepping back and running all move by this many generations. Type a number such as 30, 2^10 or 4*11040.
step-size-field = Generations in a step
step-size-set = Set
step-size-bad = A step is from 1 to 2^62 generations.
step-size-reading =
    { $count ->
        [one] One generation a step
       *[other] { $count } generations a step
    }
step-size-one = Single generations
step-size-period = Its period
step-period-about = The period is found by analysis, and again after every edit. While none is known, a step is one generation.
step-period-searching = The period is being worked out. Until it is known, a step is one generation.
step-period-found = Its period is { $count }. It is found again after every edit.
step-period-not-found = No period was found, so a step is one generation. If running the board shows one, the step takes it up.

## How Go to reads what is typed

go-to-now = The board is at generation { $count }.
go-to-later = Generation { $generation }, which is { $count } forward
go-to-earlier = Generation { $generation }, which is { $count } back
go-to-cell = The cell in column { $x }, row { $y }
go-to-cell-instead = Go to the cell at { $cell } instead
go-to-unfinished = This is not a number or a sum yet.
go-to-unreadable = Write a whole number such as 1103, a sum such as +3*30-1, or a cell such as 40, -12.
go-to-off-the-board = That cell is off the board, which reaches from ({ $first }) to ({ $last }).
