## Notices

notice-welcome = Draw on the board, or press Start (Space).
notice-cleared = The board is clear.
notice-filled = Filled to { $percent }% from seed { $seed }.
notice-loaded = Loaded: { $name }.
notice-needs-walls = { $name } grows for ever only on the infinite board. Here its gliders come round and can wreck it. Walls keep it whole, but stop its gliders and so its growth.
notice-needs-room = { $name } needs a board of { $width } × { $height } or more.
notice-too-large = { $name } is { $width } × { $height }, and the largest finite board is { $max } × { $max }.
notice-cut-off =
    { $count ->
        [one] One live cell did not fit on this board.
       *[other] { $count } live cells did not fit on this board.
    }
notice-died-out = Everything died at generation { $since }. Try Random, or a bigger board.
notice-died-out-with-room = Everything died at generation { $since }. Try Random, or another drawing.
notice-too-far-to-draw = Zoom in to draw: from here, each dot is many cells.
notice-closed-in = Zoomed in. Now choose a cell.
drawing-name = This pattern
notice-history-full = The history is full, so the oldest changes can no longer be undone.
offer-board-joined = Use { $width } × { $height }
offer-board-walls = Use { $width } × { $height } with walls
offer-walls = Use walls
offer-infinite = Use the infinite board
offer-crop = Cut it to { $width } × { $height }
offer-auto-engine = Let Auto choose the engine
offer-more-memory = Allow { $megabytes } MB
offer-zoom-here = Zoom in here
offer-torus = Use a torus
offer-notes = About
offer-bigger-board = Retry on a bigger board

change-draw = drawing
change-stamp = stamp
change-move = move
change-turn = turn
change-delete = deletion
change-fill = random fill
change-notes = change of name or comments
change-travel = time travel
change-clear = Clear
change-random = Random
change-load = loading
change-reset = Reset
change-rule = change of rule
change-board = change of board
change-run = run
