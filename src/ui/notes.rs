//! The dialog with a pattern's name, author and comments, as plain text.

use egui::{ScrollArea, Ui};

use super::context::Context;
use super::dialog::close_button;
use super::style::Role;
use super::words::verbatim;
use crate::session::Origin;
use crate::text::Message;

/// More would slow every frame down. The rest is still saved with the pattern.
const MOST_LINES: usize = 500;
/// A message quotes no more than a little over this.
const LONGEST_LINE: usize = 230;

pub fn show(ui: &mut Ui, cx: &mut Context, tallest: f32) {
    let Origin { about, file, .. } = &**cx.session.board().history().origin();
    ui.horizontal(|ui| {
        cx.label(ui, "notes-title", Role::Title);
        close_button(ui, cx);
    });
    ScrollArea::vertical().max_height(tallest - 50.0).min_scrolled_height(tallest - 50.0).show(
        ui,
        |ui| {
            cx.column(ui, ui.available_width() - 12.0, |ui, cx| {
                if let Some(name) = about.name.as_ref().or(file.as_ref().map(|file| &file.name)) {
                    cx.label(ui, verbatim(&name[..name.floor_char_boundary(1000)]), Role::Heading);
                }
                if let Some(author) = &about.author {
                    cx.label(
                        ui,
                        Message::new("notes-author").with("name", author.as_str()),
                        Role::Quiet,
                    );
                }
                ui.spacing_mut().item_spacing.y = 1.0;
                let mut lines = about.comments.iter().flat_map(|comment| pieces(comment));
                for line in lines.by_ref().take(MOST_LINES) {
                    cx.label(ui, verbatim(line.replace('\t', " ") + " "), Role::Body);
                }
                if lines.next().is_some() {
                    cx.label(ui, "notes-more", Role::Note);
                }
            });
        },
    );
}

/// Broken at blanks where it has any.
fn pieces(comment: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(comment);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let most = text.floor_char_boundary(LONGEST_LINE);
        let end =
            text[..most].rfind(' ').filter(|_| most < text.len()).map_or(most, |blank| blank + 1);
        rest = Some(&text[end..]).filter(|rest| !rest.is_empty());
        Some(&text[..end])
    })
}
