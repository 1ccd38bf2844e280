### כל המילים של ויוואריום, בעברית. Model-written; see docs/languages.md.
### U+2066 and U+2069 keep what lies between them running from left to right. The font has no geresh.

language-name = עברית
language-direction = rtl
app-name = ויוואריום
count = { $count }
count-large = {"\u2066"}{ $number } × 10{ $exponent }{"\u2069"}
megabytes = { $megabytes } מגה־בייט
ruler = { $count } תאים
verbatim = { $text }
size = {"\u2066"}{ $width } × { $height }{"\u2069"}
at-line = שורה { $line }: { $cause }
in-file = { $file }: { $cause }
standard-input = הקלט התקני

## Patterns

family-still-lifes = טבע דומם
family-oscillators = מתנדים
family-spaceships = ספינות
family-guns = תותחים
family-methuselahs = כאוס התחלתי

pattern-block = בלוק
pattern-block-about = ארבעה תאים שמחזיקים זה את זה, ולעולם אינם משתנים.
pattern-beehive = כוורת
pattern-beehive-about = טבעת של שישה תאים שאינה משתנה. לוח אקראי משאיר רבות כמוה.
pattern-blinker = מהבהב
pattern-blinker-about = שלושה תאים בשורה, פעם שוכבים ופעם עומדים.
pattern-toad = קרפדה
pattern-toad-about = מתנפחת ומתכווצת במחזור של שני דורות. סיימון נורטון, 1970.
pattern-beacon = משואה
pattern-beacon-about = שני בלוקים שהפינות הנוגעות שלהם מהבהבות. ג’ון קונוויי, 1970.
pattern-pulsar = פולסר
pattern-pulsar-about = כוכב של 48 תאים שפועם כל 3 דורות. ג’ון קונוויי, 1970.
pattern-pentadecathlon = פנטדקתלון
pattern-pentadecathlon-about = עובר דרך 15 צורות לפני שהוא חוזר על עצמו. ג’ון קונוויי, 1970.
pattern-glider = גלשן
pattern-glider-also = דאון חללית ספינה
pattern-glider-about = מתקדם תא אחד באלכסון כל 4 דורות. התגלה בידי ריצ’רד גאי.
pattern-lwss = ספינה קלה
pattern-lwss-also = חללית
pattern-lwss-about = טסה שני תאים קדימה כל 4 דורות. ג’ון קונוויי, 1970.
pattern-gosper-gun = תותח הגלשנים של גוספר
pattern-gosper-gun-about = יורה גלשן חדש כל 30 דורות. ביל גוספר, 1970.
pattern-r-pentomino = פנטומינו R
pattern-r-pentomino-about = חמישה תאים שגועשים במשך 1103 דורות, אם יש להם מקום בלי סוף.
pattern-acorn = בלוט
pattern-acorn-about = שבעה תאים שצומחים במשך 5206 דורות, אם יש להם מקום בלי סוף.
pattern-diehard = עקשן
pattern-diehard-about = נאבק במשך 130 דורות, ואז נעלם בלי להשאיר זכר.

## Rules

