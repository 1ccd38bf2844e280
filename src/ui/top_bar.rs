//! The menus, and what is always in sight: the generation, the live cells and the fate.

use egui::{Align, Button, Color32, CursorIcon, FontId, Frame, Margin, Panel, Response, Ui, vec2};

use super::context::Context;
use super::input::allow_repeats;
use super::mirror::{from_end, slot};
use super::style::{Role, icon, icon_text, strong_font};
use super::words::{ENDLESS, brief_count, count, dimensions, population_name, rule_name, verbatim};
use super::{actions, menu_bar};
use crate::analysis::Fate;
use crate::game::Prefer;
use crate::raster::Theme;
use crate::rule::{Setup, Topology};
use crate::text::{Catalog, Message};

const ONE_ROW_FROM: f32 = 1000.0;
const SUMMARY_FROM: f32 = 1240.0;
const COUNTER_WIDTH: f32 = 96.0;
const BUTTONS_WIDTH: f32 = 160.0;
const PANEL_BUTTON_WIDTH: f32 = 44.0;
const SMALLEST_FATE: f32 = 11.0;
const SUMMARY_GAP: f32 = 12.0;

pub(crate) fn show(ui: &mut Ui, cx: &mut Context) {
    let width = ui.available_width();
    let margin = Margin::symmetric(14, 10);
    let frame = Frame::new().fill(cx.colours.panel).inner_margin(margin);
    let panel = Panel::top("top-bar").frame(frame).resizable(false);
    panel.show(ui, |ui| cx.column(ui, ui.available_width(), |ui, cx| rows(ui, cx, width)));
}

fn rows(ui: &mut Ui, cx: &mut Context, width: f32) {
    let shows_board = !cx.game.lab.is_open();
    let summary = (shows_board && width >= SUMMARY_FROM).then(|| Summary::of(cx.setup()));
    ui.horizontal(|ui| {
        cx.label(ui, "app-name", Role::Title);
        ui.add_space(6.0);
        menu_bar::show(ui, cx);
        if shows_board && width >= ONE_ROW_FROM {
            ui.add_space(((width - SUMMARY_FROM) / 2.0).max(0.0) + 24.0);
            counters(ui, cx, if width >= SUMMARY_FROM { COUNTER_WIDTH } else { 60.0 });
            let beside = summary.as_ref().map_or(0.0, |it| it.least_width(ui, cx) + SUMMARY_GAP);
            let extra = if super::tabs::hides_side_panel(cx) { PANEL_BUTTON_WIDTH } else { 0.0 };
            fate(ui, cx, BUTTONS_WIDTH + extra + beside);
        }
        from_end(ui, |ui| {
            super::tabs::side_panel_button(ui, cx);
            language_button(ui, cx);
            theme_button(ui, cx);
            let share = ui.add(Button::new(icon_text(icon::LINK, 17.0)).frame_when_inactive(false));
            let action = super::sharing::link_action(cx);
            cx.bind(share, action, action.label);
            if let Some(summary) = &summary {
                summary.show(ui, cx);
            }
        });
    });
    if shows_board && width < ONE_ROW_FROM {
        ui.spacing_mut().interact_size.y = 26.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| {
            counters(ui, cx, COUNTER_WIDTH);
            fate(ui, cx, 0.0);
        });
    }
}

/// Names the next language, in that language.
pub(crate) fn language_button(ui: &mut Ui, cx: &mut Context) {
    let all = Catalog::all().iter().cycle();
    let mut languages = all.skip_while(|&language| language != cx.game.preferences.language);
    let Some(next) = languages.nth(1) else { return };
    let label = verbatim(next.format(&Message::new("language-name")));
    let response = ui.add(Button::new(cx.text(label.clone(), Role::Body)));
    cx.name_button(&response, label);
    allow_repeats(&response, "language-name");
    cx.on_click(response, Prefer::Language(next));
}

