## Making pictures

export-too-large = תמונה של { $asked } פיקסלים גדולה מדי. בקנה מידה של { $scale } גודלה יהיה { $size }, ואפשר יהיה ליצור אותה.
export-too-large-a-film = הנפשה של { $asked } פיקסלים גדולה מדי באורך הזה. בקנה מידה של { $scale } גודלה יהיה { $size }, ואפשר יהיה ליצור אותה.
export-too-many-shapes = בציור של { $asked } פיקסלים יהיו יותר מדי תאים לקובץ SVG. בקנה מידה של { $scale } גודלו יהיה { $size }, ואפשר יהיה ליצור אותו.
export-too-many-frames = הנפשה של { $count } תמונות ארוכה מדי. אפשר ליצור הנפשה של { $max } תמונות.
export-off-the-board = האזור שנבחר לתמונה נמצא מחוץ ללוח.
export-failed = אי אפשר ליצור את התמונה: { $cause }
export-pixels-a-cell =
    { $count ->
        [one] פיקסל אחד לתא
        [two] שני פיקסלים לתא
       *[other] { $count } פיקסלים לתא
    }
export-cells-a-pixel =
    { $count ->
        [two] שני תאים לפיקסל
       *[other] { $count } תאים לפיקסל
    }
export-no-period = התבנית לא חזרה לצורתה בתוך { $searched } דורות, ולכן ההנפשה מציגה את { $count } הדורות הראשונים ומתחילה מחדש.
export-stream = התבנית ממשיכה לגדול, אבל החלק שבתמונה חוזר על עצמו במחזור של { $period } דורות, החל מדור { $since }.

## The dialog

export = ייצוא תמונה או נתונים…
export-loop = ייצוא מחזור אחד כ־GIF
export-cells = ייצוא כקובץ RLE
export-title = ייצוא
export-png = PNG
export-png-about = תמונה של הדור הזה.
export-svg = SVG
export-svg-about = איור שנשאר חד בכל גודל, למצגות ולהדפסה.
export-gif = GIF
export-gif-about = הנפשה בלולאה. מחזור אחד עוקב אחרי ספינה בטיסתה.
export-csv = CSV
export-csv-about = האוכלוסייה לאורך ציר הזמן, לגיליון אלקטרוני. מהרצה ארוכה נלקחות דגימות.
export-subject = תוכן
export-of-pattern = התבנית
export-of-selection = הבחירה
export-of-pattern-about = התאים החיים, עם שוליים
export-of-view = מה שעל המסך
export-of-view-about = החלק של הלוח שמוצג על המסך
export-scale = קנה מידה
export-scale-auto = בהתאם לתבנית
export-length = אורך
export-one-period = מחזור אחד
export-generations = { $count } דורות
export-grid = קווי רשת
export-size = { $size } פיקסלים
export-size-about = בערך { $size } פיקסלים
export-go = שמירת הקובץ
export-progress = יוצרים את { $file }
export-done = הקובץ { $file } נשמר. { $note }
offer-smaller-picture = בחירת הגודל שמתאים
