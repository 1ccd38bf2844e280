//! The Lab's tab: the list of experiments, and the chosen one's controls and explanation.

use egui::{Align, Ui, vec2};

use super::controls::EXPERIMENTS;
use super::{breeding, evolving, racing, searching};
use crate::game::lab::{ExperimentKind, LabCommand, Tempo};
use crate::ui::context::Context;
use crate::ui::field::{Field, show_problem};
use crate::ui::form::{field_row, parse_seed};
use crate::ui::mirror::share_of_row;
use crate::ui::style::Role;
use crate::ui::widgets::clickable_row;

const CARD_HEIGHT: f32 = 46.0;

#[derive(Default)]
pub(crate) struct LabTab {
    was_open: bool,
    seed: Field,
    /// This is the text as typed, which may not be a valid phrase yet.
    phrase: Option<String>,
}

impl LabTab {
    /// Says whether the game has closed the Lab since the last pass.
    pub(crate) fn was_closed(&mut self, cx: &Context) -> bool {
        let is_open = cx.game.lab.is_open();
        std::mem::replace(&mut self.was_open, is_open) && !is_open
    }

    /// The experiment is on show exactly while this tab is.
    pub(crate) fn keep_open(&self, cx: &mut Context, is_chosen: bool) {
        if is_chosen != self.was_open {
            cx.send(LabCommand::Show(is_chosen));
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        ui.add_space(2.0);
        if cx.is_compact {
            buttons(ui, cx)
        } else {
            cards(ui, cx)
        }
        ui.separator();
        let experiment = cx.game.lab.experiment;
        let explanation = match experiment {
            ExperimentKind::Race => racing::controls(ui, cx, &mut self.phrase),
            ExperimentKind::Breeding => breeding::controls(ui, cx),
            ExperimentKind::Evolution => evolving::controls(ui, cx),
            ExperimentKind::Search => searching::controls(ui, cx),
        };
        if experiment != ExperimentKind::Breeding || cx.game.lab.can_run() {
            field_row(ui, cx, "speed", tempo);
        }
        field_row(ui, cx, "seed", |ui, cx| self.seed(ui, cx));
        show_problem(ui, cx, self.seed.problem());
        ui.separator();
        for &paragraph in explanation {
            cx.label(ui, paragraph, Role::Small);
        }
    }

    fn seed(&mut self, ui: &mut Ui, cx: &mut Context) {
        let shown = ("seed", cx.game.lab.seed().to_string());
        let parse = |text: &str| Ok(LabCommand::SetSeed(parse_seed(text)?).into());
        let typed = self.seed.show_and_send(ui, cx, shown, ui.available_width().max(20.0), parse);
        cx.explain(typed.response, "lab-seed-about");
    }
}

fn cards(ui: &mut Ui, cx: &mut Context) {
    for (experiment, name, line) in EXPERIMENTS {
        let is_chosen = cx.game.lab.experiment == experiment;
        let (rect, response) = clickable_row(ui, CARD_HEIGHT);
        ui.add_space(-3.0);
        cx.name_choice(&response, name, is_chosen);
        cx.paint_card(ui, &response, is_chosen);
        let look = (Role::Heading.font(), cx.text_colour(is_chosen));
        let inside = rect.shrink2(vec2(10.0, 5.0));
        cx.paint_in(ui, inside, cx.leading(Align::TOP), name, look);
        cx.paint_in(ui, inside, cx.leading(Align::BOTTOM), line, cx.look(Role::Note));
        cx.on_click(response, LabCommand::Choose(experiment));
    }
    ui.add_space(3.0);
}

/// Lists the experiments without their descriptions, for where there is little height.
fn buttons(ui: &mut Ui, cx: &mut Context) {
    for pair in EXPERIMENTS.chunks(2) {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            for &(experiment, name, line) in pair {
                let response = cx.choice(ui, name, cx.game.lab.experiment == experiment, width);
                cx.on_click(cx.explain(response, line), LabCommand::Choose(experiment));
            }
        });
    }
}

fn tempo(ui: &mut Ui, cx: &mut Context) {
    let choices = [
        (Tempo::Slow, "speed-slow", "lab-tempo-about"),
        (Tempo::Steady, "lab-tempo-steady", "lab-tempo-about"),
        (Tempo::Fast, "speed-fast", "lab-tempo-about"),
    ];
    cx.send_some(cx.one_of(ui, &choices, cx.game.lab.tempo).map(LabCommand::SetTempo));
}
