//! A rectangle of the board, and the edits that act on it.

use std::sync::Arc;

use super::{Editor, Gesture};
use crate::engine::Snapshot;
use crate::format::{About, Document};
use crate::game::command::Select;
use crate::game::notice::Notice;
use crate::game::tool::Tool;
use crate::game::workspace::board::{Board, Patch};
use crate::game::workspace::history::Change;
use crate::pattern::{Blend, Pattern, Point, Rect, Soup, Transform};
use crate::raster::Version;

/// A random fill is no more than this many cells a side, unless it is of a whole finite board.
pub(crate) const WIDEST_FILL: u64 = 4096;

pub struct Selection {
    pub(crate) area: Rect,
    /// This is `None` while it is too large to count on every frame.
    pub population: Option<u128>,
    counted: Option<Version>,
    lifted: Option<Lifted>,
}

/// While a selection is moved about, the cells that it passes over are not lost.
struct Lifted {
    cells: Pattern,
    beneath: Pattern,
    /// Once the board has changed in any other way, the two can no longer be told apart.
    version: Version,
}

impl From<Rect> for Selection {
    fn from(area: Rect) -> Self {
        Self { area, population: None, counted: None, lifted: None }
    }
}

impl Editor {
    /// Returns what was copied, if anything was. Only a fill asks for `soup`.
    pub(crate) fn select(
        &mut self,
        command: Select,
        board: &mut Board,
        soup: impl FnOnce() -> Soup,
    ) -> Result<Option<Document>, Notice> {
        match (command, self.selected()) {
            // A vast board has no edges to select up to.
            (Select::All, _) if board.is_vast() => self.select_area(board.engine().bounds(), board),
            (Select::All, _) => self.select_area(Some(board.area()), board),
            (Select::Copy, _) => return self.selected_document(board).map(Some),
            (Select::Paste | Select::PasteText(_), _) => {}
            (_, None) => return Err(Notice::SelectionNeeded),
            (Select::Cut, Some(area)) => {
                let copied = self.selected_document(board)?;
                overwrite(Change::Delete, area, Pattern::default(), board)?;
                return Ok(Some(copied));
            }
            // All of a pattern can go without being read.
            (Select::Delete, Some(area))
                if board.engine().bounds().is_some_and(|it| area.encloses(it)) =>
            {
                leave_only(Pattern::default(), board)
            }
            (Select::Delete, Some(area)) => {
                overwrite(Change::Delete, area, Pattern::default(), board)?
            }
            (Select::DeleteOutside, Some(area)) => leave_only(board.read(area)?, board),
            (Select::Shrink, Some(area)) => {
                let bounds = board.read(area)?.bounds().ok_or(Notice::SelectionEmpty)?;
                self.set_selection(Some(bounds), board);
            }
            (Select::Fill(_), Some(area)) if area.width.max(area.height) > WIDEST_FILL => {
                return Err(Notice::TooLargeToFill { max: WIDEST_FILL });
            }
            (Select::Fill(symmetry), Some(area)) => {
                let cells = symmetry.fill_under(soup(), area, &board.setup().rule);
                overwrite(Change::Fill, area, cells, board)?
            }
        }
        Ok(None)
    }

    /// Returns what is selected, or else the whole board. Only all of a pattern keeps its notes and its board.
    pub(crate) fn selected_document(&self, board: &mut Board) -> Result<Document, Notice> {
        let pattern = Arc::unwrap_or_clone(board.live_cells_alone(self.selected())?.cells)
            .checked_for_editing()?;
        let setup = board.setup().clone();
        // A rule that alternates must go on in the same phase.
        let generation = board.generation() % setup.rule.phases();
        let (spec, about) = if pattern.population() == board.population() {
            (setup.into(), board.history().origin().about.clone())
        } else {
            (setup.for_cells_alone().into(), About::default())
        };
        let about = about.renumbered(board.generation(), generation);
        Ok(Document { pattern, spec, generation, about, ..Document::default() })
    }

    pub(super) fn set_selection(&mut self, area: Option<Rect>, board: &mut Board) {
        if board.history().open_change() == Some(Change::Move) {
            board.end_step();
        }
        self.selection = area.and_then(|area| area.intersection(board.area())).map(Selection::from);
        self.corner = None;
    }

    pub(crate) fn select_area(&mut self, area: Option<Rect>, board: &mut Board) {
        (self.tool, self.ghost) = (Tool::Select, None);
        self.set_selection(area, board);
    }

    /// The selection goes with the cells that undo and redo move.
    pub(crate) fn reselect(&mut self, area: Option<Rect>, board: &mut Board) {
        if area.is_some() && self.tool == Tool::Select && self.ghost.is_none() {
            self.set_selection(area, board);
        }
    }

    pub(super) fn grab_or_select(&mut self, cell: Point, board: &mut Board) -> Result<(), Notice> {
        if let Some(to) = self.selected().filter(|area| area.contains(cell)) {
            let cells = Arc::new(self.lift(to, board)?.cells);
            board.end_step();
            self.gesture = Some(Gesture::Moving { from: cell, to, cells });
        } else {
            let before = self.selection.take().map(Box::new);
            self.gesture = Some(Gesture::Selecting { from: cell, before });
            self.set_selection(None, board);
        }
        Ok(())
    }

    /// Two taps give the corners, and a third lets go.
    pub(super) fn mark_corner(&mut self, cell: Point, board: &mut Board) {
        match (self.corner, self.selected()) {
            (Some(first), _) => self.set_selection(Some(Rect::between(first, cell)), board),
            (None, Some(area)) if area.contains(cell) => {}
            (None, Some(_)) => self.set_selection(None, board),
            (None, None) => self.corner = Some(cell),
        }
    }

