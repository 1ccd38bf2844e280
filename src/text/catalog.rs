use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Argument, Message};

/// Fluent's numbers are `f64`, which holds counts exactly only below this.
const EXACT_IN_F64: u128 = 1 << 53;

/// The words of one language.
pub struct Catalog {
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Catalog> =
            LazyLock::new(|| Catalog::new("en", include_str!("../../assets/locales/en.ftl")));
        &ENGLISH
    }

    fn new(language: &str, source: &str) -> Self {
        let resource = FluentResource::try_new(source.to_owned())
            .unwrap_or_else(|(_, errors)| panic!("{language}.ftl is embedded: {errors:?}"));
        let language = language.parse().expect("language tags are embedded");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(group_digits(number.value as u128)),
            _ => None,
        }));
        bundle.add_resource(resource).expect("an embedded file has each key once");
        Self { bundle }
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// The message in this language. Debug builds insist that its key and arguments exist.
    pub fn format(&self, message: &Message) -> String {
        let pattern = self.bundle.get_message(message.key()).and_then(|entry| entry.value());
        debug_assert!(pattern.is_some(), "no translation for {}", message.key());
        let Some(pattern) = pattern else { return message.key().to_owned() };
        let arguments: FluentArgs =
            message.arguments().iter().map(|(name, value)| (*name, self.value(value))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.key());
        text.into_owned()
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Count(count) if *count < EXACT_IN_F64 => (*count as f64).into(),
            Argument::Count(count) => group_digits(*count).into(),
            Argument::Text(text) => text.as_str().into(),
            Argument::Nested(message) => self.format(message).into(),
        }
    }
}

/// Four digits stay together, as in "1103" and "4096 × 4096"; more are grouped in threes.
fn group_digits(count: u128) -> String {
    let mut digits = count.to_string();
    if digits.len() > 4 {
        for position in (1..digits.len() - 2).rev().step_by(3) {
            digits.insert(position, ',');
        }
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_grouped_and_exact() {
        let shown = |count: u128| Message::new("count").with("count", count).to_string();
        assert_eq!(shown(1103), "1103");
        assert_eq!(shown(16_384), "16,384");
        assert_eq!(shown(166_706), "166,706");
        assert_eq!(shown(1_000_020), "1,000,020");
        assert_eq!(shown((1 << 62) + 1), "4,611,686,018,427,387,905");
    }
}
