//! Every key, from the table of actions, and the mouse. A touch screen gets its gestures instead.

use egui::Ui;

use crate::text::Message;
use crate::ui::actions::{Action, CHANGE_KEYS, GROUPS, IN_THE_LAB};
use crate::ui::context::Context;
use crate::ui::mirror::from_end;
use crate::ui::style::Role;

const MOUSE: [(&str, &str); 4] = [
    ("mouse-fingers-does", "mouse-fingers"),
    ("mouse-left-does", "mouse-left"),
    ("mouse-right-does", "mouse-right"),
    ("mouse-wheel-does", "mouse-wheel"),
];

const STATES: [(&str, &str); 3] = [
    ("help-digits-does", "help-digits"),
    ("help-take-state-does", "help-take-state"),
    ("help-turn-pen-does", "help-turn-pen"),
];

const GESTURES: [(&str, &str); 6] = [
    ("gesture-tap", "gesture-tap-does"),
    ("gesture-drag", "gesture-drag-does"),
    ("mouse-fingers", "gesture-pinch-does"),
    ("help-stamp", "gesture-stamp-does"),
    ("help-selection", "gesture-selection-does"),
    ("gesture-hold", "gesture-hold-does"),
];

fn gestures(ui: &mut Ui, cx: &Context) {
    for (gesture, does) in GESTURES {
        ui.add_space(8.0);
        cx.label(ui, gesture, Role::Accent);
        cx.label(ui, does, Role::Body);
    }
}

fn on_a_mac(how: &'static str) -> &'static str {
    match how {
        "help-take-state" => "help-take-state-mac",
        "mouse-right" => "mouse-right-mac",
        _ => how,
    }
}

/// The keys take a line of their own if there is no room for them beside the action.
fn add_row(ui: &mut Ui, cx: &Context, does: &Message, keys: &Message) {
    let width = |text: &Message, role: Role| cx.width_of(ui, text.clone(), role.font());
    let both = width(does, Role::Body) + ui.spacing().item_spacing.x + width(keys, Role::Quiet);
    let is_one_line = both <= ui.available_width();
    if !is_one_line {
        cx.label(ui, does.clone(), Role::Body);
    }
    ui.horizontal(|ui| {
        if is_one_line {
            cx.label(ui, does.clone(), Role::Body);
        }
        from_end(ui, |ui| cx.label(ui, keys.clone(), Role::Quiet));
    });
}

pub(crate) fn show(ui: &mut Ui, cx: &mut Context) {
    if cx.is_for_fingers() {
        return gestures(ui, cx);
    }
    if cx.wide_button(ui, CHANGE_KEYS.label).clicked() {
        (CHANGE_KEYS.perform)(cx);
    }
    let keys = |action: &Action| cx.keymap.any_of(cx.keymap.listed(action));
    let row = |action: &&Action| Some((cx.description(action.label), keys(action)?));
    let all = GROUPS.iter().copied().chain([("tab-lab", &IN_THE_LAB[..])]);
    let mut groups: Vec<(&str, Vec<_>)> =
        all.map(|(heading, actions)| (heading, actions.iter().filter_map(row).collect())).collect();
    let is_mac = ui.ctx().os().is_mac();
    let gesture =
        |(does, how)| (Message::new(does), if is_mac { on_a_mac(how) } else { how }.into());
    groups.push(("help-states", STATES.map(gesture).into()));
    groups.push(("help-mouse", MOUSE.map(gesture).into()));

    let columns = if ui.available_width() >= 600.0 { 2 } else { 1 };
    ui.spacing_mut().item_spacing = egui::vec2(36.0, 2.0);
    ui.spacing_mut().interact_size.y = 25.0;
    // The two columns have as nearly the same number of rows as whole groups allow.
    let rows_before =
        |count: usize| groups[..count].iter().map(|(_, rows)| rows.len() + 1).sum::<usize>();
    let middle = (0..groups.len())
        .min_by_key(|&at| (2 * rows_before(at)).abs_diff(rows_before(groups.len())));
    let (first, second) = groups.split_at(middle.filter(|_| columns == 2).unwrap_or(groups.len()));
    cx.columns(ui, columns, |ui, index| {
        if let Some(&groups) = [first, second].get(index) {
            ui.spacing_mut().item_spacing.x = 6.0;
            for (heading, rows) in groups {
                ui.add_space(12.0);
                cx.label(ui, *heading, Role::Accent);
                rows.iter().for_each(|(does, keys)| add_row(ui, cx, does, keys));
            }
        }
    });
}
