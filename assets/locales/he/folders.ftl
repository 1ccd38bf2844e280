## Folders and zips in the Library

folder-heading = תיקיות
folder-add = הוספת תיקייה לספרייה…
folder-add-zip = הוספת קובץ zip לספרייה…
folder-add-title = הוספת קובצי התבניות שלכם לספרייה
folder-only-zips = דף בדפדפן אינו יכול לקרוא תיקייה. ארזו אותה בקובץ zip, והוסיפו אותו מהתפריט "קובץ".
folder-remove = הסרה מהספרייה
folder-removed = הוסר מהספרייה: { $name }. הקבצים שלכם נשארו כפי שהיו.
folder-refresh = בדיקת שינויים
folder-back = חזרה לספרייה כולה
folder-subfolder = תיקיית משנה
folder-all-subfolders = כל תיקיות המשנה
folder-search = חיפוש בתיקייה
folder-next-file = הקובץ הבא בספרייה
folder-previous-file = הקובץ הקודם בספרייה
folder-at-first = זה הקובץ הראשון.
folder-at-last = זה הקובץ האחרון.
folder-none-added = עדיין אין בספרייה קבצים שלכם. אפשר להוסיף אותם מהתפריט "קובץ".
folder-no-file-found = לא נמצא אף קובץ.
folder-listing = הרשימה בהכנה…
folder-unavailable = אין גישה
folder-patterns =
    { $count ->
        [one] תבנית אחת
        [two] שתי תבניות
       *[other] { $count } תבניות
    }
folder-failed = לא היה אפשר לקרוא את { $name }. ייתכן שהתיקייה הועברה או נמחקה. { $cause }
folder-empty = אין כאן קובצי תבניות. הסיומות שלהם הן {"\u2066"}rle, mc, cells, lif, life, mcl{"\u2069"}.
folder-others =
    { $count ->
        [one] לקובץ אחד נוסף אין סיומת של תבנית, והוא אינו מוצג.
        [two] לשני קבצים נוספים אין סיומת של תבנית, והם אינם מוצגים.
       *[other] ל־{ $count } קבצים נוספים אין סיומת של תבנית, והם אינם מוצגים.
    }
folder-unreadable =
    { $count ->
        [one] לא היה אפשר לקרוא תיקיית משנה אחת.
        [two] לא היה אפשר לקרוא שתי תיקיות משנה.
       *[other] לא היה אפשר לקרוא { $count } תיקיות משנה.
    }
folder-cut-short = התיקייה גדולה מדי, ולכן מוצג רק חלק ממנה, עד { $limit } תבניות. הוסיפו את תיקיות המשנה שלה אחת אחת.
folder-temporary = התיקייה תישאר בספרייה רק עד סגירת המשחק. המשחק זוכר עד { $limit } תיקיות, אם הנתיב שלהן כתוב ביוניקוד תקין.
folder-temporary-zip = הקובץ יישאר בספרייה רק עד סגירת הדף. הדפדפן שומר עד { $limit } קובצי zip, כל אחד עד { $megabytes } מגה־בייט, אם יש לו מקום.
folder-search-incomplete = החיפוש נמשך: נקראו { $number } מתוך { $count } קבצים.
folder-file-too-large = הקובץ גדול מכדי להציג כאן תמונה שלו, והחיפוש מכיר רק את שמו. עדיין אפשר לפתוח אותו.
folder-figures = { $rule } · { $size } · תאים: { $population }
folder-rule-missing = דרוש קובץ הכלל { $rule }

# In a search, a number after one of these is a period. Commas part them.
library-period-phrases = מחזור של, מחזור, במחזור של, במחזור
