### Every word that Vivarium shows, in English. Numbers arrive already grouped.

## Pieces

language-name = English
# ltr or rtl
language-direction = ltr
app-name = Vivarium
count = { $count }
count-large = { $number } × 10{ $exponent }
megabytes = { $megabytes } MB
ruler = { $count } cells
verbatim = { $text }
size = { $width } × { $height }
at-line = line { $line }: { $cause }
in-file = { $file }: { $cause }
standard-input = standard input

## Patterns

family-still-lifes = Still lifes
family-oscillators = Oscillators
family-spaceships = Spaceships
family-guns = Guns
family-methuselahs = Methuselahs

pattern-block = Block
pattern-block-about = Four cells that hold each other up, and never change.
pattern-beehive = Beehive
pattern-beehive-about = A ring of six that never changes. Random boards leave many behind.
pattern-blinker = Blinker
pattern-blinker-about = Three in a row that flip between lying and standing.
pattern-toad = Toad
pattern-toad-about = Puffs out and back every 2 generations. Simon Norton, 1970.
pattern-beacon = Beacon
pattern-beacon-about = Two blocks whose touching corners flash. John Conway, 1970.
pattern-pulsar = Pulsar
pattern-pulsar-about = A star of 48 cells that beats every 3 generations. John Conway, 1970.
pattern-pentadecathlon = Pentadecathlon
pattern-pentadecathlon-about = Goes through 15 shapes before it repeats. John Conway, 1970.
pattern-glider = Glider
pattern-glider-also = ship
pattern-glider-about = Walks one cell diagonally every 4 generations. Found by Richard Guy.
pattern-lwss = Lightweight spaceship
# More words that a search finds it by.
pattern-lwss-also = LWSS
pattern-lwss-about = Flies two cells straight ahead every 4 generations. John Conway, 1970.
pattern-gosper-gun = Gosper glider gun
pattern-gosper-gun-about = Fires a new glider every 30 generations. Bill Gosper, 1970.
pattern-r-pentomino = R-pentomino
pattern-r-pentomino-about = Five cells that, given endless room, boil for 1103 generations.
pattern-acorn = Acorn
pattern-acorn-about = Seven cells that, given endless room, grow for 5206 generations.
pattern-diehard = Diehard
pattern-diehard-about = Struggles for 130 generations, then vanishes without a trace.

## Rules

preset-life = Life
preset-life-about = Conway's own rule, poised between dying out and boiling over.
preset-highlife = HighLife
preset-highlife-about = Much like Life, but one small pattern makes copies of itself.
preset-seeds = Seeds
preset-seeds-about = No cell lives twice in a row, yet almost any drawing explodes.
preset-maze = Maze
preset-maze-about = A small scribble grows into a labyrinth.
preset-mazectric = Mazectric
preset-mazectric-about = A labyrinth with longer, straighter corridors.
preset-day-and-night = Day & Night
preset-day-and-night-about = Live and dead regions behave alike. Try Random at 50%.
preset-life-without-death = Life without death
preset-life-without-death-about = Nothing ever dies, so ink spreads and sends out ladders.
preset-replicator = Replicator
preset-replicator-about = Whatever you draw turns into copies of itself.
preset-two-by-two = 2×2
preset-two-by-two-about = Patterns built of 2×2 squares stay built of them.
preset-morley = Morley
preset-morley-about = Calms down quickly, and has slow spaceships.
preset-diamoeba = Diamoeba
preset-diamoeba-about = Solid diamonds with trembling edges. Try Random at 48%.
preset-anneal = Anneal
preset-anneal-about = Noise melts into smooth blobs. Try Random at 50%.
preset-coral = Coral
preset-coral-about = A crowded patch grows slowly outwards, like a reef.
preset-gnarl = Gnarl
preset-gnarl-about = A single cell bursts into lace.
preset-life-history = LifeHistory
preset-life-history-about = Life that leaves a mark wherever a cell has lived. Builders use it to plan.
preset-persian-rugs = Persian rugs
preset-persian-rugs-about = A square of four weaves an ever larger carpet.
preset-walled-cities = Walled cities
preset-walled-cities-about = Busy districts, each fenced in by a wall that stands still.
preset-brians-brain = Brian's Brain
preset-brians-brain-about = Each cell fires once and then rests, like a nerve. Almost everything flies.
preset-star-wars = Star Wars
preset-star-wars-about = Fleets of ships dart between stations that fire at them.
preset-frogs = Frogs
preset-frogs-about = Small creatures hop about, and meet in splashes.
preset-fireworks = Fireworks
preset-fireworks-about = A few sparks open into bursts with long, fading tails.
preset-spirals = Spirals
preset-spirals-about = Waves curl round their own ends, and fill the board.
preset-lava = Lava
preset-lava-about = A thick flow creeps on, and cools behind its edge.
preset-tlife = tlife
preset-tlife-about = Life with two small changes. It calms down sooner, and has a T-shaped ship.
preset-just-friends = Just Friends
preset-just-friends-about = Two neighbours give birth only if they keep their distance.
preset-hexagonal-life = Hexagonal Life
preset-hexagonal-life-about = Six neighbours, as in a honeycomb. It settles into spinning ornaments.
preset-snowflake = Snowflake
preset-snowflake-about = A hexagon freezes when it touches exactly one frozen neighbour.
preset-diamonds = Diamonds
preset-diamonds-about = With four neighbours, one cell branches into diamonds within diamonds.
preset-bosco = Bosco's rule
preset-bosco-about = Round bugs crawl about, each with a hole for a stomach. By Kellie Evans.
preset-majority = Majority
preset-majority-about = Each cell joins the majority round it, and noise turns into continents.
preset-waffle = Waffle
preset-waffle-about = A solid square grows into a fine lattice.
preset-modern-art = Modern art
preset-modern-art-about = Three dots paint rectangles in 254 shades.
preset-show = Show me
preset-show-about = Run a start that shows off { $name }
presets-lifelike = Like Life
presets-growing = Growing
presets-melting = Blobs and borders
presets-fading = Cells that fade
presets-arranged = Other neighbours
presets-larger = Larger than Life

