//! A label: some text on a cell, and when it shows.

use super::words::Span;

/// A label, a caption or a name is cut after this many letters.
pub(crate) const MOST_LETTERS: usize = 400;
/// Lines are this far apart, as a multiple of the font's size.
pub(crate) const LINE_HEIGHT: f64 = 1.2;
/// Few texts are wider than this for each letter, as a multiple of the font's size.
const LETTER_WIDTH: f64 = 0.62;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    /// This counts from the anchor's top left.
    pub(super) at: [f64; 2],
    /// At this many points a cell, the text has its style's size.
    pub(crate) zoom: f64,
    /// It does not go along with the camera's `TRACK`.
    pub(super) is_fixed: bool,
    pub(crate) style: Style,
    /// Counts the letters of its longest line, and its lines.
    pub(super) letters: [usize; 2],
    /// These are the command's words: `LABEL`, x, y and the zoom first, and the text last.
    pub(super) words: Vec<Span>,
}

/// What the commands before a label have set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub(super) size: f64,
    /// It is turned this far clockwise.
    pub(crate) degrees: f64,
    /// Without one, it has the colour of the theme's text.
    pub(crate) colour: Option<[u8; 3]>,
    pub(crate) alpha: f32,
    pub(super) from: u64,
    pub(super) to: u64,
    pub(super) fade: u64,
    /// It moves this far in each generation after `from`.
    pub(super) drift: [f64; 2],
    pub(super) zooms: Option<[f64; 2]>,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            size: 18.0,
            degrees: 0.0,
            colour: None,
            alpha: 1.0,
            from: 0,
            to: u64::MAX,
            fade: 0,
            drift: [0.0; 2],
            zooms: None,
        }
    }
}

impl Label {
    /// Returns the size of its font, in cells.
    pub(crate) fn font_cells(&self) -> f64 {
        self.style.size / self.zoom
    }

    /// Estimates how far it reaches to each side of its middle, and up and down, in sizes of its font.
    pub(crate) fn reach(&self) -> [f64; 2] {
        let [longest, lines] = self.letters.map(|count| count as f64 / 2.0);
        let (across, down) = (longest * LETTER_WIDTH, lines * LINE_HEIGHT);
        let (sine, cosine) = self.style.degrees.to_radians().sin_cos();
        let (sine, cosine) = (sine.abs(), cosine.abs());
        [across * cosine + down * sine, across * sine + down * cosine]
    }

    /// Returns the first and the last time at which it shows.
    pub(crate) fn times(&self) -> [u64; 2] {
        [self.style.from, self.style.to]
    }

    pub(crate) fn opacity_at_time(&self, time: u64) -> f32 {
        let Style { from, to, fade, .. } = self.style;
        if !(from..=to).contains(&time) {
            return 0.0;
        }
        // What is there from the start must be seen before the board runs.
        let margin = if from == 0 { to - time } else { (time - from).min(to - time) };
        ((margin as f32 + 1.0) / (fade as f32 + 1.0)).min(1.0)
    }

    pub(crate) fn opacity_at_zoom(&self, zoom: f64) -> f32 {
        /// It is this faint at either end of its range, and fades over half a doubling.
        const FAINTEST: f64 = 0.4;
        let [least, most] = self.style.zooms.unwrap_or([self.zoom / 4.0, self.zoom * 4.0]);
        let doublings = (zoom / least).min(most / zoom).log2();
        if doublings < 0.0 { 0.0 } else { (FAINTEST + 1.2 * doublings).min(1.0) as f32 }
    }
}
