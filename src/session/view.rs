//! Which part of a board is on the screen. Screen positions are physical pixels from the window's
//! top-left, and cells always cover whole pixels, so they are crisp at any zoom and density.

use crate::pattern::{Point, Rect, Viewport};

/// WebGL2 promises textures of 2048 pixels; a few are kept for partly visible blocks.
const MAX_TEXTURE_SIDE: f64 = 2040.0;
const MAX_CELL_POINTS: f64 = 96.0;
const ZOOM_STEP: f64 = 1.25;

/// A position or a distance on the screen: `[x, y]`.
pub type Pixels = [f64; 2];

/// Where the board is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// The corners of the area that the board fills.
    pub canvas: [Pixels; 2],
    /// The corners of the part of it that no control floats over.
    pub clear: [Pixels; 2],
    pub pixels_per_point: f64,
}

impl Default for Stage {
    fn default() -> Self {
        let corners = [[0.0; 2], [960.0, 640.0]];
        Self { canvas: corners, clear: corners, pixels_per_point: 1.0 }
    }
}

fn size([min, max]: [Pixels; 2]) -> Pixels {
    [0, 1].map(|axis| (max[axis] - min[axis]).max(1.0))
}

impl Stage {
    pub fn middle(&self) -> Pixels {
        [0, 1].map(|axis| self.clear[0][axis].midpoint(self.clear[1][axis]))
    }

    /// The smallest that a block is drawn.
    fn finest_pixels(&self) -> f64 {
        let [width, height] = size(self.canvas);
        (width.max(height) / MAX_TEXTURE_SIDE).ceil().max(self.pixels_per_point.floor())
    }

    /// The largest scale that is no larger than `cell_pixels`.
    fn snap(&self, cell_pixels: f64) -> Scale {
        let finest = self.finest_pixels();
        if cell_pixels >= finest {
            return Scale { block: 1, pixels: cell_pixels.floor() };
        }
        // Far out, blocks are drawn twice the size, so that a lone glider stays visible.
        let pixels = if 2.0 * cell_pixels >= finest { finest } else { 2.0 * finest };
        Scale { block: (pixels / cell_pixels).ceil() as u64, pixels }
    }

    fn cell_pixels_to_fit(&self, area: Rect) -> f64 {
        let [width, height] = size(self.clear);
        (width / area.width as f64).min(height / area.height as f64)
    }
}

/// A square of `block` × `block` cells is drawn `pixels` wide, a whole number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub block: u64,
    pub pixels: f64,
}

