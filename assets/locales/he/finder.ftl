### מציאה: החלונית, ומה שיוצא מחיפוש. Model-written; see docs/languages.md.

finder-open = מציאת תבנית…
finder-title = מציאה
finder-close = סגירת המציאה
finder-back = חזרה לשאלה
finder-goal = מה למצוא
change-find = הנחת הממצא

## What to look for

finder-parent = הורה
finder-still = שלא ישתנה
finder-oscillator = מתנד
finder-spaceship = ספינה
finder-placements = מקומות לטבע דומם
finder-parent-of-board = הרצה לאחור: חיפוש של תאים שהופכים בדיוק למה שעל הלוח. בחרו חלק כדי לשאול רק עליו.
finder-parent-of-selection = הרצה לאחור: חיפוש של תאים שהופכים בדיוק למה שנבחר.
finder-still-of-board = הוספה של כמה שפחות תאים, כך שהלוח לא ישתנה לעולם. בחרו חלק כדי לשאול רק עליו.
finder-still-of-selection = הוספה של כמה שפחות תאים, כך שמה שנבחר לא ישתנה לעולם.
finder-oscillator-about = חיפוש של תבנית שחוזרת על עצמה, ואינה יוצאת מהמלבן שנבחר.
finder-spaceship-about = חיפוש של תבנית שבונה את עצמה מחדש קצת הלאה. עד אז היא נשארת במלבן שנבחר.
finder-placements-about = מנסים טבע דומם בכל מקום בבחירה, ומוצאים היכן תאי הלוח פוגעים בו והוא מחלים.

## Options

finder-more = { $name }: יותר
finder-less = { $name }: פחות
finder-number = {"\u2066"}{ $number }{"\u2069"}
finder-generations = דורות לאחור
finder-generations-about = כל דור נוסף מקשה מאוד על החיפוש.
finder-margin = שוליים
finder-margin-about = תאים חדשים יכולים להימצא עד מרחק כזה מחוץ למלבן.
finder-loose = מותרות שאריות בחוץ
finder-loose-about = לא משנה מה יקרה לתאים שמחוץ למלבן. כך קל יותר למצוא.
finder-period = מחזור
finder-period-about = הצורה חוזרת אחרי מספר כזה של דורות, ולא קודם.
finder-right = תזוזה ימינה
finder-right-about = מספר התאים שהיא עוברת במחזור אחד. מתחת לאפס היא נעה שמאלה.
finder-down = תזוזה למטה
finder-down-about = מספר התאים שהיא עוברת במחזור אחד. מתחת לאפס היא נעה למעלה.
finder-width = רוחב המלבן
finder-height = גובה המלבן
finder-box-about = המלבן הוא הבחירה. במלבן קטן יותר החיפוש מהיר בהרבה.
finder-make-box = בחירת מלבן בשבילי
finder-symmetry = סימטריה
finder-mirror-across = מראה, ימין ושמאל
finder-mirror-down = מראה, מעלה ומטה
finder-diagonal = אלכסון יורד ימינה
finder-antidiagonal = אלכסון עולה ימינה
finder-two-diagonals = שני אלכסונים
finder-fix = קיבוע תאים
finder-fix-alive = חיים
finder-fix-dead = מתים
finder-fix-about = סמנו במלבן את התאים שחייבים להתחיל כך.
finder-fix-prompt = לחצו על תאים במלבן, או גררו עליהם. פעם נוספת משחררת אותם.
finder-fix-prompt-touch = הקישו על תאים במלבן, או גררו עליהם. פעם נוספת משחררת אותם.
finder-fix-drawing = קיבוע הציור
finder-fix-drawing-about = התאים החיים שבמלבן חייבים להיות חלק מהממצא.
finder-free-all = שחרור הכול
finder-part = הטבע הדומם שמחפשים לו מקום
finder-part-clipboard = מלוח ההעתקה
finder-time-limit = מגבלת זמן
finder-limit-seconds = { $count } שניות
finder-limit-minutes = { $count ->
        [two] שתי דקות
       *[other] { $count } דקות
    }

## Why a question cannot be asked

finder-needs-cells = אין תאים חיים לשאול עליהם. ציירו קודם כמה.
finder-needs-selected-cells = אין תאים חיים בבחירה. בחרו כמה, או שחררו אותה כדי לשאול על כל הלוח.
finder-needs-box = בחרו את המלבן שהתבנית צריכה להיכנס בו.
finder-needs-area = בחרו את החלק בלוח שבו אפשר להניח אותו, למשל על מסלולו של גלשן.
finder-needs-move = ספינה חייבת לזוז. קבעו כמה היא זזה ימינה או למטה.
finder-too-wide = התאים האלה מפוזרים מדי לחיפוש. העתיקו את החלק החשוב ללוח משלו.

