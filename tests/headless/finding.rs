//! Find in the game: searches off the frame, their ghosts, and a board that changes meanwhile.

use std::collections::BTreeMap;
use std::time::Duration;

use vivarium::find::Proof;
use vivarium::game::{
    Adjust, BoardSearch, Change, Edit, Effect, FindGoal, FindOption, Finding, Fixed, Game, Learn,
    Pointer, Reply, SearchStatus, Select, Standing, Store, Tabs, Tool,
};
use vivarium::library::{Choice, Claim, Entry, Lesson};
use vivarium::pattern::{Pattern, Point, Rect};
use vivarium::task::Budget;

use crate::disk::Disk;
use crate::support::*;

const R_PENTOMINO: [(i64, i64); 5] = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)];

fn with_find(on: &str, drawing: &[(i64, i64)], goal: FindGoal) -> Game {
    let mut game = empty_game(on);
    drawing.iter().for_each(|&(x, y)| click(&mut game, x, y));
    game.apply(Finding::Open);
    game.apply(Finding::Choose(goal));
    game
}

fn select(game: &mut Game, (x, y): (i64, i64), (width, height): (i64, i64)) {
    game.apply(Pointer::Choose(Tool::Select));
    game.apply(Pointer::Cancel);
    game.apply(Pointer::Tap(Point::new(x, y)));
    game.apply(Pointer::Tap(Point::new(x + width - 1, y + height - 1)));
}

fn search(game: &Game) -> &BoardSearch {
    let finding = game.workspace().finding();
    finding.search().unwrap_or_else(|| panic!("refused: {:?}", finding.refusal()))
}

fn ask(game: &mut Game, command: Finding) -> SearchStatus {
    game.apply(command);
    while game.workspace().finding().is_searching() {
        std::thread::sleep(Duration::from_millis(2));
        game.tick(Budget::UNLIMITED);
    }
    search(game).status
}

fn ghost(game: &Game) -> Option<Pattern> {
    let scene = game.workspace().scene(&game.preferences.settings)?;
    scene.ghost.map(|ghost| Pattern::clone(&ghost.cells))
}

fn refusal(game: &Game) -> String {
    game.workspace().finding().refusal().map(ToString::to_string).unwrap_or_default()
}

/// Period 19 took hobbyists fifty years, so this search does not end by itself.
fn endless() -> Game {
    let mut game = with_find("Life", &[], FindGoal::Oscillator);
    select(&mut game, (0, 0), (20, 20));
    game.apply(Finding::Set(FindOption::Period(19)));
    game
}

#[test]
fn a_parent_is_a_ghost_until_it_is_taken_in_one_step_on_any_board() {
    // On the small boards its margin lies across an edge.
    for on in ["Life", "B36/S23:T7,7", "Life:P8,8"] {
        let mut game = with_find(on, &R_PENTOMINO, FindGoal::Parent);
        game.apply(Finding::Set(FindOption::Generations(2)));
        assert_eq!(ask(&mut game, Finding::Search), SearchStatus::Found, "{on}");
        let (parent, drawing) = (ghost(&game).unwrap(), cells(&R_PENTOMINO));
        let going = drawing.cells().filter(|&cell| parent.cells().all(|it| it != cell));
        assert_eq!(search(&game).proposal().unwrap().going, going.collect());
        assert_eq!(live(&game), drawing);
        game.apply(Finding::Take);
        game.apply(Finding::Take);
        assert_eq!((live(&game), ghost(&game)), (parent.clone(), None));
        assert_eq!(game.board().history().next_undo(), Some(Change::Find));
        step(&mut game, 2);
        assert_eq!((live(&game), search(&game).standing), (drawing.clone(), Standing::Taken));
        game.apply(Edit::TakeBack);
        assert_eq!((live(&game), ghost(&game)), (drawing, Some(parent)));
    }
}

