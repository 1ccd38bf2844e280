//! Files that open in tabs, and files that other programs change.

use std::collections::BTreeMap;

use vivarium::format::ReadError;
use vivarium::game::{
    Command, Edit, Effect, File, FileNews, FileStamp, Game, Launch, Look, Play, Reply, Settings,
    Tabs,
};
use vivarium::pattern::Point;

use crate::disk::Disk;
use crate::files::{place, save};
use crate::support::*;
use crate::tabs::{id, names};

/// Storage, and the user's own files beside it.
#[derive(Default)]
pub struct Machine {
    pub disk: Disk,
    pub files: BTreeMap<String, String>,
}

impl Machine {
    /// Each file is a row of so many cells.
    pub fn with_rows(rows: &[(&str, u32)]) -> Self {
        let mut machine = Self::default();
        rows.iter().for_each(|&(name, cells)| machine.write_row(name, cells));
        machine
    }

    pub fn write_row(&mut self, name: &str, cells: u32) {
        self.files.insert(name.into(), format!("x = {cells}, y = 1\n{cells}o!"));
    }

    /// Lets a second pass, and answers until the game asks for nothing more.
    pub fn serve(&mut self, game: &mut Game) {
        game.end_frame(std::time::Duration::from_secs(1));
        while !game.outbox.effects.is_empty() {
            for effect in self.disk.serve(game) {
                if let Effect::FetchFile(id, file) = effect {
                    let text = self.files.get(&file.name).ok_or(ReadError::Missing.into());
                    game.apply(Reply::Read(id, text.map(|text| text.clone().into_bytes())));
                }
            }
            game.end_frame(std::time::Duration::ZERO);
        }
    }

    fn change(&mut self, game: &mut Game, name: &str, cells: u32) {
        self.write_row(name, cells);
        game.apply(Tabs::FileNews(place(name), FileNews::Changed));
        self.serve(game);
    }
}

pub fn stamp(length: u64) -> FileNews {
    FileNews::Known(FileStamp { length, modified: Some(1) })
}

fn populations(game: &Game) -> Vec<u128> {
    game.workspaces.tabs().iter().map(|it| it.board().population()).collect()
}

fn watching() -> (Game, Machine) {
    let mut machine = Machine::with_rows(&[("a.rle", 3)]);
    let mut game = Launch::default().start(Settings::default(), 1);
    machine.serve(&mut game);
    game.apply(Command::in_new_tab(File::Open("a.rle".into())));
    machine.serve(&mut game);
    assert_eq!((game.board().population(), notice_keys(&game)), (3, vec![]));
    (game, machine)
}

#[test]
fn several_files_get_a_tab_each_and_a_damaged_one_costs_only_its_own() {
    let mut machine = Machine::with_rows(&[("a.rle", 3), ("c.rle", 5)]);
    machine.files.insert("b.rle".into(), "x = 1, y = 1, rule = B9\no!".into());
    let mut game = loaded_game("block", "Life");
    game.apply(Tabs::OpenFiles(["a.rle", "b.rle", "c.rle"].map(place).into()));
    let fetches = game.outbox.effects.iter().filter(|it| matches!(it, Effect::FetchFile(..)));
    assert_eq!(fetches.count(), 1, "they are read one at a time");
    machine.serve(&mut game);
    assert_eq!(names(&game), ["Block", "a.rle", "b.rle", "c.rle"]);
    assert_eq!((populations(&game), game.workspaces.current()), (vec![4, 3, 0, 5], 1));
    assert!(!game.jobs.is_busy());
    game.apply(Tabs::Step(1));
    machine.serve(&mut game);
    assert_eq!(notice_keys(&game), ["open-failed"]);
    game.apply(Tabs::Step(1));
    assert_eq!(game.workspace().save_target(), Some(&place("c.rle")));
}

#[test]
fn a_rule_file_among_them_is_installed_and_gets_no_tab() {
    let mut machine = Machine::with_rows(&[("a.rle", 3)]);
    let table =
        "@RULE Lonely\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n";
    machine.files.insert("Lonely.rule".into(), table.into());
    machine.files.insert("b.rle".into(), "x = 2, y = 1, rule = Lonely\nAB!".into());
    let more_files = ["a.rle", "b.rle", "Lonely.rule"].map(place).into();
    let mut game = Launch { more_files, ..Launch::default() }.start(Settings::default(), 1);
    machine.serve(&mut game);
    assert_eq!(
        (&names(&game)[1..], &populations(&game)[1..]),
        (&["a.rle".to_owned(), "b.rle".into()][..], &[3, 2][..])
    );
}