preset-life = משחק החיים
preset-life-about = הכלל של קונוויי עצמו, על הגבול שבין הכחדה להתפרצות.
preset-highlife = HighLife
preset-highlife-about = דומה למשחק החיים, אבל תבנית קטנה אחת משכפלת את עצמה.
preset-seeds = זרעים
preset-seeds-about = אף תא אינו חי שני דורות ברצף, ובכל זאת כמעט כל ציור מתפוצץ.
preset-maze = מבוך
preset-maze-about = שרבוט קטן צומח והופך למבוך.
preset-mazectric = מבוך ישר
preset-mazectric-about = מבוך שהמסדרונות שלו ארוכים וישרים יותר.
preset-day-and-night = יום ולילה
preset-day-and-night-about = אזורים חיים ואזורים מתים מתנהגים באותו אופן. נסו מילוי אקראי של 50%.
preset-life-without-death = חיים בלי מוות
preset-life-without-death-about = שום תא אינו מת, ולכן הכתם מתפשט ושולח סולמות.
preset-replicator = משכפל
preset-replicator-about = כל מה שתציירו יהפוך לעותקים של עצמו.
preset-two-by-two = 2×2
preset-two-by-two-about = תבניות שבנויות מריבועים של 2×2 נשארות בנויות מהם.
preset-morley = מורלי
preset-morley-about = נרגע מהר, ויש בו ספינות איטיות.
preset-diamoeba = דיאמבה
preset-diamoeba-about = יהלומים מלאים ששוליהם רועדים. נסו מילוי אקראי של 48%.
preset-anneal = חישול
preset-anneal-about = הרעש נמס לכתמים חלקים. נסו מילוי אקראי של 50%.
preset-coral = אלמוג
preset-coral-about = כתם צפוף צומח לאט החוצה, כמו שונית.
preset-gnarl = פיתולים
preset-gnarl-about = תא בודד מתפרץ והופך לתחרה.
preset-life-history = LifeHistory
preset-life-history-about = משחק החיים שמשאיר סימן בכל מקום שבו חי תא. בוני תבניות נעזרים בו לתכנון.
preset-persian-rugs = שטיחים פרסיים
preset-persian-rugs-about = ריבוע של ארבעה תאים אורג שטיח שהולך וגדל.
preset-walled-cities = ערים מבוצרות
preset-walled-cities-about = רבעים רוחשים, וכל אחד מהם מוקף חומה שאינה זזה.
preset-brians-brain = המוח של בריאן
preset-brians-brain-about = כל תא יורה פעם אחת ואז נח, כמו תא עצב. כמעט הכול עף.
preset-star-wars = מלחמת הכוכבים
preset-star-wars-about = ציים של ספינות טסים בין תחנות שיורות עליהם.
preset-frogs = צפרדעים
preset-frogs-about = יצורים קטנים מקפצים, ונפגשים בהתזות.
preset-fireworks = זיקוקים
preset-fireworks-about = כמה ניצוצות נפתחים למטחים עם זנבות ארוכים ודועכים.
preset-spirals = ספירלות
preset-spirals-about = גלים מסתלסלים סביב הקצוות של עצמם, וממלאים את הלוח.
preset-lava = לבה
preset-lava-about = זרם סמיך זוחל קדימה, ומתקרר מאחורי החזית שלו.
preset-tlife = tlife
preset-tlife-about = משחק החיים עם שני שינויים קטנים. הוא נרגע מהר יותר, ויש בו ספינה בצורת T.
preset-just-friends = רק ידידים
preset-just-friends-about = שני שכנים מולידים תא רק אם הם שומרים מרחק.
preset-hexagonal-life = חיים על משושים
preset-hexagonal-life-about = שישה שכנים, כמו בחלת דבש. הלוח נרגע לקישוטים מסתובבים.
preset-snowflake = פתית שלג
preset-snowflake-about = משושה קופא כשהוא נוגע בשכן קפוא אחד בדיוק.
preset-diamonds = יהלומים
preset-diamonds-about = עם ארבעה שכנים, תא אחד מסתעף ליהלומים בתוך יהלומים.
preset-bosco = הכלל של בוסקו
preset-bosco-about = חיפושיות עגולות זוחלות, ולכל אחת חור במקום בטן. מאת קלי אוונס.
preset-majority = הרוב קובע
preset-majority-about = כל תא מצטרף לרוב שסביבו, והרעש הופך ליבשות.
preset-waffle = ופל
preset-waffle-about = ריבוע מלא צומח והופך לסבכה עדינה.
preset-modern-art = אמנות מודרנית
preset-modern-art-about = שלוש נקודות מציירות מלבנים ב־254 גוונים.
preset-show = הדגמה
preset-show-about = הרצת התחלה שמדגימה את הכלל { $name }
presets-lifelike = דומים למשחק החיים
presets-growing = צומחים
presets-melting = כתמים וגבולות
presets-fading = תאים שדועכים
presets-arranged = שכנים אחרים
presets-larger = שכונות גדולות

