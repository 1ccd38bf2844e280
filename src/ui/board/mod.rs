//! The board as a transparent widget. The cells themselves are a sprite underneath.

mod overlay;

use egui::{CursorIcon, Event, MouseWheelUnit, PointerButton, Pos2, Rect, Sense, Ui};

use super::context::Context;
use crate::session::{Look, Pixels, Pointer, Stage, Tool};

/// Zoom for a notch of the wheel.
const WHEEL_ZOOM: f64 = 1.25;
/// What a touchpad must scroll to equal that notch.
const POINTS_A_NOTCH: f32 = 50.0;

#[derive(Default)]
pub struct BoardInput {
    drag: Option<Drag>,
    pointer: Option<Pos2>,
}

#[derive(Clone, Copy)]
struct Drag {
    button: PointerButton,
    pans: bool,
}

fn pixels(ui: &Ui, position: Pos2) -> Pixels {
    [position.x, position.y].map(|points| f64::from(points * ui.pixels_per_point()))
}

impl BoardInput {
    /// Fills what is left of `ui`. `clear` is the part that no control floats over.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, clear: Rect, is_occupied: bool) {
        let canvas = ui.available_rect_before_wrap();
        let corners = |rect: Rect| {
            [rect.min, rect.max.max(rect.min)].map(|corner| pixels(ui, corner).map(f64::round))
        };
        let stage = Stage {
            canvas: corners(canvas),
            clear: corners(if clear.size().min_elem() < 60.0 { canvas } else { clear }),
            pixels_per_point: ui.pixels_per_point().into(),
        };
        if stage != cx.session.view().stage() {
            cx.send(Look::SetStage(stage));
        }
        // Not focusable: Space and the arrows belong to the game.
        ui.interact(canvas, ui.id().with("board"), Sense::CLICK | Sense::DRAG);

        // Events are taken one by one, so that a quick stroke keeps its shape on a slow frame.
        let is_on_board = |position| {
            canvas.contains(position)
                && ui.ctx().layer_id_at(position).is_none_or(|layer| layer == ui.layer_id())
        };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(position) => self.move_to(ui, cx, position),
                Event::PointerButton { pos, button, pressed: true, .. }
                    if !is_occupied && is_on_board(pos) =>
                {
                    self.press(ui, cx, pos, button)
                }
                Event::PointerButton { button, pressed: false, .. }
                    if self.drag.is_some_and(|drag| drag.button == button) =>
                {
                    self.release(cx)
                }
                Event::PointerGone if self.drag.is_none() => self.pointer = None,
                Event::WindowFocused(false) => self.release(cx),
                _ => {
                    if let Some((factor, about)) =
                        zoom_of(&event).zip(self.pointer.filter(|&position| is_on_board(position)))
                    {
                        cx.send(Look::Zoom { factor, about: pixels(ui, about) });
                    }
                }
            }
        }

        let hand = cx.session.hand();
        let hovered = self.pointer.filter(|&position| self.drag.is_some() || is_on_board(position));
        let over = hovered.map(|position| cx.session.view().cell_from_screen(pixels(ui, position)));
        if over != hand.over && self.drag.is_none() {
            cx.send(Pointer::MoveTo(over));
        }
        if hovered.is_some() {
            ui.ctx().set_cursor_icon(match self.drag {
                Some(Drag { pans: true, .. }) => CursorIcon::Grabbing,
                _ if hand.ghost.is_none() && hand.tool == Tool::Pan => CursorIcon::Grab,
                _ => CursorIcon::Crosshair,
            });
        }
        overlay::paint(&ui.painter_at(canvas), cx);
    }

    fn press(&mut self, ui: &Ui, cx: &mut Context, position: Pos2, button: PointerButton) {
        if self.drag.is_some() {
            return;
        }
        let hand = cx.session.hand();
        let pans =
            button != PointerButton::Primary || (hand.ghost.is_none() && hand.tool == Tool::Pan);
        (self.drag, self.pointer) = (Some(Drag { button, pans }), Some(position));
        if !pans {
            cx.send(Pointer::Press(cx.session.view().cell_from_screen(pixels(ui, position))));
        }
    }

    fn move_to(&mut self, ui: &Ui, cx: &mut Context, position: Pos2) {
        let from = self.pointer.replace(position).unwrap_or(position);
        match self.drag {
            Some(Drag { pans: true, .. }) => {
                cx.send(Look::Pan(pixels(ui, (position - from).to_pos2())))
            }
            Some(_) => cx.send(Pointer::MoveTo(Some(
                cx.session.view().cell_from_screen(pixels(ui, position)),
            ))),
            None => {}
        }
    }

    fn release(&mut self, cx: &mut Context) {
        if self.drag.take().is_some() {
            cx.send(Pointer::Release);
        }
    }
}

fn zoom_of(event: &Event) -> Option<f64> {
    match *event {
        Event::Zoom(factor) => Some(factor.into()),
        Event::MouseWheel { unit, delta, .. } if delta.y != 0.0 => {
            let notches =
                if unit == MouseWheelUnit::Point { delta.y / POINTS_A_NOTCH } else { delta.y };
            Some(WHEEL_ZOOM.powf(notches.into()))
        }
        _ => None,
    }
}
