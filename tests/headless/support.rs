use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use vivarium::engine::{Budget, Engine, Resources, Snapshot};
use vivarium::library::Entry;
use vivarium::pattern::{Pattern, Point};
use vivarium::rule::{Counts, Edges, Rule, RuleSpec, Setup};
use vivarium::session::{Adjust, Allowance, Edit, Play, Pointer, Session, Settings};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default() }
}

pub fn any_rule() -> impl Strategy<Value = Rule> {
    let counts = || (0..512u16).prop_map(Counts::from_bits);
    prop_oneof![
        Just(Rule::LIFE),
        (counts(), counts()).prop_map(|(birth, survival)| Rule { birth, survival })
    ]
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

pub fn cells_at(engine: &mut dyn Engine, generation: u64) -> Pattern {
    engine.advance_to(generation, Budget::UNLIMITED).unwrap();
    engine.cells()
}

pub fn new_session() -> Session {
    Session::new(Settings::default(), Allowance::default(), 7)
}

pub fn empty_session(on: &str) -> Session {
    let mut session = new_session();
    session.apply(Edit::Clear);
    session.apply(Adjust::Spec(setup(on).into()));
    session
}

pub fn loaded_session(id: &str, on: &str) -> Session {
    let mut session = empty_session(on);
    session.apply(Edit::Open(entry(id).into()));
    session
}

pub fn click(session: &mut Session, x: i64, y: i64) {
    session.apply(Pointer::Press(Point::new(x, y)));
    session.apply(Pointer::Release);
}

pub fn step(session: &mut Session, generations: u64) {
    for _ in 0..generations {
        session.apply(Play::Step);
        session.tick(Budget::UNLIMITED);
    }
}

pub fn tick(session: &mut Session, ticks: u64) {
    for _ in 0..ticks {
        session.tick(Budget::UNLIMITED);
    }
}

pub fn live(session: &Session) -> Pattern {
    session.board().engine().cells()
}

pub fn notice_keys(session: &Session) -> Vec<&str> {
    session.notices().iter().map(|notice| notice.message.key()).collect()
}

pub fn accept_offer(session: &mut Session, index: usize) {
    let (_, command) = session.notices().last().unwrap().offers[index].clone();
    session.apply(command);
}
