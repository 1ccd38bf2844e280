## Mistakes in a rule file

table-too-large = A rule file can be at most { $megabytes } MB.
table-no-name = A rule file starts with @RULE and the rule's name.
table-no-transitions = The rule file of { $name } has no @TABLE or @TREE, so it does not say how cells change.
table-at-line = Line { $line }: { $cause }
table-bad-name = “{ $name }” cannot be a rule's name. Use up to { $limit } letters, digits, hyphens and underscores.
table-missing-header = A line that starts with “{ $header }” must come before this one.
table-header-twice = { $header } was already given, and cannot change.
table-bad-state-count = “{ $text }” is not a number of states from 2 to 256.
table-bad-neighbourhood = “{ $text }” is not a table's neighbourhood. The choices are vonNeumann, Moore, hexagonal and oneDimensional.
table-bad-symmetry = “{ $text }” is not a symmetry of this neighbourhood. The choices are { $choices }.
table-empty-variable = A variable needs a name and at least one state.
table-unknown-word = “{ $word }” is neither a state nor a variable that was declared above.
table-no-such-state = There is no state { $state }. The last one is { $last }.
table-short-row = A row needs { $wanted } entries: the cell, each neighbour, and the next state. This one has { $found }.
table-unbound-output = The next state is the variable “{ $name }”, which is not among the row's inputs, so its value is unknown.
table-too-many-rows = A table can have at most { $limit } rows.
table-too-many-variables = A table can have at most { $limit } variables.
table-bad-neighbour-count = A tree has 4 or 8 neighbours, not “{ $text }”.
table-not-a-number = “{ $word }” stands where a whole number belongs.
table-node-length = After its level, a node needs { $wanted } entries, one for each state. This one has { $found }.
table-bad-level = A node's level is from 1 to { $top }, not { $level }.
table-bad-child = { $child } is not the number of an earlier node of level { $level }.
table-node-count = This line promises { $wanted } nodes, but the tree has { $found }.
table-bad-root = The last node is the tree's root, and must have level { $top }.

## Tables on a board

grid-not-for-table = Under { $rule }, cells are born in empty space, so it needs a torus or a walled board with no more cells than { $side } × { $side }. Add one to its name, as in { $rule }:T100,100.
rule-note-table = A table of { $count } states says what each cell becomes.

## The editor

table-editor-open = Edit the table
table-editor-resume = Go on editing the table
table-editor-too-long = This table is longer than { $count } characters, which is too long to edit here.
table-editor-title = The rule's table
table-editor-go-to = Go to line { $line }
table-editor-done = Done
table-editor-hint = Change a line, and the board follows at once. A row is a cell, its neighbours, and what the cell becomes.
table-editor-running = The board now runs by this table. Undo takes a change back.
table-editor-waiting = This table cannot run on the present board.
