//! What an engine hands to the block kernel: a small block of cells in vectors, and scratch space.

use super::circuit::Circuit;
use super::word::Word;

/// A block of cells that an engine has loaded into vectors.
///
/// In each method, `done` is the number of generations that the block has already been stepped.
pub(crate) trait Block<V: Word>: Clone {
    const WORDS: usize;
    const ROW_WORDS: usize;

    fn word(&mut self, index: usize) -> &mut V;

    fn step(&mut self, circuit: &impl Circuit<V>, done: usize);

    /// Returns the words that the next step writes.
    fn inner_groups(&mut self, done: usize) -> &mut [WordGroup<V>];

    /// Visits the words that the next step reads, numbered in order: the inner ones, and a row
    /// above and below. Each comes as its cells' western neighbours, the cells, and their eastern
    /// neighbours.
    fn for_each_triple(&self, done: usize, visit: impl FnMut(usize, [V; 3]));
}

/// Returns the western neighbours, the cells and the eastern neighbours of rows of 32 cells.
#[inline(always)]
pub(crate) fn triple<V: Word>(word: V) -> [V; 3] {
    [word + word, word, word >> 1]
}

/// Steps 32 × 32 cells. Each lane holds four consecutive rows, one in each vector, so the rows above
/// and below are the vectors before and after, and only the two ends need a rotation of lanes.
#[inline(always)]
pub(crate) fn step_square<V: Word, C: Circuit<V>>(circuit: &C, [a, b, c, d]: [V; 4]) -> [V; 4] {
    let sums = [sum(circuit, a), sum(circuit, b), sum(circuit, c), sum(circuit, d)];
    let (mut above, mut below) = (sums[3], sums[0]);
    for (above, below) in above.as_mut().iter_mut().zip(below.as_mut()) {
        (*above, *below) = (lowered(*above), raised(*below));
    }
    let [a, b] = circuit.pair([above, sums[0], sums[1], sums[2]], [a, b]);
    let [c, d] = circuit.pair([sums[1], sums[2], sums[3], below], [c, d]);
    [a, b, c, d]
}

/// Moves each of eight lanes on by one. The row that wraps round lands in a margin.
#[inline(always)]
pub(crate) fn lowered<V: Word>(word: V) -> V {
    word.slide::<7>(word)
}

#[inline(always)]
pub(crate) fn raised<V: Word>(word: V) -> V {
    word.slide::<1>(word)
}

#[inline(always)]
fn sum<V: Word, C: Circuit<V>>(circuit: &C, word: V) -> C::Sum {
    let [west, centre, east] = triple(word);
    circuit.sum(west, centre, east)
}

/// Words are stepped four at a time, which spreads the cost of each lookup in a rule.
pub(crate) type WordGroup<V> = [V; 4];
/// Up to eight values that are derived from each word that [`Block::for_each_triple`] visits.
pub(crate) type Features<V> = [[V; 68]; 8];

/// Working memory for the rules that need more than a circuit.
pub(crate) struct ScratchSpace<V> {
    pub(crate) features: Features<V>,
    /// The values of a diagram's nodes.
    pub(crate) slots: [WordGroup<V>; 256],
}

/// A [`ScratchSpace`] that is allocated on first use.
pub(crate) struct Scratch<V>(Option<Box<ScratchSpace<V>>>);

impl<V: Word> Scratch<V> {
    pub(crate) const NONE: Self = Self(None);

    #[inline(always)]
    pub(super) fn space(&mut self, simd: V::Simd) -> &mut ScratchSpace<V> {
        match &mut self.0 {
            Some(space) => space,
            none => none.insert(Self::new_space(simd)),
        }
    }

    /// This is never inlined, because it takes a large stack frame.
    #[cold]
    #[inline(never)]
    fn new_space(simd: V::Simd) -> Box<ScratchSpace<V>> {
        let zeros = V::zeros(simd);
        let mut space =
            Box::new(ScratchSpace { features: [[zeros; _]; _], slots: [[zeros; 4]; _] });
        space.slots[1] = [!zeros; 4];
        space
    }
}
