//! The controls that the teacher's pages share.

use egui::emath::GuiRounding;
use egui::{Align, Atom, Button, Mesh, Rect, Response, Sense, Ui, UiBuilder, Vec2, vec2};

use crate::game::{Author, AuthorPage};
use crate::pattern::{self, Pattern};
use crate::rule::Rule;
use crate::teaching::TaskBoard;
use crate::text::Message;
use crate::ui::context::{AddWidgets, Context};
use crate::ui::mirror::from_end;
use crate::ui::style::{Role, colour_of, icon};
use crate::ui::text_edit::TextBox;
use crate::ui::words::verbatim;

pub(super) const CARD_HEIGHT: f32 = 50.0;
const LARGEST_CELL: f32 = 16.0;

/// Adds a page's heading, with the way back before it and `controls` at its far end.
pub(super) fn header(
    ui: &mut Ui,
    cx: &mut Context,
    (heading, back): (impl Into<Message>, AuthorPage),
    controls: impl AddWidgets,
) {
    ui.horizontal(|ui| {
        let arrow = if cx.is_mirrored { icon::ARROW_RIGHT } else { icon::ARROW_LEFT };
        cx.on_click(cx.icon_button(ui, arrow, "author-back"), Author::Show(back));
        cx.label(ui, heading, Role::Heading);
        from_end(ui, |ui| controls(ui, cx));
    });
}

/// Adds the button that a page leads up to.
pub(super) fn main_button(ui: &mut Ui, cx: &Context, label: &'static str) -> Response {
    let words = cx.styled_text(label, (Role::Heading.font(), cx.colours.on_accent));
    let face = cx.atoms(vec![Atom::grow(), words.into(), Atom::grow()]);
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y.max(36.0));
    let response = ui.add(Button::new(face).truncate().fill(cx.colours.accent).min_size(size));
    cx.name_button(&response, label);
    cx.paint_focus(ui, &response);
    response
}

/// Edits a text that lives in the game, and returns it whenever it changes.
pub(super) fn edit_text(ui: &mut Ui, cx: &Context, field: TextBox, text: &str) -> Option<String> {
    // In a second pass the game has yet to hear of what was typed in the first.
    let (id, frame) = (ui.id().with((field.label, "typed")), ui.ctx().cumulative_frame_nr());
    let typed = ui.data(|data| data.get_temp::<(u64, String)>(id)).filter(|it| it.0 == frame);
    let mut text = typed.map_or_else(|| text.to_owned(), |(_, typed)| typed);
    let has_changed = field.show(ui, cx, &mut text).changed();
    if has_changed {
        ui.data_mut(|data| data.insert_temp(id, (frame, text.clone())));
    }
    has_changed.then_some(text)
}

/// A row of a list, which opens something.
pub(super) struct Card<'a> {
    pub(super) name: Message,
    pub(super) detail: (Message, Role),
    pub(super) board: Option<&'a TaskBoard>,
}

impl Card<'_> {
    pub(super) fn show(self, ui: &mut Ui, cx: &Context, width: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
        cx.name_button(&response, self.name.clone());
        cx.paint_card(ui, &response, false);
        if !ui.is_rect_visible(rect) {
            return response;
        }
        let (inside, start) = (rect.shrink(6.0), cx.leading(Align::Center));
        let picture = start.align_size_within_rect(Vec2::splat(inside.height()), inside);
        if let Some(board) = self.board {
            let area = board.cells().bounds().unwrap_or(pattern::Rect::centred(1, 1)).padded(1);
            paint_cells(ui, cx, picture, area, (board.cells(), &board.setup().rule));
        }
        let indent = if self.board.is_some() { picture.width() + 8.0 } else { 4.0 };
        let size = inside.size() - vec2(indent, 0.0);
        let words = cx.trailing(Align::Center).align_size_within_rect(size, inside);
        let ui = &mut ui.new_child(UiBuilder::new());
        ui.shrink_clip_rect(words.expand(1.0));
        for ((text, role), side) in
            [((self.name, Role::Body), Align::TOP), (self.detail, Align::BOTTOM)]
        {
            let text = cut_to_fit(ui, cx, text, role, words.width());
            cx.paint_in(ui, words, cx.leading(side), text, cx.look(role));
        }
        response
    }
}

/// Leaves off the end of a line that is wider than `room`.
fn cut_to_fit(ui: &Ui, cx: &Context, text: Message, role: Role, room: f32) -> Message {
    let width = cx.width_of(ui, text.clone(), role.font());
    if width <= room {
        return text;
    }
    let words = cx.words(text);
    let fitting = (words.chars().count() as f32 * room / width) as usize;
    verbatim(String::from_iter(words.chars().take(fitting.saturating_sub(3)).chain(['…'])))
}

/// Adds the button that undoes the deletion of what has this name.
pub(super) fn restore_button(ui: &mut Ui, cx: &mut Context, name: Message, command: Author) {
    let width = ui.available_width();
    let label = Message::new("author-restore").with("name", name);
    let label = cut_to_fit(ui, cx, label, Role::Body, width - 8.0);
    cx.on_click(cx.button(ui, label, width), command);
}

/// Paints `area` of a board in the middle of `frame`. Cells that are large enough can be counted.
pub(super) fn paint_cells(
    ui: &Ui,
    cx: &Context,
    frame: Rect,
    area: pattern::Rect,
    (cells, rule): (&Pattern, &Rule),
) {
    let (density, palette) = (ui.pixels_per_point(), cx.palette());
    let size = vec2(area.width as f32, area.height as f32);
    let pixels = (frame.size() / size).min_elem().min(LARGEST_CELL) * density;
    let side = if pixels >= 1.0 { pixels.floor() } else { pixels } / density;
    let gap = if pixels >= 4.0 { 1.0 / density } else { 0.0 };
    let corner = (frame.center() - size * side / 2.0).round_to_pixels(density);
    let square = |x: f32, y: f32| {
        Rect::from_min_size(
            corner + vec2(x, y) * side,
            Vec2::splat((side - gap).max(1.0 / density)),
        )
    };
    ui.painter().rect_filled(frame, 4, colour_of(palette.board));
    let mut mesh = Mesh::default();
    if side >= LARGEST_CELL / 2.0 {
        for (x, y) in (0..area.height).flat_map(|y| (0..area.width).map(move |x| (x, y))) {
            mesh.add_colored_rect(square(x as f32, y as f32), cx.colours.control);
        }
    }
    for (cell, state) in cells.states().filter(|&(cell, _)| area.contains(cell)) {
        let place = cell - area.corner();
        let colour = colour_of(palette.of_rule(rule, state));
        mesh.add_colored_rect(square(place.x as f32, place.y as f32), colour);
    }
    ui.painter().add(mesh);
}
