//! `vivarium render`: a picture of a pattern, or its population as CSV.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::destination::Destination;
use super::help;
use super::numbers::{parse_amount, parse_area};
use super::output::{print, warn};
use super::progress::{TerminalProgress, finish_with_progress};
use super::start::{self, PreparedRun, take_snapshot};
use crate::engine::{Resources, Snapshot};
use crate::export::{
    ExportRefusal, Exported, Frames, LONGEST_PAST, Picture, PictureFormat, PictureLabels,
    PictureSource, Scale, export_job, population_csv,
};
use crate::format::script::Script;
use crate::pattern::Rect;
use crate::raster::{Scheme, Theme};
use crate::text::Message;

/// A run of more generations than this is sampled.
const MAX_CSV_STEPS: u64 = 100_000;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct RenderArguments {
    #[arg(short, long, value_name = "FILE", help = help("cli-render-output"))]
    output: PathBuf,
    #[arg(long, value_parser = ["png", "svg", "gif", "csv"], help = help("cli-render-format"))]
    format: Option<String>,
    #[arg(long, value_name = "N", value_parser = parse_amount, help = help("cli-frames"))]
    frames: Option<u64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=50), help = help("cli-fps"))]
    fps: Option<u32>,
    #[arg(long, value_name = "PIXELS", value_parser = parse_scale, help = help("cli-cell-size"))]
    cell_size: Option<Scale>,
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true, value_parser = parse_area, help = help("cli-picture-area"))]
    area: Option<Rect>,
    #[arg(long, help = help("cli-theme"))]
    theme: Option<ThemeName>,
    #[arg(long, value_name = "SCHEME", help = help("cli-colours"))]
    colours: Option<Scheme>,
    #[arg(long, help = help("cli-no-grid"))]
    no_grid: bool,
    #[arg(long, help = help("cli-no-labels"))]
    no_labels: bool,
    #[command(flatten)]
    start: start::StartArguments,
}

#[derive(Clone, Copy, ValueEnum)]
enum ThemeName {
    Dark,
    Light,
}

impl ValueEnum for Scheme {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.id()))
    }
}

fn parse_scale(text: &str) -> Result<Scale, Message> {
    let scale = match text.strip_prefix("1/") {
        Some(cells) => {
            parse_amount(cells).ok().filter(|cells| cells.is_power_of_two()).map(Scale::CellsAPixel)
        }
        None => text.parse().ok().filter(|&pixels| pixels > 0).map(Scale::PixelsACell),
    };
    scale.ok_or(Message::new("cli-bad-cell-size"))
}

pub(crate) fn render(arguments: &RenderArguments) -> Result<(), Message> {
    let name = arguments.output.display().to_string();
    let is_piped = Destination::is_standard_output(&arguments.output);
    let extension = arguments.format.as_deref().map(OsStr::new).or(arguments.output.extension());
    let extension = extension.unwrap_or(OsStr::new(if is_piped { "png" } else { "" }));
    let kind = PictureFormat::ALL
        .into_iter()
        .find(|kind| extension.eq_ignore_ascii_case(kind.extension()));
    if kind.is_none() && !extension.eq_ignore_ascii_case("csv") {
        return Err(Message::in_file(&name, "cli-render-unknown-extension"));
    }
    if let Some(option) = arguments.unused_option(kind) {
        let idle = Message::new("cli-render-idle-option").with("option", option);
        return Err(Message::in_file(&name, idle));
    }
    let file = Destination::prepare(&arguments.output)?;
    let mut start = arguments.start.read()?;
    let PreparedRun { resources, target, .. } = start;

    let (bytes, report) = if let Some(kind) = kind {
        let labels = PictureLabels::new(Script::of(&start.document.about).into(), target, None);
        let picture = arguments.picture(kind, start.document.about.name.take(), labels);
        let source = if picture.scheme == Scheme::Plain {
            start.reach()?.into()
        } else {
            let (earlier, present) = start.reach_in_two(LONGEST_PAST)?;
            PictureSource { present, earlier: Some(earlier) }
        };
        let made = draw(source, picture, resources)?;
        made.note.into_iter().for_each(|note| warn(&note.into()));
        let size = Message::new("size").with("width", made.width).with("height", made.height);
        let key = if kind == PictureFormat::Gif { "cli-rendered-frames" } else { "cli-rendered" };
        (made.bytes, Message::new(key).with("size", size).with("count", made.frames))
    } else {
        let samples = populations(&take_snapshot(&mut start.document), target, resources)?;
        let report = Message::new("cli-rendered-rows").with("count", samples.len());
        (population_csv(samples.into_iter()).into_bytes(), report)
    };
    file.write(|out| out.write_all(&bytes))?;
    if is_piped { Ok(()) } else { print(&report.with("file", name).to_string()) }
}

