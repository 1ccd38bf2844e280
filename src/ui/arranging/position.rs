//! The cards with the top left corner of a stamp and of a selection.

use egui::Ui;

use super::card::{Card, FIELD_WIDTH, figure, footnote, parse_generations, parse_within};
use crate::game::{Arrange, Coordinate, Ghost};
use crate::pattern::{Point, Rect, Turning};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::editor_bar::{MENU_WIDTH, glyph, square_button};
use crate::ui::field::Field;
use crate::ui::style::{Role, icon};
use crate::ui::words::{cell_name, verbatim};

const X: (&str, f32) = ("position-x", FIELD_WIDTH);
const Y: (&str, f32) = ("position-y", FIELD_WIDTH);

/// Adds the fields for x and y, and says whether one of them has the focus.
fn corner_fields(
    [(x, x_ui), (y, y_ui)]: [(&mut Field, &mut Ui); 2],
    cx: &mut Context,
    corner: Point,
    command: fn(Coordinate) -> Arrange,
) -> bool {
    let board = cx.board().area();
    let x = figure(x, x_ui, cx, ("position-x-name", corner.x), |text: &str| {
        parse_within(text, board.x, board.right() - 1).map(|x| command(Coordinate::X(x)))
    });
    let y = figure(y, y_ui, cx, ("position-y-name", corner.y), |text: &str| {
        parse_within(text, board.y, board.bottom() - 1).map(|y| command(Coordinate::Y(y)))
    });
    x.has_focus() || y.has_focus()
}

#[derive(Default)]
pub(super) struct GhostFields([Field; 3]);

impl GhostFields {
    pub(super) fn show(&mut self, card: Card, cx: &mut Context, ghost: &Ghost) {
        let pin = ("", card.button_side());
        let slots = [X, Y, pin, ("position-phase", 84.0), ("position-turn", 190.0)];
        let is_closed = card.show(cx, slots, |ui, cx, mut slots| {
            let ([x_ui, y_ui, pin_ui, phase_ui, turn_ui], [x, y, phase]) =
                (&mut slots, &mut self.0);
            let corner = ghost.corner(cx.board());
            // The figure that is there already counts as typed too.
            if corner_fields([(x, x_ui), (y, y_ui)], cx, corner, Arrange::Move)
                && !ghost.is_pinned()
            {
                cx.send(Arrange::Pin(true));
            }
            pin_ui.spacing_mut().button_padding.x = 2.0;
            let (face, is_pinned) = (glyph(icon::PUSH_PIN), ghost.is_pinned());
            let pin = square_button(pin_ui, cx, face, "position-pin".into(), is_pinned);
            cx.on_click(pin, Arrange::Pin(!is_pinned));
            figure(
                phase,
                phase_ui,
                cx,
                ("position-phase-name", ghost.wanted_phase),
                |text: &str| parse_generations(text).map(Arrange::SetPhase),
            );
            orientations(turn_ui, cx, ghost.orientation);
            let note = match ghost.corner_of_margins(cx.board()) {
                Some(cell) => Message::new("position-of-margins").with("cell", cell_name(cell)),
                None => "position-of-stamp".into(),
            };
            footnote(ui, cx, &self.0, note);
        });
        cx.form.form.take_if(|_| is_closed);
    }
}

fn orientations(ui: &mut Ui, cx: &mut Context, chosen: Turning) {
    let rule = &cx.setup().rule;
    let shown = Some(orientation_name(chosen));
    cx.dropdown(ui, "position-turn-name", shown, MENU_WIDTH + 30.0, |ui, cx| {
        for choice in Turning::all(rule) {
            let known_as = choice.name(rule).map(verbatim);
            let item = cx.menu_item(ui, orientation_name(choice), known_as, choice == chosen);
            cx.on_click(item, Arrange::SetOrientation(choice));
        }
    });
}

fn orientation_name(Turning { is_flipped, degrees }: Turning) -> Message {
    let key = match (is_flipped, degrees) {
        (false, 0) => "orientation-plain",
        (false, _) => "orientation-turned",
        (true, 0) => "flip-left-right",
        (true, 180) => "flip-top-bottom",
        (true, _) => "orientation-flipped",
    };
    Message::new(key).with("degrees", u32::from(degrees))
}

#[derive(Default)]
pub(super) struct SelectionFields {
    fields: [Field; 4],
    /// A typed corner moves only the rectangle.
    leaves_cells: bool,
}

impl SelectionFields {
    pub(super) fn show(&mut self, card: Card, cx: &mut Context, area: Rect) {
        let words = card.ctx.fonts_mut(|fonts| {
            let (font, colour) = cx.look(Role::Body);
            fonts.layout_no_wrap(cx.words("position-with-cells"), font, colour).size().x
        });
        let sides = [("position-width", FIELD_WIDTH), ("position-height", FIELD_WIDTH)];
        let slots = [X, Y, sides[0], sides[1], ("", words + 32.0)];
        let is_closed = card.show(cx, slots, |ui, cx, mut slots| {
            let ([x_ui, y_ui, width_ui, height_ui, last], [x, y, width, height]) =
                (&mut slots, &mut self.fields);
            let command = if self.leaves_cells { Arrange::MoveFrame } else { Arrange::Move };
            corner_fields([(x, x_ui), (y, y_ui)], cx, area.corner(), command);
            let board = cx.board().area();
            figure(width, width_ui, cx, ("position-width-name", area.width), |text: &str| {
                parse_side(text, area.x, board.right()).map(Arrange::SetWidth)
            });
            figure(height, height_ui, cx, ("position-height-name", area.height), |text: &str| {
                parse_side(text, area.y, board.bottom()).map(Arrange::SetHeight)
            });
            self.leaves_cells ^=
                cx.check_box(last, "position-with-cells", !self.leaves_cells).clicked();
            footnote(ui, cx, &self.fields, "position-of-selection");
        });
        cx.form.form.take_if(|_| is_closed);
    }
}

fn parse_side(text: &str, start: i64, edge: i64) -> Result<u64, Message> {
    parse_within(text, 1, edge.saturating_sub(start)).map(i64::unsigned_abs)
}
