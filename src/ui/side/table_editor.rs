//! Edits the board's rule table. What is typed takes effect after a short pause, or gets its error.

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::TextEditOutput;
use egui::{
    Align, Align2, Color32, Frame, Galley, Id, Layout, Margin, Pos2, Rect, Sense, TextBuffer,
    TextEdit, TextFormat, Ui, WidgetInfo, pos2,
};

use crate::game::{Adjust, Edit, Tables};
use crate::rule::{BuiltIn, Rule, TableError};
use crate::text::Message;
use crate::ui::bidi::{self, has_right_to_left};
use crate::ui::context::Context;
use crate::ui::mirror::from_end;
use crate::ui::scrolling::keep_field_in_sight;
use crate::ui::style::{RADIUS, Role};
use crate::ui::widgets::scroll_area;
use crate::ui::words::counted;

/// A longer table would make each key slow to lay out.
const MOST_CHARACTERS: usize = 60_000;
/// Half a number is often a valid state, so the table is read once the keys rest for this long.
const PAUSE_SECONDS: f64 = 0.4;
const GUTTER: i8 = 34;

#[derive(Default)]
pub(super) struct TableEditor {
    /// A draft with a mistake outlasts closing, for as long as the board keeps its rule.
    draft: Option<Draft>,
    is_open: bool,
}

struct Draft {
    /// The board's rule, as it was last seen.
    rule: Rule,
    text: String,
    /// The last rule that a change to the text gave.
    changed_rule: Option<Rule>,
    error: Option<TableError>,
    /// The text changed at this time, and has not been read since.
    changed_at: Option<f64>,
    /// Each draft has its own caret and place.
    id: Id,
}

impl TableEditor {
    /// Shows the button that opens it, or the reason why the table cannot be edited.
    pub(super) fn offer(&mut self, ui: &mut Ui, cx: &Context) {
        self.draft.take_if(|draft| !draft.follows(&cx.setup().rule));
        let Some(text) = cx.setup().rule.table().and_then(|table| table.text()) else { return };
        let label = if self.draft.is_some() { "table-editor-resume" } else { "table-editor-open" };
        if text.len() > MOST_CHARACTERS {
            cx.label(ui, counted("table-editor-too-long", MOST_CHARACTERS), Role::Note);
        } else {
            self.is_open = cx.wide_button(ui, label).clicked();
        }
    }

    /// Says whether it is open, and so has taken the whole tab.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        if !self.is_open {
            return false;
        }
        // Undo or another pattern may have brought another rule.
        self.draft.take_if(|draft| !draft.follows(&cx.setup().rule));
        self.draft = self.draft.take().or_else(|| Draft::of(ui, cx));
        let Some(draft) = &mut self.draft else {
            self.is_open = false;
            return false;
        };
        self.is_open = draft.show(ui, cx);
        self.draft.take_if(|draft| !self.is_open && draft.error.is_none());
        true
    }
}

impl Draft {
    fn of(ui: &Ui, cx: &Context) -> Option<Self> {
        let rule = cx.setup().rule.clone();
        let text = rule.table()?.text().filter(|text| text.len() <= MOST_CHARACTERS)?;
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        // Under the same name, a changed table would hide the built-in one from every pattern.
        if let Some(name) = BuiltIn::of(&rule).map(BuiltIn::name) {
            text = text.replacen(name, &format!("My-{name}"), 1) + &format!("\n@LOOKS {name}\n");
        }
        let id = Id::new(("rule table", ui.ctx().cumulative_pass_nr()));
        Some(Self { rule, text, changed_rule: None, error: None, changed_at: None, id })
    }

    /// Says whether the board's rule is still the one that it edits.
    fn follows(&mut self, rule: &Rule) -> bool {
        if self.changed_rule.as_ref() == Some(rule) {
            self.rule = rule.clone();
        }
        self.rule == *rule
    }

