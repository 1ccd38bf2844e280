//! Folders in the Library tab.

use std::fs;

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;
use vivarium::format::About;
use vivarium::game::{Browse, Edit, Effect, FolderKind, LoadId, Prefer, Reply, Store};
use vivarium::text::Message;

use crate::disk::Disk;
use crate::handheld::{SIDEWAYS, UPRIGHT};
use crate::player::Player;

/// File number n is a row of n cells, and every tenth says that its period is 30.
fn folder_of_rows(count: usize) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for number in 1..=count {
        let period = if number % 10 == 0 { 30 } else { 3 };
        let text = format!("#C Its period is p{period}.\nx = {number}, y = 1\n{number}o!");
        fs::write(folder.path().join(format!("row-{number}.rle")), text).unwrap();
    }
    folder
}

impl Player {
    fn add_folder(&mut self, folder: &TempDir) {
        self.given(Browse::Add(folder.path().into()));
        self.wait(3);
    }

    /// Reads the files that the game has asked for, and returns the population then.
    fn read_files(&mut self) -> u128 {
        for effect in Disk::default().serve(&mut self.harness.state_mut().1) {
            let (id, Effect::ReadFile(path)) = (LoadId::unique(), effect) else { continue };
            self.given(Reply::Reading(id, path.clone().into()));
            self.given(Reply::Read(id, Ok(fs::read(path).unwrap())));
        }
        self.wait(3);
        self.game().board().population()
    }

    fn file_cards(&self) -> usize {
        let cards = self.harness.query_all_by_role(egui::accesskit::Role::Button);
        let name =
            |node: &egui_kittest::Node| egui_kittest::kittest::NodeT::accesskit_node(node).label();
        cards.filter(|node| name(node).is_some_and(|it| it.ends_with(".rle"))).count()
    }
}

#[test]
fn only_the_cards_in_sight_are_made_and_the_keys_bring_theirs_into_sight() {
    let (folder, mut player) = (folder_of_rows(300), Player::new());
    player.add_folder(&folder);
    assert!(player.sees("300 patterns"));
    assert!((9..30).contains(&player.file_cards()), "{}", player.file_cards());
    assert_eq!(player.game().folders.previews().count(), player.file_cards());
    player.press(Key::PageUp);
    assert_eq!(player.read_files(), 300);
    assert!(player.can_reach("row-300.rle") && !player.sees("row-1.rle"));
    player.click("row-298.rle");
    assert_eq!(player.read_files(), 298);
    assert!(player.sees("298 × 1") && player.sees("Its period is p3."));
    player.click("Next file in the Library");
    assert_eq!(player.read_files(), 299);
}

#[test]
fn the_keys_follow_a_search_even_from_its_field() {
    let (folder, mut player) = (folder_of_rows(35), Player::new());
    player.add_folder(&folder);
    player.type_without_enter("Search this folder", "period 30");
    assert_eq!(player.file_cards(), 3);
    for population in [10, 20] {
        player.press(Key::PageDown);
        assert_eq!(player.read_files(), population);
    }
    player.click("Back to the whole Library");
    assert!(player.sees("Gosper glider gun") && !player.sees("Pulsar"));
    player.type_into("Search", "p30 row");
    assert_eq!(player.file_cards(), 3);
    player.type_into("Search", "p31 row");
    assert!(player.sees("No pattern was found."));
}

#[test]
fn the_search_field_passes_on_the_keys_in_force_but_not_letters() {
    let (folder, mut player) = (folder_of_rows(3), Player::new());
    player.add_folder(&folder);
    player.given(Prefer::Keys([("folder-next-file".into(), vec!["F7".into(), "R".into()])].into()));
    player.type_without_enter("Search this folder", "row");
    let welcome = player.read_files();
    [Key::PageDown, Key::R].into_iter().for_each(|key| player.press(key));
    assert_eq!(player.read_files(), welcome);
    player.press(Key::F7);
    assert_eq!(player.read_files(), 1);
}

