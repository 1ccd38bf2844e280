//! Decides when the other engine gets a trial, and who won it, from times and generations alone.

use std::time::Duration;

/// A run that takes less than this, or has less than this to go, is left alone.
const PATIENCE: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// A trial gets the time since the last one divided by this, and as much again for its copy.
const TRIAL_SHARE: u32 = 16;
/// A run with this many times its patience to go has its first trial early.
const FAR: f64 = 1000.0;
const SMALL_COPY: Duration = Duration::from_micros(500);
/// The challenger must be this many times as fast, so that near equals do not take turns.
const CLEAR_WIN: f64 = 1.25;
/// Tiles need more, because HashLife loses all that it has learned.
const CLEAR_WIN_OF_TILES: f64 = 2.0;
/// HashLife speeds up as it learns. While it is within this factor of the tiles' speed, its trial
/// may last [`EXTRA_TIME`] times as long.
const PROMISING: f64 = 8.0;
const EXTRA_TIME: u32 = 4;
/// HashLife starts cold, so a short trial proves little. Beyond doubling, a lost trial multiplies
/// the wait by at most its own length divided by this.
const WARM_UP: Duration = Duration::from_millis(25);
/// A cold HashLife loses to tiles, though on a machine it is soon far faster. One that starts a run
/// gets this long before the first trial, or up to eight times as long if the target is far.
const HEAD_START: Duration = Duration::from_millis(125);
const HEAD_START_UNDER_LOOKUPS: Duration = Duration::from_secs(1);
const LONGEST_TO_LEARN: Duration = Duration::from_secs(4);
/// Tiles give way without a trial if less than this share of their work is new, and they have this
/// long to go. HashLife then gets a share of that time to learn.
const REGULAR: f64 = 0.5;
const LONG_RUN: Duration = Duration::from_millis(600);
const LEARNING_SHARE: u32 = 6;
/// If more than this share is new, the pattern is chaos, and trials wait this many times as long.
const CHAOTIC: f64 = 0.7;
const CHAOS_DELAY: u32 = 8;
/// A change of speed by this factor means that the pattern has changed.
const LARGE_CHANGE: f64 = 4.0;

/// An engine's recent speed.
#[derive(Clone, Copy, Default)]
pub(crate) struct SpeedMeter {
    /// The generations and time of the last sample that ended in progress. `open` is the sample since.
    last: (u64, Duration),
    open: (u64, Duration),
    pub(crate) total: Duration,
}

impl SpeedMeter {
    const SHORTEST_SAMPLE: Duration = Duration::from_millis(1);

    pub(crate) fn record(&mut self, generations: u64, time: Duration) {
        self.total += time;
        self.open = (self.open.0 + generations, self.open.1 + time);
        if generations > 0 && self.open.1 >= Self::SHORTEST_SAMPLE {
            self.last = std::mem::take(&mut self.open);
        }
    }

    /// Returns generations a second. It allows for HashLife being in a step four times as long as
    /// its last.
    pub(crate) fn rate(&self) -> f64 {
        let (generations, time) = if self.last.0 > 0 {
            (self.last.0, self.last.1.max(self.open.1 / 4))
        } else {
            self.open
        };
        generations as f64 / time.as_secs_f64().max(1e-6)
    }

    fn beats(&self, other: &Self, is_tiles: bool) -> bool {
        self.rate() > other.rate() * if is_tiles { CLEAR_WIN_OF_TILES } else { CLEAR_WIN }
    }
}

/// A challenger's run beside the engine in use.
pub(crate) struct Trial {
    pub(crate) meter: SpeedMeter,
    pub(crate) length: Duration,
    is_of_tiles: bool,
    /// The total of the selector's meter at the start.
    began: Duration,
}

impl Trial {
    /// The picture stands still while a winner catches up, so that must not take much longer than
    /// the trial.
    pub(crate) fn can_catch_up(&self, generations: u64) -> bool {
        generations as f64 <= self.meter.rate() * (self.length * EXTRA_TIME).as_secs_f64()
    }
}

