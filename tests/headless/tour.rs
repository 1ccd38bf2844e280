//! "Surprise me".

use std::collections::BTreeSet;
use std::time::Duration;

use vivarium::game::{
    Edit, FRAME_BUDGET, Game, Launch, Learn, Look, Play, Pointer, Prefer, RunSpeed, ScreenArea,
    Settings, Tool, Tour, TourStop,
};
use vivarium::library::Lesson;
use vivarium::pattern::{Point, Rect, Viewport};
use vivarium::raster::Scheme;
use vivarium::task::Budget;

use crate::disk::Disk;
use crate::support::*;

fn stop_of(game: &Game) -> &'static TourStop {
    game.workspace().tour_stop().unwrap()
}

fn scheme_of(game: &Game) -> Scheme {
    game.workspace().scene(&game.preferences.settings).unwrap().scheme
}

/// Returns the cells between two corners of the screen.
fn cells_in(game: &Game, corners: [[f64; 2]; 2]) -> Rect {
    let [first, last] = corners.map(|corner| game.workspace().view().cell_from_screen(corner));
    Rect::spanning(first, last)
}

/// Watches each stop for twelve seconds, on a screen with this much room above the caption.
fn watch_every_stop(size: [f64; 2], pixels_per_point: f64) {
    let mut game = new_game();
    let corners = [[0.0; 2], size.map(|points| points * pixels_per_point)];
    game.apply(Look::SetScreen(ScreenArea { canvas: corners, clear: corners, pixels_per_point }));
    let mut faults = Vec::new();
    for _ in TourStop::all() {
        game.apply(Tour::Next);
        let stop = stop_of(&game);
        let mut check = |holds: bool, what: &str| {
            faults.extend((!holds).then(|| format!("{} {what}", stop.id())))
        };
        let soup = game.board().setup().grid.map(Rect::from);
        let shows_all =
            |game: &Game| cells_in(game, corners).encloses(game.board().engine().bounds().unwrap());
        match soup {
            Some(board) => check(board.encloses(cells_in(&game, corners)), "leaves a border"),
            None => check(shows_all(&game), "starts out of sight"),
        }
        let RunSpeed::PerSecond(rate) = game.workspace().speed() else { panic!("it is not paced") };
        for second in 1..=12 {
            let watched = Viewport::covering(cells_in(&game, corners), 1);
            let before = drawn(game.board().engine(), watched);
            // With no budget, the search for the fate would take most of the time.
            while game.board().generation() < second * u64::from(rate.get()) {
                assert!(game.workspace().is_running(), "{}", stop.id());
                game.tick(Budget::of(FRAME_BUDGET));
            }
            let after = drawn(game.board().engine(), watched);
            let changes = before.iter().zip(&after).filter(|(a, b)| a != b).count();
            check(changes >= 5, &format!("is dull in second {second}"));
            check(!stop.follows || shows_all(&game), &format!("is lost in second {second}"));
        }
        let (view, far) = (game.workspace().view().clone(), corners[1]);
        let mut places: Vec<_> = live(&game).cells().map(|it| view.screen_from_cell(it)).collect();
        let population = places.len();
        places.retain(|place| (0..2).all(|axis| (0.0..far[axis]).contains(&place[axis])));
        let spans_half = |axis: usize| {
            let along = || places.iter().map(|place| place[axis]);
            along().fold(0.0, f64::max) - along().fold(f64::MAX, f64::min) >= far[axis] / 2.0
        };
        check(spans_half(0) || spans_half(1), "ends small");
        check(soup.is_some() || 3 * places.len() >= 2 * population, "has left");
        check(notices(&game).is_empty(), "has a notice over it");
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_stop_is_framed_and_lively_on_a_phone() {
    watch_every_stop([374.0, 520.0], 3.0);
}

#[test]
fn every_stop_is_framed_and_lively_on_a_projector() {
    watch_every_stop([1264.0, 620.0], 1.0);
}

#[test]
fn the_tour_is_a_ring_that_starts_anywhere_and_goes_on_where_it_was_left() {
    let first_stop = |entropy| {
        let mut game = Launch::default().start(Settings::default(), entropy);
        game.apply(Tour::Next);
        stop_of(&game).id()
    };
    assert!(BTreeSet::from_iter((0..8).map(first_stop)).len() > 2);
    let (mut game, mut ids) = (new_game(), Vec::new());
    for _ in TourStop::all() {
        game.apply(Tour::Next);
        ids.push(stop_of(&game).id());
        game.apply(Tour::Leave);
    }
    assert_eq!(BTreeSet::from_iter(&ids).len(), TourStop::all().len());
    game.apply(Tour::Next);
    assert_eq!(stop_of(&game).id(), ids[0]);
    game.apply(Tour::Previous);
    assert_eq!(Some(&stop_of(&game).id()), ids.last());
}

fn with_a_drawing() -> (Game, Disk) {
    let (mut game, mut disk) = (empty_game("Life:T30"), Disk::default());
    [(0, 0), (1, 0), (2, 0)].into_iter().for_each(|(x, y)| click(&mut game, x, y));
    let_time_pass(&mut game, &mut disk);
    (game, disk)
}

fn let_time_pass(game: &mut Game, disk: &mut Disk) {
    tick(game, 2);
    game.end_frame(Duration::from_secs(10));
    disk.serve(game);
}

#[test]
fn the_tour_leaves_no_mark_on_the_drawing_its_undo_the_recent_boards_or_the_settings() {
    let (mut game, mut disk) = with_a_drawing();
    let (cells, sight) = (live(&game), game.workspace().view().in_sight());
    let (files, settings) = (disk.files.clone(), game.preferences.settings.clone());
    for _ in TourStop::all() {
        game.apply(Tour::Next);
        game.apply(Play::SetSpeed(RunSpeed::SLOW));
        assert_eq!(game.workspace().editor().tool, Tool::Pan);
        let_time_pass(&mut game, &mut disk);
    }
    game.apply(Tour::Leave);
    let_time_pass(&mut game, &mut disk);
    assert_eq!((&disk.files, &game.preferences.settings), (&files, &settings));
    assert_eq!((live(&game), game.workspace().view().in_sight()), (cells, sight));
    assert_eq!((game.workspace().speed(), scheme_of(&game)), (RunSpeed::NORMAL, Scheme::Age));
    game.apply(Edit::Undo);
    assert_eq!(game.board().population(), 2);
}

#[test]
fn what_the_user_draws_on_the_tour_is_kept() {
    let (mut game, mut disk) = with_a_drawing();
    let count = disk.files.len();
    game.apply(Tour::Next);
    game.apply(Pointer::Choose(Tool::Draw));
    game.apply(Pointer::Tap(Point::new(40, 40)));
    game.apply(Tour::Next);
    disk.serve(&mut game);
    assert_eq!(disk.files.len(), count + 1);
}

#[test]
fn any_stop_can_be_taken_to_the_users_board_and_one_undo_brings_the_drawing_back() {
    let (mut game, _) = with_a_drawing();
    let (drawing, settings) = (game.board().engine().snapshot(), game.preferences.settings.clone());
    for _ in TourStop::all() {
        game.apply(Tour::Next);
        tick(&mut game, 13);
        let shown = game.board().engine().snapshot();
        game.apply(Tour::Keep);
        assert!(!game.workspace().is_on_tour() && !game.workspace().is_running());
        assert!(game.board().engine().snapshot() == shown);
        assert_eq!(game.preferences.settings, settings);
        game.apply(Edit::Undo);
        assert_eq!(game.board().engine().snapshot(), drawing);
    }
}

#[test]
fn a_pattern_or_a_lesson_ends_the_tour_and_the_caption_goes_with_its_drawing() {
    let mut game = new_game();
    game.apply(Tour::Next);
    game.apply(Edit::Clear);
    assert!(game.workspace().is_on_tour() && game.workspace().tour_stop().is_none());
    game.apply(Edit::Undo);
    assert!(game.workspace().tour_stop().is_some());
    game.apply(Learn::Begin(&Lesson::all()[0]));
    game.apply(Tour::Leave);
    game.apply(Tour::Keep);
    assert!(!game.workspace().is_on_tour() && game.lessons.active().is_some());
    game.apply(Tour::Next);
    assert!(game.workspace().is_on_tour() && game.lessons.active().is_none());
    game.apply(Edit::open(entry("block")));
    assert_eq!((game.workspace().is_on_tour(), game.workspaces.iter().count()), (false, 1));
}

#[test]
fn a_stop_brings_its_colours_unless_the_user_has_chosen_some() {
    let mut game = new_game();
    while !game.workspace().is_on_tour() || stop_of(&game).scheme == Scheme::Age {
        game.apply(Tour::Next);
    }
    assert_eq!(scheme_of(&game), stop_of(&game).scheme);
    game.apply(Prefer::Scheme(Scheme::Age));
    assert_eq!(scheme_of(&game), Scheme::Age);
    game.apply(Prefer::Scheme(Scheme::ColourBlind));
    game.apply(Tour::Next);
    assert_eq!(scheme_of(&game), Scheme::ColourBlind);
}
