//! Any table of 3 × 3 squares, as a decision diagram: each node picks between two earlier ones by
//! one of the nine cells, for a whole vector of cells at once.

use rustc_hash::FxHashMap;

use super::block::{Block, ScratchSpace};
use super::word::{Word, select};
use crate::rule::Table;

/// Nodes 0 and 1 are the constants 0 and 1. No diagram of nine cells has more than 143 nodes.
#[derive(Clone)]
pub(crate) struct Diagram {
    /// Each level, from the bottom up, is the cell that it tests and its nodes. A node names the
    /// nodes to take if that cell is dead and if it is alive.
    levels: Vec<(usize, Vec<[u8; 2]>)>,
    root: u8,
}

impl Diagram {
    /// The order of the cells decides the size, so each cell is moved to its best place in turn.
    pub(crate) fn new(table: &Table) -> Self {
        let mut order: Vec<usize> = (0..9).collect();
        for cell in (0..9).chain(0..9) {
            order.retain(|&other| other != cell);
            let with_cell_at = |place: usize| [&order[..place], &[cell], &order[place..]].concat();
            let orders = (0..9).map(with_cell_at);
            order =
                orders.min_by_key(|order| Self::ordered(table, order).size()).unwrap_or_default();
        }
        Self::ordered(table, &order)
    }

    pub(crate) fn size(&self) -> usize {
        self.levels.iter().map(|(_, nodes)| nodes.len()).sum()
    }

    fn ordered(table: &Table, order: &[usize]) -> Self {
        let mut squares = vec![0];
        for cell in order {
            squares.extend_from_within(..);
            let half = squares.len() / 2;
            squares[half..].iter_mut().for_each(|square| *square |= 0x100 >> cell);
        }
        let mut choices: Vec<u8> =
            squares.iter().map(|&square| u8::from(table.next(square))).collect();
        let (mut levels, mut count) = (Vec::new(), 2);
        for &cell in order {
            let (mut nodes, mut numbers) = (Vec::new(), FxHashMap::default());
            let number = |&pair: &[u8; 2]| match pair {
                [dead, alive] if dead == alive => dead,
                _ => *numbers.entry(pair).or_insert_with(|| {
                    nodes.push(pair);
                    count += 1;
                    count - 1
                }),
            };
            choices = choices.as_chunks().0.iter().map(number).collect();
            levels.extend((!nodes.is_empty()).then_some((cell, nodes)));
        }
        Self { levels, root: choices[0] }
    }

    #[inline(always)]
    pub(crate) fn step<V: Word, B: Block<V>>(
        &self,
        block: &mut B,
        done: usize,
        ScratchSpace { features, slots }: &mut ScratchSpace<V>,
    ) {
        block.for_each_triple(
            done,
            #[inline(always)]
            |index, cells| (0..3).for_each(|column| features[column][index] = cells[column]),
        );
        for (first, group) in (0..B::WORDS).step_by(4).zip(block.inner_groups(done)) {
            let mut number = 2u8;
            for (cell, nodes) in &self.levels {
                let cell = &features[cell % 3][first + cell / 3 * B::ROW_WORDS..][..4];
                let cell = [cell[0], cell[1], cell[2], cell[3]];
                for &[dead, alive] in nodes {
                    let (mut value, alive) = (slots[usize::from(dead)], slots[usize::from(alive)]);
                    for index in 0..4 {
                        value[index] = select(cell[index], alive[index], value[index]);
                    }
                    slots[usize::from(number)] = value;
                    number = number.wrapping_add(1);
                }
            }
            *group = slots[usize::from(self.root)];
        }
    }
}
