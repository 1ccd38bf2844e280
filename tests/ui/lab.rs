use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, vec2};
use egui_kittest::kittest::Queryable;

use crate::player::Player;

fn in_the_lab(experiment: &str) -> Player {
    let mut player = Player::new();
    player.open_tab("Lab");
    player.click(experiment);
    player
}

fn run_until_it_pauses(player: &mut Player) {
    player.press(Key::Space);
    while player.game().lab.is_running() {
        player.wait(200);
    }
}

#[test]
fn the_lab_takes_the_boards_place_and_its_keys() {
    let before = Player::new().live_cells();
    let mut player = in_the_lab("Monkey and weasel");
    assert!(!player.sees("Timeline") && !player.sees("Draw") && !player.sees("Live cells"));
    [Key::C, Key::N, Key::R, Key::Space].into_iter().for_each(|key| player.press(key));
    player.harness.event(Event::Paste("3o!".into()));
    player.wait(10);
    assert!(player.sees("Round 2") && player.game().lab.seed() != 1);
    player.open_tab("Play");
    assert!(player.sees("Live cells") && !player.game().lab.is_running());
    assert_eq!((player.live_cells(), player.game().board().generation()), (before, 0));
}

#[test]
fn the_race_shows_its_odds_and_the_weasels_type_a_hebrew_phrase() {
    let mut player = in_the_lab("Monkey and weasel");
    assert_eq!(player.reads("Odds for one line"), "1 in 1.2 × 10⁴⁰");
    assert!(player.sees("about 105 rounds") && player.sees("evolution does not"));
    player.press(Key::Space);
    player.wait(2);
    assert_eq!(player.reads("Monkey's expected time"), "3.2 × 10²⁶ years");
    player.type_into("Type a phrase", " ");
    assert!(player.sees("Type a phrase for the racers"));
    player.type_into("Type a phrase", "קוף");
    run_until_it_pauses(&mut player);
    for racer in ["Monkey", "Locking weasel", "Dawkins's weasel"] {
        assert!(player.reads(racer).starts_with("Done in round"), "{racer}");
    }
    assert_eq!(player.harness.query_all_by_label("קוף").count(), 4);
}

#[test]
fn a_picked_child_becomes_the_parent_and_the_lineage_leads_back() {
    let mut player = in_the_lab("Biomorphs");
    let parent = |player: &Player| player.game().lab.breeding.trees.parent();
    let (founder, child) = (parent(&player), player.game().lab.breeding.trees.litter()[4]);
    player.click("Child 5");
    player.click("Child 1");
    player.press(Key::B);
    assert_eq!(parent(&player), child);
    player.click("Parent of generation 0");
    assert_eq!(parent(&player), founder);
}

#[test]
fn a_bred_seed_opens_in_the_game_and_can_be_undone() {
    let mut player = in_the_lab("Biomorphs");
    let before = player.live_cells();
    player.click("Life patterns");
    let cells = player.game().lab.breeding.boards.litter[1].population();
    player.click("Open child 2 on the board");
    assert_eq!(player.reads("Live cells"), cells.to_string());
    assert!(player.sees("Blinker"), "the Play tab is back");
    player.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(player.live_cells(), before);
}

#[test]
fn a_drawing_made_by_mouse_and_keyboard_becomes_the_goal() {
    let mut player = in_the_lab("Evolving Life");
    player.click("Picture");
    let pad = player.control("Drawing pad").rect();
    player.click("Clear");
    assert!(player.sees("The drawing is empty"));
    assert_eq!(player.control("Drawing pad").rect(), pad);
    let place = |x: f32, y: f32| pad.min + vec2(x + 0.5, y + 0.5) * pad.width() / 16.0;
    player.drag(PointerButton::Primary, &[place(2.0, 5.0), place(9.0, 5.0)]);
    player.drag(PointerButton::Primary, &[place(4.0, 5.0)]);
    player.control("Drawing pad").focus();
    player.settle();
    [Key::ArrowRight, Key::Enter, Key::Escape].into_iter().for_each(|key| player.press(key));
    let drawing = vivarium::lab::Torus::from(player.game().lab.evolving.drawing);
    let cells: Vec<_> = drawing.cells().map(|(x, y)| (x - 24, y - 24)).collect();
    assert_eq!(cells, [(1, 0), (2, 5), (3, 5), (5, 5), (6, 5), (7, 5), (8, 5), (9, 5)]);
    run_until_it_pauses(&mut player);
    assert!(player.sees("Selection won") && player.sees("Try 5000 of 5000"));
}

#[test]
fn a_click_on_a_find_opens_the_soup_that_made_it() {
    let mut player = in_the_lab("Soup search");
    player.type_into("Seed", "12");
    player.press(Key::Space);
    player.wait(1);
    let bench = &player.game().lab.searching;
    let (settings, oldest) = (bench.settings(), bench.summary.longest_lived[0]);
    assert!(matches!(settings.soups, vivarium::search::Soups::Own { seed: 12, .. }));
    assert_eq!(player.reads("Objects"), bench.summary.objects.to_string());
    assert!(player.sees("Block: open soup"));
    player.click(&format!("{} generations: open soup {}", oldest.lifespan, oldest.soup));
    assert_eq!(player.game().board().engine().cells(), settings.soup(oldest.soup));
    assert!(player.sees("Live cells"));
}

#[test]
fn every_experiment_can_be_worked_on_a_phone_in_either_language() {
    let english = [
        "Lab",
        "Restart",
        "New seed",
        "Monkey and weasel",
        "Biomorphs",
        "Evolving Life",
        "Soup search",
    ];
    let hebrew = [
        "מעבדה",
        "מההתחלה",
        "גרעין חדש",
        "הקוף והסמור",
        "ביומורפים",
        "אבולוציה של חיים",
        "חיפוש במרקים",
    ];
    for (names, size) in
        [(english, [340.0, 560.0]), (english, [390.0, 800.0]), (hebrew, [390.0, 800.0])]
    {
        let mut player = Player::with_window(size, 2.0);
        if names == hebrew {
            player.switch_to_hebrew();
        }
        player.open_tab(names[0]);
        for experiment in &names[3..] {
            player.click(experiment);
            player.assert_apart(&names, Rect::from_min_size(Pos2::ZERO, size.into()));
            assert!(names.iter().all(|name| player.control(name).rect().height() >= 44.0));
        }
    }
}

#[test]
fn a_window_that_shrinks_to_nothing_keeps_its_experiment() {
    for experiment in ["Monkey and weasel", "Biomorphs", "Evolving Life", "Soup search"] {
        let mut player = in_the_lab(experiment);
        player.press(Key::Space);
        for size in [[1.0, 1.0], [40.0, 900.0], [900.0, 40.0], [1280.0, 800.0]] {
            player.harness.set_size(size.into());
            player.wait(1);
        }
        assert!(player.sees("Restart"), "{experiment}");
    }
}
