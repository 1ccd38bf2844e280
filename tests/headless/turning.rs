//! Editing cells that have states: arrows turn, and a state that is lost is reported.

use proptest::prelude::*;
use vivarium::engine::Snapshot;
use vivarium::game::{Adjust, Edit, Game, Pen, Pointer, Select, Shape, Tool};
use vivarium::pattern::{Pattern, Point, Symmetry, Transform};

use crate::support::*;

const TURNS: [Transform; 2] = [Transform::RotateClockwise, Transform::RotateAnticlockwise];
const FLIPS: [Transform; 2] = [Transform::FlipLeftRight, Transform::FlipTopBottom];

/// The states fill rows of `width` cells.
fn in_rows(states: &[u8], width: i64) -> Pattern {
    let places = (0..).map(|at| Point::new(at % width - 2, at / width - 2));
    places.zip(states.iter().copied()).filter(|it| it.1 != 0).collect()
}

fn game_with(on: &str, cells: &Pattern) -> Game {
    let mut game = empty_game(on);
    for (cell, state) in cells.states() {
        game.apply(Pointer::ChooseState(state));
        click(&mut game, cell.x, cell.y);
    }
    game
}

fn drawn_game(on: &str, states: &[u8], width: i64) -> Game {
    game_with(on, &in_rows(states, width))
}

fn states(game: &Game) -> Vec<u8> {
    live(game).states().map(|(_, state)| state).collect()
}

fn turn_all(game: &mut Game, transform: Transform) {
    game.apply(Select::All);
    game.apply(Pointer::Turn(transform));
    game.apply(Pointer::Cancel);
}

fn commutes(on: &str, states: &[u8], transform: Transform, generations: u64) -> bool {
    let turned = |cells: Pattern| {
        let mut game = game_with(on, &cells);
        turn_all(&mut game, transform);
        live(&game)
    };
    let run = |cells| run(on, cells, generations);
    turned(run(in_rows(states, 5))) == run(turned(in_rows(states, 5)))
}

fn run(on: &str, cells: Pattern, generations: u64) -> Pattern {
    cells_at(&mut *Snapshot::new(setup(on), cells).start(Default::default()), generations)
}

proptest! {
    #![proptest_config(seeded(3))]

    /// Only construction has a favourite direction, and that takes more than a generation.
    #[test]
    fn a_turned_circuit_does_the_same(cells in prop::collection::vec(9..32u8, 25)) {
        let without_crossings: Vec<_> = cells.iter().map(|&state| state.min(28)).collect();
        for transform in TURNS.into_iter().chain(FLIPS) {
            prop_assert!(commutes("Nobili32:T12", &cells, transform, 1), "{transform:?}");
            prop_assert!(commutes("JvN29:T12", &without_crossings, transform, 1), "{transform:?}");
        }
    }

    #[test]
    fn turned_ants_walk_a_turned_path(cells in prop::collection::vec(0..10u8, 25)) {
        for transform in TURNS {
            prop_assert!(commutes("Langtons-Ant:T12", &cells, transform, 5));
        }
    }
}

#[test]
fn crossings_and_ants_turn_and_undo_turns_them_back() {
    let cases = [
        ("Nobili32:T12", [29, 31, 22], Transform::RotateClockwise, [30, 31, 21]),
        ("Nobili32:T12", [29, 30, 9], Transform::FlipLeftRight, [11, 30, 29]),
        ("Langtons-Ant:T12", [2, 3, 8], Transform::FlipTopBottom, [4, 3, 6]),
        ("WireWorld:T12", [1, 2, 3], Transform::RotateClockwise, [1, 2, 3]),
    ];
    for (on, before, transform, after) in cases {
        let mut game = drawn_game(on, &before, 3);
        turn_all(&mut game, transform);
        assert_eq!(states(&game), after, "{on}");
        game.apply(Edit::Undo);
        assert_eq!(states(&game), before, "{on}");
    }
}

fn paste(game: &mut Game, text: &str, turns: &[Transform]) {
    game.apply(Select::PasteText(text.into()));
    game.apply(Pointer::MoveTo(Some(Point::ORIGIN)));
    turns.iter().for_each(|&transform| game.apply(Pointer::Turn(transform)));
    game.apply(Pointer::Place);
}

