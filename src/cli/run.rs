//! `vivarium run`: advances a pattern, reports on it, and can save it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueEnum;
use serde::Serialize;

use super::help;
use super::output::{print, print_json, warn};
use super::progress::advance_with_progress;
use super::source::Source;
use crate::engine::{Dense, EngineChoice, Resources, Snapshot};
use crate::format::{AtomicFile, Document, Encoding};
use crate::pattern::{GENERATION_LIMIT, Rect};
use crate::rule::{Grid, RuleSpec, Setup};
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
    let mut document = Source::read(&arguments.source, chosen)?.into_document(chosen)?;
    let resources = resources(arguments, document.spec)?;
    if let Some(grid) = document.spec.grid {
        check_board(&document, grid, resources)?;
    }
    let target = document.generation.saturating_add(arguments.generations);
    if target > GENERATION_LIMIT {
        return Err(Message::new("generation-limit"));
    }
    // Before the run, so that a long one is not lost to a mistyped path.
    let output =
        arguments.output.as_deref().map(|path| Output::prepare(path, document.spec)).transpose()?;

    let cells = Arc::new(std::mem::take(&mut document.pattern));
    let (setup, generation) = (document.spec.into(), document.generation);
    let mut engine = Snapshot { setup, generation, cells }.start(resources);
    let mut outcome = advance_with_progress(&mut *engine, target)
        .map_err(|halt| halt.explain(engine.generation(), resources));

    if let Some(output) = output {
        (document.pattern, document.generation) = (engine.cells(), engine.generation());
        let (name, saved) = (output.name.clone(), output.save(&document));
        match outcome {
            Ok(()) => saved?,
            Err(halt) => {
                let sequel =
                    saved.err().unwrap_or(Message::new("cli-saved-so-far").with("file", name));
                outcome = Err(Message::new("cli-halted").with("halt", halt).with("cause", sequel));
            }
        }
    }
    let report = Report {
        rule: document.spec.to_string(),
        generation: engine.generation(),
        population: engine.population(),
        bounds: engine.bounds(),
        engine: engine.name(),
    };
    if arguments.json { print_json(&report) } else { print(&report.for_people().to_string()) }?;
    outcome
}

fn resources(arguments: &Arguments, spec: RuleSpec) -> Result<Resources, Message> {
    let setup = Setup::from(spec);
    let choice = match arguments.engine {
        EngineName::Auto => Some(EngineChoice::Auto),
        EngineName::Dense => setup.as_plain().map(|_| EngineChoice::Auto),
        EngineName::Tiles => (setup.rule.near().is_some() && setup.as_plain().is_none())
            .then_some(EngineChoice::Tiles),
        EngineName::Hashlife => setup.has_engine_choice().then_some(EngineChoice::HashLife),
    };
    let choice =
        choice.ok_or_else(|| Message::new("cli-wrong-engine").with("rule", spec.to_string()))?;
    let machine = Resources::of_this_machine();
    let cores = machine.threads as u64;
    let threads = arguments.threads.map_or(cores, |threads| threads.min(cores)) as usize;
    let limited = arguments.max_memory.map_or(machine, |limit| machine.with_megabytes(limit));
    Ok(Resources { threads, choice, ..limited })
}

/// The board must hold all the cells, and fit in the memory allowed.
fn check_board(document: &Document, grid: Grid, resources: Resources) -> Result<(), Message> {
    if let Some(bounds) =
        document.pattern.bounds().filter(|&cells| !Rect::from(grid).encloses(cells))
    {
        return Err(Message::new("cli-off-the-board")
            .with("pattern", describe(bounds))
            .with("board", describe(grid.into())));
    }
    if Setup::from(document.spec).as_plain().is_none() {
        return Ok(());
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
    fn prepare(path: &Path, spec: RuleSpec) -> Result<Self, Message> {
        let name = path.display().to_string();
        let encoding = Encoding::for_name(&name)
            .ok_or_else(|| Message::in_file(&name, "save-unknown-extension".into()))?;
        encoding.check_rule(spec).map_err(|cause| Message::in_file(&name, cause))?;
        Ok(Self { name, encoding, file: AtomicFile::prepare(path)? })
    }

    fn save(self, document: &Document) -> Result<(), Message> {
        let Self { name, encoding, file } = self;
        encoding.check(document).map_err(|cause| Message::in_file(&name, cause))?;
        if !file.commit(|out| encoding.write(document, out))? {
            warn(&Message::new("save-too-large-to-open").with("file", name));
        }
        Ok(())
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
