//! Cuts the scripts in some comments into words, and groups those into commands.

use std::iter::Peekable;

/// A command with more values than this ends there, so that none takes much time or memory.
const MOST_VALUES: usize = 4096;
const LONGEST_NUMBER: usize = 40;
const LARGEST_NUMBER: f64 = (1u64 << 62) as f64;

/// These are written like commands, but are values.
const VALUES: [&str; 18] = [
    "FIXED",
    "OFF",
    "ON",
    "ALL",
    "INITIAL",
    "EVERY",
    "DEFAULT",
    "CURRENT",
    "SECONDS",
    "IDENTITY",
    "FLIP",
    "FLIPX",
    "FLIPY",
    "SWAPXY",
    "SWAPXYFLIP",
    "RCW",
    "RCCW",
    "PERMANENT",
];
/// The word after one of these is its value, whatever it looks like.
const TAKE_A_NAME: [&str; 8] =
    ["COLOR", "COLOUR", "THEME", "LINEAR", "BEZIER", "PASTE", "PASTEMODE", "RLE"];
/// After any other command, a string is a caption.
const TAKE_A_STRING: [&str; 2] = ["LABEL", "TITLE"];

/// Some bytes of one comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Span {
    pub(super) line: usize,
    pub(super) start: usize,
    pub(super) end: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    /// A string still has its quotation marks.
    pub(super) text: &'a str,
    pub(super) span: Span,
    /// This is the last line that began outside any script, so another script may go above it.
    pub(super) free_line: usize,
}

impl Word<'_> {
    pub(super) fn is_string(self) -> bool {
        self.text.starts_with('"')
    }

    pub(super) fn is_command(self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_uppercase())
            && self.text.len() <= 24
            && self.text.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit())
            && !VALUES.contains(&self.text)
    }

    /// Reads a decimal or a fraction. It is always finite.
    pub(super) fn number(self) -> Option<f64> {
        let text = Some(self.text).filter(|text| text.len() <= LONGEST_NUMBER)?;
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        let value = above.parse::<f64>().ok()? / below.parse::<f64>().ok()?;
        (value.abs() <= LARGEST_NUMBER).then_some(value)
    }

    /// Returns up to `most` letters of what a string says.
    pub(super) fn string(self, most: usize) -> String {
        let mut letters = self.text.chars().skip(1).peekable();
        let unescaped = std::iter::from_fn(|| match letters.next()? {
            '"' if letters.peek().is_none() => None,
            '\\' => Some(match letters.next_if(|next| matches!(next, 'n' | '"' | '\\')) {
                Some('n') => '\n',
                escaped => escaped.unwrap_or('\\'),
            }),
            // A copy from a web page has spaces that do not break.
            letter => Some(if letter.is_control() || letter == '\u{a0}' { ' ' } else { letter }),
        });
        unescaped.take(most).collect()
    }
}

/// Writes a string that [`Word::string`] reads back.
pub(super) fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    format!("\"{}\"", escaped.replace(char::is_control, " "))
}

/// Writes a number to four decimal places at most.
pub(super) fn decimal(value: f64) -> String {
    let text = format!("{value:.4}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".into(),
        short => short.into(),
    }
}

/// Gives the words between `[[` and `]]`, and the `]]` too.
pub(super) struct Words<'a> {
    comments: &'a [String],
    line: usize,
    at: usize,
    is_inside: bool,
    free_line: usize,
}

impl<'a> Words<'a> {
    pub(super) fn new(comments: &'a [String]) -> Self {
        Self { comments, line: 0, at: 0, is_inside: false, free_line: 0 }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        loop {
            let comment = self.comments.get(self.line)?;
            if !self.is_inside {
                self.free_line = if self.at == 0 { self.line } else { self.free_line };
                let opened = after_opening(&comment[self.at..]);
                self.is_inside = opened.is_some();
                self.at = opened.map_or(comment.len(), |length| self.at + length);
            }
            let rest = comment[self.at..].trim_start();
            if rest.is_empty() {
                (self.line, self.at) = (self.line + 1, 0);
                continue;
            }
            let length =
                if rest.starts_with('"') { string_length(rest) } else { word_length(rest) };
            let (text, start) = (&rest[..length], comment.len() - rest.len());
            (self.at, self.is_inside) = (start + length, text != "]]");
            let span = Span { line: self.line, start, end: self.at };
            return Some(Word { text, span, free_line: self.free_line });
        }
    }
}

/// Without blanks round them, the brackets are a wiki's link.
fn after_opening(text: &str) -> Option<usize> {
    let opens = |&at: &usize| {
        let (before, after) = (&text[..at], &text[at + 2..]);
        (matches!(before, "" | "#C") || before.ends_with(char::is_whitespace))
            && after.chars().next().is_none_or(char::is_whitespace)
    };
    memchr::memchr(b'[', text.as_bytes())?;
    text.match_indices("[[").map(|(at, _)| at).find(opens).map(|at| at + 2)
}

fn word_length(text: &str) -> usize {
    let word = text.split(char::is_whitespace).next().unwrap_or(text);
    word.strip_suffix("]]").filter(|it| !it.is_empty()).unwrap_or(word).len()
}

/// A string that is never closed ends with its line, or with the script on that line.
fn string_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        if byte == b'\\' {
            bytes.next();
        } else if byte == b'"' {
            let after = &text[at + 1..];
            if after.chars().next().is_none_or(char::is_whitespace) || after.starts_with("]]") {
                return at + 1;
            }
        }
    }
    text.rfind(" ]]").unwrap_or(text.len())
}

/// A command and its values. Its name may also be a caption, a bracket or a stray word.
pub(super) struct Statement<'a> {
    pub(super) name: Word<'a>,
    pub(super) values: Vec<Word<'a>>,
}

impl Statement<'_> {
    /// Returns its first values, if they are all numbers.
    pub(super) fn numbers<const N: usize>(&self) -> Option<[f64; N]> {
        let numbers: Option<Vec<_>> = self.values.get(..N)?.iter().map(|it| it.number()).collect();
        numbers?.try_into().ok()
    }

    pub(super) fn has(&self, value: &str) -> bool {
        self.values.iter().any(|it| it.text == value)
    }

    pub(super) fn spans(&self) -> impl Iterator<Item = Span> {
        std::iter::once(&self.name).chain(&self.values).map(|word| word.span)
    }
}

pub(super) fn statements(comments: &[String]) -> impl Iterator<Item = Statement<'_>> {
    let mut words = Words::new(comments).peekable();
    std::iter::from_fn(move || statement(&mut words))
}

fn statement<'a>(words: &mut Peekable<Words<'a>>) -> Option<Statement<'a>> {
    let (name, mut values) = (words.next()?, Vec::new());
    let is_plain = |word: &Word| !word.is_string() && !matches!(word.text, "[[" | "]]");
    if TAKE_A_NAME.contains(&name.text) {
        values.extend(words.next_if(is_plain));
    }
    while name.is_command()
        && values.len() < MOST_VALUES
        && let Some(value) = words.next_if(|word| is_plain(word) && !word.is_command())
    {
        values.push(value);
    }
    if TAKE_A_STRING.contains(&name.text) {
        values.extend(words.next_if(|word| word.is_string()));
    }
    Some(Statement { name, values })
}
