## The teacher's sets

author-for-teachers = למורים
author-about = חברו משימות משלכם, שלחו אותן לכיתה ואספו את התשובות. אין צורך בחשבון.
author-back = חזרה אחורה
author-make = יצירת משימה
author-from-board = המשימה מתחילה מעותק של הלוח שלכם.
author-from-selection = המשימה מתחילה מעותק של השטח שנבחר.
author-my-sets = המערכים שלי
author-new-set = מערך { $number }
author-untitled = מערך ללא שם
author-copy-of = עותק של { $name }
author-task-count = { $count ->
        [0] אין משימות
        [one] משימה אחת
        [two] שתי משימות
       *[other] { $count } משימות
    }
author-answers = { $count ->
        [0] תשובות
       *[other] תשובות ({ $count })
    }
author-take-in = מערך ממכשיר אחר
author-take-in-about = הביאו לכאן את הקישור או את הקובץ שלו, כדי לערוך אותו ולבדוק את התשובות לו.
author-paste = הדבקת קישור
author-open-file = פתיחת קובץ
author-kept = המערך "{ $name }" נוסף למערכים שלכם.
author-replaced = המערך "{ $name }" החליף את הגרסה שהייתה כאן.
author-deleted = מחקתם את "{ $name }".
author-restore = שחזור "{ $name }"
author-unreadable = { $count ->
        [one] מערך שמור אחד פגום, או שהוא דורש גרסה חדשה יותר של ויוואריום. הוא נשאר כפי שהוא.
       *[other] { $count } מערכים שמורים פגומים, או שהם דורשים גרסה חדשה יותר של ויוואריום. הם נשארים כפי שהם.
    }
author-not-stored = השינויים האחרונים במערך "{ $name }" לא נשמרו במכשיר הזה. שמרו אותו כקובץ. { $cause }

## One set

author-set = מערך משימות
author-set-title = שם המערך
author-duplicate-set = שכפול המערך
author-delete-set = מחיקת המערך
author-numbered = { $number }. { $name }
author-task-menu = הזזה, שכפול או מחיקה
author-task-menu-of = עוד פעולות למשימה { $number }
author-move-up = הזזה למעלה
author-move-down = הזזה למטה
author-duplicate = שכפול
author-delete = מחיקה
author-too-many-tasks = במערך יש מקום ל־{ $count } משימות לכל היותר. התחילו מערך נוסף.
author-test = זהו מבחן
author-test-off = התלמידים רואים אם התשובה נכונה, ולמה.
author-test-on = התלמידים אינם רואים אם התשובה נכונה, ואינם מקבלים הסברים.
author-try = התנסות כתלמיד
author-try-from-here = התנסות כתלמיד מכאן
author-from-lesson = העתקה משיעור
author-from-lesson-about = השלב שתבחרו יתווסף למערך, ושם אפשר לשנות אותו.
author-lesson = השיעור שממנו מעתיקים
author-copy-step = העתקת השלב הזה למערך
author-step-added = השלב נוסף למערך "{ $name }".

## One task

author-task-number = משימה { $number } מתוך { $total }
author-task = משימה
author-board = זה לוח של משימה.
author-board-about = ציירו על הלוח או נקו אותו כדי לשנות את המשימה. הלוח שלכם יחכה לכם.
author-board-fixed = הלוח של המכונה הזאת הוא הלוח של השיעור. מה שתציירו עליו לא יישמר.
author-task-title = כותרת
author-instruction = הוראה או שאלה
author-explanation = הסבר (לא חובה)
author-explanation-about = מוצג אחרי תשובה נכונה:
author-has-answers = תלמידים כבר הגישו את המערך הזה. אם תשנו את הלוח או את סוג המשימה, התשובות שלהם כבר לא יתאימו לה.
author-answers-unfit = המשימה השתנתה, ולכן התשובות שכבר הוגשו אינן מתאימות לה.
author-done = סיום

author-kind = סוג המשימה
author-kind-mark = סימון הדור הבא
author-kind-mark-ahead = סימון { $count } דורות קדימה
author-kind-fate = חיזוי הגורל
author-kind-period = חיזוי המחזור
author-kind-make = יצירת תבנית
author-kind-build = השלמת מכונה
author-kind-choose = שאלה עם אפשרויות
author-kind-write = תשובה במילים
author-kind-read = קריאה והתבוננות בלבד

