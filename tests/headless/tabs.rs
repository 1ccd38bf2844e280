//! Several boards in one window.

use std::time::Duration;

use vivarium::game::{
    Adjust, Command, Compare, Edit, File, Game, Inspect, Learn, Look, Play, Reply, RunSpeed,
    Select, TabId, Tabs,
};
use vivarium::pattern::{Point, Rect};
use vivarium::raster::{Rasteriser, Scheme};
use vivarium::text::Catalog;

use crate::disk::Disk;
use crate::files::{open, save};
use crate::lessons::{draw, lesson};
use crate::support::*;

pub fn names(game: &Game) -> Vec<String> {
    game.workspaces.tabs().iter().map(|it| it.tab_name().to_string()).collect()
}

pub fn id(game: &Game, index: usize) -> TabId {
    game.workspaces.tabs()[index].tab_id()
}

fn title(game: &Game) -> String {
    game.workspaces.title(Catalog::english())
}

fn three_tabs() -> Game {
    let mut game = loaded_game("glider", "Life");
    game.apply(Command::in_new_tab(Edit::open(entry("pulsar"))));
    game.apply(Tabs::New);
    assert_eq!(names(&game), ["Glider", "Pulsar", "Board 3"]);
    game
}

#[test]
fn a_hidden_run_costs_nothing_and_goes_on_when_it_is_shown() {
    let mut game = loaded_game("r-pentomino", "Life");
    game.apply(Play::SetSpeed(RunSpeed::FAST));
    game.apply(Compare::Rules);
    game.apply(Play::StartOrPause);
    tick(&mut game, 10);
    game.route(Inspect::Census);
    game.route(File::OpenClipboard);
    game.route(Tabs::New);
    assert!(!game.jobs.is_busy());
    tick(&mut game, 10);
    game.end_frame(Duration::from_secs(60));
    assert_eq!((game.next_frame_in(), game.workspace().is_running()), (None, false));
    game.apply(Tabs::Step(1));
    assert_eq!(game.board().generation(), 10);
    tick(&mut game, 5);
    assert_eq!(Vec::from_iter(game.workspace().boards().map(|it| it.generation())), [15; 4]);
}

#[test]
fn a_closed_tab_comes_back_in_its_place_with_its_undo() {
    let mut game = three_tabs();
    game.apply(Tabs::Show(1));
    click(&mut game, 20, 20);
    game.apply(Tabs::Close(id(&game, 1)));
    assert_eq!(
        (names(&game), game.workspaces.current()),
        (vec!["Glider".into(), "Board 3".into()], 1)
    );
    game.apply(Tabs::Close(id(&game, 0)));
    game.apply(Tabs::Close(id(&game, 0)));
    assert_eq!(names(&game), ["Board 3"], "the last one stays");
    accept_offer(&mut game, 0);
    game.apply(Tabs::Reopen);
    assert_eq!(names(&game), ["Glider", "Pulsar", "Board 3"]);
    assert_eq!(game.board().population(), 49);
    game.apply(Edit::Undo);
    assert_eq!(game.board().population(), 48);
}

#[test]
fn moving_a_tab_leaves_the_same_one_on_show() {
    let mut game = three_tabs();
    game.apply(Tabs::Move(id(&game, 0), 99));
    assert_eq!(names(&game), ["Pulsar", "Board 3", "Glider"]);
    assert_eq!(game.workspaces.current(), 1);
    game.apply(Tabs::Step(-2));
    assert_eq!(game.board().population(), 5);
}

#[test]
fn a_duplicate_has_the_timeline_and_the_view_but_not_the_file() {
    let mut game = new_game();
    open(&mut game, "r.rle", "x = 3, y = 3, rule = B36/S23\nb2o$2o$bo!");
    let start = live(&game);
    step(&mut game, 6);
    game.apply(Look::CloseUp(Point::new(7, 3)));
    let seen = |game: &Game| (game.board().engine().snapshot(), game.workspace().view().in_sight());
    let before = seen(&game);
    game.apply(Tabs::Duplicate(id(&game, 0)));
    assert_eq!((game.workspaces.current(), &seen(&game)), (1, &before));
    assert_eq!(names(&game), ["r.rle", "r"]);
    assert_eq!((game.workspace().save_target(), game.board().history().next_undo()), (None, None));
    game.apply(Edit::Reset);
    assert_eq!(live(&game), start);
    game.apply(Tabs::Show(0));
    assert_eq!(seen(&game), before);
}

#[test]
fn cells_are_pasted_into_another_tab_even_under_a_table_that_only_their_own_tab_has() {
    let table =
        "@RULE Lonely\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n";
    let (mut game, mut disk) = (new_game(), Disk::default());
    open(&mut game, "a.rle", &format!("x = 2, y = 1, rule = Lonely\nAB!\n{table}"));
    tick(&mut game, 1);
    assert!(game.storage.tables.all().is_empty() && game.board().population() == 2);
    game.apply(Select::Copy);
    disk.serve(&mut game);
    game.apply(Tabs::New);
    game.apply(Select::Paste);
    disk.serve(&mut game);
    assert!(game.workspace().editor().ghost.is_some(), "{:?}", notice_keys(&game));
}

