//! Changes to the whole board.

use rand::RngExt;

use super::history::Change;
use super::opening::offer_room;
use super::{Adjust, Edit, Notice, Pointer, Session};
use crate::engine::Snapshot;
use crate::pattern::{Pattern, Rect, Soup};
use crate::rule::{Grid, Setup};
use crate::text::Message;

/// Random fills no more of the infinite plane than this many cells a side.
const WIDEST_FILL: u64 = 4096;

impl Session {
    pub(super) fn edit(&mut self, command: Edit) {
        self.point(Pointer::Release);
        self.journey = None;
        let (setup, replacements) = (self.board.setup(), self.board.version().replacements);
        let places_the_view = matches!(command, Edit::Open(_) | Edit::Adjust(_));
        match command {
            Edit::Undo => {
                self.pause();
                self.board.undo();
            }
            Edit::Redo => {
                self.pause();
                self.board.redo();
            }
            Edit::TakeBack => {
                self.pause();
                self.board.take_back();
            }
            Edit::Reset => self.reset(setup),
            Edit::Clear => self.clear(),
            Edit::Random => {
                self.roll_seed();
                self.fill();
            }
            Edit::Refill => self.fill(),
            Edit::Adjust(adjust) => {
                self.adjust(adjust.applied_to(setup, self.settings.last_grid()))
            }
            Edit::Crop(grid) => self.set_setup(Setup { grid: Some(grid), ..setup }),
            Edit::RetryOn(grid) => self.reset(Setup { grid: Some(grid), ..setup }),
            Edit::Open(opening) => self.open(opening),
        }
        self.follow_board();
        if self.board.version().replacements != replacements {
            self.hyper = Default::default();
            if !places_the_view {
                self.find_cells();
            }
        }
    }

    /// Leaving the plane could cost nearly all of a pattern, so a board that is too small waits for a choice.
    fn adjust(&mut self, setup: Setup) {
        let cells = self.board.is_infinite().then(|| self.board.engine().bounds()).flatten();
        match setup.grid.zip(cells) {
            Some((grid, Rect { width, height, .. }))
                if width > grid.width().into() || height > grid.height().into() =>
            {
                let accept =
                    |grid| Edit::Adjust(Adjust::Spec(Setup { grid: Some(grid), ..setup }.into()));
                let notice = offer_room("drawing-name".into(), (width, height), grid, accept);
                self.notices.show(notice.offering("offer-crop", Edit::Crop(grid)));
            }
            _ => self.set_setup(setup),
        }
    }

    fn set_setup(&mut self, setup: Setup) {
        let lost = self.board.set_setup(setup);
        self.report_lost(lost);
    }

    /// Short enough to read out to a class.
    pub(super) fn roll_seed(&mut self) {
        self.seed = self.dice.random_range(1000..1_000_000);
    }

    fn reset(&mut self, setup: Setup) {
        self.pause();
        let lost = self.board.reset(setup);
        self.report_lost(lost);
    }

    fn clear(&mut self) {
        self.pause();
        if self.board.population() > 0 || self.board.generation() > 0 {
            self.board
                .replace(Change::Clear, Snapshot::new(self.board.setup(), Pattern::default()));
            self.notices.show(Notice::brief("notice-cleared").offering("undo", Edit::TakeBack));
        }
    }

    fn fill(&mut self) {
        let soup = Soup { seed: self.seed, percent: self.settings.random_percent };
        let area = match self.board.setup().grid {
            Some(grid) => grid.into(),
            None => self.view.seen_up_to(WIDEST_FILL),
        };
        self.board.replace(Change::Random, Snapshot::new(self.board.setup(), soup.fill(area)));
        let message = Message::new("notice-filled")
            .with("percent", soup.percent)
            .with("seed", soup.seed.to_string());
        self.notices.show(Notice::brief(message).offering("undo", Edit::TakeBack));
    }

    fn report_lost(&mut self, cells: u128) {
        if cells > 0 {
            let message = Message::new("notice-cut-off").with("count", cells);
            self.notices.show(Notice::advice(message).offering("undo", Edit::TakeBack));
        }
    }

    pub(super) fn suggest_another_try(&mut self, since: u64) {
        // Otherwise each cell that the user draws next would vanish at once.
        self.pause();
        let bigger = self.board.setup().grid.and_then(|grid| {
            let [width, height] = [grid.width(), grid.height()].map(|side| 2 * u64::from(side));
            Some(Grid::clamped(width, height, grid.edges())).filter(|&bigger| bigger != grid)
        });
        let key = if bigger.is_some() { "notice-died-out" } else { "notice-died-out-with-room" };
        let notice =
            Notice::advice(Message::new(key).with("since", since)).offering("random", Edit::Random);
        self.notices.show(match bigger {
            Some(bigger) => notice.offering("offer-bigger-board", Edit::RetryOn(bigger)),
            None => notice,
        });
    }
}
