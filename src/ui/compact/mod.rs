//! The layout for phones, tablets and projectors: a row above the board, a row of controls below
//! it, and a sheet that slides in between them. Nothing here floats over the board.

mod controls;
mod held;
mod menu;
mod row;
mod status;
mod top;

use egui::{Rect, Ui};

use super::context::Context;
use super::screen::Shape;
use super::side::{SidePanel, sheet_width};

/// A sheet at the side is as tall as both the board and the top row, if that leaves the row this wide.
const NARROWEST_TOP_ROW: f32 = 360.0;

/// Takes the rows and the sheet from `ui`. Returns the part of the sheet that scrolls, if it shows.
pub(crate) fn show(ui: &mut Ui, cx: &mut Context, side: &mut SidePanel) -> Option<Rect> {
    side.follow_game(cx);
    if cx.is_cramped {
        return side.show(ui, cx);
    }
    let is_toggled = controls::show(ui, cx, side.is_sheet_open());
    let width = ui.available_width();
    let is_tall = cx.shape == Shape::Sideways && width - sheet_width(width) >= NARROWEST_TOP_ROW;
    if !is_tall {
        top::show(ui, cx);
    }
    let sheet = side.show(ui, cx);
    if is_tall {
        top::show(ui, cx);
    }
    if is_toggled {
        side.toggle_sheet(cx);
    }
    sheet
}
