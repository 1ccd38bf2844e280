## The captions of the compact rows. Each has the width of one button.

compact-menu = תפריט
compact-share = שיתוף
compact-step = דור אחד
compact-explore = גילוי
compact-lesson = שיעור
compact-hide = הסתרה
compact-pens = צורות
compact-free = חופשי
compact-box = מלבן
compact-solid = מלא
compact-brush = מברשת
compact-turn = סיבוב
compact-flip = היפוך
compact-erase = מחיקה
compact-place = הנחה
compact-counts = ספירה
compact-marks = סימונים
compact-litter = צאצאים

## A lesson that a pattern has ended

learn-left = יצאתם מהשיעור "{ $name }". השלבים שסיימתם נשמרו.
learn-resume = חזרה לשיעור
