//! `vivarium run`: advances a pattern, reports on it, and can save it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueEnum;
use serde::Serialize;

use super::count::{parse_amount, parse_count};
use super::help;
use super::output::{print, print_json};
use super::source::Source;
use crate::engine::{Budget, Dense, Engine, Kernel, Snapshot};
use crate::format::{AtomicFile, Document, write_rle};
use crate::pattern::{GENERATION_LIMIT, Rect};
use crate::rule::{Grid, RuleSpec, Setup};
use crate::text::Message;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    #[arg(help = help("cli-source"))]
    source: PathBuf,
    #[arg(short, long, value_name = "N", default_value = "0", value_parser = parse_count, help = help("cli-generations"))]
    generations: u64,
    #[arg(long, help = help("cli-rule"))]
    rule: Option<String>,
    #[arg(long, default_value = "auto", help = help("cli-engine"))]
    engine: EngineChoice,
    #[arg(long, value_name = "N", value_parser = parse_amount, help = help("cli-threads"))]
    threads: Option<u64>,
    #[arg(long, value_name = "MB", value_parser = parse_amount, help = help("cli-max-memory"))]
    max_memory: Option<u64>,
    #[arg(short, long, value_name = "FILE", help = help("cli-output"))]
    output: Option<PathBuf>,
    #[arg(long, help = help("cli-json"))]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineChoice {
    Auto,
    Dense,
}

#[derive(Serialize)]
struct Report {
    rule: String,
    generation: u64,
    population: u128,
    bounds: Option<Rect>,
    engine: &'static str,
}

pub fn run(arguments: &Arguments) -> Result<(), Message> {
    let chosen = arguments.rule.as_deref().map(str::parse::<RuleSpec>).transpose()?;
    let mut document = Source::read(&arguments.source, chosen)?.into_document(chosen);
    let grid = finite_board(&document)?;
    check_memory(grid, arguments.max_memory)?;
    let target = document.generation.saturating_add(arguments.generations);
    if target > GENERATION_LIMIT {
        return Err(Message::new("generation-limit"));
    }
    // Before the run, so that a long one is not lost to a mistyped path.
    let output = arguments.output.as_deref().map(prepare_output).transpose()?;

    let cells = Arc::new(std::mem::take(&mut document.pattern));
    let start = Snapshot {
        setup: Setup { rule: document.spec.rule, grid },
        generation: document.generation,
        cells,
    };
    let mut engine = start_engine(start, arguments);
    engine.advance_to(target, Budget::UNLIMITED);
    (document.pattern, document.generation) = (engine.cells(), engine.generation());

    if let Some(output) = output {
        output.commit(|file| write_rle(&document, file))?;
    }
    let report = Report {
        rule: document.spec.to_string(),
        generation: document.generation,
        population: document.pattern.population(),
        bounds: document.pattern.bounds(),
        engine: engine.name(),
    };
    if arguments.json { print_json(&report) } else { print(&report.for_people().to_string()) }
}

fn start_engine(start: Snapshot, arguments: &Arguments) -> Box<dyn Engine> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = arguments.threads.map_or(cores, |threads| threads.min(cores as u64) as usize);
    match arguments.engine {
        EngineChoice::Auto => start.start(threads),
        EngineChoice::Dense => Box::new(Dense::new(&start, Kernel::best(), threads)),
    }
}

/// The document's board, which must hold all of its cells.
fn finite_board(document: &Document) -> Result<Grid, Message> {
    let grid = document
        .spec
        .grid
        .ok_or_else(|| Message::new("cli-needs-board").with("rule", document.spec.to_string()))?;
    match document.pattern.bounds() {
        Some(bounds) if !Rect::from(grid).encloses(bounds) => {
            Err(Message::new("cli-off-the-board")
                .with("pattern", describe(bounds))
                .with("board", describe(grid.into())))
        }
        _ => Ok(grid),
    }
}

fn check_memory(grid: Grid, limit: Option<u64>) -> Result<(), Message> {
    // The result is copied out of the engine, at a bit a cell.
    let needed = (Dense::bytes_needed(grid) + grid.area() / 8).div_ceil(1 << 20);
    match limit {
        Some(limit) if needed > limit => {
            Err(Message::new("cli-memory-limit").with("needed", needed).with("limit", limit))
        }
        _ => Ok(()),
    }
}

fn prepare_output(path: &Path) -> Result<AtomicFile, Message> {
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rle")) {
        return Err(Message::new("cli-unknown-extension").with("file", path.display().to_string()));
    }
    AtomicFile::prepare(path)
}

fn describe(area: Rect) -> Message {
    Message::new("cli-area")
        .with("width", area.width)
        .with("height", area.height)
        .with("x", area.x.to_string())
        .with("y", area.y.to_string())
}

impl Report {
    fn for_people(&self) -> Message {
        Message::new("cli-report")
            .with("rule", self.rule.as_str())
            .with("generation", self.generation)
            .with("population", self.population)
            .with("bounds", self.bounds.map_or(Message::new("cli-no-area"), describe))
            .with("engine", self.engine)
    }
}
