//! A gun, two Snarks and an eater, put together from typed positions and phases.

use egui::{Key, Modifiers, PointerButton};
use vivarium::analysis::Glider;
use vivarium::engine::{Engine, Resources, Snapshot};
use vivarium::game::Command;
use vivarium::library::Entry;
use vivarium::pattern::{Pattern, Point};
use vivarium::rule::RuleSpec;
use vivarium::task::Budget;

use crate::disk::Disk;
use crate::player::Player;

/// A pattern of the library, x, y, a transform and generations, as `vivarium combine` takes them.
pub type Part = (&'static str, i64, i64, &'static str, u64);

/// A Snark needs 43 generations between gliders, so the gun is Gosper's second, of period 46.
pub const PARTS: [Part; 4] = [
    ("new-gun", 0, 0, "identity", 7),
    ("snark", 75, 64, "rot90", 3),
    ("snark", 44, 99, "swap_xy", 2),
    ("eater", 78, 138, "swap_xy", 0),
];
const PERIOD: u64 = 46;

/// Returns a transform's row in the list of turns, and what it does to a cell.
fn transform(name: &str) -> (&'static str, fn(i64, i64) -> (i64, i64)) {
    match name {
        "identity" => ("Not turned", |x, y| (x, y)),
        "rot90" => ("90° clockwise", |x, y| (-y, x)),
        "rot180" => ("180° clockwise", |x, y| (-x, -y)),
        "rot270" => ("270° clockwise", |x, y| (y, -x)),
        "flip_x" => ("Flip left to right", |x, y| (-x, y)),
        "flip_y" => ("Flip top to bottom", |x, y| (x, -y)),
        "swap_xy" => ("Flipped, then 270°", |x, y| (y, x)),
        "swap_xy_flip" => ("Flipped, then 90°", |x, y| (-y, -x)),
        _ => panic!("there is no transform called {name}"),
    }
}

fn run(cells: Pattern, generations: u64) -> Box<dyn Engine> {
    let mut engine = Snapshot::new(RuleSpec::default().into(), cells).start(Resources::default());
    engine.advance_to(generations, Budget::UNLIMITED).unwrap();
    engine
}

/// Works out the cells of the parts without the editor.
fn combined(parts: &[Part]) -> Pattern {
    let placed = |&(id, x, y, name, generations): &Part| {
        let later = run(Pattern::clone(&Entry::find(id).unwrap().cells), generations).cells();
        let turned = later.cells().map(|cell| transform(name).1(cell.x, cell.y));
        let turned: Pattern = turned.map(|(x, y)| Point::new(x, y)).collect();
        let offset = Point::new(x, y) - turned.bounds().unwrap().corner();
        Vec::from_iter(turned.moved(offset).cells())
    };
    parts.iter().flat_map(placed).collect()
}

fn cells(player: &Player) -> Pattern {
    player.game().board().engine().cells()
}

fn pick_up(player: &mut Player, id: &str) {
    let name = Entry::find(id).unwrap().name().to_string();
    if player.game().workspace().editor().ghost.is_none() {
        player.click("Stamp");
    }
    player.type_without_enter("Search", &name);
    player.click(&name);
}

/// The mouse crosses the board on its way to the button.
fn place(player: &mut Player, (_, x, y, name, generations): Part) {
    if !player.sees("x of the top left") {
        player.click("Exact position");
    }
    player.type_into("x of the top left", &x.to_string());
    player.type_into("y of the top left", &y.to_string());
    player.type_into("Generation of the stamp", &generations.to_string());
    player.click("Turn of the stamp");
    player.click(transform(name).0);
    player.harness.hover_at(player.canvas().center());
    player.settle();
    player.click("Stamp it here");
}

fn empty_plane() -> Player {
    let mut player = Player::new();
    player.click("Infinite");
    player.press(Key::C);
    player.open_tab("Library");
    player
}

#[test]
fn a_stream_is_turned_twice_and_eaten_by_parts_from_two_boards() {
    let (mut player, mut disk) = (empty_plane(), Disk::default());
    let [gun, first_snark, second_snark, eater] = PARTS;
    for part in [gun, first_snark, eater] {
        pick_up(&mut player, part.0);
        place(&mut player, part);
    }
    player.given(Command::NewWorkspace);
    pick_up(&mut player, second_snark.0);
    place(&mut player, second_snark);
    player.chord(Modifiers::COMMAND, Key::A);
    player.chord(Modifiers::COMMAND, Key::C);
    disk.serve(&mut player.harness.state_mut().1);
    player.given(Command::ShowWorkspace(0));
    player.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::V);
    disk.serve(&mut player.harness.state_mut().1);
    assert_eq!(cells(&player), combined(&PARTS));

    let [early, late] = [20, 21].map(|laps| run(cells(&player), laps * PERIOD));
    assert_eq!(early.cells(), late.cells());
    let mut gliders =
        Vec::from_iter(late.cells().cells().filter_map(|it| Glider::near(&*late, it)));
    gliders.dedup_by_key(|glider| glider.heading);
    assert_eq!(
        Vec::from_iter(gliders.iter().map(|it| (it.heading.x, it.heading.y))),
        [(1, 1), (-1, 1), (1, 1)]
    );
    // Each of the three is needed: without it, one more glider gets away in every period.
    for missing in 1..PARTS.len() {
        let rest = combined(&PARTS[..missing]);
        let [early, late] = [20, 21].map(|laps| run(rest.clone(), laps * PERIOD).population());
        assert_eq!(late, early + 5);
    }
}

#[test]
fn each_transform_gives_the_cells_that_its_name_promises() {
    let mut player = empty_plane();
    pick_up(&mut player, "r-pentomino");
    let names = ["rot180", "rot270", "flip_x", "flip_y", "swap_xy_flip"];
    let parts =
        Vec::from_iter((0..).zip(names).map(|(at, name)| ("r-pentomino", 20 * at, -9, name, 5)));
    parts.iter().for_each(|&part| place(&mut player, part));
    assert_eq!(cells(&player), combined(&parts));

    player.drag(PointerButton::Primary, &[player.canvas().center()]);
    assert!(cells(&player) == combined(&parts) && player.sees("Choose where to stamp"));
}