rule-empty = Type a rule, such as B3/S23.
rule-refused = “{ $rule }” is not a rule that Vivarium can run. { $cause }
rule-no-such-name = It knows no such name, and cannot run rule tables. The rules that it runs look like B3/S23.
rule-count-too-high = A cell has only { $max } neighbours, so { $count } is not a possible count.
rule-bad-letter = “{ $letter }” is not one of the letters that can follow { $count }.
rule-ambiguous-c = Its last “c” could be a number of states or one of Hensel's letters. For states, put a slash before it, as in B2/S345/C4.
rule-bad-character = “{ $character }” does not belong: use B, S, a slash and the digits 0 to 8, as in B3/S23.
rule-too-many-parts = A rule has birth, survival and perhaps a number of states, as in B3/S23 or 345/2/4.
rule-bad-state-count = “{ $text }” is not a number of states from 2 to 256.
rule-birth-on-zero = Birth with no neighbours works only with two states and range 1.
rule-bad-history = Only a rule with two states and range 1 can have a History.
rule-bad-map = MAP is followed by 86, 22 or 6 characters of base64.
rule-bad-larger = A Larger than Life rule looks like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45.
rule-bad-range = The range, after R, is from 1 to { $max }.
rule-bad-shape = “{ $name }” is not a neighbourhood that it has: after N comes M, N, C, 2, + or H.
rule-too-many-intervals = Birth and survival can each have at most { $limit } separate intervals.
rule-needs-letters = Put B before the birth counts and S before the survival counts, as in B3/S23.
rule-letter-twice = It has { $letter } twice. Use one B for birth and one S for survival, as in B3/S23.
grid-refused = “:{ $grid }” is not a board that Vivarium has. Write :T96,64 for joined edges or :P96,64 for walls, or choose a shape in the Rule tab.
grid-bad-size = A board cannot be { $width } × { $height }: each side is from 1 to { $max } cells, or one is 0 for endless.
grid-sphere-not-square = A sphere's width and height are the same.
grid-not-endless = A board whose edges are shifted or twisted cannot have an endless side.
grid-not-for-larger = Larger than Life rules run on the plane, a torus, a tube or between walls, and not with shifted or twisted edges.

## Limits

generation-limit = Vivarium counts generations only up to 2^62.
halt-memory = Stopped at generation { $generation }: the next one needs more than the memory limit of { $megabytes } MB.
halt-edge = Stopped at generation { $generation }: the next one reaches 2^62 cells from the origin, which is the limit.
count-bad = Write a whole number, such as 1103, 1e12 or 2^40, up to 2^62.

