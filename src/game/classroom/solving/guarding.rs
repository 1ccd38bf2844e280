//! The commands that would spoil a task's board, or give its answer away.

use super::{OpenTask, Solve, SolveNotice};
use crate::game::arrange::Arrange;
use crate::game::classroom::Print;
use crate::game::command::{Command, Edit, File, Inspect, Play, Pointer, Publish, Store, Tables};
use crate::game::exercise::Secrecy;
use crate::game::lessons::practice_board::{is_edit, puts_pen_down, rewind_for_edit, would_run};
use crate::game::tool::Tool;
use crate::game::workspace::Workspace;

/// What becomes of a command while a set is open.
pub(super) enum Interception {
    Pass,
    Done,
    Refused(SolveNotice),
    Instead(Solve),
}

/// Says whether it shows the future some other way than by running the board.
fn looks_ahead(command: &Command) -> bool {
    matches!(
        command,
        Command::Play(Play::TravelTo(1..) | Play::SetStep(_))
            | Command::Pointer(Pointer::SetPreview(1..) | Pointer::ShiftPhase(_))
            | Command::Print(Print::Board(..))
            | Command::Arrange(Arrange::Advance(..))
            | Command::Compare(_)
            | Command::File(File::Export(..))
            | Command::Publish(Publish::Picture(..))
    )
}

/// Says whether it has the game explain, name or supply a pattern.
fn asks_for_help(command: &Command) -> bool {
    matches!(
        command,
        Command::Pointer(Pointer::Choose(Tool::Why) | Pointer::PickUp(_))
            | Command::Store(Store::PickUpPattern(_))
            | Command::Inspect(Inspect::Census | Inspect::Identify)
    )
}

fn replaces_board(command: &Command) -> bool {
    matches!(
        command,
        Command::Edit(Edit::Random | Edit::Refill | Edit::Adjust(_) | Edit::Suit(_))
            | Command::Edit(Edit::RetryOn(_) | Edit::Crop(_))
            | Command::Tables(Tables::Choose(_) | Tables::Use(_))
    )
}

impl OpenTask {
    pub(super) fn intercept(
        &mut self,
        command: &Command,
        workspace: &mut Workspace,
    ) -> Interception {
        use Interception::*;
        if self.is_marking() && self.marks.follow(command, workspace) {
            self.note_marks(workspace);
        }
        let is_answer_on_board = self.is_marking() || self.is_making();
        let is_switch = matches!(command, Command::Edit(Edit::SwitchInput(_)));
        match command {
            _ if self.is_marking() && puts_pen_down(command, workspace) => Done,
            _ if self.secrecy() == Secrecy::Test && asks_for_help(command) => {
                Refused(SolveNotice::NotInTest)
            }
            Command::Edit(Edit::Clear) if is_answer_on_board => Instead(Solve::Restart),
            _ if self.is_making() && replaces_board(command) => Refused(SolveNotice::BoardFixed),
            _ if self.is_making() => {
                rewind_for_edit(command, workspace);
                Pass
            }
            _ if !self.holds_board() => Pass,
            _ if would_run(command) || looks_ahead(command) || is_switch => match self.answer() {
                _ if self.is_test => Refused(SolveNotice::NotInTest),
                Some(_) if self.is_prediction() && would_run(command) => Instead(Solve::Check),
                _ => Refused(SolveNotice::AnswerFirst),
            },
            Command::Edit(Edit::Clear) => Refused(SolveNotice::BoardFixed),
            _ if replaces_board(command) || is_edit(command, workspace.editor()) => {
                Refused(SolveNotice::BoardFixed)
            }
            _ => Pass,
        }
    }
}
