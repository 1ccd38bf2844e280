//! Keeps the view and the run where the script wants them, until the user takes over.

use std::sync::Arc;
use std::time::Duration;

use super::{Control, Seen};
use crate::format::script::{Camera, Leg, Pace, Script};
use crate::game::annotate::ScriptNotice;
use crate::game::command::{Play, Pointer};
use crate::game::notice::Notice;
use crate::game::opening::InitialView;
use crate::game::speed::{RunSpeed, TICK};
use crate::game::step_size::StepSize;
use crate::game::tool::Tool;
use crate::game::workspace::Workspace;
use crate::game::workspace::history::Change;

/// Starting again copies the board, so a loop takes at least this many ticks, and one more for so
/// many cells.
const SHORTEST_LOOP: u64 = 4;
const CELLS_A_TICK: u128 = 20_000;

impl Workspace {
    /// Sets off the script of a pattern that has just been opened.
    pub(in crate::game::workspace) fn begin_script(&mut self, framing: InitialView, may_run: bool) {
        self.read_script();
        let script = self.scripted.script.clone();
        let moves_by_itself = script.is_tour() || script.waypoints[0].camera.fits;
        self.scripted.control = match framing {
            // A kept board comes back as it was left.
            InitialView::Area(_) => Control::Nothing,
            // A link has its sender's view.
            InitialView::SharedArea(_) if !moves_by_itself => Control::Run,
            _ => Control::RunAndView,
        };
        (self.scripted.shows_card, self.scripted.shows_labels) = (true, true);
        // A stray tap would wreck a greeting.
        if self.greeting_length().is_some() {
            self.point(Pointer::Choose(Tool::Pan));
        }
        if script.starts_itself && may_run && self.follows_script() {
            self.start();
        }
        self.report_script();
    }

    fn report_script(&mut self) {
        let script = &self.scripted.script;
        if !script.ignored_changes.is_empty() {
            let commands = script.ignored_changes.join(", ");
            self.notices.add(ScriptNotice::ChangesIgnored { commands }.into());
        } else if script.is_cut_short {
            self.notices.add(ScriptNotice::CutShort.into());
        }
    }

    /// Reads the script again if the comments, or the whole drawing, have changed.
    pub(super) fn read_script(&mut self) {
        let (history, player) = (self.board.history(), &mut self.scripted);
        let (origin, drawing) = (history.origin(), history.drawing().number);
        if !Arc::ptr_eq(origin, &player.origin) {
            (player.script, player.origin) = (Script::of(&origin.about).into(), origin.clone());
        }
        if std::mem::replace(&mut player.drawing, drawing) != drawing {
            (player.control, player.seen, player.visited) = (Control::Nothing, None, None);
            (player.waited, player.shows_card) = (Duration::ZERO, false);
            self.notices.dismiss(|it| matches!(it, Notice::Script(_)));
            let time = self.script().time_at(self.board.generation());
            self.set_pace(self.script().leg(time, Duration::ZERO).to.pace);
        }
    }

    /// What the user chooses in between holds until the script next asks for something else.
    fn set_pace(&mut self, pace: Pace) {
        if std::mem::replace(&mut self.scripted.pace, pace).step != pace.step {
            self.set_step_size(pace.step.map_or(StepSize::ONE, StepSize::Generations));
        }
    }

    pub(in crate::game::workspace) fn speed_of_script(&self) -> Option<RunSpeed> {
        self.scripted.pace.steps_a_second.map(RunSpeed::PerSecond)
    }

    /// Says whether the run must go on even after the pattern has died or settled.
    pub(in crate::game::workspace) fn script_needs_the_run(&self) -> bool {
        let (script, time) = (self.script(), self.script().time_at(self.board.generation()));
        let is_touring = script.is_tour() && !script.leg(time, self.scripted.waited).is_over;
        self.follows_script() && (is_touring || script.loop_at.is_some_and(|end| time <= end))
    }

    /// After a command, gives the user whatever they have laid a hand on.
    pub(in crate::game::workspace) fn yield_to_the_user(&mut self) {
        self.carry_labels();
        let (player, version) = (&mut self.scripted, self.board.version());
        let Some(seen) = player.seen else { return };
        let is_same_board = version == seen.version;
        if !is_same_board && self.board.history().edits_by_hand() != seen.edits_by_hand {
            player.control = Control::Nothing;
        } else if is_same_board
            && self.view.screen() == seen.screen
            && self.view.pose() != seen.pose
        {
            player.visited = player.visited.map(|(index, _)| (index, false));
            self.take_the_view();
        }
    }

    pub(super) fn take_the_view(&mut self) {
        if self.scripted.control == Control::RunAndView {
            self.scripted.control = Control::Run;
        }
    }

