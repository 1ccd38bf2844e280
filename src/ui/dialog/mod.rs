//! The dialogs, which open over the whole window and hold the game's keys back.

mod add_pattern;
mod annotations;
mod autosaved;
mod closing;
mod export;
mod go_to;
mod key_editor;
mod notes;
mod save_as;
mod step_size;
mod worksheet;

use egui::{Id, Modal, Ui, Vec2};

use self::autosaved::DeletedBoards;
use self::export::ExportDialog;
use self::key_editor::KeyEditor;
use self::notes::Draft;
use self::save_as::SaveAs;
use super::context::{AddWidgets, Context};
use super::field::{Field, show_problem};
use super::help;
use super::pages::{Annotation, Dialog};
use super::scrolling::keep_field_in_sight;
use super::style::Role;
use super::widgets::{close_button, scroll_area};
use crate::format::Address;
use crate::game::{Close, Command, Prefer};
use crate::text::Message;

impl Dialog {
    /// Help has tabs in place of a title.
    fn title_and_width(self) -> (Option<&'static str>, f32) {
        match self {
            Self::Help(_) => (None, 720.0),
            Self::Address => (Some("address-title"), 460.0),
            Self::GoTo => (Some("go-to-title"), 400.0),
            Self::StepSize => (Some("step-size-title"), 400.0),
            Self::KeyEditor => (Some("key-editor-title"), 560.0),
            Self::SaveAs => (Some("save-title"), 420.0),
            Self::Notes => (Some("notes-title"), 620.0),
            Self::Export => (Some("export-title"), 420.0),
            Self::AutosavedBoards => (Some("kept-title"), 460.0),
            Self::AddPattern => (Some("own-add-title"), 420.0),
            Self::Worksheet(_) => (Some("worksheet-dialog"), 440.0),
            Self::Annotate(subject) => (Some(subject.title()), 460.0),
            Self::Closing => (Some("closing-title"), 440.0),
        }
    }
}

#[derive(Default)]
pub(crate) struct Dialogs {
    address: Field,
    generation: Field,
    step_size: Field,
    key_editor: KeyEditor,
    save_as: SaveAs,
    notes: Option<Draft>,
    export: ExportDialog,
    pattern_name: String,
    worksheet: worksheet::WorksheetDialog,
    annotations: annotations::Annotations,
    deleted: DeletedBoards,
    /// This dialog was visible in the last pass.
    shown: Option<Dialog>,
    /// The game's question about closing has been put, so it does not open again.
    has_asked: bool,
}

impl Dialogs {
    pub(crate) fn show(&mut self, ctx: &egui::Context, cx: &mut Context) {
        let is_asking = cx.game.storage.asks_before_closing();
        if is_asking && !std::mem::replace(&mut self.has_asked, true) {
            cx.open(Dialog::Closing);
        }
        self.has_asked &= is_asking;
        self.show_open(ctx, cx);
        self.deleted.commit_once_closed(cx);
        if let Some(draft) = self.notes.take_if(|_| cx.dialog != Some(Dialog::Notes)) {
            draft.commit(cx);
        }
        if is_asking && cx.dialog != Some(Dialog::Closing) {
            cx.send(Close::Cancel);
        }
    }

    pub(crate) fn awaits_a_key(&self) -> bool {
        self.key_editor.awaits_a_key()
    }

