//! The menus, and what is always in sight: the generation, the live cells and the fate.

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, RichText, Ui, vec2};

use super::actions::{self, Action};
use super::context::{Context, count, verbatim};
use super::style::{Role, icon, strong_font};
use super::widgets::{name, slot};
use crate::analysis::Fate;
use crate::library::Preset;
use crate::raster::Theme;
use crate::session::{Change, Look};
use crate::text::Message;

const ONE_ROW_FROM: f32 = 1000.0;
const SUMMARY_FROM: f32 = 1240.0;
const COUNTER_WIDTH: f32 = 96.0;

pub fn show(ui: &mut Ui, cx: &mut Context) {
    let width = ui.available_width();
    let frame = Frame::new()
        .fill(cx.skin.panel)
        .inner_margin(Margin::symmetric(14, if cx.is_compact { 2 } else { 10 }));
    Panel::top("top-bar").frame(frame).resizable(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            cx.label(ui, "app-name", Role::Title);
            ui.add_space(6.0);
            menus(ui, cx);
            if width >= ONE_ROW_FROM {
                ui.add_space(((width - SUMMARY_FROM) / 2.0).max(0.0) + 24.0);
                counters(ui, cx, if width >= SUMMARY_FROM { COUNTER_WIDTH } else { 70.0 });
                fate(ui, cx, 44.0);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                theme_button(ui, cx);
                if width >= SUMMARY_FROM {
                    ui.add(Label::new(cx.text(summary(cx), Role::Quiet)).truncate());
                }
            });
        });
        if width < ONE_ROW_FROM {
            ui.spacing_mut().interact_size.y = 26.0;
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.horizontal(|ui| {
                counters(ui, cx, COUNTER_WIDTH.min((width - 210.0) / 2.0).max(20.0));
                if !cx.is_compact {
                    fate(ui, cx, 0.0);
                }
            });
            if cx.is_compact {
                ui.horizontal(|ui| fate(ui, cx, 0.0));
                ui.add_space(4.0);
            }
        }
    });
}

fn menus(ui: &mut Ui, cx: &mut Context) {
    let history = cx.session.board().history();
    menu(ui, cx, "menu-edit", |ui, cx| {
        let labelled = |action: &Action, key, change: Option<Change>| {
            change.map_or(action.label.into(), |change| {
                Message::new(key).with("change", change.name())
            })
        };
        item(ui, cx, &actions::UNDO, labelled(&actions::UNDO, "undo-change", history.next_undo()));
        item(ui, cx, &actions::REDO, labelled(&actions::REDO, "redo-change", history.next_redo()));
        ui.separator();
        items(ui, cx, &[&actions::RESET, &actions::RANDOM, &actions::CLEAR]);
    });
    menu(ui, cx, "menu-view", |ui, cx| {
        items(ui, cx, &[&actions::ZOOM_IN, &actions::ZOOM_OUT, &actions::FIT]);
        ui.separator();
        let settings = cx.session.settings();
        cx.switch(ui, "colour-by-age", settings.colour_by_age, Look::ColourByAge);
        cx.switch(ui, "trails", settings.trails, Look::Trails);
    });
    menu(ui, cx, "menu-help", |ui, cx| items(ui, cx, &actions::HELP));
}

fn menu(
    ui: &mut Ui,
    cx: &mut Context,
    label: &'static str,
    contents: impl FnOnce(&mut Ui, &mut Context),
) {
    let response = ui.add(Button::new(cx.text(label, Role::Quiet)).frame_when_inactive(false));
    cx.popup(&response, |ui, cx| {
        ui.set_width(250.0);
        contents(ui, cx);
    });
}

fn items(ui: &mut Ui, cx: &mut Context, actions: &[&Action]) {
    for action in actions {
        item(ui, cx, action, action.label.into());
    }
}

fn item(ui: &mut Ui, cx: &mut Context, action: &Action, label: Message) {
    let key = cx.text(action.shortcuts[0].name(ui.ctx()), Role::Note);
    let button = Button::new(cx.text(label.clone(), Role::Body)).right_text(key);
    let response = ui.add_enabled((action.is_enabled)(cx.session), button);
    name(&response, egui::WidgetType::Button, &cx.words(label));
    if response.clicked() {
        (action.perform)(cx);
    }
}

fn counters(ui: &mut Ui, cx: &Context, width: f32) {
    const SIZE: f32 = 19.0;
    let board = cx.session.board();
    for (label, value) in
        [("generation", board.generation().into()), ("live-cells", board.population())]
    {
        let label = cx.label(ui, label, Role::Quiet);
        let digits = cx.words(count(value));
        // A long number shrinks, in whole sizes, rather than pushing its neighbours aside.
        let natural =
            ui.painter().layout_no_wrap(digits.clone(), strong_font(SIZE), cx.skin.text).size().x;
        let font = strong_font((SIZE * width / natural).floor().clamp(6.0, SIZE));
        slot(ui, width, |ui| {
            ui.label(RichText::new(digits).font(font).color(cx.skin.text)).labelled_by(label.id)
        });
    }
}

/// Leaves `reserved` of the row free.
fn fate(ui: &mut Ui, cx: &Context, reserved: f32) {
    let board = cx.session.board();
    let (message, ink, fill) = match board.watcher().fate() {
        Some(Fate::DiedOut { since }) => {
            (Message::new("fate-died-out").with("since", since), cx.skin.warning, cx.skin.control)
        }
        _ if board.population() == 0 => ("fate-empty".into(), cx.skin.quiet, cx.skin.control),
        Some(Fate::Still { since }) => {
            (Message::new("fate-still").with("since", since), cx.skin.text, cx.skin.hovered)
        }
        Some(Fate::Cycle { since, period }) => (
            Message::new("fate-cycle").with("since", since).with("period", period),
            cx.skin.text,
            cx.skin.hovered,
        ),
        _ if board.watcher().has_seen_a_run() => {
            ("fate-changing".into(), cx.skin.accent, cx.skin.chosen)
        }
        _ => ("fate-ready".into(), cx.skin.quiet, cx.skin.control),
    };
    let size = vec2(
        cx.width_of(ui, message.clone(), Role::Body)
            .min(ui.available_width() - 24.0 - reserved)
            .max(0.0)
            + 24.0,
        26.0,
    );
    let (_, rect) = ui.allocate_space(size);
    ui.painter().rect_filled(rect, 13, fill);
    ui.place(
        rect.shrink2(vec2(10.0, 0.0)),
        Label::new(cx.text(message, Role::Body).color(ink)).truncate(),
    );
}

fn summary(cx: &Context) -> Message {
    let setup = cx.session.board().setup();
    Message::new("setup-summary")
        .with("rule", Preset::of(setup.rule).map_or_else(|| verbatim(setup.rule), Preset::name))
        .with("width", setup.grid.width())
        .with("height", setup.grid.height())
}

fn theme_button(ui: &mut Ui, cx: &mut Context) {
    let (other, icon, label) = match cx.session.settings().theme {
        Theme::Dark => (Theme::Light, icon::SUN, "theme-light"),
        Theme::Light => (Theme::Dark, icon::MOON, "theme-dark"),
    };
    if cx.icon_button(ui, icon, label).clicked() {
        cx.send(Look::SetTheme(other));
    }
}
