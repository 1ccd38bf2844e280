//! Notices when a soup's signature repeats, which is the time to try proving that it has settled.

/// No longer period is noticed. It is counted in signatures.
const LONGEST_LAG: usize = 64;

pub(crate) struct PeriodDetector {
    /// The latest signature comes first.
    signatures: [u32; LONGEST_LAG],
    /// Counts, for each lag, how many signatures in a row have equalled the one that long before.
    runs: [u32; LONGEST_LAG],
    count: usize,
}

impl PeriodDetector {
    pub(crate) fn new() -> Self {
        Self { signatures: [u32::MAX; _], runs: [0; _], count: 0 }
    }

    /// Records a signature. Returns true if some lag has held for longer than its own length.
    pub(crate) fn repeats_with(&mut self, signature: u32) -> bool {
        // Most soups are young, so only the lags that can have held are tried, in whole vectors.
        let (lags, mut repeats) = (self.count.next_multiple_of(8).min(LONGEST_LAG), false);
        self.count += 1;
        for ((run, &earlier), lag) in self.runs[..lags].iter_mut().zip(&self.signatures).zip(1u32..)
        {
            *run = if earlier == signature { *run + 1 } else { 0 };
            repeats |= *run > lag;
        }
        self.signatures.copy_within(..LONGEST_LAG - 1, 1);
        self.signatures[0] = signature;
        repeats
    }
}
