//! Sums of counts, such as `3*11040 - 30`.

use super::count::{CountError, parse_count};

const SIGNS: [char; 3] = ['+', '-', '−'];

/// Says whether a sum begins with a sign, and so may be meant to count from somewhere.
pub(crate) fn starts_with_a_sign(text: &str) -> bool {
    text.trim_start().starts_with(SIGNS)
}

/// Reads counts that are multiplied, added and subtracted, exactly. The first may have a sign.
pub(crate) fn parse_sum(text: &str) -> Result<i128, CountError> {
    let product = |term: &str| {
        let mut factors = term.split(['*', '×']).map(|factor| parse_count(factor.trim()).ok());
        factors.try_fold(1i128, |product, factor| product.checked_mul(factor?.into()))
    };
    let signs = text.matches(SIGNS).map(|sign| if sign == "+" { 1 } else { -1 });
    let terms = [1].into_iter().chain(signs).zip(text.split(SIGNS));
    terms
        .skip(starts_with_a_sign(text).into())
        .try_fold(0i128, |sum, (sign, term)| sum.checked_add(sign * product(term)?))
        .ok_or(CountError::Unreadable)
}
