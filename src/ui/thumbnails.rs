//! Small pictures of patterns and states, each made once.

use std::collections::HashMap;
use std::hash::Hash;

use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Id, Rect, TextureHandle, TextureOptions, Ui, vec2};

use super::context::Context;
use super::style::{WHOLE_TEXTURE, colour_of};
use crate::pattern::{Pattern, Point};
use crate::raster::{Palette, block_colours, thumbnail, tile};
use crate::rule::{Rule, State};

const LARGEST_CELL: f32 = 6.0;
/// Resizing a panel makes new thumbnails, so all are dropped when there are this many.
const MOST: usize = 600;

/// A larger pattern is shrunk without regard to its states.
const MOST_CELLS_IN_COLOUR: u128 = 1 << 16;

#[derive(Clone, Default)]
struct Thumbnails(HashMap<(Id, [u32; 2]), TextureHandle>);

impl Context<'_> {
    /// Paints a pattern in the middle of `frame`. The same `key` must always mean the same `cells`,
    /// which come with the rule that colours them.
    pub(crate) fn paint_thumbnail(
        &self,
        ui: &Ui,
        frame: Rect,
        key: impl Hash + std::fmt::Debug,
        cells: impl FnOnce() -> (Pattern, Rule),
    ) {
        let mut cells = Some(cells);
        self.paint_kept(ui, frame, Id::new(key), &mut |room| {
            Some(picture(cells.take()?(), self.palette(), room, ui.pixels_per_point()))
        });
    }

    /// Paints a state as a large cell shows it.
    pub(crate) fn paint_state(&self, ui: &Ui, square: Rect, rule: &Rule, state: State) {
        let square = square.round_to_pixels(ui.pixels_per_point());
        ui.painter().rect_filled(square, 0, colour_of(self.palette().of_rule(rule, state)));
        if let Some(appearance) = rule.appearance().filter(|_| rule.icon(state).is_some()) {
            let key = Id::new((appearance.fingerprint, rule.is_hexagonal(), state));
            self.paint_kept(ui, square, key, &mut |room| {
                let side = room.min_elem().round() as usize;
                let pixels = tile(self.palette(), rule, state, side, 0)?;
                Some(ColorImage::from_rgba_premultiplied([side; 2], pixels.as_flattened()))
            });
        }
        ui.painter().rect_stroke(square, 0, (1.0, self.colours.line), egui::StrokeKind::Outside);
    }

    /// `make` is given the room in pixels, and is called only if no picture is kept under `key`.
    fn paint_kept(
        &self,
        ui: &Ui,
        frame: Rect,
        key: Id,
        make: &mut dyn FnMut(egui::Vec2) -> Option<ColorImage>,
    ) {
        if !ui.is_rect_visible(frame) {
            return;
        }
        let density = ui.pixels_per_point();
        let room = (frame.size() * density).max(vec2(1.0, 1.0));
        let key =
            (key.with((self.scheme(), self.settings().theme)), [room.x as u32, room.y as u32]);
        let known = ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Thumbnails>(Id::NULL).0.get(&key).cloned()
        });
        let texture = known.or_else(|| {
            let texture = ui.ctx().load_texture("thumbnail", make(room)?, TextureOptions::NEAREST);
            ui.data_mut(|data| {
                let Thumbnails(all) = data.get_temp_mut_or_default(Id::NULL);
                if all.len() == MOST {
                    all.clear();
                }
                all.insert(key, texture.clone());
            });
            Some(texture)
        });
        let Some(texture) = texture else { return };
        let size = texture.size_vec2() / density;
        let place =
            Rect::from_min_size((frame.center() - size / 2.0).round_to_pixels(density), size);
        ui.painter().image(texture.id(), place, WHOLE_TEXTURE, Color32::WHITE);
    }
}

fn picture(
    (mut cells, rule): (Pattern, Rule),
    palette: &Palette,
    room: egui::Vec2,
    density: f32,
) -> ColorImage {
    let size = cells.bounds().map_or(vec2(1.0, 1.0), |it| vec2(it.width as f32, it.height as f32));
    let cell_pixels = (room / size).min_elem().min(LARGEST_CELL * density);
    let mut colours = block_colours(palette, &rule, 1);
    if let Some(bounds) = cells.bounds().filter(|_| cell_pixels < 1.0) {
        let side = ((size.max_elem() * cell_pixels) as u64).max(1);
        if rule.appearance().is_some() && cells.population() <= MOST_CELLS_IN_COLOUR {
            let block = bounds.width.max(bounds.height).div_ceil(side) as i64;
            let shrunk = |cell: Point| Point::new(cell.x / block, cell.y / block);
            cells =
                cells.states().map(|(at, state)| (shrunk(at - bounds.corner()), state)).collect();
        } else {
            (cells, colours[1]) = (cells.miniature(side), palette.far_colour(&rule));
        }
    }
    let (size, pixels) = thumbnail(&cells, (cell_pixels as usize).max(1), &colours);
    ColorImage::from_rgba_premultiplied(size, pixels.as_flattened())
}
