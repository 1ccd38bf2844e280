//! Typed positions, pasting in place, advancing a part and repeating it.

use std::time::Duration;

use proptest::prelude::*;
use vivarium::engine::{EngineChoice, Reference, Snapshot};
use vivarium::format::{self, Document};
use vivarium::game::Coordinate::{X, Y};
use vivarium::game::{
    Adjust, Arrange, Change, Command, Edit, Effect, FileRef, Game, Learn, LoadId, Opening, Part,
    PasteMode, Play, Pointer, RepeatChange, Reply, Select, Tabs, Tool,
};
use vivarium::library::Lesson;
use vivarium::pattern::{Blend, Pattern, Point, Rect, Soup, Transform};
use vivarium::rule::Setup;
use vivarium::task::Budget;

use crate::disk::Disk;
use crate::support::*;

const TURNS: [Transform; 4] = [
    Transform::RotateClockwise,
    Transform::RotateAnticlockwise,
    Transform::FlipLeftRight,
    Transform::FlipTopBottom,
];

fn opening(on: &Setup, pattern: Pattern) -> Opening {
    Opening::of_file(Document { pattern, spec: on.into(), ..Document::default() }, None)
}

fn game_of(on: &Setup, cells: &Pattern) -> Game {
    let mut game = new_game();
    game.apply(Edit::open(opening(on, cells.clone())));
    game
}

fn later(on: &Setup, cells: &Pattern, generations: u64) -> Pattern {
    cells_at(&mut Reference::new(&Snapshot::new(on.clone(), cells.clone())), generations)
}

fn at(cells: Pattern, x: i64, y: i64) -> Pattern {
    let corner = cells.bounds().map_or(Point::ORIGIN, Rect::corner);
    cells.moved(Point::new(x, y) - corner)
}

fn over(below: &Pattern, above: &Pattern) -> Pattern {
    below.blended(above, Blend::Over).unwrap()
}

fn move_to(game: &mut Game, x: i64, y: i64) {
    [X(x), Y(y)].into_iter().for_each(|to| game.apply(Arrange::Move(to)));
}

fn area(x: i64, y: i64, width: u64, height: u64) -> Rect {
    Rect { x, y, width, height }
}

fn select(game: &mut Game, area: Rect) {
    game.apply(Pointer::Choose(Tool::Draw));
    game.apply(Pointer::Choose(Tool::Select));
    game.apply(Pointer::Tap(area.corner()));
    game.apply(Pointer::Tap(Point::new(area.right() - 1, area.bottom() - 1)));
}

fn selected(game: &Game) -> Option<Rect> {
    game.workspace().editor().selected()
}

fn floating(game: &Game) -> Option<Pattern> {
    let ghost = game.workspace().scene(&game.preferences.settings)?.ghost?;
    Some(Pattern::clone(&ghost.cells).moved(ghost.offsets[0]))
}

fn plan(game: &mut Game, copies: u64, (dx, dy): (i64, i64), generations: u64) {
    use RepeatChange::*;
    game.route(Arrange::PlanRepeat);
    for change in [Copies(copies), Offset(X(dx)), Offset(Y(dy)), Generations(generations)] {
        game.route(Arrange::SetRepeat(change));
    }
}

fn refusal(game: &Game) -> Option<String> {
    game.workspace().editor().repeat.as_ref()?.refusal().map(ToString::to_string)
}

