//! Cells that turn into some words, and how the pasts of several lines make one.

use crate::engine::{Resources, Snapshot};
use crate::pattern::font::{LINE_PITCH, stacked};
use crate::pattern::{Pattern, Point};
use crate::rule::{Rule, Setup};
use crate::task::Budget;

/// The pasts of lines that are this far apart cannot touch.
const WIDEST_PITCH: i64 = 48;

/// These cells turn into the words after this many generations.
#[derive(Clone)]
pub(crate) struct Scatter {
    pub(crate) cells: Pattern,
    pub(crate) generations: u32,
}

pub(super) fn life_on_the_plane() -> Setup {
    Setup { rule: Rule::life(), grid: None }
}

fn advanced(cells: &Pattern, generations: u32) -> Option<Pattern> {
    let mut engine = Snapshot::new(life_on_the_plane(), cells.clone()).start(Resources::default());
    engine.advance_to(generations.into(), Budget::UNLIMITED).ok()?;
    Some(engine.cells())
}

impl Scatter {
    /// Stacks the pasts of `lines` as closely as they can go without disturbing each other. It goes
    /// as far back as the shortest of them, and its words end up round the origin.
    pub(super) fn of_lines(lines: &[Pattern], pasts: &[&Self]) -> Option<Self> {
        let generations = pasts.iter().map(|past| past.generations).min()?;
        let starts = pasts.iter().map(|past| advanced(&past.cells, past.generations - generations));
        let starts: Vec<_> = starts.collect::<Option<_>>()?;
        (LINE_PITCH..=WIDEST_PITCH).find_map(|pitch| {
            let (cells, words) = (stacked(&starts, pitch), stacked(lines, pitch));
            let offset = Point::ORIGIN - words.bounds()?.centre();
            (advanced(&cells, generations)? == words)
                .then(|| Self { cells: cells.moved(offset), generations })
        })
    }
}
