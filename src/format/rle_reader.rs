//! RLE: comments, a header, and [`Runs`].

use super::decode::Text;
use super::header::{Header, is_size_line};
use super::reading::Pace;
use super::runs::{Dialect, Runs};
use super::sniff::is_headerless_rle;
use super::{Document, at_line};
use crate::rule::{Rule, RuleSpec};
use crate::text::Message;

pub async fn read(
    text: Text<'_>,
    chosen: Option<RuleSpec>,
    pace: &mut Pace,
) -> Result<Document, Message> {
    let (mut header, mut lines) = (Header::default(), text.lines());
    let (has_header, mut first_cells) = (!is_headerless_rle(text), None);
    for (number, line) in lines.by_ref() {
        let in_line = |cause| at_line(number, cause);
        if let Some(comment) = line.strip_prefix('#') {
            read_comment(&mut header, number, comment).map_err(in_line)?;
        } else if has_header && is_size_line(line) {
            first_cells = Some((number, header.read_size_line(number, line).map_err(in_line)?));
            break;
        } else if !has_header && !line.is_empty() {
            first_cells = Some((number, line));
            break;
        }
        // Any other line is prose above the pattern, as in a forum post.
        pace.advance(line.len() + 1).await;
    }
    let rules = header.rules(chosen)?;

    let mut runs = Runs::new(Dialect::Rle, rules.written.last());
    for (number, line) in first_cells.into_iter().chain(lines) {
        match line.strip_prefix('#') {
            // One that opens another pattern is not this one's.
            Some(comment) if runs.has_ended && !comment.starts_with("C ") => break,
            Some(comment) => header.read_remark(comment).map_err(|cause| at_line(number, cause))?,
            None if runs.has_ended => break,
            None => runs.read_line(number, line, pace).await?,
        }
        pace.advance(1).await;
    }
    let pattern = header.placed(runs.finish(header.size)?, rules.spec.grid)?;
    Ok(header.into_document(pattern, rules))
}

fn read_comment<'a>(
    header: &mut Header<'a>,
    number: usize,
    comment: &'a str,
) -> Result<(), Message> {
    // In RLE `#R` is usually a position, and Golly ignores it. A rule there is still meant.
    match comment.strip_prefix("R ").map(str::trim).filter(|text| text.parse::<Rule>().is_ok()) {
        Some(rule) => header.rule = Some((number, rule)),
        None => header.read_comment(number, comment)?,
    }
    Ok(())
}