proptest! {
    #![proptest_config(seeded(48))]

    /// Some of these rules are not the same in all directions, and some are hexagonal.
    #[test]
    fn a_stamp_is_run_and_then_turned_whatever_the_order_of_the_commands(
        rule in any_family(), seed: u64, generations in 0..4u64, is_phase_last: bool,
        turns in prop::collection::vec(prop::sample::select(&TURNS[..]), 0..5),
        x in prop::sample::select(&[0, -37, 1i64 << 40][..]),
    ) {
        let on = Setup { rule: rule.clone(), grid: None };
        prop_assume!(on.check().is_ok());
        let source = coloured_soup(&rule, area(3, -9, 6, 5), seed);
        let mut game = game_of(&on, &Pattern::default());
        game.apply(Arrange::pick_up(opening(&on, source.clone())));
        move_to(&mut game, x, 11);
        let mut commands = Vec::from_iter(turns.iter().map(|&turn| Command::from(Pointer::Turn(turn))));
        commands.insert(if is_phase_last { turns.len() } else { 0 }, Arrange::SetPhase(generations).into());
        commands.into_iter().for_each(|command| game.apply(command));
        game.apply(Pointer::MoveTo(Some(Point::new(5, 5))));
        game.apply(Pointer::Place);
        let turned = turns.iter().fold(later(&on, &source, generations), |cells, turn| turn.apply(&cells, rule.is_hexagonal()));
        prop_assert_eq!(live(&game), at(turned, x, 11));
    }

    #[test]
    fn a_part_advances_as_it_would_alone_on_its_board(
        rule in any_family(), grid in prop::option::of(any_surface()), seed: u64, is_rest: bool,
    ) {
        let on = Setup { rule: rule.clone(), grid };
        prop_assume!(on.check().is_ok());
        let soup = coloured_soup(&rule, Rect::centred(12, 10).intersection((&on).into()).unwrap(), seed);
        let mut game = game_of(&on, &soup);
        select(&mut game, area(-2, -2, 5, 4));
        let frame = selected(&game).unwrap();
        let [inside, outside] = [soup.cropped(frame).unwrap(), soup.without(frame).unwrap()];
        let count = rule.phases();
        // The parts may overlap after the first time, and must still be told apart.
        (0..2).for_each(|_| game.apply(Arrange::Advance(if is_rest { Part::Rest } else { Part::Selection }, count)));
        let expected = match is_rest {
            true => over(&later(&on, &outside, 2 * count), &inside),
            false => over(&outside, &later(&on, &inside, 2 * count)),
        };
        prop_assert_eq!((live(&game), game.board().generation()), (expected, 0));
        while game.board().history().next_undo() == Some(Change::Advance) {
            game.apply(Edit::Undo);
        }
        prop_assert_eq!((live(&game), selected(&game)), (soup, Some(frame)));
    }
}

#[test]
fn a_typed_position_outlasts_the_pointer_until_the_board_is_clicked() {
    let mut game = empty_game("Life");
    game.apply(Pointer::PickUp(entry("glider")));
    move_to(&mut game, 7, -3);
    game.apply(Pointer::MoveTo(Some(Point::new(20, 20))));
    game.apply(Pointer::Nudge(Point::new(10, 0)));
    assert_eq!(floating(&game), Some(beside(&[("glider", 17, -3)])));
    click(&mut game, -5, -5);
    assert_eq!(
        (floating(&game), game.board().population()),
        (Some(beside(&[("glider", -6, -6)])), 0)
    );
    click(&mut game, 1, 1);
    assert_eq!(live(&game), beside(&[("glider", 0, 0)]));
}

#[test]
fn a_typed_position_stops_at_a_wall_wraps_round_a_torus_and_stays_on_the_plane() {
    let far = (1 << 62) - 2;
    let cases =
        [("Life:P20", 9, [8, 9]), ("Life:T20", 9, [-10, 9]), ("Life", i64::MAX, [far, far + 1])];
    for (on, typed, columns) in cases {
        let mut game = empty_game(on);
        game.apply(Pointer::PickUp(entry("block")));
        move_to(&mut game, typed, 0);
        let corner = game.workspace().editor().ghost.as_ref().unwrap().corner(game.board());
        game.apply(Pointer::Place);
        assert_eq!(Vec::from_iter(live(&game).cells().take(2).map(|cell| cell.x)), columns, "{on}");
        assert_eq!(corner.x, if columns[0] < 0 { typed } else { columns[0] }, "{on}");
    }
}

#[test]
fn a_stamp_that_is_placed_before_its_phase_is_ready_lands_in_that_phase() {
    let mut game = empty_game("Life");
    game.apply(Pointer::PickUp(entry("r-pentomino")));
    move_to(&mut game, 0, 0);
    game.route(Arrange::SetPhase(70));
    game.route(Pointer::Place);
    assert_eq!(game.board().population(), 0);
    tick(&mut game, 1);
    assert_eq!(live(&game), at(later(&setup("Life"), &entry("r-pentomino").cells, 70), 0, 0));
}

#[test]
fn a_selection_takes_a_typed_corner_with_or_without_its_cells_and_a_typed_size() {
    let both = beside(&[("glider", 0, 0), ("block", 10, 0)]);
    let mut game = game_of(&setup("Life:P60"), &both);
    select(&mut game, area(-1, -1, 5, 5));
    // On the way it lies on the block.
    move_to(&mut game, 9, 20);
    assert_eq!(live(&game), beside(&[("glider", 10, 21), ("block", 10, 0)]));
    game.apply(Edit::Undo);
    for command in [Arrange::MoveFrame(X(8)), Arrange::SetWidth(3), Arrange::SetHeight(u64::MAX)] {
        game.apply(command);
    }
    assert_eq!((live(&game), selected(&game)), (both, Some(area(8, -1, 3, 31))));
}

