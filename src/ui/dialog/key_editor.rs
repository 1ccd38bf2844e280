//! The dialog in which keys are changed.

use egui::{Button, Event, FocusDirection, Frame, Key, Response, ScrollArea, Ui};

use crate::game::{ChangedKeys, Prefer};
use crate::library::folded;
use crate::text::Message;
use crate::ui::actions::{Action, GROUPS, IN_THE_LAB, Shortcut, gollys_keys};
use crate::ui::context::Context;
use crate::ui::mirror::{from_end, row_from_end, share_of_row};
use crate::ui::style::{Role, icon, icon_text};
use crate::ui::text_edit::TextBox;
use crate::ui::widgets::reveal_if_focused;

/// The list stays where it is, whatever the line above it says.
const STATUS_HEIGHT: f32 = 44.0;
const UNDO_WIDTH: f32 = 76.0;

#[derive(Default)]
pub(crate) struct KeyEditor {
    query: String,
    /// The next key that is pressed is for this action.
    awaited: Option<&'static Action>,
    outcome: Option<(Message, Role)>,
    /// Holds the keys as they were before each change.
    earlier: Vec<ChangedKeys>,
}

impl KeyEditor {
    pub(crate) fn awaits_a_key(&self) -> bool {
        self.awaited.is_some()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context, tallest: f32) {
        let top = ui.min_rect().top();
        if let Some(action) = self.awaited {
            self.listen(ui.ctx(), cx, action);
        }
        self.presets(ui, cx);
        self.status(ui, cx);
        if TextBox::line("key-search", ui.available_width())
            .show(ui, cx, &mut self.query)
            .has_focus()
        {
            self.awaited = None;
        }
        let height = (tallest - (ui.cursor().top() - top)).max(80.0);
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        area.auto_shrink(false).show(ui, |ui| {
            let margin = egui::Margin { right: 14, ..egui::Margin::ZERO };
            Frame::new().inner_margin(margin).show(ui, |ui| self.list(ui, cx));
        });
    }

    fn change(&mut self, cx: &mut Context, keys: ChangedKeys, outcome: Message, role: Role) {
        if keys != *cx.keymap.changed() {
            self.earlier.push(cx.keymap.changed().clone());
            cx.send(Prefer::Keys(keys));
        }
        (self.awaited, self.outcome) = (None, Some((outcome, role)));
    }

