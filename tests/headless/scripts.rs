//! A script in the game: its camera and its run, and the user's own labels and views.

use vivarium::format;
use vivarium::game::{
    Adjust, Annotate, Edit, Effect, Embed, EmbedButton, File, FileRef, Game, Launch, Look, Opening,
    Play, Pointer, Reply, RunSpeed, ScreenArea, Select, Settings, StepSize, Store, Tabs, Tool,
};
use vivarium::pattern::Point;

use crate::disk::Disk;
use crate::files::place;
use crate::links::share;
use crate::storage::{launch, restored};
use crate::support::*;
use crate::tabs_files::Machine;

/// Its centre is at (1, 1), and it moves a cell right and down in four generations.
pub const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!";

fn open(game: &mut Game, text: &str) {
    game.apply(Edit::open(Opening::of_file(format::read(text.as_bytes(), None).unwrap(), None)));
}

pub fn opened(text: &str) -> Game {
    let mut game = new_game();
    open(&mut game, text);
    game
}

pub fn with_script(script: &str) -> Game {
    opened(&format!("#C [[ {script} ]]\n{GLIDER}"))
}

pub fn saved(game: &mut Game, name: &str) -> String {
    game.apply(File::Save(FileRef { name: name.into(), path: None }));
    let mut effects = std::iter::from_fn(|| game.take_effect());
    let request =
        effects.find_map(|it| if let Effect::SaveFile(it) = it { Some(it) } else { None });
    let mut bytes = Vec::new();
    request.unwrap().prepare().unwrap()(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

pub fn label_cells(game: &Game) -> Vec<Point> {
    let script = game.workspace().script();
    script.labels.iter().map(|it| script.place_of(it, game.board().generation()).cell).collect()
}

fn camera(game: &Game) -> (i64, i64, f64) {
    let view = game.workspace().view();
    (view.middle().cell.x, view.middle().cell.y, view.cell_points())
}

fn caption(game: &Game) -> &str {
    game.workspace().script_card().map_or("", |card| card.caption)
}

fn can_resume(game: &Game) -> bool {
    game.workspace().script_card().is_some_and(|card| card.can_resume)
}

fn comments(game: &Game) -> &[String] {
    &game.board().history().origin().about.comments
}

fn go_to(game: &mut Game, generation: u64) {
    game.apply(Play::GoTo(generation));
    tick(game, 1);
}

#[test]
fn the_camera_counts_from_the_centre_and_shrinks_for_a_phone() {
    let mut game = opened("#CXRLE Pos=100,200\n#C [[ X 10 Y -4 ZOOM 8 ]]\nx = 20, y = 10\no!");
    assert_eq!(camera(&game), (120, 201, 8.0));
    let corners = [[0.0; 2], [960.0, 1800.0]];
    game.apply(Look::SetScreen(ScreenArea {
        canvas: corners,
        clear: corners,
        pixels_per_point: 3.0,
    }));
    assert_eq!(camera(&game), (120, 201, 4.0));
    assert_eq!(camera(&with_script("Z -4")).2, 0.25);
}

#[test]
fn labels_show_at_their_zooms_and_times() {
    let shown = |script: &str, generation| {
        let mut game = with_script(script);
        go_to(&mut game, generation);
        Vec::from_iter(game.workspace().labels_on_show().map(|(.., opacity)| opacity))
    };
    for (zoom, count) in [(1, 0), (2, 1), (32, 1), (33, 0)] {
        assert_eq!(shown(&format!("Z {zoom} LABEL 0 0 8 \"a\""), 0).len(), count, "{zoom}");
    }
    assert_eq!(shown("Z 1 LABELZOOMRANGE -10 100 LABEL 0 0 8 \"a\"", 0), [1.0]);
    let timed = |generation| shown("Z 8 LABELT 10 20 3 LABEL 0 0 8 \"a\"", generation);
    assert_eq!([9, 10, 15, 19, 21].map(timed), [vec![], vec![0.25], vec![1.0], vec![0.5], vec![]]);
}

#[test]
fn labels_go_with_the_track_unless_fixed_and_drift_from_when_they_appear() {
    let mut game = with_script(
        r#"TRACK 1/4 1/4 Z 8 LABEL 1 1 8 "a" LABEL 1 1 8 FIXED "b" LABELTRACK 0 -1 LABELT 30 99 0 LABEL 1 1 8 FIXED "c""#,
    );
    go_to(&mut game, 40);
    assert_eq!(label_cells(&game), [Point::new(11, 11), Point::new(1, 1), Point::new(1, -9)]);
    assert_eq!(camera(&game), (11, 11, 8.0));

    // The user's own view is carried along too, in both directions of time.
    game.apply(Look::Pan([-80.0, 0.0]));
    go_to(&mut game, 80);
    assert_eq!(camera(&game), (31, 21, 8.0));
    game.apply(Edit::Reset);
    assert_eq!(camera(&game), (11, 1, 8.0));
}

#[test]
fn a_scripts_speed_leaves_with_it_and_never_reaches_the_settings() {
    let mut game = with_script("AUTOSTART GPS 30 STEP 4");
    tick(&mut game, 60);
    assert_eq!(game.board().generation(), 120);
    assert_eq!(game.preferences.settings.speed, RunSpeed::NORMAL);
    let pace = |game: &Game| (game.workspace().speed(), game.workspace().step_size());
    game.apply(Edit::Clear);
    assert_eq!(pace(&game), (RunSpeed::NORMAL, StepSize::ONE));
    game.apply(Edit::Undo);
    assert_eq!(pace(&game), (RunSpeed::per_second(30), StepSize::Generations(4)));
    assert_eq!(game.preferences.settings.speed, RunSpeed::NORMAL);
}

#[test]
fn stop_pauses_at_exactly_its_generation_and_the_run_can_go_on() {
    for pace in ["GPS 1000", "STEP 7"] {
        let mut game = with_script(&format!("AUTOSTART {pace} STOP 50"));
        tick(&mut game, 30);
        assert_eq!((game.board().generation(), game.workspace().is_running()), (50, false));
        assert_eq!(notice_keys(&game), ["script-stopped"]);
        accept_offer(&mut game, 0);
        tick(&mut game, 3);
        assert!(game.board().generation() > 50 && game.workspace().is_running());
    }
}

#[test]
fn a_loop_starts_again_even_after_its_pattern_has_died_and_is_one_undo_step() {
    for (length, cells) in [(1, "bo$2bo$3o!"), (10, "bo$2bo$3o!"), (10, "2o!")] {
        let mut game = opened(&format!("#C [[ AUTOSTART LOOP {length} ]]\nx = 3, y = 3\n{cells}"));
        let start = live(&game);
        let mut laps = 0;
        for _ in 0..100 {
            let before = game.board().generation();
            tick(&mut game, 1);
            assert!(game.board().generation() <= length);
            if game.board().generation() < before {
                assert_eq!(live(&game), start);
                laps += 1;
            }
        }
        assert!((9..=25).contains(&laps) && game.workspace().is_running(), "{laps}");
        game.apply(Edit::Undo);
        assert_eq!(game.board().history().next_undo(), Some(vivarium::game::Change::Load));
    }
}

const TOUR: &str =
    r#"AUTOSTART Z 4 PAUSE 0.5 "first" T 20 X 100 Z 16 "second" PAUSE 0 T 40 Y 50 T 1e18 GPS 5"#;

#[test]
fn a_tour_waits_and_then_glides_from_waypoint_to_waypoint() {
    let mut game = with_script(TOUR);
    tick(&mut game, 29);
    assert_eq!(
        (game.board().generation(), camera(&game), caption(&game)),
        (0, (1, 1, 4.0), "first")
    );
    tick(&mut game, 11);
    assert_eq!(
        (game.board().generation(), camera(&game), caption(&game)),
        (10, (51, 1, 8.0), "second")
    );
    tick(&mut game, 30);
    assert_eq!((game.board().generation(), camera(&game)), (40, (101, 51, 16.0)));
    assert_eq!(game.workspace().speed(), RunSpeed::per_second(5));
    assert_eq!(game.preferences.settings.speed, RunSpeed::NORMAL);
    game.apply(Edit::Reset);
    assert_eq!((camera(&game), caption(&game)), ((1, 1, 4.0), "first"));
}

#[test]
fn a_pan_a_zoom_or_an_edit_takes_over_and_the_tour_can_be_resumed() {
    let acts: [fn(&mut Game); 3] = [
        |game| game.apply(Look::Pan([40.0, 0.0])),
        |game| game.apply(Look::ZoomOut),
        |game| click(game, 30, 30),
    ];
    for act in acts {
        let mut game = with_script(TOUR);
        tick(&mut game, 35);
        assert!(!can_resume(&game));
        act(&mut game);
        let taken = camera(&game);
        tick(&mut game, 15);
        assert_eq!(
            (game.board().generation(), camera(&game), can_resume(&game)),
            (20, taken, true)
        );
        game.apply(Annotate::Resume);
        assert_eq!((camera(&game), can_resume(&game)), ((101, 1, 16.0), false));
    }
}

#[test]
fn an_edit_ends_a_loop_and_a_new_label_does_not() {
    let mut game = with_script("AUTOSTART LOOP 10");
    game.apply(Annotate::AddLabel(Point::ORIGIN, "a".into()));
    tick(&mut game, 15);
    assert!(game.board().generation() < 10);
    click(&mut game, 30, 30);
    tick(&mut game, 15);
    assert!(game.board().generation() > 10);
}

#[test]
fn autofit_keeps_the_cells_in_sight() {
    let mut game = with_script("AUTOSTART AUTOFIT STEP 100");
    tick(&mut game, 20);
    assert_eq!(game.board().generation(), 2000);
    assert!(game.workspace().view().in_sight().encloses(live(&game).bounds().unwrap()));
}

#[test]
fn only_a_command_that_would_change_the_cells_is_announced_and_only_for_its_pattern() {
    assert_eq!(notice_keys(&with_script("THEME 3 GRID")), ["notice-loaded"]);
    let mut game = with_script("AUTOSTART PASTE 2o$2o! 9 9");
    tick(&mut game, 5);
    assert!(notices(&game)[0].message().to_string().contains("changes cells with PASTE"));
    game.apply(Edit::open(entry("glider")));
    assert_eq!(notice_keys(&game), ["notice-loaded"]);
}

#[test]
fn own_labels_leave_the_authors_script_alone_and_every_change_can_be_undone() {
    let theirs = r#"[[ Z 8 LABELSIZE 40 LABEL 0 0 8 "theirs" THEME 2 ]]"#;
    let mut game = opened(&format!("#C Prose.\n#C {theirs}\n{GLIDER}"));
    let steps = [
        (
            Annotate::AddLabel(Point::new(5, -2), "a \"b\"".into()),
            r#"[[ LABEL 5 -2 8 "a \"b\"" ]]"#,
        ),
        (Annotate::RewordLabel(0, "גלשן\n2".into()), r#"[[ LABEL 5 -2 8 "גלשן\n2" ]]"#),
        (Annotate::MoveLabel(0, Point::new(-7, 3)), r#"[[ LABEL -7 3 8 "גלשן\n2" ]]"#),
    ];
    for (command, line) in &steps {
        game.apply(command.clone());
        assert_eq!(comments(&game), ["Prose.", line, theirs]);
    }
    game.apply(Annotate::DeleteLabel(0));
    game.apply(Annotate::DeleteLabel(0));
    assert_eq!(comments(&game), ["Prose.", "[[ Z 8 LABELSIZE 40 THEME 2 ]]"]);
    game.apply(Edit::Undo);
    for (_, line) in steps.iter().rev() {
        game.apply(Edit::Undo);
        assert_eq!(comments(&game)[1], *line);
    }
    game.apply(Edit::Undo);
    assert_eq!(comments(&game), ["Prose.", theirs]);
}

#[test]
fn named_views_are_cycled_renamed_updated_and_deleted() {
    let mut game = with_script("Z 8 POI X 20 Z 2 STEP 3 POI Y -9 \"second\" STOP 70");
    game.apply(Look::Pan([-80.0, 0.0]));
    game.apply(Annotate::AddView("mine".into()));
    let mut visit = |command| {
        game.apply(command);
        (camera(&game), caption(&game).to_owned())
    };
    assert_eq!(visit(Annotate::NextView), ((21, 1, 2.0), "".into()));
    assert_eq!(visit(Annotate::NextView), ((1, -8, 8.0), "second".into()));
    assert_eq!(visit(Annotate::NextView), ((11, 1, 8.0), "mine".into()));
    assert_eq!(visit(Annotate::PreviousView).1, "second");
    game.apply(Annotate::RenameView(0, "first".into()));
    game.apply(Annotate::UpdateView(2));
    game.apply(Annotate::DeleteView(1));
    let lines =
        [r#"[[ Z 8 POI X 20 Z 2 STEP 3 "first" STOP 70 ]]"#, r#"[[ POI X 0 Y -9 Z 8 "mine" ]]"#];
    assert_eq!(comments(&game), lines);
    game.apply(Annotate::DeleteView(0));
    assert_eq!(comments(&game)[0], "[[ Z 8 STOP 70 ]]");
}

#[test]
fn labels_go_with_cells_that_are_moved() {
    let mut game =
        opened("#C [[ LABEL 0 0 8 \"a\" LABEL 10 0 8 \"b\" LABEL 5 -9 8 \"c\" ]]\n2o8b2o$2o8b2o!");
    let places = |points: [(i64, i64); 3]| points.map(|(x, y)| Point::new(x, y));
    game.apply(Pointer::Choose(Tool::Select));
    game.apply(Pointer::Press(Point::new(-1, -1)));
    game.apply(Pointer::MoveTo(Some(Point::new(3, 3))));
    game.apply(Pointer::Release);
    (0..2).for_each(|_| game.apply(Pointer::Nudge(Point::new(0, 1))));
    assert_eq!(label_cells(&game), places([(0, 2), (10, 0), (5, -9)]));
    game.apply(Pointer::Cancel);
    game.apply(Select::All);
    game.apply(Pointer::Nudge(Point::new(1, 0)));
    assert_eq!(label_cells(&game), places([(1, 2), (11, 0), (6, -9)]));
    game.apply(Edit::Undo);
    assert_eq!(label_cells(&game), places([(0, 2), (10, 0), (5, -9)]));
}

#[test]
fn labels_go_with_cells_that_are_centred_copied_or_kept_as_a_pattern() {
    let far = "#CXRLE Pos=500,500\n#C [[ LABELTRACK 1/4 1/4 LABEL 1 0 8 \"top\" ]]\nx = 3, y = 3\nbo$2bo$3o!";
    let is_on_top = |game: &Game| label_cells(game) == [live(game).cells().next().unwrap()];
    let (mut game, mut disk) = (opened(far), Disk::default());
    go_to(&mut game, 40);
    game.apply(Adjust::Spec(setup("Life:T64,64").into()));
    assert!(is_on_top(&game) && label_cells(&game)[0].x == 0);

    let mut game = opened(far);
    go_to(&mut game, 40);
    game.apply(Select::Copy);
    game.apply(Store::AddPattern("Mine".into()));
    disk.serve(&mut game);
    game.apply(Edit::Clear);
    game.apply(Select::Paste);
    disk.serve(&mut game);
    game.apply(Pointer::Tap(Point::new(-30, 7)));
    assert!(is_on_top(&game));
    let key = disk.files.keys().find(|key| key.starts_with("pattern")).unwrap();
    game.apply(Store::OpenPattern(key.clone()));
    assert!(is_on_top(&game) && label_cells(&game)[0].x == 0);
}

#[test]
fn a_kept_board_has_its_labels_at_every_generation_and_does_not_start_itself() {
    let mut disk = Disk::default();
    let mut game = launch(&mut disk, 1);
    open(
        &mut game,
        &format!("#C [[ AUTOSTART T 99 X 50 LABELTRACK 1/4 1/4 LABEL 1 1 8 \"a\" ]]\n{GLIDER}"),
    );
    tick(&mut game, 40);
    game.apply(Play::StartOrPause);
    game.apply(Store::KeepNow);
    disk.serve(&mut game);
    let mut again = restored(&mut disk);
    assert!(!again.workspace().is_running() && can_resume(&again));
    assert_eq!(label_cells(&again), [Point::new(11, 11)]);
    again.apply(Edit::Reset);
    assert_eq!(label_cells(&again), [Point::new(1, 1)]);
}

#[test]
fn a_link_keeps_its_senders_view_unless_it_is_a_tour() {
    let follow = |game: &mut Game| {
        let mut other = Launch::default().start(Settings::default(), 0);
        other.apply(Reply::Link(share(game).unwrap()));
        other
    };
    let mut game = with_script("Z 8 LABEL 4 5 8 \"a\"");
    game.apply(Look::Pan([-800.0, 0.0]));
    let other = follow(&mut game);
    assert_eq!((camera(&other), label_cells(&other)), ((101, 1, 8.0), vec![Point::new(4, 5)]));

    let mut game = with_script(TOUR);
    tick(&mut game, 40);
    let mut other = follow(&mut game);
    tick(&mut other, 10);
    assert_eq!((camera(&other), caption(&other)), ((101, 1, 16.0), "second"));
}

#[test]
fn an_embed_waits_for_its_button_and_then_gives_the_tour() {
    let embed = Embed::parse(&share(&mut with_script(TOUR)).unwrap());
    let mut game = embed.launch(Vec::new());
    assert!(!game.workspace().is_running());
    embed.press(EmbedButton::Start, game.workspace()).into_iter().for_each(|it| game.apply(it));
    for _ in 0..50 {
        tick(&mut game, 1);
        assert_eq!(Embed::steer(game.workspace()), None);
    }
    assert_eq!((camera(&game), caption(&game)), ((101, 1, 16.0), "second"));
}

#[test]
fn a_reload_and_a_duplicate_leave_the_view_and_the_pace_with_the_user() {
    let (mut game, mut machine) = (new_game(), Machine::default());
    let text = format!("#C [[ AUTOSTART X 10 ZOOM 8 GPS 5 STEP 4 ]]\n{GLIDER}");
    machine.files.insert("a.rle".into(), text);
    game.apply(Tabs::OpenFiles(vec![place("a.rle")]));
    machine.serve(&mut game);
    assert!(game.workspace().is_running());
    game.apply(Play::StartOrPause);
    game.apply(Look::Centre(Point::new(-40, 7)));
    game.apply(Play::SetSpeed(RunSpeed::FAST));
    game.apply(Play::SetStep(StepSize::Generations(30)));
    let describe = |game: &Game| {
        let it = game.workspace();
        (camera(game), it.speed(), it.step_size(), it.is_running())
    };
    let before = describe(&game);
    for command in [Tabs::Reload, Tabs::Duplicate(game.workspace().tab_id())] {
        let version = game.board().version();
        game.apply(command.clone());
        machine.serve(&mut game);
        assert_ne!(game.board().version(), version);
        assert_eq!(describe(&game), before, "{command:?}");
    }
}
