//! The controls that the teacher's pages share.

use egui::emath::GuiRounding;
use egui::{Align, Mesh, Rect, Response, Sense, Ui, UiBuilder, Vec2, vec2};

use crate::game::{Author, AuthorPage};
use crate::pattern::{self, Pattern};
use crate::rule::Rule;
use crate::teaching::TaskBoard;
use crate::text::Message;
use crate::ui::classroom::typed::cut_to_fit;
use crate::ui::context::{AddWidgets, Context};
use crate::ui::mirror::from_end;
use crate::ui::style::{Role, colour_of, icon};
use crate::ui::words::count;

pub(super) const CARD_HEIGHT: f32 = 50.0;
const NUMBER_WIDTH: f32 = 22.0;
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

/// A row of a list, which opens something.
pub(super) struct Card<'a> {
    pub(super) number: Option<usize>,
    pub(super) name: Message,
    pub(super) detail: (Message, Role),
    pub(super) board: Option<&'a TaskBoard>,
}

impl Card<'_> {
    pub(super) fn show(self, ui: &mut Ui, cx: &Context, width: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
        let numbered = self.number.map(|number| {
            Message::new("author-numbered").with("number", number).with("name", self.name.clone())
        });
        cx.name_button(&response, numbered.unwrap_or(self.name.clone()));
        cx.paint_card(ui, &response, false);
        if !ui.is_rect_visible(rect) {
            return response;
        }
        let (mut inside, start) = (rect.shrink(6.0), cx.leading(Align::Center));
        if let Some(number) = self.number {
            let place = start.align_size_within_rect(Vec2::splat(NUMBER_WIDTH - 4.0), inside);
            cx.paint_at(ui, place.center(), count(number as u64), cx.look(Role::Quiet));
            let rest = inside.size() - vec2(NUMBER_WIDTH, 0.0);
            inside = cx.trailing(Align::Center).align_size_within_rect(rest, inside);
        }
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
            let text = cut_to_fit(ui, cx, text, role.font(), words.width());
            cx.paint_in(ui, words, cx.leading(side), text, cx.look(role));
        }
        response
    }
}

/// Adds the button that undoes the deletion of what has this name.
pub(super) fn restore_button(ui: &mut Ui, cx: &mut Context, name: Message, command: Author) {
    let width = ui.available_width();
    let label = Message::new("author-restore").with("name", name);
    let label = cut_to_fit(ui, cx, label, Role::Body.font(), width - 8.0);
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
