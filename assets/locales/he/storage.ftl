## Recent boards

kept-boards = לוחות אחרונים…
kept-title = לוחות אחרונים
kept-name = לוח קודם
kept-offer = הלוח האחרון שלכם נשמר.
kept-restore-last = שחזור הלוח האחרון
kept-none = עדיין לא נשמרו לוחות.
kept-drawing = הציור שלכם
kept-unnamed = לוח
kept-title-and-age = { $name } · { $age }
kept-figures = דור { $generation }, תאים: { $population }
kept-delete = מחיקת הלוח הזה
kept-deleted = יימחק עם סגירת הרשימה
kept-put-back = ביטול המחיקה של הלוח הזה
kept-more-than = יותר מ־{ $count }
kept-switch = שמירה אוטומטית של הלוחות
kept-switch-about = הם נשארים במכשיר הזה. במחשב משותף כדאי לכבות את האפשרות.
kept-forget = מחיקת הלוחות האלה ותוצאות המעבדה לצמיתות
kept-failed = הלוח לא נשמר אוטומטית, אבל העותק התקין האחרון נשאר. שמרו אותו כקובץ. { $cause }
kept-unreadable = אי אפשר לקרוא פריט שנשמר, והוא נשאר כפי שהוא. { $cause }
kept-discard = מחיקה לצמיתות
kept-damaged = הוא פגום או קטוע.
kept-other-version = הוא בפורמט { $version }, מגרסה אחרת של ויוואריום.
kept-too-large = הוא יתפוס יותר מ־{ $megabytes } מגה־בייט.
kept-no-folder = אין במערכת הזאת תיקייה בשבילו.
kept-browser-refused = האחסון של הדפדפן מלא או חסום: { $cause }
kept-full = בלוחות האחרונים יש מקום ל־{ $boards } לוחות או ל־{ $megabytes } מגה־בייט, ובכל אלה שנותרו הושקעה עבודה רבה. דבר לא יימחק בלי אישורכם.
kept-delete-least = מחיקת הלוח שהושקע בו הכי מעט: { $name }
kept-at-risk = הדפדפן הזה עלול למחוק את התבניות, הלוחות, המשימות, התשובות וההתקדמות שלכם, למשל אחרי שבוע בלי ביקור.
kept-file-changed = תוכנה אחרת שינתה אותו מאז שנפתח, ולכן הוא נשאר כפי שהוא.
kept-results-replaced = התוצאות הקודמות של הניסוי הוחלפו.
timeline-earlier-rule = בדור הזה הלוח עוד פעל לפי הכלל הקודם שלו, { $rule }.
timeline-use-rule = מעבר ל־{ $rule } מכאן
age-now = הרגע
age-minutes =
    { $count ->
        [one] לפני דקה
        [two] לפני שתי דקות
       *[other] לפני { $count } דקות
    }
age-hours =
    { $count ->
        [one] לפני שעה
        [two] לפני שעתיים
       *[other] לפני { $count } שעות
    }
age-days =
    { $count ->
        [one] לפני יום
        [two] לפני יומיים
       *[other] לפני { $count } ימים
    }

## My patterns

own-patterns = התבניות שלי
own-none = בחרו תאים על הלוח, ואז לחצו על + כדי לשמור אותם כאן.
own-add = הוספה לתבניות שלי…
own-add-title = הוספה לתבניות שלי
own-add-selection = התאים שנבחרו יישמרו בלשונית "ספרייה", בשם הזה.
own-add-board = כל התאים החיים יישמרו בלשונית "ספרייה", בשם הזה.
own-name = שם התבנית
own-added = נוספה לתבניות שלי: { $name }.
own-failed = התבנית לא נשמרה. { $cause }
own-too-large = בתבניות שלי אפשר לשמור עד { $limit } תאים חיים לתבנית. שמרו את זו כקובץ.
own-figures = תאים: { $population }. כדי לשנות את השם, הקלידו שם חדש.
own-delete = מחיקת התבנית
own-deleted = נמחקה מהתבניות שלי: { $name }.
own-edit = שינוי שם או מחיקה

## Backups

backup-make = שמירת גיבוי
backup-restore = שחזור מגיבוי…
backup-about = גיבוי הוא קובץ אחד עם הלוחות האלה, התבניות שלי, הטבלאות שלי, תוצאות המעבדה, ההתקדמות בשיעורים, מערכי המשימות והתשובות.
backup-about-at-risk = הדפדפן הזה עלול למחוק את האחסון שלו. גיבוי הוא קובץ אחד עם הלוחות האלה, התבניות שלי, הטבלאות שלי, תוצאות המעבדה, ההתקדמות בשיעורים, מערכי המשימות והתשובות.
backup-restored = הגיבוי שוחזר. תבניות חדשות: { $patterns }, לוחות: { $boards }, טבלאות: { $tables }, שלבים בשיעורים: { $steps }, מערכי משימות: { $sets }, תשובות: { $answers }.
backup-not-restored = אי אפשר היה לשחזר את הגיבוי בשלמותו. { $cause }
backup-not-a-pattern = זה גיבוי ולא תבנית. שחזרו את הקובץ דרך "לוחות אחרונים" שבתפריט "קובץ".
backup-not-made = הגיבוי לא נוצר. { $cause }
backup-too-large = יהיו בו יותר מ־{ $count } פריטים או יותר מ־{ $megabytes } מגה־בייט. מחקו קודם כמה מהתבניות שלכם.

## Closing

closing-title = לסגור ולאבד את העבודה?
closing-off = השמירה האוטומטית כבויה, ולכן השינויים בלוח והתוצאות במעבדה יאבדו.
closing-failing = השמירה האוטומטית נכשלה, ולכן השינויים האחרונים בלוח או במעבדה יאבדו.
closing-class = אי אפשר היה לשמור במכשיר הזה מערך משימות או תשובות. חזרו ושמרו אותם כקובץ.
closing-anyway = סגירה בלי לשמור
closing-stay = חזרה למשחק
