//! A set or some answers as one word: `tasks1.` or `answers1.`, then base64url of zlib of RON.
//!
//! The same code ends a link, fills a file and is kept in storage, so there is one reader. It looks
//! for codes in any text, and zlib's checksum catches one that was cut or mistyped.

use std::io::Read;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::answers::Answers;
use super::set::TaskSet;
use crate::text::messages;

const TASKS: &str = "tasks";
const ANSWERS: &str = "answers";
const VERSION: &str = "1";
pub(super) const MOST_CHARACTERS: usize = 100_000;
const MOST_UNPACKED_BYTES: usize = 512 << 10;
/// Outside a link, a shorter word is more likely a file's name, such as `answers1.txt`.
const SHORTEST_BARE: usize = 20;
/// Whatever is glued to the end of a code is no part of its zlib stream, and must not spoil it.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

messages! {
    pub enum CodeError {
        TasksDamaged => "task-code-damaged",
        AnswersDamaged => "task-code-answers-damaged",
        NewerVersion => "task-code-newer",
        TooLarge { limit: usize, kilobytes: usize } => "task-code-too-large",
    }
}

const TOO_LARGE: CodeError =
    CodeError::TooLarge { limit: MOST_CHARACTERS, kilobytes: MOST_UNPACKED_BYTES >> 10 };

#[derive(Clone, Debug, PartialEq)]
pub enum Coded {
    Tasks(TaskSet),
    Answers(Answers),
}

/// A code that has been written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

/// A code in some text, which is yet to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FoundCode<'a> {
    /// It starts at this byte of the text.
    pub at: usize,
    pub is_answers: bool,
    version: &'a str,
    data: &'a str,
}

fn ron() -> ron::Options {
    let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    ron::Options::default().with_default_extension(extensions)
}

impl Code {
    pub fn of_tasks(set: &TaskSet) -> Result<Self, CodeError> {
        if set.is_sound() { Self::new(TASKS, set) } else { Err(CodeError::TasksDamaged) }
    }

    pub fn of_answers(answers: &Answers) -> Result<Self, CodeError> {
        if answers.is_sound() {
            Self::new(ANSWERS, answers)
        } else {
            Err(CodeError::AnswersDamaged)
        }
    }

    fn new(kind: &str, contents: &impl Serialize) -> Result<Self, CodeError> {
        let text = ron().to_string(contents).expect("tasks and answers are plain data");
        if text.len() > MOST_UNPACKED_BYTES {
            return Err(TOO_LARGE);
        }
        let mut packed = Vec::new();
        let mut packer = ZlibEncoder::new(text.as_bytes(), Compression::best());
        packer.read_to_end(&mut packed).expect("memory gives any bytes");
        // Chats leave a last `-` or `_` out of a link. A part of a group of three ends in neither.
        if packed.len().is_multiple_of(3) {
            packed.push(0);
        }
        let data = BASE64.encode(packed);
        if data.len() > MOST_CHARACTERS {
            return Err(TOO_LARGE);
        }
        Ok(Self(format!("{kind}{VERSION}.{data}")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Returns the codes in `text`, in their order. It reads none of them, and is as quick as a search.
pub fn codes_in(text: &str) -> impl Iterator<Item = FoundCode<'_>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let dot = from + text[from..].find('.')?;
            let found = FoundCode::around(text, from, dot);
            from = dot + 1;
            if found.is_some() {
                return found;
            }
        }
    })
}

pub(super) fn is_data(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

impl<'a> FoundCode<'a> {
    /// Looks back from the dot no further than `from`.
    fn around(text: &'a str, from: usize, dot: usize) -> Option<Self> {
        let named = text[from..dot].trim_end_matches(|c: char| c.is_ascii_digit());
        let version = &text[from + named.len()..dot];
        let kind = [TASKS, ANSWERS].into_iter().find(|kind| named.ends_with(kind))?;
        let at = from + named.len() - kind.len();
        let data = &text[dot + 1..][..text[dot + 1..].bytes().take_while(is_data).count()];
        // Mail that checks its links writes the `#` as `%23`.
        let is_in_link = text[..at].ends_with('#') || text[..at].ends_with("%23");
        (!version.is_empty() && (is_in_link || data.len() >= SHORTEST_BARE)).then_some(Self {
            at,
            is_answers: kind == ANSWERS,
            version,
            data,
        })
    }

    /// Returns the first byte of the text after it.
    pub(super) fn end(self) -> usize {
        let kind = if self.is_answers { ANSWERS } else { TASKS };
        self.at + kind.len() + self.version.len() + 1 + self.data.len()
    }

    pub fn read(self) -> Result<Coded, CodeError> {
        if self.version != VERSION {
            Err(CodeError::NewerVersion)
        } else if self.is_answers {
            let answers = self.unpack()?.filter(Answers::is_sound);
            answers.map(Coded::Answers).ok_or(CodeError::AnswersDamaged)
        } else {
            self.unpack()?
                .filter(TaskSet::is_sound)
                .map(Coded::Tasks)
                .ok_or(CodeError::TasksDamaged)
        }
    }

    fn unpack<T: DeserializeOwned>(self) -> Result<Option<T>, CodeError> {
        if self.data.len() > MOST_CHARACTERS {
            return Err(TOO_LARGE);
        }
        // One letter alone is less than a byte.
        let whole = self.data.len() - usize::from(self.data.len() % 4 == 1);
        let (packed, mut bytes) = (BASE64.decode(&self.data[..whole]).unwrap_or_default(), vec![]);
        let read = ZlibDecoder::new(&packed[..])
            .take(MOST_UNPACKED_BYTES as u64 + 1)
            .read_to_end(&mut bytes);
        if bytes.len() > MOST_UNPACKED_BYTES {
            return Err(TOO_LARGE);
        }
        Ok(read.ok().and_then(|_| ron().from_bytes(&bytes).ok()))
    }
}
