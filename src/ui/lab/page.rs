//! The page that takes the board's place while the Lab is open.

use egui::{Frame, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::bar;
use super::controls::EXPERIMENTS;
use super::layout::{GAP, line_of_text};
use super::{breeding, evolving, racing, searching};
use crate::game::lab::ExperimentKind;
use crate::ui::context::Context;
use crate::ui::mirror::from_end;
use crate::ui::style::{Role, colour_of, strong_font};

const WIDEST: f32 = 1500.0;

/// Fills what is left of `ui`.
pub(crate) fn show(ui: &mut Ui, cx: &mut Context) {
    let ground = colour_of(cx.palette().board);
    ui.painter().rect_filled(ui.available_rect_before_wrap(), 0, ground);
    let frame = Frame::new().fill(cx.colours.panel).inner_margin(Margin::symmetric(12, 6));
    // The compact rows have the buttons and the title.
    if !cx.is_compact {
        Panel::bottom("experiment").frame(frame).resizable(false).show(ui, |ui| {
            ui.with_layout(cx.column_layout(), |ui| ui.horizontal(|ui| bar::show(ui, cx)));
        });
    }

    let (area, experiment) = (ui.available_rect_before_wrap(), cx.game.lab.experiment);
    let margin = if cx.is_compact { GAP } else { 2.0 * GAP };
    let width = (area.width() - 2.0 * margin).clamp(200.0, WIDEST);
    ScrollArea::vertical().id_salt(experiment).auto_shrink(false).show(ui, |ui| {
        let corner = egui::pos2(area.center().x - width / 2.0, ui.cursor().top() + margin * 0.75);
        let page =
            Rect::from_min_size(corner, vec2(width, (area.height() - 1.5 * margin).max(0.0)));
        ui.scope_builder(UiBuilder::new().max_rect(page).layout(cx.column_layout()), |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            if !cx.is_compact {
                title(ui, cx, experiment);
            }
            match experiment {
                ExperimentKind::Race => racing::page(ui, cx),
                ExperimentKind::Breeding => breeding::page(ui, cx),
                ExperimentKind::Evolution => evolving::page(ui, cx),
                ExperimentKind::Search => searching::page(ui, cx),
            }
        });
    });
}

fn title(ui: &mut Ui, cx: &Context, experiment: ExperimentKind) {
    let Some(&(_, name, line)) = EXPERIMENTS.iter().find(|it| it.0 == experiment) else { return };
    line_of_text(ui, |ui| {
        cx.styled_label(ui, name, (strong_font(22.0), cx.colours.text));
        if cx.width_of(ui, line, Role::Quiet.font()) < ui.available_width() {
            from_end(ui, |ui| cx.label(ui, line, Role::Quiet));
        }
    });
}
