### מציאה: החלונית, ומה שיוצא מחיפוש. Model-written; see docs/languages.md.

find-open = מציאת תבנית…
find-title = מציאה
find-close = סגירת המציאה
find-back = חזרה לשאלה
find-goal = מה למצוא
change-find = הנחת הממצא

## What to look for

find-parent = הורה
find-still = שלא ישתנה
find-oscillator = מתנד
find-spaceship = ספינה
find-placements = מקומות לטבע דומם
find-parent-of-board = הרצה לאחור: חיפוש של תאים שהופכים בדיוק למה שעל הלוח. בחרו חלק כדי לשאול רק עליו.
find-parent-of-selection = הרצה לאחור: חיפוש של תאים שהופכים בדיוק למה שנבחר.
find-still-of-board = הוספה של כמה שפחות תאים, כך שהלוח לא ישתנה לעולם. בחרו חלק כדי לשאול רק עליו.
find-still-of-selection = הוספה של כמה שפחות תאים, כך שמה שנבחר לא ישתנה לעולם.
find-oscillator-about = חיפוש של תבנית שחוזרת על עצמה, ואינה יוצאת מהמלבן שנבחר.
find-spaceship-about = חיפוש של תבנית שבונה את עצמה מחדש קצת הלאה. עד אז היא נשארת במלבן שנבחר.
find-placements-about = מנסים טבע דומם בכל מקום בבחירה, ומוצאים היכן תאי הלוח פוגעים בו והוא מחלים.

## Options

find-more = { $name }: יותר
find-less = { $name }: פחות
find-number = {"\u2066"}{ $number }{"\u2069"}
find-generations = דורות לאחור
find-generations-about = כל דור נוסף מקשה מאוד על החיפוש.
find-margin = שוליים
find-margin-about = תאים חדשים יכולים להימצא עד מרחק כזה מחוץ למלבן.
find-loose = מותרות שאריות בחוץ
find-loose-about = לא משנה מה יקרה לתאים שמחוץ למלבן. כך קל יותר למצוא.
find-period = מחזור
find-period-about = הצורה חוזרת אחרי מספר כזה של דורות, ולא קודם.
find-right = תזוזה ימינה
find-right-about = מספר התאים שהיא עוברת במחזור אחד. מתחת לאפס היא נעה שמאלה.
find-down = תזוזה למטה
find-down-about = מספר התאים שהיא עוברת במחזור אחד. מתחת לאפס היא נעה למעלה.
find-width = רוחב המלבן
find-height = גובה המלבן
find-box-about = המלבן הוא הבחירה. במלבן קטן יותר החיפוש מהיר בהרבה.
find-make-box = בחירת מלבן בשבילי
find-symmetry = סימטריה
find-mirror-across = מראה, ימין ושמאל
find-mirror-down = מראה, מעלה ומטה
find-diagonal = אלכסון יורד ימינה
find-antidiagonal = אלכסון עולה ימינה
find-two-diagonals = שני אלכסונים
find-fix = קיבוע תאים
find-fix-alive = חיים
find-fix-dead = מתים
find-fix-about = סמנו במלבן את התאים שחייבים להתחיל כך.
find-fix-prompt = לחצו על תאים במלבן, או גררו עליהם. פעם נוספת משחררת אותם.
find-fix-prompt-touch = הקישו על תאים במלבן, או גררו עליהם. פעם נוספת משחררת אותם.
find-fix-drawing = קיבוע הציור
find-fix-drawing-about = התאים החיים שבמלבן חייבים להיות חלק מהממצא.
find-free-all = שחרור הכול
find-part = הטבע הדומם שמחפשים לו מקום
find-part-clipboard = מלוח ההעתקה
find-time-limit = מגבלת זמן
find-limit-seconds = { $count } שניות
find-limit-minutes = { $count ->
        [two] שתי דקות
       *[other] { $count } דקות
    }

## Why a question cannot be asked

find-needs-cells = אין תאים חיים לשאול עליהם. ציירו קודם כמה.
find-needs-selected-cells = אין תאים חיים בבחירה. בחרו כמה, או שחררו אותה כדי לשאול על כל הלוח.
find-needs-box = בחרו את המלבן שהתבנית צריכה להיכנס בו.
find-needs-area = בחרו את החלק בלוח שבו אפשר להניח אותו, למשל על מסלולו של גלשן.
find-needs-move = ספינה חייבת לזוז. קבעו כמה היא זזה ימינה או למטה.
find-too-wide = התאים האלה מפוזרים מדי לחיפוש. העתיקו את החלק החשוב ללוח משלו.

## Buttons

