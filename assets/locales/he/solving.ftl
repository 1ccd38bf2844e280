solve-list = מהמורה
solve-untitled = משימות מהמורה
solve-tasks = משימות
solve-row = { $title }: { $name }
solve-handed-in = הוגש
solve-show-all = הצגת הכול
solve-delete = מחיקת התשובות האלה
solve-deleted = התשובות של "{ $title }" נמחקו.
solve-bring-back = החזרה
solve-unfinished = התשובות שלכם של "{ $title }" מחכות בלשונית "לימוד".
solve-resume = חזרה למשימות
solve-not-kept = התשובות שלכם לא נשמרות במכשיר הזה. הגישו אותן לפני שתסגרו את המשחק. { $cause }

solve-ask-name = איך קוראים לכם?
solve-name = השם המלא שלכם
solve-name-first = קודם כתבו את השם שלכם.
solve-name-makes-boards = הלוחות שלכם נוצרים מהשם שלכם. שם אחר מקבל לוחות אחרים, והמשימות האלה מתחילות מחדש.
solve-start = אל המשימות
solve-change-name = שינוי השם
solve-or-go-on = או המשיכו תשובות קודמות
solve-work-of = התשובות של { $name }
solve-work-so-far = ממשיכים תשובות קודמות
solve-someone-else = אני מישהו אחר
solve-someone-else-about = התחלה מחדש. התשובות האלה נשארות בלשונית "לימוד".
solve-updated = זו גרסה אחרת של המשימות. משימה שהשאלה שלה השתנתה מתחילה מחדש.

solve-task = משימה { $number }
solve-task-right = משימה { $number }: נכון
solve-task-wrong = משימה { $number }: לא נכון
solve-task-unchecked = משימה { $number }: לא נבדקה
solve-task-answered = משימה { $number }: נענתה
solve-place = { $title }: משימה { $number } מתוך { $total }
solve-test = זה מבחן. התשובות ייבדקו אצל המורה.
solve-back = הקודמת
solve-skip = דילוג בינתיים
solve-to-hand-in = להגשה…
solve-restart = התחלת המשימה מחדש
solve-restarted = המשימה מתחילה מחדש.
solve-leave-trial = חזרה לעריכה
solve-posing = מכינים את הלוח…
solve-flawed = אי אפשר להכין את המשימה הזאת. דלגו עליה, וספרו למורה.
solve-mark = { $count ->
        [one] סמנו כל תא שיהיה חי בדור הבא.
        [two] סמנו כל תא שיהיה חי בעוד שני דורות.
       *[other] סמנו כל תא שיהיה חי בעוד { $count } דורות.
    }
solve-mark-from = כדי לעזור, הלוח מראה עכשיו את דור { $generation }. סמנו את הדור שאחריו.
solve-period = מחזור
solve-period-about = כמה דורות עוברים עד שהתבנית חוזרת לאותה צורה?
solve-period-less = אחד פחות
solve-period-more = אחד יותר
solve-ask-fate = מה יקרה לתבנית הזאת בסוף?
solve-guessed-wrong = הפעם לא. { $text }
solve-run = מריצים ורואים
solve-final = אחרי ההרצה אי אפשר לשנות את התשובה.
solve-your-answer = התשובה שלכם: { $answer }
solve-own-cells = תאים עד כה: { $count }
solve-words = התשובה שלכם
solve-answer-first = קודם ענו. אחר כך אפשר להריץ את הלוח.
solve-mark-first = קודם סמנו תאים על הלוח.
solve-draw-first = קודם ציירו על הלוח.
solve-not-in-test = במבחן מגלים את זה לבד.
solve-board-fixed = במשימה הזאת אי אפשר לשנות את זה.
solve-cell-locked = התא הזה נתון, והוא צריך להישאר.
solve-too-many-cells = בתשובה יכולים להיות עד { $count } תאים, במרחק של עד { $side } תאים זה מזה.

solve-hand-in = הגשה
solve-all-answered = לכל המשימות יש תשובה.
solve-unanswered = { $count ->
        [one] למשימה אחת עוד אין תשובה:
        [two] לשתי משימות עוד אין תשובה:
       *[other] ל־{ $count } משימות עוד אין תשובה:
    }
solve-hand-in-about = שום דבר לא נשלח מעצמו. אתם שולחים את התשובות למורה, כקישור או כקובץ.
solve-long = התשובות שלכם ארוכות מדי להרבה יישומי הודעות. בטוח יותר לשלוח קובץ.
solve-share = שליחה למורה…
solve-copy-link = העתקת הקישור
solve-copy-code = העתקת התשובות שלי
solve-save-file = שמירה כקובץ
solve-copied = התשובות שלכם הועתקו.
solve-last-step = עוד צעד אחד
solve-now-paste = הדביקו בהודעה למורה, ושלחו אותה.
solve-now-attach = צרפו את הקובץ להודעה למורה, ושלחו אותה.
solve-now-send = בחרו לאן לשלוח, לפי ההוראות של המורה, ושלחו.
solve-changed-since = משהו השתנה מאז ההגשה. הגישו שוב, כדי שזה יגיע למורה.
solve-file-title = התשובות של { $name }: "{ $title }"
solve-file-about = שלחו את הקובץ הזה למורה. פותחים אותו בוויוואריום.
