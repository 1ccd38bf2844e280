## Pens

pens = קווים ומברשות
pen-prompt = צורה ומברשת
pen-freehand = ציור חופשי
pen-line = קו
pen-rectangle = מלבן
pen-filled = מלבן מלא
pen-size = מברשת של {"\u2066"}{ $count } × { $count }{"\u2069"}
pointer-cell = {"\u2066"}x { $x }, y { $y }{"\u2069"}

## The selection

tool-select = בחירה
tool-select-about = גררו סביב תאים, ואז הזיזו, סובבו או העתיקו אותם
select-all = בחירת הכול
cut = גזירה
copy = העתקה
copy-about = העתקה בפורמט RLE, לכאן, ל־Golly או לפורום
paste = הדבקה
more = עוד
nudge-left = הזזה שמאלה
nudge-right = הזזה ימינה
nudge-up = הזזה למעלה
nudge-down = הזזה למטה
selection-size = נבחר שטח של { $size }
selection-summary =
    { $count ->
        [one] תא אחד בשטח { $size }
        [two] שני תאים בשטח { $size }
       *[other] { $count } תאים בשטח { $size }
    }
selection-other-corner = עכשיו בחרו את הפינה הנגדית.
selection-delete = ניקוי בתוך הבחירה
selection-delete-outside = ניקוי מחוץ לבחירה
selection-shrink = כיווץ אל התאים החיים
selection-fill = מילוי אקראי של הבחירה
selection-empty = אין כאן תאים חיים.
selection-needed = קודם בחרו תאים.
selection-cannot-turn = אחרי הסיבוב, הבחירה לא תיכנס ללוח הזה.
selection-too-large-to-fill = מילוי אקראי מוגבל ל־{"\u2066"}{ $max } × { $max }{"\u2069"}. בחרו שטח קטן יותר.
edit-too-many-cells = זה יותר מדי לעריכה בבת אחת. אפשר להזיז או להעתיק חלק של עד { $limit } תאים חיים, וכל תבנית אפשר לשמור כקובץ.
symmetry = עם סימטריה
symmetry-mirror = מראה
symmetry-two-mirrors = שתי מראות
symmetry-half-turn = חצי סיבוב
symmetry-quarter-turn = רבע סיבוב
symmetry-full = קליידוסקופ

## The clipboard

copy-done =
    { $count ->
        [one] תא אחד הועתק בפורמט RLE.
        [two] שני תאים הועתקו בפורמט RLE.
       *[other] { $count } תאים הועתקו בפורמט RLE.
    }
copy-refused = הדפדפן חסם את לוח ההעתקה, ולכן אפשר להדביק את התאים רק כאן, בעזרת "הדבקה" בתפריט "עריכה".
paste-empty = אין תאים חיים בתבנית הזאת.
made-for-other-rule = התבנית הזאת נוצרה לכלל { $rule }.
offer-its-rule = מעבר לכלל שלה
offer-open-alone = פתיחה לבדה

## Stamps

stamp-at-phase = { $name }, דור { $generation }
stamp-place = החתמה כאן
stamp-next-phase = קידום החותמת בדור אחד
stamp-last-phase = החזרת החותמת בדור אחד
stamp-too-large-to-run = החותמת הזאת גדולה מכדי להריץ אותה לפני ההחתמה.
landing = התאים שמתחתיה
landing-or = נשארים
landing-or-name = or
landing-copy = מוחלפים
landing-copy-name = copy
landing-xor = מתבטלים
landing-xor-name = xor
preview = הצצה קדימה
preview-about = הצגה חיוורת של מה שיהיה על הלוח
preview-refused = הלוח הזה גדול מדי להצצה קדימה
preview-off = בלי הצצה
preview-ahead = בעוד { $count } דורות
hand-bar = { $text }
preview-shown = { $text } · הצצה: { $count } קדימה
