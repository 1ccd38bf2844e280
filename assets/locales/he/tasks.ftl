task-ending-dies = התבנית נכחדת
task-ending-still = התבנית מפסיקה להשתנות
task-ending-oscillates = התבנית חוזרת על עצמה במקומה
task-ending-moves = התבנית כולה נעה ממקומה
task-ending-scatters = התבנית מתפרקת, וספינות עפות ממנה
task-ending-grows = התבנית גדלה בלי סוף

task-aim-make = צרו { $what }.
task-aim-become = צרו { $what }, מיד או כעבור כמה דורות.
task-aim-still = טבע דומם
task-aim-oscillator = מתנד במחזור { $period }
task-aim-ship = ספינה
task-aim-extinction = תבנית שנכחדת
task-aim-lifespan = תבנית שמתייצבת רק אחרי יותר מ־{ $count } דורות
task-aim-still-is = זו תבנית שאינה משתנה לעולם.
task-aim-oscillator-is = זו תבנית שחוזרת לצורתה לראשונה אחרי { $period } דורות.
task-aim-ship-is = זו תבנית שחוזרת לצורתה במקום אחר.
task-aim-exactly = { $count ->
        [one] השתמשו בתא אחד בדיוק.
        [two] השתמשו בשני תאים בדיוק.
       *[other] השתמשו ב־{ $count } תאים בדיוק.
    }
task-aim-at-most = השתמשו ב־{ $max } תאים לכל היותר.
task-aim-between = השתמשו ב־{ $min } עד { $max } תאים.
task-aim-locked = התאים הנתונים נשארים, והם אינם נספרים.
task-aim-area = ציירו רק בתוך המסגרת.

task-outside-area = משהו השתנה מחוץ למסגרת. בטלו את השינוי.
task-given-removed = התאים הנתונים צריכים להישאר. החזירו אותם.
task-other-kind = זו אינה תשובה למשימה הזאת.

task-code-damaged = המשימות האלה פגומות, או שהקישור שלהן נקטע. בקשו שוב את הקישור השלם, או את הקובץ.
task-code-answers-damaged = התשובות האלה פגומות, או שהקישור שלהן נקטע. בקשו שוב את הקישור השלם, או את הקובץ.
task-code-newer = זה נוצר בגרסה חדשה יותר של ויוואריום. עדכנו את המשחק כדי לפתוח את זה.
task-code-too-large = זה גדול מדי בשביל מערך משימות או התשובות לו. הגבול הוא קישור של { $limit } תווים, או { $kilobytes } קילובייט אחרי פריסה.

task-flaw-no-instruction = כתבו את השאלה או את ההוראה.
task-flaw-board-too-large = הלוח גדול מדי למשימה. השתמשו במישור האינסופי, או בלוח שצלעו { $side } תאים לכל היותר.
task-flaw-too-many-cells = במשימה יכולים להיות עד { $count } תאים, במרחק של עד { $side } תאים זה מזה. בחרו חלק קטן יותר.
task-flaw-empty-board = הלוח ריק, ולכן אין מה לחשב. קודם ציירו כמה תאים.
task-flaw-lesson-changed = המכונה הזו הועתקה משיעור ששונה בגרסה הזו של המשחק. צריך להעתיק אותה מחדש.
task-flaw-many-states = סימון מבחין רק בין חי למת, ובכלל הזה יש מצבים נוספים. בחרו כלל אחר, או משימה מסוג אחר.
task-flaw-too-many-to-mark = יהיה צריך לסמן יותר מ־{ $count } תאים, או שהם יהיו רחוקים מדי זה מזה. השתמשו בתבנית קטנה יותר, או בפחות דורות.
task-flaw-nothing-to-mark = עד אז לא נשאר אף תא חי, ולכן תשובה ריקה כבר נכונה. הוסיפו תאים, או שאלו על גורל התבנית.
task-flaw-fate-unknown = המשחק לא הצליח להוכיח את גורל התבנית ב־{ $count } דורות, ולכן לא יוכל לבדוק תשובה.
task-flaw-no-period = לתבנית הזאת אין מחזור אחד. { $fate }.
task-flaw-few-options = כתבו לפחות שתי אפשרויות, ואל תשאירו אפשרות ריקה.
task-flaw-same-options = שתיים מהאפשרויות זהות.
task-flaw-already-solved = הלוח הוא כבר פתרון. הסירו ממנו תאים, או שנו את המגבלות.
task-flaw-crossed-limits = אי אפשר לדרוש לפחות { $min } תאים וגם לכל היותר { $max }.
task-flaw-no-room = נדרשים לפחות { $min } תאים, ובאזור יש מקום ל־{ $count }.
task-flaw-outside-area = מותרים לכל היותר { $max } תאים, ומחוץ לאזור כבר יש { $count }. נעלו אותם, או התירו יותר.
task-flaw-too-few-cells = במשחק החיים זה בלתי אפשרי: צריך לפחות { $min } תאים.
task-flaw-short-period = המחזור של מתנד הוא 2 או יותר. בשביל מחזור 1, בקשו טבע דומם.
task-flaw-ship-between-walls = ספינה אינה יכולה לעוף לנצח בין קירות. השתמשו בטורוס, או במישור האינסופי.
task-flaw-all-fail = זה בלתי אפשרי: המשחק ניסה את כל הציורים שהמגבלות מתירות ({ $count }), ואף אחד מהם אינו מצליח.
task-flaw-cannot-vary = לוחות שונים דורשים כלל של שני מצבים, ו־2 עד { $count } תאים במרחק של עד { $side } תאים זה מזה.
task-flaw-few-variants = המשחק מצא מעט מדי לוחות אחרים בדרגת קושי דומה. השתמשו בתבנית מיוחדת פחות שמתייצבת בתוך { $count } דורות, או תנו לכולם אותו לוח.
