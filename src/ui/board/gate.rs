//! The switches and the outputs of a logic gate, labelled on the board.

use egui::{Area, Id, Margin, Rect, Ui, Vec2, vec2};

use super::overlay::frame;
use crate::game::{Edit, Tool};
use crate::pattern::Point;
use crate::text::Message;
use crate::ui::cell_places::{place, place_of_area};
use crate::ui::context::Context;
use crate::ui::style::Role;

const GAP: f32 = 6.0;
/// A label this low has just room for its words.
const LOWEST_LABEL: f32 = 22.0;

pub(crate) fn signal_name(is_on: Option<bool>) -> Message {
    Message::new(match is_on {
        Some(true) => "gate-on",
        Some(false) => "gate-off",
        None => "gate-waiting",
    })
}

/// Returns the input that a click on `cell` switches. A click on its frame counts too.
pub(crate) fn switch_at(cx: &Context, cell: Point) -> Option<usize> {
    let editor = cx.editor();
    let is_free = editor.ghost.is_none() && matches!(editor.tool, Tool::Draw | Tool::Pan);
    let circuit = is_free.then(|| cx.board().gate())??;
    circuit.gate.switches().position(|area| area.padded(1).contains(cell))
}

pub(crate) fn show(ui: &Ui, cx: &mut Context, canvas: Rect) {
    let Some(circuit) = cx.board().gate() else { return };
    let view = cx.view();
    let (gate, signals) = (circuit.gate, circuit.gate.signals(&circuit.inputs, circuit.output));
    let cells: Vec<_> = circuit.library_cells.cells().map(|cell| place(view, cell)).collect();
    let areas = || gate.switches().chain(gate.outputs());
    let mut taken: Vec<_> = areas().map(|area| place_of_area(view, area)).collect();
    let height = label_height(&taken, ui.spacing().interact_size.y);
    for (index, (area, name)) in areas().zip(gate.names()).enumerate() {
        let (input, is_on) = ((index < circuit.inputs.len()).then_some(index), signals[index]);
        frame(&ui.painter_at(canvas), view, area, cx.colours.warning);
        let area = place_of_area(view, area);
        if !canvas.intersects(area) {
            continue;
        }
        let label = |is_on| {
            Message::new("gate-signal").with("name", name.clone()).with("state", signal_name(is_on))
        };
        // The label takes the wider of its two widths, so that switching never moves it.
        let [on, off] =
            [true, false].map(|is_on| cx.width_of(ui, label(Some(is_on)), Role::Heading.font()));
        let size = vec2(on.max(off) + 16.0, height);
        let spot = clearest_spot(area, size, canvas, &taken, &cells);
        taken.push(spot);
        let floating =
            Area::new(Id::new(("gate", index))).order(egui::Order::Background).constrain_to(canvas);
        floating.fixed_pos(spot.min).interactable(input.is_some()).show(ui.ctx(), |ui| {
            let Some(input) = input else {
                ui.spacing_mut().interact_size.y = height - 2.0;
                let card =
                    cx.colours.floating().inner_margin(Margin::symmetric(5, 0)).corner_radius(6);
                card.show(ui, |ui| ui.horizontal(|ui| cx.label(ui, label(is_on), Role::Heading)));
                return;
            };
            ui.spacing_mut().interact_size.y = height;
            let switch = cx.choice(ui, label(is_on), is_on == Some(true), size.x);
            cx.on_click(cx.explain(switch, "gate-switch-about"), Edit::SwitchInput(input));
        });
    }
}

/// Labels are lower than `usual` where they would not fit beside `areas` that lie close together.
fn label_height(areas: &[Rect], usual: f32) -> f32 {
    let distances = areas.windows(2).map(|pair| pair[0].center().distance(pair[1].center()));
    distances.map(|distance| distance - 1.0).fold(usual, f32::min).max(LOWEST_LABEL)
}

/// Finds a place beside `area`: on the canvas, clear of what is `taken`, over the fewest `cells`.
fn clearest_spot(area: Rect, size: Vec2, canvas: Rect, taken: &[Rect], cells: &[Rect]) -> Rect {
    let reach = (area.size() + size) / 2.0 + Vec2::splat(GAP);
    let sides = [(-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1)];
    let spots = sides.map(|(x, y)| {
        Rect::from_center_size(area.center() + reach * vec2(x as f32, y as f32), size)
    });
    let clashes = |spot: &Rect| {
        let covered = |rects: &[Rect]| rects.iter().filter(|rect| rect.intersects(*spot)).count();
        (!canvas.contains_rect(*spot), covered(taken), covered(cells))
    };
    spots.into_iter().min_by_key(clashes).unwrap_or(area)
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn a_label_gives_way_to_cells_to_other_labels_and_to_the_edge() {
        let square = |x, y| Rect::from_center_size(pos2(x, y), Vec2::splat(10.0));
        let canvas = Rect::from_min_size(pos2(0.0, 0.0), Vec2::splat(200.0));
        let spot = |area, taken: &[Rect], cells: &[Rect]| {
            clearest_spot(area, vec2(40.0, 20.0), canvas, taken, cells).center()
        };
        let (middle, left, right) =
            (square(100.0, 100.0), square(70.0, 100.0), square(130.0, 100.0));
        assert_eq!(spot(middle, &[], &[]), pos2(69.0, 100.0));
        assert_eq!(spot(middle, &[], &[left]), pos2(131.0, 100.0));
        assert_eq!(spot(middle, &[right], &[left]), pos2(100.0, 121.0));
        assert_eq!(spot(square(20.0, 100.0), &[], &[]), pos2(51.0, 100.0));
    }
}
