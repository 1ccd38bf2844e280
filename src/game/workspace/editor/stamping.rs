//! Taking up a ghost, and stamping it.

use super::Editor;
use super::ghost::Ghost;
use crate::game::arrange::Handling;
use crate::game::banner::Notices;
use crate::game::command::{Adjust, Edit};
use crate::game::notice::Notice;
use crate::game::opening::{Opening, Origin};
use crate::game::tool::PasteMode;
use crate::game::workspace::board::Board;
use crate::game::workspace::history::Change;
use crate::game::workspace::offers::{offer_own_rule, offer_room, or_the_plane};
use crate::game::workspace::view::View;
use crate::pattern::{Pattern, Rect};
use crate::rule::Edges;

fn offer_room_for(ghost: &Ghost, board: &Board, notices: &mut Notices) {
    let Some(grid) = board.setup().grid.filter(|_| !ghost.fits(board.area())) else { return };
    let (Opening { room, needs_walls, .. }, bounds) = (&ghost.source, ghost.bounds);
    let banner = offer_room(
        ghost.name(),
        (room.0.max(bounds.width), room.1.max(bounds.height)),
        if *needs_walls { grid.with_edges(Edges::Walls) } else { grid },
        |grid| Edit::Suit(Adjust::Grid(grid)),
    );
    notices.show(or_the_plane(banner, *needs_walls, Edit::Suit(Adjust::Infinite)));
}

impl Editor {
    pub(crate) fn pick_up(
        &mut self,
        source: Opening,
        margins: Option<Rect>,
        handling: Handling,
        board: &mut Board,
        view: &View,
        notices: &mut Notices,
    ) {
        let cells = match Pattern::clone(&source.cells).checked_for_editing() {
            Ok(cells) if cells.is_empty() => return notices.show(Notice::PasteEmpty),
            Ok(cells) => cells,
            Err(cause) => {
                return notices
                    .show(Notice::from(cause).offering("offer-open-alone", Edit::open(source)));
            }
        };
        let rule = board.setup().rule.clone();
        notices.board_changed();
        if let Some(own) = source.rule.as_ref().filter(|own| **own != rule) {
            notices.show(
                offer_own_rule(own, Edit::Suit)
                    .offering("offer-open-alone", Edit::open(source.clone())),
            );
        }
        let at = self
            .over
            .filter(|&cell| board.area().contains(cell))
            .or(self.ghost.as_ref().map(|it| it.at));
        let at = at.unwrap_or_else(|| view.seen_up_to(1).corner());
        self.set_selection(None, board);
        let last = self.last_paste.as_ref().filter(|_| handling == Handling::Paste);
        let turn = last.filter(|it| it.0 == source.cells).map(|it| it.1).unwrap_or_default();
        let ghost = Ghost::new(source, (cells, margins), (rule, turn), at, handling);
        offer_room_for(self.ghost.insert(ghost), board, notices);
    }

    pub(super) fn stamp(&mut self, board: &mut Board, notices: &mut Notices) {
        if self.ghost.as_mut().is_some_and(Ghost::put_off_stamping) {
            return;
        }
        let Some(ghost) = &self.ghost else { return };
        let (mut patches, areas) = (ghost.patches(self.paste_mode, board), ghost.areas(board));
        // On a torus, a piece may be nothing but margin.
        let pieces = Vec::from_iter((0..patches.len()).filter(|&it| !patches[it].cells.is_empty()));
        let first = pieces.first().copied().unwrap_or(0);
        let Some(&area) = areas.get(first) else { return offer_room_for(ghost, board, notices) };
        let is_paste = ghost.handling != Handling::Stamp;
        let beneath = board.read(area).ok().filter(|_| self.paste_mode == PasteMode::Or);
        let is_alone = board.population() == 0;
        board.end_step();
        let Some(has_changed) = notices.or_show(board.patch(Change::Stamp, &patches)) else {
            return;
        };
        if let Some(banner) = has_changed.then(|| ghost.lost_states()).flatten() {
            notices.show(banner);
        }
        // A paste that is all of the board brings its own name and comments.
        if has_changed && is_alone && is_paste {
            let about = ghost.source.origin.about.clone();
            let about = about.moved(ghost.source.cells.bounds(), board.engine().bounds());
            let about = about.renumbered(ghost.source.generation + ghost.phase, board.generation());
            board.history_mut().describe_last_step(Origin { about, ..Origin::default() });
        }
        board.end_step();
        if self.ghost.take_if(|_| is_paste).is_some() && pieces.len() <= 1 {
            self.select_area(Some(area), board);
            if let Some(beneath) = beneath {
                self.hold(patches.swap_remove(first).cells, beneath, board);
            }
        }
    }
}
