use std::sync::LazyLock;

use serde::Deserialize;

use crate::rule::Rule;
use crate::text::Message;

/// A rule with a name.
#[derive(Debug, Deserialize)]
pub struct Preset {
    pub id: String,
    pub rule: Rule,
}

impl Preset {
    pub fn all() -> &'static [Self] {
        static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/rules.ron")).expect("rules.ron is embedded")
        });
        &PRESETS
    }

    pub fn of(rule: Rule) -> Option<&'static Self> {
        Self::all().iter().find(|preset| preset.rule == rule)
    }

    pub fn name(&self) -> Message {
        Message::new(format!("preset-{}", self.id))
    }

    pub fn description(&self) -> Message {
        Message::new(format!("preset-{}-about", self.id))
    }
}
