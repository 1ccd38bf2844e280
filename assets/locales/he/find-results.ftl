## Why a search for a pattern is refused.

find-error-unsupported-rule = החיפוש דורש כלל עם שני מצבים, שבו תא רואה רק את התאים הצמודים אליו. { $rule } אינו כזה.
find-error-filling-table = החיפוש אינו פועל בכלל { $rule }, טבלה שיש בה לידות בשטח ריק.
find-error-too-large = זה גדול מדי לחיפוש. רוחב { $width } וגובה { $height } יתאימו.
find-error-too-far-back = זה רחוק מדי אחורה. מספר הדורות הגדול ביותר שאפשר לחפש בתאים האלה הוא { $count }.
find-error-too-deep = זה גדול מדי לחיפוש. בקשו פחות דורות, או שוליים צרים יותר.
find-error-generations = בקשו בין 1 ל־{ $most } דורות.
find-error-period = בקשו מחזור בין 1 ל־{ $most }.
find-error-margin = השוליים יכולים להגיע עד { $most } תאים.
find-error-move = התזוזה יכולה להגיע עד { $most } תאים לכל כיוון.
find-error-no-cells = אין תאים חיים להתחיל מהם.
find-error-off-the-board = זה לא נכנס בלוח.
find-error-outside-the-area = חלק מהתאים נמצאים מחוץ למלבן.
find-error-not-square = הסימטריה הזאת דורשת ריבוע, למשל { $side } × { $side }.
find-error-part-not-still = החלק אינו טבע דומם בכלל הזה.
find-error-part-too-large = החלק גדול מדי. עד { $side } × { $side } תאים יתאימו.
find-error-reaction-too-large = התגובה גדולה מדי. עד { $most } תאים חיים יתאימו.

## What comes out when a still life is put in the way of a reaction.

placement-bounds = עליו להיפגע בתוך { $horizon } דורות, לפני שיש בתגובה יותר מ־{ $cells } תאים, ולהחלים בתוך { $recovery } דורות.
placement-leaves-nothing = לא נשאר דבר מלבדו
placement-leaves = נשארים: { $list }
placement-list = { $first }; { $rest }
placement-product = { $count } × { $name }
placement-up = { $ships }, בתנועה למעלה
placement-down = { $ships }, בתנועה למטה
placement-left = { $ships }, בתנועה שמאלה
placement-right = { $ships }, בתנועה ימינה
placement-up-left = { $ships }, בתנועה למעלה ושמאלה
placement-up-right = { $ships }, בתנועה למעלה וימינה
placement-down-left = { $ships }, בתנועה למטה ושמאלה
placement-down-right = { $ships }, בתנועה למטה וימינה
placement-repeats = חוזר על עצמו במחזור { $period }, ודבר אינו נמלט
placement-repeats-with-ships =
    חוזר על עצמו במחזור { $period }, { $count ->
        [one] וחללית אחת נמלטת
        [two] ושתי חלליות נמלטות
       *[other] ו־{ $count } חלליות נמלטות
    }
placement-grows = ממשיך לגדול, במחזור { $period }
placement-unsettled = עדיין לא התייצב
