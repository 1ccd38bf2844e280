## Long links

link-long = The link has { $characters } characters, and many chats cut a message short at { $limit }. A file is safer.
link-long-copied = The link is copied, but it has { $characters } characters, and many chats cut a message short at { $limit }. A file is safer.
link-long-without-comments = The link is copied without the comments. It still has { $characters } characters, and many chats cut a message short at { $limit }. A file is safer.
link-lacks-comments = The comments are too long for a link. A file holds them too.
link-save-file = Save a file

## The system's share sheet

sheet-go = Share…
sheet-link = Share link…
sheet-link-anyway = Share the link
sheet-file = Share a file
sheet-ready = It is ready to share.
sheet-refused = The browser would not share this file. Save it, and send it from there.

## In other people's pages

embed = Embed in a page
embed-about = Copy the HTML that plays this board in a blog or a school's site
embed-needs-address = First choose “Address for links…”, and say where Vivarium is on the web
embed-copied = The code is copied. Paste it into your page's HTML.
embed-copied-insecure = The code is copied. Its address does not start with https://, so most sites will not show it.
embed-not-copied = The browser would not copy the code. Let this site use the clipboard, and try again.
embed-generation = Generation { $count }
embed-open = Open in Vivarium
embed-reset = Back to the start
embed-stopped = Vivarium has stopped. Reload the page.
