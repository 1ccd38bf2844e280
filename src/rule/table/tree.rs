//! A `@TREE` section: a decision tree that asks for one cell's state on each level.

use super::error::{LineError, TableError};
use super::rows_reader::last_state;
use super::sections::{Section, Statements};
use super::{Inputs, Logic, Square};
use crate::rule::{Neighbourhood, State};
use crate::task::Progress;

const HEADERS: [&str; 3] = ["num_states", "num_neighbors", "num_nodes"];

#[derive(Debug)]
pub(super) struct DecisionTree {
    /// Each node has an entry for each state: where a node of the level below starts, or on the
    /// lowest level the next state.
    entries: Vec<u32>,
    root: u32,
    /// The places of a square, in the order in which they are asked for.
    order: &'static [usize],
}

impl DecisionTree {
    pub(super) fn next(&self, square: Square) -> State {
        let descend =
            |node: u32, &place: &usize| self.entries[node as usize + usize::from(square[place])];
        self.order.iter().fold(self.root, descend) as State
    }
}

fn number(word: &str) -> Result<u32, LineError> {
    word.parse().map_err(|_| LineError::NotANumber { word: word.into() })
}

pub(super) async fn read(
    section: Section<'_>,
    progress: &Progress,
) -> Result<(State, Inputs, Logic), TableError> {
    let (mut statements, mut headers) = (Statements::of(section, progress), [None; 3]);
    let mut next = statements.next().await;
    while let Some((line, text)) = next.filter(|(_, text)| text.contains('=')) {
        let (key, value) = text.split_once('=').unwrap_or_default();
        let index = HEADERS.iter().position(|header| header.eq_ignore_ascii_case(key.trim()));
        let index = index.ok_or_else(|| LineError::NotANumber { word: text.into() }.at(line))?;
        if headers[index].replace((line, value.trim())).is_some() {
            return Err(LineError::HeaderTwice { header: HEADERS[index].into() }.at(line));
        }
        next = statements.next().await;
    }
    let mut last_line = next.map_or(section.line, |(line, _)| line);
    let given = |index: usize| {
        let missing = || LineError::MissingHeader { header: format!("{}=", HEADERS[index]) };
        headers[index].ok_or_else(|| missing().at(last_line))
    };
    let (line, count) = given(0)?;
    let last = last_state(count).map_err(|cause| cause.at(line))?;
    let (neighbourhood, order): (_, &[usize]) = match given(1)? {
        (_, "4") => (Neighbourhood::VonNeumann, &[1, 3, 5, 7, 4]),
        (_, "8") => (Neighbourhood::Moore, &[0, 2, 6, 8, 1, 3, 5, 7, 4]),
        (line, text) => return Err(LineError::BadNeighbourCount { text: text.into() }.at(line)),
    };
    let (count_line, count) = given(2)?;
    let wanted = number(count).map_err(|cause| cause.at(count_line))?;

    let top = order.len() as u32;
    let mut nodes = Nodes { last, top, levels: Vec::new(), entries: Vec::new() };
    while let Some((line, text)) = next {
        nodes.read(text).map_err(|cause| cause.at(line))?;
        (last_line, next) = (line, statements.next().await);
    }
    if nodes.levels.len() != wanted as usize {
        return Err(LineError::NodeCount { found: nodes.levels.len(), wanted }.at(count_line));
    }
    if nodes.levels.last() != Some(&top) {
        return Err(LineError::BadRoot { top }.at(last_line));
    }
    let root = (wanted - 1) * (u32::from(last) + 1);
    let tree = DecisionTree { entries: nodes.entries, root, order };
    Ok((last, Inputs::Round(neighbourhood), Logic::Tree(tree)))
}

/// The nodes that have been read. They take memory by the text, whatever the headers promise.
struct Nodes {
    last: State,
    top: u32,
    levels: Vec<u32>,
    entries: Vec<u32>,
}

impl Nodes {
    fn read(&mut self, text: &str) -> Result<(), LineError> {
        let (mut words, states) = (text.split_whitespace(), usize::from(self.last) + 1);
        let level = number(words.next().unwrap_or_default())?;
        if !(1..=self.top).contains(&level) {
            return Err(LineError::BadLevel { level, top: self.top });
        }
        let found = words.clone().count();
        if found != states {
            return Err(LineError::NodeLength { found, wanted: states });
        }
        for word in words {
            let entry = match number(word)? {
                state if level == 1 && state <= self.last.into() => state,
                _ if level == 1 => {
                    return Err(LineError::NoSuchState { state: word.into(), last: self.last });
                }
                child if self.levels.get(child as usize) == Some(&(level - 1)) => {
                    child * states as u32
                }
                child => return Err(LineError::BadChild { child, level: level - 1 }),
            };
            self.entries.push(entry);
        }
        self.levels.push(level);
        Ok(())
    }
}
