//! The one row of controls that the full screen has.

use egui::{Align2, Area, Id, Rect, Sense, Ui, Vec2};

use crate::game::Tool;
use crate::ui::actions::{
    Action, DRAW, FASTER, FIT, FULL_SCREEN, PAN, RANDOM, SLOWER, START_OR_PAUSE, STEP, SURPRISE,
    UNDO,
};
use crate::ui::context::Context;
use crate::ui::schemes;
use crate::ui::style::{icon, paint_icon};

const BUTTON: f32 = 44.0;
const GAP: f32 = 2.0;
const MARGIN: i8 = 4;
/// The frame adds this to the width and to the height.
const FRAME: f32 = 2.0 * (MARGIN as f32 + 1.0);
pub(super) const HEIGHT: f32 = BUTTON + FRAME;

#[derive(Clone, Copy)]
enum Item {
    StartOrPause,
    Plain(&'static Action),
    Tool(&'static Action, Tool),
    Schemes,
    Leave,
}

/// Each comes with its rank. A bar with room for N buttons has those whose rank is below N.
static ITEMS: [(usize, Item); 12] = [
    (0, Item::StartOrPause),
    (9, Item::Plain(&STEP)),
    (8, Item::Plain(&SLOWER)),
    (8, Item::Plain(&FASTER)),
    (4, Item::Tool(&DRAW, Tool::Draw)),
    (5, Item::Tool(&PAN, Tool::Pan)),
    (6, Item::Plain(&UNDO)),
    (10, Item::Plain(&RANDOM)),
    (11, Item::Plain(&FIT)),
    (3, Item::Schemes),
    (2, Item::Plain(&SURPRISE)),
    (1, Item::Leave),
];

/// Shows the bar at the top of `room`.
pub(super) fn show(ctx: &egui::Context, cx: &mut Context, room: Rect, opacity: f32) {
    let most = ((room.width() - FRAME + GAP) / (BUTTON + GAP)) as usize;
    let items = ITEMS.iter().filter(|(rank, _)| *rank < most).map(|&(_, item)| item);
    let width = items.clone().count() as f32 * (BUTTON + GAP) - GAP;
    let area = Area::new(Id::new("bar of the full screen")).pivot(Align2::CENTER_TOP);
    area.fade_in(false).fixed_pos(room.center_top()).show(ctx, |ui| {
        ui.multiply_opacity(opacity);
        cx.colours.floating().inner_margin(MARGIN).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.spacing_mut().interact_size.y = BUTTON;
            cx.column(ui, width, |ui, cx| ui.horizontal(|ui| items.for_each(|it| add(ui, cx, it))));
        });
    });
}

fn add(ui: &mut Ui, cx: &mut Context, item: Item) {
    let (action, (icon, label), is_chosen) = match item {
        Item::StartOrPause if cx.game.workspace.is_running() => {
            (&START_OR_PAUSE, (icon::PAUSE, "pause"), false)
        }
        Item::StartOrPause => (&START_OR_PAUSE, (icon::PLAY, "start"), false),
        Item::Plain(action) => (action, (action.icon, action.label), false),
        Item::Tool(action, tool) => (action, (action.icon, action.label), cx.editor().tool == tool),
        Item::Leave => (&FULL_SCREEN, (icon::ARROWS_IN, "full-screen-leave"), false),
        Item::Schemes => {
            let response = button(ui, cx, icon::PALETTE, false);
            cx.name_button(&response, "scheme");
            let response = cx.explain(response, "scheme");
            return cx.popup(&response, schemes::WIDTH, schemes::cards);
        }
    };
    ui.add_enabled_ui((action.is_enabled)(cx.game), |ui| {
        let response = button(ui, cx, icon, is_chosen);
        cx.bind(response, action, label);
    });
}

fn button(ui: &mut Ui, cx: &Context, icon: &str, is_chosen: bool) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(BUTTON), Sense::click());
    if is_chosen || response.hovered() || response.has_focus() {
        cx.paint_card(ui, &response, is_chosen);
    }
    paint_icon(ui, rect.center(), icon, 20.0, cx.text_colour(is_chosen));
    response
}
