//! Selections, pens, ghosts and the clipboard.

use std::collections::BTreeMap;

use proptest::prelude::*;
use vivarium::format::{self, About};
use vivarium::game::{
    Adjust, Edit, Effect, File, Game, PasteMode, Pen, Pointer, Select, Shape, TICK, Tool,
};
use vivarium::pattern::{Blend, Pattern, Point, Rect, Soup, Symmetry, Transform};
use vivarium::rule::Rule;

use crate::disk::Disk;
use crate::support::*;

fn drag(game: &mut Game, from: (i64, i64), to: (i64, i64)) {
    game.apply(Pointer::Press(Point::new(from.0, from.1)));
    game.apply(Pointer::MoveTo(Some(Point::new(to.0, to.1))));
    game.apply(Pointer::Release);
}

fn select(game: &mut Game, from: (i64, i64), to: (i64, i64)) {
    game.apply(Pointer::Choose(Tool::Select));
    game.apply(Pointer::Cancel);
    drag(game, from, to);
}

fn drawn_game(on: &str, points: &[(i64, i64)]) -> Game {
    let mut game = empty_game(on);
    points.iter().for_each(|&(x, y)| click(&mut game, x, y));
    game
}

fn any_area() -> impl Strategy<Value = Rect> {
    (-90..90i64, -6..6i64, 1..150u64, 1..9u64).prop_map(|(x, y, width, height)| Rect {
        x,
        y,
        width,
        height,
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn cutting_and_blending_by_words_equal_doing_it_by_cells(
        rule in any_family(), first in any_area(), second in any_area(), are_trees: [bool; 2], is_toggle: bool,
        far in prop::sample::select(&[0, 0, 1000, -(1i64 << 61)][..]),
    ) {
        let second = Rect { x: second.x + far, ..second };
        let [below, above] = [0, 1].map(|layer| {
            let rows = coloured_soup(&rule, [first, second][layer], 1 + layer as u64);
            if are_trees[layer] { Pattern::Tree(rows.to_tree().into_owned()) } else { rows }
        });
        let part = |inside: bool| below.states().filter(|(cell, _)| second.contains(*cell) == inside).collect::<Pattern>();
        prop_assert_eq!((below.cropped(second), below.without(second)), (Ok(part(true)), Ok(part(false))));
        let blend = if is_toggle { Blend::Toggle } else { Blend::Over };
        let mut expected: BTreeMap<_, _> = below.states().collect();
        for (cell, state) in above.states() {
            let is_cancelled = is_toggle && expected.contains_key(&cell);
            expected.insert(cell, if is_cancelled { 0 } else { state });
        }
        prop_assert_eq!(below.blended(&above, blend), Ok(expected.into_iter().collect()));
    }

    #[test]
    fn four_turns_or_two_flips_leave_a_selection_where_it_was(area in any_area()) {
        let start = (Soup { seed: 1, percent: 40 }.fill(area), area);
        let times = |transform: Transform, count| (0..count).fold(start.clone(), |(cells, area), _| transform.apply_within(&cells, area));
        prop_assert_eq!(&times(Transform::RotateClockwise, 4), &start);
        prop_assert_eq!(&times(Transform::FlipLeftRight, 2), &start);
        let (turned, place) = times(Transform::RotateClockwise, 1);
        prop_assert_eq!(&Transform::RotateAnticlockwise.apply_within(&turned, place), &start);
    }
}

#[test]
fn a_selection_passes_over_other_cells_without_harm_and_undo_takes_it_back() {
    let mut game = drawn_game("Life:P40", &[(0, 0), (1, 1), (4, 0), (4, 1), (5, 0)]);
    let before = live(&game);
    select(&mut game, (0, 0), (1, 1));
    assert_eq!(game.workspace().editor().selection.as_ref().unwrap().population, Some(2));
    (0..8).for_each(|_| game.apply(Pointer::Nudge(Point::new(1, 0))));
    assert_eq!(live(&game), cells(&[(8, 0), (9, 1), (4, 0), (4, 1), (5, 0)]));
    drag(&mut game, (8, 0), (99, 3));
    assert_eq!(
        live(&game),
        cells(&[(18, 3), (19, 4), (4, 0), (4, 1), (5, 0)]),
        "it stops at the wall"
    );
    (0..2).for_each(|_| game.apply(Edit::Undo));
    assert_eq!(
        (live(&game), game.workspace().editor().selected()),
        (before, Some(Rect::square(Point::ORIGIN, 2)))
    );
}

#[test]
fn large_and_small_edits_agree_on_every_kind_of_board() {
    for (on, side) in [("Life:T1200", 1100), ("Life", 400), ("Life", 20), ("345/2/4:P60", 50)] {
        let mut game = empty_game(on);
        let area = Rect::centred(side, side);
        select(&mut game, (area.x, area.y), (area.right() - 1, area.bottom() - 1));
        game.apply(Select::Fill(Symmetry::None));
        let soup = live(&game);
        assert_eq!(
            game.workspace().editor().selection.as_ref().unwrap().population,
            Some(soup.population())
        );
        game.apply(Pointer::Nudge(Point::new(0, 1)));
        assert!(live(&game) == soup.clone().moved(Point::new(0, 1)), "{on}");
        game.apply(Edit::Undo);
        let half = Rect { width: side / 2, ..area };
        select(&mut game, (half.x, half.y), (half.right() - 1, half.bottom() - 1));
        game.apply(Select::Delete);
        assert!(Ok(live(&game)) == soup.without(half), "{on}");
        game.apply(Edit::Undo);
        game.apply(Select::DeleteOutside);
        assert!(Ok(live(&game)) == soup.cropped(half), "{on}");
    }
}

#[test]
fn select_all_shrinks_to_fit_and_a_turn_that_cannot_fit_is_refused() {
    let mut game = drawn_game("Life:P40,6", &[(-5, 0), (5, 1)]);
    game.apply(Select::All);
    assert_eq!(game.workspace().editor().selected(), Some(game.board().area()));
    game.apply(Select::Shrink);
    assert_eq!(game.workspace().editor().selected(), live(&game).bounds());
    game.apply(Pointer::Turn(Transform::RotateClockwise));
    assert_eq!(
        (live(&game), notice_keys(&game)),
        (cells(&[(-5, 0), (5, 1)]), vec!["selection-cannot-turn".into()])
    );
}

#[test]
fn a_symmetric_fill_has_its_symmetry_and_no_more() {
    use Transform::*;
    let turns: [&[Transform]; 4] =
        [&[FlipLeftRight], &[FlipTopBottom], &[RotateClockwise; 2], &[RotateClockwise]];
    let expected = [
        (Symmetry::None, [false; 4]),
        (Symmetry::Mirror, [true, false, false, false]),
        (Symmetry::TwoMirrors, [true, true, true, false]),
        (Symmetry::HalfTurn, [false, false, true, false]),
        (Symmetry::QuarterTurn, [false, false, true, true]),
        (Symmetry::Full, [true; 4]),
    ];
    for ((symmetry, kept), area) in expected
        .into_iter()
        .flat_map(|it| [(it, Rect::centred(16, 16)), (it, Rect::centred(21, 15))])
    {
        let soup = symmetry.fill(Soup { seed: 5, percent: 50 }, area).centred();
        let keeps = |turns: &[Transform]| {
            turns.iter().fold(soup.clone(), |cells, turn| turn.apply(&cells, false)) == soup
        };
        assert_eq!(turns.map(keeps), kept, "{symmetry:?}");
    }
}

#[test]
fn pens_draw_their_shapes_as_one_step() {
    let expected = [
        (Shape::Line, 1, 10),
        (Shape::Rectangle, 1, 28),
        (Shape::Rectangle, 2, 48),
        (Shape::FilledRectangle, 1, 60),
        (Shape::Freehand, 3, 46),
    ];
    for (shape, size, population) in expected {
        let mut game = empty_game("Life:P40");
        game.apply(Pointer::ChoosePen(Pen { shape, size }));
        drag(&mut game, (0, 0), (9, 5));
        assert_eq!(game.board().population(), population, "{shape:?} {size}");
        game.apply(Edit::Undo);
        assert_eq!(game.board().population(), 0);
    }
}

#[test]
fn the_clipboard_carries_rle_both_ways() {
    let (mut game, mut disk) = (loaded_game("glider", "B36/S23:T40"), Disk::default());
    let about = About {
        name: Some("Mine".into()),
        author: None,
        comments: vec!["שלום".into()],
        anchor: None,
    };
    game.apply(Edit::Describe(about.clone()));
    game.apply(Select::All);
    game.apply(Select::Cut);
    disk.serve(&mut game);
    let copied = format::read(disk.clipboard.as_ref().unwrap().as_bytes(), None).unwrap();
    assert_eq!(
        (copied.spec, copied.about, game.board().population()),
        (setup("B36/S23:T40").into(), about, 0)
    );

    disk.clipboard = Some("x = 3, y = 1, rule = LifeHistory\nCBA!".into());
    game.apply(Select::Paste);
    disk.serve(&mut game);
    assert_eq!(notice_keys(&game), ["paste-rule-taken"]);
    accept_offer(&mut game, 0);
    game.apply(Pointer::Choose(Tool::Draw));
    click(&mut game, 4, 5);
    game.apply(Select::Paste);
    disk.serve(&mut game);
    assert_eq!(notice_keys(&game), ["made-for-other-rule"]);
    click(&mut game, 5, 5);
    assert_eq!(live(&game), cells(&[(4, 5), (6, 5)]), "only the live cells of another rule");
    assert_eq!(notice_keys(&game), ["notice-states-lost"]);
    assert!(
        game.workspace().editor().ghost.is_none()
            && game.workspace().editor().selected() == live(&game).bounds()
    );

    disk.clipboard = Some("Dear all, no pattern here.".into());
    game.apply(Select::Paste);
    disk.serve(&mut game);
    assert_eq!(notice_keys(&game), ["notice-states-lost", "open-failed"]);
    assert_eq!(game.board().population(), 2);
}

#[test]
fn a_stamp_lands_in_each_mode() {
    let expected = [(PasteMode::Or, 7), (PasteMode::Copy, 6), (PasteMode::Xor, 6)];
    for (landing, population) in expected {
        // Under a live cell of the glider, under a dead one, and outside it.
        let mut game = drawn_game("Life:P40", &[(1, 1), (0, 0), (9, 9)]);
        game.apply(Pointer::PickUp(entry("glider")));
        game.apply(Pointer::SetPasteMode(landing));
        click(&mut game, 0, 0);
        let is_alive = |x, y| game.board().engine().state(Point::new(x, y)) == 1;
        assert_eq!(game.board().population(), population);
        assert_eq!(
            [is_alive(1, 1), is_alive(0, 0)],
            [landing != PasteMode::Xor, landing != PasteMode::Copy]
        );
    }
}

#[test]
fn a_ghost_runs_through_its_phases_under_the_boards_rule() {
    for rule in [Rule::life(), "B2/S".parse().unwrap()] {
        let mut game = empty_game("Life");
        game.apply(Adjust::Rule(rule.clone()));
        game.apply(Pointer::PickUp(entry("r-pentomino")));
        [1, 1, 1, -1].into_iter().for_each(|by| game.apply(Pointer::ShiftPhase(by)));
        game.apply(Pointer::Place);
        let later = cells_at(&mut *classic("r-pentomino", &rule.to_string()), 2);
        assert_eq!(live(&game).centred(), later.centred());
    }
}

#[test]
fn the_preview_is_what_the_board_becomes() {
    let mut game = loaded_game("block", "Life:T40");
    game.apply(Pointer::PickUp(entry("glider")));
    game.apply(Pointer::SetPreview(100));
    game.apply(Pointer::MoveTo(Some(Point::new(-20, -19))));
    tick(&mut game, 1);
    let preview =
        game.workspace().scene(&game.preferences.settings).unwrap().preview.unwrap().cells;
    assert_eq!(game.board().population(), 4);
    game.apply(Pointer::Place);
    game.apply(Pointer::Cancel);
    assert_eq!(game.board().population(), 9, "it wraps round the corner");
    step(&mut game, 100);
    assert_eq!(
        (&live(&game), game.workspace().scene(&game.preferences.settings).unwrap().preview),
        (&*preview, None)
    );
}

#[test]
fn a_pattern_too_large_to_list_is_refused_or_deleted_whole() {
    let mut game = loaded_game("gosper-gun", "Life");
    game.apply(vivarium::game::Command::SetEngine(vivarium::engine::EngineChoice::HashLife));
    game.apply(vivarium::game::Play::GoTo(1 << 40));
    tick(&mut game, 3);
    let population = game.board().population();
    game.apply(Select::All);
    assert_eq!(game.workspace().editor().selection.as_ref().unwrap().population, Some(population));
    game.apply(Select::Copy);
    assert_eq!(
        (notice_keys(&game), game.board().population()),
        (vec!["edit-too-many-cells".into()], population)
    );
    game.apply(Select::Delete);
    assert_eq!(game.board().population(), 0);
}

#[test]
fn a_paste_brings_its_words_only_to_an_empty_board() {
    let mut game = empty_game("Life");
    let name = |game: &Game| game.board().history().origin().about.name.clone();
    for (text, x) in [("#N First\nx = 3, y = 1\n3o!", 0), ("#N Second\nx = 2, y = 1\n2o!", 20)] {
        game.apply(Select::PasteText(text.into()));
        game.end_frame(TICK);
        click(&mut game, x, 0);
        assert_eq!(name(&game).as_deref(), Some("First"));
    }
    assert_eq!(game.board().population(), 5);
    (0..2).for_each(|_| game.apply(Edit::Undo));
    assert_eq!((game.board().population(), name(&game)), (0, None));
}

#[test]
fn a_selection_is_exported_as_rle_without_the_rest() {
    let mut game = empty_game("B36/S23:T96,64");
    for (x, y) in [(0, 0), (1, 0), (20, 20)] {
        click(&mut game, x, y);
    }
    game.apply(Pointer::Choose(Tool::Select));
    drag(&mut game, (-2, -2), (4, 4));
    game.apply(File::ExportCells("ship".into()));
    let Some(Effect::SaveFile(saving)) = std::iter::from_fn(|| game.take_effect()).last() else {
        panic!("nothing was handed over");
    };
    let mut text = Vec::new();
    saving.prepare().unwrap()(&mut text).unwrap();
    assert_eq!(saving.file.name, "ship.rle");
    assert!(text.ends_with(b"x = 2, y = 1, rule = B36/S23\n2o!\n"));
}