rule-empty = הקלידו כלל, למשל B3/S23.
rule-refused = "{ $rule }" אינו כלל שוויוואריום יודע להריץ. { $cause }
rule-no-such-name = השם אינו מוכר, וטבלאות כללים אינן נתמכות. הכללים שאפשר להריץ נראים כמו B3/S23.
rule-count-too-high = לתא יש רק { $max } שכנים, ולכן { $count } אינו מספר אפשרי.
rule-bad-letter = "{ $letter }" אינה אחת האותיות שיכולות לבוא אחרי { $count }.
rule-ambiguous-c = ה־c האחרונה יכולה להיות מספר המצבים או אחת מאותיות הנזל. למספר מצבים כתבו לפניה לוכסן, כמו ב־{"\u2066"}B2/S345/C4{"\u2069"}.
rule-bad-character = התו "{ $character }" אינו שייך לכאן: השתמשו ב־B, ב־S, בלוכסן ובספרות 0 עד 8, כמו ב־B3/S23.
rule-too-many-parts = בכלל יש לידה, הישרדות ואולי גם מספר מצבים, כמו ב־B3/S23 או ב־{"\u2066"}345/2/4{"\u2069"}.
rule-bad-state-count = "{ $text }" אינו מספר מצבים בין 2 ל־256.
rule-birth-on-zero = לידה בלי שכנים אפשרית רק עם שני מצבים וטווח 1.
rule-bad-history = רק לכלל עם שני מצבים וטווח 1 יכולה להיות גרסת History.
rule-bad-map = אחרי MAP באים 86, 22 או 6 תווים של base64.
rule-bad-larger = כלל של שכונה גדולה נראה כמו {"\u2066"}R5,C0,M1,S34..58,B34..45,NM{"\u2069"} או {"\u2066"}R5,C2,S33-57,B34-45{"\u2069"}.
rule-bad-range = הטווח, שבא אחרי R, הוא בין 1 ל־{ $max }.
rule-bad-shape = "{ $name }" אינה שכונה נתמכת: אחרי N בא אחד מאלה: {"\u2066"}M N C 2 + H{"\u2069"}.
rule-too-many-intervals = ללידה ולהישרדות יכולים להיות עד { $limit } תחומים נפרדים כל אחת.
rule-needs-letters = כתבו B לפני מספרי הלידה ו־S לפני מספרי ההישרדות, כמו ב־B3/S23.
rule-letter-twice = האות { $letter } מופיעה פעמיים. צריך B אחת ללידה ו־S אחת להישרדות, כמו ב־B3/S23.
grid-refused = אין בוויוואריום לוח מהסוג {"\u2066"}:{ $grid }{"\u2069"}. כתבו {"\u2066"}:T96,64{"\u2069"} לקצוות מחוברים או {"\u2066"}:P96,64{"\u2069"} לקירות, או בחרו צורה בלשונית "כלל".
grid-bad-size = לוח אינו יכול להיות בגודל { size }: אורך כל צלע הוא בין 1 ל־{ $max } תאים, או 0 לצלע אחת אינסופית.
grid-sphere-not-square = בכדור, הרוחב והגובה שווים.
grid-not-endless = ללוח שקצותיו מוסטים או מפותלים לא יכולה להיות צלע אינסופית.
grid-not-for-larger = כללים של שכונה גדולה רצים על המישור, על טורוס, על צינור או בין קירות, ולא עם קצוות מוסטים או מפותלים.

## Limits

generation-limit = ויוואריום סופר דורות רק עד {"\u2066"}2^62{"\u2069"}.
halt-memory = ההרצה נעצרה בדור { $generation }: הדור הבא דורש יותר ממגבלת הזיכרון, { $megabytes } מגה־בייט.
halt-edge = ההרצה נעצרה בדור { $generation }: הדור הבא מגיע למרחק {"\u2066"}2^62{"\u2069"} תאים מהראשית, וזה הגבול.
count-bad = כתבו מספר שלם, כמו 1103, {"\u2066"}1e12{"\u2069"} או {"\u2066"}2^40{"\u2069"}, עד {"\u2066"}2^62{"\u2069"}.

## Files

