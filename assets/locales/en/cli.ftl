## The terminal, which is in English only. Other languages leave this file out.

cli-no-display = The game needs a desktop to open its window on, and could not reach one. On Linux, DISPLAY or WAYLAND_DISPLAY must name a running X11 or Wayland server. “vivarium run” works without one. Details: { $cause }
cli-no-graphics = The game found no graphics adapter. It needs a Vulkan, Metal or DirectX 12 driver; on Debian and Ubuntu, the package mesa-vulkan-drivers has one that works even without a graphics card. Details: { $cause }
cli-window-failed = The game stopped because of an error in its window or graphics driver.

cli-about = Conway's Game of Life. Without a command, it opens the game.
cli-examples =
    Examples:
      vivarium
      vivarium gosper-gun
      vivarium ~/patterns
      vivarium run gosper-gun -g 1e18 -o gun.mc
      vivarium run acorn --rule B3/S23:T512,512 -g 5000 -o acorn.rle
      vivarium run acorn -g 5206 -o - | vivarium census -
      vivarium combine glider@0,0 glider@20,1,flip_x,2
      vivarium render glider -o glider.gif
      vivarium evolve --goal population --strategy selection
      vivarium identify acorn
      vivarium census r-pentomino -g 1103
      vivarium search --soups 1e5
cli-source = A pattern file, - for standard input, a built-in pattern's id, or an apgcode
cli-game-source = A pattern file, a folder to show in the Library, - for standard input, a built-in pattern's id, an apgcode, a shared link, or a file with tasks or answers
cli-more-files = More pattern files, each of which opens in a tab, or more pupils' answers, which make one table
cli-pattern = Which pattern to read, from 1, if the source holds several [default: 1]
cli-several = It holds { $count } patterns, and this is the first. Choose another with --pattern N.
cli-completions = Print a script that completes these commands in a shell
cli-completions-example =
    Example:
      vivarium completions bash > ~/.local/share/bash-completion/completions/vivarium
cli-lang = The game's language, for this launch
cli-rule = A rule such as B36/S23, 345/2/4 or “Brian's Brain”. Add :T96,64 for a board with joined edges, :P96,64 for walls or :P0,0 for the infinite plane; without one, a file keeps its board
cli-run = Advance a pattern and report on it
cli-patterns = List the built-in patterns
cli-generations = How many generations to advance: 1103, 1e6 or 2^20
cli-engine = The engine; auto picks the fastest that can run the rule and board
cli-threads = The most threads to use [default: one for each core]
cli-max-memory = The most memory that the engine may use, in megabytes [default: half the machine's]
cli-output = Save the result as .rle, .mc, .cells or .lif, with .gz after it to compress; - prints it in place of the report
cli-standard-output = standard output
cli-printed-macrocell = The result is too large or too far out for RLE, so it is printed as macrocell.
cli-json = Print JSON, for scripts
cli-error = vivarium: { $cause }
cli-bad-amount = Write a whole number, 1 or more, without a unit.
cli-wrong-engine = That engine cannot run { $rule }. Dense runs range-1 rules with two states or fading ones on a torus or between walls, tiles runs any range-1 rule, and hashlife the infinite plane. Leave out --engine.
cli-halted = { $halt } { $cause }
cli-saved-so-far = That generation was saved as { $file }.
cli-progress = generation { $generation }, { $engine }, { $megabytes } MB
cli-off-the-board = The pattern ({ $pattern }) does not fit on the board ({ $board }). Choose a larger board with --rule.
cli-memory-limit = This board needs { $needed } MB, and --max-memory allows { $limit } MB.
cli-cannot-print = The result cannot be printed: { $cause }
cli-built-without-game = This build has only the command line. “vivarium --help” lists its commands.
cli-area = { $width } × { $height } at { $x }, { $y }
cli-no-area = none
cli-report =
    Rule        { $rule }
    Generation  { $generation }
    Population  { $population }
    Bounds      { $bounds }
    Engine      { $engine }

cli-render = Draw a pattern as PNG, SVG or a looping GIF, or list its population as CSV
cli-render-output = The file to write: .png, .svg, .gif or .csv; or - for standard output
cli-render-format = What to write, whatever the file is called [default: by the extension, or png for -]
cli-frames = How many generations a GIF shows [default: one period, following a spaceship]
cli-fps = A GIF's frames a second, from 1 to 50 [default: 10]
cli-cell-size = Pixels a cell, such as 8; or 1/64 for 64 cells a pixel [default: to suit the pattern]
cli-picture-area = The cells to draw [default: the live ones, with a margin]
cli-theme = A dark or a light board [default: dark]
cli-colours = The colour scheme [default: plain]
cli-render-idle-option = { $option } does nothing for this kind of file. Leave it out.
cli-no-grid = Leave out the grid lines
cli-no-labels = Leave out the labels of the pattern's script
cli-bad-cell-size = Write a whole number of pixels, such as 8, or 1 over a power of two, such as 1/64.
cli-bad-area = Write the top-left cell, the width and the height, such as -20,-10,40,20.
cli-render-unknown-extension = The name must end in .png, .svg, .gif or .csv.
cli-render-try = { $cause } Use { $option }.
cli-drawing = drawing
cli-rendered = { $file }: { $size } pixels
cli-rendered-frames =
    { $file }: { $size } pixels, { $count ->
        [one] 1 frame
       *[other] { $count } frames
    }
cli-rendered-rows =
    { $file }: { $count ->
        [one] 1 generation
       *[other] { $count } generations
    }

cli-evolve = Search for a 16 × 16 Life pattern by chance or by selection, and print the best as RLE
cli-evolve-goal = What to aim for: the most live cells, a drawing, or the longest time before the board repeats
cli-evolve-strategy = chance tries a new random pattern each time; selection flips a cell or a few of the best so far
cli-evolve-tries = How many patterns to try
cli-evolve-seed = The same seed gives the same result, here and in the game's Lab
cli-evolve-generations = When a pattern is judged [default: 10 for population, 2 for picture]
cli-evolve-picture = The drawing to aim at, a pattern of up to 16 × 16 cells [default: a smiling face]
cli-evolve-large = The picture must fit in { $max } × { $max } cells.
cli-evolve-no-generations = A lifespan runs until the board repeats. Leave out --generations.
cli-evolve-no-picture = --picture goes with --goal picture.
cli-evolving = evolving
cli-evolve-population = Score { $score }: the live cells at generation { $generation }
cli-evolve-likeness = Score { $score }: 256 less the wrong cells at generation { $generation }
cli-evolve-lifespan = Score { $score }: the generations before the board repeats

cli-identify = Run a pattern until its fate is known, and say what it is
cli-identifying = identifying
cli-identity-name = Name        { $value }
cli-identity-kind = Kind        { $value }
cli-identity-fate = Fate        { $value }
cli-identity-apgcode = apgcode
cli-identity-profile =
    Population  { $cells }
    Heat        { $heat }
    Box         { $width } × { $height }
cli-identity-steady = { $min }
cli-identity-span = { $min } to { $max }
cli-identity-totalistic = Rules       { $min } to { $max }
cli-identity-isotropic = Isotropic   { $min } to { $max }

cli-census = Count the objects in a pattern
cli-counting = counting
cli-csv = Print CSV, for spreadsheets
cli-census-total = Objects: { $count }. Cells still active or unrecognised: { $active }.
cli-cell-off-the-board = A cell lies off the board.
cli-no-such-state = The rule has no state { $state }.
cli-link-has-rule = A link brings its own rule and board. Leave --rule out, and change the rule in the game.
