//! Taking patterns up, and the commands that give cells an exact place and phase.

use super::{Purpose, Workspace};
use crate::format::Declared;
use crate::game::arrange::{Arrange, ArrangeNotice, Handling};
use crate::game::command::{Adjust, Edit, Pointer};
use crate::game::jobs::Jobs;
use crate::game::notice::Notice;
use crate::game::opening::Opening;
use crate::pattern::Rect;
use crate::rule::{Rule, Setup, States};
use crate::text::Message;

impl Workspace {
    pub(in crate::game) fn arrange(&mut self, command: Arrange, jobs: &mut Jobs) {
        self.editor.release(&mut self.board, &mut self.notices);
        if matches!(command, Arrange::Advance(..) | Arrange::PlanRepeat | Arrange::Repeat) {
            self.pause();
        }
        let (editor, board, version) = (&mut self.editor, &mut self.board, self.settled.version);
        let outcome = match command {
            Arrange::PickUp(opening) => return self.pick_up(*opening),
            Arrange::Advance(part, generations) => editor.advance(part, generations, board, jobs),
            Arrange::PlanRepeat => editor.plan_repeat(),
            Arrange::SetRepeat(change) => {
                return editor.repeat.iter_mut().for_each(|it| it.change(change));
            }
            Arrange::Repeat => editor.repeat(board),
            Arrange::Stop => return editor.stop_working(),
            Arrange::FitSelection => (editor.held_area(board))
                .map(|area| self.view.fit(with_a_margin(area, board.area())))
                .ok_or(Notice::SelectionNeeded),
            command => editor.set_position(&command, board, &mut self.view),
        };
        self.notices.or_show(outcome);
        if self.board.version() != version {
            self.player.stop_seeking();
        }
    }

    /// Takes the results of the editor's jobs, and makes the edits that were waiting for them.
    pub(super) fn collect_edits(&mut self, jobs: &mut Jobs) {
        self.editor.collect(&mut self.board, &mut self.notices, jobs);
        if self.editor.ghost.as_mut().is_some_and(|ghost| ghost.take_due_stamp()) {
            self.point(Pointer::Place);
        }
    }

    /// Returns the selection if a copy should keep its margins, which a whole board's are not.
    pub(in crate::game) fn frame_to_copy(&self) -> Option<Rect> {
        self.editor.selected().filter(|&area| area != self.board.area())
    }

    pub(in crate::game) fn pick_up(&mut self, source: Opening) {
        self.take_up(source, Declared::default(), Handling::Stamp);
    }

    pub(super) fn take_up(&mut self, source: Opening, declared: Declared, handling: Handling) {
        if handling == Handling::Part {
            return self.choose_part(source);
        }
        self.editor.release(&mut self.board, &mut self.notices);
        let (before, place) = (self.board.setup().clone(), source.cells.bounds());
        let is_usable = place.is_some() && source.cells.is_editable();
        let taken = self.rule_to_take(&source, declared).filter(|_| is_usable);
        if let Some(rule) = taken.clone() {
            self.change_board(true, |it| _ = it.board.set_setup(Setup { rule, grid: before.grid }));
        }
        let (board, notices) = (&mut self.board, &mut self.notices);
        self.editor.pick_up(source, declared.frame, handling, board, &self.view, notices);
        if let Some(place) = place.filter(|_| is_usable && handling == Handling::PasteInPlace) {
            self.land_in_place(place);
        }
        if let Some(rule) = taken {
            let keep = Message::new("paste-keep-rule").with("rule", before.rule.to_string());
            let notice = Notice::from(ArrangeNotice::RuleTaken { rule: rule.to_string() });
            self.notices.add(notice.offering(keep, Edit::Suit(Adjust::Rule(before.rule))));
        }
    }

    /// An empty board takes a pattern's rule, unless its own runs the pattern just the same.
    fn rule_to_take(&self, source: &Opening, declared: Declared) -> Option<Rule> {
        let (Setup { rule, grid }, own) = (self.board.setup(), source.rule.clone()?);
        let is_free = self.board.population() == 0 && self.purpose == Purpose::Own;
        let is_served = own == *rule || (own.states() == States::Two && own.behaves_as(rule));
        let is_a_guess = own.is_life() && !declared.has_rule;
        let can_run = Setup { rule: own.clone(), grid: *grid }.check().is_ok();
        (is_free && can_run && !is_served && !is_a_guess).then_some(own)
    }

    /// Cells whose place is off this board stay in hand.
    fn land_in_place(&mut self, place: Rect) {
        let Some(ghost) = &mut self.editor.ghost else { return };
        if self.board.area().encloses(place) {
            ghost.pin(place.corner());
            self.point(Pointer::Place);
            self.view.reveal(place.centre());
        } else if ghost.fits(self.board.area()) {
            let notice = Notice::from(ArrangeNotice::PlaceOffBoard);
            self.notices.add(notice.offering("offer-infinite", Edit::Suit(Adjust::Infinite)));
        }
    }
}

fn with_a_margin(area: Rect, board: Rect) -> Rect {
    area.grown((area.width.max(area.height) / 8).max(3), board)
}
