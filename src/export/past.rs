//! Runs the generations before a picture's first frame, for a scheme that shows ages or activity.

use super::layout::PictureLayout;
use super::paint::Painter;
use crate::engine::{Engine, Halt, Resources, Snapshot};
use crate::raster::{Scheme, Trace};
use crate::rule::Rule;
use crate::task::Progress;

/// No scheme shows anything of a generation that is further back.
pub(crate) const LONGEST_PAST: u64 = 128;
/// The traces of a picture are updated in one piece, so one with more blocks goes without.
const MAX_BLOCKS: usize = 1 << 22;

/// The board that a picture is of.
pub struct PictureSource {
    pub present: Snapshot,
    /// This runs into the present. Without it the cells have no past, unless they loop.
    pub earlier: Option<Snapshot>,
}

impl From<Snapshot> for PictureSource {
    fn from(present: Snapshot) -> Self {
        Self { present, earlier: None }
    }
}

pub(super) fn trace_for(scheme: Scheme, rule: &Rule, layout: &PictureLayout) -> Option<Trace> {
    let viewport = layout.viewport;
    scheme.trace(rule, viewport.block).filter(|_| viewport.block_count() <= MAX_BLOCKS)
}

/// Shows the painter what led up to the first frame, which the engine is at before and after.
pub(super) async fn replay(
    painter: &mut Painter,
    engine: &mut Box<dyn Engine>,
    earlier: Option<Snapshot>,
    resources: Resources,
    progress: &Progress,
) -> Result<(), Halt> {
    let Some(memory) = painter.traces.as_ref().map(|it| it.trace().memory()) else { return Ok(()) };
    let first = engine.generation();
    if painter.framing.is_seamless {
        // A loop is its own past, so that the colours too are the same after a period.
        let (start, period) = (engine.snapshot(), painter.framing.frames);
        for _ in 0..memory.div_ceil(period) {
            for frame in 0..period {
                engine.run_to(first + frame, progress).await?;
                painter.observe(&**engine, frame);
                progress.yield_if_spent().await;
            }
            painter.rewind();
            if engine.generation() != first {
                start.restart(engine, resources);
            }
        }
    } else if let Some(earlier) = earlier {
        earlier.restart(engine, resources);
        for generation in first.saturating_sub(memory).max(earlier.generation)..first {
            engine.run_to(generation, progress).await?;
            painter.observe(&**engine, 0);
            progress.yield_if_spent().await;
        }
        engine.run_to(first, progress).await?;
    }
    Ok(())
}
