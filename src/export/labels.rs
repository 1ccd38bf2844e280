//! A script's labels in a picture: the room that they need, where they go, and their pixels.

use std::ops::Range;
use std::sync::Arc;

use super::colours::{BOARD, ColourIndex, ColourTable, css};
use super::framing::Framing;
use super::layout::PictureLayout;
use super::svg::escaped;
use crate::format::script::{LINE_HEIGHT, Label, Script, Spot};
use crate::pattern::Rect;
use crate::raster::{BASELINE, Lettering, Rgba, blend, label_colour};
use crate::task::Progress;
use crate::text::bidi::starts_leftwards;

/// A smaller label is enlarged to this many pixels, unless it would then cover another.
const READABLE_FONT: f64 = 12.0;
/// If more labels than this are too small, enlarging them would hide the cells.
const MOST_ENLARGED: usize = 16;
const SMALLEST_FONT: f64 = 7.0;
const LARGEST_FONT: f64 = 256.0;
/// A label is shrunk to the first of these, and labels are left out beyond the second.
const MOST_PIXELS: [f64; 2] = [(1 << 19) as f64, (1 << 25) as f64];

/// The labels that a picture is to show.
#[derive(Clone, Debug, PartialEq)]
pub struct PictureLabels {
    script: Arc<Script>,
    /// The picture starts at this generation.
    generation: u64,
    /// Only the labels on these cells belong to it.
    within: Option<Rect>,
}

impl PictureLabels {
    /// Returns `None` if there are none.
    pub fn new(script: Arc<Script>, generation: u64, within: Option<Rect>) -> Option<Self> {
        Some(Self { script, generation, within }).filter(|it| it.during(u64::MAX).next().is_some())
    }

    /// Returns those that show in this many frames, each with its place when it first does.
    fn during(&self, frames: u64) -> impl Iterator<Item = (usize, &Label, Spot)> {
        let first = self.script.time_at(self.generation);
        let all = self.script.labels.iter().enumerate();
        all.filter_map(move |(index, label)| {
            let [from, to] = label.times();
            let wait = from.saturating_sub(first);
            let place = self.script.place_of(label, self.generation.saturating_add(wait));
            let belongs = self.within.is_none_or(|area| area.contains(place.cell));
            (belongs && wait < frames && first.max(from) <= to).then_some((index, label, place))
        })
    }

    /// Widens a picture that chose its own area, to take in the labels near its cells.
    pub(super) fn make_room(&self, framing: &mut Framing, board: Rect) {
        if framing.is_cropped {
            return;
        }
        let margin = framing.area.width.max(framing.area.height).max(64);
        let near = framing.area.grown(margin, board);
        for (_, label, Spot { cell, .. }) in self.during(framing.frames) {
            let [across, down] = label.reach().map(|it| (it * label.font_cells()).min(1e9) + 1.0);
            let corner = |way: f64| Spot::new(cell, [way * across + 0.5, way * down + 0.5]).cell;
            let room = Rect::spanning(corner(-1.0), corner(1.0)).intersection(near);
            if let Some(room) = room.filter(|_| near.contains(cell)) {
                framing.area = framing.area.union(room);
            }
        }
    }
}

struct Placed {
    index: usize,
    /// This is the font's size in pixels.
    size: f64,
    colour: Rgba,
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
            let largest = (MOST_PIXELS[0] / area_at(1.0)).sqrt().min(LARGEST_FONT);
            let at_size = |size: f64| {
                let size = size.min(largest);
                (size, Extent::new(label, pixel_of(spot, layout), size, sides, framing.is_cropped))
            };
            let (own, enlarged) = (natural(label), at_size(natural(label).max(least)));
            let is_enlarged = own < least && !taken.iter().any(|it| enlarged.1.meets(it));
            let (size, extent) = if is_enlarged { enlarged } else { at_size(own) };
            let is_seen =
                (is_enlarged || own >= SMALLEST_FONT) && (frames > 1 || extent.is_within(sides));
            if is_seen && pixels + area_at(size) <= MOST_PIXELS[1] {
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
    fn in_frame(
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

    /// Writes them as text, which the viewer of an SVG orders and shapes.
    pub(super) fn svg(&self, layout: &PictureLayout, board: Rgba) -> String {
        let mut svg = String::new();
        for (Placed { size, colour, .. }, label, [x, y]) in self.in_frame(0, layout) {
            let direction = if starts_leftwards(&label.text) { "rtl" } else { "ltr" };
            svg += &format!(
                "<g transform='translate({x:.1} {y:.1}) rotate({})' font-size='{size:.1}' \
                 font-family='Open Sans,sans-serif' font-weight='600' text-anchor='middle' \
                 direction='{direction}' fill='{}' stroke='{}' stroke-width='{:.1}' \
                 stroke-linejoin='round' paint-order='stroke'>",
                label.style.degrees,
                css(*colour),
                css(board),
                size / 5.0,
            );
            let middle = label.text.lines().count() as f64 / 2.0;
            for (row, line) in label.text.lines().enumerate() {
                let base = ((row as f64 + 0.5 - middle) * LINE_HEIGHT + BASELINE) * size;
                svg += &format!("<text y='{base:.1}'>{}</text>", escaped(line));
            }
            svg += "</g>\n";
        }
        svg
    }
}
