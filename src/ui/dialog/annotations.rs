//! The dialogs that list, add, change and delete a board's labels and named views.

use egui::{Area, CursorIcon, Event, Id, Key, Pos2, Rect, Sense, Ui};

use crate::format::script::MOST_LETTERS;
use crate::game::Annotate;
use crate::raster::with_stand_ins;
use crate::text::Message;
use crate::ui::comments::list_ignored;
use crate::ui::context::Context;
use crate::ui::mirror::{from_end, row_from_end, share_of_row};
use crate::ui::notices::bubble;
use crate::ui::pages::{Annotation, Dialog};
use crate::ui::style::{Role, icon};
use crate::ui::text_edit::TextBox;
use crate::ui::widgets::{clickable, scroll_area};
use crate::ui::words::{shortened, verbatim};

impl Annotation {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::List => "script-title",
            Self::NewLabel(_) | Self::Label(_) | Self::Placing(_) => "label-title",
            Self::NewView | Self::View(_) => "views-title",
        }
    }
}

#[derive(Default)]
pub(super) struct Annotations {
    text: String,
    /// The dialog is about this drawing. A dropped file can replace it while the dialog is open.
    drawing: u64,
}

impl Annotations {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        subject: Annotation,
        (is_new, tallest): (bool, f32),
    ) {
        let (script, drawing) = (cx.game.workspace.script(), cx.board().history().drawing().number);
        if is_new {
            let text = match subject {
                Annotation::Label(index) => script.labels.get(index).map(|it| it.text.clone()),
                Annotation::View(index) => script.views.get(index).map(|it| it.name.clone()),
                _ => None,
            };
            *self = Self { text: text.unwrap_or_default(), drawing };
        }
        match subject {
            Annotation::List => list(ui, cx, tallest),
            _ if self.drawing != drawing && !ui.is_sizing_pass() => ui.close(),
            _ => self.edit(ui, cx, subject, is_new),
        }
    }

    fn edit(&mut self, ui: &mut Ui, cx: &mut Context, subject: Annotation, is_new: bool) {
        let is_label = matches!(subject, Annotation::NewLabel(_) | Annotation::Label(_));
        if let Annotation::NewLabel(cell) = subject {
            let at = Message::new("pointer-cell").with("x", cell.x.to_string());
            let at = at.with("y", cell.y.to_string());
            cx.label(ui, Message::new("label-at").with("cell", at), Role::Note);
        } else if subject == Annotation::NewView {
            cx.label(ui, "views-about", Role::Note);
        }
        let line =
            TextBox::line(if is_label { "label-text" } else { "views-name" }, ui.available_width());
        let has_lines = is_label || self.text.contains('\n');
        // A touch screen has no Shift to ask for a new line with.
        let is_entered = !(has_lines && cx.is_for_fingers()) && take_enter(ui);
        let rows = if has_lines { 2 } else { 1 };
        let field =
            TextBox { rows, most_characters: MOST_LETTERS, ..line }.show(ui, cx, &mut self.text);
        if is_new {
            field.request_focus();
        }
        let text = self.text.trim().to_owned();
        let can_save = !text.is_empty() || !is_label;
        let save = match subject {
            Annotation::NewLabel(cell) => Annotate::AddLabel(cell, text),
            Annotation::Label(index) => Annotate::RewordLabel(index, text),
            Annotation::View(index) => Annotate::RenameView(index, text),
            _ => Annotate::AddView(text),
        };
        let is_old = matches!(subject, Annotation::Label(_) | Annotation::View(_));
        row_from_end(ui, |ui| {
            let width = share_of_row(ui, 3).min(130.0);
            if cx.button_if(ui, can_save, "save", width).clicked() || (is_entered && can_save) {
                cx.send(save.clone());
                cx.dialog = None;
            }
            let second = match subject {
                Annotation::View(_) => "views-update",
                _ if is_label => "label-move",
                _ => return,
            };
            if cx.button_if(ui, can_save, second, width).clicked() {
                cx.send(save);
                cx.dialog = after_second_button(cx, subject);
            }
            if is_old && cx.button(ui, "label-delete", width).clicked() {
                cx.send_some(deletion(subject));
                cx.dialog = None;
            }
        });
    }

    /// Waits for a click on the board, and moves the label there.
    pub(super) fn place(&self, ctx: &egui::Context, cx: &mut Context, index: usize) {
        const CANCEL_WIDTH: f32 = 80.0;
        let screen = cx.view().screen();
        let in_points = |corners: [[f64; 2]; 2]| {
            Rect::from(
                corners.map(|it| Pos2::from(it.map(|px| (px / screen.pixels_per_point) as f32))),
            )
        };
        let (canvas, mut room) = (in_points(screen.canvas), in_points(screen.clear));
        let area = Area::new(Id::new("placing a label")).fade_in(false).fixed_pos(canvas.min);
        let board =
            area.show(ctx, |ui| ui.allocate_exact_size(canvas.size(), Sense::click()).1).inner;
        let board = board.on_hover_cursor(CursorIcon::Crosshair);
        room.min.y = room.top().max(cx.uncovered_top);
        bubble(ctx, cx, &mut room, "label-place".into(), CANCEL_WIDTH + 6.0, |ui, cx| {
            if cx.button(ui, "label-leave", CANCEL_WIDTH).clicked() {
                cx.dialog = None;
            }
        });
        let is_stale = self.drawing != cx.board().history().drawing().number;
        if is_stale || ctx.input(|input| input.key_pressed(Key::Escape)) {
            cx.dialog = None;
        } else if let Some(at) = board.interact_pointer_pos().filter(|_| board.clicked()) {
            let pixels = [at.x, at.y].map(|points| f64::from(points) * screen.pixels_per_point);
            cx.send(Annotate::MoveLabel(index, cx.view().cell_from_screen(pixels)));
            cx.dialog = None;
        }
    }
}

