//! `vivarium combine`: makes one pattern of several parts.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::{OsStringValueParser, TypedValueParser};

use super::help;
use super::output::warn;
use super::output_file::OutputFile;
use super::progress::advance_with_progress;
use super::rules::RuleFolders;
use super::source::{Source, name_of};
use crate::engine::{Resources, Snapshot};
use crate::format::Document;
use crate::pattern::{GENERATION_LIMIT, Orientation, Pattern, Point};
use crate::rule::{RuleSpec, Setup};
use crate::text::{Message, parse_count, parse_sum};

/// Stands for `-@`, which clap would take for an option.
const PLACED_INPUT: &str = " -@";

#[derive(clap::Args)]
pub(crate) struct CombineArguments {
    #[arg(value_name = "PART", required = true, help = help("cli-part"))]
    #[arg(value_parser = OsStringValueParser::new().try_map(Part::parse))]
    parts: Vec<Part>,
    #[arg(long, help = help("cli-combine-rule"))]
    rule: Option<String>,
    #[command(flatten)]
    rules: RuleFolders,
    #[arg(short, long, value_name = "FILE", default_value = "-", help = help("cli-combine-output"))]
    output: PathBuf,
}

/// Returns the process's arguments, in a form in which clap can read a part such as `-@3,4`.
pub(crate) fn with_placed_input_marked(arguments: Vec<OsString>) -> Vec<OsString> {
    let is_combining = arguments.get(1).is_some_and(|command| command == "combine");
    let marked = |argument: OsString| match argument.to_str().and_then(|it| it.strip_prefix("-@")) {
        Some(place) if is_combining => format!("{PLACED_INPUT}{place}").into(),
        _ => argument,
    };
    arguments.into_iter().map(marked).collect()
}

#[derive(Clone, Default)]
struct Part {
    /// Messages call it this.
    name: String,
    source: PathBuf,
    /// Without one, it stays where its source has it.
    corner: Option<Point>,
    orientation: Orientation,
    generations: u64,
}

impl Part {
    /// The place follows the last `@`, unless all of the text is the name of a file.
    fn parse(argument: OsString) -> Result<Self, Message> {
        let text = argument.to_string_lossy();
        let text = if text.starts_with(PLACED_INPUT) { &text[1..] } else { &text };
        let whole = Path::new(&argument);
        let Some((source, place)) = text.rsplit_once('@').filter(|_| !whole.exists()) else {
            return Ok(Self { name: name_of(whole), source: whole.into(), ..Self::default() });
        };
        let coordinate = |text: &str| i64::try_from(parse_sum(text).ok()?).ok();
        let fields: Vec<_> = place.split(',').map(str::trim).collect();
        let corner = match fields[..] {
            [x, y, ..] if fields.len() <= 4 && !source.is_empty() => {
                coordinate(x).zip(coordinate(y))
            }
            _ => None,
        };
        let (x, y) = corner.ok_or("cli-part-unreadable")?;
        let named = |&name: &&str| {
            Orientation::named(name).ok_or(Message::new("cli-part-transform").with("name", name))
        };
        Ok(Self {
            name: text.into(),
            source: source.into(),
            corner: Some(Point::new(x, y)),
            orientation: fields.get(2).map(named).transpose()?.unwrap_or_default(),
            generations: fields.get(3).map(|count| parse_count(count)).transpose()?.unwrap_or(0),
        })
    }

    /// Advances the source alone, on the board that it names, and turns and moves it.
    fn cells(&self, source: &Document, whole: &Setup) -> Result<Pattern, Message> {
        let target = source.generation.saturating_add(self.generations);
        if target > GENERATION_LIMIT {
            return Err("generation-limit".into());
        }
        let mut cells = source.pattern.clone();
        if self.generations > 0 {
            let (setup, resources) =
                (Setup::from(source.spec.clone()), Resources::of_this_machine());
            cells = cells.placed(Orientation::Identity, None, &setup)?;
            let start = Snapshot { setup, generation: source.generation, cells: cells.into() };
            let mut engine = start.start(resources);
            advance_with_progress(&mut *engine, target)
                .map_err(|halt| halt.explain(engine.generation(), resources))?;
            cells = engine.cells();
        }
        if cells.is_empty() {
            warn(&self.refusal("cli-part-empty"));
        }
        Ok(cells.placed(self.orientation, self.corner, whole)?)
    }