source-not-found = אין קובץ כזה, וגם לא תבנית מובנית בשם הזה. הפקודה vivarium patterns מציגה את כולן.
file-missing = אין קובץ כזה.
file-unreadable = אי אפשר לקרוא את הקובץ: { $cause }
file-unwritable = אי אפשר לכתוב אל { $file }: { $cause }
file-too-large = הקובץ גדול מהמותר (עד { $megabytes } מגה־בייט).
file-compressed = זה קובץ ארכיון. יש לחלץ אותו תחילה.
file-bad-gzip = דחיסת ה־gzip של הקובץ פגומה או קטועה: { $cause }
file-binary = זה אינו קובץ טקסט, ולכן אינו תבנית.
file-empty = הקובץ ריק.
file-web-page = זה דף אינטרנט ולא תבנית. שמרו את ה־RLE של התבנית עצמה.
file-no-pattern = לא נמצאה תבנית. ויוואריום קורא את הפורמטים {"\u2066"}RLE, macrocell, plaintext, Life 1.05, Life 1.06, MCell, apgcode{"\u2069"}.
file-no-pattern-early = שום תבנית אינה מתחילה ב־{ $megabytes } המגה־בייט הראשונים, ויוואריום אינו מחפש הלאה.
file-rule-table = זו טבלת הכללים "{ $name }" ולא תבנית, וטבלאות כללים אינן נתמכות.
file-too-many-cells = התאים דורשים יותר מהמותר (עד { $megabytes } מגה־בייט).
file-too-many-comments = יש יותר מ־{ $limit } שורות של הערות.
file-too-wide = יש בקובץ תאים במרחק {"\u2066"}2^62{"\u2069"} או יותר מהראשית, וזה הגבול.
file-no-dialog = חלון הקבצים של המערכת לא נפתח. בלינוקס הוא זקוק ל־xdg-desktop-portal או ל־zenity. עדיין אפשר לגרור קובץ אל החלון.
rle-bad-header = הכותרת צריכה להיראות כך: {"\u2066"}x = 3, y = 3, rule = B3/S23{"\u2069"}.
rle-bad-position = המיקום צריך להיראות כמו {"\u2066"}Pos=-5,10{"\u2069"}, ולהשאיר את התבנית עד {"\u2066"}2^62{"\u2069"} תאים מהראשית.
rle-bad-generation = הדור צריך להיראות כמו {"\u2066"}Gen=100{"\u2069"}, ולהיות לכל היותר {"\u2066"}2^62{"\u2069"}.
rle-bad-character = התו "{ $character }" אינו שייך לתאים, שנכתבים בעזרת מספרים והסימנים {"\u2066"}b o $ !{"\u2069"}.
rle-state-too-high = "{ $tag }" הוא מצב שאין בכלל של הקובץ: יש בו { $count } מצבים.
mc-state-too-high = מצב { $state } אינו קיים בכלל של הקובץ: יש בו { $count } מצבים.
rle-cut-off = נראה שהקובץ נקטע: התאים נגמרים מוקדם מדי, בלי "!" בסופם.
rle-zero-count = מספר החזרות אינו יכול להיות 0.
rle-count-too-large = מספר החזרות גדול מדי: שום תבנית אינה חורגת מ־{"\u2066"}2^62{"\u2069"} תאים.
mc-bad-line = צומת נכתב כרמה וארבעה מספרים, למשל {"\u2066"}5 2 0 3 1{"\u2069"}.
mc-bad-picture = בתמונה יש עד 8 שורות של 8 תאים, שנכתבות בעזרת הסימנים {"\u2066"}. * ${"\u2069"}.
mc-bad-child = צומת { $number } אינו צומת קודם מהרמה שמתחת.
mc-bad-generation = הדור צריך להיראות כמו {"\u2066"}#G 100{"\u2069"}, ולהיות לכל היותר {"\u2066"}2^62{"\u2069"}.
mc-timeline = זה ציר זמן של דורות רבים. שמרו אחד מהם בנפרד.
mc-no-nodes = אין בקובץ צמתים, ולכן הוא ריק או קטוע.
mc-cut-off = נראה שהקובץ נקטע: חלק מהצמתים שבו אינם שייכים לצומת האחרון.
mc-too-many-nodes = יש בקובץ יותר צמתים מהמותר (עד { $limit }).
picture-bad-character = התו "{ $character }" אינו שייך לתמונה, שבה נקודה היא תא מת, ו־O או כוכבית הן תא חי.
life-bad-line = שורה בקובץ Life היא שתי קואורדינטות, שורה של נקודות וכוכביות, או שורה שמתחילה בסולמית.
mcell-unknown-game = הקובץ מיועד לכללי "{ $name }" של MCell, שוויוואריום אינו יודע להריץ.
mcell-bad-board = הלוח צריך להיראות כמו {"\u2066"}#BOARD 200x100{"\u2069"}.
apgcode-no-cells = קוד apgcode מהסוג הזה מציין משפחה של עצמים, ואין בו תאים. קודים שיש בהם תאים מתחילים ב־xs, ב־xp או ב־xq.
apgcode-bad-character = התו "{ $character }" אינו שייך ל־apgcode של עצם בעל שני מצבים.
apgcode-cut-off = נראה שה־apgcode נקטע או הוקלד בטעות: התאים שבו אינם תואמים את תחילתו.
apgcode-too-long = ב־apgcode יש עד { $limit } תווים.
open = פתיחה…
open-title = פתיחת תבנית
open-clipboard = פתיחת מה שהועתק
open-recent = קבצים אחרונים
open-progress = נפתח: { $name }
open-failed = לא היה אפשר לפתוח את { $name }: { $cause }
clipboard-name = לוח ההעתקה
clipboard-no-text = אין בו טקסט. העתיקו קודם את ה־RLE של תבנית.
clipboard-refused = הדפדפן לא הרשה לדף לקרוא אותו. אשרו זאת, או גררו את הטקסט אל הלוח.
pasted-name = התבנית
notes-title = על התבנית
notes-author = מאת { $name }
notes-more = יש עוד, והכול נשמר עם התבנית.
save = שמירה
save-to = שמירת { $file }
save-as = שמירה בשם…
save-title = שמירת הלוח
save-name = שם
save-default-name = תבנית
save-needs-name = הקלידו שם לקובץ.
save-format = פורמט
save-gzip = דחיסה {"\u2066"}(.gz){"\u2069"}
save-done = נשמר: { $file }
save-failed = הקובץ { $file } לא נשמר. { $cause }
save-name-taken = כבר יש קובץ בשם הזה. כדי להחליף אותו, הקלידו את שמו המלא.
save-unknown-extension = הסיומת קובעת את הפורמט: {"\u2066"}.rle .mc .cells .lif{"\u2069"}, ואחריה {"\u2066"}.gz{"\u2069"} לדחיסה.
save-only-life = בפורמט הזה אין מקום לכלל או ללוח, ולכן הוא מתאים רק למשחק החיים על המישור האינסופי, ולא ל־{ $rule }. בחרו RLE, או עברו למשחק החיים על לוח אינסופי.
save-too-many-cells = { $count } תאים חיים הם יותר מדי לפורמט הזה, שמכיל עד { $limit }. ב־macrocell אין הגבלה כזו.
save-too-far = הפורמט הזה אינו מכיל תאים שרחוקים מהראשית יותר מ־{ $limit }. RLE מכיל.
save-too-wide = RLE אינו מכיל תבנית שרוחבה או גובהה {"\u2066"}2^62{"\u2069"} או יותר. macrocell מכיל.
save-too-large-a-picture = תמונה בגודל { size } גדולה מדי לפורמט הזה. RLE מכיל אותה.
save-too-large-to-open = הקובץ { $file } נשמר, אבל הוא גדול מכדי שוויוואריום יוכל לפתוח אותו שוב.
format-rle = RLE
format-rle-about = כמעט כל תוכנה של משחק החיים קוראת אותו. הוא שומר את הכלל, הלוח והדור.
format-macrocell = Macrocell
format-macrocell-about = לתבניות ענקיות וסדירות. הוא שומר את הכלל, הלוח והדור.
format-plaintext = טקסט
format-plaintext-about = תמונה שעשויה מנקודות ומאותיות O. הוא אינו שומר את המיקום ואת הדור.
format-life = Life 1.06
format-life-about = רשימת קואורדינטות, שקל לקרוא בתוכנית. הוא אינו שומר את הדור.

