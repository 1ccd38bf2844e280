//! Reads a `@TABLE` section.

use rustc_hash::FxHashMap;

use super::error::{LineError, TableError};
use super::rows::{Row, Rows, Slot, StateSet};
use super::sections::{Section, Statements};
use super::symmetry::Symmetry;
use super::{Inputs, Logic};
use crate::rule::{Neighbourhood, State};
use crate::task::Progress;

const HEADERS: [&str; 3] = ["n_states", "neighborhood", "symmetries"];
const MAX_ROWS: usize = 200_000;
const MAX_VARIABLES: usize = 50_000;

const NEIGHBOURHOODS: [(&str, Inputs); 4] = [
    ("vonNeumann", Inputs::Round(Neighbourhood::VonNeumann)),
    ("Moore", Inputs::Round(Neighbourhood::Moore)),
    ("hexagonal", Inputs::Round(Neighbourhood::Hexagonal)),
    ("oneDimensional", Inputs::WestAndEast),
];

/// Returns the index in [`HEADERS`] and the value, if the line is a header.
fn header(line: &str) -> Option<(usize, &str)> {
    let (key, value) = line.split_once(':')?;
    let key = key.trim().to_ascii_lowercase().replace("neighbour", "neighbor");
    Some((HEADERS.iter().position(|&header| header == key)?, value.trim()))
}

/// Reads a number of states, and returns the last state.
pub(super) fn last_state(text: &str) -> Result<State, LineError> {
    match text.parse::<u32>() {
        Ok(count @ 2..=256) => Ok((count - 1) as State),
        _ => Err(LineError::BadStateCount { text: text.into() }),
    }
}

pub(super) async fn read(
    section: Section<'_>,
    progress: &Progress,
) -> Result<(State, Inputs, Logic), TableError> {
    let (mut statements, mut headers) = (Statements::of(section, progress), [None; 3]);
    let first_line = loop {
        let Some((line, text)) = statements.next().await else { break section.line };
        let Some((index, value)) = header(text) else { break line };
        headers[index].get_or_insert((line, value));
    };
    let given = |index: usize| {
        let missing = || LineError::MissingHeader { header: format!("{}:", HEADERS[index]) };
        headers[index].ok_or_else(|| missing().at(first_line))
    };
    let (line, count) = given(0)?;
    let last = last_state(count).map_err(|cause| cause.at(line))?;
    let (line, name) = given(1)?;
    let inputs = NEIGHBOURHOODS.into_iter().find(|known| known.0.eq_ignore_ascii_case(name));
    let inputs =
        inputs.ok_or_else(|| LineError::BadNeighbourhood { text: name.into() }.at(line))?.1;
    let (line, name) = given(2)?;
    let symmetry = Symmetry::named(name, inputs).map_err(|cause| cause.at(line))?;

    let mut reader = RowsReader::new(last, inputs);
    let mut statements = Statements::of(section, progress);
    while let Some((line, text)) = statements.next().await {
        match header(text) {
            Some((index, value)) if given(index)?.1 == value => Ok(()),
            Some((index, _)) => Err(LineError::HeaderTwice { header: HEADERS[index].into() }),
            None => reader.read(line, text),
        }
        .map_err(|cause| cause.at(line))?;
    }
    let rows = Rows::new(reader.rows, reader.sets, inputs, symmetry, last, progress).await;
    Ok((last, inputs, Logic::Rows(rows)))
}

struct RowsReader<'a> {
    last: State,
    /// The words in a row: the cell, its neighbours and the output.
    row_len: usize,
    /// There is a set for each state, and then one for each declaration of a variable.
    sets: Vec<StateSet>,
    variables: FxHashMap<&'a str, u32>,
    rows: Vec<Row>,
}

