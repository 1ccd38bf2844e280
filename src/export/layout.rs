//! Fits the cells that a picture shows into pixels, within the limits.

use std::ops::Range;

use super::error::{ExportError, ExportRefusal, PixelSize};
use super::framing::{Framing, chosen_area};
use super::picture::{Frames, Picture, PictureFormat, Scale};
use crate::engine::Engine;
use crate::pattern::{Point, Rect, Viewport};
use crate::rule::Setup;

pub const MAX_FRAMES: u64 = 5000;
const MAX_SIDE: u128 = 16_384;
const MAX_PIXELS: u128 = 1 << 26;
/// A GIF's frame is compressed in one piece, so it has to be smaller.
const MAX_FRAME_PIXELS: u128 = 1 << 22;
const MAX_PIXELS_IN_ALL_FRAMES: u128 = 1 << 28;
/// An SVG takes up to 40 bytes for each shape.
const MAX_SHAPES: u128 = 1 << 20;
/// At this many cells a pixel, the whole plane fits every limit.
const MAX_BLOCK: u64 = 1 << 56;

/// An automatic scale makes no side longer than this.
const AUTOMATIC_SIDE: u128 = 1024;
/// Most are multiples of four, so that the common ships move by whole pixels.
const AUTOMATIC_PITCHES: [u32; 13] = [48, 40, 32, 24, 20, 16, 12, 8, 6, 4, 3, 2, 1];
const MIN_PITCH_FOR_LINES: u32 = 6;

/// All that a picture's size depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureSubject {
    pub setup: Setup,
    pub bounds: Option<Rect>,
    pub population: u128,
}

impl PictureSubject {
    pub fn of(engine: &dyn Engine) -> Self {
        Self {
            setup: engine.setup().clone(),
            bounds: engine.bounds(),
            population: engine.population(),
        }
    }
}

/// Returns the picture's width and height in pixels, or its refusal, without running anything.
///
/// A GIF is judged by its first frame unless both its area and its length are given. It may come
/// out larger, and a scale that passes here may still be refused.
pub fn measure(subject: PictureSubject, picture: &Picture) -> Result<[u32; 2], ExportRefusal> {
    check_length(picture)?;
    let (board, count) = ((&subject.setup).into(), picture.frame_count());
    let chosen = chosen_area(picture.area, board)?;
    let mut framing = Framing::fixed(chosen, subject.bounds, board, count.unwrap_or(1));
    picture.labels.iter().for_each(|labels| framing.make_room_for(labels, board));
    let fitter = Fitter {
        setup: &subject.setup,
        population: subject.population,
        picture,
        framing: &framing,
    };
    let is_exact = count == Some(1) || (count.is_some() && chosen.is_some());
    let offer = |zoom| if is_exact { Some(fitter.largest_up_to(zoom)) } else { None };
    fitter.choose(offer).map(|zoom| fitter.size(zoom).map(|side| side as u32))
}

pub(crate) fn check_length(picture: &Picture) -> Result<(), ExportRefusal> {
    let Some(count) = picture.frame_count().filter(|&count| count > MAX_FRAMES) else {
        return Ok(());
    };
    let offer = Picture { frames: Frames::Count(MAX_FRAMES), scale: None, ..picture.clone() };
    let cause = ExportError::TooManyFrames { count, max: MAX_FRAMES };
    Err(ExportRefusal { cause, offer: Some(Box::new(offer)) })
}

/// Blocks of `block` cells are `pitch` pixels apart. One of the two is 1.
#[derive(Clone, Copy)]
struct Zoom {
    pitch: u32,
    block: u64,
}

impl Zoom {
    fn scale(self) -> Scale {
        if self.block > 1 { Scale::CellsAPixel(self.block) } else { Scale::PixelsACell(self.pitch) }
    }
}

enum SizeLimit {
    Pixels,
    PixelsInAllFrames,
    Shapes,
}