## Settings

settings-damaged = הקובץ פגום בשורה { $line } ({ $cause }).
settings-other-version = הקובץ בפורמט { $version }, של גרסה אחרת של ויוואריום.
settings-bad-density = הצפיפות אינה יכולה להיות { $percent }%.
settings-bad-scale = גודל הממשק אינו יכול להיות { $percent }%.
settings-blocked = הדפדפן אינו מאפשר לדף לשמור דבר, ולכן ההגדרות לא יישמרו.
settings-set-aside = לא היה אפשר להשתמש בקובץ ההגדרות, ולכן מתחילים מחדש. { $cause } הוא נשמר בשם { $file }.
settings-stuck = אי אפשר להשתמש ב־{ $file } או להעביר אותו, ולכן ההגדרות לא יישמרו. { $cause }
settings-not-saved = ההגדרות לא נשמרו. בדקו שיש מקום בתיקייה שלהן ושאפשר לכתוב אליה. { $cause }
settings-no-folder = אין תיקיית בית, ולכן ההגדרות לא יישמרו.

## Links

share = העתקת קישור
share-about = העתקת קישור שפותח את הלוח הזה
link-name = התבנית מהקישור
link-copied = הקישור הועתק. הדביקו אותו בכל מקום כדי לשתף את הלוח.
link-not-copied = הדפדפן לא העתיק את הקישור. העתיקו אותו משורת הכתובת.
link-too-much = בלוח הזה יש יותר מדי תאים בשביל קישור, שמכיל עד { $limit } תווים. נסו לוח קטן יותר.
link-refused = לא היה אפשר לפתוח את הקישור. { $cause }
link-damaged = הוא פגום או קטוע: בקשו שישלחו אותו שוב.
link-too-long = הוא ארוך מהמותר (עד { $limit } תווים).
link-newer = הוא נוצר בגרסה חדשה יותר של ויוואריום.
address-edit = כתובת לקישורים…
address-title = איפה ויוואריום נמצא ברשת?
address-text = קישור נפתח בעותק של המשחק שנמצא ברשת. הקלידו את הכתובת של העותק, או הדביקו קישור כלשהו ממנו.
address-field = כתובת
address-bad = כתובת מתחילה ב־{"\u2066"}https://{"\u2069"} או ב־{"\u2066"}http://{"\u2069"}, ואין בה רווחים.

## The page, before the game starts

page-loading = בטעינה…
page-no-graphics = ויוואריום זקוק ל־WebGL2, שחסר בדפדפן הזה או כבוי בו. נסו גרסה עדכנית של Chrome, Edge, Firefox או Safari.
page-too-old = הדפדפן הזה ישן מדי בשביל ויוואריום. נסו גרסה עדכנית של Chrome, Edge, Firefox או Safari.
page-failed = לא היה אפשר לטעון את ויוואריום. בדקו את החיבור וטענו את הדף מחדש.

