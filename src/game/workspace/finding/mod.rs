//! Find on one board: the question that is being put together, and the search that answers it.

mod fixed_cells;
mod question;
mod search;
mod standing;

use std::time::Duration;

pub use search::{BoardSearch, SearchStatus};
pub use standing::Standing;

use self::fixed_cells::FixedCells;
use self::question::{FindOptions, Plan, StillLife};
use super::Workspace;
use super::board::Patch;
use super::history::Change;
use crate::find::Want;
use crate::game::command::Pointer;
use crate::game::finding::{FindGoal, Finding};
use crate::game::opening::Opening;
use crate::game::tool::Tool;
use crate::pattern::{Blend, Point, Rect};
use crate::raster::Version;
use crate::text::Message;

/// A box that the game selects has this side, in which both usual questions have an answer.
const FIRST_BOX: u64 = 7;
/// A find is shown with cells of at least this many points, and a box to mark with the second.
const POINTS_TO_SEE: f64 = 4.0;
const POINTS_TO_MARK: f64 = 16.0;

#[derive(Default)]
pub struct FindState {
    is_open: bool,
    pub(crate) options: FindOptions,
    pub marks: FixedCells,
    /// The game made this selection, and takes it away again if the goal has no use for it.
    made_box: Option<Rect>,
    /// Says why the question cannot be asked.
    refusal: Option<Message>,
    /// The refusal, or the lack of one, is for this board and this selection.
    checked: Option<(Version, Option<Rect>)>,
    search: Option<BoardSearch>,
}

impl FindState {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn refusal(&self) -> Option<&Message> {
        self.refusal.as_ref()
    }

    pub fn search(&self) -> Option<&BoardSearch> {
        self.search.as_ref()
    }

    pub fn is_searching(&self) -> bool {
        self.search().is_some_and(|search| search.status == SearchStatus::Busy)
    }

    pub(crate) fn can_take(&self) -> bool {
        self.search().and_then(BoardSearch::proposal).is_some_and(|it| it.changes_something())
    }

    pub(super) fn next_poll_in(&self) -> Option<Duration> {
        self.search()?.next_poll_in()
    }

    /// The answers were to another question.
    fn question_changed(&mut self) {
        (self.search, self.checked) = (None, None);
    }
}

impl Workspace {
    pub fn finding(&self) -> &FindState {
        &self.finding
    }

    pub(in crate::game) fn find(&mut self, command: Finding) {
        self.editor.release(&mut self.board, &mut self.notices);
        let state = &mut self.finding;
        let limit = state.options.time_limit;
        match (command, &mut state.search) {
            (Finding::Open, _) => self.open_find(),
            _ if !state.is_open => {}
            (Finding::Close, _) => self.close_find(),
            (Finding::Choose(goal), _) => self.choose_goal(goal),
            (Finding::Set(option), _) => {
                state.options.set(option);
                state.question_changed();
            }
            (Finding::SetTimeLimit(limit), _) => state.options.time_limit = limit,
            (Finding::ChooseMark(mark), _) => {
                state.marks.in_hand = mark;
                if let Some(area) = self.box_to_mark().filter(|_| mark.is_some()) {
                    self.select_area(Some(area));
                    self.bring_into_sight(area, POINTS_TO_MARK);
                }
            }
            (Finding::FixLiveCells, _) => {
                let cells = self.box_to_mark().and_then(|area| self.board.quick_read(area));
                self.finding.marks.fix_alive(&cells.unwrap_or_default());
                self.finding.question_changed();
            }
            (Finding::FreeAll, _) => {
                state.marks.free_all();
                state.question_changed();
            }
            (Finding::UseEntry(entry), _) => self.set_part(StillLife::of_entry(entry)),
            (Finding::Search, _) => self.start_search(),
            (Finding::Take, _) => self.take_find(),
            (Finding::Forget, search) => *search = None,
            (Finding::Another, Some(search)) => search.another(limit),
            (Finding::Smaller, Some(search)) => search.ask(Want::Smaller, limit),
            (Finding::GoOn, Some(search)) => search.go_on(limit),
            (Finding::Stop, Some(search)) => search.stop(),
            (Finding::Show(index), Some(search)) => search.show(index, 0),
            (Finding::ShowPlace(place), Some(search)) => search.show(search.shown, place),
            // The router reads these two, and the others need a search.
            (Finding::UseOwnPattern(_) | Finding::UseClipboard, _) | (_, None) => {}
        }
    }

    fn open_find(&mut self) {
        self.pause();
        self.notices.board_changed();
        (self.finding.is_open, self.editor.ghost) = (true, None);
        // The panel is about to take a large part of a small screen.
        if let Some(area) = self.editor.selected().filter(|_| self.view.screen().is_small()) {
            self.show_closely(area);
        }
    }

    pub(in crate::game) fn close_find(&mut self) {
        let state = &mut self.finding;
        (state.is_open, state.search, state.marks.in_hand) = (false, None, None);
    }

    fn choose_goal(&mut self, goal: FindGoal) {
        if std::mem::replace(&mut self.finding.options.goal, goal) != goal {
            self.finding.question_changed();
        }
        let selected = self.editor.selected();
        if goal.is_periodic() && selected.is_none() {
            self.finding.made_box = self.empty_box();
            self.select_area(self.finding.made_box);
            self.editor
                .selected()
                .into_iter()
                .for_each(|it| self.bring_into_sight(it, POINTS_TO_SEE));
        } else if !goal.is_periodic() {
            self.finding.marks.in_hand = None;
            let is_unwanted = selected.is_some() && self.finding.made_box.take() == selected;
            if is_unwanted || (goal == FindGoal::Placements && selected.is_none()) {
                self.select_area(None);
            }
        }
    }

