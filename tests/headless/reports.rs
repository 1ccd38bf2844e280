//! The commands of the soup search, and its stored reports.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use vivarium::pattern::Symmetry;
use vivarium::search::SearchReport;

use crate::cli::{json_of, refusal, vivarium};
use crate::search::{own, report};

/// `vivarium search --soups 12 --seed 3`, as the first release wrote it.
const SAMPLE: &str = include_str!("../released/search-1.json");

fn inside(folder: &TempDir, arguments: &str) -> assert_cmd::Command {
    let mut command = vivarium(arguments);
    command.current_dir(folder);
    command
}

fn folder_with_sample() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.json"), SAMPLE).unwrap();
    folder
}

#[test]
fn each_version_is_still_read_and_means_the_same() {
    let counts = |report: SearchReport| {
        let rows = report.findings.census.rows();
        let rows = rows.iter().map(|(code, row)| (code.to_string(), row.count, row.soup));
        (rows.collect::<Vec<_>>(), report.findings.longest_lived, report.covers)
    };
    let fresh = report(own(3, Symmetry::None), 0..12, 1);
    assert_eq!(counts(SearchReport::from_json(SAMPLE).unwrap()), counts(fresh));

    for stored in [
        SAMPLE,
        include_str!("../released/search-1-gap.json"),
        include_str!("../released/search-1-unsettled.json"),
        include_str!("../released/search-2.json"),
        include_str!("../released/search-2-catagolue.json"),
    ] {
        let [before, after]: [Value; 2] =
            [stored, &SearchReport::from_json(stored).unwrap().to_json()]
                .map(|text| serde_json::from_str(text).unwrap());
        assert_eq!(before, after);
    }
}

#[cfg(unix)]
#[test]
fn a_search_that_is_told_to_stop_saves_its_report_and_says_how_to_go_on() {
    use std::process::{Command, Stdio};
    for signal in ["-INT", "-TERM"] {
        let folder = TempDir::new().unwrap();
        // A signal that comes before the search listens for one ends it at once.
        let said = (0..8).find_map(|tries| {
            let search = Command::new(env!("CARGO_BIN_EXE_vivarium"))
                .args(["search", "--soups", "1e12", "--threads", "1", "-o", "cut.json"])
                .current_dir(&folder)
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            std::thread::sleep(std::time::Duration::from_millis(100 << tries));
            Command::new("kill").args([signal, &search.id().to_string()]).status().unwrap();
            let output = search.wait_with_output().unwrap();
            (output.status.code() == Some(1)).then(|| String::from_utf8(output.stderr).unwrap())
        });
        let done = SearchReport::read(&folder.path().join("cut.json")).unwrap().findings.soups;
        assert!(said.unwrap().contains(&format!("--first {done} --soups")));
    }
}

#[test]
fn reports_of_the_first_method_merge_with_each_other_and_stay_so() {
    let folder = folder_with_sample();
    let mut far: Value = serde_json::from_str(SAMPLE).unwrap();
    far["covers"] = json!([{"first": 100, "last": 111}]);
    for list in ["objects", "longest_lived"] {
        for row in far[list].as_array_mut().unwrap() {
            row["soup"] = json!(row["soup"].as_u64().unwrap() + 100);
        }
    }
    fs::write(folder.path().join("b.json"), far.to_string()).unwrap();
    let all = json_of(&mut inside(&folder, "merge a.json b.json --json"));
    assert_eq!([&all["version"], &all["method"], &all["soups"]], [1, 1, 24]);
}

