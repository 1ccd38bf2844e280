//! Keeps what floats over the board off the cells that the user is working with.

use egui::{Align, Align2, LayerId, Rect, Vec2};

use super::cell_places::place_of_area;
use super::context::Context;
use crate::game::Board;

/// The bounds of more cells than this may take too long to find.
const MOST_MEASURED: u128 = 10_000;
/// A finite board is read whole to find them, however few they are.
const LARGEST_MEASURED: u64 = 1 << 18;
/// A bar waits for the mouse to rest this long before it leaves a stamp, or it could not be reached.
const REST_SECONDS: f32 = 0.4;

/// Returns the places of the stamp, the selection, the cell that is asked about and a lesson's frames.
fn subjects(cx: &Context) -> Vec<Rect> {
    let editor = cx.editor();
    let mut areas = editor.ghost.as_ref().map_or(Vec::new(), |ghost| ghost.areas(cx.board()));
    areas.extend(editor.selected());
    let cells = editor.corner.into_iter().chain(editor.pinned.map(|(_, cell)| cell));
    areas.extend(cells.map(|cell| crate::pattern::Rect::square(cell, 1).padded(1)));
    let ends = editor.ruler.iter().flat_map(|ruler| ruler.ends.into_iter().zip(ruler.gliders));
    let gliders = ends.filter(|(_, glider)| glider.is_some());
    areas.extend(gliders.map(|(cell, _)| crate::pattern::Rect::square(cell, 1).padded(3)));
    areas.extend(editor.frames.iter().flat_map(|frames| &frames.areas));
    // A small board has no corner to spare, so all of its cells count, while they hold still.
    let is_still = !cx.game.workspace.is_running() && !editor.is_dragging();
    if areas.is_empty() && cx.is_compact && is_still && is_quick_to_measure(cx.board()) {
        areas.extend(cx.board().engine().bounds());
    }
    areas.into_iter().map(|area| place_of_area(cx.view(), area).expand(2.0)).collect()
}

fn is_quick_to_measure(board: &Board) -> bool {
    let crate::pattern::Rect { width, height, .. } = board.area();
    (board.is_vast() || width.saturating_mul(height) <= LARGEST_MEASURED)
        && board.population() <= MOST_MEASURED
}

fn covered(subjects: &[Rect], spot: Rect) -> u32 {
    let overlaps = subjects.iter().map(|it| it.intersect(spot).size().max(Vec2::ZERO));
    overlaps.map(|size| size.x * size.y).sum::<f32>() as u32
}

/// Returns the first place among those that hide the least, for something that takes no clicks.
pub(crate) fn corner(cx: &Context, size: Vec2, room: Rect, corners: &[Align2]) -> Rect {
    let subjects = subjects(cx);
    let spots = corners.iter().map(|corner| corner.align_size_within_rect(size, room));
    spots.min_by_key(|&spot| covered(&subjects, spot)).unwrap_or(room)
}

/// Says whether a bar goes to the top or the bottom of `room`. It stays where it is for as long as
/// the other side is no better.
pub(crate) fn side(ctx: &egui::Context, cx: &Context, bar: LayerId, room: Rect) -> Align {
    let Some(last) = ctx.memory(|memory| memory.area_rect(bar.id)) else { return Align::TOP };
    let was_shown = ctx.memory(|memory| memory.areas().visible_last_frame(&bar));
    let was_low = was_shown && last.center().y > room.center().y;
    let present = if was_low { Align::BOTTOM } else { Align::TOP };
    let subjects = subjects(cx);
    let hidden = |side| covered(&subjects, spot(last, side, room));
    if cx.game.lab.is_open() || had_room(ctx, cx, bar) || hidden(present) <= hidden(present.flip())
    {
        return present;
    }
    let pointer = ctx.input(|input| input.pointer.clone());
    let Some(mouse) = pointer.hover_pos().filter(|_| was_shown) else { return present.flip() };
    let has_ghost = cx.editor().ghost.is_some();
    // Neither a drag from the board nor the mouse that has just drawn a selection is reaching for the bar.
    let is_at_work = pointer.press_origin().is_some_and(|origin| !last.contains(origin))
        || (!has_ghost && subjects.iter().any(|it| it.contains(mouse)));
    if last.contains(mouse) && !is_at_work {
        return present;
    }
    if has_ghost && !pointer.any_down() && pointer.time_since_last_movement() < REST_SECONDS {
        ctx.request_repaint();
        return present;
    }
    present.flip()
}

fn spot(bar: Rect, side: Align, room: Rect) -> Rect {
    Align2([Align::Center, side]).align_size_within_rect(bar.size(), room)
}

fn had_room(ctx: &egui::Context, cx: &Context, bar: LayerId) -> bool {
    cx.editor().selection.is_some()
        && ctx.memory(|memory| memory.areas().visible_last_frame(&bar))
        && ctx.data(|data| data.get_temp(bar.id.with("takes room"))).unwrap_or(false)
}

/// Says whether the board should make room for a bar. It does once a selection that is all in sight
/// leaves the bar no free side, and goes on doing so until one of the two is gone.
pub(crate) fn takes_room(ctx: &egui::Context, cx: &Context, bar: LayerId, room: Rect) -> bool {
    let (editor, last) = (cx.editor(), ctx.memory(|memory| memory.area_rect(bar.id)));
    let selected = editor.selected().filter(|_| !editor.is_dragging());
    let is_cornered = selected.zip(last).is_some_and(|(area, last)| {
        let place = place_of_area(cx.view(), area);
        let hides = |side| spot(last, side, room).intersects(place);
        cx.view().in_sight().encloses(area) && hides(Align::TOP) && hides(Align::BOTTOM)
    });
    let takes_room = is_cornered || had_room(ctx, cx, bar);
    ctx.data_mut(|data| data.insert_temp(bar.id.with("takes room"), takes_room));
    takes_room
}
