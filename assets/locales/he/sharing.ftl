## Long links

link-long = בקישור יש { $characters } תווים, ויישומי הודעות רבים קוטעים הודעה אחרי { $limit }. בטוח יותר לשלוח קובץ.
link-long-copied = הקישור הועתק, אבל יש בו { $characters } תווים, ויישומי הודעות רבים קוטעים הודעה אחרי { $limit }. בטוח יותר לשלוח קובץ.
link-long-without-comments = הקישור הועתק בלי ההערות. עדיין יש בו { $characters } תווים, ויישומי הודעות רבים קוטעים הודעה אחרי { $limit }. בטוח יותר לשלוח קובץ.
link-lacks-comments = ההערות ארוכות מדי בשביל קישור. קובץ מכיל גם אותן.
link-save-file = שמירת קובץ

## The system's share sheet

sheet-go = שיתוף…
sheet-link = שיתוף קישור…
sheet-link-anyway = שיתוף הקישור
sheet-file = שיתוף קובץ
sheet-ready = הכול מוכן לשיתוף.
sheet-refused = הדפדפן לא הסכים לשתף את הקובץ הזה. שמרו אותו, ושלחו אותו משם.

## In other people's pages

embed = הטמעה בדף
embed-about = העתקת קוד HTML שמריץ את הלוח הזה בבלוג או באתר של בית ספר
embed-needs-address = בחרו קודם "כתובת לקישורים…", וציינו איפה ויוואריום נמצא ברשת
embed-copied = הקוד הועתק. הדביקו אותו בקוד ה־HTML של הדף שלכם.
embed-copied-insecure = הקוד הועתק. הכתובת שבו לא מתחילה ב־{"\u2066"}https://{"\u2069"}, ולכן רוב האתרים לא יציגו אותו.
embed-not-copied = הדפדפן לא העתיק את הקוד. הרשו לאתר הזה להשתמש בלוח ההעתקה, ונסו שוב.
embed-generation = דור { $count }
embed-open = פתיחה בוויוואריום
embed-reset = חזרה להתחלה
embed-stopped = ויוואריום נעצר. טענו את הדף מחדש.
