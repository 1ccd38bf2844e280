marks-title = תשובות שנאספו
marks-untitled = מערך ללא שם
marks-back = חזרה
marks-close = סגירת הטבלה
marks-table = טבלה
marks-to-table = חזרה לטבלה
marks-paste = הדבקת תשובות
marks-paste-about = קריאת הקישורים של התלמידים מכל טקסט שהועתק, אפילו משיחה שלמה
marks-open = פתיחת קבצים
marks-open-about = קריאת הקבצים של התלמידים, או שיחה או דואר שיוצאו לקובץ
marks-export = ייצוא CSV
marks-export-about = שמירת הטבלה לגיליון אלקטרוני, עם התשובות המילוליות
marks-next-task = המשימה הבאה
marks-previous-task = המשימה הקודמת
marks-next-pupil = השם הבא
marks-previous-pupil = השם הקודם
marks-other-sets = תשובות למערכים שאינם במכשיר הזה
marks-none = עדיין אין תשובות
marks-invitation = העתיקו את ההודעות עם הקישורים של התלמידים, או את כל השיחה, והדביקו אותן כאן. אפשר גם לפתוח קבצים או לגרור אותם לכאן, רבים בבת אחת.
marks-limits = טקסט יכול להכיל עד { $megabytes } מגה־בייט ו־{ $links } קישורים, ולמערך יכולות להיות עד { $count } הגשות. כל תשובה נבדקת מחדש במכשיר הזה.
marks-no-proof = שם אינו הוכחה לזהות של מי שהקליד אותו: כל אחד יכול להגיש בכל שם.
marks-set-unknown = המערך הזה אינו בין המערכים שלכם במכשיר הזה, ולכן התשובות נשמרות אך אינן נבדקות. כדי לבדוק אותן, הדביקו כאן את הקישור של המערך עצמו, או פתחו את הקובץ שלו.
marks-set-offered = המערך הזה אינו במכשיר הזה, ולכן התשובות אינן נבדקות. הקישור שלו הגיע איתן. השתמשו בו רק אם אתם שלחתם אותו: ייתכן שתלמיד שינה אותו.
marks-use-set = שימוש במערך הזה

marks-pupil = שם
marks-no-name = ללא שם
marks-pupils =
    { $count ->
        [one] תלמיד אחד
        [two] שני תלמידים
       *[other] { $count } תלמידים
    }
marks-total = נכונות
marks-share = {"\u2066"}{ $count }/{ $total }{"\u2069"}
marks-right-of = { $count } מתוך { $total } נכונות
marks-task = { $number }. { $title }
marks-left-out = איש לא ענה על המשימה הזאת, ולכן היא אינה נכללת בסיכומים.
marks-named = { $name }: { $what }
marks-cell = { $name }, משימה { $number }: { $what }
marks-not-counted = לא נספרת
marks-right = נכון
marks-right-later = נכון אחרי ניסיון נוסף
marks-wrong = שגוי
marks-skipped = ללא תשובה
marks-words = תשובה לקריאה
marks-seen = נקרא
marks-outdated = המשימה השתנתה מאז
marks-unjudged = אי אפשר לבדוק
marks-waiting = בבדיקה
marks-csv-counts = נספרת
marks-csv-yes = כן
marks-csv-no = לא
marks-csv-out-of = מתוך
marks-csv-words = { $task } (במילים)
marks-csv-totals = נכונות בכיתה

marks-reading = בקריאה…
marks-judging = נותרו לבדיקה: { $count }
marks-and = { $first } · { $second }
marks-count-added = נוספו: { $count }
marks-count-unread = לא נקראו: { $count }
marks-count-other-set = למערך אחר: { $count }
marks-count-same-name = באותו שם: { $count }
marks-count-repeats = כפילויות: { $count }
marks-details = פרטים
marks-report = מה התקבל
marks-show = הצגה
marks-more = ועוד { $count }.
marks-clear-report = ניקוי הרשימה
marks-pasted = טקסט שהודבק
marks-source-line = { $text }, שורה { $line }
marks-source-after = { $text }, שורה { $line }, אחרי "{ $words }"
marks-remark-other-set = ההגשה של { $name } היא למערך "{ $title }", והיא נוספה לטבלה שלו.
marks-remark-unknown-set = ההגשה של { $name } היא למערך "{ $title }", שאינו בין המערכים שלכם. התשובות נשמרו.
marks-remark-repeat = { $name }: התשובות האלה כבר היו כאן.
marks-remark-counts = בשם { $name } יש כמה הגשות שונות. זו ההגשה שנספרת.
marks-remark-does-not-count = בשם { $name } יש כמה הגשות שונות. זו נשמרת, ואחרת נספרת.
marks-too-long = הטקסט ארוך מ־{ $megabytes } מגה־בייט. הביאו אותו בחלקים.
marks-too-many-links = יש כאן יותר מ־{ $limit } קישורים או קבצים. הביאו אותם בחלקים.
marks-no-answers = אין כאן תשובות של תלמידים. אם זו הודעת דואר, פתחו אותה, העתיקו את הטקסט שלה והדביקו אותו כאן.
marks-only-tasks = יש כאן מערך משימות, ולא תשובות. הקישור לתשובות נוצר בהגשה.
marks-packed = זה קובץ דחוס. חלצו אותו, ופתחו את הטקסט שבתוכו.
marks-no-clipboard = אין טקסט בלוח ההעתקה, או שהדפדפן לא הרשה לדף לקרוא אותו. העתיקו את ההודעות ונסו שוב, או פתחו קבצים.
marks-set-full = ההגשה של { $name } לא נוספה, כי למערך יכולות להיות עד { $limit } הגשות. הסירו כמה, והביאו אותה שוב.
marks-all-full = ההגשה של { $name } לא נוספה, כי נשמרות עד { $limit } הגשות בסך הכול. ייצאו והסירו את ההגשות של מערך ישן, והביאו אותה שוב.
marks-entry-unreadable = הגשה שמורה הושארה כפי שהיא. { $cause }
marks-not-kept = הגשות שלא נשמרו, וייעלמו כשהמשחק ייסגר: { $count }. { $cause }
marks-keep-again = שמירה מחדש