#[test]
fn another_differs_and_smaller_ends_with_a_proof() {
    let mut game = with_find("Life", &[(0, 0), (1, 0), (0, 1), (1, 1)], FindGoal::Parent);
    ask(&mut game, Finding::Search);
    let first = ghost(&game);
    assert_eq!(ask(&mut game, Finding::Another), SearchStatus::Found);
    assert_ne!(ghost(&game), first);
    while ask(&mut game, Finding::Smaller) == SearchStatus::Found {}
    assert_eq!(search(&game).status, SearchStatus::Proved(Proof::NoneSmaller));
    assert_eq!(ghost(&game).unwrap().population(), 3);
    game.apply(Finding::Show(0));
    assert_eq!(ghost(&game), first);
}

#[test]
fn keeping_still_adds_to_the_selection_and_warns_of_cells_near_it() {
    let corner = [(0, 0), (1, 0), (0, 1), (20, 0)];
    let mut game = with_find("Life", &corner, FindGoal::Still);
    select(&mut game, (0, 0), (2, 2));
    ask(&mut game, Finding::Search);
    assert_eq!(ghost(&game), Some(cells(&[(1, 1)])));
    assert!(!search(&game).proposal().unwrap().is_crowded);
    game.apply(Pointer::Choose(Tool::Draw));
    click(&mut game, 3, 1);
    assert!(search(&game).proposal().unwrap().is_crowded);
    game.apply(Finding::Take);
    assert_eq!(live(&game), cells(&[(0, 0), (1, 0), (0, 1), (1, 1), (3, 1), (20, 0)]));
}

#[test]
fn fixed_cells_are_kept_and_marking_them_leaves_the_board_alone() {
    let mut game = with_find("Life", &[], FindGoal::Oscillator);
    select(&mut game, (0, 0), (3, 3));
    game.apply(Finding::ChooseMark(Some(Fixed::Alive)));
    game.apply(Pointer::Press(Point::new(1, 0)));
    game.apply(Pointer::MoveTo(Some(Point::new(1, 1))));
    game.apply(Pointer::Release);
    game.apply(Pointer::Tap(Point::new(9, 9)));
    // This was half of a pinch.
    game.apply(Pointer::Press(Point::new(0, 0)));
    game.apply(Pointer::Abort);
    ask(&mut game, Finding::Search);
    assert_eq!((ghost(&game), live(&game)), (Some(cells(&[(1, 0), (1, 1), (1, 2)])), cells(&[])));
    game.apply(Finding::ChooseMark(Some(Fixed::Dead)));
    game.apply(Pointer::Tap(Point::new(1, 2)));
    assert_eq!(ghost(&game), None, "that was the answer to another question");
    assert_eq!(ask(&mut game, Finding::Search), SearchStatus::Proved(Proof::WithinBounds));
    game.apply(Pointer::Tap(Point::new(1, 2)));
    assert_eq!(ask(&mut game, Finding::Search), SearchStatus::Found);
}

#[test]
fn a_newcomer_gets_a_box_clear_of_the_cells_and_a_ship_in_it() {
    let mut game = with_find("Life", &R_PENTOMINO, FindGoal::Spaceship);
    assert_eq!(ask(&mut game, Finding::Search), SearchStatus::Found);
    let (ship, proposal) = (ghost(&game).unwrap(), search(&game).proposal().unwrap());
    assert!(proposal.going.is_empty() && !proposal.is_crowded);
    game.apply(Finding::Choose(FindGoal::Parent));
    assert_eq!(game.workspace().editor().selected(), None);
    let start = vivarium::engine::Snapshot::new(setup("Life"), ship.clone());
    assert_eq!(cells_at(&mut *start.start(Default::default()), 4), ship.moved(Point::new(1, 1)));
}

