//! `vivarium combine`, and the same work through `Universe`.

use std::fs;
use std::ops::ControlFlow;

use assert_cmd::Command;
use vivarium::{Orientation, Universe};

use crate::cli::{refusal, vivarium};

type Cells = Vec<(i64, i64, u8)>;
type Map = fn(i64, i64) -> (i64, i64);

const TRANSFORMS: [(&str, Orientation, Map); 8] = [
    ("identity", Orientation::Identity, |x, y| (x, y)),
    ("rot90", Orientation::Rot90, |x, y| (-y, x)),
    ("rot180", Orientation::Rot180, |x, y| (-x, -y)),
    ("rot270", Orientation::Rot270, |x, y| (y, -x)),
    ("flip_x", Orientation::FlipX, |x, y| (-x, y)),
    ("flip_y", Orientation::FlipY, |x, y| (x, -y)),
    ("swap_xy", Orientation::SwapXy, |x, y| (y, x)),
    ("swap_xy_flip", Orientation::SwapXyFlip, |x, y| (-y, -x)),
];

fn cells(universe: &Universe) -> Cells {
    let mut all = Vec::new();
    let _ = universe.try_for_each_cell(|x, y, state| {
        all.push((x, y, state));
        ControlFlow::<()>::Continue(())
    });
    all.sort_unstable();
    all
}

fn mapped(cells: &Cells, map: Map, (left, top): (i64, i64)) -> Cells {
    let turned: Vec<_> = cells.iter().map(|&(x, y, state)| (map(x, y), state)).collect();
    let first_x = turned.iter().map(|it| it.0.0).min().unwrap();
    let first_y = turned.iter().map(|it| it.0.1).min().unwrap();
    let moved = |&((x, y), state)| (x - first_x + left, y - first_y + top, state);
    let mut all: Cells = turned.iter().map(moved).collect();
    all.sort_unstable();
    all
}

fn printed(command: &mut Command) -> Vec<u8> {
    command.assert().success().get_output().stdout.clone()
}

fn result(command: &mut Command) -> Universe {
    Universe::read(&printed(command)[..]).unwrap()
}

fn of_text(text: &str) -> Universe {
    Universe::read(text.as_bytes()).unwrap()
}

fn advanced(id: &str, generations: u64) -> Universe {
    let mut universe = Universe::built_in(id).unwrap();
    universe.advance(generations).unwrap();
    universe
}

#[test]
fn a_part_is_advanced_then_transformed_then_placed() {
    for (name, orientation, map) in TRANSFORMS {
        let mut part = advanced("acorn", 37);
        let expected = mapped(&cells(&part), map, (-70, 9));
        let combined = result(&mut vivarium(&format!("combine acorn@-70,9,{name},37")));
        assert_eq!((cells(&combined), combined.generation()), (expected.clone(), 0), "{name}");

        let corner = |it: &Universe| it.bounds().map(|(x, y, ..)| (x, y));
        let (before, mut whole) = (corner(&part), Universe::new("Life").unwrap());
        part.transform(orientation).unwrap();
        whole.place(&part, -70, 9).unwrap();
        assert_eq!((cells(&whole), corner(&part)), (expected, before), "{name}");
    }
}

#[test]
fn the_result_keeps_its_place_and_can_be_fed_back() {
    let first = printed(&mut vivarium("combine glider@-5,7 xs4_33@20,-3"));
    let at_once = result(&mut vivarium("combine glider@-5,7 xs4_33@20,-3 blinker@0,0"));
    let fed_back = result(vivarium("combine - blinker@0,0").write_stdin(first.clone()));
    assert_eq!((cells(&fed_back), at_once.bounds()), (cells(&at_once), Some((-5, -3, 27, 13))));
    let twice = result(vivarium("combine -@0,0 -@-2^40,50 --rule B36/S23").write_stdin(first));
    assert_eq!(twice.bounds(), Some((-1 << 40, 0, (1 << 40) + 27, 63)));
    assert_eq!((twice.population(), twice.rule()), (18, "B36/S23".into()));
}

