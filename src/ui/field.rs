use egui::text::{CCursor, CCursorRange};
use egui::{Align, Key, Margin, Response, TextEdit, Ui, WidgetInfo, vec2};

use super::context::{Context, Stay};
use super::style::Role;
use crate::game::Command;
use crate::text::Message;

/// A field edits a value that lives in the game. What is typed counts once the user leaves the
/// field. If it is invalid, the reason shows. After Enter the text stays to be corrected, and after
/// a click elsewhere the true value comes back.
#[derive(Default)]
pub(crate) struct Field {
    value: String,
    draft: String,
    problem: Option<Message>,
    visit: Visit,
}

/// Tells what the user did with a [`Field`] in this pass.
pub(crate) struct Typed<T> {
    pub(crate) response: Response,
    /// The user left the field with this new and valid value.
    pub(crate) value: Option<T>,
    /// The user left the field with Enter, and its value is valid.
    pub(crate) entered: bool,
    stay: Stay,
}

/// Follows the focus in and out of a text field. egui tells a field that it was left only if it is
/// still in the same place, and then tells it twice.
#[derive(Default)]
pub(crate) struct Visit {
    /// The field last had the focus in this pass, and has not been seen to lose it.
    last_pass: Option<u64>,
}

impl Visit {
    /// Says whether the field went out of sight while it had the focus.
    pub(crate) fn was_cut_short(&self, ui: &Ui) -> bool {
        self.last_pass.is_some_and(|pass| pass + 1 < ui.ctx().cumulative_pass_nr())
    }

    pub(crate) fn follow(
        &mut self,
        ui: &mut Ui,
        add_field: impl FnOnce(&mut Ui) -> Response,
    ) -> (Response, Stay) {
        let focused = |ui: &Ui| ui.memory(|memory| memory.focused());
        let (was_editing, before) =
            (self.last_pass.is_some() && !self.was_cut_short(ui), focused(ui));
        let response = add_field(ui);
        let has_focus = focused(ui) == Some(response.id);
        self.last_pass = has_focus.then(|| ui.ctx().cumulative_pass_nr());
        let was_editing = was_editing || before == Some(response.id);
        let stay = match (has_focus, was_editing) {
            (true, _) => Stay::Editing,
            (false, true) => Stay::Left,
            (false, false) => Stay::Away,
        };
        (response, stay)
    }
}

/// Turns the text of a [`Field`] into a value, or says what is wrong with it.
pub(crate) trait Parse<T>: Fn(&str) -> Result<T, Message> {}
impl<T, F: Fn(&str) -> Result<T, Message>> Parse<T> for F {}

impl Field {
    /// Makes a field that starts with some text, for [`Self::show_for_a_button`].
    pub(crate) fn holding(draft: String) -> Self {
        Self { draft, ..Self::default() }
    }

