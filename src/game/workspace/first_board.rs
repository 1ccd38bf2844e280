//! The first board on a handheld screen: of the screen's shape, with cells that a finger can hit.

use super::{Purpose, Workspace};
use crate::engine::Snapshot;
use crate::game::preferences::Preferences;
use crate::game::screen::{ScreenArea, size};
use crate::library::Entry;
use crate::pattern::{Pattern, Point, Rect};
use crate::rule::{Edges, Topology};

/// Cells are between these sizes, in points, so that about `ACROSS` of them span the shorter side.
const CELL_POINTS: [f64; 2] = [16.0, 22.0];
const ACROSS: f64 = 24.0;
/// The pulsar needs this many cells.
const FEWEST_CELLS: f64 = 17.0;
/// A stored board is shown whole if its cells are then this large.
const SMALLEST_POINTS: f64 = 12.0;

fn shape_of(screen: &ScreenArea) -> Topology {
    let pixels = size(screen.clear);
    let shorter = pixels[0].min(pixels[1]);
    let [least, most] = CELL_POINTS.map(|points| points * screen.pixels_per_point);
    let cell = (shorter / ACROSS).clamp(least, most).min(shorter / FEWEST_CELLS).floor().max(1.0);
    let [width, height] = pixels.map(|side| (side / cell).max(FEWEST_CELLS) as u64);
    Topology::clamped(width, height, Edges::Joined)
}

/// Lays a few classics out along the longer side of `area`. The ship flies across, in a lane of its
/// own, so nothing collides on a torus of any size.
fn classics(area: Rect) -> Pattern {
    let (across, along) = (area.width.min(area.height), area.width.max(area.height));
    let upright = Rect::centred(across, along);
    let reach = (along as i64 * 3 / 10).max(14);
    let placed = |id, y| {
        let entry = Entry::find(id).expect("the first screen uses built-in patterns");
        let room = Rect::centred(entry.room.0, entry.room.1);
        let fits = upright.encloses(Rect { y: room.y + y, ..room });
        fits.then(|| entry.centred_cells().moved(Point::new(0, y)))
    };
    let Some(pulsar) = placed("pulsar", 0) else { return Entry::welcome(area) };
    let oscillator = placed("pentadecathlon", -reach).or_else(|| placed("beacon", 1 - reach));
    let all = [Some(pulsar), oscillator, placed("lwss", reach - 1)].into_iter().flatten();
    let cells = all.flat_map(|pattern| pattern.cells().collect::<Vec<_>>());
    let is_upright = area.width <= area.height;
    cells.map(|cell| if is_upright { cell } else { Point::new(cell.y, cell.x) }).collect()
}

impl Workspace {
    /// Says whether the user has done anything with the cells or the view.
    pub(super) fn is_in_use(&self) -> bool {
        let history = self.board.history();
        history.next_undo().or(history.next_redo()).is_some()
            || !(self.player.is_paused() && self.view.is_fitted())
            || self.editor.holds_something()
            || self.editor.is_dragging()
            || self.finding.is_open()
            || self.loading.is_some()
            || self.awaited.is_some()
    }

    /// Starts again, on a board that suits the screen. A size that is stored stays, and where its
    /// cells would be too small the view closes in instead.
    pub(super) fn shape_to_screen(&mut self, preferences: &mut Preferences) {
        let screen = self.view.screen();
        let shape = shape_of(&screen);
        let mut setup = self.first_setup.clone();
        if preferences.device.is_new && setup == preferences.settings.setup() {
            preferences.suggest_grid(shape);
            setup = preferences.settings.setup();
        }
        let board = Rect::from(&setup);
        let is_too_fine =
            screen.cell_pixels_to_fit(board) < SMALLEST_POINTS * screen.pixels_per_point;
        let sight = board.intersection(shape.into()).filter(|_| is_too_fine).unwrap_or(board);
        let start = Snapshot::new(setup, classics(sight));
        let fresh = Self::new(self.id, Purpose::Own, start, screen, preferences);
        let old = std::mem::replace(self, fresh);
        (self.notices, self.editor, self.seed) = (old.notices, old.editor, old.seed);
        (self.tab, self.grows_for_patterns) = (old.tab, true);
        self.view.fit(sight);
        self.skip_autosave();
    }
}
