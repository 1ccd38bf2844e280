use serde::Deserialize;

use super::Gate;
use crate::pattern::Speed;
use crate::text::Message;

/// What a pattern does on the infinite plane. The tests prove each, and every period is the least.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Claim {
    /// It comes back in the same place. A still life has period 1.
    Period(u64),
    /// It comes back, moved by `shift`.
    Ship { period: u64, shift: (i64, i64) },
    /// It comes back in the same place, having sent out this many spaceships and nothing else.
    Gun { period: u64, ships: u64 },
    /// It comes back, moved by `shift`, with `gain` more cells each time.
    Puffer { period: u64, shift: (i64, i64), gain: u64 },
    /// It turns into something that gains `gain` cells each period.
    Grows { period: u64, gain: u64 },
    /// Twice the time gives four times the cells.
    Quadratic,
    /// From this generation on there are only still lifes, oscillators and escaping gliders.
    Settles(u64),
    /// This is its first empty generation.
    Vanishes(u64),
    /// It is a still life that destroys gliders and is left as it was. They are among its cells, or
    /// else the library's glider is to be put at `glider_at`, counted from the top-left corner.
    Eats { glider_at: Option<(i64, i64)> },
    /// It turns the glider among its cells by this many degrees, and is left as it was.
    Reflects(u64),
    /// It is nothing but gliders, coming from afar, that turn into the entry `target` and nothing else.
    Builds { gliders: u64, target: String },
    /// It turns into copies of itself and nothing else.
    Copies { count: u64, after: u64 },
    /// It gives the right answer to every input, and nothing escapes from it.
    Gate(Gate),
    /// It sends out a row of spaceships that are spaced as the primes are.
    Primes,
    /// Two wires end at these two of its centred cells. Electrons keep reaching the first, and never the
    /// second. An electron that is sent the other way gets through only the second.
    Diode { through: (i64, i64), blocked: (i64, i64) },
    /// An electron reaches this cell once in each period, for ever.
    Clock { period: u64, at: (i64, i64) },
    /// Its one pulse passes this arrow as this train of pulses and gaps, and nothing else ever does.
    Pulser { train: String, at: (i64, i64) },
    /// It comes to rest at this generation. From the column of `at` on, it has built just this figure.
    Writes { figure: String, at: (i64, i64), after: u64 },
    /// Whichever cells of the tape hold an arrow, it leaves them so, and builds just a confluent cell
    /// for each, in the row that starts at `row`. It is at rest by this generation.
    ReadsTape { tape: Vec<(i64, i64)>, row: (i64, i64), after: u64 },
    /// This is the first generation in which an exact copy stands apart from it.
    Daughter(u64),
    /// From this generation on, and no sooner, the ant repeats its steps and so moves by `shift`.
    Highway { from: u64, period: u64, shift: (i64, i64) },
    /// Nothing turns into it, whatever lies round its box.
    NoParent,
}

impl Claim {
    pub(super) fn period(&self) -> Option<u64> {
        match *self {
            Self::Period(period)
            | Self::Ship { period, .. }
            | Self::Gun { period, .. }
            | Self::Puffer { period, .. }
            | Self::Grows { period, .. }
            | Self::Clock { period, .. }
            | Self::Highway { period, .. } => Some(period),
            _ => None,
        }
    }

    pub(super) fn speed(&self) -> Option<Speed> {
        match *self {
            Self::Ship { period, shift: (dx, dy) }
            | Self::Puffer { period, shift: (dx, dy), .. } => Some(Speed { period, dx, dy }),
            _ => None,
        }
    }

    /// Puts the claim in a few words.
    pub(super) fn facts(&self) -> Message {
        let counted = |key: &'static str, count: u64| Message::new(key).with("count", count);
        match *self {
            Self::Period(period) => Message::new("facts-period").with("period", period),
            Self::Ship { period, shift: (dx, dy) }
            | Self::Puffer { period, shift: (dx, dy), .. } => {
                let speed = Speed { period, dx, dy }.describe();
                Message::new("facts-travels").with("speed", speed).with("period", period)
            }
            Self::Gun { period, ships } => counted("facts-gun", ships).with("period", period),
            Self::Grows { period, gain } => counted("facts-grows", gain).with("period", period),
            Self::Quadratic => Message::new("facts-quadratic"),
            Self::Settles(lifespan) => counted("facts-settles", lifespan),
            Self::Vanishes(lifespan) => counted("facts-vanishes", lifespan),
            Self::Eats { .. } => Message::new("facts-eats"),
            Self::Reflects(degrees) => counted("facts-reflects", degrees),
            Self::Builds { gliders, .. } => counted("facts-builds", gliders),
            Self::Copies { count, after } => counted("facts-copies", count).with("period", after),
            Self::Gate(ref gate) => counted("facts-gate", gate.ready),
            Self::NoParent => Message::new("facts-no-parent"),
            Self::Primes => Message::new("facts-primes"),
            Self::Diode { .. } => Message::new("facts-diode"),
            Self::Clock { period, .. } => Message::new("facts-clock").with("period", period),
            Self::Pulser { ref train, .. } => {
                Message::new("facts-pulser").with("text", train.clone())
            }
            Self::Writes { after, .. } => counted("facts-writes", after),
            Self::ReadsTape { ref tape, after, .. } => {
                counted("facts-reads", tape.len() as u64).with("period", after)
            }
            Self::Daughter(after) => counted("facts-daughter", after),
            Self::Highway { from, period, .. } => {
                counted("facts-highway", from).with("period", period)
            }
        }
    }
}
