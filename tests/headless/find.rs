//! `find` on patterns that are known.

use std::cell::Cell;
use std::collections::BTreeSet;

use vivarium::engine::{Engine, Reference, Resources, Snapshot};
use vivarium::find::{
    Aftermath, Find, FindError, Finder, Group, Outcome, Proof, Question, Request, Symmetry, Want,
};
use vivarium::pattern::font::cells_of_text;
use vivarium::pattern::{Pattern, Point, Rect};
use vivarium::rule::{Rule, Setup};

use crate::support::{cells, cells_at, entry, setup};

const TABLE: &str =
    "@RULE Drift\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n010001\n100000\n";

fn built_in(id: &str) -> Pattern {
    Pattern::clone(&entry(id).cells)
}

fn request(rule: &str, question: Question) -> Request {
    Request { setup: setup(rule), generation: 0, question, seed: 0 }
}

fn first(request: Request) -> Outcome {
    Finder::new(request).unwrap().next(Want::Another, &|| false)
}

fn found(request: Request) -> Find {
    let Outcome::Found(find) = first(request) else { panic!("nothing was found") };
    find
}

fn parent(target: Pattern, generations: u32, margin: u32) -> Question {
    Question::Parent {
        area: target.bounds().unwrap(),
        target,
        generations,
        margin,
        is_loose: false,
    }
}

fn periodic(period: u32, (dx, dy): (i64, i64), width: u64, height: u64) -> Question {
    let (area, symmetry) = (Rect::centred(width, height), Symmetry::None);
    Question::Periodic { period, dx, dy, area, symmetry, on: vec![], off: vec![] }
}

fn after(rule: &str, cells: Pattern, generations: u64) -> Pattern {
    cells_at(&mut Reference::new(&Snapshot::new(setup(rule), cells)), generations)
}

fn groups(rule: &str, reaction: Pattern, part: Pattern, area: Rect) -> Vec<Group> {
    let mut finder =
        Finder::new(request(rule, Question::Placements { reaction, part, area })).unwrap();
    std::iter::from_fn(|| match finder.next(Want::Another, &|| false) {
        Outcome::Found(find) => find.group,
        _ => None,
    })
    .collect()
}

#[test]
fn a_word_has_a_grandparent_and_another_seed_gives_another() {
    let word = cells_of_text("HI").unwrap();
    let [a, b] = [1, 2]
        .map(|seed| found(Request { seed, ..request("Life", parent(word.clone(), 2, 3)) }).cells);
    assert_ne!(a, b);
    assert_eq!([a, b].map(|cells| after("Life", cells, 2)), [word.clone(), word]);
}

#[test]
fn only_a_pattern_without_any_parent_is_a_garden_of_eden() {
    for generations in [1, 2] {
        let question = parent(built_in("garden-of-eden"), generations, 0);
        assert_eq!(first(request("Life", question)), Outcome::None(Proof::GardenOfEden));
    }
    let lone_cell = parent(cells(&[(0, 0)]), 1, 0);
    assert_eq!(first(request("Life", lone_cell)), Outcome::None(Proof::WithinBounds));
}

#[test]
fn period_three_needs_more_than_five_by_five() {
    assert_eq!(
        first(request("Life", periodic(3, (0, 0), 5, 5))),
        Outcome::None(Proof::WithinBounds)
    );
    let jam = found(request("Life", periodic(3, (0, 0), 7, 7))).cells;
    assert!(after("Life", jam.clone(), 3) == jam && after("Life", jam.clone(), 1) != jam);
}

#[test]
fn a_drawing_that_no_margin_can_keep_still_is_told_from_one_that_needs_more() {
    let still = |live: &[(i64, i64)], margin| {
        first(request("Life", Question::Still { drawing: cells(live), margin }))
    };
    let plus = [(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)];
    assert_eq!(still(&plus, 2), Outcome::None(Proof::NeverStill));
    let line = Vec::from_iter((0..12).map(|x| (x, 0)));
    assert_eq!(still(&line, 2), Outcome::None(Proof::WithinBounds));
    assert!(matches!(still(&line, 3), Outcome::Found(_)));
}

#[test]
fn ships_are_found_whichever_way_they_go() {
    for (period, (dx, dy), width, height) in [
        (3, (0, -1), 16, 5),
        (3, (1, 0), 5, 16),
        (4, (2, 0), 7, 5),
        (4, (0, -2), 5, 7),
        (4, (-1, 1), 4, 4),
    ] {
        let ship = found(request("Life", periodic(period, (dx, dy), width, height))).cells;
        assert_eq!(after("Life", ship.clone(), period.into()), ship.moved(Point::new(dx, dy)));
    }
    // Two periods of a glider are not a period of 8, and nothing is faster than light.
    for question in [periodic(8, (2, 2), 5, 5), periodic(1, (3, 0), 4, 4)] {
        assert_eq!(first(request("Life", question)), Outcome::None(Proof::WithinBounds));
    }
}

