//! One open board, with all that is about it.

mod arranging;
mod autosave;
mod board;
mod comparison;
mod drawings;
mod edit;
mod editor;
mod fates;
mod files;
mod first_board;
mod gate;
mod history;
mod inspect;
mod inspector;
mod link;
mod list;
mod loading;
mod offers;
mod open;
mod pace;
mod period;
mod playback;
mod run;
mod script;
mod steps;
mod tabs;
mod tour;
mod view;
mod waiting_saves;

use std::time::Duration;

pub use board::Board;
pub(crate) use comparison::Pane;
pub(crate) use editor::{Editor, Frames, Ghost, Repeat, Ruler};
pub use history::Change;
pub(crate) use history::{Sample, unbroken_runs};
pub(crate) use inspector::Answer;
pub use list::Urgency;
pub(crate) use list::Workspaces;
#[cfg(not(target_family = "wasm"))]
pub(crate) use loading::MOST_HELD_BYTES;
pub use loading::WaitingPattern;
pub(super) use loading::{LoadSource, Loaded};
pub(crate) use playback::Seek;
pub use script::ScriptCard;
pub use view::View;

use self::autosave::Autosave;
pub(super) use self::autosave::Keeps;
use self::board::spare;
use self::comparison::{Comparison, Difference};
use self::drawings::Drawings;
use self::fates::FateSchedule;
use self::inspector::Inspector;
use self::loading::{AwaitedRule, Loading};
use self::playback::Player;
use self::steps::Steps;
use self::tabs::Tab;
use self::tour::Visit;
use self::waiting_saves::WaitingSaves;
use super::banner::{Circumstances, Notices};
use super::command::{Adjust, Compare, Look};
use super::jobs::{Jobs, Share, Turn};
use super::notice::Notice;
use super::outbox::Outbox;
use super::preferences::{Limits, Preferences};
use super::screen::ScreenArea;
use super::seeds::Seeds;
use super::settings::{Settings, SetupChoice};
use super::speed::RunSpeed;
use crate::engine::{EngineChoice, Resources, Snapshot};
use crate::raster::{Overlay, Scene, Version};
use crate::rule::{Rule, Setup, Topology};
use crate::text::Message;

pub struct Workspace {
    /// Tells its autosaves from those of every other workspace, in any window.
    id: u64,
    purpose: Purpose,
    tab: Tab,
    board: Board,
    view: View,
    editor: Editor,
    player: Player,
    steps: Steps,
    scripted: script::ScriptPlayer,
    comparison: Comparison,
    fates: FateSchedule,
    inspector: Inspector,
    drawings: Drawings,
    loading: Option<Loading>,
    awaited: Option<AwaitedRule>,
    autosave: Autosave,
    saves: WaitingSaves,
    /// The board has this while it starts its engine or copies its cells.
    board_turn: Turn,
    pub notices: Notices,
    /// These cells are shown faintly under the board's own.
    pub(super) underlay: Option<Overlay>,
    /// The seed of the last random fill, or of the next if it was typed or there was none.
    seed: u64,
    seeds: Seeds,
    /// A pattern that brings no rule or board gets these, until the user chooses others.
    first_setup: Setup,
    /// The settings had these when it was made, and get them back if every choice in it is undone.
    saved_setup: Setup,
    /// The size and edges that a change from the plane starts with.
    last_finite: Topology,
    /// Its size was the screen's choice, so a pattern that needs more room gets it without asking.
    grows_for_patterns: bool,
    settled: Settled,
    /// This is set on a board of the tour.
    visit: Option<Visit>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Own,
    /// It changes no setting, gets less memory, and runs only as a lesson or the tour says.
    Temporary,
}

/// What [`Workspace::settle`] last saw, so that it can tell what has changed.
struct Settled {
    version: Version,
    setup: Setup,
    /// The timeline ends under this rule, and the board is under another.
    later_rule: Option<Rule>,
    choice: SetupChoice,
    speed: RunSpeed,
    /// The library's pattern or the script on the board brought this speed.
    brought_speed: Option<RunSpeed>,
    limits: Limits,
}

impl Purpose {
    fn limits(self, preferences: &Preferences) -> Limits {
        const TEMPORARY_HISTORY_BYTES: usize = 32 << 20;
        let all = preferences.limits();
        let history_bytes = all.history_bytes.min(TEMPORARY_HISTORY_BYTES);
        if self == Self::Own {
            all
        } else {
            Limits { resources: spare(all.resources), history_bytes }
        }
    }
}

