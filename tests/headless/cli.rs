use std::fs;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};

const BINARY: &str = env!("CARGO_BIN_EXE_vivarium");

pub fn vivarium(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments.split_whitespace());
    command
}

pub fn json_of(command: &mut Command) -> Value {
    serde_json::from_slice(&command.assert().success().stderr("").get_output().stdout).unwrap()
}

pub fn refusal(command: &mut Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).stdout("").get_output().stderr.clone()).unwrap()
}

#[test]
fn run_reports_in_json() {
    let report = json_of(&mut vivarium(
        "run glider --rule b3s23:t64 -g 2^3 --engine dense --threads 2 --max-memory 9 --json",
    ));
    let bounds = json!({"x": 1, "y": 1, "width": 3, "height": 3});
    assert_eq!(
        report,
        json!({"rule": "B3/S23:T64,64", "generation": 8, "population": 5, "bounds": bounds, "engine": "dense"})
    );
    assert_eq!(
        json_of(&mut vivarium("run diehard --rule Life:P64 -g 130 --json"))["bounds"],
        Value::Null
    );
}

#[test]
fn run_reports_for_people() {
    let report = "Rule        B3/S23:P9,9\nGeneration  1\nPopulation  3\nBounds      1 × 3 at 0, -1\nEngine      dense\n";
    vivarium("run - -g 1")
        .write_stdin("x = 3, y = 1, rule = B3/S23:P9\n3o!")
        .assert()
        .success()
        .stdout(report);
}

#[test]
fn a_saved_run_goes_on_from_its_own_generation() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| json_of(vivarium(arguments).current_dir(&folder));
    run("run acorn --rule B3/S23:T70,50 -g 301 -o half.rle --json");
    assert_eq!(
        run("run half.rle -g 199 -o half.rle --json"),
        run("run acorn --rule B3/S23:T70,50 -g 5e2 --json")
    );
    assert!(
        fs::read_to_string(folder.path().join("half.rle")).unwrap().contains("Gen=500\n#N Acorn\n")
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_refused_job_names_its_cause_and_leaves_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.rle"), "#N x\nx = 1, y = 1\n2o\x1b[2J!").unwrap();
    fs::write(folder.path().join("out.rle"), "precious").unwrap();
    for (arguments, cause) in [
        ("run bad.rle -o out.rle", "bad.rle: line 3: “\u{fffd}” does not belong"),
        ("run glidre -o out.rle", "glidre: There is no such file"),
        ("run . -o out.rle", "cannot be read"),
        ("run glider --engine dense -o out.rle", "cannot run B3/S23."),
        ("run glider --engine tiles --rule R2,C2,S2,B3 -o out.rle", "cannot run R2"),
        ("run gosper-gun -g 1e18 -o out.rle", "Macrocell (.mc) holds"),
        ("run glider --rule Seeds -g 1e15 -o out.cells", "holds only Life"),
        ("run glider -g 5e9 -o out.rle", "from the origin. Macrocell (.mc) holds"),
        ("run glider --rule HighLife -g 5e9 -o out.lif", "Macrocell (.mc) holds"),
        ("run glider --rule HighLife -o out.lif", "RLE (.rle) holds"),
        ("run xs6_69", "cut off"),
        ("run glider --rule B9 -o out.rle", "only 8 neighbours"),
        ("run pulsar --rule Life:T9 -o out.rle", "does not fit on the board"),
        ("run glider --rule Life:T16384 --max-memory 10 -o out.rle", "--max-memory allows 10 MB"),
        ("run glider --rule Life:T9 -g 2^63 -o out.rle", "2^62"),
        ("run glider --rule Life:T9 -g 1e15 -o out.png", "picks the format"),
        (
            "run glider --rule Life:T9 -g 1e15 -o nowhere/out.rle",
            "nowhere/out.rle cannot be written",
        ),
        ("bad.rle", "line 3"),
    ] {
        let said = refusal(vivarium(arguments).current_dir(&folder), 1);
        assert!(said.contains(cause), "{arguments}: {said}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("out.rle")).unwrap(), "precious");
}

#[test]
fn a_run_on_the_plane_goes_on_from_its_macrocell_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| json_of(vivarium(arguments).current_dir(&folder));
    let halfway = run("run gosper-gun -g 5e17 -o gun.mc.gz --json");
    assert_eq!((&halfway["rule"], &halfway["engine"]), (&json!("B3/S23"), &json!("hashlife")));
    let report = run("run gun.mc.gz -g 5e17 --json");
    assert_eq!(report, run("run gosper-gun -g 1e18 --json"));
    // 10^18 is 10 more than a multiple of the period, and each period adds a glider.
    let at_100 = run("run gosper-gun -g 100 --engine tiles --json")["population"].as_u64().unwrap();
    assert_eq!(report["population"], at_100 + (10u64.pow(18) - 100) / 30 * 5);
}

#[test]
fn a_run_that_meets_its_memory_limit_saves_how_far_it_got() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "run acorn --rule B2/S -g 1e9 --max-memory 1 -o far.mc --json";
    let output = vivarium(arguments).current_dir(&folder).assert().code(1).get_output().clone();
    let (said, report) = (
        String::from_utf8(output.stderr).unwrap(),
        serde_json::from_slice::<Value>(&output.stdout).unwrap(),
    );
    let saved = json_of(vivarium("run far.mc --json").current_dir(&folder));
    assert!(
        said.contains(&format!("generation {}:", saved["generation"]))
            && said.contains("limit of 1 MB"),
        "{said}"
    );
    assert_eq!(report["generation"], saved["generation"]);
    let again =
        json_of(&mut vivarium(&format!("run acorn --rule B2/S -g {} --json", saved["generation"])));
    assert_eq!((&saved["population"], &saved["bounds"]), (&again["population"], &again["bounds"]));
}

