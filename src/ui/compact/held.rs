//! The editor's bar as a part of the top row, where it covers no cell and moves none.

use egui::{Rect, Ui};

use super::row::{Emphasis, Face, Row, button, captioned};
use crate::game::{Pen, Pointer, Prefer, Settings};
use crate::text::Message;
use crate::ui::actions::{CANCEL, COPY, DELETE, FLIP_X, PLACE, ROTATE_RIGHT};
use crate::ui::context::{AddWidgets, Context};
use crate::ui::editor_bar::{
    Holding, MENU_WIDTH, PEN_SIZES, SHAPES, ghost_menu, holding, selection_menu,
};
use crate::ui::style::icon;
use crate::ui::words::{brief_count, counted, dimensions};

const SHAPE_CAPTIONS: [&str; 4] = ["compact-free", "pen-line", "compact-box", "compact-solid"];

pub(super) struct Bar(Holding);

impl Bar {
    pub(super) fn needed(cx: &mut Context, is_roomy: bool) -> Option<Self> {
        // Once the Why tool has been used, a narrow row is of more use with the counters in it.
        let is_understood = !is_roomy && cx.editor().pinned.is_some();
        holding(cx).filter(|&it| !(it == Holding::Why && is_understood)).map(Self)
    }

    /// Takes its buttons from the end of the row, and returns their words, the fullest first.
    pub(super) fn show(
        self,
        ui: &mut Ui,
        cx: &mut Context,
        row: &mut Row,
        width: f32,
    ) -> Vec<Message> {
        let has_counts = !cx.setup().rule.states().is_table();
        let count = match self.0 {
            Holding::Ghost | Holding::Selection => 5.0,
            Holding::Pens => 6.0,
            Holding::Why => 1.0 + f32::from(u8::from(has_counts)),
            Holding::Corner | Holding::Eyedropper => 1.0,
        };
        let width = width.min(row.rest.width() / count);
        let mut places = Row::new(cx, row.take_last(count * width));
        let mut next = || places.take(width);
        match self.0 {
            Holding::Ghost => {
                captioned(ui, cx, next(), &ROTATE_RIGHT, "compact-turn");
                captioned(ui, cx, next(), &FLIP_X, "compact-flip");
                more(ui, cx, next(), ghost_menu);
                Face::new(icon::STAMP, "compact-place").perform(ui, cx, next(), &PLACE);
            }
            Holding::Selection => {
                captioned(ui, cx, next(), &ROTATE_RIGHT, "compact-turn");
                button(ui, cx, next(), &COPY);
                captioned(ui, cx, next(), &DELETE, "compact-erase");
                more(ui, cx, next(), selection_menu);
            }
            Holding::Pens => pens(ui, cx, &mut next),
            Holding::Why => overlays(ui, cx, &mut next, has_counts),
            Holding::Corner | Holding::Eyedropper => {}
        }
        if self.0 != Holding::Why {
            Face::of(&CANCEL).with(Emphasis::Chosen).perform(ui, cx, next(), &CANCEL);
        }
        let shorter = match (&cx.editor().ghost, cx.editor().selected()) {
            (Some(ghost), _) => Some(ghost.name()),
            (None, area) => {
                area.map(|it| dimensions(brief_count(it.width), brief_count(it.height)))
            }
        };
        [self.0.words(cx)].into_iter().chain(shorter).collect()
    }
}

fn more(ui: &Ui, cx: &mut Context, rect: Rect, contents: impl AddWidgets) {
    let response = Face::new(icon::DOTS_THREE, "more").show(ui, cx, rect, "more");
    cx.popup(&response, MENU_WIDTH, contents);
}

fn pens(ui: &Ui, cx: &mut Context, next: &mut impl FnMut() -> Rect) {
    let pen = cx.editor().pen;
    for ((shape, icon, label), caption) in SHAPES.into_iter().zip(SHAPE_CAPTIONS) {
        let face = Face::new(icon, caption).with(Emphasis::chosen_if(pen.shape == shape));
        cx.on_click(face.show(ui, cx, next(), label), Pointer::ChoosePen(Pen { shape, ..pen }));
    }
    let face = Face::new(icon::CARET_DOWN, "compact-brush").with(Emphasis::chosen_if(pen.size > 1));
    cx.popup(&face.show(ui, cx, next(), "compact-brush"), 180.0, |ui, cx| {
        for size in PEN_SIZES {
            let item = cx.menu_item(ui, counted("pen-size", size), None, pen.size == size);
            cx.on_click(item, Pointer::ChoosePen(Pen { size, ..pen }));
        }
    });
}

fn overlays(ui: &Ui, cx: &mut Context, next: &mut impl FnMut() -> Rect, has_counts: bool) {
    let Settings { shows_counts, shows_changes, .. } = *cx.settings();
    if has_counts {
        let face = Face::new(icon::HASH, "compact-counts").with(Emphasis::chosen_if(shows_counts));
        cx.on_click(face.show(ui, cx, next(), "show-counts"), Prefer::ShowCounts(!shows_counts));
    }
    let face =
        Face::new(icon::PLUS_MINUS, "compact-marks").with(Emphasis::chosen_if(shows_changes));
    cx.on_click(face.show(ui, cx, next(), "show-changes"), Prefer::ShowChanges(!shows_changes));
}
