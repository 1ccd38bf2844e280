//! What belongs to a workspace, to a drawing or to the user stays there.

use std::time::Duration;

use proptest::prelude::*;
use vivarium::format::{self, About};
use vivarium::game::lab::{ExperimentKind, LabCommand, Specimen};
use vivarium::game::{
    Adjust, CellSize, Command, Compare, Edit, Effect, Game, Inspect, Launch, Learn, Look, Notice,
    Opening, Play, Pointer, Reply, RunSpeed, Select, Settings, Store, Tabs, Tool, Urgency,
    Workspace,
};
use vivarium::library::{Entry, Preset};
use vivarium::pattern::{Point, Rect};
use vivarium::rule::Setup;
use vivarium::task::Budget;

use crate::commands::any_command;
use crate::disk::Disk;
use crate::files::{open, place, save};
use crate::lessons::{at_step, check, draw, lesson};
use crate::support::*;

fn seeds_file() -> Opening {
    Opening::of_file(
        format::read(&b"x = 2, y = 1, rule = B2/S:P30,20\n2o!"[..], None).unwrap(),
        None,
    )
}

fn show_me(id: &str) -> Edit {
    Edit::open(Preset::all().find(|preset| preset.id == id).unwrap())
}

fn saved_setup(game: &Game) -> Setup {
    Settings::from_ron(&game.preferences.settings.to_ron()).unwrap().setup()
}

/// Everything about a workspace that a user could see.
fn appearance(workspace: &Workspace) -> String {
    let (board, history) = (workspace.board(), workspace.board().history());
    let cells =
        (board.engine().snapshot(), board.version(), history.origin(), board.resources().choice);
    let past =
        (history.next_undo(), history.next_redo(), history.timeline().span(), history.choice());
    let editor = (workspace.editor().tool, workspace.editor().selected(), workspace.card());
    let running =
        (workspace.is_running(), workspace.speed(), workspace.seed(), workspace.panes().len());
    let rest = (workspace.view(), workspace.file(), workspace.census().is_current);
    format!("{cells:?} {past:?} {editor:?} {running:?} {rest:?}")
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_command_to_one_workspace_changes_another(
        rounds in prop::collection::vec(prop::collection::vec(any_command(), 25), 4),
    ) {
        let (mut game, mut disk) = (loaded_game("r-pentomino", "B36/S23:T40"), Disk::default());
        game.apply(Tabs::New);
        game.apply(Adjust::Spec(setup("345/2/4:P30").into()));
        game.apply(Edit::Random);
        let rules: Vec<_> = game.workspaces.iter().map(|it| it.board().setup().clone()).collect();
        prop_assert_eq!(rules, [setup("B36/S23:T40"), setup("345/2/4:P30")]);
        for (commands, shown) in rounds.into_iter().zip([0, 1, 0, 1]) {
            game.apply(Tabs::Show(shown));
            let other = |game: &Game| appearance(game.workspaces.iter().nth(1 - shown).unwrap());
            let before = other(&game);
            for command in commands {
                // Random fills what is in view of the plane.
                game.apply(Look::SetCellSize(CellSize::Big));
                game.apply(command.clone());
                disk.serve(&mut game);
                tick(&mut game, 2);
                game.end_frame(Duration::from_millis(300));
                prop_assert_eq!(&other(&game), &before, "{:?}", command);
            }
        }
    }
}

#[test]
fn a_hidden_workspace_costs_no_frames_and_both_are_kept() {
    let (mut game, mut disk) = (empty_game("Life:T40"), Disk::default());
    draw(&mut game, "3o!", 0, 0);
    game.apply(Play::SetSpeed(RunSpeed::FAST));
    game.apply(Play::StartOrPause);
    tick(&mut game, 3);
    game.apply(Tabs::New);
    assert!(!game.jobs.is_busy());
    draw(&mut game, "4o!", 0, 0);
    game.end_frame(Duration::from_secs(1));
    disk.serve(&mut game);
    let mut kept: Vec<_> = game.storage.boards.iter().map(|it| it.header.population).collect();
    kept.sort_unstable();
    assert_eq!(kept, [3, 4]);
}

#[test]
fn the_chosen_rule_comes_back_after_a_pattern_that_brought_its_own() {
    let mut game = empty_game("HighLife:T96,64");
    let star_wars = Entry::all().iter().find(|it| it.rule == setup("345/2/4").rule).unwrap();
    game.apply(Edit::open(Opening::from(star_wars).on(None)));
    assert_eq!(game.board().setup().rule, star_wars.rule);
    game.apply(Edit::open(entry("glider")));
    assert_eq!([game.board().setup(), &saved_setup(&game)], [&setup("HighLife:T96,64"); 2]);
}

