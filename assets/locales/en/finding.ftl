## Why a search for a pattern is refused.

finding-unsupported-rule = Find needs a rule with two states, in which a cell sees only the cells next to it. { $rule } is not one.
finding-filling-table = Find cannot work under { $rule }, a table with births in empty space.
finding-too-large = That is too large to search. { $width } × { $height } cells would do.
finding-too-deep = That is too large to search. Ask for fewer generations, or a smaller margin.
finding-generations = Ask for 1 to { $most } generations.
finding-period = Ask for a period from 1 to { $most }.
finding-margin = The margin can be up to { $most } cells.
finding-move = The move can be up to { $most } cells each way.
finding-no-cells = There are no live cells to work from.
finding-off-the-board = That does not fit on the board.
finding-outside-the-area = Some of the cells are outside the box.
finding-not-square = This symmetry needs a square box, such as { $side } × { $side }.
finding-part-not-still = The part is not a still life under this rule.
finding-part-too-large = The part is too large. Up to { $side } × { $side } cells would do.
finding-reaction-too-large = The reaction is too large. Up to { $most } live cells would do.

## What comes out when a still life is put in the way of a reaction.

finding-leaves-nothing = Nothing else is left
finding-leaves = Leaves { $list }
finding-list = { $first }; { $rest }
finding-product = { $count } × { $name }
finding-up = { $ships }, going up
finding-down = { $ships }, going down
finding-left = { $ships }, going left
finding-right = { $ships }, going right
finding-up-left = { $ships }, going up and left
finding-up-right = { $ships }, going up and right
finding-down-left = { $ships }, going down and left
finding-down-right = { $ships }, going down and right
finding-repeats = Repeats with period { $period }, and nothing gets away
finding-repeats-with-ships =
    Repeats with period { $period }, and { $count ->
        [one] 1 ship gets
       *[other] { $count } ships get
    } away
finding-grows = Keeps growing, with period { $period }
finding-unsettled = Has not settled