#[derive(Default)]
pub(crate) struct Selector {
    pub(crate) meter: SpeedMeter,
    /// The meter's total at the last verdict.
    since: Duration,
    /// The time between trials, which grows with each that the challenger loses.
    wait: Duration,
    rate_at_verdict: Option<f64>,
    /// The challenger's speed, if it ran in the last trial and lost.
    losing_rate: Option<f64>,
    /// Whether tiles have given way without a trial. They do so only once, in case it was a mistake.
    has_given_way: bool,
}

impl Selector {
    pub(crate) fn with_head_start(has_lookups: bool) -> Self {
        Self {
            wait: if has_lookups { HEAD_START_UNDER_LOOKUPS } else { HEAD_START },
            ..Self::default()
        }
    }

    /// Starts afresh for an engine that has just taken over.
    pub(crate) fn of_winner(meter: SpeedMeter, earlier: &Self) -> Self {
        Self {
            meter,
            since: meter.total,
            wait: earlier.next_wait(1.0),
            rate_at_verdict: (meter.total > Duration::ZERO).then(|| meter.rate()),
            losing_rate: Some(earlier.meter.rate()),
            has_given_way: earlier.has_given_way,
        }
    }

    /// Whether tiles should give way at once, because HashLife would lose a trial while it is cold.
    /// If so, this becomes the selector for HashLife.
    pub(crate) fn gives_way(&mut self, generations_left: u64, novelty: Option<f64>) -> bool {
        let seconds_left = generations_left as f64 / self.meter.rate();
        let gives_way = !self.has_given_way
            && novelty.is_some_and(|share| share < REGULAR)
            && seconds_left > LONG_RUN.as_secs_f64();
        if gives_way {
            let seconds =
                (seconds_left / f64::from(LEARNING_SHARE)).min(LONGEST_TO_LEARN.as_secs_f64());
            // The next wait is twice the last.
            (self.wait, self.has_given_way) = (Duration::from_secs_f64(seconds / 2.0), true);
        }
        gives_way
    }

    fn time_since_verdict(&self) -> Duration {
        self.meter.total - self.since
    }

    /// How long the engine may run before [`Self::is_trial_due`] is asked again.
    pub(crate) fn slice(&self) -> Duration {
        (self.meter.total / 2).clamp(Duration::from_millis(2), PATIENCE)
    }

    /// `transfer` is the least that a copy would cost. Only tiles speed up as chaos settles, which
    /// is when HashLife's chance comes.
    pub(crate) fn is_trial_due(
        &self,
        generations_left: u64,
        transfer: Duration,
        is_tiles: bool,
        novelty: Option<f64>,
    ) -> bool {
        let delay = if novelty.is_some_and(|share| share > CHAOTIC) { CHAOS_DELAY } else { 1 };
        let patience = PATIENCE.max(transfer.saturating_mul(TRIAL_SHARE)).saturating_mul(delay);
        let rate = self.meter.rate();
        let patiences_left = generations_left as f64 / rate / patience.as_secs_f64();
        let is_far_ahead = !is_tiles && self.losing_rate.is_some_and(|it| rate > it * PROMISING);
        let has_changed =
            |then: f64| rate < then / LARGE_CHANGE || (is_tiles && rate > then * LARGE_CHANGE);
        let share_of_the_rest = patience.mul_f64(patiences_left.min(FAR)) / TRIAL_SHARE;
        let head_start = share_of_the_rest
            .clamp(self.wait, (8 * self.wait).min(LONGEST_TO_LEARN).max(self.wait));
        // HashLife that is far ahead of where the tiles were has nothing to fear from them.
        if is_far_ahead {
            return false;
        }
        let wait = match self.rate_at_verdict {
            // Large patterns wait for their novelty, which says more than an early trial would.
            None if patiences_left > FAR && transfer < SMALL_COPY => (patience / 8).max(head_start),
            None => patience.max(head_start),
            Some(then) if !has_changed(then) => patience.max(self.wait),
            _ => patience,
        };
        // A game asks for a few generations at a time, so a long run so far is taken to mean a long
        // run ahead.
        self.time_since_verdict() >= wait
            && (patiences_left >= 1.0 || self.time_since_verdict() >= wait.saturating_mul(4))
    }

