//! Right-to-left text. egui shapes a run of Hebrew, but neither orders runs nor wraps them.
//!
//! So lines are wrapped here in logical order, each is split into its visual runs, and each run
//! becomes a section of its own.

use std::ops::Range;

use egui::text::{ByteIndex, LayoutJob, LayoutSection};
use egui::{Align, TextFormat};
use unicode_bidi::{Level, ParagraphBidiInfo};

pub(crate) use crate::text::bidi::{
    has_right_to_left, isolated, mirrored, starts_leftwards, visual_order, without_isolates,
};

/// Lays out `lines`, which are byte ranges of `text`. Text with no right-to-left letter, such as a
/// rule, reads left to right in any language.
pub(crate) fn job(
    text: &str,
    lines: &[Range<usize>],
    is_mirrored: bool,
    format: &TextFormat,
) -> LayoutJob {
    let level = if is_mirrored && has_right_to_left(text) { Level::rtl() } else { Level::ltr() };
    let info = ParagraphBidiInfo::new(text, Some(level));
    let mut job = LayoutJob {
        halign: if is_mirrored && lines.len() > 1 { Align::RIGHT } else { Align::LEFT },
        ..LayoutJob::default()
    };
    // `LayoutJob::append` would merge the runs again.
    let mut push = |run: &str| {
        let start = job.text.len();
        // Hebrew keyboards type a geresh and gershayim, which the font lacks.
        job.text += &run.replace('\u{5f3}', "'").replace('\u{5f4}', "\"");
        job.sections.push(LayoutSection {
            leading_space: 0.0,
            byte_range: ByteIndex(start)..ByteIndex(job.text.len()),
            format: format.clone(),
        });
    };
    for (index, line) in lines.iter().filter(|line| !line.is_empty()).enumerate() {
        if index > 0 {
            push("\n");
        }
        let (levels, runs) = info.visual_runs(line.clone());
        for run in runs {
            let piece = without_isolates(&text[run.clone()]);
            // The shaper reverses only a run in which it finds a right-to-left letter.
            if piece.is_empty() {
                continue;
            }
            if levels[run.start].is_rtl() && !has_right_to_left(&piece) {
                push(&piece.chars().rev().map(mirrored).collect::<String>());
            } else {
                push(&piece);
            }
        }
    }
    job
}

/// Breaks at spaces outside isolates, or inside one that is too long for a line.
pub(crate) fn wrap(text: &str, widest: f32, width_of: impl Fn(&str) -> f32) -> Vec<Range<usize>> {
    let fits = |piece: &str| width_of(&without_isolates(piece)) <= widest;
    let mut lines = Vec::new();
    let (mut start, mut last_break, mut last_open_break, mut depth) = (0, None, None, 0);
    for (at, character) in text.char_indices().chain([(text.len(), ' ')]) {
        match character {
            '\u{2066}'..='\u{2068}' => depth += 1,
            '\u{2069}' => depth -= 1,
            ' ' => {
                while !fits(&text[start..at])
                    && let Some(end) = last_open_break
                        .take()
                        .or_else(|| last_break.take())
                        .filter(|&end| end > start)
                {
                    lines.push(start..end);
                    start = end + 1;
                }
                last_break = Some(at);
                last_open_break = if depth == 0 { Some(at) } else { last_open_break };
            }
            _ => {}
        }
    }
    lines.push(start..text.len());
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the sections from left to right.
    fn sections(text: &str, characters_a_line: f32) -> Vec<String> {
        let lines = wrap(text, characters_a_line, |piece| piece.chars().count() as f32);
        let job = job(text, &lines, true, &TextFormat::default());
        job.sections
            .iter()
            .map(|section| {
                job.text[section.byte_range.start.0..section.byte_range.end.0].to_owned()
            })
            .collect()
    }

    #[test]
    fn numbers_rules_and_brackets_keep_their_own_direction() {
        assert_eq!(
            sections("כל 30 דורות (B3/S23).", 99.0),
            [".(", "B3/S23", " דורות (", "30", "כל "]
        );
        assert_eq!(sections("לוח \u{2066}96 × 64\u{2069}", 99.0), ["96 × 64", "לוח "]);
        assert_eq!(sections("Ctrl+Z (1)", 99.0), ["Ctrl+Z (1)"]);
    }

    #[test]
    fn letters_set_one_by_one_keep_their_numbers_the_right_way_round() {
        let line: Vec<char> = "בן 12".chars().collect();
        let shown = visual_order(&line, true).into_iter().map(|(place, _)| line[place]);
        assert_eq!(shown.collect::<Vec<_>>(), ['1', '2', ' ', 'ן', 'ב']);
    }

    #[test]
    fn a_paragraph_starts_on_its_first_line() {
        assert_eq!(sections("אחת שתיים 3 ארבע חמש", 11.0), ["3", "אחת שתיים ", "\n", "ארבע חמש"]);
        assert_eq!(sections("לוח \u{2066}96 × 64\u{2069}", 9.0), ["לוח", "\n", "96 × 64"]);
    }
}
