### A touch screen has no keys to change, so none of these has a twin for it.

key-welcome = Draw on the board, or press Start ({ $key }).
key-welcome-without = Draw on the board, or press Start.
key-lesson-nudge = Make both gliders vanish. Drag the selected one a cell or two, or nudge it with { $keys }, and check.

## Changing keys

key-editor = Change keys…
key-editor-title = Change keys
key-editor-text = The plus beside an action gives it another key. A click on a key takes that key away.
key-defaults = Default keys
key-defaults-done = Every key is back to its default.
key-golly = Golly's keys
key-golly-done = Enter runs, Space is one generation and Tab one step, as in Golly. Shift+Tab still reaches the buttons.
key-search = Find an action or a key
key-search-nothing = No action or key has that name.
key-action = “{ $name }”
key-both = { $first } and { $second }
key-add = Add a key for { $action }
key-remove = Remove { $key } from { $action }
key-prompt = Type the new key for { $action }, or Esc to leave it.
key-prompt-in-browser = Type the new key for { $action }, or Esc to leave it. The browser keeps F11, F12 and its keys for tabs and windows.
key-added = { $key } is now a key for { $action }.
key-taken = { $key } was the key for { $other }. It is now for { $action }.
key-removed = { $key } is no longer a key for { $action }.
key-fixed-escape = { $key } always closes or cancels, so it cannot be changed.
key-fixed-clipboard = { $key } belongs to the clipboard, so it cannot be changed.
key-kept-by-browser = The browser keeps { $key } for itself, so a page cannot have it. Type another key.
