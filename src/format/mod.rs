//! Pattern files: bytes to a [`Document`] and back.

#[cfg(not(target_family = "wasm"))]
mod atomic_file;
mod decode;
mod encoding;
mod header;
mod link;
mod macrocell_reader;
mod macrocell_writer;
mod rle_reader;
mod rle_writer;

use std::io::{self, Read, Write};

#[cfg(not(target_family = "wasm"))]
pub use atomic_file::AtomicFile;
pub use encoding::Encoding;
pub use link::{Address, Link};
pub use macrocell_writer::write_macrocell;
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
    let text = decode::read_text(source)?;
    if macrocell_reader::is_macrocell(&text) {
        macrocell_reader::read_macrocell(&text, chosen)
    } else {
        rle_reader::read_rle(&text, chosen)
    }
}

fn at_line(number: usize, cause: Message) -> Message {
    Message::new("at-line").with("line", number.to_string()).with("cause", cause)
}

fn write_comments(document: &Document, out: &mut impl Write) -> io::Result<()> {
    let name = document.name.iter().map(|name| ('N', name));
    let author = document.author.iter().map(|author| ('O', author));
    for (tag, text) in name.chain(author).chain(document.comments.iter().map(|text| ('C', text))) {
        writeln!(out, "#{tag} {}", text.replace(char::is_control, " "))?;
    }
    Ok(())
}