    fn refusal(&self, cause: impl Into<Message>) -> Message {
        Message::in_file(&self.name, cause)
    }
}

type Sources<'a> = BTreeMap<&'a Path, Document>;

impl CombineArguments {
    /// Each source is read once, which is all that standard input allows.
    fn read_sources(&self) -> Result<Sources<'_>, Message> {
        // The board of `--rule` is the result's. A part runs on it only if its rule needs a board.
        let needs_board = |text: &str| {
            self.rules
                .spec(Some(text))
                .ok()
                .flatten()
                .is_some_and(|it| it.rule.needs_a_finite_board())
        };
        let chosen = self.rule.as_deref();
        let chosen =
            chosen.map(|text| if needs_board(text) { text } else { RuleSpec::rule_in(text) });
        let output = self.output.canonicalize().ok();
        let mut sources = Sources::new();
        for path in self.parts.iter().map(|part| part.source.as_path()) {
            if sources.contains_key(path) {
                continue;
            }
            let source = Source::read_nth(path, None, chosen, &self.rules)?;
            if source.has_other_tables() && output.is_some() && path.canonicalize().ok() == output {
                return Err(Message::in_file(&name_of(path), "cli-would-lose-table"));
            }
            sources.insert(path, source.into_document(path)?);
        }
        Ok(sources)
    }

    /// Returns the result without its cells, if the parts can run together.
    fn empty_result(&self, sources: &Sources) -> Result<Document, Message> {
        let first = &self.parts[0];
        let RuleSpec { mut rule, mut grid } = sources[&*first.source].spec.clone();
        let chosen = self.rule.as_deref().filter(|text| text.contains(':'));
        let chosen = chosen.map(|text| RuleSpec::of_table(rule.clone(), text)).transpose()?;
        // Under some rules with B0, the cells of odd generations are stored the other way round.
        let parity = |part: &Part| {
            let Document { generation, spec, .. } = &sources[&*part.source];
            generation.wrapping_add(part.generations) % spec.rule.phases()
        };
        for part in &self.parts {
            let own = &sources[&*part.source].spec;
            let differs = |key, others: RuleSpec| {
                let message = Message::new(key).with("own", own.to_string());
                Err(part.refusal(message.with("others", others.to_string())))
            };
            if own.rule.takes_cells_of(&rule) {
                rule = own.rule.clone();
            } else if !rule.takes_cells_of(&own.rule) {
                return differs("cli-part-other-rule", RuleSpec { rule, grid });
            }
            if chosen.is_none() && grid.zip(own.grid).is_some_and(|(theirs, own)| theirs != own) {
                return differs("cli-part-other-board", RuleSpec { rule, grid });
            }
            grid = grid.or(own.grid);
            if parity(part) != parity(first) {
                return Err(part.refusal("cli-part-other-parity"));
            }
        }
        Ok(Document {
            spec: RuleSpec { rule, grid: chosen.map_or(grid, |chosen| chosen.grid) },
            generation: parity(first),
            has_table: sources.values().any(|source| source.has_table),
            ..Document::default()
        })
    }
}

pub(crate) fn combine(arguments: &CombineArguments) -> Result<(), Message> {
    let sources = arguments.read_sources()?;
    let mut result = arguments.empty_result(&sources)?;
    let setup = Setup::from(result.spec.clone());
    setup.check()?;
    // The output is checked first, so that a long run is not lost to a mistyped path.
    let output = OutputFile::prepare(&arguments.output, &result, result.generation)?;
    result.has_table = output.has_table(&result, false, false)?;
    for part in &arguments.parts {
        let cells = part.cells(&sources[&*part.source], &setup).map_err(|it| part.refusal(it))?;
        let apart = result.pattern.population() + cells.population();
        result.pattern = cells.laid_on(&result.pattern).map_err(|it| part.refusal(it))?;
        if let covered @ 1.. = apart - result.pattern.population() {
            warn(&part.refusal(Message::new("cli-part-overlaps").with("count", covered)));
        }
    }
    output.save(&result)
}
