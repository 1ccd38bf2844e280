//! Translations. Every other layer speaks in [`Message`]s, which become words only here.

mod catalog;
mod message;

pub use catalog::Catalog;
pub use message::{Argument, Message};