#[test]
fn a_stamps_arrows_turn_with_it() {
    let mut game = empty_game("JvN29:T12");
    paste(&mut game, "x = 3, y = 1, rule = JvN29\nMIpA!", &[Transform::RotateClockwise]);
    assert_eq!((states(&game), live(&game).bounds().unwrap().height), (vec![16, 12, 25], 3));
    assert!(notices(&game).is_empty());
}

#[test]
fn a_stroke_of_arrows_carries_a_pulse_round_its_corners() {
    let mut game = empty_game("JvN29:T20");
    game.apply(Pointer::Press(Point::ORIGIN));
    for (x, y) in [(3, 0), (5, 2), (5, 4), (1, 4)] {
        game.apply(Pointer::MoveTo(Some(Point::new(x, y))));
    }
    game.apply(Pointer::Release);
    game.apply(Pointer::ChooseState(13));
    click(&mut game, 0, 0);
    let later = run("JvN29:T20", live(&game), 13);
    let excited: Vec<_> = later.states().filter(|it| it.1 > 12).collect();
    assert_eq!((later.population(), excited), (14, vec![(Point::new(1, 4), 15)]));
}

#[test]
fn the_pen_turns_and_erases_and_the_eyedropper_fills_it() {
    let mut game = drawn_game("JvN29:T12", &[25, 18, 9], 3);
    let chosen = |game: &Game| game.workspace().editor().state_to_draw(game.board());
    game.apply(Pointer::Turn(Transform::RotateAnticlockwise));
    assert_eq!(chosen(&game), 10);
    game.apply(Pointer::Choose(Tool::Eyedropper));
    click(&mut game, -1, -2);
    assert_eq!((chosen(&game), states(&game)), (18, vec![25, 18, 9]));

    game.apply(Pointer::ChooseState(0));
    game.apply(Pointer::ChoosePen(Pen { shape: Shape::Line, size: 1 }));
    game.apply(Pointer::Press(Point::new(-1, -2)));
    game.apply(Pointer::MoveTo(Some(Point::new(3, -2))));
    game.apply(Pointer::Release);
    assert_eq!(states(&game), [25]);
    game.apply(Edit::Undo);
    assert_eq!(states(&game), [25, 18, 9]);
    game.apply(Adjust::Rule("Life".parse().unwrap()));
    assert_eq!(chosen(&game), 1);
}

#[test]
fn a_symmetric_fill_of_arrows_is_its_own_image() {
    let cases = [(Symmetry::QuarterTurn, TURNS[0]), (Symmetry::Mirror, FLIPS[0])];
    for (symmetry, transform) in cases {
        let mut game = empty_game("JvN29:T12");
        game.apply(Select::All);
        game.apply(Select::Fill(symmetry));
        let filled = live(&game);
        assert!(states(&game).iter().all(|&state| state >= 9) && filled.population() > 10);
        turn_all(&mut game, transform);
        assert_eq!(live(&game), filled, "{symmetry:?}");
    }
}

#[test]
fn a_rule_that_lacks_states_says_so_and_undo_brings_them_back() {
    let mut game = drawn_game("JvN29:T12", &[2, 9, 25], 3);
    game.apply(Adjust::Rule("Nobili32".parse().unwrap()));
    assert!(notices(&game).is_empty());
    game.apply(Adjust::Rule("WireWorld".parse().unwrap()));
    let said = notices(&game)[0].message().to_string();
    assert_eq!(said, "2 cells lost their states, which WireWorld does not have.");
    assert_eq!(states(&game), [2, 1, 1]);
    accept_offer(&mut game, 0);
    assert_eq!(states(&game), [2, 9, 25]);
    assert_eq!(game.board().setup().rule.to_string(), "Nobili32");
}

#[test]
fn a_paste_that_loses_states_says_so_and_can_be_undone() {
    let mut game = empty_game("Life:T12");
    click(&mut game, 0, 0);
    paste(&mut game, "x = 3, y = 1, rule = WireWorld\nABC!", &[]);
    assert_eq!(
        (notice_keys(&game), states(&game)),
        (vec!["notice-states-lost".into()], vec![1; 3])
    );
    accept_offer(&mut game, 0);
    assert_eq!(game.board().population(), 1);
}
