//! Which part of a board is on the screen. Screen positions are physical pixels from the window's
//! top-left, and cells always cover whole pixels, so they are crisp at any zoom and density.

mod camera;
mod steering;

pub(super) use camera::Pose;

use crate::game::screen::{CellSize, MAX_TEXTURE_SIDE, Pixels, ScreenArea, ViewScale, size};
use crate::pattern::{COORDINATE_LIMIT, Point, Rect, Viewport};
use crate::raster::{Honeycomb, SMALLEST_ICON, Scene, Scheme, Theme, Version, hexagon_at};
use crate::rule::Setup;

const MAX_CELL_POINTS: f64 = 96.0;
/// The whole plane is then 128 pixels wide.
const MIN_CELL_PIXELS: f64 = 1.0 / (1u64 << 56) as f64;
/// A finger can be aimed at a cell of this size.
const CLOSE_UP_POINTS: f64 = 20.0;
const ZOOM_STEP: f64 = 1.25;
/// Beyond this block size the zoom takes long strides, or crossing its range would take minutes.
const FAR_OUT: u64 = 64;
/// An empty plane shows this area.
const HOME: Rect = Rect { x: -48, y: -32, width: 96, height: 64 };

#[derive(Clone, Debug)]
pub struct View {
    screen: ScreenArea,
    board: Rect,
    is_vast: bool,
    is_plain: bool,
    has_icons: bool,
    /// Each row lies this many cells to the left of the one above.
    slant: f64,
    /// The screen's middle is `fraction` of a cell past this cell's corner. Keeping the two apart
    /// keeps the view exact however far it is from the origin.
    middle: Point,
    fraction: [f64; 2],
    /// This is the size before snapping, so that small turns of the wheel add up.
    cell_pixels: f64,
    /// This area stays fitted when the window changes, until the user pans or zooms.
    fitted: Option<Rect>,
    /// A narrow screen closes in on this part of `fitted`.
    subject: Option<(Rect, Version)>,
    is_following: bool,
}

impl View {
    /// Shows the whole board.
    pub fn new(screen: ScreenArea, setup: &Setup) -> Self {
        let mut view = Self {
            screen,
            board: setup.into(),
            is_vast: false,
            is_plain: false,
            has_icons: false,
            slant: 0.0,
            middle: Point::ORIGIN,
            fraction: [0.0; 2],
            cell_pixels: 1.0,
            fitted: None,
            subject: None,
            is_following: false,
        };
        view.set_setup(setup);
        view.show(None);
        view
    }

    pub fn screen(&self) -> ScreenArea {
        self.screen
    }

    pub fn board(&self) -> Rect {
        self.board
    }

    pub fn scale(&self) -> ViewScale {
        self.screen.snap(self.cell_pixels, self.is_plain)
    }

    pub fn cell_points(&self) -> f64 {
        self.scale().cell_pixels() / self.screen.pixels_per_point
    }

    pub(crate) fn is_hexagonal(&self) -> bool {
        self.slant > 0.0
    }

    /// The view stays where it is, as far as the new board allows.
    pub(crate) fn set_setup(&mut self, setup: &Setup) {
        (self.board, self.is_vast, self.is_plain) =
            (setup.into(), setup.is_vast(), setup.as_plain().is_some());
        self.has_icons = setup.rule.has_icons();
        self.slant = if setup.rule.is_hexagonal() { 0.5 } else { 0.0 };
        self.middle.x = self.middle.x.clamp(self.board.x, self.board.right());
        self.middle.y = self.middle.y.clamp(self.board.y, self.board.bottom());
        self.set_screen(self.screen);
    }

    pub fn is_following(&self) -> bool {
        self.is_following
    }

    pub(crate) fn set_following(&mut self, is_following: bool) {
        self.is_following = is_following;
    }

    /// Returns the factor that a key or a notch of the wheel zooms by.
    pub(crate) fn zoom_notch(&self) -> f64 {
        if self.scale().block > FAR_OUT && self.is_vast { 2.0 } else { ZOOM_STEP }
    }

    pub(crate) fn has_cell_size(&self, size: CellSize) -> bool {
        self.scale().cell_pixels() == size.pixels(&self.screen)
    }

    /// Says whether the user has neither panned nor zoomed since it was last fitted.
    pub(super) fn is_fitted(&self) -> bool {
        self.fitted.is_some()
    }

    pub fn fits_whole_board(&self) -> bool {
        self.fitted == Some(self.board)
    }

