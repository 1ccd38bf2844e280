//! One tile's cells, and the kernel that advances them.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Select, Simd, SimdBase, SimdMask, mask64x4, u64x4};

use crate::engine::block::Stepper;

/// The most generations that one visit can advance.
pub const MARGIN: usize = 4;
const LANES: usize = 4;
const VECTORS: usize = 16;
const ROWS: usize = LANES * VECTORS;
pub const WIDTH: usize = 64 - 2 * MARGIN;
pub const HEIGHT: usize = ROWS - 2 * MARGIN;

const COLUMNS: u64 = ((1 << WIDTH) - 1) << MARGIN;

/// [`WIDTH`] × [`HEIGHT`] cells inside an empty margin, in the order of [`crate::engine::block`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Tile([u64; ROWS]);

/// Which of the tiles that read this one would see a difference: itself, the one beside it, the one
/// above or below, and the one across the corner.
pub type Changes = [bool; 4];

const fn place_of(row: usize) -> usize {
    row % VECTORS * LANES + row / VECTORS
}

/// The rows and columns that neighbours read. They lie towards the south-east in the later layer.
const fn shared_edges(layer: usize) -> (std::ops::Range<usize>, u64) {
    let (top, left) = if layer == 1 { (HEIGHT - MARGIN, WIDTH - MARGIN) } else { (MARGIN, MARGIN) };
    (top..top + 2 * MARGIN, ((1 << (2 * MARGIN)) - 1) << left)
}

impl Tile {
    #[inline(always)]
    pub fn row(&self, y: usize) -> u64 {
        self.0[place_of(y + MARGIN)] >> MARGIN
    }

    /// Bits past [`WIDTH`] are left out.
    pub fn set_row(&mut self, y: usize, cells: u64) {
        self.0[place_of(y + MARGIN)] = cells << MARGIN & COLUMNS;
    }

    #[inline(always)]
    pub fn rows(&self) -> [u64; HEIGHT] {
        std::array::from_fn(|y| self.row(y))
    }

    /// In an order of their own.
    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// How it differs from an empty tile.
    pub fn reach(&self, layer: usize) -> Changes {
        let edge = shared_edges(layer).0.fold(0, |any, row| any | self.0[place_of(row)]);
        changes(self.0.iter().fold(0, |any, word| any | word), edge, layer)
    }
}

#[inline(always)]
fn changes(anywhere: u64, along_edge: u64, layer: usize) -> Changes {
    let side = shared_edges(layer).1;
    [anywhere != 0, anywhere & side != 0, along_edge != 0, along_edge & side != 0]
}

/// The lanes of `vector` that hold one of `rows`, as bits.
#[inline(always)]
fn lanes_within(vector: usize, rows: std::ops::Range<usize>) -> u64 {
    let lane = |lane: usize| u64::from(rows.contains(&(lane * VECTORS + vector))) << lane;
    lane(0) | lane(1) | lane(2) | lane(3)
}

#[inline(always)]
fn choose<S: Simd>(simd: S, lanes: u64, chosen: u64x4<S>, other: u64x4<S>) -> u64x4<S> {
    mask64x4::from_bitmask(simd, lanes).select(chosen, other)
}

/// One vector of the rows of `near`, moved by a margin, with those of `far` in the room that leaves.
#[inline(always)]
fn stacked<S: Simd, const LAYER: usize>(
    simd: S,
    near: &Tile,
    far: &Tile,
    index: usize,
) -> u64x4<S> {
    // A load that is one word off moves every row to the next lane.
    let (start, far_lane) = if LAYER == 1 {
        let row = index + ROWS - VECTORS;
        (place_of(index + MARGIN), (row >= HEIGHT).then(|| (LANES - 1, row + MARGIN - HEIGHT)))
    } else {
        let start = place_of(index + VECTORS - MARGIN) - 1;
        (start, (index < 2 * MARGIN).then(|| (0, index + HEIGHT - MARGIN)))
    };
    let rows = u64x4::from_slice(simd, &near.0[start..][..LANES]);
    match far_lane {
        Some((lane, row)) => {
            choose(simd, 1 << lane, u64x4::splat(simd, far.0[place_of(row)]), rows)
        }
        None => rows,
    }
}

/// The cells round a tile of `LAYER`, from the four tiles of the other layer that hold them.
#[inline(always)]
fn gather<S: Simd, const LAYER: usize>(simd: S, sources: [&Tile; 4]) -> [u64x4<S>; VECTORS] {
    let [own, beside, stacked_on, across] = sources;
    let (near, far) = (MARGIN as u32, (WIDTH - MARGIN) as u32);
    let mut rows = [u64x4::splat(simd, 0); VECTORS];
    for (index, row) in rows.iter_mut().enumerate() {
        let own = stacked::<S, LAYER>(simd, own, stacked_on, index);
        let beside = stacked::<S, LAYER>(simd, beside, across, index);
        *row = if LAYER == 1 { own >> near | beside << far } else { own << near | beside >> far };
    }
    rows
}

/// Replaces `target`, in `LAYER`, with what its `sources` become.
#[inline(always)]
pub fn visit<S: Simd, const LAYER: usize>(
    simd: S,
    (stepper, from_odd, generations): (&Stepper, bool, u32),
    sources: [&Tile; 4],
    target: &mut Tile,
) -> Changes {
    let mut rows = gather::<S, LAYER>(simd, sources);
    stepper.advance(&mut rows, from_odd, generations);
    let (zeros, columns) = (u64x4::splat(simd, 0), u64x4::splat(simd, COLUMNS));
    let (mut anywhere, mut along_edge) = (zeros, zeros);
    for (index, stored) in target.0.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let inside = choose(simd, lanes_within(index, MARGIN..ROWS - MARGIN), columns, zeros);
        let new = rows[index] & inside;
        let difference = new ^ u64x4::load_array(simd, *stored);
        anywhere |= difference;
        along_edge |= choose(simd, lanes_within(index, shared_edges(LAYER).0), difference, zeros);
        new.store_array(stored);
    }
    let any = |lanes: u64x4<S>| lanes[0] | lanes[1] | lanes[2] | lanes[3];
    changes(any(anywhere), any(along_edge), LAYER)
}
