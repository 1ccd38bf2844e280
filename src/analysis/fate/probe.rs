//! Runs a copy of a board, without trails, which would make a ship look like a growth.

use std::ops::Deref;
use std::sync::Arc;

use crate::analysis::cell_list::plain;
use crate::analysis::{Cell, window};
use crate::engine::{Engine, Halt, Resources, Snapshot};
use crate::pattern::{Pattern, PatternBuilder, Point, Rect, State};
use crate::rule::{Setup, States, is_cleared_by_a_wall};
use crate::task::Progress;

/// Starting an engine takes about this much effort.
pub(crate) const STARTING_EFFORT: u64 = 4096;

pub(crate) struct Probe {
    engine: Box<dyn Engine>,
    resources: Resources,
}

impl Probe {
    pub(crate) async fn start(board: &Snapshot, resources: Resources, progress: &Progress) -> Self {
        let starting = without_trails(board, progress).await.start_job(resources);
        Self { engine: starting.run_within(progress).await, resources }
    }

    pub(crate) async fn restart(&mut self, board: &Snapshot, progress: &Progress) {
        without_trails(board, progress).await.restart(&mut self.engine, self.resources);
    }

    pub(crate) async fn run_to(&mut self, target: u64, progress: &Progress) -> Result<(), Halt> {
        self.engine.run_to(target, progress).await?;
        // Walls need the whole rule, which leaves new trails.
        if has_trails(self.setup()) {
            let board = self.snapshot();
            self.restart(&board, progress).await;
        }
        Ok(())
    }
}

impl Deref for Probe {
    type Target = dyn Engine;

    fn deref(&self) -> &Self::Target {
        &*self.engine
    }
}

pub(crate) fn has_trails(setup: &Setup) -> bool {
    setup.rule.states().has_trails()
}

/// Drops trails and marks. Unless there are walls, which never come or go, it drops History or
/// Super from the rule too.
pub(crate) async fn without_trails(board: &Snapshot, progress: &Progress) -> Snapshot {
    let mut board = board.clone();
    if has_trails(&board.setup) {
        let mut cells =
            converted(&board.cells, |state| plain(States::History, state), progress).await;
        let walls = converted(&cells, |state| State::from(state == States::WALL), progress).await;
        if walls.is_empty() {
            board.setup.rule = board.setup.rule.base();
        } else if board.setup.rule.states() == States::Super {
            let marks = marks_that_matter(&board, &walls, progress).await;
            if !marks.is_empty() {
                cells = cells.with_states(marks).unwrap_or(cells);
            }
        }
        board.cells = Arc::new(cells);
    }
    board
}

/// Lists the dead Super cells that a wall is about to clear. Unlike empty cells, they cannot be born.
async fn marks_that_matter(board: &Snapshot, walls: &Pattern, progress: &Progress) -> Vec<Cell> {
    let only_such = |state| if state % 2 == 0 && is_cleared_by_a_wall(state) { state } else { 0 };
    let (marks, mut found) = (converted(&board.cells, only_such, progress).await, Vec::new());
    if marks.is_empty() {
        return found;
    }
    let rows = board.setup.rule.neighbourhood();
    let is_wall = |place| walls.cropped(Rect::square(place, 1)).is_ok_and(|it| !it.is_empty());
    for (cell, state) in marks.states() {
        let near = rows.iter().flat_map(|(y, columns)| columns.clone().map(|x| Point::new(x, *y)));
        let mut near = near.filter_map(|offset| window::cell_at(&board.setup, cell + offset));
        found.extend(near.any(is_wall).then_some((cell, state)));
        progress.spend(16).await;
    }
    found
}

/// Does what [`Pattern::converted`] does, in slices.
async fn converted(cells: &Pattern, convert: fn(State) -> State, progress: &Progress) -> Pattern {
    if let Pattern::Tree(_) = cells {
        progress.spend(cells.heap_bytes() / 16).await;
        return cells.converted(convert);
    }
    let mut builder = PatternBuilder::default();
    for (start, planes) in cells.words(Rect::PLANE) {
        builder.push_planes(start, planes.converted(convert));
        progress.spend(2).await;
    }
    builder.finish()
}