#[test]
fn the_search_says_while_it_is_incomplete() {
    let (folder, mut player) = (folder_of_rows(20), Player::new());
    player.add_folder(&folder);
    let settings = player.game().preferences.settings.clone();
    let mut player =
        Player::of(vivarium::game::Launch::default().start(settings, 7), [1280.0, 800.0], 1.0);
    player.open_tab("Library");
    assert!(player.sees("Folders"));
    player.click("Search");
    player.harness.input_mut().events.push(Event::Text("p30 row".into()));
    player.harness.step();
    player.harness.step();
    assert!(player.sees("Still searching: 0 of 20 files have been read."));
    assert!(!player.sees("No pattern was found."));
    player.wait(2);
    assert!(player.file_cards() == 2 && !player.sees("Still searching"));
}

#[test]
fn stamp_takes_the_chosen_file_and_then_cards_and_keys_change_the_stamp() {
    let (folder, mut player) = (folder_of_rows(5), Player::new());
    player.add_folder(&folder);
    player.click("row-3.rle");
    player.read_files();
    player.press(Key::C);
    player.click("Stamp");
    player.wait(3);
    player.click_cells(&[(0, 0)]);
    assert_eq!(player.read_files(), 3);
    player.press(Key::PageDown);
    player.wait(3);
    player.click_cells(&[(0, 5)]);
    player.click("row-1.rle");
    player.wait(3);
    player.click_cells(&[(0, 10)]);
    assert_eq!(player.read_files(), 3 + 4 + 1);
}

#[test]
fn a_folder_is_added_from_the_library_and_removed_there() {
    let (folder, mut player) = (folder_of_rows(2), Player::new());
    player.open_tab("Library");
    assert!(!player.sees("Folders"));
    player.click("Add your pattern files to the Library");
    player.click("Add a zip to the Library…");
    assert!(player.game().outbox.effects.contains(&Effect::ChooseFolder(FolderKind::Zip)));
    player.add_folder(&folder);
    player.click("Remove from the Library");
    assert!(player.file_cards() == 0 && player.sees("Your files were not touched."));
    player.given(player.game().view().notices().last().unwrap().offers[0].1.clone());
    player.wait(2);
    assert_eq!(player.file_cards(), 2);
    fs::remove_dir_all(folder.path()).unwrap();
    player.click("Look for changes");
    assert!(player.file_cards() == 0 && player.sees("It may have been moved or deleted."));
}

#[test]
fn my_patterns_are_found_by_the_periods_in_their_names_and_comments() {
    let (mut player, mut disk) = (Player::new(), Disk::default());
    player.given(Store::AddPattern("Mine p3".into()));
    player.given(Edit::Describe(About { comments: vec!["Period 30".into()], ..About::default() }));
    player.given(Store::AddPattern("Mine too".into()));
    disk.serve(&mut player.harness.state_mut().1);
    player.press(Key::C);
    player.open_tab("Library");
    for (search, expected) in [("p3", [true, false]), ("מחזור 30", [false, true])] {
        player.type_into("Search", search);
        let is_found = |name| player.harness.query_by_label(name).is_some();
        assert_eq!(["Mine p3", "Mine too"].map(is_found), expected, "{search}");
    }
}

#[test]
fn a_phone_shows_a_folder_in_its_sheet_in_both_languages() {
    let folder = folder_of_rows(60);
    for (size, language) in [(UPRIGHT, "he"), (SIDEWAYS, "en")] {
        let mut player = Player::handheld_with(size, language, None);
        player.add_folder(&folder);
        let [first, second] = ["row-1.rle", "row-2.rle"].map(|it| player.control(it).rect());
        assert_eq!(first.left() > second.left(), language == "he");
        assert!(player.can_reach("row-1.rle") && player.can_reach(&player.says("folder-remove")));
        player.tap("row-2.rle");
        assert_eq!(player.read_files(), 2);
        player.tap_on(Message::new("stamp"));
        player.wait(3);
        assert!(player.game().workspace().editor().ghost.is_some());
        assert_eq!(player.file_cards(), 0, "the sheet makes way for the stamp");
    }
}
