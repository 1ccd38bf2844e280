//! The cards of a folder's files. There may be thousands, so only the rows in sight are laid out.

use std::ops::Range;

use egui::style::ScrollAnimation;
use egui::{Align, FontId, Id, Rect, Ui, UiBuilder, pos2, vec2};

use super::cards::{CARD_HEIGHT, Chosen, GAP, NAME_SIZE, NARROWEST_CARD, PatternCard, card};
use crate::game::{Browse, FolderFile, PreviewError};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::{Role, icon, paint_icon};
use crate::ui::widgets::row_space;
use crate::ui::words::{brief_count, dimensions, rule_name, shortened, verbatim};

const ROW_HEIGHT: f32 = CARD_HEIGHT + GAP;
const HEADING_HEIGHT: f32 = 30.0;

#[derive(Default)]
pub(super) struct FileGrid {
    /// The list has been scrolled to the card of the file with this key.
    revealed: Option<String>,
}

/// Says where the cards of one subfolder go.
struct Group<'a> {
    heading: &'a str,
    files: Range<usize>,
    /// Its first row is this far below the top of the grid.
    top: f32,
}

impl FileGrid {
    /// Shows the files that are found, and returns the key of the one that is pointed at.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        chosen: &mut Chosen,
    ) -> Option<String> {
        let folders = cx.game.folders;
        let columns = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        let (mut groups, mut height) = (Vec::new(), 0.0);
        for (heading, files) in &folders.found().groups {
            let has_heading = !(heading.is_empty() || cx.is_cramped);
            height += if has_heading { HEADING_HEIGHT } else { 0.0 };
            let heading = if has_heading { heading } else { "" };
            groups.push(Group { heading, files: files.clone(), top: height });
            height += files.len().div_ceil(columns) as f32 * ROW_HEIGHT;
        }
        let whole = row_space(ui, height);
        let width = ((whole.width() + GAP) / columns as f32 - GAP).floor();
        let is_mirrored = cx.is_mirrored;
        let place_of = |group: &Group, at: usize| {
            let index = at - group.files.start;
            let along = (index % columns) as f32 * (width + GAP);
            let left =
                if is_mirrored { whole.right() - along - width } else { whole.left() + along };
            let top = whole.top() + group.top + (index / columns) as f32 * ROW_HEIGHT;
            Rect::from_min_size(pos2(left, top), vec2(width, CARD_HEIGHT))
        };

        let in_use = folders.in_use().filter(|file| self.revealed.as_ref() != Some(&file.key));
        if let Some(file) = in_use {
            self.revealed = Some(file.key.clone());
            let group_of = |at: usize| Some((groups.iter().find(|it| it.files.contains(&at))?, at));
            if let Some((group, at)) = folders.place_of(file).and_then(group_of) {
                ui.scroll_to_rect_animation(place_of(group, at), None, ScrollAnimation::none());
            }
        }

        // With a row to spare each way, Tab can go on to a card that is not yet in sight.
        let sight = ui.clip_rect().y_range().expand(ROW_HEIGHT);
        let (mut in_sight, mut pointed_at) = (None::<Range<usize>>, None);
        for group in &groups {
            let rows_to = |y: f32| (y - whole.top() - group.top) / ROW_HEIGHT;
            let file_at =
                |row: f32| (group.files.start + row as usize * columns).min(group.files.end);
            let shown = file_at(rows_to(sight.min).floor())..file_at(rows_to(sight.max).ceil());
            if !shown.is_empty() && !group.heading.is_empty() {
                let bottom = whole.top() + group.top;
                let row =
                    Rect::from_x_y_ranges(whole.x_range(), bottom - HEADING_HEIGHT..=bottom - GAP);
                heading(ui, cx, row, group);
            }
            for at in shown {
                let (file, place) = (&*folders.found().files[at], place_of(group, at));
                let ui = &mut ui.new_child(UiBuilder::new().id(Id::new(&file.key)).max_rect(place));
                let response = card(ui, cx, PatternCard::File(file), (place.size(), 2), chosen);
                if response.contains_pointer() || response.has_focus() {
                    pointed_at = Some(file.key.clone());
                }
                in_sight.get_or_insert(at..at).end = at + 1;
            }
        }
        let in_sight = in_sight.unwrap_or(0..0);
        cx.send_some((in_sight != folders.in_sight()).then_some(Browse::SetInSight(in_sight)));
        pointed_at
    }
}

fn heading(ui: &Ui, cx: &Context, row: Rect, group: &Group) {
    let text = verbatim(fitting(ui, cx, group.heading, Role::Heading.font(), row.width()));
    let id = ui.id().with(("heading", group.files.start));
    cx.name_label(&ui.interact(row, id, egui::Sense::hover()), verbatim(group.heading));
    cx.paint_in(ui, row, cx.leading(Align::BOTTOM), text, cx.look(Role::Heading));
}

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
pub(super) fn paint(ui: &Ui, cx: &Context, file: &FolderFile, picture: Rect, caption: Rect) {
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
    let look = (FontId::proportional(NAME_SIZE), cx.colours.text);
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
