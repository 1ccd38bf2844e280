//! The Find panel, which stands beside the board or under it, and never over it.

mod answer;
mod buttons;
mod question;
mod stepper;

use egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::context::Context;
use super::mirror::from_end;
use super::screen::Shape;
use super::side::{self, sheet_width};
use super::style::{Role, icon};
use super::transport;
use crate::game::Finding;

const WIDTH: f32 = 304.0;
const MARGIN: i8 = 12;
/// Under the board it takes this share of the height.
const SHARE_OF_HEIGHT: f32 = 0.5;
const TALLEST_SHEET: f32 = 380.0;
/// A lower panel shows the question or its answer, and a taller one both.
const ONE_PAGE_FROM: f32 = 700.0;

fn is_open(cx: &Context) -> bool {
    cx.game.workspace.finding().is_open() && !cx.game.lab.is_open()
}

/// Says whether the two panels together would leave the board's controls no room.
pub(super) fn needs_place_of_side_panel(ui: &Ui, cx: &Context) -> bool {
    is_open(cx) && ui.available_width() - side::WIDTH - WIDTH < transport::narrowest(cx)
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context) {
    if !is_open(cx) || cx.is_cramped {
        return;
    }
    let (id, room) = ("find panel", ui.available_size());
    // A wide screen has the side panel at the far end, and a narrow one its sheet.
    let is_on_left = cx.is_mirrored == cx.is_compact;
    let beside = if is_on_left { Panel::left(id) } else { Panel::right(id) };
    let panel = match cx.shape {
        Shape::Wide => beside.exact_size(WIDTH),
        Shape::Sideways => beside.exact_size(sheet_width(room.x)),
        Shape::Upright => {
            Panel::bottom(id).exact_size((SHARE_OF_HEIGHT * room.y).min(TALLEST_SHEET).round())
        }
    };
    let frame = Frame::new().fill(cx.colours.panel).inner_margin(Margin::symmetric(0, 4));
    panel.frame(frame).resizable(false).show(ui, |ui| {
        let has_pages = cx.is_compact || ui.available_height() < ONE_PAGE_FROM;
        padded(ui, cx, |ui, cx| header(ui, cx, has_pages));
        if has_pages { pages(ui, cx) } else { one_page(ui, cx) }
    });
}

fn padded(ui: &mut Ui, cx: &mut Context, contents: impl FnOnce(&mut Ui, &mut Context)) {
    let frame = Frame::new().inner_margin(Margin::symmetric(MARGIN, 0));
    frame.show(ui, |ui| ui.with_layout(cx.column_layout(), |ui| contents(ui, cx)));
}

fn scrolled(ui: &mut Ui, cx: &mut Context, page: u8, contents: impl FnOnce(&mut Ui, &mut Context)) {
    let goal = cx.game.workspace.finding().options.goal;
    let area = ScrollArea::vertical().id_salt((goal, page)).min_scrolled_height(0.0);
    area.auto_shrink(false).show(ui, |ui| padded(ui, cx, contents));
}

fn header(ui: &mut Ui, cx: &mut Context, has_pages: bool) {
    let finding = cx.game.workspace.finding();
    ui.horizontal(|ui| {
        if has_pages && finding.search().is_some() {
            let arrow = if cx.is_mirrored { icon::ARROW_RIGHT } else { icon::ARROW_LEFT };
            cx.on_click(cx.icon_button(ui, arrow, "find-back"), Finding::Forget);
        } else {
            cx.label(ui, "find-title", Role::Title);
        }
        from_end(ui, |ui| {
            cx.on_click(cx.icon_button(ui, icon::X, "find-close"), Finding::Close);
            if has_pages {
                question::goal_menu(ui, cx);
            }
        });
    });
}

fn one_page(ui: &mut Ui, cx: &mut Context) {
    scrolled(ui, cx, 0, |ui, cx| {
        question::goal_buttons(ui, cx);
        question::show(ui, cx);
        ui.add_space(2.0);
        buttons::search_or_stop(ui, cx);
        let finding = cx.game.workspace.finding();
        if let Some(search) = finding.search() {
            answer::headline(ui, cx, search);
            if !search.finds.is_empty() || buttons::can_go_on(search) {
                buttons::for_answer(ui, cx, search, false);
            }
            answer::details(ui, cx, search);
        } else if let Some(refusal) = finding.refusal() {
            cx.label(ui, refusal.clone(), Role::Problem);
        }
    });
}

/// The buttons stay in sight under the page, with any reason why they do nothing.
fn pages(ui: &mut Ui, cx: &mut Context) {
    let finding = cx.game.workspace.finding();
    let refusal = finding.refusal().filter(|_| finding.search().is_none());
    let (width, gap) =
        (ui.available_width() - 2.0 * f32::from(MARGIN), ui.spacing().item_spacing.y);
    let words = refusal.map(|it| cx.paragraph(ui, it.clone(), cx.look(Role::Warning), width));
    let height = buttons::height(ui) + gap + words.map_or(0.0, |it| it.size().y + gap);
    let footer = Panel::bottom("find footer").exact_size(height).resizable(false);
    let frame = Frame::new().inner_margin(Margin { top: gap as i8, ..Margin::ZERO });
    footer.frame(frame).show(ui, |ui| {
        padded(ui, cx, |ui, cx| {
            if let Some(refusal) = refusal {
                cx.label(ui, refusal.clone(), Role::Warning);
            }
            match finding.search() {
                Some(search) => buttons::for_answer(ui, cx, search, true),
                None => buttons::search_or_stop(ui, cx),
            }
        });
    });
    match finding.search() {
        Some(search) => scrolled(ui, cx, 1, |ui, cx| {
            answer::headline(ui, cx, search);
            answer::details(ui, cx, search);
        }),
        None => scrolled(ui, cx, 2, question::show),
    }
}
