//! The options of a picture.

use super::labels::PictureLabels;
use crate::pattern::Rect;
use crate::raster::{Scheme, Theme};
use crate::text::{Argument, Message};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub format: PictureFormat,
    /// `None` shows the live cells of all the frames with a margin, and follows a spaceship.
    pub area: Option<Rect>,
    /// `None` chooses a scale that suits the pattern, and always works.
    pub scale: Option<Scale>,
    pub theme: Theme,
    pub scheme: Scheme,
    /// Small cells get no grid lines even if this is set.
    pub has_grid: bool,
    /// Only a GIF has more than one frame.
    pub frames: Frames,
    /// This is kept between 1 and 50.
    pub frames_a_second: u32,
    /// A GIF rests on its first frame, and for longer on its last.
    pub holds_ends: bool,
    /// Only an SVG has a title. It may be any text.
    pub title: Option<String>,
    pub labels: Option<PictureLabels>,
}

impl Picture {
    pub fn new(format: PictureFormat) -> Self {
        Self {
            format,
            area: None,
            scale: None,
            theme: Theme::Dark,
            scheme: Scheme::Plain,
            has_grid: true,
            frames: Frames::OnePeriod,
            frames_a_second: 10,
            holds_ends: false,
            title: None,
            labels: None,
        }
    }

    /// Returns `None` if the number of frames is a period that has yet to be found.
    pub(super) fn frame_count(&self) -> Option<u64> {
        match (self.format, self.frames) {
            (PictureFormat::Gif, Frames::OnePeriod) => None,
            (PictureFormat::Gif, Frames::Count(count)) => Some(count.max(1)),
            _ => Some(1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Svg,
    Gif,
}

impl PictureFormat {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Gif];

    /// Returns the extension without its dot.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
        }
    }
}

/// The size of a cell, measured along one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    PixelsACell(u32),
    /// The number is rounded up to a power of two.
    CellsAPixel(u64),
}

impl From<Scale> for Argument {
    fn from(scale: Scale) -> Self {
        scale.describe().into()
    }
}

impl Scale {
    pub(crate) fn describe(self) -> Message {
        match self {
            Self::PixelsACell(pixels) => Message::new("export-pixels-a-cell").with("count", pixels),
            Self::CellsAPixel(cells) => Message::new("export-cells-a-pixel").with("count", cells),
        }
    }
}

/// How long an animation is. Each frame is one generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frames {
    /// It loops seamlessly, and follows a spaceship.
    OnePeriod,
    /// It has this many frames, and the view does not move.
    Count(u64),
}
