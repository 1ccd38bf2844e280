## Why a search for a pattern is refused.

find-error-unsupported-rule = Find needs a rule with two states, in which a cell sees only the cells next to it. { $rule } is not one.
find-error-filling-table = Find cannot work under { $rule }, a table with births in empty space.
find-error-too-large = That is too large to search. { $width } × { $height } cells would do.
find-error-too-far-back = That is too far back to search. For these cells, the most generations that it takes is { $count }.
find-error-too-deep = That is too large to search. Ask for fewer generations, or a smaller margin.
find-error-generations = Ask for 1 to { $most } generations.
find-error-period = Ask for a period from 1 to { $most }.
find-error-margin = The margin can be up to { $most } cells.
find-error-move = The move can be up to { $most } cells each way.
find-error-no-cells = There are no live cells to work from.
find-error-off-the-board = That does not fit on the board.
find-error-outside-the-area = Some of the cells are outside the box.
find-error-not-square = This symmetry needs a square box, such as { $side } × { $side }.
find-error-part-not-still = The part is not a still life under this rule.
find-error-part-too-large = The part is too large. Up to { $side } × { $side } cells would do.
find-error-reaction-too-large = The reaction is too large. Up to { $most } live cells would do.

## What comes out when a still life is put in the way of a reaction.

placement-bounds = It has to be hit within { $horizon } generations, before the reaction outgrows { $cells } cells, and recover within { $recovery } generations.
placement-leaves-nothing = Nothing else is left
placement-leaves = Leaves { $list }
placement-list = { $first }; { $rest }
placement-product = { $count } × { $name }
placement-up = { $ships }, going up
placement-down = { $ships }, going down
placement-left = { $ships }, going left
placement-right = { $ships }, going right
placement-up-left = { $ships }, going up and left
placement-up-right = { $ships }, going up and right
placement-down-left = { $ships }, going down and left
placement-down-right = { $ships }, going down and right
placement-repeats = Repeats with period { $period }, and nothing gets away
placement-repeats-with-ships =
    Repeats with period { $period }, and { $count ->
        [one] 1 ship gets
       *[other] { $count } ships get
    } away
placement-grows = Keeps growing, with period { $period }
placement-unsettled = Has not settled