#[test]
fn a_find_waits_while_the_cells_or_the_rule_are_others() {
    let changes: [fn(&mut Game); 4] = [
        |game| click(game, 9, 9),
        |game| step(game, 1),
        |game| game.apply(Adjust::Birth(6, true)),
        |game| game.apply(Edit::Clear),
    ];
    for change in changes {
        let mut game = with_find("Life", &R_PENTOMINO, FindGoal::Parent);
        game.apply(Finding::Search);
        change(&mut game);
        ask(&mut game, Finding::Take);
        let changed = live(&game);
        game.apply(Finding::Take);
        assert_eq!((search(&game).standing, ghost(&game)), (Standing::Outdated, None));
        assert_eq!(live(&game), changed);
        game.apply(Edit::Undo);
        assert!(search(&game).standing == Standing::Current && ghost(&game).is_some());
    }
}

#[test]
fn running_out_of_time_is_unknown_and_a_search_holds_no_frame() {
    let mut game = endless();
    game.apply(Finding::SetTimeLimit(Duration::from_millis(20)));
    assert_eq!(ask(&mut game, Finding::Search), SearchStatus::OutOfTime);
    game.apply(Finding::SetTimeLimit(Duration::from_secs(3600)));
    game.apply(Finding::GoOn);
    game.tick(Budget::UNLIMITED);
    assert!(game.workspace().finding().is_searching() && !game.jobs.is_busy());
    assert!(game.next_frame_in().is_some_and(|wait| wait <= Duration::from_millis(100)));
    game.apply(Finding::Stop);
    assert_eq!(search(&game).status, SearchStatus::Stopped);
}

#[test]
fn a_search_stays_with_its_tab_and_ends_with_it() {
    let mut game = endless();
    game.apply(Finding::Search);
    let tab = game.workspace().tab_id();
    game.apply(Tabs::New);
    assert!(!game.workspace().finding().is_open());
    game.apply(Tabs::Show(0));
    assert!(game.workspace().finding().is_searching());
    game.apply(Tabs::Close(tab));
    assert!(game.workspaces.iter().all(|it| !it.finding().is_searching()));
}

#[test]
fn what_cannot_be_searched_is_refused_before_it_is_asked() {
    assert!(refusal(&with_find("Life", &[], FindGoal::Parent)).contains("no live cells"));
    assert!(refusal(&with_find("345/2/4", &[(0, 0)], FindGoal::Still)).contains("two states"));
    for far in [500, 1 << 40] {
        let mut game = with_find("Life", &[(0, 0), (far, far)], FindGoal::Parent);
        game.apply(Finding::Search);
        assert!(refusal(&game).contains("135 × 135 cells would do"), "{}", refusal(&game));
        assert!(game.workspace().finding().search().is_none());
        select(&mut game, (0, 0), (3, 3));
        assert_eq!(refusal(&game), "");
    }
}

#[test]
fn an_eater_from_the_clipboard_is_placed_where_it_eats_a_glider() {
    let mut game =
        with_find("Life", &[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)], FindGoal::Placements);
    assert!(refusal(&game).contains("Select the part of the board"));
    select(&mut game, (6, 6), (5, 5));
    for (text, is_still) in [("3o!", false), ("2o$obo$2bo$2b2o!", true)] {
        game.apply(Finding::UseClipboard);
        assert!(game.outbox.effects.contains(&Effect::ReadClipboard));
        game.apply(Reply::Clipboard(Ok(format!("x = 4, y = 4\n{text}"))));
        assert_eq!(refusal(&game).is_empty(), is_still, "{}", refusal(&game));
    }
    assert_eq!(ask(&mut game, Finding::Search), SearchStatus::Proved(Proof::NoOther));
    let eater = ghost(&game).unwrap();
    assert!(Rect::square(Point::new(6, 6), 5).encloses(eater.bounds().unwrap()));
    game.apply(Finding::Take);
    step(&mut game, 40);
    assert_eq!((eater.population(), live(&game)), (7, eater));
}

#[test]
fn every_still_life_and_eater_of_the_library_can_be_placed() {
    let mut game = with_find("Life", &R_PENTOMINO, FindGoal::Placements);
    game.apply(Select::All);
    let is_offered = |it: &&Entry| matches!(it.claim, Claim::Period(1) | Claim::Eats { .. });
    for entry in Entry::all().iter().filter(is_offered) {
        game.apply(Finding::UseEntry(entry));
        assert_eq!(refusal(&game), "", "{}", entry.id);
    }
}

