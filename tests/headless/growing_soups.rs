//! Soups that make a gun, a puffer or something else that grows for ever.

use serde_json::{Value, json};

use crate::cli::{json_of, vivarium};

/// Returns what grows in one soup, and the count of its other objects.
fn census(options: &str, soup: u64) -> (Value, u64) {
    let report =
        json_of(&mut vivarium(&format!("search {options} --first {soup} --soups 1 --json")));
    assert_eq!([&report["unsettled"], &report["exploded"]], [0, 0], "{options}");
    let [growing] = &report["growing"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!((&growing["soup"], &growing["kind"]), (&json!(soup), &json!("growing")));
    assert!(report["objects"].as_array().unwrap().contains(growing));
    let others = report["total_objects"].as_u64().unwrap() - growing["count"].as_u64().unwrap();
    (json!([growing["name"], growing["period"], growing["speed"], growing["count"]]), others)
}

#[test]
fn a_puffer_is_reported_with_its_period_and_its_trail_is_not_counted() {
    let puffer = json!(["Puffer, period 170", 170, "13c/170", 1]);
    assert_eq!(census("--rule B368/S245 --seed 0", 159), (puffer, 0));
}

#[test]
fn a_switch_engine_leaves_the_rest_of_its_soup_to_be_counted() {
    assert_eq!(census("--seed 1", 48774), (json!(["Puffer, period 384", 384, "c/12", 1]), 163));
}

#[test]
fn people_are_shown_what_grows() {
    let shown =
        vivarium("search --rule B368/S245 --seed 0 --first 159 --soups 1").output().unwrap();
    let shown = String::from_utf8(shown.stdout).unwrap();
    assert!(shown.split_once("Growing").unwrap().1.contains("159  Puffer, period 170"), "{shown}");
}

#[test]
fn a_lengthening_line_is_described_by_its_population() {
    let options = "--rule B2cein3ckanyr4ekr5cey6ceka/S1ce2ekai3anyq4ci5qj --symmetry full";
    assert_eq!(census(options, 118).0, json!(["Growth, period 2", 2, null, 1]));
}
