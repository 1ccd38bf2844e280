//! The lines above a file's cells: `#` lines, and RLE's `x = 3, y = 3, rule = B3/S23`.

use super::decode::is_blank;
use super::{Document, at_line};
use crate::pattern::{COORDINATE_LIMIT, GENERATION_LIMIT, Pattern, Point, Rect};
use crate::rule::{Grid, RuleSpec};
use crate::text::Message;

const MAX_COMMENT_LINES: usize = 100_000;

/// What the opening lines say.
#[derive(Default)]
pub struct Header<'a> {
    /// Only a hint: it places the pattern on a finite board, and never clips or allocates.
    pub size: Option<(u64, u64)>,
    /// As written, with its line.
    pub rule: Option<(usize, &'a str)>,
    pub position: Option<Point>,
    pub generation: u64,
    pub name: Option<String>,
    pub author: Option<String>,
    pub comments: Vec<String>,
}

/// The line without a forum's `[code]` tag, if it starts with one.
pub fn without_code_tag(line: &str) -> &str {
    strip_word(line, "[code]").unwrap_or(line)
}

pub fn is_size_line(line: &str) -> bool {
    strip_field(line, "x").is_some()
}

impl<'a> Header<'a> {
    /// Takes a line that started with `#`, without that mark.
    pub fn read_comment(&mut self, number: usize, line: &'a str) -> Result<(), Message> {
        if let Some(fields) = strip_word(line, "CXRLE") {
            return self.read_extension(fields);
        }
        let (tag, text) = line.split_once(is_blank).unwrap_or((line, ""));
        let text = text.trim_start_matches(is_blank);
        match tag {
            "r" => self.rule = Some((number, text)),
            "N" if self.name.is_none() => self.name = Some(text.to_owned()),
            "O" if self.author.is_none() => self.author = Some(text.to_owned()),
            _ if self.comments.len() == MAX_COMMENT_LINES => {
                return Err(Message::new("rle-too-many-comments").with("limit", MAX_COMMENT_LINES));
            }
            "C" | "c" | "D" | "N" | "O" => self.comments.push(text.to_owned()),
            _ => self.comments.push(line.trim_start_matches(is_blank).to_owned()),
        }
        Ok(())
    }

    fn read_extension(&mut self, fields: &str) -> Result<(), Message> {
        let mut rest = fields;
        while !rest.is_empty() {
            if let Some(value) = strip_field(rest, "pos") {
                let (position, after) = position(value).ok_or(Message::new("rle-bad-position"))?;
                (self.position, rest) = (Some(position), after);
            } else if let Some(value) = strip_field(rest, "gen") {
                let (digits, after) = value.split_once(is_blank).unwrap_or((value, ""));
                let generation = digits.parse().ok().filter(|&count| count <= GENERATION_LIMIT);
                (self.generation, rest) =
                    (generation.ok_or(Message::new("rle-bad-generation"))?, after);
            } else {
                rest = rest.split_once(is_blank).map_or("", |(_, after)| after);
            }
        }
        Ok(())
    }

    pub fn read_size_line(&mut self, number: usize, line: &'a str) -> Result<(), Message> {
        let side = |text, name| {
            let (digits, rest) = split_number(strip_field(text, name)?);
            let rest = rest.trim_start_matches(|c| c == ',' || is_blank(c));
            // An absurd or negative size is as good as none.
            (!digits.is_empty()).then(|| (digits.parse().unwrap_or(0), rest))
        };
        let bad_header = || Message::new("rle-bad-header");
        let (width, rest) = side(line, "x").ok_or_else(bad_header)?;
        let (height, rest) = side(rest, "y").ok_or_else(bad_header)?;
        self.size = Some((width, height));
        if !rest.is_empty() {
            let rule = strip_field(rest, "rule").ok_or_else(bad_header)?;
            self.rule = Some((number, rule.trim_end_matches(',')));
        }
        Ok(())
    }

    /// A choice that names both rule and board spares the file's rule from being understood.
    pub fn rule_spec(&self, chosen: Option<RuleSpec>) -> Result<RuleSpec, Message> {
        let written = match self.rule {
            Some((number, text)) if chosen.is_none_or(|chosen| chosen.grid.is_none()) => {
                text.parse().map_err(|cause| at_line(number, cause))?
            }
            _ => RuleSpec::default(),
        };
        Ok(written.overridden_by(chosen))
    }

    pub fn into_document(self, pattern: Pattern, spec: RuleSpec) -> Document {
        let Self { generation, name, author, comments, .. } = self;
        Document { pattern, spec, generation, name, author, comments }
    }

    /// Where the first cell of the data goes, by Golly's conventions. Without a size, `drawn` stands in.
    pub fn corner(&self, grid: Option<Grid>, drawn: (u64, u64)) -> Point {
        let on_board = |board: Rect| {
            let (width, height) = self.size.unwrap_or(drawn);
            let fits = (1..=board.width).contains(&width) && (1..=board.height).contains(&height);
            if fits { Rect::centred(width, height) } else { board }.corner()
        };
        self.position.or(grid.map(Rect::from).map(on_board)).unwrap_or(Point::ORIGIN)
    }
}

fn position(text: &str) -> Option<(Point, &str)> {
    let coordinate = |text| {
        let (digits, rest) = split_number(text);
        let value: i64 = digits.parse().ok()?;
        (value.unsigned_abs() < COORDINATE_LIMIT as u64).then_some((value, rest))
    };
    let (x, rest) = coordinate(text)?;
    let (y, rest) = coordinate(strip_word(rest, ",")?)?;
    rest.chars().next().is_none_or(is_blank).then_some((Point::new(x, y), rest))
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(text.len()))
}

/// What follows `name =`.
fn strip_field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    strip_word(strip_word(text, name)?, "=")
}

/// What follows `word`, in any letter case and with any blanks round it.
fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.trim_start_matches(is_blank).split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then(|| rest.trim_start_matches(is_blank))
}
