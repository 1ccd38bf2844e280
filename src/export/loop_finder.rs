//! Runs ahead, a generation at a time, to find the period and the room that the frames need.
//!
//! An oscillator or a spaceship is found when the cells are as they were at the start, perhaps
//! moved. A gun is found by a [`StreamWatcher`]. Anything else gets a fixed number of frames.

use super::error::ExportNote;
use super::framing::{Framing, margin, moved, travelled};
use super::stream::{GunLoop, StreamWatcher};
use crate::engine::{Engine, Snapshot};
use crate::pattern::{GENERATION_LIMIT, Point, Rect};

/// An animation gets this many frames if nothing repeats.
pub const FRAMES_WITHOUT_PERIOD: u64 = 100;
const MAX_PERIOD: u64 = 1000;
/// A large pattern's search ends early, after about this many words of cells have been stepped.
const MAX_EFFORT: u128 = 1 << 26;
/// A larger spaceship takes too long to compare with itself.
const MAX_SHIP_CELLS: u128 = 1 << 20;
/// At least this many cells of a gun's stream are shown.
const MIN_STREAM: u64 = 12;

pub(crate) struct LoopFinder {
    start: Snapshot,
    board: Rect,
    chosen: Option<Rect>,
    /// This many frames were asked for, or `None` for one period.
    count: Option<u64>,
    population: u128,
    /// Each generation so far had its live cells in these rectangles.
    bounds: Vec<Option<Rect>>,
    stream: Option<StreamWatcher>,
    effort: u128,
}

impl LoopFinder {
    pub(crate) fn new(start: Snapshot, chosen: Option<Rect>, count: Option<u64>) -> Self {
        Self {
            board: (&start.setup).into(),
            start,
            chosen,
            count,
            population: 0,
            bounds: Vec::new(),
            stream: None,
            effort: 0,
        }
    }

    /// Returns the generation that [`Self::observe`] must see next.
    pub(crate) fn target(&self) -> u64 {
        self.start.generation + self.bounds.len() as u64
    }

    pub(crate) fn share_done(&self) -> f32 {
        self.bounds.len() as f32 / self.count.unwrap_or(MAX_PERIOD + 1) as f32
    }

    /// Looks at the target generation, and gives the framing if that settles it.
    pub(crate) fn observe(&mut self, engine: &dyn Engine) -> Option<Framing> {
        let (elapsed, bounds) = (self.bounds.len() as u64, engine.bounds());
        self.bounds.push(bounds);
        if let Some(count) = self.count {
            return (self.chosen.is_some() || elapsed + 1 == count).then(|| self.fixed(count));
        }
        if elapsed == 0 {
            self.population = engine.population();
            let round = |live: Rect| {
                live.grown(MIN_STREAM.max(live.width.max(live.height) / 2), self.board)
            };
            self.stream = self.chosen.or(bounds.map(round)).and_then(StreamWatcher::new);
        } else if let Some(shift) = self.recurrence(engine) {
            return Some(self.looping(elapsed, shift));
        }
        if let Some(stream) = &mut self.stream {
            stream.observe(engine);
            if let Some((found, window)) = stream.gun().zip(Some(stream.window)) {
                return Some(self.of_gun(&found, window));
            }
        }
        self.effort += match self.start.setup.as_plain() {
            Some(grid) => u128::from(grid.area() / 64),
            None => (engine.population() / 16).min(MAX_EFFORT),
        };
        let is_too_costly = self.effort > MAX_EFFORT && elapsed >= FRAMES_WITHOUT_PERIOD;
        let is_over = elapsed == MAX_PERIOD || engine.generation() >= GENERATION_LIMIT;
        (is_too_costly || is_over).then(|| self.without_period())
    }

    /// Gives a framing when the engine can go no further, provided that enough frames were seen.
    pub(crate) fn cut_short(&self) -> Option<Framing> {
        let has_frames = self.count.is_none() && self.bounds.len() as u64 >= FRAMES_WITHOUT_PERIOD;
        has_frames.then(|| self.without_period())
    }

    /// Returns how far the pattern has moved, if it is as it was at the start.
    fn recurrence(&self, engine: &dyn Engine) -> Option<Point> {
        let elapsed = engine.generation() - self.start.generation;
        if !elapsed.is_multiple_of(self.start.setup.rule.phases())
            || engine.population() != self.population
        {
            return None;
        }
        let Some((first, now)) = self.bounds[0].zip(*self.bounds.last()?) else {
            return Some(Point::ORIGIN);
        };
        let shift = now.corner() - first.corner();
        let is_same = if first == now {
            engine.cells() == *self.start.cells
        } else {
            let shifted = |(start, length, state)| (start + shift, length, state);
            moved(first, shift) == now
                && self.population <= MAX_SHIP_CELLS
                && self.has_kept_off_the_edges()
                && engine.cells().runs().eq(self.start.cells.runs().map(shifted))
        };
        is_same.then_some(shift)
    }

    /// A ship that touched an edge may have wrapped round, and then its shift is not the distance it went.
    fn has_kept_off_the_edges(&self) -> bool {
        let inside = self.board.shrunk(1).zip(self.reach(u64::MAX));
        inside.is_some_and(|(inside, reach)| inside.encloses(reach))
    }

    /// Returns the rectangle round the live cells of the first `frames` generations.
    fn reach(&self, frames: u64) -> Option<Rect> {
        (0..frames).zip(&self.bounds).filter_map(|(_, &bounds)| bounds).reduce(Rect::union)
    }

    fn fixed(&self, frames: u64) -> Framing {
        Framing::fixed(self.chosen, self.reach(frames), self.board, frames)
    }

    fn looping(&self, period: u64, shift: Point) -> Framing {
        if shift == Point::ORIGIN {
            return Framing { is_seamless: true, ..self.fixed(period) };
        }
        // Each frame's bounds are taken relative to the moving area, to the nearest cell.
        let seen = (0..period).zip(&self.bounds).filter_map(|(frame, &bounds)| {
            let (whole, part) = travelled(shift, frame, period);
            let rounding = |part: i64| i64::from(2 * part > period as i64);
            let nearest = whole + Point::new(rounding(part.x), rounding(part.y));
            Some(moved(bounds?, Point::ORIGIN - nearest))
        });
        let framing = Framing::fixed(self.chosen, seen.reduce(Rect::union), Rect::PLANE, period);
        Framing { shift, is_seamless: true, ..framing }
    }

    fn of_gun(&self, found: &GunLoop, window: Rect) -> Framing {
        // The window keeps its wide margin only where the stream runs.
        let trimmed = (self.reach(u64::MAX).zip(self.bounds[0]))
            .and_then(|(reach, gun)| reach.grown(margin(gun), self.board).intersection(window));
        let area = self.chosen.or(trimmed).unwrap_or(window);
        let note = ExportNote::GunStream {
            period: found.period,
            since: self.start.generation + found.lead,
        };
        let framing = Framing::fixed(Some(area), None, self.board, found.period);
        Framing { lead: found.lead, is_seamless: true, note: Some(note), ..framing }
    }

    fn without_period(&self) -> Framing {
        let stream = self.stream.as_ref().filter(|_| self.chosen.is_some());
        if let Some(period) = stream.and_then(StreamWatcher::steady_period) {
            return Framing { is_seamless: true, ..self.fixed(period) };
        }
        let frames = FRAMES_WITHOUT_PERIOD.min(self.bounds.len() as u64);
        let note = ExportNote::NoPeriod { searched: self.bounds.len() - 1, count: frames };
        Framing { note: Some(note), ..self.fixed(frames) }
    }
}
