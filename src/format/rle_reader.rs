//! Run-length encoded patterns: `3o` is three live cells, `b` a dead one, `$` ends a row, `!` all.

use super::decode::{is_blank, lines};
use super::header::{Header, is_size_line, without_code_tag};
use super::{Document, at_line};
use crate::pattern::{COORDINATE_LIMIT, Pattern, PatternBuilder, Point, Rect};
use crate::rule::RuleSpec;
use crate::text::Message;

/// A few bytes of RLE can describe any number of cells, so what they may unpack to has a limit.
const MAX_CELL_MEGABYTES: usize = 128;

pub fn read_rle(text: &str, chosen: Option<RuleSpec>) -> Result<Document, Message> {
    let lines = lines(text).map(|(number, line)| (number, without_code_tag(line)));
    let is_headerless = Shape::of(lines.clone().map(|(_, line)| line)) == Shape::WholeRows;
    let size_line = lines
        .clone()
        .find(|(_, line)| !is_headerless && is_size_line(line))
        .map(|(number, _)| number);
    let mut lines = lines.filter(|(_, line)| !line.is_empty()).peekable();

    let mut header = Header::default();
    while let Some((number, line)) = lines
        .next_if(|&(number, line)| size_line.map_or(line.starts_with('#'), |last| number <= last))
    {
        let read = match line.strip_prefix('#') {
            Some(comment) => header.read_comment(number, comment),
            None if is_size_line(line) => header.read_size_line(number, line),
            // Prose above the pattern, as in a forum post.
            None => Ok(()),
        };
        read.map_err(|cause| at_line(number, cause))?;
    }
    let spec = header.rule_spec(chosen)?;

    let mut lines = lines.filter(|(_, line)| !line.starts_with('#')).peekable();
    if size_line.is_none() && Shape::of(lines.clone().map(|(_, line)| line)) == Shape::Other {
        let is_web_page = lines.peek().is_some_and(|(_, line)| line.starts_with('<'));
        return Err(Message::new(if is_web_page { "file-web-page" } else { "file-no-pattern" }));
    }
    let mut body = Body::default();
    for (number, line) in lines {
        body.read_line(number, line).map_err(|cause| at_line(number, cause))?;
        if body.has_ended {
            break;
        }
    }

    let pattern = place(body.finish(header.size)?, &header, spec)?;
    Ok(header.into_document(pattern, spec))
}

/// What some lines look like. Without a header, prose and pictures made of `o` must not pass for cells.
#[derive(PartialEq)]
enum Shape {
    /// Several rows of cells, and their `!`.
    WholeRows,
    /// One row and its `!`, or rows that break off.
    Cells,
    Other,
}

impl Shape {
    fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let (mut has_live_cell, mut has_rows) = (false, false);
        let mut characters = lines.filter(|line| !line.starts_with('#')).flat_map(str::chars);
        let stop = characters.find(|&character| {
            has_live_cell |= matches!(character, 'o' | 'A');
            has_rows |= character == '$';
            !(matches!(character, 'o' | 'A' | '$' | 'b' | '.' | '0'..='9') || is_blank(character))
        });
        match (has_live_cell, has_rows, stop == Some('!')) {
            (true, true, true) => Self::WholeRows,
            (true, true, false) | (true, false, true) => Self::Cells,
            _ => Self::Other,
        }
    }
}

fn place(pattern: Pattern, header: &Header, spec: RuleSpec) -> Result<Pattern, Message> {
    let Some(drawn) = pattern.bounds() else { return Ok(pattern) };
    let corner = header.corner(spec.grid, (drawn.right() as u64, drawn.bottom() as u64));
    if (corner.x + drawn.right()).max(corner.y + drawn.bottom()) > COORDINATE_LIMIT {
        return Err(Message::new("rle-bad-position"));
    }
    let placed = Rect { x: drawn.x + corner.x, y: drawn.y + corner.y, ..drawn };
    // Cells that stick out only because the header's size is wrong are centred by their real size.
    let misplaced = header.position.is_none()
        && spec.grid.is_some_and(|grid| !Rect::from(grid).encloses(placed));
    Ok(if misplaced { pattern.centred() } else { pattern.moved(corner) })
}

