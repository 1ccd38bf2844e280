## Mistakes in a rule file

table-too-large = גודלו של קובץ כלל הוא { $megabytes } מגה־בייט לכל היותר.
table-no-name = קובץ כלל נפתח בשורה שבה {"\u2066"}@RULE{"\u2069"} ושם הכלל.
table-no-transitions = בקובץ הכלל של { $name } אין טבלה (TABLE) ואין עץ (TREE), ולכן הוא אינו אומר איך התאים משתנים.
table-at-line = שורה { $line }: { $cause }
table-bad-name = „{ $name }” אינו יכול להיות שם של כלל. אפשר להשתמש בעד { $limit } אותיות, ספרות, מקפים וקווים תחתונים.
table-missing-header = לפני השורה הזאת צריכה לבוא שורה שנפתחת כך: „{ $header }”.
table-header-twice = הערך של { $header } כבר נקבע, ואי אפשר לשנות אותו.
table-bad-state-count = „{ $text }” אינו מספר מצבים בין 2 ל־256.
table-bad-neighbourhood = „{ $text }” אינה שכונה של טבלה. האפשרויות הן vonNeumann, Moore, hexagonal, oneDimensional.
table-bad-symmetry = „{ $text }” אינה סימטריה של השכונה הזאת. האפשרויות הן { $choices }.
table-empty-variable = למשתנה דרושים שם ולפחות מצב אחד.
table-unknown-word = „{ $word }” אינו מצב, וגם לא משתנה שהוגדר למעלה.
table-no-such-state = אין מצב { $state }. המצב האחרון הוא { $last }.
table-short-row = בשורה דרושים { $wanted } ערכים: התא, כל אחד משכניו והמצב הבא. בשורה הזאת יש { $found }.
table-unbound-output = המצב הבא הוא המשתנה „{ $name }”, שאינו מופיע קודם בשורה, ולכן ערכו אינו ידוע.
table-too-many-rows = בטבלה יכולות להיות { $limit } שורות לכל היותר.
table-too-many-variables = בטבלה יכולים להיות { $limit } משתנים לכל היותר.
table-bad-neighbour-count = לעץ יש 4 או 8 שכנים, ולא „{ $text }”.
table-not-a-number = „{ $word }” כתוב במקום שבו צריך להיות מספר שלם.
table-node-length = אחרי הרמה של צומת דרושים { $wanted } ערכים, אחד לכל מצב. בצומת הזה יש { $found }.
table-bad-level = הרמה של צומת היא בין 1 ל־{ $top }, ולא { $level }.
table-bad-child = { $child } אינו מספרו של צומת קודם ברמה { $level }.
table-node-count = השורה הזאת מבטיחה { $wanted } צמתים, אבל בעץ יש { $found }.
table-bad-root = הצומת האחרון הוא שורש העץ, ורמתו צריכה להיות { $top }.

## Tables on a board

grid-not-for-table = בכלל { $rule } תאים נולדים בשטח ריק, ולכן דרוש לו טורוס או לוח עם קירות, שאין בו יותר תאים מאשר בלוח של {"\u2066"}{ $side } × { $side }{"\u2069"}. אפשר להוסיף לוח לשם הכלל, למשל {"\u2066"}{ $rule }:T100,100{"\u2069"}.
rule-note-table = טבלה של { $count } מצבים קובעת למה יהפוך כל תא.

## The editor

table-editor-open = עריכת הטבלה
table-editor-resume = המשך עריכת הטבלה
table-editor-too-long = בטבלה הזאת יותר מ־{ $count } תווים, והיא ארוכה מכדי לערוך אותה כאן.
table-editor-title = הטבלה של הכלל
table-editor-go-to = מעבר לשורה { $line }
table-editor-done = סיום
table-editor-hint = משנים שורה, והלוח משתנה מיד. בכל שורה: תא, שכניו, ולמה התא יהפוך.
table-editor-running = הלוח פועל עכשיו לפי הטבלה הזאת. „ביטול” מחזיר שינוי לאחור.
table-editor-waiting = הטבלה הזאת אינה יכולה לפעול על הלוח הנוכחי.