impl Scale {
    pub fn cell_pixels(self) -> f64 {
        self.pixels / self.block as f64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSize {
    Big,
    Medium,
    Small,
}

impl CellSize {
    fn pixels(self, stage: &Stage) -> f64 {
        let points = match self {
            Self::Big => 28.0,
            Self::Medium => 12.0,
            Self::Small => 4.0,
        };
        (points * stage.pixels_per_point).round()
    }
}

#[derive(Clone, Debug)]
pub struct View {
    stage: Stage,
    board: Rect,
    /// The stage's middle is `fraction` of a cell past this cell's corner. Keeping the two apart
    /// keeps the view exact however far it is from the origin.
    middle: Point,
    fraction: [f64; 2],
    /// Before snapping, so that small turns of the wheel add up.
    cell_pixels: f64,
    /// What stays fitted when the window changes, until the user pans or zooms.
    fitted: Option<Rect>,
}

impl View {
    /// Shows the whole board.
    pub fn new(stage: Stage, board: Rect) -> Self {
        let mut view = Self {
            stage,
            board,
            middle: Point::ORIGIN,
            fraction: [0.0; 2],
            cell_pixels: 1.0,
            fitted: None,
        };
        view.fit(board);
        view
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn board(&self) -> Rect {
        self.board
    }

    pub fn scale(&self) -> Scale {
        self.stage.snap(self.cell_pixels)
    }

    pub fn has_cell_size(&self, size: CellSize) -> bool {
        self.scale().cell_pixels() == size.pixels(&self.stage)
    }

    pub fn fits_whole_board(&self) -> bool {
        self.fitted == Some(self.board)
    }

    /// A cell at the corner of a block near the middle, and its place on the screen.
    fn anchor(&self) -> (Point, Pixels) {
        let scale = self.scale();
        let past = [self.middle.x, self.middle.y].map(|cell| cell.rem_euclid(scale.block as i64));
        let place = |axis: usize| {
            self.stage.middle()[axis]
                - (past[axis] as f64 + self.fraction[axis]) * scale.cell_pixels()
        };
        (self.middle - Point::new(past[0], past[1]), [0, 1].map(|axis| place(axis).round()))
    }

    /// The top-left corner of a cell.
    pub fn screen_from_cell(&self, cell: Point) -> Pixels {
        let ((anchor, [x, y]), cell_pixels) = (self.anchor(), self.scale().cell_pixels());
        let offset = cell - anchor;
        [x + offset.x as f64 * cell_pixels, y + offset.y as f64 * cell_pixels]
    }

    pub fn cell_from_screen(&self, position: Pixels) -> Point {
        let ((anchor, place), cell_pixels) = (self.anchor(), self.scale().cell_pixels());
        let [x, y] =
            [0, 1].map(|axis| ((position[axis] - place[axis]) / cell_pixels).floor() as i64);
        anchor + Point::new(x, y)
    }

    /// The visible part of the board.
    pub fn viewport(&self) -> Option<Viewport> {
        let [first, last] = self.stage.canvas.map(|corner| self.cell_from_screen(corner));
        let seen = Rect::spanning(first, last).intersection(self.board)?;
        Some(Viewport::covering(seen, self.scale().block))
    }

    /// The cells that no control covers. Fitting them gives this view again, on any screen.
    pub fn in_sight(&self) -> Rect {
        self.fitted.unwrap_or_else(|| {
            let [width, height] = size(self.stage.clear)
                .map(|pixels| ((pixels / self.scale().cell_pixels()) as u64).max(1));
            let corner = self.middle + Rect::centred(width, height).corner();
            Rect { x: corner.x, y: corner.y, width, height }
        })
    }

    pub fn reveal(&mut self, cell: Point) {
        let (corner, side, [min, max]) =
            (self.screen_from_cell(cell), self.scale().cell_pixels(), self.stage.clear);
        let by = [0, 1].map(|axis| {
            (min[axis] - corner[axis]).max(0.0) + (max[axis] - side - corner[axis]).min(0.0)
        });
        if by.iter().any(|pixels| pixels.abs() > 1.0) {
            self.pan(by);
        }
    }

    pub fn set_stage(&mut self, stage: Stage) {
        self.cell_pixels *= stage.pixels_per_point / self.stage.pixels_per_point;
        self.stage = stage;
        if let Some(area) = self.fitted {
            self.fit(area);
        }
    }

    pub fn fit(&mut self, area: Rect) {
        self.cell_pixels =
            self.stage.cell_pixels_to_fit(area).min(MAX_CELL_POINTS * self.stage.pixels_per_point);
        self.middle = area.centre();
        self.fraction = [area.width, area.height].map(|cells| (cells % 2) as f64 / 2.0);
        self.fitted = Some(area);
    }

    /// Fits some cells, with room to watch them grow.
    pub fn fit_round(&mut self, cells: Rect) {
        let margin = (cells.width.max(cells.height) as i64 / 8).max(12);
        let margin = Point::new(margin, margin);
        let last = Point::new(cells.right() - 1, cells.bottom() - 1);
        let padded = Rect::spanning(cells.corner() - margin, last + margin);
        self.fit(padded.intersection(self.board).unwrap_or(self.board));
    }

    /// Shows the whole board if single cells can be made out that way, and otherwise just `cells`.
    pub fn show(&mut self, cells: Option<Rect>) {
        self.fit(self.board);
        if let Some(cells) =
            cells.filter(|_| self.cell_pixels < CellSize::Small.pixels(&self.stage))
        {
            self.fit_round(cells);
        }
    }

    /// Drags the board, which can never leave the middle of the screen.
    pub fn pan(&mut self, by: Pixels) {
        let cell_pixels = self.scale().cell_pixels();
        self.shift(by.map(|pixels| -pixels / cell_pixels));
    }

    fn shift(&mut self, cells: [f64; 2]) {
        let (first, end) = (
            self.board.corner() - self.middle,
            Point::new(self.board.right(), self.board.bottom()) - self.middle,
        );
        let x = (self.fraction[0] + cells[0]).clamp(first.x as f64, end.x as f64);
        let y = (self.fraction[1] + cells[1]).clamp(first.y as f64, end.y as f64);
        self.middle = self.middle + Point::new(x.floor() as i64, y.floor() as i64);
        self.fraction = [x - x.floor(), y - y.floor()];
        self.fitted = None;
    }

    /// What is under `about` stays there.
    pub fn zoom(&mut self, factor: f64, about: Pixels) {
        self.zoom_to(self.cell_pixels * factor, about);
    }

    /// Zooms far enough to see a difference.
    pub fn zoom_step(&mut self, inwards: bool) {
        let (before, factor) = (self.scale(), if inwards { ZOOM_STEP } else { ZOOM_STEP.recip() });
        let mut sizes = std::iter::successors(Some(self.cell_pixels), |size| Some(size * factor));
        let size = sizes.find(|&size| self.stage.snap(size) != before);
        self.zoom_to(size.unwrap_or(self.cell_pixels), self.stage.middle());
    }

    pub fn set_cell_size(&mut self, size: CellSize) {
        self.zoom_to(size.pixels(&self.stage), self.stage.middle());
    }

    fn zoom_to(&mut self, cell_pixels: f64, about: Pixels) {
        let smallest = (self.stage.cell_pixels_to_fit(self.board) / 2.0)
            .min(CellSize::Small.pixels(&self.stage));
        let before = self.scale().cell_pixels();
        self.cell_pixels =
            cell_pixels.clamp(smallest, MAX_CELL_POINTS * self.stage.pixels_per_point);
        let shrinkage = before.recip() - self.scale().cell_pixels().recip();
        self.shift([0, 1].map(|axis| (about[axis] - self.stage.middle()[axis]) * shrinkage));
    }
}
