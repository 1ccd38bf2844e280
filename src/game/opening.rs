//! A pattern on its way to a board, from the library, a file, a link or storage.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use super::saving::{FileRef, WorkDone};
use crate::engine::Snapshot;
use crate::format::{About, CellStates, Document, Link, Moment, MomentKind, SavedBoard};
use crate::library::{Entry, Preset};
use crate::pattern::{Pattern, Rect};
use crate::rule::{Rule, Setup, Topology};
use crate::text::Message;

/// Says where the cells on a board came from. Undo brings it back with them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    pub about: About,
    pub(crate) entry: Option<&'static Entry>,
    /// The key of one of My patterns.
    pub(crate) own_pattern: Option<String>,
}

impl Origin {
    /// Returns the key of its card in the library.
    pub(crate) fn card(&self) -> Option<&str> {
        self.entry.map(|entry| entry.id.as_str()).or(self.own_pattern.as_deref())
    }

    /// Returns how many letters, at the least, it took to make one's notes from the other's.
    pub(super) fn letters_apart_from(&self, other: &Self) -> u64 {
        let letters = |About { name, author, comments, .. }: &About| {
            name.iter()
                .chain(author)
                .chain(comments)
                .map(|text| text.chars().count())
                .sum::<usize>()
        };
        letters(&self.about).abs_diff(letters(&other.about)) as u64
    }
}

/// Links and saved boards have the library's names in English, so these are translated again.
pub(crate) fn pattern_name(name: &str) -> Message {
    static NAMES: LazyLock<HashMap<String, Message>> = LazyLock::new(|| {
        let names = Entry::all().iter().map(Entry::name).chain([super::greeting::name()]);
        names.map(|name| (name.to_string(), name)).collect()
    });
    NAMES.get(name).cloned().unwrap_or_else(|| Message::new("verbatim").with("text", name))
}

/// The file that a drawing was opened from, or last saved in.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SourceFile {
    pub(crate) file: FileRef,
    /// Saving over the file may lose something in it that never reached the board.
    pub(crate) must_ask: bool,
    /// The rule's table is in the file, and saving keeps it there.
    pub(crate) has_table: bool,
    /// Under any other rule, or at any other generation, the board is no longer the file's pattern.
    pub(crate) rule: Rule,
    pub(crate) generation: u64,
    /// The file has the drawing's handiwork up to here, if the game wrote it.
    pub(crate) saved_work: Option<WorkDone>,
}

/// What a saved board has besides its first drawing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SavedRun {
    /// These are the later moments, in order, each with the cells that its edit set if they are known.
    pub(super) later: Vec<(Snapshot, MomentKind, Option<CellStates>)>,
    pub(super) plot: Vec<(u64, u128)>,
    /// This generation was on show.
    pub(super) present: Option<u64>,
    pub(super) work: u64,
}

/// A pattern to load, with what it brings and what it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub(super) name: Message,
    pub(super) origin: Origin,
    pub(super) source: Option<SourceFile>,
    /// They keep their place, unless that is off the board.
    pub(super) cells: Arc<Pattern>,
    pub(super) generation: u64,
    /// Without one, it runs under the rule that the user chose.
    pub(super) rule: Option<Rule>,
    /// Without one, it goes on the board that the user chose. `Some(None)` is the plane.
    pub(super) grid: Option<Option<Topology>>,
    pub(super) room: (u64, u64),
    pub(super) needs_walls: bool,
    pub(super) framing: InitialView,
    pub(super) run: SavedRun,
}

/// How a pattern is shown once it is open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum InitialView {
    Cells,
    Area(Rect),
    /// The area comes from another person's screen, which may be much wider.
    SharedArea(Rect),
    /// It takes the place of any compared boards too.
    Alone,
    /// It starts to run, and on the plane the view follows it.
    Running,
}