## Files

source-not-found = There is no such file, and no built-in pattern has that id. “vivarium patterns” lists them.
file-missing = There is no such file.
file-unreadable = It cannot be read: { $cause }
file-unwritable = { $file } cannot be written: { $cause }
file-too-large = It is larger than the limit of { $megabytes } MB.
file-compressed = It is an archive. Unpack it first.
file-bad-gzip = Its gzip packing is damaged or cut off: { $cause }
file-binary = It is not text, so it is not a pattern.
file-empty = It is empty.
file-web-page = It is a web page, not a pattern. Save the pattern's RLE instead.
file-no-pattern = No pattern was found in it. Vivarium reads RLE, macrocell, plaintext, Life 1.05 and 1.06, MCell and apgcodes.
file-no-pattern-early = No pattern starts in its first { $megabytes } MB, which is as far as Vivarium looks.
file-rule-table = It is the rule table “{ $name }”, not a pattern, and rule tables are not supported.
file-too-many-cells = The cells need more than the limit of { $megabytes } MB.
file-too-many-comments = There are more than { $limit } lines of comments.
file-too-wide = It has cells 2^62 or more from the origin, which is the limit.
file-no-dialog = The system's file dialog did not open. On Linux it needs xdg-desktop-portal or zenity. You can still drop a file on the window.
rle-bad-header = The header should look like “x = 3, y = 3, rule = B3/S23”.
rle-bad-position = The position should look like “Pos=-5,10”, and keep the pattern within 2^62 cells of the origin.
rle-bad-generation = The generation should look like “Gen=100”, and be at most 2^62.
rle-bad-character = “{ $character }” does not belong among the cells, which are written with b, o, $, ! and counts.
rle-state-too-high = “{ $tag }” is a state that its rule lacks: the rule has { $count }.
mc-state-too-high = State { $state } is one that its rule lacks: the rule has { $count }.
rle-cut-off = It looks cut off: the cells stop early, with no “!” at their end.
rle-zero-count = A count cannot be 0.
rle-count-too-large = A count is too large: no pattern reaches past 2^62 cells.
mc-bad-line = A node should be its level and four numbers, such as “5 2 0 3 1”.
mc-bad-picture = A picture has at most 8 rows of 8 cells, written with “.”, “*” and “$”.
mc-bad-child = Node { $number } is not an earlier node of the level below.
mc-bad-generation = The generation should look like “#G 100”, and be at most 2^62.
mc-timeline = It is a timeline of many generations. Save one of them on its own.
mc-no-nodes = It has no nodes, so it is empty or cut off.
mc-cut-off = It looks cut off: some of its nodes are not part of the last one.
mc-too-many-nodes = It has more than the limit of { $limit } nodes.
picture-bad-character = “{ $character }” does not belong in a picture, where “.” is a dead cell and “O” or “*” a live one.
life-bad-line = A line of a Life file is two coordinates, a row of “.” and “*”, or starts with “#”.
mcell-unknown-game = It is for MCell's “{ $name }” rules, which Vivarium cannot run.
mcell-bad-board = The board should look like “#BOARD 200x100”.
apgcode-no-cells = This kind of apgcode names a class of objects, and holds no cells. Those that do start with xs, xp or xq.
apgcode-bad-character = “{ $character }” does not belong in the apgcode of a two-state object.
apgcode-cut-off = The apgcode looks cut off or mistyped: its cells do not match its start.
apgcode-too-long = An apgcode has at most { $limit } characters.
open = Open…
open-title = Open a pattern
open-clipboard = Open the clipboard
open-recent = Recent files
open-progress = Opening { $name }
open-failed = Could not open { $name }: { $cause }
clipboard-name = the clipboard
clipboard-no-text = It holds no text. Copy a pattern's RLE first.
clipboard-refused = The browser would not let this page read it. Allow that, or drag the text onto the board.
pasted-name = The pattern
notes-title = About this pattern
notes-author = By { $name }
notes-more = There is more, and all of it is saved with the pattern.
save = Save
save-to = Save { $file }
save-as = Save as…
save-title = Save the board
save-name = Name
save-default-name = pattern
save-needs-name = Type a name for the file.
save-format = Format
save-gzip = Compress (.gz)
save-done = Saved: { $file }
save-failed = { $file } was not saved. { $cause }
save-name-taken = A file of that name is there already. To replace it, type its whole name.
save-unknown-extension = The extension picks the format: .rle, .mc, .cells or .lif, with .gz after it to compress.
save-only-life = This format has no place for a rule or a board, so it holds only Life on the infinite plane, and not { $rule }. Use RLE, or change to Life with infinite edges.
save-too-many-cells = { $count } live cells are too many for this format, where the limit is { $limit }. Macrocell (.mc) holds any number.
save-too-far = This format holds no cell more than { $limit } from the origin. RLE (.rle) does.
save-too-wide = RLE holds no pattern that is 2^62 or more across. Macrocell (.mc) does.
save-too-large-a-picture = A picture of { $width } × { $height } is too large for this format. RLE (.rle) holds it.
save-too-large-to-open = { $file } was saved, but is larger than Vivarium can open again.
format-rle = RLE
format-rle-about = What nearly every Life program reads. It keeps the rule, board and generation.
format-macrocell = Macrocell
format-macrocell-about = For huge, regular patterns. It keeps the rule, board and generation.
format-plaintext = Plaintext
format-plaintext-about = A picture made of dots and Os. It does not keep the position or generation.
format-life = Life 1.06
format-life-about = A list of coordinates, which is easy for a script to read. It does not keep the generation.

