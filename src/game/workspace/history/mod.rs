//! One log of everything that happened to a board, under one memory budget.
//!
//! Undo and redo move a cursor along its steps. Each step also stands on a [`Timeline`], whose
//! checkpoints let any generation be recomputed.

mod change;
mod moments;
mod segment;
mod timeline;
mod tree;
mod trimming;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use change::Change;
pub(crate) use segment::{Sample, coarse_spacing, fine_spacing, unbroken_runs};
pub(crate) use timeline::Timeline;

use self::segment::Segment;
use self::tree::{SegmentId, SegmentTree};
use crate::engine::Snapshot;
use crate::format::{CellStates, SaveHeader};
use crate::game::opening::Origin;
use crate::game::settings::SetupChoice;
use crate::pattern::{Point, Rect, State};

struct Step {
    change: Change,
    record: Record,
    origin: Arc<Origin>,
    /// The user chose this much of the rule and the board. The rest came with a pattern.
    choice: SetupChoice,
    /// The last random fill had this seed.
    seed: u64,
    position: TimePosition,
    drawing: Drawing,
    /// Measures the handiwork in the drawing so far, as a saved board does.
    work: u64,
    /// A step that restores an edit has the cells that the edit set.
    restored_patch: Option<CellStates>,
    /// Holds the selection before and after the step, if it was made with one.
    selection: Option<[Rect; 2]>,
}

enum Record {
    /// Holds the board after the step. A run or travel that is still open has the board before it.
    Whole(Box<Snapshot>),
    /// Holds the cells that were painted on the board of the step before.
    Paint(Vec<CellEdit>),
}

/// Says where a step leaves the board in time.
#[derive(Clone, Copy)]
struct TimePosition {
    /// This is the last segment of its timeline.
    tip: Option<SegmentId>,
    state: EditState,
}

#[derive(Clone, Copy, PartialEq)]
enum EditState {
    OnTimeline,
    /// The rule or the board has changed, and the next run begins a new segment.
    Adjusted,
    /// The cells have changed.
    Drawn,
}

/// A drawing is all the steps from one fresh start to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// 0 is the board that the history began with.
    pub number: u64,
    pub(crate) is_edited: bool,
}

pub(crate) struct CellEdit {
    pub(crate) cell: Point,
    pub(crate) before: State,
    pub(crate) after: State,
}

/// To follow the cursor, a board may start again from a snapshot, and then sets some cells.
#[derive(Default)]
pub(crate) struct Replay {
    pub(crate) restart: Option<Snapshot>,
    pub(crate) cells: Vec<(Point, State)>,
    pub(crate) selection: Option<Rect>,
}

impl Step {
    fn painted(&self) -> &[CellEdit] {
        if let Record::Paint(cells) = &self.record { cells } else { &[] }
    }

    fn snapshot(&self) -> Option<&Snapshot> {
        if let Record::Whole(snapshot) = &self.record { Some(snapshot) } else { None }
    }
}

pub struct History {
    /// The first step is never a paint.
    steps: Vec<Step>,
    /// The board is as this step left it.
    cursor: usize,
    /// The step at the cursor is a paint or a run or travel that may go on.
    open: bool,
    tree: SegmentTree,
    present: Sample,
    drawings_made: u64,
    edits_by_hand: u64,
    budget_bytes: usize,
    forgot_steps: bool,
}

