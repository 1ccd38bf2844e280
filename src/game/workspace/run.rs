//! Time passing in a workspace: the tick, and the commands that move the board in time.

use super::history::Change;
use super::playback::{Playback, Seek, SeekKind};
use super::{Purpose, Workspace};
use crate::analysis::Fate;
use crate::engine::{EngineChoice, Halt, Snapshot};
use crate::game::banner::Banner;
use crate::game::command::{Command, Edit, Play, Prefer};
use crate::game::jobs::{Jobs, Share};
use crate::game::notice::Notice;
use crate::game::preferences::Preferences;
use crate::game::speed::RunSpeed;
use crate::pattern::GENERATION_LIMIT;
use crate::rule::{Setup, Topology};
use crate::task::{Budget, Job};
use crate::text::Message;

/// The board gets no more than this many generations ahead of its panes.
const MOST_LEAD: u64 = 8;
/// With panes, a tick runs no more than this many generations.
const MOST_IN_STEP: u64 = MOST_LEAD << 10;

impl Workspace {
    pub fn speed(&self) -> RunSpeed {
        self.player.speed()
    }

    pub fn is_running(&self) -> bool {
        self.player.is_running() || self.seek().is_some()
    }

    /// Returns the generations a second, once the run has been going long enough to tell.
    pub fn real_rate(&self) -> Option<f64> {
        self.player.real_rate()
    }

    /// Returns the seek under way, once it has lasted long enough to show.
    pub fn seek(&self) -> Option<Seek> {
        self.player.seek_on_show()
    }

    /// Returns the generation that the user has stepped or dragged to, which the board may not have reached.
    pub(crate) fn playhead(&self) -> u64 {
        let travel = self.player.seek().filter(|seek| matches!(seek.kind, SeekKind::Travel(_)));
        travel.map_or(self.board.generation(), |seek| seek.to)
    }

    pub(in crate::game) fn earliest(&self) -> u64 {
        *self.board.history().timeline().span().start()
    }

    pub(crate) fn can_step_back(&self) -> bool {
        self.playhead() > self.earliest()
    }

    /// Says why, if `generation` cannot be reached.
    pub(crate) fn check_destination(&self, generation: u64) -> Result<u64, Notice> {
        match self.earliest() {
            _ if generation > GENERATION_LIMIT => Err(Notice::GenerationLimit),
            earliest if generation < earliest => Err(Notice::BeforeTimeline { earliest }),
            _ => Ok(generation),
        }
    }

    /// Does one step of the fixed timestep. Analysis gets half of the time when the board needs some.
    pub(crate) fn tick(&mut self, preferences: &mut Preferences, jobs: &mut Jobs) {
        let is_held = self.editor.is_dragging() || self.saves.is_waiting();
        let due = if is_held || self.tick_script() { 0 } else { self.earn() };
        let share = if due > 0 { Share::Half } else { Share::All };
        // On a slow machine the analysis can overrun its half in every frame, and the board must still move.
        let has_time = jobs.has_time_for(&self.player.turn);
        self.inspector.pointing.try_to_name(self.comparison.boards(&self.board), share, jobs);
        // A fate may take the board back in time, away from what is being saved.
        if !self.saves.is_waiting() {
            self.watch_fate(preferences.settings.pause_at_fate, share, jobs);
        }
        self.comparison.catch_up(self.board.generation(), jobs);
        if due > 0 && has_time {
            let before = self.board.version();
            let outcome = jobs.spend(Share::All, |budget| self.advance(due, budget));
            self.steps.period.follow(before, &self.board);
            outcome.unwrap_or_else(|halt| self.halt(halt, preferences));
        }
        self.settle(preferences, jobs);
    }

    /// Returns how many steps are due. One that is under way is due in every tick.
    fn earn(&mut self) -> u64 {
        let (step, is_under_way) = (self.generations_in_a_step(), self.is_between_steps());
        self.player.earn(&self.board, step).max((is_under_way && !self.player.is_paused()).into())
    }

    /// Returns the generation that a step of one counts from.
    fn place(&self) -> u64 {
        if self.has_long_steps() { self.place_and_anchor().0 } else { self.playhead() }
    }