## Notices

notice-welcome = ציירו על הלוח, או לחצו על התחלה (מקש הרווח).
notice-cleared = הלוח נוקה.
notice-filled = הלוח מולא בצפיפות { $percent }%, לפי הגרעין { $seed }.
notice-loaded = על הלוח: { $name }.
notice-needs-walls = { $name }: כשהקצוות מחוברים, הגלשנים שלו חוזרים מהצד השני ועלולים להרוס אותו.
notice-needs-room = { $name }: דרוש לוח בגודל { size } לפחות.
notice-too-large = { $name }: הגודל הוא { size }, והלוח הסופי הגדול ביותר הוא {"\u2066"}{ $max } × { $max }{"\u2069"}.
notice-cut-off =
    { $count ->
        [one] תא חי אחד לא נכנס ללוח הזה.
        [two] שני תאים חיים לא נכנסו ללוח הזה.
       *[other] { $count } תאים חיים לא נכנסו ללוח הזה.
    }
notice-died-out = כל התאים מתו בדור { $since }. נסו מילוי אקראי, או לוח גדול יותר.
notice-died-out-with-room = כל התאים מתו בדור { $since }. נסו מילוי אקראי, או ציור אחר.
notice-too-far-to-draw = התקרבו כדי לצייר: מכאן, כל נקודה היא תאים רבים.
drawing-name = התבנית הזאת
notice-history-full = ההיסטוריה מלאה, ולכן כבר אי אפשר לבטל את השינויים הישנים ביותר.
offer-board-joined = מעבר ללוח { size }
offer-board-walls = מעבר ללוח { size } עם קירות
offer-walls = מעבר לקירות
offer-infinite = מעבר ללוח האינסופי
offer-crop = חיתוך לגודל { size }
offer-auto-engine = בחירת מנוע אוטומטית
offer-more-memory = הקצאת { $megabytes } מגה־בייט
offer-zoom-here = התקרבות לכאן
offer-torus = מעבר לטורוס
offer-notes = פרטים
offer-bigger-board = שוב, בלוח גדול יותר

change-draw = הציור
change-stamp = ההחתמה
change-clear = הניקוי
change-random = המילוי האקראי
change-load = הטעינה
change-reset = האיפוס
change-rewind = החזרה לאחור
change-rule = שינוי הכלל
change-board = שינוי הלוח
change-run = ההרצה

## Actions

start = התחלה
pause = השהיה
start-or-pause = התחלה או השהיה
step = דור אחד
go-to = מעבר לדור…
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
tool-draw-about = לחצו או גררו כדי לצייר. התחילו מתא חי כדי למחוק
tool-pan = הזזה
tool-pan-about = גררו כדי להזיז את הלוח
rotate-anticlockwise = סיבוב שמאלה
rotate-clockwise = סיבוב ימינה
flip-left-right = היפוך אופקי
flip-top-bottom = היפוך אנכי
cancel = סיום ההחתמה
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
key-with-shift = Shift+{ $key }

## The top bar

menu-edit = עריכה
menu-file = קובץ
menu-view = תצוגה
menu-help = עזרה
generation = דור
generation-about = דור { $generation }. לחצו כדי לעבור לדור אחר ({ $keys })
live-cells = תאים חיים
fate-ready = מוכן
fate-empty = לוח ריק
fate-changing = עדיין משתנה
fate-died-out = הכחדה בדור { $since }
fate-still = התייצבות בדור { $since }
fate-cycle =
    { $period ->
        [two] מחזור של שני דורות, החל מדור { $since }
       *[other] מחזור של { $period } דורות, החל מדור { $since }
    }
setup-summary = { $rule } · { size }
setup-summary-infinite = { $rule } · לוח אינסופי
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

go-to-title = מעבר לדור
go-to-text = הקלידו דור, למשל 1103, {"\u2066"}1e12{"\u2069"} (אחת ואחריה 12 אפסים) או {"\u2066"}2^40{"\u2069"}.
go-to-field = הדור המבוקש
go-to-go = מעבר
go-to-leaps = או קפיצה קדימה, בדורות:
go-to-too-early = הלוח שונה לאחרונה בדור { $earliest }, ולכן אי אפשר לחזור בהרצה הזאת אל דור מוקדם יותר.
go-to-progress = בדרך לדור { $generation }
go-to-stop = עצירה

## The side panel

tab-play = משחק
tab-rule = כלל
tab-stats = נתונים
sheet-fold = הסתרת החלונית
sheet-unfold = הצגת החלונית