#[test]
fn a_search_that_is_killed_goes_on_from_its_report_to_the_same_result() {
    use std::process::{Command, Stdio};
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.json");
    let mut endless = Command::new(env!("CARGO_BIN_EXE_vivarium"))
        .args("search --soups 1e12 --seed k_abc --first 5 -o a.json".split(' '))
        .current_dir(&folder)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while !path.exists() {
        assert_eq!(endless.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    endless.kill().unwrap();
    endless.wait().unwrap();
    let done = SearchReport::read(&path).unwrap().findings.soups;
    assert!(done > 0);

    let search = format!("search --soups {} --seed k_abc --first 5 --json", done + 20);
    let whole = inside(&folder, &search).output().unwrap().stdout;
    // The second time, nothing is left to run.
    for _ in 0..2 {
        let resumed = inside(&folder, &format!("{search} --threads 1 -o a.json")).output().unwrap();
        assert!(String::from_utf8(resumed.stderr).unwrap().contains("Going on from"));
        assert_eq!([&resumed.stdout, &fs::read(&path).unwrap()], [&whole; 2]);
    }
    let other = inside(&folder, "search --soups 3 -o a.json").output().unwrap();
    assert!(String::from_utf8(other.stderr).unwrap().contains("not a report that this search"));
    assert_eq!(SearchReport::read(&path).unwrap().findings.soups, 3);
}

#[test]
fn a_report_is_read_however_large_it_is() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.json");
    fs::write(&path, SAMPLE.to_owned() + &" ".repeat(33 << 20)).unwrap();
    assert_eq!(SearchReport::read(&path), SearchReport::from_json(SAMPLE));
}

#[test]
fn two_shards_merged_equal_the_unsharded_run() {
    let folder = TempDir::new().unwrap();
    // Under the second rule, objects have no apgcode.
    for search in
        ["search --soups 301 --seed 9", "search --soups 41 --rule 23/3/3 --symmetry mirror"]
    {
        let whole = inside(&folder, &format!("{search} --json")).output().unwrap().stdout;
        for shard in 1..=2 {
            inside(&folder, &format!("{search} --shard {shard}/2 -o {shard}.json"))
                .assert()
                .success();
        }
        inside(&folder, "merge 2.json 1.json --json -o 1.json")
            .assert()
            .success()
            .stdout(whole.clone());
        assert_eq!(fs::read(folder.path().join("1.json")).unwrap(), whole);
    }
}

#[test]
fn overlap_and_other_settings_are_refused_by_name() {
    let folder = TempDir::new().unwrap();
    inside(&folder, "search --seed 3 --soups 12 -o a.json").assert().success();
    inside(&folder, "search --seed 3 --first 50 --soups 2 -o far.json").assert().success();
    for (options, cause) in [
        ("--seed 3 --first 10", "they overlap in soups 10 to 11"),
        ("--seed 4 --first 12", "the seed is 3 in one and 4 in the other"),
        ("--seed k_3 --first 12", "the seed is 3 in one and k_3 in the other"),
        ("--seed 3 --rule HighLife", "the rule is B3/S23 in one and B36/S23"),
        ("--seed 3 --first 12 --symmetry full", "the symmetry is none in one and full"),
    ] {
        inside(&folder, &format!("search --soups 3 {options} -o b.json")).assert().success();
        let said = refusal(&mut inside(&folder, "merge a.json far.json b.json -o all.json"), 1);
        assert!(said.contains(&format!("a.json and b.json cannot be merged: {cause}")), "{said}");
    }
    fs::write(folder.path().join("b.json"), SAMPLE).unwrap();
    assert!(refusal(&mut inside(&folder, "merge b.json far.json"), 1).contains("the method is 1"));
    assert!(!folder.path().join("all.json").exists());
}

#[test]
fn a_damaged_report_is_refused_with_its_fault() {
    let cases = [
        ("/version", json!(3), "version 3"),
        ("/format", json!("other"), "not a search report"),
        ("/rule", json!("B9"), "damaged"),
        ("/symmetry", json!("C3"), "“symmetry”"),
        ("/symmetry", json!("C1"), "“symmetry”"),
        ("/seed", json!("k_abc"), "“symmetry”"),
        ("/seed", json!(-1), "damaged"),
        ("/soups", json!(13), "“soups”"),
        ("/covers/0/last", json!(u64::MAX), "“covers”"),
        ("/covers", json!([{"first": 0, "last": 5}, {"first": 5, "last": 10}]), "“covers”"),
        ("/exploded", json!(13), "“exploded”"),
        ("/unsettled_soups", json!([1]), "“unsettled”"),
        ("/objects/0/count", json!(u64::MAX), "“total_objects”"),
        ("/objects/0/count", json!(-1), "damaged"),
        ("/objects/0/apgcode", json!("xs4_\u{1b}[2J"), "“apgcode”"),
        ("/objects/3/apgcode", json!("xs4_33"), "“xs4_33”"),
        ("/objects/0/soup", json!(u64::MAX), "damaged"),
        ("/objects/0/apgcode", json!("2o$2o!"), "“apgcode”"),
        ("/objects/0/kind", json!("growing"), "“kind”"),
        ("/objects/0/period", json!(0), "“period”"),
        ("/longest_lived/0/soup", json!(12), "“longest_lived”"),
        ("/longest_lived", json!(vec![json!({"soup": 1, "lifespan": 5}); 2]), "“longest_lived”"),
    ];
    for (field, value, fault) in cases {
        let mut report: Value = serde_json::from_str(SAMPLE).unwrap();
        *report.pointer_mut(field).unwrap() = value;
        let said = SearchReport::from_json(&report.to_string()).unwrap_err().to_string();
        assert!(said.contains(fault), "{field}: {said}");
    }
    assert!(
        (0..SAMPLE.trim_end().len()).all(|end| SearchReport::from_json(&SAMPLE[..end]).is_err())
    );

    let folder = TempDir::new().unwrap();
    fs::File::create(folder.path().join("huge.json")).unwrap().set_len(33 << 20).unwrap();
    assert!(refusal(&mut inside(&folder, "merge huge.json"), 1).contains("over 32 MB"));
}

#[test]
fn a_report_may_come_from_a_windows_shell_and_cannot_steer_a_terminal() {
    let folder = TempDir::new().unwrap();
    let text = format!("\u{feff}{}\r\n", SAMPLE.replace("Block", "\\u001b[2JBlock"));
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("a.json"), bytes).unwrap();
    let shown =
        String::from_utf8(inside(&folder, "merge a.json").output().unwrap().stdout).unwrap();
    assert!(
        shown.contains("Soups      12 (0–11)") && shown.contains("\u{fffd}[2JBlock"),
        "{shown}"
    );
}

