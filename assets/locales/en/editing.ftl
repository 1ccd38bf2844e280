## Pens

pens = Lines and brushes
pen-prompt = Shape and brush
pen-freehand = Freehand
pen-line = Line
pen-rectangle = Rectangle
pen-filled = Filled rectangle
pen-size = Brush of { $count } × { $count }
pointer-cell = x { $x }, y { $y }

## The selection

tool-select = Select
tool-select-about = Drag round some cells, then move, turn or copy them
select-all = Select all
cut = Cut
copy = Copy
copy-about = Copy as RLE, for here, Golly or a forum
paste = Paste
more = More
nudge-left = Nudge left
nudge-right = Nudge right
nudge-up = Nudge up
nudge-down = Nudge down
selection-size = { $size } selected
selection-summary =
    { $count ->
        [one] One cell in { $size }
       *[other] { $count } cells in { $size }
    }
selection-other-corner = Now choose the opposite corner.
selection-delete = Clear inside
selection-delete-outside = Clear outside
selection-shrink = Shrink to fit
selection-fill = Fill at random
selection-empty = There are no live cells here.
selection-needed = Select some cells first.
selection-cannot-turn = Turned, the selection would not fit on this board.
selection-too-large-to-fill = A random fill can be up to { $max } × { $max }. Select less.
edit-too-many-cells = That is too much to edit in one go. A part of up to { $limit } live cells can be moved or copied, and any pattern can be saved as a file.
symmetry = With symmetry
symmetry-mirror = Mirror
symmetry-two-mirrors = Two mirrors
symmetry-half-turn = Half turn
symmetry-quarter-turn = Quarter turn
symmetry-full = Kaleidoscope

## The clipboard

copy-done =
    { $count ->
        [one] Copied one cell as RLE.
       *[other] Copied { $count } cells as RLE.
    }
copy-refused = The browser refused the clipboard, so the cells can be pasted only here, with Paste in the Edit menu.
paste-empty = That pattern has no live cells.
made-for-other-rule = This pattern was made for the rule { $rule }.
offer-its-rule = Use its rule
offer-open-alone = Open it alone

## Stamps

stamp-at-phase = { $name }, generation { $generation }
stamp-place = Stamp it here
stamp-next-phase = Run the stamp one generation
stamp-last-phase = Run the stamp back
stamp-too-large-to-run = This stamp is too large to run before it lands.
landing = The cells under it
landing-or = Stay
landing-or-name = or
landing-copy = Are replaced
landing-copy-name = copy
landing-xor = Cancel out
landing-xor-name = xor
preview = Preview
preview-about = Show faintly what the board will become
preview-refused = This board is too large to preview
preview-off = No preview
preview-ahead = { $count } generations ahead
hand-bar = { $text }
preview-shown = { $text } · preview: { $count } ahead
