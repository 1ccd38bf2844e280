//! Folders and zips in the Library, and what a search means.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::TempDir;
use vivarium::format::ReadError;
use vivarium::game::{
    Browse, Command, Edit, Effect, FileUse, FolderPlace, Game, Launch, Pointer, PreviewError,
    Reply, Settings, Tabs,
};
use vivarium::library::{Claim, Entry};
use vivarium::pattern::Point;
use vivarium::task::Budget;

use crate::cli::{refusal, vivarium};
use crate::disk::Disk;
use crate::rule_files::zip;
use crate::support::{accept_offer, entry, expect_file, new_game, notice_keys};

const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!";

fn row(cells: usize) -> String {
    format!("x = {cells}, y = 1\n{cells}o!")
}

/// A cell in state 1 goes to state `next`.
fn table(name: &str, next: u8) -> String {
    format!(
        "@RULE {name}\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,{next}\n"
    )
}

fn write(root: &Path, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
    let path = root.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| write(folder.path(), name, text));
    folder
}

/// A game, with a platform that keeps its storage in memory and reads real files.
struct Desk {
    game: Game,
    disk: Disk,
}

impl Desk {
    fn new() -> Self {
        Self { game: new_game(), disk: Disk::default() }
    }

    fn with(folder: &Path) -> Self {
        let mut desk = Self::new();
        desk.send(Browse::Add(folder.into()));
        desk
    }

    fn with_zip(entries: &[(&str, &[u8])]) -> Self {
        let mut desk = Self::new();
        desk.send(Browse::AddZip("pack.zip".into(), zip(entries).into()));
        desk
    }

    fn restart(&mut self) {
        let settings = Settings::from_ron(&self.disk.settings.to_ron()).unwrap();
        self.game = Launch::default().start(settings, 8);
        self.settle();
    }

    fn send(&mut self, command: impl Into<Command>) {
        self.game.apply(command);
        self.settle();
    }

    fn settle(&mut self) {
        loop {
            for effect in self.disk.serve(&mut self.game) {
                let (id, path) = match effect {
                    Effect::ReadFile(path) => {
                        (expect_file(&mut self.game, path.clone().into()), path)
                    }
                    Effect::FetchFile(id, file) => (id, file.path.unwrap()),
                    effect => panic!("{effect:?}"),
                };
                let bytes = fs::read(path).map_err(|_| ReadError::Missing.into());
                self.game.apply(Reply::Read(id, bytes));
            }
            self.game.tick(Budget::UNLIMITED);
            if self.game.next_frame_in() != Some(Duration::ZERO)
                && self.game.outbox.effects.is_empty()
            {
                return assert_eq!(self.disk.serve(&mut self.game), []);
            }
        }
    }

    fn names(&self) -> Vec<String> {
        let name = |subfolder: &str, name: &str| match subfolder {
            "" => name.to_owned(),
            _ => format!("{subfolder}/{name}"),
        };
        self.game.folders.found().files.iter().map(|it| name(&it.subfolder, &it.name)).collect()
    }

    fn search(&mut self, text: &str) -> Vec<String> {
        self.send(Browse::Search(text.into()));
        self.names()
    }

    /// Brings every card into sight, and returns the population that each shows.
    fn cards(&mut self) -> Vec<Result<u128, PreviewError>> {
        self.send(Browse::SetInSight(0..self.names().len()));
        let folders = &self.game.folders;
        let previews = folders.found().files.iter().map(|it| folders.previews().of(it).unwrap());
        previews.map(|it| it.as_ref().map(|it| it.population).map_err(Clone::clone)).collect()
    }

    fn take(&mut self, name: &str, to: FileUse) {
        let at = self.names().iter().position(|it| it == name).unwrap();
        self.send(Browse::Take(self.game.folders.found().files[at].key.clone(), to));
    }

    /// Returns the population of what is then on the board.
    fn step(&mut self, is_forward: bool) -> u128 {
        self.send(Browse::Step { is_forward, to: FileUse::Open });
        self.game.board().population()
    }

