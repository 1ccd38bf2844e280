//! The command line. Results go to standard output, and errors to standard error.
//!
//! Exit 0 is success, 1 a refused input or a failed job, and 2 wrong usage.

mod count;
mod output;
mod patterns;
mod run;
mod source;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::source::Source;
use crate::rule::{RuleSpec, Setup};
use crate::session::{Edit, Opening, Session};
use crate::text::Message;

fn help(key: &'static str) -> String {
    Message::new(key).to_string()
}

#[derive(Parser)]
#[command(name = "vivarium", version, about = help("cli-about"), after_help = help("cli-examples"))]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    job: Option<Job>,
    #[arg(help = help("cli-source"))]
    source: Option<PathBuf>,
    #[arg(long, help = help("cli-rule"))]
    rule: Option<String>,
}

#[derive(Subcommand)]
enum Job {
    #[command(about = help("cli-run"))]
    Run(run::Arguments),
    #[command(about = help("cli-patterns"))]
    Patterns(patterns::Arguments),
}

/// What the command line asks the game to start with.
#[derive(Default)]
pub struct Launch {
    rule: Option<RuleSpec>,
    opening: Option<Opening>,
}

impl Launch {
    fn new(source: Option<PathBuf>, rule: Option<&str>) -> Result<Self, Message> {
        let rule = rule.map(str::parse).transpose()?;
        Ok(match source.map(|name| Source::read(&name, rule)).transpose()? {
            None => Self { rule, opening: None },
            Some(Source::BuiltIn(entry)) => Self { rule, opening: Some(entry.into()) },
            // The file was read under the chosen rule already.
            Some(Source::File { document, name }) => {
                Self { rule: None, opening: Some(Opening::of_file(document, &name)) }
            }
        })
    }

    pub fn apply_to(self, session: &mut Session) {
        if let Some(RuleSpec { rule, grid }) = self.rule {
            session.apply(Edit::SetSetup(Setup {
                rule,
                grid: grid.unwrap_or(session.board().setup().grid),
            }));
        }
        if let Some(opening) = self.opening {
            session.apply(Edit::Open(opening));
        }
    }
}

/// Runs the subcommand in the process's arguments, or hands over to `play` if there is none.
pub fn main(play: impl FnOnce(Launch) -> Result<(), Message>) -> ExitCode {
    let Arguments { job, source, rule } = Arguments::parse();
    let outcome = match job {
        Some(Job::Run(arguments)) => run::run(&arguments),
        Some(Job::Patterns(arguments)) => patterns::list(&arguments),
        None => Launch::new(source, rule.as_deref()).and_then(play),
    };
    let Err(cause) = outcome else { return ExitCode::SUCCESS };
    // With standard error closed too, the exit code is all that is left to say it.
    let _ = writeln!(std::io::stderr(), "{}", Message::new("cli-error").with("cause", cause));
    ExitCode::FAILURE
}
