//! Paints the cells in a viewport as pixels, one for each of its blocks unless they show icons.

mod honeycomb;
mod icons;
mod lettering;
mod mixing;
mod overlay;
mod palette;
mod scheme;
mod state_colours;
mod trace;
mod trace_map;
mod underlay;

pub(crate) use honeycomb::{Honeycomb, hexagon_at, hexagon_at_pixel, place_in_tile};
pub(crate) use icons::{SMALLEST_ICON, tile};
pub use lettering::label_colour;
pub(crate) use lettering::{BASELINE, Lettering, STRONG_FONT, with_stand_ins};
pub(crate) use overlay::Overlay;
pub(crate) use palette::blend;
pub use palette::{Palette, Rgba, Theme};
pub use scheme::Scheme;
pub(crate) use state_colours::block_colours;
pub(crate) use trace::Trace;
pub(crate) use trace_map::TraceMap;

use self::icons::{LargeCells, TileSet};
use self::overlay::tint;
use self::underlay::Underlay;
use crate::engine::Engine;
use crate::pattern::{Pattern, Rect, Viewport};
use crate::rule::States;

/// The grid has a stronger line after this many cells.
pub(crate) const MAJOR_LINE_EVERY: i64 = 8;

/// All that decides a picture. While it stays equal, the picture needs no repainting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub viewport: Viewport,
    /// This is set under a hexagonal rule.
    pub(crate) honeycomb: Option<Honeycomb>,
    /// Cells show their icons, this many texels a side. With neither, a block is one texel.
    pub(crate) icon_side: Option<usize>,
    pub(crate) version: Version,
    pub theme: Theme,
    pub scheme: Scheme,
    /// Cells about to be stamped.
    pub ghost: Option<Overlay>,
    /// The ghost only marks its cells, so their states mean nothing.
    pub(crate) is_ghost_a_mark: bool,
    /// The board as it is going to be.
    pub preview: Option<Overlay>,
    /// The area that cells are being dragged away from.
    pub(crate) vacated: Option<Rect>,
    /// Another board is shown faintly underneath, and has this version.
    pub(crate) underlay: Option<Version>,
}

impl Scene {
    pub fn palette(&self) -> &'static Palette {
        self.scheme.palette(self.theme)
    }

    /// The width and height of its image.
    pub fn size(&self) -> [usize; 2] {
        let blocks = [self.viewport.columns, self.viewport.rows];
        let squares = blocks.map(|count| count * self.icon_side.unwrap_or(1));
        self.honeycomb.map_or(squares, |honeycomb| honeycomb.size)
    }
}

/// Tells one state of a board's cells from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version {
    /// Counts the times that the cells were replaced by others, whose ages are unknown.
    pub(crate) replacements: u64,
    pub(crate) edits: u64,
    pub(crate) generation: u64,
}

/// Paints one board, frame after frame, and keeps the traces of its cells in between.
#[derive(Default)]
pub struct Rasteriser {
    traces: Option<TraceMap>,
    blocks: Vec<u8>,
    squares: Vec<Rgba>,
    tiles: Option<TileSet>,
    underlay: Option<Underlay>,
}

impl Rasteriser {
    /// Takes the cells of the scene's underlay from `engine`, for [`Self::paint`] to show.
    pub fn set_underlay(&mut self, engine: Option<&dyn Engine>, scene: &Scene) {
        let known = self.underlay.take();
        self.underlay = engine.zip(scene.underlay).map(|(engine, version)| {
            let known = known.filter(|it| it.shows(version, scene.viewport));
            known.unwrap_or_else(|| Underlay::draw(engine, version, scene.viewport))
        });
    }

    /// Fills `pixels`, which is of the scene's size.
    pub fn paint(&mut self, engine: &dyn Engine, scene: &Scene, pixels: &mut [Rgba]) {
        let (rule, palette) = (&engine.setup().rule, scene.palette());
        let colours = &block_colours(palette, rule, scene.viewport.block);
        if scene.honeycomb.is_none() && scene.icon_side.is_none() {
            return self.paint_blocks(engine, scene, colours, pixels);
        }
        let mut squares = std::mem::take(&mut self.squares);
        squares.resize(scene.viewport.block_count(), [0; 4]);
        self.paint_blocks(engine, scene, colours, &mut squares);
        self.tiles = scene.icon_side.map(|side| {
            let wanted = (rule.clone(), (scene.scheme, scene.theme), side);
            TileSet::covering(self.tiles.take(), wanted, &self.blocks)
        });
        let icons = self.tiles.as_ref().map(|tiles| LargeCells {
            tiles,
            states: &self.blocks,
            cell_colours: &squares,
            state_colours: colours,
        });
        if let Some(honeycomb) = scene.honeycomb {
            honeycomb.paint(scene.viewport, &squares, icons.as_ref(), palette, pixels);
        } else if let Some(icons) = icons {
            icons.paint(scene.viewport.columns, pixels);
        }
        self.squares = squares;
    }