    fn state_after_a_step(&mut self) -> u8 {
        crate::support::step(&mut self.game, 1);
        crate::support::live(&self.game).states().next().unwrap().1
    }
}

#[test]
fn a_folder_lists_its_patterns_by_subfolder_and_with_numbers_in_order() {
    let names = ["p10.rle", "P2.RLE", "a b/x.cells", "a/z.mc.gz", "a/deep/y.lif", "more.zip"];
    let others = ["README.txt", "a/script.py", "a/Some.rule", ".hidden.rle", ".git/old.rle"];
    let files = Vec::from_iter(names.into_iter().chain(others).map(|name| (name, GLIDER)));
    let folder = folder_of(&files);
    let mut desk = Desk::with(folder.path());
    let in_order = ["more.zip", "P2.RLE", "p10.rle", "a/z.mc.gz", "a/deep/y.lif", "a b/x.cells"];
    assert_eq!(desk.names(), in_order);
    let listing = desk.game.folders.shown().unwrap().listing().unwrap();
    assert_eq!((listing.others, listing.subfolders.join(",")), (2, "a,a/deep,a b".into()));
    desk.send(Browse::ShowSubfolder("a".into()));
    assert_eq!(desk.names(), ["a/z.mc.gz", "a/deep/y.lif"]);
}

#[cfg(unix)]
#[test]
fn links_are_followed_once_and_a_pipe_is_never_read() {
    use std::os::unix::fs::symlink;
    let outer = folder_of(&[("own/sub/a.rle", GLIDER), ("far/b.rle", GLIDER), ("c.rle", GLIDER)]);
    let root = outer.path().join("own");
    let links = [
        ("..", "sub/loop"),
        ("sub", "again"),
        ("../far", "near"),
        ("..", "up"),
        ("x.rle", "x.rle"),
    ];
    links.into_iter().for_each(|(target, name)| symlink(target, root.join(name)).unwrap());
    assert!(
        std::process::Command::new("mkfifo").arg(root.join("p.rle")).status().unwrap().success()
    );
    let mut desk = Desk::with(&root);
    assert_eq!(desk.names(), ["near/b.rle", "sub/a.rle"]);
    assert_eq!(desk.cards(), [Ok(5), Ok(5)]);
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_open_and_such_a_folder_is_not_remembered() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    let outer = tempfile::tempdir().unwrap();
    let root = outer.path().join(OsStr::from_bytes(b"caf\xe9"));
    write(&root, OsStr::from_bytes(b"\xfe.rle"), row(3));
    write(&root, OsStr::from_bytes(b"\xff.rle"), row(4));
    let mut desk = Desk::with(&root);
    assert_eq!(desk.step(true) + desk.step(true), 7);
    assert!(desk.game.folders.all()[0].is_temporary(&desk.game.preferences.settings));
    desk.restart();
    assert!(desk.game.folders.all().is_empty());
}

#[test]
fn a_damaged_or_huge_file_costs_one_card_and_still_opens_if_it_can() {
    let folder =
        folder_of(&[("a.rle", GLIDER), ("b.rle", "x = 1, y = 1\n3o?!"), ("f.rle", GLIDER)]);
    let padding = " ".repeat(1 << 20);
    write(folder.path(), "c.rle", format!("{}\n{}", row(7), padding.repeat(8)));
    let mut member = GzEncoder::new(Vec::new(), Compression::fast());
    member.write_all(padding.as_bytes()).unwrap();
    write(folder.path(), "d.rle.gz", member.finish().unwrap().repeat(300));
    write(folder.path(), "e.rle", [0, 159, 146, 150, 0, 0]);
    let mut desk = Desk::with(folder.path());
    let cards = desk.cards();
    assert_eq!(cards[1].clone().unwrap_err().to_string().split(':').next(), Some("line 2"));
    let too_large = || Err(PreviewError::TooLarge);
    assert_eq!(cards[2..], [too_large(), too_large(), Err(ReadError::Binary.into()), Ok(5)]);
    assert_eq!(cards[0], Ok(5));
    desk.take("c.rle", FileUse::Open);
    assert_eq!(desk.game.board().population(), 7);
}

