//! The controls that the panels share.

use std::ops::RangeInclusive;

use egui::{
    Align, Atom, Atoms, Button, Color32, EventFilter, FontId, RectAlign, Response, ScrollArea,
    Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::actions::Action;
use super::context::{AddWidgets, Context};
use super::input::allow_repeats;
use super::mirror::{from_end, share_of_row};
use super::scrolling::may_be_scrolling;
use super::style::{RADIUS, Role, icon, icon_text, paint_icon, strong_font};
use super::words::name;
use crate::game::Command;
use crate::text::Message;

/// Says how much of an action its button shows. The rest is in the tooltip.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Detail {
    Icon,
    Label,
    LabelAndKey,
}

/// Scrolls to a widget that Tab has just reached.
pub(crate) fn reveal_if_focused(response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

impl Context<'_> {
    /// Returns the inside of a button: an icon, a label and a key.
    pub(crate) fn face(
        &self,
        ui: &Ui,
        (icon, label): (&str, &'static str),
        action: &Action,
        detail: Detail,
        on_accent: Option<Color32>,
    ) -> Atoms<'static> {
        let colour = on_accent.unwrap_or(self.colours.text);
        let mut parts = vec![Atom::grow(), icon_text(icon, 17.0).color(colour).into()];
        if detail >= Detail::Label {
            let role = if on_accent.is_some() { Role::Heading } else { Role::Body };
            parts.push(self.styled_text(self.caption(label), (role.font(), colour)).into());
        }
        let shows_key = detail == Detail::LabelAndKey && !self.is_for_fingers();
        if let Some(key) = action.first_key(ui.ctx()).filter(|_| shows_key) {
            let style = (Role::Caption.font(), on_accent.unwrap_or(self.colours.quiet));
            parts.push(self.styled_text(key, style).into());
        }
        parts.push(Atom::grow());
        self.atoms(parts)
    }

    /// Adds a row to a menu, with a note such as its key at the far end.
    pub(crate) fn menu_item(
        &self,
        ui: &mut Ui,
        label: impl Into<Message>,
        note: Option<Message>,
        is_chosen: bool,
    ) -> Response {
        let label = label.into();
        let look = (Role::Body.font(), self.text_colour(is_chosen));
        let mut parts = vec![self.styled_text(label.clone(), look).into(), Atom::grow()];
        parts.extend(note.map(|note| self.text(note, Role::Note).into()));
        let button = Button::selectable(is_chosen, self.atoms(parts));
        let response = ui.add(button.min_size(vec2(ui.available_width(), 0.0)));
        let (kind, is_enabled) = (WidgetType::Button, response.enabled());
        response.widget_info(|| {
            WidgetInfo::selected(kind, is_enabled, is_chosen, self.words(label.clone()))
        });
        reveal_if_focused(&response);
        response
    }

    pub(crate) fn menu_heading(&self, ui: &mut Ui, label: impl Into<Message>) {
        let padded = egui::Frame::new().inner_margin(egui::Margin::symmetric(10, 4));
        padded.show(ui, |ui| self.label(ui, label, Role::Note));
    }

    pub(crate) fn action_button(&mut self, ui: &mut Ui, action: &Action, detail: Detail) {
        let face = self.face(ui, (action.icon, action.label), action, detail, None);
        let button = Button::new(face).min_size(Vec2::splat(ui.spacing().interact_size.y));
        let is_enabled = (action.is_enabled)(self.game);
        let button = if is_enabled { button } else { button.fill(Color32::TRANSPARENT) };
        let response =
            ui.add_enabled(is_enabled, button.gap(if detail == Detail::Icon { 0.0 } else { 6.0 }));
        self.bind(response, action, action.label);
    }

    /// Makes a widget perform an action, and say so in its name and its tooltip.
    pub(crate) fn bind(&mut self, response: Response, action: &Action, label: &'static str) {
        self.name_button(&response, self.description(label));
        allow_repeats(&response, action.label);
        if self.explain(response, self.tooltip_of(action, label)).clicked() {
            (action.perform)(self);
        }
    }

    pub(crate) fn tooltip_of(&self, action: &Action, label: &'static str) -> Message {
        let about = self.description(action.about.unwrap_or(label));
        match self.keymap.any_of(self.keymap.on_offer(action)).filter(|_| !self.is_for_fingers()) {
            Some(keys) => Message::new("with-keys").with("text", about).with("keys", keys),
            None => about,
        }
    }

    pub(crate) fn icon_button(&self, ui: &mut Ui, icon: &str, label: &'static str) -> Response {
        let button = Button::new(icon_text(icon, 17.0));
        let response = ui.add(button.frame_when_inactive(false));
        self.name_button(&response, label);
        self.explain(response, label)
    }

    pub(crate) fn button(&self, ui: &mut Ui, label: impl Into<Message>, width: f32) -> Response {
        self.choice(ui, label, false, width)
    }

    pub(crate) fn wide_button(&self, ui: &mut Ui, label: &'static str) -> Response {
        self.button(ui, label, ui.available_width())
    }

    pub(crate) fn button_if(
        &self,
        ui: &mut Ui,
        is_on: bool,
        label: &'static str,
        width: f32,
    ) -> Response {
        ui.add_enabled_ui(is_on, |ui| self.button(ui, label, width)).inner
    }

    /// Adds a button that is on or off, which shows in its outline and weight as well as colour.
    pub(crate) fn choice(
        &self,
        ui: &mut Ui,
        label: impl Into<Message>,
        is_chosen: bool,
        width: f32,
    ) -> Response {
        let (rect, response) = clickable(ui, width);
        let label = label.into();
        self.name_choice(&response, label.clone(), is_chosen);
        self.paint_card(ui, &response, is_chosen);
        let font = if is_chosen { strong_font(13.0) } else { FontId::proportional(13.0) };
        let look = (font, self.text_colour(is_chosen));
        self.paint_at(ui, rect.center(), label, look);
        response
    }

    /// Fills the rest of a row with choices, each a value, a label and a tooltip. Returns the one
    /// that was clicked.
    pub(crate) fn one_of<T: Copy + PartialEq>(
        &self,
        ui: &mut Ui,
        choices: &[(T, &'static str, &'static str)],
        chosen: T,
    ) -> Option<T> {
        let widths = self.shares_by_label(
            ui,
            choices.iter().map(|choice| choice.1).collect(),
            strong_font(13.0),
        );
        let mut clicked = None;
        for (&(value, label, about), width) in choices.iter().zip(widths) {
            let response = self.choice(ui, label, value == chosen, width);
            clicked = clicked.or(self.explain(response, about).clicked().then_some(value));
        }
        clicked
    }

    /// Returns widths that fill the rest of a row, and leave each label the same padding.
    fn shares_by_label(&self, ui: &Ui, labels: Vec<&'static str>, font: FontId) -> Vec<f32> {
        let natural: Vec<_> =
            labels.iter().map(|&it| self.width_of(ui, it, font.clone())).collect();
        let padding =
            share_of_row(ui, natural.len()) - natural.iter().sum::<f32>() / natural.len() as f32;
        natural.into_iter().map(|width| (width + padding).max(0.0)).collect()
    }

    /// Adds a row of tabs, and returns the one that was clicked.
    pub(crate) fn tabs<T: Copy + PartialEq>(
        &self,
        ui: &mut Ui,
        tabs: &[(T, &'static str)],
        open: Option<T>,
    ) -> Option<T> {
        let mut clicked = None;
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let widths = self.shares_by_label(
                ui,
                tabs.iter().map(|tab| tab.1).collect(),
                Role::Heading.font(),
            );
            // In a narrow sheet the words shrink, rather than run into each other.
            let natural =
                tabs.iter().map(|tab| self.width_of(ui, tab.1, Role::Heading.font()) + 8.0);
            let scale = (ui.available_width() / natural.sum::<f32>()).clamp(0.7, 1.0);
            for (&(tab, label), width) in tabs.iter().zip(widths) {
                let size = vec2(width, ui.spacing().interact_size.y.max(36.0));
                let (rect, response) = ui.allocate_exact_size(size, Sense::click());
                let (is_open, words) = (open == Some(tab), self.words(label));
                response.widget_info(|| {
                    WidgetInfo::selected(WidgetType::SelectableLabel, true, is_open, &words)
                });
                let closed = if response.hovered() { Role::Body } else { Role::Quiet };
                let role = if is_open { Role::Heading } else { closed };
                let (font, colour) = self.look(role);
                let font = FontId { size: (font.size * scale).round(), ..font };
                self.paint_at(ui, rect.center(), label, (font, colour));
                if is_open {
                    let stroke = (2.0, self.colours.accent);
                    ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, stroke);
                }
                self.paint_focus(ui, &response);
                clicked = clicked.or(response.clicked().then_some(tab));
            }
        });
        let whole = row.response.rect;
        ui.painter().hline(whole.x_range(), whole.bottom() + 0.5, (1.0, self.colours.line));
        clicked
    }

    /// Returns the frame of something that can be chosen.
    pub(crate) fn card(&self, ui: &Ui, response: &Response, is_chosen: bool) -> egui::Frame {
        let plain = ui.style().interact(response).weak_bg_fill;
        let fill = if is_chosen { self.colours.chosen } else { plain };
        let outline = if is_chosen { self.colours.accent } else { plain };
        egui::Frame::new().fill(fill).stroke((1.0, outline)).corner_radius(RADIUS)
    }

    pub(crate) fn paint_card(&self, ui: &Ui, response: &Response, is_chosen: bool) {
        ui.painter().add(self.card(ui, response, is_chosen).paint(response.rect.shrink(1.0)));
        self.paint_focus(ui, response);
    }

    pub(crate) fn paint_focus(&self, ui: &Ui, response: &Response) {
        reveal_if_focused(response);
        if response.has_focus() {
            let stroke = (2.0, self.colours.text);
            ui.painter().rect_stroke(response.rect, RADIUS, stroke, StrokeKind::Middle);
        }
    }

    /// Adds a button that opens a list below it.
    pub(crate) fn dropdown(
        &mut self,
        ui: &mut Ui,
        label: &'static str,
        shown: Option<Message>,
        width: f32,
        list: impl AddWidgets,
    ) {
        let caret = icon_text(icon::CARET_DOWN, 14.0);
        let shown = shown.map(|shown| self.text(shown, Role::Body).into());
        let parts = shown.into_iter().chain([Atom::grow(), caret.into()]).collect();
        let button = Button::new(self.atoms(parts)).gap(0.0).truncate();
        let response = ui.add(button.min_size(vec2(ui.available_width(), 0.0)));
        reveal_if_focused(&response);
        name(&response, WidgetType::ComboBox, &self.words(label));
        self.popup(&response, width, list);
    }

    /// Adds a dropdown that sets `value` to one of `choices`.
    pub(crate) fn pick<T: Copy + PartialEq>(
        &mut self,
        ui: &mut Ui,
        label: &'static str,
        value: &mut T,
        choices: impl Iterator<Item = T>,
        name_of: impl Fn(T) -> Message,
    ) {
        self.dropdown(ui, label, Some(name_of(*value)), ui.available_width() - 12.0, |ui, cx| {
            for choice in choices {
                if cx.menu_item(ui, name_of(choice), None, choice == *value).clicked() {
                    *value = choice;
                }
            }
        });
    }

    /// Shows the menu that a click on `button` opens.
    pub(crate) fn popup(&mut self, button: &Response, width: f32, contents: impl AddWidgets) {
        let align = if self.is_mirrored { RectAlign::BOTTOM_END } else { RectAlign::BOTTOM_START };
        egui::Popup::menu(button).align(align).gap(4.0).show(|ui| {
            ui.spacing_mut().button_padding = vec2(10.0, 4.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.set_width(width);
            let screen = ui.ctx().content_rect();
            // A narrow screen has no room for it beside its button.
            let beside =
                (button.rect.top() - screen.top()).max(screen.bottom() - button.rect.bottom());
            let tallest = if self.is_compact { beside - 24.0 } else { screen.height() - 40.0 };
            // A menu of the top bar may use more of the room below it.
            let below = screen.bottom() - button.rect.bottom() - 24.0;
            let tallest = tallest.clamp(0.0, 480.0).max(below.min(640.0));
            scroll_area(tallest).show(ui, |ui| self.column(ui, width, contents));
        });
    }

    pub(crate) fn switch<C: Into<Command>>(
        &mut self,
        ui: &mut Ui,
        label: &'static str,
        is_on: bool,
        command: fn(bool) -> C,
    ) {
        if self.check_box(ui, label, is_on).clicked() {
            self.send(command(!is_on));
        }
    }

    pub(crate) fn check_box(&self, ui: &mut Ui, label: &'static str, is_on: bool) -> Response {
        const BOX: f32 = 18.0;
        let width = self.width_of(ui, label, Role::Body.font()) + BOX + 12.0;
        let (rect, response) = clickable(ui, width);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Checkbox, true, is_on, self.words(label))
        });
        allow_repeats(&response, label);
        let (start, end) = (self.leading(Align::Center), self.trailing(Align::Center));
        let square = start.align_size_within_rect(Vec2::splat(BOX), rect);
        let outline = if response.hovered() { self.colours.text } else { self.colours.quiet };
        ui.painter().rect(square, 4, self.colours.control, (1.0, outline), StrokeKind::Inside);
        if is_on {
            paint_icon(ui, square.center(), icon::CHECK, 15.0, self.colours.accent);
        }
        self.paint_in(ui, rect.shrink(4.0), end, label, self.look(Role::Body));
        self.paint_focus(ui, &response);
        response
    }

    /// Returns the new value, if the user moved it.
    pub(crate) fn slider(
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
            // egui fills the rail from the left, so a mirrored slider swaps the two colours.
            let (filled, empty) = (self.colours.accent, self.colours.hovered);
            (visuals.selection.bg_fill, visuals.widgets.inactive.bg_fill) =
                if self.is_mirrored { (empty, filled) } else { (filled, empty) };
            let range = if self.is_mirrored { *range.end()..=*range.start() } else { range };
            let slider = egui::Slider::new(&mut moved, range).show_value(false);
            ui.add(slider.trailing_fill(true).smart_aim(false))
        });
        let response = response.inner;
        self.paint_focus(ui, &response);
        response.widget_info(|| WidgetInfo::slider(true, moved as f64, self.words(label)));
        let is_meant = !may_be_scrolling(ui, &response);
        (is_meant && moved != value).then_some(moved)
    }
}

pub(crate) fn close_button(ui: &mut Ui, cx: &Context) {
    if from_end(ui, |ui| cx.icon_button(ui, icon::X, "close")).clicked() {
        ui.close();
    }
}

/// Takes the whole width of `ui`, for the caller to paint in.
pub(crate) fn row_space(ui: &mut Ui, height: f32) -> egui::Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

pub(crate) fn clickable_row(ui: &mut Ui, height: f32) -> (egui::Rect, Response) {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click())
}

pub(crate) fn clickable(ui: &mut Ui, width: f32) -> (egui::Rect, Response) {
    ui.allocate_exact_size(vec2(width, ui.spacing().interact_size.y), Sense::click())
}

pub(crate) fn scroll_area(tallest: f32) -> ScrollArea {
    ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest)
}

/// Stops the arrow keys from moving the focus away from a widget that uses them.
pub(crate) fn keep_arrows(widget: &Response, vertical_arrows: bool) {
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows, ..Default::default() };
    widget.ctx.memory_mut(|memory| memory.set_focus_lock_filter(widget.id, filter));
}
