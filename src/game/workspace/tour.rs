//! "Surprise me". Each stop has a temporary workspace, so the user's own board, its undo steps and
//! the settings are left alone.

use super::{Keeps, Workspace, Workspaces};
use crate::format::About;
use crate::game::command::Pointer;
use crate::game::opening::{InitialView, Opening, Origin};
use crate::game::outbox::Outbox;
use crate::game::preferences::Preferences;
use crate::game::settings::Settings;
use crate::game::speed::RunSpeed;
use crate::game::tool::Tool;
use crate::game::tour_stop::TourStop;
use crate::pattern::Rect;
use crate::raster::Scheme;
use crate::rule::Rule;

/// What a workspace knows of the stop that it was made for.
pub(super) struct Visit {
    stop: &'static TourStop,
    /// The caption is about the drawing with this number, under this rule.
    subject: (u64, Rule),
    /// The stop's own colours hold until the user chooses others.
    scheme: Option<Scheme>,
}

impl Workspaces {
    /// Shows the stop that is `steps` from the last one. The first of all is left to chance.
    pub(in crate::game) fn move_tour(
        &mut self,
        steps: i64,
        preferences: &Preferences,
        outbox: &mut Outbox,
    ) {
        let stops = TourStop::all();
        let last = self.last_stop.unwrap_or_else(|| self.ids.short() as usize);
        let index = (last as i64 + steps).rem_euclid(stops.len() as i64) as usize;
        self.last_stop = Some(index);
        let stop = &stops[index];
        self.open_temporary(stop.first_board(), preferences, outbox).begin_visit(stop);
    }
}

impl Workspace {
    fn begin_visit(&mut self, stop: &'static TourStop) {
        let about = About { name: Some(stop.name().to_string()), ..About::default() };
        let origin = Origin { about, entry: stop.entry(), own_pattern: None };
        self.board.history_mut().describe_last_step(origin);
        // Only what the user goes on to draw here belongs among the recent boards.
        self.set_keeps(Keeps::EditedAfter(0));
        // A stray tap would wreck what is only to be watched.
        self.point(Pointer::Choose(Tool::Pan));
        self.view.fit(Rect::centred(stop.sight.0, stop.sight.1));
        self.view.set_following(stop.follows);
        self.set_speed(RunSpeed::PerSecond(stop.speed));
        self.start();
        self.visit = Some(Visit { stop, subject: self.subject(), scheme: Some(stop.scheme) });
    }

    fn subject(&self) -> (u64, Rule) {
        (self.board.history().drawing().number, self.board.setup().rule.clone())
    }

    pub fn is_on_tour(&self) -> bool {
        self.visit.is_some()
    }

    /// Returns the stop that is on show, unless the user has put something else in its place.
    pub fn tour_stop(&self) -> Option<&'static TourStop> {
        self.visit.as_ref().filter(|it| it.subject == self.subject()).map(|it| it.stop)
    }

    /// Returns the colours of the board. A stop brings its own only for a user who has kept the default.
    pub fn scheme(&self, settings: &Settings) -> Scheme {
        let brought = self.visit.as_ref().and_then(|visit| visit.scheme);
        brought.filter(|_| settings.scheme == Scheme::default()).unwrap_or(settings.scheme)
    }

    pub(in crate::game) fn drop_brought_scheme(&mut self) {
        self.visit.iter_mut().for_each(|visit| visit.scheme = None);
    }

    /// Returns the tour's board as it is now, to be opened on the user's own.
    pub(in crate::game) fn tour_opening(&mut self) -> Option<Opening> {
        let name = self.tour_stop().map_or("tour-name".into(), TourStop::name);
        self.visit.as_ref()?;
        let board = self.board.snapshot();
        Some(Opening {
            name,
            origin: Origin::clone(self.board.history().origin()),
            source: None,
            cells: board.cells,
            generation: board.generation,
            rule: Some(board.setup.rule),
            grid: Some(board.setup.grid),
            room: (0, 0),
            needs_walls: false,
            framing: InitialView::Area(self.view.in_sight()),
            run: Default::default(),
        })
    }
}