impl<'a> RowsReader<'a> {
    fn new(last: State, inputs: Inputs) -> Self {
        let mut sets: Vec<_> = (0..=last).map(|_| StateSet::default()).collect();
        sets.iter_mut().zip(0..=last).for_each(|(set, state)| set.insert(state));
        let row_len = inputs.ring().len() + 2;
        Self { last, row_len, sets, variables: FxHashMap::default(), rows: Vec::new() }
    }

    fn read(&mut self, line: usize, text: &'a str) -> Result<(), LineError> {
        match text.split_once(char::is_whitespace) {
            Some((word, declaration)) if word.eq_ignore_ascii_case("var") => {
                self.declare(declaration)
            }
            _ => self.add_row(line, text),
        }
    }

    /// A variable comes before a number of the same spelling.
    fn set_of(&self, word: &str) -> Result<u32, LineError> {
        if let Some(&set) = self.variables.get(word) {
            return Ok(set);
        }
        match word.parse::<State>() {
            Ok(state) if state <= self.last => Ok(state.into()),
            _ if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(LineError::NoSuchState { state: word.into(), last: self.last })
            }
            _ => Err(LineError::UnknownWord { word: word.into() }),
        }
    }

    fn declare(&mut self, declaration: &'a str) -> Result<(), LineError> {
        if self.sets.len() - usize::from(self.last) > MAX_VARIABLES {
            return Err(LineError::TooManyVariables { limit: MAX_VARIABLES });
        }
        let is_gap = |c: char| c.is_whitespace() || "=,{}".contains(c);
        let mut words = declaration.split(is_gap).filter(|word| !word.is_empty());
        let (name, mut set) = (words.next(), StateSet::default());
        for word in words {
            set.extend(&self.sets[self.set_of(word)? as usize]);
        }
        let name = name.filter(|_| !set.members.is_empty()).ok_or(LineError::EmptyVariable)?;
        self.variables.insert(name, self.sets.len() as u32);
        self.sets.push(set);
        Ok(())
    }

    fn words(&self, text: &'a str) -> Vec<&'a str> {
        if self.last < 10 && self.variables.is_empty() && !text.contains(',') {
            text.matches(|c: char| !c.is_whitespace()).take(self.row_len).collect()
        } else {
            let words = text.split(|c: char| c == ',' || c.is_whitespace());
            words.filter(|word| !word.is_empty()).take(self.row_len).collect()
        }
    }

    fn add_row(&mut self, line: usize, text: &'a str) -> Result<(), LineError> {
        if self.rows.len() == MAX_ROWS {
            return Err(LineError::TooManyRows { limit: MAX_ROWS });
        }
        let words = self.words(text);
        let sets = words.iter().map(|word| self.set_of(word)).collect::<Result<Vec<_>, _>>()?;
        if words.len() < self.row_len {
            return Err(LineError::ShortRow { found: words.len(), wanted: self.row_len });
        }
        let has_choice = |set: u32| self.sets[set as usize].members.len() > 1;
        let is_bound = |&(_, set): &(&str, u32)| {
            has_choice(set) && sets.iter().filter(|&&other| other == set).count() > 1
        };
        let mut bound: Vec<_> = words.iter().copied().zip(sets.clone()).filter(is_bound).collect();
        // In Golly the name that sorts first changes fastest.
        bound.sort_unstable_by(|a, b| b.cmp(a));
        bound.dedup();
        let bound: Vec<u32> = bound.into_iter().map(|(_, set)| set).collect();
        let slot = |&set: &u32| {
            let variable = bound.iter().position(|&other| other == set);
            variable.map_or(Slot::Any(set), |index| Slot::Bound(index as u8))
        };
        let end = self.row_len - 1;
        let (centre, output) = (slot(&sets[0]), slot(&sets[end]));
        if matches!(output, Slot::Any(set) if has_choice(set)) {
            return Err(LineError::UnboundOutput { name: words[end].into() });
        }
        let neighbours = sets[1..end].iter().map(slot).collect();
        self.rows.push(Row { line, centre, neighbours, output, bound });
        Ok(())
    }
}