    /// Lets a tick pass, and says whether the run must stand still in it.
    pub(in crate::game::workspace) fn tick_script(&mut self) -> bool {
        if !self.follows_script() || !self.player.is_running() {
            return false;
        }
        let (player, now) = (&mut self.scripted, self.board.generation());
        let time = player.script.time_at(now);
        player.ticks_since_loop += 1;
        if player.script.leg(time, player.waited).is_pause {
            player.waited += TICK;
            return true;
        }
        let earliest = *self.board.history().timeline().span().start();
        let start = player.script.generation_at(0).max(earliest);
        if player.script.loop_at != Some(time) || start >= now {
            return false;
        }
        let shortest = u128::from(SHORTEST_LOOP) + self.board.population() / CELLS_A_TICK;
        if u128::from(player.ticks_since_loop) >= shortest.min(600) {
            player.ticks_since_loop = 0;
            // All the laps are one run, so they add no undo steps.
            self.forget_batch();
            self.board.approach(Change::Run, start);
        }
        true
    }

    /// Brings the script up to date with the board, and the view and the run with the script.
    pub(in crate::game::workspace) fn follow_script(&mut self) {
        self.read_script();
        let (script, seen) = (self.scripted.script.clone(), self.scripted.seen);
        let generation = self.generation_on_show();
        let moved = seen.filter(|seen| seen.generation != generation);
        if moved.is_some() {
            self.scripted.waited = Duration::ZERO;
        }
        let time = script.time_at(generation);
        let leg = script.leg(time, self.scripted.waited);
        if self.follows_script() {
            self.set_pace(leg.to.pace);
            let has_arrived =
                moved.is_some_and(|seen| seen.was_running) && script.stop == Some(time);
            if has_arrived && self.player.is_running() {
                self.pause();
                let notice = Notice::from(ScriptNotice::Stopped { generation });
                if self.greeting_length().is_none() {
                    self.notices.show(notice.offering("start", Play::StartOrPause));
                }
            }
        }
        match (self.scripted.control, moved) {
            (Control::RunAndView, _) if script.has_camera() => self.aim(&leg, generation),
            (Control::Run, Some(seen)) if script.tracks() && !self.view.is_following() => {
                let elapsed = time as f64 - script.time_at(seen.generation) as f64;
                self.view.carry(seen.pose, script.track.map(|cells| cells * elapsed));
            }
            _ => {}
        }
        let halt = script.next_halt(script.time_at(self.board.generation()));
        let halt = halt.filter(|_| self.follows_script() && self.player.is_running());
        let halt = halt.map(|time| script.generation_at(time));
        if std::mem::replace(&mut self.scripted.halt, halt) != halt {
            self.player.stop_at = halt;
        }
        self.note_what_is_seen();
    }

    pub(super) fn note_what_is_seen(&mut self) {
        self.scripted.seen = Some(Seen {
            pose: self.view.pose(),
            screen: self.view.screen(),
            version: self.board.version(),
            edits_by_hand: self.board.history().edits_by_hand(),
            generation: self.generation_on_show(),
            was_running: self.player.is_running(),
        });
    }

    fn aim(&mut self, leg: &Leg, generation: u64) {
        if leg.from.camera.fits && leg.to.camera.fits {
            // Following keeps the picture still for most of the time, which fitting anew would not.
            if !self.view.is_following() {
                self.view.set_following(self.board.is_vast());
                self.view.find_cells(&self.board);
            }
            return;
        }
        let [(from, from_zoom), (to, to_zoom)] =
            [leg.from, leg.to].map(|waypoint| self.resolve(waypoint.camera, generation));
        let share = leg.share * leg.share * (3.0 - 2.0 * leg.share);
        let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
        let zoom =
            if share < 1.0 { from_zoom * (to_zoom / from_zoom).powf(share) } else { to_zoom };
        self.view.look_at(self.scripted.script.middle_of(at, generation), zoom);
    }

    /// Returns where a camera is before any tracking, and the size of a cell on this screen.
    pub(super) fn resolve(&self, camera: Camera, generation: u64) -> ([f64; 2], f64) {
        let script = self.script();
        if let Some(cells) = camera.fits.then(|| self.board.engine().bounds()).flatten() {
            let at = script.middle_of([0.0; 2], generation).offset_from(cells.centre());
            return (at.map(|cells| -cells), self.view.cell_points_to_fit(cells));
        }
        let zoom = camera.zoom.map(|zoom| zoom * self.view.share_of(script.viewer));
        let fitted = || {
            let area = script.anchor.area;
            self.view.cell_points_to_fit(if area.width > 0 { area } else { area.padded(16) })
        };
        (camera.at(), zoom.unwrap_or_else(fitted))
    }
}