    pub(super) fn drag_selection(&mut self, cell: Point, board: Rect) {
        if let (Some(area), Some(Gesture::Moving { from, to, .. })) =
            (self.vacated(), &mut self.gesture)
        {
            *to = shifted(area, cell - *from, board);
        }
    }

    pub(super) fn nudge_selection(&mut self, by: Point, board: &mut Board) -> Result<(), Notice> {
        self.selected()
            .map_or(Ok(()), |area| self.move_selection(shifted(area, by, board.area()), board))
    }

    pub(super) fn move_selection(&mut self, to: Rect, board: &mut Board) -> Result<(), Notice> {
        let Some(from) = self.selected().filter(|&from| from != to) else { return Ok(()) };
        let Lifted { cells, beneath, .. } = self.lift(from, board)?;
        self.set_down(
            Change::Move,
            cells.moved(to.corner() - from.corner()),
            [from, to],
            &beneath,
            board,
        )
    }

    pub(super) fn turn_selection(
        &mut self,
        transform: Transform,
        board: &mut Board,
    ) -> Result<(), Notice> {
        let Some(from) = self.selected() else { return Ok(()) };
        let Lifted { cells, beneath, .. } = self.lift(from, board)?;
        let (cells, area) = match cells.bounds().filter(|_| board.setup().rule.is_hexagonal()) {
            // A turned parallelogram is no longer one that can be selected.
            Some(bounds) => {
                let cells = transform.apply(&cells.centred(), true).moved(bounds.centre());
                let area = cells.bounds().unwrap_or(from);
                (cells, area)
            }
            None => transform.apply_within(&cells, from),
        };
        let cells = transform.with_turned_states(cells, &board.setup().rule);
        let to = area.pushed_into(board.area()).ok_or(Notice::CannotTurn)?;
        board.end_step();
        self.set_down(
            Change::Turn,
            cells.moved(to.corner() - area.corner()),
            [from, to],
            &beneath,
            board,
        )?;
        board.end_step();
        Ok(())
    }

    pub(super) fn hold(&mut self, cells: Pattern, beneath: Pattern, board: &Board) {
        if let Some(selection) = &mut self.selection {
            let (cells, version) = (cells.checked_for_editing().ok(), board.version());
            selection.lifted = cells.map(|cells| Lifted { cells, beneath, version });
        }
    }

    /// Returns the selection's own cells, however many they are, and those that it has passed over.
    pub(super) fn layers(
        &self,
        area: Rect,
        board: &mut Board,
    ) -> Result<(Pattern, Pattern), Notice> {
        let lifted = self.selection.as_ref().and_then(|it| it.lifted.as_ref());
        match lifted.filter(|it| it.version == board.version()) {
            Some(lifted) => Ok((lifted.cells.clone(), lifted.beneath.clone())),
            None => Ok((board.read(area)?, Pattern::default())),
        }
    }

    fn lift(&self, area: Rect, board: &mut Board) -> Result<Lifted, Notice> {
        let (cells, beneath) = self.layers(area, board)?;
        Ok(Lifted { cells: cells.checked_for_editing()?, beneath, version: board.version() })
    }

    /// Puts back what was `beneath` the selection, and lays `cells` in its new place.
    pub(super) fn set_down(
        &mut self,
        change: Change,
        cells: Pattern,
        [from, to]: [Rect; 2],
        beneath: &Pattern,
        board: &mut Board,
    ) -> Result<(), Notice> {
        let next_beneath =
            board.read(to)?.without(from)?.blended(&beneath.cropped(to)?, Blend::Over)?;
        let laid = beneath.blended(&cells, Blend::Over)?;
        if board.patch(change, &[Patch { erased: Some(from), cells: laid, blend: Blend::Over }])? {
            board.history_mut().note_selection(from, to);
        }
        self.selection = Some(to.into());
        self.hold(cells, next_beneath, board);
        Ok(())
    }

    pub(super) fn refresh_selection(&mut self, board: &mut Board, is_paused: bool) {
        if self.selected().is_some_and(|area| !board.area().encloses(area)) {
            self.gesture = None;
            self.set_selection(self.selected(), board);
        }
        let (is_at_rest, version) = (is_paused && !self.is_dragging(), Some(board.version()));
        let Some(selection) = self.selection.as_mut().filter(|it| it.counted != version) else {
            return;
        };
        let area = selection.area;
        let is_all = || board.engine().bounds().is_none_or(|cells| area.encloses(cells));
        selection.population = match board.quick_read(area) {
            Some(cells) => Some(cells.population()),
            None if area == board.area() || (is_at_rest && is_all()) => Some(board.population()),
            None if is_at_rest => board.read(area).ok().map(|cells| cells.population()),
            None => None,
        };
        selection.counted = version.filter(|_| is_at_rest || selection.population.is_some());
    }
}

fn overwrite(change: Change, area: Rect, cells: Pattern, board: &mut Board) -> Result<(), Notice> {
    board.end_step();
    board.patch(change, &[Patch { erased: Some(area), cells, blend: Blend::Over }])?;
    board.end_step();
    Ok(())
}

fn leave_only(cells: Pattern, board: &mut Board) {
    if cells.population() < board.population() {
        let rest = Snapshot::new(board.setup().clone(), cells);
        board.rewrite(Change::Delete, Snapshot { generation: board.generation(), ..rest });
    }
}

/// Moves `area` as far as the board allows.
fn shifted(area: Rect, by: Point, board: Rect) -> Rect {
    let corner = Point::new(area.x.saturating_add(by.x), area.y.saturating_add(by.y));
    moved_within(area, corner, board)
}

/// Puts the top left of `area` as near to `corner` as the board allows.
pub(super) fn moved_within(area: Rect, corner: Point, board: Rect) -> Rect {
    area.at(corner).pushed_into(board).unwrap_or(area)
}
