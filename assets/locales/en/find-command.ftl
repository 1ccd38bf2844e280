## `vivarium find`. This is in English only, like the rest of the terminal.

cli-find = Find a parent, a still life, an oscillator, a spaceship, or where a still life survives
cli-find-examples =
    Examples:
      vivarium find parent glider -g 2
      vivarium find still glider
      vivarium find oscillator --period 3 --box 7x7
      vivarium find spaceship --period 3 --move 0,-1 --box 16x5
      vivarium find placements gosper-gun eater --area 30,16,12,12
cli-find-parent = Find what becomes exactly the source, or prove that nothing does
cli-find-still = Add the fewest cells that make the source a still life
cli-find-oscillator = Find an oscillator of a given period in a box
cli-find-spaceship = Find a spaceship of a given period and move in a box
cli-find-placements = Find where a still life is touched by the source and recovers, grouped by what comes out
cli-find-generations = How many generations the parent takes to become the source
cli-find-margin = How far outside the source's box the find may reach
cli-find-loose = Let cells outside the source's box end as they like
cli-find-period = The least period
cli-find-move = How far it moves in a period, to the right and downwards
cli-find-box = The box that holds each of the generations 0 to P−1
cli-find-symmetry = The symmetry of generation 0, about the middle of the box
cli-find-part = The still life: a pattern file, a built-in pattern's id, or an apgcode
cli-find-area = The cells in which the whole part must lie, by the top-left one and the size
cli-find-rule = The rule, with a board if it names one [default: the source's, or B3/S23]
cli-find-seconds = Give up after this long
cli-find-seed = Another seed may give another find
cli-find-output = Save the find as .rle, .mc, .cells or .lif, with .gz after it to compress; - prints it
cli-find-bad-box = Write a width and a height, such as 16x5.
cli-find-bad-move = Write two whole numbers that are not both 0, such as 0,-1.
cli-find-bad-seconds = Write a number of seconds, such as 10 or 0.5.
cli-find-one-input = Standard input can be only one of SOURCE and PART.
cli-find-searching = Searching
cli-find-found =
    Found: { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }.
cli-find-fewest = Found: { $count } added, which is the fewest within the margin.
cli-find-few = Found: { $count } added. There was no time to prove that this is the fewest.
cli-find-none = None: it is proved that there is none within these bounds.
cli-find-never-still = None: it is proved that no still life of any size has these cells.
cli-find-garden = None: it is a Garden of Eden, which has no parent at all under this rule and on this board.
cli-find-no-placement = None: every place and turn of the part was tried. { $bounds }
cli-find-unknown = Unknown: the time ran out. Allow more with --seconds.
cli-find-stopped = The search was stopped.
cli-find-group =
    { $result }: { $count ->
        [one] 1 place
       *[other] { $count } places
    }
cli-find-incomplete = Not every place was tried, so there may be more.
