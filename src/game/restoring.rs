//! Reading a saved board, and working out the moments that were too large to store whole.

use super::notice::IoError;
use super::opening::Opening;
use crate::engine::{Halt, Resources, Snapshot};
use crate::format::{Moment, SavedBoard};
use crate::task::{Job, Progress};

pub(super) fn restore_job(bytes: Vec<u8>, resources: Resources) -> Job<Result<Opening, IoError>> {
    Job::new(async move |progress| {
        let mut saved = SavedBoard::unpack(bytes).run_within(&progress).await?;
        let mut last = None;
        for moment in &mut saved.moments {
            if let (None, Some(earlier)) = (&moment.cells, last) {
                moment.cells = Some(recomputed(earlier, moment, resources, &progress).await?.cells);
            }
            let (setup, generation) = (moment.spec.clone().into(), moment.generation);
            last = moment.cells.clone().map(|cells| Snapshot { setup, generation, cells });
        }
        Ok(Opening::of_saved_board(saved))
    })
}

async fn recomputed(
    earlier: Snapshot,
    moment: &Moment,
    resources: Resources,
    progress: &Progress,
) -> Result<Snapshot, IoError> {
    let mut engine = earlier.start_job(resources).run_within(progress).await;
    while engine.generation() < moment.generation {
        let outcome = engine.advance_to(moment.generation, progress.budget());
        outcome.map_err(|halt| halt.explain(engine.generation(), resources))?;
        progress.report((engine.generation() as f64 / moment.generation as f64) as f32);
        progress.yield_if_spent().await;
    }
    let reached =
        engine.snapshot_of(engine.copy_cells(progress).await).under(moment.spec.clone().into());
    let mut engine = reached.start_job(resources).run_within(progress).await;
    if engine.is_parked() {
        return Err(Halt::Memory.explain(moment.generation, resources).into());
    }
    for &(cell, state) in moment.patch.as_deref().unwrap_or_default() {
        engine.set_state(cell, state);
    }
    Ok(engine.snapshot_of(engine.copy_cells(progress).await))
}
