//! The corner that names what is under the pointer, or gives the figures of a changing selection.

use egui::{Align, Rect, Sense, Ui, Vec2, vec2};

use super::explain::needs_larger_cells;
use crate::analysis::Species;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::Role;
use crate::ui::words::{cell_name, shortened, verbatim};
use crate::ui::{dodge, editor_bar};

const PADDING: egui::Vec2 = vec2(8.0, 4.0);

/// `clear` is the part of the board that no control floats over.
pub(crate) fn paint(ui: &Ui, cx: &Context, clear: Rect) {
    let lines = lines(cx);
    if lines.is_empty() {
        return;
    }
    let widest = (clear.width() - 2.0 * PADDING.x).max(60.0);
    let lay_out =
        |(line, role): &(Message, Role)| cx.paragraph(ui, line.clone(), cx.look(*role), widest);
    let galleys: Vec<_> = lines.iter().map(lay_out).collect();
    let sizes = galleys.iter().map(|galley| galley.size());
    let size = sizes.fold(Vec2::ZERO, |all, it| vec2(all.x.max(it.x), all.y + it.y));
    let corners = [cx.leading(Align::BOTTOM), cx.leading(Align::TOP), cx.trailing(Align::TOP)];
    let size = size + 2.0 * PADDING;
    let uncovered = clear.with_min_y(
        cx.uncovered_top.clamp(clear.top(), (clear.bottom() - size.y).max(clear.top())),
    );
    let card = dodge::corner(cx, size, uncovered, &corners);
    ui.painter().rect_filled(card, 6, cx.colours.panel.gamma_multiply(0.9));
    let mut room = card.shrink2(PADDING);
    for (index, (galley, (line, _))) in galleys.into_iter().zip(lines).enumerate() {
        let rect = cx.leading(Align::TOP).align_size_within_rect(galley.size(), room);
        let response = ui.interact(rect, ui.id().with(("readout", index)), Sense::hover());
        cx.name_label(&response, line);
        ui.painter().galley(rect.min - galley.rect.min.to_vec2(), galley, cx.colours.text);
        room.min.y = rect.bottom();
    }
}

fn lines(cx: &Context) -> Vec<(Message, Role)> {
    let (game, editor) = (cx.game, cx.editor());
    let mut lines = Vec::new();
    lines.extend(needs_larger_cells(cx).then(|| ("show-too-small".into(), Role::Warning)));
    let pointed = game.workspace.inspector().pointed().filter(|_| !game.keeps_a_secret());
    let board = pointed.and_then(|pointed| game.workspace.boards().nth(pointed.board));
    if let Some((entry, board)) = pointed.and_then(|pointed| pointed.entry).zip(board) {
        lines.push((entry.name(), Role::Heading));
        lines.extend(entry.facts_on(board.setup()).map(|facts| (facts, Role::Note)));
    }
    if let Some(object) = pointed.and_then(|pointed| pointed.object.as_ref()) {
        lines.push((title(&object.species), Role::Heading));
        let code = object.species.apgcode.as_ref();
        lines.extend(code.map(|code| (verbatim(shortened(code, 40)), Role::Note)));
    }
    lines.extend(state_pointed_at(cx).map(|state| (state, Role::Small)));
    match (&editor.selection, editor.over) {
        // The compact top row has the selection's figures, and a finger hides the cell that it is on.
        _ if cx.is_compact && (editor.selection.is_some() || cx.is_for_fingers()) => {}
        (Some(selection), _) if editor.is_selecting() || game.workspace.is_running() => {
            lines.push((editor_bar::describe(selection.area, selection.population), Role::Note))
        }
        (_, Some(cell)) if game.workspace.board().area().contains(cell) => {
            lines.push((cell_name(cell), Role::Note))
        }
        _ => {}
    }
    lines
}

fn state_pointed_at(cx: &Context) -> Option<Message> {
    let cell = cx.editor().over.filter(|_| cx.view().scale().block == 1)?;
    let board = cx.game.workspace.boards().nth(cx.editor().over_board)?;
    let (rule, state) = (&board.setup().rule, board.engine().state(cell));
    (rule.states().last() > 1 && state != 0).then(|| rule.state_title(state))
}

fn title(species: &Species) -> Message {
    let named =
        |name| Message::new("species-line").with("name", name).with("facts", species.facts());
    species.name.clone().map_or_else(|| species.facts(), named)
}
