//! `vivarium search`: a census of random soups, on all cores.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::help;
use super::numbers::parse_amount;
use super::output::warn;
use super::progress::TerminalProgress;
use super::report_file::{ReportLock, resume};
use super::search_output::SearchOutput;
use super::soup::SoupOptions;
use super::start::threads;
use crate::engine::Resources;
use crate::search::{ParallelSearch, SOUP_LIMIT};
use crate::task::Budget;
use crate::text::{Message, parse_count};

/// After this many soups only some update the progress bar, or the threads would queue for it.
const SHOWN_SINGLY: u64 = 4096;
const SHOWN_EVERY: u64 = 64;
/// The report is saved after a tenth of the time that the search has run, within these limits.
const SHORTEST_ROUND: Duration = Duration::from_secs(1);
const LONGEST_ROUND: Duration = Duration::from_secs(60);
/// A round also lasts this many times as long as the last save took.
const WORK_PER_SAVE: u32 = 20;

static STOP: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct SearchArguments {
    #[arg(long, value_name = "N", value_parser = parse_amount, help = help("cli-search-soups"))]
    soups: u64,
    #[arg(long, value_name = "INDEX", default_value = "0", value_parser = parse_count, help = help("cli-search-first"))]
    first: u64,
    #[command(flatten)]
    options: SoupOptions,
    #[arg(long, value_name = "K/N", default_value = "1/1", value_parser = parse_shard, help = help("cli-search-shard"))]
    shard: Shard,
    #[arg(long, value_name = "N", value_parser = parse_amount, help = help("cli-threads"))]
    threads: Option<u64>,
    #[command(flatten)]
    destination: SearchOutput,
}

#[derive(Clone, Copy)]
struct Shard {
    /// Shards are numbered from 1.
    number: u64,
    count: u64,
}

fn parse_shard(text: &str) -> Result<Shard, Message> {
    let read = |(number, count)| Some((parse_count(number).ok()?, parse_count(count).ok()?));
    match text.split_once('/').and_then(read) {
        Some((number, count)) if (1..=count).contains(&number) => Ok(Shard { number, count }),
        _ => Err("cli-search-bad-shard".into()),
    }
}

impl SearchArguments {
    fn indices(&self) -> Result<Range<u64>, Message> {
        if self.first.saturating_add(self.soups) > SOUP_LIMIT {
            return Err(Message::new("cli-search-too-many").with("limit", SOUP_LIMIT));
        }
        let Shard { number, count } = self.shard;
        let after = |shards: u64| {
            self.first + (u128::from(self.soups) * u128::from(shards) / u128::from(count)) as u64
        };
        Ok(after(number - 1)..after(number))
    }
}

pub(crate) fn search(arguments: &SearchArguments) -> Result<(), Message> {
    let (settings, soups) = (arguments.options.settings()?, arguments.indices()?);
    // The output is checked first, so that a long search is not lost to a mistyped path.
    let file = arguments.destination.prepare()?;
    ctrlc::set_handler(|| STOP.store(true, Relaxed))
        .map_err(|error| Message::new("cli-search-no-handler").with("cause", error.to_string()))?;
    let machine = Resources::of_this_machine();
    let resources = Resources { threads: threads(arguments.threads, machine), ..machine };

    let mut search = ParallelSearch::new(settings, soups.clone(), resources)?;
    let _lock = arguments.destination.file().map(ReportLock::take).transpose()?;
    if let Some(path) = arguments.destination.file() {
        resume(&mut search, path)?;
    }
    run(&mut search, soups.end - soups.start, &arguments.destination);

    arguments.destination.deliver(search.report(), file)?;
    let rest = search.rest();
    if rest.is_empty() {
        return Ok(());
    }
    let stopped = Message::new("cli-search-stopped").with("first", rest.start.to_string());
    Err(stopped.with("count", (rest.end - rest.start).to_string()))
}

/// Runs in rounds until it is done or stopped, and saves the report between them.
fn run(search: &mut ParallelSearch, soups: u64, destination: &SearchOutput) {
    let (progress, started) = (TerminalProgress::new(soups), Instant::now());
    let (resumed, mut round, mut was_saved) =
        (search.report().findings.soups, SHORTEST_ROUND, true);
    loop {
        let budget = destination.file().map_or(Budget::UNLIMITED, |_| Budget::of(round));
        search.run(|done| {
            if done - resumed < SHOWN_SINGLY || done.is_multiple_of(SHOWN_EVERY) {
                let rate = ((done - resumed) as f64 / started.elapsed().as_secs_f64()) as u64;
                let message = || Message::new("cli-search-progress").with("count", done);
                progress.show(done, || message().with("rate", rate));
            }
            !STOP.load(Relaxed) && !budget.is_spent()
        });
        if search.rest().is_empty() || STOP.load(Relaxed) {
            return;
        }
        let saving = Instant::now();
        let saved = destination.save(search.report());
        // A full disk does not end the search, since a later save may work.
        if let (Err(cause), true) = (&saved, was_saved) {
            warn(cause);
        }
        was_saved = saved.is_ok();
        round = (started.elapsed() / 10).clamp(SHORTEST_ROUND, LONGEST_ROUND);
        round = round.max(WORK_PER_SAVE * saving.elapsed());
    }
}
