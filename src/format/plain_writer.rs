//! Writes plaintext `.cells` and Life 1.06, which hold only the cells of Life.

use std::io::{self, Read, Write};

use futures_lite::future::block_on;

use super::Document;
use super::about::Marks;
use super::header::hinted_rule;
use crate::pattern::Rect;
use crate::task::Progress;

/// If a comment names a rule, Life must be stated, or the reader would take the comment's rule.
fn needs_its_rule(document: &Document) -> bool {
    document.about.comments.iter().any(|comment| hinted_rule(comment).is_some())
}

fn write_about(document: &Document, marks: &Marks, out: &mut impl Write) -> io::Result<()> {
    let progress = &Progress::unlimited();
    block_on(async { document.about_for(None, progress).await.write(marks, out, progress).await })
}

pub(crate) fn write_plaintext(document: &Document, mut out: impl Write) -> io::Result<()> {
    if document.about == Default::default() {
        // Golly knows the format by its first mark.
        writeln!(out, "!Name:")?;
    }
    write_about(document, &Marks::PLAINTEXT, &mut out)?;
    if needs_its_rule(document) {
        writeln!(out, "!Rule: B3/S23")?;
    }
    let bounds = document.pattern.bounds().unwrap_or(Rect::centred(1, 1));
    let mut repeat = |byte: u8, count: i64| {
        io::copy(&mut io::repeat(byte).take(count as u64), &mut out).map(drop)
    };
    let (mut runs, mut x) = (document.pattern.runs().peekable(), bounds.x);
    for y in bounds.y..bounds.bottom() {
        while let Some((start, length, _)) = runs.next_if(|(start, ..)| start.y == y) {
            repeat(b'.', start.x - x)?;
            repeat(b'O', length as i64)?;
            x = start.x + length as i64;
        }
        repeat(b'.', bounds.right() - std::mem::replace(&mut x, bounds.x))?;
        repeat(b'\n', 1)?;
    }
    out.flush()
}

pub(crate) fn write_life_106(document: &Document, mut out: impl Write) -> io::Result<()> {
    writeln!(out, "#Life 1.06")?;
    write_about(document, &Marks::LIFE, &mut out)?;
    if needs_its_rule(document) {
        writeln!(out, "#R 23/3")?;
    }
    document.pattern.cells().try_for_each(|cell| writeln!(out, "{} {}", cell.x, cell.y))?;
    out.flush()
}
