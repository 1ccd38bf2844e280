//! Where a picture's labels go, and their pixels.

use std::ops::Range;

use super::colours::{BOARD, ColourIndex, ColourTable};
use super::framing::Framing;
use super::labels::PictureLabels;
use super::layout::PictureLayout;
use crate::format::script::{Label, Spot};
use crate::raster::{Lettering, Rgba, blend, label_colour};
use crate::task::Progress;

/// A smaller label is enlarged to this many pixels, unless it would then cover another.
const READABLE_FONT: f64 = 12.0;
/// If more labels than this are too small, enlarging them would hide the cells.
const MOST_ENLARGED: usize = 16;
const SMALLEST_FONT: f64 = 7.0;
const LARGEST_FONT: f64 = 256.0;
/// A larger label is shrunk.
const MOST_PIXELS_EACH: f64 = (1 << 19) as f64;
/// Labels beyond this are left out.
const MOST_PIXELS_IN_ALL: f64 = (1 << 25) as f64;

pub(super) struct Placed {
    index: usize,
    /// This is the font's size in pixels.
    pub(super) size: f64,
    pub(super) colour: Rgba,
    /// It is moved this far from its cell, so that the picture's edge does not cut it.
    nudge: [f64; 2],
    /// An SVG has no need of these.
    pixels: Option<(Lettering, Vec<ColourIndex>)>,
}

/// The room that a label takes in a picture.
struct Extent {
    /// Holds its first and last pixel across, the same downwards, and its first and last time.
    ranges: [[f64; 2]; 3],
    nudge: [f64; 2],
}

impl Extent {
    fn new(label: &Label, middle: [f64; 2], size: f64, sides: [f64; 2], may_be_cut: bool) -> Self {
        let reach = label.reach().map(|it| it * size);
        let is_inside = [0, 1].iter().all(|&axis| (0.0..sides[axis]).contains(&middle[axis]));
        let nudge = [0, 1].map(|axis| {
            let margin = reach[axis].min(sides[axis] / 2.0);
            let kept = middle[axis].clamp(margin, sides[axis] - margin);
            if is_inside && !may_be_cut { kept - middle[axis] } else { 0.0 }
        });
        let range =
            |axis: usize| [-1.0, 1.0].map(|way| middle[axis] + nudge[axis] + way * reach[axis]);
        Self { ranges: [range(0), range(1), label.times().map(|time| time as f64)], nudge }
    }

    fn meets(&self, other: &Self) -> bool {
        self.ranges.iter().zip(other.ranges).all(|(a, b)| a[0] <= b[1] && b[0] <= a[1])
    }

    fn is_within(&self, sides: [f64; 2]) -> bool {
        self.ranges.iter().zip(sides).all(|(range, side)| range[0] <= side && range[1] >= 0.0)
    }
}

/// The labels of a picture whose layout is known.
pub(super) struct LabelLayer {
    labels: PictureLabels,
    placed: Vec<Placed>,
    /// In a loop the labels stand still, and so go along with any spaceship that it follows.
    is_still: bool,
}

fn pixel_of(spot: Spot, layout: &PictureLayout) -> [f64; 2] {
    let blocks =
        spot.offset_from(layout.viewport.corner).map(|it| it / layout.viewport.block as f64);
    let slant = if layout.is_hexagonal { (blocks[1] - 0.5) / 2.0 } else { 0.0 };
    let pitch = layout.pitch as f64;
    [
        layout.origin.x as f64 + (blocks[0] - slant) * pitch,
        layout.origin.y as f64 + blocks[1] * pitch,
    ]
}

