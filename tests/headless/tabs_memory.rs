//! The tabs share one memory limit.

use vivarium::engine::Resources;
use vivarium::format::Document;
use vivarium::game::{Command, Edit, Game, Limits, Opening, Prefer, Tabs};
use vivarium::pattern::{Pattern, Rect, Soup};

use crate::support::*;
use crate::tabs::id;
use crate::tabs_files::Machine;

const LIMIT: usize = 4 << 20;

fn small_game() -> Game {
    limited_game(Limits { resources: Resources::default().with_megabytes(4), ..Limits::default() })
}

/// The cells are few, and the board's engine takes a quarter of the limit.
fn add_wide_board(game: &mut Game, seed: u64) -> Pattern {
    let pattern = Soup { seed, percent: 50 }.fill(Rect::centred(20, 20));
    let document = Document { pattern, spec: setup("Life:T2048").into(), ..Document::default() };
    game.apply(Command::in_new_tab(Edit::open(Opening::of_file(document, None))));
    click(game, 30, 30);
    live(game)
}

/// Its cells alone take about a tenth of the limit. They lie far apart, and so are quick to store.
fn add_heavy_pattern(game: &mut Game, row: i64) -> Pattern {
    let points = Vec::from_iter((0..24_000).map(|at| (0, at + row)));
    let document = Document { pattern: cells(&points), ..Document::default() };
    game.apply(Command::in_new_tab(Edit::open(Opening::of_file(document, None))));
    live(game)
}

fn assert_within_the_limit(game: &Game) {
    let hidden = game.workspaces.iter().filter(|it| it.tab_id() != game.workspace().tab_id());
    let held: usize = hidden.map(|it| it.board().heap_bytes()).sum();
    assert!(held <= LIMIT / 2, "{held}");
    // What the others hold is counted in whole megabytes.
    assert!(held + game.board().resources().memory_bytes < LIMIT + (1 << 20), "{held}");
}

#[test]
fn hidden_tabs_give_up_their_engines_and_keep_their_undo() {
    let mut game = small_game();
    let all = Vec::from_iter((0..10).map(|seed| add_wide_board(&mut game, seed)));
    game.apply(Tabs::Underlay(Some(id(&game, 1))));
    assert!(!game.workspaces.underlay().unwrap().board().engine().is_parked());
    for (index, cells) in all.into_iter().enumerate() {
        game.apply(Tabs::Show(index + 1));
        assert_within_the_limit(&game);
        assert_eq!(live(&game), cells);
        game.apply(Edit::Undo);
        assert_eq!(game.board().population(), cells.population() - 1);
        step(&mut game, 1);
        assert_eq!(game.board().generation(), 1);
    }
}

#[test]
fn cells_that_do_not_fit_together_wait_in_storage() {
    let (mut game, mut machine) = (small_game(), Machine::default());
    let mut all = Vec::new();
    for row in 0..10 {
        all.push(add_heavy_pattern(&mut game, row));
        machine.serve(&mut game);
        assert_within_the_limit(&game);
    }
    let mut unloaded = 0;
    for (index, cells) in all.into_iter().enumerate() {
        game.apply(Tabs::Show(index + 1));
        machine.serve(&mut game);
        unloaded += usize::from(notice_keys(&game) == ["tabs-unloaded"]);
        assert_within_the_limit(&game);
        assert!(live(&game) == cells && !game.board().engine().is_parked());
    }
    assert!(unloaded > 0);
}

#[test]
fn with_keeping_off_no_cells_are_dropped_and_a_tab_too_many_is_refused() {
    let mut game = small_game();
    game.apply(Prefer::Autosave(false));
    (0..14).for_each(|row| _ = add_heavy_pattern(&mut game, row));
    assert!(notice_keys(&game).contains(&"tabs-no-memory".into()));
    let tabs = &game.workspaces.tabs()[1..];
    assert!(tabs.len() > 3 && tabs.iter().all(|it| it.board().population() == 24_000));
}
