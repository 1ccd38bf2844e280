use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use vivarium::engine::{Engine, Resources, Snapshot};
use vivarium::game::{
    Adjust, Banner, Device, Edit, FileRef, Game, Launch, Limits, LoadId, Play, Pointer, Reply,
    Settings,
};
use vivarium::library::Entry;
use vivarium::pattern::{Pattern, Point, Rect, Soup, Viewport};
use vivarium::rule::{Axis, Counts, Edges, Rule, RuleSpec, Setup, States, Topology, Totalistic};
use vivarium::task::Budget;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default() }
}

pub fn any_rule() -> impl Strategy<Value = Rule> {
    let counts = || (0..512u16).prop_map(Counts::from_bits);
    prop_oneof![
        Just(Rule::life()),
        (counts(), counts())
            .prop_map(|(birth, survival)| Rule::of_counts(Totalistic { birth, survival }))
    ]
}

/// A rule of any family.
pub fn any_family() -> impl Strategy<Value = Rule> {
    let side = "0?(1[ce]?)?(2-?[aceikn]{1,3})?(3(-?[aceijknqry]{1,4})?)?(4-?[aceijknqrtwyz]{1,6})?5?(6[ak]?)?7?8?";
    let states = "(3|4|5|8|9|24|256)";
    let patterns = [
        format!("B{side}/S{side}"),
        format!("{side}/{}/{states}", &side[2..]),
        format!("0?1?2?3?4?5?6?7?8?/1?2?3?4?5?6?7?8?/{states}"),
        "B0?1?2?3?4?/S0?1?2?3?4?V|B0?1?(2[omp]?)?3?4?5?6?/S0?1?2?(3-[omp])?(4[omp]?)?5?6?H|1?2?3?/23?/[3-6][HV]".into(),
        "MAP[A-Za-z0-9+/]{86}|MAP[A-Za-z0-9+/]{22}|MAP[A-Z][A-Za-z0-9+/]{5}(/5)?".into(),
        "LifeHistory|B36?/S2(-i)?3History".into(),
        "R[23],C[0-4],M[01],S[0-4]\\.\\.[4-8],B[1-4]\\.\\.[4-6],N[MNC2+H]|R[23],C[23],S(2,4-6)?,B3,[5-7]".into(),
        "(Life|B36?/S2(-i)?3|B23?/S1?2?3?[HV]|MAP[A-Z][A-Za-z0-9+/]{21})(Super|Investigator)".into(),
        "W1?[1-9][02468]|R2,C[23],S[0-2]-[3-5],B[23](,5)?,N([BDX*#A3]|@[7bdef]{2}[0-9a-f]{4}H?)".into(),
    ];
    let families = patterns.map(|pattern| prop::string::string_regex(&pattern).unwrap());
    prop::strategy::Union::new(families).prop_map(|text| text.parse().unwrap())
}

/// A rule with weights, for places and perhaps for states too.
pub fn any_weighted() -> impl Strategy<Value = Rule> {
    let rules = "R[1-3],C[23],S[2-6]-1[0-6],B[3-6]-[6-9],NG\
        |R1,C3,S[0-3]-[4-7],B[2-4],7,NW7[0-3][0-39a]{7}(,0[1-3][0-2])?H?\
        |R1,C2,S[1-3]-9,B[5-7],NW11[01]{2}00000,[01]5\
        |R2,C2,S[1-9]-40,B1[0-9]-30,NW3f([08][0-9a-f]){24}";
    rules.prop_map(|text| text.parse().unwrap())
}

/// Small, so that the cells reach its edges.
pub fn any_surface() -> impl Strategy<Value = Topology> {
    let axis = || prop_oneof![Just(Axis::Width), Just(Axis::Height)];
    let edges = prop_oneof![
        3 => any_edges(),
        1 => (axis(), -30..30).prop_map(|(axis, by)| Edges::Shifted(axis, by)),
        1 => (axis(), any::<bool>()).prop_map(|(axis, is_shifted)| Edges::Klein(axis, is_shifted)),
        1 => Just(Edges::CrossSurface),
        1 => Just(Edges::Sphere),
    ];
    (edges, 0..18u64, 1..14u64, any::<bool>()).prop_map(|(edges, long, short, is_tall)| {
        let (width, height) = if is_tall { (short, long) } else { (long, short) };
        Topology::new(width, height, Edges::Walls).unwrap().with_edges(edges)
    })
}

