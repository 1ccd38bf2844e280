//! Finds the answers in a chat, a mail or a file, and says where each was.

use std::borrow::Cow;
use std::str::Lines;

use serde::{Deserialize, Serialize};

use super::answers::PupilName;
use super::code::{CodeError, Coded, MOST_CHARACTERS, codes_in, is_data};
use super::hand_in::HandIn;
use super::set::TaskSet;
use crate::format::{Backup, ReadError, RuleFile, is_pattern_name, plain_text};
use crate::task::Progress;
use crate::text::{Message, messages};

pub const MOST_TEXT_BYTES: usize = 16 << 20;
/// One text has no more answers than this, and one drop no more files.
pub const MOST_AT_ONCE: usize = 2000;
/// Of the different links to sets in one text, only this many are read.
const MOST_SETS: usize = 64;

messages! {
    /// Why a text or a file gave no answers.
    pub enum CollectError {
        TooLong { megabytes: usize } => "marks-too-long",
        TooMany { limit: usize } => "marks-too-many-links",
        NoAnswers => "marks-no-answers",
        OnlyTasks => "marks-only-tasks",
        Packed => "marks-packed",
    }
}

const TOO_LONG: CollectError = CollectError::TooLong { megabytes: MOST_TEXT_BYTES >> 20 };

/// Where a link was found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Source {
    /// Pasted text has none.
    pub file: Option<String>,
    /// Lines count from 1, and 0 stands for the whole text.
    pub line: usize,
    /// These words come before the link. In a chat they name the sender.
    pub before: String,
}

pub struct FoundAnswers {
    pub source: Source,
    pub hand_in: Result<HandIn, CodeError>,
}

impl Source {
    pub fn describe(&self) -> Message {
        let text = match &self.file {
            Some(file) => Message::new("verbatim").with("text", file.as_str()),
            None => Message::new("marks-pasted"),
        };
        let key = match (self.line, self.before.is_empty()) {
            (0, _) => return text,
            (_, true) => "marks-source-line",
            (_, false) => "marks-source-after",
        };
        Message::new(key).with("text", text).with("line", self.line).with("words", &*self.before)
    }
}

/// A file whose name says that it has patterns, rules or a backup is not searched.
pub(crate) fn may_hold_codes(file: &str) -> bool {
    let is_other =
        [".zip", ".gz", ".backup"].iter().any(|it| file.to_ascii_lowercase().ends_with(it));
    !(is_other || is_pattern_name(file) || RuleFile::is_its_name(file))
}

/// Returns a file's text, if it has a code of either kind.
pub(crate) async fn text_with_codes(
    bytes: &[u8],
    progress: &Progress,
) -> Result<String, CollectError> {
    // A backup has codes too, but is to be restored whole, with the teacher's marks.
    if Backup::is_backup(bytes) {
        return Err(CollectError::NoAnswers);
    } else if bytes.len() > MOST_TEXT_BYTES {
        return Err(TOO_LONG);
    }
    let text = match plain_text(bytes.to_vec(), &progress.ignoring_reports()).await {
        Ok(text) => text,
        Err(ReadError::Archive) => return Err(CollectError::Packed),
        Err(_) => return Err(CollectError::NoAnswers),
    };
    let mut lines = text.lines();
    while let Some((line, _)) = next_line(&mut lines, progress).await {
        if may_have_a_code(&line) && codes_in(&line).next().is_some() {
            return Ok(text);
        }
    }
    Err(CollectError::NoAnswers)
}

/// This is far quicker than looking at every dot of a picture.
fn may_have_a_code(line: &str) -> bool {
    line.contains("answers") || line.contains("tasks")
}

/// Mail folds a long line by ending each part with `=`. Returns the whole, and the count of its parts.
async fn next_line<'a>(
    lines: &mut Lines<'a>,
    progress: &Progress,
) -> Option<(Cow<'a, str>, usize)> {
    let (mut line, mut parts) = (Cow::from(lines.next()?), 1);
    progress.spend(8 + line.len() / 16).await;
    while line.ends_with('=')
        && let Some(next) = lines.next()
    {
        line.to_mut().pop();
        line.to_mut().push_str(next);
        parts += 1;
        progress.spend(8 + next.len() / 16).await;
    }
    Some((line, parts))
}

