## Recent boards

kept-boards = Recent boards…
kept-title = Recent boards
kept-name = Earlier board
kept-offer = Your last board was kept.
kept-restore-last = Restore last board
kept-none = No boards have been kept yet.
kept-drawing = Your drawing
kept-unnamed = Board
kept-title-and-age = { $name } · { $age }
kept-figures = Generation { $generation }, cells: { $population }
kept-delete = Delete this board
kept-deleted = Deleted when this list closes
kept-put-back = Keep this board after all
kept-more-than = over { $count }
kept-switch = Keep my boards automatically
kept-switch-about = They stay on this device. Turn this off on a shared computer.
kept-forget = Delete these boards and the Lab's results for good
kept-failed = The board is not being kept automatically, though the last good copy stays. Save it as a file. { $cause }
kept-unreadable = Something that was kept cannot be read, and is left as it is. { $cause }
kept-discard = Delete it for good
kept-damaged = It is damaged or cut short.
kept-other-version = It is in format { $version }, from another version of Vivarium.
kept-too-large = It would take more than { $megabytes } MB.
kept-no-folder = This system has no folder for it.
kept-browser-refused = The browser's storage is full or blocked: { $cause }
kept-full = Recent boards has room for { $boards } boards or { $megabytes } MB, and all that are left took real work. Nothing is deleted unless you say so.
kept-delete-least = Delete the one with least work: { $name }
kept-at-risk = This browser may clear your patterns, boards, tasks, answers and progress, such as after a week without a visit.
kept-file-changed = Another program has changed it since it was opened, so it is left as it is.
kept-results-replaced = The experiment's earlier results were replaced.
timeline-earlier-rule = At this generation the board was still under its earlier rule, { $rule }.
timeline-use-rule = Use { $rule } from here
age-now = just now
age-minutes =
    { $count ->
        [one] a minute ago
       *[other] { $count } minutes ago
    }
age-hours =
    { $count ->
        [one] an hour ago
       *[other] { $count } hours ago
    }
age-days =
    { $count ->
        [one] a day ago
       *[other] { $count } days ago
    }

## My patterns

own-patterns = My patterns
own-none = Select some cells on the board, then press + to keep them here.
own-add = Add to My patterns…
own-add-title = Add to My patterns
own-add-selection = The selected cells are kept in the Library tab, under this name.
own-add-board = All the live cells are kept in the Library tab, under this name.
own-name = Pattern name
own-added = Added to My patterns: { $name }.
own-failed = The pattern was not saved. { $cause }
own-too-large = One of My patterns can have up to { $limit } live cells. Save this one as a file.
own-figures = Cells: { $population }. To rename it, type over its name.
own-delete = Delete this pattern
own-deleted = Deleted from My patterns: { $name }.
own-edit = Rename or delete

## Backups

backup-make = Save a backup
backup-restore = Restore a backup…
backup-about = A backup is one file with these boards, My patterns, My tables, the Lab's results, your progress in lessons, and any sets of tasks and answers.
backup-about-at-risk = This browser may clear its storage. A backup is one file with these boards, My patterns, My tables, the Lab's results, your progress in lessons, and any sets of tasks and answers.
backup-restored = The backup was restored. New patterns: { $patterns }, boards: { $boards }, tables: { $tables }, lesson steps: { $steps }, sets of tasks: { $sets }, answers: { $answers }.
backup-not-restored = The backup could not be restored whole. { $cause }
backup-not-a-pattern = This is a backup, not a pattern. Restore its file from File > Recent boards.
backup-not-made = The backup was not made. { $cause }
backup-too-large = It would have more than { $count } items or { $megabytes } MB. Delete some of My patterns first.

## Closing

closing-title = Close and lose your work?
closing-off = Automatic keeping is off, so your changes to the board and your results in the Lab would be lost.
closing-failing = Automatic keeping has failed, so your latest changes to the board or in the Lab would be lost.
closing-class = A set of tasks or some answers could not be kept on this device. Go back and save them as a file.
closing-anyway = Close without saving
closing-stay = Go back
