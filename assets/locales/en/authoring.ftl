## The teacher's sets

author-for-teachers = For teachers
author-about = Set your own tasks, send them to a class, and collect the answers. No account is needed.
author-back = Go back
author-make = Make a task
author-from-board = It starts from a copy of your board.
author-from-selection = It starts from a copy of the selection.
author-my-sets = My sets
author-new-set = Set { $number }
author-untitled = Untitled set
author-copy-of = Copy of { $name }
author-task-count = { $count ->
        [0] No tasks
        [one] One task
       *[other] { $count } tasks
    }
author-answers = { $count ->
        [0] Answers
       *[other] Answers ({ $count })
    }
author-take-in = A set from another device
author-take-in-about = Bring its link or its file here, to edit it and to check its answers.
author-paste = Paste a link
author-open-file = Open a file
author-kept = “{ $name }” is now one of your sets.
author-replaced = “{ $name }” has replaced the version that was here.
author-deleted = “{ $name }” is deleted.
author-restore = Bring back “{ $name }”
author-unreadable = { $count ->
        [one] One kept set is damaged, or needs a newer Vivarium. It is left as it is.
       *[other] { $count } kept sets are damaged, or need a newer Vivarium. They are left as they are.
    }
author-not-stored = The last changes to “{ $name }” could not be kept on this device. Save it as a file. { $cause }

## One set

author-set = Set of tasks
author-set-title = The set's title
author-duplicate-set = Duplicate the set
author-delete-set = Delete the set
author-numbered = { $number }. { $name }
author-task-menu = Move, duplicate or delete
author-task-menu-of = More for task { $number }
author-move-up = Move up
author-move-down = Move down
author-duplicate = Duplicate
author-delete = Delete
author-too-many-tasks = A set holds up to { $count } tasks. Start another set.
author-test = This is a test
author-test-off = Pupils are told whether an answer is right, and why.
author-test-on = Pupils are not told whether an answer is right, and get no explanations.
author-try = Try as a pupil
author-try-from-here = Try as a pupil from here
author-from-lesson = Copy from a lesson
author-from-lesson-about = The step that you pick is added to the set, where you can change it.
author-lesson = Lesson to copy from
author-copy-step = Copy this step to a set
author-step-added = The step is added to “{ $name }”.

## One task

author-task-number = Task { $number } of { $total }
author-task = Task
author-board = This is a task's board.
author-board-about = Draw on the board, or clear it, to change the task. Your own board waits for you.
author-board-fixed = This machine's board is the lesson's. What you draw on it is not kept.
author-task-title = Title
author-instruction = Instruction or question
author-explanation = Explanation (optional)
author-explanation-about = Shown after a right answer:
author-has-answers = Pupils have handed this set in. If you change this task's board or kind, their answers will no longer fit it.
author-answers-unfit = The task has changed, so the answers that were handed in no longer fit it.
author-done = Done

author-kind = Kind of task
author-kind-mark = Mark the next generation
author-kind-mark-ahead = Mark { $count } generations ahead
author-kind-fate = Predict the fate
author-kind-period = Predict the period
author-kind-make = Make something
author-kind-build = Complete a machine
author-kind-choose = Question with options
author-kind-write = Answer in words
author-kind-read = Just read and look

author-ahead = Generations ahead
author-more = One more
author-fewer = One fewer
author-bad-number = Type a whole number from { $min } to { $max }.
author-varies = A different board for each pupil
author-samples = The board comes from the pupil's name. Two examples:

author-aim = What to make
author-aim-still = A still life
author-aim-oscillator = An oscillator
author-aim-ship = A spaceship
author-aim-extinction = A pattern that dies out
author-aim-lifespan = A pattern that lasts long
author-period = Its period
author-lifespan = More generations than
author-may-become = It may turn into one later
author-least = Fewest cells
author-most = Most cells
author-lock = Lock the cells on the board
author-limit-area = Limit the area…
author-take-area = Use the selection
author-change-area = Change the area
author-no-area = Allow anywhere
author-area = The pupil draws only inside the frame of { $size }.
author-select-area = Drag round the area on the board, and then use the selection.
author-area-too-large = The area can be up to { $side } cells a side. Select less.
author-own-goal = Replace the lesson's goal with my own

author-options-about = Tick the right one.
author-option = An option
author-right-option = Option { $number } is right
author-add-option = Add an option
author-remove-option = Remove this option

author-checking = Checking the task…
author-has-flaw = Cannot be sent yet
author-fit = Ready to send
author-answer = The right answer
author-answer-here = The right answer on this board
author-answer-cells = { $count ->
        [one] One live cell:
       *[other] { $count } live cells:
    }
author-answer-period = Period { $period }
author-answer-words = You read the answers, and judge them yourself.
author-answer-none = There is nothing to answer.
author-goal = The goal
author-goal-unproved = The game sees nothing against it. To be sure that it can be done, solve it as a pupil.
author-lesson-goal = The game judges it by the lesson's own goal.

## Sending

author-send = Send to the class
author-no-tasks = The set has no tasks yet.
author-draft = The set is kept as a draft. Mend these tasks, and it can be sent.
author-not-ready = The set cannot be sent until every task has passed its check.
author-copy-code = Copy the code
author-link-copied = The link is copied. Paste it wherever your class reads its messages.
author-code-copied = The code is copied. A pupil pastes it into Vivarium.
author-no-address = A link or a QR code needs the address of a copy of the game on the web. Type it, or paste any link from it. Without one, send the code or the file.
author-needs-address = A QR code needs the game's address on the web. Type it first.
author-qr = Show a QR code
author-qr-close = Any key or click closes this
author-qr-close-touch = A tap closes this
author-qr-dense = The QR code will be dense. Show it large, and let the pupils come near.
author-qr-too-long = This set is too long for a QR code: its link has { $characters } characters, and a code holds { $limit }. Send the file, or split the set in two.
author-not-secret = A determined pupil can read the answers out of a task, even in a test.
author-send-again = What you send holds the set as it is now. After a change, send it again.
author-file-link = These are tasks for Vivarium, a Game of Life. Open the link below, or open this file in the game.
author-file-code = These are tasks for Vivarium, a Game of Life. Open this file in the game.
