//! The table of pupils by tasks. The names and the headings stay in sight, and only the cells in
//! sight are laid out.

use std::ops::Range;

use egui::{
    Align, Align2, Id, Panel, Rangef, Rect, Response, ScrollArea, Sense, Ui, UiBuilder, vec2,
};

use super::looks::{outcome_label, paint_outcome};
use super::{marking, panel_frame, report, text_page};
use crate::game::{Collect, MOST_FOR_A_SET, MarksPage};
use crate::teaching::{MOST_AT_ONCE, MOST_TEXT_BYTES, MarksRow, MarksTable, Outcome, TaskKind};
use crate::text::Message;
use crate::ui::classroom::typed::cut_to_fit;
use crate::ui::context::Context;
use crate::ui::style::Role;
use crate::ui::words::{count, counted};

const NARROWEST_CELL: f32 = 46.0;
const WIDEST_CELL: f32 = 130.0;
/// From this width on, a heading has room for the task's title.
const TITLED_FROM: f32 = 64.0;
const TOTAL_WIDTH: f32 = 52.0;

/// Where the rows and the columns are. Distances across are from the side where a line begins.
struct Layout {
    whole: Rect,
    /// This part of the screen shows the table.
    sight: Rect,
    is_mirrored: bool,
    name: f32,
    cell: f32,
    heading: f32,
    row: f32,
}

impl Layout {
    fn across(&self, of: Rect, from: f32, width: f32) -> Rangef {
        let left = if self.is_mirrored { of.right() - from - width } else { of.left() + from };
        Rangef::new(left, left + width)
    }

    fn fixed_width(&self) -> f32 {
        self.name + TOTAL_WIDTH
    }

    fn column(&self, index: usize) -> Rangef {
        self.across(self.whole, self.fixed_width() + index as f32 * self.cell, self.cell)
    }

    fn row(&self, index: usize) -> Rangef {
        let top = self.whole.top() + self.heading + index as f32 * self.row;
        Rangef::new(top, top + self.row)
    }

    /// One more on each side lets the Tab key go on past the edge.
    fn in_sight(scrolled: f32, room: f32, size: f32, count: usize) -> Range<usize> {
        let last = ((scrolled + room) / size) as usize + 2;
        ((scrolled / size) as usize).saturating_sub(1).min(count)..last.min(count)
    }
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context) -> Rect {
    let table = marking(cx).table();
    report::show_summary(ui, cx);
    Panel::bottom("marks legend").frame(panel_frame(cx)).resizable(false).show(ui, |ui| {
        ui.with_layout(cx.column_layout(), |ui| legend(ui, cx, table));
    });
    if table.rows.is_empty() {
        return text_page(ui, cx, MarksPage::Table, invitation);
    }
    let area = ui.available_rect_before_wrap();
    let name = match table.set.tasks.len() {
        0 => area.width() - TOTAL_WIDTH,
        _ => (0.27 * area.width()).clamp(90.0, 220.0),
    };
    let room = area.width() - name - TOTAL_WIDTH - 12.0;
    let cell = (room / table.set.tasks.len().max(1) as f32).clamp(NARROWEST_CELL, WIDEST_CELL);
    let heading = if cell >= TITLED_FROM && !cx.is_low { 62.0 } else { 46.0 };
    let (cell, row) = (cell.floor(), ui.spacing().interact_size.y.max(32.0));
    let size = vec2(
        name + TOTAL_WIDTH + cell * table.set.tasks.len() as f32,
        heading + row * table.rows.len() as f32,
    );
    let scrolled = ScrollArea::both().id_salt(("marks table", table.set.id, cx.is_mirrored));
    let scrolled = scrolled.auto_shrink(false).min_scrolled_height(0.0);
    // A scroll area lays its contents out from the left, whatever the language.
    ui.with_layout(egui::Layout::top_down(Align::LEFT), |ui| {
        scrolled.stick_to_right(cx.is_mirrored).show_viewport(ui, |ui, viewport| {
            let (_, whole) = ui.allocate_space(size.max(vec2(viewport.width(), 0.0)));
            let sight = viewport.translate(whole.min.to_vec2());
            let is_mirrored = cx.is_mirrored;
            grid(ui, cx, table, &Layout { whole, sight, is_mirrored, name, cell, heading, row });
        });
    });
    area
}

