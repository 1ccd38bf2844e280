//! The board as a transparent widget. The cells themselves are a sprite underneath.

mod cursor;
mod edge;
mod embedded;
mod explain;
mod finding;
mod gate;
mod held_stroke;
mod labels;
mod marks;
mod overlay;
mod panes;
mod readout;
mod ruler;
mod scale_bar;
mod script_card;
mod touch;

use egui::{
    CursorIcon, Event, MouseWheelUnit, PointerButton, Pos2, Rect, Sense, TouchPhase, Ui, Vec2,
    WidgetType,
};

use self::explain::paint_why;
use self::held_stroke::{HeldStroke, is_harmless};
use self::overlay::pixels;
use self::panes::Panes;
use self::touch::Fingers;
use super::cell_places::{self, place_of_area};
use super::context::Context;
use super::input::{board_id, forbid_repeat};
use super::palette::has_palette;
use super::words::name;
use crate::game::{Edit, Look, Pixels, Pointer, Tool};
use crate::pattern::Point;

pub(crate) use embedded::show_embedded;
pub(crate) use gate::signal_name;

/// A touchpad must scroll this far to equal a notch of the wheel.
const POINTS_A_NOTCH: f32 = 50.0;
/// A finger that has gone less far than this when another lands was the start of a pinch.
const PINCH_SLACK: f32 = 80.0;
/// A finger that moves less than this has tapped.
const FINGER_WOBBLE: f32 = 6.0;
/// A finger cannot be aimed at a smaller cell.
const SMALLEST_POINTS_TO_TAP: f64 = 6.0;
/// A lesson's answer can hang on one cell, so a tap there zooms in sooner.
const SMALLEST_POINTS_TO_ANSWER: f64 = 10.0;
/// A finger takes hold of a smaller selection from as far away as if it were this wide.
const SMALLEST_GRIP: f32 = 48.0;

#[derive(Default)]
pub(crate) struct BoardInput {
    drag: Option<Drag>,
    pointer: Option<Pos2>,
    fingers: Fingers,
    held: HeldStroke,
    panes: Panes,
    /// Says which of the compared boards the pointer is over.
    board: usize,
    /// The keyboard draws at this cell.
    cursor: Option<Point>,
}

#[derive(Clone, Copy)]
struct Drag {
    button: PointerButton,
    purpose: DragPurpose,
    distance: f32,
    /// The drag acts this far from where the finger is.
    offset: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
enum DragPurpose {
    /// The drag works the pen or the selection.
    Draw,
    /// A finger that has landed here may yet turn out to be half of a pinch.
    AboutToDraw(Point),
    /// The finger has moved, but not so far that it cannot be half of a pinch.
    HeldBack,
    Pan,
    /// A click switches this input of a logic gate. A drag from there pans.
    AboutToSwitch(usize),
    /// A finger cannot hover, so it carries the ghost and stamps where it lifts.
    Aim,
}

fn is_on_board(ui: &Ui, position: Pos2) -> bool {
    ui.available_rect_before_wrap().contains(position)
        && ui.ctx().layer_id_at(position).is_none_or(|layer| layer == ui.layer_id())
}

impl BoardInput {
    /// Fills what is left of `ui`. `clear` is the part that no control floats over.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context, clear: Rect, is_occupied: bool) {
        let canvas = ui.available_rect_before_wrap();
        let heights = clear.y_range().intersection(cx.left_for_board);
        let clear = Rect::from_x_y_ranges(clear.x_range(), heights);
        let screen = self.panes.lay_out(ui, cx, canvas, clear);
        if screen != cx.view().screen() {
            cx.send(Look::SetScreen(screen));
        }
        let board = ui.interact(canvas, board_id(), Sense::click_and_drag());
        name(&board, WidgetType::Other, &cx.words("board-name"));

        // Events are taken one by one, so that a quick stroke keeps its shape on a slow frame.
        for event in ui.input(|input| input.events.clone()) {
            self.handle(ui, cx, &event, is_occupied);
        }
        if self.drag.is_some() || ui.input(|input| input.pointer.any_pressed()) {
            board.surrender_focus();
        }
        if board.has_focus() {
            self.enter_board(cx, 0);
            cursor::steer(&board, cx, &mut self.cursor);
        } else {
            self.cursor = None;
        }
        if cx.wants_cell_cursor {
            board.request_focus();
        }

