//! One log of everything that happened to a board, under one memory budget.
//!
//! Undo and redo move a cursor along it. A run keeps checkpoints, from which any of its generations
//! can be recomputed, and the population as it went.

use std::collections::HashSet;
use std::sync::Arc;

use super::Origin;
use super::run_log::{RunLog, Sample};
use crate::engine::Snapshot;
use crate::pattern::{Point, State};
use crate::text::Message;

const PRESENT_RUN_CHECKPOINTS: usize = 4;

/// What a step did, as the user thinks of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Draw,
    Stamp,
    Clear,
    Random,
    Load,
    Reset,
    /// Back to the last edit, on the way to an earlier generation. It is undone with the run after it.
    Rewind,
    Rule,
    Board,
    Run,
}

impl Change {
    pub fn name(self) -> Message {
        Message::new(match self {
            Self::Draw => "change-draw",
            Self::Stamp => "change-stamp",
            Self::Clear => "change-clear",
            Self::Random => "change-random",
            Self::Load => "change-load",
            Self::Reset => "change-reset",
            Self::Rewind => "change-rewind",
            Self::Rule => "change-rule",
            Self::Board => "change-board",
            Self::Run => "change-run",
        })
    }

    /// Nothing before it leads to the cells after it.
    fn starts_afresh(self) -> bool {
        matches!(self, Self::Clear | Self::Random | Self::Load)
    }
}

struct Step {
    change: Change,
    record: Record,
    origin: Arc<Origin>,
}

enum Record {
    Replace(Box<Snapshot>),
    Paint(Vec<Dab>),
    Run(RunLog),
}

/// One painted cell.
pub struct Dab {
    pub cell: Point,
    pub before: State,
    pub after: State,
}

/// How a board follows the cursor: it may start again from a snapshot, and then sets some cells.
#[derive(Default)]
pub struct Route {
    pub restart: Option<Snapshot>,
    pub cells: Vec<(Point, State)>,
}

impl Step {
    fn run(&self) -> Option<&RunLog> {
        if let Record::Run(run) = &self.record { Some(run) } else { None }
    }

    fn painted(&self) -> &[Dab] {
        if let Record::Paint(cells) = &self.record { cells } else { &[] }
    }

    /// The last is the whole board after the step. A paint has none: it builds on the step before.
    fn snapshots(&self) -> &[Snapshot] {
        match &self.record {
            Record::Replace(snapshot) => std::slice::from_ref(snapshot),
            Record::Paint(_) => &[],
            Record::Run(run) => run.checkpoints(),
        }
    }
}

pub struct History {
    /// The first is never a paint.
    steps: Vec<Step>,
    /// The step that the board stands after.
    cursor: usize,
    /// The step at the cursor is a stroke or a run that may go on.
    open: bool,
    budget_bytes: usize,
    forgot_steps: bool,
}

impl History {
    pub fn new(first: Snapshot, budget_bytes: usize) -> Self {
        let steps = vec![Step {
            change: Change::Load,
            record: Record::Replace(first.into()),
            origin: Arc::default(),
        }];
        Self { steps, cursor: 0, open: false, budget_bytes, forgot_steps: false }
    }

    pub fn next_undo(&self) -> Option<Change> {
        (self.cursor > 0).then(|| self.steps[self.cursor].change)
    }

    pub fn next_redo(&self) -> Option<Change> {
        self.steps.get(self.cursor + 1).map(|step| step.change)
    }

    pub fn origin(&self) -> &Arc<Origin> {
        &self.steps[self.cursor].origin
    }

    /// In every step that has it.
    pub(super) fn change_origin(&mut self, old: &Arc<Origin>, new: Origin) {
        let new = Arc::new(new);
        for step in self.steps.iter_mut().filter(|step| Arc::ptr_eq(&step.origin, old)) {
            step.origin = new.clone();
        }
    }

    /// Whether the budget has cost an undo since this was last asked.
    pub(super) fn take_forgot_steps(&mut self) -> bool {
        std::mem::take(&mut self.forgot_steps)
    }

    pub(super) fn is_open(&self, change: Change) -> bool {
        self.open && self.steps[self.cursor].change == change
    }

    pub(super) fn open_run(&mut self) -> Option<&mut RunLog> {
        match &mut self.steps[self.cursor].record {
            Record::Run(run) if self.open => Some(run),
            _ => None,
        }
    }

    /// Ends a stroke, or a run whose last checkpoint is the present.
    pub(super) fn close(&mut self) {
        if std::mem::take(&mut self.open) {
            self.trim();
        }
    }

    pub(super) fn replace(&mut self, change: Change, snapshot: Snapshot) {
        self.push(change, Record::Replace(snapshot.into()));
    }

    /// Adds to the open step of this kind, or opens one.
    pub(super) fn paint(&mut self, change: Change, dab: Dab) {
        if !self.is_open(change) {
            self.push(change, Record::Paint(Vec::new()));
        }
        if let Record::Paint(cells) = &mut self.steps[self.cursor].record {
            cells.push(dab);
        }
    }

    pub(super) fn begin_run(&mut self, start: Snapshot, population: u128) {
        let last_of_cells =
            self.past().find(|step| !matches!(step.change, Change::Rule | Change::Board));
        let from_drawing = last_of_cells.is_none_or(|step| step.change != Change::Run);
        self.push(Change::Run, Record::Run(RunLog::new(start, population, from_drawing)));
    }

