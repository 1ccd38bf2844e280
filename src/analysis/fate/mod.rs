//! Finds out how a run ends, and proves it.

pub(crate) mod ash;
mod emission;
mod escape;
mod fate_search;
pub(crate) mod growing_ash;
mod growth;
pub(crate) mod identification;
mod probe;
mod prover;
pub(crate) mod quick_ash;
mod repeat_detector;
mod sources;
mod survey;
pub(crate) mod watcher;

use crate::analysis::objects::PatternKind;
use crate::pattern::Speed;
use crate::text::Message;

/// How a run ends. `since` is the first generation of that state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    DiedOut {
        since: u64,
    },
    Still {
        since: u64,
    },
    Cycle {
        since: u64,
        period: u64,
    },
    /// The whole board moves. On a torus it is back in its place after `lap` generations.
    Glides {
        since: u64,
        period: u64,
        dx: i64,
        dy: i64,
        lap: Option<u64>,
    },
    /// It has from `gain` to `most_gain` more cells each period, depending on the phase. Here `since`
    /// goes back only as far as was checked.
    Grows {
        since: u64,
        period: u64,
        gain: u64,
        most_gain: u64,
        is_proved: bool,
    },
    /// Its ships will never meet anything, and any debris repeats with `period`.
    Settled {
        since: u64,
        period: u64,
        ships: u64,
        are_gliders: bool,
    },
}

impl Fate {
    pub fn since(mut self) -> u64 {
        *self.since_mut()
    }

    fn since_mut(&mut self) -> &mut u64 {
        let (Self::DiedOut { since }
        | Self::Still { since }
        | Self::Cycle { since, .. }
        | Self::Glides { since, .. }
        | Self::Grows { since, .. }
        | Self::Settled { since, .. }) = self;
        since
    }

    pub fn period(self) -> u64 {
        match self {
            Self::DiedOut { .. } | Self::Still { .. } => 1,
            Self::Cycle { period, .. }
            | Self::Glides { period, .. }
            | Self::Grows { period, .. }
            | Self::Settled { period, .. } => period,
        }
    }

    /// Returns after how many generations the board is exactly the same again, if it ever is.
    pub fn lap(self) -> Option<u64> {
        match self {
            Self::DiedOut { .. } | Self::Still { .. } | Self::Cycle { .. } => Some(self.period()),
            Self::Glides { lap, .. } => lap,
            Self::Grows { .. } | Self::Settled { .. } => None,
        }
    }

    /// A fate that is not proved is only an observation, which may be withdrawn.
    pub(crate) fn is_proved(self) -> bool {
        !matches!(self, Self::Grows { is_proved: false, .. })
    }

    pub(crate) fn kind(self) -> PatternKind {
        match self {
            Self::DiedOut { .. } => PatternKind::Extinct,
            Self::Still { .. } => PatternKind::StillLife,
            Self::Cycle { .. } => PatternKind::Oscillator,
            Self::Glides { .. } => PatternKind::Spaceship,
            Self::Grows { .. } => PatternKind::Growing,
            Self::Settled { .. } => PatternKind::Settles,
        }
    }

    pub(crate) fn speed(self) -> Option<Speed> {
        let Self::Glides { period, dx, dy, .. } = self else { return None };
        Some(Speed { period, dx, dy })
    }

    /// Counts the generations from `start`, which must not be later than [`Self::since`].
    #[must_use]
    pub(crate) fn counted_from(mut self, start: u64) -> Self {
        *self.since_mut() -= start;
        self
    }

    /// Describes a fate that may have begun earlier than is known.
    pub(crate) fn describe_undated(self) -> Message {
        match self {
            Self::Still { .. } => "fate-is-still".into(),
            Self::Cycle { period, .. } => Message::new("fate-repeats")
                .with("every", Message::new("fate-every").with("period", period)),
            Self::Settled { ships, .. } => Message::new("fate-has-settled").with("count", ships),
            _ => self.describe(),
        }
    }

    pub fn describe(self) -> Message {
        let every = Message::new("fate-every").with("period", self.period());
        match self {
            Self::DiedOut { since } => Message::new("fate-died-out").with("since", since),
            Self::Still { since } => Message::new("fate-still").with("since", since),
            Self::Cycle { since, period } => {
                Message::new("fate-cycle").with("since", since).with("period", period)
            }
            Self::Glides { period, dx, dy, .. } => {
                let speed = Speed { period, dx, dy };
                let glides = Message::new("fate-glides").with("stride", speed.stride());
                glides.with("every", every).with("speed", speed.to_string())
            }
            Self::Grows { gain, most_gain, is_proved, .. } => {
                let key = if is_proved { "fate-grows" } else { "fate-grows-so-far" };
                let gain = match gain == most_gain {
                    true => Message::new("fate-gain").with("count", gain),
                    false => Message::new("fate-gains").with("min", gain).with("max", most_gain),
                };
                Message::new(key).with("gain", gain).with("every", every)
            }
            Self::Settled { since, ships, are_gliders, .. } => {
                let key = if are_gliders { "fate-settled-gliders" } else { "fate-settled-ships" };
                Message::new(key).with("since", since).with("count", ships)
            }
        }
    }
}
