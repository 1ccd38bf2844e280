## The captions of the compact rows. Each has the width of one button.

compact-menu = Menu
compact-share = Share
compact-step = Step
compact-explore = Explore
compact-lesson = Lesson
compact-hide = Hide
compact-pens = Shapes
compact-free = Free
compact-box = Box
compact-solid = Solid
compact-brush = Brush
compact-turn = Turn
compact-flip = Flip
compact-erase = Erase
compact-place = Place
compact-counts = Count
compact-marks = Marks
compact-litter = New litter

## A lesson that a pattern has ended

learn-left = You have left the lesson “{ $name }”. The steps that you finished are kept.
learn-resume = Back to the lesson