        let editor = cx.editor();
        let hovered =
            self.pointer.filter(|&position| self.drag.is_some() || is_on_board(ui, position));
        let over = self.cursor.or(hovered.map(|position| self.cell_at(ui, cx, position)));
        if over != editor.over && self.drag.is_none() {
            cx.send(Pointer::MoveTo(over));
        }
        let is_on_selection = editor.selected().zip(over).is_some_and(|(it, at)| it.contains(at));
        if hovered.is_some() {
            ui.ctx().set_cursor_icon(match self.drag {
                Some(Drag { purpose: DragPurpose::Pan, .. }) => CursorIcon::Grabbing,
                None if over.and_then(|cell| gate::switch_at(cx, cell)).is_some() => {
                    CursorIcon::PointingHand
                }
                _ if editor.ghost.is_none() && editor.tool == Tool::Pan => CursorIcon::Grab,
                _ if over.is_some_and(|it| cx.game.workspace.would_mark(it)) => CursorIcon::Cell,
                _ if is_on_selection && !editor.is_selecting() => CursorIcon::Move,
                _ => CursorIcon::Crosshair,
            });
        }
        let own = self.panes.paint(ui, cx, canvas);
        let painter = ui.painter_at(own.unwrap_or(canvas));
        overlay::paint(&painter, cx, self.cursor);
        marks::paint(&painter, cx);
        finding::paint(&painter, cx);
        ruler::paint(&painter, cx);
        labels::paint(ui, &painter, cx);
        script_card::show(ui.ctx(), cx, clear);
        if self.drag.is_some_and(|drag| drag.purpose == DragPurpose::HeldBack) {
            self.held.paint(&ui.painter_at(canvas), cx, self.panes.shift_of(self.board));
        }
        gate::show(ui, cx, own.unwrap_or(canvas));
        explain::paint_forecast(&painter, cx);
        if let Some(pointed) = cx.game.workspace.inspector().pointed() {
            match self.panes.place_and_view(ui, cx, pointed.board) {
                Some((place, view)) => paint_why(ui, &ui.painter_at(place), cx, &view, place),
                None => paint_why(ui, &painter, cx, cx.view(), clear),
            }
        }
        scale_bar::paint(ui, cx, own.unwrap_or(clear));
        let pointed = cx.game.workspace.inspector().pointed().map(|pointed| pointed.board);
        let pane = pointed.and_then(|board| self.panes.place_and_view(ui, cx, board));
        readout::paint(ui, cx, pane.map_or(clear, |(place, _)| place));
    }

    pub(crate) fn set_pointer(&mut self, position: Option<Pos2>) {
        self.pointer = position;
    }

    fn enter_board(&mut self, cx: &mut Context, board: usize) {
        if std::mem::replace(&mut self.board, board) != board || cx.editor().over_board != board {
            cx.send(Pointer::EnterBoard(board));
        }
    }

    /// Returns where `position` would be if the board under the pointer were the user's own.
    fn own_pixels(&self, ui: &Ui, position: Pos2) -> Pixels {
        pixels(ui, position - self.panes.shift_of(self.board))
    }

    fn cell_at(&self, ui: &Ui, cx: &Context, position: Pos2) -> Point {
        cx.view().cell_from_screen(self.own_pixels(ui, position))
    }

