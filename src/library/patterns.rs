use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use crate::format;
use crate::pattern::{Pattern, Point, Rect};
use crate::rule::Rule;
use crate::text::{Catalog, Message};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/patterns");

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let index = include_str!("../../assets/patterns/index.ron");
    let mut index: Index = ron::from_str(index).expect("index.ron is embedded");
    for entry in &mut index.patterns {
        let file = FILES.get_file(format!("{}.rle", entry.id)).expect("each entry has its file");
        let document = format::read(file.contents(), None).expect("the patterns are embedded");
        (entry.cells, entry.rule) = (Arc::new(document.pattern), document.spec.rule);
    }
    index
});

#[derive(Deserialize)]
struct Index {
    patterns: Vec<Entry>,
    welcome: Vec<(String, (i64, i64))>,
}

/// What a pattern does. The serialised names are part of `vivarium patterns --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Methuselah,
}

impl Family {
    pub fn name(self) -> Message {
        Message::new(match self {
            Self::StillLife => "family-still-lifes",
            Self::Oscillator => "family-oscillators",
            Self::Spaceship => "family-spaceships",
            Self::Gun => "family-guns",
            Self::Methuselah => "family-methuselahs",
        })
    }
}

/// A built-in pattern.
#[derive(Debug, PartialEq, Deserialize)]
pub struct Entry {
    pub id: String,
    pub family: Family,
    /// Of a still life, an oscillator or a spaceship.
    pub period: Option<u64>,
    /// The width and height of the smallest board on which it shows what it does.
    pub room: (u64, u64),
    /// What it sends out would come round a torus and wreck it.
    #[serde(default)]
    pub needs_walls: bool,
    /// With the top-left corner at the origin, as in a file.
    #[serde(skip)]
    pub cells: Arc<Pattern>,
    #[serde(skip)]
    pub rule: Rule,
}

impl Entry {
    /// Family by family.
    pub fn all() -> &'static [Self] {
        &INDEX.patterns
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

    /// Whether each word of `query` is in its name, family or search words, in any language.
    pub fn matches(&self, query: &str) -> bool {
        let names =
            [self.name(), self.family.name(), Message::new(format!("pattern-{}-also", self.id))];
        let words = Catalog::all().iter().flat_map(|catalog| {
            names
                .iter()
                .filter(|name| catalog.has(name.key()))
                .map(|name| catalog.format(name) + " ")
        });
        let words = folded(&words.collect::<String>());
        folded(query).split_whitespace().all(|word| words.contains(word))
    }

    pub fn centred_cells(&self) -> Pattern {
        Pattern::clone(&self.cells).centred()
    }

    /// The classics of the first screen, without those that have no room on `board`.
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

/// Without capitals, and without the forms that Hebrew letters take at the end of a word.
fn folded(text: &str) -> String {
    let finals = [('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')];
    let plain = |letter| {
        finals.iter().find(|(last, _)| *last == letter).map_or(letter, |(_, plain)| *plain)
    };
    text.to_lowercase().chars().map(plain).collect()
}
