//! `vivarium find`.

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;
use vivarium::Universe;

use crate::cli::{json_of, refusal, vivarium};

fn find(arguments: &str) -> Command {
    vivarium(&format!("find {arguments}"))
}

fn printed(command: &mut Command) -> Vec<u8> {
    command.assert().success().get_output().stdout.clone()
}

fn report(arguments: &str) -> Value {
    json_of(find(arguments).arg("--json"))
}

fn read(rle: &Value) -> Universe {
    Universe::read(rle.as_str().unwrap().as_bytes()).unwrap()
}

#[test]
fn a_parent_becomes_the_source_in_its_place_however_it_is_delivered() {
    let folder = TempDir::new().unwrap();
    printed(find("parent glider -g 2 -o past.rle").current_dir(&folder));
    let glider = Universe::built_in("glider").unwrap();
    for mut parent in [
        read(&report("parent glider -g 2")["rle"]),
        Universe::open(folder.path().join("past.rle"), &[]).unwrap(),
        Universe::read(&printed(&mut find("parent glider -g 2"))[..]).unwrap(),
        Universe::read(&printed(&mut find("parent glider -g 2 -o - --json"))[..]).unwrap(),
    ] {
        parent.advance(2).unwrap();
        assert_eq!((parent.bounds(), parent.population()), (glider.bounds(), 5));
    }
}

#[test]
fn none_and_unknown_are_successes_that_write_no_file() {
    let folder = TempDir::new().unwrap();
    assert_eq!(
        report("parent garden-of-eden --loose"),
        json!({"outcome": "none", "garden_of_eden": true})
    );
    assert_eq!(report("oscillator --period 3 --box 4x4"), json!({"outcome": "none"}));
    let hard = "oscillator --period 19 --box 15x15 --seconds 0.05";
    assert_eq!(report(hard), json!({"outcome": "unknown"}));
    assert!(
        printed(find(hard).args(["-o", "no.rle"]).current_dir(&folder)).starts_with(b"Unknown")
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn still_says_how_many_cells_it_added() {
    let output = printed(find("still - --json").write_stdin("x = 2, y = 2\n2o$o!"));
    let report: Value = serde_json::from_slice(&output).unwrap();
    assert_eq!((&report["added"], &report["fewest"]), (&json!(1), &json!(true)));
    assert_eq!(read(&report["rle"]).census().unwrap()["xs4_33"], 1);
}

#[test]
fn a_spaceship_keeps_its_rule_its_board_and_its_symmetry() {
    let arguments =
        "spaceship --period 1 --move -1,0 --box 2x4 --rule B2/S:T9,9 --symmetry mirror_top_bottom";
    let mut ship = read(&report(arguments)["rle"]);
    let (x, y, width, height) = ship.bounds().unwrap();
    ship.advance(1).unwrap();
    assert_eq!((ship.rule(), ship.bounds()), ("B2/S:T9,9".into(), Some((x - 1, y, width, height))));
}

#[test]
fn a_placement_can_be_handed_to_combine() {
    let report = report("placements gosper-gun eater --area 30,16,4,4");
    let (group, place) = (&report["groups"][0], &report["groups"][0]["placements"][0]);
    assert_eq!(
        (&report["complete"], &group["kind"], &group["period"]),
        (&json!(true), &json!("repeats"), &json!(30))
    );
    let part =
        format!("eater@{},{},{}", place["x"], place["y"], place["transform"].as_str().unwrap());
    let combined = printed(vivarium("combine gosper-gun").arg(part));
    assert_eq!(report["rle"], String::from_utf8(combined).unwrap());
}

#[test]
fn refusals_name_their_cause() {
    for (arguments, code, cause) in [
        ("parent glider --rule 345/2/4", 1, "two states"),
        ("parent glider -g 1e12", 1, "1 to 100 generations"),
        ("parent glider -o past.txt.zip", 1, "past.txt.zip"),
        ("oscillator --period 3 --box 500x500", 1, "79 × 79 cells would do"),
        ("oscillator --period 3 --box 2^63x2^63", 1, "does not fit"),
        ("oscillator --period 3 --box 7", 2, "such as 16x5"),
        ("oscillator --period 3 --box 7x7 --seconds nan", 2, "number of seconds"),
        ("spaceship --period 3 --box 7x7 --move 0,0", 2, "not both 0"),
        ("placements glider blinker --area 0,0,9,9", 1, "not a still life"),
        ("placements - - --area 0,0,9,9", 1, "only one"),
    ] {
        let said = refusal(&mut find(arguments), code);
        assert!(said.contains(cause), "{arguments}: {said}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_search_reports_unknown_and_fails() {
    use std::process::{Command, Stdio};
    // A signal that comes before the search listens for one ends it at once.
    let printed = (0..8).find_map(|tries| {
        let search = Command::new(env!("CARGO_BIN_EXE_vivarium"))
            .args("find oscillator --period 19 --box 15x15 --json".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100 << tries));
        Command::new("kill").args(["-INT", &search.id().to_string()]).status().unwrap();
        let output = search.wait_with_output().unwrap();
        (output.status.code() == Some(1)).then_some(output.stdout)
    });
    assert_eq!(printed.unwrap(), b"{\"outcome\":\"unknown\"}\n");
}