#[test]
fn only_cards_in_sight_are_read_and_few_are_kept() {
    let names = Vec::from_iter((0..600).map(|number| format!("{number}.rle")));
    let mut desk =
        Desk::with_zip(&Vec::from_iter(names.iter().map(|it| (&**it, GLIDER.as_bytes()))));
    assert_eq!(desk.game.folders.previews().count(), 0);
    desk.send(Browse::SetInSight(30..60));
    assert_eq!(desk.game.folders.previews().count(), 30);
    (0..6).for_each(|page| desk.send(Browse::SetInSight(page * 100..page * 100 + 100)));
    let folders = &desk.game.folders;
    let is_kept = |at: usize| folders.previews().of(&folders.found().files[at]).is_some();
    assert_eq!((folders.previews().count(), is_kept(0), is_kept(599)), (400, false, true));
}

#[test]
fn files_are_found_by_name_comment_rule_period_and_speed() {
    let noted = |note: &str| format!("#C {note}\n{GLIDER}");
    let folder = folder_of(&[
        ("a.rle", &noted("A period-30 gun, made in 1970. See step3.")),
        ("b.rle", &noted("A p3 oscillator")),
        ("c.cells", "!Name: 25P43H1V0\n!It moves at 2c/4.\nOO\n"),
        ("d.rle", &noted("חללית במהירות c/4 ובמחזור של 43")),
        ("e.rle", "#O Ada\n#C Period 11,040, at (2,1)c/6\nx = 1, y = 1, rule = 23/36\no!"),
        ("f.rle", "#C a c/40 ant\nx = 1, y = 1, rule = Unheard\nC!"),
        ("guns/2c5-p300.rle", "damaged"),
    ]);
    let mut desk = Desk::with(folder.path());
    for (search, expected) in [
        ("p30", "a"),
        ("P3", "b"),
        ("period 30 GUN", "a"),
        ("period 43", "cd"),
        ("מחזור 43", "cd"),
        ("p11040", "e"),
        ("period 11", ""),
        ("c/2", "c"),
        ("c/4", "d"),
        ("2c/8 חללית", "d"),
        ("(1,2)c/6", "e"),
        ("2c/5 p300", "g"),
        ("ada highlife", "e"),
        ("b36/s23", "e"),
        ("23/36", "e"),
        ("unheard ant", "f"),
        ("gun", "ag"),
        ("23", ""),
    ] {
        let initials: String = desk.search(search).iter().map(|name| &name[..1]).collect();
        assert_eq!(initials, expected, "{search}");
    }
}

#[test]
fn the_search_counts_the_files_that_it_has_not_read() {
    let folder = folder_of(&[("gun.rle", GLIDER), ("b.rle", &format!("#C gun\n{GLIDER}"))]);
    let mut desk = Desk::with(folder.path());
    desk.restart();
    desk.send(Browse::Refresh);
    desk.game.route(Browse::Search("gun".into()));
    assert_eq!((desk.names().len(), desk.game.folders.found().unread), (1, 2));
    desk.settle();
    assert_eq!((desk.names().len(), desk.game.folders.found().unread), (2, 0));
}

#[test]
fn built_in_patterns_are_found_by_their_claims() {
    let found = |query: &str| -> Vec<&str> {
        Entry::all().iter().filter(|it| it.matches(query)).map(|it| &*it.id).collect()
    };
    assert!(found("p30").contains(&"gosper-gun") && !found("p3").contains(&"gosper-gun"));
    assert!(found("p3").contains(&"pulsar") && !found("p30").contains(&"pulsar"));
    let of_43 = found("period 43");
    assert!(of_43.iter().any(|id| entry(id).claim == Claim::Period(43)));
    for same in ["p43", "Period-43", "מחזור 43", "מחזור של 43"] {
        assert_eq!(found(same), of_43, "{same}");
    }
    assert!(found("c/4").contains(&"glider") && !found("c/4").contains(&"lwss"));
    assert!(found("c/2").contains(&"lwss") && found("2c/4") == found("c/2"));
    assert!(found("c/4 באלכסון").contains(&"glider") && !found("c/4 straight").contains(&"glider"));
    assert_eq!(found("(2,1)c/6"), ["sir-robin"]);
    for odd in
        ["c/0", "0c/0", "(,)c/1", "p99999999999999999999", "period 1,000,000,000,000,000,000,000"]
    {
        assert_eq!(found(odd), [""; 0], "{odd}");
    }
}

