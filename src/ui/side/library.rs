//! The library tab: My patterns, the user's folders, and every built-in pattern by family.

use std::collections::HashMap;

use egui::style::ScrollAnimation;
use egui::{Align, Key, Ui, vec2};

use super::cards::{CARD_HEIGHT, Chosen, GAP, NARROWEST_CARD, PatternCard, card, stamp_button};
use super::file_grid::FileGrid;
use super::{file_cards, folders};
use crate::game::{Browse, Folder, FolderPlace, Folders, Store, StoredItem};
use crate::library::{Entry, Family, Keywords, Query};
use crate::text::Message;
use crate::ui::actions::{ADD_PATTERN, NEXT_FILE, PREVIOUS_FILE};
use crate::ui::context::{Context, Stay};
use crate::ui::field::Visit;
use crate::ui::mirror::{from_end, row_from_end, share_of_row, slot};
use crate::ui::style::{Role, icon};
use crate::ui::text_edit::TextBox;
use crate::ui::widgets::Detail;
use crate::ui::words::{brief_count, shortened, verbatim};
use crate::ui::{keys, menu};

#[derive(Default)]
pub(crate) struct LibraryTab {
    typed: String,
    family: Option<Family>,
    /// The list was made for this search, folder and subfolder.
    listed_for: Option<(String, Option<FolderPlace>, String)>,
    query: Query,
    found: Vec<&'static Entry>,
    /// These are what My patterns are found by, each under its key and its name.
    own_keywords: HashMap<(String, String), Keywords>,
    files: FileGrid,
    folders_added: u64,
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
    /// Says whether a folder has just been added, and if so ends the search, which would hide its files.
    pub(crate) fn turns_to_new_folder(&mut self, folders: &Folders) -> bool {
        let is_new = std::mem::replace(&mut self.folders_added, folders.times_added())
            != folders.times_added();
        if is_new {
            (self.typed, self.family) = (String::new(), None);
        }
        is_new
    }

    pub(crate) fn header(&mut self, ui: &mut Ui, cx: &mut Context, chosen: &mut Chosen) {
        folders::list_new(cx);
        let field = row_from_end(ui, |ui| {
            stamp_button(ui, cx, chosen);
            // A sheet cannot spare the list a row.
            if cx.is_compact {
                slot(ui, 38.0, |ui| self.family_list(ui, cx, None, 260.0));
            }
            let width = ui.available_width().max(20.0);
            let label =
                if cx.game.folders.shown().is_some() { "folder-search" } else { "patterns-search" };
            TextBox::line(label, width).show(ui, cx, &mut self.typed)
        });
        let is_new = self.typed != cx.game.folders.filter().search;
        cx.send_some(is_new.then(|| Browse::Search(self.typed.clone())));
        // The results can be looked through without leaving the field.
        if field.has_focus() {
            keys::handle_in_a_field(ui.ctx(), cx, &[&NEXT_FILE, &PREVIOUS_FILE]);
        }
        if !cx.is_compact {
            let folder = cx.game.folders.shown().map(|it| verbatim(shortened(&it.name, 20)));
            let shown = folder.unwrap_or(family_name(self.family));
            row_from_end(ui, |ui| {
                folders::add_button(ui, cx);
                // These scroll the list, so they must not be in it.
                if cx.game.folders.shown().is_some() {
                    cx.action_button(ui, &NEXT_FILE, Detail::Icon);
                    cx.action_button(ui, &PREVIOUS_FILE, Detail::Icon);
                }
                let width = ui.available_width();
                slot(ui, width, |ui| self.family_list(ui, cx, Some(shown), width - 12.0));
            });
        }
    }

    fn family_list(&mut self, ui: &mut Ui, cx: &mut Context, shown: Option<Message>, width: f32) {
        let all = Entry::all().chunk_by(|a, b| a.family == b.family);
        let shows_folder = cx.game.folders.shown().is_some();
        let mut row = |ui: &mut Ui, cx: &mut Context, family: Option<Family>| {
            let is_chosen = family == self.family && !shows_folder;
            if cx.menu_item(ui, family_name(family), None, is_chosen).clicked() {
                self.family = family;
                cx.send(Browse::Show(None));
            }
        };
        cx.dropdown(ui, "library-family", shown, width, |ui, cx| {
            row(ui, cx, None);
            folders::rows(ui, cx);
            all.for_each(|entries| row(ui, cx, Some(entries[0].family)));
            if cx.is_compact {
                ui.separator();
                menu::items(ui, cx, cx.ways_to_add_a_folder());
            }
        });
    }