#[test]
fn a_copy_keeps_its_margins_in_the_text_and_through_a_turn() {
    let start = beside(&[("glider", 2, 1), ("block", 26, 20), ("block", 20, 18)]);
    let (mut game, mut disk) = (game_of(&setup("Life"), &start), Disk::default());
    select(&mut game, area(0, 0, 10, 6));
    game.apply(Select::Copy);
    disk.serve(&mut game);
    let text = disk.clipboard.clone().unwrap();
    assert_eq!(text, "#CXRLE Pos=0,0\nx = 10, y = 6, rule = B3/S23\n$3bo$4bo$2b3o!\n");
    game.apply(Select::PasteText(text));
    game.apply(Pointer::SetPasteMode(PasteMode::Copy));
    game.apply(Pointer::Turn(Transform::FlipLeftRight));
    move_to(&mut game, 23, 20);
    game.apply(Pointer::Place);
    let flipped = at(Transform::FlipLeftRight.apply(&entry("glider").cells, false), 23, 20);
    let left = over(&beside(&[("glider", 2, 1)]), &cells(&[(20, 18), (21, 18)]));
    assert_eq!((live(&game), selected(&game)), (over(&left, &flipped), Some(area(18, 19, 10, 6))));
}

#[test]
fn margins_that_are_absurd_or_too_wide_for_the_board_keep_no_paste_from_its_place() {
    for (on, side) in [("Life:P20", 500), ("Life:T20", 500), ("Life:T20", 15), ("Life", u64::MAX)] {
        let mut game = empty_game(on);
        game.apply(Select::PasteText(format!("x = {side}, y = {side}\n2o$2o!")));
        move_to(&mut game, 7, 7);
        game.apply(Pointer::Place);
        assert_eq!(live(&game), beside(&[("block", 7, 7)]), "{on}");
        assert_eq!(selected(&game).map(Rect::corner), Some(Point::new(7, 7)), "{on}");
    }
}

#[test]
fn a_paste_comes_again_as_it_was_turned_but_not_in_place_and_not_with_other_cells() {
    let text = "#CXRLE Pos=-40,9\nx = 3, y = 3\nbo$2bo$3o!";
    let glider = Pattern::clone(&entry("glider").cells);
    let turned = at(Transform::RotateClockwise.apply(&glider, false), 0, 0);
    let mut game = empty_game("Life");
    game.apply(Select::PasteText(text.into()));
    game.apply(Pointer::Turn(Transform::RotateClockwise));
    game.apply(Pointer::Place);
    game.apply(Edit::Undo);
    game.apply(Arrange::PasteTextInPlace(text.into()));
    assert_eq!(
        (live(&game), selected(&game)),
        (at(glider.clone(), -40, 9), Some(area(-40, 9, 3, 3)))
    );
    game.apply(Pointer::PickUp(entry("glider")));
    assert_eq!(floating(&game).map(|cells| at(cells, 0, 0)), Some(glider));
    game.apply(Select::PasteText(text.into()));
    assert_eq!(floating(&game).map(|cells| at(cells, 0, 0)), Some(turned));
    game.apply(Select::PasteText("3o!".into()));
    assert_eq!(floating(&game).and_then(|cells| cells.bounds()).map(|it| it.width), Some(3));
}

#[test]
fn a_paste_whose_place_is_off_the_board_stays_in_hand() {
    let mut game = empty_game("Life:T20");
    game.apply(Arrange::PasteTextInPlace("#CXRLE Pos=9,0\nx = 2, y = 1\n2o!".into()));
    assert_eq!(notice_keys(&game), ["paste-off-board"]);
    assert!(game.board().population() == 0 && game.workspace().editor().ghost.is_some());
}

#[test]
fn an_empty_board_takes_the_rule_that_a_paste_names() {
    let marked = "x = 3, y = 1, rule = LifeHistory\nCDB!";
    let cases = [
        ("Life", marked, "LifeHistory", vec![3, 4, 2]),
        ("Life:T20", "x = 2, y = 1, rule = WireWorld\nAC!", "WireWorld:T20", vec![1, 3]),
        ("B36/S23", "x = 1, y = 1, rule = Life\no!", "Life", vec![1]),
        ("B36/S23", "x = 2, y = 1\n2o!", "B36/S23", vec![1, 1]),
        ("LifeHistory", "x = 1, y = 1, rule = Life\no!", "LifeHistory", vec![1]),
    ];
    for (on, text, after, states) in cases {
        let mut game = empty_game(on);
        let saved = game.preferences.settings.setup();
        game.apply(Select::PasteText(text.into()));
        click(&mut game, 0, 0);
        assert_eq!(*game.board().setup(), setup(after), "{on}: {text}");
        assert_eq!(Vec::from_iter(live(&game).states().map(|it| it.1)), states);
        assert_eq!(game.preferences.settings.setup(), saved, "it is not the user's choice");
    }
    let mut game = new_game();
    game.apply(Learn::Begin(&Lesson::challenges()[0]));
    game.apply(Edit::Clear);
    game.apply(Select::PasteText(marked.into()));
    assert_eq!(game.board().setup().rule, setup("Life").rule, "a lesson keeps its rule");
}

