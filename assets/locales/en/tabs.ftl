## Tabs

tabs-help = Tabs
tabs-new = New tab
tabs-open = Open in a new tab…
tabs-open-this = Open in a new tab
tabs-duplicate = Duplicate the tab
tabs-close = Close the tab
tabs-close-named = Close { $name }
tabs-reopen = Reopen the closed tab
tabs-reopen-short = Reopen
tabs-next = Next tab
tabs-previous = Previous tab
tabs-first = First tab
tabs-second = Second tab
tabs-third = Third tab
tabs-fourth = Fourth tab
tabs-fifth = Fifth tab
tabs-sixth = Sixth tab
tabs-seventh = Seventh tab
tabs-eighth = Eighth tab
tabs-last = Last tab
tabs-move-back = Move the tab left
tabs-move-on = Move the tab right
tabs-list = All tabs
tabs-underlay = Show faintly underneath
tabs-underlay-named = Show { $name } faintly underneath
tabs-underlay-last = Last-seen tab underneath
tabs-underlay-off = Show nothing underneath
tabs-numbered = Board { $number }
tabs-named = Tab: { $name }
tabs-starred = { $name }*
tabs-title = { $name } – { $app }
tabs-title-changed = { $name }* – { $app }
tabs-name-and-state = { $name } · { $state }
tabs-is-changed = It has changes that are in no file.
tabs-is-behind = Another program has changed its file.
tabs-is-under = It is shown faintly under the board.
tabs-is-running = Its run goes on when it is shown.
tabs-closed = Closed { $name }.
tabs-too-many = A window can have { $limit } tabs. Close one to make room.
tabs-no-memory = The other tabs take nearly all of the memory limit. Save and close some, or raise the limit under Stats.
tabs-hold-memory = The other tabs hold another { $megabytes } MB of the memory limit.
tabs-unloaded = This tab was put away to free memory. Its board is back, but its undo steps are not.
tabs-kept =
    { $count ->
        [one] A tab from earlier is kept.
       *[other] { $count } tabs from earlier are kept.
    }
tabs-restore = Open here
tabs-forget = Do not offer again

## The side panel

tabs-hide-panel = Hide the side panel
tabs-show-panel = Show the side panel

## A file that another program changes

reload = Reload the file
reload-by-itself = Reload whenever it changes
reload-changed = Another program has changed { $file }.
reload-both-changed = Another program has changed { $file }, and you have changed the board. If you reload, Undo brings your version back.
reload-gone = { $file } has been deleted or moved. The board is as it was.
reload-now = Reload
reload-always = Always reload
reload-save = Save it again
reload-done = Reloaded { $file }.
