## Macs and iPads

help-take-state-mac = לחיצה עם Cmd או Option
mouse-right-mac = גרירה בלחצן ימני או עם Ctrl

## A page that may not read the clipboard

paste-here = הדביקו את התבנית בתיבה הזאת.