#[test]
fn a_blinker_is_shown_once_in_all_its_places_and_phases() {
    let mut finder = Finder::new(request("Life", periodic(2, (0, 0), 3, 4))).unwrap();
    assert!(matches!(finder.next(Want::Another, &|| false), Outcome::Found(_)));
    assert_eq!(finder.next(Want::Another, &|| false), Outcome::None(Proof::NoOther));
}

#[test]
fn a_search_that_is_stopped_at_any_moment_says_unknown_and_goes_on() {
    let (reaction, part, area) =
        (built_in("glider"), built_in("block"), Rect::square(Point::new(4, 4), 4));
    let placements = Question::Placements { reaction, part, area };
    for question in [parent(built_in("glider"), 2, 2), periodic(3, (0, 0), 5, 5), placements] {
        let has_find = matches!(first(request("Life", question.clone())), Outcome::Found(_));
        let (mut finder, mut allowed) = (Finder::new(request("Life", question)).unwrap(), 1);
        let outcome = loop {
            let polls = Cell::new(0);
            match finder.next(Want::Another, &|| polls.replace(polls.get() + 1) >= allowed) {
                Outcome::Unknown => allowed *= 2,
                outcome => break outcome,
            }
        };
        assert!(allowed > 8);
        assert_eq!(matches!(outcome, Outcome::Found(_)), has_find);
    }
}

#[test]
fn tables_and_larger_than_life_work_if_they_have_two_states_and_range_one() {
    let ship = found(request("R1,C0,M1,S3..4,B3..3,NM", periodic(4, (1, 1), 4, 4)));
    assert_eq!(ship.cells.population(), 5);
    let setup = Setup { rule: Rule::of_file(TABLE).unwrap(), ..setup("Life:T9,7") };
    let sent = Request { setup, ..request("Life", parent(cells(&[(-2, 1)]), 1, 1)) };
    let received: Request = ron::from_str(&ron::to_string(&sent).unwrap()).unwrap();
    assert_eq!(received, sent);
    let outcome = first(received);
    assert!(matches!(&outcome, Outcome::Found(find) if find.cells == cells(&[(-2, 0)])));
    assert_eq!(ron::from_str(&ron::to_string(&outcome).unwrap()), Ok(outcome));
}

#[test]
fn what_cannot_be_searched_is_refused_with_the_cause() {
    let refusal = |rule, question| request(rule, question).check().unwrap_err();
    for rule in ["345/2/4", "LifeHistory", "R5,C0,M1,S34..58,B34..45,NM", "WireWorld"] {
        assert!(matches!(
            refusal(rule, periodic(2, (0, 0), 3, 3)),
            FindError::UnsupportedRule { .. }
        ));
    }
    let (glider, area) = (|| built_in("glider"), Rect::centred(5, 4));
    let symmetry = Symmetry::QuarterTurn;
    let turning =
        Question::Periodic { period: 2, dx: 0, dy: 0, area, symmetry, on: vec![], off: vec![] };
    for (question, cause) in [
        (periodic(0, (0, 0), 3, 3), FindError::Period { most: 100 }),
        (periodic(2, (i64::MIN, 0), 3, 3), FindError::Move { most: 1000 }),
        (parent(glider(), u32::MAX, 2), FindError::Generations { most: 100 }),
        (parent(glider(), 1, u32::MAX), FindError::Margin { most: 32 }),
        (parent(glider(), 100, 2), FindError::TooFarBack { count: 20 }),
        (turning, FindError::NotSquare { side: 4 }),
        (Question::Still { drawing: Pattern::default(), margin: 2 }, FindError::NoCells),
        (
            Question::Placements { reaction: glider(), part: glider(), area },
            FindError::PartNotStill,
        ),
    ] {
        assert_eq!(refusal("Life", question), cause);
    }
    assert_eq!(refusal("Life:T4,4", periodic(2, (0, 0), 5, 3)), FindError::OffTheBoard);
}