impl Workspace {
    pub(super) fn new(
        id: u64,
        purpose: Purpose,
        start: Snapshot,
        screen: ScreenArea,
        preferences: &Preferences,
    ) -> Self {
        let (setup, speed) = (start.setup.clone(), preferences.settings.speed);
        let (mut seeds, limits) = (Seeds::new(id), purpose.limits(preferences));
        let (mut board, seed) = (Board::new(start, limits), seeds.short());
        board.history_mut().set_seed(seed);
        Self {
            id,
            purpose,
            tab: Tab::default(),
            view: View::new(screen, &setup),
            editor: Editor::default(),
            player: Player::new(speed),
            steps: Steps::default(),
            scripted: Default::default(),
            comparison: Comparison::default(),
            fates: FateSchedule::default(),
            inspector: Inspector::default(),
            drawings: Drawings::default(),
            loading: None,
            awaited: None,
            autosave: Autosave::new(if purpose == Purpose::Own {
                Keeps::All
            } else {
                Keeps::Nothing
            }),
            saves: WaitingSaves::default(),
            board_turn: Turn::default(),
            notices: Notices::default(),
            underlay: None,
            seed,
            seeds,
            first_setup: setup.clone(),
            saved_setup: preferences.settings.setup(),
            last_finite: setup.grid.unwrap_or(preferences.settings.last_grid()),
            grows_for_patterns: false,
            settled: Settled {
                version: board.version(),
                setup,
                later_rule: None,
                choice: SetupChoice::default(),
                speed,
                brought_speed: None,
                limits,
            },
            visit: None,
            board,
        }
    }