fn grid(ui: &mut Ui, cx: &mut Context, table: &MarksTable, layout: &Layout) {
    let Layout { whole, sight, .. } = *layout;
    let across = if layout.is_mirrored {
        whole.right() - sight.right()
    } else {
        sight.left() - whole.left()
    };
    let room = sight.size() - vec2(layout.fixed_width(), layout.heading);
    let columns = Layout::in_sight(across, room.x, layout.cell, table.set.tasks.len());
    let rows = Layout::in_sight(sight.top() - whole.top(), room.y, layout.row, table.rows.len());
    let (fixed, moving) = (
        layout.across(sight, 0.0, layout.fixed_width()),
        layout.across(sight, layout.fixed_width(), room.x.max(0.0)),
    );
    let top = Rangef::new(sight.top(), sight.top() + layout.heading);
    let below = Rangef::new(top.max, sight.bottom());
    ui.painter().rect_filled(Rect::from_x_y_ranges(sight.x_range(), top), 0, cx.colours.panel);
    let mut part = |across, down| {
        let clip = Rect::from_x_y_ranges(across, down);
        let mut part = ui.new_child(UiBuilder::new().max_rect(clip));
        part.shrink_clip_rect(clip);
        part
    };
    let (headings, names, cells) = (part(moving, top), part(fixed, below), part(moving, below));
    let [name, total] = [(0.0, layout.name), (layout.name, TOTAL_WIDTH)]
        .map(|(from, width)| layout.across(sight, from, width));
    let pupils = counted("marks-pupils", table.counted().count());
    let corner = Rect::from_x_y_ranges(name, top).shrink(10.0);
    cx.paint_in(ui, corner, cx.leading(Align::Center), pupils, cx.look(Role::Heading));
    if table.rows.iter().any(|row| row.out_of > 0) {
        let corner = Rect::from_x_y_ranges(total, top);
        cx.paint_at(ui, corner.center(), "marks-total", cx.look(Role::Note));
    }
    for column in columns.clone() {
        heading(&headings, cx, table, column, Rect::from_x_y_ranges(layout.column(column), top));
    }
    for index in rows {
        let (row, down) = (&table.rows[index], layout.row(index));
        let places = [name, total].map(|across| Rect::from_x_y_ranges(across, down));
        pupil(&names, cx, row, places);
        for column in columns.clone() {
            cell(
                &cells,
                cx,
                table,
                (row, column),
                Rect::from_x_y_ranges(layout.column(column), down),
            );
        }
    }
}

/// Makes a place lead to a page.
fn link(ui: &Ui, cx: &mut Context, rect: Rect, page: MarksPage, name: Message) -> Response {
    let response = ui.interact(rect, Id::new(page), Sense::click());
    cx.name_choice(&response, name.clone(), false);
    if response.hovered() || response.has_focus() {
        let stroke = (1.5, cx.colours.text);
        ui.painter().rect_stroke(rect.shrink(1.0), 5, stroke, egui::StrokeKind::Inside);
    }
    if response.gained_focus() {
        // The names and the headings cover the edges.
        response.scroll_to_me(Some(Align::Center));
    }
    cx.on_click(response.clone(), Collect::Turn(page));
    cx.explain(response, name)
}

fn share(right: usize, total: usize) -> Message {
    Message::new("marks-share").with("count", right).with("total", total)
}

fn heading(ui: &Ui, cx: &mut Context, table: &MarksTable, column: usize, rect: Rect) {
    let (task, inside) = (&table.set.tasks[column], rect.shrink2(vec2(3.0, 4.0)));
    cx.paint_in(ui, inside, Align2::CENTER_TOP, count(column as u64 + 1), cx.look(Role::Heading));
    if rect.height() > 50.0 {
        let font = Role::Small.font();
        let title = cut_to_fit(ui, cx, table.task_name(column), font, inside.width());
        cx.paint_at(ui, inside.center(), title, cx.look(Role::Small));
    }
    let mut name = table.heading(column);
    if table.is_in_totals(column) {
        let (right, pupils) = (table.right_in(column), table.counted().count());
        let font = cx.fitted(ui, &share(right, pupils), Role::Note.font(), inside.width());
        let look = (font, cx.colours.quiet);
        cx.paint_in(ui, inside, Align2::CENTER_BOTTOM, share(right, pupils), look);
        let total = Message::new("marks-right-of").with("count", right).with("total", pupils);
        name = Message::new("marks-named").with("name", name).with("what", total);
    } else if task.kind != TaskKind::Read {
        let what = Message::new("marks-left-out");
        name = Message::new("marks-named").with("name", name).with("what", what);
    }
    link(ui, cx, rect, MarksPage::Task(task.id), name);
}

