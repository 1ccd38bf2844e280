//! The command line. Results go to standard output, and errors to standard error.
//!
//! Exit 0 is success, 1 a refused input or a failed job, and 2 wrong usage.

mod census;
mod combine;
mod destination;
mod evolve;
mod find;
mod find_report;
mod identify;
mod merge;
mod numbers;
mod output;
mod output_file;
mod patterns;
mod progress;
mod render;
mod report_file;
mod rules;
mod run;
mod search;
mod search_output;
#[cfg(unix)]
mod signals;
mod soup;
mod source;
mod start;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use self::numbers::parse_number;
use self::rules::RuleFolders;
use self::source::{Source, refusal};
use crate::format::{Document, Link, ReadError, Reading};
use crate::game::{Launch, Opening, WaitingPattern};
use crate::rule::{RuleSpec, Setup};
use crate::text::{Catalog, Message};

fn help(key: &'static str) -> String {
    Message::new(key).to_string()
}

#[derive(Parser)]
#[command(name = "vivarium", version, about = help("cli-about"), after_help = help("cli-examples"))]
#[command(args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[arg(help = help("cli-game-source"))]
    source: Option<PathBuf>,
    #[arg(value_name = "FILE", conflicts_with_all = ["pattern", "rule"], help = help("cli-more-files"))]
    more_files: Vec<PathBuf>,
    #[arg(long, value_name = "N", requires = "source", value_parser = parse_number, help = help("cli-pattern"))]
    pattern: Option<usize>,
    #[arg(long, help = help("cli-rule"))]
    rule: Option<String>,
    #[command(flatten)]
    rules: RuleFolders,
    #[arg(long, help = help("cli-lang"), value_parser = PossibleValuesParser::new(Catalog::all().iter().map(Catalog::tag)))]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum CliCommand {
    #[command(about = help("cli-run"))]
    Run(run::RunArguments),
    #[command(about = help("cli-combine"), after_help = help("cli-combine-examples"))]
    Combine(combine::CombineArguments),
    #[command(about = help("cli-render"))]
    Render(render::RenderArguments),
    #[command(about = help("cli-identify"))]
    Identify(identify::IdentifyArguments),
    #[command(about = help("cli-census"))]
    Census(census::CensusArguments),
    #[command(subcommand, about = help("cli-find"), after_help = help("cli-find-examples"))]
    Find(find::FindCommand),
    #[command(about = help("cli-search"))]
    Search(search::SearchArguments),
    #[command(about = help("cli-merge"))]
    Merge(merge::MergeArguments),
    #[command(about = help("cli-soup"))]
    Soup(soup::SoupArguments),
    #[command(about = help("cli-patterns"))]
    Patterns(patterns::PatternsArguments),
    #[command(about = help("cli-evolve"))]
    Evolve(evolve::EvolveArguments),
    #[command(about = help("cli-completions"), after_help = help("cli-completions-example"))]
    Completions { shell: Shell },
}

fn launch(
    source: Option<PathBuf>,
    number: Option<usize>,
    chosen: Option<&str>,
    rules: &RuleFolders,
    language: Option<&str>,
) -> Result<Launch, Message> {
    let link = source
        .as_ref()
        .and_then(|source| source.to_str())
        .filter(|text| Link::is_link(text) && !crate::format::is_apgcode(text))
        .map(str::to_owned);
    let link = link.or_else(|| source.as_deref().and_then(source::as_code));
    if link.is_some() && chosen.is_some() {
        return Err("cli-link-has-rule".into());
    }
    if link.is_some() && number > Some(1) {
        return Err(ReadError::NoSuchPattern { count: 1 }.into());
    }
    let (language, rule_folders) = (language.and_then(Catalog::find), rules.finder()?.folders);
    let mut launch = Launch { link, language, rule_folders, ..Launch::default() };
    launch.folder = source.as_deref().filter(|_| number.is_none()).and_then(source::as_folder);
    if let Some(path) = source.filter(|_| launch.link.is_none() && launch.folder.is_none()) {
        if source::has_codes(&path) {
            return Ok(Launch { more_files: vec![path.into()], ..launch });
        }
        let source = Source::read_nth(&path, number, chosen, rules)?;
        open_at_launch(&mut launch, source, number, chosen)
            .map_err(|cause| refusal(&path, cause))?;
    }
    if launch.opening.is_none() {
        launch.rule = rules.spec(chosen)?;
        launch.rule.iter().try_for_each(|spec| Setup::from(spec.clone()).check())?;
    }
    if chosen.is_some_and(RuleSpec::names_the_plane) {
        let empty = |spec| Opening::of_file(Document { spec, ..Document::default() }, None);
        launch.opening = launch.opening.map(|it| it.on(None)).or(launch.rule.clone().map(empty));
    }
    Ok(launch)
}

