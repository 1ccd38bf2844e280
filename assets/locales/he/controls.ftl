## Actions

start = התחלה
pause = השהיה
start-or-pause = התחלה או השהיה
step = דור אחד
step-back = אחורה
step-back-about = דור אחד אחורה
timeline = ציר הזמן
timeline-empty = ציר הזמן: הריצו, ואז גררו כאן כדי לחזור אחורה
timeline-point = מעבר לדור { $generation }
go-to = מעבר לדור או לתא…
reset = איפוס
reset-about = חזרה לציור האחרון שלכם
faster = מהר יותר
slower = לאט יותר
random = אקראי
random-about = מילוי הלוח לפי גרעין חדש
clear = ניקוי
undo = ביטול
redo = שחזור
undo-change = ביטול { $change }
redo-change = שחזור { $change }
tool-draw = ציור
tool-draw-about = לחצו או גררו כדי לצייר. לחצו שוב על תא כדי למחוק אותו; במשחק החיים אפשר גם לגרור ממנו ולמחוק עוד. לחיצה נוספת כאן פותחת קווים ומברשות
tool-pan = הזזה
tool-pan-about = גררו כדי להזיז את הלוח
rotate-anticlockwise = סיבוב שמאלה
rotate-clockwise = סיבוב ימינה
flip-left-right = היפוך אופקי
flip-top-bottom = היפוך אנכי
cancel = סיום
zoom-in = התקרבות
zoom-out = התרחקות
fit = התאמה
fit-about = הצגת כל הלוח, או רק התאים החיים
follow = מעקב אחרי התבנית
follow-about = כל התאים החיים נשארים על המסך, עד שמזיזים את הלוח או משנים את הזום
pan-left = מבט שמאלה
pan-right = מבט ימינה
pan-up = מבט למעלה
pan-down = מבט למטה
cell-cursor = ציור במקלדת
cell-cursor-prompt = החיצים מזיזים, Enter הופך את התא, Shift עם חץ עושה את שניהם, ו־Esc יוצא.
board-name = הלוח
interface-scale = גודל הטקסט והכפתורים
help-keys = מקשים ועכבר
help-guide = איך זה עובד
close = סגירה
with-keys = { $text } ({ $keys })
either-key = { $first } או { $second }
key-space = רווח
key-enter = Enter
key-home = Home
key-escape = Esc
key-left = חץ שמאלה
key-right = חץ ימינה
key-up = חץ למעלה
key-down = חץ למטה
key-with-ctrl = {"\u2066"}Ctrl+{ $key }{"\u2069"}
key-with-cmd = {"\u2066"}Cmd+{ $key }{"\u2069"}
key-with-alt = {"\u2066"}Alt+{ $key }{"\u2069"}
key-with-option = {"\u2066"}Option+{ $key }{"\u2069"}
key-with-shift = {"\u2066"}Shift+{ $key }{"\u2069"}

## The top bar

menu-edit = עריכה
menu-file = קובץ
menu-view = תצוגה
menu-help = עזרה
generation = דור
generation-about = דור { $generation }. לחצו כדי לעבור לדור אחר
live-cells = תאים חיים
population = אוכלוסייה
setup-summary = { $rule } · { $board }
setup-infinite = לוח אינסופי
theme-dark = ערכת צבעים כהה
theme-light = ערכת צבעים בהירה

## Speed

speed = מהירות
speed-slow = לאט
speed-fast = מהר
speed-hyper = מהר מאוד
speed-rate = { $count } בשנייה
speed-unlimited = בלי הגבלה
speed-rate-about =
    { $count ->
        [one] דור אחד בשנייה
        [two] שני דורות בשנייה
       *[other] { $count } דורות בשנייה
    }
speed-hyper-about = מהר ככל שהמחשב מסוגל
speed-real = בפועל { $count } בשנייה

## Going to a generation

go-to-title = מעבר אל
go-to-text = הקלידו דור, למשל 1103, {"\u2066"}1e12{"\u2069"} (אחת ואחריה 12 אפסים), {"\u2066"}2^40{"\u2069"} או {"\u2066"}3*30{"\u2069"}. עם סימן, כמו {"\u2066"}+100{"\u2069"} או {"\u2066"}-30{"\u2069"}, הספירה היא מעכשיו. כדי להגיע לתא, הקלידו {"\u2066"}x, y{"\u2069"}.
go-to-field = הדור המבוקש
go-to-go = מעבר
go-to-leaps = או קפיצה קדימה, בדורות:
go-to-too-early = ציר הזמן מתחיל בדור { $earliest }, ואי אפשר לחזור רחוק יותר.
go-to-progress = בדרך לדור { $generation }
go-to-stop = עצירה
