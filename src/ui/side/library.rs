//! The library tab: My patterns, and every built-in one by family.

use egui::{Key, Ui, vec2};

use super::cards::{Chosen, NAME_LINE, PatternCard, card, stamp_button};
use crate::game::{Store, StoredItem};
use crate::library::{Entry, Family, folded};
use crate::text::Message;
use crate::ui::actions::ADD_PATTERN;
use crate::ui::context::{Context, Stay};
use crate::ui::field::Visit;
use crate::ui::mirror::{from_end, row_from_end, share_of_row, slot};
use crate::ui::style::{Role, icon};
use crate::ui::text_edit::TextBox;
use crate::ui::words::brief_count;

const NARROWEST_CARD: f32 = 92.0;
const CARD_HEIGHT: f32 = 60.0 + 2.0 * NAME_LINE;
const GAP: f32 = 4.0;

#[derive(Default)]
pub(crate) struct LibraryTab {
    query: String,
    family: Option<Family>,
    searched_for: Option<String>,
    found: Vec<&'static Entry>,
    pointed_at: Option<String>,
    renaming: Option<Renaming>,
}

/// A name that is being typed for one of My patterns.
struct Renaming {
    key: String,
    name: String,
    visit: Visit,
}

fn family_name(family: Option<Family>) -> Message {
    family.map_or("library-all".into(), Family::name)
}

impl LibraryTab {
    pub(crate) fn header(&mut self, ui: &mut Ui, cx: &mut Context, chosen: &mut Chosen) {
        row_from_end(ui, |ui| {
            stamp_button(ui, cx, chosen);
            // A sheet cannot spare the list a row.
            if cx.is_compact {
                slot(ui, 38.0, |ui| self.family_list(ui, cx, None, 240.0));
            }
            let width = ui.available_width().max(20.0);
            TextBox::line("patterns-search", width).show(ui, cx, &mut self.query);
        });
        if !cx.is_compact {
            self.family_list(ui, cx, Some(family_name(self.family)), ui.available_width() - 12.0);
        }
    }

    fn family_list(&mut self, ui: &mut Ui, cx: &mut Context, shown: Option<Message>, width: f32) {
        let all =
            Entry::all().chunk_by(|a, b| a.family == b.family).map(|family| Some(family[0].family));
        cx.dropdown(ui, "library-family", shown, width, |ui, cx| {
            for family in [None].into_iter().chain(all) {
                if cx.menu_item(ui, family_name(family), None, family == self.family).clicked() {
                    self.family = family;
                }
            }
        });
    }

