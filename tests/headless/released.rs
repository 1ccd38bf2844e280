//! The names and the output that other programs, and stored progress, rely on.

use assert_cmd::Command;
use serde_json::Value;
use vivarium::Universe;
use vivarium::library::Lesson;

/// These stay, but their values are for people, or say how an answer was reached.
const FREE_FIELDS: [&str; 5] = ["name", "facts", "credit", "searched", "engine"];

fn output(arguments: &str) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vivarium"));
    command.args(arguments.split(' ')).assert().success().get_output().stdout.clone()
}

/// Each line has arguments, a tab, and what they print.
fn transcript(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().map(|line| line.split_once('\t').unwrap())
}

/// Fields and list items may have been added, but the items keep their order.
fn still_says(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released.iter().all(|(field, value)| {
            let is_free = FREE_FIELDS.contains(&field.as_str());
            now.get(field).is_some_and(|now| is_free || still_says(now, value))
        }),
        (Value::Array(now), Value::Array(released))
            if released.first().is_some_and(Value::is_object) =>
        {
            let mut now = now.iter();
            released.iter().all(|item| now.any(|now| still_says(now, item)))
        }
        _ => now == released,
    }
}

#[test]
fn the_json_keeps_its_fields_and_their_values() {
    for (arguments, released) in transcript(include_str!("../released/json-1.tsv")) {
        let now = serde_json::from_slice(&output(&format!("{arguments} --json"))).unwrap();
        assert!(still_says(&now, &serde_json::from_str(released).unwrap()), "{arguments}: {now}");
    }
}

#[test]
fn every_symmetry_keeps_its_soups() {
    for (arguments, released) in transcript(include_str!("../released/soups-1.tsv")) {
        let now = String::from_utf8(output(arguments)).unwrap();
        let cells = now.lines().filter(|line| !line.starts_with(['#', 'x']));
        assert_eq!(cells.collect::<String>(), released, "{arguments}");
    }
}

#[test]
fn every_pattern_keeps_its_id() {
    for id in include_str!("../released/patterns-1.txt").lines() {
        assert!(Universe::built_in(id).is_some(), "{id}");
    }
}

#[test]
fn every_step_keeps_the_id_that_progress_is_stored_under() {
    let lessons = || Lesson::all().iter().chain(Lesson::challenges());
    for id in include_str!("../released/steps-1.txt").lines() {
        assert!(lessons().flat_map(|lesson| &lesson.steps).any(|step| step.id == id), "{id}");
    }
}
