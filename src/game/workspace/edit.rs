//! The commands that change a workspace's board.

use std::sync::Arc;

use super::Workspace;
use super::drawings::DrawingState;
use super::editor::{Frames, WIDEST_FILL};
use super::history::Change;
use super::offers::{has_room, offer_lost_states_back, offer_room};
use crate::engine::Snapshot;
use crate::format::Document;
use crate::game::command::{Adjust, Edit, Pointer, Select};
use crate::game::notice::Notice;
use crate::game::opening::Origin;
use crate::game::outbox::Outbox;
use crate::game::settings::{Settings, SetupChoice};
use crate::pattern::{Pattern, Rect, Soup};
use crate::rule::{Edges, Setup, Topology};
use crate::text::Message;

/// Every rule can run on a torus of this side.
const FALLBACK_SIDE: u64 = 1024;

impl Workspace {
    pub(in crate::game) fn point(&mut self, command: Pointer) {
        if self.point_at_marks(command) {
            return;
        }
        let (version, origin) = (self.board.version(), self.board.history().origin().clone());
        self.editor.point(command, &mut self.board, &mut self.view, &mut self.notices);
        if self.board.version() != version {
            self.player.stop_seeking();
        }
        // A paste that is all of the board has replaced the pattern that the file holds.
        if !Arc::ptr_eq(&origin, self.board.history().origin()) {
            self.drawings.set_file(self.board.history().drawing().number, None);
        }
    }

    pub(in crate::game) fn set_frames(&mut self, frames: Option<Frames>) {
        self.editor.frames = frames;
    }

    pub(in crate::game) fn select_area(&mut self, area: Option<Rect>) {
        self.editor.select_area(area, &mut self.board);
    }

    /// Returns what was copied, if anything was.
    pub(in crate::game) fn select(
        &mut self,
        command: Select,
        settings: &Settings,
    ) -> Option<Document> {
        self.editor.release(&mut self.board, &mut self.notices);
        let (version, mut seed) = (self.board.version(), None);
        let soup =
            || Soup { seed: *seed.insert(self.seeds.short()), percent: settings.random_percent };
        let outcome = self.editor.select(command, &mut self.board, soup);
        if self.board.version() != version {
            self.player.stop_seeking();
            seed.into_iter().for_each(|seed| self.use_seed(seed));
            // Nothing is left of the library's pattern, so its card and its caption go too.
            if self.board.population() == 0 {
                let about = self.board.history().origin().about.clone();
                self.board.history_mut().describe_last_step(Origin { about, ..Origin::default() });
            }
        }
        self.notices.or_show(outcome)?
    }

    pub(in crate::game) fn selected_document(&mut self) -> Option<Document> {
        self.notices.or_show(self.editor.selected_document(&mut self.board))
    }

    pub(in crate::game) fn edit(
        &mut self,
        command: Edit,
        settings: &Settings,
        outbox: &mut Outbox,
    ) {
        if matches!(command, Edit::Clear | Edit::Random | Edit::Refill) {
            self.make_way(settings, outbox);
        }
        let keeps_the_view = matches!(command, Edit::Adjust(_) | Edit::Suit(_));
        self.change_board(keeps_the_view, |it| match command {
            Edit::Undo => it.retrace(|board| board.undo()),
            Edit::Redo => it.retrace(|board| board.redo()),
            Edit::TakeBack => it.retrace(|board| board.take_back()),
            Edit::Reset => it.reset(it.board.setup().clone()),
            Edit::RetryOn(grid) => it.reset(SetupChoice::from(grid).over(it.board.setup())),
            Edit::Clear => it.clear(),
            Edit::Random => {
                it.seed = it.seeds.short();
                it.fill(settings.random_percent);
            }
            Edit::Refill => it.fill(settings.random_percent),
            Edit::Adjust(adjust) => it.adjust(adjust.choice(it.board.setup(), it.last_finite)),
            Edit::Suit(adjust) => {
                _ = it.set_setup(&adjust.choice(it.board.setup(), it.last_finite))
            }
            Edit::Crop(grid) => it.choose(grid.into()),
            Edit::Describe(about) => it.describe(about),
            Edit::SwitchInput(input) => it.board.switch_input(input),
            // The router opens patterns, because they may be for another workspace.
            Edit::Open(_) => {}
        });
    }

    /// Another drawing is about to take this one's place, and was asked for later than any file.
    pub(super) fn make_way(&mut self, settings: &Settings, outbox: &mut Outbox) {
        self.editor.release(&mut self.board, &mut self.notices);
        self.loading = None;
        self.stop_awaiting();
        if self.board.history().drawing().is_edited {
            self.autosave_now(settings, outbox);
        }
    }

    /// Every change that may bring another drawing goes through here. The one that goes takes its
    /// view, selection and compared boards with it, and gets them back when undo returns to it.
    pub(in crate::game) fn change_board(
        &mut self,
        keeps_the_view: bool,
        change: impl FnOnce(&mut Self),
    ) {
        self.editor.release(&mut self.board, &mut self.notices);
        self.player.stop_seeking();
        let (replacements, drawing) =
            (self.board.version().replacements, self.board.history().drawing().number);
        let surroundings = DrawingState {
            view: self.view.clone(),
            selection: self.editor.selected(),
            panes: self.comparison.differences(),
        };
        change(self);
        self.view.follow_board(self.board.setup());
        if self.board.version().replacements != replacements {
            self.player.restart_hyper();
            if !keeps_the_view {
                self.view.find_cells(&self.board);
            }
        }
        let now = self.board.history().drawing().number;
        if now == drawing {
            return;
        }
        self.editor.let_go(&mut self.board);
        if let Some(DrawingState { mut view, selection, panes }) =
            self.drawings.switch(drawing, surroundings, now)
        {
            view.set_screen(self.view.screen());
            view.follow_board(self.board.setup());
            self.view = view;
            self.set_panes(panes);
            if selection.is_some() && self.editor.ghost.is_none() {
                self.select_area(selection);
            }
        }
        self.drawings.keep_only(&self.board.history().drawings());
    }

