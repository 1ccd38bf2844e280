## גודל הצעד

step-heading = צעדים
step-size = גודל הצעד…
step-double = הכפלת הצעד
step-halve = הקטנת הצעד בחצי
step-once = רק דור אחד קדימה
step-back-once = רק דור אחד אחורה
step-caption = {"\u2066"}+{ $count }{"\u2069"}
step-forward-by = { $count } דורות קדימה
step-back-by = { $count } דורות אחורה
step-chip = צעד: { $count }
step-chip-period = צעד: המחזור, { $count }
step-chip-searching = צעד: 1, המחזור בחישוב
step-chip-no-period = צעד: 1, לא נמצא מחזור
step-rate = { $count } בשנייה
step-rate-about =
    { $count ->
        [one] צעד אחד בשנייה
        [two] שני צעדים בשנייה
       *[other] { $count } צעדים בשנייה
    }

step-size-title = גודל הצעד
step-size-text = צעד קדימה, צעד אחורה והרצה מתקדמים כולם במספר הדורות הזה. הקלידו מספר, למשל 30, {"\u2066"}2^10{"\u2069"} או {"\u2066"}4*11040{"\u2069"}.
step-size-field = דורות בכל צעד
step-size-set = קביעה
step-size-bad = צעד הוא מדור אחד ועד {"\u2066"}2^62{"\u2069"} דורות.
step-size-reading =
    { $count ->
        [one] דור אחד בכל צעד
        [two] שני דורות בכל צעד
       *[other] { $count } דורות בכל צעד
    }
step-size-one = דור אחרי דור
step-size-period = המחזור של התבנית
step-period-about = המחזור נמצא בניתוח, ומחושב מחדש אחרי כל עריכה. כל עוד אינו ידוע, צעד הוא דור אחד.
step-period-searching = המחזור בחישוב. עד שיהיה ידוע, צעד הוא דור אחד.
step-period-found = המחזור הוא { $count }. הוא מחושב מחדש אחרי כל עריכה.
step-period-not-found = לא נמצא מחזור, ולכן צעד הוא דור אחד. אם יתגלה מחזור בהרצה, הצעד יעבור אליו.

## איך נקרא מה שמוקלד במעבר

go-to-now = הלוח נמצא בדור { $count }.
go-to-later = דור { $generation }, כלומר { $count } קדימה
go-to-earlier = דור { $generation }, כלומר { $count } אחורה
go-to-cell = התא שבעמודה { $x }, שורה { $y }
go-to-cell-instead = במקום זה, מעבר לתא { $cell }
go-to-unfinished = זה עדיין לא מספר או תרגיל שלם.
go-to-unreadable = כתבו מספר שלם כמו 1103, תרגיל כמו {"\u2066"}+3*30-1{"\u2069"}, או תא כמו {"\u2066"}40, -12{"\u2069"}.
go-to-off-the-board = התא הזה מחוץ ללוח, שמשתרע מהתא ({ $first }) ועד התא ({ $last }).
