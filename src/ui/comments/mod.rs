//! A pattern's comments in letters of one width, so that their tables and drawings line up.

mod wrapping;

use std::slice::from_ref;
use std::sync::Arc;

use egui::{
    Align, FontId, Frame, Id, Layout, Margin, Panel, Rect, ScrollArea, Sense, TextFormat, Ui,
    WidgetType, vec2,
};

use self::wrapping::{LONGEST_ROW, Row, wrapped};
use super::actions::NOTES;
use super::bidi;
use super::context::{AddWidgets, Context};
use super::mirror::from_end;
use super::screen::Shape;
use super::style::{Role, icon};
use super::transport;
use super::words::{name, verbatim};
use crate::game::{Annotate, Origin, pattern_name};
use crate::text::Message;

/// The rest is still saved with the pattern.
const MOST_ROWS: usize = 5000;
const FONT: FontId = FontId::monospace(11.5);
const ROW_HEIGHT: f32 = 16.0;
const MARGIN: i8 = 12;
const SCROLL_BAR: f32 = 12.0;
/// With less room than this beside the board, the panel goes under it.
const NARROWEST: f32 = 240.0;

/// Shows the comments beside the board, if the user has asked for that and there is room.
pub(crate) fn show_panel(ui: &mut Ui, cx: &mut Context) {
    let (id, room) = ("comments", ui.available_size());
    // The wide layout's transport floats on the board, and must still fit there.
    let spare = if cx.is_compact { room.x } else { room.x - transport::narrowest(cx) };
    let is_below = cx.shape == Shape::Upright || spare < NARROWEST;
    let has_room = if is_below { room.y >= 300.0 } else { room.x >= 440.0 };
    if !cx.game.workspace.shows_comments() || cx.game.lab.is_open() || !has_room || cx.is_crowded {
        return;
    }
    // Most comments were written for lines of 70 to 80 letters.
    let widest = rows(ui, cx, 80).widest.clamp(36, 80) as f32 * letter_width(ui);
    let wanted = widest + SCROLL_BAR + 2.0 * f32::from(MARGIN) + 4.0;
    let width = wanted.min(0.52 * room.x).min(spare).round();
    let height = (room.y * if cx.is_compact { 0.45 } else { 0.3 }).round();
    let panel = match (is_below, cx.is_mirrored) {
        (true, _) => Panel::bottom(id).exact_size(height),
        (false, false) => Panel::left(id).exact_size(width),
        (false, true) => Panel::right(id).exact_size(width),
    };
    let frame = Frame::new().fill(cx.colours.panel).inner_margin(Margin::symmetric(MARGIN, 4));
    panel.frame(frame).resizable(false).show(ui, |ui| {
        cx.column(ui, ui.available_width(), |ui, cx| {
            ui.horizontal(|ui| {
                cx.label(ui, "notes-comments", Role::Heading);
                from_end(ui, |ui| {
                    let close = cx.icon_button(ui, icon::X, "comments-hide");
                    cx.on_click(close, Annotate::ShowComments(false));
                    if cx.icon_button(ui, icon::PENCIL_SIMPLE, NOTES.label).clicked() {
                        (NOTES.perform)(cx);
                    }
                });
            });
            let about = &cx.board().history().origin().about;
            scrolled(ui, cx, ui.available_height(), |ui, cx| {
                if let Some(name) = &about.name {
                    cx.label(
                        ui,
                        pattern_name(&name[..name.floor_char_boundary(1000)]),
                        Role::Accent,
                    );
                }
                if let Some(author) = &about.author {
                    cx.label(
                        ui,
                        Message::new("notes-author").with("name", author.as_str()),
                        Role::Quiet,
                    );
                }
                if about.comments.is_empty() {
                    cx.label(ui, "comments-none", Role::Note);
                }
            });
        });
    });
}