    pub(crate) fn trial_length(&self) -> Duration {
        self.time_since_verdict().max(2 * PATIENCE) / TRIAL_SHARE
    }

    pub(crate) fn begin_trial(&self, is_of_tiles: bool) -> Trial {
        let (length, began) = (self.trial_length(), self.meter.total);
        Trial { meter: SpeedMeter::default(), length, is_of_tiles, began }
    }

    /// Whether the challenger runs next. The two engines get equal time.
    pub(crate) fn is_turn_of(&self, trial: &Trial) -> bool {
        trial.meter.total <= self.meter.total - trial.began
    }

    /// Whether the challenger has won, once the trial is over. One that `is_ahead` may have reached
    /// the target, and get no more turns.
    pub(crate) fn verdict(&self, trial: &Trial, is_ahead: bool) -> Option<bool> {
        let wins = trial.meter.beats(&self.meter, trial.is_of_tiles);
        let may_yet =
            !wins && !trial.is_of_tiles && trial.meter.rate() * PROMISING > self.meter.rate();
        let length = if may_yet { trial.length * EXTRA_TIME } else { trial.length };
        let own_time = self.meter.total - trial.began;
        let is_over =
            trial.meter.total >= length || own_time >= length * if is_ahead { 1 } else { 2 };
        is_over.then_some(wins)
    }

    fn next_wait(&self, margin: f64) -> Duration {
        self.time_since_verdict().max(self.wait).mul_f64(margin.clamp(2.0, 16.0)).min(LONGEST_WAIT)
    }