impl RenderArguments {
    /// Finds an option that was given but means nothing for this format. `None` stands for CSV.
    fn unused_option(&self, kind: Option<PictureFormat>) -> Option<&'static str> {
        let (is_still, is_table) = (kind != Some(PictureFormat::Gif), kind.is_none());
        let options = [
            ("--frames", is_still && self.frames.is_some()),
            ("--fps", is_still && self.fps.is_some()),
            ("--cell-size", is_table && self.cell_size.is_some()),
            ("--area", is_table && self.area.is_some()),
            ("--theme", is_table && self.theme.is_some()),
            ("--colours", is_table && self.colours.is_some()),
            ("--no-grid", is_table && self.no_grid),
            ("--no-labels", is_table && self.no_labels),
        ];
        options.into_iter().find_map(|(option, is_unused)| is_unused.then_some(option))
    }

    fn picture(
        &self,
        kind: PictureFormat,
        title: Option<String>,
        labels: Option<PictureLabels>,
    ) -> Picture {
        Picture {
            format: kind,
            area: self.area,
            scale: self.cell_size,
            theme: match self.theme {
                None | Some(ThemeName::Dark) => Theme::Dark,
                Some(ThemeName::Light) => Theme::Light,
            },
            scheme: self.colours.unwrap_or(Scheme::Plain),
            has_grid: !self.no_grid,
            frames: self.frames.map_or(Frames::OnePeriod, Frames::Count),
            frames_a_second: self.fps.unwrap_or(10),
            holds_ends: false,
            title,
            labels: labels.filter(|_| !self.no_labels),
        }
    }
}

fn draw(
    source: PictureSource,
    picture: Picture,
    resources: Resources,
) -> Result<Exported, Message> {
    let frames = picture.frames;
    let export = export_job(source, picture, resources);
    finish_with_progress("cli-drawing", export).map_err(|error| with_advice(error, frames))
}

/// Adds to a refusal the option that would make the picture fit.
fn with_advice(ExportRefusal { cause, offer }: ExportRefusal, asked: Frames) -> Message {
    let option = match offer.map(|offer| (offer.frames, offer.scale)) {
        Some((frames @ Frames::Count(count), _)) if frames != asked => format!("--frames {count}"),
        Some((_, Some(Scale::PixelsACell(pixels)))) => format!("--cell-size {pixels}"),
        Some((_, Some(Scale::CellsAPixel(cells)))) => format!("--cell-size 1/{cells}"),
        _ => return cause.into(),
    };
    Message::new("cli-render-try").with("cause", cause).with("option", option)
}

/// A prime stride meets every phase of any period that it does not divide, and few periods have a
/// factor above 7. One that is just past a power of two costs HashLife one long leap.
fn stride_for(generations: u64) -> u64 {
    let least = generations.div_ceil(MAX_CSV_STEPS).next_power_of_two();
    let is_prime = |number: &u64| (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor));
    if least == 1 { 1 } else { (least.max(8)..).find(is_prime).expect("there is no last prime") }
}

fn populations(
    snapshot: &Snapshot,
    target: u64,
    resources: Resources,
) -> Result<Vec<(u64, u128)>, Message> {
    let first = snapshot.generation;
    let stride = stride_for(target - first);
    let (mut engine, progress) = (snapshot.start(resources), TerminalProgress::new(target - first));
    let mut samples = vec![(first, engine.population())];
    while engine.generation() < target {
        let next = target.min(engine.generation() + stride);
        progress
            .advance(&mut *engine, first, next)
            .map_err(|halt| halt.explain(engine.generation(), resources))?;
        samples.push((next, engine.population()));
    }
    Ok(samples)
}
