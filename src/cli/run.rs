//! `vivarium run`: advances a pattern, reports on it, and can save it.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::destination::Destination;
use super::help;
use super::output::{json, print, print_aside, print_json};
use super::output_file::OutputFile;
use super::progress::advance_with_progress;
use super::start::{self, PreparedRun, describe, take_snapshot};
use crate::pattern::Rect;
use crate::text::Message;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct RunArguments {
    #[command(flatten)]
    start: start::StartArguments,
    #[arg(short, long, value_name = "FILE", help = help("cli-output"))]
    output: Option<PathBuf>,
    #[arg(long, requires = "output", help = help("cli-with-table"))]
    with_table: bool,
    #[arg(long, help = help("cli-json"))]
    json: bool,
}

#[derive(Serialize)]
struct RunReport {
    rule: String,
    generation: u64,
    population: u128,
    bounds: Option<Rect>,
    engine: &'static str,
}

pub(crate) fn run(arguments: &RunArguments) -> Result<(), Message> {
    let PreparedRun { mut document, resources, target, has_other_tables } =
        arguments.start.read()?;
    // The output is checked first, so that a long run is not lost to a mistyped path.
    let output = arguments
        .output
        .as_deref()
        .map(|path| OutputFile::prepare(path, &document, target))
        .transpose()?;
    if let Some(output) = &output {
        let real_path = |path: &Path| path.canonicalize().ok().filter(|it| it.is_file());
        let source = real_path(&arguments.start.source);
        let is_source =
            source.is_some() && source == arguments.output.as_deref().and_then(real_path);
        if is_source && has_other_tables {
            return Err(Message::in_file(&output.name, "cli-would-lose-table"));
        }
        let source_stays = source.is_some() && !is_source;
        document.has_table = output.has_table(&document, arguments.with_table, source_stays)?;
    }

    let mut engine = take_snapshot(&mut document).start(resources);
    let mut outcome = advance_with_progress(&mut *engine, target)
        .map_err(|halt| Message::from(halt.explain(engine.generation(), resources)));

    if let Some(output) = output {
        (document.pattern, document.generation) = (engine.cells(), engine.generation());
        let (name, saved) = (output.name.clone(), output.save(&document));
        match outcome {
            Ok(()) => saved?,
            Err(halt) => {
                let saving =
                    saved.err().unwrap_or(Message::new("cli-saved-so-far").with("file", name));
                outcome = Err(Message::new("cli-halted").with("halt", halt).with("cause", saving));
            }
        }
    }
    let report = RunReport {
        rule: document.spec.to_string(),
        generation: engine.generation(),
        population: engine.population(),
        bounds: engine.bounds(),
        engine: engine.name(),
    };
    match (arguments.output.as_deref().is_some_and(Destination::is_standard_output), arguments.json)
    {
        (false, true) => print_json(&report)?,
        (false, false) => print(&report.for_people().to_string())?,
        (true, true) => print_aside(&json(&report)),
        (true, false) => {}
    }
    outcome
}

impl RunReport {
    fn for_people(&self) -> Message {
        Message::new("cli-report")
            .with("rule", self.rule.as_str())
            .with("generation", self.generation)
            .with("population", self.population)
            .with("bounds", self.bounds.map_or(Message::new("cli-no-area"), describe))
            .with("engine", self.engine)
    }
}
