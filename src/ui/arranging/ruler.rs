//! What the ruler reads, in words.

use super::card::Card;
use crate::analysis::{Glider, GliderSpacing};
use crate::game::{Pointer, Ruler, Tool};
use crate::pattern::Rect;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::Role;
use crate::ui::words::{counted, dimensions};

const WIDTH: f32 = 340.0;

pub(super) fn show(card: Card, cx: &mut Context) {
    let ruler = cx.editor().ruler.as_ref();
    let is_closed = card.show(cx, [("", WIDTH)], |ui, cx, [mut first]| {
        first.horizontal(|ui| {
            cx.label(ui, ruler.map_or("tool-ruler".into(), offset), Role::Heading)
        });
        let lines = ruler.map_or(Vec::new(), |it| about_gliders(it, cx.board().generation()));
        if lines.is_empty() {
            cx.label(ui, "measure-prompt", Role::Note);
        }
        lines.into_iter().for_each(|line| _ = cx.label(ui, line, Role::Body));
    });
    cx.send_some(is_closed.then_some(Pointer::Choose(Tool::Draw)));
}

fn offset(&Ruler { ends: [from, to], .. }: &Ruler) -> Message {
    let (offset, area) = (to - from, Rect::between(from, to));
    Message::new("measure-offset")
        .with("x", offset.x.to_string())
        .with("y", offset.y.to_string())
        .with("size", dimensions(area.width, area.height))
}

fn heading(glider: Glider) -> Message {
    Message::new(match (glider.heading.x > 0, glider.heading.y > 0) {
        (true, true) => "measure-south-east",
        (true, false) => "measure-north-east",
        (false, true) => "measure-south-west",
        (false, false) => "measure-north-west",
    })
}

fn about_gliders(ruler: &Ruler, generation: u64) -> Vec<Message> {
    let (first, second) = match ruler.gliders {
        [Some(first), Some(second)] if first != second => (first, second),
        [Some(only), _] | [_, Some(only)] => {
            return vec![Message::new("measure-one-glider").with("heading", heading(only))];
        }
        [None, None] => return Vec::new(),
    };
    let key = if first.heading == second.heading { "measure-one-way" } else { "measure-two-ways" };
    let mut lines =
        vec![Message::new(key).with("first", heading(first)).with("second", heading(second))];
    let lanes_apart =
        |lanes| by_sign(lanes, ["measure-lane-left", "measure-lane-same", "measure-lane-right"]);
    match first.spacing_to(second, generation) {
        GliderSpacing::Parallel { lanes, ahead } => lines.extend([
            lanes_apart(lanes),
            by_sign(ahead, ["measure-behind", "measure-level", "measure-ahead"]),
        ]),
        GliderSpacing::Opposite { lanes, ahead } => lines.extend([
            lanes_apart(lanes),
            by_sign(ahead, ["measure-parting", "measure-level", "measure-closing"]),
        ]),
        GliderSpacing::Crossing { later } => {
            lines.push(by_sign(later, ["measure-sooner", "measure-together", "measure-later"]))
        }
    }
    let is_same = first.has_colour_of(second);
    lines.push(Message::new(if is_same { "measure-same-colour" } else { "measure-other-colour" }));
    lines
}

/// Words a count with the key for a negative one, for zero, or for a positive one.
fn by_sign(count: i128, keys: [&'static str; 3]) -> Message {
    counted(keys[(count.signum() + 1) as usize], count.unsigned_abs())
}