    /// Undoes or redoes. The seed and the selection go with the steps that made them.
    fn retrace(&mut self, step: fn(&mut super::Board) -> Option<Rect>) {
        self.pause();
        let seed = self.board.history().seed();
        let selected = step(&mut self.board);
        self.editor.reselect(selected, &mut self.board);
        if self.board.history().seed() != seed {
            self.seed = self.board.history().seed();
        }
    }

    fn use_seed(&mut self, seed: u64) {
        self.seed = seed;
        self.board.history_mut().set_seed(seed);
    }

    /// Leaving the plane could cost nearly all of a pattern, so a board that is too small waits for a choice.
    fn adjust(&mut self, choice: SetupChoice) {
        let grid = choice
            .grid
            .flatten()
            .filter(|&grid| self.board.is_vast() && Some(grid) != self.board.setup().grid);
        let cramped = grid.and_then(|grid| Some((grid, self.board.engine().bounds()?)));
        let Some((grid, Rect { width, height, .. })) =
            cramped.filter(|(grid, it)| !has_room(*grid, (it.width, it.height)))
        else {
            return self.choose(choice);
        };
        // A margin keeps its far sides from meeting across joined edges.
        let roomy = |side: u64| (side + side / 4 + 16).min(Topology::MAX_SIDE.into());
        let is_too_large = width.max(height) > Topology::MAX_SIDE.into();
        let room = if is_too_large { (width, height) } else { (roomy(width), roomy(height)) };
        let banner = offer_room("drawing-name".into(), room, grid, |grid| adjust_to(choice, grid));
        let crop =
            Message::new("offer-crop").with("width", grid.width()).with("height", grid.height());
        self.notices.show(banner.offering(crop, Edit::Crop(grid)));
    }

    fn choose(&mut self, choice: SetupChoice) {
        if self.set_setup(&choice) {
            self.board.history_mut().choose(choice);
        }
    }

    /// Says whether the rule can run on the board.
    fn set_setup(&mut self, choice: &SetupChoice) -> bool {
        let setup = choice.over(self.board.setup());
        if let Err(cause) = setup.check() {
            let mut torus = setup.grid.unwrap_or(self.last_finite).with_edges(Edges::Joined);
            if (Setup { grid: Some(torus), ..setup }).check().is_err() {
                torus = Topology::clamped(FALLBACK_SIDE, FALLBACK_SIDE, Edges::Joined);
            }
            self.notices.show(
                Notice::from(cause).offering("offer-torus", adjust_to(choice.clone(), torus)),
            );
            return false;
        }
        let has_other_states = setup.rule.states() != self.board.setup().rule.states();
        let before = has_other_states.then(|| self.board.snapshot());
        let cells = self.scripted_cells();
        let lost = self.board.set_setup(setup);
        self.keep_script_on_cells(cells);
        self.report_carried_over(before, lost);
        true
    }

    fn reset(&mut self, setup: Setup) {
        self.pause();
        let timeline = self.board.history().timeline();
        let before = timeline.drawing_before(self.board.generation()).cloned();
        let lost = self.board.reset(setup);
        self.report_carried_over(before, lost);
    }

    fn clear(&mut self) {
        self.pause();
        if self.board.population() == 0 && self.board.generation() == 0 {
            return self.editor.let_go(&mut self.board);
        }
        self.board
            .replace(Change::Clear, Snapshot::new(self.board.setup().clone(), Pattern::default()));
        self.notices.show(Notice::Cleared.offering("undo", Edit::TakeBack));
    }

    fn fill(&mut self, percent: u8) {
        let soup = Soup { seed: self.seed, percent };
        let area = if self.board.is_vast() {
            self.view.seen_up_to(WIDEST_FILL)
        } else {
            self.board.area()
        };
        let cells = soup.fill_under(area, &self.board.setup().rule);
        self.board.replace(Change::Random, Snapshot::new(self.board.setup().clone(), cells));
        self.use_seed(soup.seed);
        self.notices.show(
            Notice::Filled { percent, seed: soup.seed.to_string() }
                .offering("undo", Edit::TakeBack),
        );
    }

    /// Says what the cells that were there `before` have lost. `cut_off` of them fell off the board.
    fn report_carried_over(&mut self, before: Option<Snapshot>, cut_off: u128) {
        let rule = &self.board.setup().rule;
        let Some(banner) = before.and_then(|before| offer_lost_states_back(&before, rule)) else {
            return self.report_lost(cut_off);
        };
        self.notices.show(banner);
        if cut_off > 0 {
            self.notices.add(Notice::CutOff { count: cut_off }.into());
        }
    }

    pub(super) fn report_lost(&mut self, count: u128) {
        if count > 0 {
            self.notices.show(Notice::CutOff { count }.offering("undo", Edit::TakeBack));
        }
    }
}

/// Returns the command that makes `choice` on another board.
fn adjust_to(choice: SetupChoice, grid: Topology) -> Edit {
    let with_rule = |rule| Adjust::Spec(Setup { rule, grid: Some(grid) }.into());
    Edit::Adjust(choice.rule.map_or(Adjust::Grid(grid), with_rule))
}
