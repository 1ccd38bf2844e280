use std::io::{self, Write};

use futures_lite::future::block_on;
use rustc_hash::FxHashMap;

use super::Document;
use super::about::Marks;
use super::carried::write_table;
use crate::pattern::tree::{LEAF_LEVEL, LeafPlanes, Node, Quadtree, Tree};
use crate::rule::States;
use crate::task::Progress;

pub(super) const OWN_SIGNATURE: &str = "[M2] (Vivarium)";

const BYTES_A_NODE: usize = 100;

/// Writes macrocell, from which Golly reads back the cells, rule, position and generation.
pub(crate) fn write_macrocell(document: &Document, out: impl Write) -> io::Result<()> {
    block_on(write_macrocell_in_slices(document, out, &Progress::unlimited()))
}

pub(super) async fn write_macrocell_in_slices(
    document: &Document,
    mut out: impl Write,
    progress: &Progress,
) -> io::Result<()> {
    writeln!(out, "{OWN_SIGNATURE}\n#R {}", document.spec)?;
    if document.generation > 0 {
        writeln!(out, "#G {}", document.generation)?;
    }
    document.about_for(None, progress).await.write(&Marks::TAGS, &mut out, progress).await?;
    let tree = document.pattern.to_tree_in_slices(progress).await;
    if tree.root().is_empty() {
        // A file without nodes could not be told from one that was cut off.
        writeln!(out, "{LEAF_LEVEL} 0 0 0 0")?;
        write_table(document, &mut out)?;
        return out.flush();
    }
    let sizes =
        std::iter::once(tree.leaf_count() as usize).chain(tree.levels().iter().map(Vec::len));
    let mut writer = NodeWriter {
        numbers: sizes.map(|size| vec![0; size]).collect(),
        pictures: FxHashMap::default(),
        small_nodes: FxHashMap::default(),
        has_pictures: document.spec.rule.states() == States::Two,
        lines: 0,
        tree: &tree,
        out,
    };
    let mut path = vec![tree.root()];
    while let Some(&node) = path.last() {
        if let Some(quarter) = writer.unwritten_quarter(node) {
            path.push(quarter);
        } else {
            writer.node(node)?;
            path.pop();
            progress.spend(BYTES_A_NODE).await;
        }
    }
    write_table(document, &mut writer.out)?;
    writer.out.flush()
}

struct NodeWriter<'a, W> {
    tree: &'a Quadtree,
    out: W,
    lines: u64,
    /// Each node has its line's number here, by level from the leaves up, or 0 while it is unwritten.
    numbers: Vec<Vec<u64>>,
    /// With two states the lowest nodes are pictures of 8 × 8. With more, they go down to 2 × 2 states.
    has_pictures: bool,
    pictures: FxHashMap<[u8; 8], u64>,
    small_nodes: FxHashMap<(u8, [u64; 4]), u64>,
}

impl<W: Write> NodeWriter<'_, W> {
    fn number(&self, node: Node) -> u64 {
        self.numbers[usize::from(node.level - LEAF_LEVEL)][node.id as usize]
    }

    fn unwritten_quarter(&self, node: Node) -> Option<Node> {
        let ids = (node.level > LEAF_LEVEL).then(|| self.tree.quarters(node))?;
        ids.map(|id| node.below(id)).into_iter().find(|&it| !it.is_empty() && self.number(it) == 0)
    }

    /// Writes a node whose quarters are written already.
    fn node(&mut self, node: Node) -> io::Result<()> {
        let mut quarters = [0; 4];
        for (index, quarter) in quarters.iter_mut().enumerate() {
            *quarter = if node.level > LEAF_LEVEL {
                self.number(node.below(self.tree.quarters(node)[index]))
            } else if self.has_pictures {
                let leaf = self.tree.leaf(node.id);
                let row = |y: usize| leaf.row(index / 2 * 8 + y).to_le_bytes()[index % 2];
                self.picture(std::array::from_fn(row))?
            } else {
                self.small_node(
                    &self.tree.leaf_planes(node.id),
                    LEAF_LEVEL - 1,
                    [index % 2, index / 2],
                )?
            };
        }
        let number = self.line(node.level, quarters)?;
        self.numbers[usize::from(node.level - LEAF_LEVEL)][node.id as usize] = number;
        Ok(())
    }

    fn line(&mut self, level: u8, [nw, ne, sw, se]: [u64; 4]) -> io::Result<u64> {
        writeln!(self.out, "{level} {nw} {ne} {sw} {se}")?;
        self.lines += 1;
        Ok(self.lines)
    }

    /// Writes a square of a leaf, given by its place among those of its level, and returns its
    /// number. A single cell's number is its state.
    fn small_node(
        &mut self,
        leaf_planes: &LeafPlanes,
        level: u8,
        [x, y]: [usize; 2],
    ) -> io::Result<u64> {
        if level == 0 {
            return Ok(leaf_planes.row(y).state(x as u32).into());
        }
        let mut quarters = [0; 4];
        for (index, quarter) in quarters.iter_mut().enumerate() {
            *quarter =
                self.small_node(leaf_planes, level - 1, [2 * x + index % 2, 2 * y + index / 2])?;
        }
        if let Some(number) =
            self.small_nodes.get(&(level, quarters)).or((quarters == [0; 4]).then_some(&0))
        {
            return Ok(*number);
        }
        let number = self.line(level, quarters)?;
        self.small_nodes.insert((level, quarters), number);
        Ok(number)
    }

    fn picture(&mut self, rows: [u8; 8]) -> io::Result<u64> {
        let Some(last) = rows.iter().rposition(|&row| row != 0) else { return Ok(0) };
        if let Some(&number) = self.pictures.get(&rows) {
            return Ok(number);
        }
        let mut line = Vec::new();
        for row in &rows[..=last] {
            let cell = |x| if row >> x & 1 == 1 { b'*' } else { b'.' };
            line.extend((0..8 - row.leading_zeros()).map(cell).chain([b'$']));
        }
        line.push(b'\n');
        self.out.write_all(&line)?;
        self.lines += 1;
        self.pictures.insert(rows, self.lines);
        Ok(self.lines)
    }
}