fn open_at_launch(
    launch: &mut Launch,
    source: Source,
    number: Option<usize>,
    chosen: Option<&str>,
) -> Result<(), ReadError> {
    let index = number.map_or(0, |number| number - 1);
    let (Reading { document, count, tables, .. }, place, bytes) = match source {
        Source::File(reading, place, bytes) => (*reading, place, bytes),
        Source::BuiltIn(entry, rule) => {
            launch.opening = Some(Opening::from(entry).on(rule.as_ref().and_then(|it| it.grid)));
            launch.rule = rule;
            return Ok(());
        }
    };
    launch.tables = tables;
    let document = match document {
        Err(ReadError::RuleTable { .. }) => return Ok(()),
        Err(cause) => {
            // A name that was typed after `--rule` is more likely a typo than a file to wait for.
            let can_wait = chosen.is_none() && (place.is_some() || bytes.is_some());
            let rule = cause.missing_rule().filter(|_| can_wait).ok_or(cause)?;
            launch.waiting = Some(WaitingPattern { rule, file: place, bytes, index, count });
            return Ok(());
        }
        Ok(document) => document,
    };
    let rule = document.spec.rule.clone();
    launch.rule = chosen.map(|text| RuleSpec::of_table(rule, text)).transpose()?;
    launch.opening = Some(Opening::of_file(document, place));
    // The others would open without the chosen rule.
    if let Some(path) = launch.path().filter(|it| count > 1 && chosen.is_none() && it.is_file()) {
        launch.several = Some((crate::format::read_file(path)?, index, count));
    }
    Ok(())
}

/// The game reads these itself, each into a tab, so only a name that is wrong is refused here.
fn with_more_files(mut launch: Launch, paths: Vec<PathBuf>) -> Result<Launch, Message> {
    match paths.iter().find(|path| !path.exists()) {
        Some(path) => Err(refusal(path, ReadError::Missing)),
        None => {
            launch.more_files.extend(paths.into_iter().map(Into::into));
            Ok(launch)
        }
    }
}

fn print_completions(shell: Shell) -> Result<(), Message> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), "vivarium", &mut script);
    output::print(String::from_utf8_lossy(&script).trim_end())
}

/// Runs the subcommand in the process's arguments, or hands over to `play` if there is none.
/// That gets a refusal too, because a game that was started by a double click has no terminal for it.
pub fn main(play: impl FnOnce(Result<Launch, Message>) -> Result<(), Message>) -> ExitCode {
    let arguments = combine::with_placed_input_marked(std::env::args_os().collect());
    let CommandLine { command, source, more_files, pattern, rule, rules, lang } =
        CommandLine::parse_from(arguments);
    #[cfg(unix)]
    if let None | Some(CliCommand::Search(_) | CliCommand::Find(_)) = command {
        signals::keep_ignoring_hang_ups();
    }
    let outcome = match command {
        Some(CliCommand::Run(arguments)) => run::run(&arguments),
        Some(CliCommand::Combine(arguments)) => combine::combine(&arguments),
        Some(CliCommand::Render(arguments)) => render::render(&arguments),
        Some(CliCommand::Identify(arguments)) => identify::identify(&arguments),
        Some(CliCommand::Census(arguments)) => census::census(&arguments),
        Some(CliCommand::Search(arguments)) => search::search(&arguments),
        Some(CliCommand::Find(command)) => find::find(&command),
        Some(CliCommand::Merge(arguments)) => merge::merge(&arguments),
        Some(CliCommand::Soup(arguments)) => soup::soup(&arguments),
        Some(CliCommand::Patterns(arguments)) => patterns::list(&arguments),
        Some(CliCommand::Evolve(arguments)) => evolve::evolve(&arguments),
        Some(CliCommand::Completions { shell }) => print_completions(shell),
        None => {
            let first = launch(source, pattern, rule.as_deref(), &rules, lang.as_deref());
            play(first.and_then(|first| with_more_files(first, more_files)))
        }
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    output::warn(&cause);
    ExitCode::FAILURE
}
