## Why a search for a pattern is refused.

finding-unsupported-rule = החיפוש דורש חוק עם שני מצבים, שבו תא רואה רק את התאים הצמודים אליו. { $rule } אינו כזה.
finding-filling-table = החיפוש אינו פועל בחוק { $rule }, טבלה שיש בה לידות בשטח ריק.
finding-too-large = זה גדול מדי לחיפוש. רוחב { $width } וגובה { $height } יתאימו.
finding-too-deep = זה גדול מדי לחיפוש. בקשו פחות דורות, או שוליים צרים יותר.
finding-generations = בקשו בין 1 ל־{ $most } דורות.
finding-period = בקשו מחזור בין 1 ל־{ $most }.
finding-margin = השוליים יכולים להגיע עד { $most } תאים.
finding-move = התזוזה יכולה להגיע עד { $most } תאים לכל כיוון.
finding-no-cells = אין תאים חיים להתחיל מהם.
finding-off-the-board = זה לא נכנס בלוח.
finding-outside-the-area = חלק מהתאים נמצאים מחוץ למלבן.
finding-not-square = הסימטריה הזאת דורשת ריבוע, למשל { $side } × { $side }.
finding-part-not-still = החלק אינו טבע דומם בחוק הזה.
finding-part-too-large = החלק גדול מדי. עד { $side } × { $side } תאים יתאימו.
finding-reaction-too-large = התגובה גדולה מדי. עד { $most } תאים חיים יתאימו.

## What comes out when a still life is put in the way of a reaction.

finding-leaves-nothing = לא נשאר דבר מלבדו
finding-leaves = נשארים: { $list }
finding-list = { $first }; { $rest }
finding-product = { $count } × { $name }
finding-up = { $ships }, בתנועה למעלה
finding-down = { $ships }, בתנועה למטה
finding-left = { $ships }, בתנועה שמאלה
finding-right = { $ships }, בתנועה ימינה
finding-up-left = { $ships }, בתנועה למעלה ושמאלה
finding-up-right = { $ships }, בתנועה למעלה וימינה
finding-down-left = { $ships }, בתנועה למטה ושמאלה
finding-down-right = { $ships }, בתנועה למטה וימינה
finding-repeats = חוזר על עצמו במחזור { $period }, ודבר אינו נמלט
finding-repeats-with-ships =
    חוזר על עצמו במחזור { $period }, { $count ->
        [one] וחללית אחת נמלטת
        [two] ושתי חלליות נמלטות
       *[other] ו־{ $count } חלליות נמלטות
    }
finding-grows = ממשיך לגדול, במחזור { $period }
finding-unsettled = עדיין לא התייצב
