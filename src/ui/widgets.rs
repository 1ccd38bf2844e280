//! The controls that the panels share.

use std::ops::RangeInclusive;

use egui::{
    Align, Atoms, Button, Color32, Layout, Response, RichText, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::actions::Action;
use super::context::Context;
use super::style::{RADIUS, Role, icon, icon_font, strong_font};
use crate::session::Look;
use crate::text::Message;

/// How much of an action its button shows. The rest is in the tooltip.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Icon,
    Label,
    LabelAndKey,
}

/// Gives a widget the name that screen readers say.
pub fn name(response: &Response, kind: WidgetType, words: &str) {
    response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), words));
}

impl Context<'_> {
    /// The inside of a button: an icon, a label and a key.
    pub fn face(
        &self,
        ui: &Ui,
        (icon, label): (&str, &'static str),
        action: &Action,
        detail: Detail,
        ink: Option<Color32>,
    ) -> Atoms<'static> {
        let mut atoms = Atoms::new(egui::Atom::grow());
        atoms.push_right(
            RichText::new(icon).font(icon_font(17.0)).color(ink.unwrap_or(self.skin.text)),
        );
        if detail >= Detail::Label {
            let label = self.text(label, if ink.is_some() { Role::Heading } else { Role::Body });
            atoms.push_right(label.color(ink.unwrap_or(self.skin.text)));
        }
        if let Some(shortcut) = action.shortcuts.first().filter(|_| detail == Detail::LabelAndKey) {
            atoms.push_right(
                self.text(shortcut.name(ui.ctx()), Role::Caption)
                    .color(ink.unwrap_or(self.skin.quiet)),
            );
        }
        atoms.push_right(egui::Atom::grow());
        atoms
    }

    pub fn action_button(&mut self, ui: &mut Ui, action: &Action, detail: Detail) {
        let face = self.face(ui, (action.icon, action.label), action, detail, None);
        let button = Button::new(face).min_size(Vec2::splat(ui.spacing().interact_size.y));
        let is_enabled = (action.is_enabled)(self.session);
        let button = if is_enabled { button } else { button.fill(Color32::TRANSPARENT) };
        let response =
            ui.add_enabled(is_enabled, button.gap(if detail == Detail::Icon { 0.0 } else { 6.0 }));
        self.bind(response, action, action.label);
    }

    /// Makes a widget perform an action, and say so in its name and its tooltip.
    pub fn bind(&mut self, response: Response, action: &Action, label: &'static str) {
        name(&response, WidgetType::Button, &self.words(label));
        let about = Message::new(action.about.unwrap_or(label));
        let tooltip = match action.keys(&response.ctx) {
            Some(keys) => Message::new("with-keys").with("text", about).with("keys", keys),
            None => about,
        };
        if self.explain(response, tooltip).clicked() {
            (action.perform)(self);
        }
    }

    pub fn icon_button(&self, ui: &mut Ui, icon: &str, label: &'static str) -> Response {
        let button = Button::new(RichText::new(icon).font(icon_font(17.0)));
        let response = ui.add(button.frame_when_inactive(false));
        name(&response, WidgetType::Button, &self.words(label));
        self.explain(response, label)
    }

    /// A button that is on or off. Being on shows in its outline and weight, not in colour alone.
    pub fn choice(
        &self,
        ui: &mut Ui,
        label: impl Into<Message>,
        is_chosen: bool,
        width: f32,
    ) -> Response {
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, ui.spacing().interact_size.y), Sense::click());
        let words = self.words(label);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &words));
        self.paint_card(ui, &response, is_chosen);
        let (font, ink) = if is_chosen {
            (strong_font(13.0), self.skin.accent)
        } else {
            (egui::FontId::proportional(13.0), self.skin.text)
        };
        ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, words, font, ink);
        response
    }

    /// A row of tabs. Returns the one that was clicked.
    pub fn tabs<T: Copy + PartialEq>(
        &self,
        ui: &mut Ui,
        tabs: &[(T, &'static str)],
        open: Option<T>,
    ) -> Option<T> {
        let mut clicked = None;
        let row = ui.horizontal(|ui| {
            let size = vec2(share_of_row(ui, tabs.len()), ui.spacing().interact_size.y.max(36.0));
            for &(tab, label) in tabs {
                let (rect, response) = ui.allocate_exact_size(size, Sense::click());
                let (is_open, words) = (open == Some(tab), self.words(label));
                response.widget_info(|| {
                    WidgetInfo::selected(WidgetType::SelectableLabel, true, is_open, &words)
                });
                let role = if is_open {
                    Role::Heading
                } else if response.hovered() {
                    Role::Body
                } else {
                    Role::Quiet
                };
                ui.painter().text(
                    rect.center(),
                    egui::Align2::CENTER_CENTER,
                    words,
                    role.font(),
                    role.colour(self.skin),
                );
                if is_open {
                    ui.painter().hline(
                        rect.x_range(),
                        rect.bottom() - 1.0,
                        (2.0, self.skin.accent),
                    );
                }
                self.paint_focus(ui, &response);
                clicked = clicked.or(response.clicked().then_some(tab));
            }
        });
        ui.painter().hline(
            row.response.rect.x_range(),
            row.response.rect.bottom() + 0.5,
            (1.0, self.skin.line),
        );
        clicked
    }

    /// The ground of something that can be chosen.
    pub fn card(&self, ui: &Ui, response: &Response, is_chosen: bool) -> egui::Frame {
        let fill =
            if is_chosen { self.skin.chosen } else { ui.style().interact(response).weak_bg_fill };
        egui::Frame::new()
            .fill(fill)
            .stroke((1.0, if is_chosen { self.skin.accent } else { fill }))
            .corner_radius(RADIUS)
    }

    pub fn paint_card(&self, ui: &Ui, response: &Response, is_chosen: bool) {
        ui.painter().add(self.card(ui, response, is_chosen).paint(response.rect.shrink(1.0)));
        self.paint_focus(ui, response);
    }

    pub fn paint_focus(&self, ui: &Ui, response: &Response) {
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect,
                RADIUS,
                (2.0, self.skin.text),
                StrokeKind::Middle,
            );
        }
    }

    /// A button that opens a list below it.
    pub fn dropdown(
        &mut self,
        ui: &mut Ui,
        label: &'static str,
        shown: Option<Message>,
        list: impl FnOnce(&mut Ui, &mut Self),
    ) {
        let mut atoms = Atoms::default();
        if let Some(shown) = shown {
            atoms.push_right(self.text(shown, Role::Body));
        }
        atoms.push_right(egui::Atom::grow());
        atoms.push_right(RichText::new(icon::CARET_DOWN).font(icon_font(14.0)));
        let response = ui
            .add(Button::new(atoms).gap(0.0).truncate().min_size(vec2(ui.available_width(), 0.0)));
        name(&response, WidgetType::ComboBox, &self.words(label));
        self.popup(&response, list);
    }

    /// The menu that a click on `button` opens.
    pub fn popup(&mut self, button: &Response, contents: impl FnOnce(&mut Ui, &mut Self)) {
        egui::Popup::menu(button).gap(4.0).show(|ui| {
            ui.spacing_mut().button_padding = vec2(10.0, 4.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            let tallest = (ui.ctx().content_rect().height() - 40.0).min(480.0);
            egui::ScrollArea::vertical()
                .max_height(tallest)
                .min_scrolled_height(tallest)
                .show(ui, |ui| contents(ui, self));
        });
    }

    pub fn switch(
        &mut self,
        ui: &mut Ui,
        label: &'static str,
        mut is_on: bool,
        command: fn(bool) -> Look,
    ) {
        let text = self.text(label, Role::Body);
        let response = ui.scope(|ui| {
            let widgets = &mut ui.visuals_mut().widgets;
            for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
                (widget.corner_radius, widget.fg_stroke) =
                    (4.into(), Stroke::new(2.0, self.skin.accent));
            }
            widgets.inactive.bg_stroke = Stroke::new(1.0, self.skin.quiet);
            widgets.hovered.bg_stroke = Stroke::new(1.0, self.skin.text);
            ui.checkbox(&mut is_on, text)
        });
        if response.inner.changed() {
            self.send(command(is_on));
        }
    }

    /// Returns the new value, if the user moved it.
    pub fn slider(
        &self,
        ui: &mut Ui,
        label: &'static str,
        value: usize,
        range: RangeInclusive<usize>,
        width: f32,
    ) -> Option<usize> {
        let mut moved = value;
        let response = ui.scope(|ui| {
            ui.spacing_mut().slider_width = width;
            // egui sizes the handle by the row's height.
            ui.spacing_mut().interact_size.y *= 0.66;
            let visuals = ui.visuals_mut();
            visuals.selection.bg_fill = self.skin.accent;
            visuals.widgets.inactive.bg_fill = self.skin.hovered;
            ui.add(
                egui::Slider::new(&mut moved, range)
                    .show_value(false)
                    .trailing_fill(true)
                    .smart_aim(false),
            )
        });
        let response = response.inner;
        response.widget_info(|| WidgetInfo::slider(true, moved as f64, self.words(label)));
        (moved != value).then_some(moved)
    }
}

/// A row-high box of a fixed width, so that what follows stays put when the contents change.
pub fn slot<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(width, ui.spacing().interact_size.y));
    contents(
        &mut ui.new_child(
            UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)),
        ),
    )
}

/// The width of each of `count` equal widgets that fill the rest of a row.
pub fn share_of_row(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32)
        .max(0.0)
}