    /// Returns the box nearest to the middle of the view that has no cells near it, if there is one.
    fn empty_box(&self) -> Option<Rect> {
        const FURTHEST: i64 = 6;
        let (board, middle) = (self.board.area(), self.view.in_sight().centre());
        let first = Rect::centred(FIRST_BOX, FIRST_BOX);
        let at =
            |step: Point| first.at(middle + first.corner() + Point::new(4 * step.x, 4 * step.y));
        let steps = || -FURTHEST..=FURTHEST;
        let is_clear = |area: Rect| {
            let near = || self.board.quick_read(area.grown(3, board));
            board.encloses(area) && near().is_some_and(|cells| cells.is_empty())
        };
        let places = steps().flat_map(|y| steps().map(move |x| Point::new(x, y)));
        let nearest =
            places.filter(|&it| is_clear(at(it))).min_by_key(|it| it.x * it.x + it.y * it.y);
        at(nearest.unwrap_or_default()).intersection(board)
    }

    pub(in crate::game) fn choose_part(&mut self, source: Opening) {
        self.set_part(StillLife { name: source.name, cells: source.cells });
    }

    fn set_part(&mut self, part: StillLife) {
        self.finding.options.part = part;
        self.finding.question_changed();
    }

    /// Returns the selection, while cells in it can be fixed.
    pub(crate) fn box_to_mark(&self) -> Option<Rect> {
        let is_wanted = self.finding.is_open && self.finding.options.goal.is_periodic();
        self.editor
            .selected()
            .filter(|area| is_wanted && area.cell_count() <= FixedCells::MOST_CELLS)
    }

    fn holds_a_mark(&self) -> bool {
        let is_free = self.editor.tool == Tool::Select && self.editor.ghost.is_none();
        is_free && self.finding.marks.in_hand.is_some()
    }

    /// Says whether a press on this cell would fix or free it.
    pub(crate) fn would_mark(&self, cell: Point) -> bool {
        self.holds_a_mark() && self.box_to_mark().is_some_and(|area| area.contains(cell))
    }

    /// Says whether the command was for the marks, and not for the editor.
    pub(super) fn point_at_marks(&mut self, command: Pointer) -> bool {
        // A press that misses the box is the marks' too, or it would drop the selection.
        let is_marking = matches!(command, Pointer::Press(_) | Pointer::Tap(_))
            && self.holds_a_mark()
            && self.box_to_mark().is_some();
        // A slip must not end a long search.
        if let Some(area) = self.box_to_mark().filter(|_| !self.finding.is_searching())
            && self.finding.marks.point(command, is_marking, area)
        {
            self.finding.question_changed();
        }
        is_marking
    }

    fn plan(&self) -> Result<Plan, Message> {
        Plan::of(&self.finding.options, &self.finding.marks, self.editor.selected(), &self.board)
    }

    fn start_search(&mut self) {
        if self.finding.is_searching() {
            return;
        }
        self.pause();
        self.editor.ghost = None;
        // An old notice would cover the find on a small screen.
        self.notices.board_changed();
        let (seed, limit) = (self.seeds.long(), self.finding.options.time_limit);
        let search = self.plan().map(|plan| BoardSearch::start(plan, seed, limit));
        if let Some(area) = search.as_ref().ok().and_then(BoardSearch::bounds) {
            self.bring_into_sight(area, POINTS_TO_SEE);
        }
        (self.finding.refusal, self.finding.search) = (search.as_ref().err().cloned(), search.ok());
    }

    fn take_find(&mut self) {
        let Some(search) = &mut self.finding.search else { return };
        // The command may have ended a drag, and so changed the cells.
        search.follow(&self.board, self.player.is_paused());
        let Some(proposal) = search.proposal().filter(|it| it.changes_something()) else { return };
        let (erased, cells) = (proposal.replaced, proposal.cells.as_ref().clone());
        let bounds = cells.bounds();
        let selected = search.plan.subject.filter(|&it| Some(it) == self.editor.selected());
        let is_whole_pattern = search.options().goal != FindGoal::Placements;
        self.pause();
        self.board.end_step();
        let patch = Patch { erased, cells, blend: Blend::Over };
        if self.notices.or_show(self.board.patch(Change::Find, &[patch])) != Some(true) {
            return;
        }
        // The selection goes on holding all of the pattern, so that it can be asked about again.
        if let Some((from, bounds)) = selected.zip(bounds).filter(|_| is_whole_pattern) {
            self.board.history_mut().note_selection(from, from.union(bounds));
            self.select_area(Some(from.union(bounds)));
        }
        self.board.end_step();
        self.finding.made_box = None;
        self.finding.search.iter_mut().for_each(|search| search.note_taken(&self.board));
    }

    fn bring_into_sight(&mut self, area: Rect, least_points: f64) {
        if !self.view.in_sight().encloses(area) || self.view.cell_points() < least_points {
            self.show_closely(area);
        }
    }

    fn show_closely(&mut self, area: Rect) {
        let margin = (area.width.max(area.height) / 8).max(4);
        self.view.fit(area.grown(margin, self.board.area()));
    }

    /// Takes the search's answer, and catches up with whatever has happened to the board.
    pub(super) fn refresh_finding(&mut self) {
        if !self.finding.is_open {
            return;
        }
        let is_at_rest =
            self.player.is_paused() && !self.editor.is_dragging() && !self.board.is_starting();
        let now = Some((self.board.version(), self.editor.selected()));
        if is_at_rest && self.finding.checked != now {
            (self.finding.refusal, self.finding.checked) = (self.plan().err(), now);
        }
        if let Some(search) = &mut self.finding.search {
            search.collect(self.finding.options.time_limit);
            search.follow(&self.board, is_at_rest);
        }
    }
}
