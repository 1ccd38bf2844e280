//! The pattern menu: a card for each pattern, family by family.

use std::collections::HashMap;

use egui::emath::GuiRounding;
use egui::{
    Align, Align2, ColorImage, FontId, Rect, RichText, Sense, TextureHandle, TextureOptions, Ui,
    Vec2, WidgetType, pos2, vec2,
};

use crate::library::{Entry, Family};
use crate::raster::thumbnail;
use crate::session::{Change, Edit, Pointer};
use crate::ui::context::Context;
use crate::ui::mirror::from_end;
use crate::ui::search::search_field;
use crate::ui::style::{Role, colour, icon, icon_font};
use crate::ui::widgets::name;

const CARD_HEIGHT: f32 = 58.0;
const NARROWEST_CARD: f32 = 44.0;
const CARD_GAP: f32 = 4.0;
const NAME_SIZE: f32 = 11.0;
const PICTURE_HEIGHT: f32 = 32.0;
const LARGEST_CELL: f32 = 6.0;

#[derive(Default)]
pub struct PatternMenu {
    /// The last one loaded or stamped.
    chosen: Option<&'static Entry>,
    query: String,
    searched_for: Option<String>,
    found: Vec<&'static Entry>,
    /// By id and size of a cell in pixels.
    thumbnails: HashMap<(&'static str, usize), TextureHandle>,
}

/// A card, and the least width that its name needs.
type Card = (&'static Entry, f32);

impl PatternMenu {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_gone = matches!(
            cx.session.board().history().next_undo(),
            Some(Change::Clear | Change::Random)
        );
        let in_hand = cx.session.hand().ghost.as_ref().map(|ghost| ghost.entry);
        self.chosen = in_hand.or(self.chosen.filter(|_| !is_gone));
        ui.horizontal(|ui| {
            cx.label(ui, "patterns", Role::Heading);
            from_end(ui, |ui| {
                self.stamp_button(ui, cx);
                search_field(
                    ui,
                    cx,
                    "patterns-search",
                    &mut self.query,
                    (ui.available_width() - 8.0).max(20.0),
                );
            });
        });
        if self.searched_for.as_ref() != Some(&self.query) {
            self.found = Entry::all().iter().filter(|entry| entry.matches(&self.query)).collect();
            self.searched_for = Some(self.query.clone());
        }
        let mut pointed_at = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(CARD_GAP, 2.0);
            for row in rows(ui, cx, &self.found) {
                pointed_at = self.row(ui, cx, &row).or(pointed_at);
            }
        });
        // Always two lines high, so that the controls below hold still.
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 36.0));
        let line = pointed_at.or(self.chosen).map_or("patterns-hint".into(), Entry::description);
        let line = if self.found.is_empty() { "patterns-none".into() } else { line };
        cx.label(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect)), line, Role::Note);
    }

    fn stamp_button(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_stamping = cx.session.hand().ghost.is_some();
        let face = cx.atoms(vec![
            RichText::new(icon::STAMP).font(icon_font(16.0)).into(),
            cx.text("stamp", Role::Body).into(),
        ]);
        let response = ui.add(egui::Button::new(face).selected(is_stamping));
        name(&response, WidgetType::Button, &cx.words("stamp"));
        if cx.explain(response, "stamp-about").clicked() {
            let first_ship = || Entry::all().iter().find(|entry| entry.family == Family::Spaceship);
            self.chosen = self.chosen.or_else(first_ship);
            cx.send(self.chosen.filter(|_| !is_stamping).map_or(Pointer::Cancel, Pointer::PickUp));
        }
    }

    /// Returns the pattern under the pointer.
    fn row(&mut self, ui: &mut Ui, cx: &mut Context, cards: &[Card]) -> Option<&'static Entry> {
        let spare = (ui.available_width() - width_of(cards)) / cards.len() as f32;
        let spare = spare.min(40.0);
        let (_, captions) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        let mut pointed_at = None;
        ui.horizontal(|ui| {
            for (index, &(entry, width)) in cards.iter().enumerate() {
                let response = self.card(ui, cx, entry, width + spare);
                if index == 0 || cards[index - 1].0.family != entry.family {
                    let anchor = Align2([cx.start(), Align::BOTTOM]);
                    let corner =
                        pos2(anchor.pos_in_rect(&response.rect.shrink(2.0)).x, captions.bottom());
                    cx.paint_text(ui, corner, anchor, entry.family.name(), cx.ink(Role::Caption));
                }
                if response.hovered() || response.has_focus() {
                    pointed_at = Some(entry);
                }
                if response.clicked() {
                    self.chosen = Some(entry);
                    match cx.session.hand().ghost {
                        Some(_) => cx.send(Pointer::PickUp(entry)),
                        None => cx.send(Edit::Open(entry.into())),
                    }
                }
            }
        });
        pointed_at
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        entry: &'static Entry,
        width: f32,
    ) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
        let words = cx.words(entry.name());
        name(&response, WidgetType::Button, &words);
        cx.paint_card(ui, &response, self.chosen == Some(entry));
        cx.paint_text(
            ui,
            rect.center_bottom() - vec2(0.0, 4.0),
            Align2::CENTER_BOTTOM,
            entry.name(),
            (FontId::proportional(NAME_SIZE), cx.skin.text),
        );

        let density = ui.pixels_per_point();
        let cells = entry
            .cells
            .bounds()
            .map_or(Vec2::splat(1.0), |bounds| vec2(bounds.width as f32, bounds.height as f32));
        let cell_points = (vec2(width - 10.0, PICTURE_HEIGHT) / cells).min_elem().min(LARGEST_CELL);
        let cell_pixels = ((cell_points * density) as usize).max(1);
        let texture = self.thumbnails.entry((&entry.id, cell_pixels)).or_insert_with(|| {
            let (size, pixels) = thumbnail(&entry.cells, cell_pixels);
            ui.ctx().load_texture(
                &entry.id,
                ColorImage::from_rgba_premultiplied(size, pixels.as_flattened()),
                TextureOptions::NEAREST,
            )
        });
        let size = texture.size_vec2() / density;
        let corner = (rect.center_top() + vec2(0.0, 6.0 + PICTURE_HEIGHT / 2.0) - size / 2.0)
            .round_to_pixels(density);
        let ink = colour(cx.session.settings().theme.palette().cell);
        ui.painter().image(
            texture.id(),
            Rect::from_min_size(corner, size),
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            ink,
        );
        response
    }
}

fn width_of(cards: &[Card]) -> f32 {
    cards.iter().map(|(_, width)| width + CARD_GAP).sum::<f32>() - CARD_GAP
}

/// Small families share a row; one that is too long for a row of its own goes on in the next.
fn rows(ui: &Ui, cx: &Context, entries: &[&'static Entry]) -> Vec<Vec<Card>> {
    let card = |entry: &'static Entry| {
        (
            entry,
            (cx.width_of(ui, entry.name(), FontId::proportional(NAME_SIZE)) + 8.0)
                .max(NARROWEST_CARD),
        )
    };
    let mut rows: Vec<Vec<Card>> = Vec::new();
    for family in entries.chunk_by(|a, b| a.family == b.family) {
        let cards: Vec<Card> = family.iter().copied().map(card).collect();
        for index in 0..cards.len() {
            let together = if index == 0 { &cards[..] } else { &cards[index..=index] };
            match rows
                .last_mut()
                .filter(|row| width_of(row) + CARD_GAP + width_of(together) <= ui.available_width())
            {
                Some(row) => row.push(cards[index]),
                None => rows.push(vec![cards[index]]),
            }
        }
    }
    rows
}