/// Updates a view, or goes on to ask for a label's place.
fn after_second_button(cx: &mut Context, subject: Annotation) -> Option<Dialog> {
    let index = match subject {
        Annotation::Label(index) => index,
        Annotation::View(index) => {
            cx.send(Annotate::UpdateView(index));
            return None;
        }
        _ => cx.game.workspace.script().index_of_a_new_label()?,
    };
    Some(Dialog::Annotate(Annotation::Placing(index)))
}

fn deletion(subject: Annotation) -> Option<Annotate> {
    match subject {
        Annotation::Label(index) => Some(Annotate::DeleteLabel(index)),
        Annotation::View(index) => Some(Annotate::DeleteView(index)),
        _ => None,
    }
}

/// Keeps a plain Enter from the text field, and says whether there was one.
fn take_enter(ui: &Ui) -> bool {
    let is_enter = |event: &mut Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if !modifiers.shift);
    ui.ctx().text_edit_focused()
        && ui.input_mut(|input| input.events.extract_if(.., is_enter).count() > 0)
}

fn list(ui: &mut Ui, cx: &mut Context, tallest: f32) {
    let (workspace, script) = (cx.game.workspace, cx.game.workspace.script());
    if script.views.is_empty() && script.labels.is_empty() {
        cx.label(ui, "script-empty", Role::Note);
    }
    if !script.labels.is_empty() {
        cx.switch(ui, "label-show", workspace.shows_labels(), Annotate::ShowLabels);
    }
    if script.directs() {
        cx.switch(ui, "script-follow", workspace.follows_script(), Annotate::FollowScript);
    }
    list_ignored(ui, cx);
    let (views, height) = (script.views.len(), ui.spacing().interact_size.y);
    let area = scroll_area((tallest - 220.0).max(3.0 * height));
    area.show_rows(ui, height, views + script.labels.len(), |ui, rows| {
        cx.column(ui, ui.available_width() - 12.0, |ui, cx| {
            for at in rows {
                let subject = at.checked_sub(views).map_or(Annotation::View(at), Annotation::Label);
                ui.push_id(at, |ui| ui.horizontal(|ui| row(ui, cx, subject)));
            }
        });
    });
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        if cx.button(ui, "label-add", width).clicked() {
            let middle =
                cx.editor().selected().map_or(cx.view().middle().cell, |area| area.centre());
            cx.open(Dialog::Annotate(Annotation::NewLabel(middle)));
        }
        if cx.button(ui, "views-add", width).clicked() {
            cx.open(Dialog::Annotate(Annotation::NewView));
        }
    });
}

fn row(ui: &mut Ui, cx: &mut Context, subject: Annotation) {
    let script = cx.game.workspace.script();
    let one_line = |text: &str| verbatim(with_stand_ins(text).replace('\n', " "));
    let (text, go, edit, delete) = match subject {
        Annotation::View(index) => {
            let name = one_line(&script.views[index].name);
            let text = Message::new("views-row").with("number", index + 1).with("name", name);
            (text, Annotate::GoToView(index), "views-edit", "views-delete")
        }
        Annotation::Label(index) => (
            one_line(&script.labels[index].text),
            Annotate::GoToLabel(index),
            "label-edit",
            "label-remove",
        ),
        _ => return,
    };
    from_end(ui, |ui| {
        if cx.icon_button(ui, icon::TRASH, delete).clicked() {
            cx.send_some(deletion(subject));
        }
        if cx.icon_button(ui, icon::PENCIL_SIMPLE, edit).clicked() {
            cx.open(Dialog::Annotate(subject));
        }
        let (rect, button) = clickable(ui, ui.available_width());
        cx.name_button(&button, text.clone());
        cx.paint_card(ui, &button, false);
        let inside = rect.shrink2(egui::vec2(16.0, 0.0));
        let words = cx.words(text.clone());
        let share = inside.width() / cx.width_of(ui, text.clone(), Role::Body.font());
        let fitting = words.chars().count() as f32 * share * 0.95;
        let text =
            if share < 1.0 { verbatim(shortened(&words, (fitting as usize).max(3))) } else { text };
        let clipped = &mut ui.new_child(egui::UiBuilder::new());
        clipped.shrink_clip_rect(inside);
        cx.paint_in(clipped, inside, cx.leading(egui::Align::Center), text, cx.look(Role::Body));
        if button.clicked() {
            cx.send(go);
            cx.dialog = None;
        }
    });
}