## Settings

settings-damaged = It is damaged at line { $line } ({ $cause }).
settings-other-version = It is in format { $version }, from another version of Vivarium.
settings-bad-density = A density cannot be { $percent }%.
settings-bad-scale = The interface cannot be at { $percent }%.
settings-blocked = This browser is not letting the page store anything, so settings will not be kept.
settings-set-aside = Your settings file could not be used, so this is a fresh start. { $cause } It was kept as { $file }.
settings-stuck = { $file } could not be used or moved, so settings will not be saved. { $cause }
settings-not-saved = Your settings were not saved; check that their folder has room and is not read-only. { $cause }
settings-no-folder = There is no home folder, so settings will not be saved.

## Links

share = Copy link
share-about = Copy a link that opens this board
link-name = the shared board
link-copied = The link is copied. Paste it anywhere to share this board.
link-not-copied = The browser would not copy the link. Copy it from the address bar.
link-too-much = This board has too many cells for a link, which holds { $limit } characters. Try a smaller board.
link-refused = The link could not be opened. { $cause }
link-damaged = It is damaged or cut short: ask for it to be sent again.
link-too-long = It is longer than the limit of { $limit } characters.
link-newer = It was made by a newer version of Vivarium.
address-edit = Address for links…
address-title = Where is Vivarium on the web?
address-text = A link opens in a copy of the game that is hosted on the web. Type that copy's address, or paste any link from it.
address-field = Address
address-bad = An address starts with https:// or http:// and has no spaces.

## The page, before the game starts

page-loading = Loading…
page-no-graphics = Vivarium needs WebGL2, which this browser lacks or has switched off. Try a current Chrome, Edge, Firefox or Safari.
page-too-old = This browser is too old for Vivarium. Try a current Chrome, Edge, Firefox or Safari.
page-failed = Vivarium could not be loaded. Check the connection, and reload the page.

## Notices

notice-welcome = Draw on the board, or press Start (Space).
notice-cleared = The board is clear.
notice-filled = Filled to { $percent }% from seed { $seed }.
notice-loaded = Loaded: { $name }.
notice-needs-walls = { $name }: with joined edges, its own gliders come round and can wreck it.
notice-needs-room = { $name } needs a board of { $width } × { $height } or more.
notice-too-large = { $name } is { $width } × { $height }, and the largest finite board is { $max } × { $max }.
notice-cut-off =
    { $count ->
        [one] One live cell did not fit on this board.
       *[other] { $count } live cells did not fit on this board.
    }
