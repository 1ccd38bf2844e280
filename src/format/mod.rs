//! Reads and writes pattern files, saved boards and links.

mod about;
mod apgcode;
mod archive;
#[cfg(not(target_family = "wasm"))]
mod atomic_file;
mod backup;
mod carried;
mod catagolue;
mod declared;
mod decode;
mod detect;
mod error;
mod excerpt;
mod file_format;
mod found;
mod header;
mod life_reader;
mod link;
mod macrocell_reader;
mod macrocell_writer;
mod mcell;
mod picture_finder;
mod picture_reader;
mod pieces;
mod plain_writer;
mod reading;
mod rle_body;
mod rle_finder;
mod rle_header;
mod rle_reader;
mod rle_writer;
mod rule_file;
mod rule_finder;
#[cfg(not(target_family = "wasm"))]
mod rule_folders;
mod runs;
mod save_header;
mod saved_board;
pub mod script;
mod signs;
mod stored_table;

pub use about::About;
pub use apgcode::digits as apgcode_digits;
pub(crate) use apgcode::is_code as is_apgcode;
pub(crate) use archive::{Archive, is_pattern_name, names_in_zip};
#[cfg(not(target_family = "wasm"))]
pub(crate) use atomic_file::AtomicFile;
pub use backup::Backup;
pub use declared::Declared;
pub(crate) use decode::{MAX_FILE_BYTES, plain_text};
#[cfg(not(target_family = "wasm"))]
pub(crate) use decode::{read_bytes, read_file, read_text};
pub use error::{LinkError, ReadError, WriteError};
pub use file_format::FileFormat;
pub(crate) use file_format::PatternFormat;
pub use link::{Address, Link};
pub(crate) use macrocell_writer::write_macrocell;
pub use reading::{Reading, read, read_job, read_nth_job};
pub use rle_writer::write_rle;
pub(crate) use rle_writer::{rle_text, rle_text_within};
pub(crate) use rule_file::Place;
pub use rule_file::RuleFile;
pub(crate) use rule_finder::RuleFinder;
#[cfg(not(target_family = "wasm"))]
pub(crate) use rule_folders::{STORED_EXTENSION, storage_folder};
pub use save_header::SaveHeader;
pub use saved_board::SavedBoard;
pub(crate) use saved_board::{CellStates, Moment, MomentKind};
pub use stored_table::StoredTable;
pub(crate) use stored_table::fingerprint;
pub(crate) use {decode::FILE_TOO_LARGE, file_format::LimitedBytes};

use crate::pattern::Pattern;
use crate::rule::RuleSpec;

/// A few bytes can describe any number of cells, so what a file may unpack to has a limit.
const MAX_CELL_BYTES: usize = 128 << 20;

const TOO_MANY_CELLS: ReadError = ReadError::TooManyCells { megabytes: MAX_CELL_BYTES >> 20 };

/// Long stretches of a file are taken this many bytes at a time.
const CHUNK_BYTES: usize = 64 << 10;

/// A pattern with all that its file says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    pub pattern: Pattern,
    pub spec: RuleSpec,
    pub generation: u64,
    pub about: About,
    /// True if its file has prose or other patterns too, which saving over it would lose.
    pub has_more: bool,
    /// True if its file has, or is to have, the whole rule file of its table.
    pub has_table: bool,
}