    fn push(&mut self, change: Change, record: Record) {
        self.open = !matches!(record, Record::Replace(_));
        self.forget_redo();
        let origin = if change.starts_afresh() { Arc::default() } else { self.origin().clone() };
        self.steps.push(Step { change, record, origin });
        self.cursor += 1;
        self.trim();
    }

    pub(super) fn forget_redo(&mut self) {
        self.steps.truncate(self.cursor + 1);
    }

    pub(super) fn undo(&mut self) -> Route {
        let Some(earlier) = self.cursor.checked_sub(1) else { return Route::default() };
        let undone = std::mem::replace(&mut self.cursor, earlier);
        if let Record::Paint(dabs) = &self.steps[undone].record {
            return Route {
                restart: None,
                cells: dabs.iter().map(|dab| (dab.cell, dab.before)).collect(),
            };
        }
        let base = self.steps[..undone].iter().rposition(|step| !step.snapshots().is_empty());
        self.route_through(base.unwrap_or(0))
    }

    pub(super) fn redo(&mut self) -> Route {
        if self.next_redo().is_none() {
            return Route::default();
        }
        self.cursor += 1;
        self.route_through(self.cursor)
    }

    /// Replays the steps from `first` to the cursor, of which only the first may have snapshots.
    fn route_through(&self, first: usize) -> Route {
        let dabs = self.steps[first..=self.cursor].iter().flat_map(Step::painted);
        Route {
            restart: self.steps[first].snapshots().last().cloned(),
            cells: dabs.map(|dab| (dab.cell, dab.after)).collect(),
        }
    }

    /// From the cursor backwards.
    fn past(&self) -> impl Iterator<Item = &Step> {
        self.steps[..=self.cursor].iter().rev()
    }

    fn runs_since_fresh_start(&self) -> impl Iterator<Item = &RunLog> {
        self.past().take_while(|step| !step.change.starts_afresh()).filter_map(Step::run)
    }

    /// The board as the user last left it to run, before `generation`. If the budget has cost that,
    /// the oldest board that is left.
    pub(super) fn drawing_before(&self, generation: u64) -> Option<&Snapshot> {
        let earlier =
            || self.runs_since_fresh_start().filter(|run| run.start().generation < generation);
        earlier().find(|run| run.from_drawing).or_else(|| earlier().last()).map(RunLog::start)
    }

    pub(super) fn unedited_start(&self) -> Option<&Snapshot> {
        self.past().map_while(Step::run).last().map(RunLog::start)
    }

    /// Since the last edit, in order.
    pub(super) fn unedited_checkpoints(&self) -> Vec<Snapshot> {
        let runs = self.past().map_while(Step::run);
        let mut checkpoints: Vec<_> =
            runs.flat_map(|run| run.checkpoints().iter().rev().cloned()).collect();
        checkpoints.dedup_by_key(|checkpoint| checkpoint.generation);
        checkpoints.reverse();
        checkpoints
    }

    /// The population on the way to `generation`, latest first. Runs that Reset took back are left out.
    pub(super) fn samples_before(&self, mut generation: u64) -> impl Iterator<Item = Sample> {
        self.runs_since_fresh_start().flat_map(RunLog::samples_backwards).filter(move |sample| {
            let leads_here = sample.generation < generation;
            generation = generation.min(sample.generation);
            leads_here
        })
    }

    pub fn heap_bytes(&self) -> usize {
        let mut counted = HashSet::new();
        let snapshots = self.steps.iter().flat_map(Step::snapshots);
        let cells = snapshots.filter(|snapshot| counted.insert(Arc::as_ptr(&snapshot.cells)));
        let logs = self
            .steps
            .iter()
            .map(|step| size_of_val(step.painted()) + step.run().map_or(0, RunLog::sample_bytes));
        cells.map(|snapshot| snapshot.cells.heap_bytes()).chain(logs).sum::<usize>()
            + size_of_val(&*self.steps)
    }

    /// Gets back within the budget: first with checkpoints that can be recomputed, then with the
    /// oldest steps. The present run keeps a few, and the last change can always be undone.
    pub(super) fn trim(&mut self) {
        while self.heap_bytes() > self.budget_bytes
            && (self.drop_a_checkpoint() || self.drop_oldest_steps())
        {}
    }

    fn drop_a_checkpoint(&mut self) -> bool {
        self.steps.iter_mut().enumerate().any(|(index, step)| match &mut step.record {
            Record::Run(run)
                if index != self.cursor || run.checkpoints().len() > PRESENT_RUN_CHECKPOINTS =>
            {
                run.drop_a_checkpoint()
            }
            _ => false,
        })
    }

    fn drop_oldest_steps(&mut self) -> bool {
        let Some(first) = (1..self.cursor).find(|&index| !self.steps[index].snapshots().is_empty())
        else {
            return false;
        };
        let last_dropped = self.steps.drain(..first).next_back().map(|step| step.record);
        if let (Some(Record::Run(earlier)), Record::Run(run)) =
            (last_dropped, &mut self.steps[0].record)
        {
            // Reset and the figures of a fate both need the true start of an unedited run.
            run.continue_from(&earlier);
        }
        self.cursor -= first;
        self.forgot_steps = true;
        true
    }
}
