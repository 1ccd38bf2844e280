//! Reads the options that are numbers from 1 up, and areas.

use crate::pattern::Rect;
use crate::text::{Message, parse_count};

pub(crate) fn parse_amount(text: &str) -> Result<u64, Message> {
    parse_count(text).ok().filter(|&amount| amount > 0).ok_or(Message::new("cli-bad-amount"))
}

pub(crate) fn parse_number(text: &str) -> Result<usize, Message> {
    parse_amount(text).map(|number| number.try_into().unwrap_or(usize::MAX))
}

pub(crate) fn parse_area(text: &str) -> Result<Rect, Message> {
    let area = || {
        let [x, y, width, height] = text.split(',').collect::<Vec<_>>().try_into().ok()?;
        let (width, height) = (parse_amount(width).ok()?, parse_amount(height).ok()?);
        Some(Rect { x: x.parse().ok()?, y: y.parse().ok()?, width, height })
    };
    area().ok_or(Message::new("cli-bad-area"))
}
