//! The text of labels: its font and its colour on any board, and its pixels for a picture.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::{Rgba, blend};
use crate::format::script::{LINE_HEIGHT, Label};
use crate::text::bidi::{mirrored, starts_leftwards, visual_order};

pub(crate) static STRONG_FONT: &[u8] = include_bytes!("../../assets/fonts/OpenSans-SemiBold.ttf");

/// A line's base lies this far below its middle, as a multiple of the font's size.
pub(crate) const BASELINE: f64 = 0.36;
const LEAST_CONTRAST: f32 = 4.5;

/// Puts signs that the font has in the place of some common ones that it lacks.
pub(crate) fn with_stand_ins(text: &str) -> String {
    let signs = [('💀', "†"), ('☠', "†"), ('→', "->"), ('←', "<-"), ('↔', "<->"), ('\u{fe0f}', "")];
    signs.iter().fold(text.to_owned(), |text, (sign, stand_in)| text.replace(*sign, stand_in))
}

/// Returns the relative luminance that the Web Content Accessibility Guidelines compare, plus 0.05.
fn luminance(colour: Rgba) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]) + 0.05
}

/// Returns the author's colour, made lighter or darker if it could not be read on this board.
pub fn label_colour(label: &Label, board: Rgba) -> Rgba {
    const STEPS: u8 = 20;
    let ground = luminance(board);
    let (plain, extreme) = match ground < 0.23 {
        true => ([0xe6, 0xed, 0xf3, 255], [255; 4]),
        false => ([0x1b, 0x21, 0x28, 255], [0, 0, 0, 255]),
    };
    let own = label.style.colour.map_or(plain, |[red, green, blue]| [red, green, blue, 255]);
    let is_readable = |colour: &Rgba| {
        let ink = luminance(*colour);
        ink.max(ground) / ink.min(ground) >= LEAST_CONTRAST
    };
    let shares = || (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    let faint = blend(board, own, label.style.alpha);
    let stronger = shares().map(|share| blend(faint, own, share));
    stronger.chain(shares().map(|it| blend(own, extreme, it))).find(is_readable).unwrap_or(extreme)
}

/// Some centred lines as pixels.
pub(crate) struct Lettering {
    pub(crate) width: usize,
    /// Each is 0 where the board shows, 1 in the outline round the letters, and then up to
    /// [`Self::SHADES`] more for the ink.
    pub(crate) pixels: Vec<u8>,
}

impl Lettering {
    pub(crate) const SHADES: u8 = 4;

    /// `size` is the font's, in pixels.
    pub(crate) fn new(text: &str, size: f64, degrees: f64) -> Self {
        let font = FontRef::new(STRONG_FONT).expect("the font is embedded");
        let (scale, place) = (Size::new(size as f32), LocationRef::default());
        let (glyphs, metrics) = (font.outline_glyphs(), font.glyph_metrics(scale, place));
        let (sine, cosine) = (degrees.to_radians() as f32).sin_cos();
        let mut outlines = Outlines { sine, cosine, ..Outlines::default() };
        let (text, charmap) = (with_stand_ins(text), font.charmap());
        let (is_mirrored, middle) = (starts_leftwards(&text), text.lines().count() as f64 / 2.0);
        for (row, line) in text.lines().enumerate() {
            let letters: Vec<char> = line.chars().collect();
            let glyph_of = |(at, is_leftwards): (usize, bool)| {
                let letter = if is_leftwards { mirrored(letters[at]) } else { letters[at] };
                charmap.map(letter).unwrap_or(GlyphId::NOTDEF)
            };
            let line: Vec<_> =
                visual_order(&letters, is_mirrored).into_iter().map(glyph_of).collect();
            let advance = |&glyph: &GlyphId| metrics.advance_width(glyph).unwrap_or(0.0);
            let base = ((row as f64 + 0.5 - middle) * LINE_HEIGHT + BASELINE) * size;
            outlines.origin = [-line.iter().map(advance).sum::<f32>() / 2.0, base.round() as f32];
            for glyph in &line {
                // A glyph that cannot be drawn leaves a gap.
                _ = glyphs.get(*glyph).map(|it| it.draw((scale, place), &mut outlines));
                outlines.origin[0] += advance(glyph);
            }
        }
        outlines.filled((size / 10.0).clamp(1.0, 4.0) as usize)
    }

    pub(crate) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Collects the curves of glyphs, turned about the middle of their text.
#[derive(Default)]
struct Outlines {
    sine: f32,
    cosine: f32,
    /// The next glyph begins here, before it is turned.
    origin: [f32; 2],
    first: Point,
    last: Point,
    /// Each has its start, the point that it bends towards, and its end.
    curves: Vec<[Point; 3]>,
}

impl Outlines {
    fn placed(&self, x: f32, y: f32) -> Point {
        let (x, y) = (self.origin[0] + x, self.origin[1] - y);
        point(x * self.cosine - y * self.sine, x * self.sine + y * self.cosine)
    }

    fn add(&mut self, bend: Point, end: Point) {
        self.curves.push([std::mem::replace(&mut self.last, end), bend, end]);
    }

    fn filled(self, outline: usize) -> Lettering {
        let points = || self.curves.iter().flatten();
        let reach = |of: fn(&Point) -> f32| {
            points().map(|it| of(it).abs()).fold(0.0, f32::max).ceil() as usize + outline + 1
        };
        let [across, down] = [reach(|it| it.x), reach(|it| it.y)];
        let (width, height) = (2 * across, 2 * down);
        let mut rasterizer = Rasterizer::new(width, height);
        for curve in &self.curves {
            let [start, bend, end] =
                curve.map(|it| point(it.x + across as f32, it.y + down as f32));
            rasterizer.draw_quad(start, bend, end);
        }
        let mut pixels = vec![0; width * height];
        rasterizer.for_each_pixel(|at, coverage| {
            let shade = (coverage.min(1.0) * f32::from(Lettering::SHADES)).round() as u8;
            if shade > 0 && pixels.len() > at {
                pixels[at] = 1 + shade;
            }
        });
        // The margin is wider than the outline, so that never reaches round to another row.
        for stride in [1, width] {
            let marked: Vec<_> = (0..pixels.len()).filter(|&at| pixels[at] > 0).collect();
            for (at, step) in
                marked.into_iter().flat_map(|at| (1..=outline).map(move |it| (at, it)))
            {
                for near in [at.wrapping_sub(step * stride), at + step * stride] {
                    pixels.get_mut(near).into_iter().for_each(|pixel| *pixel = (*pixel).max(1));
                }
            }
        }
        Lettering { width, pixels }
    }
}

impl OutlinePen for Outlines {
    fn move_to(&mut self, x: f32, y: f32) {
        self.first = self.placed(x, y);
        self.last = self.first;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.quad_to(x, y, x, y);
    }

    fn quad_to(&mut self, bend_x: f32, bend_y: f32, x: f32, y: f32) {
        self.add(self.placed(bend_x, bend_y), self.placed(x, y));
    }

    /// A TrueType font has no such curves.
    fn curve_to(&mut self, bend_x: f32, bend_y: f32, _: f32, _: f32, x: f32, y: f32) {
        self.quad_to(bend_x, bend_y, x, y);
    }

    fn close(&mut self) {
        self.add(self.first, self.first);
    }
}