    fn watch_fate(&mut self, pauses: bool, share: Share, jobs: &mut Jobs) {
        let (found, is_new) = self.fates.work(&mut self.board, &mut self.comparison, share, jobs);
        let is_alone = self.panes().is_empty() && !self.script_needs_the_run();
        if let (Some(Fate::DiedOut { since }), true) =
            (found, is_alone && self.player.seek().is_none())
        {
            // Otherwise each cell that the user draws next would vanish at once.
            self.pause();
            self.suggest_another_try(since, jobs);
        }
        let is_wanted = pauses && is_new && is_alone && self.purpose == Purpose::Own;
        if let Some(fate) = self.board.fate().filter(|_| is_wanted && self.player.is_running()) {
            self.pause();
            // A growth has no exact beginning.
            if !matches!(fate, Fate::Grows { .. }) {
                self.travel_to(fate.since());
                self.player.refresh(jobs);
            }
            self.notices.show(Notice::PausedAtFate.offering("start", Play::StartOrPause));
        }
    }

    /// A bigger board is offered only once a copy of the drawing has lived longer on it.
    fn suggest_another_try(&mut self, since: u64, jobs: &mut Jobs) {
        if self.purpose != Purpose::Own {
            return;
        }
        let doubled = |grid: Topology| {
            let [width, height] = [grid.width(), grid.height()].map(|side| 2 * u64::from(side));
            Some(Topology::clamped(width, height, grid.edges())).filter(|&bigger| bigger != grid)
        };
        let Setup { rule, grid } = self.board.setup().clone();
        let banner = Notice::DiedOutWithRoom { since }.offering("random", Edit::Random);
        let bigger = grid.filter(|grid| !grid.is_vast()).and_then(doubled);
        let bigger =
            bigger.filter(|&it| Setup { rule: rule.clone(), grid: Some(it) }.check().is_ok());
        let Some((bigger, drawing)) = bigger.zip(self.board.past_drawing().cloned()) else {
            return self.notices.show(banner);
        };
        let resources = self.board.spare_resources();
        let trial = Job::new(|progress| async move {
            let mut copy =
                Snapshot::under(drawing, Setup { rule, grid: Some(bigger) }).start(resources);
            copy.run_to(since, &progress).await.ok()?;
            let advice = (Notice::DiedOut { since }.offering("random", Edit::Random))
                .offering("offer-bigger-board", Edit::RetryOn(bigger));
            (copy.population() > 0).then_some(advice)
        });
        self.notices.show_until(banner, jobs.start(trial));
    }

    /// Goes on with the seek, or runs up to `due` steps, no faster than the slowest pane.
    fn advance(&mut self, due: u64, budget: Budget) -> Result<(), Halt> {
        match self.player.playback {
            Playback::Paused => Ok(()),
            Playback::Running(_) | Playback::Seeking(Seek { kind: SeekKind::Step, .. })
                if self.has_long_steps() =>
            {
                self.run_steps(due, budget)
            }
            Playback::Seeking(_) if self.is_between_steps() => self.run_steps(due, budget),
            Playback::Seeking(Seek { to, kind, .. }) => {
                self.board.skip_periods(to);
                self.run(to - self.board.generation(), budget)?;
                if self.board.generation() == to {
                    self.player.stop_seeking();
                    if kind == SeekKind::GoTo && self.board.population() > 0 {
                        self.view.find_cells(&self.board);
                    }
                }
                Ok(())
            }
            Playback::Running(_) if self.panes().is_empty() => self.run(due, budget),
            Playback::Running(_) => {
                let end = self.board.generation() + due.min(MOST_IN_STEP);
                while let left @ 1.. = end - self.board.generation()
                    && self.player.is_running()
                    && self.comparison.is_at(self.board.generation())
                    && !budget.is_spent()
                {
                    self.run(left.min(MOST_LEAD), budget)?;
                    self.comparison.go_to(self.board.generation(), budget);
                }
                Ok(())
            }
        }
    }

    fn run(&mut self, generations: u64, budget: Budget) -> Result<(), Halt> {
        let before = self.board.generation();
        let outcome = self.board.run(generations, budget);
        self.player.pay_steps(self.board.generation() - before);
        self.player.count(self.board.generation() - before);
        if self.board.generation() > before {
            self.view.follow_cells(&self.board);
        }
        self.stop_at_the_limit();
        outcome
    }

    pub(super) fn stop_at_the_limit(&mut self) {
        if self.player.is_running() && self.board.generation() == GENERATION_LIMIT {
            self.pause();
            self.notices.show(Notice::GenerationLimit);
        }
    }