    /// Says whether it stays open.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        let mut wants_line = false;
        let header = ui.horizontal(|ui| {
            if let Some(line) = self.faulty_line() {
                let label = Message::new("table-editor-go-to").with("line", line);
                wants_line = cx.button(ui, label, 150.0).clicked();
            } else {
                cx.label(ui, "table-editor-title", Role::Heading);
            }
            from_end(ui, |ui| cx.button(ui, "table-editor-done", 90.0).clicked())
        });
        let (wants_to_close, now) = (header.inner, ui.input(|input| input.time));
        let was_read = self.changed_at.is_none();
        if self.changed_at.take_if(|at| wants_to_close || now - *at > PAUSE_SECONDS).is_some() {
            let outcome = Rule::of_file(&self.text);
            self.error = outcome.as_ref().err().cloned();
            if let Ok(rule) = outcome {
                // An experiment lasts as long as its pattern, and is not the rule of the next one.
                cx.send(Edit::Suit(Adjust::Rule(rule.clone())));
                self.changed_rule = Some(rule);
            }
        }
        // A mistake that was typed just now is shown first.
        if wants_to_close && (was_read || self.error.is_none()) {
            let changed = self.changed_rule.as_ref().and_then(Rule::users_table);
            cx.send_some(changed.map(|text| Tables::Install(text.into())));
            return false;
        }
        // Above a keyboard there is room only for what cannot be done without.
        if !cx.is_cramped || self.mistake().is_some() {
            wants_line |= self.status(ui, cx);
        }
        if self.text_box(ui, cx, wants_line) {
            self.changed_at = Some(now);
        }
        if self.changed_at.is_some() {
            ui.ctx().request_repaint();
        }
        true
    }

    /// A mistake in the colours, names or icons counts too, though the rule runs without that line.
    fn mistake(&self) -> Option<&TableError> {
        let of_looks = || self.changed_rule.as_ref()?.table()?.appearance().mistake.as_ref();
        self.error.as_ref().or_else(of_looks)
    }

    fn faulty_line(&self) -> Option<usize> {
        match self.mistake()? {
            &TableError::AtLine { line, .. } => Some(line),
            _ => None,
        }
    }

    /// Says whether its words were clicked.
    fn status(&self, ui: &mut Ui, cx: &Context) -> bool {
        let (words, role): (Message, _) = match (self.mistake(), &self.changed_rule) {
            (Some(mistake), _) => (mistake.clone().into(), Role::Warning),
            (_, Some(rule)) if *rule == self.rule => ("table-editor-running".into(), Role::Note),
            (_, Some(_)) => ("table-editor-waiting".into(), Role::Warning),
            (None, None) => ("table-editor-hint".into(), Role::Note),
        };
        // The text below must not jump under the caret when the words get longer.
        let shown = ui.scope(|ui| {
            ui.set_min_height(if cx.is_compact { 36.0 } else { 52.0 });
            cx.label(ui, words, role);
        });
        // The keyboard has the button above, so this takes no focus.
        ui.interact(shown.response.rect, self.id.with("status"), Sense::CLICK).clicked()
    }

    /// Says whether the text was changed.
    fn text_box(&mut self, ui: &mut Ui, cx: &Context, wants_line: bool) -> bool {
        let least = if cx.is_cramped { 48.0 } else { 120.0 };
        let height = (ui.clip_rect().bottom() - ui.cursor().top() - 16.0).max(least);
        let had_focus = ui.memory(|memory| memory.has_focus(self.id));
        let faulty_line = self.faulty_line();
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, widest: f32| {
            let mut job = coloured(text.as_str(), cx);
            job.wrap.max_width = widest;
            ui.painter().layout_job(job)
        };
        let frame = Frame::new().fill(cx.colours.field).stroke((1.0, cx.colours.line));
        let field = |ui: &mut Ui| {
            let margin = Margin { left: GUTTER, ..Margin::same(6) };
            let edit = TextEdit::multiline(&mut self.text).id(self.id);
            let edit = edit.frame(Frame::new().inner_margin(margin)).desired_width(f32::INFINITY);
            let shown = edit.char_limit(MOST_CHARACTERS).layouter(&mut layouter).show(ui);
            paint_rows(ui, cx, &self.text, (&shown.galley, shown.galley_pos), faulty_line);
            shown.response.widget_info(|| WidgetInfo {
                label: Some(cx.words("table-editor-title")),
                ..WidgetInfo::text_edit(true, &self.text, &self.text, "")
            });
            let is_changed = shown.response.changed();
            let tap = shown.response.interact_pointer_pos().filter(|_| shown.response.clicked());
            let caret = match (faulty_line.filter(|_| wants_line), tap) {
                (Some(line), _) => Some((start_of_line(&self.text, line), Some(Align::Center))),
                // egui gives a quick tap the focus, but leaves the caret at the end.
                (_, Some(tap)) if !had_focus => {
                    Some((shown.galley.cursor_from_pos(tap - shown.galley_pos), None))
                }
                _ => None,
            };
            match caret {
                Some((caret, align)) => put_caret(ui, shown, caret, align),
                None => keep_field_in_sight(ui, cx),
            }
            is_changed
        };
        // A table reads from the left in every language.
        let from_the_left =
            |ui: &mut Ui| ui.with_layout(Layout::top_down(Align::LEFT), field).inner;
        let area = scroll_area(height).min_scrolled_height(height).id_salt(self.id);
        frame.corner_radius(RADIUS).show(ui, |ui| area.show(ui, from_the_left).inner).inner
    }
}