/// Mostly live cells, and some in each of the rule's other states.
pub fn coloured_soup(rule: &Rule, area: Rect, seed: u64) -> Pattern {
    let last = u64::from(rule.states().last());
    let state = |index: u64| {
        if index.is_multiple_of(3) {
            1 + (seed ^ index).wrapping_mul(0x9e37_79b9) % last
        } else {
            1
        }
    };
    Soup { seed, percent: 45 }
        .fill(area)
        .cells()
        .zip((0..).map(|index| state(index) as u8))
        .collect()
}

pub fn drawn(engine: &dyn Engine, viewport: Viewport) -> Vec<u8> {
    let mut blocks = vec![9; viewport.block_count()];
    engine.draw(viewport, &mut blocks);
    blocks
}

pub fn any_edges() -> impl Strategy<Value = Edges> {
    prop_oneof![Just(Edges::Joined), Just(Edges::Walls)]
}

pub fn setup(text: &str) -> Setup {
    text.parse::<RuleSpec>().unwrap().into()
}

pub fn entry(id: &str) -> &'static Entry {
    Entry::find(id).unwrap()
}

pub fn classic(id: &str, on: &str) -> Box<dyn Engine> {
    Snapshot::new(setup(on), entry(id).centred_cells()).start(Resources::default())
}

pub fn cells(points: &[(i64, i64)]) -> Pattern {
    points.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

/// Built-in patterns, each with its top-left corner at a place.
pub fn beside(placed: &[(&str, i64, i64)]) -> Pattern {
    let moved = |&(id, x, y): &(&'_ str, i64, i64)| {
        entry(id).cells.states().map(move |(cell, state)| (cell + Point::new(x, y), state))
    };
    placed.iter().flat_map(moved).collect()
}

pub fn cells_at(engine: &mut dyn Engine, generation: u64) -> Pattern {
    engine.advance_to(generation, Budget::UNLIMITED).unwrap();
    engine.cells()
}

pub fn new_game() -> Game {
    let mut game = Launch::default().start(Settings::default(), 7);
    game.outbox.effects.clear();
    game
}

pub fn limited_game(limits: Limits) -> Game {
    let device = Device { limits, ..Device::default() };
    Launch { device, ..Launch::default() }.start(Settings::default(), 1)
}

pub fn expect_file(game: &mut Game, file: FileRef) -> LoadId {
    let id = LoadId::unique();
    game.apply(Reply::Reading(id, file));
    id
}

pub fn empty_game(on: &str) -> Game {
    let mut game = new_game();
    game.apply(Edit::Clear);
    game.apply(Adjust::Spec(setup(on).into()));
    if setup(on).grid.is_none() {
        game.apply(Adjust::Infinite);
    }
    game
}

pub fn loaded_game(id: &str, on: &str) -> Game {
    let mut game = empty_game(on);
    game.apply(Edit::open(entry(id)));
    game
}

pub fn click(game: &mut Game, x: i64, y: i64) {
    game.apply(Pointer::Press(Point::new(x, y)));
    game.apply(Pointer::Release);
}

pub fn step(game: &mut Game, generations: u64) {
    for _ in 0..generations {
        game.apply(Play::Step);
        game.tick(Budget::UNLIMITED);
    }
}

pub fn tick(game: &mut Game, ticks: u64) {
    for _ in 0..ticks {
        game.tick(Budget::UNLIMITED);
    }
}

pub fn live(game: &Game) -> Pattern {
    game.board().engine().cells()
}

pub fn notices(game: &Game) -> Vec<&Banner> {
    game.view().notices().collect()
}

pub fn notice_keys(game: &Game) -> Vec<String> {
    notices(game).iter().map(|banner| banner.message().key().to_owned()).collect()
}

pub fn accept_offer(game: &mut Game, index: usize) {
    let (_, command) = notices(game).last().unwrap().offers[index].clone();
    game.apply(command);
}

/// A rule that the dense engine runs: any table of range 1, with two states or with fading ones.
pub fn any_plain_rule() -> impl Strategy<Value = Rule> {
    let is_plain = |rule: &Rule| {
        matches!(rule.states(), States::Two | States::Generations { .. })
            && !rule.to_string().starts_with('R')
    };
    prop_oneof![any_rule(), any_family().prop_filter("not plain", is_plain)]
}
