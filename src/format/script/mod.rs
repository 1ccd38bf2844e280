//! LifeViewer's scripts, which stand between `[[` and `]]` in a pattern's comments.
//!
//! The comments are the only copy: a [`Script`] is read from them, and every change rewrites a few
//! of their words. Its numbers count from an [`Anchor`], which is the rectangle of the file that it
//! came in. A file with another rectangle gets the numbers moved.

mod editing;
mod label;
mod moving;
mod reader;
mod tour;
mod words;

pub(crate) use editing::Rewrite;
pub use label::Label;
pub(crate) use label::{LINE_HEIGHT, MOST_LETTERS};
pub use tour::{Camera, NamedView};
pub(crate) use tour::{Leg, Pace, Waypoint};

use super::About;
use crate::pattern::{COORDINATE_LIMIT, Point, Rect};

pub(crate) const MOST_LABELS: usize = 2000;
pub(crate) const MOST_VIEWS: usize = 200;
const MOST_WAYPOINTS: usize = 2000;
const MOST_WORDS: usize = 50_000;

/// A file that was saved after a run says in such a comment how far its script had got.
const CLOCK: &str = "Script time: ";

/// Ties a script to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor {
    /// Labels count from its top left, and the camera from its centre.
    pub area: Rect,
    /// The board had this generation when the comments were true of it.
    pub generation: i64,
}

impl Anchor {
    pub(crate) fn new(area: Option<Rect>, generation: u64) -> Self {
        Self { area: area.unwrap_or(Rect::centred(0, 0)), generation: generation as i64 }
    }
}

impl About {
    /// Gives it an anchor if it has a script and none yet, and takes it away if it has no script.
    #[must_use]
    pub(crate) fn anchored(self, anchor: impl FnOnce() -> Anchor) -> Self {
        let has_script = words::Words::new(&self.comments).next().is_some();
        Self { anchor: has_script.then(|| self.anchor.unwrap_or_else(anchor)), ..self }
    }

    /// Keeps the script on its cells, when their rectangle has gone `from` one place `to` another.
    #[must_use]
    pub(crate) fn moved(mut self, from: Option<Rect>, to: Option<Rect>) -> Self {
        if let (Some(Anchor { area, .. }), Some(from), Some(to)) = (&mut self.anchor, from, to) {
            *area = area.at(on_the_plane(area.corner(), to.corner() - from.corner()));
        }
        self
    }

    /// Keeps the script's clock, when the generation that was called `from` is now called `to`.
    #[must_use]
    pub(crate) fn renumbered(mut self, from: u64, to: u64) -> Self {
        if let Some(Anchor { generation, .. }) = &mut self.anchor {
            *generation = generation.saturating_add(to as i64 - from as i64);
        }
        self
    }
}

/// A position that need not be a whole cell. Keeping its parts apart keeps it exact far out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub cell: Point,
    /// It lies this share of a cell right of the cell's corner, and below it.
    pub fraction: [f64; 2],
}

impl Spot {
    pub(crate) fn new(origin: Point, offset: [f64; 2]) -> Self {
        let [x, y] = offset.map(|cells| cells.floor() as i64);
        let fraction = offset.map(|cells| cells - cells.floor());
        Self { cell: on_the_plane(origin, Point::new(x, y)), fraction }
    }

    pub(crate) fn offset_from(self, origin: Point) -> [f64; 2] {
        let cells = |to: i64, from: i64| (i128::from(to) - i128::from(from)) as f64;
        let [across, down] = self.fraction;
        [cells(self.cell.x, origin.x) + across, cells(self.cell.y, origin.y) + down]
    }
}

fn on_the_plane(origin: Point, by: Point) -> Point {
    let along =
        |at: i64, by| at.saturating_add(by).clamp(1 - COORDINATE_LIMIT, COORDINATE_LIMIT - 1);
    Point::new(along(origin.x, by.x), along(origin.y, by.y))
}

fn drifted(at: [f64; 2], velocity: [f64; 2], generations: f64) -> [f64; 2] {
    [0, 1].map(|axis| at[axis] + velocity[axis] * generations)
}

/// What a script asks for. Its times are generations since it began.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub(crate) anchor: Anchor,
    /// Its clock read this much at the anchor's generation.
    clock: i64,
    pub labels: Vec<Label>,
    pub views: Vec<NamedView>,
    /// The first is how it opens, so there is always one. They are in order of time.
    pub(crate) waypoints: Vec<Waypoint>,
    /// The camera, the named views and the labels move this far in a generation.
    pub(crate) track: [f64; 2],
    pub(crate) starts_itself: bool,
    pub(crate) stop: Option<u64>,
    pub(crate) loop_at: Option<u64>,
    /// The author's zooms are for a viewer of this many points.
    pub(crate) viewer: [f64; 2],
    /// These commands are unknown, or had values that make no sense. Each is named once.
    pub ignored: Vec<String>,
    /// These are the ignored commands that would change the cells.
    pub ignored_changes: Vec<&'static str>,
    /// It has more than the limits allow, and the rest was not read.
    pub is_cut_short: bool,
    /// Labels that are written above this line get none of the author's styles.
    first_styled_line: Option<usize>,
}

impl Script {
    pub fn of(about: &About) -> Self {
        reader::read(&about.comments, about.anchor.unwrap_or(Anchor::new(None, 0)))
    }

    pub(crate) fn time_at(&self, generation: u64) -> u64 {
        let time = i128::from(generation) - self.beginning();
        time.clamp(0, i64::MAX.into()) as u64
    }

    pub(crate) fn generation_at(&self, time: u64) -> u64 {
        (self.beginning() + i128::from(time)).clamp(0, u64::MAX.into()) as u64
    }

    fn beginning(&self) -> i128 {
        i128::from(self.anchor.generation) - i128::from(self.clock)
    }

    /// Returns the middle of a label's text.
    pub fn place_of(&self, label: &Label, generation: u64) -> Spot {
        let time = self.time_at(generation);
        let own =
            drifted(label.at, label.style.drift, time.saturating_sub(label.style.from) as f64);
        let [x, y] = if label.is_fixed { own } else { drifted(own, self.track, time as f64) };
        Spot::new(self.anchor.area.corner(), [x + 0.5, y + 0.5])
    }

    /// Returns what a camera has in the middle of the screen.
    pub(crate) fn middle_of(&self, at: [f64; 2], generation: u64) -> Spot {
        let offset = drifted(at, self.track, self.time_at(generation) as f64);
        Spot::new(self.anchor.area.centre(), offset)
    }

    pub(crate) fn is_tour(&self) -> bool {
        self.waypoints.len() > 1
    }

    pub(crate) fn tracks(&self) -> bool {
        self.track != [0.0; 2]
    }

    /// Says whether it has a word to say about the view.
    pub(crate) fn has_camera(&self) -> bool {
        self.is_tour() || self.tracks() || self.waypoints[0].camera != Camera::default()
    }

    /// Says whether it does more than show labels and name views.
    pub(crate) fn directs(&self) -> bool {
        self.has_camera() || self.stop.or(self.loop_at).is_some()
    }
}