fn counters(ui: &mut Ui, cx: &mut Context, width: f32) {
    let (board, shown) = (cx.board(), cx.game.workspace.on_show());
    let generation = counter(ui, cx, "generation", shown.generation.into(), width);
    // The menu has the same for the keyboard, so this is no stop for Tab.
    let generation =
        generation.interact(egui::Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
    let about = Message::new("generation-about").with("generation", shown.generation);
    let tooltip = match actions::GO_TO.first_key(ui.ctx()).filter(|_| !cx.is_for_fingers()) {
        Some(key) => Message::new("with-keys").with("text", about).with("keys", key),
        None => about,
    };
    if cx.explain(generation, tooltip).clicked() {
        (actions::GO_TO.perform)(cx);
    }
    let population = counter(ui, cx, population_name(&board.setup().rule), shown.population, width);
    if brief_count(shown.population) != count(shown.population) {
        cx.explain(population, count(shown.population));
    }
}

fn counter(ui: &mut Ui, cx: &Context, label: &'static str, value: u128, width: f32) -> Response {
    let label = cx.label(ui, label, Role::Quiet);
    // A long number shrinks, in whole sizes, rather than pushing its neighbours aside.
    let font = cx.fitted(ui, &brief_count(value), strong_font(19.0), width);
    slot(ui, width, |ui| {
        cx.styled_label(ui, brief_count(value), (font, cx.colours.text)).labelled_by(label.id)
    })
}

/// Returns the words for the board's fate, their colour, and the colour behind them.
pub(crate) fn fate_look(cx: &Context) -> (Message, Color32, Color32) {
    let board = cx.board();
    let quiet = |key| (Message::new(key), cx.colours.quiet, cx.colours.control);
    match board.fate() {
        _ if cx.game.keeps_a_secret() => quiet("learn-secret"),
        Some(fate @ Fate::DiedOut { .. }) => {
            (fate.describe(), cx.colours.warning, cx.colours.control)
        }
        _ if board.population() == 0 => quiet("fate-empty"),
        Some(fate @ Fate::Grows { .. }) if board.setup().rule.states().has_trails() => {
            let message = Message::new("fate-with-trails").with("fate", fate.describe());
            (message, cx.colours.text, cx.colours.hovered)
        }
        Some(fate) => (fate.describe(), cx.colours.text, cx.colours.hovered),
        _ if board.watcher().has_given_up() => quiet("fate-untold"),
        _ if board.watcher().has_seen_a_run() => {
            ("fate-changing".into(), cx.colours.accent, cx.colours.chosen)
        }
        _ => quiet("fate-ready"),
    }
}

/// Shows the board's fate, and leaves `reserved` of the row free.
fn fate(ui: &mut Ui, cx: &Context, reserved: f32) {
    let (message, colour, fill) = fate_look(cx);
    // A long fate shrinks, and then takes two lines, rather than losing its figures.
    let room = (ui.available_width() - 24.0 - reserved).max(0.0);
    let mut font = cx.fitted(ui, &message, Role::Body.font(), room);
    let has_two_lines = font.size < SMALLEST_FATE;
    if has_two_lines {
        font = cx.fitted(ui, &message, FontId::proportional(SMALLEST_FATE), 1.7 * room);
    }
    let width = cx.width_of(ui, message.clone(), font.clone()).min(room);
    let (rect, response) = ui.allocate_exact_size(vec2(width + 24.0, 26.0), egui::Sense::hover());
    cx.name_label(&response, message.clone());
    // A second line takes no more of the bar, so that the board stays where it is.
    let rect = rect.expand2(vec2(0.0, if has_two_lines { 3.0 } else { 0.0 }));
    ui.painter().rect_filled(rect, 13, fill);
    if has_two_lines {
        cx.explain(response, message.clone());
    }
    cx.paint_centred(ui, rect.shrink2(vec2(8.0, 0.0)), message, (font, colour));
}

/// The rule and the board.
struct Summary([Message; 2]);

impl Summary {
    fn of(setup: &Setup) -> Self {
        let side =
            |cells| if cells == Topology::ENDLESS { verbatim(ENDLESS) } else { count(cells) };
        let size = |grid: Topology| dimensions(side(grid.width()), side(grid.height()));
        Self([rule_name(&setup.rule), setup.grid.map_or("setup-infinite".into(), size)])
    }

    fn least_width(&self, ui: &Ui, cx: &Context) -> f32 {
        let widths = self.0.iter().map(|line| cx.width_of(ui, line.clone(), Role::Caption.font()));
        widths.fold(0.0, f32::max)
    }

    /// It takes two lines where a long fate leaves no room for one.
    fn show(&self, ui: &mut Ui, cx: &Context) {
        let [rule, board] = self.0.clone();
        let whole = Message::new("setup-summary").with("rule", rule).with("board", board);
        if cx.width_of(ui, whole.clone(), Role::Quiet.font()) + SUMMARY_GAP < ui.available_width() {
            cx.label(ui, whole, Role::Quiet);
            return;
        }
        let size = vec2(self.least_width(ui, cx), 26.0);
        let (rect, response) = ui.allocate_exact_size(size, egui::Sense::hover());
        cx.name_label(&response, whole);
        let rect = rect.expand2(vec2(0.0, 3.0));
        for (line, place) in self.0.iter().zip([Align::TOP, Align::BOTTOM]) {
            cx.paint_in(ui, rect, cx.trailing(place), line.clone(), cx.look(Role::Caption));
        }
    }
}

fn theme_button(ui: &mut Ui, cx: &mut Context) {
    let (other, icon, label) = match cx.settings().theme {
        Theme::Dark => (Theme::Light, icon::SUN, "theme-light"),
        Theme::Light => (Theme::Dark, icon::MOON, "theme-dark"),
    };
    let button = cx.icon_button(ui, icon, label);
    allow_repeats(&button, "theme");
    cx.on_click(button, Prefer::Theme(other));
}
