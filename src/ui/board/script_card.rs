//! The card at the foot of the board: a tour's caption, the way back into it, and the named views.

use std::sync::Arc;

use egui::{Align, Align2, Area, Galley, Id, Layout, Rect, Sense, Ui, UiBuilder, WidgetType, vec2};

use crate::game::{Annotate, ScriptCard};
use crate::raster::with_stand_ins;
use crate::text::Message;
use crate::ui::actions::{NEXT_VIEW, PREVIOUS_VIEW};
use crate::ui::context::Context;
use crate::ui::notices::button_side;
use crate::ui::style::{FLOAT_MARGIN, Role, icon, icon_text};
use crate::ui::words::{counted, name};

const WIDEST: f32 = 680.0;
/// Text that would get less room than this beside the buttons goes above them.
const NARROWEST_TEXT: f32 = 250.0;
const VIEWS_WIDTH: f32 = 340.0;
const PADDING: egui::Vec2 = vec2(12.0, 5.0);
const GAP: f32 = 4.0;
const MOST_LINES: usize = 6;

/// It floats over the bottom of `room`, and takes none of it, so that the camera does not jump.
pub(crate) fn show(ctx: &egui::Context, cx: &mut Context, room: Rect) {
    let Some(card) = cx.game.workspace.script_card() else { return };
    // An embed takes no input, and the editor's bar may need this place.
    let has_buttons = !cx.game.preferences.device.is_embedded;
    if (!has_buttons && card.caption.is_empty()) || cx.editor().holds_something() || cx.is_cramped {
        return;
    }
    let has_views = has_buttons && !cx.game.workspace.script().views.is_empty();
    let can_resume = has_buttons && card.can_resume;
    let area = Area::new(Id::new("script card")).fade_in(false).pivot(Align2::CENTER_BOTTOM);
    let foot =
        room.center_bottom() - vec2(0.0, if cx.is_compact { FLOAT_MARGIN / 2.0 } else { 0.0 });
    area.fixed_pos(foot).show(ctx, |ui| {
        let side = if has_buttons { button_side(ctx) } else { 0.0 };
        let resume = cx.width_of(ui, "script-resume", Role::Heading.font()) + 20.0;
        let icons = f32::from(u8::from(has_buttons) + 2 * u8::from(has_views));
        let buttons = icons * (side + GAP) + if can_resume { resume + GAP } else { 0.0 };
        let widest = (room.width().min(WIDEST) - 2.0 * PADDING.x).max(60.0);
        let is_one_row = widest - buttons >= NARROWEST_TEXT.min(0.7 * widest);
        let text_room = if is_one_row { widest - buttons - GAP } else { widest };
        let lines = lines(ui, cx, &card, has_views, text_room);
        let sizes = lines.iter().map(|(_, galley)| galley.size());
        let mut text = sizes.fold(egui::Vec2::ZERO, |all, it| vec2(all.x.max(it.x), all.y + it.y));
        // The arrows stay under the pointer from one view to the next.
        if has_views {
            text.x = text.x.max(text_room.min(VIEWS_WIDTH));
        }
        let inner = match is_one_row {
            true => vec2(text.x + buttons + icons.min(1.0) * GAP, text.y.max(side)),
            false => vec2(text.x.max(buttons), text.y + GAP + side),
        };
        let (_, whole) = ui.allocate_space(inner + 2.0 * PADDING);
        ui.painter().add(cx.colours.floating().inner_margin(0).paint(whole.shrink(1.0)));
        let inside = whole.shrink2(PADDING);

        let height = if is_one_row { Align::Center } else { Align::TOP };
        let mut rest = cx.leading(height).align_size_within_rect(text, inside);
        for (index, (words, galley)) in lines.into_iter().enumerate() {
            let rect = Align2::CENTER_TOP.align_size_within_rect(galley.size(), rest);
            name(
                &ui.interact(rect, ui.id().with(index), Sense::hover()),
                WidgetType::Label,
                &words,
            );
            ui.painter().galley(rect.min - galley.rect.min.to_vec2(), galley, cx.colours.text);
            rest.min.y = rect.bottom();
        }
        if has_buttons {
            let height = if is_one_row { Align::Center } else { Align::BOTTOM };
            let place = cx.trailing(height).align_size_within_rect(vec2(buttons, side), inside);
            let from_end =
                if cx.is_mirrored { Layout::left_to_right } else { Layout::right_to_left };
            let ui =
                &mut ui.new_child(UiBuilder::new().max_rect(place).layout(from_end(Align::Center)));
            let spacing = ui.spacing_mut();
            (spacing.interact_size.y, spacing.item_spacing.x) = (side, GAP);
            // An icon of 17 points then makes a square button.
            spacing.button_padding.x = (side - 17.0) / 2.0;
            add_buttons(ui, cx, has_views, can_resume.then_some(resume));
        }
    });
}

/// Returns the words of each paragraph, and how they are laid out.
fn lines(
    ui: &Ui,
    cx: &Context,
    card: &ScriptCard,
    has_views: bool,
    widest: f32,
) -> Vec<(String, Arc<Galley>)> {
    let role = if cx.is_compact { Role::Small } else { Role::Body };
    let caption = card.caption.lines().take(MOST_LINES).map(|line| (with_stand_ins(line), role));
    let views = cx.game.workspace.script().views.len();
    let note = match card.view {
        Some(index) => Some(counted("views-number", views).with("number", index + 1)),
        None if !card.caption.is_empty() => None,
        None if card.can_resume => Some(Message::new("script-taken-over")),
        None => has_views.then(|| counted("views-count", views)),
    };
    let note = note.map(|note| (cx.translate(note), Role::Note));
    let lay_out =
        |(text, role): (String, Role)| (text.clone(), cx.wrapped(ui, text, cx.look(role), widest));
    caption.chain(note).map(lay_out).collect()
}

/// Adds the buttons from the far end of the row.
fn add_buttons(ui: &mut Ui, cx: &mut Context, has_views: bool, resume_width: Option<f32>) {
    cx.on_click(cx.icon_button(ui, icon::X, "script-hide-card"), Annotate::HideCard);
    let mut arrows = [icon::ARROW_RIGHT, icon::ARROW_LEFT];
    arrows.rotate_left(cx.is_mirrored.into());
    for (arrow, action) in
        arrows.into_iter().zip([&NEXT_VIEW, &PREVIOUS_VIEW]).filter(|_| has_views)
    {
        let button = ui.add(egui::Button::new(icon_text(arrow, 17.0)));
        cx.bind(button, action, action.label);
    }
    if let Some(width) = resume_width {
        cx.on_click(cx.choice(ui, "script-resume", true, width), Annotate::Resume);
    }
}
