//! `vivarium find`: patterns with properties to order.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::find_report::Report;
use super::help;
use super::numbers::{parse_amount, parse_area, parse_number};
use super::output_file::OutputFile;
use super::progress::TerminalProgress;
use super::rules::RuleFolders;
use super::source::Source;
use crate::find::{FindError, Finder, Outcome, Question, Request, Symmetry, Want};
use crate::format::Document;
use crate::pattern::{Point, Rect};
use crate::rule::{RuleSpec, Setup};
use crate::text::{Message, parse_count};

static STOP: AtomicBool = AtomicBool::new(false);

#[derive(clap::Subcommand)]
pub(crate) enum FindCommand {
    #[command(about = help("cli-find-parent"), allow_negative_numbers = true)]
    Parent {
        #[command(flatten)]
        source: SourceArguments,
        #[arg(short, long, value_name = "N", default_value = "1", value_parser = parse_amount, help = help("cli-find-generations"))]
        generations: u64,
        #[arg(long, value_name = "M", default_value = "2", value_parser = parse_count, help = help("cli-find-margin"))]
        margin: u64,
        #[arg(long, help = help("cli-find-loose"))]
        loose: bool,
        #[command(flatten)]
        options: Options,
    },
    #[command(about = help("cli-find-still"), allow_negative_numbers = true)]
    Still {
        #[command(flatten)]
        source: SourceArguments,
        #[arg(long, value_name = "M", default_value = "2", value_parser = parse_count, help = help("cli-find-margin"))]
        margin: u64,
        #[command(flatten)]
        options: Options,
    },
    #[command(about = help("cli-find-oscillator"), allow_negative_numbers = true)]
    Oscillator {
        #[command(flatten)]
        cycle: CycleArguments,
        #[command(flatten)]
        options: Options,
    },
    #[command(about = help("cli-find-spaceship"), allow_negative_numbers = true)]
    Spaceship {
        #[command(flatten)]
        cycle: CycleArguments,
        #[arg(long = "move", value_name = "DX,DY", allow_hyphen_values = true, value_parser = parse_move, help = help("cli-find-move"))]
        shift: Point,
        #[command(flatten)]
        options: Options,
    },
    #[command(about = help("cli-find-placements"), allow_negative_numbers = true)]
    Placements {
        #[command(flatten)]
        source: SourceArguments,
        #[arg(help = help("cli-find-part"))]
        part: PathBuf,
        #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true, value_parser = parse_area, help = help("cli-find-area"))]
        area: Rect,
        #[command(flatten)]
        options: Options,
    },
}

#[derive(clap::Args)]
pub(crate) struct SourceArguments {
    #[arg(help = help("cli-source"))]
    source: PathBuf,
    #[arg(long, value_name = "N", value_parser = parse_number, help = help("cli-pattern"))]
    pattern: Option<usize>,
}

#[derive(clap::Args)]
pub(crate) struct CycleArguments {
    #[arg(long, value_name = "P", value_parser = parse_amount, help = help("cli-find-period"))]
    period: u64,
    #[arg(long = "box", value_name = "WxH", value_parser = parse_box, help = help("cli-find-box"))]
    area: Rect,
    #[arg(long, value_name = "Y", default_value = "none", help = help("cli-find-symmetry"))]
    symmetry: Symmetry,
}

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[arg(long, help = help("cli-find-rule"))]
    rule: Option<String>,
    #[command(flatten)]
    rules: RuleFolders,
    #[arg(long, value_name = "S", default_value = "60", value_parser = parse_seconds, help = help("cli-find-seconds"))]
    seconds: Duration,
    #[arg(long, value_name = "N", default_value = "0", value_parser = parse_count, help = help("cli-find-seed"))]
    seed: u64,
    #[arg(short, long, value_name = "FILE", help = help("cli-find-output"))]
    output: Option<PathBuf>,
    #[arg(long, help = help("cli-json"))]
    json: bool,
}

/// The other names are those of search programs.
impl ValueEnum for Symmetry {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, other) = match self {
            Self::None => ("none", "C1"),
            Self::Mirror => ("mirror", "D2|"),
            Self::MirrorTopBottom => ("mirror_top_bottom", "D2-"),
            Self::TwoMirrors => ("two_mirrors", "D4+"),
            Self::HalfTurn => ("half_turn", "C2"),
            Self::QuarterTurn => ("quarter_turn", "C4"),
            Self::Diagonal => ("diagonal", "D2\\"),
            Self::Antidiagonal => ("antidiagonal", "D2/"),
            Self::TwoDiagonals => ("two_diagonals", "D4X"),
            Self::Full => ("full", "D8"),
        };
        Some(PossibleValue::new(name).alias(other))
    }
}

fn parse_box(text: &str) -> Result<Rect, Message> {
    let read = |(width, height)| Some((parse_amount(width).ok()?, parse_amount(height).ok()?));
    let (width, height) =
        text.split_once(['x', 'X', '×']).and_then(read).ok_or("cli-find-bad-box")?;
    Ok(Rect::centred(width, height))
}

fn parse_move(text: &str) -> Result<Point, Message> {
    let read =
        |(x, y): (&str, &str)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    let shift = text.split_once(',').and_then(read).filter(|&shift| shift != Point::ORIGIN);
    shift.ok_or("cli-find-bad-move".into())
}

