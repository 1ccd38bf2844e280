## The soup search.

search-no-history = בכלל מסוג History או Super כל ספינה משאירה שובל, ולכן המרקים אינם מתייצבים לעולם. בחרו באותו כלל בלי History או Super.
search-range-too-long = בכלל שהטווח שלו גדול מ־16 אי אפשר להבחין בין עצמים, ולכן אי אפשר לחפש במרקים שלו.
hashsoup-symmetry = אי אפשר ליצור כאן מרקים בסימטריה הזו. הסימטריות המוכרות הן { $names }.
hashsoup-name = נראה שיש טעות בשם המרק שבכתובת: מותרים בו רק אותיות לטיניות, ספרות, קווים תחתונים ומקפים.
growth-gun = תותח, מחזור { $period }
growth-puffer = קטר, מחזור { $period }
growth-rake = מגרפה, מחזור { $period }
growth-other = צמיחה, מחזור { $period }
lab-growing = תותחים וקטרים
