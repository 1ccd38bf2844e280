## Files

source-not-found = There is no such file, and no built-in pattern has that id. “vivarium patterns” lists them.
file-missing = There is no such file.
file-unreadable = It cannot be read: { $cause }
file-unwritable = { $file } cannot be written: { $cause }
file-too-large = It is larger than the limit of { $megabytes } MB.
file-compressed = It is an archive inside another. Unpack the outer one first.
file-bad-gzip = Its gzip packing is damaged or cut off: { $cause }
file-binary = It is not text, so it is not a pattern.
file-empty = It is empty.
file-web-page = It is a web page, not a pattern. Save the pattern's RLE instead.
file-no-pattern = No pattern was found in it. Vivarium reads RLE, macrocell, plaintext, dblife, Life 1.05 and 1.06, MCell and apgcodes.
file-no-such-pattern =
    There is no pattern of that number: it holds { $count ->
        [one] only one
       *[other] { $count }
    }.
file-rule-table = It is the rule table “{ $name }”, not a pattern. Open it in the game to install it, or use it with --rule and --rules.
file-too-many-cells = The cells need more than the limit of { $megabytes } MB.
file-too-many-comments = The comments pass the limit of { $limit } lines or { $megabytes } MB.
file-too-wide = It has cells 2^62 or more from the origin, which is the limit.
file-no-dialog = The system's file dialog did not open. On Linux it needs xdg-desktop-portal or zenity. You can still paste a pattern, or drop a file on the window, except under Wayland.
file-saved-without-dialog = The system's file dialog did not open, so the file goes in { $folder }.
rle-bad-header = The header should look like “x = 3, y = 3, rule = B3/S23”.
rle-header-touches-cells = The header runs into the cells, so a digit could belong to either. Put a blank or a line break between them.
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
mc-no-nodes = It looks cut off: it stops in its first line.
mc-cut-off = It looks cut off: some of its nodes are not part of the last one.
mc-too-many-nodes = It has more than the limit of { $limit } nodes.
picture-bad-character = “{ $character }” does not belong in this picture, where “.” is a dead cell and all the live ones have one mark: O, *, x, # or @.
life-bad-line = A line of a Life file is two coordinates, a row of “.” and “*”, or starts with “#”.
mcell-unknown-game = It is for MCell's “{ $name }” rules, which Vivarium cannot run.
mcell-bad-board = The board should look like “#BOARD 200x100”.
apgcode-no-cells = This kind of apgcode names a class of objects, and holds no cells. Those that do start with xs, xp or xq.
apgcode-bad-character = “{ $character }” does not belong in the apgcode of a two-state object.
apgcode-cut-off = The apgcode looks cut off or mistyped: its cells do not match its start.
apgcode-too-long = An apgcode has at most { $limit } characters.
apgcode-not-an-object = This address of Catagolue holds no apgcode. Use the address of an object or a soup, or copy the RLE from the page.
open = Open…
open-title = Open a pattern
open-clipboard = Open the clipboard
open-recent = Recent files
open-progress = Opening { $name }
open-failed = Could not open { $name }: { $cause }
clipboard-name = the clipboard
clipboard-no-text = It holds no text. Copy a pattern's RLE first.
clipboard-refused = The browser would not let this page read it. Allow that, or drag the text onto the board.
pasted-name = Unnamed pattern
notes-title = About this pattern
notes-author = By { $name }
notes-more = There is more, and all of it is saved with the pattern.
notes = Name and comments…
notes-name = Name
notes-author-field = Author
notes-comments = Comments
notes-too-long = The comments are too long to edit here, and stay as they are.
notes-edit = Edit the text
notes-done = Done
save = Save
save-to = Save { $file }
open-one-of-several = It holds { $count } patterns, and this is number { $number }.
open-previous-pattern = Previous pattern
open-next-pattern = Next pattern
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
save-only-life = This format has no place for a rule or a board, so it holds only Life on the infinite plane, and not { $rule }. { $instead }
save-too-many-cells = { $count } live cells are too many for this format, where the limit is { $limit }. { $instead }
save-too-far = Golly misreads this format where a cell is more than { $limit } from the origin. { save-use-macrocell }
save-use-rle = RLE (.rle) holds it.
save-use-macrocell = Macrocell (.mc) holds it.
save-too-large-a-picture = A picture of { $width } × { $height } is too large for this format. { $instead }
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
settings-stuck = { $file } could not be used, so settings will not be saved. { $cause }
settings-not-saved = Your settings were not saved; check that their folder has room and is not read-only. { $cause }
settings-no-folder = There is no home folder, so settings will not be saved.

## Links

share = Copy link
share-about = Copy a link that opens this board
link-name = the shared board
link-copied = The link is copied. Paste it anywhere to share this board.
link-copied-after-a-run = The link is copied, and opens at generation { $generation }. To share how it began, press Reset first.
link-copied-without-comments = The link is copied without the comments, which are too long for it. To share them too, save a file.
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
file-not-plain = it is not an ordinary file
