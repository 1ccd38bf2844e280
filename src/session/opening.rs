//! Putting a whole pattern on the board, or offering a board that suits it.

use std::sync::Arc;

use super::history::Change;
use super::{Adjust, Edit, Notice, Session};
use crate::engine::Snapshot;
use crate::format::{Document, Link};
use crate::library::Entry;
use crate::pattern::{Pattern, Rect};
use crate::rule::{Edges, Grid, Rule, Setup};
use crate::text::Message;

/// A pattern to load, with what it brings and what it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    name: Message,
    /// Placed on `grid` if there is one, and otherwise centred.
    cells: Arc<Pattern>,
    generation: u64,
    rule: Option<Rule>,
    grid: Option<Grid>,
    room: (u64, u64),
    needs_walls: bool,
    view: Option<Rect>,
}

impl From<&Entry> for Opening {
    /// The classics keep the user's rule; a pattern made for another rule brings it.
    fn from(entry: &Entry) -> Self {
        Self {
            name: entry.name(),
            cells: Arc::new(entry.centred_cells()),
            generation: 0,
            rule: Some(entry.rule).filter(|&rule| rule != Rule::LIFE),
            grid: None,
            room: entry.room,
            needs_walls: entry.needs_walls,
            view: None,
        }
    }
}

impl Opening {
    pub fn of_link(link: Link) -> Self {
        Self {
            name: Message::new("link-name"),
            view: Some(link.view),
            ..Self::of_file(link.document, "")
        }
    }

    /// A file brings its rule, and its board if it names one. Cells that are not on it are centred.
    pub fn of_file(document: Document, file_name: &str) -> Self {
        let (bounds, grid) = (document.pattern.bounds(), document.spec.grid);
        let is_placed =
            grid.zip(bounds).is_some_and(|(grid, bounds)| Rect::from(grid).encloses(bounds));
        Self {
            name: Message::new("verbatim")
                .with("text", document.name.as_deref().unwrap_or(file_name)),
            cells: Arc::new(if is_placed { document.pattern } else { document.pattern.centred() }),
            generation: document.generation,
            rule: Some(document.spec.rule),
            grid,
            room: bounds.map_or((0, 0), |bounds| (bounds.width, bounds.height)),
            needs_walls: false,
            view: None,
        }
    }
}

fn has_room(grid: Grid, (width, height): (u64, u64)) -> bool {
    u64::from(grid.width()) >= width && u64::from(grid.height()) >= height
}

/// Says that `name` has no room on `grid`, with a button for a board that has, if there is one.
pub(super) fn offer_room(
    name: Message,
    room: (u64, u64),
    grid: Grid,
    accept: impl FnOnce(Grid) -> Edit,
) -> Notice {
    let larger = Grid::clamped(
        room.0.max(grid.width().into()),
        room.1.max(grid.height().into()),
        grid.edges(),
    );
    let about =
        |key| Message::new(key).with("name", name).with("width", room.0).with("height", room.1);
    if !has_room(larger, room) {
        return Notice::advice(about("notice-too-large").with("max", Grid::MAX_SIDE));
    }
    let label = Message::new(match larger.edges() {
        Edges::Joined => "offer-board-joined",
        Edges::Walls => "offer-board-walls",
    });
    Notice::advice(about("notice-needs-room")).offering(
        label.with("width", larger.width()).with("height", larger.height()),
        accept(larger),
    )
}

impl Session {
    pub(super) fn open(&mut self, opening: Opening) {
        let current = self.board.setup();
        let grid = opening.grid.unwrap_or(current.grid);
        let suited = if opening.needs_walls { grid.with_edges(Edges::Walls) } else { grid };
        if !has_room(grid, opening.room) {
            let (name, room) = (opening.name.clone(), opening.room);
            let accept = |grid| Edit::Open(Opening { grid: Some(grid), ..opening });
            return self.notices.show(offer_room(name, room, suited, accept));
        }
        let Opening { name, cells, generation, rule, view, .. } = opening;
        let bounds = cells.bounds();
        self.pause();
        let setup = Setup { rule: rule.unwrap_or(current.rule), grid };
        self.board.replace(Change::Load, Snapshot { setup, generation, cells });
        self.follow_board();
        let board = self.board.area();
        let is_near = |view: &Rect| {
            board.intersection(*view).is_some() && view.width.max(view.height) < 1 << 20
        };
        match view.filter(is_near) {
            Some(view) => self.view.fit(view),
            None => self.view.show(bounds),
        }
        self.notices.show(if suited == grid {
            Notice::brief(Message::new("notice-loaded").with("name", name))
                .offering("undo", Edit::TakeBack)
        } else {
            Notice::advice(Message::new("notice-needs-walls").with("name", name))
                .offering("offer-walls", Adjust::Edges(Edges::Walls))
                .offering("undo", Edit::TakeBack)
        });
    }
}
