//! Writes plaintext `.cells` and Life 1.06, which hold only the cells of Life.

use std::io::{self, Read, Write};

use super::Document;
use super::about::Marks;
use super::header::hinted_rule;
use crate::pattern::Rect;
use crate::task::Progress;

const BYTES_A_PAIR: usize = 10;

/// If a comment names a rule, Life must be stated, or the reader would take the comment's rule.
fn needs_its_rule(document: &Document) -> bool {
    document.about.comments.iter().any(|comment| hinted_rule(comment).is_some())
}

pub(super) async fn write_plaintext(
    document: &Document,
    mut out: impl Write,
    progress: &Progress,
) -> io::Result<()> {
    if document.about == Default::default() {
        // Golly knows the format by its first mark.
        writeln!(out, "!Name:")?;
    }
    document.about_for(None, progress).await.write(&Marks::PLAINTEXT, &mut out, progress).await?;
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
        progress.spend(bounds.width as usize).await;
    }
    out.flush()
}

pub(super) async fn write_life_106(
    document: &Document,
    mut out: impl Write,
    progress: &Progress,
) -> io::Result<()> {
    writeln!(out, "#Life 1.06")?;
    document.about_for(None, progress).await.write(&Marks::LIFE, &mut out, progress).await?;
    if needs_its_rule(document) {
        writeln!(out, "#R 23/3")?;
    }
    for cell in document.pattern.cells() {
        writeln!(out, "{} {}", cell.x, cell.y)?;
        progress.spend(BYTES_A_PAIR).await;
    }
    out.flush()
}