#[test]
fn the_longest_lived_soup_can_be_printed_and_lives_that_long() {
    let veteran =
        &json_of(&mut inside(&folder_with_sample(), "merge a.json --json"))["longest_lived"][0];
    let soup = vivarium(&format!("soup {} --seed 3", veteran["soup"])).output().unwrap().stdout;
    assert_eq!(
        json_of(vivarium("identify - --json").write_stdin(soup))["since"],
        veteran["lifespan"]
    );
}

#[test]
fn a_search_that_cannot_be_run_or_saved_is_refused_at_once() {
    for (options, code, cause) in [
        ("--shard 0/2", 2, "K from 1 to N"),
        ("--shard 3/2", 2, "K from 1 to N"),
        ("--seed 1e99", 2, "A seed is a whole number"),
        ("--seed k/abc", 2, "A seed is a whole number"),
        ("--seed k_abc --symmetry mirror", 1, "needs a whole number"),
        ("--rule Life:T64", 1, "infinite plane"),
        ("--rule LifeHistory", 1, "without History"),
        ("--first 2^48", 1, "go beyond"),
        ("-o no/such/folder.json", 1, "folder.json"),
    ] {
        let said = refusal(&mut vivarium(&format!("search --soups 1e12 {options}")), code);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_search_keeps_what_its_file_held_and_leaves_one_that_is_in_use() {
    let folder = folder_with_sample();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    inside(&folder, "search --soups 3 -o a.json").assert().success();
    let three = read("a.json");
    let fewer = inside(&folder, "search --soups 2 -o a.json").output().unwrap();
    assert!(String::from_utf8(fewer.stderr).unwrap().contains("kept in a.json.kept-2"));
    assert_eq!([read("a.json.kept-1"), read("a.json.kept-2")], [SAMPLE, &three]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);

    let lock = fs::File::create(folder.path().join("a.json.lock")).unwrap();
    lock.lock().unwrap();
    assert!(
        refusal(&mut inside(&folder, "search --soups 9 -o a.json"), 1).contains("Another search")
    );
    assert!(
        SearchReport::from_json(&read("a.json")).unwrap().covers.into_iter().flatten().eq(0..2)
    );
}

#[test]
fn a_search_counts_what_a_census_of_its_soup_does() {
    let counts = |found: Value| {
        let rows = found["objects"].as_array().unwrap().iter();
        BTreeMap::from_iter(rows.map(|row| (row["apgcode"].to_string(), row["count"].to_string())))
    };
    for (symmetry, seed, soup, rule) in [
        // A flotilla, an oscillator whose parts lie apart, four pulsars, and two blocks side by side.
        ("D2_+1", "k_puf", 1454, "b3s23"),
        ("D2_+1", "k_q", 1723, "b3s2-i34q"),
        ("D8_1", "k_puf", 13694, "b3s23"),
        ("D4_+1", "k_q", 355, "b3s23"),
    ] {
        let options = format!("--seed {seed} --symmetry {symmetry} --rule {rule} --first {soup}");
        let address = format!("catagolue.hatsya.com/hashsoup/{symmetry}/{seed}{soup}/{rule}");
        assert_eq!(
            counts(json_of(&mut vivarium(&format!("search {options} --soups 1 --json")))),
            counts(json_of(vivarium("census -g 5000 --json").arg(format!(" {address} ")))),
        );
    }
}
