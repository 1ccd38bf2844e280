//! A board as the fragment of a link: `v1.`, then base64url of zlib of a line with the view and a
//! pattern file: RLE, or macrocell where the cells are too many to list. A user's table follows it.
//!
//! A fragment is never sent to the host. zlib's checksum catches a link that was cut or mistyped.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};

use super::{Document, LinkError, read, write_macrocell, write_rle};
use crate::pattern::{Pattern, Rect};

const VERSION: &str = "1";
/// Browsers take longer links, but few of the places that a link is sent through do.
const MAX_CHARACTERS: usize = 100_000;
const MAX_UNPACKED_BYTES: usize = 4 << 20;
/// This is checked first, so that a board far too large is refused without being written out.
const MAX_CELL_BYTES: usize = 512 << 10;
const MAX_CELLS_AS_RLE: u128 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(crate) document: Document,
    /// The sender had these cells in sight.
    pub(crate) view: Rect,
}

impl Link {
    pub(crate) const TOO_LARGE: LinkError = LinkError::BoardTooLarge { limit: MAX_CHARACTERS };

    pub(crate) fn is_link(text: &str) -> bool {
        ["http://", "https://"].iter().any(|scheme| {
            text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
        })
    }

    pub(crate) fn to_fragment(&self) -> Result<String, LinkError> {
        let comment_bytes: usize = self.document.about.comments.iter().map(|it| it.len() + 3).sum();
        if self.document.pattern.heap_bytes() > MAX_CELL_BYTES || comment_bytes > MAX_UNPACKED_BYTES
        {
            return Err(Self::TOO_LARGE);
        }
        let table = self.document.spec.rule.users_table().unwrap_or_default();
        if table.len() > MAX_UNPACKED_BYTES || packed(table.as_bytes()).len() > MAX_CHARACTERS {
            let name = self.document.spec.rule.to_string();
            return Err(LinkError::TableTooLarge { name, limit: MAX_CHARACTERS });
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
        let fragment = format!("v{VERSION}.{}", packed(&text));
        if fragment.len() > MAX_CHARACTERS || text.len() > MAX_UNPACKED_BYTES {
            Err(Self::TOO_LARGE)
        } else {
            Ok(fragment)
        }
    }

    /// Takes a whole link, or just what follows its `#`.
    pub fn parse(link: &str) -> Result<Self, LinkError> {
        let fragment = link.rsplit('#').next().unwrap_or(link);
        // An embed's options follow an `&`, and a link at the end of a sentence often takes the
        // punctuation with it.
        let fragment = (fragment.split('&').next().unwrap_or(fragment))
            .trim_end_matches(|c: char| ".,;)]".contains(c) || c.is_whitespace());
        if fragment.len() > MAX_CHARACTERS {
            return Err(LinkError::TooLong { limit: MAX_CHARACTERS });
        }
        let (version, data) = fragment
            .strip_prefix('v')
            .and_then(|rest| rest.split_once('.'))
            .ok_or(LinkError::Damaged)?;
        if version != VERSION {
            return Err(if version.parse::<u32>().is_ok() {
                LinkError::NewerVersion
            } else {
                LinkError::Damaged
            });
        }
        let text = unpacked(data).ok_or(LinkError::Damaged)?;
        let (view, file) = text.split_once('\n').ok_or(LinkError::Damaged)?;
        let (view, document) =
            (parse_view(view).ok_or(LinkError::Damaged)?, read(file.as_bytes(), None)?);
        // The game makes no link this large, and a tablet might run out of memory on it.
        if document.pattern.heap_bytes() > 2 * MAX_CELL_BYTES {
            Err(LinkError::Damaged)
        } else {
            Ok(Self { document, view })
        }
    }
}

fn packed(text: &[u8]) -> String {
    let mut packed = Vec::new();
    let mut packer = ZlibEncoder::new(text, Compression::new(6));
    packer.read_to_end(&mut packed).expect("memory gives any bytes");
    URL_SAFE_NO_PAD.encode(packed)
}

fn unpacked(base64: &str) -> Option<String> {
    let (packed, mut text) = (URL_SAFE_NO_PAD.decode(base64).ok()?, String::new());
    ZlibDecoder::new(&packed[..])
        .take(MAX_UNPACKED_BYTES as u64 + 1)
        .read_to_string(&mut text)
        .ok()?;
    (text.len() <= MAX_UNPACKED_BYTES).then_some(text)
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
    type Err = LinkError;

    /// A link to a board will do too: its fragment is dropped.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let page = text.split('#').next().unwrap_or(text);
        let has_host = page.split('/').nth(2).is_some_and(|host| !host.is_empty());
        let is_valid = Link::is_link(page)
            && has_host
            && !page.contains(|c: char| c.is_whitespace() || c.is_control());
        if is_valid { Ok(Self(page.to_owned())) } else { Err(LinkError::BadAddress) }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl TryFrom<String> for Address {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, LinkError> {
        text.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.0
    }
}