#[test]
fn the_keys_follow_the_search_pass_a_damaged_file_and_stop_at_the_ends() {
    let folder = folder_of(&[
        ("a-odd.rle", &row(1)),
        ("b.rle", &row(2)),
        ("c-odd.rle", "?"),
        ("sub/d-odd.rle", &row(3)),
    ]);
    let mut desk = Desk::with(folder.path());
    assert_eq!([desk.step(true), desk.step(true)], [1, 2]);
    desk.search("odd");
    assert_eq!([desk.step(true), desk.step(true)], [1, 1]);
    assert!(notice_keys(&desk.game).contains(&"open-failed".into()));
    assert_eq!([desk.step(true), desk.step(true)], [3, 3]);
    assert_eq!(notice_keys(&desk.game), ["folder-at-last"]);
    let settings = &desk.game.preferences.settings;
    assert_eq!(desk.game.workspace().dialog_folder(settings), Some(&*folder.path().join("sub")));

    desk.restart();
    assert!(desk.names().is_empty(), "nothing is listed at launch");
    assert_eq!(desk.step(false), 3);
    desk.send(Edit::open(entry("glider")));
    assert!(desk.game.folders.in_use().is_none());
}

#[test]
fn a_dialog_starts_in_the_folder_of_the_boards_file_and_not_the_latest() {
    let folder = folder_of(&[("a/one.rle", &row(1)), ("b/two.rle", &row(2))]);
    let mut desk = Desk::with(folder.path());
    let start = |desk: &Desk| {
        desk.game.workspace().dialog_folder(&desk.game.preferences.settings).map(Path::to_owned)
    };
    assert_eq!(start(&desk), None);
    assert_eq!([desk.step(true), desk.step(true)], [1, 2]);
    desk.send(Edit::Undo);
    assert_eq!(start(&desk), Some(folder.path().join("a")));
    desk.send(Edit::open(entry("glider")));
    assert_eq!(start(&desk), Some(folder.path().join("b")));
}

#[test]
fn a_file_is_stamped_again_and_again_on_the_drawing() {
    let folder = folder_of(&[("a.rle", GLIDER)]);
    for mut desk in [Desk::with(folder.path()), Desk::with_zip(&[("a.rle", GLIDER.as_bytes())])] {
        desk.send(Edit::Clear);
        desk.take("a.rle", FileUse::Stamp);
        [0, 10].into_iter().for_each(|x| desk.send(Pointer::Tap(Point::new(x, 0))));
        assert_eq!((desk.game.board().population(), desk.game.workspace().file()), (10, None));
    }
}

#[test]
fn a_pattern_gets_the_rule_file_beside_it_or_else_one_from_anywhere_in_its_folder() {
    let (cell, near, far) = ("x = 1, y = 1, rule = Own\nA!", table("Own", 2), table("Own", 3));
    let files = [
        ("Rules/Own.rule", &*far),
        ("a/Own.rule", &*near),
        ("a/cell.rle", cell),
        ("b/cell.rle", cell),
        ("c/cell.rle", "x = 1, y = 1, rule = Unheard\nA!"),
    ];
    let folder = folder_of(&files);
    let entries = files.map(|(name, text)| (name, text.as_bytes()));
    for mut desk in [Desk::with(folder.path()), Desk::with_zip(&entries)] {
        assert_eq!(desk.cards(), [Ok(1), Ok(1), Ok(1)]);
        let folders = &desk.game.folders;
        let previews =
            folders.found().files.iter().flat_map(|it| folders.previews().of(it).unwrap());
        let missing = Vec::from_iter(previews.map(|it| it.missing_rule.as_deref()));
        assert_eq!(missing, [None, None, Some("Unheard")]);
        for (name, state) in [("a/cell.rle", 2), ("b/cell.rle", 3)] {
            desk.take(name, FileUse::Open);
            assert_eq!(desk.state_after_a_step(), state, "{name}");
        }
        desk.take("c/cell.rle", FileUse::Open);
        assert!(notice_keys(&desk.game).contains(&"table-missing".into()));
    }
}