#[test]
fn a_file_is_stamped_again_and_again_and_the_board_keeps_its_own() {
    let named = |name: &str| FileRef { name: name.into(), path: Some(name.into()) };
    let mut game = new_game();
    let mine = format::read(&b"x = 1, y = 1\no!"[..], None).unwrap();
    game.apply(Edit::open(Opening::of_file(mine, Some(named("mine.rle")))));
    game.apply(Arrange::InsertFile);
    assert_eq!(game.outbox.effects.pop_back(), Some(Effect::ChooseStamp));
    let insert = |game: &mut Game, text: &str| {
        let id = LoadId::unique();
        game.apply(Arrange::ReadingStamp(id, named("parts.rle")));
        game.apply(Reply::Read(id, Ok(text.into())));
    };
    insert(&mut game, "Dear all, no pattern here.");
    assert_eq!(notice_keys(&game).last().unwrap(), "open-failed");
    insert(&mut game, "x = 3, y = 1\n3o!\nx = 2, y = 2\n2o$2o!");
    accept_offer(&mut game, 0);
    for x in [10, 20] {
        move_to(&mut game, x, 0);
        game.apply(Pointer::Place);
    }
    assert_eq!(
        live(&game),
        over(&cells(&[(0, 0)]), &beside(&[("block", 10, 0), ("block", 20, 0)]))
    );
    assert_eq!(game.workspace().save_target(), Some(&named("mine.rle")));
}

#[test]
fn the_selection_goes_along_with_a_ship_however_far() {
    let mut game = game_of(&setup("Life"), &beside(&[("glider", 0, 0), ("blinker", 20, 0)]));
    game.apply(Command::SetEngine(EngineChoice::HashLife));
    select(&mut game, area(-1, -1, 5, 5));
    game.apply(Arrange::Advance(Part::Selection, 4 << 40));
    let far = 1 << 40;
    assert_eq!(live(&game), beside(&[("glider", far, far), ("blinker", 20, 0)]));
    assert_eq!(selected(&game), Some(area(far - 2, far - 2, 5, 5)));
}

#[test]
fn a_part_too_large_to_list_is_advanced_but_not_moved() {
    let mut game = loaded_game("gosper-gun", "Life");
    game.apply(Command::SetEngine(EngineChoice::HashLife));
    game.apply(Select::All);
    let laps = 1 << 30;
    [30 * laps, 30].into_iter().for_each(|it| game.apply(Arrange::Advance(Part::Selection, it)));
    assert_eq!(game.board().population(), 36 + 5 * u128::from(laps + 1));
    game.apply(Pointer::Nudge(Point::new(1, 0)));
    assert_eq!(notice_keys(&game), ["edit-too-many-cells"]);
}

#[test]
fn a_long_advance_is_sliced_and_is_given_up_if_asked_or_if_the_board_changes() {
    let soup = Soup { seed: 3, percent: 40 }.fill(Rect::centred(60, 60));
    let endings: [(Command, &[&str]); 4] = [
        (Arrange::Stop.into(), &[]),
        (Pointer::Cancel.into(), &[]),
        (Tabs::New.into(), &[]),
        (Adjust::Rule(setup("B36/S23").rule).into(), &["advance-overtaken"]),
    ];
    for (ending, said) in endings {
        let mut game = game_of(&setup("B34/S34:T64"), &soup);
        select(&mut game, Rect::centred(40, 40));
        game.route(Arrange::Advance(Part::Selection, 1 << 50));
        game.tick(Budget::of(Duration::from_millis(1)));
        game.end_frame(Duration::from_secs(10));
        assert_eq!(game.workspace().editor().progress().unwrap().0.key(), "advance-progress");
        game.route(ending);
        game.route(Tabs::Show(0));
        game.tick(Budget::of(Duration::from_millis(1)));
        assert_eq!(game.workspace().editor().progress(), None);
        assert_eq!(notice_keys(&game), said);
        assert!(live(&game) == soup && selected(&game).is_some());
    }
}