    /// Records a lost trial. The worse the challenger did, the longer it waits. `None` means that
    /// it never ran.
    pub(crate) fn dismiss(&mut self, challenger: Option<SpeedMeter>) {
        let margin = challenger.map_or(4.0, |theirs| {
            let lead = self.meter.rate().max(1e-9) / theirs.rate().max(1e-9);
            (lead / 2.0).min(theirs.total.div_duration_f64(WARM_UP))
        });
        (self.wait, self.since) = (self.next_wait(margin), self.meter.total);
        self.rate_at_verdict = Some(self.meter.rate());
        self.losing_rate = challenger.map(|theirs| theirs.rate());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MILLISECOND: Duration = Duration::from_millis(1);

    /// The milliseconds at which trials fall due, if every challenger is half as fast.
    fn trials(milliseconds: u64, generations_in: impl Fn(u64) -> u64) -> Vec<u64> {
        let mut selector = Selector::default();
        let mut left: u64 = (1..=milliseconds).map(&generations_in).sum();
        let is_due = |&now: &u64| {
            selector.meter.record(generations_in(now), MILLISECOND);
            left -= generations_in(now);
            let is_due = selector.is_trial_due(left, Duration::ZERO, true, None);
            if is_due {
                let mut theirs = SpeedMeter::default();
                theirs.record(generations_in(now), 2 * MILLISECOND);
                selector.dismiss(Some(theirs));
            }
            is_due
        };
        (1..=milliseconds).filter(is_due).collect()
    }

    #[test]
    fn a_head_start_delays_even_an_early_trial() {
        let is_due = |(milliseconds, generations_left)| {
            let mut selector = Selector::with_head_start(true);
            selector.meter.record(1000, milliseconds * MILLISECOND);
            selector.is_trial_due(generations_left, Duration::ZERO, false, None)
        };
        let cases = [(999, 1000), (1000, 1000), (3999, u64::MAX), (4000, u64::MAX)];
        assert_eq!(cases.map(is_due), [false, true, false, true]);
    }

    /// A selector for tiles that have made 100 generations a millisecond for this long.
    fn after(milliseconds: u32) -> Selector {
        let mut selector = Selector::default();
        selector.meter.record(100 * u64::from(milliseconds), milliseconds * MILLISECOND);
        selector
    }

    #[test]
    fn tiles_give_way_once_to_a_regular_pattern_with_far_to_go() {
        let gives_way = |(left, novelty)| after(5).gives_way(left, novelty);
        let cases =
            [(600_000, Some(0.3)), (50_000, Some(0.3)), (600_000, Some(0.6)), (600_000, None)];
        assert_eq!(cases.map(gives_way), [true, false, false, false]);

        let mut tiles = after(5);
        tiles.gives_way(600_000, Some(0.3));
        let mut hashlife = Selector::of_winner(SpeedMeter::default(), &tiles);
        let is_due_after = |milliseconds| {
            hashlife.meter.record(10, milliseconds * MILLISECOND);
            hashlife.is_trial_due(600_000, Duration::ZERO, false, None)
        };
        assert_eq!([990, 4000].map(is_due_after), [false, true]);
        assert!(!Selector::of_winner(tiles.meter, &hashlife).gives_way(600_000, Some(0.3)));
    }

    #[test]
    fn chaos_waits_longer_for_a_trial() {
        let is_due = |(milliseconds, novelty)| {
            after(milliseconds).is_trial_due(200_000, Duration::ZERO, true, Some(novelty))
        };
        assert_eq!([(100, 0.6), (790, 0.9), (800, 0.9)].map(is_due), [true, false, true]);
    }

    #[test]
    fn a_short_run_has_no_trial() {
        assert!(trials(190, |_| 100).is_empty());
    }

    #[test]
    fn trials_grow_rarer_while_nothing_changes() {
        assert_eq!(trials(4000, |_| 100), [100, 300, 700, 1500, 3100]);
    }

    #[test]
    fn a_change_of_speed_brings_the_next_trial_forward() {
        assert!(trials(2000, |now| if now < 1000 { 100 } else { 1000 }).contains(&1000));
    }

    #[test]
    fn hashlife_that_slows_down_is_challenged_only_by_tiles_within_reach() {
        let is_due_after_tiles_made = |generations| {
            let (mut selector, mut tiles) = (Selector::default(), SpeedMeter::default());
            selector.meter.record(100_000_000, 1000 * MILLISECOND);
            tiles.record(generations, 100 * MILLISECOND);
            selector.dismiss(Some(tiles));
            selector.meter.record(1_000_000, 200 * MILLISECOND);
            selector.is_trial_due(u64::MAX, Duration::ZERO, false, None)
        };
        assert_eq!([1000, 100_000].map(is_due_after_tiles_made), [false, true]);
    }

    /// The length and result of a trial against 1000 generations a millisecond.
    fn trial(is_of_tiles: bool, generations_in: impl Fn(u64) -> u64) -> (u64, bool) {
        let mut selector = Selector::default();
        let mut trial = selector.begin_trial(is_of_tiles);
        let turn = |now| {
            selector.meter.record(1000, MILLISECOND);
            trial.meter.record(generations_in(now), MILLISECOND);
            Some((now, selector.verdict(&trial, false)?))
        };
        (1..1000).find_map(turn).unwrap()
    }

    #[test]
    fn a_narrow_lead_is_no_win() {
        let wins = |is_of_tiles, generations| trial(is_of_tiles, |_| generations).1;
        assert_eq!([wins(false, 1100), wins(false, 1300)], [false, true]);
        assert_eq!([wins(true, 1900), wins(true, 2100)], [false, true]);
    }

    #[test]
    fn only_a_promising_hashlife_gets_time_to_warm_up() {
        assert_eq!(trial(false, |now| 50 * now), (26, true));
        assert_eq!(trial(false, |_| 500), (50, false));
        assert_eq!(trial(false, |_| 100), (13, false));
        assert_eq!(trial(true, |now| 50 * now), (13, false));
    }
}
