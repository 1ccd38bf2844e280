//! The collected answers. They take the whole window, since a class's table needs it.

mod answer;
mod bar;
mod drawings;
mod keys;
mod looks;
mod picture;
mod pupil;
mod report;
mod table;
mod task;

use egui::{Frame, Margin, Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};

use crate::game::{Collect, Marking, MarksPage};
use crate::text::Message;
use crate::ui::board::BoardInput;
use crate::ui::context::{AddWidgets, Context};
use crate::ui::notices;
use crate::ui::style::Role;
use crate::ui::words::{counted, verbatim};

/// Longer lines than this are hard to read.
const WIDEST_TEXT: f32 = 720.0;

fn marking<'a>(cx: &Context<'a>) -> &'a Marking {
    &cx.game.classroom.marking
}

pub(crate) fn show(
    ui: &mut Ui,
    cx: &mut Context,
    page: MarksPage,
    board: &mut BoardInput,
    is_occupied: bool,
) {
    keys::handle(ui.ctx(), cx, page);
    if !marking(cx).is_replaying() {
        ui.painter().rect_filled(ui.ctx().viewport_rect(), 0, cx.colours.field);
    }
    bar::show(ui, cx, page);
    let room = match page {
        MarksPage::Table => table::show(ui, cx),
        MarksPage::Report => text_page(ui, cx, page, report::show),
        MarksPage::Task(id) => text_page(ui, cx, page, |ui: &mut Ui, cx: &mut Context| {
            task::show(ui, cx, id);
        }),
        MarksPage::Pupil(id) => text_page(ui, cx, page, |ui: &mut Ui, cx: &mut Context| {
            pupil::show(ui, cx, id);
        }),
        MarksPage::Answer { .. } => answer::show(ui, cx, page, board, is_occupied),
    };
    notices::show_one(ui.ctx(), cx, room, Some(room));
}

fn panel_frame(cx: &Context) -> Frame {
    Frame::new().fill(cx.colours.panel).inner_margin(Margin::symmetric(10, 4))
}

/// Fills what is left of `ui` with a column that scrolls, and returns its place.
fn text_page(ui: &mut Ui, cx: &mut Context, page: MarksPage, contents: impl AddWidgets) -> Rect {
    const MARGIN: f32 = 12.0;
    let area = ui.available_rect_before_wrap();
    let width = (area.width() - 2.0 * MARGIN).clamp(100.0, WIDEST_TEXT);
    let scrolled = ScrollArea::vertical().id_salt(page).min_scrolled_height(0.0);
    scrolled.auto_shrink(false).show(ui, |ui| {
        let corner = pos2(area.center().x - width / 2.0, ui.cursor().top() + MARGIN);
        let column = Rect::from_min_size(corner, vec2(width, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(column).layout(cx.column_layout()), |ui| {
            contents(ui, cx);
            ui.add_space(MARGIN);
        });
    });
    area
}

fn set_title(title: &str) -> Message {
    if title.trim().is_empty() { "marks-untitled".into() } else { verbatim(title) }
}

/// Returns each set that has answers, and whether it is one of the teacher's own.
fn collected_sets(cx: &Context) -> Vec<(u64, Message, bool)> {
    let named = |(id, title)| match cx.game.classroom.authoring.sets().find(|it| it.id == id) {
        Some(own) => (id, set_title(&own.title), true),
        None => (id, set_title(title), false),
    };
    marking(cx).sets().into_iter().map(named).collect()
}

/// Lists the answers to sets that the teacher does not have, which no set's own row leads to.
pub(crate) fn other_sets(ui: &mut Ui, cx: &mut Context) {
    let others = Vec::from_iter(collected_sets(cx).into_iter().filter(|(.., is_own)| !is_own));
    if !others.is_empty() {
        cx.label(ui, "marks-other-sets", Role::Note);
    }
    for (id, title, _) in others {
        let pupils = counted("marks-pupils", marking(cx).pupils_of(id));
        let row = looks::row(ui, cx, None, title, Some(pupils));
        cx.on_click(row, Collect::Show(id));
    }
}
