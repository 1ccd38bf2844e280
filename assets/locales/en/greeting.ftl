## Text as cells

greeting-empty = Type a name or a few words first.
greeting-no-shape = There is no shape for “{ $letter }”. English and Hebrew letters, digits and a few signs have one.
greeting-too-long = That is { $count } characters, and there is room for { $max }.