#[test]
fn one_of_my_patterns_can_be_the_still_life() {
    let mut game = with_find("Life", &R_PENTOMINO, FindGoal::Placements);
    game.apply(Store::AddPattern("Restless".into()));
    Disk::default().serve(&mut game);
    game.apply(Select::All);
    game.apply(Finding::UseOwnPattern(game.storage.patterns[0].key.clone()));
    assert!(refusal(&game).contains("not a still life"), "{}", refusal(&game));
}

#[test]
fn under_a_rule_that_alternates_a_parent_is_right_at_an_odd_generation_too() {
    let mut game = with_find("B017/S1", &R_PENTOMINO, FindGoal::Parent);
    step(&mut game, 3);
    let drawing = live(&game);
    game.apply(Finding::Set(FindOption::Generations(2)));
    assert_eq!(ask(&mut game, Finding::Search), SearchStatus::Found);
    game.apply(Finding::Take);
    assert_ne!(live(&game), drawing);
    step(&mut game, 2);
    assert_eq!(live(&game), drawing);
}

#[test]
fn a_lesson_has_find_only_while_its_step_is_done() {
    let mut game = new_game();
    let opens = |game: &mut Game| {
        game.apply(Finding::Open);
        game.workspace().finding().is_open()
    };
    game.apply(Learn::Begin(&Lesson::all()[0]));
    game.apply(Learn::Next);
    assert!(!opens(&mut game));
    game.apply(Learn::Choose(Choice::B));
    assert!(opens(&mut game));
    game.apply(Learn::GoTo(0));
    game.apply(Learn::Next);
    assert!(!game.workspace().finding().is_open());
    game.apply(Learn::Leave);
    assert!(opens(&mut game));
}

#[test]
fn placements_that_ran_out_of_time_end_with_the_same_places_as_those_that_did_not() {
    let places = |mut limit: Duration| {
        let mut game =
            with_find("Life", &[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)], FindGoal::Placements);
        select(&mut game, (5, 5), (6, 6));
        let mut command = Finding::Search;
        loop {
            game.apply(Finding::SetTimeLimit(limit));
            if ask(&mut game, command) != SearchStatus::OutOfTime {
                break;
            }
            (command, limit) = (Finding::GoOn, limit + limit / 2);
        }
        let groups = search(&game).finds.iter().filter_map(|find| find.group.clone());
        BTreeMap::from_iter(groups.map(|it| (it.aftermath.describe().to_string(), it.places)))
    };
    let whole = places(Duration::from_secs(3600));
    assert!(whole.values().any(|places| places.len() > 1));
    assert_eq!(places(Duration::from_millis(5)), whole);
}

#[test]
fn a_find_is_not_taken_if_the_same_command_ends_a_drag_that_moves_its_cells() {
    let mut game = with_find("Life", &R_PENTOMINO, FindGoal::Parent);
    select(&mut game, (0, 0), (3, 3));
    ask(&mut game, Finding::Search);
    game.apply(Pointer::Press(Point::new(1, 1)));
    game.apply(Pointer::MoveTo(Some(Point::new(21, 1))));
    game.apply(Finding::Take);
    assert_eq!(live(&game), cells(&R_PENTOMINO).moved(Point::new(20, 0)));
}

#[test]
fn a_large_full_board_is_refused_with_a_size_and_a_part_of_it_is_not() {
    let mut game = with_find("Life:T1100,1100", &[], FindGoal::Parent);
    game.apply(Edit::Random);
    game.apply(Finding::Open);
    assert!(game.board().population() > 1 << 16);
    assert!(refusal(&game).contains("135 × 135 cells would do"), "{}", refusal(&game));
    select(&mut game, (0, 0), (9, 9));
    assert_eq!(refusal(&game), "");
}
