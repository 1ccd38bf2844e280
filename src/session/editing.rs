//! Changes to the whole board.

use rand::RngExt;

use super::history::Change;
use super::{Edit, Notice, Pointer, Session};
use crate::engine::Snapshot;
use crate::pattern::{Pattern, Soup};
use crate::rule::{Grid, Setup};
use crate::text::Message;

impl Session {
    pub(super) fn edit(&mut self, command: Edit) {
        self.point(Pointer::Release);
        let setup = self.board.setup();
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
                let lost = self.board.set_setup(adjust.applied_to(setup));
                self.report_lost(lost);
            }
            Edit::RetryOn(grid) => self.reset(Setup { grid, ..setup }),
            Edit::Open(opening) => self.open(opening),
        }
        self.follow_board();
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
        self.board.replace(
            Change::Random,
            Snapshot::new(self.board.setup(), soup.fill(self.board.area())),
        );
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
        let grid = self.board.setup().grid;
        let bigger =
            Grid::clamped(2 * u64::from(grid.width()), 2 * u64::from(grid.height()), grid.edges());
        let notice = Notice::advice(Message::new("notice-died-out").with("since", since))
            .offering("random", Edit::Random);
        self.notices.show(if bigger == grid {
            notice
        } else {
            notice.offering("offer-bigger-board", Edit::RetryOn(bigger))
        });
    }
}
