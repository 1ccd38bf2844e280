//! Another board, shown faintly wherever the one on show has no cell.

use super::{Palette, Rgba, Version, blend, block_colours};
use crate::engine::Engine;
use crate::pattern::{Rect, Viewport};
use crate::rule::{Rule, States};

/// The dense engine counts the cells of a block in small numbers, so it draws none larger.
const LARGEST_PLAIN_BLOCK: u64 = 1 << 12;
const STRENGTH: f32 = 0.4;

/// It is drawn once for each view, so a run of the board over it costs nothing more.
pub(super) struct Underlay {
    subject: (Version, Viewport),
    rule: Rule,
    blocks: Vec<u8>,
}

impl Underlay {
    pub(super) fn shows(&self, version: Version, viewport: Viewport) -> bool {
        self.subject == (version, viewport)
    }

    pub(super) fn draw(engine: &dyn Engine, version: Version, viewport: Viewport) -> Self {
        let (setup, mut blocks) = (engine.setup(), vec![0; viewport.block_count()]);
        // Most engines draw only blocks whose side is a power of two.
        let largest = if setup.as_plain().is_some() { LARGEST_PLAIN_BLOCK } else { u64::MAX };
        let block = viewport.block.next_power_of_two().min(largest);
        if block == viewport.block {
            engine.draw(viewport, &mut blocks);
        } else if let Some(seen) = viewport.area().intersection(Rect::from(setup)) {
            let own = Viewport::covering(seen, block);
            let mut drawn = vec![0; own.block_count()];
            engine.draw(own, &mut drawn);
            resample(&drawn, own, &mut blocks, viewport);
        }
        Self { subject: (version, viewport), rule: setup.rule.clone(), blocks }
    }

    /// An empty block has one of the colours of the `ground`. Cells with several states keep their
    /// own colours, or a trail could not be told from a live cell.
    pub(super) fn paint(&self, palette: &Palette, ground: &[Rgba], pixels: &mut [Rgba]) {
        let shows_states = self.subject.1.block == 1 && self.rule.states() != States::Two;
        let colours =
            if shows_states { block_colours(palette, &self.rule, 1) } else { [palette.ghost; 256] };
        let faint = colours.map(|colour| blend(palette.board, colour, STRENGTH));
        for (pixel, &block) in pixels.iter_mut().zip(&self.blocks) {
            if block != 0 && ground.contains(pixel) {
                *pixel = faint[usize::from(block)];
            }
        }
    }
}

/// Marks each block of `to` that an occupied block of `from` touches, so that no lone cell is lost.
fn resample(drawn: &[u8], from: Viewport, blocks: &mut [u8], to: Viewport) {
    let spans = |count: usize, start: i64, origin: i64, most: usize| {
        let index = move |cell: i128| cell.div_euclid(to.block.into());
        let within = move |index: i128| index.clamp(0, most as i128) as usize;
        (0..count as i128).map(move |at| {
            let first = i128::from(start) - i128::from(origin) + at * i128::from(from.block);
            within(index(first))..within(index(first + i128::from(from.block) - 1) + 1)
        })
    };
    let columns = Vec::from_iter(spans(from.columns, from.corner.x, to.corner.x, to.columns));
    let rows = spans(from.rows, from.corner.y, to.corner.y, to.rows);
    for (drawn, rows) in drawn.chunks(from.columns).zip(rows) {
        for (_, columns) in drawn.iter().zip(&columns).filter(|&(&shade, _)| shade != 0) {
            rows.clone().for_each(|row| blocks[row * to.columns..][columns.clone()].fill(1));
        }
    }
}
