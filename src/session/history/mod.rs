//! One log of everything that happened to a board, under one memory budget.
//!
//! Undo and redo move a cursor along its steps. Each step also stands on a [`Timeline`], whose
//! checkpoints let any generation be recomputed.

mod change;
mod stretch;
mod timeline;
mod tree;
mod upkeep;

use std::sync::Arc;

pub use change::Change;
pub use stretch::{Sample, fine_spacing};
pub use timeline::Timeline;

use self::stretch::Stretch;
use self::tree::{StretchId, StretchTree};
use super::Origin;
use crate::engine::Snapshot;
use crate::pattern::{Point, Rect, State};

struct Step {
    change: Change,
    record: Record,
    origin: Arc<Origin>,
    footing: Footing,
    project: Project,
    /// The selection before and after it, if it was made with one.
    selection: Option<[Rect; 2]>,
}

enum Record {
    /// The board after the step. A passage that is still open has the board before it.
    Whole(Box<Snapshot>),
    /// It builds on the step before.
    Paint(Vec<Dab>),
}

/// Where a step leaves the board in time.
#[derive(Clone, Copy)]
struct Footing {
    /// The last stretch of its timeline.
    tip: Option<StretchId>,
    stance: Stance,
}

#[derive(Clone, Copy, PartialEq)]
enum Stance {
    OnTimeline,
    /// The rule or the board has changed, and the next passage begins a new stretch.
    Adjusted,
    /// The cells have.
    Drawn,
}

/// The steps from one fresh start to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Project {
    /// 0 is the board that the history began with.
    pub number: u64,
    pub has_handiwork: bool,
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
    pub selection: Option<Rect>,
}

impl Step {
    fn painted(&self) -> &[Dab] {
        if let Record::Paint(cells) = &self.record { cells } else { &[] }
    }

    fn snapshot(&self) -> Option<&Snapshot> {
        if let Record::Whole(snapshot) = &self.record { Some(snapshot) } else { None }
    }
}

pub struct History {
    /// The first is never a paint.
    steps: Vec<Step>,
    /// The step that the board stands after.
    cursor: usize,
    /// The step at the cursor is a paint or a passage that may go on.
    open: bool,
    tree: StretchTree,
    present: Sample,
    projects: u64,
    budget_bytes: usize,
    forgot_steps: bool,
}

impl History {
    pub(super) fn new(first: Snapshot, population: u128, budget_bytes: usize) -> Self {
        let present = Sample { generation: first.generation, population };
        let first = Step {
            change: Change::Load,
            record: Record::Whole(first.into()),
            origin: Arc::default(),
            footing: Footing { tip: None, stance: Stance::Drawn },
            project: Project::default(),
            selection: None,
        };
        Self {
            steps: vec![first],
            cursor: 0,
            open: false,
            tree: StretchTree::default(),
            present,
            projects: 0,
            budget_bytes,
            forgot_steps: false,
        }
    }

    fn step(&self) -> &Step {
        &self.steps[self.cursor]
    }

    pub fn next_undo(&self) -> Option<Change> {
        (self.cursor > 0).then(|| self.step().change)
    }

    pub fn next_redo(&self) -> Option<Change> {
        self.steps.get(self.cursor + 1).map(|step| step.change)
    }

    pub fn origin(&self) -> &Arc<Origin> {
        &self.step().origin
    }

    pub fn project(&self) -> Project {
        self.step().project
    }

