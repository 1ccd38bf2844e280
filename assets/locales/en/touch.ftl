### On a touch screen, KEY-touch is shown in place of KEY. Such words mention no keys and no mouse.

notice-welcome-touch = Draw with one finger, and zoom with two. Then press Start.
tool-draw-about-touch = Tap or drag to draw. Start on a live cell to erase
tool-why-about-touch = Tap a cell to see what happens to it next, and why
generation-about-touch = Generation { $generation }. Tap to go to another
help-keys-touch = Gestures
guide-infinite-text-touch = In the Play tab, choose Infinite under Edges, and only the places with live cells are stored. Whatever repeats is worked out once and remembered, so a glider gun can leap a billion billion generations in a moment. Try Hyper, or choose “Go to generation…” under Edit in the menu.
guide-states-text-touch = Under some rules, yes. In WireWorld a cell is copper or part of an electron, and von Neumann's cells have 29 states, most of them arrows. A palette then appears by the board. Choose a state there and draw; arrows follow your hand. A tap on a cell in the chosen state erases it. Zoom in to see each state's icon, and rest a finger on a cell to read its name.
identity-copy-touch = Tap to copy
stamp-about-touch = Add patterns to your drawing, wherever you tap
patterns-hint-touch = Tap a pattern to load it alone, or choose Stamp to add it to your drawing.
palette-all-about-touch = Choose a state to draw with from the list
clipboard-refused-touch = The browser would not let this page read it. Allow that, and try again.
table-missing-touch = The pattern in { $name } needs the rule file { $rule }.rule. Open it or paste its text, and the pattern will open.
my-tables-about-touch = Open or paste a .rule file, or a zip that has some. They are kept here.
lab-lineage-touch = Your lineage grows here. Tap to go back.
lab-searching-lesson-touch = Nothing is selected and nobody has a target, yet the same few shapes appear again and again. Simple rules are enough to make order. Tap a find to watch the soup that made it.
lab-rarest-about-touch = Tap one to open its soup
lesson-rules-four-touch = A cell has eight neighbours. A live cell dies of loneliness with fewer than 2 live ones, survives with 2 or 3, and dies of overcrowding with more. An empty cell with exactly 3 is born. Tap some cells to see each rule at work.
lesson-collide-vanish-touch = Make both gliders vanish. Drag the selected one a cell or two, and check.
lesson-copy-confluent-touch = The diamond in the middle is a confluent cell. It passes a pulse on only if all the arrows that point at it are excited at once. Tap one arrow in the frame to excite it, so that the two pulses arrive together.
lesson-copy-build-touch = Pulses that run into an empty cell build something there. With 1 for a pulse and 0 for a gap, 1111 builds a confluent cell, 1010 a down arrow, and 1001 a left arrow.
    Tap arrows in the frame to excite them, and build a left arrow at the end of the wire.
lesson-copy-tape-touch = A tape keeps its message. The eight frames are a tape, and for each arrow on it the arm on the right builds a diamond. Press Start to see.
    Then tap in the frames, to make it build three diamonds, two gaps and three diamonds.
learn-not-from-start-touch = It has to be drawn at generation 0, with this rule and board. Drag the timeline back in the Play tab, or start the step again.

## Help

gesture-tap = A tap
gesture-tap-does = Brings a cell to life, or erases a live one. Where the cells are too small to hit, it zooms in first.
gesture-drag = One finger
gesture-drag-does = Draws. A stroke that starts on a live cell erases.
gesture-pinch-does = Move the board, and pinch to zoom. They never draw.
gesture-stamp-does = Your finger carries it, and it lands where you let go.
gesture-selection-does = Drag it to move its cells. To select exactly, tap two opposite corners.
gesture-hold = A finger held on a button
gesture-hold-does = Says what the button does.
