//! A task's board while it is edited. It has a workspace of its own, and the teacher's waits.

use crate::game::outbox::Outbox;
use crate::game::preferences::Preferences;
use crate::game::workspace::{Workspace, Workspaces};
use crate::pattern::{Pattern, Rect};
use crate::raster::Version;
use crate::rule::Setup;
use crate::teaching::{Cells, Flaw, Task, TaskBoard, TaskKind};

const TOO_MANY: Flaw = Flaw::TooManyCells { count: Cells::MOST, side: Cells::LONGEST_SIDE };
/// An empty board is shown with this much room to draw in.
const EMPTY_SIGHT: (u64, u64) = (12, 8);
const MARGIN: u64 = 5;

pub(super) struct TaskEditor {
    workspace: u64,
    /// The workspace's board was last read at this version, under this rule.
    seen: (Version, Setup),
    /// The view was last fitted to the drawing with this number.
    drawing: u64,
    /// The task has this board, unless another window has changed it.
    pub(super) board: TaskBoard,
    /// No task can hold what has been drawn, so this one keeps the last board that it could.
    pub(super) flaw: Option<Flaw>,
    pub(super) earlier_kinds: Vec<TaskKind>,
    /// This is the task as it was opened.
    pub(super) before: Task,
}

impl TaskEditor {
    pub(super) fn open(
        task: &Task,
        workspaces: &mut Workspaces,
        preferences: &Preferences,
        outbox: &mut Outbox,
    ) -> Self {
        let workspace = workspaces.open_temporary(task.board.snapshot(), preferences, outbox);
        bring_into_sight(task, workspace);
        Self {
            workspace: workspace.id(),
            seen: (workspace.board().version(), task.board.setup()),
            drawing: workspace.board().history().drawing().number,
            board: task.board.clone(),
            flaw: None,
            earlier_kinds: Vec::new(),
            before: task.clone(),
        }
    }

    pub(super) fn is_on_show(&self, workspaces: &Workspaces) -> bool {
        workspaces.shown().id() == self.workspace
    }

    /// After Clear or Open, the cells should be large enough to draw on.
    pub(super) fn follow_drawing(&mut self, task: &Task, workspace: &mut Workspace) {
        let drawing = workspace.board().history().drawing().number;
        if std::mem::replace(&mut self.drawing, drawing) != drawing {
            bring_into_sight(task, workspace);
        }
    }

    /// Returns the board if an edit has made it another. A run leaves the task as it is.
    pub(super) fn take_edit(&mut self, workspace: &mut Workspace) -> Option<TaskBoard> {
        let now = (workspace.board().version(), workspace.board().setup().clone());
        if now == self.seen || workspace.editor().is_dragging() {
            return None;
        }
        self.seen = now;
        let board = workspace.board_mut();
        // Copying a large board only to refuse it would hold the frame up.
        let has_run = !board.history().checkpoints_so_far().is_empty();
        let drawn = if !has_run && board.population() > Cells::MOST {
            Err(TOO_MANY)
        } else {
            let drawing = board.last_edit();
            TaskBoard::new(drawing.setup, &drawing.cells)
        };
        self.flaw = drawn.as_ref().err().cloned();
        drawn.ok().filter(|drawn| *drawn != self.board)
    }
}

fn bring_into_sight(task: &Task, workspace: &mut Workspace) {
    let area = if let TaskKind::Make(goal) = &task.kind { goal.within } else { None };
    let used = task.board.cells().bounds().into_iter().chain(area).reduce(Rect::union);
    let used = used.unwrap_or(Rect::centred(EMPTY_SIGHT.0, EMPTY_SIGHT.1));
    let board = workspace.board().area();
    let sight = used.intersection(board).map_or(board, |used| used.grown(MARGIN, board));
    workspace.view_mut().fit(sight);
}

/// Returns the selection by itself, or else the whole board as it is now.
pub(super) fn present_board(workspace: &mut Workspace) -> Result<TaskBoard, Flaw> {
    let selected = workspace.editor().selected();
    let board = workspace.board_mut();
    let Some(area) = selected else {
        let is_few = board.population() <= Cells::MOST;
        let present = is_few.then(|| board.snapshot()).ok_or(TOO_MANY)?;
        return TaskBoard::new(present.setup, &present.cells);
    };
    let cells = board.read(area).ok().filter(|cells| cells.population() <= Cells::MOST);
    TaskBoard::new(board.setup().for_cells_alone(), &cells.map(Pattern::centred).ok_or(TOO_MANY)?)
}
