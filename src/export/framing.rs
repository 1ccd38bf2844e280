//! Which generations and which cells a picture shows.

use super::error::{ExportError, ExportNote};
use super::labels::PictureLabels;
use crate::format::script::Spot;
use crate::pattern::{Point, Rect};

#[derive(Clone, Debug)]
pub(crate) struct Framing {
    /// These are the cells that the first frame shows.
    pub(crate) area: Rect,
    /// True if there may be live cells outside the area.
    pub(crate) is_cropped: bool,
    /// This many generations pass before the first frame.
    pub(crate) lead: u64,
    pub(crate) frames: u64,
    /// The area moves this far in one loop.
    pub(crate) shift: Point,
    pub(crate) is_seamless: bool,
    pub(crate) note: Option<ExportNote>,
}

impl Framing {
    /// Makes a view that does not move: of the `chosen` area, or else round the `live` cells.
    pub(crate) fn fixed(
        chosen: Option<Rect>,
        live: Option<Rect>,
        board: Rect,
        frames: u64,
    ) -> Self {
        Self {
            area: chosen.unwrap_or_else(|| with_margin(live, board)),
            is_cropped: chosen.is_some(),
            lead: 0,
            frames,
            shift: Point::ORIGIN,
            is_seamless: false,
            note: None,
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.shift != Point::ORIGIN
    }

    /// Widens a picture that chose its own area, to take in the labels near its cells.
    pub(super) fn make_room_for(&mut self, labels: &PictureLabels, board: Rect) {
        if self.is_cropped {
            return;
        }
        let margin = self.area.width.max(self.area.height).max(64);
        let near = self.area.grown(margin, board);
        for (_, label, Spot { cell, .. }) in labels.during(self.frames) {
            let [across, down] = label.reach().map(|it| (it * label.font_cells()).min(1e9) + 1.0);
            let corner = |way: f64| Spot::new(cell, [way * across + 0.5, way * down + 0.5]).cell;
            let room = Rect::spanning(corner(-1.0), corner(1.0)).intersection(near);
            if let Some(room) = room.filter(|_| near.contains(cell)) {
                self.area = self.area.union(room);
            }
        }
    }
}

/// Cuts the area that was asked for to the board.
pub(crate) fn chosen_area(area: Option<Rect>, board: Rect) -> Result<Option<Rect>, ExportError> {
    let on_board = |area: Rect| {
        let is_real = area.width > 0 && area.height > 0;
        is_real.then(|| area.intersection(board)).flatten().ok_or(ExportError::OffTheBoard)
    };
    area.map(on_board).transpose()
}

pub(crate) fn margin(live: Rect) -> u64 {
    3 + live.width.max(live.height) / 32
}

fn with_margin(live: Option<Rect>, board: Rect) -> Rect {
    let live = live.unwrap_or(Rect::centred(10, 10));
    live.grown(margin(live), board)
}

/// Returns how far the area has moved by a frame: in whole cells, and the rest in `frames`ths of a cell.
pub(crate) fn travelled(shift: Point, frame: u64, frames: u64) -> (Point, Point) {
    let (x, y, frames) = (shift.x * frame as i64, shift.y * frame as i64, frames as i64);
    (
        Point::new(x.div_euclid(frames), y.div_euclid(frames)),
        Point::new(x.rem_euclid(frames), y.rem_euclid(frames)),
    )
}

pub(crate) fn moved(area: Rect, by: Point) -> Rect {
    Rect { x: area.x + by.x, y: area.y + by.y, ..area }
}
