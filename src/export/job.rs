//! One export, from the snapshot to the bytes.

use std::sync::Arc;

use super::colours::ColourTable;
use super::error::{ExportError, ExportNote, ExportRefusal};
use super::framing::{Framing, chosen_area};
use super::label_layer::LabelLayer;
use super::layout::{Fitter, check_length};
use super::loop_finder::LoopFinder;
use super::paint::Painter;
use super::past::{self, PictureSource};
use super::picture::{Picture, PictureFormat};
use super::{gif, png, svg, torus};
use crate::engine::{Halt, Resources};
use crate::pattern::{GENERATION_LIMIT, Point};
use crate::raster::TraceMap;
use crate::task::{Job, Progress};

/// The run ahead takes up to this share of a GIF's progress bar.
const LOOP_FINDER_SHARE: f32 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Exported {
    pub bytes: Vec<u8>,
    pub width: u32,
    pub height: u32,
    pub frames: u64,
    /// True if the frames are known to be one period.
    pub is_seamless: bool,
    /// How far the spaceship that is followed goes in one period.
    pub shift: Point,
    pub note: Option<ExportNote>,
}

/// Makes the file of a picture, a slice at a time.
pub fn export_job(
    source: impl Into<PictureSource>,
    picture: Picture,
    resources: Resources,
) -> Job<Result<Exported, ExportRefusal>> {
    let source = source.into();
    Job::new(|progress| async move { export(source, &picture, resources, &progress).await })
}

async fn export(
    PictureSource { present: mut snapshot, mut earlier }: PictureSource,
    picture: &Picture,
    resources: Resources,
    progress: &Progress,
) -> Result<Exported, ExportRefusal> {
    check_length(picture)?;
    let count = picture.frame_count();
    if snapshot.generation.saturating_add(count.unwrap_or(1) - 1) > GENERATION_LIMIT {
        return Err(ExportError::GenerationLimit.into());
    }
    let chosen = chosen_area(picture.area, (&snapshot.setup).into())?;
    // Centring a pattern on its torus would take it from under its labels.
    if count.is_none() && chosen.is_none() && picture.labels.is_none() {
        let cells = snapshot.cells.clone();
        snapshot = torus::centred(snapshot);
        // The past would be somewhere else on the torus.
        earlier.take_if(|_| !Arc::ptr_eq(&cells, &snapshot.cells));
    }
    let halted = |halt: Halt, generation| ExportError::from(halt.explain(generation, resources));
    let mut engine = snapshot.start_job(resources).run_within(progress).await;
    // A parked engine may draw only some of its cells.
    if engine.is_parked() {
        return Err(halted(Halt::Memory, engine.generation()).into());
    }

    let mut finder = LoopFinder::new(snapshot.clone(), chosen, count);
    let mut framing = loop {
        progress.report(LOOP_FINDER_SHARE * finder.share_done());
        progress.yield_if_spent().await;
        if let Err(halt) = engine.run_to(finder.target(), progress).await {
            break finder.cut_short().ok_or_else(|| halted(halt, engine.generation()))?;
        } else if let Some(framing) = finder.observe(&*engine) {
            break framing;
        }
    };
    drop(finder);

    let (setup, population) = (&snapshot.setup, engine.population());
    picture.labels.iter().for_each(|labels| framing.make_room_for(labels, setup.into()));
    let layout = Fitter { setup, population, picture, framing: &framing }.layout()?;
    if engine.generation() != snapshot.generation {
        snapshot.restart(&mut engine, resources);
    }
    progress.yield_if_spent().await;
    let advanced = engine.run_to(snapshot.generation + framing.lead, progress).await;
    advanced.map_err(|halt| halted(halt, engine.generation()))?;
    let trace = past::trace_for(picture.scheme, &setup.rule, &layout);
    let mut colours = ColourTable::new(picture, trace, &setup.rule, &layout);
    let board = colours.palette.board;
    let mut labels = picture.labels.clone().map(|it| LabelLayer::new(it, &layout, &framing, board));
    if let Some(labels) = labels.as_mut().filter(|_| picture.format != PictureFormat::Svg) {
        labels.rasterise(&mut colours, progress).await;
    }
    let traces = trace.map(TraceMap::new);
    let mut painter = Painter { layout, colours, framing, traces, labels, observed: 0 };
    let replayed = past::replay(&mut painter, &mut engine, earlier, resources, progress).await;
    replayed.map_err(|halt| halted(halt, engine.generation()))?;
    if picture.format != PictureFormat::Gif {
        painter.observe(&*engine, 0);
    }
    let bytes = match picture.format {
        PictureFormat::Png => {
            png::encode(&painter, &*engine, progress).await.map_err(ExportError::of_encoder)?
        }
        PictureFormat::Svg => {
            svg::encode(&painter, &*engine, picture.title.as_deref(), progress).await
        }
        PictureFormat::Gif => {
            gif::encode(&mut painter, &mut *engine, picture, halted, progress).await?
        }
    };
    let (width, height) = (painter.layout.width as u32, painter.layout.height as u32);
    let Framing { frames, is_seamless, shift, note, .. } = painter.framing;
    Ok(Exported { bytes, width, height, frames, is_seamless, shift, note })
}