#[test]
fn steps_that_come_faster_than_they_are_done_all_count() {
    let (on, start) = (setup("Life"), beside(&[("r-pentomino", 0, 0)]));
    let mut game = game_of(&on, &start);
    game.apply(Select::All);
    game.apply(Play::StartOrPause);
    (0..5).for_each(|_| game.route(Arrange::Advance(Part::Selection, 1)));
    tick(&mut game, 2);
    assert_eq!((live(&game), game.workspace().is_running()), (later(&on, &start, 5), false));
}

#[test]
fn a_rule_that_alternates_refuses_an_odd_number_of_generations() {
    let mut game = game_of(&setup("B013/S2"), &beside(&[("glider", 0, 0)]));
    game.apply(Select::All);
    game.apply(Arrange::Advance(Part::Selection, 3));
    assert_eq!(notice_keys(&game), ["advance-odd"]);
    plan(&mut game, 2, (9, 0), 1);
    assert!(refusal(&game).unwrap().contains("even number"));
}

#[test]
fn copies_are_shown_first_and_land_as_one_step_that_can_be_repeated_into_a_grid() {
    let (on, glider) = (setup("Life"), beside(&[("glider", 0, 0)]));
    let mut game = game_of(&on, &glider);
    game.apply(Select::All);
    plan(&mut game, 3, (10, -2), 7);
    tick(&mut game, 1);
    let copy = |n: i64| later(&on, &glider, 7 * n as u64).moved(Point::new(10 * n, -2 * n));
    let copies = over(&over(&copy(1), &copy(2)), &copy(3));
    assert_eq!((floating(&game), live(&game)), (Some(copies.clone()), glider.clone()));
    game.apply(Arrange::Repeat);
    let row = over(&glider, &copies);
    assert_eq!((floating(&game), live(&game)), (None, row.clone()));
    // The copies are agreed to before they are ready.
    plan(&mut game, 1, (0, 30), 0);
    game.apply(Arrange::Repeat);
    assert_eq!(live(&game), over(&row, &row.clone().moved(Point::new(0, 30))));
    (0..2).for_each(|_| game.apply(Edit::Undo));
    assert_eq!((selected(&game), live(&game)), (glider.bounds(), glider));
}

#[test]
fn copies_wrap_round_a_torus_and_are_refused_past_a_wall_or_a_limit() {
    let block = beside(&[("block", 0, 0)]);
    let cases = [
        ("Life:P20", 3, 4, 0, "Copy 3 would be off the board."),
        ("Life", 3, i64::MAX, 0, "Copy 1 would be off the board."),
        ("Life", 10_001, 4, 0, "up to 10,000 copies"),
        ("Life", 9, 4, 1 << 60, "generation"),
    ];
    for (on, copies, dx, generations, reason) in cases {
        let mut game = game_of(&setup(on), &block);
        select(&mut game, area(0, 0, 2, 2));
        plan(&mut game, copies, (dx, 0), generations);
        game.apply(Arrange::Repeat);
        assert!(refusal(&game).unwrap().contains(reason), "{:?}", refusal(&game));
        game.apply(Arrange::SetRepeat(RepeatChange::Copies(1)));
        assert_eq!(live(&game), block, "a refused repeat does not land later");
    }
    let mut game =
        game_of(&setup("Life"), &Soup { seed: 1, percent: 50 }.fill(Rect::centred(20, 20)));
    game.apply(Select::All);
    plan(&mut game, 10_000, (20, 0), 0);
    assert!(refusal(&game).unwrap().contains("1,000,000 live cells"), "no job has run yet");

    let mut game = game_of(&setup("Life:T20"), &block);
    select(&mut game, area(0, 0, 2, 2));
    plan(&mut game, 2, (7, 0), 0);
    game.apply(Arrange::Repeat);
    assert_eq!(live(&game), beside(&[("block", 0, 0), ("block", 7, 0), ("block", -6, 0)]));
}

#[test]
fn the_view_fits_the_selection_and_follows_a_stamp_that_is_sent_far_away() {
    let mut game = game_of(&setup("Life"), &beside(&[("glider", 0, 0), ("block", 9000, 9000)]));
    let frame = area(8990, 8990, 40, 20);
    select(&mut game, frame);
    game.apply(Arrange::FitSelection);
    let sight = game.workspace().view().in_sight();
    assert!(sight.encloses(frame) && sight.width < 60, "{sight:?}");
    game.apply(Pointer::PickUp(entry("glider")));
    move_to(&mut game, -1_000_000, 77);
    assert!(
        game.workspace().view().viewport().unwrap().area().encloses(area(-1_000_000, 77, 3, 3))
    );
}