fn pupil(ui: &Ui, cx: &mut Context, row: &MarksRow, [name, total]: [Rect; 2]) {
    let (inside, role) =
        (name.shrink2(vec2(10.0, 1.0)), if row.counts { Role::Body } else { Role::Note });
    let shown = cut_to_fit(ui, cx, row.name(), role.font(), inside.width() + 8.0);
    let what = if row.counts {
        cx.paint_in(ui, inside, cx.leading(Align::Center), shown, cx.look(role));
        Message::new("marks-right-of").with("count", row.right()).with("total", row.out_of)
    } else {
        let middle = cx.leading(Align::Center).pos_in_rect(&inside);
        cx.paint_text(ui, middle + vec2(0.0, 1.0), cx.leading(Align::BOTTOM), shown, cx.look(role));
        let look = (Role::Caption.font(), cx.colours.warning);
        cx.paint_text(
            ui,
            middle - vec2(0.0, 1.0),
            cx.leading(Align::TOP),
            "marks-not-counted",
            look,
        );
        "marks-not-counted".into()
    };
    let mut label = row.name();
    if row.out_of > 0 {
        let role = if row.counts { Role::Heading } else { Role::Note };
        cx.paint_at(ui, total.center(), share(row.right(), row.out_of), cx.look(role));
    }
    if row.out_of > 0 || !row.counts {
        label = Message::new("marks-named").with("name", label).with("what", what);
    }
    let whole = name.union(total);
    ui.painter().hline(whole.x_range(), whole.bottom(), (1.0, cx.colours.panel));
    link(ui, cx, whole, MarksPage::Pupil(row.hand_in.id), label);
}

fn cell(
    ui: &Ui,
    cx: &mut Context,
    table: &MarksTable,
    (row, column): (&MarksRow, usize),
    rect: Rect,
) {
    let outcome = row.outcomes[column];
    paint_outcome(ui, cx, rect.shrink(1.5), outcome);
    if !row.counts {
        ui.painter().rect_filled(rect, 0, cx.colours.field.gamma_multiply(0.4));
    }
    let name = Message::new("marks-cell").with("name", row.name()).with("number", column + 1);
    let page = MarksPage::answer(row.hand_in.id, table.set.tasks[column].id);
    link(ui, cx, rect, page, name.with("what", outcome.name()));
}

/// Explains the signs that the table has. A low screen needs the room for its rows.
fn legend(ui: &mut Ui, cx: &Context, table: &MarksTable) {
    use Outcome::*;
    let is_used = |it: &Outcome| table.rows.iter().any(|row| row.outcomes.contains(it));
    let all = [Right, RightLater, Wrong, Skipped, Words, Seen, Outdated, Unjudged];
    let used = Vec::from_iter(all.into_iter().filter(is_used));
    if !cx.is_low && !used.is_empty() {
        ui.scope(|ui| {
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing) =
                (20.0, vec2(14.0, 3.0));
            ui.horizontal_wrapped(|ui| {
                used.into_iter().for_each(|outcome| outcome_label(ui, cx, outcome, Role::Note));
            });
        });
    }
    cx.label(ui, "marks-no-proof", Role::Note);
}

fn invitation(ui: &mut Ui, cx: &mut Context) {
    if marking(cx).progress().is_some() {
        return;
    }
    report::show(ui, cx);
    cx.label(ui, "marks-none", Role::Title);
    cx.label(ui, "marks-invitation", Role::Body);
    let limits = Message::new("marks-limits").with("megabytes", MOST_TEXT_BYTES >> 20);
    cx.label(ui, limits.with("links", MOST_AT_ONCE).with("count", MOST_FOR_A_SET), Role::Note);
}