    /// Searches again and goes back to the top, if the user has asked for another list.
    fn follow_search(&mut self, ui: &Ui, cx: &Context) {
        let filter = cx.game.folders.filter();
        let wanted = (self.typed.clone(), filter.folder.clone(), filter.subfolder.clone());
        if self.listed_for.as_ref() != Some(&wanted) {
            self.query = Query::new(&self.typed);
            self.found = Entry::all().iter().filter(|it| it.is_found_by(&self.query)).collect();
            if self.listed_for.replace(wanted).is_some() {
                ui.scroll_to_cursor_animation(Some(Align::TOP), ScrollAnimation::none());
            }
        }
    }

    fn finds_own(&mut self, stored: &StoredItem) -> bool {
        let key = (stored.key.clone(), stored.header.name.clone());
        self.query.is_empty()
            || self.query.finds(self.own_keywords.entry(key).or_insert_with(|| stored.keywords()))
    }

    /// Shows the files that are found. Says whether there are any, or may yet be.
    fn found_files(&mut self, ui: &mut Ui, cx: &mut Context, chosen: &mut Chosen) -> bool {
        // The game hears of a search a frame late, and until then has found every file.
        let filter = cx.game.folders.filter();
        if filter.folder.is_none() && filter.search.trim().is_empty() {
            return !cx.game.folders.all().is_empty();
        }
        let pointed_at = self.files.show(ui, cx, chosen);
        self.pointed_at = pointed_at.or(self.pointed_at.take());
        !cx.game.folders.found().files.is_empty() || folders::search_progress(cx).is_some()
    }

    fn show_folder(&mut self, ui: &mut Ui, cx: &mut Context, folder: &Folder, chosen: &mut Chosen) {
        if !cx.is_cramped {
            folders::introduce(ui, cx, folder);
        }
        let has_any = self.found_files(ui, cx, chosen);
        if self.query.is_empty() {
            folders::conclude(ui, cx, folder);
        } else if !has_any {
            cx.label(ui, "folder-no-file-found", Role::Note);
        }
    }

    /// A pattern's details go in the footer if there is room for one, or else under its card.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context, chosen: &mut Chosen) {
        let has_footer = !cx.is_compact;
        self.follow_search(ui, cx);
        self.pointed_at = None;
        let is_searching = !self.query.is_empty();
        if let Some(progress) = folders::search_progress(cx).filter(|_| is_searching) {
            cx.label(ui, progress, Role::Note);
        }
        if let Some(folder) = cx.game.folders.shown() {
            return self.show_folder(ui, cx, folder, chosen);
        }
        if !is_searching {
            crate::ui::greeting::beside_the_tour(ui, cx);
        }
        // A search looks everywhere.
        let family = self.family.filter(|_| !is_searching);
        let own = cx.game.storage.patterns.iter().filter(|stored| self.finds_own(stored));
        let own: Vec<_> = own.map(PatternCard::Own).collect();
        // Above a keyboard there is room for one row of pictures, and for no headings.
        if cx.is_cramped && self.renaming.is_none() && !(own.is_empty() && self.found.is_empty()) {
            let built_in = self.found.iter().copied().map(PatternCard::BuiltIn);
            let all: Vec<_> = own.into_iter().chain(built_in).collect();
            self.grid(ui, cx, &all, chosen);
            if is_searching {
                self.found_files(ui, cx, chosen);
            }
            return;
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
        if family.is_none() && !is_searching && !cx.game.folders.all().is_empty() {
            ui.add_space(6.0);
            cx.label(ui, "folder-heading", Role::Heading);
            folders::rows(ui, cx);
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
        let has_files = is_searching && self.found_files(ui, cx, chosen);
        if found.is_empty() && own.is_empty() && !has_files {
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
            PatternCard::File(file) => _ = ui.scope(|ui| file_cards::details(ui, cx, file)),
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
