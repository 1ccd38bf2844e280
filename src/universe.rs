//! The stable interface for other programs.
#![deny(missing_docs)]

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;

use crate::analysis::{Fate, identify_pattern, take_census};
use crate::engine::{Engine, Halt, Resources, Snapshot};
use crate::format::{self, About, Document, FileFormat};
use crate::library::Entry;
use crate::pattern::{GENERATION_LIMIT, Orientation, Pattern, PlacingError, Point, Rect};
use crate::rule::{RuleSpec, Setup};
use crate::task::Budget;
use crate::text::Message;

/// Cells under a rule, on a finite board or the infinite plane.
///
/// It picks its own engine, and uses one thread and up to a gigabyte. `x` grows to the right and
/// `y` downwards, and a finite board is centred on the origin.
pub struct Universe {
    engine: Box<dyn Engine>,
    about: About,
}

/// Why something was refused. It prints as an English sentence, whose wording may change.
#[derive(Clone, Debug)]
pub struct Error(Message);

/// What becomes of a [`Universe`]. It prints as an English sentence, whose wording may change.
#[derive(Clone, Debug)]
pub struct Ending {
    fate: Fate,
    words: Message,
}

impl Universe {
    /// Makes an empty universe. `rule` is in Golly's notation, such as `B3/S23`, or
    /// `B36/S23:T96,64` with a board.
    pub fn new(rule: &str) -> Result<Self, Error> {
        let spec = rule.parse::<RuleSpec>().map_err(Error::new)?;
        Self::of(Document { spec, ..Document::default() })
    }

    /// Reads a pattern file in any format that the game opens, with its rule, board and generation.
    /// A rule table must be built in, or be in the file itself.
    pub fn read(file: impl Read) -> Result<Self, Error> {
        Self::of(format::read(file, None).map_err(Error::new)?)
    }

