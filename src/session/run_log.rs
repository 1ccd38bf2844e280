use crate::engine::Snapshot;

const MAX_CHECKPOINTS: usize = 12;
const EVEN_SAMPLES: usize = 1536;
/// A checkpoint is taken after at least this many generations and this many ticks, which keeps its
/// cost small beside the run's, on any board and at any speed.
const CHECKPOINT_GENERATIONS: u64 = 256;
const CHECKPOINT_TICKS: u32 = 30;

/// A point of the population plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub generation: u64,
    pub population: u128,
}

/// The widest gap that the plot may have after `generation`.
pub fn fine_spacing(generation: u64) -> u64 {
    (generation / 64) | 1
}

/// What is kept of one stretch of running.
pub struct RunLog {
    /// It started from cells that the user made, not from where another run stopped.
    pub from_drawing: bool,
    /// Ascending, from the run's first generation. Those in the middle can be recomputed.
    checkpoints: Vec<Snapshot>,
    ticks_since_checkpoint: u32,
    samples: Vec<Sample>,
    sample_spacing: u64,
    thin_samples_at: usize,
}

impl RunLog {
    pub fn new(start: Snapshot, population: u128, from_drawing: bool) -> Self {
        Self {
            from_drawing,
            samples: vec![Sample { generation: start.generation, population }],
            sample_spacing: 1,
            thin_samples_at: EVEN_SAMPLES,
            checkpoints: vec![start],
            ticks_since_checkpoint: 0,
        }
    }

    pub fn start(&self) -> &Snapshot {
        &self.checkpoints[0]
    }

    pub fn checkpoints(&self) -> &[Snapshot] {
        &self.checkpoints
    }

    /// Takes over the start of the run that led straight to this one.
    pub fn continue_from(&mut self, earlier: &Self) {
        self.from_drawing = earlier.from_drawing;
        self.checkpoints.insert(0, earlier.start().clone());
    }

    fn last_checkpoint(&self) -> u64 {
        self.checkpoints[self.checkpoints.len() - 1].generation
    }

    pub fn samples_backwards(&self) -> impl Iterator<Item = Sample> {
        self.samples.iter().rev().copied()
    }

    pub fn sample_bytes(&self) -> usize {
        size_of_val(&*self.samples)
    }

    /// Samples are even along the run, and finer near generation 0, where most of the action is.
    pub fn record(&mut self, sample: Sample) {
        let is_apart = |spacing: u64, earlier: &Sample, later: &Sample| {
            later.generation - earlier.generation >= spacing.min(fine_spacing(earlier.generation))
        };
        if self.samples.last().is_none_or(|last| is_apart(self.sample_spacing, last, &sample)) {
            self.samples.push(sample);
        }
        if self.samples.len() >= self.thin_samples_at {
            // An odd spacing shows both phases of the blinkers, where an even one would hide them.
            self.sample_spacing =
                (2 * (sample.generation - self.start().generation) / EVEN_SAMPLES as u64) | 1;
            self.samples.dedup_by(|later, earlier| !is_apart(self.sample_spacing, earlier, later));
            self.thin_samples_at = self.samples.len() + EVEN_SAMPLES / 2;
        }
    }

    /// Says whether a checkpoint is due.
    pub fn begin_tick(&mut self, generation: u64) -> bool {
        self.ticks_since_checkpoint += 1;
        let is_due = self.ticks_since_checkpoint >= CHECKPOINT_TICKS
            && generation - self.last_checkpoint() >= CHECKPOINT_GENERATIONS;
        if is_due {
            self.ticks_since_checkpoint = 0;
        }
        is_due
    }

    pub fn add_checkpoint(&mut self, snapshot: Snapshot) {
        if snapshot.generation > self.last_checkpoint() {
            self.checkpoints.push(snapshot);
        }
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.drop_a_checkpoint();
        }
    }

    /// Drops the one whose gap would be smallest for its age, so that recent ones stay close together.
    pub fn drop_a_checkpoint(&mut self) -> bool {
        let now = self.last_checkpoint();
        let gap_for_age = |index: usize| {
            let [before, this, after] =
                [index - 1, index, index + 1].map(|at| self.checkpoints[at].generation);
            (after - before) as f64 / (now - this) as f64
        };
        let least = (1..self.checkpoints.len() - 1)
            .min_by(|&a, &b| gap_for_age(a).total_cmp(&gap_for_age(b)));
        least.map(|index| self.checkpoints.remove(index)).is_some()
    }
}
