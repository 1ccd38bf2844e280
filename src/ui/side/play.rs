//! The first tab: all the plain controls.

use egui::Ui;

use super::cards::Chosen;
use super::{patterns, surface};
use crate::game::{Adjust, CellSize, Command, Edit, Look, Prefer};
use crate::library::Preset;
use crate::rule::Topology;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::field::{Field, show_problem};
use crate::ui::form::{EDGES, field_row, parse_seed, rule_menu};
use crate::ui::mirror::{share_of_row, slot};
use crate::ui::pages::Tab;
use crate::ui::style::Role;
use crate::ui::words::{ENDLESS, dimensions, percentage, verbatim};

const BOARD_PRESETS: [(u64, u64); 9] = [
    (24, 16),
    (48, 48),
    (96, 64),
    (192, 128),
    (256, 256),
    (512, 512),
    (1024, 1024),
    (4096, 4096),
    (16_384, 16_384),
];

#[derive(Default)]
pub(crate) struct PlayTab {
    width: Field,
    height: Field,
    seed: Field,
}

impl PlayTab {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        chosen: &mut Chosen,
        tab: &mut Tab,
    ) {
        // The compact row of controls has no room for these.
        if cx.is_compact {
            crate::ui::timeline::show(ui, cx, 32.0);
            crate::ui::transport::speed_in_sheet(ui, cx);
        }
        patterns::show(ui, cx, chosen, tab);
        ui.separator();
        field_row(ui, cx, "rule", |ui, cx| rule(ui, cx, tab));
        if let Some(grid) = cx.setup().grid {
            field_row(ui, cx, "board-size", |ui, cx| self.board_size(ui, cx, grid));
            show_problem(ui, cx, self.width.problem().or(self.height.problem()));
        } else {
            field_row(ui, cx, "menu-view", |ui, cx| {
                cx.switch(ui, "follow", cx.view().is_following(), Look::Follow);
            });
        }
        let has_a_button = cx.setup().grid.is_none_or(Topology::is_flat);
        field_row(ui, cx, "edges", if has_a_button { edges } else { surface::show });
        ui.separator();
        field_row(ui, cx, "density", density);
        field_row(ui, cx, "seed", |ui, cx| self.seed(ui, cx));
        show_problem(ui, cx, self.seed.problem());
        field_row(ui, cx, "cell-size", cell_size);
        ui.horizontal(|ui| crate::ui::schemes::row(ui, cx));
    }

    fn board_size(&mut self, ui: &mut Ui, cx: &mut Context, grid: Topology) {
        let field_width = (ui.available_width() - 72.0) / 2.0;
        // A size reads width first, from the left, in any language.
        let (width, height) = slot(ui, 2.0 * field_width + 21.0, |ui| {
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                let shown = ("board-width", side_text(grid.width()));
                let parse = |text: &str| Ok(Adjust::Width(parse_side(text)?).into());
                let width = self.width.show_and_send(ui, cx, shown, field_width, parse);
                cx.label(ui, verbatim('×'), Role::Quiet);
                let shown = ("board-height", side_text(grid.height()));
                let parse = |text: &str| Ok(Adjust::Height(parse_side(text)?).into());
                let height = self.height.show_and_send(ui, cx, shown, field_width, parse);
                (width, height)
            })
            .inner
        });
        cx.explain(width.response, "board-width");
        cx.explain(height.response, "board-height");
        cx.dropdown(ui, "board-presets", None, 160.0, |ui, cx| {
            for (width, height) in BOARD_PRESETS {
                let label = dimensions(width, height);
                let is_chosen = (width, height) == (grid.width().into(), grid.height().into());
                let button = cx.menu_item(ui, label, None, is_chosen);
                cx.on_click(button, Adjust::Grid(Topology::clamped(width, height, grid.edges())));
            }
        });
    }

    fn seed(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = share_of_row(ui, 2);
        let shown = ("seed", cx.game.workspace.seed().to_string());
        let parse = |text: &str| parse_seed(text).map(Command::SetSeed);
        let typed = self.seed.show_and_send(ui, cx, shown, width, parse);
        cx.explain(typed.response, "seed-about");
        let button = cx.button(ui, "refill", width);
        let is_asked = cx.explain(button, "refill-about").clicked() || typed.entered;
        if is_asked && self.seed.problem().is_none() {
            cx.send(Edit::Refill);
        }
    }
}

fn side_text(side: u32) -> String {
    if side == Topology::ENDLESS { ENDLESS.into() } else { side.to_string() }
}

fn parse_side(text: &str) -> Result<u64, Message> {
    let (min, max) = (Topology::MIN_SIDE, Topology::MAX_SIDE);
    let side = text.replace(',', "").parse().ok().filter(|side| (min..=max).contains(side));
    side.map(u64::from).ok_or(Message::new("board-bad-side").with("min", min).with("max", max))
}

fn rule(ui: &mut Ui, cx: &mut Context, tab: &mut Tab) {
    let rule = cx.setup().rule.clone();
    let named = |preset: &Preset| {
        if preset.name().to_string() == rule.to_string() {
            return preset.name();
        }
        Message::new("rule-named").with("name", preset.name()).with("rule", rule.to_string())
    };
    let shown = Preset::of(&rule).map_or_else(|| verbatim(&rule), named);
    cx.dropdown(ui, "rule", Some(shown), 290.0, |ui, cx| {
        rule_menu(ui, cx, &rule).inspect(|rule| cx.send(Adjust::Rule(rule.clone())));
        ui.separator();
        if cx.menu_item(ui, "rule-edit", None, false).clicked() {
            *tab = Tab::Rule;
        }
    });
}

fn edges(ui: &mut Ui, cx: &mut Context) {
    if let Some(edges) = cx.one_of(ui, &EDGES, cx.setup().grid.map(Topology::edges)) {
        cx.send(edges.map_or(Adjust::Infinite, Adjust::Edges));
    }
}

fn density(ui: &mut Ui, cx: &mut Context) {
    let percent = cx.settings().random_percent;
    let width = (ui.available_width() - 46.0).max(20.0);
    let moved = cx.slider(ui, "density", percent.into(), 0..=100, width);
    cx.send_some(moved.map(|percent| Prefer::Density(percent as u8)));
    cx.explain(cx.label(ui, percentage(percent), Role::Body), "density-about");
}

fn cell_size(ui: &mut Ui, cx: &mut Context) {
    let width = share_of_row(ui, 3);
    for (size, label) in [
        (CellSize::Big, "cell-size-big"),
        (CellSize::Medium, "cell-size-medium"),
        (CellSize::Small, "cell-size-small"),
    ] {
        let button = cx.choice(ui, label, cx.view().has_cell_size(size), width);
        cx.on_click(button, Look::SetCellSize(size));
    }
}
