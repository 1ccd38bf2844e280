## Notices

notice-welcome = ציירו על הלוח, או לחצו על התחלה (מקש הרווח).
notice-cleared = הלוח נוקה.
notice-filled = הלוח מולא בצפיפות { $percent }%, לפי הגרעין { $seed }.
notice-loaded = על הלוח: { $name }.
notice-needs-walls = { $name }: הוא גדל לנצח רק בלוח האינסופי. כאן הגלשנים שלו חוזרים מהצד השני ועלולים להרוס אותו. קירות שומרים עליו, אבל עוצרים את הגלשנים, ואיתם את הגידול.
notice-needs-room = { $name }: דרוש לוח בגודל { size } לפחות.
notice-too-large = { $name }: הגודל הוא { size }, והלוח הסופי הגדול ביותר הוא {"\u2066"}{ $max } × { $max }{"\u2069"}.
notice-cut-off =
    { $count ->
        [one] תא חי אחד לא נכנס ללוח הזה.
        [two] שני תאים חיים לא נכנסו ללוח הזה.
       *[other] { $count } תאים חיים לא נכנסו ללוח הזה.
    }
notice-died-out = כל התאים מתו בדור { $since }. נסו מילוי אקראי, או לוח גדול יותר.
notice-died-out-with-room = כל התאים מתו בדור { $since }. נסו מילוי אקראי, או ציור אחר.
notice-too-far-to-draw = התקרבו כדי לצייר: מכאן, כל נקודה היא תאים רבים.
notice-closed-in = התקרבנו. עכשיו בחרו תא.
drawing-name = התבנית הזאת
notice-history-full = ההיסטוריה מלאה, ולכן כבר אי אפשר לבטל את השינויים הישנים ביותר.
offer-board-joined = מעבר ללוח { size }
offer-board-walls = מעבר ללוח { size } עם קירות
offer-walls = מעבר לקירות
offer-infinite = מעבר ללוח האינסופי
offer-crop = חיתוך לגודל { size }
offer-auto-engine = בחירת מנוע אוטומטית
offer-more-memory = הקצאת { $megabytes } מגה־בייט
offer-zoom-here = התקרבות לכאן
offer-torus = מעבר לטורוס
offer-notes = פרטים
offer-bigger-board = שוב, בלוח גדול יותר

change-draw = הציור
change-stamp = ההחתמה
change-move = ההזזה
change-turn = הסיבוב או ההיפוך
change-delete = המחיקה
change-fill = המילוי האקראי
change-notes = שינוי השם או ההערות
change-travel = המסע בזמן
change-clear = הניקוי
change-random = המילוי האקראי
change-load = הטעינה
change-reset = האיפוס
change-rule = שינוי הכלל
change-board = שינוי הלוח
change-run = ההרצה