patterns = תבניות
stamp = חותמת
stamp-about = הוספת תבניות לציור שלכם, בכל מקום שתלחצו
stamp-prompt = לחצו על הלוח כדי להחתים: { $name }
patterns-search = חיפוש
patterns-none = אין תבנית בשם הזה.
patterns-hint = לחצו על תבנית כדי לטעון אותה לבדה, או בחרו בחותמת כדי להוסיף אותה לציור.
rule = כלל
rule-named = { $name } · { $rule }
rule-edit = כלל משלכם…
board-size = גודל הלוח
board-presets = גדלים מוכנים
board-width = רוחב
board-height = גובה
board-bad-side = הקלידו מספר שלם בין { $min } ל־{ $max }.
edges = קצוות
edges-joined = קצוות מחוברים
edges-joined-about = קצוות מחוברים: מה שיוצא מקצה אחד חוזר מהקצה שמולו, כמו על כעך (טורוס)
edges-walls = קירות
edges-walls-about = שום תא אינו חי מעבר לקצה
edges-infinite = אינסופי
edges-infinite-about = בלי קצוות בכלל, כפי שקונוויי הגדיר: גלשן ממשיך לעוף לנצח
surface = צורה
surface-plane = מישור אינסופי
surface-torus = טורוס
surface-tube = צינור
surface-tube-about = אינסופי בכיוון אחד, ומחובר בכיוון השני
surface-corridor = מסדרון
surface-corridor-about = אינסופי בכיוון אחד, בין שני קירות
surface-shifted = טורוס מוסט
surface-shifted-about = מה שמקיף את הלוח חוזר מעט הצידה
surface-klein = בקבוק קליין
surface-klein-about = מה שחוצה זוג אחד של קצוות חוזר כתמונת ראי
surface-cross = מישור פרויקטיבי
surface-cross-about = מה שחוצה קצה כלשהו חוזר כתמונת ראי
surface-sphere = כדור
surface-sphere-about = הקצה העליון מחובר לשמאלי, והתחתון לימני
state-to-draw = ציור במצב
state-alive = מצב { $state }: חי
state-fading = מצב { $state }: דועך
state-was-alive = מצב { $state }: היה חי פעם
state-marked-alive = מצב { $state }: מסומן וחי
state-marked-dead = מצב { $state }: מסומן ומת
state-start = מצב { $state }: חי מההתחלה
state-wall = מצב { $state }: קיר, ששום תא אינו שורד לידו
density = צפיפות
density-about = צפיפות המילוי האקראי
percent = { $percent }%
seed = גרעין
seed-about = אותו גרעין, באותה צפיפות ובאותו גודל לוח, נותן תמיד אותו מילוי
seed-bad = הקלידו מספר שלם של עד 19 ספרות.
refill = מילוי
refill-about = מילוי הלוח לפי הגרעין הזה
cell-size = גודל התא
cell-size-big = גדול
cell-size-medium = בינוני
cell-size-small = קטן
colour-by-age = צביעה לפי גיל כל תא
age-young = צעיר
age-old = ותיק
trails = שובל של תאים שמתו

rule-text = הקלידו כלל
rule-birth = לידה: תא מת נולד אם מספר שכניו החיים הוא
rule-survival = הישרדות: תא חי שורד אם מספר שכניו החיים הוא
rule-birth-count = לידה עם { $count }
rule-survival-count = הישרדות עם { $count }
rule-background = כשיש לידה עם 0 שכנים, כל המרחב הריק מתעורר לחיים בבת אחת. הלוח מציג את התאים ששונים ממנו.
rule-note-larger = לתא יש { $count } שכנים, עד מרחק של { $max } תאים, ועם M1 הוא סופר גם את עצמו. S הם המספרים שאיתם הוא שורד, ו־B אלה שאיתם הוא נולד.
rule-note-arranged = חשוב איפה נמצאים השכנים החיים, ולא רק כמה הם.
rule-note-four = רק ארבעת התאים שיש להם צלע משותפת הם שכנים.
rule-note-fading = מספר הדורות שבהם תא גוסס דועך: { $count }. עד שהוא נעלם, שום תא אינו נולד במקומו.
rule-note-history = תאים משאירים סימן במקום שבו חיו. הסימנים אינם משנים דבר, חוץ מהקירות האפורים.

