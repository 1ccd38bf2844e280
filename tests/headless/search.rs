use std::collections::BTreeMap;
use std::time::Duration;

use proptest::prelude::*;
use vivarium::analysis::{identify_pattern, take_census};
use vivarium::engine::{Kernel, Resources, SoupEngine};
use vivarium::format::read;
use vivarium::pattern::{HashSymmetry, Pattern, Point, Symmetry};
use vivarium::rule::Rule;
use vivarium::search::{
    Findings, ParallelSearch, SearchError, SearchReport, SearchSettings, SoupCensus, SoupCensusRow,
    SoupSearch, Soups,
};
use vivarium::task::Budget;

use crate::support::{any_family, cells_at, seeded};

fn under(rule: &str) -> SearchSettings {
    SearchSettings { rule: rule.parse().unwrap(), ..SearchSettings::default() }
}

pub fn own(seed: u64, symmetry: Symmetry) -> SearchSettings {
    SearchSettings { soups: Soups::Own { seed, symmetry }, rule: Rule::life() }
}

fn findings(settings: SearchSettings, soups: u64) -> Findings {
    let mut search = SoupSearch::new(settings).unwrap();
    search.work_until(soups, Budget::UNLIMITED);
    search.findings().clone()
}

pub fn report(
    settings: SearchSettings,
    soups: std::ops::Range<u64>,
    threads: usize,
) -> SearchReport {
    let resources = Resources { threads, ..Resources::default() };
    let mut search = ParallelSearch::new(settings, soups, resources).unwrap();
    search.run(|_| true);
    search.report().clone()
}

