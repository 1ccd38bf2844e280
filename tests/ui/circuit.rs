//! A gun, two Snarks and an eater, put together from typed positions and phases.

use egui::{Key, Modifiers, PointerButton};
use vivarium::analysis::Glider;
use vivarium::engine::{Engine, Resources, Snapshot};
use vivarium::library::Entry;
use vivarium::pattern::Pattern;
use vivarium::rule::RuleSpec;
use vivarium::task::Budget;

use crate::disk::Disk;
use crate::player::Player;

/// A pattern of the library, x, y, a transform and generations, as `vivarium combine` takes them.
type Part = (&'static str, i64, i64, &'static str, u64);

/// A Snark needs 43 generations between gliders, so the gun is Gosper's second, of period 46.
const PARTS: [Part; 4] = [
    ("new-gun", 0, 0, "identity", 7),
    ("snark", 75, 64, "rot90", 3),
    ("snark", 44, 99, "swap_xy", 2),
    ("eater", 78, 138, "swap_xy", 0),
];
const PERIOD: u64 = 46;

/// Returns a transform's row in the list of turns.
fn row_of(transform: &str) -> &'static str {
    match transform {
        "identity" => "Not turned",
        "rot90" => "90° clockwise",
        "rot180" => "180° clockwise",
        "rot270" => "270° clockwise",
        "flip_x" => "Flip left to right",
        "flip_y" => "Flip top to bottom",
        "swap_xy" => "Flipped, then 270°",
        "swap_xy_flip" => "Flipped, then 90°",
        _ => panic!("there is no transform called {transform}"),
    }
}

fn run(cells: Pattern, generations: u64) -> Box<dyn Engine> {
    let mut engine = Snapshot::new(RuleSpec::default().into(), cells).start(Resources::default());
    engine.advance_to(generations, Budget::UNLIMITED).unwrap();
    engine
}

/// Returns the cells that `vivarium combine` gives.
fn combined(parts: &[Part]) -> Pattern {
    let written =
        |(id, x, y, turn, generations): &Part| format!("{id}@{x},{y},{turn},{generations}");
    let mut combine = assert_cmd::Command::new(env!("CARGO_BIN_EXE_vivarium"));
    let done = combine.arg("combine").args(parts.iter().map(written)).assert().success();
    vivarium::format::read(&done.get_output().stdout[..], None).unwrap().pattern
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
    player.click(row_of(name));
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
fn a_stream_is_turned_twice_and_eaten_by_parts_from_two_tabs() {
    let (mut player, mut disk) = (empty_plane(), Disk::default());
    let [gun, first_snark, second_snark, eater] = PARTS;
    for part in [gun, first_snark, eater] {
        pick_up(&mut player, part.0);
        place(&mut player, part);
    }
    player.chord(Modifiers::ALT, Key::T);
    pick_up(&mut player, second_snark.0);
    place(&mut player, second_snark);
    player.chord(Modifiers::COMMAND, Key::A);
    player.chord(Modifiers::COMMAND, Key::C);
    disk.serve(&mut player.harness.state_mut().1);
    player.chord(Modifiers::ALT, Key::Num1);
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
