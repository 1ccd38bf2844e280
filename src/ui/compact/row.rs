//! A row that hands out places from either end, and the captioned buttons that go in them.

use egui::{Align, FontId, Frame, Id, Panel, Rect, Response, Sense, Ui, UiBuilder, vec2};

use crate::ui::actions::Action;
use crate::ui::context::Context;
use crate::ui::style::{RADIUS, icon, icon_font, paint_icon};

/// A finger needs a button of this width.
pub(super) const BUTTON: f32 = 44.0;
const PADDING: egui::Vec2 = vec2(4.0, 1.0);
const CAPTION_SIZE: f32 = 11.0;

pub(super) struct Row {
    /// This part has not been handed out yet.
    pub(super) rest: Rect,
    is_mirrored: bool,
}

impl Row {
    pub(super) fn new(cx: &Context, rest: Rect) -> Self {
        Self { rest, is_mirrored: cx.is_mirrored }
    }

    pub(super) fn show<R>(
        ui: &mut Ui,
        cx: &mut Context,
        panel: Panel,
        contents: impl FnOnce(&mut Ui, &mut Context, Self) -> R,
    ) -> R {
        let shown = panel.frame(Frame::new().fill(cx.colours.panel)).show(ui, |ui| {
            let row = Self::new(cx, ui.max_rect().shrink2(PADDING));
            contents(ui, cx, row)
        });
        shown.inner
    }

    /// Takes a place from the side on which a line begins.
    pub(super) fn take(&mut self, width: f32) -> Rect {
        self.take_from(self.is_mirrored, width)
    }

    pub(super) fn take_last(&mut self, width: f32) -> Rect {
        self.take_from(!self.is_mirrored, width)
    }

    fn take_from(&mut self, is_right: bool, width: f32) -> Rect {
        let width = width.min(self.rest.width()).max(0.0);
        let border = if is_right { self.rest.right() - width } else { self.rest.left() + width };
        let (left, right) = self.rest.split_left_right_at_x(border);
        self.rest = if is_right { left } else { right };
        if is_right { right } else { left }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Emphasis {
    Plain,
    Chosen,
    /// It is the row's main button.
    Filled,
}

impl Emphasis {
    pub(super) fn chosen_if(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Plain }
    }
}

/// Every button has a word under its icon, since a finger cannot hover for a tooltip.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub(super) icon: &'static str,
    pub(super) caption: &'static str,
    pub(super) emphasis: Emphasis,
}

impl Face {
    pub(super) fn new(icon: &'static str, caption: &'static str) -> Self {
        Self { icon, caption, emphasis: Emphasis::Plain }
    }

    pub(super) fn of(action: &Action) -> Self {
        Self::new(action.icon, action.label)
    }

    pub(super) fn with(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    /// Adds the button. Its `name` is the same whatever it shows, so that it keeps the focus.
    pub(super) fn show(self, ui: &Ui, cx: &Context, rect: Rect, name: &'static str) -> Response {
        let response = ui.interact(rect, Id::new((ui.layer_id(), name)), Sense::click());
        cx.name_button(&response, name);
        let (colour, caption_colour) = match self.emphasis {
            Emphasis::Plain => (cx.colours.text, cx.colours.quiet),
            Emphasis::Chosen => (cx.colours.accent, cx.colours.accent),
            Emphasis::Filled => (cx.colours.on_accent, cx.colours.on_accent),
        };
        let is_chosen = self.emphasis == Emphasis::Chosen;
        if self.emphasis == Emphasis::Filled {
            ui.painter().rect_filled(rect.shrink(1.0), RADIUS + 2, cx.colours.accent);
            cx.paint_focus(ui, &response);
        } else if is_chosen || response.hovered() || response.has_focus() {
            cx.paint_card(ui, &response, is_chosen);
        }
        paint_icon(ui, rect.center() - vec2(0.0, 7.0), self.icon, 20.0, colour);
        let font = FontId::proportional(CAPTION_SIZE);
        let caption = cx.caption(self.caption);
        let font = cx.fitted(ui, &caption, font, rect.width() - 1.0);
        cx.paint_at(ui, rect.center() + vec2(0.0, 12.0), caption, (font, caption_colour));
        response
    }

    pub(super) fn perform(self, ui: &mut Ui, cx: &mut Context, rect: Rect, action: &Action) {
        self.perform_as(ui, cx, rect, action, action.label);
    }

    /// Adds a button that performs an action, and that a screen reader calls `label`.
    pub(super) fn perform_as(
        self,
        ui: &mut Ui,
        cx: &mut Context,
        rect: Rect,
        action: &Action,
        label: &'static str,
    ) {
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        if !(action.is_enabled)(cx.game) {
            ui.disable();
        }
        let response = self.show(ui, cx, rect, action.label);
        cx.bind(response, action, label);
    }
}

pub(super) fn button(ui: &mut Ui, cx: &mut Context, rect: Rect, action: &Action) {
    Face::of(action).perform(ui, cx, rect, action);
}

/// Adds a button whose label is too long to go under its icon.
pub(super) fn captioned(
    ui: &mut Ui,
    cx: &mut Context,
    rect: Rect,
    action: &Action,
    caption: &'static str,
) {
    Face::new(action.icon, caption).perform(ui, cx, rect, action);
}

/// Marks a button as one that opens more.
pub(super) fn paint_caret(ui: &Ui, cx: &Context, button: Rect) {
    let corner = cx.trailing(Align::TOP);
    let place = corner.pos_in_rect(&button.shrink(4.0));
    ui.painter().text(place, corner, icon::CARET_UP, icon_font(9.0), cx.colours.quiet);
}
