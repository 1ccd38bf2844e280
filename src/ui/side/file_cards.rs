//! The picture, the name and the details of one of a folder's files.

use egui::{Color32, FontId, Rect, Ui};

use crate::game::{FolderFile, PreviewError};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::{Role, icon, paint_icon};
use crate::ui::words::{brief_count, dimensions, rule_name, shortened, verbatim};

/// Returns how many of the text's characters there is room for, if they are of its usual width.
fn room_for(ui: &Ui, cx: &Context, text: &str, font: FontId, width: f32) -> usize {
    let (count, natural) = (text.chars().count(), cx.width_of(ui, verbatim(text), font));
    if natural <= width { count } else { ((count as f32 * width / natural) as usize).max(4) - 1 }
}

/// Leaves out the middle of a text that is too wide.
pub(super) fn fitting(ui: &Ui, cx: &Context, text: &str, font: FontId, width: f32) -> String {
    let text = shortened(text, 120);
    shortened(&text, room_for(ui, cx, &text, font, width))
}

/// Paints the inside of a file's card.
pub(super) fn paint(
    ui: &Ui,
    cx: &Context,
    file: &FolderFile,
    [picture, caption]: [Rect; 2],
    look: (FontId, Color32),
) {
    let sign = |icon, colour| paint_icon(ui, picture.center(), icon, 24.0, colour);
    match cx.game.folders.previews().of(file) {
        None => {}
        Some(Ok(preview)) => {
            let key = (&file.key, preview.missing_rule.is_some());
            cx.paint_thumbnail(ui, picture, key, || (preview.cells.clone(), preview.rule.clone()))
        }
        Some(Err(PreviewError::TooLarge)) => sign(icon::FILE_DASHED, cx.colours.quiet),
        Some(Err(PreviewError::Read(_))) => sign(icon::WARNING, cx.colours.warning),
    }
    // A file's name has few spaces to wrap at, so it is broken where it fills the first line.
    let name = file.name.strip_suffix(".gz").unwrap_or(&file.name);
    let name = shortened(name.rsplit_once('.').map_or(name, |(stem, _)| stem), 120);
    let room = room_for(ui, cx, &name, look.0.clone(), caption.width());
    let Some((end, _)) = name.char_indices().nth(room) else {
        return cx.paint_centred(ui, caption, verbatim(name), look);
    };
    let sign_at = name[..end].rfind([' ', '-', '_']).filter(|&at| at >= end / 3);
    let (first, rest) = name.split_at(sign_at.map_or(end, |at| at + 1));
    let rest = fitting(ui, cx, rest, look.0.clone(), caption.width());
    let (upper, lower) = caption.split_top_bottom_at_fraction(0.5);
    for (line, place) in [(first.trim_end(), upper), (&rest, lower)] {
        let font = cx.fitted(ui, &verbatim(line), look.0.clone(), place.width());
        cx.paint_at(ui, place.center(), verbatim(line), (font, look.1));
    }
}

pub(super) fn details(ui: &mut Ui, cx: &Context, file: &FolderFile) {
    /// The footer has room for three lines of comments.
    const MOST_SHOWN: usize = 130;
    ui.spacing_mut().item_spacing.y = 2.0;
    let name = fitting(ui, cx, &file.name, Role::Heading.font(), ui.available_width());
    cx.label(ui, verbatim(name), Role::Heading);
    match cx.game.folders.previews().of(file) {
        None => {}
        Some(Err(cause @ PreviewError::TooLarge)) => _ = cx.label(ui, cause.clone(), Role::Note),
        Some(Err(cause)) => _ = cx.label(ui, cause.clone(), Role::Warning),
        Some(Ok(preview)) => {
            let rule = match &preview.missing_rule {
                Some(name) => Message::new("folder-rule-missing").with("rule", name.as_str()),
                None => rule_name(&preview.rule),
            };
            let figures = Message::new("folder-figures")
                .with("population", brief_count(preview.population))
                .with("size", dimensions(preview.size.0, preview.size.1))
                .with("rule", rule);
            cx.label(ui, figures, Role::Note);
            let mut summary: String = preview.summary.chars().take(MOST_SHOWN).collect();
            summary.extend((summary.len() < preview.summary.len()).then_some('…'));
            cx.label(ui, verbatim(summary), Role::Small);
        }
    }
}
