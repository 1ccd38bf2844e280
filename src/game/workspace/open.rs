//! Putting a whole pattern on a workspace's board, or offering a board that suits it.

use std::sync::Arc;

use super::Workspace;
use super::offers::{
    has_room, offer_own_rule, offer_plane_or_walls, offer_room, or_the_plane, with_room,
};
use super::playback::{Playback, Seek, SeekKind};
use crate::engine::Snapshot;
use crate::game::banner::Banner;
use crate::game::command::Edit;
use crate::game::notice::Notice;
use crate::game::opening::{InitialView, Opening};
use crate::game::outbox::Outbox;
use crate::game::preferences::Preferences;
use crate::game::settings::SetupChoice;
use crate::pattern::Rect;
use crate::rule::{Edges, Setup};

impl Workspace {
    /// Returns the rule and board that a pattern would open on: what it brings, and otherwise what the
    /// user chose. The error offers a board with more room.
    pub(in crate::game) fn setup_for(&self, opening: &Opening) -> Result<Setup, Box<Banner>> {
        let chosen = self.board.history().choice().over_if_possible(&self.first_setup);
        let mut setup =
            SetupChoice { rule: opening.rule.clone(), grid: opening.grid }.over(&chosen);
        let is_unchosen = opening.grid.or(self.board.history().choice().grid).is_none();
        if self.grows_for_patterns && is_unchosen {
            setup.grid = setup.grid.map(|grid| with_room(grid, opening.room));
        }
        if let Some(grid) = setup.grid.filter(|&grid| !has_room(grid, opening.room)) {
            let grid = if opening.needs_walls { grid.with_edges(Edges::Walls) } else { grid };
            let accept = |grid| Edit::open(opening.clone().on(grid));
            let banner =
                offer_room(opening.name.clone(), opening.room, grid, |grid| accept(Some(grid)));
            return Err(or_the_plane(banner, opening.needs_walls, accept(None)).into());
        }
        setup.check().map_err(|cause| Box::new(cause.into()))?;
        Ok(setup)
    }

    pub(in crate::game) fn refuse_opening(&mut self, refusal: Banner) {
        self.loading = None;
        self.notices.show(refusal);
    }

    pub(in crate::game) fn open(
        &mut self,
        opening: Opening,
        setup: Setup,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) {
        let Opening {
            name,
            mut origin,
            mut source,
            mut cells,
            generation,
            needs_walls,
            framing,
            run,
            ..
        } = opening;
        let area = Rect::from(&setup);
        if cells.bounds().is_some_and(|bounds| !area.encloses(bounds)) && cells.can_move() {
            let before = cells.bounds();
            cells = Arc::new(Arc::unwrap_or_clone(cells).centred());
            origin.about = origin.about.moved(before, cells.bounds());
        }
        let other_rule =
            origin.entry.map(|entry| &entry.rule).filter(|own| !own.behaves_as(&setup.rule));
        let mut banner = if needs_walls
            && other_rule.is_none()
            && setup.grid.is_some_and(|it| it != it.with_edges(Edges::Walls))
        {
            offer_plane_or_walls(name)
        } else {
            Banner::from(Notice::Loaded { name })
        };
        banner.offers_notes = origin.about.author.is_some() || !origin.about.comments.is_empty();
        preferences.settings.remember_file(source.as_ref().and_then(|it| it.file.path.as_deref()));

        self.make_way(&preferences.settings, outbox);
        self.change_board(true, |it| {
            let bounds = cells.bounds();
            it.pause();
            let present = run.present;
            let lost = it.board.load(Snapshot { setup, generation, cells }, origin, run);
            present.into_iter().for_each(|present| it.catch_up_with(present));
            source.iter_mut().for_each(|source| source.must_ask |= lost > 0);
            it.drawings.set_file(it.board.history().drawing().number, source);
            it.editor.ghost = None;
            it.notices.show(banner.offering("undo", Edit::TakeBack));
            other_rule
                .into_iter()
                .for_each(|own| it.notices.add(offer_own_rule(own, Edit::Adjust)));
            it.report_lost(lost);
            it.frame(framing, bounds, preferences.device.is_for_fingers);
        });
        self.begin_script(framing, !preferences.device.is_embedded);
    }

    /// Runs a restored board to the generation that it was left at, if that was not stored.
    fn catch_up_with(&mut self, to: u64) {
        let (from, kind) = (self.board.generation(), SeekKind::Travel(self.board.version()));
        if to > from {
            self.player.playback = Playback::Seeking(Seek { from, to, kind, ticks: 0 });
        }
    }

    fn frame(&mut self, framing: InitialView, cells: Option<Rect>, is_for_fingers: bool) {
        let (board, is_vast) = (self.board.area(), self.board.is_vast());
        let is_near = |area: Rect| {
            is_vast || (board.intersection(area).is_some() && area.width.max(area.height) < 1 << 20)
        };
        self.view.follow_board(self.board.setup());
        match framing {
            InitialView::Area(area) | InitialView::SharedArea(area) if is_near(area) => {
                self.view.fit(area)
            }
            _ => self.view.show(cells),
        }
        match (framing, cells) {
            (InitialView::SharedArea(_), Some(cells)) if is_for_fingers => {
                self.view.favour(cells, self.board.version())
            }
            (InitialView::Alone, _) => self.comparison = Default::default(),
            (InitialView::Running, _) => {
                self.view.set_following(self.board.setup().grid.is_none());
                self.start();
            }
            _ => {}
        }
    }
}