/// Chooses the scale at which a picture is drawn.
pub(crate) struct Fitter<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) population: u128,
    pub(crate) picture: &'a Picture,
    pub(crate) framing: &'a Framing,
}

impl Fitter<'_> {
    pub(crate) fn layout(&self) -> Result<PictureLayout, ExportRefusal> {
        let zoom = self.choose(|zoom| Some(self.largest_up_to(zoom)))?;
        let [width, height] = self.size(zoom).map(|side| side as usize);
        let (viewport, pitch) =
            (Viewport::covering(self.framing.area, zoom.block), zoom.pitch.into());
        let is_hexagonal = self.setup.rule.is_hexagonal();
        let origin = if is_hexagonal {
            Point::new((viewport.rows as i64 - 1) * pitch / 2, hexagon_tip(zoom.pitch).into())
        } else {
            Point::ORIGIN
        };
        let has_lines = self.picture.has_grid && zoom.pitch >= MIN_PITCH_FOR_LINES;
        let ground = self.ground(viewport);
        Ok(PictureLayout {
            width,
            height,
            viewport,
            pitch,
            origin,
            is_hexagonal,
            has_lines,
            ground,
        })
    }

    /// `offer` gives what to suggest in place of a zoom that is too large, or `None` for the
    /// automatic one.
    fn choose(&self, offer: impl Fn(Zoom) -> Option<Zoom>) -> Result<Zoom, ExportRefusal> {
        let asked = match self.picture.scale {
            None => return Ok(self.automatic()),
            Some(Scale::PixelsACell(pixels)) => Zoom { pitch: pixels.max(1), block: 1 },
            Some(Scale::CellsAPixel(cells)) => {
                Zoom { pitch: 1, block: cells.min(self.coarsest().block).next_power_of_two() }
            }
        };
        let Some(limit) = self.limit_exceeded(asked) else { return Ok(asked) };
        let offered = offer(asked);
        let workable = offered.unwrap_or_else(|| self.automatic());
        let [asked, size] = [asked, workable].map(|zoom| PixelSize(self.size(zoom)));
        let scale = workable.scale();
        let cause = match limit {
            SizeLimit::Pixels => ExportError::TooLarge { asked, scale, size },
            SizeLimit::PixelsInAllFrames => ExportError::AnimationTooLarge { asked, scale, size },
            SizeLimit::Shapes => ExportError::TooManyShapes { asked, scale, size },
        };
        let offer = Picture { scale: offered.map(Zoom::scale), ..self.picture.clone() };
        Err(ExportRefusal { cause, offer: Some(Box::new(offer)) })
    }

    fn automatic(&self) -> Zoom {
        let is_modest = |zoom| self.size(zoom).iter().all(|&side| side <= AUTOMATIC_SIDE);
        self.zooms(AUTOMATIC_PITCHES.into_iter())
            .find(|&zoom| is_modest(zoom) && self.limit_exceeded(zoom).is_none())
            .unwrap_or(self.coarsest())
    }

    fn largest_up_to(&self, asked: Zoom) -> Zoom {
        self.zooms((1..asked.pitch.min(MAX_SIDE as u32 + 1)).rev())
            .find(|&zoom| self.limit_exceeded(zoom).is_none())
            .unwrap_or(self.coarsest())
    }

    /// Lists the zooms to try: these pitches, and then ever larger blocks.
    fn zooms(&self, pitches: impl Iterator<Item = u32>) -> impl Iterator<Item = Zoom> {
        let blocks = (1..=self.coarsest().block.ilog2()).map(|power| 1 << power);
        (pitches.map(|pitch| Zoom { pitch, block: 1 }))
            .chain(blocks.map(|block| Zoom { pitch: 1, block }))
    }

    fn coarsest(&self) -> Zoom {
        let side = self.framing.area.width.max(self.framing.area.height);
        Zoom { pitch: 1, block: side.min(MAX_BLOCK).next_power_of_two() }
    }

    fn limit_exceeded(&self, zoom: Zoom) -> Option<SizeLimit> {
        let [width, height] = self.size(zoom);
        let (format, pixels) = (self.picture.format, width.saturating_mul(height));
        let limit = if format == PictureFormat::Gif { MAX_FRAME_PIXELS } else { MAX_PIXELS };
        if width.max(height) > MAX_SIDE || pixels > limit {
            return Some(SizeLimit::Pixels);
        }
        if pixels * u128::from(self.framing.frames) > MAX_PIXELS_IN_ALL_FRAMES {
            return Some(SizeLimit::PixelsInAllFrames);
        }
        let blocks: u128 = self.blocks(zoom).iter().product();
        // An afterglow can colour any block.
        let has_afterglow = self.picture.scheme.has_afterglow();
        let shapes = if has_afterglow { blocks } else { self.population.min(blocks) };
        (format == PictureFormat::Svg && shapes > MAX_SHAPES).then_some(SizeLimit::Shapes)
    }

    /// Counts the columns and rows of [`Viewport::covering`], without overflow however many they are.
    fn blocks(&self, zoom: Zoom) -> [u128; 2] {
        let (area, block) = (self.framing.area, zoom.block);
        let first = area.corner() - Point::PIVOT;
        [(first.x, area.width), (first.y, area.height)].map(|(start, side)| {
            (start.rem_euclid(block as i64) as u128 + u128::from(side)).div_ceil(block.into())
        })
    }

    fn size(&self, zoom: Zoom) -> [u128; 2] {
        let ([columns, rows], pitch) = (self.blocks(zoom), u128::from(zoom.pitch));
        if !self.setup.rule.is_hexagonal() {
            return [columns * pitch, rows * pitch];
        }
        let tips = 2 * u128::from(hexagon_tip(zoom.pitch));
        [columns * pitch + ((rows - 1) * pitch).div_ceil(2), rows * pitch + tips]
    }

    /// A hexagonal area is slanted, and leaves empty corners in the picture. This finds how much of
    /// them to draw as board: as far as there is one, and it is known to be empty.
    fn ground(&self, viewport: Viewport) -> [Range<i64>; 2] {
        let (columns, rows) = (viewport.columns as i64, viewport.rows as i64);
        let [across, down] = [-rows - 2..columns + rows + 2, -2..rows + 2];
        if self.framing.is_moving() {
            return [across, down];
        }
        let known = if self.framing.is_cropped { self.framing.area } else { self.setup.into() };
        let within = |seen: Range<i64>, first: i64, end: i64, corner: i64| {
            let index = |at: i64| at.saturating_sub(corner).div_euclid(viewport.block as i64);
            index(first).max(seen.start)..index(end - 1).min(seen.end - 1) + 1
        };
        [
            within(across, known.x, known.right(), viewport.corner.x),
            within(down, known.y, known.bottom(), viewport.corner.y),
        ]
    }
}

/// Returns how many pixels a hexagon reaches above and below its row.
fn hexagon_tip(pitch: u32) -> u32 {
    pitch / 6 + u32::from(pitch % 6 >= 3)
}

/// Where everything lies in a picture that is within the limits.
pub(crate) struct PictureLayout {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// These are the blocks of cells that the first frame shows.
    pub(crate) viewport: Viewport,
    /// Blocks are this many pixels apart.
    pub(crate) pitch: i64,
    /// The first block, or the square that its hexagon stands in for, has its top-left at this pixel.
    pub(crate) origin: Point,
    pub(crate) is_hexagonal: bool,
    pub(crate) has_lines: bool,
    /// These columns and rows are drawn as board. Some lie outside the viewport.
    pub(crate) ground: [Range<i64>; 2],
}

impl PictureLayout {
    /// Cuts the rows of pixels into bands, each a small piece of work.
    pub(crate) fn bands(&self) -> impl Iterator<Item = Range<usize>> {
        const PIXELS: usize = 1 << 16;
        let rows = PIXELS.div_ceil(self.width);
        (0..self.height).step_by(rows).map(move |top| top..self.height.min(top + rows))
    }
}