/// Shows the comments under a `heading`. Prose is wrapped, and a wider table scrolls sideways.
pub(crate) fn scrolled(ui: &mut Ui, cx: &mut Context, tallest: f32, heading: impl AddWidgets) {
    let (width, letter) = (ui.available_width() - SCROLL_BAR, letter_width(ui));
    let rows = rows(ui, cx, ((width / letter) as usize).clamp(8, LONGEST_ROW));
    let area = ScrollArea::both().max_height(tallest).min_scrolled_height(tallest);
    let area = area.auto_shrink([false, true]).id_salt(cx.board().history().drawing().number);
    ui.with_layout(Layout::top_down(Align::LEFT), |ui| {
        area.show(ui, |ui| {
            cx.column(ui, width, |ui, cx| {
                heading(ui, cx);
                list_ignored(ui, cx);
            });
            let size =
                vec2(width.max(rows.widest as f32 * letter), rows.all.len() as f32 * ROW_HEIGHT);
            let (_, whole) = ui.allocate_space(size);
            paint(ui, cx, &rows.all, whole.with_max_x(whole.left() + width));
            if rows.has_more {
                cx.column(ui, width, |ui, cx| cx.label(ui, "notes-more", Role::Note));
            }
        })
    });
}

/// Names the commands of the script that are not obeyed, if there are any.
pub(crate) fn list_ignored(ui: &mut Ui, cx: &Context) {
    let script = cx.game.workspace.script();
    if !script.ignored.is_empty() {
        let commands = script.ignored.iter().map(verbatim);
        let joined =
            |first, second| Message::new("script-two").with("first", first).with("second", second);
        let commands = commands.reduce(joined).unwrap_or(verbatim(""));
        cx.label(ui, Message::new("script-ignored").with("commands", commands), Role::Note);
    }
    if script.is_cut_short {
        cx.label(ui, "script-cut-short", Role::Warning);
    }
}

fn letter_width(ui: &Ui) -> f32 {
    ui.painter().layout_no_wrap("0".repeat(40), FONT, egui::Color32::WHITE).size().x / 40.0
}

/// Paints the rows that are in sight.
fn paint(ui: &Ui, cx: &Context, rows: &[Row], whole: Rect) {
    let row_at = |y: f32| ((y - whole.top()) / ROW_HEIGHT).max(0.0) as usize;
    let (first, last) = (row_at(ui.clip_rect().top()), row_at(ui.clip_rect().bottom()));
    for (index, row) in rows.iter().enumerate().take(last.saturating_add(1)).skip(first) {
        let colour = if row.is_script { cx.colours.quiet } else { cx.colours.text };
        let (all, format) = (0..row.text.len(), TextFormat::simple(FONT, colour));
        let job = bidi::job(&row.text, from_ref(&all), row.runs_leftwards, &format);
        let galley = ui.painter().layout_job(job);
        let indent =
            if row.runs_leftwards { (whole.width() - galley.size().x).max(0.0) } else { 0.0 };
        let corner = whole.min + vec2(indent, index as f32 * ROW_HEIGHT);
        let place = Rect::from_min_size(corner, vec2(galley.size().x, ROW_HEIGHT));
        let response = ui.interact(place, ui.id().with(("row", index)), Sense::hover());
        name(&response, WidgetType::Label, &row.text);
        ui.painter().galley(corner, galley, colour);
    }
}

struct Rows {
    origin: Arc<Origin>,
    all: Vec<Row>,
    widest: usize,
    has_more: bool,
}

/// Returns the comments wrapped to so many columns. They are wrapped again only when they change.
fn rows(ui: &Ui, cx: &Context, columns: usize) -> Arc<Rows> {
    let (id, origin) = (Id::new(("comment rows", columns == 80)), cx.board().history().origin());
    let known = ui.data(|data| data.get_temp::<(usize, Arc<Rows>)>(id));
    if let Some((_, rows)) =
        known.filter(|(of, it)| *of == columns && Arc::ptr_eq(&it.origin, origin))
    {
        return rows;
    }
    let mut wrapped = wrapped(&origin.about.comments, columns);
    let all: Vec<_> = wrapped.by_ref().take(MOST_ROWS).collect();
    let widest = all.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
    let rows =
        Arc::new(Rows { origin: origin.clone(), all, widest, has_more: wrapped.next().is_some() });
    ui.data_mut(|data| data.insert_temp(id, (columns, rows.clone())));
    rows
}
