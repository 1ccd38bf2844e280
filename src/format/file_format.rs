//! The formats in which a [`Document`] can be written, and their limits.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::error::OtherFormat;
use super::macrocell_reader::MAX_NODES;
use super::macrocell_writer::write_macrocell_in_slices;
use super::plain_writer::{write_life_106, write_plaintext};
use super::rle_writer::write_rle_in_slices;
use super::{Document, MAX_CELL_BYTES, MAX_FILE_BYTES, WriteError};
use crate::pattern::Rect;
use crate::rule::RuleSpec;
use crate::task::{Progress, at_once};

/// A quadtree can hold far more cells than a file could list.
const MAX_CELLS_IN_RUNS: u128 = 500_000_000;
const MAX_PAIRS: u128 = 5_000_000;
/// Golly cannot read a longer line.
const WIDEST_PICTURE: u64 = 19_000;
const LARGEST_PICTURE: u64 = 100_000_000;
/// Golly reads coordinates as 32-bit numbers, and misplaces cells that are further out.
const FURTHEST_CELL: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PatternFormat {
    #[default]
    Rle,
    Macrocell,
    Plaintext,
    Life106,
}

/// The first extension of each format is the one that is suggested.
const EXTENSIONS: [(&str, PatternFormat); 5] = [
    ("rle", PatternFormat::Rle),
    ("mc", PatternFormat::Macrocell),
    ("cells", PatternFormat::Plaintext),
    ("lif", PatternFormat::Life106),
    ("life", PatternFormat::Life106),
];

/// A format, plain or gzipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FileFormat {
    pub(crate) format: PatternFormat,
    pub(crate) is_gzipped: bool,
}

