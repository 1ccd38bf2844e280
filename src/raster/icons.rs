//! Paints the icons of states as tiles, and lays the tiles over large cells.

use super::palette::{Palette, Rgba, Theme, blend};
use super::scheme::Scheme;
use crate::rule::{Bitmap, Figure, Icon, Rule, State};

/// A cell with a shorter side, in points or in pixels, shows only its colour.
pub(crate) const SMALLEST_ICON: usize = 7;
/// Each pixel is sampled at this many heights, and a bitmap at as many places across.
const SAMPLES: usize = 4;

/// Paints a state's icon, if it has one. The first `inset` rows and columns are for a grid line.
pub(crate) fn tile(
    palette: &Palette,
    rule: &Rule,
    state: State,
    side: usize,
    inset: usize,
) -> Option<Vec<Rgba>> {
    let (icon, inner) = (rule.icon(state)?, side - inset);
    let colour = palette.of_rule(rule, state);
    let pixels: Vec<_> = match icon {
        Icon::Figure(figure) => {
            let share = |covered| figure.ground + (figure.ink - figure.ground) * covered;
            let mut coverage = coverage(figure, inner);
            if rule.is_hexagonal() {
                // The first and last rows run on into the hexagon's tips, where a corner would streak.
                coverage[..inner].fill(0.0);
                coverage[inner * (inner - 1)..].fill(0.0);
            }
            coverage.into_iter().map(|it| blend(palette.board, colour, share(it))).collect()
        }
        Icon::Bitmaps(sizes) => {
            let bitmap = sizes.iter().min_by_key(|bitmap| bitmap.side.abs_diff(inner))?;
            let ink = |&pixel: &[u8; 3]| match pixel {
                [grey, ..] if bitmap.is_mask => {
                    blend(palette.board, colour, f32::from(grey) / 255.0)
                }
                [0, 0, 0] => palette.board,
                _ => palette.adapted(rule, pixel),
            };
            let inks: Vec<_> = bitmap.pixels.iter().map(ink).collect();
            resampled(bitmap, &inks, inner, rule.is_hexagonal())
        }
    };
    let from = |at: usize| at.saturating_sub(inset);
    Some((0..side * side).map(|at| pixels[from(at / side) * inner + from(at % side)]).collect())
}

/// Returns the share of each pixel that is inside the figure.
fn coverage(figure: &Figure, side: usize) -> Vec<f32> {
    let mut covered = vec![0.0; side * side];
    let mut crossings = Vec::new();
    for line in 0..side * SAMPLES {
        let y = 2.0 * (line as f32 + 0.5) / (side * SAMPLES) as f32 - 1.0;
        crossings.clear();
        for outline in &figure.outlines {
            for (&[x0, y0], &[x1, y1]) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                if (y0 <= y) != (y1 <= y) {
                    let x = (x0 + (x1 - x0) * (y - y0) / (y1 - y0) + 1.0) / 2.0 * side as f32;
                    crossings.insert(crossings.partition_point(|&other| other < x), x);
                }
            }
        }
        let row = &mut covered[line / SAMPLES * side..][..side];
        for &[left, right] in crossings.as_chunks().0 {
            for (x, pixel) in
                row.iter_mut().enumerate().take(right as usize + 1).skip(left as usize)
            {
                *pixel += (right.min(x as f32 + 1.0) - left.max(x as f32)) / SAMPLES as f32;
            }
        }
    }
    covered
}

/// A hexagonal rule's bitmaps were drawn for Golly's upright grid, so they slant as our rows do.
fn resampled(bitmap: &Bitmap, inks: &[Rgba], side: usize, is_slanted: bool) -> Vec<Rgba> {
    // An enlarged bitmap needs fewer samples to look even.
    let samples = if side > 2 * bitmap.side { 1 } else { SAMPLES };
    let fine = side * samples;
    let source = |at: usize| ((2 * at + 1) * bitmap.side / (2 * fine)).min(bitmap.side - 1);
    let pixel = |index: usize| {
        let mut sum = [0; 4];
        for sample in 0..samples * samples {
            let x = index % side * samples + sample % samples;
            let y = index / side * samples + sample / samples;
            let x = if is_slanted { (x + y / 2).saturating_sub(fine / 4) } else { x };
            let ink = inks[source(y) * bitmap.side + source(x)];
            sum = std::array::from_fn(|channel| sum[channel] + usize::from(ink[channel]));
        }
        sum.map(|channel| (channel / (samples * samples)) as u8)
    };
    (0..side * side).map(pixel).collect()
}

/// The tiles of one rule at one size. Each is painted when its state first comes into view.
pub(super) struct TileSet {
    painted_for: (Rule, (Scheme, Theme), usize),
    /// A state without an icon has an empty tile.
    tiles: Vec<Option<Vec<Rgba>>>,
}

impl TileSet {
    /// Keeps what is `known` if it still applies, and adds the tiles for `states`.
    pub(super) fn covering(
        known: Option<Self>,
        wanted: (Rule, (Scheme, Theme), usize),
        states: &[u8],
    ) -> Self {
        let mut set = (known.filter(|known| known.painted_for == wanted))
            .unwrap_or_else(|| Self { painted_for: wanted, tiles: vec![None; 256] });
        let (rule, (scheme, theme), side) = &set.painted_for;
        for &state in states {
            set.tiles[usize::from(state)].get_or_insert_with(|| {
                let inset = usize::from(!rule.is_hexagonal());
                tile(scheme.palette(*theme), rule, state, *side, inset).unwrap_or_default()
            });
        }
        set
    }
}

/// The cells in view, with what it takes to paint their insides.
pub(super) struct LargeCells<'a> {
    pub(super) tiles: &'a TileSet,
    pub(super) states: &'a [State],
    /// Where a cell's colour is not its state's, a ghost or the like lies over it.
    pub(super) cell_colours: &'a [Rgba],
    pub(super) state_colours: &'a [Rgba; 256],
}

impl LargeCells<'_> {
    pub(super) fn side(&self) -> usize {
        self.tiles.painted_for.2
    }

    /// Paints some of a cell's pixels, from the one at `start` in its tile.
    #[inline]
    pub(super) fn paint_part(&self, cell: usize, start: usize, pixels: &mut [Rgba]) {
        let (state, colour) = (usize::from(self.states[cell]), self.cell_colours[cell]);
        let tile = self.tiles.tiles[state].as_ref();
        match tile.and_then(|tile| tile.get(start..start + pixels.len())) {
            None => pixels.fill(colour),
            Some(part) if colour == self.state_colours[state] => pixels.copy_from_slice(part),
            Some(part) => {
                for (pixel, &ink) in pixels.iter_mut().zip(part) {
                    *pixel = blend(ink, colour, 0.4);
                }
            }
        }
    }

    /// Fills an image of square cells that is `columns` of them wide.
    pub(super) fn paint(&self, columns: usize, pixels: &mut [Rgba]) {
        let side = self.side();
        for (y, row) in pixels.chunks_exact_mut(columns * side).enumerate() {
            let (first, start) = (y / side * columns, y % side * side);
            for (cell, part) in (first..).zip(row.chunks_exact_mut(side)) {
                self.paint_part(cell, start, part);
            }
        }
    }
}