    pub fn timeline(&self) -> Timeline<'_> {
        let Footing { tip, stance } = self.step().footing;
        let loose_end = (stance != Stance::OnTimeline).then_some(self.present);
        Timeline { tree: &self.tree, tip, loose_end }
    }

    /// The board after each edit that leads to the present, and whether that edit changed its cells.
    /// Those before the last drawing are left out if they are large.
    pub(super) fn edits_so_far(&self) -> Vec<(Snapshot, bool)> {
        const MOST_EARLIER_BYTES: usize = 1 << 20;
        let (mut edits, mut earlier_bytes) = (Vec::new(), 0);
        let mut is_earlier = self.is_at_new_drawing();
        for (_, stretch) in self.tree.line(self.step().footing.tip) {
            earlier_bytes += if is_earlier { stretch.start().cells.heap_bytes() } else { 0 };
            if earlier_bytes > MOST_EARLIER_BYTES {
                break;
            }
            edits.push((stretch.start().clone(), stretch.from_drawing));
            is_earlier |= stretch.from_drawing;
        }
        edits.reverse();
        edits
    }

    /// From the last edit to the present, unless that edit is the present.
    pub(super) fn checkpoints_so_far(&self) -> &[Snapshot] {
        let now = self.present.generation;
        self.timeline().whereabouts(now).map_or(&[], |here| here.stretch.checkpoints_until(now))
    }

    /// The cells have been edited since the board last moved in time.
    pub(super) fn is_at_new_drawing(&self) -> bool {
        self.step().footing.stance == Stance::Drawn
    }

    /// Makes one step of the last load and all that followed it, which must end with a whole board.
    pub(super) fn merge_into_load(&mut self) {
        let is_load = |step: &Step| step.change == Change::Load;
        if let Some(load) = self.steps[..=self.cursor].iter().rposition(is_load) {
            self.steps.drain(load..self.cursor);
            (self.cursor, self.steps[load].change) = (load, Change::Load);
        }
    }

    /// Undo replays them all, and the budget cannot drop one without the others.
    pub(super) fn has_too_many_dabs(&self) -> bool {
        const MOST: usize = 200_000;
        let paints =
            self.steps[..=self.cursor].iter().rev().take_while(|it| it.snapshot().is_none());
        self.open && paints.map(|step| step.painted().len()).sum::<usize>() > MOST
    }

    pub(super) fn present(&self) -> Sample {
        self.present
    }

    /// The board calls this whenever it has changed.
    pub(super) fn set_present(&mut self, present: Sample) {
        self.present = present;
    }

    /// In every step that has it.
    pub(in crate::session) fn change_origin(&mut self, old: &Arc<Origin>, new: Origin) {
        let new = Arc::new(new);
        for step in self.steps.iter_mut().filter(|step| Arc::ptr_eq(&step.origin, old)) {
            step.origin = new.clone();
        }
    }

    /// The step that is just made or added to took the selection from `before` to `after`.
    pub(in crate::session) fn note_selection(&mut self, before: Rect, after: Rect) {
        self.steps[self.cursor].selection.get_or_insert([before; 2])[1] = after;
    }

    pub(in crate::session) fn open_change(&self) -> Option<Change> {
        self.open.then(|| self.step().change)
    }

    /// Ends the open step. It is kept whole if it gets the board that it `arrived` at, as a passage must.
    pub(super) fn close(&mut self, arrived: Option<Snapshot>) {
        let was_open = std::mem::take(&mut self.open);
        if let Some(arrived) = arrived {
            self.steps[self.cursor].record = Record::Whole(arrived.clone().into());
            self.add_checkpoint(arrived);
        } else if was_open {
            self.trim();
        }
    }

    pub(super) fn replace(&mut self, change: Change, snapshot: Snapshot) {
        self.push(change, Record::Whole(snapshot.into()), self.footing_after(change));
    }

    /// Adds to the open step of this kind, or opens one.
    pub(super) fn paint(&mut self, change: Change, dab: Dab) {
        if self.open_change() != Some(change) {
            self.push(change, Record::Paint(Vec::new()), self.footing_after(change));
            self.open = true;
        }
        if let Record::Paint(cells) = &mut self.steps[self.cursor].record {
            cells.push(dab);
        }
    }

    pub(super) fn describe(&mut self, origin: Origin) {
        self.push(Change::Notes, Record::Paint(Vec::new()), self.step().footing);
        self.describe_last_step(origin);
    }

    pub(in crate::session) fn describe_last_step(&mut self, origin: Origin) {
        self.steps[self.cursor].origin = Arc::new(origin);
    }

    /// An edit leaves behind whatever came after the present.
    fn footing_after(&self, change: Change) -> Footing {
        let (now, Footing { tip, stance }) = (self.present.generation, self.step().footing);
        let is_at_drawing = self.timeline().whereabouts(now).is_some_and(|here| {
            here.stretch.from_drawing && here.stretch.start().generation == now
        });
        let keeps_cells = matches!(change, Change::Rule | Change::Board);
        let is_adjusted = keeps_cells && stance != Stance::Drawn && !is_at_drawing;
        let mut line = self.tree.line(tip.filter(|_| !change.starts_afresh()));
        Footing {
            tip: line.find(|(_, stretch)| stretch.start().generation < now).map(|(id, _)| id),
            stance: if is_adjusted { Stance::Adjusted } else { Stance::Drawn },
        }
    }

    /// Opens a run or a travel from `start`, which is the present.
    pub(super) fn begin_passage(&mut self, change: Change, start: Snapshot) {
        let Footing { mut tip, stance } = self.step().footing;
        if stance != Stance::OnTimeline {
            let from_drawing = stance == Stance::Drawn;
            let stretch = Stretch::new(start.clone(), self.present.population, from_drawing);
            tip = Some(self.tree.add(stretch, tip));
        }
        self.push(change, Record::Whole(start.into()), Footing { tip, stance: Stance::OnTimeline });
        self.open = true;
    }

    fn present_stretch(&mut self) -> Option<&mut Stretch> {
        let id = self.timeline().whereabouts(self.present.generation)?.id;
        self.tree.get_mut(id)
    }

    /// Puts the present on the plot.
    pub(super) fn record(&mut self) {
        let present = self.present;
        if let Some(stretch) = self.present_stretch() {
            stretch.record(present);
        }
    }

    pub(super) fn add_checkpoint(&mut self, present: Snapshot) {
        if let Some(stretch) = self.present_stretch() {
            stretch.add_checkpoint(present);
        }
        self.trim();
    }

    fn push(&mut self, change: Change, record: Record, footing: Footing) {
        let (mut origin, mut project) = (self.origin().clone(), self.project());
        if change.starts_afresh() {
            self.projects += 1;
            (origin, project) =
                (Arc::default(), Project { number: self.projects, has_handiwork: false });
        }
        project.has_handiwork |= change.is_handiwork();
        self.cursor += 1;
        let step = Step { change, record, origin, footing, project, selection: None };
        self.steps.insert(self.cursor, step);
        self.open = false;
        self.forget_redo();
        self.trim();
    }

    pub(super) fn forget_redo(&mut self) {
        if self.next_redo().is_some() {
            self.steps.truncate(self.cursor + 1);
            self.drop_unreachable_stretches();
        }
    }

    pub(super) fn undo(&mut self) -> Route {
        let Some(earlier) = self.cursor.checked_sub(1) else { return Route::default() };
        let undone = &self.steps[std::mem::replace(&mut self.cursor, earlier)];
        let selection = undone.selection.map(|[before, _]| before);
        if let Record::Paint(dabs) = &undone.record {
            let cells = dabs.iter().rev().map(|dab| (dab.cell, dab.before)).collect();
            return Route { restart: None, cells, selection };
        }
        let base = self.steps[..=earlier].iter().rposition(|step| step.snapshot().is_some());
        Route { selection, ..self.route_through(base.unwrap_or(0)) }
    }

    pub(super) fn redo(&mut self) -> Route {
        if self.next_redo().is_none() {
            return Route::default();
        }
        self.cursor += 1;
        self.route_through(self.cursor)
    }

    /// Replays the steps from `first` to the cursor, of which only the first may be whole.
    fn route_through(&self, first: usize) -> Route {
        let dabs = self.steps[first..=self.cursor].iter().flat_map(Step::painted);
        Route {
            restart: self.steps[first].snapshot().cloned(),
            cells: dabs.map(|dab| (dab.cell, dab.after)).collect(),
            selection: self.step().selection.map(|[_, after]| after),
        }
    }
}
