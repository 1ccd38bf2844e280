//! Turns bytes into text, whatever the editor that saved them.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use flate2::bufread::MultiGzDecoder;

use super::{CHUNK_BYTES, ReadError};
use crate::task::Progress;

/// This leaves room for the RLE of a random fill of the largest ordinary board, about 200 MB.
pub(crate) const MAX_FILE_BYTES: usize = 320 << 20;

const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];
pub(super) const ZIP_MARK: &[u8] = b"PK\x03\x04";
/// The encoding is guessed from about this much text.
const SAMPLE_BYTES: usize = 8 << 10;

pub(crate) const FILE_TOO_LARGE: ReadError =
    ReadError::TooLarge { megabytes: MAX_FILE_BYTES >> 20 };

/// Reads a whole file. One that is too large is refused without being read.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn read_file(path: &std::path::Path) -> Result<Vec<u8>, ReadError> {
    let file = open(path)?;
    if file.metadata().is_ok_and(|file| file.len() > MAX_FILE_BYTES as u64) {
        Err(FILE_TOO_LARGE)
    } else {
        read_bytes(file)
    }
}

#[cfg(not(target_family = "wasm"))]
fn open(path: &std::path::Path) -> Result<std::fs::File, ReadError> {
    std::fs::File::open(path).map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => ReadError::Missing,
        _ => error.into(),
    })
}

/// Reads a text file that is not a pattern. Gives `None` if it is longer than `most_bytes`.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn read_text(
    path: &std::path::Path,
    most_bytes: usize,
) -> Result<Option<String>, ReadError> {
    let bytes = read_bytes(open(path)?.take(most_bytes as u64 + 1))?;
    if bytes.len() > most_bytes {
        return Ok(None);
    }
    let text = futures_lite::future::block_on(text(bytes, &Progress::unlimited()))?;
    Ok((text.len() <= most_bytes).then(|| text.trim_start_matches('\u{feff}').to_owned()))
}

/// Reads to the end, if that is within the limit.
pub(crate) fn read_bytes(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(FILE_TOO_LARGE) } else { Ok(bytes) }
}

async fn unpacked(packed: &[u8], progress: &Progress) -> Result<Vec<u8>, ReadError> {
    let (mut decoder, mut bytes) = (MultiGzDecoder::new(packed), Vec::new());
    // The last four bytes claim the size. Only the progress bar believes them.
    progress
        .begin_pass(packed.last_chunk().map_or(0, |size| u32::from_le_bytes(*size) as usize), 0.15);
    loop {
        let count = (&mut decoder).take(CHUNK_BYTES as u64).read_to_end(&mut bytes);
        match count.map_err(|error| ReadError::BadGzip { cause: error.to_string() })? {
            0 => return Ok(bytes),
            _ if bytes.len() > MAX_FILE_BYTES => return Err(FILE_TOO_LARGE),
            count => progress.spend(count).await,
        }
    }
}

pub(crate) async fn text(mut bytes: Vec<u8>, progress: &Progress) -> Result<String, ReadError> {
    // A server may gzip a file that is gzipped already.
    for _ in 0..2 {
        if bytes.starts_with(&GZIP_MARK) {
            bytes = unpacked(&bytes, progress).await?;
        }
    }
    plain_text(bytes, progress).await
}

pub(crate) async fn plain_text(bytes: Vec<u8>, progress: &Progress) -> Result<String, ReadError> {
    if bytes.starts_with(&GZIP_MARK) || bytes.starts_with(ZIP_MARK) {
        return Err(ReadError::Archive);
    }
    progress.begin_pass(bytes.len(), 0.2);
    match String::from_utf8(bytes) {
        // Most files are UTF-8 already, and are not copied.
        Ok(text) if !text.contains('\0') => Ok(text),
        Ok(text) => decoded(text.as_bytes(), progress).await,
        Err(error) => decoded(error.as_bytes(), progress).await,
    }
}

async fn decoded(bytes: &[u8], progress: &Progress) -> Result<String, ReadError> {
    // The decoder heeds a byte order mark before the guess.
    let mut decoder = guess_encoding(bytes).new_decoder();
    let mut text = String::with_capacity(bytes.len());
    let mut piece = String::new();
    for chunk in bytes.chunks(CHUNK_BYTES) {
        piece.clear();
        piece.reserve(decoder.max_utf8_buffer_length(chunk.len()).expect("a chunk is small"));
        let _ = decoder.decode_to_string(chunk, &mut piece, false);
        if piece.contains('\0') {
            return Err(ReadError::Binary);
        } else if text.len() + piece.len() > MAX_FILE_BYTES {
            return Err(FILE_TOO_LARGE);
        }
        text += &piece;
        progress.spend(chunk.len()).await;
    }
    Ok(text)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // chardetng never guesses UTF-16.
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&non_ascii_sample(bytes), false);
            detector.guess(None, Utf8Detection::Allow)
        }
    }
}

/// Returns the first lines that are not ASCII, since the detector is too slow for a whole file.
fn non_ascii_sample(mut rest: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    while sample.len() < SAMPLE_BYTES && !rest.is_empty() {
        // Two ASCII bytes are kept for context, as the detector does itself.
        rest = &rest[Encoding::ascii_valid_up_to(rest).saturating_sub(2)..];
        let line =
            rest.iter().take(SAMPLE_BYTES).skip(2).take_while(|byte| !b"\n\r".contains(byte));
        let length = rest.len().min(line.count() + 3);
        sample.extend(rest.split_off(..length).unwrap_or_default());
    }
    sample
}
