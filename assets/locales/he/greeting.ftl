## Text as cells

greeting-empty = קודם כתבו שם או כמה מילים.
greeting-no-shape = אין צורה לתו "{ $letter }". אפשר לכתוב בעברית ובאנגלית, עם ספרות וכמה סימנים.
greeting-too-long = יש כאן { $count } תווים, ויש מקום ל-{ $max }.
