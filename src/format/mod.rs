//! Pattern files: bytes to a [`Document`] and back.

#[cfg(not(target_family = "wasm"))]
mod atomic_file;
mod decode;
mod link;
mod rle_header;
mod rle_reader;
mod rle_writer;

use std::io::Read;

#[cfg(not(target_family = "wasm"))]
pub use atomic_file::AtomicFile;
pub use link::{Address, Link};
pub use rle_writer::write_rle;

use crate::pattern::Pattern;
use crate::rule::RuleSpec;
use crate::text::Message;

/// A pattern with all that its file says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    pub pattern: Pattern,
    pub spec: RuleSpec,
    pub generation: u64,
    pub name: Option<String>,
    pub author: Option<String>,
    pub comments: Vec<String>,
}

/// Reads a pattern file. A `chosen` rule stands in for the file's, and its board decides where the
/// cells go if the file gives no position.
pub fn read(source: impl Read, chosen: Option<RuleSpec>) -> Result<Document, Message> {
    rle_reader::read_rle(&decode::read_text(source)?, chosen)
}
