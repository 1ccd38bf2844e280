use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Margin, TextBuffer, TextEdit, Ui, WidgetInfo, pos2, vec2};

use super::bidi::has_right_to_left;
use super::context::Context;
use super::style::Role;
use super::words::verbatim;

/// A field for words in any language.
///
/// egui cannot edit right-to-left text, so for that it edits an invisible stand-in of equal length,
/// and the real text and its caret are painted on top.
pub fn search_field(
    ui: &mut Ui,
    cx: &Context,
    label: &'static str,
    query: &mut String,
    width: f32,
) {
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
        let (text, colour) = match text.as_str() {
            text if has_right_to_left(text) => {
                (text.chars().map(|_| '.').collect(), Color32::TRANSPARENT)
            }
            text => (text.to_owned(), cx.skin.text),
        };
        ui.painter().layout_job(LayoutJob::simple_singleline(text, Role::Body.font(), colour))
    };
    let id = ui.id().with(label);
    if has_right_to_left(query) && ui.memory(|memory| memory.has_focus(id)) {
        ui.input_mut(|input| input.events.iter_mut().for_each(swap_left_and_right));
    }
    let size = vec2(width, ui.spacing().interact_size.y);
    let shown = ui.allocate_ui(size, |ui| {
        ui.visuals_mut().widgets.inactive.bg_stroke = (1.0, cx.skin.line).into();
        if has_right_to_left(query) {
            (ui.visuals_mut().text_cursor.stroke.color, ui.visuals_mut().selection.bg_fill) =
                (Color32::TRANSPARENT, Color32::TRANSPARENT);
        }
        let edit = TextEdit::singleline(query)
            .id(id)
            .char_limit(40)
            .margin(Margin::symmetric(8, 2))
            .layouter(&mut layouter);
        edit.horizontal_align(cx.start())
            .vertical_align(Align::Center)
            .desired_width(width)
            .min_size(size)
            .show(ui)
    });
    let (response, caret) = (&shown.inner.response, shown.inner.cursor_range);
    response.widget_info(|| WidgetInfo {
        label: Some(cx.words(label)),
        ..WidgetInfo::text_edit(true, &*query, &*query, "")
    });

    let inside = response.rect.shrink2(vec2(8.0, 5.0));
    let ui = &mut ui.new_child(egui::UiBuilder::new());
    ui.shrink_clip_rect(inside.expand(2.0));
    if query.is_empty() {
        let anchor = Align2([cx.start(), Align::Center]);
        cx.paint_text(ui, anchor.pos_in_rect(&inside), anchor, label, cx.ink(Role::Quiet));
    } else if has_right_to_left(query) {
        let from_right = |characters| {
            inside.right()
                - cx.width_of(
                    ui,
                    verbatim(query.chars().take(characters).collect::<String>()),
                    Role::Body.font(),
                )
        };
        if let Some(caret) = caret.filter(|_| response.has_focus()) {
            let [from, to] =
                [caret.secondary, caret.primary].map(|cursor| from_right(cursor.index.into()));
            ui.painter().rect_filled(
                egui::Rect::from_two_pos(pos2(from, inside.top()), pos2(to, inside.bottom())),
                0,
                cx.skin.chosen,
            );
            ui.painter().vline(to - 1.5, inside.y_range(), ui.visuals().text_cursor.stroke);
        }
        cx.paint_text(
            ui,
            inside.right_center(),
            Align2::RIGHT_CENTER,
            verbatim(&query),
            cx.ink(Role::Body),
        );
    }
}

fn swap_left_and_right(event: &mut egui::Event) {
    if let egui::Event::Key { key, .. } = event {
        *key = match *key {
            egui::Key::ArrowLeft => egui::Key::ArrowRight,
            egui::Key::ArrowRight => egui::Key::ArrowLeft,
            other => other,
        };
    }
}