    fn paint_blocks(
        &mut self,
        engine: &dyn Engine,
        scene: &Scene,
        colours: &[Rgba; 256],
        pixels: &mut [Rgba],
    ) {
        let (rule, palette) = (&engine.setup().rule, scene.palette());
        let shows_states = scene.viewport.block == 1 && !rule.can_show_age();
        let mut ground = vec![palette.board];
        if let Some(trace) = scene.scheme.trace(rule, scene.viewport.block) {
            self.traces.take_if(|traces| traces.trace() != trace);
            let traces = self.traces.get_or_insert_with(|| TraceMap::new(trace));
            traces.update(engine, scene.version, scene.viewport);
            let colours =
                trace.colours(palette, scene.scheme.shows_age(), rule, scene.viewport.block);
            traces.paint(scene.viewport, &colours, pixels);
            ground.extend(trace.of_empty_blocks(&colours));
            ground.dedup();
            // Icons go by the states themselves.
            if shows_states {
                self.blocks.resize(pixels.len(), 0);
                if scene.icon_side.is_some() {
                    engine.draw(scene.viewport, &mut self.blocks);
                }
            }
        } else {
            self.traces = None;
            self.blocks.resize(pixels.len(), 0);
            engine.draw(scene.viewport, &mut self.blocks);
            pixels
                .iter_mut()
                .zip(&self.blocks)
                .for_each(|(pixel, &shade)| *pixel = colours[usize::from(shade)]);
            if scene.viewport.block > 1 && matches!(rule.states(), States::Table { .. }) {
                mixing::mix_colours(engine, palette, scene.viewport, &self.blocks, pixels);
            }
        }
        self.paint_overlays(scene, shows_states.then_some(colours), &ground, pixels);
    }

    /// With the `colours` of the states, a ghost and a preview show them. An empty block has one of
    /// the colours of the `ground`.
    fn paint_overlays(
        &mut self,
        scene: &Scene,
        colours: Option<&[Rgba; 256]>,
        ground: &[Rgba],
        pixels: &mut [Rgba],
    ) {
        let (palette, viewport) = (scene.palette(), scene.viewport);
        if let Some(area) = scene.vacated {
            tint(pixels, viewport, area, |pixel| blend(pixel, palette.board, 0.7));
        }
        for (run, state) in scene.preview.iter().flat_map(|it| it.runs_within(viewport.area())) {
            let colour = colours.map_or(palette.ghost, |colours| colours[usize::from(state)]);
            let faint = blend(palette.board, colour, 0.36);
            tint(
                pixels,
                viewport,
                run,
                |pixel| if ground.contains(&pixel) { faint } else { pixel },
            );
        }
        self.underlay.iter().for_each(|underlay| underlay.paint(palette, ground, pixels));
        let colours = colours.filter(|_| !scene.is_ghost_a_mark);
        for (run, state) in scene.ghost.iter().flat_map(|it| it.runs_within(viewport.area())) {
            let mut colour = palette.ghost;
            if let Some(colours) = colours {
                colour = blend(colours[usize::from(state)], palette.board, 0.25);
                tint(&mut self.blocks, viewport, run, |_| state);
            }
            tint(pixels, viewport, run, |_| colour);
        }
    }
}

/// Paints a small pattern on a clear ground, and returns its size and pixels.
/// Cells of four pixels or more stand a pixel apart.
pub(crate) fn thumbnail(
    pattern: &Pattern,
    cell_pixels: usize,
    colours: &[Rgba; 256],
) -> ([usize; 2], Vec<Rgba>) {
    let Some(bounds) = pattern.bounds() else { return ([1, 1], vec![[0; 4]]) };
    let gap = usize::from(cell_pixels >= 4);
    let [width, height] =
        [bounds.width, bounds.height].map(|cells| cells as usize * cell_pixels - gap);
    let mut pixels = vec![[0; 4]; width * height];
    for (cell, state) in pattern.states() {
        let cell = cell - bounds.corner();
        let (left, top) = (cell.x as usize * cell_pixels, cell.y as usize * cell_pixels);
        for y in top..top + cell_pixels - gap {
            pixels[y * width + left..][..cell_pixels - gap].fill(colours[usize::from(state)]);
        }
    }
    ([width, height], pixels)
}