stats-population = תאים חיים לאורך זמן
stats-point = { $generation }: { $population }
stats-births = נולדו בדור האחרון
stats-deaths = מתו בדור האחרון
stats-density = החלק החי של הלוח
stats-width = רוחב התבנית
stats-height = גובה התבנית
stats-engine = מנוע
stats-engine-name = { $engine }, { $kernel }
engine-auto = אוטומטי
engine-auto-about = מנסה את שני המנועים תוך כדי ההרצה, ומשתמש במהיר מביניהם
engine-tiles = אריחים
engine-tiles-about = מחשב כל תא שמשתנה. המהיר ביותר לתבניות כאוטיות
engine-hashlife = HashLife
engine-hashlife-about = זוכר כל מה שחוזר על עצמו. המהיר ביותר לתבניות סדורות ולקפיצות ענק
stats-memory = זיכרון בשימוש
stats-memory-limit = מגבלת הזיכרון
stats-memory-default = ברירת מחדל
stats-unknown = –
stats-nothing-new = מכאן והלאה לא קורה שום דבר חדש, ולכן הגרף נעצר כאן.
axis-thousands = { $number }k
axis-millions = { $number }M
axis-billions = { $number }B
stats-hint = לחצו על התחלה, והגרף יעקוב אחרי ההרצה.

## Help

help-run = הרצה
help-edit = שינוי הלוח
help-stamp = החתמה
help-view = תצוגה
help-tools = כלים
help-mouse = עכבר ומגע
mouse-left = לחיצה או אצבע
mouse-left-does = ציור, או מחיקה אם מתחילים בתא חי
mouse-right = גרירה בלחצן ימני או אמצעי
mouse-right-does = הזזת הלוח
mouse-fingers = שתי אצבעות
mouse-fingers-does = הזזה והתקרבות
mouse-wheel = גלגלת
mouse-wheel-does = התקרבות אל הסמן

guide-rules = ארבעת הכללים
guide-rules-text = משחק החיים הוא אוטומט תאי. כל משבצת היא תא, חי או מת, ושמונה המשבצות שסביבה הן שכניו. בכל דור, כל התאים סופרים באותו רגע את שכניהם החיים. שימו לב לתא האמצעי:
guide-lonely = בדידות
guide-lonely-text = תא חי שיש לו פחות מ־2 שכנים חיים ימות.
guide-survival = הישרדות
guide-survival-text = תא חי שיש לו 2 או 3 שכנים חיים ימשיך לחיות.
guide-crowded = צפיפות יתר
guide-crowded-text = תא חי שיש לו יותר מ־3 שכנים חיים ימות.
guide-birth = לידה
guide-birth-text = תא מת שיש לו בדיוק 3 שכנים חיים ייוולד.
guide-notation = מה פירוש B3/S23?
guide-notation-text = אלה אותם כללים, בקיצור: לידה (Birth) עם 3 שכנים, והישרדות (Survival) עם 2 או 3. שנו את הספרות בלשונית "כלל", ואותו ציור יחיה בעולם אחר.
guide-glider = מהו גלשן?
guide-glider-text = חמישה תאים שבונים את צורתם מחדש כל 4 דורות, תא אחד הלאה באלכסון. אף תא אינו זז, ובכל זאת הגלשן דואה.
guide-vanish = למה הציור שלי נעלם, או קפא?
guide-vanish-text = תאים מפוזרים מתים מבדידות, וכתמים מלאים מתים מצפיפות יתר. צורה קופאת כשלכל אחד מתאיה יש 2 או 3 שכנים, ולאף משבצת ריקה אין בדיוק 3. לחצו על איפוס כדי לקבל את הציור בחזרה, ונסו שרבוט דק ומפותל.
guide-finite = במה שונה לוח סופי?
guide-finite-text = למשחק של קונוויי אין קצוות, אבל ללוח סופי יש. עם קצוות מחוברים, גלשן חוזר מהצד השני ועלול לפגוע במה שהשאיר מאחור; בקיר הוא מתרסק. ללוח סופי יש רק מספר סופי של מצבים, ולכן כל הרצה מסתיימת בהכחדה, בהתייצבות או במחזור.
guide-infinite = איך מחשב יכול להכיל לוח אינסופי?
guide-infinite-text = כשבוחרים "אינסופי" בשורת הקצוות, נשמרים רק המקומות שיש בהם תאים חיים. כל מה שחוזר על עצמו מחושב פעם אחת ונשמר בזיכרון, ולכן תותח גלשנים יכול לקפוץ מיליארד מיליארדי דורות ברגע. נסו "מהר מאוד", או לחצו על מונה הדורות.
guide-history = מי המציא את המשחק?
guide-history-text = המתמטיקאי ג’ון קונוויי, בקיימברידג’. מרטין גרדנר פרסם אותו בטור שלו בכתב העת Scientific American, באוקטובר 1970.
guide-privacy = האם משהו יוצא מהמכשיר שלי?
guide-privacy-text = לא. אחרי שוויוואריום נטען הוא אינו משתמש ברשת, וההגדרות נשארות במכשיר הזה. קישור מכיל את הלוח בתוך עצמו.