#[test]
fn the_title_names_the_file_and_says_whether_it_has_changed() {
    let mut game = new_game();
    assert_eq!(title(&game), "Vivarium");
    open(&mut game, "row.rle", "x = 3, y = 1\n3o!");
    step(&mut game, 2);
    assert_eq!(title(&game), "row.rle – Vivarium");
    click(&mut game, 9, 9);
    assert_eq!(title(&game), "row.rle* – Vivarium");
    let request = save(&mut game, "new.rle");
    game.apply(Reply::Written(request.into(), Ok(true)));
    assert_eq!(title(&game), "new.rle – Vivarium");
    game.apply(Adjust::Rule(setup("HighLife").rule));
    assert_eq!(game.workspaces.title(Catalog::find("he").unwrap()), "new.rle* – ויוואריום");
    game.apply(Tabs::New);
    assert_eq!(title(&game), "Board 2 – Vivarium");
}

#[test]
fn no_tab_is_closed_behind_a_lesson() {
    let mut game = three_tabs();
    game.apply(Learn::Begin(lesson("lesson-gun")));
    game.apply(Tabs::Close(id(&game, 2)));
    assert_eq!((names(&game).len(), title(&game)), (3, "Vivarium".into()));
    game.apply(Tabs::Step(1));
    assert!(game.lessons.active().is_none() && game.board().population() == 5);
}

#[test]
fn a_window_takes_a_hundred_tabs_and_says_so() {
    let mut game = new_game();
    (0..100).for_each(|_| game.apply(Tabs::New));
    game.apply(Command::in_new_tab(Edit::open(entry("glider"))));
    assert_eq!((names(&game).len(), game.board().population()), (100, 0));
    assert_eq!(notice_keys(&game), ["tabs-too-many"]);
}

/// Returns the blocks that look different with the underlay.
fn faint_blocks(game: &Game) -> Vec<Rect> {
    let scene = game.workspaces.scene(&game.preferences.settings).unwrap();
    let painted = |has_underlay: bool| {
        let (mut rasteriser, [width, height]) = (Rasteriser::default(), scene.size());
        let under = game.workspaces.underlay().filter(|_| has_underlay);
        let mut pixels = vec![[0; 4]; width * height];
        rasteriser.set_underlay(under.map(|it| it.board().engine()), &scene);
        rasteriser.paint(game.board().engine(), &scene, &mut pixels);
        pixels
    };
    let (viewport, with, without) = (scene.viewport, painted(true), painted(false));
    let block = |index: usize| {
        let [x, y] = [index % viewport.columns, index / viewport.columns]
            .map(|it| it as i64 * viewport.block as i64);
        Rect::square(viewport.corner + Point::new(x, y), viewport.block)
    };
    (0..with.len()).filter(|&index| with[index] != without[index]).map(block).collect()
}

fn one_cell_under(under: &str, over: &str) -> Game {
    let mut game = empty_game(under);
    game.preferences.settings.scheme = Scheme::Plain;
    click(&mut game, 11, -7);
    game.apply(Tabs::New);
    game.apply(Adjust::Spec(setup(over).into()));
    if setup(over).grid.is_none() {
        game.apply(Adjust::Infinite);
    }
    game.apply(Tabs::Underlay(Some(id(&game, 0))));
    game
}

#[test]
fn an_underlay_is_at_the_same_cells_and_hides_none_of_the_boards_own() {
    for under in ["Life", "Life:T40", "LifeHistory", "345/2/4:P30"] {
        let mut game = one_cell_under(under, "B36/S23:T64");
        assert_eq!(faint_blocks(&game), [Rect::square(Point::new(11, -7), 1)], "{under}");
        draw(&mut game, "o!", 11, -7);
        assert_eq!(faint_blocks(&game), []);
        game.apply(Edit::Undo);
        game.apply(Tabs::Close(id(&game, 0)));
        assert_eq!(faint_blocks(&game), []);
    }
}

#[test]
fn a_lone_cell_underneath_stays_in_sight_at_any_scale_on_any_kind_of_board() {
    for (under, over, factor) in
        [("Life", "Life:T3000", 1.0), ("Life:T40", "Life", 1e-12), ("Life", "Life", 1e-5)]
    {
        let mut game = one_cell_under(under, over);
        let about = game.workspace().view().screen().middle();
        game.apply(Look::Zoom { factor, about });
        let (faint, cell) = (faint_blocks(&game), Point::new(11, -7));
        assert!(game.workspace().view().scale().block > 2);
        assert!(
            faint.len() <= 9 && faint.iter().any(|it| it.contains(cell)),
            "{under} {over}: {faint:?}"
        );
    }
}

#[test]
fn a_new_tab_is_like_the_one_on_show_but_a_pattern_opened_there_does_not_get_its_rule() {
    let mut game = new_game();
    let first = game.board().setup().clone();
    game.apply(Edit::Suit(Adjust::Infinite));
    game.apply(Edit::Suit(Adjust::Rule(setup("B36/S23").rule)));
    game.apply(Tabs::New);
    assert_eq!(*game.board().setup(), setup("B36/S23"));
    game.apply(Edit::open(entry("glider")));
    assert_eq!(*game.board().setup(), first);
}