    /// A pattern's details go in the footer if there is room for one, or else under its card.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context, chosen: &mut Chosen) {
        let has_footer = !cx.is_compact;
        if self.searched_for.as_ref() != Some(&self.query) {
            self.found = Entry::all().iter().filter(|entry| entry.matches(&self.query)).collect();
            if self.searched_for.replace(self.query.clone()).is_some() {
                ui.scroll_to_cursor(Some(egui::Align::TOP));
            }
        }
        self.pointed_at = None;
        let (query, is_searching) = (folded(&self.query), !self.query.trim().is_empty());
        let is_found = |stored: &&StoredItem| {
            query.split_whitespace().all(|word| folded(&stored.header.name).contains(word))
        };
        if !is_searching {
            crate::ui::tour::start_button(ui, cx);
        }
        // A search looks everywhere.
        let family = self.family.filter(|_| !is_searching);
        let own: Vec<_> =
            cx.game.storage.patterns.iter().filter(is_found).map(PatternCard::Own).collect();
        // Above a keyboard there is room for one row of pictures, and for no headings.
        if cx.is_cramped && self.renaming.is_none() && !(own.is_empty() && self.found.is_empty()) {
            let built_in = self.found.iter().copied().map(PatternCard::BuiltIn);
            let all: Vec<_> = own.into_iter().chain(built_in).collect();
            return self.grid(ui, cx, &all, chosen);
        }
        // An empty list of My patterns would push every picture out of a phone's sheet.
        let invites = !is_searching && (has_footer || cx.editor().selection.is_some());
        if family.is_none() && (invites || !own.is_empty()) {
            ui.horizontal(|ui| {
                cx.label(ui, "own-patterns", Role::Heading);
                let add = from_end(ui, |ui| cx.icon_button(ui, icon::PLUS, ADD_PATTERN.label));
                if add.clicked() {
                    (ADD_PATTERN.perform)(cx);
                }
            });
            if own.is_empty() {
                cx.label(ui, "own-none", Role::Note);
            }
            self.grid(ui, cx, &own, chosen);
        }
        let found = self.found.clone();
        for entries in found.chunk_by(|a, b| a.family == b.family) {
            if family.is_none_or(|family| family == entries[0].family) {
                ui.add_space(6.0);
                cx.label(ui, entries[0].family.name(), Role::Heading);
                if !is_searching {
                    cx.label(ui, entries[0].family.about(), Role::Note);
                }
                let items: Vec<_> = entries.iter().copied().map(PatternCard::BuiltIn).collect();
                self.grid(ui, cx, &items, chosen);
            }
        }
        if found.is_empty() && own.is_empty() {
            cx.label(ui, "patterns-none", Role::Note);
        }
    }

    fn grid(&mut self, ui: &mut Ui, cx: &mut Context, items: &[PatternCard], chosen: &mut Chosen) {
        let columns = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        for row in items.chunks(columns) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                let size = vec2(share_of_row(ui, columns).floor(), CARD_HEIGHT);
                for &item in row {
                    let response = card(ui, cx, item, (size, 2), chosen);
                    if response.contains_pointer() || response.has_focus() {
                        self.pointed_at = Some(item.key().to_owned());
                    }
                }
            });
            ui.add_space(GAP - ui.spacing().item_spacing.y);
            if let Some(&item) =
                row.iter().find(|item| cx.is_compact && chosen.key.as_deref() == Some(item.key()))
            {
                self.details(ui, cx, item);
                ui.add_space(8.0);
            }
        }
    }

    pub(crate) fn footer(&mut self, ui: &mut Ui, cx: &mut Context, chosen: &Chosen) {
        let is_renaming = ui.ctx().text_edit_focused() && self.renaming.is_some();
        let pointed_at = self.pointed_at.as_ref().filter(|_| !is_renaming);
        match pointed_at.or(chosen.key.as_ref()).and_then(|key| PatternCard::find(cx, key)) {
            Some(item) => self.details(ui, cx, item),
            None => _ = cx.label(ui, "patterns-hint", Role::Note),
        }
    }

    fn details(&mut self, ui: &mut Ui, cx: &mut Context, item: PatternCard) {
        match item {
            PatternCard::BuiltIn(entry) => {
                self.renaming = None;
                ui.scope(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    cx.label(ui, entry.name(), Role::Heading);
                    cx.label(ui, entry.description_on(cx.setup()), Role::Small);
                    for line in [entry.facts_on(cx.setup()), entry.credit()].into_iter().flatten() {
                        cx.label(ui, line, Role::Note);
                    }
                });
            }
            PatternCard::Own(stored) => self.own_details(ui, cx, stored),
        }
    }

    fn own_details(&mut self, ui: &mut Ui, cx: &mut Context, stored: &StoredItem) {
        let StoredItem { key, header, .. } = stored;
        let under_way =
            self.renaming.take().filter(|it| it.key == *key && !it.visit.was_cut_short(ui));
        let (mut name, mut visit) = under_way
            .map_or_else(|| (header.name.clone(), Visit::default()), |it| (it.name, it.visit));
        row_from_end(ui, |ui| {
            let is_deleted = cx.icon_button(ui, icon::TRASH, "own-delete").clicked();
            let field = TextBox::line("own-name", ui.available_width().max(20.0));
            let (_, stay) = visit.follow(ui, |ui| field.show(ui, cx, &mut name));
            let is_dropped = is_deleted || ui.input(|input| input.key_pressed(Key::Escape));
            let typed =
                Some(name.trim()).filter(|it| !is_dropped && !it.is_empty() && *it != header.name);
            cx.report_draft(
                stay,
                typed.map(|it| Store::RenamePattern(key.clone(), it.into()).into()),
            );
            cx.send_some(is_deleted.then(|| Store::DeletePattern(key.clone())));
            if stay == Stay::Editing {
                self.renaming = Some(Renaming { key: key.clone(), name, visit });
            }
        });
        let figures =
            Message::new("own-figures").with("population", brief_count(header.population));
        cx.label(ui, figures, Role::Note);
    }
}