impl History {
    pub(crate) fn new(first: Snapshot, population: u128, budget_bytes: usize) -> Self {
        let present = Sample { generation: first.generation, population };
        let first = Step {
            change: Change::Load,
            record: Record::Whole(first.into()),
            origin: Arc::default(),
            choice: SetupChoice::default(),
            seed: 0,
            position: TimePosition { tip: None, state: EditState::Drawn },
            drawing: Drawing::default(),
            work: 0,
            restored_patch: None,
            selection: None,
        };
        Self {
            steps: vec![first],
            cursor: 0,
            open: false,
            tree: SegmentTree::default(),
            present,
            drawings_made: 0,
            edits_by_hand: 0,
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

    pub fn drawing(&self) -> Drawing {
        self.step().drawing
    }

    /// Returns the numbers of the drawings that undo and redo can reach.
    pub(crate) fn drawings(&self) -> BTreeSet<u64> {
        self.steps.iter().map(|step| step.drawing.number).collect()
    }

    /// Counts every edit that was made by hand, even if it was undone.
    pub(crate) fn edits_by_hand(&self) -> u64 {
        self.edits_by_hand
    }

    pub(crate) fn work(&self) -> u64 {
        self.step().work
    }

    pub(crate) fn add_work(&mut self, work: u64) {
        self.steps[self.cursor].work = self.work().saturating_add(work);
    }

    pub(crate) fn seed(&self) -> u64 {
        self.step().seed
    }

    pub(crate) fn set_seed(&mut self, seed: u64) {
        self.steps[self.cursor].seed = seed;
    }

    pub fn choice(&self) -> &SetupChoice {
        &self.step().choice
    }

    /// Adds to what the user has chosen, from the present step on.
    pub(crate) fn choose(&mut self, SetupChoice { rule, grid }: SetupChoice) {
        let earlier = self.choice().clone();
        let choice = SetupChoice { rule: rule.or(earlier.rule), grid: grid.or(earlier.grid) };
        self.present_segment().into_iter().for_each(|segment| segment.choice = choice.clone());
        self.steps[self.cursor].choice = choice;
    }

    /// The board has moved along the timeline into another segment, where other choices may have held.
    pub(crate) fn enter_segment(&mut self) {
        if let Some(choice) = self.present_segment().map(|segment| segment.choice.clone()) {
            self.steps[self.cursor].choice = choice;
        }
    }

    pub fn timeline(&self) -> Timeline<'_> {
        let TimePosition { tip, state } = self.step().position;
        let edited_present = (state != EditState::OnTimeline).then_some(self.present);
        Timeline { tree: &self.tree, tip, edited_present }
    }

    /// Returns the checkpoints from the last edit to the present, unless that edit is the present.
    pub(crate) fn checkpoints_so_far(&self) -> &[Snapshot] {
        let now = self.present.generation;
        self.timeline().locate(now).map_or(&[], |here| here.segment.checkpoints_until(now))
    }

    /// Returns the generation of the last edit that leads to the present.
    pub(crate) fn run_start(&self) -> u64 {
        self.checkpoints_so_far().first().map_or(self.present.generation, |start| start.generation)
    }

    /// Says whether the cells have been edited since the board last moved in time.
    pub(crate) fn is_at_new_drawing(&self) -> bool {
        self.step().position.state == EditState::Drawn
    }

    /// Makes one step of the last load and all that followed it, which must end with a whole board.
    pub(crate) fn merge_into_load(&mut self) {
        let is_load = |step: &Step| step.change == Change::Load;
        if let Some(load) = self.steps[..=self.cursor].iter().rposition(is_load) {
            self.steps.drain(load..self.cursor);
            (self.cursor, self.steps[load].change) = (load, Change::Load);
        }
    }

    /// Undo replays all cell edits, and the budget cannot drop one without the others.
    pub(crate) fn has_too_many_cell_edits(&self) -> bool {
        const MOST: usize = 200_000;
        let paints =
            self.steps[..=self.cursor].iter().rev().take_while(|it| it.snapshot().is_none());
        self.open && paints.map(|step| step.painted().len()).sum::<usize>() > MOST
    }

    pub(crate) fn present(&self) -> Sample {
        self.present
    }

    /// The board calls this whenever it has changed.
    pub(crate) fn set_present(&mut self, present: Sample) {
        self.present = present;
    }

    /// Records that the latest step took the selection from `before` to `after`.
    pub(crate) fn note_selection(&mut self, before: Rect, after: Rect) {
        self.steps[self.cursor].selection.get_or_insert([before; 2])[1] = after;
    }

    /// If the latest step moved a selection, returns the notes before it, and from where to where.
    pub(crate) fn last_move(&self) -> Option<(&Origin, [Rect; 2])> {
        let areas = self.step().selection.filter(|_| self.step().change == Change::Move)?;
        Some((&self.steps[self.cursor.checked_sub(1)?].origin, areas))
    }

    pub(crate) fn open_change(&self) -> Option<Change> {
        self.open.then(|| self.step().change)
    }

    /// Ends the open step. A run or a travel must be given the board that it `arrived` at, which
    /// the step then keeps whole.
    pub(crate) fn close(&mut self, arrived: Option<Snapshot>) {
        let was_open = std::mem::take(&mut self.open);
        if let Some(arrived) = arrived {
            self.steps[self.cursor].record = Record::Whole(arrived.clone().into());
            self.add_checkpoint(arrived);
        } else if was_open {
            self.trim();
        }
    }

    pub(crate) fn replace(&mut self, change: Change, snapshot: Snapshot) {
        self.push(change, Record::Whole(snapshot.into()), self.position_after(change));
    }

    /// Adds to the open step of this kind, or opens one.
    pub(crate) fn paint(&mut self, change: Change, edit: CellEdit) {
        if self.open_change() != Some(change) {
            self.push(change, Record::Paint(Vec::new()), self.position_after(change));
            self.open = true;
        }
        if let Record::Paint(cells) = &mut self.steps[self.cursor].record {
            cells.push(edit);
        }
        self.add_work(u64::from(change == Change::Draw));
    }

    pub(crate) fn describe(&mut self, origin: Origin) {
        self.push(Change::Notes, Record::Paint(Vec::new()), self.step().position);
        self.add_work(origin.letters_apart_from(self.origin()));
        self.describe_last_step(origin);
    }

    pub(crate) fn describe_last_step(&mut self, origin: Origin) {
        self.steps[self.cursor].origin = Arc::new(origin);
    }

    /// An edit leaves behind whatever came after the present.
    fn position_after(&self, change: Change) -> TimePosition {
        let (now, TimePosition { tip, state }) = (self.present.generation, self.step().position);
        let is_at_drawing = self.timeline().locate(now).is_some_and(|here| {
            here.segment.from_drawing && here.segment.start().generation == now
        });
        let keeps_cells = matches!(change, Change::Rule | Change::Board);
        let is_adjusted = keeps_cells && state != EditState::Drawn && !is_at_drawing;
        let mut line = self.tree.line(tip.filter(|_| !change.starts_afresh()));
        TimePosition {
            tip: line.find(|(_, segment)| segment.start().generation < now).map(|(id, _)| id),
            state: if is_adjusted { EditState::Adjusted } else { EditState::Drawn },
        }
    }

    /// Opens a run or a travel from `start`, which is the present.
    pub(crate) fn begin_time_step(&mut self, change: Change, start: Snapshot) {
        let TimePosition { mut tip, state } = self.step().position;
        if state != EditState::OnTimeline {
            let from_drawing = state == EditState::Drawn;
            let segment = Segment::new(
                start.clone(),
                self.present.population,
                from_drawing,
                self.choice().clone(),
                self.present_patch(),
            );
            tip = Some(self.tree.add(segment, tip));
        }
        self.push(
            change,
            Record::Whole(start.into()),
            TimePosition { tip, state: EditState::OnTimeline },
        );
        self.open = true;
    }

    fn present_segment(&mut self) -> Option<&mut Segment> {
        let id = self.timeline().locate(self.present.generation)?.id;
        self.tree.get_mut(id)
    }

    /// Puts the present on the plot.
    pub(crate) fn record(&mut self) {
        self.record_sample(self.present);
    }

    /// Puts a generation on the plot, which is later than any so far in the present segment.
    pub(crate) fn record_sample(&mut self, sample: Sample) {
        if let Some(segment) = self.present_segment() {
            segment.record(sample);
        }
    }

    pub(crate) fn add_checkpoint(&mut self, present: Snapshot) {
        if let Some(segment) = self.present_segment() {
            segment.add_checkpoint(present);
        }
        self.trim();
    }

    fn push(&mut self, change: Change, record: Record, position: TimePosition) {
        let (mut origin, mut drawing, mut work) =
            (self.origin().clone(), self.drawing(), self.work());
        if change.starts_afresh() {
            (self.drawings_made, work) = (self.drawings_made + 1, 0);
            (origin, drawing) =
                (Arc::default(), Drawing { number: self.drawings_made, is_edited: false });
        }
        drawing.is_edited |= change.is_user_work();
        self.edits_by_hand += u64::from(change.is_user_work());
        work = work.saturating_add(u64::from(change.is_user_work()) * SaveHeader::WORK_OF_AN_EDIT);
        self.cursor += 1;
        let (choice, seed) =
            (self.steps[self.cursor - 1].choice.clone(), self.steps[self.cursor - 1].seed);
        let step = Step {
            change,
            record,
            origin,
            choice,
            seed,
            position,
            drawing,
            work,
            restored_patch: None,
            selection: None,
        };
        self.steps.insert(self.cursor, step);
        self.open = false;
        self.forget_redo();
        self.trim();
    }

    fn forget_redo(&mut self) {
        if self.next_redo().is_some() {
            self.steps.truncate(self.cursor + 1);
            self.drop_unreachable_segments();
        }
    }

    pub(crate) fn undo(&mut self) -> Replay {
        let Some(earlier) = self.cursor.checked_sub(1) else { return Replay::default() };
        let undone = &self.steps[std::mem::replace(&mut self.cursor, earlier)];
        let selection = undone.selection.map(|[before, _]| before);
        if let Record::Paint(edits) = &undone.record {
            let cells = edits.iter().rev().map(|edit| (edit.cell, edit.before)).collect();
            return Replay { restart: None, cells, selection };
        }
        let base = self.steps[..=earlier].iter().rposition(|step| step.snapshot().is_some());
        Replay { selection, ..self.replay_from(base.unwrap_or(0)) }
    }

    pub(crate) fn redo(&mut self) -> Replay {
        if self.next_redo().is_none() {
            return Replay::default();
        }
        self.cursor += 1;
        self.replay_from(self.cursor)
    }

    /// Replays the steps from `first` to the cursor, of which only the first may be whole.
    fn replay_from(&self, first: usize) -> Replay {
        let edits = self.steps[first..=self.cursor].iter().flat_map(Step::painted);
        Replay {
            restart: self.steps[first].snapshot().cloned(),
            cells: edits.map(|edit| (edit.cell, edit.after)).collect(),
            selection: self.step().selection.map(|[_, after]| after),
        }
    }
}
