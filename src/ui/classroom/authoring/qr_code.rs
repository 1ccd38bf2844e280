//! A set's QR code, with the whole window to itself.

use egui::{Color32, Event, Id, LayerId, Mesh, Rect, Sense, Ui, UiBuilder, Vec2, vec2};
use qrcodegen::QrCode;

use crate::game::{Author, set_name};
use crate::ui::context::Context;
use crate::ui::style::{Role, strong_font};

/// A reader needs this many white modules on each side.
const QUIET_ZONE: i32 = 4;
/// Words go beside the code only where this much room is left on each side.
const LEAST_ROOM: Vec2 = vec2(110.0, 40.0);

pub(crate) fn show(ctx: &egui::Context, cx: &mut Context, code: &QrCode) {
    let (window, density) = (ctx.content_rect(), ctx.pixels_per_point());
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
    let ui = &Ui::new(ctx.clone(), Id::new("QR code"), builder);
    ui.painter().rect_filled(ui.max_rect().expand(1.0), 0, Color32::WHITE);

    let modules = (code.size() + 2 * QUIET_ZONE) as f32;
    let pixels = (window.size().min_elem() * density / modules).floor().max(1.0);
    let corner = (window.center() * density - Vec2::splat(pixels * modules / 2.0)).round();
    let place = |x: i32, y: i32| (corner + vec2(x as f32, y as f32) * pixels) / density;
    // Plain quads on whole pixels are not feathered.
    let mut mesh = Mesh::default();
    let all = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    for (x, y) in all.filter(|&(x, y)| code.get_module(x, y)) {
        let (x, y) = (x + QUIET_ZONE, y + QUIET_ZONE);
        mesh.add_colored_rect(Rect::from_min_max(place(x, y), place(x + 1, y + 1)), Color32::BLACK);
    }
    ui.painter().add(mesh);
    let taken = Rect::from_min_size(place(0, 0), Vec2::splat(pixels * modules / density));
    captions(ui, cx, window, taken);

    let screen = ui.interact(ui.max_rect(), ui.id().with("close"), Sense::click());
    cx.name_button(&screen, "author-qr-close");
    // The key that opened it may still be held.
    let is_press = |event: &Event| {
        matches!(event, Event::Key { pressed: true, repeat: false, .. } | Event::Text(_))
    };
    let is_pressed = ctx.input(|input| input.events.iter().any(is_press));
    if is_pressed || screen.clicked() || screen.secondary_clicked() || screen.middle_clicked() {
        cx.send(Author::HideQrCode);
    }
}

/// Puts the set's title before the code and the way out after it, clear of the quiet zone.
fn captions(ui: &Ui, cx: &Context, window: Rect, taken: Rect) {
    let room = (window.size() - taken.size()) / 2.0;
    let sides = [window.with_max_x(taken.left()), window.with_min_x(taken.right())];
    let [before, after] = match sides {
        _ if room.y >= LEAST_ROOM.y.max(room.x) => {
            [window.with_max_y(taken.top()), window.with_min_y(taken.bottom())]
        }
        _ if room.x < LEAST_ROOM.x => return,
        [left, right] if cx.is_mirrored => [right, left],
        sides => sides,
    };
    if let Some(set) = cx.authoring().open_set() {
        cx.paint_centred(
            ui,
            before.shrink(8.0),
            set_name(set),
            (strong_font(22.0), Color32::BLACK),
        );
    }
    let look = (Role::Body.font(), Color32::DARK_GRAY);
    cx.paint_centred(ui, after.shrink(8.0), "author-qr-close", look);
}