    pub(super) fn id(&self) -> u64 {
        self.id
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub(super) fn view_mut(&mut self) -> &mut View {
        &mut self.view
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn inspector(&self) -> &Inspector {
        &self.inspector
    }

    pub fn panes(&self) -> &[Pane] {
        self.comparison.panes()
    }

    /// Returns the user's own board, and then those beside it.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.comparison.boards(&self.board)
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub(super) fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Returns the key of the library's card that is being stamped, or else that the drawing came from.
    pub fn card(&self) -> Option<&str> {
        self.editor.ghost.as_ref().and_then(Ghost::card).or(self.board.history().origin().card())
    }

    /// Returns what to paint, unless the board is out of sight.
    pub fn scene(&self, settings: &Settings) -> Option<Scene> {
        let highlighted = || self.highlighted().map(|it| it.overlay());
        let floating = self.editor.floating_cells(&self.board);
        Some(Scene {
            version: self.version_on_show(),
            is_ghost_a_mark: floating.is_none() || self.editor.is_erasing_a_shape(),
            ghost: floating.or_else(highlighted),
            preview: self.editor.preview.overlay().or_else(|| self.underlay.clone()),
            vacated: self.editor.vacated(),
            ..self.view.scene(self.board.version(), self.scheme(settings), settings.theme)?
        })
    }

    pub(super) fn set_engine(&mut self, choice: EngineChoice) {
        self.set_resources(Resources { choice, ..self.board.resources() });
    }

    fn set_resources(&mut self, resources: Resources) {
        self.board.set_resources(resources);
        self.notices.dismiss(|it| matches!(it, Notice::Halted(_)));
    }

    pub(super) fn compare(&mut self, command: Compare) {
        let outcome = self.comparison.apply(command, &mut self.board, self.last_finite);
        self.notices.or_show(outcome);
    }

    pub(super) fn set_panes(&mut self, differences: Vec<Difference>) {
        let outcome = self.comparison.set(differences, &mut self.board, self.last_finite);
        self.notices.or_show(outcome);
    }

    pub(super) fn look(&mut self, command: Look) {
        self.view.apply(command, &self.board);
        if let Look::CloseUp(_) = command {
            self.notices.show(Notice::ZoomedIn.offering("fit", Look::Fit));
        }
    }

    /// A command that changed the board, and said nothing, outdates the notice about it.
    pub(super) fn finish_command(&mut self, preferences: &mut Preferences, jobs: &mut Jobs) {
        let has_changed = self.board.version() != self.settled.version;
        if has_changed && !self.notices.take_has_new() {
            self.notices.board_changed();
        }
        self.yield_to_the_user();
        self.settle(preferences, jobs);
    }

    /// Takes the results of its jobs.
    pub(crate) fn collect(&mut self, preferences: &mut Preferences, jobs: &mut Jobs) {
        if self.board.has_work_left() {
            jobs.spend(Share::All, |budget| self.board.finish_work(budget));
        }
        if !self.saves.has_files() {
            self.collect_edits(jobs);
        }
        self.inspector.collect(self.board.setup());
        self.settle(preferences, jobs);
    }

    /// Brings every part up to date with the board, after anything that may have changed it.
    fn settle(&mut self, preferences: &mut Preferences, jobs: &mut Jobs) {
        self.follow_script();
        let brought_speed = self.brought_speed();
        // Such a speed leaves with its pattern, and never reaches the settings.
        if brought_speed != self.settled.brought_speed {
            self.settled.speed = brought_speed.unwrap_or(preferences.settings.speed);
            self.player.set_speed(self.settled.speed);
        }
        let last_rule = self.board.history().timeline().last_rule();
        let now = Settled {
            later_rule: last_rule.filter(|&last| *last != self.board.setup().rule).cloned(),
            version: self.board.version(),
            setup: self.board.setup().clone(),
            choice: self.board.history().choice().clone(),
            speed: self.player.speed(),
            brought_speed,
            limits: self.limits(preferences),
        };
        let bytes = |limits: Limits| (limits.resources.memory_bytes, limits.history_bytes);
        if bytes(now.limits) != bytes(self.settled.limits) {
            self.set_resources(Resources {
                choice: self.board.resources().choice,
                ..now.limits.resources
            });
            self.board.history_mut().set_budget(now.limits.history_bytes);
        }
        if now.setup != self.settled.setup {
            self.view.follow_board(&now.setup);
            self.last_finite = now.setup.grid.unwrap_or(self.last_finite);
        }
        if now.setup.rule != self.settled.setup.rule {
            self.report_mistake_in_looks();
        }
        if (&now.setup.rule, &now.later_rule)
            != (&self.settled.setup.rule, &self.settled.later_rule)
        {
            self.report_earlier_rule(now.later_rule.clone());
        }
        if self.purpose == Purpose::Own && now.choice != self.settled.choice {
            preferences.settings.set_setup(now.choice.over_if_possible(&self.saved_setup));
        }
        if self.purpose == Purpose::Own && now.speed != self.settled.speed {
            preferences.settings.speed = now.speed;
        }
        self.view.forget_subject_unless(now.version, self.player.is_running());
        if !preferences.settings.autosave {
            self.autosave.forget_sent();
            self.forget_autosaves();
        }
        self.settled = now;
        self.player.refresh(jobs);
        self.board_turn.set(self.board.has_work_left() || self.saves.is_waiting(), jobs);
        self.refresh_period(jobs);
        self.loading.iter_mut().for_each(|loading| loading.refresh(jobs));
        self.editor.refresh(&mut self.board, self.player.is_paused(), jobs);
        let outcome = self.comparison.refresh(&mut self.board, self.last_finite, jobs);
        self.notices.or_show(outcome);
        self.fates.refresh(&self.board, &self.comparison, self.player.is_running(), jobs);
        self.inspector.forget_other_drawings(&self.board);
        self.inspector.refresh_forecast(&self.board, &self.view, &preferences.settings);
        self.inspector.pointing.refresh(self.comparison.boards(&self.board), &self.editor, jobs);
        self.notices.review(Circumstances {
            has_ghost: self.editor.ghost.is_some(),
            selection: self.editor.selected(),
            scale: self.view.scale(),
        });
        self.notices.take_has_new();
    }

    /// Returns the speed that the script or the library's pattern asks for.
    fn brought_speed(&self) -> Option<RunSpeed> {
        let entry = self.board.history().origin().entry.filter(|_| self.purpose == Purpose::Own);
        self.speed_of_script().or(entry.and_then(|entry| entry.speed).map(RunSpeed::PerSecond))
    }

    fn report_mistake_in_looks(&mut self) {
        self.notices.dismiss(|it| matches!(it, Notice::LooksIncomplete { .. }));
        let Some(table) = self.board.setup().rule.table() else { return };
        if let Some(cause) = table.appearance().mistake.clone() {
            self.notices.add(Notice::LooksIncomplete { rule: table.name().into(), cause }.into());
        }
    }

    fn report_earlier_rule(&mut self, later: Option<Rule>) {
        self.notices.dismiss(|it| matches!(it, Notice::UnderEarlierRule { .. }));
        if let Some(later) = later {
            let notice = Notice::UnderEarlierRule { rule: self.board.setup().rule.to_string() };
            let label = Message::new("timeline-use-rule").with("rule", later.to_string());
            self.notices.add(notice.offering(label, Adjust::Rule(later)));
        }
    }

    /// Ends any stroke, and pauses.
    pub(super) fn hold_still(&mut self) {
        self.editor.release(&mut self.board, &mut self.notices);
        self.pause();
    }

    /// Another workspace takes its place, so it must cost no time, and lose nothing.
    fn hide(&mut self, settings: &Settings, outbox: &mut Outbox) {
        self.hold_still();
        self.leave_the_screen(settings, outbox);
        self.notices.board_changed();
    }

    /// Only the workspace on show gets ticks, so any other sends its saves now and gives up its turns.
    fn leave_the_screen(&mut self, settings: &Settings, outbox: &mut Outbox) {
        self.editor.stop_working();
        self.steps.period.suspend();
        self.save_all_now(settings, outbox);
        (self.board_turn, self.player.turn, self.fates.turn) = Default::default();
        (self.comparison.turn, self.inspector.pointing.turn) = Default::default();
    }

    fn elapse(&mut self, time: Duration) {
        self.player.end_frame(time);
        self.steps.is_unpainted = false;
        self.notices.elapse(time);
        self.loading.iter_mut().for_each(|loading| loading.age += time);
        self.editor.elapse(time);
        self.autosave.elapse(time);
        if self.board.history_mut().take_forgot_steps() {
            self.notices.show(Notice::HistoryFull);
        }
    }
}