    /// Takes this pass's keys, so that they neither move the focus nor close the dialog.
    fn listen(&mut self, ctx: &egui::Context, cx: &mut Context, action: &'static Action) {
        let is_key = |event: &mut Event| {
            matches!(event, Event::Key { .. } | Event::Copy | Event::Cut | Event::Paste(_))
        };
        let keys: Vec<_> = ctx.input_mut(|input| input.events.extract_if(.., is_key).collect());
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        let with_ctrl = |key| Shortcut::pressed(key, None, egui::Modifiers::COMMAND);
        let pressed = keys.into_iter().find_map(|event| match event {
            Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } => {
                Shortcut::pressed(key, physical_key, modifiers)
            }
            Event::Copy => with_ctrl(Key::C),
            Event::Cut => with_ctrl(Key::X),
            Event::Paste(_) => with_ctrl(Key::V),
            _ => None,
        });
        let Some(shortcut) = pressed else { return };
        match cx.keymap.adding(action, shortcut) {
            _ if shortcut.key() == Key::Escape => (self.awaited, self.outcome) = (None, None),
            Err(reason) => self.outcome = Some((reason, Role::Warning)),
            Ok((keys, losers)) => {
                let both = |a, b| Message::new("key-both").with("first", a).with("second", b);
                let losers = losers.iter().map(|loser| quoted(loser)).reduce(both);
                let (outcome, role) = match losers {
                    Some(losers) => {
                        (Message::new("key-taken").with("other", losers), Role::Warning)
                    }
                    None => ("key-added".into(), Role::Body),
                };
                let outcome = about(outcome, action).with("key", shortcut.name(ctx));
                self.change(cx, keys, outcome, role);
            }
        }
    }

    fn presets(&mut self, ui: &mut Ui, cx: &mut Context) {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            for (label, done, keys) in [
                ("key-defaults", "key-defaults-done", ChangedKeys::new()),
                ("key-golly", "key-golly-done", gollys_keys()),
            ] {
                if cx.choice(ui, label, keys == *cx.keymap.changed(), width).clicked() {
                    self.change(cx, keys, done.into(), Role::Body);
                }
            }
        });
    }

    fn status(&mut self, ui: &mut Ui, cx: &mut Context) {
        let prompt =
            if cx.keymap.is_in_a_browser() { "key-prompt-in-browser" } else { "key-prompt" };
        let (words, role) = match (self.outcome.clone(), self.awaited) {
            (Some(outcome), _) => outcome,
            (None, Some(action)) => (about(prompt.into(), action), Role::Body),
            (None, None) => ("key-editor-text".into(), Role::Note),
        };
        ui.horizontal_top(|ui| {
            let can_undo = !self.earlier.is_empty() && self.awaited.is_none();
            let beside = if can_undo { UNDO_WIDTH + ui.spacing().item_spacing.x } else { 0.0 };
            cx.column(ui, ui.available_width() - beside, |ui, cx| {
                ui.set_min_height(STATUS_HEIGHT);
                cx.label(ui, words, role);
            });
            if can_undo && cx.button(ui, "undo", UNDO_WIDTH).clicked() {
                cx.send_some(self.earlier.pop().map(Prefer::Keys));
                self.outcome = None;
            }
        });
    }

    fn list(&mut self, ui: &mut Ui, cx: &mut Context) {
        let query = folded(self.query.trim());
        let is_found = |cx: &Context, action: &Action| {
            let mut keys = cx.keymap.keys(action).map(|it| cx.words(cx.keymap.name_of(it)));
            keys.any(|key| folded(&key) == query)
                || folded(&cx.words(action.label)).contains(&query)
        };
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 2.0);
        let mut listed = Vec::new();
        for (heading, actions) in GROUPS.iter().copied().chain([("tab-lab", &IN_THE_LAB[..])]) {
            let is_new = |action: &&Action| !listed.contains(&action.label) && is_found(cx, action);
            let actions: Vec<_> = actions.iter().copied().filter(is_new).collect();
            if !actions.is_empty() {
                ui.add_space(10.0);
                cx.label(ui, heading, Role::Accent);
            }
            for action in actions {
                listed.push(action.label);
                ui.push_id(action.label, |ui| self.row(ui, cx, action));
            }
        }
        if listed.is_empty() {
            cx.label(ui, "key-search-nothing", Role::Note);
        }
    }

    fn row(&mut self, ui: &mut Ui, cx: &mut Context, action: &'static Action) {
        let keys: Vec<_> = cx.keymap.keys(action).collect();
        row_from_end(ui, |ui| {
            let is_awaited = self.awaited.is_some_and(|it| it.label == action.label);
            let add = ui.add(Button::new(icon_text(icon::PLUS, 14.0)).selected(is_awaited));
            if named(cx, add, about("key-add".into(), action)).clicked() {
                (self.awaited, self.outcome) = ((!is_awaited).then_some(action), None);
            }
            for &shortcut in keys.iter().rev() {
                self.key_button(ui, cx, action, shortcut);
            }
            from_end(ui, |ui| {
                let name = cx.description(action.label);
                let font = cx.fitted(ui, &name, Role::Body.font(), ui.available_width());
                cx.styled_label(ui, name, (font, cx.text_colour(is_awaited)));
            });
        });
    }

    fn key_button(&mut self, ui: &mut Ui, cx: &mut Context, action: &Action, shortcut: Shortcut) {
        let (name, fixed) = (shortcut.name(ui.ctx()), shortcut.why_fixed());
        let mut parts = vec![cx.text(name.clone(), Role::Small).into()];
        parts.extend(
            fixed.is_none().then(|| icon_text(icon::X, 11.0).color(cx.colours.quiet).into()),
        );
        let button = ui.add_enabled(fixed.is_none(), Button::new(cx.atoms(parts)).gap(6.0));
        let words = |key: &'static str| about(key.into(), action).with("key", name.clone());
        if named(cx, button, words(fixed.unwrap_or("key-remove"))).clicked() {
            let keys = cx.keymap.removing(action, shortcut);
            self.change(cx, keys, words("key-removed"), Role::Body);
        }
    }
}

fn quoted(action: &Action) -> Message {
    Message::new("key-action").with("name", Message::new(action.label))
}

fn about(message: Message, action: &Action) -> Message {
    message.with("action", quoted(action))
}

fn named(cx: &Context, button: Response, name: Message) -> Response {
    reveal_if_focused(&button);
    cx.name_button(&button, name.clone());
    cx.explain(button, name)
}