fn parse_seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let time = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    seconds.map(time).ok_or("cli-find-bad-seconds".into())
}

/// A number that does not fit is refused later, with the limit.
fn narrowed(number: u64) -> u32 {
    number.try_into().unwrap_or(u32::MAX)
}

impl Options {
    fn read(&self, path: &Path, number: Option<usize>) -> Result<Document, Message> {
        let chosen = self.rule.as_deref();
        let mut document =
            Source::read_nth(path, number, chosen, &self.rules)?.into_document(path)?;
        if chosen.is_some_and(RuleSpec::names_the_plane) {
            document.spec.grid = None;
        }
        Ok(document)
    }

    fn periodic(
        &self,
        cycle: &CycleArguments,
        shift: Point,
    ) -> Result<(Document, Question), Message> {
        let spec = self.rules.spec(self.rule.as_deref())?.unwrap_or_default();
        let CycleArguments { period, area, symmetry } = *cycle;
        let (period, Point { x: dx, y: dy }) = (narrowed(period), shift);
        let question =
            Question::Periodic { period, dx, dy, area, symmetry, on: vec![], off: vec![] };
        Ok((Document { spec, ..Document::default() }, question))
    }
}

impl FindCommand {
    fn options(&self) -> &Options {
        let (Self::Parent { options, .. }
        | Self::Still { options, .. }
        | Self::Oscillator { options, .. }
        | Self::Spaceship { options, .. }
        | Self::Placements { options, .. }) = self;
        options
    }

    /// Returns the source, which is empty if there is none, and what is asked about it.
    fn question(&self) -> Result<(Document, Question), Message> {
        let options = self.options();
        let read = |source: &SourceArguments| options.read(&source.source, source.pattern);
        Ok(match *self {
            Self::Parent { ref source, generations, margin, loose: is_loose, .. } => {
                let (source, [generations, margin]) =
                    (read(source)?, [generations, margin].map(narrowed));
                let target = source.pattern.clone();
                let area = target.bounds().ok_or(FindError::NoCells)?;
                (source, Question::Parent { target, area, generations, margin, is_loose })
            }
            Self::Still { ref source, margin, .. } => {
                let source = read(source)?;
                let drawing = source.pattern.clone();
                (source, Question::Still { drawing, margin: narrowed(margin) })
            }
            Self::Oscillator { ref cycle, .. } => options.periodic(cycle, Point::ORIGIN)?,
            Self::Spaceship { ref cycle, shift, .. } => options.periodic(cycle, shift)?,
            Self::Placements { ref source, ref part, area, .. } => {
                if source.source == Path::new("-") && part == Path::new("-") {
                    return Err("cli-find-one-input".into());
                }
                let (source, part) = (read(source)?, options.read(part, None)?.pattern);
                let reaction = source.pattern.clone();
                (source, Question::Placements { reaction, part, area })
            }
        })
    }
}

/// Returns the finds to report, and the outcome that ended the search if it was not one of them.
fn search(mut finder: Finder, question: &Question, time: Duration) -> Report {
    let (progress, started) = (TerminalProgress::new(time.as_secs().max(1)), Instant::now());
    let shown = std::cell::Cell::new(0);
    let stop = || {
        let elapsed = started.elapsed();
        if shown.replace(elapsed.as_secs()) != elapsed.as_secs() {
            progress.show(elapsed.as_secs(), || "cli-find-searching".into());
        }
        elapsed >= time || STOP.load(Relaxed)
    };
    let (mut finds, mut want) = (Vec::new(), Want::Another);
    let end = loop {
        let find = match finder.next(want, &stop) {
            Outcome::Found(find) => find,
            Outcome::None(proof) => break Some(proof),
            Outcome::Unknown => break None,
        };
        match question {
            Question::Placements { .. } => finds.push(find),
            Question::Still { .. } => (finds, want) = (vec![find], Want::Smaller),
            _ => return Report { finds: vec![find], end: None },
        }
    };
    Report { finds, end }
}

pub(crate) fn find(command: &FindCommand) -> Result<(), Message> {
    let (options, (source, question)) = (command.options(), command.question()?);
    let (setup, generation) = (Setup::from(source.spec.clone()), source.generation);
    setup.check()?;
    // Under some rules with B0, the cells of odd generations are stored the other way round.
    let generation = generation % setup.rule.phases();
    let mut result =
        Document { spec: source.spec, generation, has_table: true, ..Document::default() };
    let request = Request { setup, generation, question, seed: options.seed };
    let finder = Finder::new(request.clone())?;
    // The output is checked first, so that a long search is not lost to a mistyped path.
    let prepare = |path: &Path| OutputFile::prepare(path, &result, generation);
    let output = options.output.as_deref().map(prepare).transpose()?;
    if let Some(output) = &output {
        result.has_table = source.has_table;
        result.has_table = output.has_table(&result, false, false)?;
    }
    ctrlc::set_handler(|| STOP.store(true, Relaxed))
        .map_err(|error| Message::new("cli-search-no-handler").with("cause", error.to_string()))?;

    let report = search(finder, &request.question, options.seconds);
    let (was_stopped, path) = (STOP.load(Relaxed), options.output.as_deref());
    if !(was_stopped && report.is_unknown() && !options.json) {
        report.deliver(&request.question, result, path.zip(output), options.json)?;
    }
    if was_stopped { Err("cli-find-stopped".into()) } else { Ok(()) }
}
