### Labels, named views, LifeViewer's scripts, and the comments beside the board.

label-add = Add a label here…
label-title = Label
label-text = The label's text
label-at = It goes on the cell at { $cell }, and shows at about this zoom.
label-move = Move…
label-delete = Delete
label-edit = Edit this label
label-remove = Delete this label
label-place = Click where the label should be.
label-place-touch = Tap where the label should be.
label-leave = Leave it
label-show = Show labels

views-add = Name this view…
views-title = Named view
views-name = The view's name
views-about = The place and the zoom are saved with the pattern.
views-next = Next named view
views-previous = Previous named view
views-update = Use this view
views-edit = Edit this view
views-delete = Delete this view
views-row = View { $number }: { $name }
views-number = View { $number } of { $count }
views-count =
    { $count ->
        [one] This pattern has a named view.
       *[other] This pattern has { $count } named views.
    }
views-none = This pattern has no named views. The View menu adds one.

script-list = Labels and named views…
script-title = Labels and named views
script-empty = This pattern has none yet. They are kept in its comments, so they go with it in files and links.
script-follow = Follow the pattern's script
script-resume = Resume the tour
script-taken-over = You have taken over.
script-hide-card = Hide this card
script-ignored = Script commands that are ignored: { $commands }
script-two = { $first }, { $second }
script-changes-ignored = This pattern's script changes cells with { $commands }, which Vivarium ignores, so it may not run as its author meant.
script-cut-short = This pattern's script is too long, so only its beginning is obeyed. All of it is saved with the pattern.
script-stopped = Paused at generation { $generation }, as the pattern's script asks.
script-full = This pattern's script has no room for more. It can hold { $labels } labels and { $views } named views.

comments-beside = Comments beside the board
comments-show-beside = Show beside the board
comments-hide = Hide the comments
comments-none = This pattern has no comments.
