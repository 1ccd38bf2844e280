use std::num::NonZeroU32;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{Claim, Family, Gate, Keywords, Query};
use crate::format;
use crate::pattern::{Pattern, Point, Rect};
use crate::rule::Rule;
use crate::text::Message;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/patterns");

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let index = include_str!("../../assets/patterns/index.ron");
    let mut index: Index = ron::from_str(index).expect("index.ron is embedded");
    for entry in &mut index.patterns {
        let file = FILES.get_file(format!("{}.rle", entry.id)).expect("each entry has its file");
        let document = format::read(file.contents(), None).expect("the patterns are embedded");
        if entry.needs_plane {
            let bounds = document.pattern.bounds().expect("no built-in pattern is empty");
            entry.room = (bounds.width, bounds.height);
        }
        (entry.cells, entry.rule) = (Arc::new(document.pattern), document.spec.rule);
    }
    index
});

#[derive(Deserialize)]
struct Index {
    patterns: Vec<Entry>,
    classics: Vec<String>,
    welcome: Vec<(String, (i64, i64))>,
}

/// A built-in pattern.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: String,
    pub family: Family,
    pub claim: Claim,
    /// This is the width and height of the smallest board on which it shows what it does. If it
    /// needs the plane, this is the size of its cells.
    #[serde(default)]
    pub room: (u64, u64),
    /// It only shows what it does on the infinite plane.
    #[serde(default)]
    pub needs_plane: bool,
    /// What it sends out would come round a torus and wreck it.
    #[serde(default)]
    pub(crate) needs_walls: bool,
    /// It opens with this width and height on show, because its cells say little of where it works.
    pub(crate) sight: Option<(u64, u64)>,
    /// It runs at this many generations a second, in place of the user's speed.
    pub(crate) speed: Option<NonZeroU32>,
    discoverer: Option<String>,
    year: Option<u32>,
    /// The top-left corner is at the origin, as in a file.
    #[serde(skip)]
    pub cells: Arc<Pattern>,
    #[serde(skip)]
    pub rule: Rule,
    /// The words that find it are put together at the first search.
    #[serde(skip)]
    keywords: OnceLock<Keywords>,
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Entry {
    /// Returns every entry, family by family.
    pub fn all() -> &'static [Self] {
        &INDEX.patterns
    }

    /// Returns the few patterns that everyone meets first.
    pub fn classics() -> Vec<&'static Self> {
        let find = |id: &String| Self::find(id).expect("the classics are built-in patterns");
        INDEX.classics.iter().map(find).collect()
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|entry| entry.id == id)
    }

    pub fn name(&self) -> Message {
        Message::new(format!("pattern-{}", self.id))
    }

    pub fn description(&self) -> Message {
        Message::new(format!("pattern-{}-about", self.id))
    }

    pub fn discoverer(&self) -> Option<Message> {
        self.discoverer.as_ref().map(|id| Message::new(format!("discoverer-{id}")))
    }

    /// Says who found it and when, as far as that is confirmed.
    pub fn credit(&self) -> Option<Message> {
        let discoverer = self.discoverer()?;
        Some(match self.year {
            Some(year) => {
                Message::new("credit-dated").with("discoverer", discoverer).with("year", year)
            }
            None => discoverer,
        })
    }

    /// Puts its claim in a few words, unless that would only repeat its family.
    pub fn facts(&self) -> Option<Message> {
        (self.family != Family::StillLife).then(|| self.claim.facts())
    }

    pub fn gate(&self) -> Option<&Gate> {
        match &self.claim {
            Claim::Gate(gate) => Some(gate),
            _ => None,
        }
    }

    /// Says whether each word of `query` is in its name, family, credit, rule or search words, in any
    /// language, and each period and speed is that of its claim.
    pub fn matches(&self, query: &str) -> bool {
        self.is_found_by(&Query::new(query))
    }

    pub(crate) fn is_found_by(&self, query: &Query) -> bool {
        query.is_empty() || query.finds(self.keywords.get_or_init(|| keywords_of(self)))
    }

    pub fn centred_cells(&self) -> Pattern {
        Pattern::clone(&self.cells).centred()
    }

    /// Lays out the classics of the first screen, without those that have no room on `board`.
    pub fn welcome(board: Rect) -> Pattern {
        let placed = INDEX.welcome.iter().filter_map(|(id, (x, y))| {
            let entry = Self::find(id).expect("the first screen uses built-in patterns");
            let room = Rect::centred(entry.room.0, entry.room.1);
            board
                .encloses(Rect { x: room.x + x, y: room.y + y, ..room })
                .then(|| entry.centred_cells().moved(Point::new(*x, *y)))
        });
        let cells: Pattern =
            placed.flat_map(|pattern| pattern.cells().collect::<Vec<_>>()).collect();
        // A glider fits on any board.
        Self::find("glider").filter(|_| cells.is_empty()).map_or(cells, Self::centred_cells)
    }
}

/// Reads the rows of some embedded RLE, whose letters depend on the rule.
pub(super) fn cells_of(rows: &str, rule: &Rule) -> Pattern {
    let file = format!("x = 0, y = 0, rule = {rule}\n{rows}");
    format::read(file.as_bytes(), None).expect("the cells are embedded").pattern
}

fn keywords_of(entry: &Entry) -> Keywords {
    let (also, mut keywords) =
        (Message::new(format!("pattern-{}-also", entry.id)), Keywords::default());
    keywords.add_words(&entry.id);
    for message in [entry.name(), entry.family.name(), also].into_iter().chain(entry.credit()) {
        keywords.add_message(&message);
    }
    keywords.set_rule(&entry.rule);
    entry.claim.period().into_iter().for_each(|period| keywords.add_period(period));
    entry.claim.speed().into_iter().for_each(|speed| keywords.add_speed(speed));
    keywords
}
