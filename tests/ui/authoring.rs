//! A teacher gets from nothing to a QR code.

use egui::epaint::Shape;
use egui::{Color32, Event, Key, PointerButton, Rect};
use vivarium::game::{
    Author, AuthorPage, Authoring, Close, Device, Edit, Effect, Launch, Learn, Prefer, SetCommand,
    Settings, ShareSheet, Shared,
};
use vivarium::library::Lesson;
use vivarium::raster::Theme;
use vivarium::teaching::{Aim, AimEnding, Task, TaskKind};
use vivarium::text::Message;

use crate::disk::Disk;
use crate::handheld::{SHORT, SIDEWAYS};
use crate::player::Player;

const ADDRESS: &str = "https://example.org/life/";

fn authoring(player: &Player) -> &Authoring {
    &player.game().classroom.authoring
}

fn task(player: &Player) -> &Task {
    authoring(player).open_task().unwrap()
}

fn making_a_task_of_a_blinker() -> Player {
    let mut player = Player::with_window([1280.0, 1000.0], 1.0);
    player.given(Edit::Clear);
    player.click_cells(&[(-1, 0), (0, 0), (1, 0)]);
    player.open_tab("Learn");
    player.click("For teachers");
    player.click("Make a task");
    player
}

fn choose_kind(player: &mut Player, kind: &str) {
    player.click("Kind of task");
    player.click(kind);
}

#[test]
fn a_desktop_gets_from_nothing_to_a_qr_code_that_any_key_closes() {
    let mut player = making_a_task_of_a_blinker();
    assert!(player.sees("3 live cells"));
    player.type_without_enter("Title", "Blinker");
    player.type_without_enter("Instruction or question", "מה יקרה?\nMark it.");
    player.type_into("Generations ahead", "21");
    assert!(player.sees("from 1 to 20"));
    player.type_into("Generations ahead", "2");
    player.click("One more");
    let Task { title, instruction, kind, .. } = task(&player);
    assert_eq!((&**title, &**instruction), ("Blinker", "מה יקרה?\nMark it."));
    assert_eq!(*kind, TaskKind::Mark(3));
    choose_kind(&mut player, "Predict the period");
    assert!(player.sees("Period 2"));
    player.click_cells(&[(1, 0)]);
    assert!(player.sees("has no one period"));

    player.click("Done");
    player.click("Send to the class");
    assert!(player.sees("kept as a draft") && !player.sees("Show a QR code"));
    player.click("1. Blinker");
    player.click_cells(&[(1, 0)]);
    player.click("Done");
    player.click("Send to the class");
    assert!(player.sees("A determined pupil") && player.sees("needs the address"));
    player.type_without_enter("Address", ADDRESS);
    player.click("Show a QR code");
    assert!(authoring(&player).qr_code().is_some() && !player.sees("Start"));
    player.press(Key::C);
    assert!(authoring(&player).qr_code().is_none() && player.sees("Copy link"));
    assert_eq!(player.live_cells().len(), 3, "the key did nothing else");
}

#[test]
fn a_goal_is_set_with_its_area_and_its_locked_cells() {
    let mut player = making_a_task_of_a_blinker();
    choose_kind(&mut player, "Make something");
    player.click("What to make");
    player.click("An oscillator");
    assert!(player.sees("already an answer"));
    player.click("Lock the cells on the board");
    player.type_into("Its period", "3");
    player.type_into("Most cells", "60");
    player.click("It may turn into one later");
    player.click("Limit the area…");
    player.drag(PointerButton::Primary, &[player.place_of(-3, -2), player.place_of(3, 2)]);
    player.click("Use the selection");
    let TaskKind::Make(goal) = &task(&player).kind else { panic!() };
    let area = Some(vivarium::pattern::Rect::centred(7, 5));
    let ending = AimEnding::Oscillator(3);
    let expected = Aim { ending, is_at_once: false, cells: (1, 60), area, locks_given: true };
    assert_eq!(Aim::of(goal, task(&player).board.cells()), Some(expected));
    assert!(player.sees("Draw only inside the frame."));

    player.open_tab("Library");
    assert!(player.sees("This is a task's board."));
    player.click("Back to my board");
    assert!(player.game().workspaces.shows_a_tab());
}

