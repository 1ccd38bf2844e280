//! The lesson "Can time run backwards?", and the library's Garden of Eden.

use std::collections::BTreeSet;

use vivarium::engine::Snapshot;
use vivarium::game::{Game, Learn};
use vivarium::library::Claim;
use vivarium::pattern::font::cells_of_text;
use vivarium::pattern::{Pattern, Point, Rect};
use vivarium::rule::Rule;

use crate::lessons::{at_step, check, draw, play_step};
use crate::proofs::{holds, objects};
use crate::support::*;

pub fn draw_a_past(game: &mut Game, step: &str) {
    let tries: &[(&str, &str)] = match step {
        "lesson-past-parent" => {
            &[("3o!", "Something else"), ("2o$2o!", "exactly 3"), ("2o$o!", "")]
        }
        "lesson-past-another" => &[
            ("2o$o!", "at least 5"),
            ("2o$obo$bo!", "Something else"),
            ("2o$2o3$3o!", "Something else"),
            ("2o$2o3$o!", ""),
            ("2o3bo$o3$o!", ""),
        ],
        _ => &[("3o$o!", "too long"), ("2o$2o!", "Something else"), ("2o$b2o!", ""), ("4o!", "")],
    };
    let index = game.lessons.active().unwrap().index;
    for &(rows, wanted) in tries {
        game.apply(Learn::GoTo(index));
        draw(game, rows, 0, 0);
        let objection = check(game);
        let is_right = objection.contains(wanted) && objection.is_empty() == wanted.is_empty();
        assert!(is_right, "{step}, {rows}: {objection}");
    }
}

#[test]
fn the_drawing_tasks_take_any_right_answer_and_no_near_miss() {
    (2..5).for_each(|index| play_step(&mut at_step("lesson-past", index)));
}

#[test]
fn the_boards_do_what_the_lesson_says() {
    let shapes =
        |game: &Game| Vec::from_iter(objects(&live(game), 2).into_iter().map(Pattern::centred));
    let mut game = at_step("lesson-past", 0);
    let before = shapes(&game);
    assert!(before.len() == 3 && (0..3).all(|at| before[at] != before[(at + 1) % 3]));
    play_step(&mut game);
    assert_eq!(shapes(&game), vec![cells(&[(0, 0), (1, 0), (0, 1), (2, 1), (1, 2)]).centred(); 3]);

    let mut game = at_step("lesson-past", 8);
    play_step(&mut game);
    assert_eq!(live(&game).centred(), cells_of_text("<3").unwrap());
}

#[test]
fn of_the_pictures_on_the_tiny_board_197_have_a_parent() {
    let setup = at_step("lesson-past", 5).board().setup().clone();
    let Rect { x, y, width: 3, height: 3 } = Rect::from(&setup) else { panic!("{setup:?}") };
    let futures = BTreeSet::from_iter((0..512).map(|bits| {
        let live = (0..9).filter(|bit| bits >> bit & 1 == 1);
        let picture = live.map(|bit| Point::new(x + bit % 3, y + bit / 3)).collect();
        let mut engine = Snapshot::new(setup.clone(), picture).start(Default::default());
        Vec::from_iter(cells_at(&mut *engine, 1).cells())
    }));
    assert_eq!(futures.len(), 197);
}

#[test]
fn the_garden_of_eden_has_no_parent_but_most_of_it_has() {
    let garden = &entry("garden-of-eden").cells;
    assert_eq!(garden.population(), 56);
    assert!(matches!(garden.bounds(), Some(Rect { width: 10, height: 10, .. })));
    assert!(holds(&Claim::NoParent, garden, Rule::life()));
    let top = garden.cells().filter(|cell| cell.y < 7).collect();
    assert!(!holds(&Claim::NoParent, &top, Rule::life()));
}