    /// Returns a cell at the corner of a block near the middle, and its place on the screen.
    fn anchor(&self) -> (Point, Pixels) {
        let scale = self.scale();
        let from_pivot = self.middle - Point::PIVOT;
        let past = [from_pivot.x, from_pivot.y].map(|cell| cell.rem_euclid(scale.block as i64));
        let [across, down] = [0, 1].map(|axis| past[axis] as f64 + self.fraction[axis]);
        let cells = [across - self.slant * (down - scale.block as f64 / 2.0), down];
        let place =
            |axis: usize| (self.screen.middle()[axis] - cells[axis] * scale.cell_pixels()).round();
        (self.middle - Point::new(past[0], past[1]), [0, 1].map(place))
    }

    /// Returns the top-left corner of a cell, or of the square that its hexagon stands in for.
    pub fn screen_from_cell(&self, cell: Point) -> Pixels {
        let ((anchor, [x, y]), cell_pixels) = (self.anchor(), self.scale().cell_pixels());
        let pixels = |from: i64, to: i64| (i128::from(to) - i128::from(from)) as f64 * cell_pixels;
        let down = pixels(anchor.y, cell.y);
        [x + pixels(anchor.x, cell.x) - self.slant * down, y + down]
    }

    /// Past the end of the plane, this returns the first cell that is off it.
    pub fn cell_from_screen(&self, position: Pixels) -> Point {
        let ((anchor, place), cell_pixels) = (self.anchor(), self.scale().cell_pixels());
        let cells = [0, 1].map(|axis| (position[axis] - place[axis]) / cell_pixels);
        let cells = if self.is_hexagonal() { hexagon_at(cells) } else { cells.map(f64::floor) };
        let along = |axis: usize, anchor: i64| {
            anchor.saturating_add(cells[axis] as i64).clamp(-COORDINATE_LIMIT, COORDINATE_LIMIT)
        };
        Point::new(along(0, anchor.x), along(1, anchor.y))
    }

    /// Returns the visible part of the board.
    pub fn viewport(&self) -> Option<Viewport> {
        Some(Viewport::covering(self.seen()?, self.scale().block))
    }

    fn seen(&self) -> Option<Rect> {
        let [first, last] = self.screen.canvas.map(|corner| self.cell_from_screen(corner));
        let margin = if self.is_hexagonal() { 2 * self.scale().block } else { 0 };
        Some(Rect::spanning(first, last).intersection(self.board)?.grown(margin, self.board))
    }

    /// Returns how to paint `viewport` as hexagons, if that is what the cells are.
    pub(crate) fn honeycomb(&self, viewport: Viewport) -> Option<Honeycomb> {
        const LINES_FROM_POINTS: f64 = 8.0;
        let (scale, texel, corner) =
            (self.scale(), self.screen.finest_pixels(), self.screen_from_cell(viewport.corner));
        self.is_hexagonal().then(|| Honeycomb {
            size: size(self.screen.canvas).map(|pixels| (pixels / texel).ceil() as usize),
            texel: texel as usize,
            pitch: scale.pixels as usize,
            corner: [0, 1]
                .map(|axis| (corner[axis] - self.screen.canvas[0][axis].floor()).floor() as i64),
            has_lines: scale.cell_pixels() >= LINES_FROM_POINTS * self.screen.pixels_per_point,
        })
    }

    /// Returns the side of an icon in texels, if cells show them. A texel is a pixel unless the image
    /// would then be too large.
    fn icon_side(&self, viewport: Viewport) -> Option<usize> {
        const LARGEST: usize = 192;
        let pixels = self.scale().cell_pixels() as usize;
        let most = match self.is_hexagonal() {
            true => pixels / self.screen.finest_pixels() as usize,
            false => MAX_TEXTURE_SIDE as usize / viewport.columns.max(viewport.rows),
        };
        let side = pixels / pixels.div_ceil(most.clamp(1, LARGEST)).max(1);
        let is_large = self.cell_points() >= SMALLEST_ICON as f64 && side >= SMALLEST_ICON;
        (self.has_icons && is_large).then_some(side)
    }

    /// Returns the top-left of the image that shows `viewport`, and the side of its texels.
    pub(crate) fn image_place(&self, viewport: Viewport) -> (Pixels, f64) {
        if self.is_hexagonal() {
            (self.screen.canvas[0].map(f64::floor), self.screen.finest_pixels())
        } else {
            let texels = self.icon_side(viewport).unwrap_or(1);
            (self.screen_from_cell(viewport.corner), self.scale().pixels / texels as f64)
        }
    }

