## The position of a stamp or a selection

help-arranging = מיקום ומדידה
position = מיקום מדויק
position-about = הצגת המיקום, בשדות שאפשר להקליד בהם
position-x = x
position-y = y
position-x-name = x של הפינה השמאלית העליונה
position-y-name = y של הפינה השמאלית העליונה
position-width = רוחב
position-height = גובה
position-width-name = רוחב הבחירה
position-height-name = גובה הבחירה
position-phase = דור
position-phase-name = הדור של החותמת
position-turn = סיבוב
position-turn-name = הסיבוב של החותמת
position-pin = קיבוע החותמת במקום הזה
position-with-cells = להזיז את התאים
position-of-stamp = הפינה השמאלית העליונה של התאים החיים, אחרי ההרצה והסיבוב.
position-of-margins = הפינה השמאלית העליונה של התאים החיים. השוליים מתחילים ב־{ $cell }.
position-of-selection = הפינה השמאלית העליונה של הבחירה, וגודלה.
position-not-a-number = כתבו מספר שלם, כמו 120 או {"\u2066"}2^10{"\u2069"}.
position-out-of-range = כתבו מספר שלם, בין {"\u2066"}{ $first }{"\u2069"} לבין {"\u2066"}{ $last }{"\u2069"}.
orientation-plain = בלי סיבוב
orientation-turned = {"\u2066"}{ $degrees }°{"\u2069"} עם השעון
orientation-flipped = היפוך, ואז {"\u2066"}{ $degrees }°{"\u2069"}
stamp-pinned = { $name }, ב־{ $cell }
stamp-progress = החותמת רצה
nudge-ten-left = הזזה של עשרה תאים שמאלה
nudge-ten-right = הזזה של עשרה תאים ימינה
nudge-ten-up = הזזה של עשרה תאים למעלה
nudge-ten-down = הזזה של עשרה תאים למטה
fit-selection = התאמת התצוגה לבחירה

## Pasting

paste-in-place = הדבקה באותו מקום
stamp-file = הוספת קובץ כחותמת…
paste-off-board = המקום המקורי נמצא מחוץ ללוח הזה, ולכן בחרו מקום אחר.
paste-rule-taken = הלוח היה ריק, ולכן עבר לכלל של התבנית, { $rule }.
paste-keep-rule = חזרה אל { $rule }

## Advancing a part

advance-selection = קידום הבחירה
advance-rest = קידום כל השאר
advance-by = קידום של חלק מהלוח…
advance-generations = דורות
advance-generations-name = מספר הדורות לקידום
advance-the-selection = הבחירה
advance-the-rest = כל השאר
advance-about = קידום של חלק אחד לבדו. החלק האחר אינו משתנה.
advance-progress = חלק מהלוח מתקדם
advance-rest-empty = אין תאים חיים מחוץ לבחירה.
advance-odd = הכלל הזה פועל אחרת בדורות זוגיים ובדורות אי־זוגיים, ולכן דרוש מספר זוגי של דורות.
advance-cannot-run = התאים האלה חורגים ממגבלת הזיכרון או מהמישור. נסו פחות דורות.
advance-overtaken = הלוח או הבחירה השתנו בינתיים, ולכן דבר לא קודם.
change-advance = הקידום

## Repeating the selection

repeat = שכפול…
repeat-do = הוספה
repeat-copies = עותקים
repeat-dx = dx
repeat-dy = dy
repeat-generations-name = דורות בין עותק לעותק
repeat-about = כל עותק מוזז ומקודם כך ביחס לקודמו.
repeat-progress = העותקים בחישוב
repeat-too-many-copies = אפשר להוסיף עד { $max } עותקים בבת אחת.
repeat-too-many-cells = בכל העותקים יחד יכולים להיות עד { $max } תאים חיים. הוסיפו פחות עותקים, או בחרו שטח קטן יותר.
repeat-off-board = עותק מספר { $number } יחרוג מהלוח.
change-repeat = השכפול

## The ruler. Its ends are marked 1 and 2, and hd stands for half diagonals.

tool-ruler = סרגל
measure-prompt = גררו מתא לתא, או בחרו את שניהם. בין שני גלשנים מוצגים גם הנתיבים והתזמון שלהם.
measure-offset = {"\u2066"}dx { $x }, dy { $y } · { $size }{"\u2069"}
measure-north-east = לצפון־מזרח
measure-north-west = לצפון־מערב
measure-south-east = לדרום־מזרח
measure-south-west = לדרום־מערב
measure-one-glider = גלשן טס { $heading }. מדדו עד גלשן אחר כדי לראות נתיבים ותזמון.
measure-one-way = שני הגלשנים טסים { $first }.
measure-two-ways = גלשן 1 טס { $first }, וגלשן 2 { $second }.
measure-lane-same = הם באותו נתיב.
measure-lane-left = המרחק בין הנתיבים, בחצאי אלכסון: { $count }. גלשן 2 משמאלו של 1.
measure-lane-right = המרחק בין הנתיבים, בחצאי אלכסון: { $count }. גלשן 2 מימינו של 1.
measure-level = תזמון: הם זה לצד זה.
measure-ahead =
    { $count ->
        [one] תזמון: גלשן 2 מקדים בדור אחד.
        [two] תזמון: גלשן 2 מקדים בשני דורות.
       *[other] תזמון: גלשן 2 מקדים ב־{ $count } דורות.
    }
measure-behind =
    { $count ->
        [one] תזמון: גלשן 2 מאחר בדור אחד.
        [two] תזמון: גלשן 2 מאחר בשני דורות.
       *[other] תזמון: גלשן 2 מאחר ב־{ $count } דורות.
    }
measure-closing =
    { $count ->
        [one] תזמון: הם מתקרבים, ורחוקים זה מזה בדור אחד.
        [two] תזמון: הם מתקרבים, ורחוקים זה מזה בשני דורות.
       *[other] תזמון: הם מתקרבים, ורחוקים זה מזה ב־{ $count } דורות.
    }
measure-parting =
    { $count ->
        [one] תזמון: הם מתרחקים, ורחוקים זה מזה בדור אחד.
        [two] תזמון: הם מתרחקים, ורחוקים זה מזה בשני דורות.
       *[other] תזמון: הם מתרחקים, ורחוקים זה מזה ב־{ $count } דורות.
    }
measure-together = תזמון: הם מגיעים לצומת יחד.
measure-sooner =
    { $count ->
        [one] תזמון: גלשן 2 מקדים להגיע לצומת בדור אחד.
        [two] תזמון: גלשן 2 מקדים להגיע לצומת בשני דורות.
       *[other] תזמון: גלשן 2 מקדים להגיע לצומת ב־{ $count } דורות.
    }
measure-later =
    { $count ->
        [one] תזמון: גלשן 2 מאחר להגיע לצומת בדור אחד.
        [two] תזמון: גלשן 2 מאחר להגיע לצומת בשני דורות.
       *[other] תזמון: גלשן 2 מאחר להגיע לצומת ב־{ $count } דורות.
    }
measure-same-colour = יש להם אותו צבע.
measure-other-colour = הצבעים שלהם מנוגדים.
