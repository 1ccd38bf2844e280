//! The teacher's pages of the Learn tab.

mod kinds;
mod parts;
mod qr_code;
mod sending;
mod set;
mod sets;
mod steps;
mod task;
mod verdict;

use egui::Ui;
use egui::style::ScrollAnimation;

use self::kinds::NumberFields;
pub(crate) use self::qr_code::show as show_qr_code;
pub(crate) use self::sets::entrance;
use self::steps::StepList;
pub(crate) use self::steps::offer_to_copy;
use crate::game::{Author, AuthorPage, Authoring};
use crate::ui::context::Context;
use crate::ui::field::Field;

#[derive(Default)]
pub(crate) struct TeacherPages {
    /// The fields belong to this page.
    page: AuthorPage,
    has_been_shown: bool,
    numbers: NumberFields,
    address: Field,
    steps: StepList,
}

impl<'a> Context<'a> {
    pub(crate) fn authoring(&self) -> &'a Authoring {
        &self.game.classroom.authoring
    }

    pub(crate) fn edits_a_task(&self) -> bool {
        self.authoring().open_task().is_some()
    }
}

impl TeacherPages {
    /// Says whether a set has just been opened, which calls for the Learn tab.
    pub(crate) fn follow_game(&mut self, cx: &mut Context, is_in_sight: bool) -> bool {
        let (before, page) = (self.page, cx.authoring().page());
        if page != before {
            *self = Self { page, steps: std::mem::take(&mut self.steps), ..Self::default() };
        } else if page == AuthorPage::Sets && !is_in_sight {
            // A link that is opened later is to be done, and not to be kept.
            cx.send(Author::Show(AuthorPage::Closed));
        }
        page.set().is_some() && page.set() != before.set()
    }

    /// Says whether one of the pages is open.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        let authoring = cx.authoring();
        // A task is left by the button at its foot, and should not open there again.
        if !std::mem::replace(&mut self.has_been_shown, true) && cx.edits_a_task() {
            ui.scroll_to_cursor_animation(Some(egui::Align::TOP), ScrollAnimation::none());
        }
        match (authoring.page(), authoring.open_set(), authoring.open_task()) {
            (AuthorPage::Closed, ..) => return false,
            (_, None, _) => sets::show(ui, cx),
            (_, Some(set), Some(task)) => task::show(ui, cx, (set, task), &mut self.numbers),
            (AuthorPage::Steps(_), Some(set), _) => self.steps.show(ui, cx, set),
            (AuthorPage::Send(_), Some(set), _) => sending::show(ui, cx, set, &mut self.address),
            (_, Some(set), _) => set::show(ui, cx, set),
        }
        true
    }
}