impl FileFormat {
    /// Returns RLE if that can hold the document, or else macrocell, which holds any.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn holding(document: &Document) -> Self {
        let macrocell = Self { format: PatternFormat::Macrocell, is_gzipped: false };
        if Self::default().check(document).is_ok() { Self::default() } else { macrocell }
    }

    /// Golly reads a table after the cells only in RLE.
    pub(crate) fn takes_a_table(self) -> bool {
        self.format == PatternFormat::Rle
    }

    /// Chooses by the extension of a file's name.
    pub fn for_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let plain = name.strip_suffix(".gz").unwrap_or(&name);
        let extension = plain.rsplit_once('.')?.1;
        let (_, format) = EXTENSIONS.into_iter().find(|&(known, _)| known == extension)?;
        Some(Self { format, is_gzipped: plain != name })
    }

    /// Returns the extension without its first dot, such as `rle.gz`.
    pub(crate) fn extension(self) -> String {
        let plain = EXTENSIONS
            .iter()
            .find(|(_, format)| *format == self.format)
            .map_or("", |(plain, _)| plain);
        format!("{plain}{}", if self.is_gzipped { ".gz" } else { "" })
    }

    /// Says why, if the format cannot hold the rule and its board, whatever cells come to be on it.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn check_rule(self, spec: &RuleSpec) -> Result<(), WriteError> {
        let board = spec.grid.map_or(Rect::PLANE, Rect::from);
        let area = u128::from(board.width) * u128::from(board.height);
        self.check_rule_advising(spec, other_format(area, Some(board)))
    }

    fn check_rule_advising(self, spec: &RuleSpec, instead: OtherFormat) -> Result<(), WriteError> {
        if matches!(self.format, PatternFormat::Rle | PatternFormat::Macrocell)
            || *spec == RuleSpec::default()
        {
            return Ok(());
        }
        Err(WriteError::OnlyLife { rule: spec.to_string(), instead })
    }

    /// Says why, if the format cannot hold this many cells, this far out.
    pub(crate) fn check_size(
        self,
        population: u128,
        bounds: Option<Rect>,
    ) -> Result<(), WriteError> {
        let Some(area @ Rect { width, height, .. }) = bounds else { return Ok(()) };
        let instead = other_format(population, bounds);
        let too_many =
            |limit| WriteError::TooManyCells { count: population, limit, instead: instead.clone() };
        match self.format {
            PatternFormat::Rle if population > MAX_CELLS_IN_RUNS => {
                Err(too_many(MAX_CELLS_IN_RUNS))
            }
            PatternFormat::Life106 if population > MAX_PAIRS => Err(too_many(MAX_PAIRS)),
            PatternFormat::Rle | PatternFormat::Life106 if is_too_far(area) => {
                Err(WriteError::TooFar { limit: FURTHEST_CELL })
            }
            PatternFormat::Plaintext
                if width > WIDEST_PICTURE || width.saturating_mul(height) > LARGEST_PICTURE =>
            {
                Err(WriteError::PictureTooLarge { width, height, instead })
            }
            _ => Ok(()),
        }
    }

    /// Says why, if the format cannot hold these cells under this rule.
    pub(crate) fn check_board(
        self,
        spec: &RuleSpec,
        population: u128,
        bounds: Option<Rect>,
    ) -> Result<(), WriteError> {
        self.check_rule_advising(spec, other_format(population, bounds))?;
        self.check_size(population, bounds)
    }

    /// Says why, if the format cannot hold the document.
    pub fn check(self, document: &Document) -> Result<(), WriteError> {
        self.check_board(&document.spec, document.pattern.population(), document.pattern.bounds())
    }

    /// Writes a document that has passed [`Self::check`]. Says whether the file is small enough to
    /// open again.
    pub fn write(self, document: &Document, out: impl Write) -> io::Result<bool> {
        at_once(async |progress| self.write_in_slices(document, out, progress).await)
    }

    pub(crate) async fn write_in_slices(
        self,
        document: &Document,
        out: impl Write,
        progress: &Progress,
    ) -> io::Result<bool> {
        if !self.is_gzipped {
            return self.write_plain(document, out, progress).await;
        }
        let mut packer = GzEncoder::new(out, Compression::default());
        let can_be_opened = self.write_plain(document, &mut packer, progress).await?;
        packer.finish()?.flush().map(|()| can_be_opened)
    }

    async fn write_plain(
        self,
        document: &Document,
        out: impl Write,
        progress: &Progress,
    ) -> io::Result<bool> {
        let mut out = io::BufWriter::new(CountingWriter { out, bytes: 0, lines: 0 });
        match self.format {
            PatternFormat::Rle => write_rle_in_slices(document, &mut out, progress).await,
            PatternFormat::Macrocell => {
                write_macrocell_in_slices(document, &mut out, progress).await
            }
            PatternFormat::Plaintext => write_plaintext(document, &mut out, progress).await,
            PatternFormat::Life106 => write_life_106(document, &mut out, progress).await,
        }?;
        let CountingWriter { bytes, lines, .. } =
            out.into_inner().map_err(io::IntoInnerError::into_error)?;
        Ok(bytes <= MAX_FILE_BYTES as u64
            && match self.format {
                PatternFormat::Macrocell => lines <= MAX_NODES as u64,
                PatternFormat::Rle => {
                    document.pattern.bytes_as_rows(progress).await <= MAX_CELL_BYTES as u64
                }
                PatternFormat::Plaintext | PatternFormat::Life106 => true,
            })
    }
}

fn is_too_far(cells: Rect) -> bool {
    !Rect::centred(2 * FURTHEST_CELL + 1, 2 * FURTHEST_CELL + 1).encloses(cells)
}

fn other_format(population: u128, bounds: Option<Rect>) -> OtherFormat {
    if population > MAX_CELLS_IN_RUNS || bounds.is_some_and(is_too_far) {
        OtherFormat::Macrocell
    } else {
        OtherFormat::Rle
    }
}

struct CountingWriter<W> {
    out: W,
    bytes: u64,
    lines: u64,
}

impl<W: Write> Write for CountingWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.out.write(bytes)?;
        self.bytes += count as u64;
        self.lines += memchr::memchr_iter(b'\n', &bytes[..count]).count() as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// A file in memory that fails when it passes a limit, because a web page has little memory.
pub(crate) struct LimitedBytes {
    pub(crate) bytes: Vec<u8>,
    limit: usize,
}

impl LimitedBytes {
    pub(crate) fn new(limit: usize) -> Self {
        Self { bytes: Vec::new(), limit }
    }
}

impl Write for LimitedBytes {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + more.len() > self.limit || self.bytes.try_reserve(more.len()).is_err()
        {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
