//! `vivarium run`: advances a pattern, reports on it, and can save it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueEnum;
use serde::Serialize;

use super::help;
use super::output::{print, print_json};
use super::progress::advance_with_progress;
use super::source::Source;
use crate::engine::{Dense, EngineChoice, Resources, Snapshot};
use crate::format::{AtomicFile, Document, Encoding};
use crate::pattern::{GENERATION_LIMIT, Rect};
use crate::rule::{Grid, RuleSpec};
use crate::text::{Message, parse_count};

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
    engine: EngineName,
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
enum EngineName {
    Auto,
    Dense,
    Tiles,
    Hashlife,
}

#[derive(Serialize)]
struct Report {
    rule: String,
    generation: u64,
    population: u128,
    bounds: Option<Rect>,
    engine: &'static str,
}

fn parse_amount(text: &str) -> Result<u64, Message> {
    parse_count(text).ok().filter(|&amount| amount > 0).ok_or(Message::new("cli-bad-amount"))
}

pub fn run(arguments: &Arguments) -> Result<(), Message> {
    let chosen = arguments.rule.as_deref().map(str::parse::<RuleSpec>).transpose()?;
    let mut document = Source::read(&arguments.source, chosen)?.into_document(chosen);
    let resources = resources(arguments, document.spec)?;
    if let Some(grid) = document.spec.grid {
        check_finite_board(&document, grid, resources)?;
    }
    let target = document.generation.saturating_add(arguments.generations);
    if target > GENERATION_LIMIT {
        return Err(Message::new("generation-limit"));
    }
    // Before the run, so that a long one is not lost to a mistyped path.
    let output = arguments.output.as_deref().map(Output::prepare).transpose()?;

    let cells = Arc::new(std::mem::take(&mut document.pattern));
    let (setup, generation) = (document.spec.into(), document.generation);
    let mut engine = Snapshot { setup, generation, cells }.start(resources);
    let outcome = advance_with_progress(&mut *engine, target)
        .map_err(|halt| halt.explain(engine.generation(), resources));

    if let Some(output) = output {
        (document.pattern, document.generation) = (engine.cells(), engine.generation());
        let (name, saved) = (output.name.clone(), output.save(&document));
        if let Err(halt) = outcome {
            let sequel = saved.err().unwrap_or(Message::new("cli-saved-so-far").with("file", name));
            return Err(Message::new("cli-halted").with("halt", halt).with("cause", sequel));
        }
        saved?;
    }
    outcome?;
    let report = Report {
        rule: document.spec.to_string(),
        generation: engine.generation(),
        population: engine.population(),
        bounds: engine.bounds(),
        engine: engine.name(),
    };
    if arguments.json { print_json(&report) } else { print(&report.for_people().to_string()) }
}

fn resources(arguments: &Arguments, spec: RuleSpec) -> Result<Resources, Message> {
    let choice = match (arguments.engine, spec.grid) {
        (EngineName::Auto, _) | (EngineName::Dense, Some(_)) => EngineChoice::Auto,
        (EngineName::Tiles, None) => EngineChoice::Tiles,
        (EngineName::Hashlife, None) => EngineChoice::HashLife,
        (EngineName::Dense, None) => {
            return Err(Message::new("cli-dense-needs-board").with("rule", spec.to_string()));
        }
        (_, Some(_)) => {
            return Err(Message::new("cli-engine-needs-plane").with("rule", spec.to_string()));
        }
    };
    let machine = Resources::of_this_machine();
    let cores = machine.threads as u64;
    let threads = arguments.threads.map_or(cores, |threads| threads.min(cores)) as usize;
    let limited = arguments.max_memory.map_or(machine, |limit| machine.with_megabytes(limit));
    Ok(Resources { threads, choice, ..limited })
}

/// The board must hold all the cells, and fit in the memory allowed.
fn check_finite_board(
    document: &Document,
    grid: Grid,
    resources: Resources,
) -> Result<(), Message> {
    if let Some(bounds) =
        document.pattern.bounds().filter(|&cells| !Rect::from(grid).encloses(cells))
    {
        return Err(Message::new("cli-off-the-board")
            .with("pattern", describe(bounds))
            .with("board", describe(grid.into())));
    }
    // The result is copied out of the engine, at a bit a cell.
    let (needed, limit) =
        ((Dense::bytes_needed(grid) + grid.area() / 8).div_ceil(1 << 20), resources.megabytes());
    if needed > limit as u64 {
        return Err(Message::new("cli-memory-limit").with("needed", needed).with("limit", limit));
    }
    Ok(())
}

struct Output {
    name: String,
    encoding: Encoding,
    file: AtomicFile,
}

impl Output {
    fn prepare(path: &Path) -> Result<Self, Message> {
        let name = path.display().to_string();
        let encoding = Encoding::for_name(&name)
            .ok_or_else(|| Message::new("cli-unknown-extension").with("file", name.as_str()))?;
        Ok(Self { name, encoding, file: AtomicFile::prepare(path)? })
    }

    fn save(self, document: &Document) -> Result<(), Message> {
        let Self { name, encoding, file } = self;
        let in_file = |cause| Message::new("in-file").with("file", name).with("cause", cause);
        encoding.check(&document.pattern).map_err(in_file)?;
        file.commit(|out| encoding.write(document, out))
    }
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