#[test]
fn steps_are_copied_in_and_tasks_are_reordered_and_brought_back() {
    let mut player = making_a_task_of_a_blinker();
    let count = |player: &Player| authoring(player).open_set().unwrap().tasks.len();
    player.click("Done");
    player.click("Copy from a lesson");
    player.click("Lesson to copy from");
    player.click("Challenges");
    let name = player.says(Lesson::challenges()[0].name());
    player.click(&name);
    player.click("More for task 2");
    player.click("Move up");
    assert!(player.sees(&format!("1. {name}")));
    player.click("More for task 1");
    player.click("Delete");
    assert_eq!(count(&player), 1);
    player.click(&format!("Bring back “{name}”"));
    assert!(player.sees(&format!("1. {name}")));

    player.given(Learn::Begin(&Lesson::all()[0]));
    player.click("Copy this step to a set");
    player.click("Set 1");
    assert_eq!(count(&player), 3);
    let mut pupil = Player::new();
    pupil.given(Learn::Begin(&Lesson::all()[0]));
    assert!(!pupil.sees("Copy this step"));
}

#[test]
fn a_phone_sets_and_shares_a_question_in_hebrew() {
    for size in [SHORT, SIDEWAYS] {
        let (page, share_sheet) = (ADDRESS.parse().ok(), ShareSheet::LinksAndFiles);
        let device = Device { page, share_sheet, is_for_fingers: true, ..Device::default() };
        let language = vivarium::text::Catalog::find("he");
        let game = Launch { device, language, ..Launch::default() }.start(Settings::default(), 7);
        let mut player = Player::of(game, size, 2.0);
        let write = |player: &mut Player, field, text: &str| {
            player.tap_on(field);
            player.harness.event(Event::Text(text.into()));
            player.press(Key::Escape);
        };
        player.explore("tab-learn");
        assert!(player.can_reach(&player.says("author-for-teachers")));
        player.tap_on("author-for-teachers");
        player.tap_on("author-make");
        write(&mut player, "author-instruction", "כמה תאים?");
        player.tap_on("author-kind");
        player.tap_on("author-kind-choose");
        write(&mut player, "author-option", "שלושה");
        let (set, id) = (authoring(&player).open_set().unwrap().id, task(&player).id);
        player.given(Author::task(set, id, vivarium::game::TaskChange::Option(0, "2".into())));
        player.tap_on(Message::new("author-right-option").with("number", 2u8));
        let options = vec!["2".into(), "שלושה".into()];
        assert_eq!(task(&player).kind, TaskKind::Choose { options, right: 1 });
        for label in ["author-done", "author-test", "author-send", "sheet-file"] {
            player.tap_on(label);
        }
        assert!(authoring(&player).open_set().unwrap().is_test);
        let effect = player.harness.state_mut().1.outbox.effects.pop_back();
        let Some(Effect::ShareSheet(Shared::File(file))) = effect else { panic!("{effect:?}") };
        assert_eq!(file.file.name, "מערך 1.tasks.txt");
        player.tap_on("author-qr");
        assert!(authoring(&player).qr_code().is_some());
        player.tap_at(player.window().center());
        assert!(authoring(&player).qr_code().is_none());
    }
}

