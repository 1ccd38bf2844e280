use vivarium::pattern::{Point, Rect};
use vivarium::session::{Ask, Edit, Play, Pointer, Select, Session, Speed, Spotlight, Tool};

use crate::support::*;

fn named_at(session: &mut Session, x: i64, y: i64) -> Option<String> {
    session.apply(Pointer::MoveTo(Some(Point::new(x, y))));
    tick(session, 15);
    Some(session.pointed()?.object.as_ref()?.species.name.as_ref()?.to_string())
}

#[test]
fn pointing_names_an_object_through_its_holes_and_forgets_it_when_it_goes() {
    let mut session = loaded_session("beehive", "B3/S23");
    assert_eq!(named_at(&mut session, 0, 0).as_deref(), Some("Beehive"));
    assert_eq!(named_at(&mut session, 9, 9), None);
    named_at(&mut session, 0, 0);
    session.apply(Edit::Clear);
    assert_eq!(named_at(&mut session, 0, 0), None);
}

#[test]
fn pointing_names_a_gun_that_has_been_running() {
    let mut session = loaded_session("gosper-gun", "B3/S23");
    let top = live(&session).cells().next().unwrap();
    step(&mut session, 60);
    session.apply(Pointer::MoveTo(Some(top)));
    let entry = (0..100_000).find_map(|_| {
        tick(&mut session, 1);
        session.pointed()?.entry
    });
    assert_eq!(entry.unwrap().id, "gosper-gun");
}

#[test]
fn a_census_lights_its_row_only_while_it_is_true_of_the_board() {
    let mut session = loaded_session("r-pentomino", "B3/S23");
    session.apply(Play::GoTo(1103));
    tick(&mut session, 5);
    session.apply(Ask::Census);
    tick(&mut session, 1);
    let blocks = session.census().result.unwrap().as_ref().unwrap().rows[0].species.clone();
    session.apply(Ask::Spotlight(Some(Spotlight::Species(blocks))));
    assert_eq!(session.spotlit_boxes().len(), 8);
    assert_eq!(session.scene().unwrap().ghost.unwrap().cells.population(), 32);
    step(&mut session, 1);
    assert!(session.spotlit_boxes().is_empty() && session.census().is_due);
    session.apply(Ask::Census);
    tick(&mut session, 1);
    assert_eq!(session.spotlit_boxes().len(), 8);
}

#[test]
fn a_selection_is_identified_on_its_own() {
    let mut session = loaded_session("gosper-gun", "B3/S23");
    let Rect { x, y, .. } = live(&session).bounds().unwrap();
    session.apply(Pointer::Choose(Tool::Select));
    session.apply(Pointer::Tap(Point::new(x, y)));
    session.apply(Pointer::Tap(Point::new(x + 3, y + 8)));
    session.apply(Ask::Identify);
    tick(&mut session, 1);
    let identity = session.identity().result.unwrap().clone().unwrap();
    assert_eq!(identity.apgcode.as_deref(), Some("xs4_33"));
}

#[test]
fn a_fate_is_dated_from_the_whole_run_or_not_at_all() {
    let mut session = loaded_session("r-pentomino", "B3/S23");
    session.apply(Play::GoTo(1500));
    tick(&mut session, 5);
    let identify = |session: &mut Session| {
        session.apply(Ask::Identify);
        tick(session, 5);
        session.identity().result.unwrap().as_ref().unwrap().describe().to_string()
    };
    assert!(identify(&mut session).starts_with("Settled at generation 1103;"));
    session.apply(Select::All);
    assert_eq!(identify(&mut session), "Has settled; ships that escape: 6");

    let report = crate::cli::json_of(&mut crate::cli::vivarium("identify diehard -g 500 --json"));
    assert_eq!(report["since"], 130);
}

#[test]
fn the_run_can_pause_at_its_fate_and_then_go_on() {
    let mut session = loaded_session("r-pentomino", "B3/S23");
    session.apply(Play::PauseAtFate(true));
    session.apply(Play::SetSpeed(Speed::per_second(1000)));
    session.apply(Play::StartOrPause);
    tick(&mut session, 600);
    assert_eq!((session.board().generation(), session.is_running()), (1103, false));
    session.apply(Play::StartOrPause);
    tick(&mut session, 60);
    assert!(session.board().generation() > 2000);
}

#[test]
fn a_rule_that_a_pattern_brought_leaves_with_it() {
    let other = vivarium::library::Entry::all().iter().find(|it| it.rule != entry("block").rule);
    let mut session = loaded_session(&other.unwrap().id, "B3/S23");
    assert_ne!(session.board().setup().rule, entry("block").rule);
    assert_eq!(session.settings().setup().rule, entry("block").rule);
    session.apply(Edit::Open(entry("block").into()));
    assert_eq!(session.board().setup().rule, entry("block").rule);
}

#[test]
fn a_ship_that_has_left_the_view_is_selected_from_its_row() {
    let mut session = loaded_session("r-pentomino", "B3/S23");
    session.apply(Play::GoTo(1103));
    tick(&mut session, 5);
    session.apply(Ask::Census);
    tick(&mut session, 1);
    let rows = &session.census().result.unwrap().as_ref().unwrap().rows;
    let gliders = rows.iter().find(|row| row.count() == 6).unwrap().species.clone();
    session.apply(Ask::Spotlight(Some(Spotlight::Species(gliders))));
    session.apply(Ask::SelectSpotlit);
    let area = session.hand().selected().unwrap();
    assert!((area.width, area.height) == (3, 3) && session.view().in_sight().encloses(area));
    session.apply(Ask::Identify);
    tick(&mut session, 5);
    let identity = session.identity().result.unwrap().as_ref().unwrap();
    assert_eq!(identity.apgcode.as_deref(), Some("xq4_153"));
}

#[test]
fn an_object_across_a_joined_edge_is_not_offered_for_selection() {
    let mut session = empty_session("B3/S23:T20,20");
    [(-10, 0), (-10, 1), (9, 0), (9, 1)].into_iter().for_each(|(x, y)| click(&mut session, x, y));
    session.apply(Ask::Census);
    tick(&mut session, 1);
    let block = session.census().result.unwrap().as_ref().unwrap().rows[0].species.clone();
    session.apply(Ask::Spotlight(Some(Spotlight::Species(block))));
    assert_eq!((session.spotlit_boxes().len(), session.spotlit_to_select()), (1, None));
}

#[test]
fn an_object_that_fills_most_of_a_board_is_offered_for_selection() {
    for rule in ["B3/S23:T20,20", "B3/S23:P20,20"] {
        let mut session = loaded_session("pulsar", rule);
        session.apply(Ask::Census);
        tick(&mut session, 1);
        let pulsar = session.census().result.unwrap().as_ref().unwrap().rows[0].species.clone();
        session.apply(Ask::Spotlight(Some(Spotlight::Species(pulsar))));
        let size = session.spotlit_to_select().map(|area| (area.width, area.height));
        assert_eq!(size, Some((13, 13)), "{rule}");
    }
}