marks-handed-in = הוגש { $when }, לפי השעון של המגיש
marks-came-from = מקור: { $source }
marks-this-counts = בשם הזה יש { $count } הגשות שונות, וזו ההגשה שנספרת. היא האחרונה, אלא אם בחרתם בה.
marks-another-counts = בשם הזה יש { $count } הגשות שונות, והגשה אחרת נספרת.
marks-count-this = לספור את זו
marks-remove = הסרת ההגשה הזאת
marks-other-hand-ins = הגשות אחרות באותו שם
marks-remove-all = הסרת כל התשובות למערך הזה
marks-removed = הוסרה ההגשה של { $name }
marks-removed-many = הגשות שהוסרו: { $count }
marks-strays = תשובות למשימות שאינן כאן
marks-cells-marked =
    { $count ->
        [one] תא מסומן אחד
        [two] שני תאים מסומנים
       *[other] { $count } תאים מסומנים
    }
marks-cells-drawn =
    { $count ->
        [one] ציור של תא אחד
        [two] ציור של שני תאים
       *[other] ציור של { $count } תאים
    }
marks-period = מחזור { $period }
marks-option = אפשרות { $number }

marks-mark-right = לסמן כנכון
marks-mark-wrong = לסמן כשגוי
marks-unmark = ביטול הסימון
marks-first-try = הניסיון הראשון
marks-last-try = מה שהוגש
marks-generation = דור { $count }
marks-answered = התשובה שניתנה: { $answer }
marks-the-answer = התשובה הנכונה: { $answer }
marks-outdated-about = התשובה ניתנה לפני שהלוח של המשימה או הסוג שלה שונו, ולכן היא אינה נבדקת. שלחו את הקישור החדש, או שחזרו את המערך כפי שנשלח: חזרו לרשימת המערכים שב"למורים", והדביקו שם את הקישור ששלחתם. השינויים שעשיתם מאז יוחלפו.
marks-mistake-marked = { $number }. סומן בטעות. { $reason }.
marks-mistake-missed = { $number }. לא סומן. { $reason }.
marks-other-fate = קורה לו משהו אחר. { $fate }.
marks-not-at-once = הוא הופך קודם לצורה אחרת. { $fate }.
marks-fate-early = זה נגמר מוקדם מדי. { $fate }.
marks-fate-late = זה לוקח יותר מדי זמן. { $fate }.
marks-too-many-cells = תאים בציור: { $count }. מותרים לכל היותר { $max }.
marks-too-few-cells = תאים בציור: { $count }. נדרשים לפחות { $min }.
marks-not-exactly = תאים בציור: { $count }. נדרשים בדיוק { $min }.
marks-outside = הציור משנה תאים מחוץ למסגרת.
marks-given-changed = הציור משנה את התאים הנתונים.

marks-first-choices = מה בחרה הכיתה בניסיון הראשון
marks-solution = { $answer } (התשובה הנכונה)
marks-right-for = { $answer } (נכון אצל { $count } מהם)
marks-wrong-cells = התאים שבהם טעתה הכיתה בניסיון הראשון
marks-wrong-cells-picture = הלוח של המשימה, עם מספר הטעויות בכל תא
marks-wrong-cells-about = המספר הוא מספר התלמידים שטעו בתא. התאים המלאים הם ההתחלה, והתאים הממוסגרים הם התשובה הנכונה.
marks-boards-differ = לכל תלמיד היה לוח אחר, ולכן הטעויות נספרות לפי הסיבות שלהן.
marks-reasons = הטעויות הנפוצות בניסיון הראשון, לפי מספר התלמידים
marks-reason-marked = סומן בטעות. { $reason }.
marks-reason-missed = לא סומן. { $reason }.
marks-drawings = הציורים הנכונים
marks-drawings-about = ציורים שנבדלים רק בהזזה, בסיבוב או בשיקוף נספרים כאחד.
