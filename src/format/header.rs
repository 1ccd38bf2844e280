//! What the lines round a file's cells say: its comments, its rule, and where the cells go.

use super::about::{AboutBuilder, Field, without_separator, without_tag};
use super::excerpt::{Excerpt, is_blank, split_number, strip_field, strip_word};
use super::script::Anchor;
use super::{Document, ReadError, RuleFinder};
use crate::pattern::{COORDINATE_LIMIT, GENERATION_LIMIT, Pattern, Point, Rect};
use crate::rule::{RuleSpec, States, Topology};
use crate::task::Progress;

/// What the opening lines say.
#[derive(Default)]
pub(crate) struct PatternHeader<'a> {
    /// The size is only a hint: it places the pattern on a finite board, and never clips or allocates.
    pub(crate) size: Option<(u64, u64)>,
    /// The rule is kept as it was written, after the number of its line.
    pub(crate) rule: Option<(usize, &'a str)>,
    pub(crate) position: Option<Point>,
    pub(crate) generation: u64,
    pub(super) about: AboutBuilder,
    /// A comment named this rule, which counts only if the file gives no other.
    pub(crate) hinted_rule: Option<RuleSpec>,
    pub(crate) has_more: bool,
    /// The file's rectangle has come to lie here. Without one, it is that of the live cells.
    pub(super) area: Option<Rect>,
}

/// Where a file's rule is looked for, and the rule that is to stand in for it.
pub(super) struct RuleLookup<'a> {
    pub(super) finder: &'a RuleFinder,
    pub(super) chosen: Option<RuleSpec>,
}

/// The rule that a pattern is to run under, and the states that its file is written in.
#[derive(Clone)]
pub(crate) struct ResolvedRule {
    pub(crate) spec: RuleSpec,
    pub(crate) written: States,
}

impl<'a> PatternHeader<'a> {
    /// Reads the comments in some lines that may have prose too.
    pub(super) async fn read_lines(
        &mut self,
        lines: Excerpt<'a>,
        progress: &Progress,
    ) -> Result<(), ReadError> {
        for (number, line) in lines.lines() {
            if line.is_empty() {
                self.about.push_gap();
            } else if line.starts_with(['#', '!']) {
                self.read_comment(number, line).map_err(|cause| cause.at_line(number))?;
            } else if line.starts_with("[[") {
                self.read_note(line).map_err(|cause| cause.at_line(number))?;
            } else {
                self.about.drop_gaps();
                self.has_more = true;
            }
            progress.spend(line.len() + 1).await;
        }
        self.about.drop_gaps();
        Ok(())
    }

    /// Takes a line that starts with `#` or `!`.
    pub(crate) fn read_comment(&mut self, number: usize, line: &'a str) -> Result<(), ReadError> {
        let (mark, text) = line.split_at(1);
        if self.about.go_on(line)? {
            return Ok(());
        } else if let Some(rule) = strip_word(text, "Rule:").filter(|_| !text.starts_with(is_blank))
        {
            self.rule = Some((number, rule.trim_end_matches(is_blank)));
            return Ok(());
        } else if mark == "!" {
            self.about.may_have_margin = true;
            return self.read_labelled(text);
        } else if let Some(fields) = strip_word(text, "CXRLE") {
            return self.read_extension(fields);
        }
        // The blanks at the end of a field count if it goes on in the next line.
        let field = || text[1..].trim_start_matches(is_blank);
        match split_tag(text) {
            // In RLE `#R` is usually a position, and Golly ignores it. A rule there is still heeded.
            ("R", rule) if rule.is_empty() || is_no_rule(rule) => self.read_remark(line),
            ("r" | "R", rule) => {
                self.rule = Some((number, rule));
                Ok(())
            }
            ("N" | "n", _) if self.about.lacks(Field::Name) => {
                self.about.push(Field::Name, field())
            }
            ("O" | "o", _) if self.about.lacks(Field::Author) => {
                self.about.push(Field::Author, field())
            }
            ("N" | "O", _) => self.read_note(without_separator(&text[1..])),
            _ => self.read_remark(line),
        }
    }

    /// Keeps a line that starts with `#` as a comment, whatever its tag.
    pub(crate) fn read_remark(&mut self, line: &str) -> Result<(), ReadError> {
        match &line[1..] {
            text if !text.starts_with(|c| !is_blank(c)) => self.read_note(without_separator(text)),
            _ => self.read_note(without_tag(line)),
        }
    }

    /// Takes a comment that may start with `Name:` or `Author:`.
    pub(crate) fn read_labelled(&mut self, text: &str) -> Result<(), ReadError> {
        match self.about.labelled(text) {
            Some((field, value)) => self.about.push(field, value),
            None => self.read_note(text),
        }
    }

    pub(crate) fn read_note(&mut self, text: &str) -> Result<(), ReadError> {
        self.hinted_rule = self.hinted_rule.take().or_else(|| hinted_rule(text));
        self.about.push(Field::Comment, text)
    }

    fn read_extension(&mut self, fields: &str) -> Result<(), ReadError> {
        let mut rest = fields;
        while !rest.is_empty() {
            if let Some(value) = strip_field(rest, "pos") {
                let (position, after) = position(value).ok_or(ReadError::RleBadPosition)?;
                (self.position, rest) = (Some(position), after);
            } else if let Some(value) = strip_field(rest, "gen") {
                let (digits, after) = value.split_once(is_blank).unwrap_or((value, ""));
                let generation = digits.parse().ok().filter(|&count| count <= GENERATION_LIMIT);
                (self.generation, rest) = (generation.ok_or(ReadError::RleBadGeneration)?, after);
            } else {
                rest = rest.split_once(is_blank).map_or("", |(_, after)| after);
            }
        }
        Ok(())
    }