#[test]
fn a_folder_that_changes_or_goes_is_listed_afresh_when_the_user_is_back() {
    let outer =
        folder_of(&[("own/a.rle", &row(1)), ("own/b.rle", &row(2)), ("own/c.rle", &row(3))]);
    let (root, moved) = (outer.path().join("own"), outer.path().join("moved"));
    let mut desk = Desk::with(&root);
    assert_eq!(desk.cards(), [Ok(1), Ok(2), Ok(3)]);
    let unchanged = desk.game.folders.found().files[0].key.clone();
    write(&root, "b.rle", format!("#C fresh\n{}", row(20)));
    fs::rename(root.join("c.rle"), root.join("d.rle")).unwrap();
    desk.send(Reply::Focused(None));
    assert_eq!(desk.cards(), [Ok(1), Ok(20), Ok(3)]);
    assert_eq!(desk.names(), ["a.rle", "b.rle", "d.rle"]);
    assert_eq!(desk.game.folders.found().files[0].key, unchanged);
    assert_eq!(desk.search("fresh"), ["b.rle"]);

    fs::rename(&root, &moved).unwrap();
    desk.restart();
    desk.send(Browse::Refresh);
    assert_eq!(desk.game.folders.all()[0].failure(), Some(&ReadError::Missing.into()));
    fs::rename(&moved, &root).unwrap();
    desk.send(Browse::Refresh);
    assert_eq!(desk.names().len(), 3);
}

#[test]
fn a_removed_folder_is_forgotten_and_undo_brings_it_back() {
    let folder = folder_of(&[("a.rle", GLIDER)]);
    let mut desk = Desk::with(folder.path());
    desk.send(Browse::Add(folder.path().join("")));
    let place = FolderPlace::Disk(folder.path().into());
    assert_eq!(desk.disk.settings.folders, std::slice::from_ref(&place));
    desk.send(Browse::Remove(place.clone()));
    assert!(desk.disk.settings.folders.is_empty() && desk.names().is_empty());
    accept_offer(&mut desk.game, 0);
    desk.settle();
    assert_eq!((desk.names().len(), desk.disk.settings.folders), (1, vec![place]));
}

#[test]
fn two_windows_keep_each_others_folders_and_twenty_are_remembered() {
    let outer = tempfile::tempdir().unwrap();
    let made = |number: usize| {
        write(outer.path(), format!("{number}/a.rle"), GLIDER);
        Browse::Add(outer.path().join(number.to_string()))
    };
    let mut desk = Desk::new();
    desk.send(made(0));
    desk.game = new_game();
    desk.send(made(1));
    assert_eq!(desk.disk.settings.folders.len(), 2);
    desk.restart();
    (2..21).for_each(|number| desk.send(made(number)));
    assert_eq!((desk.disk.settings.folders.len(), desk.game.folders.all().len()), (20, 21));
    assert!(desk.game.folders.shown().unwrap().is_temporary(&desk.game.preferences.settings));
}

#[test]
fn a_browsers_zip_is_kept_in_storage_or_else_said_to_be_temporary() {
    let zips = |desk: &Desk| desk.disk.files.keys().filter(|it| it.starts_with("zip-")).count();
    let mut desk = Desk::with_zip(&[("x\\a.rle", GLIDER.as_bytes()), ("notes.txt", b"")]);
    desk.restart();
    assert_eq!((desk.step(true), desk.names(), zips(&desk)), (5, vec!["x/a.rle".into()], 1));
    desk.send(Browse::Remove(desk.disk.settings.folders[0].clone()));
    assert_eq!((zips(&desk), desk.disk.settings.folders.len()), (0, 0));

    desk.disk.is_full = true;
    accept_offer(&mut desk.game, 0);
    desk.settle();
    assert!(desk.game.folders.shown().unwrap().is_temporary(&desk.game.preferences.settings));
    assert_eq!(desk.cards(), [Ok(5)]);
}

