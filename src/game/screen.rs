//! The part of the screen that shows the board, and the scales that it can show it at.

use crate::pattern::Rect;

/// WebGL2 promises textures of 2048 pixels; a few are kept for partly visible blocks.
pub(super) const MAX_TEXTURE_SIDE: f64 = 2040.0;

/// This is a position or a distance on the screen, as `[x, y]`.
pub(crate) type Pixels = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenArea {
    /// The board fills the area between these corners.
    pub canvas: [Pixels; 2],
    /// No control floats over the area between these corners.
    pub clear: [Pixels; 2],
    pub pixels_per_point: f64,
}

impl Default for ScreenArea {
    fn default() -> Self {
        let corners = [[0.0; 2], [960.0, 640.0]];
        Self { canvas: corners, clear: corners, pixels_per_point: 1.0 }
    }
}

pub(super) fn size([min, max]: [Pixels; 2]) -> Pixels {
    [0, 1].map(|axis| (max[axis] - min[axis]).max(1.0))
}

impl ScreenArea {
    pub fn middle(&self) -> Pixels {
        [0, 1].map(|axis| self.clear[0][axis].midpoint(self.clear[1][axis]))
    }

    /// Says whether the screen is as small as a phone's, either way up.
    pub(super) fn is_small(&self) -> bool {
        let [width, height] = size(self.canvas).map(|pixels| pixels / self.pixels_per_point);
        width < 600.0 || height < 360.0
    }

    /// Returns the smallest size at which a block is drawn.
    pub(super) fn finest_pixels(&self) -> f64 {
        let [width, height] = size(self.canvas);
        (width.max(height) / MAX_TEXTURE_SIDE).ceil().max(self.pixels_per_point.floor())
    }

    /// Returns the largest scale up to `cell_pixels`. Only a plain board has blocks of any size.
    pub(super) fn snap(&self, cell_pixels: f64, is_plain: bool) -> ViewScale {
        let finest = self.finest_pixels();
        if cell_pixels >= finest {
            return ViewScale { block: 1, pixels: cell_pixels.floor() };
        }
        // Far out, blocks are drawn twice the size, so that a lone glider stays visible.
        let pixels = if 2.0 * cell_pixels >= finest { finest } else { 2.0 * finest };
        let block = (pixels / cell_pixels).ceil() as u64;
        if is_plain {
            return ViewScale { block, pixels };
        }
        let block = block.next_power_of_two();
        ViewScale { block, pixels: (cell_pixels * block as f64).floor().max(pixels) }
    }

    pub(super) fn cell_pixels_to_fit(&self, area: Rect) -> f64 {
        let [width, height] = size(self.clear);
        (width / area.width as f64).min(height / area.height as f64)
    }
}

/// A square of `block` × `block` cells is drawn `pixels` wide, a whole number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewScale {
    pub block: u64,
    pub pixels: f64,
}

impl ViewScale {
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
    pub(super) fn pixels(self, screen: &ScreenArea) -> f64 {
        let points = match self {
            Self::Big => 28.0,
            Self::Medium => 12.0,
            Self::Small => 4.0,
        };
        (points * screen.pixels_per_point).round()
    }
}