## Buttons

finder-search = חיפוש
finder-search-again = חיפוש חדש
finder-stop = עצירה
finder-go-on = המשך החיפוש
finder-take = לקחת
finder-take-about = הנחה על הלוח, שאפשר לבטל
finder-another = אחר
finder-another-about = ויתור על הממצא הזה לטובת אחר
finder-smaller = קטן יותר
finder-smaller-about = חיפוש של ממצא שיש בו פחות תאים מבכל הקודמים

## Answers

finder-seconds = { $number } שניות
finder-minutes = { $number } דקות
finder-busy = בחיפוש…
finder-found = נמצא
finder-taken = הממצא על הלוח
finder-none = אין כזה
finder-no-other = אין עוד
finder-none-smaller = אין קטן יותר
finder-garden = גן עדן
finder-unknown = לא ידוע
finder-so-far = מה שנמצא עד כה
finder-stopped = החיפוש נעצר
finder-failed = החיפוש נכשל
search-failed = החיפוש לא הצליח להתחיל, או שהזיכרון אזל. נסו חיפוש קטן יותר.
finder-garden-about = הוכח: שום תבנית, בשום גודל, אינה הופכת לזאת. אפשר לצייר אותה, אבל אין לה עבר.
finder-unknown-about = הזמן נגמר לפני שנמצא משהו, ולפני שהוכח שאין. המשיכו לחפש, או בקשו פחות.
finder-unknown-more = הזמן נגמר, ולכן לא ידוע אם יש עוד.
finder-no-parent = הוכח: בשוליים של { $margin } סביב המלבן הזה, בגודל { $size }, אין דבר שהופך אליו בתוך { $count ->
        [one] דור אחד
        [two] שני דורות
       *[other] { $count } דורות
    }. אולי יש בשוליים רחבים יותר.
finder-no-still = הוכח: בשוליים של { $margin } אין תאים שימנעו את השינוי. אולי יש בשוליים רחבים יותר.
finder-no-oscillator = הוכח: במלבן בגודל { $size } אין מתנד במחזור { $period }, עם הסימטריה הזאת והתאים שקובעו.
finder-no-spaceship = הוכח: במלבן בגודל { $size } אין ספינה במחזור { $period } שנעה כך, עם הסימטריה הזאת והתאים שקובעו.
finder-no-placement = כל מקום וכל סיבוב במלבן בגודל { $size } נבדקו. באף אחד מהם הוא לא נפגע ואז מחלים.
finder-has = { $count ->
        [one] בממצא שמוצג על הלוח יש תא אחד.
        [two] בממצא שמוצג על הלוח יש שני תאים.
       *[other] בממצא שמוצג על הלוח יש { $count } תאים.
    }
finder-adds = { $count ->
        [one] הממצא שמוצג על הלוח מוסיף תא אחד.
        [two] הממצא שמוצג על הלוח מוסיף שני תאים.
       *[other] הממצא שמוצג על הלוח מוסיף { $count } תאים.
    }
finder-fewest = { $text } בגבולות האלה אי אפשר בפחות.
finder-already-still = זה כבר טבע דומם, ואין צורך בעוד תאים.
finder-already-there = הממצא הזה הוא בדיוק מה שכבר נמצא שם.
finder-going = { $count ->
        [one] התא המעומעם יימחק.
        [two] שני התאים המעומעמים יימחקו.
       *[other] { $count } התאים המעומעמים יימחקו.
    }
finder-crowded = מחוץ לבחירה יש תאים קרובים שעלולים להפריע. החיפוש לא התחשב בהם.
finder-which = ממצא מספר
finder-which-about = מעבר בין הממצאים שנמצאו עד כה.
finder-place = מקום מספר
finder-place-about = מכל המקומות בקבוצה הזאת יוצא אותו דבר.
finder-groups = בקבוצות, לפי מה שיוצא:
finder-group = { $text }, { $places }
finder-places = { $count ->
        [one] מקום אחד
        [two] שני מקומות
       *[other] { $count } מקומות
    }
finder-taken-parent = { $count ->
        [one] התקדמו דור אחד, והציור שלכם יופיע.
        [two] התקדמו שני דורות, והציור שלכם יופיע.
       *[other] התקדמו { $count } דורות, והציור שלכם יופיע.
    } ביטול מחזיר את מה שהיה.
finder-taken-about = הריצו את הלוח כדי לראות אותו בפעולה. ביטול מחזיר את מה שהיה.
finder-outdated = הלוח השתנה מאז שהחיפוש התחיל. בטלו את השינוי כדי לראות את התשובה, או חפשו מחדש.
