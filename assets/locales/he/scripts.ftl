### Labels, named views, LifeViewer's scripts, and the comments beside the board.

label-add = הוספת תווית כאן…
label-title = תווית
label-text = הטקסט של התווית
label-at = היא תופיע על התא { $cell }, בהגדלה קרובה לזו.
label-move = הזזה…
label-delete = מחיקה
label-edit = עריכת התווית
label-remove = מחיקת התווית
label-place = לחצו במקום שבו התווית צריכה להיות.
label-place-touch = הקישו במקום שבו התווית צריכה להיות.
label-leave = בלי הזזה
label-show = הצגת תוויות

views-add = שמירת המבט הזה…
views-title = מבט שמור
views-name = שם המבט
views-about = המקום וההגדלה נשמרים עם התבנית.
views-next = המבט השמור הבא
views-previous = המבט השמור הקודם
views-update = המבט הנוכחי
views-edit = עריכת המבט
views-delete = מחיקת המבט
views-row = מבט { $number }: { $name }
views-number = מבט { $number } מתוך { $count }
views-count =
    { $count ->
        [one] לתבנית הזאת יש מבט שמור אחד.
        [two] לתבנית הזאת יש שני מבטים שמורים.
       *[other] לתבנית הזאת יש { $count } מבטים שמורים.
    }
views-none = לתבנית הזאת אין מבטים שמורים. אפשר להוסיף מבט בתפריט התצוגה.

script-list = תוויות ומבטים שמורים…
script-title = תוויות ומבטים שמורים
script-empty = לתבנית הזאת עדיין אין כאלה. הם נשמרים בהערות שלה, ולכן עוברים איתה בקבצים ובקישורים.
script-follow = לפי התסריט של התבנית
script-resume = המשך הסיור
script-taken-over = השליטה אצלכם.
script-hide-card = הסתרת הכרטיס
script-ignored = פקודות בתסריט שאינן מבוצעות: { $commands }
script-two = { $first }, { $second }
script-changes-ignored = התסריט של התבנית משנה תאים בעזרת { $commands }. ויוואריום מתעלם מכך, ולכן ייתכן שהיא לא תתפתח כפי שתוכננה.
script-cut-short = התסריט של התבנית ארוך מדי, ולכן רק תחילתו מבוצעת. כולו נשמר עם התבנית.
script-stopped = הריצה נעצרה בדור { $generation }, לפי התסריט של התבנית.
script-full = אין עוד מקום בתסריט של התבנית. הוא יכול להכיל { $labels } תוויות ו־{ $views } מבטים שמורים.

comments-beside = ההערות לצד הלוח
comments-show-beside = הצגה לצד הלוח
comments-hide = הסתרת ההערות
comments-none = לתבנית הזאת אין הערות.