impl LabelLayer {
    pub(super) fn new(
        mut labels: PictureLabels,
        layout: &PictureLayout,
        framing: &Framing,
        board: Rgba,
    ) -> Self {
        labels.generation += framing.lead;
        let is_still = framing.is_seamless || framing.is_moving();
        let frames = if is_still { 1 } else { framing.frames };
        let cell_pixels = layout.pitch as f64 / layout.viewport.block as f64;
        let natural = |label: &Label| label.font_cells() * cell_pixels;
        let mut wanted: Vec<_> = labels.during(frames).collect();
        wanted.sort_by(|a, b| natural(b.1).total_cmp(&natural(a.1)));

        let small = wanted.iter().filter(|it| natural(it.1) < READABLE_FONT).count();
        let least = if small <= MOST_ENLARGED { READABLE_FONT } else { 0.0 };

        let sides = [layout.width as f64, layout.height as f64];
        let (mut placed, mut taken, mut pixels) = (Vec::new(), Vec::new(), 0.0);
        for (index, label, spot) in wanted {
            let area_at = |size: f64| 4.0 * label.reach().iter().product::<f64>() * size * size;
            let largest = (MOST_PIXELS_EACH / area_at(1.0)).sqrt().min(LARGEST_FONT);
            let at_size = |size: f64| {
                let size = size.min(largest);
                (size, Extent::new(label, pixel_of(spot, layout), size, sides, framing.is_cropped))
            };
            let (own, enlarged) = (natural(label), at_size(natural(label).max(least)));
            let is_enlarged = own < least && !taken.iter().any(|it| enlarged.1.meets(it));
            let (size, extent) = if is_enlarged { enlarged } else { at_size(own) };
            let is_seen =
                (is_enlarged || own >= SMALLEST_FONT) && (frames > 1 || extent.is_within(sides));
            if is_seen && pixels + area_at(size) <= MOST_PIXELS_IN_ALL {
                pixels += area_at(size);
                let (colour, nudge) = (label_colour(label, board), extent.nudge);
                placed.push(Placed { index, size, colour, nudge, pixels: None });
                taken.push(extent);
            }
        }
        Self { labels, placed, is_still }
    }

    /// Makes the pixels of each label, and gives their shades a place among the colours.
    pub(super) async fn rasterise(&mut self, colours: &mut ColourTable, progress: &Progress) {
        let board = colours.palette.board;
        self.placed.iter().for_each(|placed| _ = colours.add(placed.colour));
        for placed in &mut self.placed {
            let label = &self.labels.script.labels[placed.index];
            let lettering = Lettering::new(&label.text, placed.size, label.style.degrees);
            let shade = |step| f32::from(step) / f32::from(Lettering::SHADES);
            let shades = (1..=Lettering::SHADES).map(|it| blend(board, placed.colour, shade(it)));
            let inks = [BOARD; 2].into_iter().chain(shades.map(|it| colours.add(it))).collect();
            progress.spend(8 * lettering.pixels.len()).await;
            placed.pixels = Some((lettering, inks));
        }
    }

    /// Returns the labels of a frame, each with the pixel in its middle.
    pub(super) fn in_frame(
        &self,
        frame: u64,
        layout: &PictureLayout,
    ) -> impl Iterator<Item = (&Placed, &Label, [f64; 2])> {
        let PictureLabels { script, generation, .. } = &self.labels;
        let generation = generation + if self.is_still { 0 } else { frame };
        self.placed.iter().filter_map(move |placed| {
            let label = &script.labels[placed.index];
            let [x, y] = pixel_of(script.place_of(label, generation), layout);
            let shows = label.opacity_at_time(script.time_at(generation)) > 0.0;
            shows.then_some((placed, label, [x + placed.nudge[0], y + placed.nudge[1]]))
        })
    }

    /// Paints them over some rows of a frame.
    pub(super) fn paint(
        &self,
        frame: u64,
        layout: &PictureLayout,
        rows: Range<usize>,
        band: &mut [ColourIndex],
    ) {
        for (placed, _, middle) in self.in_frame(frame, layout) {
            let Some((lettering, inks)) = &placed.pixels else { continue };
            let [x, y] = middle.map(|pixels| pixels.clamp(-1e9, 1e9).round() as i64);
            let (width, height) = (lettering.width as i64, lettering.height() as i64);
            let (left, top) = (x - width / 2, y - height / 2);
            for y in top.max(rows.start as i64)..(top + height).min(rows.end as i64) {
                for x in left.max(0)..(left + width).min(layout.width as i64) {
                    let shade = lettering.pixels[((y - top) * width + x - left) as usize];
                    if shade > 0 {
                        let at = (y as usize - rows.start) * layout.width + x as usize;
                        band[at] = inks[usize::from(shade)];
                    }
                }
            }
        }
    }
}
