//! A floating card: captioned controls in as few rows as fit, and some lines of text under them.

use egui::{Align, Align2, Area, Id, Order, Rect, Response, Ui, UiBuilder, Vec2, vec2};

use crate::game::Command;
use crate::text::{Message, parse_count};
use crate::ui::context::Context;
use crate::ui::dodge;
use crate::ui::field::{Field, Parse};
use crate::ui::notices::{GAP, button_side};
use crate::ui::style::{Role, icon};

pub(super) const FIELD_WIDTH: f32 = 70.0;
const CAPTION_HEIGHT: f32 = 18.0;

pub(super) struct Card<'a> {
    pub(super) ctx: &'a egui::Context,
    pub(super) room: &'a mut Rect,
}

/// The place of a control has this caption, or else an empty one, and this width.
pub(super) type Slot = (&'static str, f32);

impl Card<'_> {
    pub(super) fn button_side(&self) -> f32 {
        button_side(self.ctx)
    }

    /// Gives `contents` a `Ui` for each slot, and one for what goes under them. Says whether the
    /// button that closes the card was clicked.
    pub(super) fn show<const N: usize>(
        self,
        cx: &mut Context,
        slots: [Slot; N],
        contents: impl FnOnce(&mut Ui, &mut Context, [Ui; N]),
    ) -> bool {
        let (ctx, side) = (self.ctx, self.button_side());
        let shadow = ctx.global_style().visuals.popup_shadow;
        let frame = cx.colours.floating().inner_margin(8).shadow(shadow);
        let widest = self.room.width() - frame.total_margin().sum().x;
        let (places, size) = lay_out(slots, widest, side);
        let area = Area::new(Id::new("form")).order(Order::Foreground);
        // Above an on-screen keyboard there is no room to move to.
        let edge =
            if cx.is_cramped { Align::TOP } else { dodge::side(ctx, cx, area.layer(), *self.room) };
        let anchor = Align2([Align::Center, edge]);
        let shown = area.pivot(anchor).fixed_pos(anchor.pos_in_rect(self.room)).show(ctx, |ui| {
            ui.spacing_mut().interact_size.y = side;
            ui.spacing_mut().item_spacing.y = 4.0;
            let column = |ui: &mut Ui, cx: &mut Context| {
                let all = ui.allocate_space(size).1;
                let mut child = |name: usize, place: Rect| {
                    let left = if cx.is_mirrored { size.x - place.right() } else { place.left() };
                    let rect = Rect::from_min_size(all.min + vec2(left, place.top()), place.size());
                    let builder = UiBuilder::new().id_salt(name).max_rect(rect);
                    ui.new_child(builder.layout(cx.column_layout()))
                };
                let children: [Ui; N] = std::array::from_fn(|index| child(index, places[index]));
                let corner = egui::pos2(size.x - side, places.first().map_or(0.0, Rect::top));
                let mut close = child(N, Rect::from_min_size(corner, Vec2::splat(side)));
                for (child, (caption, _)) in
                    children.iter().zip(slots).filter(|it| !it.1.0.is_empty())
                {
                    let above = child
                        .max_rect()
                        .translate(vec2(0.0, -CAPTION_HEIGHT))
                        .shrink2(vec2(2.0, 0.0));
                    cx.paint_in(ui, above, cx.leading(Align::TOP), caption, cx.look(Role::Note));
                }
                contents(ui, cx, children);
                close.spacing_mut().button_padding.x = (side - 17.0) / 2.0;
                cx.icon_button(&mut close, icon::X, "close").clicked()
            };
            frame.show(ui, |ui| cx.column(ui, size.x, column)).inner
        });
        match edge {
            Align::TOP => self.room.min.y = shown.response.rect.bottom() + GAP,
            _ => self.room.max.y = shown.response.rect.top() - GAP,
        }
        shown.inner
    }
}

/// Returns the slots' places from the card's leading corner, and the size of all its rows. The
/// first row ends with the button that closes it.
fn lay_out<const N: usize>(slots: [Slot; N], widest: f32, side: f32) -> ([Rect; N], Vec2) {
    let caption = if slots.iter().all(|it| it.0.is_empty()) { 0.0 } else { CAPTION_HEIGHT };
    let (mut next, mut size, mut reserved) = (egui::pos2(0.0, caption), Vec2::ZERO, GAP + side);
    let places = slots.map(|(_, width)| {
        if next.x > 0.0 && next.x + width + reserved > widest {
            (next, reserved) = (egui::pos2(0.0, next.y + side + caption), 0.0);
        }
        let place = Rect::from_min_size(next, vec2(width.min(widest - reserved).max(1.0), side));
        next.x = place.right() + GAP;
        size = size.max(place.max.to_vec2() + vec2(reserved, 0.0));
        place
    });
    (places, size)
}

/// Fills a slot with a field for a figure, which typing replaces whole.
pub(super) fn figure<C: Into<Command>>(
    field: &mut Field,
    ui: &mut Ui,
    cx: &mut Context,
    (label, value): (&'static str, impl ToString),
    parse: impl Parse<C>,
) -> Response {
    let (shown, width) = ((label, value.to_string()), ui.available_width());
    let typed = field.show_and_send(ui, cx, shown, width, |text: &str| parse(text).map(Into::into));
    take_focus(field, &typed.response, ui, cx);
    typed.response
}

/// The first field that asks gets the focus, if that is wanted.
pub(super) fn take_focus(field: &Field, response: &Response, ui: &Ui, cx: &mut Context) {
    // egui first measures a new card unseen, and nothing in it can take the focus then.
    if (!ui.is_sizing_pass() && std::mem::take(&mut cx.form.wants_focus)) || response.gained_focus()
    {
        field.select_all(response);
    }
    cx.form.is_typing |= response.has_focus();
}

/// Shows what is wrong with one of the fields, or else the note.
pub(super) fn footnote(ui: &mut Ui, cx: &Context, fields: &[Field], note: impl Into<Message>) {
    match fields.iter().find_map(Field::problem) {
        Some(problem) => cx.label(ui, problem.clone(), Role::Warning),
        None => cx.label(ui, note, Role::Note),
    };
}

/// Reads a whole number from `first` to `last`, with a sign if it has one.
pub(super) fn parse_within(text: &str, first: i64, last: i64) -> Result<i64, Message> {
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let number = parse_count(digits).ok().and_then(|count| i64::try_from(count).ok());
    number.map(|it| sign * it).filter(|it| (first..=last).contains(it)).ok_or_else(|| {
        // The ends of the plane would say nothing to somebody who has made a slip.
        let is_far = first.unsigned_abs().max(last.unsigned_abs()) > u32::MAX.into();
        match (number, is_far) {
            (None, true) => "position-not-a-number".into(),
            _ => Message::new("position-out-of-range")
                .with("first", first.to_string())
                .with("last", last.to_string()),
        }
    })
}

pub(super) fn parse_generations(text: &str) -> Result<u64, Message> {
    parse_within(text, 0, crate::pattern::GENERATION_LIMIT as i64).map(i64::unsigned_abs)
}