notice-died-out = Everything died at generation { $since }. Try Random, or a bigger board.
notice-died-out-with-room = Everything died at generation { $since }. Try Random, or another drawing.
notice-too-far-to-draw = Zoom in to draw: from here, each dot is many cells.
drawing-name = This pattern
notice-history-full = The history is full, so the oldest changes can no longer be undone.
offer-board-joined = Use { $width } × { $height }
offer-board-walls = Use { $width } × { $height } with walls
offer-walls = Use walls
offer-infinite = Use the infinite board
offer-crop = Cut it to { $width } × { $height }
offer-auto-engine = Let Auto choose the engine
offer-more-memory = Allow { $megabytes } MB
offer-zoom-here = Zoom in here
offer-torus = Use a torus
offer-notes = About
offer-bigger-board = Retry on a bigger board

change-draw = drawing
change-stamp = stamp
change-clear = Clear
change-random = Random
change-load = loading
change-reset = Reset
change-rewind = going back
change-rule = change of rule
change-board = change of board
change-run = run

## Actions

start = Start
pause = Pause
start-or-pause = Start or pause
step = One generation
go-to = Go to generation…
reset = Reset
reset-about = Back to your last drawing
faster = Faster
slower = Slower
random = Random
random-about = Fill the board from a new seed
clear = Clear
undo = Undo
redo = Redo
undo-change = Undo { $change }
redo-change = Redo { $change }
tool-draw = Draw
tool-draw-about = Click or drag to draw. Start on a live cell to erase
tool-pan = Pan
tool-pan-about = Drag to move the board
rotate-anticlockwise = Rotate left
rotate-clockwise = Rotate right
flip-left-right = Flip left to right
flip-top-bottom = Flip top to bottom
cancel = Stop stamping
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit
fit-about = Show the whole board, or just the live cells
follow = Follow the pattern
follow-about = Keep all the live cells in sight, until you pan or zoom
pan-left = Look left
pan-right = Look right
pan-up = Look up
pan-down = Look down
cell-cursor = Draw with the keyboard
cell-cursor-prompt = Arrows move, Enter flips the cell, Shift with an arrow does both, and Esc leaves.
board-name = The board
interface-scale = Size of text and buttons
help-keys = Keys and mouse
help-guide = How it works
close = Close
with-keys = { $text } ({ $keys })
either-key = { $first } or { $second }
key-space = Space
key-enter = Enter
key-home = Home
key-escape = Esc
key-left = Left arrow
key-right = Right arrow
key-up = Up arrow
key-down = Down arrow
key-with-ctrl = Ctrl+{ $key }
key-with-cmd = Cmd+{ $key }
key-with-shift = Shift+{ $key }

## The top bar

menu-edit = Edit
menu-file = File
menu-view = View
menu-help = Help
generation = Generation
generation-about = Generation { $generation }. Click to go to another ({ $keys })
live-cells = Live cells
fate-ready = Ready
fate-empty = Empty board
fate-changing = Still changing
fate-died-out = Died out at generation { $since }
fate-still = Standing still since generation { $since }
fate-cycle = Repeats every { $period } generations since generation { $since }
setup-summary = { $rule } · { $width } × { $height }
setup-summary-infinite = { $rule } · infinite
theme-dark = Dark theme
theme-light = Light theme

## Speed

speed = Speed
speed-slow = Slow
speed-fast = Fast
speed-hyper = Hyper
speed-rate = { $count } gen/s
speed-unlimited = No limit
speed-rate-about =
    { $count ->
        [one] One generation a second
       *[other] { $count } generations a second
    }
speed-hyper-about = As fast as this computer can go
speed-real = Now { $count } gen/s

## Going to a generation

go-to-title = Go to generation
go-to-text = Type a generation, such as 1103, 1e12 (a 1 with 12 zeros) or 2^40.
go-to-field = Generation to go to
go-to-go = Go
go-to-leaps = Or leap forward by
go-to-too-early = The board was last changed at generation { $earliest }, so that is as far back as this run goes.
go-to-progress = Going to generation { $generation }
go-to-stop = Stop

## The side panel

tab-play = Play
tab-rule = Rule
tab-stats = Stats
sheet-fold = Hide the panel
sheet-unfold = Show the panel