    pub(crate) fn show<T>(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        (label, value): (&'static str, String),
        width: f32,
        parse: impl Parse<T>,
    ) -> Typed<T> {
        if self.value != value || self.visit.was_cut_short(ui) {
            (self.draft, self.value, self.problem) = (value.clone(), value, None);
        }
        let (response, stay) = self.edit(ui, cx, label, width);
        let mut typed = Typed { response, value: None, entered: false, stay };
        if stay == Stay::Left {
            self.commit(ui, &mut typed, parse);
        } else if typed.response.changed() {
            // Typing only clears or updates a problem, because half a value is no mistake yet.
            self.problem = self.problem.take().and(parse(self.draft.trim()).err());
        } else if !ui.ctx().text_edit_focused() && ui.input(|input| input.pointer.any_click()) {
            self.problem = None;
        }
        typed
    }

    /// Shows a field whose text stands for a command, and sends that by whatever route it is left.
    pub(crate) fn show_and_send(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        shown: (&'static str, String),
        width: f32,
        parse: impl Parse<Command>,
    ) -> Typed<Command> {
        let typed = self.show(ui, cx, shown, width, &parse);
        let is_new = typed.stay == Stay::Editing && self.draft != self.value;
        let draft = is_new.then(|| parse(self.draft.trim()).ok()).flatten();
        cx.report_draft(typed.stay, typed.value.clone().or(draft));
        if typed.stay == Stay::Left && self.problem.is_some() {
            cx.has_refused_text = true;
            ui.scroll_to_cursor(Some(egui::Align::Center));
        }
        typed
    }

    /// Asks for a value once. It counts on Enter or [`Self::submit`], but not on leaving the field.
    pub(crate) fn show_for_a_button<T>(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        label: &'static str,
        width: f32,
        parse: impl Parse<T>,
    ) -> Typed<T> {
        let (response, stay) = self.edit(ui, cx, label, width);
        if response.changed() {
            self.problem = None;
        }
        let entered = stay == Stay::Left && ui.input(|input| input.key_pressed(Key::Enter));
        let value = entered.then(|| self.submit(parse)).flatten();
        if entered && value.is_none() {
            response.request_focus();
        }
        Typed { response, entered: value.is_some(), value, stay }
    }

    /// Takes the focus, so that typing replaces the text.
    pub(crate) fn select_all(&self, response: &Response) {
        let mut state = TextEdit::load_state(&response.ctx, response.id).unwrap_or_default();
        let [start, end] = [0, self.draft.chars().count()].map(CCursor::new);
        state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
        state.store(&response.ctx, response.id);
        response.request_focus();
    }

    pub(crate) fn submit<T>(&mut self, parse: impl Parse<T>) -> Option<T> {
        parse(self.draft.trim()).map_err(|problem| self.problem = Some(problem)).ok()
    }

    fn edit(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        label: &'static str,
        width: f32,
    ) -> (Response, Stay) {
        let edit = TextEdit::singleline(&mut self.draft)
            .id_salt(label)
            .char_limit(400)
            .margin(Margin::symmetric(8, 2))
            .vertical_align(Align::Center);
        let response = ui.scope(|ui| {
            let outline = if self.problem.is_some() { cx.colours.warning } else { cx.colours.line };
            let widgets = &mut ui.visuals_mut().widgets;
            (widgets.inactive.bg_stroke, widgets.hovered.bg_stroke) =
                ((1.0, outline).into(), (1.0, cx.colours.quiet).into());
            self.visit
                .follow(ui, |ui| ui.add_sized(vec2(width, ui.spacing().interact_size.y), edit))
        });
        let (response, stay) = response.inner;
        super::widgets::reveal_if_focused(&response);
        response.widget_info(|| WidgetInfo {
            label: Some(cx.words(label)),
            ..WidgetInfo::text_edit(true, &self.draft, &self.draft, "")
        });
        (response, stay)
    }

    fn commit<T>(&mut self, ui: &Ui, typed: &mut Typed<T>, parse: impl Parse<T>) {
        let [escaped, entered] =
            [Key::Escape, Key::Enter].map(|key| ui.input(|input| input.key_pressed(key)));
        if self.draft == self.value && !entered {
            return;
        }
        let parsed = parse(if escaped { &self.value } else { self.draft.trim() });
        self.problem = parsed.as_ref().err().cloned();
        if entered && parsed.is_err() {
            return typed.response.request_focus();
        }
        let is_new =
            std::mem::replace(&mut self.draft, self.value.clone()) != self.value && !escaped;
        (typed.value, typed.entered) = (parsed.ok().filter(|_| is_new), entered);
    }

    pub(crate) fn text(&self) -> &str {
        self.draft.trim()
    }

    pub(crate) fn problem(&self) -> Option<&Message> {
        self.problem.as_ref()
    }
}

pub(crate) fn show_problem(ui: &mut Ui, cx: &Context, problem: Option<&Message>) {
    if let Some(problem) = problem {
        cx.label(ui, problem.clone(), Role::Warning);
    }
}
