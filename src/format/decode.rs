//! Bytes to text, whatever the editor that saved them.

use std::io::Read;

use flate2::bufread::MultiGzDecoder;

use crate::text::Message;

/// Room for the RLE of a random fill of the largest board, which takes about 200 MB.
const MAX_FILE_MEGABYTES: u64 = 320;

const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];

fn read_bytes(source: impl Read, failure: &'static str) -> Result<Vec<u8>, Message> {
    let limit = MAX_FILE_MEGABYTES << 20;
    let mut bytes = Vec::new();
    source
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Message::new(failure).with("cause", error.to_string()))?;
    if bytes.len() as u64 > limit {
        return Err(Message::new("file-too-large").with("megabytes", MAX_FILE_MEGABYTES));
    }
    Ok(bytes)
}

pub fn read_text(source: impl Read) -> Result<String, Message> {
    let mut bytes = read_bytes(source, "file-unreadable")?;
    if bytes.starts_with(&GZIP_MARK) {
        bytes = read_bytes(MultiGzDecoder::new(bytes.as_slice()), "file-bad-gzip")?;
    }
    let text = match bytes.as_slice() {
        [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..] => return Err(Message::new("file-compressed")),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| latin1(error.as_bytes())),
    };
    if text.contains('\0') {
        return Err(Message::new("file-binary"));
    }
    if lines(&text).all(|(_, line)| line.is_empty()) {
        return Err(Message::new("file-empty"));
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn latin1(bytes: &[u8]) -> String {
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).iter().copied().map(char::from).collect()
}

/// Whitespace, and the invisible marks that editors and web pages leave behind.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}')
}

/// Trimmed lines with their numbers. A line ends in LF, CRLF or a bare CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(|line| line.trim_matches(is_blank)))
}