    /// Returns the visible cells, cut down to `side` across round the middle.
    pub(crate) fn seen_up_to(&self, side: u64) -> Rect {
        let square = self.round_the_middle(side, side).intersection(self.board).unwrap_or(HOME);
        self.seen().and_then(|seen| seen.intersection(square)).unwrap_or(square)
    }

    fn round_the_middle(&self, width: u64, height: u64) -> Rect {
        let [width, height] = [width, height].map(|side| side.clamp(1, Rect::PLANE.width));
        let corner = self.middle + Rect::centred(width, height).corner();
        Rect { x: corner.x, y: corner.y, width, height }.intersection(Rect::PLANE).unwrap_or(HOME)
    }

    /// Returns the cells that no control covers. Fitting them gives this view again, on any screen.
    pub fn in_sight(&self) -> Rect {
        self.fitted.unwrap_or_else(|| self.uncovered())
    }

    fn uncovered(&self) -> Rect {
        let [width, height] =
            size(self.screen.clear).map(|pixels| (pixels / self.scale().cell_pixels()) as u64);
        self.round_the_middle(width, height)
    }

    pub(crate) fn reveal(&mut self, cell: Point) {
        let (corner, side, [min, max]) =
            (self.screen_from_cell(cell), self.scale().cell_pixels(), self.screen.clear);
        let by = [0, 1].map(|axis| {
            (min[axis] - corner[axis]).max(0.0) + (max[axis] - side - corner[axis]).min(0.0)
        });
        if by.iter().any(|pixels| pixels.abs() > 1.0) {
            self.pan(by);
        }
    }

    pub(crate) fn set_screen(&mut self, screen: ScreenArea) {
        self.cell_pixels *= screen.pixels_per_point / self.screen.pixels_per_point;
        self.screen = screen;
        let Some(area) = self.fitted else { return };
        let subject = self.subject;
        self.fit(area);
        if let Some((cells, version)) = subject {
            self.favour(cells, version);
        }
    }

    /// What was fitted to a wide screen may be a speck on a narrow one, which then shows just `cells`.
    /// This waits for the screen, because a link is opened before the screen is measured.
    pub(super) fn favour(&mut self, cells: Rect, version: Version) {
        let Some(area) = self.fitted.filter(|area| area.encloses(cells)) else { return };
        if self.screen.is_small() && self.cell_pixels < CellSize::Medium.pixels(&self.screen) {
            self.fit(cells.grown(12, area));
        } else {
            self.subject = Some((cells, version));
        }
    }

    /// The subject holds only for as long as the cells are where they were.
    pub(super) fn forget_subject_unless(&mut self, version: Version, is_running: bool) {
        self.subject.take_if(|(_, of)| *of != version || is_running);
    }

    /// Returns a board's own cells, with nothing over them, unless they are out of sight.
    pub(crate) fn scene(&self, version: Version, scheme: Scheme, theme: Theme) -> Option<Scene> {
        let viewport = self.viewport()?;
        Some(Scene {
            viewport,
            honeycomb: self.honeycomb(viewport),
            icon_side: self.icon_side(viewport),
            version,
            theme,
            scheme,
            ghost: None,
            is_ghost_a_mark: false,
            preview: None,
            vacated: None,
            underlay: None,
        })
    }

    fn cell_pixels_to_fit(&self, area: Rect) -> f64 {
        let width = area.width + (self.slant * area.height as f64) as u64;
        self.screen.cell_pixels_to_fit(Rect { width, ..area })
    }

    pub(crate) fn fit(&mut self, area: Rect) {
        let largest = MAX_CELL_POINTS * self.screen.pixels_per_point;
        self.cell_pixels = self.cell_pixels_to_fit(area).clamp(MIN_CELL_PIXELS, largest);
        self.middle = area.centre();
        self.fraction = [area.width, area.height].map(|cells| (cells % 2) as f64 / 2.0);
        (self.fitted, self.subject) = (Some(area), None);
    }

    pub(super) fn close_in(&mut self, cell: Point) {
        self.fit(Rect::square(cell, 1));
        self.zoom_to(CLOSE_UP_POINTS * self.screen.pixels_per_point, self.screen.middle());
    }

    /// Fits some cells, with room to watch them grow.
    pub(crate) fn fit_round(&mut self, cells: Rect) {
        let margin = (cells.width.max(cells.height) / if self.is_vast { 32 } else { 8 }).max(12);
        self.fit(cells.grown(margin, self.board));
    }

