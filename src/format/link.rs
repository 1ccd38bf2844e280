//! A board as the fragment of a link: `v1.`, then base64url of zlib of a line with the view and a
//! pattern file: RLE, or macrocell where the cells are too many to list.
//!
//! A fragment is never sent to the host. zlib's checksum catches a link that was cut or mistyped.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::{Document, read, write_macrocell, write_rle};
use crate::pattern::{Pattern, Rect};
use crate::text::Message;

const VERSION: &str = "1";
/// Browsers take more, but few places that a link is sent through do.
const MAX_CHARACTERS: usize = 100_000;
const MAX_UNPACKED_BYTES: usize = 4 << 20;
/// Checked first, so that a board far too large is refused without being written out.
const MAX_CELL_BYTES: usize = 512 << 10;
const MAX_CELLS_AS_RLE: u128 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub document: Document,
    /// The cells that the sender had in sight.
    pub view: Rect,
}

impl Link {
    pub fn is_link(text: &str) -> bool {
        ["http://", "https://"].iter().any(|scheme| {
            text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
        })
    }

    pub fn too_large() -> Message {
        Message::new("link-too-much").with("limit", MAX_CHARACTERS)
    }

    pub fn to_fragment(&self) -> Result<String, Message> {
        if self.document.pattern.heap_bytes() > MAX_CELL_BYTES {
            return Err(Self::too_large());
        }
        let Rect { x, y, width, height } = self.view;
        let mut text = format!("{x} {y} {width} {height}\n").into_bytes();
        let written = match &self.document.pattern {
            Pattern::Tree(tree) if tree.population() > MAX_CELLS_AS_RLE => {
                write_macrocell(&self.document, &mut text)
            }
            _ => write_rle(&self.document, &mut text),
        };
        written.expect("memory takes any bytes");
        let fragment = format!(
            "v{VERSION}.{}",
            URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&text, 6))
        );
        if fragment.len() > MAX_CHARACTERS || text.len() > MAX_UNPACKED_BYTES {
            Err(Self::too_large())
        } else {
            Ok(fragment)
        }
    }

    /// Takes a whole link, or just what follows its `#`.
    pub fn parse(link: &str) -> Result<Self, Message> {
        let damaged = || Message::new("link-damaged");
        // A link at the end of a sentence often takes the punctuation with it.
        let fragment = link
            .rsplit('#')
            .next()
            .unwrap_or(link)
            .trim_end_matches(|c: char| ".,;)]".contains(c) || c.is_whitespace());
        if fragment.len() > MAX_CHARACTERS {
            return Err(Message::new("link-too-long").with("limit", MAX_CHARACTERS));
        }
        let (version, data) =
            fragment.strip_prefix('v').and_then(|rest| rest.split_once('.')).ok_or_else(damaged)?;
        if version != VERSION {
            return Err(if version.parse::<u32>().is_ok() {
                Message::new("link-newer")
            } else {
                damaged()
            });
        }
        let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
        let text =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES)
                .map_err(|_| damaged())?;
        let (view, file) = str::from_utf8(&text)
            .ok()
            .and_then(|text| text.split_once('\n'))
            .ok_or_else(damaged)?;
        let (view, document) =
            (parse_view(view).ok_or_else(damaged)?, read(file.as_bytes(), None)?);
        // The game makes no such link, and a tablet might not survive it.
        if document.pattern.heap_bytes() > 2 * MAX_CELL_BYTES {
            Err(damaged())
        } else {
            Ok(Self { document, view })
        }
    }
}

fn parse_view(line: &str) -> Option<Rect> {
    let [x, y, width, height]: [&str; 4] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let (x, y) = (x.parse().ok()?, y.parse().ok()?);
    let view = Rect { x, y, width: width.parse().ok()?, height: height.parse().ok()? };
    Rect::PLANE.encloses(view).then_some(view)
}

/// Where a copy of the game is hosted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address(String);

impl FromStr for Address {
    type Err = Message;

    /// A link to the copy will do: its fragment is dropped.
    fn from_str(text: &str) -> Result<Self, Message> {
        let page = text.split('#').next().unwrap_or(text);
        let has_host = page.split('/').nth(2).is_some_and(|host| !host.is_empty());
        let is_valid = Link::is_link(page)
            && has_host
            && !page.contains(|c: char| c.is_whitespace() || c.is_control());
        if is_valid { Ok(Self(page.to_owned())) } else { Err(Message::new("address-bad")) }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl TryFrom<String> for Address {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        text.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.0
    }
}
