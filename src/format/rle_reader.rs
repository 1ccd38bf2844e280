//! Reads RLE: comments, a header, runs of cells, and the notes after them.

use super::about::without_tag;
use super::declared::{Declared, has_margins};
use super::excerpt::{Excerpt, Lines, is_blank, unquoted};
use super::found::Found;
use super::header::{PatternHeader, ResolvedRule, RuleLookup};
use super::pieces::Pieces;
use super::rle_body::{Part, RleBody};
use super::rle_header::RleHeader;
use super::runs::{Dialect, RunReader};
use super::{Document, ReadError};
use crate::pattern::Rect;
use crate::rule::RuleSpec;
use crate::task::Progress;

pub(super) async fn read(
    found: &Found<'_>,
    lookup: &RuleLookup<'_>,
    declared: &mut Declared,
    progress: &Progress,
) -> Result<Document, ReadError> {
    let mut header = PatternHeader::default();
    let (above, beside) = found.above.split_last_line();
    header.read_lines(above, progress).await?;
    read_comments_beside(&mut header, found.cells.first_line, beside)?;

    if RleHeader::split(found.cells.lines().next().map_or("", |(_, line)| line)).is_none() {
        header.rule = header.rule.or(rule_of_a_stray_header(above, progress).await);
    }

    let (mut body, mut cells) = (RleBody::default(), None);
    for piece in Pieces::new(found.cells).filter(|piece| piece.tag.is_none()) {
        let number = piece.number();
        let mut line = None;
        for part in body.parts(piece.text) {
            let outcome = match part {
                Part::Fields(more) => {
                    header.rule = more.rule.map(|rule| (number, rule)).or(header.rule);
                    Ok(())
                }
                Part::Comment(comment) if cells.is_none() => header.read_comment(number, comment),
                Part::Comment(comment) => header.read_remark(comment),
                Part::Script(script) => header.read_note(script),
                Part::Cells(text) => {
                    line = Some(text);
                    Ok(())
                }
                Part::Gap | Part::End => Ok(()),
            };
            outcome.map_err(|cause| cause.at_line(number))?;
        }
        let Some(line) = line else {
            progress.spend(piece.length + 1).await;
            continue;
        };
        let (_, runs) = match &mut cells {
            Some(cells) => cells,
            None => cells.insert(start_cells(&mut header, &body, found, lookup, progress).await?),
        };
        runs.read_line(number, line, progress).await?;
    }
    let (rules, runs) = match cells {
        Some(cells) => cells,
        None => start_cells(&mut header, &body, found, lookup, progress).await?,
    };
    if body.is_in_script {
        return Err(ReadError::RleCutOff);
    }
    let margin = if unquoted(beside).is_empty() { beside } else { "" };
    read_notes(&mut header, found.below, margin, progress).await?;
    let pattern = runs.finish(header.size)?;
    let drawn = pattern.bounds();
    let pattern = header.placed(pattern, rules.spec.grid)?;
    let frame = header.size.zip(drawn).and_then(|((width, height), drawn)| {
        let frame = Rect { x: 0, y: 0, width, height };
        let placed = pattern.bounds().filter(|_| has_margins(frame, drawn))?;
        Some(frame.at(placed.corner() - drawn.corner()))
    });
    *declared = Declared { frame, has_rule: header.rule.is_some() };
    Ok(header.into_document(pattern, rules))
}

/// The header is whole once the cells start, and its rule says which states they may have.
async fn start_cells(
    header: &mut PatternHeader<'_>,
    body: &RleBody<'_>,
    found: &Found<'_>,
    lookup: &RuleLookup<'_>,
    progress: &Progress,
) -> Result<(ResolvedRule, RunReader), ReadError> {
    if let Some(fields) = body.header {
        fields.check().map_err(|cause| cause.at_line(found.cells.first_line))?;
        header.size = fields.size();
    }
    let rules = header.rules(lookup, progress).await?;
    let runs = RunReader::new(Dialect::Rle, rules.written.last());
    Ok((rules, runs))
}

/// Cells without a header may have lost it to the end of a comment or a sentence further up.
async fn rule_of_a_stray_header<'a>(
    above: Excerpt<'a>,
    progress: &Progress,
) -> Option<(usize, &'a str)> {
    // Several words that name no rule are the rest of a sentence.
    let is_rule = |rule: &&str| !rule.contains(is_blank) || rule.parse::<RuleSpec>().is_ok();
    let mut rule = None;
    for (number, line) in above.lines() {
        if let Some((header, "")) = RleHeader::find(line).and_then(RleHeader::split) {
            rule = header.rule.filter(is_rule).map(|rule| (number, rule));
        }
        progress.spend(line.len() + 1).await;
    }
    rule
}

/// Reads what stands before the header on its line, as when a paste has lost its line breaks.
fn read_comments_beside<'a>(
    header: &mut PatternHeader<'a>,
    number: usize,
    line: &'a str,
) -> Result<(), ReadError> {
    let line = unquoted(line);
    let is_tag = |&at: &usize| {
        at == 0
            || (line[..at].ends_with(is_blank) && line[at + 1..].starts_with(char::is_alphabetic))
    };
    let starts: Vec<_> = line.match_indices('#').map(|(at, _)| at).filter(is_tag).collect();
    header.has_more |= starts.first().map_or(!line.is_empty(), |&first| first > 0);
    for (&start, &end) in starts.iter().zip(starts.iter().skip(1).chain([&line.len()])) {
        let comment = line[start..end].trim_end_matches(is_blank);
        header.read_comment(number, comment).map_err(|cause| cause.at_line(number))?;
    }
    Ok(())
}

/// Keeps the text after the cells as comments. Only the `margin` that the header has too is dropped.
async fn read_notes(
    header: &mut PatternHeader<'_>,
    notes: Excerpt<'_>,
    margin: &str,
    progress: &Progress,
) -> Result<(), ReadError> {
    header.about.drop_gaps();
    let mut has_begun = false;
    for (number, line) in Lines(notes) {
        progress.spend(line.len() + 1).await;
        let line = match line.strip_prefix(margin).or(line.strip_prefix(margin.trim_end())) {
            // A quotation mark or a bracket may close the line of cells.
            _ if number == notes.first_line && !line.contains(char::is_alphanumeric) => "",
            _ if number == notes.first_line => line.trim_start_matches(is_blank),
            inner => inner.unwrap_or(line),
        };
        if line.chars().all(is_blank) {
            if has_begun {
                header.about.push_gap();
            }
            continue;
        }
        has_begun = true;
        header.read_note(without_tag(line)).map_err(|cause| cause.at_line(number))?;
    }
    Ok(())
}
