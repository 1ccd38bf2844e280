## Making one pattern of several. This is in English only, like the rest of the terminal.

cli-combine = Make one pattern of several parts, each advanced, turned and placed
cli-combine-examples =
    The source is advanced, then transformed, and the top left of its cells is put at X,Y. Without a place, it stays where its file has it.
    TRANSFORM is identity, rot90 (clockwise), rot180, rot270, flip_x, flip_y, swap_xy or swap_xy_flip.

    Examples:
      vivarium combine glider@0,0 glider@20,1,flip_x,2
      vivarium combine gosper-gun@0,0 xs4_33@40,26 | vivarium identify -
cli-part = SOURCE[@X,Y[,TRANSFORM[,GENERATIONS]]], where SOURCE is a pattern file, - for standard input, a built-in pattern's id, or an apgcode
cli-combine-rule = The rule of every part and of the result, with the result's board if it names one [default: the parts' own, which must agree]
cli-combine-output = Save the result as .rle, .mc, .cells or .lif, with .gz after it to compress; - prints it
cli-part-unreadable = No file has this name, and it is not SOURCE@X,Y[,TRANSFORM[,GENERATIONS]], such as glider@10,-5,rot90,2.
cli-part-transform = “{ $name }” is not a transform. Use identity, rot90, rot180, rot270, flip_x, flip_y, swap_xy or swap_xy_flip.
cli-part-empty = It has no cells, so it adds nothing.
cli-part-overlaps =
    It covers { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } of the parts before it.
cli-part-other-rule = Its rule is { $own }, and that of the parts before it is { $others }. Choose one for all with --rule.
cli-part-other-board = It is on { $own }, and the parts before it are on { $others }. Choose a board with --rule.
cli-part-other-parity = Under this rule, cells of an odd generation and cells of an even one cannot run together. Advance one part by a generation.
cli-part-foreign = The part's rule is { $own }, which is not { $others }.
cli-part-off-the-board = It does not fit on the board there.
cli-part-off-the-plane = It would reach past the end of the plane, 2^62 cells from the origin.
cli-part-quarter-turn = Hexagons cannot be turned by a quarter. The other six transforms work.
cli-part-too-irregular = It has too many cells that repeat too little, so this would take too much memory.