#[test]
fn a_zip_on_the_disk_is_remembered_by_its_path_and_a_bomb_in_it_costs_one_card() {
    let folder = tempfile::tempdir().unwrap();
    let mut bytes = zip(&[("bomb.rle", &[b' '; 1 << 20]), ("good.rle", GLIDER.as_bytes())]);
    let record = memchr::memmem::find(&bytes, b"PK\x01\x02").unwrap();
    let mut desk = Desk::new();
    for (claimed, expected) in [(u32::MAX - 1, "too large"), (9, "damaged")] {
        bytes[record + 24..][..4].copy_from_slice(&claimed.to_le_bytes());
        write(folder.path(), format!("{claimed}.zip"), &bytes);
        desk.send(Browse::Add(folder.path().join(format!("{claimed}.zip"))));
        let cards = desk.cards();
        assert!(cards[0].clone().unwrap_err().to_string().contains(expected), "{cards:?}");
        assert_eq!(cards[1], Ok(5));
    }
    assert!(desk.disk.files.is_empty());
    assert_eq!(desk.disk.settings.folders.len(), 2);
}

#[test]
fn what_is_no_folder_and_no_zip_is_refused() {
    let folder = folder_of(&[("a.zip", "not a zip")]);
    for name in ["a.zip", "absent"] {
        let desk = Desk::with(&folder.path().join(name));
        assert!(notice_keys(&desk.game).contains(&"open-failed".into()), "{name}");
        assert!(desk.game.folders.all().is_empty() && desk.disk.settings.folders.is_empty());
    }
}

#[test]
fn the_game_starts_with_a_folder_but_no_subcommand_takes_one() {
    let folder = folder_of(&[("a.rle", GLIDER)]);
    let launch = Launch { folder: Some(folder.path().into()), ..Launch::default() };
    let mut desk = Desk { game: launch.start(Settings::default(), 7), disk: Disk::default() };
    assert!(desk.game.folders.awaits_a_listing(), "the window does not wait for it");
    desk.settle();
    assert_eq!(desk.names(), ["a.rle"]);
    assert!(refusal(vivarium("run").arg(folder.path()), 1).contains("cannot be read"));
}

#[test]
fn the_current_file_is_that_of_the_tab_on_show() {
    let texts = [1, 2, 3].map(row);
    let files = [("1.rle", &*texts[0]), ("2.rle", &*texts[1]), ("3.rle", &*texts[2])];
    let (folder, entries) = (folder_of(&files), files.map(|(name, text)| (name, text.as_bytes())));
    for mut desk in [Desk::with(folder.path()), Desk::with_zip(&entries)] {
        let in_use = |desk: &Desk| desk.game.folders.in_use().map(|file| file.name.clone());
        desk.take("1.rle", FileUse::Open);
        let last = desk.game.folders.found().files[2].key.clone();
        desk.send(Command::in_new_tab(Browse::Take(last, FileUse::Open)));
        assert_eq!((desk.game.board().population(), in_use(&desk)), (3, Some("3.rle".into())));
        desk.send(Tabs::New);
        assert_eq!(in_use(&desk), None);
        desk.send(Tabs::Show(0));
        assert_eq!((desk.game.board().population(), in_use(&desk)), (1, Some("1.rle".into())));
        assert_eq!(desk.step(true), 2);
    }
}

#[test]
fn a_file_that_a_tab_reads_by_itself_finds_the_rules_of_its_folder() {
    let own = table("Own", 3);
    let folder =
        folder_of(&[("Rules/Own.rule", &own), ("a/cell.rle", "x = 1, y = 1, rule = Own\nA!")]);
    let mut desk = Desk::with(folder.path());
    desk.send(Tabs::OpenFiles(vec![folder.path().join("a").join("cell.rle").into()]));
    assert_eq!(desk.state_after_a_step(), 3);
}
