//! Choosing how a [`Document`] is written.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::{Document, write_macrocell, write_rle};
use crate::pattern::Pattern;
use crate::text::Message;

/// The RLE of a quadtree with more cells than this would be too large to read back.
const MAX_LISTED_CELLS: u128 = 50_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Rle,
    Macrocell,
}

/// A format, plain or gzipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    format: Format,
    is_gzipped: bool,
}

impl Encoding {
    /// By the extension of a file's name.
    pub fn for_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let plain = name.strip_suffix(".gz").unwrap_or(&name);
        let format = match plain.rsplit_once('.')?.1 {
            "rle" => Format::Rle,
            "mc" => Format::Macrocell,
            _ => return None,
        };
        Some(Self { format, is_gzipped: plain != name })
    }

    /// Says why, if the format cannot hold the pattern.
    pub fn check(self, pattern: &Pattern) -> Result<(), Message> {
        match (self.format, pattern) {
            (Format::Rle, Pattern::Tree(tree)) if tree.population() > MAX_LISTED_CELLS => {
                Err(Message::new("rle-too-many-to-list")
                    .with("count", tree.population())
                    .with("limit", MAX_LISTED_CELLS))
            }
            _ => Ok(()),
        }
    }

    /// The pattern has passed [`Self::check`].
    pub fn write(self, document: &Document, mut out: impl Write) -> io::Result<()> {
        let write = |out: &mut dyn Write| match self.format {
            Format::Rle => write_rle(document, out),
            Format::Macrocell => write_macrocell(document, out),
        };
        if !self.is_gzipped {
            return write(&mut out);
        }
        let mut packer = io::BufWriter::new(GzEncoder::new(out, Compression::default()));
        write(&mut packer)?;
        packer.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?.flush()
    }
}
