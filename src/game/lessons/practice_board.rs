//! The board of a lesson's step or of a teacher's task: how it is set up, and what is done to it.

use crate::engine::Snapshot;
use crate::game::command::{Adjust, Command, Play, Pointer, Select};
use crate::game::notice::Notice;
use crate::game::opening::Origin;
use crate::game::speed::RunSpeed;
use crate::game::tool::Tool;
use crate::game::workspace::{Board, Editor, Workspace};
use crate::library::{LessonTask, Setting};
use crate::pattern::Rect;
use crate::raster::Version;

/// The board as it was last seen, and the drawing on it at the Check.
pub(in crate::game) struct Checked {
    version: Version,
    drawing: Snapshot,
    /// The run that the Check started has yet to show its fate.
    is_on_show: bool,
}

impl Checked {
    pub(in crate::game) fn new(board: &mut Board, is_making: bool) -> Self {
        Self { version: board.version(), drawing: board.drawing(), is_on_show: is_making }
    }

    /// Says whether the board is no longer what was checked. A drawing that is wrong runs until its
    /// fate shows, and no further.
    pub(in crate::game) fn follow(
        &mut self,
        workspace: &mut Workspace,
        is_making: bool,
        is_wrong: bool,
    ) -> bool {
        let board = workspace.board_mut();
        let has_moved = std::mem::replace(&mut self.version, board.version()) != self.version;
        let is_same_drawing = |board: &mut Board| {
            *board.setup() == self.drawing.setup && board.drawing() == self.drawing
        };
        let is_stale = has_moved && !(is_making && is_same_drawing(board));
        let has_failed = is_wrong && board.fate().is_some();
        if (is_stale || has_failed) && std::mem::take(&mut self.is_on_show) {
            workspace.pause();
        }
        is_stale
    }
}

pub(in crate::game) fn set_up(workspace: &mut Workspace, setting: &Setting, task: &LessonTask) {
    setting
        .sight
        .inspect(|&(width, height)| workspace.view_mut().fit(Rect::centred(width, height)));
    let origin = Origin { entry: setting.entry(), ..Origin::default() };
    workspace.board_mut().history_mut().describe_last_step(origin);
    set_rate(workspace, setting.speed);
    if let Some(state) = setting.pen {
        workspace.point(Pointer::ChooseState(state));
    }
    match setting.selected {
        Some(area) => workspace.select_area(Some(area)),
        None if setting.asks_why => workspace.point(Pointer::Choose(Tool::Why)),
        // A stray cell would spoil a run that is only to be watched.
        None if matches!(
            task,
            LessonTask::RunTo(_)
                | LessonTask::Time(_)
                | LessonTask::TruthTable
                | LessonTask::Output(_)
        ) =>
        {
            workspace.point(Pointer::Choose(Tool::Pan))
        }
        None => {}
    }
    let beside = setting.beside().map(|setup| {
        [Adjust::Rule(setup.rule), setup.grid.map_or(Adjust::Infinite, Adjust::Grid)].map(Some)
    });
    workspace.set_panes(beside.collect());
}

/// The rate is in generations a second.
pub(in crate::game) fn set_rate(workspace: &mut Workspace, rate: Option<u32>) {
    let rate = rate.and_then(|rate| rate.try_into().ok());
    workspace.set_speed(rate.map_or(RunSpeed::NORMAL, RunSpeed::PerSecond));
}

/// The learner may aim at what the run shows, but the answer belongs at its start.
pub(in crate::game) fn rewind_for_edit(command: &Command, workspace: &mut Workspace) {
    if is_edit(command, workspace.editor()) {
        workspace.pause();
        if workspace.board().can_reset() {
            let setup = workspace.board().setup().clone();
            workspace.board_mut().reset(setup);
            workspace.notices.show(Notice::Rewound);
        }
    }
}

pub(in crate::game) fn would_run(command: &Command) -> bool {
    matches!(
        command,
        Command::Play(Play::StartOrPause | Play::Step | Play::StepOnce | Play::GoTo(_))
    )
}

pub(in crate::game) fn puts_pen_down(command: &Command, workspace: &Workspace) -> bool {
    let editor = workspace.editor();
    matches!(command, Command::Pointer(Pointer::Press(_) | Pointer::Tap(_)))
        && editor.tool == Tool::Draw
        && editor.ghost.is_none()
}

pub(in crate::game) fn is_edit(command: &Command, editor: &Editor) -> bool {
    match command {
        Command::Pointer(Pointer::Press(_) | Pointer::Tap(_)) => {
            matches!(editor.tool, Tool::Draw | Tool::Select) || editor.ghost.is_some()
        }
        Command::Pointer(Pointer::Place) => true,
        Command::Arrange(command) => command.changes_cells(editor.ghost.is_some()),
        Command::Select(Select::Delete | Select::DeleteOutside | Select::Fill(_) | Select::Cut) => {
            editor.selected().is_some()
        }
        Command::Pointer(Pointer::Nudge(_) | Pointer::Turn(_)) => {
            editor.ghost.is_none() && editor.selected().is_some()
        }
        _ => false,
    }
}
