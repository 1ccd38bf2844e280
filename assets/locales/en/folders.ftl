## Folders and zips in the Library

folder-heading = Folders
folder-add = Add a folder to the Library…
folder-add-zip = Add a zip to the Library…
folder-add-title = Add your pattern files to the Library
folder-only-zips = A page cannot read a folder. Pack it as a zip, and add that from the File menu.
folder-remove = Remove from the Library
folder-removed = Removed from the Library: { $name }. Your files were not touched.
folder-refresh = Look for changes
folder-back = Back to the whole Library
folder-subfolder = Subfolder
folder-all-subfolders = All subfolders
folder-search = Search this folder
folder-next-file = Next file in the Library
folder-previous-file = Previous file in the Library
folder-at-first = That is the first file.
folder-at-last = That is the last file.
folder-none-added = The Library has no files of yours yet. Add some from the File menu.
folder-no-file-found = No file was found.
folder-listing = Listing files…
folder-unavailable = Unavailable
folder-patterns =
    { $count ->
        [one] One pattern
       *[other] { $count } patterns
    }
folder-failed = Could not read { $name }. It may have been moved or deleted. { $cause }
folder-empty = There are no pattern files here. Their names end in rle, mc, cells, lif, life or mcl.
folder-others =
    { $count ->
        [one] One more file is not named as a pattern, and has no card.
       *[other] { $count } more files are not named as patterns, and have no cards.
    }
folder-unreadable =
    { $count ->
        [one] One subfolder could not be read.
       *[other] { $count } subfolders could not be read.
    }
folder-cut-short = This folder is too large, so only a part is listed, of at most { $limit } patterns. Add its subfolders one by one.
folder-temporary = It stays in the Library only until the game closes. Up to { $limit } folders are remembered, if their paths are valid Unicode.
folder-temporary-zip = It stays in the Library only until this page closes. The browser keeps up to { $limit } zips of { $megabytes } MB each, if it has room.
folder-search-incomplete = Still searching: { $number } of { $count } files have been read.
folder-file-too-large = It is too large for a picture here, and the search knows only its name. You can still open it.
folder-figures = { $rule } · { $size } · Cells: { $population }
folder-rule-missing = Needs the rule file { $rule }

# In a search, a number after one of these is a period. Commas part them.
library-period-phrases = period of, period
