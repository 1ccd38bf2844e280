use std::io::{self, Write};

use futures_lite::future::block_on;

use super::Document;
use super::about::Marks;
use super::carried::write_table;
use super::declared::has_margins;
use crate::pattern::{Rect, State};
use crate::rule::States;
use crate::task::Progress;

const LINE_LENGTH: usize = 70;
const BYTES_A_RUN: usize = 3;

/// Writes extended RLE, from which Golly reads back the cells, rule, position and generation.
pub fn write_rle(document: &Document, out: impl Write) -> io::Result<()> {
    block_on(write_rle_in_slices(document, out, &Progress::unlimited()))
}

/// Returns what [`write_rle`] writes.
pub(crate) fn rle_text(document: &Document) -> String {
    rle_text_within(document, None)
}

/// Works like [`rle_text`], but the header gives `frame`, so that the margins round the cells are kept.
pub(crate) fn rle_text_within(document: &Document, frame: Option<Rect>) -> String {
    let mut text = Vec::new();
    block_on(write_within(document, frame, &mut text, &Progress::unlimited()))
        .expect("memory takes any bytes");
    String::from_utf8_lossy(&text).into_owned()
}

pub(super) async fn write_rle_in_slices(
    document: &Document,
    out: impl Write,
    progress: &Progress,
) -> io::Result<()> {
    write_within(document, None, out, progress).await
}

async fn write_within(
    document: &Document,
    frame: Option<Rect>,
    mut out: impl Write,
    progress: &Progress,
) -> io::Result<()> {
    let cells = document.pattern.bounds().unwrap_or(Rect::centred(0, 0));
    let frame = frame.filter(|&frame| has_margins(frame, cells));
    let bounds = frame.unwrap_or_else(|| document.rle_area());
    write!(out, "#CXRLE Pos={},{}", bounds.x, bounds.y)?;
    if document.generation > 0 {
        write!(out, " Gen={}", document.generation)?;
    }
    writeln!(out)?;
    let about = document.about_for(Some(bounds), progress).await;
    about.write(&Marks::TAGS, &mut out, progress).await?;
    writeln!(out, "x = {}, y = {}, rule = {}", bounds.width, bounds.height, document.spec)?;

    let mut body = WrappedLines { out, line: Vec::new() };
    let mut cursor = bounds.corner();
    let is_plain = document.spec.rule.states() == States::Two;
    for (start, length, state) in document.pattern.runs() {
        if start.y > cursor.y {
            body.push((start.y - cursor.y) as u64, b"$")?;
            cursor.x = bounds.x;
        }
        body.push((start.x - cursor.x) as u64, if is_plain { b"b" } else { b"." })?;
        let letters = letters(state);
        body.push(length, if is_plain { b"o" } else { &letters[usize::from(state <= 24)..] })?;
        (cursor.x, cursor.y) = (start.x + length as i64, start.y);
        progress.spend(BYTES_A_RUN).await;
    }
    body.push(1, b"!")?;
    body.end_line(body.line.len())?;
    write_table(document, &mut body.out)?;
    body.out.flush()
}

/// Returns a state's prefix and letter. The first 24 states are written without the prefix.
fn letters(state: State) -> [u8; 2] {
    [b'o' + (state - 1) / 24, b'A' + (state - 1) % 24]
}

struct WrappedLines<W> {
    out: W,
    line: Vec<u8>,
}

impl<W: Write> WrappedLines<W> {
    fn push(&mut self, count: u64, tag: &[u8]) -> io::Result<()> {
        let before = self.line.len();
        match count {
            0 => return Ok(()),
            1 => {}
            2..=9 => self.line.push(b'0' + count as u8),
            _ => write!(self.line, "{count}")?,
        }
        self.line.extend(tag);
        if self.line.len() > LINE_LENGTH { self.end_line(before) } else { Ok(()) }
    }

    /// Writes the first `length` bytes as a line, and keeps the rest for the next.
    fn end_line(&mut self, length: usize) -> io::Result<()> {
        self.out.write_all(&self.line[..length])?;
        self.line.drain(..length);
        self.out.write_all(b"\n")
    }
}
