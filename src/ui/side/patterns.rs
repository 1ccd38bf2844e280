//! The first tab's pattern menu: a card for each of the classics, family by family.

use egui::{Align, FontId, Ui, pos2, vec2};

use super::cards::{Chosen, NAME_SIZE, PatternCard, card, stamp_button};
use crate::library::Entry;
use crate::ui::context::Context;
use crate::ui::mirror::from_end;
use crate::ui::pages::Tab;
use crate::ui::style::Role;
use crate::ui::widgets::row_space;
use crate::ui::words::counted;

const CARD_HEIGHT: f32 = 58.0;
const NARROWEST_CARD: f32 = 44.0;
/// A narrower sheet has room for just the two buttons.
const HEADING_FROM: f32 = 240.0;
const CARD_GAP: f32 = 4.0;
const SMALLEST_DESCRIPTION: f32 = 10.5;

/// A card is a pattern with the least width that its name needs.
type Card = (&'static Entry, f32);

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, chosen: &mut Chosen, tab: &mut Tab) {
    ui.horizontal(|ui| {
        if ui.available_width() >= HEADING_FROM {
            cx.label(ui, "patterns", Role::Heading);
        }
        from_end(ui, |ui| {
            stamp_button(ui, cx, chosen);
            let label = counted("patterns-more", Entry::all().len());
            let more = ui.button(cx.text(label.clone(), Role::Body));
            cx.name_button(&more, label);
            if more.clicked() {
                *tab = Tab::Library;
            }
        });
    });
    let (classics, mut pointed_at) = (Entry::classics(), None);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(CARD_GAP, 2.0);
        for cards in rows(ui, cx, &classics) {
            pointed_at = row(ui, cx, &cards, chosen).map(|(entry, _)| entry).or(pointed_at);
        }
    });
    // The description is always two lines high, so that the controls below hold still.
    let rect = row_space(ui, 36.0);
    let chosen = classics.into_iter().find(|entry| Some(&entry.id) == chosen.key.as_ref());
    let line =
        pointed_at.or(chosen).map_or("patterns-hint".into(), |it| it.description_on(cx.setup()));
    // One that also names its rule and its board may need smaller letters.
    let look = |size| (FontId::proportional(size), cx.colours.quiet);
    let fits = |&size: &f32| {
        cx.paragraph(ui, line.clone(), look(size), rect.width()).size().y <= rect.height()
    };
    let size = [Role::Note.font().size, Role::Caption.font().size].into_iter().find(fits);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect));
    cx.styled_label(ui, line, look(size.unwrap_or(SMALLEST_DESCRIPTION)));
}

/// Returns the pattern under the pointer.
fn row(ui: &mut Ui, cx: &mut Context, cards: &[Card], chosen: &mut Chosen) -> Option<Card> {
    let spare = ((ui.available_width() - width_of(cards)) / cards.len() as f32).min(40.0);
    let captions = row_space(ui, 18.0);
    let mut pointed_at = None;
    ui.horizontal(|ui| {
        for (index, &(entry, width)) in cards.iter().enumerate() {
            let size = vec2(width + spare, CARD_HEIGHT);
            let response = card(ui, cx, PatternCard::BuiltIn(entry), (size, 1), chosen);
            if index == 0 || cards[index - 1].0.family != entry.family {
                let anchor = cx.leading(Align::BOTTOM);
                let corner =
                    pos2(anchor.pos_in_rect(&response.rect.shrink(2.0)).x, captions.bottom());
                cx.paint_text(ui, corner, anchor, entry.family.name(), cx.look(Role::Caption));
            }
            if response.hovered() || response.has_focus() {
                pointed_at = Some((entry, width));
            }
        }
    });
    pointed_at
}

fn width_of(cards: &[Card]) -> f32 {
    cards.iter().map(|(_, width)| width + CARD_GAP).sum::<f32>() - CARD_GAP
}

/// Small families share a row; one that is too long for a row of its own goes on in the next.
fn rows(ui: &Ui, cx: &Context, entries: &[&'static Entry]) -> Vec<Vec<Card>> {
    let card = |entry: &'static Entry| {
        let name_width = cx.width_of(ui, entry.name(), FontId::proportional(NAME_SIZE));
        (entry, (name_width + 8.0).max(NARROWEST_CARD))
    };
    let mut rows: Vec<Vec<Card>> = Vec::new();
    for family in entries.chunk_by(|a, b| a.family == b.family) {
        let cards: Vec<Card> = family.iter().copied().map(card).collect();
        for index in 0..cards.len() {
            let together = if index == 0 { &cards[..] } else { &cards[index..=index] };
            let fits = |row: &[Card]| {
                width_of(row) + CARD_GAP + width_of(together) <= ui.available_width()
            };
            match rows.last_mut().filter(|row| fits(row)) {
                Some(row) => row.push(cards[index]),
                None => rows.push(vec![cards[index]]),
            }
        }
    }
    rows
}
