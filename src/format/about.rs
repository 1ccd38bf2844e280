//! A pattern's name, author and comments: how they are collected from a file, and written to one.

use std::io::{self, Write};

use super::ReadError;
use super::excerpt::{is_blank, strip_word};
use super::script::Anchor;
use crate::task::Progress;

const MAX_LINES: usize = 1_000_000;
const MAX_BYTES: usize = 32 << 20;
/// Golly takes the rest of a longer line for cells, so a longer text goes on in a line marked `+`.
const LONGEST_LINE: usize = 4000;
const LABELS: [&str; 2] = ["Name:", "Author:"];

/// The words that come with a pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub name: Option<String>,
    pub author: Option<String>,
    /// Each is a line without its `#C `. A line with no blank there, such as `#CSYNTH`, is kept whole.
    pub comments: Vec<String>,
    /// Says where on the board the script in the comments lies, if they have one.
    pub anchor: Option<Anchor>,
}

/// What a format writes before each kind of line.
pub(super) struct Marks {
    name: &'static str,
    author: &'static str,
    comment: &'static str,
    continuation: &'static str,
}

impl Marks {
    pub(super) const TAGS: Self =
        Self { name: "#N", author: "#O", comment: "#C", continuation: "#+" };
    pub(super) const PLAINTEXT: Self =
        Self { name: "!Name:", author: "!Author:", comment: "!", continuation: "!+" };
    pub(super) const LIFE: Self =
        Self { name: "#D Name:", author: "#D Author:", comment: "#D", continuation: "#+" };

    fn write(&self, mark: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
        let text = text.replace(|c: char| c.is_control() && c != '\t', " ");
        let (first, mut rest) = text.split_at(text.floor_char_boundary(LONGEST_LINE));
        if mark == Self::TAGS.comment && has_its_own_tag(first) {
            writeln!(out, "{first}")?;
        } else {
            writeln!(out, "{mark}{}{first}", if first.is_empty() { "" } else { " " })?;
        }
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(rest.floor_char_boundary(LONGEST_LINE));
            writeln!(out, "{} {piece}", self.continuation)?;
        }
        Ok(())
    }
}

/// Says whether a comment, written as it stands, would be read as that comment.
fn has_its_own_tag(comment: &str) -> bool {
    let text = comment.strip_prefix("#C").filter(|_| strip_word(comment, "#CXRLE").is_none());
    text.is_some_and(|text| text.starts_with(|c| !is_blank(c)))
}

impl About {
    pub(super) async fn write(
        &self,
        marks: &Marks,
        out: &mut impl Write,
        progress: &Progress,
    ) -> io::Result<()> {
        let fields = [(marks.name, &self.name), (marks.author, &self.author)];
        for ((mark, text), label) in fields.into_iter().zip(LABELS) {
            // An empty field keeps a comment that starts with its label from being taken for it.
            let is_mimicked = mark.ends_with(label)
                && self.comments.iter().any(|comment| strip_word(comment, label).is_some());
            if let Some(text) = text.as_deref().or(is_mimicked.then_some("")) {
                marks.write(mark, text, out)?;
            }
        }
        for comment in &self.comments {
            marks.write(marks.comment, comment, out)?;
            progress.spend(comment.len() + 1).await;
        }
        Ok(())
    }
}

/// Returns the text of a line that starts with `#C` or `#D`. Any other line is all text.
pub(super) fn without_tag(line: &str) -> &str {
    match line.split_at_checked(2) {
        Some(("#C", text)) if text.starts_with(|c| !is_blank(c)) => line,
        Some(("#C" | "#c" | "#D" | "#d", text)) if !text.starts_with(char::is_alphanumeric) => {
            without_separator(text)
        }
        _ => line,
    }
}

/// One blank parts a tag from its text. Any more are an indent.
pub(super) fn without_separator(text: &str) -> &str {
    text.strip_prefix([' ', '\u{a0}']).unwrap_or(text)
}