/// Lines are numbered from 1.
fn start_of_line(text: &str, line: usize) -> CCursor {
    CCursor::new(text.split_inclusive('\n').take(line - 1).flat_map(str::chars).count())
}

/// Moves the caret, and scrolls to it.
fn put_caret(ui: &Ui, mut shown: TextEditOutput, caret: CCursor, align: Option<Align>) {
    let place = shown.galley.pos_from_cursor(caret).translate(shown.galley_pos.to_vec2());
    ui.scroll_to_rect(place, align);
    shown.state.cursor.set_char_range(Some(CCursorRange::one(caret)));
    shown.state.store(ui.ctx(), shown.response.id);
    shown.response.request_focus();
}

/// Gives titles and comments their colours. egui cannot edit right-to-left text, so a line that has
/// any gets an invisible stand-in, and is painted by [`paint_rows`].
fn coloured(text: &str, cx: &Context) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut add =
        |text: &str, colour| job.append(text, 0.0, TextFormat::simple(Role::Note.font(), colour));
    for line in text.split_inclusive('\n') {
        if has_right_to_left(line) {
            add(&line.replace(|letter: char| !letter.is_ascii(), "n"), Color32::TRANSPARENT);
        } else {
            let (statement, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
            add(statement, if line.starts_with('@') { cx.colours.accent } else { cx.colours.text });
            add(comment, cx.colours.quiet);
        }
    }
    if text.is_empty() {
        add("", cx.colours.text);
    }
    job
}

/// Paints the lines' numbers, the mark on the faulty line, and the lines that have stand-ins.
fn paint_rows(
    ui: &Ui,
    cx: &Context,
    text: &str,
    (galley, corner): (&Galley, Pos2),
    faulty_line: Option<usize>,
) {
    let (mut rows, painter) = (galley.rows.iter(), ui.painter());
    for (number, line) in (1..).zip(text.split('\n')) {
        let is_faulty = faulty_line == Some(number);
        let (mut letters, mut is_first) = (line.chars(), true);
        for row in rows.by_ref() {
            let piece: String = letters.by_ref().take(row.glyphs.len()).collect();
            let rect = Rect::from_x_y_ranges(
                ui.max_rect().x_range(),
                row.rect().translate(corner.to_vec2()).y_range(),
            );
            if ui.is_rect_visible(rect) {
                if is_faulty {
                    painter.rect_filled(rect, 0, cx.colours.warning.gamma_multiply(0.2));
                }
                if is_first {
                    let colour = if is_faulty { cx.colours.warning } else { cx.colours.quiet };
                    let end = pos2(corner.x - 8.0, rect.center().y);
                    painter.text(end, Align2::RIGHT_CENTER, number, Role::Caption.font(), colour);
                }
                if has_right_to_left(line) {
                    let format = TextFormat::simple(Role::Note.font(), cx.colours.text);
                    let job =
                        bidi::job(&piece, std::slice::from_ref(&(0..piece.len())), false, &format);
                    painter.galley(
                        pos2(corner.x, rect.top()),
                        painter.layout_job(job),
                        cx.colours.text,
                    );
                }
            }
            is_first = false;
            if row.ends_with_newline {
                break;
            }
        }
    }
}