find-search = חיפוש
find-search-again = חיפוש חדש
find-stop = עצירה
find-go-on = המשך החיפוש
find-take = לקחת
find-take-about = הנחה על הלוח, שאפשר לבטל
find-another = אחר
find-another-about = ויתור על הממצא הזה לטובת אחר
find-smaller = קטן יותר
find-smaller-about = חיפוש של ממצא שיש בו פחות תאים מבכל הקודמים

## Answers

find-seconds = { $number } שניות
find-minutes = { $number } דקות
find-busy = בחיפוש…
find-found = נמצא
find-taken = הממצא על הלוח
find-none = אין כזה
find-no-other = אין עוד
find-none-smaller = אין קטן יותר
find-garden = גן עדן
find-unknown = לא ידוע
find-so-far = מה שנמצא עד כה
find-stopped = החיפוש נעצר
find-failed = החיפוש נכשל
search-failed = החיפוש לא הצליח להתחיל, או שהזיכרון אזל. נסו חיפוש קטן יותר.
find-garden-about = הוכח: בכלל הזה ועל הלוח הזה, שום תבנית אינה הופכת בדיוק לזאת. אפשר לצייר אותה, אבל אין לה עבר.
find-unknown-about = הזמן נגמר לפני שנמצא משהו, ולפני שהוכח שאין. המשיכו לחפש, או בקשו פחות.
find-unknown-more = הזמן נגמר, ולכן לא ידוע אם יש עוד.
find-no-parent = הוכח: בשוליים של { $margin } סביב המלבן הזה, בגודל { $size }, אין דבר שהופך אליו בדיוק אחרי { $count ->
        [one] דור אחד
        [two] שני דורות
       *[other] { $count } דורות
    }. אולי יש בשוליים רחבים יותר.
find-no-still = הוכח: בשוליים של { $margin } אין תאים שימנעו את השינוי. אולי יש בשוליים רחבים יותר.
find-never-still = הוכח: שום תאים לא ימנעו את השינוי, בשוליים בכל רוחב. נסו קווים דקים יותר, בלי הצטלבויות.
find-no-oscillator = הוכח: במלבן בגודל { $size } אין מתנד במחזור { $period }, עם הסימטריה הזאת והתאים שקובעו.
find-no-spaceship = הוכח: במלבן בגודל { $size } אין ספינה במחזור { $period } שנעה כך, עם הסימטריה הזאת והתאים שקובעו.
find-no-placement = כל מקום וכל סיבוב במלבן בגודל { $size } נבדקו, ואף אחד מהם אינו מתאים. { $bounds }
find-has = { $count ->
        [one] בממצא שמוצג על הלוח יש תא אחד.
        [two] בממצא שמוצג על הלוח יש שני תאים.
       *[other] בממצא שמוצג על הלוח יש { $count } תאים.
    }
find-adds = { $count ->
        [one] הממצא שמוצג על הלוח מוסיף תא אחד.
        [two] הממצא שמוצג על הלוח מוסיף שני תאים.
       *[other] הממצא שמוצג על הלוח מוסיף { $count } תאים.
    }
find-fewest = { $text } בגבולות האלה אי אפשר בפחות.
find-already-still = זה כבר טבע דומם, ואין צורך בעוד תאים.
find-already-there = הממצא הזה הוא בדיוק מה שכבר נמצא שם.
find-going = { $count ->
        [one] התא המעומעם יימחק.
        [two] שני התאים המעומעמים יימחקו.
       *[other] { $count } התאים המעומעמים יימחקו.
    }
find-crowded = מחוץ לבחירה יש תאים קרובים שעלולים להפריע. החיפוש לא התחשב בהם.
find-left-out = הדבר נוגע רק לתאים שנבחרו. החיפוש לא התחשב בשאר הלוח.
find-which = ממצא מספר
find-which-about = מעבר בין הממצאים שנמצאו עד כה.
find-place = מקום מספר
find-place-about = מכל המקומות בקבוצה הזאת יוצא אותו דבר.
find-groups = בקבוצות, לפי מה שיוצא:
find-group = { $text }, { $places }
find-places = { $count ->
        [one] מקום אחד
        [two] שני מקומות
       *[other] { $count } מקומות
    }
find-taken-parent = { $count ->
        [one] התקדמו דור אחד, והציור שלכם יופיע.
        [two] התקדמו שני דורות, והציור שלכם יופיע.
       *[other] התקדמו { $count } דורות, והציור שלכם יופיע.
    } ביטול מחזיר את מה שהיה.
find-taken-about = הריצו את הלוח כדי לראות אותו בפעולה. ביטול מחזיר את מה שהיה.
find-outdated = הלוח השתנה מאז שהחיפוש התחיל. בטלו את השינוי כדי לראות את התשובה, או חפשו מחדש.
