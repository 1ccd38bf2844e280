## Text as cells

greeting-empty = Type a name or a few words first.
greeting-no-shape = There is no shape for “{ $letter }”. English and Hebrew letters, digits and a few signs have one.
greeting-too-long = That is { $count } characters, and there is room for { $max }.

## Writing a message

greeting-write = Write a message
greeting-write-about = Hide a name in a scatter of cells that turns into it
greeting-text = Type a name, and get a scatter of cells that turns into it.
greeting-field = A name or a few words
greeting-heart = For a heart, type { $text }
greeting-go = Write it
greeting-searching = Running time backwards…
greeting-not-found = No cells that turn into this were found in time. Try again, or try fewer letters.

## A message on the board

greeting-name = A secret message
greeting-coming = A message is hidden in these cells. Watch…
greeting-arrived =
    { $count ->
        [one] The rules of Life wrote this in one generation.
       *[other] The rules of Life wrote this in { $count } generations.
    }
greeting-gone = Life goes on, and the message is gone.
greeting-again = Again
greeting-again-about = Play the message from the start
greeting-link = Link
greeting-link-about = A link that plays up to the message and stops
greeting-gif = GIF
greeting-gif-about = An animation that ends on the message
greeting-new = New
greeting-new-about = Write a message of your own
