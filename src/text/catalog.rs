use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};

use super::bidi::without_isolates;
use super::{Argument, Message};

/// Fluent's numbers are `f64`, which holds counts exactly only below this.
const EXACT_IN_F64: u128 = 1 << 53;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// The words of one language, from the files in `assets/locales/<tag>`.
pub struct Catalog {
    tag: &'static str,
    is_right_to_left: bool,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
            let read = |folder: &'static Dir| {
                let is_words = |file: &&File| file.path().extension().is_some_and(|it| it == "ftl");
                let files = folder.files().filter(is_words).map(|file| file.contents_utf8());
                Some(Catalog::new(folder.path().to_str()?, files.collect::<Option<_>>()?))
            };
            FILES.dirs().filter_map(read).collect()
        });
        &ALL
    }

    /// Finds a language by a tag such as `he`, `he-IL` or `he_IL.UTF-8`.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let language = tag.split(['-', '_', '.']).next()?.to_ascii_lowercase();
        // Older systems still give Hebrew its former code.
        let language = if language == "iw" { "he" } else { &language };
        Self::all().iter().find(|catalog| catalog.tag == language)
    }

    pub fn english() -> &'static Self {
        Self::find("en").expect("English is embedded")
    }

    pub fn tag(&self) -> &'static str {
        self.tag
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    fn new(tag: &'static str, source: String) -> Self {
        let resource = FluentResource::try_new(source)
            .unwrap_or_else(|(_, errors)| panic!("the words of {tag} are embedded: {errors:?}"));
        let language = tag.parse().expect("language tags are embedded");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(group_digits(number.value as u128)),
            _ => None,
        }));
        bundle.add_resource(resource).expect("an embedded file has each key once");
        let mut catalog = Self { tag, is_right_to_left: false, bundle };
        catalog.is_right_to_left = catalog.format(&Message::new("language-direction")) == "rtl";
        catalog
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// Words it for a touch screen: wherever there is a `KEY-touch`, that takes the place of `KEY`.
    pub fn for_touch(&self, mut message: Message) -> Message {
        message.replace_keys(&|key| Some(format!("{key}-touch")).filter(|key| self.has(key)));
        message
    }

    /// Puts the message in this language. Debug builds insist that its key and arguments exist.
    pub fn format(&self, message: &Message) -> String {
        let pattern = self.bundle.get_message(message.key()).and_then(|entry| entry.value());
        if pattern.is_none() && self.tag != "en" {
            return Self::english().format(message);
        }
        debug_assert!(pattern.is_some(), "no translation for {}", message.key());
        let Some(pattern) = pattern else { return message.key().to_owned() };
        let arguments: FluentArgs =
            message.arguments().iter().map(|(name, value)| (*name, self.value(value))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.key());
        text.into_owned()
    }

    /// Formats for a file or another program, which may show the isolates as boxes.
    pub(crate) fn format_plainly(&self, message: impl Into<Message>) -> String {
        without_isolates(&self.format(&message.into()))
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Count(count) if *count < EXACT_IN_F64 => (*count as f64).into(),
            Argument::Count(count) => group_digits(*count).into(),
            // The text is isolated, so that a rule or a path keeps its own direction inside a sentence.
            Argument::Text(text) if self.is_right_to_left => {
                format!("\u{2068}{text}\u{2069}").into()
            }
            Argument::Text(text) => text.as_str().into(),
            Argument::Nested(message) => self.format(message).into(),
        }
    }
}

/// A message is displayed in English.
impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Catalog::english().format(self))
    }
}

impl std::error::Error for Message {}

impl PartialEq for Catalog {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.tag)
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