    /// Moves only when `cells` are about to leave the screen or have shrunk to a speck, and then
    /// leaves them room, so that the picture is still for most of the time.
    pub(crate) fn keep_in_sight(&mut self, cells: Rect) {
        let (sight, side) = (self.uncovered(), cells.width.max(cells.height));
        let is_cramped = cells.width > sight.width / 10 * 9 || cells.height > sight.height / 10 * 9;
        if is_cramped || self.is_speck(cells) {
            self.fit(cells.grown((side / 5).max(12), self.board));
        } else if !sight.encloses(cells.grown(2, self.board)) {
            (self.middle, self.fitted) = (cells.centre(), None);
        }
    }

    /// Shows `cells` if they cannot be made out from here.
    pub(crate) fn find(&mut self, cells: Option<Rect>) {
        let is_lost = match cells {
            Some(cells) => self.uncovered().intersection(cells).is_none() || self.is_speck(cells),
            None => self.scale().block > 1,
        };
        if is_lost {
            self.show(cells);
        }
    }

    fn is_speck(&self, cells: Rect) -> bool {
        let sight = self.uncovered();
        self.scale().block > 1 && cells.width < sight.width / 8 && cells.height < sight.height / 8
    }

    /// Shows the whole board if single cells can be made out that way, and otherwise just `cells`.
    pub(crate) fn show(&mut self, cells: Option<Rect>) {
        if self.is_vast {
            let Some(cells) = cells else { return self.fit(HOME) };
            return self.fit_round(cells);
        }
        self.fit(self.board);
        if let Some(cells) =
            cells.filter(|_| self.cell_pixels < CellSize::Small.pixels(&self.screen))
        {
            self.fit_round(cells);
        }
    }

    /// Drags the board, which can never leave the middle of the screen.
    pub fn pan(&mut self, by: Pixels) {
        let cell_pixels = self.scale().cell_pixels();
        self.shift(by.map(|pixels| -pixels / cell_pixels));
    }

    fn shift(&mut self, [across, down]: [f64; 2]) {
        let cells = [across + self.slant * down, down];
        let along = |axis: usize, middle: i64, edges: [i64; 2]| {
            let moved = self.fraction[axis] + cells[axis];
            let whole = i128::from(middle).saturating_add(moved.floor() as i128);
            let kept = whole.clamp(edges[0].into(), edges[1].into());
            let is_inside = kept == whole && kept < edges[1].into();
            (kept as i64, if is_inside { moved - moved.floor() } else { 0.0 })
        };
        let x = along(0, self.middle.x, [self.board.x, self.board.right()]);
        let y = along(1, self.middle.y, [self.board.y, self.board.bottom()]);
        (self.middle, self.fraction) = (Point::new(x.0, y.0), [x.1, y.1]);
        (self.fitted, self.is_following) = (None, false);
    }

    /// Zooms so that what is under `about` stays there.
    pub fn zoom(&mut self, factor: f64, about: Pixels) {
        self.zoom_to(self.cell_pixels * factor, about);
    }

    /// Zooms far enough to see a difference.
    pub fn zoom_step(&mut self, inwards: bool) {
        let (before, factor) = (self.scale(), self.zoom_notch().powi(if inwards { 1 } else { -1 }));
        let mut sizes = std::iter::successors(Some(self.cell_pixels), |size| Some(size * factor));
        let size = sizes.find(|&size| self.screen.snap(size, self.is_plain) != before);
        self.zoom_to(size.unwrap_or(self.cell_pixels), self.screen.middle());
    }

    pub(crate) fn set_cell_size(&mut self, size: CellSize) {
        self.zoom_to(size.pixels(&self.screen), self.screen.middle());
    }

    fn zoom_to(&mut self, cell_pixels: f64, about: Pixels) {
        let smallest = (self.cell_pixels_to_fit(self.board) / 2.0)
            .clamp(MIN_CELL_PIXELS, CellSize::Small.pixels(&self.screen).max(1.0));
        let before = self.scale().cell_pixels();
        self.cell_pixels =
            cell_pixels.clamp(smallest, MAX_CELL_POINTS * self.screen.pixels_per_point);
        let shrinkage = before.recip() - self.scale().cell_pixels().recip();
        self.shift([0, 1].map(|axis| (about[axis] - self.screen.middle()[axis]) * shrinkage));
    }
}