    fn halt(&mut self, halt: Halt, preferences: &Preferences) {
        self.pause();
        let (resources, machine) = (self.board.resources(), preferences.device.limits.resources);
        let mut banner = Banner::from(halt.explain(self.board.generation(), resources));
        if halt == Halt::Memory
            && resources.choice != EngineChoice::Auto
            && self.board.setup().has_engine_choice()
        {
            banner = banner.offering("offer-auto-engine", Command::SetEngine(EngineChoice::Auto));
        }
        if halt == Halt::Memory
            && preferences.limits().resources.memory_bytes < machine.memory_bytes
            && self.purpose == Purpose::Own
        {
            let more = u32::try_from(4 * preferences.limits().resources.megabytes()).ok();
            let more = more.filter(|&more| (more as usize) < machine.megabytes());
            let megabytes = more.map_or(machine.megabytes(), |more| more as usize);
            let label = Message::new("offer-more-memory").with("megabytes", megabytes);
            banner = banner.offering(label, Prefer::MemoryLimit(more));
        }
        self.notices.show(banner);
        self.blame_other_tabs(halt);
    }

    pub(in crate::game) fn play(
        &mut self,
        command: Play,
        preferences: &Preferences,
        jobs: &mut Jobs,
    ) {
        let notch = self.speed().notch();
        let is_step = matches!(command, Play::Step | Play::StepBack | Play::TravelTo(_))
            || matches!(command, Play::StepOnce | Play::StepBackOnce);
        if is_step || matches!(command, Play::GoTo(_)) {
            self.editor.release(&mut self.board, &mut self.notices);
        }
        let before = self.board.version();
        match command {
            Play::StartOrPause if self.player.is_paused() => self.start(),
            Play::StartOrPause => self.pause_on_show(),
            Play::Step if self.has_long_steps() => self.long_step(),
            Play::Step | Play::StepOnce => self.step_to((self.place() + 1).min(GENERATION_LIMIT)),
            Play::StepBack if self.has_long_steps() => self.long_step_back(),
            Play::StepBack | Play::StepBackOnce => self.travel_to(self.place().saturating_sub(1)),
            Play::TravelTo(generation) => self.travel_to(generation),
            Play::GoTo(generation) => self.go_to(generation),
            Play::Stop => self.player.stop_seeking(),
            Play::SetSpeed(speed) => self.set_speed(speed),
            Play::SetStep(size) => self.set_step_size(size),
            Play::Faster => self.set_speed(RunSpeed::at_notch(notch + 1)),
            Play::Slower => self.set_speed(RunSpeed::at_notch(notch.saturating_sub(1))),
        }
        // A step shows in the very next frame, if it fits.
        if is_step {
            let outcome = jobs.spend(Share::All, |budget| self.advance(0, budget));
            outcome.unwrap_or_else(|halt| self.halt(halt, preferences));
        }
        self.steps.period.follow(before, &self.board);
    }

    pub(in crate::game) fn set_speed(&mut self, speed: RunSpeed) {
        self.player.set_speed(speed);
    }

    pub(in crate::game) fn set_stop(&mut self, generation: Option<u64>) {
        self.player.stop_at = generation;
    }

    pub(in crate::game) fn start(&mut self) {
        if !self.player.is_running() {
            self.board.end_step_soon();
            self.notices.board_changed();
            self.player.playback = Playback::Running(Default::default());
        }
    }

    pub(in crate::game) fn pause(&mut self) {
        self.player.turn = Default::default();
        if let Playback::Running(_) = std::mem::take(&mut self.player.playback) {
            self.board.end_step_soon();
        }
    }

    pub(super) fn step_to(&mut self, next: u64) {
        if self.board.history().open_change() == Some(Change::Travel) && !self.player.is_running() {
            self.travel_to(next);
        } else {
            self.start_seek(Change::Run, next, SeekKind::Step, 0);
        }
    }

    fn go_to(&mut self, generation: u64) {
        let Some(generation) = self.notices.or_show(self.check_destination(generation)) else {
            return;
        };
        self.board.end_step_soon();
        self.notices.board_changed();
        let change =
            if generation < self.board.generation() { Change::Travel } else { Change::Run };
        self.start_seek(change, generation, SeekKind::GoTo, 0);
        if self.player.is_paused() {
            self.view.find_cells(&self.board);
        }
    }

    /// Steps and drags that follow each other are one undo step.
    pub(super) fn travel_to(&mut self, generation: u64) {
        let kind = SeekKind::Travel(self.version_on_show());
        let ticks = self.player.seek().map_or(0, |under_way| under_way.ticks);
        self.start_seek(
            Change::Travel,
            generation.clamp(self.earliest(), GENERATION_LIMIT),
            kind,
            ticks,
        );
    }

    pub(super) fn start_seek(&mut self, change: Change, to: u64, kind: SeekKind, ticks: u32) {
        self.pause();
        self.forget_batch();
        self.board.approach(change, to);
        let from = self.board.generation();
        if to > from {
            self.player.playback = Playback::Seeking(Seek { from, to, kind, ticks });
        }
    }
}
