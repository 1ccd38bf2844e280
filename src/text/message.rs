use std::borrow::Cow;

/// A message quotes no more than this of a text from outside.
const MAX_QUOTED_CHARS: usize = 240;

/// Something to tell the user: a key in `assets/locales` and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value that fills a gap in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Count(u128),
    Text(String),
    Nested(Box<Message>),
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    pub(crate) fn in_file(name: &str, cause: impl Into<Self>) -> Self {
        Self::new("in-file").with("file", name).with("cause", cause.into())
    }

    /// Gives it, and each message inside it, the key that `other` has for its own, if there is one.
    pub(super) fn replace_keys(&mut self, other: &impl Fn(&str) -> Option<String>) {
        if let Some(key) = other(&self.key) {
            self.key = key.into();
        }
        for (_, argument) in &mut self.arguments {
            if let Argument::Nested(message) = argument {
                message.replace_keys(other);
            }
        }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub(super) fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }
}

impl From<&'static str> for Message {
    fn from(key: &'static str) -> Self {
        Self::new(key)
    }
}

/// Text may come from a file, so it is cut short and its control characters are replaced.
impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        let mut chars = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let mut quoted: String = chars.by_ref().take(MAX_QUOTED_CHARS).collect();
        quoted.extend(chars.next().map(|_| '…'));
        Self::Text(quoted)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<char> for Argument {
    fn from(character: char) -> Self {
        character.to_string().into()
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Nested(Box::new(message))
    }
}

impl<T: Into<Self>> From<Box<T>> for Argument {
    fn from(boxed: Box<T>) -> Self {
        (*boxed).into()
    }
}

macro_rules! counts {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(count: $integer) -> Self {
                Self::Count(count as u128)
            }
        }
    )*};
}
counts!(u8, u32, u64, u128, usize);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outside_text_cannot_steer_a_terminal_or_flood_it() {
        assert_eq!(Argument::from("a\x1b[2J\n"), Argument::Text("a\u{fffd}[2J\u{fffd}".into()));
        assert_eq!(Argument::from("x".repeat(9999)), Argument::Text("x".repeat(240) + "…"));
    }
}