#[test]
fn wrong_usage_exits_with_2() {
    for (arguments, cause) in [
        ("run", "<SOURCE>"),
        ("run glider -g many", "whole number"),
        ("run glider --threads 0", "--threads"),
        ("run glider --engine warp", "auto, dense"),
    ] {
        let said = refusal(&mut vivarium(arguments), 2);
        assert!(said.contains(cause), "{arguments}: {said}");
    }
}

#[test]
fn patterns_lists_the_library() {
    let list = json_of(&mut vivarium("patterns --json"));
    let row =
        |id: &str| list.as_array().unwrap().iter().find(|row| row["id"] == id).unwrap().clone();
    let pulsar = json!({"id": "pulsar", "name": "Pulsar", "family": "oscillator", "rule": "B3/S23", "kind": "oscillator", "period": 3, "credit": "John Conway, 1970", "facts": "Period 3"});
    assert_eq!(row("pulsar"), pulsar);
    assert_eq!(row("block")["kind"], "still_life");
    assert_eq!(
        row("gosper-gun"),
        json!({"id": "gosper-gun", "name": "Gosper glider gun", "family": "gun", "rule": "B3/S23", "credit": "Bill Gosper, 1970", "facts": "Fires every 30 generations"})
    );
    assert_eq!([&row("bug")["family"], &row("bug")["kind"]], ["other_rule", "spaceship"]);
    assert_eq!(list.as_array().unwrap().len(), vivarium::library::Entry::all().len());
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = std::process::Command::new(BINARY)
        .arg("patterns")
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn what_would_be_ignored_is_heeded_or_refused() {
    let mut plane = vivarium("run - --rule Life:P0,0 --json");
    assert_eq!(
        json_of(plane.write_stdin("x = 3, y = 1, rule = B3/S23:T9,9\n3o!"))["rule"],
        "B3/S23"
    );
    for (arguments, cause) in [
        ("render glider -o a.png --frames 5", "--frames does nothing"),
        ("render glider -o a.csv --area 0,0,3,3", "--area does nothing"),
        ("soup 2^48", "counting from 0"),
    ] {
        assert!(refusal(&mut vivarium(arguments), 1).contains(cause), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn only_an_ordinary_file_is_replaced() {
    let folder = tempfile::TempDir::new().unwrap();
    std::os::unix::fs::symlink("nowhere", folder.path().join("link.rle")).unwrap();
    let said = refusal(vivarium("run glider -o link.rle").current_dir(&folder), 1);
    assert!(said.contains("not an ordinary file"), "{said}");
}

#[test]
fn a_dash_sends_the_output_down_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        vivarium(arguments).current_dir(&folder).assert().success().get_output().clone()
    };
    for (generations, start) in [("100", "#CXRLE"), ("1e12", "[M2]")] {
        let piped = run(&format!("run acorn -g {generations} -o - --json"));
        assert!(piped.stdout.starts_with(start.as_bytes()));
        let said = String::from_utf8(piped.stderr).unwrap();
        let report: Value = serde_json::from_str(said.lines().last().unwrap()).unwrap();
        let again = json_of(vivarium("run - --json").write_stdin(piped.stdout));
        for field in ["generation", "population", "bounds"] {
            assert_eq!(again[field], report[field]);
        }
    }
    assert_eq!(run("run glider -o -").stderr, b"");
    assert!(run("render glider -o -").stdout.starts_with(b"\x89PNG"));
    assert!(run("render glider -g 1 -o - --format csv").stdout.ends_with(b"1,5\n"));
    assert_eq!(run("search --soups 2 -o -").stdout, run("search --soups 2 --json").stdout);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_source_with_several_patterns_says_how_many() {
    let mut run = vivarium("run - --json");
    let output = run.write_stdin("o$o!\n2o$o!\n2o$2o!").assert().success().get_output().clone();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["population"], 2);
    assert!(String::from_utf8(output.stderr).unwrap().contains("It holds 3 patterns"));
    let text = "o$o!\n2o$o!\n2o$2o!";
    assert_eq!(json_of(vivarium("run - --pattern 2 --json").write_stdin(text))["population"], 3);
    let block = json_of(vivarium("identify - --pattern 3 --json").write_stdin(text));
    assert_eq!(block["apgcode"], "xs4_33");
    assert!(refusal(vivarium("run - --pattern 4").write_stdin(text), 1).contains("it holds 3"));
    assert!(refusal(&mut vivarium("run glider --pattern 2"), 1).contains("it holds only one"));
}

/// The kernel shows which signals a process catches, and which it blocks.
#[cfg(target_os = "linux")]
#[test]
fn a_search_under_nohup_goes_on_ignoring_a_hang_up() {
    const HANG_UP: u64 = 1;
    const TERM: u64 = 1 << 14;
    let folder = tempfile::tempdir().unwrap();
    let mut search = std::process::Command::new("nohup")
        .args([BINARY, "search", "--soups", "1e12", "--threads", "1", "-o", "cut.json"])
        .current_dir(&folder)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let id = search.id().to_string();
    let signals = |field: &str| {
        let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap()
    };
    let is_ready = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        signals("SigCgt:") & TERM != 0 && signals("SigBlk:") & HANG_UP != 0
    });
    std::process::Command::new("kill").args(["-TERM", &id]).status().unwrap();
    assert_eq!((is_ready, search.wait().unwrap().code()), (true, Some(1)));
    assert!(folder.path().join("cut.json").is_file());
}
