use std::collections::BTreeSet;
use std::fs;

use vivarium::engine::Snapshot;
use vivarium::library::{Claim, Entry, Family};
use vivarium::pattern::{Pattern, Point, Rect};
use vivarium::rule::{Edges, Rule, Setup, Topology};
use vivarium::text::{Catalog, Message};

use crate::proofs::{every_input, holds, on_the_plane, ships_per_lap};
use crate::support::*;

fn ids_where(is_wanted: impl Fn(&Entry) -> bool) -> Vec<&'static str> {
    Entry::all().iter().filter(|entry| is_wanted(entry)).map(|entry| entry.id.as_str()).collect()
}

#[test]
fn every_pattern_does_what_it_claims() {
    assert_eq!(ids_where(|entry| !holds(&entry.claim, &entry.cells, entry.rule.clone())), [""; 0]);
}

#[test]
fn a_claim_that_is_nearly_true_is_rejected() {
    let lies = [
        ("blinker", "Period(1)"),
        ("pulsar", "Period(6)"),
        ("glider", "Period(4)"),
        ("glider", "Ship(period: 8, shift: (2, 2))"),
        ("lwss", "Ship(period: 4, shift: (-2, 0))"),
        ("gosper-gun", "Gun(period: 60, ships: 2)"),
        ("gosper-gun", "Gun(period: 30, ships: 2)"),
        ("gun-and-eater", "Gun(period: 30, ships: 1)"),
        ("blinker-puffer", "Puffer(period: 16, shift: (-8, 0), gain: 6)"),
        ("blinker-puffer", "Puffer(period: 8, shift: (-2, 0), gain: 3)"),
        ("blinker-puffer", "Puffer(period: 8, shift: (-4, 0), gain: 4)"),
        ("acorn", "Grows(period: 2, gain: 0)"),
        ("space-rake", "Quadratic"),
        ("r-pentomino", "Settles(1102)"),
        ("r-pentomino", "Settles(1104)"),
        ("diehard", "Vanishes(129)"),
        ("diehard", "Vanishes(131)"),
        ("eater", "Eats(glider_at: Some((-9, -10)))"),
        ("snark", "Eats(glider_at: None)"),
        ("snark", "Reflects(180)"),
        ("eater-3", "Reflects(90)"),
        ("block-synthesis", r#"Builds(gliders: 2, target: "beehive")"#),
        ("block-synthesis", r#"Builds(gliders: 3, target: "block")"#),
        ("eater-3", r#"Builds(gliders: 1, target: "eater-3")"#),
        ("highlife-replicator", "Copies(count: 2, after: 11)"),
        ("gosper-gun", "Primes"),
    ];
    for (id, lie) in lies {
        assert!(
            !holds(&ron::from_str(lie).unwrap(), &entry(id).cells, entry(id).rule.clone()),
            "{id}: {lie}"
        );
    }
    for row in 0..4 {
        let mut gate = entry("and-gate").gate().unwrap().clone();
        gate.answers[row] ^= 1;
        assert!(!holds(&Claim::Gate(gate), &entry("and-gate").cells, Rule::life()), "row {row}");
    }
}

#[test]
fn every_pattern_belongs_to_its_family() {
    let belongs = |entry: &Entry| match (entry.family, &entry.claim) {
        (Family::Wires, Claim::Diode { .. } | Claim::Clock { .. } | Claim::Gate(_)) => {
            entry.rule == setup("WireWorld").rule
        }
        (
            Family::Builder,
            Claim::Pulser { .. } | Claim::Writes { .. } | Claim::ReadsTape { .. },
        ) => entry.rule == setup("JvN29").rule,
        (Family::Builder, Claim::Daughter(_)) => true,
        (family, _) if entry.rule != Rule::life() => family == Family::OtherRule,
        (Family::Rake, &Claim::Puffer { period, shift, .. }) => {
            ships_per_lap(&entry.cells, entry.rule.clone(), period, shift) > Some(0)
        }
        (Family::StillLife, Claim::Period(1))
        | (Family::Oscillator, Claim::Period(2..))
        | (Family::Spaceship, Claim::Ship { .. })
        | (Family::Gun, Claim::Gun { .. })
        | (Family::Methuselah, Claim::Settles(_) | Claim::Vanishes(_))
        | (Family::Puffer, Claim::Puffer { .. } | Claim::Grows { .. })
        | (Family::Breeder, Claim::Quadratic)
        | (Family::Eater, Claim::Eats { .. } | Claim::Period(_))
        | (Family::Reflector, Claim::Reflects(_) | Claim::Period(_))
        | (Family::Synthesis, Claim::Builds { .. })
        | (Family::GardenOfEden, Claim::NoParent)
        | (Family::Logic, Claim::Gate(_) | Claim::Primes) => true,
        _ => false,
    };
    assert_eq!(ids_where(|entry| !belongs(entry)), [""; 0]);
}

#[test]
fn the_gates_compute_what_they_are_named_for() {
    let answer = |id: &str, inputs: &[bool]| entry(id).gate().unwrap().answer(inputs);
    for a in [false, true] {
        assert_eq!(["not-gate", "wire-not"].map(|id| answer(id, &[a])), [u8::from(!a); 2]);
        for b in [false, true] {
            let answers = ["and-gate", "or-gate", "nor-gate"].map(|id| answer(id, &[a, b]));
            assert_eq!(answers, [a && b, a || b, !(a || b)].map(u8::from));
            let answers = ["wire-and", "wire-or", "wire-xor"].map(|id| answer(id, &[a, b]));
            assert_eq!(answers, [a && b, a || b, a != b].map(u8::from));
            assert_eq!(answer("half-adder", &[a, b]), u8::from(a) + u8::from(b));
        }
    }
    for (a, b) in (0..4).flat_map(|a| (0..4).map(move |b| (a, b))) {
        assert_eq!(answer("adder", &[a >= 2, b >= 2, a % 2 == 1, b % 2 == 1]), a + b);
    }
}

#[test]
fn the_room_that_a_pattern_asks_for_is_enough() {
    for entry in Entry::all().iter().filter(|entry| !entry.needs_plane) {
        let mut starts = vec![entry.centred_cells()];
        if let Some(gate) = entry.gate() {
            starts = every_input(gate).map(|inputs| gate.switched(&starts[0], &inputs)).collect();
        }
        let (on_a_torus, between_walls) = match entry.claim {
            Claim::Period(period) | Claim::Vanishes(period) => (period, period),
            Claim::Ship { period, .. } => (2 * period, period - 1),
            Claim::Eats { .. } | Claim::Builds { .. } | Claim::Gate(_) => (330, 330),
            // The classics stay on the player's board, even those that will outgrow it.
            _ if Entry::classics().contains(&entry) => (3, 3),
            _ => panic!("{} needs the plane", entry.id),
        };
        for (edges, generations) in [(Edges::Joined, on_a_torus), (Edges::Walls, between_walls)] {
            let grid = Topology::new(entry.room.0, entry.room.1, edges).unwrap();
            let setup = Setup { rule: entry.rule.clone(), grid: Some(grid) };
            for cells in &starts {
                let mut tight =
                    Snapshot::new(setup.clone(), cells.clone()).start(Default::default());
                let mut free = on_the_plane(cells, entry.rule.clone());
                for at in 0..=generations {
                    let wrapped = |(cell, state)| (Rect::from(grid).wrap(cell), state);
                    let expected: Pattern =
                        cells_at(&mut *free, at).states().map(wrapped).collect();
                    assert!(cells_at(&mut *tight, at) == expected, "{} {edges:?} {at}", entry.id);
                }
            }
        }
    }
}

#[test]
fn the_index_is_large_orderly_and_has_every_file() {
    let all = Entry::all();
    let repeating = [Family::StillLife, Family::Oscillator, Family::Spaceship];
    assert!(all.len() >= 120 && ids_where(|entry| repeating.contains(&entry.family)).len() >= 40);
    let families: Vec<_> =
        all.chunk_by(|a, b| a.family == b.family).map(|run| run[0].family as usize).collect();
    assert!(families.into_iter().eq(0..=Family::OtherRule as usize));
    assert_eq!(Entry::classics().len(), 13);

    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/patterns")).unwrap();
    let mut files: BTreeSet<_> =
        folder.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    for entry in all {
        assert!(files.remove(&format!("{}.rle", entry.id)), "{} is listed twice", entry.id);
        assert!(entry.id.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-')));
        assert_eq!(entry.cells.bounds().unwrap().corner(), Point::ORIGIN, "{}", entry.id);
    }
    assert_eq!(Vec::from_iter(files), ["index.ron"]);
}

#[test]
fn names_are_distinct_and_lines_are_short_in_every_language() {
    for catalog in Catalog::all() {
        let mut names = BTreeSet::new();
        for entry in Entry::all() {
            assert!(names.insert(catalog.format(&entry.name())), "{catalog:?}: {}", entry.id);
            for line in entry.facts().into_iter().chain(entry.credit()).chain([entry.description()])
            {
                assert!(catalog.format(&line).chars().count() <= 110, "{catalog:?}: {}", entry.id);
            }
        }
    }
}

#[test]
fn facts_and_credits_read_as_a_hobbyist_writes_them() {
    let shown = |message: Option<Message>| message.map(|it| it.to_string()).unwrap_or_default();
    for (id, facts, credit) in [
        ("block", "", ""),
        ("glider", "c/4 diagonal, period 4", "Richard Guy"),
        ("lwss", "c/2 straight, period 4", "John Conway, 1970"),
        ("weekender", "2c/7 straight, period 7", "David Eppstein, 2000"),
        ("sir-robin", "(2,1)c/6 oblique, period 6", "Adam P. Goucher and Tomas Rokicki, 2018"),
        ("moon", "c straight, period 1", ""),
        ("rabbits", "Settles after 17,331 generations", "Andrew Trevorrow, 1986"),
    ] {
        assert_eq!([shown(entry(id).facts()), shown(entry(id).credit())], [facts, credit]);
    }
}

#[test]
fn search_knows_both_languages_other_names_and_discoverers() {
    let found = |query| ids_where(|entry| entry.matches(query));
    assert_eq!(found("דאון"), ["glider"]);
    assert_eq!(found(" GUN gosper 1970"), ["gosper-gun"]);
    assert_eq!(found("fishhook"), ["eater"]);
    assert_eq!(found("trevorrow"), ["rabbits"]);
    assert_eq!(found("מלחמת"), ["star-wars-gun"]);
    // The singular ends in a final letter, and the plural does not.
    assert!(found("גלשן").contains(&"gosper-gun"));
    for spelling in ["ריצ'רד גאי", "ריצ\u{5f3}רד גאי", "ריצרד גאי"] {
        assert_eq!(found(spelling), ["glider"]);
    }
    assert_eq!((found(" ").len(), found("unicorn").len()), (Entry::all().len(), 0));
}

#[test]
fn a_caption_stands_unqualified_only_on_a_board_where_the_pattern_runs_as_on_the_plane() {
    for entry in Entry::all() {
        let own = Setup { rule: entry.rule.clone(), grid: None };
        assert_eq!(entry.description_on(&own), entry.description());
        let other = entry.description_on(&setup("B/S1")).to_string();
        assert!(other.starts_with("In ") && other.ends_with(&entry.description().to_string()));

        for board in ["Life:T96,64", "Life:P96,64", "Life:T12"] {
            let finite = Setup { grid: setup(board).grid, ..own.clone() };
            if entry.description_on(&finite) == entry.description() {
                let cells = entry.centred_cells();
                let mut free = on_the_plane(&cells, entry.rule.clone());
                let mut bound = Snapshot::new(finite, cells).start(Default::default());
                let [free, bound] =
                    [&mut free, &mut bound].map(|it| cells_at(&mut **it, 600).population());
                assert_eq!(free, bound, "{} on {board}", entry.id);
            }
        }
    }
    let facts = |id, on| entry(id).facts_on(&setup(on)).unwrap().to_string();
    assert_eq!(facts("diehard", "LifeHistory:T96,64"), "Vanishes after 130 generations");
    assert_eq!(facts("glider", "Life:P96,64"), "On the infinite board: c/4 diagonal, period 4");
    assert_eq!(facts("moon", "Life:T96,64"), "In Seeds: c straight, period 1");
}