#[derive(Clone, Copy)]
pub(super) enum Field {
    Name,
    Author,
    Comment,
}

/// Collects an [`About`] a line at a time, within the limits.
#[derive(Default)]
pub(super) struct AboutBuilder {
    about: About,
    bytes: usize,
    /// These empty lines are kept only if another comment follows them.
    gaps: usize,
    /// The last line was so long that this field may go on in the next.
    unfinished: Option<Field>,
    /// After a `!` the blank is optional, so it is dropped only if every comment has it.
    pub(super) may_have_margin: bool,
}

impl AboutBuilder {
    pub(super) fn lacks(&self, field: Field) -> bool {
        match field {
            Field::Name => self.about.name.is_none(),
            Field::Author => self.about.author.is_none(),
            Field::Comment => true,
        }
    }

    pub(super) fn push(&mut self, field: Field, text: &str) -> Result<(), ReadError> {
        self.count(field, text)?;
        let About { name, author, comments, .. } = &mut self.about;
        match field {
            Field::Name => *name = Some(text.to_owned()),
            Field::Author => *author = Some(text.to_owned()),
            Field::Comment => {
                let lines = comments.len() + std::mem::take(&mut self.gaps);
                if lines >= MAX_LINES {
                    return Err(TOO_MANY_COMMENTS);
                }
                comments.resize(lines, String::new());
                comments.push(text.to_owned());
            }
        }
        Ok(())
    }

    /// Returns the field that a comment such as `Name: Glider` gives, and its text.
    pub(super) fn labelled<'a>(&self, comment: &'a str) -> Option<(Field, &'a str)> {
        let mut fields = [Field::Name, Field::Author].into_iter().zip(LABELS);
        fields.find_map(|(field, label)| {
            Some((field, strip_word(comment, label).filter(|_| self.lacks(field))?))
        })
    }

    /// Takes a line that goes on with the last one, and says whether it was such a line.
    pub(super) fn go_on(&mut self, line: &str) -> Result<bool, ReadError> {
        let text = line.get(1..).and_then(|line| line.strip_prefix("+ "));
        let Some((field, text)) = self.unfinished.take().zip(text) else { return Ok(false) };
        self.count(field, text)?;
        let unfinished = match field {
            Field::Name => self.about.name.as_mut(),
            Field::Author => self.about.author.as_mut(),
            Field::Comment => self.about.comments.last_mut(),
        };
        Ok(unfinished.map(|whole| whole.push_str(text)).is_some())
    }

    pub(super) fn push_gap(&mut self) {
        self.gaps += usize::from(!self.about.comments.is_empty());
    }

    /// Drops the last empty lines, because something other than a comment follows them.
    pub(super) fn drop_gaps(&mut self) {
        self.gaps = 0;
    }

    fn count(&mut self, field: Field, text: &str) -> Result<(), ReadError> {
        // A line is cut between characters, which have up to four bytes.
        self.unfinished = (text.len() + 4 > LONGEST_LINE).then_some(field);
        self.bytes += text.len();
        if self.bytes > MAX_BYTES { Err(TOO_MANY_COMMENTS) } else { Ok(()) }
    }

    pub(super) fn finish(self) -> About {
        let About { name, author, mut comments, anchor } = self.about;
        let [name, author] = [name, author].map(|text| {
            Some(text?.trim_matches(is_blank).to_owned()).filter(|text| !text.is_empty())
        });
        let has_margin = |line: &String| line.is_empty() || without_separator(line) != line;
        if self.may_have_margin && comments.iter().all(has_margin) {
            comments.iter_mut().filter(|line| !line.is_empty()).for_each(|line| _ = line.remove(0));
        }
        About { name, author, comments, anchor }
    }
}

const TOO_MANY_COMMENTS: ReadError =
    ReadError::TooManyComments { limit: MAX_LINES, megabytes: MAX_BYTES >> 20 };
