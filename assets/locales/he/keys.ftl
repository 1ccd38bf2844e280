### במסך מגע אין מקשים לשנות, ולכן אין להודעות האלה נוסח למגע.

key-welcome = ציירו על הלוח, או לחצו על התחלה ({ $key }).
key-welcome-without = ציירו על הלוח, או לחצו על התחלה.
key-lesson-nudge = גרמו לשני הגלשנים להיעלם. גררו את הגלשן המסומן תא או שניים, או הזיזו אותו בעזרת { $keys }, ובדקו.

## שינוי מקשים

key-editor = שינוי מקשים…
key-editor-title = שינוי מקשים
key-editor-text = הפלוס שליד פעולה מוסיף לה מקש. לחיצה על מקש ברשימה מסירה אותו.
key-defaults = המקשים הרגילים
key-defaults-done = כל המקשים חזרו לברירת המחדל.
key-golly = המקשים של Golly
key-golly-done = כמו ב־Golly: מקש Enter מריץ, הרווח מקדם דור אחד, ומקש Tab מקדם צעד אחד. אל הכפתורים מגיעים עם Shift+Tab.
key-search = חיפוש פעולה או מקש
key-search-nothing = אין פעולה או מקש בשם הזה.
key-action = "{ $name }"
key-both = { $first } וגם { $second }
key-add = הוספת מקש לפעולה { $action }
key-remove = הסרת { $key } מהפעולה { $action }
key-prompt = הקישו את המקש החדש לפעולה { $action }, או Esc כדי לוותר.
key-prompt-in-browser = הקישו את המקש החדש לפעולה { $action }, או Esc כדי לוותר. הדפדפן שומר לעצמו את F11, את F12 ואת מקשי הלשוניות והחלונות.
key-added = המקש { $key } מפעיל עכשיו את { $action }.
key-taken = המקש { $key } היה של { $other }. עכשיו הוא של { $action }.
key-removed = המקש { $key } כבר לא מפעיל את { $action }.
key-fixed-escape = המקש { $key } תמיד סוגר או מבטל, ולכן אי אפשר לשנות אותו.
key-fixed-clipboard = הצירוף { $key } שמור להעתקה ולהדבקה, ולכן אי אפשר לשנות אותו.
key-kept-by-browser = הדפדפן שומר את { $key } לעצמו, ודף לא יכול לקבל אותו. הקישו מקש אחר.
