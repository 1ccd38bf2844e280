## Text as cells

greeting-empty = קודם כתבו שם או כמה מילים.
greeting-no-shape = אין צורה לתו "{ $letter }". אפשר לכתוב בעברית ובאנגלית, עם ספרות וכמה סימנים.
greeting-too-long = יש כאן { $count } תווים, ויש מקום ל-{ $max }.

## Writing a message

greeting-write = כתיבת הודעה
greeting-write-about = מחביאים שם בתאים מפוזרים, והם הופכים אליו
greeting-text = כתבו שם, וקבלו תאים מפוזרים שהופכים אליו.
greeting-field = שם או כמה מילים
greeting-heart = כדי לקבל לב, הקלידו { $text }
greeting-go = לכתוב
greeting-searching = מריצים את הזמן לאחור…
greeting-not-found = לא נמצאו בזמן תאים שהופכים להודעה הזאת. נסו שוב, או נסו פחות אותיות.

## A message on the board

greeting-name = הודעה סודית
greeting-coming = בתאים האלה מסתתרת הודעה. הסתכלו…
greeting-arrived =
    { $count ->
        [one] כללי המשחק כתבו את זה בדור אחד.
        [two] כללי המשחק כתבו את זה בשני דורות.
       *[other] כללי המשחק כתבו את זה ב-{ $count } דורות.
    }
greeting-gone = החיים נמשכים, וההודעה נעלמה.
greeting-again = שוב
greeting-again-about = הרצת ההודעה מההתחלה
greeting-link = קישור
greeting-link-about = קישור שרץ עד ההודעה ועוצר
greeting-gif = GIF
greeting-gif-about = הנפשה שנגמרת בהודעה
greeting-new = חדשה
greeting-new-about = כתיבת הודעה משלכם