    /// Reads a pattern file as [`Self::read`] does, and also looks for its rule table, as
    /// `NAME.rule`, beside it and then in each of `rule_folders`.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(
        file: impl AsRef<std::path::Path>,
        rule_folders: &[&std::path::Path],
    ) -> Result<Self, Error> {
        let (file, folders) = (file.as_ref(), rule_folders.iter().map(Into::into).collect());
        let finder = format::RuleFinder::new(folders, Vec::new());
        let read = |bytes| finder.beside(Some(file)).read_job(bytes, 0, None).finish().document;
        let in_file = |cause| Error(Message::in_file(&file.display().to_string(), cause));
        Self::of(format::read_file(file).and_then(read).map_err(in_file)?)
    }

    /// Puts a pattern of the game's library on the plane. `vivarium patterns` lists the ids.
    pub fn built_in(id: &str) -> Option<Self> {
        let entry = Entry::find(id)?;
        let spec = RuleSpec { rule: entry.rule.clone(), grid: None };
        Self::of(Document { pattern: Pattern::clone(&entry.cells), spec, ..Document::default() })
            .ok()
    }

    fn of(Document { pattern, spec, generation, about, .. }: Document) -> Result<Self, Error> {
        let setup = Setup::from(spec);
        setup.check().map_err(Error::new)?;
        if pattern.bounds().is_some_and(|cells| !Rect::from(&setup).encloses(cells)) {
            return Err(Error::new("cli-cell-off-the-board"));
        }
        let start = Snapshot { setup, generation, cells: pattern.into() };
        Ok(Self { engine: start.start(Resources::default()), about })
    }

    /// Writes the cells with their rule, position, generation and comments, and then any table that
    /// is not built in. A pattern too large for RLE is refused, as [`io::ErrorKind::FileTooLarge`],
    /// before anything is written.
    pub fn write_rle(&self, out: impl Write) -> io::Result<()> {
        let (spec, generation) = (self.engine.setup().into(), self.generation());
        let (pattern, about) = (self.engine.cells(), self.about.clone());
        let document =
            Document { pattern, spec, generation, about, has_more: false, has_table: true };
        let too_large = |cause| io::Error::new(io::ErrorKind::FileTooLarge, Error::new(cause));
        FileFormat::default().check(&document).map_err(too_large)?;
        format::write_rle(&document, out)
    }

    /// Returns the rule in its canonical spelling, with the board if that is finite.
    pub fn rule(&self) -> String {
        RuleSpec::from(self.engine.setup()).to_string()
    }

    /// Returns the generation, which starts at 0 unless a file says otherwise.
    pub fn generation(&self) -> u64 {
        self.engine.generation()
    }

    /// Counts the cells in any state but 0.
    pub fn population(&self) -> u128 {
        self.engine.population()
    }

    /// Returns 0 if the cell is empty or off the board, and 1 if it is alive. Some rules have more.
    pub fn state(&self, x: i64, y: i64) -> u8 {
        self.engine.state(Point::new(x, y))
    }

    /// Sets a cell, unless it is off the board, the rule has no such state, or memory is full.
    pub fn set_state(&mut self, x: i64, y: i64, state: u8) -> Result<(), Error> {
        let (setup, cell) = (self.engine.setup(), Point::new(x, y));
        if !Rect::from(setup).contains(cell) {
            return Err(Error::new("cli-cell-off-the-board"));
        } else if state > setup.rule.states().last() {
            return Err(Error(Message::new("cli-no-such-state").with("state", state)));
        }
        self.engine.set_state(cell, state);
        if self.engine.state(cell) == state { Ok(()) } else { Err(self.halted(Halt::Memory)) }
    }

    /// Calls `visit` with the `x`, `y` and state of each cell that is not empty, until it breaks
    /// off. There may be more cells than any program could visit.
    pub fn try_for_each_cell<B>(
        &self,
        mut visit: impl FnMut(i64, i64, u8) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.engine.cells().states().try_for_each(|(cell, state)| visit(cell.x, cell.y, state))
    }

    /// Returns the left column, the top row, the width and the height of the box round the cells that
    /// are not empty.
    pub fn bounds(&self) -> Option<(i64, i64, u64, u64)> {
        self.engine.bounds().map(|Rect { x, y, width, height }| (x, y, width, height))
    }

    /// Turns or flips the cells, and keeps the top left of their box where it is. States that point
    /// somewhere turn too. Hexagons cannot be turned by a quarter. If it fails, nothing has changed.
    pub fn transform(&mut self, orientation: Orientation) -> Result<(), Error> {
        let turned = self.engine.cells().placed(orientation, None, self.engine.setup());
        self.engine = self.engine_with(turned.map_err(Error::new)?)?;
        Ok(())
    }

    /// Adds the cells of `part`, with the top left of their box at `x`, `y`. Its empty cells erase
    /// nothing. On a torus they wrap, and on any other board they must fit. The part must have the
    /// same rule, or the plain one of a History or Super rule. If it fails, nothing has changed.
    pub fn place(&mut self, part: &Self, x: i64, y: i64) -> Result<(), Error> {
        let (setup, own) = (self.engine.setup(), &part.engine.setup().rule);
        if !setup.rule.takes_cells_of(own) {
            let refusal = Message::new("cli-part-foreign").with("own", own.to_string());
            return Err(Error(refusal.with("others", setup.rule.to_string())));
        } else if part.generation() % own.phases() != self.generation() % own.phases() {
            return Err(Error::new("cli-part-other-parity"));
        }
        let cells =
            part.engine.cells().placed(Orientation::Identity, Some(Point::new(x, y)), setup);
        let together = cells.and_then(|cells| cells.laid_on(&self.engine.cells()));
        self.engine = self.engine_with(together.map_err(Error::new)?)?;
        Ok(())
    }

    /// Takes the cells out of a rectangle, given by its top-left cell and its size. Returns them where
    /// they were, with the same rule, board and generation. If it fails, nothing has changed.
    pub fn cut(&mut self, x: i64, y: i64, width: u64, height: u64) -> Result<Self, Error> {
        let area = Rect { x, y, width, height };
        let area = (area.right() > x && area.bottom() > y).then_some(area);
        let (inside, outside) = match area.and_then(|area| area.intersection(Rect::PLANE)) {
            Some(area) => {
                let cells = self.engine.cells();
                let both =
                    cells.cropped(area).and_then(|inside| Ok((inside, cells.without(area)?)));
                both.map_err(|cause| Error::new(PlacingError::from(cause)))?
            }
            None => (Pattern::default(), self.engine.cells()),
        };
        let part = Self { engine: self.engine_with(inside)?, about: About::default() };
        self.engine = self.engine_with(outside)?;
        Ok(part)
    }

    fn engine_with(&self, cells: Pattern) -> Result<Box<dyn Engine>, Error> {
        let (setup, generation) = (self.engine.setup().clone(), self.generation());
        let engine =
            Snapshot { setup, generation, cells: cells.into() }.start(Resources::default());
        if engine.is_parked() { Err(self.halted(Halt::Memory)) } else { Ok(engine) }
    }

    /// Runs on. If memory or the plane runs out, it stops on a whole generation and fails.
    pub fn advance(&mut self, generations: u64) -> Result<(), Error> {
        let target =
            self.generation().checked_add(generations).filter(|&it| it <= GENERATION_LIMIT);
        let outcome = self
            .engine
            .advance_to(target.ok_or(Error::new("generation-limit"))?, Budget::UNLIMITED);
        outcome.map_err(|halt| self.halted(halt))
    }

    fn halted(&self, halt: Halt) -> Error {
        Error(halt.explain(self.generation(), Resources::default()).into())
    }

    /// Runs a copy for up to 2^20 generations, or fewer if it is large, and returns what is proved
    /// by then. A History rule's trails are ignored, so what has died out can still have a
    /// population.
    pub fn ending(&self) -> Option<Ending> {
        let identity = identify_pattern(self.engine.snapshot(), Resources::default()).finish();
        let fate = identity.fate.filter(|fate| fate.is_proved())?;
        Some(Ending { fate, words: identity.describe() })
    }

    /// Counts the objects of each apgcode. It leaves out cells that are still active, and the
    /// objects of Generations rules, which have no code. It refuses more than two million cells.
    pub fn census(&self) -> Result<BTreeMap<String, u64>, Error> {
        let tally = take_census(self.engine.snapshot()).finish();
        let rows = tally.map_err(Error::new)?.rows.into_iter();
        Ok(rows
            .filter_map(|row| Some((row.species.apgcode.clone()?, row.count() as u64)))
            .collect())
    }
}

impl Ending {
    /// Returns the generation at which it dies out, or begins to repeat, glide, grow steadily or
    /// rest. A universe keeps no past, so this is its present generation if that happened earlier.
    pub fn since(&self) -> u64 {
        self.fate.since()
    }

    /// Returns the period of the cycle, ship, debris or growth. It is 1 for what is still or gone.
    pub fn period(&self) -> u64 {
        self.fate.period()
    }
}

impl Error {
    fn new(cause: impl Into<Message>) -> Self {
        Self(cause.into())
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words.fmt(out)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Error {}

impl fmt::Debug for Universe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = out.debug_struct("Universe");
        fields
            .field("rule", &self.rule())
            .field("generation", &self.generation())
            .finish_non_exhaustive()
    }
}
