//! The [`Trace`] of every block in a region round the view.

use super::Version;
use super::trace::{Trace, heat_colour_index, next_age, next_density, next_heat};
use crate::engine::Engine;
use crate::pattern::{Point, Rect, Viewport};

/// On a larger board, ages are tracked only this many blocks round the view.
const MAX_SIDE: u64 = 4096;
/// On the infinite plane, ages are tracked this many blocks to each side of the view.
const PLANE_MARGIN: u64 = 128;
/// The other traces are soon made again, so they get only enough of a margin for a short pan.
const NARROW_MARGIN: u64 = 16;
/// Ages may cover a whole board, whose rows are drawn a few at a time to stay in the cache.
const ROWS_AT_ONCE: usize = 32;

pub(crate) struct TraceMap {
    trace: Trace,
    /// The region that `levels` covers, and the version of the cells that it last saw.
    tracked: Option<(Viewport, Version)>,
    levels: Vec<u8>,
    /// Holds what the engine last drew, which only [`Trace::Activity`] needs.
    shades: Vec<u8>,
}

impl TraceMap {
    pub(crate) fn new(trace: Trace) -> Self {
        Self { trace, tracked: None, levels: Vec::new(), shades: Vec::new() }
    }

    pub(crate) fn trace(&self) -> Trace {
        self.trace
    }

    /// Catches up with the engine, and makes sure that `view` is covered, with room to pan.
    pub(super) fn update(&mut self, engine: &dyn Engine, version: Version, view: Viewport) {
        self.tracked.take_if(|(_, seen)| seen.replacements != version.replacements);
        let kept = self.tracked.filter(|(region, _)| {
            region.block == view.block && region.area().encloses(view.area())
        });
        if kept.is_some_and(|(_, seen)| seen == version) {
            return;
        }
        let with_margin = |blocks: u64| {
            let area = view.area().grown(blocks * view.block, engine.setup().into());
            Viewport::covering(area, view.block)
        };
        let region = match (kept, engine.setup().grid.filter(|grid| !grid.is_vast())) {
            (Some((region, _)), _) => region,
            _ if self.trace != Trace::Age => with_margin(NARROW_MARGIN),
            (None, Some(grid)) => region_round(view, grid.into()),
            (None, None) => with_margin(PLANE_MARGIN),
        };
        self.observe(engine, version, region);
    }

    /// Looks at the cells in just this region. Time has passed if the generation is another.
    pub(crate) fn observe(&mut self, engine: &dyn Engine, version: Version, region: Viewport) {
        if self.tracked.is_none_or(|(old, _)| old != region) {
            self.carry_over(Point::ORIGIN, region);
        }
        let before = self.tracked.replace((region, version));
        let has_elapsed = before.is_some_and(|(_, seen)| seen.generation != version.generation);

        let rows_at_once = if self.trace == Trace::Age { ROWS_AT_ONCE } else { region.rows };
        let mut drawn = vec![0; rows_at_once * region.columns];
        for (index, levels) in self.levels.chunks_mut(drawn.len()).enumerate() {
            let down = Point::new(0, (index * rows_at_once) as i64 * region.block as i64);
            let rows = Viewport {
                corner: region.corner + down,
                rows: levels.len() / region.columns,
                ..region
            };
            engine.draw(rows, &mut drawn[..levels.len()]);
            let blocks = levels.iter_mut().zip(&drawn);
            match self.trace {
                Trace::Age => {
                    blocks.for_each(|(it, &shade)| *it = next_age(*it, shade != 0, has_elapsed))
                }
                Trace::Density => {
                    blocks.for_each(|(it, &shade)| *it = next_density(*it, shade, has_elapsed))
                }
                Trace::Activity if has_elapsed => (blocks.zip(&self.shades))
                    .for_each(|((it, shade), before)| *it = next_heat(*it, shade != before)),
                Trace::Activity => {}
            }
        }
        if self.trace == Trace::Activity {
            self.shades = drawn;
        }
    }

    /// Moves what is known by `shift`, and keeps the part of it that is then in `region`.
    pub(crate) fn carry_over(&mut self, shift: Point, region: Viewport) {
        let old = self.tracked.map(|(old, _)| Viewport { corner: old.corner + shift, ..old });
        let carried = |bytes: &[u8]| {
            old.map_or_else(|| vec![0; region.block_count()], |old| resampled(bytes, old, region))
        };
        self.levels = carried(&self.levels);
        if self.trace == Trace::Activity {
            self.shades = carried(&self.shades);
        }
        self.tracked.iter_mut().for_each(|tracked| tracked.0 = region);
    }

    /// Fills `pixels` with the blocks of `view`, which must be covered, in [`Trace::colours`].
    pub(crate) fn paint<T: Copy>(&self, view: Viewport, colours: &[T; 256], pixels: &mut [T]) {
        let Some((region, _)) = self.tracked.filter(|_| !pixels.is_empty()) else { return };
        let first = region.index_of(view.corner).expect("the view is covered");
        let starts = (first..).step_by(region.columns);
        let mut mixed = Vec::new();
        for (pixels, start) in pixels.chunks_exact_mut(view.columns).zip(starts) {
            let mut indices = &self.levels[start..][..view.columns];
            if self.trace == Trace::Activity {
                // In a loop of its own this is vectorised, and the whole is four times as fast.
                let blocks = indices.iter().zip(&self.shades[start..]);
                mixed.clear();
                mixed.extend(blocks.map(|(&heat, &shade)| heat_colour_index(heat, shade)));
                indices = &mixed;
            }
            pixels.iter_mut().zip(indices).for_each(|(it, &at)| *it = colours[usize::from(at)]);
        }
    }
}

/// Carries a byte for each block to another place or zoom. Each takes that of its top-left cell.
fn resampled(bytes: &[u8], old: Viewport, new: Viewport) -> Vec<u8> {
    let sources = |count: usize, offset: i64, old_count: usize| -> Vec<Option<usize>> {
        (0..count as i64)
            .map(|index| {
                offset.saturating_add(index * new.block as i64).div_euclid(old.block as i64)
            })
            .map(|source| usize::try_from(source).ok().filter(|&source| source < old_count))
            .collect()
    };
    let offset = Point::new(
        new.corner.x.saturating_sub(old.corner.x),
        new.corner.y.saturating_sub(old.corner.y),
    );
    let columns = sources(new.columns, offset.x, old.columns);
    let mut carried = vec![0; new.block_count()];
    for (row, source) in carried.chunks_mut(new.columns).zip(sources(new.rows, offset.y, old.rows))
    {
        let Some(source) = source else { continue };
        let old_row = &bytes[source * old.columns..][..old.columns];
        for (byte, column) in row.iter_mut().zip(&columns) {
            *byte = column.map_or(0, |column| old_row[column]);
        }
    }
    carried
}

/// Returns as much of the board as can be tracked, with `view` near its middle.
fn region_round(view: Viewport, board: Rect) -> Viewport {
    let side = (MAX_SIDE.max(view.columns.max(view.rows) as u64 + 2)) * view.block;
    let (width, height) = (side.min(board.width), side.min(board.height));
    let wanted = view.area().centre() + Rect::centred(width, height).corner();
    let x = wanted.x.clamp(board.x, board.right() - width as i64);
    let y = wanted.y.clamp(board.y, board.bottom() - height as i64);
    Viewport::covering(Rect { x, y, width, height }, view.block)
}
