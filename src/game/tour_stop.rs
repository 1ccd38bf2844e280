//! The stops of "Surprise me", from `assets/tour.ron`.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::engine::Snapshot;
use crate::library::{Entry, Preset};
use crate::pattern::Soup;
use crate::raster::Scheme;
use crate::rule::{Edges, Setup, Topology};
use crate::text::Message;

/// A soup's torus is so much larger than what is framed that it fills a screen of any shape.
const SOUP_SIDE: u64 = 320;

/// Something worth seeing, and how to show it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TourStop {
    start: Start,
    /// At least this width and height are on show at first.
    pub(super) sight: (u64, u64),
    /// The view keeps all the cells in sight.
    #[serde(default)]
    pub follows: bool,
    /// It runs at this many generations a second.
    pub(super) speed: NonZeroU32,
    pub scheme: Scheme,
}

#[derive(Debug, Deserialize)]
enum Start {
    /// This pattern of the library is put on the plane.
    Pattern(String),
    /// This rule preset gets the start that shows it off.
    Rule(String),
    /// This rule preset gets a torus that is filled to this percentage.
    Soup(String, u8),
}

impl TourStop {
    pub fn all() -> &'static [Self] {
        static STOPS: LazyLock<Vec<TourStop>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/tour.ron")).expect("tour.ron is embedded")
        });
        &STOPS
    }

    pub fn id(&self) -> &str {
        let (Start::Pattern(id) | Start::Rule(id) | Start::Soup(id, _)) = &self.start;
        id
    }

    pub fn name(&self) -> Message {
        self.entry().map_or_else(|| self.preset().name(), Entry::name)
    }

    pub fn caption(&self) -> Message {
        Message::new(format!("tour-stop-{}", self.id()))
    }

    pub(super) fn entry(&self) -> Option<&'static Entry> {
        let Start::Pattern(id) = &self.start else { return None };
        Some(Entry::find(id).expect("the tour shows built-in patterns"))
    }

    fn preset(&self) -> &'static Preset {
        Preset::all().find(|it| it.id == self.id()).expect("the tour shows built-in rules")
    }

    pub(super) fn first_board(&self) -> Snapshot {
        if let Some(entry) = self.entry() {
            let setup = Setup { rule: entry.rule.clone(), grid: None };
            return Snapshot::new(setup, entry.centred_cells());
        }
        let (cells, grid) = if let Start::Soup(_, percent) = self.start {
            let grid = Topology::clamped(SOUP_SIDE, SOUP_SIDE, Edges::Joined);
            (Soup { seed: 1, percent }.fill(grid.into()), Some(grid))
        } else {
            self.preset().start()
        };
        Snapshot::new(Setup { rule: self.preset().rule.clone(), grid }, cells)
    }
}