author-ahead = דורות קדימה
author-more = אחד יותר
author-fewer = אחד פחות
author-bad-number = הקלידו מספר שלם בין { $min } ל־{ $max }.
author-varies = לוח אחר לכל תלמיד
author-samples = הלוח נקבע לפי שם התלמיד. שתי דוגמאות:

author-aim = מה ליצור
author-aim-still = טבע דומם
author-aim-oscillator = מתנד
author-aim-ship = ספינה
author-aim-extinction = תבנית שנכחדת
author-aim-lifespan = תבנית שמאריכה ימים
author-period = המחזור שלו
author-lifespan = יותר דורות מאשר
author-may-become = מותר להגיע לכך כעבור כמה דורות
author-least = תאים לכל הפחות
author-most = תאים לכל היותר
author-lock = נעילת התאים שעל הלוח
author-limit-area = הגבלת האזור…
author-take-area = שימוש בשטח שנבחר
author-change-area = שינוי האזור
author-no-area = בלי הגבלת אזור
author-area = התלמידים מציירים רק בתוך המסגרת, שגודלה { $size }.
author-select-area = גררו סביב האזור שעל הלוח, ואז השתמשו בשטח שנבחר.
author-area-too-large = צלע האזור יכולה להיות עד { $side } תאים. בחרו שטח קטן יותר.
author-own-goal = החלפת מטרת השיעור במטרה משלי

author-options-about = סמנו את האפשרות הנכונה.
author-option = אפשרות
author-right-option = אפשרות { $number } היא הנכונה
author-add-option = הוספת אפשרות
author-remove-option = הסרת האפשרות הזאת

author-checking = המשימה נבדקת…
author-has-flaw = עדיין אי אפשר לשלוח
author-fit = מוכנה לשליחה
author-answer = התשובה הנכונה
author-answer-here = התשובה הנכונה בלוח הזה
author-answer-cells = { $count ->
        [one] תא חי אחד:
        [two] שני תאים חיים:
       *[other] { $count } תאים חיים:
    }
author-answer-period = מחזור { $period }
author-answer-words = אתם קוראים את התשובות, ומעריכים אותן בעצמכם.
author-answer-none = אין על מה לענות.
author-goal = המטרה
author-goal-unproved = המשחק לא מצא מניעה. כדי לוודא שיש פתרון, פתרו את המשימה כתלמידים.
author-lesson-goal = המשחק בודק אותה לפי המטרה של השיעור.

## Sending

author-send = שליחה לכיתה
author-no-tasks = עדיין אין משימות במערך.
author-draft = המערך שמור כטיוטה. תקנו את המשימות האלה, ואז יהיה אפשר לשלוח אותו.
author-not-ready = אי אפשר לשלוח את המערך עד שכל המשימות יעברו את הבדיקה.
author-copy-code = העתקת הקוד
author-link-copied = הקישור הועתק. הדביקו אותו במקום שבו הכיתה קוראת הודעות.
author-code-copied = הקוד הועתק. התלמידים מדביקים אותו בוויוואריום.
author-no-address = לקישור ולקוד QR דרושה כתובת של עותק של המשחק ברשת. הקלידו אותה, או הדביקו קישור כלשהו ממנו. בלי כתובת, שלחו את הקוד או את הקובץ.
author-needs-address = לקוד QR דרושה הכתובת של המשחק ברשת. קודם הקלידו אותה.
author-qr = הצגת קוד QR
author-qr-close = לסגירה: מקש כלשהו או לחיצה
author-qr-close-touch = לסגירה: נגיעה במסך
author-qr-dense = הקוד יהיה צפוף. הציגו אותו בגדול, ותנו לתלמידים להתקרב.
author-qr-too-long = המערך ארוך מדי בשביל קוד QR: בקישור שלו יש { $characters } תווים, ובקוד יש מקום ל־{ $limit }. שלחו את הקובץ, או חלקו את המערך לשניים.
author-not-secret = תלמיד נחוש יכול לחלץ את התשובות מתוך המשימה, גם במבחן.
author-send-again = מה שנשלח מכיל את המערך כפי שהוא עכשיו. אחרי שינוי, שלחו אותו שוב.
author-file-link = אלה משימות לוויוואריום, משחק החיים. פתחו את הקישור שלמטה, או פתחו את הקובץ הזה במשחק.
author-file-code = אלה משימות לוויוואריום, משחק החיים. פתחו את הקובץ הזה במשחק.