    fn handle(&mut self, ui: &Ui, cx: &mut Context, event: &Event, is_occupied: bool) {
        if let Event::PointerMoved(pos)
        | Event::PointerButton { pos, .. }
        | Event::Touch { pos, .. } = *event
            && self.drag.is_none()
        {
            self.enter_board(cx, self.panes.board_at(pos));
        }
        match *event {
            Event::Touch { id, phase, pos, .. } => {
                if let Some(pinch) = self.fingers.follow(id, phase, pos, is_on_board(ui, pos)) {
                    cx.send(Look::Pan(pixels(ui, pinch.shift.to_pos2())));
                    let about = self.own_pixels(ui, pinch.about);
                    cx.send(Look::Zoom { factor: pinch.factor.into(), about });
                }
                if (self.fingers.count() > 1 || phase == TouchPhase::Cancel)
                    && let Some(drag) = self.drag.take()
                {
                    let is_pinch = drag.distance < PINCH_SLACK;
                    cx.send(if is_pinch { Pointer::Abort } else { Pointer::Release });
                }
            }
            Event::PointerMoved(position) => self.move_to(ui, cx, position),
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                let is_free = !is_occupied && self.drag.is_none() && self.fingers.count() < 2;
                let takes_state = button == PointerButton::Primary
                    && (modifiers.alt || modifiers.command)
                    && has_palette(cx.game);
                match is_free && is_on_board(ui, pos) {
                    true if takes_state => {
                        cx.send(Pointer::ChooseStateAt(self.cell_at(ui, cx, pos)))
                    }
                    true => self.press(ui, cx, pos, button),
                    false => {}
                }
            }
            Event::PointerButton { pos, button, pressed: false, .. } => {
                if let Some(drag) = self.drag.take_if(|drag| drag.button == button) {
                    match drag.purpose {
                        DragPurpose::AboutToDraw(cell) if is_too_small_to_tap(cx, cell) => {
                            forbid_repeat(ui.ctx());
                            cx.send(Look::CloseUp(cell))
                        }
                        DragPurpose::AboutToDraw(cell) => cx.send(Pointer::Tap(cell)),
                        DragPurpose::HeldBack => {
                            self.held.send(cx);
                            cx.send(Pointer::Release)
                        }
                        DragPurpose::AboutToSwitch(input) => cx.send(Edit::SwitchInput(input)),
                        DragPurpose::Aim if is_on_board(ui, pos) => {
                            cx.send(Pointer::Tap(self.cell_at(ui, cx, pos)))
                        }
                        _ => cx.send(Pointer::Release),
                    }
                }
            }
            Event::PointerGone if self.drag.is_none() => self.pointer = None,
            Event::WindowFocused(false) if self.drag.take().is_some() => cx.send(Pointer::Release),
            _ => {
                if let Some((factor, about)) = zoom_of(event, cx.view().zoom_notch())
                    .zip(self.pointer.filter(|&position| is_on_board(ui, position)))
                {
                    cx.send(Look::Zoom { factor, about: self.own_pixels(ui, about) });
                }
            }
        }
    }

    fn press(&mut self, ui: &Ui, cx: &mut Context, position: Pos2, button: PointerButton) {
        let editor = cx.editor();
        let (has_ghost, is_finger) = (editor.ghost.is_some(), self.fingers.count() > 0);
        let is_marking = cx.game.workspace.would_mark(self.cell_at(ui, cx, position));
        let offset =
            if is_finger && !is_marking { reach_for_selection(cx, position) } else { Vec2::ZERO };
        let cell = self.cell_at(ui, cx, position + offset);
        self.held = HeldStroke::starting_at(cell);
        let purpose = match button {
            PointerButton::Primary if let Some(input) = gate::switch_at(cx, cell) => {
                DragPurpose::AboutToSwitch(input)
            }
            PointerButton::Primary if has_ghost && is_finger => DragPurpose::Aim,
            PointerButton::Primary if !has_ghost && editor.tool == Tool::Pan => DragPurpose::Pan,
            PointerButton::Primary if is_finger => DragPurpose::AboutToDraw(cell),
            PointerButton::Primary => DragPurpose::Draw,
            _ => DragPurpose::Pan,
        };
        (self.drag, self.pointer) =
            (Some(Drag { button, purpose, distance: 0.0, offset }), Some(position));
        let draws = purpose == DragPurpose::Draw;
        cx.send(if draws { Pointer::Press(cell) } else { Pointer::MoveTo(Some(cell)) });
    }

    fn move_to(&mut self, ui: &Ui, cx: &mut Context, position: Pos2) {
        let moved = position - self.pointer.replace(position).unwrap_or(position);
        let offset = self.drag.map_or(Vec2::ZERO, |drag| drag.offset);
        let cell = self.cell_at(ui, cx, position + offset);
        let Some(drag) = &mut self.drag else { return };
        drag.distance += moved.length();
        match drag.purpose {
            _ if drag.distance <= FINGER_WOBBLE => {}
            DragPurpose::AboutToDraw(_) | DragPurpose::HeldBack => {
                if drag.distance >= PINCH_SLACK || is_harmless(cx) {
                    drag.purpose = DragPurpose::Draw;
                    self.held.send(cx);
                } else {
                    drag.purpose = DragPurpose::HeldBack;
                    self.held.go_to(cell);
                }
            }
            DragPurpose::AboutToSwitch(_) => drag.purpose = DragPurpose::Pan,
            _ => {}
        }
        match drag.purpose {
            DragPurpose::AboutToDraw(_) | DragPurpose::AboutToSwitch(_) => {}
            DragPurpose::Pan => cx.send(Look::Pan(pixels(ui, moved.to_pos2()))),
            DragPurpose::Draw | DragPurpose::HeldBack | DragPurpose::Aim => {
                cx.send(Pointer::MoveTo(Some(cell)))
            }
        }
    }
}

/// Returns the way from a finger to the middle of a small selection that it has landed on or beside.
fn reach_for_selection(cx: &Context, finger: Pos2) -> Vec2 {
    let Some(area) = cx.editor().selected().filter(|_| cx.editor().tool == Tool::Select) else {
        return Vec2::ZERO;
    };
    let (place, cell) =
        (place_of_area(cx.view(), area), cell_places::place(cx.view(), area.centre()));
    let grip = Rect::from_center_size(place.center(), place.size().max(Vec2::splat(SMALLEST_GRIP)));
    let is_small = place.size().min_elem() < SMALLEST_GRIP;
    if is_small && grip.contains(finger) { cell.center() - finger } else { Vec2::ZERO }
}

/// Says whether a tap should zoom in instead. The corner of a selection need not be exact.
fn is_too_small_to_tap(cx: &Context, cell: Point) -> bool {
    let view = cx.view();
    let is_answer = cx.game.is_making();
    let smallest = if is_answer { SMALLEST_POINTS_TO_ANSWER } else { SMALLEST_POINTS_TO_TAP };
    cx.editor().tool != Tool::Select && view.cell_points() < smallest && view.board().contains(cell)
}

fn zoom_of(event: &Event, notch: f64) -> Option<f64> {
    match *event {
        Event::Zoom(factor) => Some(factor.into()),
        Event::MouseWheel { unit, delta, .. } if delta.y != 0.0 => {
            let notches = match unit {
                // Browsers report a notch as anything from 40 to 130 points.
                MouseWheelUnit::Point => (delta.y / POINTS_A_NOTCH).clamp(-1.0, 1.0),
                _ => delta.y,
            };
            Some(notch.powf(notches.into()))
        }
        _ => None,
    }
}
