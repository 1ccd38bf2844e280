//! Saves and prints the report of `search` or `merge`.

use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::help;
use super::output::print;
use crate::format::WriteError;
use crate::search::{Description, Failures, LISTED, SearchReport, SoupCensusRow};
use crate::text::Message;

/// People are shown this many of the commonest objects.
const MOST_SHOWN: usize = 20;

#[derive(clap::Args)]
pub(crate) struct SearchOutput {
    #[arg(short, long, value_name = "FILE", help = help("cli-findings-output"))]
    output: Option<PathBuf>,
    #[arg(long, help = help("cli-json"))]
    json: bool,
}

impl SearchOutput {
    pub(crate) fn prepare(&self) -> Result<Option<Destination>, WriteError> {
        self.output.as_deref().map(Destination::prepare).transpose()
    }

    /// Returns the file that the report is saved in, if there is one.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !Destination::is_standard_output(path))
    }

    /// Saves a report that is not finished.
    pub(crate) fn save(&self, report: &SearchReport) -> Result<(), Message> {
        let Some(path) = self.file() else { return Ok(()) };
        Destination::prepare(path)?.write(|out| writeln!(out, "{}", report.to_json()))
    }

    /// Saves the report and prints it. Each is tried even if the other fails.
    pub(crate) fn deliver(
        &self,
        report: &SearchReport,
        file: Option<Destination>,
    ) -> Result<(), Message> {
        let json = report.to_json();
        if let Some(Destination::StandardOutput) = file {
            return print(&json);
        }
        let saved = file.map_or(Ok(()), |file| file.write(|out| writeln!(out, "{json}")));
        saved.and(print(&if self.json { json } else { for_people(report) }))
    }
}

fn for_people(SearchReport { settings, covers, findings, .. }: &SearchReport) -> String {
    let (rows, total) = (findings.census.rows(), findings.census.total());
    let runs = covers.iter().take(LISTED).map(|run| format!("{}–{}", run.start, run.end - 1));
    let runs = runs.chain((covers.len() > LISTED).then(|| "…".to_owned()));
    let summary = Message::new("cli-findings")
        .with("rule", settings.rule.to_string())
        .with("symmetry", settings.soups.symmetry())
        .with("seed", settings.soups.seed())
        .with("soups", counted(findings.soups, runs))
        .with("unsettled", failures(&findings.unsettled))
        .with("exploded", failures(&findings.exploded))
        .with("count", total)
        .with("kinds", rows.len())
        .with("mean", format!("{:.2}", findings.objects_a_soup().unwrap_or(0.0)));
    let mut lines = vec![summary.to_string()];
    if covers.len() > 1 {
        lines.push(Message::new("cli-findings-gaps").with("count", covers.len() - 1).to_string());
    }
    let unlisted = findings.census.unlisted();
    lines.extend(
        (unlisted > 0)
            .then(|| Message::new("cli-findings-unlisted").with("count", unlisted).to_string()),
    );

    let rarest = findings.rarest().into_iter().take(rows.len().saturating_sub(MOST_SHOWN));
    let longest_lived = findings.longest_lived.iter();
    let growing = findings.census.growing().into_iter().take(MOST_SHOWN);
    let tables: [(_, Vec<_>); 4] = [
        ("cli-findings-commonest", rows.iter().copied().take(MOST_SHOWN).map(line).collect()),
        ("cli-findings-rarest", rarest.map(line).collect()),
        ("cli-findings-growing", growing.map(line).collect()),
        (
            "cli-findings-longest",
            longest_lived.map(|it| format!("{:>13}{:>13}", it.lifespan, it.soup)).collect(),
        ),
    ];
    for (heading, table) in tables.into_iter().filter(|(_, table)| !table.is_empty()) {
        lines.push(format!("\n{}", Message::new(heading)));
        lines.extend(table);
    }
    lines.join("\n")
}

fn failures(failures: &Failures) -> Message {
    counted(failures.count, failures.soups.iter().map(u64::to_string))
}

fn counted(count: u64, examples: impl Iterator<Item = String>) -> Message {
    let key = if count == 0 { "count" } else { "cli-findings-counted" };
    Message::new(key).with("count", count).with("soups", examples.collect::<Vec<_>>().join(", "))
}

/// The name and the code may come from a file, so they pass through a message, which drops escape codes.
fn line(
    (code, SoupCensusRow { species, count, soup }): (&str, &SoupCensusRow<Description>),
) -> String {
    let name = species.name.clone().unwrap_or_else(|| species.kind.name().to_string());
    let object =
        Message::new("cli-findings-object").with("name", format!("{name:<26}")).with("code", code);
    format!("{count:>13}{soup:>13}  {object}")
}