    /// Decides the rule. With a chosen one the file's rule may be unknown, but its board still counts.
    pub(super) async fn rules(
        &self,
        RuleLookup { finder, chosen }: &RuleLookup<'_>,
        progress: &Progress,
    ) -> Result<ResolvedRule, ReadError> {
        let found = match self.rule {
            Some((number, text)) => Some((number, text, finder.spec(text, progress).await)),
            None => None,
        };
        let written = match (found, chosen) {
            (Some((_, _, Ok(spec))), _) => spec,
            (Some((number, _, Err(cause @ ReadError::Rule(_)))), None) => {
                return Err(cause.at_line(number));
            }
            // A mistake in a table has a line of its own.
            (Some((_, _, Err(cause))), None) => return Err(cause),
            (Some((number, text, Err(_))), Some(RuleSpec { grid: None, .. })) => {
                let board = text.split_once(':').map_or("", |(_, board)| board);
                let spec = format!("Life:{board}").parse::<RuleSpec>();
                spec.map_err(|cause| ReadError::from(cause).at_line(number))?
            }
            (None, _) => self.hinted_rule.clone().unwrap_or_default(),
            _ => RuleSpec::default(),
        };
        let states = Some(written.rule.states()).filter(|&states| states != States::Two);
        let spec = written.overridden_by(chosen.as_ref())?;
        Ok(ResolvedRule { written: states.unwrap_or(spec.rule.states()), spec })
    }

    pub(crate) fn into_document(
        self,
        mut pattern: Pattern,
        ResolvedRule { spec, written }: ResolvedRule,
    ) -> Document {
        if written != spec.rule.states() {
            pattern = pattern.converted(|state| written.converted(state, spec.rule.states()));
        }
        let anchor = || Anchor::new(self.area.or_else(|| pattern.bounds()), self.generation);
        let about = self.about.finish().anchored(anchor);
        Document {
            pattern,
            spec,
            generation: self.generation,
            about,
            has_more: self.has_more,
            has_table: false,
        }
    }

    /// Moves cells that were read at the origin to their place, by Golly's conventions.
    pub(crate) fn placed(
        &mut self,
        pattern: Pattern,
        grid: Option<Topology>,
    ) -> Result<Pattern, ReadError> {
        let Some(drawn) = pattern.bounds() else {
            self.area = self.position.map(|corner| Rect::square(corner, 0));
            return Ok(pattern);
        };
        let on_board = |grid: Topology| {
            let (board, (width, height)) = (
                Rect::from(grid),
                self.size.unwrap_or((drawn.right() as u64, drawn.bottom() as u64)),
            );
            let fits = (1..=board.width).contains(&width) && (1..=board.height).contains(&height);
            let (width, height) =
                if fits { (width, height) } else { (grid.width().into(), grid.height().into()) };
            Rect::centred(width, height).corner()
        };
        let corner = self.position.or(grid.map(on_board)).unwrap_or(Point::ORIGIN);
        if (corner.x + drawn.right()).max(corner.y + drawn.bottom()) > COORDINATE_LIMIT {
            return Err(ReadError::RleBadPosition);
        }
        let placed = Rect { x: drawn.x + corner.x, y: drawn.y + corner.y, ..drawn };
        // Cells that stick out only because the header's size is wrong are centred by their real size.
        let misplaced =
            self.position.is_none() && grid.is_some_and(|grid| !Rect::from(grid).encloses(placed));
        let corner = if misplaced { Point::ORIGIN - drawn.centre() } else { corner };
        self.area = Some(self.rectangle(drawn).at(corner));
        Ok(pattern.moved(corner))
    }

    /// Returns the header's rectangle. A side that is too short or absurd is that of the `drawn` cells.
    fn rectangle(&self, drawn: Rect) -> Rect {
        let (width, height) = self.size.unwrap_or_default();
        let side = |said: u64, drawn: i64| if said < 1 << 30 { said } else { 0 }.max(drawn as u64);
        Rect { x: 0, y: 0, width: side(width, drawn.right()), height: side(height, drawn.bottom()) }
    }
}

/// Splits what follows a `#` into its tag and its text. Old files put no blank between the two.
pub(crate) fn split_tag(line: &str) -> (&str, &str) {
    let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let (tag, text) = match line.split_at_checked(1) {
        Some((tag @ ("P" | "p" | "G" | "g"), text)) if is_number(text) => (tag, text),
        Some((tag @ ("R" | "r"), text)) if is_number(text) || text.parse::<RuleSpec>().is_ok() => {
            (tag, text)
        }
        _ => line.split_once(is_blank).unwrap_or((line, "")),
    };
    (tag, text.trim_matches(is_blank))
}

/// Reads a comment that names a rule and says nothing else.
pub(crate) fn hinted_rule(comment: &str) -> Option<RuleSpec> {
    strip_word(comment, "Rule:")?.parse().ok()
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

/// Says whether several words after `#R` are anything but a rule with blanks in it.
fn is_no_rule(text: &str) -> bool {
    text.contains(is_blank)
        && !(text.contains(|c: char| c == '/' || c.is_alphabetic())
            && text.parse::<RuleSpec>().is_ok())
}
