//! The grid of a folder's files. There may be thousands, so only the rows in sight are laid out.

use std::ops::Range;

use egui::style::ScrollAnimation;
use egui::{Align, Id, Rect, Ui, UiBuilder, pos2, vec2};

use super::cards::{CARD_HEIGHT, Chosen, GAP, NARROWEST_CARD, PatternCard, card};
use super::file_cards::fitting;
use crate::game::Browse;
use crate::ui::context::Context;
use crate::ui::style::Role;
use crate::ui::widgets::row_space;
use crate::ui::words::verbatim;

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
