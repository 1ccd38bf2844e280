//! The buttons under an experiment, and how far it has got.

use egui::Ui;

use super::controls::EXPERIMENTS;
use super::{breeding, evolving, racing, searching};
use crate::game::lab::{ExperimentKind, Lab};
use crate::text::Message;
use crate::ui::actions::{NEW_LITTER, RESTART_EXPERIMENT, ROLL_SEED, RUN_EXPERIMENT, TO_ANCESTOR};
use crate::ui::context::Context;
use crate::ui::form::{start_button, start_button_size};
use crate::ui::mirror::from_end;
use crate::ui::style::Role;
use crate::ui::widgets::Detail;

const KEYS_FROM: f32 = 880.0;
const LABELS_FROM: f32 = 640.0;

pub(crate) fn show(ui: &mut Ui, cx: &mut Context) {
    let detail = match ui.available_width() {
        KEYS_FROM.. => Detail::LabelAndKey,
        LABELS_FROM.. => Detail::Label,
        _ => Detail::Icon,
    };
    let spacing = ui.spacing_mut();
    (spacing.interact_size.y, spacing.button_padding.x) = (spacing.interact_size.y.max(36.0), 2.0);
    let lab = cx.game.lab;
    let is_breeding = lab.experiment == ExperimentKind::Breeding;
    cx.action_button(ui, &RESTART_EXPERIMENT, detail);
    if is_breeding {
        cx.action_button(ui, &TO_ANCESTOR, detail);
        cx.action_button(ui, &NEW_LITTER, detail);
    }
    if !is_breeding || lab.can_run() {
        let has_room = detail > Detail::Icon || !is_breeding;
        let detail = if has_room && detail == Detail::Icon { Detail::Label } else { detail };
        ui.add_enabled_ui(lab.can_run(), |ui| {
            start_button(ui, cx, &RUN_EXPERIMENT, lab.is_running(), start_button_size(detail));
        });
    }
    cx.action_button(ui, &ROLL_SEED, detail);
    if let Some(progress) = progress(lab) {
        let font = cx.fitted(ui, &progress, Role::Heading.font(), ui.available_width());
        from_end(ui, |ui| cx.styled_label(ui, progress, (font, cx.colours.text)));
    }
}

fn progress(lab: &Lab) -> Option<Message> {
    match lab.experiment {
        ExperimentKind::Race => racing::progress(lab),
        ExperimentKind::Breeding => breeding::progress(lab),
        ExperimentKind::Evolution => evolving::progress(lab),
        ExperimentKind::Search => searching::progress(lab),
    }
}

/// Returns the experiment's name, and how far it has got.
pub(crate) fn headline(lab: &Lab) -> (Message, Option<Message>) {
    let listed = EXPERIMENTS.iter().find(|it| it.0 == lab.experiment);
    (listed.map_or("tab-lab", |it| it.1).into(), progress(lab))
}
