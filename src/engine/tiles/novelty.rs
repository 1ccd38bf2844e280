//! Measures how much of what the tiles work out is new, which is the work that HashLife cannot save.

/// One tile in this many is watched.
const SPACING: u32 = 32;
/// This many fingerprints are remembered.
const MEMORY: usize = 1 << 15;
/// A share is taken over at least this many generations, in which many machines repeat.
const GENERATIONS: u64 = 120;
const FEWEST_SAMPLES: u32 = 128;

#[derive(Default)]
pub(crate) struct Novelty {
    /// A fingerprint has one place here, so a newcomer replaces what it finds.
    seen: Vec<u16>,
    generations: u64,
    samples: u32,
    new: u32,
    share: Option<f64>,
}

impl Novelty {
    /// Returns the share of visits, of late, that wrote something not seen before.
    pub(crate) fn share(&self) -> Option<f64> {
        self.share
    }

    /// Takes the hash of a tile that has just been visited.
    pub(super) fn watch(&mut self, hash: u64) {
        let hash = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.seen.resize(MEMORY, 0);
        let (place, print) = ((hash >> 49) as usize, (hash >> 32) as u16);
        self.new += u32::from(std::mem::replace(&mut self.seen[place], print) != print);
        self.samples += 1;
    }

    /// Returns the members of a group of 64 tiles that are watched.
    pub(super) fn watched(bits: u64) -> u64 {
        bits & (u64::MAX / ((1 << SPACING) - 1)) << (SPACING / 2)
    }

    pub(super) fn finish_step(&mut self, generations: u32) {
        self.generations += u64::from(generations);
        if self.generations >= GENERATIONS && self.samples >= FEWEST_SAMPLES {
            self.share = Some(f64::from(self.new) / f64::from(self.samples));
            (self.generations, self.samples, self.new) = (0, 0, 0);
        }
    }
}
