//! Keys and text fields in a page. `assets/web/keyboard.js` is the other side.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiOutput, EguiPostUpdateSet,
    EguiPreUpdateSet,
};
use egui::os::OperatingSystem;
use egui::{Event, LayerId, OutputCommand, Pos2, TextEdit};
use wasm_bindgen::prelude::*;

use crate::app::input::InputBacklog;
use crate::app::schedule::Phase;
use crate::ui::WantedKeys;

#[wasm_bindgen(js_namespace = vivariumHost)]
extern "C" {
    #[wasm_bindgen(js_name = userAgent)]
    fn user_agent() -> String;
    /// The place is the caret's, in the canvas's CSS pixels.
    #[wasm_bindgen(js_name = wantKeyboard)]
    fn want_keyboard(x: f32, y: f32);
    #[wasm_bindgen(js_name = dropKeyboard)]
    fn drop_keyboard();
    #[wasm_bindgen(js_name = findFieldsWith)]
    fn find_fields_with(is_field_at: JsValue);
    #[wasm_bindgen(js_name = copyQuietly)]
    fn copy_quietly(text: &str);
    #[wasm_bindgen(js_name = wantKeys)]
    fn tell_wanted_keys(names: &str, wants_all: bool);
}

/// Tells the page which keys to keep from the browser.
pub(crate) fn want_keys(WantedKeys { names, wants_all }: WantedKeys) {
    tell_wanted_keys(&names.join(" "), wants_all);
}

pub(crate) fn plugin(app: &mut App) {
    // On a phone, bevy_egui's own unseen field would repeat every Backspace of the page.
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_text_agent_channel_messages_system = false;
    app.add_systems(
        PreUpdate,
        (introduce_the_page, put_the_clipboard_last)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(
        PostUpdate,
        copy_by_the_page.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    )
    .add_systems(Last, follow_the_focus.in_set(Phase::Platform));
}

fn introduce_the_page(mut context: Single<&mut EguiContext, Added<EguiContext>>) {
    let ctx = context.get_mut().clone();
    ctx.set_os(OperatingSystem::from_user_agent(&user_agent()));
    let is_field_at = move |x, y| has_field_at(&ctx, Pos2::new(x, y) / ctx.zoom_factor());
    find_fields_with(Closure::<dyn Fn(f32, f32) -> bool>::new(is_field_at).into_js_value());
}

/// The page asks this while a finger lifts, which is before any frame has seen the tap.
fn has_field_at(ctx: &egui::Context, place: Pos2) -> bool {
    let layer = ctx.layer_id_at(place).unwrap_or(LayerId::background());
    let widgets: Vec<_> = ctx.viewport(|viewport| {
        let all = viewport.prev_pass.widgets.get_layer(layer);
        all.filter(|it| it.enabled && it.interact_rect.contains(place)).map(|it| it.id).collect()
    });
    widgets.into_iter().any(|id| TextEdit::load_state(ctx, id).is_some())
}

/// Whatever came after a cut, a copy or a paste is waiting for the next frame.
fn put_the_clipboard_last(mut input: Single<&mut EguiInput>) {
    input.events.sort_by_key(|event| matches!(event, Event::Copy | Event::Cut | Event::Paste(_)));
}

/// bevy_egui would call `navigator.clipboard`, which plain HTTP lacks.
fn copy_by_the_page(mut output: Single<&mut EguiFullOutput>) {
    let Some(output) = &mut output.0 else { return };
    output.platform_output.commands.retain(|command| {
        let OutputCommand::CopyText(text) = command else { return true };
        copy_quietly(text);
        false
    });
}

fn follow_the_focus(context: Single<(&mut EguiContext, &EguiOutput)>, backlog: Res<InputBacklog>) {
    let (mut context, output) = context.into_inner();
    let ctx = context.get_mut();
    if ctx.text_edit_focused() {
        let caret = output.platform_output.ime.map_or(Pos2::ZERO, |it| it.cursor_rect.center());
        want_keyboard(caret.x * ctx.zoom_factor(), caret.y * ctx.zoom_factor());
    } else if !backlog.0 {
        // Until now, a tap on a field may have been waiting with the keyboard already up.
        drop_keyboard();
    }
}