patterns = Patterns
stamp = Stamp
stamp-about = Add patterns to your drawing, wherever you click
stamp-prompt = Click the board to stamp: { $name }
patterns-search = Search
patterns-none = No pattern has that name.
patterns-hint = Click a pattern to load it alone, or choose Stamp to add it to your drawing.
rule = Rule
rule-named = { $name } · { $rule }
rule-edit = Make your own…
board-size = Board
board-presets = Board sizes
board-width = Width
board-height = Height
board-bad-side = Type a whole number from { $min } to { $max }.
edges = Edges
edges-joined = Joined
edges-joined-about = What leaves at one edge comes back at the opposite one, as on a doughnut (a torus)
edges-walls = Walls
edges-walls-about = Nothing lives beyond the edge
edges-infinite = Infinite
edges-infinite-about = No edges at all, as Conway defined it: a glider flies on for ever
surface = Shape
surface-plane = Infinite plane
surface-torus = Torus
surface-tube = Tube
surface-tube-about = Endless one way, and joined the other
surface-corridor = Corridor
surface-corridor-about = Endless one way, between two walls
surface-shifted = Shifted torus
surface-shifted-about = What goes round comes back a little to the side
surface-klein = Klein bottle
surface-klein-about = What crosses one pair of edges comes back as its mirror image
surface-cross = Cross-surface
surface-cross-about = What crosses any edge comes back as its mirror image
surface-sphere = Sphere
surface-sphere-about = The top is joined to the left side, and the bottom to the right
state-to-draw = Draw with
state-alive = State { $state }: alive
state-fading = State { $state }: fading
state-was-alive = State { $state }: was alive once
state-marked-alive = State { $state }: marked and alive
state-marked-dead = State { $state }: marked and dead
state-start = State { $state }: alive since the start
state-wall = State { $state }: a wall, beside which nothing survives
density = Random fill
density-about = How full Random makes the board
percent = { $percent }%
seed = Seed
seed-about = The same seed, density and board size always give the same fill
seed-bad = Type a whole number of up to 19 digits.
refill = Fill
refill-about = Fill the board from this seed
cell-size = Cell size
cell-size-big = Big
cell-size-medium = Medium
cell-size-small = Small
colour-by-age = Colour by age
age-young = new
age-old = old
trails = Trails of dead cells

rule-text = Type any rule
rule-birth = A dead cell is born with this many live neighbours
rule-survival = A live cell survives with this many live neighbours
rule-birth-count = Born with { $count }
rule-survival-count = Survives with { $count }
rule-background = With birth on 0, all empty space comes alive at once. The board shows the cells that differ from it.
rule-note-larger = A cell has { $count } neighbours, up to { $max } cells away, and with M1 counts itself too. S is the counts that it survives with, and B those that it is born with.
rule-note-arranged = It matters where the live neighbours are, and not just how many.
rule-note-four = Only the four cells that share a side are neighbours.
rule-note-fading = Generations that a dying cell takes to fade: { $count }. Until it is gone, nothing is born in its place.
rule-note-history = Cells leave a mark where they have lived. The marks change nothing, except for grey walls.

stats-population = Live cells over time
stats-point = Generation { $generation }: { $population }
stats-births = Born in the last generation
stats-deaths = Died in the last generation
stats-density = Share of the board alive
stats-width = Width of the pattern
stats-height = Height of the pattern
stats-engine = Engine
stats-engine-name = { $engine }, { $kernel }
engine-auto = Auto
engine-auto-about = Tries both engines as the pattern runs, and uses the faster
engine-tiles = Tiles
engine-tiles-about = Computes every cell that is changing. Best for chaos
engine-hashlife = HashLife
engine-hashlife-about = Remembers whatever repeats. Best for regular patterns and huge leaps
stats-memory = Memory in use
stats-memory-limit = Memory limit
stats-memory-default = default
stats-unknown = –
stats-nothing-new = Nothing new happens after this, so the plot stops here.
axis-thousands = { $number }k
axis-millions = { $number }M
axis-billions = { $number }B
stats-hint = Press Start, and the plot will follow the run.

## Help

help-run = Running
help-edit = Changing the board
help-stamp = Stamping
help-view = Looking
help-tools = Tools
help-mouse = Mouse and touch
mouse-left = Click, or one finger
mouse-left-does = Draw, or erase from a live cell
mouse-right = Right or middle drag
mouse-right-does = Move the board
mouse-fingers = Two fingers
mouse-fingers-does = Move and zoom
mouse-wheel = Wheel
mouse-wheel-does = Zoom at the pointer

