//! Changing keys, and what then names them.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use vivarium::game::{
    Adjust, Device, Effect, FolderKind, Launch, Learn, Prefer, Settings, StepSize, Tool,
};
use vivarium::library::Lesson;

use crate::player::Player;

fn launched(keys: &str, page: Option<&str>) -> Player {
    let settings =
        Settings::from_ron(&format!("(version: 2, random_percent: 12, keys: {{ {keys} }})"));
    let device = Device { page: page.map(|page| page.parse().unwrap()), ..Device::default() };
    let game = Launch { device, ..Launch::default() }.start(settings.unwrap(), 7);
    Player::of(game, [1280.0, 800.0], 1.0)
}

impl Player {
    fn open_key_editor(&mut self) {
        self.click("Help");
        self.click("Change keys…");
    }

    fn await_key_for(&mut self, action: &str) {
        self.type_without_enter("Find an action or a key", action);
        self.click(&format!("Add a key for “{action}”"));
    }

    fn press_on_a_layout(&mut self, physical: Key, key: Key) {
        for pressed in [true, false] {
            let (physical_key, modifiers) = (Some(physical), Modifiers::NONE);
            self.harness.event(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        }
        self.settle();
    }

    fn stored_keys(&self) -> String {
        format!("{:?}", self.game().preferences.settings.keys)
    }

    fn shows(&self, words: &str) -> bool {
        self.painted_words().iter().any(|it| it == words)
    }
}

#[test]
fn a_key_is_taken_from_another_action_by_name_and_that_can_be_undone() {
    let mut player = Player::new();
    player.open_key_editor();
    player.await_key_for("One generation");
    player.press(Key::C);
    assert!(player.sees("C was the key for “Clear”. It is now for “One generation”."));
    player.click("Remove N from “One generation”");
    assert_eq!(player.stored_keys(), r#"{"clear": [], "step": ["C"]}"#);
    player.click("Undo");
    assert_eq!(player.stored_keys(), r#"{"clear": [], "step": ["N", "C"]}"#);
    player.click("Remove N from “One generation”");
    player.click("Close");
    [Key::N, Key::C, Key::C].into_iter().for_each(|key| player.press(key));
    assert!(player.reads("Generation") == "2" && !player.live_cells().is_empty());
    assert!(player.shows("C") && !player.shows("N"));

    player.open_key_editor();
    player.click("Default keys");
    assert_eq!(player.stored_keys(), "{}");
}

#[test]
fn the_awaited_key_does_nothing_else_and_some_are_refused() {
    let mut player = Player::new();
    player.open_key_editor();
    player.await_key_for("Fit");
    player.chord(Modifiers::COMMAND, Key::C);
    assert!(player.sees("Ctrl+C belongs to the clipboard"));
    player.press(Key::Escape);
    assert!(player.sees("Default keys") && player.stored_keys() == "{}");
    for (modifiers, key) in
        [(Modifiers::NONE, Key::F1), (Modifiers::ALT | Modifiers::SHIFT, Key::J)]
    {
        player.await_key_for("Fit");
        player.chord(modifiers, key);
    }
    assert_eq!(player.stored_keys(), r#"{"fit": ["F", "F1", "Alt+Shift+J"], "help-guide": []}"#);
}

#[test]
fn a_browser_keeps_its_own_keys_and_is_told_of_the_games() {
    let mut player = launched(r#""clear": ["Ctrl+N", "F7"]"#, Some("https://example.org/"));
    let wanted = |player: &Player| player.harness.state().0.wanted_keys(&player.harness.ctx);
    let has = |name: &str| wanted(&player).names.iter().any(|it| it == name);
    assert!(has("F7") && has("Ctrl+Shift+Z") && !has("Ctrl+N") && !has("F11"));
    assert!(has("Alt+T") && has("Alt+2") && !has("Ctrl+T") && !has("Ctrl+2"));
    assert!(player.shows("F7") && !wanted(&player).wants_all);
    player.open_key_editor();
    player.await_key_for("Fit");
    assert!(wanted(&player).wants_all);
    player.press(Key::F12);
    assert!(player.sees("The browser keeps F12 for itself"));
    player.press(Key::F9);
    assert!(player.stored_keys().contains(r#""fit": ["F", "F9"]"#) && !wanted(&player).wants_all);
}

#[test]
fn gollys_keys_run_step_and_undo_as_in_golly() {
    let mut player = Player::new();
    player.open_key_editor();
    player.click("Golly's keys");
    player.click("Close");
    assert!(player.sees("press Start (Enter)."));
    player.given(vivarium::game::Play::SetStep(StepSize::Generations(8)));
    [Key::Tab, Key::Tab, Key::Space, Key::C].into_iter().for_each(|key| player.press(key));
    assert_eq!(player.reads("Generation"), "17");
    player.press(Key::Z);
    assert!(player.reads("Generation") == "0" && !player.game().preferences.is_full_screen);
    player.chord(Modifiers::SHIFT, Key::Z);
    assert_eq!(player.reads("Generation"), "17");
    player.chord(Modifiers::COMMAND, Key::R);
    player.press(Key::F4);
    assert_eq!(player.game().workspace().editor().tool, Tool::Select);
    player.chord(Modifiers::SHIFT, Key::Tab);
    player.press(Key::Tab);
    assert!(player.harness.ctx.memory(|memory| memory.focused()).is_some());
    assert_eq!(player.reads("Generation"), "0");
}

#[test]
fn menus_tooltips_help_and_lessons_name_the_key_in_force() {
    let mut player = launched(
        r#""go-to": ["F6"], "start-or-pause": [], "nudge-left": ["F8"], "undo": ["Alt+U"]"#,
        None,
    );
    assert!(player.sees("or press Start.") && !player.shows("Space"));
    player.harness.hover_at(player.control("Undo").rect().center());
    player.harness.run_steps(8);
    assert!(player.shows("Undo (Alt+U)"));
    player.click("Edit");
    assert!(player.shows("F6") && !player.shows("Ctrl+G"));
    player.press(Key::Escape);
    player.press(Key::Questionmark);
    assert!(player.sees("F6") && !player.sees("Space or Enter") && !player.sees("Ctrl+Z"));
    player.press(Key::Escape);
    player.given(Learn::Begin(&Lesson::all()[3]));
    player.given(Learn::GoTo(1));
    assert!(player.sees("nudge it with F8 or Right arrow") && !player.sees("arrow keys"));
}

#[test]
fn what_this_version_does_not_know_costs_nothing_else_and_is_kept() {
    let keys = r#""teleport": ["N"], "step": ["Hyper+N", "", "J", "Escape"], "cancel": []"#;
    let mut player = launched(keys, None);
    assert_eq!(player.game().preferences.settings.random_percent, 12);
    player.press(Key::J);
    assert!(player.reads("Generation") == "1" && !player.game().workspace().is_on_tour());
    player.chord(Modifiers::COMMAND, Key::A);
    player.press(Key::Escape);
    assert!(player.reads("Generation") == "1" && !player.sees("Rotate left"));
    player.open_key_editor();
    player.await_key_for("Fit");
    player.press(Key::F9);
    assert!(player.stored_keys().contains(r#""teleport": ["N"]"#));
}

#[test]
fn keys_go_by_their_place_on_a_hebrew_layout() {
    let mut player = Player::new();
    player.open_key_editor();
    player.await_key_for("One generation");
    player.press_on_a_layout(Key::Q, Key::Slash);
    assert!(player.sees("Q was the key for “Identify: what is this?”"));
    player.click("Close");
    player.press_on_a_layout(Key::Q, Key::Slash);
    player.press_on_a_layout(Key::W, Key::Quote);
    assert_eq!(player.reads("Generation"), "1");
    assert_eq!(player.game().workspace().editor().tool, Tool::Why);
}

#[test]
fn shift_makes_another_key_of_a_letter() {
    let mut player = Player::new();
    let before = player.live_cells();
    player.given(Prefer::Keys([("step".into(), vec!["Shift+C".into()])].into()));
    player.chord(Modifiers::SHIFT, Key::C);
    assert!(player.reads("Generation") == "1" && player.live_cells().len() >= before.len() / 2);
    player.press(Key::C);
    assert!(player.live_cells().is_empty());
}

#[test]
fn the_editor_fits_a_small_window() {
    for size in [[360.0, 640.0], [800.0, 380.0]] {
        let mut player = Player::with_window(size, 1.0);
        player.press(Key::Questionmark);
        player.click("Change keys…");
        player.await_key_for("Redo");
        player.press(Key::F9);
        let names =
            ["Close", "Golly's keys", "Undo", "Add a key for “Redo”", "Remove F9 from “Redo”"];
        player.assert_apart(&names, player.window());
    }
}

#[test]
fn shift_and_an_arrow_pan_while_there_is_nothing_to_move() {
    let mut player = Player::new();
    player.given(Adjust::Infinite);
    let middle = |player: &Player| player.game().workspace().view().middle().cell.x;
    let before = middle(&player);
    player.chord(Modifiers::SHIFT, Key::ArrowRight);
    assert!(middle(&player) > before);
}

#[test]
fn an_action_without_a_default_key_can_be_given_one() {
    let mut player = Player::new();
    player.open_key_editor();
    player.await_key_for("Add a folder to the Library…");
    player.press(Key::F9);
    player.click("Close");
    player.press(Key::F9);
    assert!(player.game().outbox.effects.contains(&Effect::ChooseFolder(FolderKind::Directory)));
}

#[test]
fn no_action_runs_into_its_keys_on_the_help_sheet() {
    for (size, is_hebrew) in [
        ([1280.0, 800.0], false),
        ([1280.0, 800.0], true),
        ([360.0, 640.0], false),
        ([360.0, 640.0], true),
    ] {
        let mut player = Player::with_window(size, 1.0);
        player.press(Key::Questionmark);
        ["Change keys…", "Golly's keys", "Close"].into_iter().for_each(|name| player.click(name));
        if is_hebrew {
            player.switch_to_hebrew();
        }
        let labels = |player: &Player| {
            let all = player.harness.query_all_by_role(Role::Label);
            Vec::from_iter(all.map(|it| (it.value(), it.rect())))
        };
        let (behind, window) = (labels(&player), player.window());
        player.press(Key::Questionmark);
        let mut rows = labels(&player);
        rows.retain(|it| !behind.contains(it));
        assert!(rows.len() > 200, "{}", rows.len());
        let clashes = rows.windows(2).filter(|pair| {
            let place = pair[0].1.shrink(0.5);
            place.intersects(pair[1].1) || place.left() < 0.0 || place.right() > window.right()
        });
        assert_eq!(Vec::from_iter(clashes), Vec::<&[_]>::new(), "{size:?}");
    }
}
