//! The board inside another page. It takes no input: its play bar is HTML, in `assets/web/embed.html`.

use egui::{LayerId, Ui, UiBuilder};

use super::overlay::paint_background;
use super::panes::Panes;
use super::{labels, script_card};
use crate::game::{Command, Look};
use crate::ui::context::Context;

/// The poster in the page keeps the same distance from the edges.
const MARGIN: f32 = 8.0;

pub(crate) fn show_embedded(ctx: &egui::Context, cx: &mut Context) -> Vec<Command> {
    let canvas = ctx.content_rect();
    let window = UiBuilder::new().layer_id(LayerId::background()).max_rect(canvas);
    let ui = Ui::new(ctx.clone(), "overlay".into(), window);
    paint_background(ui.painter(), cx, cx.view(), cx.setup());
    labels::paint(&ui, ui.painter(), cx);
    script_card::show(ctx, cx, canvas.shrink(MARGIN));
    let screen = Panes::default().lay_out(&ui, cx, canvas, canvas.shrink(MARGIN));
    Vec::from_iter((screen != cx.view().screen()).then(|| Look::SetScreen(screen).into()))
}
