//! A board's engine. Starting it on a large pattern, and copying its cells, are done in slices.

use std::ops::Deref;
use std::sync::Arc;

use crate::engine::{Engine, Resources, Snapshot};
use crate::pattern::Pattern;
use crate::task::{Budget, Job};

/// The cells of an engine that takes less memory than this are copied within a millisecond or two.
const SMALL_BYTES: usize = 4 << 20;

pub(super) struct LiveEngine {
    /// Only the job that copies it shares it, and any change ends that job first.
    engine: Arc<Box<dyn Engine>>,
    /// Until this gives the real engine, a parked one holds the cells.
    starting: Option<Job<Box<dyn Engine>>>,
    copy: CellCopy,
}

enum CellCopy {
    None,
    UnderWay(Job<Pattern>),
    /// This equals the present, so undo steps can share their cells.
    Made(Snapshot),
}

impl LiveEngine {
    pub(super) fn new(snapshot: &Snapshot, resources: Resources) -> Self {
        let starting = (!snapshot.is_quick_to_start()).then(|| snapshot.start_job(resources));
        let engine = if starting.is_some() { snapshot.park() } else { snapshot.start(resources) };
        Self { engine: engine.into(), starting, copy: CellCopy::None }
    }

    /// Goes on from `snapshot`, less its cells that are off the board.
    pub(super) fn restart(&mut self, snapshot: &Snapshot, resources: Resources) {
        (self.starting, self.copy) = (None, CellCopy::None);
        if snapshot.is_quick_to_start() {
            snapshot.restart(self.unshared(), resources);
        } else {
            *self = Self::new(snapshot, resources);
        }
    }

    pub(super) fn park(&mut self) {
        let present = self.copy();
        *self =
            Self { engine: present.park().into(), starting: None, copy: CellCopy::Made(present) };
    }

    pub(super) fn made_copy(&self) -> Option<&Snapshot> {
        if let CellCopy::Made(present) = &self.copy { Some(present) } else { None }
    }

    pub(super) fn is_starting(&self) -> bool {
        self.starting.is_some()
    }

    pub(super) fn is_small(&self) -> bool {
        self.heap_bytes() < SMALL_BYTES
    }

    /// Says whether the engine is ready to run.
    pub(super) fn start_within(&mut self, budget: Budget) -> bool {
        if let Some(engine) = self.starting.as_mut().and_then(|job| job.work(budget)) {
            (self.engine, self.starting) = (Arc::new(engine), None);
        }
        !self.is_starting()
    }

    fn unshared(&mut self) -> &mut Box<dyn Engine> {
        if let CellCopy::UnderWay(_) = self.copy {
            self.copy = CellCopy::None;
        }
        Arc::get_mut(&mut self.engine).expect("no copy is under way")
    }

    /// Returns the engine for a change, which the caller follows with [`Self::forget_copy`] if it
    /// touched the cells or the generation.
    pub(super) fn started(&mut self) -> &mut dyn Engine {
        self.start_within(Budget::UNLIMITED);
        &mut **self.unshared()
    }

    pub(super) fn forget_copy(&mut self) {
        self.copy = CellCopy::None;
    }

    /// `present` must equal the engine's present.
    pub(super) fn set_copy(&mut self, present: Snapshot) {
        self.copy = CellCopy::Made(present);
    }

    /// Says whether [`Self::copy`] would be quick.
    pub(super) fn is_copy_at_hand(&self) -> bool {
        matches!(self.copy, CellCopy::Made(_)) || self.is_parked() || self.is_small()
    }

    /// Works on a copy of the present, and returns it once it is whole.
    pub(super) fn copy_within(&mut self, budget: Budget) -> Option<Snapshot> {
        loop {
            self.copy = match &mut self.copy {
                CellCopy::Made(present) => return Some(present.clone()),
                CellCopy::UnderWay(job) => {
                    CellCopy::Made(self.engine.snapshot_of(job.work(budget)?))
                }
                CellCopy::None => self.begin_copy(),
            };
        }
    }

    fn begin_copy(&self) -> CellCopy {
        if self.is_copy_at_hand() {
            return CellCopy::Made(self.snapshot());
        }
        let engine = self.engine.clone();
        CellCopy::UnderWay(Job::new(async move |progress| engine.copy_cells(&progress).await))
    }

    pub(super) fn copy(&mut self) -> Snapshot {
        self.copy_within(Budget::UNLIMITED).expect("any copy ends within an unlimited budget")
    }

    /// Returns [`Self::copy`], unless the pattern has too many cells to copy often.
    pub(super) fn quick_copy(&mut self) -> Option<Snapshot> {
        if !matches!(self.copy, CellCopy::Made(_)) {
            self.copy = CellCopy::Made(self.quick_snapshot()?);
        }
        Some(self.copy())
    }
}

impl Deref for LiveEngine {
    type Target = dyn Engine;

    fn deref(&self) -> &Self::Target {
        &**self.engine
    }
}
