//! The view as a script's camera moves it.

use super::{MAX_CELL_POINTS, MIN_CELL_PIXELS, View};
use crate::format::script::Spot;
use crate::game::screen::{Pixels, size};
use crate::pattern::Rect;

/// All that panning and zooming change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    middle: Spot,
    cell_pixels: f64,
    is_following: bool,
}

impl View {
    /// Returns what is in the middle of the screen.
    pub fn middle(&self) -> Spot {
        Spot { cell: self.middle, fraction: self.fraction }
    }

    pub(crate) fn pose(&self) -> Pose {
        Pose {
            middle: self.middle(),
            cell_pixels: self.cell_pixels,
            is_following: self.is_following,
        }
    }

    pub(crate) fn screen_from_spot(&self, Spot { cell, fraction: [across, down] }: Spot) -> Pixels {
        let ([x, y], side) = (self.screen_from_cell(cell), self.scale().cell_pixels());
        [x + (across - self.slant * (down - 0.5)) * side, y + down * side]
    }

    /// Returns what a script's zooms are multiplied by, so that a small screen shows all that the
    /// author's `viewer` did.
    pub(crate) fn share_of(&self, viewer: [f64; 2]) -> f64 {
        let points = size(self.screen.clear).map(|pixels| pixels / self.screen.pixels_per_point);
        (points[0] / viewer[0]).min(points[1] / viewer[1]).min(1.0)
    }

    pub(crate) fn cell_points_to_fit(&self, cells: Rect) -> f64 {
        let mut view = self.clone();
        view.fit_round(cells);
        view.cell_points()
    }

    /// Cells take whole pixels, so it uses the nearest size that they can have.
    pub(crate) fn look_at(&mut self, middle: Spot, cell_points: f64) {
        let pixels_per_point = self.screen.pixels_per_point;
        let wanted = (cell_points * pixels_per_point).max(MIN_CELL_PIXELS);
        let miss =
            |size: &f64| (self.screen.snap(*size, self.is_plain).cell_pixels() / wanted).ln().abs();
        let sizes = [wanted, wanted.ceil(), wanted * 1.42].into_iter();
        let nearest = sizes.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(wanted);
        self.cell_pixels = nearest.min(MAX_CELL_POINTS * pixels_per_point);
        self.centre_on(middle);
    }

    /// Goes back to `pose`, moved by so many cells.
    pub(crate) fn carry(&mut self, pose: Pose, [across, down]: [f64; 2]) {
        let Spot { cell, fraction: [x, y] } = pose.middle;
        self.cell_pixels = pose.cell_pixels;
        self.centre_on(Spot::new(cell, [x + across, y + down]));
    }

    fn centre_on(&mut self, Spot { cell, fraction }: Spot) {
        (self.middle, self.fraction) = (cell, fraction);
        // This keeps the middle on the board.
        self.shift([0.0; 2]);
    }
}