fn assert_soup_engine_follows_the_others(settings: SearchSettings, index: u64, intervals: u64) {
    let soup = settings.board(index);
    let mut engine = soup.start(Resources::default());
    let mut cells_of = |generation| cells_at(&mut *engine, generation).states().collect::<Vec<_>>();
    let (before, after) = (
        cells_of(intervals * SoupEngine::INTERVAL - 8),
        cells_of(intervals * SoupEngine::INTERVAL),
    );
    let only_in = |one: &[_], other: &[_]| {
        one.iter().filter(|&cell: &&(Point, u8)| other.binary_search(cell).is_err()).count() as u32
    };
    for mut soup_engine in
        Kernel::available().into_iter().filter_map(|kernel| SoupEngine::new(&settings.rule, kernel))
    {
        // What it ran before must leave no trace.
        soup_engine.start(&settings.soup(index + 1));
        soup_engine.advance();
        soup_engine.start(&soup.cells);
        let changes =
            std::iter::repeat_with(|| soup_engine.advance()).flatten().nth(intervals as usize - 1);
        assert_eq!(soup_engine.cells(), after);
        assert_eq!(soup_engine.population(), after.len() as u64);
        assert_eq!(changes, Some([only_in(&after, &before), only_in(&before, &after)]));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_soup_engine_runs_any_rule_of_its_kind_as_the_engines_do(rule in any_family(), seed: u64) {
        prop_assume!(SoupEngine::new(&rule, Kernel::best()).is_some());
        assert_soup_engine_follows_the_others(SearchSettings { rule, ..own(seed, Symmetry::None) }, 0, 3);
    }
}

#[test]
fn the_soup_engine_accounts_for_the_gliders_and_the_tiles_that_it_drops() {
    (0..60).for_each(|index| {
        assert_soup_engine_follows_the_others(SearchSettings::default(), index, 60)
    });
    // The first lives long, and the second has a ship that is not a glider.
    assert_soup_engine_follows_the_others(SearchSettings::default(), 2555, 450);
    assert_soup_engine_follows_the_others(SearchSettings::default(), 189, 2000);
}

#[test]
fn the_soup_engine_takes_soups_that_lie_on_several_tiles() {
    for symmetry in HashSymmetry::ALL {
        let soups = Soups::Catagolue { seed: "k_abc".into(), symmetry };
        assert_soup_engine_follows_the_others(SearchSettings { soups, rule: Rule::life() }, 0, 20);
    }
}

#[test]
fn soups_never_change() {
    let first = "obo2bo2bobob4o$bo3bo4bo3bo$b4ob2ob3obo$2bobo6b2obo$6b3obob2obo$bo2bo3bob2o2bo$\
        3obo2b2o3bo2bo$bo3bob4o2bo$2ob3obobo5bo$bob2o4bo3b3o$2b7o3b2o$7bo2b2o3bo$bo3b2o3bo4bo$\
        obobobob3o2bo$2ob2ob2o5bo$4bobo4b2o!";
    let far = "3obo2b2o2bob3o$ob3o2b2o2b3obo$2o2b3o2b3o2b2o$bo2bob4obo2bo$4o2b4o2b4o$2bo10bo$\
        2b3obo2bob3o$2ob2o6b2ob2o$2ob2o6b2ob2o$2b3obo2bob3o$2bo10bo$4o2b4o2b4o$bo2bob4obo2bo$\
        2o2b3o2b3o2b2o$ob3o2b2o2b3obo$3obo2b2o2bob3o!";
    let cells = |rle: &str| -> Pattern {
        read(format!("#CXRLE Pos=-8,-8\nx = 16, y = 16\n{rle}").as_bytes(), None).unwrap().pattern
    };
    assert_eq!(SearchSettings::default().soup(0), cells(first));
    let other = own(7, Symmetry::Full);
    assert_eq!(other.soup(123_456_789_012), cells(far));
}

#[test]
fn the_census_and_the_lifespans_are_those_of_the_general_engine_and_the_analysis() {
    let turned = own(0, Symmetry::QuarterTurn);
    let cases = [
        (SearchSettings::default(), 120),
        (turned, 30),
        (under("B3/S2-i34q"), 20),
        (under("B2/S34H"), 20),
        (under("23/3/3"), 20),
    ];
    for (settings, soups) in cases {
        let (mut objects, mut lifespans) = (BTreeMap::new(), Vec::new());
        for index in 0..soups {
            let mut identification = identify_pattern(settings.board(index), Resources::default());
            let since = identification.work(Budget::UNLIMITED).unwrap().fate.unwrap().since();
            lifespans.push((since, index));
            let mut engine = settings.board(index).start(Resources::default());
            // Late enough for the ships to be clear of the debris.
            engine.advance_to(since + 2000, Budget::UNLIMITED).unwrap();
            let tally = take_census(engine.snapshot()).work(Budget::UNLIMITED).unwrap().unwrap();
            assert_eq!(tally.active, []);
            for row in tally.rows {
                let shape: Vec<_> = row.species.sample().states().collect();
                objects.entry(shape).or_insert((0, index)).0 += row.count() as u64;
            }
        }
        let found = findings(settings.clone(), soups);
        let line = |(_, row): (_, &SoupCensusRow)| {
            (row.species.sample().states().collect(), (row.count, row.soup))
        };
        assert_eq!(found.census.rows().into_iter().map(line).collect::<BTreeMap<_, _>>(), objects);
        lifespans.sort_by_key(|&(since, _)| std::cmp::Reverse(since));
        let longest: Vec<_> = found.longest_lived.iter().map(|it| (it.lifespan, it.soup)).collect();
        assert_eq!(longest, lifespans[..10], "{settings:?}");
    }
}

/// Catagolue has counted 21.85 objects a soup, and 6.75 blocks.
fn assert_life_is_near_catagolue(soups: u64, tolerance: f64) {
    let found = report(SearchSettings::default(), 0..soups, 2).findings;
    let blocks = found.census.rows().into_iter().find(|(code, _)| *code == "xs4_33").unwrap().1;
    for (count, known) in [(found.census.total(), 21.85), (blocks.count, 6.75)] {
        assert!((count as f64 / soups as f64 / known - 1.0).abs() < tolerance, "{count}");
    }
}

#[test]
fn a_few_soups_leave_roughly_what_catagolue_has_counted() {
    assert_life_is_near_catagolue(2000, 0.08);
}

#[test]
#[ignore = "it takes minutes without --release"]
fn many_soups_leave_what_catagolue_has_counted() {
    assert_life_is_near_catagolue(100_000, 0.02);
}

#[test]
fn threads_slices_and_shards_change_nothing() {
    let settings = own(5, Symmetry::None);
    let whole = report(settings.clone(), 0..600, 1);
    assert_eq!(report(settings.clone(), 0..600, 3), whole);

    let mut merged = report(settings.clone(), 400..600, 1);
    merged.merge(&report(settings.clone(), 0..1, 1)).unwrap();
    assert_eq!(merged.covers, [0..1, 400..600]);
    merged.merge(&report(settings.clone(), 1..400, 2)).unwrap();
    assert_eq!(merged, whole);

    let (mut search, mut slices) = (SoupSearch::new(settings.clone()).unwrap(), 0);
    while search.findings().soups < 600 {
        search.work_until(600, Budget::of(Duration::ZERO));
        slices += 1;
    }
    assert!(slices > 1200, "a soup can be put aside in the middle");
    assert_eq!(SearchReport::new(settings, 0, search.findings()), whole);
}

#[test]
fn a_search_that_is_stopped_says_which_soups_it_ran_and_another_goes_on_from_that() {
    let search = |settings, soups, threads| {
        ParallelSearch::new(settings, soups, Resources { threads, ..Resources::default() }).unwrap()
    };
    let settings = SearchSettings::default;
    let mut first = search(settings(), 100..200, 3);
    first.run(|number| number < 40);
    let cut = first.report().clone();
    assert!((40..=42).contains(&cut.findings.soups));
    assert_eq!(cut, report(settings(), 100..first.rest().start, 1));

    for (settings, soups) in
        [(settings(), 99..200), (settings(), 100..130), (own(1, Symmetry::None), 100..200)]
    {
        assert!(!search(settings, soups, 1).resume(cut.clone()));
    }
    let mut second = search(settings(), 100..200, 2);
    assert!(second.resume(SearchReport::from_json(&cut.to_json()).unwrap()));
    second.run(|_| true);
    assert_eq!(second.report().to_json(), report(settings(), 100..200, 1).to_json());
}

#[test]
fn soups_that_explode_are_counted_as_such() {
    for rule in ["B2/S", "B03/S23", "B1357/S1357", "1/1/3"] {
        let found = findings(under(rule), 2);
        assert_eq!((found.exploded.count, found.exploded.soups), (2, vec![0, 1]), "{rule}");
        assert_eq!((found.soups, found.census.total(), found.longest_lived), (2, 0, vec![]));
    }
}

#[test]
fn a_rule_is_searched_or_refused_with_a_reason() {
    let refusal = |rule| SoupSearch::new(under(rule)).err();
    assert_eq!(refusal("LifeHistory").unwrap(), SearchError::HistoryRule);
    assert_eq!(refusal("LifeSuper").unwrap(), SearchError::HistoryRule);
    let filling =
        "@RULE Fill\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n000001";
    let filling = SearchSettings { rule: Rule::of_file(filling).unwrap(), ..under("Life") };
    assert_eq!(SoupSearch::new(filling).err(), Some(SearchError::FillsThePlane));
    let circuits = findings(under("WireWorld"), 2);
    assert!(circuits.census.total() > 0);
    assert!(circuits.census.rows().iter().all(|(_, row)| row.species.apgcode.is_none()));
    assert_eq!(refusal("R17,C0,M1,S1..9,B9..9,NM").unwrap(), SearchError::RangeTooLong);
    let majority = findings(under("R2,C0,M1,S13..25,B13..25,NM"), 5);
    assert_eq!(majority.longest_lived.len(), 5);
}

#[test]
fn a_large_census_keeps_every_object_with_its_count_in_any_order() {
    let code = |number: u64| format!("{number}{}", "z".repeat(500 + number as usize % 7));
    let census = |numbers: &mut dyn Iterator<Item = u64>| {
        let mut census = SoupCensus::default();
        numbers.for_each(|soup| {
            census.add(&code(soup % 3000), SoupCensusRow { species: &(), count: 1, soup })
        });
        census
    };
    let whole = census(&mut (0..6000));
    assert_eq!((whole.unlisted(), whole.total(), whole.rows().len()), (0, 6000, 3000));
    assert!(whole.rows().iter().all(|(_, row)| row.count == 2 && row.soup < 3000));
    assert_eq!(census(&mut (0..6000).rev()), whole);
    let mut merged = census(&mut (2500..6000));
    merged.absorb(&census(&mut (0..2500)));
    assert_eq!(merged, whole);
}

#[test]
fn the_rarest_object_is_found_however_long_its_code_and_however_many_come_after_it() {
    let (mut found, row) =
        (Findings::default(), |count| SoupCensusRow { species: &(), count, soup: 0 });
    let longest = format!("xs9999_{}", "z".repeat(900));
    found.census.add(&longest, row(1));
    (0..3000)
        .for_each(|number| found.census.add(&format!("xs{number}_{}", "z".repeat(500)), row(2)));
    assert_eq!(found.rarest()[0].0, longest);
    let last: Vec<_> = found.census.rows().into_iter().rev().take(10).collect();
    assert_eq!(found.rarest(), last);
}
