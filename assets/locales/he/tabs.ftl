## Tabs

tabs-help = לשוניות
tabs-new = לשונית חדשה
tabs-open = פתיחה בלשונית חדשה…
tabs-open-this = פתיחה בלשונית חדשה
tabs-duplicate = שכפול הלשונית
tabs-close = סגירת הלשונית
tabs-close-named = סגירת { $name }
tabs-reopen = החזרת הלשונית שנסגרה
tabs-reopen-short = החזרה
tabs-next = הלשונית הבאה
tabs-previous = הלשונית הקודמת
tabs-first = הלשונית הראשונה
tabs-second = הלשונית השנייה
tabs-third = הלשונית השלישית
tabs-fourth = הלשונית הרביעית
tabs-fifth = הלשונית החמישית
tabs-sixth = הלשונית השישית
tabs-seventh = הלשונית השביעית
tabs-eighth = הלשונית השמינית
tabs-last = הלשונית האחרונה
tabs-move-back = הזזת הלשונית ימינה
tabs-move-on = הזזת הלשונית שמאלה
tabs-list = כל הלשוניות
tabs-underlay = הצגה חיוורת מתחת ללוח
tabs-underlay-named = הצגה חיוורת של { $name } מתחת ללוח
tabs-underlay-last = הלשונית שהוצגה קודם, מתחת
tabs-underlay-off = בלי לשונית מתחת ללוח
tabs-numbered = לוח { $number }
tabs-named = לשונית: { $name }
tabs-starred = { $name }*
tabs-title = { $name } – { $app }
tabs-title-changed = { $name }* – { $app }
tabs-name-and-state = { $name } · { $state }
tabs-is-changed = יש בה שינויים שלא נשמרו בקובץ.
tabs-is-behind = תוכנה אחרת שינתה את הקובץ שלה.
tabs-is-under = היא מוצגת בצבע חיוור מתחת ללוח.
tabs-is-running = ההרצה שלה תימשך כשתוצג.
tabs-closed = נסגרה הלשונית { $name }.
tabs-too-many = בחלון יכולות להיות { $limit } לשוניות. סגרו אחת כדי לפנות מקום.
tabs-no-memory = הלשוניות האחרות תופסות כמעט את כל מגבלת הזיכרון. שמרו וסגרו כמה מהן, או הגדילו את המגבלה ב"נתונים".
tabs-hold-memory = הלשוניות האחרות תופסות עוד { $megabytes } מגה־בייט ממגבלת הזיכרון.
tabs-unloaded = הלשונית הזאת פונתה מהזיכרון כדי לחסוך מקום. הלוח חזר, אבל אי אפשר לבטל את השינויים הקודמים.
tabs-kept =
    { $count ->
        [one] נשמרה לשונית מקודם.
        [two] נשמרו שתי לשוניות מקודם.
       *[other] נשמרו { $count } לשוניות מקודם.
    }
tabs-restore = פתיחה כאן
tabs-forget = לא להציע שוב

## The side panel

tabs-hide-panel = הסתרת החלונית הצדדית
tabs-show-panel = הצגת החלונית הצדדית

## A file that another program changes

reload = טעינת הקובץ מחדש
reload-by-itself = טעינה מחדש בכל שינוי
reload-changed = תוכנה אחרת שינתה את { $file }.
reload-both-changed = תוכנה אחרת שינתה את { $file }, ואתם שיניתם את הלוח. אם תטענו מחדש, „ביטול” יחזיר את הגרסה שלכם.
reload-gone = הקובץ { $file } נמחק או הועבר. הלוח נשאר כפי שהיה.
reload-now = טעינה מחדש
reload-always = תמיד לטעון מחדש
reload-save = שמירה מחדש
reload-done = נטען מחדש: { $file }.