/// Returns every link to answers, whether it can be read or not. It counts them before it reads any.
/// The sets that are among them come second.
pub(crate) async fn answers_in(
    text: &str,
    file: Option<String>,
    progress: &Progress,
) -> Result<(Vec<FoundAnswers>, Vec<(Source, TaskSet)>), CollectError> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(TOO_LONG);
    }
    let (mut lines, mut number, mut above) = (text.lines(), 1, Cow::from(""));
    let (mut links, mut set_links) = (Vec::new(), Vec::<(_, String, _)>::new());
    while let Some((line, parts)) = next_line(&mut lines, progress).await {
        let mut end = 0;
        for code in codes_in(if may_have_a_code(&line) { &line } else { "" }) {
            let beside = &line[std::mem::replace(&mut end, code.end()).min(code.at)..code.at];
            if !code.is_answers {
                progress.spend(8).await;
                let is_known = set_links.iter().any(|it| it.1[1..] == line[code.at..end]);
                if is_known || set_links.len() == MOST_SETS {
                    continue;
                }
            } else if links.len() == MOST_AT_ONCE {
                return Err(CollectError::TooMany { limit: MOST_AT_ONCE });
            }
            let beside = without_address(beside);
            let before = quoted(if beside.trim().is_empty() { &above } else { beside });
            let below = line[end..].trim_start().is_empty().then(|| lines.clone());
            let source = Source { file: file.clone(), line: number, before };
            let links = if code.is_answers { &mut links } else { &mut set_links };
            // The `#` lets a code be found again, however short it was cut.
            links.push((source, format!("#{}", &line[code.at..end]), below));
        }
        number += parts;
        if !line.trim_start().is_empty() {
            above = if end == 0 { line } else { Cow::from("") };
        }
    }
    if links.is_empty() {
        return Err(if set_links.is_empty() {
            CollectError::NoAnswers
        } else {
            CollectError::OnlyTasks
        });
    }
    let mut found = Vec::new();
    for (source, code, below) in links {
        let hand_in = match (read(&code), below) {
            (Err(CodeError::AnswersDamaged), Some(below)) => read(&rejoined(code, below)),
            (outcome, _) => outcome,
        };
        found.push(FoundAnswers { source, hand_in });
        progress.yield_if_spent().await;
    }
    let mut sets = Vec::new();
    for (source, code, below) in set_links {
        let set = read_set(&code).or_else(|| read_set(&rejoined(code, below?)));
        sets.extend(set.map(|set| (source, set)));
        progress.yield_if_spent().await;
    }
    Ok((found, sets))
}

fn read_set(code: &str) -> Option<TaskSet> {
    match codes_in(code).next()?.read() {
        Ok(Coded::Tasks(set)) => Some(set),
        _ => None,
    }
}

fn read(code: &str) -> Result<HandIn, CodeError> {
    HandIn::read(codes_in(code).next().ok_or(CodeError::AnswersDamaged)?)
}

/// Puts together a link that a mail broke into lines, and perhaps quoted. Its checksum shows whether
/// that was right.
fn rejoined(mut code: String, below: Lines) -> String {
    for line in below.map(|line| line.trim_start_matches(['>', ' ']).trim_end()) {
        let room = MOST_CHARACTERS.saturating_sub(code.len());
        let length = line.bytes().take(room).take_while(is_data).count();
        code += &line[..length];
        if length == 0 || length < line.len() {
            break;
        }
    }
    code
}

fn without_address(before_code: &str) -> &str {
    match before_code.ends_with('#') || before_code.ends_with("%23") {
        true => before_code.trim_end_matches(|c: char| !c.is_whitespace()),
        false => before_code,
    }
}

/// A chat has its sender at the start of a line. The words are cut and cleaned as a name is.
fn quoted(words: &str) -> String {
    PupilName::new(&String::from_iter(words.chars().take(4 * PupilName::LONGEST))).into()
}
