marks-title = Collected answers
marks-untitled = Untitled set
marks-back = Back
marks-close = Close the table
marks-table = Table
marks-to-table = Back to the table
marks-paste = Paste answers
marks-paste-about = Read pupils' links out of any copied text, even a whole chat
marks-open = Open files
marks-open-about = Read pupils' files, or an exported chat or mail
marks-export = Export CSV
marks-export-about = Save the table for a spreadsheet, with the pupils' words
marks-next-task = Next task
marks-previous-task = Previous task
marks-next-pupil = Next pupil
marks-previous-pupil = Previous pupil
marks-other-sets = Answers to sets that are not on this device
marks-none = No answers yet
marks-invitation = Copy the messages with the pupils' links, or the whole chat, and paste them here. Files can be opened or dropped here, many at once.
marks-limits = A text can have up to { $megabytes } MB and { $links } links, and a set up to { $count } hand-ins. Every answer is judged again on this device.
marks-no-proof = A name is not proof of who typed it: anyone can hand in under any name.
marks-set-unknown = This set is not among your own on this device, so its answers are kept but not judged. To judge them, paste the set's own link here, or open its file.
marks-set-offered = This set is not on this device, so its answers are not judged. Its link came with them. Use it only if you sent it: a pupil could have changed it.
marks-use-set = Use this set

marks-pupil = Name
marks-no-name = No name
marks-pupils =
    { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
marks-total = Right
marks-share = { $count }/{ $total }
marks-right-of = { $count } of { $total } right
marks-task = { $number }. { $title }
marks-left-out = Nobody has answered this task, so it is left out of the totals.
marks-named = { $name }: { $what }
marks-cell = { $name }, task { $number }: { $what }
marks-not-counted = not counted
marks-right = Right
marks-right-later = Right after another try
marks-wrong = Wrong
marks-skipped = Skipped
marks-words = Words to read
marks-seen = Read
marks-outdated = Task changed since
marks-unjudged = Cannot be judged
marks-waiting = Being judged
marks-csv-counts = Counted
marks-csv-yes = yes
marks-csv-no = no
marks-csv-out-of = Out of
marks-csv-words = { $task } (words)
marks-csv-totals = Right in the class

marks-reading = Reading…
marks-judging = Left to judge: { $count }
marks-and = { $first } · { $second }
marks-count-added = Added: { $count }
marks-count-unread = Could not be read: { $count }
marks-count-other-set = For another set: { $count }
marks-count-same-name = Under the same name: { $count }
marks-count-repeats = Repeats: { $count }
marks-details = Details
marks-report = What came in
marks-show = Show
marks-more = And { $count } more.
marks-clear-report = Clear this list
marks-pasted = Pasted text
marks-source-line = { $text }, line { $line }
marks-source-after = { $text }, line { $line }, after “{ $words }”
marks-remark-other-set = { $name } answered “{ $title }”. The answers are in the table of that set.
marks-remark-unknown-set = { $name } answered “{ $title }”, which is not among your sets. The answers are kept.
marks-remark-repeat = { $name }: these answers were here already.
marks-remark-counts = { $name } has several different hand-ins. This one counts.
marks-remark-does-not-count = { $name } has several different hand-ins. This one is kept, and another counts.
marks-too-long = It is longer than { $megabytes } MB. Bring it in parts.
marks-too-many-links = There are more than { $limit } links or files. Bring them in parts.
marks-no-answers = It has no pupil's answers. If it is a mail, open it, copy its text and paste that here.
marks-only-tasks = It has a set of tasks, and no answers. A pupil gets a link to the answers by handing in.
marks-packed = It is a packed archive. Unpack it, and open the text inside.
marks-no-clipboard = The clipboard has no text, or the browser would not let this page read it. Copy the messages and try again, or open files.
marks-set-full = { $name } was not added, since a set takes up to { $limit } hand-ins. Remove some, and bring this again.
marks-all-full = { $name } was not added, since up to { $limit } hand-ins are kept in all. Export and remove an old set's, and bring this again.
marks-entry-unreadable = A stored hand-in was left as it is. { $cause }
marks-not-kept = Hand-ins that could not be stored, and go when the game closes: { $count }. { $cause }
marks-keep-again = Store again

marks-handed-in = Handed in { $when }, by the pupil's clock
marks-came-from = From: { $source }
marks-this-counts = This name has { $count } different hand-ins, and this one counts. It is the latest, unless you chose it.
marks-another-counts = This name has { $count } different hand-ins, and another one counts.
marks-count-this = Count this one
marks-remove = Remove this hand-in
marks-other-hand-ins = Other hand-ins under this name
marks-remove-all = Remove all of this set's answers
marks-removed = Removed: { $name }
marks-removed-many = Hand-ins removed: { $count }
marks-strays = Answers to tasks that are not here
marks-cells-marked =
    { $count ->
        [one] 1 cell marked
       *[other] { $count } cells marked
    }
marks-cells-drawn =
    { $count ->
        [one] A drawing of 1 cell
       *[other] A drawing of { $count } cells
    }
marks-period = Period { $period }
marks-option = Option { $number }

marks-mark-right = Mark right
marks-mark-wrong = Mark wrong
marks-unmark = Take the mark back
marks-first-try = First try
marks-last-try = Handed in
marks-generation = Generation { $count }
marks-answered = The pupil's answer: { $answer }
marks-the-answer = The right answer: { $answer }
marks-outdated-about = This answers the task as it was before its board or its kind was changed, so it is not judged. Send the new link, or restore the set as you sent it: go back to the list of sets under For teachers, and paste the link that you sent. That replaces your later changes.
marks-mistake-marked = { $number }. Marked by mistake. { $reason }.
marks-mistake-missed = { $number }. Missed. { $reason }.
marks-other-fate = It does something else. { $fate }.
marks-not-at-once = It turns into another shape first. { $fate }.
marks-fate-early = It is over too soon. { $fate }.
marks-fate-late = It takes too long. { $fate }.
marks-too-many-cells = The pupil's cells: { $count }. The most allowed is { $max }.
marks-too-few-cells = The pupil's cells: { $count }. It needs at least { $min }.
marks-not-exactly = The pupil's cells: { $count }. It needs exactly { $min }.
marks-outside = It changes cells outside the frame.
marks-given-changed = It changes the given cells.

marks-first-choices = What the class chose at the first try
marks-solution = { $answer } (the right answer)
marks-right-for = { $answer } (right for { $count } of them)
marks-wrong-cells = The cells that the class got wrong at the first try
marks-wrong-cells-picture = The task's board, with the number of mistakes in each cell
marks-wrong-cells-about = A number counts the pupils who got that cell wrong. Filled cells are the start, and framed cells are the right answer.
marks-boards-differ = Each pupil had a different board, so the mistakes are counted by their reasons.
marks-reasons = The most common mistakes at the first try, in pupils
marks-reason-marked = Marked by mistake. { $reason }.
marks-reason-missed = Missed. { $reason }.
marks-drawings = The right drawings
marks-drawings-about = Drawings that are only moved, turned or flipped count as one.
