solve-list = From your teacher
solve-untitled = Tasks from your teacher
solve-tasks = Tasks
solve-row = { $title }: { $name }
solve-handed-in = Handed in
solve-show-all = Show all
solve-delete = Delete these answers
solve-deleted = The answers to “{ $title }” are deleted.
solve-bring-back = Bring it back
solve-unfinished = Your answers to “{ $title }” are waiting in the Learn tab.
solve-resume = Back to the tasks
solve-not-kept = Your answers are not being kept on this device. Hand them in before you close the game. { $cause }

solve-ask-name = What is your name?
solve-name = Your full name
solve-name-first = Write your name first.
solve-name-makes-boards = Your boards are made from your name. Another name gets other boards, and those tasks start afresh.
solve-start = Go to the tasks
solve-change-name = Change the name
solve-or-go-on = Or go on with earlier answers
solve-work-of = The answers of { $name }
solve-work-so-far = Going on with earlier answers
solve-someone-else = I am someone else
solve-someone-else-about = Start afresh. These answers stay in the Learn tab.
solve-updated = This is another version of the set. A task whose question changed starts afresh.

solve-task = Task { $number }
solve-task-right = Task { $number }: right
solve-task-wrong = Task { $number }: not right
solve-task-unchecked = Task { $number }: not checked
solve-task-answered = Task { $number }: answered
solve-place = { $title }: task { $number } of { $total }
solve-test = This is a test. Your teacher checks the answers.
solve-back = Previous
solve-skip = Skip for now
solve-to-hand-in = Hand in…
solve-restart = Start this task again
solve-restarted = The task starts again.
solve-leave-trial = Back to the editor
solve-posing = Setting up the board…
solve-flawed = This task cannot be set up. Skip it, and tell your teacher.
solve-mark = { $count ->
        [one] Mark every cell that is alive in the next generation.
       *[other] Mark every cell that is alive { $count } generations from now.
    }
solve-mark-from = To help, the board now shows generation { $generation }. Mark the one after it.
solve-period = Period
solve-period-about = How many generations does it take to come back to the same shape?
solve-period-less = One less
solve-period-more = One more
solve-ask-fate = How does this pattern end?
solve-guessed-wrong = Not this time. { $text }
solve-run = Run it and see
solve-final = Once it has run, your answer cannot be changed.
solve-your-answer = Your answer: { $answer }
solve-own-cells = Cells so far: { $count }
solve-words = Your answer
solve-answer-first = Give your answer first. Then the board can run.
solve-mark-first = Mark some cells on the board first.
solve-draw-first = Draw on the board first.
solve-not-in-test = In a test, this is yours to work out.
solve-board-fixed = In this task, that stays as it is.
solve-cell-locked = This cell is given, and has to stay.
solve-too-many-cells = An answer can have up to { $count } cells, within { $side } cells of each other.

solve-hand-in = Hand in
solve-all-answered = Every task has an answer.
solve-unanswered = { $count ->
        [one] One task has no answer yet:
       *[other] { $count } tasks have no answer yet:
    }
solve-hand-in-about = Nothing is sent by itself. You send your answers to your teacher, as a link or a file.
solve-long = Your answers are too long for many chats. A file is safer.
solve-share = Send to my teacher…
solve-copy-link = Copy the link
solve-copy-code = Copy my answers
solve-save-file = Save as a file
solve-copied = Your answers are copied.
solve-last-step = One more step
solve-now-paste = Paste it into a message to your teacher, and send that.
solve-now-attach = Attach the file to a message to your teacher, and send that.
solve-now-send = Pick where your teacher asked for it, and send it there.
solve-changed-since = Something has changed since you handed in. Hand in again, so that your teacher has it.
solve-file-title = The answers of { $name } to “{ $title }”
solve-file-about = Send this file to your teacher, who opens it in Vivarium.
