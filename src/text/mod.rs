//! Translations. Every other layer speaks in [`Message`]s, which become words only here.

mod catalog;
mod count;
mod message;

pub use catalog::Catalog;
pub use count::parse_count;
pub use message::{Argument, Message};
