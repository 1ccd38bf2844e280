//! Notices when a soup may be growing steadily, which is the time to look for a gun or a puffer.

/// The first look is at this many signatures, and each later one at twice as many as the last.
const FIRST_LOOK: usize = 128;
/// A soup that is given up sooner than this has not shown a steady growth.
const FEWEST_SIGNATURES: usize = 48;
const LONGEST_LAG: usize = 512;

pub(crate) struct GrowthDetector {
    signatures: Vec<u32>,
    /// This is the population at the last look that found a lag.
    population: u64,
}

impl GrowthDetector {
    pub(crate) fn new() -> Self {
        Self { signatures: Vec::with_capacity(FIRST_LOOK), population: 0 }
    }

    /// Records a signature. Returns true if it is time for a look.
    pub(crate) fn is_due_with(&mut self, signature: u32) -> bool {
        self.signatures.push(signature);
        self.signatures.len() >= FIRST_LOOK && self.signatures.len().is_power_of_two()
    }

    /// Returns the least lag over which each signature in the later half of the run changes by
    /// the same amount, unless the population has not risen since such a lag was last found.
    pub(crate) fn look(&mut self, population: impl FnOnce() -> u64) -> Option<u64> {
        let all = Some(&self.signatures).filter(|all| all.len() >= FEWEST_SIGNATURES)?;
        let later = &all[all.len() / 2..];
        let lag = (1..=LONGEST_LAG.min(later.len() / 3)).find(|&lag| {
            let is_straight =
                |at: &[u32]| at[lag].wrapping_sub(at[0]) == at[2 * lag].wrapping_sub(at[lag]);
            later.windows(2 * lag + 1).all(is_straight)
        })?;
        let before = std::mem::replace(&mut self.population, population());
        (self.population > before).then_some(lag as u64)
    }
}
