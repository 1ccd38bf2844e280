task-ending-dies = It dies out
task-ending-still = It stops changing
task-ending-oscillates = It repeats in its place
task-ending-moves = It moves off as a whole
task-ending-scatters = It breaks up, and ships fly off
task-ending-grows = It grows for ever

task-aim-make = Make { $what }.
task-aim-become = Make a pattern that is, or turns into, { $what }.
task-aim-still = a still life
task-aim-oscillator = an oscillator of period { $period }
task-aim-ship = a spaceship
task-aim-extinction = a pattern that dies out
task-aim-lifespan = a pattern that takes more than { $count } generations to settle
task-aim-still-is = That is a pattern that never changes.
task-aim-oscillator-is = That is a pattern that is first back as it was after { $period } generations.
task-aim-ship-is = That is a pattern that comes back in another place.
task-aim-exactly = { $count ->
        [one] Use exactly one cell.
       *[other] Use exactly { $count } cells.
    }
task-aim-at-most = Use at most { $max } cells.
task-aim-between = Use { $min } to { $max } cells.
task-aim-locked = The given cells stay, and are not counted.
task-aim-area = Draw only inside the frame.

task-outside-area = Something has changed outside the frame. Undo it.
task-given-removed = The given cells have to stay. Put them back.
task-other-kind = This is not an answer to this task.

task-code-damaged = These tasks are damaged, or their link was cut short. Ask for the whole link again, or for the file.
task-code-answers-damaged = These answers are damaged, or their link was cut short. Ask for the whole link again, or for the file.
task-code-newer = This was made by a newer Vivarium. Update the game to open it.
task-code-too-large = This is too large for a set of tasks or its answers. The limit is { $limit } characters of link, or { $kilobytes } KB unpacked.

task-flaw-no-instruction = Write the question or the instruction.
task-flaw-board-too-large = The board is too large for a task. Use the infinite plane, or at most { $side } cells a side.
task-flaw-too-many-cells = A task can have up to { $count } cells, within { $side } cells of each other. Select a smaller part.
task-flaw-empty-board = The board is empty, so there is nothing to work out. Draw some cells first.
task-flaw-lesson-changed = This machine was copied from a lesson that is different in this version of the game. It has to be copied again.
task-flaw-many-states = Marks show only alive and dead, and this rule has more states. Choose another rule, or another kind of task.
task-flaw-too-many-to-mark = There would be more than { $count } cells to mark, or they would be too far apart. Use a smaller pattern, or fewer generations.
task-flaw-nothing-to-mark = Nothing is alive by then, so an empty answer is already right. Add cells, or ask for its fate.
task-flaw-fate-unknown = The game could not prove this pattern's fate in { $count } generations, so it could not judge an answer.
task-flaw-no-period = This pattern has no one period. { $fate }.
task-flaw-few-options = Write at least two options, and leave none empty.
task-flaw-same-options = Two of the options are the same.
task-flaw-already-solved = The board is already an answer. Take cells off it, or change the limits.
task-flaw-crossed-limits = It cannot have at least { $min } cells and at most { $max }.
task-flaw-no-room = It needs at least { $min } cells, and the area has room for { $count }.
task-flaw-outside-area = It allows at most { $max } cells, and { $count } are already outside the area. Lock them, or allow more.
task-flaw-too-few-cells = This is impossible in Life: it takes at least { $min } cells.
task-flaw-short-period = An oscillator has a period of 2 or more. For period 1, ask for a still life.
task-flaw-ship-between-walls = A spaceship cannot fly for ever between walls. Use a torus, or the infinite plane.
task-flaw-all-fail = This is impossible: the game tried every drawing that the limits allow ({ $count }), and none does it.
task-flaw-cannot-vary = Different boards need a rule with two states, and 2 to { $count } cells within { $side } cells of each other.
task-flaw-few-variants = The game found too few other boards as hard as this one. Use a less special pattern that settles within { $count } generations, or give everyone the same board.
