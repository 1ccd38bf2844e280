//! The dialog that asks for the words of a message, and shows them go back in time.

use egui::{Key, Ui};

use crate::game::Greet;
use crate::pattern::Pattern;
use crate::pattern::font::{FontError, cells_of_text};
use crate::rule::Rule;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::field::show_problem;
use crate::ui::pages::Dialog;
use crate::ui::style::{RADIUS, Role, colour_of};
use crate::ui::text_edit::TextBox;
use crate::ui::widgets::row_space;

const BUTTON_WIDTH: f32 = 96.0;

#[derive(Default)]
pub(crate) struct GreetingDialog {
    text: String,
    /// The button was pressed, and the text as it stands would not do.
    was_refused: bool,
    /// The game had written this many messages in the last pass.
    finished: u64,
}

impl GreetingDialog {
    /// The dialog closes once its message is on the board, and closing it sooner ends the search.
    pub(crate) fn follow_writer(&mut self, cx: &mut Context) {
        let writer = &cx.game.workspaces.greeting_writer;
        if self.finished != writer.finished() {
            *self = Self { finished: writer.finished(), ..Self::default() };
            cx.dialog.take_if(|dialog| *dialog == Dialog::Greeting);
        }
        if cx.dialog != Some(Dialog::Greeting) && !writer.is_idle() {
            cx.send(Greet::Cancel);
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context, is_new: bool) {
        let writer = &cx.game.workspaces.greeting_writer;
        if !cx.is_cramped {
            cx.label(ui, "greeting-text", Role::Body);
        }
        ui.horizontal(|ui| self.field_and_button(ui, cx, is_new));
        // Half of a heart is no mistake yet.
        let whole = self.text.strip_suffix(['<', '>']).filter(|_| !self.was_refused);
        let words = cells_of_text(whole.unwrap_or(&self.text));
        let refusal = words.clone().err().filter(|it| *it != FontError::Empty || self.was_refused);
        if let Some(problem) = refusal.map(Message::from).or(writer.failure().cloned()) {
            show_problem(ui, cx, Some(&problem));
        } else if writer.best().is_some() {
            cx.label(ui, "greeting-searching", Role::Accent);
        } else {
            cx.label(ui, Message::new("greeting-heart").with("text", "<3"), Role::Note);
        }
        preview(ui, cx, writer.best().map(|it| &it.cells).or(words.as_ref().ok()));
    }

    fn field_and_button(&mut self, ui: &mut Ui, cx: &mut Context, is_new: bool) {
        let writer = &cx.game.workspaces.greeting_writer;
        let width = (ui.available_width() - BUTTON_WIDTH).max(40.0);
        let field = TextBox::line("greeting-field", width).show(ui, cx, &mut self.text);
        if field.changed() || is_new {
            self.was_refused = false;
            cx.send_some((!writer.is_idle()).then_some(Greet::Cancel));
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let is_ready = writer.best().is_none();
        let button = cx.button_if(ui, is_ready, "greeting-go", ui.available_width());
        if is_ready && (is_entered || button.clicked()) {
            match cells_of_text(&self.text) {
                Ok(_) => cx.send(Greet::Write(self.text.clone())),
                Err(_) => {
                    self.was_refused = true;
                    field.request_focus();
                }
            }
        } else if is_new {
            field.request_focus();
        }
    }
}

fn preview(ui: &mut Ui, cx: &Context, cells: Option<&Pattern>) {
    let frame = row_space(ui, if cx.is_low { 90.0 } else { 150.0 });
    ui.painter().rect_filled(frame, RADIUS, colour_of(cx.palette().board));
    if let Some(cells) = cells {
        let key = ("greeting", Vec::from_iter(cells.cells().map(|cell| (cell.x, cell.y))));
        cx.paint_thumbnail(ui, frame.shrink(8.0), key, || (cells.clone(), Rule::life()));
    }
}
