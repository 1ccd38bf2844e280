//! Translations. Typed errors and notices become [`Message`]s, and a [`Catalog`] puts those in words.

pub(crate) mod bidi;
mod catalog;
mod count;
mod csv;
mod marks;
mod markup;
mod message;
mod sum;
mod typed;

pub use catalog::Catalog;
pub(crate) use count::parse_count;
pub(crate) use csv::{csv_rows, csv_table};
pub(crate) use marks::is_mark;
pub(crate) use markup::escaped;
pub(crate) use message::Argument;
pub use message::Message;
pub(crate) use sum::{parse_sum, starts_with_a_sign};
pub(crate) use typed::messages;
