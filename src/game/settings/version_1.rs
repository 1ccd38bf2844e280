//! The first format of the settings, which had two switches in place of a colour scheme.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::Deserialize;

use super::VERSION;
use crate::format::Address;
use crate::game::speed::RunSpeed;
use crate::raster::{Scheme, Theme};
use crate::rule::{Edges, Rule, with_table};

/// Declares the fields that both versions have, once for all three of their uses.
macro_rules! with_unchanged_fields {
    ($($(#[$attribute:meta])* $field:ident: $kind:ty,)*) => {
        #[derive(Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(super) struct Settings {
            #[serde(rename = "version")]
            _version: u32,
            colour_by_age: bool,
            trails: bool,
            $($(#[$attribute])* $field: $kind,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                let super::Settings { $($field,)* .. } = super::Settings::default();
                Self { _version: 1, colour_by_age: true, trails: false, $($field,)* }
            }
        }

        impl From<Settings> for super::Settings {
            fn from(old: Settings) -> Self {
                let scheme = scheme_of(old.colour_by_age, old.trails);
                Self { version: VERSION, scheme, $($field: old.$field,)* ..Self::default() }
            }
        }
    };
}

with_unchanged_fields! {
    width: u32,
    height: u32,
    edges: Edges,
    infinite: bool,
    #[serde(with = "with_table")]
    rule: Rule,
    speed: RunSpeed,
    theme: Theme,
    shows_counts: bool,
    shows_changes: bool,
    pause_at_fate: bool,
    random_percent: u8,
    language: Option<String>,
    interface_percent: u8,
    address: Option<Address>,
    memory_megabytes: Option<u32>,
    history_megabytes: Option<u32>,
    autosave: bool,
    recent_files: Vec<PathBuf>,
    learned: BTreeSet<String>,
}

/// Returns a scheme that shows what the two switches did.
fn scheme_of(colour_by_age: bool, trails: bool) -> Scheme {
    match (colour_by_age, trails) {
        (false, false) => Scheme::Plain,
        (false, true) => Scheme::Afterglow,
        (true, false) => Scheme::Age,
        (true, true) => Scheme::Aurora,
    }
}
