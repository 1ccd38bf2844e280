//! The ruler, and the lanes, timing and colour of gliders, which are checked by running them.

use vivarium::analysis::GliderSpacing::{Crossing, Opposite, Parallel};
use vivarium::analysis::{Glider, GliderSpacing};
use vivarium::engine::{Resources, Snapshot};
use vivarium::game::{Edit, Pointer, Tool};
use vivarium::pattern::{Blend, Pattern, Point, Transform};

use crate::support::*;

fn run(cells: &Pattern, generations: u64) -> Pattern {
    let start = Snapshot::new(setup("Life"), cells.clone());
    cells_at(&mut *start.start(Resources::default()), generations)
}

fn found_on(on: &str, cells: &Pattern) -> Option<Glider> {
    let engine = Snapshot::new(setup(on), cells.clone()).start(Resources::default());
    Glider::near(&*engine, cells.bounds()?.centre())
}

fn found(cells: &Pattern) -> Glider {
    found_on("Life", cells).unwrap()
}

fn spacing(first: &Pattern, second: &Pattern) -> GliderSpacing {
    found(first).spacing_to(found(second), 0)
}

fn mapped(cells: &Pattern, map: impl Fn(i64, i64) -> (i64, i64)) -> Pattern {
    cells.cells().map(|cell| map(cell.x, cell.y)).map(|(x, y)| Point::new(x, y)).collect()
}

/// Returns each of the four phases in each of the four directions.
fn gliders() -> Vec<Pattern> {
    let turn = |cells: &Pattern| Some(Transform::RotateClockwise.apply(cells, false));
    let turned = std::iter::successors(Some(entry("glider").centred_cells()), turn).take(4);
    turned.flat_map(|cells| (0..4).map(move |phase| run(&cells, phase))).collect()
}

#[test]
fn gliders_on_parallel_lanes_are_as_far_apart_as_they_were_moved_and_run() {
    for first in gliders() {
        let heading = found(&first).heading;
        assert_eq!(run(&first, 4), first.clone().moved(heading));
        let right = Point::new(-heading.y, heading.x);
        for (diagonals, ahead) in [(0, 30), (3, 0), (-4, 13), (1, 2), (2, 47)] {
            let second =
                run(&first, ahead).moved(Point::new(right.x * diagonals, right.y * diagonals));
            let (lanes, ahead) = (i128::from(2 * diagonals), i128::from(ahead));
            assert_eq!(spacing(&first, &second), Parallel { lanes, ahead });
            assert_eq!(spacing(&second, &first), Parallel { lanes: -lanes, ahead: -ahead });
            assert!(found(&first).has_colour_of(found(&second)));
        }
        let second = first.clone().moved(Point::new(7 * right.x, 0));
        let ahead = i128::from(14 * right.x * heading.x);
        assert_eq!(spacing(&first, &second), Parallel { lanes: 7, ahead });
        assert!(!found(&first).has_colour_of(found(&second)));
    }
}

#[test]
fn a_glider_and_its_mirror_image_reach_the_crossing_together() {
    for first in gliders() {
        for mirror in [|x: i64, y| (31 - x, y), |x, y: i64| (x, -40 - y)] {
            for lead in [0, 1, 6] {
                let second = run(&mapped(&first, mirror), lead);
                assert_eq!(spacing(&first, &second), Crossing { later: -i128::from(lead) });
                assert_eq!(spacing(&second, &first), Crossing { later: lead.into() });
            }
        }
    }
}

/// Whether two gliders touch depends on neither their phases nor the side that they pass on.
#[test]
fn gliders_that_meet_head_on_collide_by_their_lanes_and_are_level_in_half_their_distance() {
    for first in gliders().into_iter().step_by(3) {
        let heading = found(&first).heading;
        for side in -9..=9 {
            let second = mapped(&first, |x, y| (20 * heading.x + side - x, 20 * heading.y - y));
            let Opposite { lanes, ahead } = spacing(&first, &second) else { panic!() };
            let [one, other] = [&first, &second].map(|it| run(it, ahead as u64 / 2));
            assert_eq!(spacing(&one, &other), Opposite { lanes, ahead: 0 });
            let collide_with = |second: &Pattern| {
                let apart = run(&first, 120).blended(&run(second, 120), Blend::Over).unwrap();
                run(&first.blended(second, Blend::Over).unwrap(), 120) != apart
            };
            let may_collide = (0..2).any(|phase| collide_with(&run(&second, phase)));
            assert_eq!(may_collide, lanes.abs() <= 6, "{lanes}");
        }
    }
}

#[test]
fn a_snark_keeps_a_gliders_colour_and_a_bouncer_changes_it() {
    for (id, input, keeps) in [("snark", (1, 27), true), ("bouncer", (16, 1), false)] {
        let start = Snapshot::new(setup("Life"), Pattern::clone(&entry(id).cells));
        let mut engine = start.start(Resources::default());
        let before = Glider::near(&*engine, Point::new(input.0, input.1)).unwrap();
        let far = |cell: &Point| cell.x.abs().max(cell.y.abs());
        let output = cells_at(&mut *engine, 400).cells().max_by_key(far).unwrap();
        let after = Glider::near(&*engine, output).unwrap();
        assert!(matches!(before.spacing_to(after, 0), Crossing { .. }), "{id}");
        assert_eq!(before.has_colour_of(after), keeps, "{id}");
    }
}

#[test]
fn only_a_glider_that_flies_is_taken_for_one() {
    let glider = entry("glider").centred_cells();
    for (on, flies) in
        [("B36/S23:T30", true), ("LifeHistory", true), ("B2/S", false), ("23/3/3", false)]
    {
        assert_eq!(found_on(on, &glider).is_some(), flies, "{on}");
    }
    let touched = glider.blended(&cells(&[(2, 2)]), Blend::Over).unwrap();
    for other in [touched, entry("boat").centred_cells(), entry("r-pentomino").centred_cells()] {
        assert_eq!(found_on("Life", &other), None);
    }
}

#[test]
fn the_ruler_takes_a_drag_or_two_clicks_and_its_gliders_hold_while_the_board_runs() {
    let mut game = empty_game("Life");
    game.apply(Pointer::PickUp(entry("glider")));
    [(0, 0), (9, 0)].into_iter().for_each(|(x, y)| click(&mut game, x, y));
    game.apply(Pointer::Choose(Tool::Ruler));
    let reading = |game: &vivarium::game::Game| {
        let ruler = game.workspace().editor().ruler.as_ref().unwrap();
        let [first, second] = ruler.gliders;
        (ruler.ends[1] - ruler.ends[0], first.zip(second).map(|(a, b)| a.spacing_to(b, 0)))
    };
    let expected = (Point::new(10, -1), Some(Parallel { lanes: -9, ahead: 18 }));
    game.apply(Pointer::Press(Point::ORIGIN));
    game.apply(Pointer::MoveTo(Some(Point::new(10, -1))));
    game.apply(Pointer::Release);
    game.apply(Pointer::MoveTo(Some(Point::new(30, 30))));
    assert_eq!(reading(&game), expected);

    click(&mut game, 0, 0);
    step(&mut game, 41);
    click(&mut game, 19, 10);
    game.apply(Pointer::MoveTo(Some(Point::new(30, 30))));
    assert_eq!((reading(&game), game.board().population()), ((Point::new(19, 10), expected.1), 10));
    game.apply(Edit::Clear);
    assert!(game.workspace().editor().ruler.is_none());
}
