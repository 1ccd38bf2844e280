//! Showing and editing what a teacher or a pupil has typed.

use egui::{FontId, Response, Ui};

use crate::text::Message;
use crate::ui::bidi::isolated;
use crate::ui::context::Context;
use crate::ui::text_edit::TextBox;
use crate::ui::words::verbatim;

/// Makes one line of it, which keeps its own direction.
pub(super) fn typed(text: &str) -> Message {
    verbatim(isolated(&Vec::from_iter(text.split_whitespace()).join(" ")))
}

/// Returns as much of the start of `text` as fits in `room`.
pub(super) fn cut_to_fit(ui: &Ui, cx: &Context, text: Message, font: FontId, room: f32) -> Message {
    let width = cx.width_of(ui, text.clone(), font.clone());
    if width <= room {
        return text;
    }
    let letters = Vec::from_iter(cx.words(text).chars());
    let cut =
        |count: usize| typed(&format!("{}…", String::from_iter(&letters[..count]).trim_end()));
    let guess = (letters.len() as f32 * room.max(0.0) / width) as usize;
    let mut shorter = (0..=guess).rev().map(cut);
    shorter.find(|it| cx.width_of(ui, it.clone(), font.clone()) <= room).unwrap_or(verbatim(""))
}

/// Shows a field for text that lives in the game, and returns the text if it was changed.
pub(super) fn edit_text(
    ui: &mut Ui,
    cx: &Context,
    field: &TextBox,
    text: &str,
) -> (Response, Option<String>) {
    // The game hears of a letter only after the frame, which may have another pass.
    let (id, frame) = (ui.id().with((field.label, "draft")), ui.ctx().cumulative_frame_nr());
    let draft = ui.data(|data| data.get_temp::<(u64, String)>(id)).filter(|it| it.0 == frame);
    let mut draft = draft.map_or_else(|| text.to_owned(), |it| it.1);
    let response = field.show(ui, cx, &mut draft);
    let changed = response.changed().then_some(draft);
    if let Some(draft) = &changed {
        ui.data_mut(|data| data.insert_temp(id, (frame, draft.clone())));
    }
    (response, changed)
}