#[test]
fn too_large_a_request_names_a_size_that_would_do() {
    let corners = |width: u64, height: u64| cells(&[(0, 0), (width as i64 - 1, height as i64 - 1)]);
    let questions: [&dyn Fn(u64, u64) -> Question; 4] = [
        &|width, height| parent(corners(width, height), 3, 2),
        &|width, height| Question::Still { drawing: corners(width, height), margin: 2 },
        &|width, height| periodic(5, (0, 0), width, height),
        &|width, height| {
            let (reaction, part) = (built_in("glider"), built_in("block"));
            Question::Placements { reaction, part, area: Rect::centred(width, height) }
        },
    ];
    for (question, size) in
        questions.iter().flat_map(|it| [(it, (1 << 60, 1 << 60)), (it, (9000, 4))])
    {
        let check = |width, height| request("Life", question(width, height)).check();
        let Err(FindError::TooLarge { width, height }) = check(size.0, size.1) else { panic!() };
        assert!(check(width, height).is_ok() && check(width + 1, height + 1).is_err());
    }
}

#[test]
fn an_eater_is_found_that_stops_the_stream_of_a_gosper_gun() {
    let (gun, area) = (built_in("gosper-gun"), Rect::square(Point::new(30, 16), 5));
    let best = &groups("Life", gun.clone(), built_in("eater"), area)[0];
    assert_eq!(best.aftermath, Aftermath::Repeats { period: 30, ships: 0 });
    for place in &best.places {
        let both = Snapshot::new(setup("Life"), gun.cells().chain(place.cells.cells()).collect());
        let mut engine = both.start(Resources::default());
        assert_eq!(cells_at(&mut *engine, 300), cells_at(&mut *engine, 330));
    }
}

#[test]
fn placements_agree_with_running_every_place_to_its_end() {
    let eaters = [(1, 1), (-1, 1), (1, -1), (-1, -1)].into_iter().flat_map(|(across, down)| {
        let flipped =
            move || entry("eater").cells.cells().map(move |it| (it.x * across, it.y * down));
        [
            flipped().map(|(x, y)| Point::new(x, y)).collect(),
            flipped().map(|(x, y)| Point::new(y, x)).collect(),
        ]
    });
    let (eaters, area): (Vec<Pattern>, _) = (eaters.collect(), Rect::square(Point::new(5, 5), 6));
    for rule in ["Life:P26,26", "B36/S23:T26,26"] {
        let (mut expected, glider) = (BTreeSet::new(), built_in("glider"));
        for (eater, index) in eaters.iter().flat_map(|eater| (0..9).map(move |it| (eater, it))) {
            let corner = area.corner() + Point::new(index % 3, index / 3);
            let part = eater.clone().moved(corner - eater.bounds().unwrap().corner());
            let both = Snapshot::new(setup(rule), glider.cells().chain(part.cells()).collect());
            let mut engine: Box<dyn Engine> = both.start(Resources::default());
            if cells_at(&mut *engine, 100) == part {
                expected.insert(Vec::from_iter(part.cells()));
            }
        }
        let all = groups(rule, glider, built_in("eater"), area);
        let clean = all.iter().find(|it| it.aftermath == Aftermath::Leaves(vec![])).unwrap();
        let places = Vec::from_iter(clean.places.iter().map(|it| Vec::from_iter(it.cells.cells())));
        assert_eq!((places.len(), BTreeSet::from_iter(places)), (expected.len(), expected));
    }
}

#[test]
fn a_part_that_is_never_touched_is_no_placement() {
    let (reaction, part) = (built_in("glider"), built_in("block"));
    let question =
        Question::Placements { reaction, part, area: Rect::square(Point::new(-20, 5), 8) };
    assert_eq!(first(request("Life", question)), Outcome::None(Proof::WithinBounds));
}

#[test]
fn what_comes_out_is_named_with_the_way_that_it_goes() {
    let away = cells(&[(-20, -20), (-19, -20), (-18, -20), (-20, -19), (-19, -18)]);
    let reaction = built_in("glider").cells().chain(away.cells()).collect();
    let best = &groups("Life", reaction, built_in("eater"), Rect::square(Point::new(5, 5), 5))[0];
    assert_eq!(best.aftermath.describe().to_string(), "Leaves 1 × Glider, going up and left");
}

#[test]
fn an_irregular_rule_gets_fewer_cells_since_each_takes_more_memory() {
    let life =
        "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    let irregular =
        "MAPBqz1Hk9Lw3XoT7cE0uYd5iVn2RfJm8GsKb6WxA4hZt1PyC9eNq3UlD7oFv5SjM0gIr8BaOk2wX6zHc4TnE1uYg";
    assert_eq!(request(life, periodic(8, (0, 0), 48, 48)).check(), Ok(()));
    let refusal = request(irregular, periodic(8, (0, 0), 48, 48)).check();
    assert!(matches!(refusal, Err(FindError::TooLarge { width: 25..45, .. })), "{refusal:?}");
}
