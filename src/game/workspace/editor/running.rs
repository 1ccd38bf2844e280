//! Running some cells apart from their board, and the progress of the editor's jobs.

use std::time::Duration;

use super::Editor;
use crate::engine::{Halt, Resources, Snapshot};
use crate::pattern::Pattern;
use crate::task::Progress;
use crate::text::Message;

/// Work that is done sooner is over before its progress could be read.
const SHOWN_AFTER: Duration = Duration::from_millis(300);

/// Returns the same cells at the least generation that is in the same phase of their rule.
pub(super) fn rewound(start: Snapshot) -> Snapshot {
    Snapshot { generation: start.generation % start.setup.rule.phases(), ..start }
}

pub(super) async fn run_for(
    start: Snapshot,
    generations: u64,
    resources: Resources,
    progress: &Progress,
) -> Result<Pattern, Halt> {
    let start = rewound(start);
    let (mut engine, target) = (start.start(resources), start.generation + generations);
    while engine.generation() < target {
        engine.advance_to(target, progress.budget())?;
        progress.report(engine.generation() as f32 / target as f32);
        progress.yield_if_spent().await;
    }
    Ok(engine.cells())
}

impl Editor {
    fn work(&self) -> Option<(&'static str, f32)> {
        let jobs = [
            ("stamp-progress", self.ghost.as_ref().and_then(|it| it.share_done())),
            ("advance-progress", self.advance.as_ref().map(|it| it.share_done())),
            ("repeat-progress", self.repeat.as_ref().and_then(|it| it.share_done())),
        ];
        jobs.into_iter().find_map(|(name, share)| Some((name, share?)))
    }

    /// Returns what is being worked out and the share that is done, once it has lasted long enough to show.
    pub fn progress(&self) -> Option<(Message, f32)> {
        let (name, share) = self.work().filter(|_| self.worked >= SHOWN_AFTER)?;
        Some((name.into(), share))
    }

    pub(in crate::game) fn elapse(&mut self, time: Duration) {
        self.worked = if self.work().is_some() { self.worked + time } else { Duration::ZERO };
    }

    pub(in crate::game) fn stop_working(&mut self) {
        self.ghost.iter_mut().for_each(|ghost| ghost.set_phase(ghost.phase));
        self.repeat.take_if(|repeat| repeat.share_done().is_some());
        self.advance = None;
    }
}
