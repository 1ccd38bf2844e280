//! Golly's macrocell format: a quadtree, one node a line, children first. It is never expanded.

use super::decode::{is_blank, lines};
use super::header::Header;
use super::{Document, at_line};
use crate::pattern::tree::{Forest, LEAF_LEVEL, Leaf, Node, TWIG_LEVEL};
use crate::pattern::{GENERATION_LIMIT, Pattern, Point, Rect};
use crate::rule::RuleSpec;
use crate::text::Message;

const MAX_NODES: usize = 8_000_000;
/// Far above the plane's, because a root may have wide empty margins.
const MAX_LEVEL: u8 = 250;
/// The level of a line of `.`, `*` and `$`.
const PICTURE_LEVEL: u8 = 3;

pub fn is_macrocell(text: &str) -> bool {
    let opening = text.trim_start_matches(is_blank).get(..4);
    opening.is_some_and(|opening| opening.eq_ignore_ascii_case("[M2]"))
}

pub fn read_macrocell(text: &str, chosen: Option<RuleSpec>) -> Result<Document, Message> {
    let (mut header, mut nodes) = (Header::default(), Nodes::default());
    let lines = lines(text).filter(|(_, line)| !line.is_empty()).skip(1);
    if lines.clone().filter(|(_, line)| !line.starts_with('#')).nth(MAX_NODES).is_some() {
        return Err(Message::new("mc-too-many-nodes").with("limit", MAX_NODES));
    }
    for (number, line) in lines.clone() {
        if let Some(comment) = line.strip_prefix('#') {
            read_comment(&mut header, number, comment).map_err(|cause| at_line(number, cause))?;
        }
    }
    // Before the nodes, so that a rule with more states is refused by its name.
    let spec = header.rule_spec(chosen)?;
    for (number, line) in lines.filter(|(_, line)| !line.starts_with('#')) {
        nodes.read_line(line).map_err(|cause| at_line(number, cause))?;
    }
    Ok(header.into_document(nodes.finish()?, spec))
}

fn read_comment<'a>(header: &mut Header<'a>, number: usize, line: &'a str) -> Result<(), Message> {
    let (tag, text) = line.split_once(is_blank).unwrap_or((line, ""));
    match (tag, text.trim_start_matches(is_blank)) {
        ("R", rule) => header.rule = Some((number, rule)),
        ("G" | "g", digits) => {
            let generation = digits.parse().ok().filter(|&count| count <= GENERATION_LIMIT);
            header.generation = generation.ok_or(Message::new("mc-bad-generation"))?;
        }
        ("FRAMES", _) => return Err(Message::new("mc-timeline")),
        _ => header.read_comment(number, line)?,
    }
    Ok(())
}

struct Line {
    level: u8,
    /// Below a leaf's level, the cells themselves, a byte a row. From there on, a number in the forest.
    content: u64,
    is_used: bool,
}

#[derive(Default)]
struct Nodes {
    lines: Vec<Line>,
    forest: Forest,
}

impl Nodes {
    fn read_line(&mut self, line: &str) -> Result<(), Message> {
        let (level, content) = if line.starts_with(['.', '*', '$']) {
            (PICTURE_LEVEL, picture(line).ok_or(Message::new("mc-bad-picture"))?)
        } else {
            let (level, numbers) = numbers(line).ok_or(Message::new("mc-bad-line"))?;
            let mut quarters = [0; 4];
            for (quarter, number) in quarters.iter_mut().zip(numbers) {
                *quarter = self.quarter(level, number)?;
            }
            (level, self.join(level, quarters))
        };
        self.lines.push(Line { level, content, is_used: false });
        Ok(())
    }

    fn quarter(&mut self, level: u8, number: usize) -> Result<u64, Message> {
        match (level, number) {
            (_, 0) => Ok(0),
            (1, 1) => Ok(1),
            (1, state) => Err(Message::new("mc-many-states").with("state", state)),
            _ => {
                let line = self.lines.get_mut(number - 1).filter(|line| line.level == level - 1);
                let line = line.ok_or(Message::new("mc-bad-child").with("number", number))?;
                line.is_used = true;
                Ok(line.content)
            }
        }
    }

    fn join(&mut self, level: u8, quarters: [u64; 4]) -> u64 {
        let [nw, ne, sw, se] = quarters;
        if level < LEAF_LEVEL {
            let half = 1 << (level - 1);
            nw | ne << half | (sw | se << half) << (8 * half)
        } else if level == LEAF_LEVEL {
            let mut leaf = Leaf::EMPTY;
            for y in 0..Leaf::SIDE {
                let halves = if y < 8 { [nw, ne] } else { [sw, se] };
                *leaf.row_mut(y) = u16::from_le_bytes(halves.map(|half| half.to_le_bytes()[y % 8]));
            }
            self.forest.leaf(leaf).into()
        } else {
            self.forest.node(level, quarters.map(|id| id as u32)).id.into()
        }
    }

    /// There is no end marker, but in a whole file every node except the last is part of another.
    fn finish(mut self) -> Result<Pattern, Message> {
        let root = self.lines.pop().ok_or(Message::new("mc-no-nodes"))?;
        if self.lines.iter().any(|line| !line.is_used) {
            return Err(Message::new("mc-cut-off"));
        }
        if root.level < TWIG_LEVEL {
            return Ok(self.small_pattern(&root));
        }
        let tree = self.forest.into_tree(Node { level: root.level, id: root.content as u32 });
        let is_on_plane =
            |pattern: &Pattern| pattern.bounds().is_none_or(|b| Rect::PLANE.encloses(b));
        tree.map(Pattern::Tree).filter(is_on_plane).ok_or(Message::new("mc-too-wide"))
    }

    fn small_pattern(&self, root: &Line) -> Pattern {
        let side = 1 << root.level;
        let row = |y: usize| match root.level {
            LEAF_LEVEL => self.forest.leaves()[root.content as usize].row(y),
            _ => root.content.to_le_bytes()[y].into(),
        };
        let corner = Point::PIVOT - Point::new(side as i64 / 2, side as i64 / 2);
        let cells = (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
        let live = cells.filter(|&(x, y)| row(y) >> x & 1 == 1);
        live.map(|(x, y)| corner + Point::new(x as i64, y as i64)).collect()
    }
}

/// 8 × 8 cells, a byte a row.
fn picture(line: &str) -> Option<u64> {
    let (mut cells, mut x, mut y) = (0, 0, 0);
    for character in line.bytes() {
        match character {
            b'$' if y < 8 => (x, y) = (0, y + 1),
            b'.' | b'*' if x < 8 && y < 8 => {
                cells |= u64::from(character == b'*') << (8 * y + x);
                x += 1;
            }
            _ => return None,
        }
    }
    Some(cells)
}

fn numbers(line: &str) -> Option<(u8, [usize; 4])> {
    let mut words = line.split(is_blank).filter(|word| !word.is_empty());
    let level = words.next()?.parse().ok().filter(|level| (1..=MAX_LEVEL).contains(level))?;
    let mut numbers = [0; 4];
    for number in &mut numbers {
        *number = words.next()?.parse().ok()?;
    }
    words.next().is_none().then_some((level, numbers))
}
