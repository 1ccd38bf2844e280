//! The dialog with a pattern's name, author and comments, to read as plain text or to edit.

use egui::Ui;

use crate::format::About;
use crate::game::{Annotate, Command, Edit, Origin, pattern_name};
use crate::text::Message;
use crate::ui::comments;
use crate::ui::context::Context;
use crate::ui::mirror::row_from_end;
use crate::ui::style::Role;
use crate::ui::text_edit::TextBox;
use crate::ui::widgets::scroll_area;

/// Comments of more characters than this cannot be edited.
const MOST_EDITED: usize = 20_000;

/// Holds the notes while they are being edited.
#[derive(Clone, PartialEq)]
pub(crate) struct Draft {
    /// The notes belong to this drawing. A dropped file can replace it while they are open.
    drawing: u64,
    name: String,
    author: String,
    comments: Option<String>,
}

impl Draft {
    fn of(cx: &Context) -> Self {
        let history = cx.board().history();
        let about = &history.origin().about;
        let [name, author] =
            [&about.name, &about.author].map(|text| text.clone().unwrap_or_default());
        let comments =
            Some(about.comments.join("\n")).filter(|all| all.chars().count() <= MOST_EDITED);
        Self { drawing: history.drawing().number, name, author, comments }
    }

    /// Starts a draft if there is nothing to read yet.
    pub(crate) fn if_blank(cx: &Context) -> Option<Self> {
        let about = &cx.board().history().origin().about;
        (*about == About::default()).then(|| Self::of(cx))
    }

    /// Returns `None` if its drawing has been replaced.
    fn about(&self, cx: &Context) -> Option<About> {
        let history = cx.board().history();
        let [name, author] = [&self.name, &self.author]
            .map(|text| Some(text.trim().to_owned()).filter(|text| !text.is_empty()));
        let comments = match &self.comments {
            Some(all) => all.trim_end().lines().map(str::to_owned).collect(),
            None => history.origin().about.comments.clone(),
        };
        let about = About { name, author, comments, anchor: history.origin().about.anchor };
        (self.drawing == history.drawing().number).then_some(about)
    }

    /// Applies the draft. This happens however the dialog closes, because it can be undone.
    pub(crate) fn commit(self, cx: &mut Context) {
        cx.send_some(self.about(cx).map(Edit::Describe));
        cx.send(Command::DraftNotes(None));
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, tallest: f32) {
        let width = ui.available_width();
        TextBox::line("notes-name", width).show(ui, cx, &mut self.name);
        TextBox::line("notes-author-field", width).show(ui, cx, &mut self.author);
        let Some(comments) = &mut self.comments else {
            cx.label(ui, "notes-too-long", Role::Note);
            return;
        };
        let height = (tallest - 110.0).max(40.0);
        scroll_area(height).show(ui, |ui| {
            let line = TextBox::line("notes-comments", ui.available_width());
            let field = TextBox { rows: 7, most_characters: MOST_EDITED, ..line };
            field.show(ui, cx, comments)
        });
    }
}

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, draft: &mut Option<Draft>, tallest: f32) {
    match draft {
        Some(draft) => {
            let before = draft.clone();
            draft.show(ui, cx, tallest - 80.0);
            if *draft != before {
                cx.send(Command::DraftNotes(draft.about(cx)));
            }
        }
        None => read(ui, cx, tallest - 40.0),
    }
    let label = if draft.is_some() { "notes-done" } else { "notes-edit" };
    let button = row_from_end(ui, |ui| {
        let (button, width) = (cx.button(ui, label, 110.0), ui.available_width().min(170.0));
        let can_go_beside = draft.is_none() && !cx.game.lab.is_open();
        if can_go_beside && cx.button(ui, "comments-show-beside", width).clicked() {
            cx.send(Annotate::ShowComments(true));
            cx.dialog = None;
        }
        button
    });
    if button.clicked() {
        match draft {
            Some(_) => ui.close(),
            None => *draft = Some(Draft::of(cx)),
        }
    }
}

fn read(ui: &mut Ui, cx: &mut Context, tallest: f32) {
    let file = cx.game.workspace.file();
    let Origin { about, entry, .. } = &**cx.board().history().origin();
    comments::scrolled(ui, cx, tallest - 50.0, |ui, cx| {
        if let Some(name) = about.name.as_ref().or(file.as_ref().map(|file| &file.name)) {
            cx.label(ui, pattern_name(&name[..name.floor_char_boundary(1000)]), Role::Heading);
        }
        if let Some(entry) = entry {
            let lines = [
                Some(entry.description_on(cx.setup())),
                entry.facts_on(cx.setup()),
                entry.credit(),
            ];
            for line in lines.into_iter().flatten() {
                cx.label(ui, line, Role::Quiet);
            }
        }
        if let Some(author) = &about.author {
            let line = Message::new("notes-author").with("name", author.as_str());
            cx.label(ui, line, Role::Quiet);
        }
    });
}