#[test]
fn a_changed_file_is_offered_and_reloads_into_the_same_view_and_run() {
    let (mut game, mut machine) = watching();
    game.apply(Look::CloseUp(Point::new(40, 9)));
    game.apply(Play::StartOrPause);
    let view = game.workspace().view().in_sight();
    machine.change(&mut game, "a.rle", 10);
    tick(&mut game, 12);
    assert_eq!((game.board().population(), notice_keys(&game)), (3, vec!["reload-changed".into()]));
    accept_offer(&mut game, 0);
    machine.serve(&mut game);
    assert_eq!((game.board().population(), notice_keys(&game)), (10, vec!["reload-done".into()]));
    assert!(game.workspace().is_running() && game.workspace().view().in_sight() == view);
    assert_eq!(game.workspace().editor().tool, vivarium::game::Tool::Draw);
    machine.change(&mut game, "a.rle", 4);
    assert_eq!(game.board().population(), 10, "it was asked to only once");
}

#[test]
fn a_trusted_file_reloads_by_itself_but_never_over_edits() {
    let (mut game, mut machine) = watching();
    machine.change(&mut game, "a.rle", 4);
    accept_offer(&mut game, 1);
    machine.serve(&mut game);
    machine.change(&mut game, "a.rle", 5);
    assert_eq!(game.board().population(), 5);
    click(&mut game, 9, 9);
    machine.change(&mut game, "a.rle", 7);
    assert_eq!(
        (game.board().population(), notice_keys(&game)),
        (6, vec!["reload-both-changed".into()])
    );
    accept_offer(&mut game, 0);
    machine.serve(&mut game);
    assert_eq!(game.board().population(), 7);
    game.apply(Edit::Undo);
    assert_eq!((game.board().population(), game.workspace().save_target()), (6, None));
}

#[test]
fn a_half_written_file_leaves_the_board_alone_until_it_is_whole() {
    let (mut game, mut machine) = watching();
    game.apply(Tabs::ReloadByItself(true));
    machine.files.insert("a.rle".into(), "x = 9, y".into());
    game.apply(Tabs::FileNews(place("a.rle"), FileNews::Changed));
    machine.serve(&mut game);
    assert_eq!((game.board().population(), notice_keys(&game)), (3, vec!["open-failed".into()]));
    machine.change(&mut game, "a.rle", 9);
    assert_eq!((game.board().population(), notice_keys(&game)), (9, vec!["reload-done".into()]));
}

#[test]
fn a_hidden_tab_waits_with_its_news_unless_it_is_the_underlay() {
    let (mut game, mut machine) = watching();
    game.apply(Tabs::ReloadByItself(true));
    game.apply(Tabs::Show(0));
    machine.change(&mut game, "a.rle", 4);
    assert!(populations(&game)[1] == 3 && game.workspaces.tabs()[1].is_behind_its_file());
    game.apply(Tabs::Underlay(Some(id(&game, 1))));
    machine.serve(&mut game);
    assert_eq!((populations(&game)[1], notice_keys(&game)), (4, vec![]));
}

#[test]
fn a_deleted_file_is_reported_until_it_is_back() {
    let (mut game, _) = watching();
    game.apply(Tabs::FileNews(place("a.rle"), FileNews::Gone));
    assert_eq!(notices(&game)[0].offers[0].1, File::Save(place("a.rle")).into());
    game.apply(Tabs::FileNews(place("a.rle"), FileNews::Back));
    assert_eq!((game.board().population(), notice_keys(&game)), (3, vec![]));
}

#[test]
fn the_games_own_save_is_no_news_but_another_tabs_reading_is() {
    let (mut game, _) = watching();
    let file = place("a.rle");
    game.apply(Tabs::FileNews(file.clone(), stamp(1)));
    let request = save(&mut game, "a.rle");
    game.apply(Reply::Written(request.into(), Ok(true)));
    game.apply(Tabs::FileNews(file.clone(), stamp(2)));
    assert_eq!(notice_keys(&game), ["save-done"]);
    game.apply(Tabs::FileNews(file, stamp(3)));
    assert!(game.workspace().is_behind_its_file() && game.workspace().save_target().is_none());
}