#[test]
fn what_a_file_a_link_a_demonstration_or_the_launch_brings_is_never_saved() {
    let link = include_str!("../released/link-1.txt");
    let brought: [Command; 3] =
        [Edit::open(seeds_file()).into(), Reply::Link(link.into()).into(), show_me("seeds").into()];
    let usual = Settings::default().setup();
    for command in brought {
        let mut game = new_game();
        game.apply(command);
        assert_ne!(game.board().setup().rule, usual.rule);
        for command in [Edit::Clear, Edit::Random, Edit::Undo, Edit::Reset] {
            game.apply(command);
            assert_eq!(game.take_effect().filter(|it| matches!(it, Effect::SaveSettings(_))), None);
        }
        game.apply(Edit::open(entry("blinker")));
        assert_eq!([game.board().setup(), &saved_setup(&game)], [&usual; 2]);
    }

    let launch = Launch { rule: Some("B2/S:P40".parse().unwrap()), ..Launch::default() };
    let mut game = launch.start(Settings::default(), 0);
    game.apply(Edit::open(entry("blinker")));
    assert_eq!((game.board().setup(), saved_setup(&game)), (&setup("B2/S:P40"), usual.clone()));
    game.apply(Adjust::Rule(setup("HighLife").rule));
    assert_eq!(saved_setup(&game), setup("HighLife:T96,64"));
    game.apply(Edit::Undo);
    assert_eq!(saved_setup(&game), usual);
}

#[test]
fn a_choice_on_a_brought_board_saves_only_what_was_chosen() {
    let mut game = new_game();
    game.apply(Edit::open(seeds_file()));
    game.apply(Adjust::Width(50));
    assert_eq!(saved_setup(&game), setup("Life:P50,20"));
    game.apply(Adjust::Rule(setup("Seeds").rule));
    assert_eq!(saved_setup(&game), setup("Seeds:P50,20"), "the brought rule can be chosen too");
}

#[test]
fn a_rule_and_a_board_that_were_chosen_apart_and_do_not_suit_still_load() {
    let mut game = empty_game("Life:K40*,40");
    game.apply(Edit::open(seeds_file()));
    game.apply(Adjust::Rule(setup("R2,C0,M1,S2..3,B3..3,NM").rule));
    assert_eq!(saved_setup(&game), setup("R2,C0,M1,S2..3,B3..3,NM"));
    game.apply(Edit::Undo);
    assert_eq!(saved_setup(&game), setup("Life:K40*,40"));
}

#[test]
fn an_answer_goes_with_the_drawing_that_it_was_asked_of() {
    let others: [Command; 5] = [
        show_me("seeds").into(),
        Learn::Begin(lesson("lesson-gun")).into(),
        Edit::open(seeds_file()).into(),
        Edit::Random.into(),
        Edit::Undo.into(),
    ];
    for other in others {
        let mut game = loaded_game("glider", "Life:T96,64");
        game.apply(Inspect::Census);
        game.apply(Inspect::Identify);
        let answers =
            |it: &Workspace| [it.census().result.is_some(), it.identity().result.is_some()];
        assert_eq!(answers(game.workspace()), [true; 2]);
        game.apply(other.clone());
        assert_eq!(answers(game.workspace()), [false; 2], "{other:?}");
        game.apply(Inspect::ExportCensus("new".into()));
        assert!(!game.outbox.effects.iter().any(|it| matches!(it, Effect::SaveFile(_))));
    }
}

#[test]
fn an_answer_that_is_on_its_way_is_cancelled_with_its_drawing() {
    let mut game = loaded_game("glider", "Life:T96,64");
    game.route(Inspect::Census);
    assert!(game.jobs.is_busy());
    game.route(Edit::Clear);
    assert!(!game.jobs.is_busy());
}

#[test]
fn undo_never_changes_where_save_writes() {
    let target = |game: &Game| game.workspace().save_target().map(|file| file.name.clone());
    let save_as = |game: &mut Game, name| {
        let request = save(game, name);
        game.apply(Reply::Written(request.into(), Ok(true)));
    };
    let mut game = new_game();
    open(&mut game, "a.rle", "x = 3, y = 1\n3o!");
    game.apply(Edit::Describe(About { name: Some("Mine".into()), ..About::default() }));
    save_as(&mut game, "b.rle");
    game.apply(Edit::Undo);
    assert_eq!(target(&game).unwrap(), "b.rle");

    game.apply(Edit::Random);
    save_as(&mut game, "b.rle");
    game.apply(Edit::Undo);
    assert_eq!(target(&game), None, "another drawing has taken the file");
}

