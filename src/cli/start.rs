//! The options of every subcommand that advances a pattern: its source, how far, and on what engine.

use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueEnum;

use super::help;
use super::numbers::{parse_amount, parse_number};
use super::progress::advance_with_progress;
use super::rules::RuleFolders;
use super::source::Source;
use crate::engine::{Dense, EngineChoice, Resources, Snapshot};
use crate::format::Document;
use crate::format::script::Script;
use crate::game::ScriptNotice;
use crate::pattern::{GENERATION_LIMIT, Rect};
use crate::rule::{RuleSpec, Setup, Topology};
use crate::text::{Message, parse_count};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct StartArguments {
    #[arg(help = help("cli-source"))]
    pub(super) source: PathBuf,
    #[arg(long, value_name = "N", value_parser = parse_number, help = help("cli-pattern"))]
    pattern: Option<usize>,
    #[arg(short, long, value_name = "N", default_value = "0", value_parser = parse_count, help = help("cli-generations"))]
    generations: u64,
    #[arg(long, help = help("cli-rule"))]
    rule: Option<String>,
    #[command(flatten)]
    rules: RuleFolders,
    #[arg(long, default_value = "auto", help = help("cli-engine"))]
    engine: EngineName,
    #[arg(long, value_name = "N", value_parser = parse_amount, help = help("cli-threads"))]
    threads: Option<u64>,
    #[arg(long, value_name = "MB", value_parser = parse_amount, help = help("cli-max-memory"))]
    max_memory: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    Auto,
    Dense,
    Tiles,
    Hashlife,
}

/// A run that has passed its checks.
pub(crate) struct PreparedRun {
    pub(crate) document: Document,
    pub(crate) resources: Resources,
    /// This is the generation to reach.
    pub(crate) target: u64,
    /// The source has rule files that the document does not.
    pub(crate) has_other_tables: bool,
}

impl StartArguments {
    pub(crate) fn read(&self) -> Result<PreparedRun, Message> {
        let (path, chosen) = (&self.source, self.rule.as_deref());
        let source = Source::read_nth(path, self.pattern, chosen, &self.rules)?;
        let has_other_tables = source.has_other_tables();
        let mut document = source.into_document(path)?;
        if chosen.is_some_and(RuleSpec::names_the_plane) {
            document.spec.grid = None;
        }
        let commands = Script::of(&document.about).ignored_changes.join(", ");
        if !commands.is_empty() {
            super::output::warn(&ScriptNotice::ChangesIgnored { commands }.into());
        }
        let resources = resources(self, &document.spec)?;
        if let Some(grid) = document.spec.grid {
            check_board(&document, grid, resources)?;
        }
        let target = document.generation.saturating_add(self.generations);
        if target > GENERATION_LIMIT {
            return Err(Message::new("generation-limit"));
        }
        Ok(PreparedRun { document, resources, target, has_other_tables })
    }
}

impl PreparedRun {
    /// Runs the board to the target generation.
    pub(crate) fn reach(mut self) -> Result<Snapshot, Message> {
        let start = take_snapshot(&mut self.document);
        self.run(start)
    }

    /// Returns the board as it was read, and the board at the target generation.
    pub(crate) fn first_and_last(mut self) -> Result<(Snapshot, Snapshot), Message> {
        let start = take_snapshot(&mut self.document);
        Ok((start.clone(), self.run(start)?))
    }

    /// Returns the board up to `gap` generations before the target, and the board at the target.
    pub(crate) fn reach_in_two(mut self, gap: u64) -> Result<(Snapshot, Snapshot), Message> {
        let start = take_snapshot(&mut self.document);
        let earlier = self.run_to(start, self.target.saturating_sub(gap))?;
        Ok((earlier.clone(), self.run(earlier)?))
    }

    fn run(&self, start: Snapshot) -> Result<Snapshot, Message> {
        self.run_to(start, self.target)
    }

    fn run_to(&self, start: Snapshot, target: u64) -> Result<Snapshot, Message> {
        if start.generation >= target {
            return Ok(start);
        }
        let mut engine = start.start(self.resources);
        drop(start);
        advance_with_progress(&mut *engine, target)
            .map_err(|halt| halt.explain(engine.generation(), self.resources))?;
        Ok(engine.snapshot())
    }
}

/// Moves the cells out of the document, so that they are not held twice.
pub(crate) fn take_snapshot(document: &mut Document) -> Snapshot {
    let cells = Arc::new(std::mem::take(&mut document.pattern));
    Snapshot { setup: document.spec.clone().into(), generation: document.generation, cells }
}

/// Returns one thread for each core, but no more than `most`.
pub(crate) fn threads(most: Option<u64>, machine: Resources) -> usize {
    most.unwrap_or(u64::MAX).min(machine.threads as u64) as usize
}

fn resources(arguments: &StartArguments, spec: &RuleSpec) -> Result<Resources, Message> {
    let setup = Setup::from(spec.clone());
    let choice = match arguments.engine {
        EngineName::Auto => Some(EngineChoice::Auto),
        EngineName::Dense => setup.as_plain().map(|_| EngineChoice::Auto),
        EngineName::Tiles => setup.rule.reads_a_square().then_some(EngineChoice::Tiles),
        EngineName::Hashlife => setup.has_engine_choice().then_some(EngineChoice::HashLife),
    };
    let choice =
        choice.ok_or_else(|| Message::new("cli-wrong-engine").with("rule", spec.to_string()))?;
    let machine = Resources::of_this_machine();
    let threads = threads(arguments.threads, machine);
    let limited = arguments.max_memory.map_or(machine, |limit| machine.with_megabytes(limit));
    Ok(Resources { threads, choice, allows_dense: choice != EngineChoice::Tiles, ..limited })
}

/// The board must hold all the cells, and fit in the memory allowed.
fn check_board(document: &Document, grid: Topology, resources: Resources) -> Result<(), Message> {
    if let Some(bounds) =
        document.pattern.bounds().filter(|&cells| !Rect::from(grid).encloses(cells))
    {
        return Err(Message::new("cli-off-the-board")
            .with("pattern", describe(bounds))
            .with("board", describe(grid.into())));
    }
    if Setup::from(document.spec.clone()).as_plain().is_none() || !resources.allows_dense {
        return Ok(());
    }
    // The result is copied out of the engine, at a bit a cell for each bit of a state.
    let states = document.spec.rule.states();
    let bytes = Dense::bytes_needed(grid, states) + grid.area() / 8 * states.depth() as u64;
    let (needed, limit) = (bytes.div_ceil(1 << 20), resources.megabytes());
    if needed > limit as u64 {
        return Err(Message::new("cli-memory-limit").with("needed", needed).with("limit", limit));
    }
    Ok(())
}

pub(crate) fn describe(area: Rect) -> Message {
    Message::new("cli-area")
        .with("width", area.width)
        .with("height", area.height)
        .with("x", area.x.to_string())
        .with("y", area.y.to_string())
}