/// The cells so far. A count may be split across lines, so it lives here too.
#[derive(Default)]
struct Body {
    cells: PatternBuilder,
    cursor: Point,
    count: Option<i64>,
    has_ended: bool,
    /// The first of the letters that old files use for live cells, and its line.
    marker: Option<(usize, char)>,
}

impl Body {
    fn read_line(&mut self, number: usize, line: &str) -> Result<(), Message> {
        for (index, character) in line.char_indices() {
            let rest = &line[index + character.len_utf8()..];
            match character {
                '0'..='9' => self.push_digit(character as i64 - '0' as i64)?,
                'b' | '.' => self.cursor.x = advanced(self.cursor.x, self.take_count()?)?,
                '$' => self.cursor = Point::new(0, advanced(self.cursor.y, self.take_count()?)?),
                '!' => self.has_ended = true,
                '[' if rest.get(..6).is_some_and(|tag| tag.eq_ignore_ascii_case("/code]")) => {
                    self.has_ended = true;
                }
                'p'..='y' if rest.starts_with(|next| matches!(next, 'A'..='X')) => {
                    return Err(
                        Message::new("rle-many-states").with("tag", &line[index..index + 2])
                    );
                }
                'B'..='X' => return Err(Message::new("rle-many-states").with("tag", character)),
                'o' | 'A' => self.push_live_run()?,
                'p'..='y' => {
                    self.marker.get_or_insert((number, character));
                    self.push_live_run()?;
                }
                _ if is_blank(character) => {}
                _ => return Err(Message::new("rle-bad-character").with("character", character)),
            }
            if self.has_ended {
                break;
            }
        }
        Ok(())
    }

    /// The final `!` is optional, but without it the cells must not look like prose, or cut off.
    fn finish(self, declared: Option<(u64, u64)>) -> Result<Pattern, Message> {
        let pattern = self.cells.finish();
        if self.has_ended {
            return Ok(pattern);
        }
        if let Some((number, character)) = self.marker {
            return Err(at_line(
                number,
                Message::new("rle-bad-character").with("character", character),
            ));
        }
        // A header that is about right about the width is believed about the height.
        let drawn_width = pattern.bounds().map_or(0, |bounds| bounds.right() as u64);
        let lacks_rows = declared.is_some_and(|(width, height)| {
            let is_believable = pattern.is_empty() || (width / 4..=width).contains(&drawn_width);
            is_believable && self.cursor.y as u64 + 1 < height
        });
        if lacks_rows || self.count.is_some() {
            Err(Message::new("rle-cut-off"))
        } else {
            Ok(pattern)
        }
    }

    fn push_digit(&mut self, digit: i64) -> Result<(), Message> {
        let tens = self.count.unwrap_or(0).saturating_mul(10);
        self.count = Some(advanced(tens, digit)?);
        Ok(())
    }

    fn take_count(&mut self) -> Result<i64, Message> {
        match self.count.take() {
            Some(0) => Err(Message::new("rle-zero-count")),
            count => Ok(count.unwrap_or(1)),
        }
    }

    fn push_live_run(&mut self) -> Result<(), Message> {
        let length = self.take_count()?;
        let end = advanced(self.cursor.x, length)?;
        if self.cells.heap_bytes() as u64 + length as u64 / 8 > (MAX_CELL_MEGABYTES << 20) as u64 {
            return Err(Message::new("rle-too-many-cells").with("megabytes", MAX_CELL_MEGABYTES));
        }
        self.cells.push_run(self.cursor, length as u64);
        self.cursor.x = end;
        Ok(())
    }
}

fn advanced(position: i64, distance: i64) -> Result<i64, Message> {
    let end = position.saturating_add(distance);
    if end < COORDINATE_LIMIT { Ok(end) } else { Err(Message::new("rle-count-too-large")) }
}
