//! Reads and writes what follows the colon in a rule string: `P30,20`, `T30+5,20`, `T0,20`,
//! `K30*,20`, `C30` or `S30`.

use std::fmt;

use super::error::RuleError;
use super::{Axis, Edges, Topology};

const LONGEST: usize = 100;

/// One side as it is written. A star marks it as twisted.
#[derive(Clone, Copy)]
struct Side {
    length: u64,
    is_twisted: bool,
    shift: i32,
}

fn side(text: &str) -> Option<Side> {
    let (length, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let shift = rest.strip_prefix('*').unwrap_or(rest);
    Some(Side {
        length: length.parse().ok()?,
        is_twisted: shift != rest,
        shift: if shift.is_empty() {
            0
        } else {
            shift.parse().ok().filter(|_| shift.starts_with(['+', '-']))?
        },
    })
}

/// Returns `None` for the infinite plane.
pub(crate) fn parse(text: &str) -> Result<Option<Topology>, RuleError> {
    let refused = || RuleError::UnreadableTopology { grid: text.into() };
    let mut characters = text.chars().filter(|c| !c.is_whitespace());
    if text.len() > LONGEST {
        return Err(refused());
    }
    let Some(letter) = characters.next() else { return Ok(None) };
    let size: String = characters.collect();
    let (width, height) = match size.split_once(',') {
        Some((width, height)) => side(width).zip(side(height)),
        None => side(&size).map(|side| (side, Side { is_twisted: false, shift: 0, ..side })),
    }
    .ok_or_else(refused)?;
    let marks = [width, height].map(|side| (side.is_twisted, side.shift));
    let edges = match (letter.to_ascii_uppercase(), marks) {
        ('P' | 'T', [(false, 0), (false, 0)]) if width.length.max(height.length) == 0 => {
            return Ok(None);
        }
        ('P', [(false, 0), (false, 0)]) => Edges::Walls,
        ('T', [(false, 0), (false, 0)]) => Edges::Joined,
        ('T', [(false, by), (false, 0)]) => Edges::Shifted(Axis::Width, by),
        ('T', [(false, 0), (false, by)]) => Edges::Shifted(Axis::Height, by),
        ('K', [(true, by), (false, 0)]) => Edges::Klein(Axis::Width, by != 0),
        ('K', [(false, 0), (_, by)]) => Edges::Klein(Axis::Height, by != 0),
        ('C', [(false, 0), (false, 0)]) => Edges::CrossSurface,
        ('S', [(false, 0), (false, 0)]) => Edges::Sphere,
        _ => return Err(refused()),
    };
    Topology::new(width.length, height.length, edges).map(Some)
}

impl fmt::Display for Topology {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.width(), self.height());
        let (letter, axis, marks) = match self.edges() {
            Edges::Sphere => return write!(out, "S{width}"),
            Edges::Walls => ('P', Axis::Width, String::new()),
            Edges::Joined => ('T', Axis::Width, String::new()),
            Edges::CrossSurface => ('C', Axis::Width, String::new()),
            Edges::Shifted(axis, by) => ('T', axis, format!("{by:+}")),
            Edges::Klein(axis, is_shifted) => {
                ('K', axis, if is_shifted { "*+1" } else { "*" }.into())
            }
        };
        match axis {
            Axis::Width => write!(out, "{letter}{width}{marks},{height}"),
            Axis::Height => write!(out, "{letter}{width},{height}{marks}"),
        }
    }
}

impl TryFrom<String> for Topology {
    type Error = RuleError;

    fn try_from(grid: String) -> Result<Self, RuleError> {
        parse(&grid)?.ok_or(RuleError::UnreadableTopology { grid })
    }
}

impl From<Topology> for String {
    fn from(grid: Topology) -> Self {
        grid.to_string()
    }
}
