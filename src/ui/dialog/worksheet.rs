//! The dialog that makes a worksheet and its key, of a set or of the board.

use egui::Ui;

use crate::game::Print;
use crate::teaching::{BoardSheet, PupilName, Side, Task, TaskSet};
use crate::ui::context::Context;
use crate::ui::mirror::share_of_row;
use crate::ui::style::Role;
use crate::ui::text_edit::TextBox;
use crate::ui::widgets::scroll_area;
use crate::ui::words::count;

const GENERATIONS: [u64; 6] = [1, 2, 3, 4, 7, 11];

pub(crate) struct WorksheetDialog {
    sheet: BoardSheet,
    /// Each pupil's name is on a line of its own.
    names: String,
}

impl Default for WorksheetDialog {
    fn default() -> Self {
        let [title, instruction, names] = Default::default();
        Self { sheet: BoardSheet { title, instruction, generations: 3 }, names }
    }
}

impl WorksheetDialog {
    /// `set` is the id of one of the teacher's sets.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context, set: Option<u64>) {
        let mut sets = cx.game.classroom.authoring.sets();
        let set = match set.map(|id| sets.find(|it| it.id == id)) {
            // Another window has deleted it.
            Some(None) => return ui.close(),
            set => set.flatten(),
        };
        match set {
            Some(set) => self.ask_for_names(ui, cx, set),
            None => self.ask_about_board(ui, cx),
        }
        let is_busy = cx.game.classroom.printing.is_busy();
        cx.label(ui, if is_busy { "worksheet-busy" } else { "worksheet-how" }, Role::Note);
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            for (side, label) in
                [(Side::Sheet, "worksheet-save"), (Side::Key, "worksheet-save-key")]
            {
                if cx.button(ui, label, width).clicked() {
                    cx.send(match set {
                        Some(set) => Print::Set(Box::new(set.clone()), self.names(set), side),
                        None => Print::Board(self.sheet.clone(), side),
                    });
                }
            }
        });
    }

    fn names(&self, set: &TaskSet) -> Vec<PupilName> {
        let names = self.names.lines().filter(|_| set.varies()).map(PupilName::new);
        names.filter(|name| !name.as_str().is_empty()).collect()
    }

    fn ask_for_names(&mut self, ui: &mut Ui, cx: &mut Context, set: &TaskSet) {
        cx.label(ui, "worksheet-of-set", Role::Body);
        if set.varies() {
            cx.label(ui, "worksheet-names-about", Role::Note);
            let (width, most_characters) = (ui.available_width(), 10_000);
            scroll_area(160.0).show(ui, |ui| {
                let field = TextBox { label: "worksheet-names", width, rows: 4, most_characters };
                field.show(ui, cx, &mut self.names)
            });
        }
    }

    fn ask_about_board(&mut self, ui: &mut Ui, cx: &mut Context) {
        let has_selection = cx.editor().selection.is_some();
        let about = if has_selection { "worksheet-of-selection" } else { "worksheet-of-board" };
        cx.label(ui, about, Role::Body);
        let (width, most_characters) = (ui.available_width(), Task::LONGEST_TEXT);
        TextBox::line("worksheet-title-field", width).show(ui, cx, &mut self.sheet.title);
        scroll_area(120.0).show(ui, |ui| {
            let field = TextBox { label: "worksheet-instruction", width, rows: 2, most_characters };
            field.show(ui, cx, &mut self.sheet.instruction)
        });
        cx.label(ui, "worksheet-generations", Role::Note);
        ui.horizontal(|ui| {
            let width = share_of_row(ui, GENERATIONS.len());
            for generations in GENERATIONS {
                let is_chosen = self.sheet.generations == generations;
                if cx.choice(ui, count(generations), is_chosen, width).clicked() {
                    self.sheet.generations = generations;
                }
            }
        });
    }
}