    fn show_open(&mut self, ctx: &egui::Context, cx: &mut Context) {
        let Some(dialog) = cx.dialog else { return self.shown = None };
        if let Dialog::Annotate(Annotation::Placing(index)) = dialog {
            return self.annotations.place(ctx, cx, index);
        }
        let room = ctx.content_rect().size() - Vec2::splat(if cx.is_compact { 48.0 } else { 96.0 });
        let size = room.clamp(egui::vec2(120.0, 80.0), egui::vec2(720.0, 700.0));
        let id = Id::new(("dialog", std::mem::discriminant(&dialog)));
        let mut modal = Modal::new(id).frame(cx.colours.floating().inner_margin(16));
        // The export formats differ in height, and their tabs should stay under the pointer.
        if dialog == Dialog::Export {
            let top = ((ctx.content_rect().height() - export::TALLEST) / 2.0).max(0.0);
            modal.area = modal.area.anchor(egui::Align2::CENTER_TOP, [0.0, top]);
        }
        let shown = modal.show(ctx, |ui| {
            // egui first measures a new dialog unseen, and nothing in it can take the focus then.
            let is_new = !ui.is_sizing_pass() && self.shown.replace(dialog) != Some(dialog);
            let (title, width) = dialog.title_and_width();
            if title.is_none() {
                ui.set_height(size.y);
            }
            let has_own_scrolling = title.is_none() || dialog == Dialog::KeyEditor;
            body(ui, cx, size.x.min(width), !has_own_scrolling, |ui, cx| {
                if let Some(title) = title {
                    ui.horizontal(|ui| {
                        cx.label(ui, title, Role::Title);
                        close_button(ui, cx);
                    });
                }
                if is_new {
                    self.prepare(cx, dialog);
                }
                match dialog {
                    Dialog::Help(page) => help::show(ui, cx, page),
                    Dialog::Address => ask_for_address(ui, cx, &mut self.address, is_new),
                    Dialog::GoTo => go_to::show(ui, cx, &mut self.generation, is_new),
                    Dialog::StepSize => step_size::show(ui, cx, &mut self.step_size, is_new),
                    Dialog::KeyEditor => self.key_editor.show(ui, cx, size.y),
                    Dialog::SaveAs => self.save_as.show(ui, cx, is_new),
                    Dialog::Notes => notes::show(ui, cx, &mut self.notes, size.y),
                    Dialog::Export => self.export.show(ui, cx, is_new),
                    Dialog::AutosavedBoards => {
                        autosaved::show(ui, cx, &mut self.deleted, size.y, is_new)
                    }
                    Dialog::AddPattern => add_pattern::show(ui, cx, &mut self.pattern_name, is_new),
                    Dialog::Annotate(it) => self.annotations.show(ui, cx, it, (is_new, size.y)),
                    Dialog::Worksheet(set) => self.worksheet.show(ui, cx, set),
                    Dialog::Closing => closing::show(ui, cx),
                }
            });
        });
        if shown.should_close() {
            cx.dialog = None;
        }
    }

    fn prepare(&mut self, cx: &Context, dialog: Dialog) {
        match dialog {
            Dialog::SaveAs => self.save_as = SaveAs::suggest(cx),
            Dialog::GoTo => self.generation = Field::default(),
            Dialog::KeyEditor => self.key_editor = KeyEditor::default(),
            Dialog::Notes => self.notes = Draft::if_blank(cx),
            Dialog::AddPattern => self.pattern_name.clear(),
            _ => {}
        }
    }
}

/// On a compact screen it scrolls, if it `may_scroll`, since a keyboard can leave it very little room.
fn body(ui: &mut Ui, cx: &mut Context, width: f32, may_scroll: bool, contents: impl AddWidgets) {
    const MARGINS: f32 = 40.0;
    if !(cx.is_compact && may_scroll) {
        return cx.column(ui, width, contents);
    }
    ui.set_width(width);
    scroll_area((ui.ctx().content_rect().height() - MARGINS).max(0.0)).show(ui, |ui| {
        cx.column(ui, width, contents);
        keep_field_in_sight(ui, cx);
    });
}

fn ask_for_address(ui: &mut Ui, cx: &mut Context, field: &mut Field, is_new: bool) {
    cx.label(ui, "address-text", Role::Body);
    let address = cx.game.preferences.address().map(Address::to_string).unwrap_or_default();
    let typed = field.show(ui, cx, ("address-field", address), ui.available_width(), parse_address);
    if is_new {
        field.select_all(&typed.response);
    }
    show_problem(ui, cx, field.problem());
    let has_address = typed.value.is_some()
        || (cx.game.preferences.address().is_some() && field.problem().is_none());
    cx.send_some(typed.value.map(Prefer::Address));
    let is_asked = cx.button(ui, "share", 160.0).clicked() || typed.entered;
    if is_asked && has_address {
        cx.send(Command::Share);
        ui.close();
    } else if is_asked && field.problem().is_none() {
        field.submit(parse_address);
    }
}

fn parse_address(text: &str) -> Result<Address, Message> {
    Ok(text.parse()?)
}