#[test]
fn a_files_name_may_hold_the_signs_of_a_place() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a@1,2"), "#CXRLE Pos=7,8\nx = 2, y = 1\n2o!").unwrap();
    vivarium("combine a@1,2 a@1,2@0,0,rot90 -o out.mc")
        .current_dir(&folder)
        .assert()
        .success()
        .stdout("");
    let saved = Universe::open(folder.path().join("out.mc"), &[]).unwrap();
    assert_eq!(cells(&saved), [(0, 0, 1), (0, 1, 1), (7, 8, 1), (8, 8, 1)]);
}

#[test]
fn an_overlap_is_reported_and_the_later_state_wins() {
    let mut command = vivarium("combine xs4_33@0,0 -@1,1");
    command.write_stdin("x = 2, y = 1, rule = LifeHistory\nDC!");
    let output = command.assert().success().get_output().clone();
    let warning = "vivarium: -@1,1: It covers 1 cell of the parts before it.\n";
    assert_eq!(String::from_utf8(output.stderr).unwrap(), warning);
    let both = Universe::read(&output.stdout[..]).unwrap();
    assert_eq!(cells(&both), [(0, 0, 1), (0, 1, 1), (1, 0, 1), (1, 1, 4), (2, 1, 3)]);
    assert_eq!(both.rule(), "LifeHistory");
}

#[test]
fn a_part_wraps_round_a_torus_after_it_has_run_on_the_plane() {
    let wrapped =
        result(&mut vivarium("combine xs4_33@13,-7 glider@-2,-2,identity,400 --rule Life:T10,12"));
    let mut expected = mapped(&cells(&advanced("glider", 0)), |x, y| (x, y), (-2, -2));
    expected.extend([(3, 5, 1), (4, 5, 1), (3, -6, 1), (4, -6, 1)]);
    expected.sort_unstable();
    assert_eq!((cells(&wrapped), wrapped.rule()), (expected, "B3/S23:T10,12".into()));
    let mut torus = Universe::new("Life:T10,0").unwrap();
    torus.place(&of_text("xs4_33"), 4, 1000).unwrap();
    assert_eq!(cells(&torus), [(-5, 1000, 1), (-5, 1001, 1), (4, 1000, 1), (4, 1001, 1)]);
}

#[test]
fn a_turned_part_runs_as_the_part_does_on_hexagons_and_with_arrows() {
    for source in
        ["x = 4, y = 3, rule = B2/S34H\n2obo$b2o$o2bo!", "x = 5, y = 2, rule = JvN29\nM3IL$4.I!"]
    {
        for (name, orientation, _) in TRANSFORMS {
            let (mut early, mut late) = (of_text(source), of_text(source));
            if source.contains('H') && matches!(name, "rot90" | "rot270") {
                assert!(early.transform(orientation).is_err() && cells(&early) == cells(&late));
                continue;
            }
            early.transform(orientation).unwrap();
            [&mut early, &mut late].into_iter().for_each(|it| it.advance(4).unwrap());
            late.transform(orientation).unwrap();
            let [early, late] = [early, late].map(|it| mapped(&cells(&it), |x, y| (x, y), (0, 0)));
            assert_eq!(early, late, "{name} of {source}");
        }
    }
}

#[test]
fn the_turns_that_hexagons_share_with_squares_move_their_cells_alike() {
    for (name, orientation, map) in [2, 6, 7].map(|index| TRANSFORMS[index]) {
        let mut part = of_text("x = 4, y = 3, rule = B2/S34H\n2obo$b2o$o2bo!");
        let expected = mapped(&cells(&part), map, (0, 0));
        part.transform(orientation).unwrap();
        assert_eq!(mapped(&cells(&part), |x, y| (x, y), (0, 0)), expected, "{name}");
    }
}

