//! What the user can type to go somewhere, in time or on the board.

use super::command::{Command, Look, Play};
use super::notice::Notice;
use super::workspace::Workspace;
use crate::pattern::Point;
use crate::text::{Message, parse_sum, starts_with_a_sign};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Generation(u64),
    Cell(Point),
}

impl Destination {
    /// Returns the way to read `text`, and any other way: `5,206` is a generation, but could be a cell.
    pub fn read(text: &str, workspace: &Workspace) -> Result<(Self, Option<Self>), Message> {
        match (generation(text, workspace), cell(text, workspace)) {
            (Some(Ok(generation)), cell) => Ok((generation, cell.and_then(Result::ok))),
            (_, Some(Ok(cell))) => Ok((cell, None)),
            (Some(Err(cause)), _) | (_, Some(Err(cause))) => Err(cause),
            (None, None) => Err("go-to-unreadable".into()),
        }
    }
}

/// A sum that begins with a sign counts from the generation on show.
fn generation(text: &str, workspace: &Workspace) -> Option<Result<Destination, Message>> {
    let from = if starts_with_a_sign(text) { workspace.on_show().generation } else { 0 };
    let sum = parse_sum(text).ok()?.saturating_add(from.into());
    let reachable = match u64::try_from(sum) {
        Ok(generation) => workspace.check_destination(generation),
        Err(_) if sum < 0 => Err(Notice::BeforeTimeline { earliest: workspace.earliest() }),
        Err(_) => Err(Notice::GenerationLimit),
    };
    Some(reachable.map(Destination::Generation).map_err(Into::into))
}

fn cell(text: &str, workspace: &Workspace) -> Option<Result<Destination, Message>> {
    let text = text.trim();
    let text = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text);
    // A space after a comma tells it from those that group digits, as in `12,000, -40`.
    let (x, y) = text.split_once(", ").or(text.split_once(',').filter(|it| !it.1.contains(',')))?;
    // Nobody writes a coordinate as `000` or `040`.
    if y.starts_with('0') && y[1..].starts_with(|next: char| next.is_ascii_digit()) {
        return None;
    }
    let [x, y] = [parse_sum(x).ok()?, parse_sum(y).ok()?].map(|sum| i64::try_from(sum).ok());
    let board = workspace.board().area();
    let cell = x.zip(y).map(|(x, y)| Point::new(x, y)).filter(|&cell| board.contains(cell));
    let off_the_board = || {
        let corners = [(board.x, board.y), (board.right() - 1, board.bottom() - 1)];
        let [first, last] = corners.map(|(x, y)| format!("{x}, {y}"));
        Message::new("go-to-off-the-board").with("first", first).with("last", last)
    };
    Some(cell.map(Destination::Cell).ok_or_else(off_the_board))
}

impl From<Destination> for Command {
    fn from(destination: Destination) -> Self {
        match destination {
            Destination::Generation(generation) => Play::GoTo(generation).into(),
            Destination::Cell(cell) => Look::Centre(cell).into(),
        }
    }
}