#[test]
fn a_slow_save_belongs_to_the_drawing_that_was_saved() {
    let mut game = loaded_game("glider", "Life");
    let request = save(&mut game, "glider.rle");
    game.apply(Learn::Begin(lesson("lesson-gun")));
    game.apply(Reply::Written(request.into(), Ok(true)));
    assert_eq!(game.workspace().save_target(), None);
    game.apply(Learn::Leave);
    assert_eq!(game.workspace().save_target(), Some(&place("glider.rle")));
}

#[test]
fn a_pattern_with_no_room_leaves_the_attempt_alone_until_it_opens() {
    let mut game = empty_game("Life:T20");
    game.apply(Learn::Begin(lesson("challenge-four")));
    draw(&mut game, "4o!", 0, 0);
    game.apply(Edit::open(entry("gosper-gun")));
    assert_eq!(
        (notice_keys(&game), game.board().population()),
        (vec!["notice-needs-room".into()], 4)
    );
    assert!(game.lessons.active().is_some());
    accept_offer(&mut game, 0);
    assert!(game.lessons.active().is_none() && game.board().population() == 36);
}

#[test]
fn whatever_is_asked_for_while_a_file_loads_is_not_replaced_by_it() {
    let later: [Command; 4] = [
        Edit::open(entry("glider")).into(),
        Edit::Clear.into(),
        Edit::Random.into(),
        Learn::Begin(lesson("lesson-gun")).into(),
    ];
    for (command, has_bytes) in later.into_iter().flat_map(|it| [(it.clone(), false), (it, true)]) {
        let mut game = new_game();
        let id = expect_file(&mut game, place("large.rle"));
        let bytes = Reply::Read(id, Ok(["x=0,y=0\n", &"bo".repeat(100_000)].concat().into()));
        if has_bytes {
            game.route(bytes.clone());
        }
        game.apply(command.clone());
        game.apply(bytes);
        game.apply(Learn::Leave);
        game.tick(Budget::UNLIMITED);
        assert!(game.board().population() < 100_000, "{command:?}");
    }
}

#[test]
fn a_drawing_on_a_finished_lessons_board_is_kept() {
    for clear in [Edit::Clear.into(), Command::from(Select::Delete)] {
        let (mut game, mut disk) = (at_step("challenge-four", 0), Disk::default());
        draw(&mut game, "2o$2o!", 0, 0);
        assert_eq!(check(&mut game), "");
        game.end_frame(Duration::from_secs(1));
        disk.serve(&mut game);
        assert!(disk.files.is_empty(), "the answer itself is not kept");
        for command in [Select::All.into(), clear, Pointer::Choose(Tool::Draw).into()] {
            game.apply(command);
        }
        draw(&mut game, "7o!", 0, 0);
        game.end_frame(Duration::from_secs(1));
        disk.serve(&mut game);
        let [kept] = &game.storage.boards[..] else { panic!("{:?}", game.storage.boards) };
        game.apply(Store::Restore(kept.key.clone()));
        disk.serve(&mut game);
        assert!(game.lessons.active().is_none() && game.board().population() == 7);
    }
}

#[test]
fn a_rule_or_a_board_that_is_taken_to_suit_a_pattern_is_not_saved() {
    let paste = Select::PasteText("x = 2, y = 1, rule = B2/S\n2o!".into());
    for command in [paste.into(), Command::from(Edit::open(entry("gosper-gun")))] {
        let mut game = new_game();
        game.apply(command);
        accept_offer(&mut game, 0);
        assert_ne!(*game.board().setup(), Settings::default().setup());
        assert_eq!(saved_setup(&game), Settings::default().setup());
    }
}

#[test]
fn text_that_the_clipboard_is_slow_to_give_replaces_no_later_choice() {
    let mut game = new_game();
    game.apply(vivarium::game::File::OpenClipboard);
    assert!(game.jobs.is_busy(), "its progress needs frames");
    game.apply(Edit::open(entry("glider")));
    game.apply(Reply::Clipboard(Ok("x = 3, y = 1\n3o!".into())));
    assert_eq!((game.board().population(), game.workspace().card()), (5, Some("glider")));
    game.apply(Select::All);
    game.apply(Select::Cut);
    assert_eq!(game.workspace().card(), None);
}

