//! The sets that have been begun on this device.

use egui::{Align, Response, Sense, Ui, vec2};

use crate::game::{Solve, Work};
use crate::teaching::TaskKind;
use crate::text::Message;
use crate::ui::classroom::typed::typed;
use crate::ui::context::Context;
use crate::ui::mirror::from_end;
use crate::ui::style::{Role, icon};
use crate::ui::words::{counted, shortened};

/// More would push the lessons out of sight.
const MOST_UNASKED: usize = 3;

pub(crate) fn list(ui: &mut Ui, cx: &mut Context) {
    let works = cx.game.classroom.solving.works();
    if works.is_empty() {
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        cx.label(ui, "solve-list", Role::Heading);
        let id = egui::Id::new("all of the work");
        let shows_all = ui.data(|data| data.get_temp(id)).unwrap_or(false);
        for work in works.iter().take(if shows_all { usize::MAX } else { MOST_UNASKED }) {
            ui.horizontal(|ui| {
                let width = ui.available_width() - ui.spacing().interact_size.y.max(40.0) - 8.0;
                cx.on_click(row(ui, cx, work, width), Solve::Resume(work.id));
                let delete = from_end(ui, |ui| cx.icon_button(ui, icon::TRASH, "solve-delete"));
                cx.on_click(delete, Solve::Delete(work.id));
            });
        }
        if works.len() > MOST_UNASKED
            && !shows_all
            && cx.wide_button(ui, "solve-show-all").clicked()
        {
            ui.data_mut(|data| data.insert_temp(id, true));
        }
    });
    ui.add_space(6.0);
}

pub(super) fn row(ui: &mut Ui, cx: &Context, work: &Work, width: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 48.0), Sense::click());
    let name = work.name();
    let label = match &name {
        Some(name) => {
            Message::new("solve-row").with("title", work.title()).with("name", name.as_str())
        }
        None => work.title(),
    };
    cx.name_button(&response, label);
    cx.paint_card(ui, &response, false);
    let inside = rect.shrink2(vec2(10.0, 6.0));
    let title = match work.set().title.trim() {
        "" => work.title(),
        title => typed(&shortened(title, (inside.width() / 7.5) as usize)),
    };
    let font = cx.fitted(ui, &title, Role::Body.font(), inside.width());
    cx.paint_in(ui, inside, cx.leading(Align::TOP), title, (font, cx.colours.text));
    if let Some(name) = name {
        let name = typed(&shortened(name.as_str(), (inside.width() / 13.0) as usize));
        cx.paint_in(ui, inside, cx.leading(Align::BOTTOM), name, cx.look(Role::Note));
    }
    let total = work.set().tasks.iter().filter(|task| task.kind != TaskKind::Read).count();
    let progress = match work.is_handed_in() {
        true => "solve-handed-in".into(),
        false => {
            counted("learn-steps-done", total - work.unanswered().count()).with("total", total)
        }
    };
    cx.paint_in(ui, inside, cx.trailing(Align::BOTTOM), progress, cx.look(Role::Note));
    response
}