#[test]
fn a_qr_code_is_black_on_white_with_its_quiet_zone_and_whole_pixels() {
    for (theme, size, density) in
        [(Theme::Dark, [1001.0, 707.0], 1.25), (Theme::Light, [393.0, 851.0], 2.75)]
    {
        let mut player = Player::with_window(size, density);
        player.given(Prefer::Theme(theme));
        player.given(Prefer::Address(ADDRESS.parse().unwrap()));
        player.given(Author::MakeTask(None));
        let set = authoring(&player).open_set().unwrap().id;
        player.given(Author::Show(AuthorPage::Send(set)));
        player.given(Author::Set(set, SetCommand::ShowQrCode));
        let shapes = Vec::from_iter(player.harness.output().shapes.iter().map(|it| &it.shape));
        let is_paper = |shape: &&Shape| matches!(shape, Shape::Rect(it) if it.fill == Color32::WHITE && it.rect.contains_rect(player.window()));
        let over_paper = &shapes[shapes.iter().rposition(is_paper).unwrap() + 1..];
        let [Shape::Mesh(modules), words @ ..] = over_paper else { panic!() };
        let (bounds, count) = (modules.calc_bounds(), authoring(&player).qr_code().unwrap().size());
        let pixels = bounds.width() * density / count as f32;
        let is_whole = |it: f32| (it - it.round()).abs() < 0.01;
        assert!(is_whole(pixels));
        for vertex in &modules.vertices {
            let place = vertex.pos * density;
            assert!(vertex.color == Color32::BLACK && is_whole(place.x) && is_whole(place.y));
        }
        let quiet = bounds.expand(4.0 * pixels / density - 0.5);
        assert!(player.window().contains_rect(quiet));
        assert!((pixels + 1.0) * (count + 8) as f32 > size[0].min(size[1]) * density);
        let places: Vec<Rect> = words.iter().map(|it| it.visual_bounding_rect()).collect();
        assert!(places.len() >= 2 && places.iter().all(|it| !it.intersects(quiet)));
    }
}

#[test]
fn the_list_of_sets_closes_with_its_tab_so_that_a_later_link_is_not_taken_for_ones_own() {
    let mut player = Player::new();
    player.open_tab("Learn");
    player.click("For teachers");
    assert_eq!(authoring(&player).page(), AuthorPage::Sets);
    player.open_tab("Play");
    assert_eq!(authoring(&player).page(), AuthorPage::Closed);
}

#[test]
fn a_cleared_task_has_cells_large_enough_to_draw_on_and_opens_again_at_its_top() {
    let mut player = Player::handheld(SHORT);
    player.explore("tab-learn");
    player.tap("For teachers");
    player.tap("Make a task");
    player.given(vivarium::game::Adjust::Infinite);
    player.given(Edit::open(vivarium::library::Entry::find("acorn").unwrap()));
    player.given(vivarium::game::Look::ZoomOut);
    player.given(vivarium::game::Look::ZoomOut);
    let far = player.game().workspace().view().cell_points();
    player.given(Edit::Clear);
    assert!(player.game().workspace().view().cell_points() > far.max(11.0));
    let cleared = vivarium::game::Notice::Cleared;
    player.given(vivarium::game::Command::Dismiss(cleared));
    player.tap("Done");
    player.tap("1. Mark the next generation");
    assert!(player.can_reach("Go back"));
}

#[test]
fn a_task_is_tried_as_a_pupil_and_edited_again() {
    let mut player = making_a_task_of_a_blinker();
    let before = task(&player).clone();
    player.click("Try as a pupil");
    player.click_cells(&[(0, -1), (0, 0), (0, 1)]);
    player.click("Check");
    let sitting = player.game().classroom.solving.sitting().unwrap();
    assert!(sitting.task().unwrap().is_right());
    player.click("Back to the editor");
    assert!(*task(&player) == before && player.sees("Kind of task"));
}

#[test]
fn closing_names_a_set_that_could_not_be_kept_even_behind_its_qr_code() {
    let mut player = making_a_task_of_a_blinker();
    let set = authoring(&player).open_set().unwrap().id;
    player.given(Prefer::Address(ADDRESS.parse().unwrap()));
    player.given(Author::Set(set, SetCommand::ShowQrCode));
    assert!(authoring(&player).qr_code().is_some());
    let game = &mut player.harness.state_mut().1;
    game.apply(Close::Request);
    Disk { is_full: true, ..Disk::default() }.serve(game);
    player.settle();
    assert!(player.sees("A set of tasks or some answers could not be kept"));
}