#[test]
fn every_open_workspace_stays_kept_and_the_one_on_show_is_the_latest() {
    let (mut game, mut disk) = (new_game(), Disk::default());
    for count in 1..=10 {
        game.apply(Tabs::New);
        draw(&mut game, &format!("{count}o!"), 0, 0);
    }
    game.apply(Tabs::Show(4));
    disk.serve(&mut game);
    game.workspaces.autosave(Urgency::Leaving, &game.preferences.settings, &mut game.outbox);
    game.apply(Store::Refresh);
    disk.serve(&mut game);
    let boards = disk.files.keys().filter(|key| key.starts_with("board-")).count();
    assert_eq!((boards, game.storage.boards[0].header.population), (10, 4));
}

#[test]
fn pointing_and_why_answer_for_the_compared_board_that_is_pointed_at() {
    let mut game = loaded_game("block", "Life:T40");
    game.apply(Compare::Rules);
    step(&mut game, 1);
    game.apply(Pointer::Choose(Tool::Why));
    let mut answer = |board| {
        game.apply(Pointer::EnterBoard(board));
        game.apply(Pointer::MoveTo(Some(Point::ORIGIN)));
        tick(&mut game, 15);
        let pointed = game.workspace().inspector().pointed().unwrap();
        let name = pointed.object.as_ref().and_then(|it| it.species.name.as_ref());
        (name.map(ToString::to_string), pointed.why.as_ref().unwrap().sentence.to_string())
    };
    let (life, seeds) = (answer(0), answer(2));
    assert_eq!((life.0.as_deref(), seeds.0), (Some("Block"), None));
    assert!(
        life.1.starts_with("3 live neighbours") && seeds.1.starts_with("4 live neighbours"),
        "{}",
        seeds.1
    );
}

#[test]
fn undo_and_redo_bring_each_fills_seed() {
    let mut game = new_game();
    let mut seeds = vec![game.workspace().seed()];
    let fills: [&[Command]; 3] = [
        &[Edit::Random.into()],
        &[Command::SetSeed(42), Edit::Refill.into()],
        &[Select::All.into(), Select::Fill(Default::default()).into()],
    ];
    for commands in fills {
        commands.iter().for_each(|command| game.apply(command.clone()));
        seeds.push(game.workspace().seed());
    }
    for (command, index) in [(Edit::Undo, 2), (Edit::Undo, 1), (Edit::Undo, 0), (Edit::Redo, 1)] {
        game.apply(command);
        assert_eq!(game.workspace().seed(), seeds[index]);
    }
}

#[test]
fn each_drawing_gets_back_its_selection_its_view_and_its_compared_boards() {
    let surroundings = |game: &Game| {
        let workspace = game.workspace();
        (workspace.editor().selected(), workspace.view().in_sight(), workspace.panes().len())
    };
    let specimen: &[Command] = &[
        LabCommand::Show(true).into(),
        LabCommand::Choose(ExperimentKind::Search).into(),
        Specimen::Soup(0).into(),
    ];
    for commands in [&[Edit::Clear.into()], &[Edit::open(seeds_file()).into()], specimen] {
        let mut game = loaded_game("pulsar", "Life:T96,64");
        game.apply(Select::All);
        game.apply(Select::Shrink);
        game.apply(Look::CloseUp(Point::new(20, 10)));
        game.apply(Compare::Rules);
        let before = surroundings(&game);
        commands.iter().for_each(|command| game.apply(command.clone()));
        assert_eq!(game.workspace().editor().selected(), None);
        game.apply(Pointer::Tap(Point::ORIGIN));
        game.apply(Pointer::Tap(Point::new(1, 1)));
        let after = surroundings(&game);
        game.apply(Edit::Undo);
        assert_eq!(surroundings(&game), before, "{commands:?}");
        game.apply(Edit::Redo);
        assert_eq!((surroundings(&game), after.0), (after, Some(Rect::square(Point::ORIGIN, 2))));
    }
}

#[test]
fn a_selection_does_not_follow_undo_to_another_pattern() {
    let mut game = loaded_game("pulsar", "Life:T96,64");
    game.apply(Edit::open(entry("glider")));
    game.apply(Select::All);
    game.apply(Edit::Undo);
    assert_eq!(
        (game.workspace().editor().selected(), game.workspace().card()),
        (None, Some("pulsar"))
    );
}

#[test]
fn a_warning_about_storage_stays_on_show_through_a_lesson() {
    let mut game = at_step("lesson-gun", 0);
    game.apply(Reply::SettingsSaved(Vec::new(), Err(Notice::SettingsBlocked)));
    game.apply(Learn::Leave);
    assert_eq!(notice_keys(&game), ["settings-blocked"]);
}