#[test]
fn a_part_with_more_cells_than_can_be_listed_is_turned_and_moved() {
    let generations = 3 * 10u64.pow(12);
    let mut gun = advanced("gosper-gun", generations);
    let (population, (x, y, width, height)) = (gun.population(), gun.bounds().unwrap());
    let near_the_gun = cells(&gun.cut(x, y, 200, 200).unwrap());
    let (_, _, near_width, near_height) = {
        let mut near = Universe::new("Life").unwrap();
        near_the_gun.iter().for_each(|&(x, y, state)| near.set_state(x, y, state).unwrap());
        near.bounds().unwrap()
    };
    for (name, map, (left, top)) in [
        ("rot90", TRANSFORMS[1].2, (-1_000_003, 17)),
        ("swap_xy", TRANSFORMS[6].2, (1 << 61, -5 - (1 << 61))),
    ] {
        let arguments = format!("combine gosper-gun@{left},{top},{name},{generations}");
        let mut turned = result(&mut vivarium(&arguments));
        assert_eq!(
            (turned.population(), turned.bounds()),
            (population, Some((left, top, height, width)))
        );
        let left = if name == "rot90" { left + (height - near_height) as i64 } else { left };
        let corner = turned.cut(left, top, near_height, near_width).unwrap();
        assert_eq!(cells(&corner), mapped(&near_the_gun, map, (left, top)), "{name}");
    }
}

#[test]
fn what_cannot_be_combined_is_refused_by_name_and_leaves_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (name, rule) in [
        ("high", "B36/S23"),
        ("hex", "B2/S34H"),
        ("small", "Life:T8"),
        ("large", "Life:T9"),
        ("b0", "B03/S23"),
    ] {
        fs::write(folder.path().join(name), format!("x = 3, y = 1, rule = {rule}\n3o!")).unwrap();
    }
    fs::write(folder.path().join("out.rle"), "precious").unwrap();
    for (parts, code, cause) in [
        ("", 2, "<PART>"),
        ("glider@1", 2, "not SOURCE@X,Y"),
        ("@1,2", 2, "not SOURCE@X,Y"),
        ("glider@1,2,rot90,1,000", 2, "not SOURCE@X,Y"),
        ("glider@2^63,0", 2, "not SOURCE@X,Y"),
        ("glider@1,2,left", 2, "“left” is not a transform"),
        ("glider@1,2,rot90,-1", 2, "Write a whole number"),
        ("nothing@1,2", 1, "nothing: "),
        (
            "glider high@9,9",
            1,
            "high@9,9: Its rule is B36/S23, and that of the parts before it is B3/S23",
        ),
        ("small large", 1, "large: It is on B3/S23:T9,9"),
        ("hex@0,0,rot90", 1, "Hexagons cannot"),
        ("glider@4,0 --rule Life:P10", 1, "does not fit on the board"),
        ("gosper-gun@0,0 --rule Life:T10", 1, "does not fit on the board"),
        ("glider@2^62-2,0", 1, "past the end of the plane"),
        ("glider@0,0,rot90,2^63", 1, "2^62"),
        ("b0 b0@9,9,identity,1", 1, "odd generation"),
    ] {
        let said =
            refusal(vivarium(&format!("combine {parts} -o out.rle")).current_dir(&folder), code);
        assert!(said.contains(cause), "{parts}: {said}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("out.rle")).unwrap(), "precious");
    assert_eq!(result(vivarium("combine b0@0,0,identity,3").current_dir(&folder)).generation(), 1);
}

#[test]
fn a_universe_is_cut_and_refuses_a_part_without_changing() {
    let mut whole = result(&mut vivarium("combine glider@0,0 xs4_33@10,10"));
    let before = cells(&whole);
    assert!(whole.place(&Universe::new("B36/S23").unwrap(), 0, 0).is_err());
    assert!(whole.place(&of_text("xs4_33"), i64::MAX, i64::MIN).is_err());
    for (x, width) in [(0, 0), (i64::MAX, u64::MAX), (i64::MIN, 0), (i64::MIN, 5)] {
        assert_eq!(whole.cut(x, 0, width, 20).unwrap().population(), 0);
    }
    assert_eq!(cells(&whole), before);
    let block = whole.cut(9, 9, 5, 5).unwrap();
    assert_eq!((block.bounds(), whole.population()), (Some((10, 10, 2, 2)), 5));
    whole.place(&block, 10, 10).unwrap();
    assert_eq!(cells(&whole.cut(i64::MIN, i64::MIN, u64::MAX, u64::MAX).unwrap()), before);
}