guide-rules = The four rules
guide-rules-text = Each square is a cell, alive or dead, and the eight squares round it are its neighbours. In every generation, all cells count their live neighbours at the same moment. Watch the middle one:
guide-lonely = Loneliness
guide-lonely-text = A live cell with fewer than 2 live neighbours dies.
guide-survival = Survival
guide-survival-text = A live cell with 2 or 3 live neighbours lives on.
guide-crowded = Overcrowding
guide-crowded-text = A live cell with more than 3 live neighbours dies.
guide-birth = Birth
guide-birth-text = A dead cell with exactly 3 live neighbours comes alive.
guide-notation = What does B3/S23 mean?
guide-notation-text = It is those rules in short: Born with 3 neighbours, Survives with 2 or 3. Change the digits in the Rule tab, and the same drawing lives in another world.
guide-glider = What is a glider?
guide-glider-text = Five cells that rebuild their own shape every 4 generations, one cell further along the diagonal. No cell moves, and yet the glider travels.
guide-vanish = Why did my drawing vanish, or freeze?
guide-vanish-text = Scattered cells die of loneliness, and solid patches of overcrowding. A shape freezes when each of its cells has 2 or 3 neighbours and no empty square has exactly 3. Press Reset to get your drawing back, and try a thin, tangled scribble.
guide-finite = How is a finite board different?
guide-finite-text = Conway's game has no edges, but a finite board does. With joined edges, a glider comes round and may hit what it left behind; at a wall, it crashes. A finite board has only so many ways to look, so in the end every run dies out, stands still or repeats.
guide-infinite = How can a computer hold an infinite board?
guide-infinite-text = Choose Infinite under Edges, and only the places with live cells are stored. Whatever repeats is worked out once and remembered, so a glider gun can leap a billion billion generations in a moment. Try Hyper, or click the generation counter.
guide-history = Who invented it?
guide-history-text = The mathematician John Conway, at Cambridge. Martin Gardner made it famous in his column in Scientific American in October 1970.
guide-privacy = Does anything leave my device?
guide-privacy-text = No. Once Vivarium has loaded, it never uses the network, and your settings stay on this device. A link holds its board inside itself.

## The terminal, which is in English only. Other languages leave out the rest of this file.

cli-no-display = The game needs a desktop to open its window on, and could not reach one. On Linux, DISPLAY or WAYLAND_DISPLAY must name a running X11 or Wayland server. “vivarium run” works without one. Details: { $cause }
cli-no-graphics = The game found no graphics adapter. It needs a Vulkan, Metal or DirectX 12 driver; on Debian and Ubuntu, the package mesa-vulkan-drivers has one that works even without a graphics card. Details: { $cause }
cli-window-failed = The game stopped because of an error in its window or graphics driver.

cli-about = Conway's Game of Life. Without a command, it opens the game.
cli-examples =
    Examples:
      vivarium
      vivarium gosper-gun
      vivarium run gosper-gun -g 1e18 -o gun.mc
      vivarium run acorn --rule B3/S23:T512,512 -g 5000 -o acorn.rle
cli-source = A pattern file, - for standard input, a built-in pattern's id, or an apgcode
cli-game-source = A pattern file, - for standard input, a built-in pattern's id, an apgcode, or a shared link
cli-lang = The game's language, for this launch
cli-rule = A rule such as B36/S23, 345/2/4 or “Brian's Brain”. Add :T96,64 for a board with joined edges, or :P96,64 for walls; with neither, the board is infinite
cli-run = Advance a pattern and report on it
cli-patterns = List the built-in patterns
cli-generations = How many generations to advance: 1103, 1e6 or 2^20
cli-engine = The engine; auto picks the fastest that can run the rule and board
cli-threads = The most threads to use [default: one for each core]
cli-max-memory = The most memory that the engine may use, in megabytes [default: half the machine's]
cli-output = Save the result as .rle, .mc, .cells or .lif, with .gz after it to compress
cli-json = Print JSON, for scripts
cli-error = vivarium: { $cause }
cli-bad-amount = Write a whole number, 1 or more, without a unit.
cli-wrong-engine = That engine cannot run { $rule }. Dense runs birth/survival rules on a torus or between walls, tiles runs the other range-1 rules and boards, and hashlife the infinite plane. Leave out --engine.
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
    Live cells  { $population }
    Bounds      { $bounds }
    Engine      { $engine }
