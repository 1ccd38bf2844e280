## Making pictures

export-too-large = A picture of { $asked } pixels is too large. At { $scale } it would be { $size }, which works.
export-too-large-a-film = An animation of { $asked } pixels is too large at this length. At { $scale } it would be { $size }, which works.
export-too-many-shapes = A drawing of { $asked } pixels would have too many cells for SVG. At { $scale } it would be { $size }, which works.
export-too-many-frames = An animation of { $count } frames is too long. One of { $max } works.
export-off-the-board = The area to draw is not on the board.
export-failed = The picture could not be made: { $cause }
export-pixels-a-cell =
    { $count ->
        [one] 1 pixel a cell
       *[other] { $count } pixels a cell
    }
export-cells-a-pixel = { $count } cells a pixel
export-no-period = The pattern did not come back within { $searched } generations, so the animation shows the first { $count } and then starts again.
export-stream = The pattern keeps growing, but the part in the picture repeats every { $period } generations, from generation { $since }.

## The dialog

export = Export a picture or data…
export-loop = Export one period as a GIF
export-cells = Export as an RLE file
export-title = Export
export-png = PNG
export-png-about = A picture of this generation.
export-svg = SVG
export-svg-about = A drawing that stays sharp at any size, for slides and print.
export-gif = GIF
export-gif-about = A looping animation. One period follows a spaceship as it flies.
export-csv = CSV
export-csv-about = The population along the timeline, for a spreadsheet. A long run is sampled.
export-subject = Show
export-of-pattern = The pattern
export-of-selection = The selection
export-of-pattern-about = The live cells, with a margin
export-of-view = What is in view
export-of-view-about = The part of the board that is on the screen
export-scale = Scale
export-scale-auto = To suit the pattern
export-length = Length
export-one-period = One period
export-generations = { $count } generations
export-grid = Grid lines
export-size = { $size } pixels
export-size-about = About { $size } pixels
export-go = Save the file
export-progress = Making { $file }
export-done = Saved { $file }. { $note }
offer-smaller-picture = Use the size that works