impl From<&'static Entry> for Opening {
    /// The classics take the user's rule, and a pattern made for another rule brings it.
    fn from(entry: &'static Entry) -> Self {
        // A gate is wide, and its labels stay in place only if it is not moved to fit.
        let needs_plane = entry.needs_plane || entry.gate().is_some();
        let sight = entry.sight.map(|(width, height)| Rect::centred(width, height));
        let about = About { name: Some(entry.name().to_string()), ..About::default() };
        Self {
            name: entry.name(),
            origin: Origin { about, entry: Some(entry), own_pattern: None },
            source: None,
            cells: Arc::new(entry.centred_cells()),
            generation: 0,
            rule: Some(entry.rule.clone()).filter(|rule| *rule != Rule::life()),
            grid: needs_plane.then_some(None),
            room: entry.room,
            needs_walls: entry.needs_walls,
            framing: sight.map_or(InitialView::Cells, InitialView::Area),
            run: SavedRun::default(),
        }
    }
}

impl From<&'static Preset> for Opening {
    /// This is the start that shows a rule off.
    fn from(preset: &'static Preset) -> Self {
        if let Some(entry) = preset.entry() {
            return Self { framing: InitialView::Running, ..entry.into() };
        }
        let (pattern, grid) = preset.start();
        let spec = Setup { rule: preset.rule.clone(), grid }.into();
        let opening = Self::of_file(Document { pattern, spec, ..Document::default() }, None);
        Self { name: preset.name(), framing: InitialView::Running, ..opening }
    }
}

impl Opening {
    /// Puts it on this board, or on the infinite plane.
    #[must_use]
    pub fn on(self, grid: Option<Topology>) -> Self {
        Self { grid: Some(grid), ..self }
    }

    pub(crate) fn of_link(Link { document, view }: Link) -> Self {
        Self {
            framing: InitialView::SharedArea(view),
            ..Self::of_document(document, None, "link-name")
        }
    }

    /// It opens as it was left, with its runs and edits on the timeline. A moment without its cells
    /// is left out.
    pub(super) fn of_saved_board(SavedBoard { header, about, moments, plot }: SavedBoard) -> Self {
        let mut later = moments.into_iter().filter_map(|moment| {
            let Moment { kind, spec, generation, cells, patch } = moment;
            Some((Snapshot { setup: spec.into(), generation, cells: cells? }, kind, patch))
        });
        let mut document = Document { about, ..Document::default() };
        if let Some((Snapshot { setup, generation, cells }, ..)) = later.next() {
            let pattern = Arc::unwrap_or_clone(cells);
            document = Document { pattern, spec: setup.into(), generation, ..document };
        }
        let (present, work) = (Some(header.generation), header.work);
        Self {
            framing: header.view.map_or(InitialView::Cells, InitialView::Area),
            run: SavedRun { later: later.collect(), plot, present, work },
            ..Self::of_document(document, None, "kept-name")
        }
    }

    /// It goes on the user's board, as the library's patterns do, unless its rule needs its own.
    pub(super) fn of_own_pattern(key: &str, saved: SavedBoard) -> Self {
        let mut opening = Self::of_saved_board(saved);
        opening.grid = opening.grid.filter(Option::is_some);
        opening.origin.own_pattern = Some(key.to_owned());
        opening
    }

    /// A file brings its rule and its board, which is infinite unless it says otherwise.
    pub fn of_file(document: Document, file: Option<FileRef>) -> Self {
        Self::of_document(document, file, "pasted-name")
    }

    fn of_document(document: Document, file: Option<FileRef>, if_unnamed: &'static str) -> Self {
        let Document { pattern, spec, generation, about, has_more, has_table } = document;
        let name =
            about.name.as_deref().or(file.as_ref().map(|file| &*file.name)).map(pattern_name);
        let rule = spec.rule.clone();
        Self {
            name: name.unwrap_or(Message::new(if_unnamed)),
            origin: Origin { about, ..Origin::default() },
            source: file.map(|file| SourceFile {
                file,
                must_ask: has_more,
                has_table,
                rule,
                generation,
                saved_work: None,
            }),
            room: pattern.bounds().map_or((0, 0), |bounds| (bounds.width, bounds.height)),
            cells: Arc::new(pattern),
            generation,
            rule: Some(spec.rule),
            grid: Some(spec.grid),
            needs_walls: false,
            framing: InitialView::Cells,
            run: SavedRun::default(),
        }
    }
}
