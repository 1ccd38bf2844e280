## Actions

start = Start
pause = Pause
start-or-pause = Start or pause
step = One generation
step-back = Back
step-back-about = One generation back
timeline = Timeline
timeline-empty = Timeline: run the board, then drag here to go back
timeline-point = Go to generation { $generation }
go-to = Go to generation or cell…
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
tool-draw-about = Click or drag to draw. Click a cell again to erase it; in Life, drag from it to erase more. Click here again for lines and brushes
tool-pan = Pan
tool-pan-about = Drag to move the board
rotate-anticlockwise = Rotate left
rotate-clockwise = Rotate right
flip-left-right = Flip left to right
flip-top-bottom = Flip top to bottom
cancel = Done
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
key-with-alt = Alt+{ $key }
key-with-option = Option+{ $key }
key-with-shift = Shift+{ $key }

## The top bar

menu-edit = Edit
menu-file = File
menu-view = View
menu-help = Help
generation = Generation
generation-about = Generation { $generation }. Click to go to another
live-cells = Live cells
population = Population
setup-summary = { $rule } · { $board }
setup-infinite = infinite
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

go-to-title = Go to
go-to-text = Type a generation, such as 1103, 1e12 (a 1 with 12 zeros), 2^40 or 3*30. With a sign, as in +100 or -30, it counts from now. For a cell, type x, y.
go-to-field = Generation to go to
go-to-go = Go
go-to-leaps = Or leap forward by
go-to-too-early = The timeline starts at generation { $earliest }, so that is as far back as it goes.
go-to-progress = Going to generation { $generation }
go-to-stop = Stop
