use egui::Key;
use vivarium::game::{Effect, RunSpeed};
use vivarium::library::Entry;
use vivarium::raster::{Scheme, Theme};
use vivarium::rule::RuleSpec;

use crate::player::Player;

fn setup(player: &Player) -> String {
    RuleSpec::from(player.game().board().setup()).to_string()
}

#[test]
fn every_classic_loads_with_a_click_and_shows_its_line() {
    let mut player = Player::new();
    for entry in Entry::classics() {
        player.click(&entry.name().to_string());
        assert_eq!(player.game().board().engine().cells(), entry.centred_cells());
        assert!(player.sees(&entry.description().to_string()));
    }
}

#[test]
fn the_ghost_follows_the_pointer_flips_and_lands_as_shown() {
    let mut player = Player::new();
    player.click("Clear");
    player.click("Stamp");
    player.harness.hover_at(player.place_of(10, 10));
    player.press(Key::X);
    let overlay = player
        .game()
        .workspace()
        .scene(&player.game().preferences.settings)
        .unwrap()
        .ghost
        .unwrap();
    let ghost: Vec<_> = overlay
        .cells
        .cells()
        .map(|cell| cell + overlay.offsets[0])
        .map(|cell| (cell.x, cell.y))
        .collect();
    assert_eq!(ghost, [(10, 9), (9, 10), (9, 11), (10, 11), (11, 11)]);
    assert_eq!(player.live_cells(), []);
    player.click_cells(&[(10, 10)]);
    assert_eq!(player.live_cells(), ghost);
}

#[test]
fn a_rule_is_typed_or_switched_and_a_typo_is_explained() {
    let mut player = Player::new();
    let drawing = player.live_cells();
    player.open_tab("Rule");
    player.type_into("Type any rule", "B3/S29");
    assert!(player.sees("only 8 neighbours"));
    assert_eq!(setup(&player), "B3/S23:T96,64");
    player.type_into("Type any rule", "s23/b36");
    assert!(!player.sees("only 8 neighbours") && player.sees("HighLife · 96 × 64"));
    player.click("Born with 6");
    player.click("Survives with 8");
    assert_eq!(player.control("Type any rule").value().unwrap(), "B3/S238");
    player.click("Day & Night");
    assert_eq!((setup(&player).as_str(), player.live_cells()), ("B3678/S34678:T96,64", drawing));
}

#[test]
fn any_board_size_can_be_typed_and_a_bad_one_is_explained() {
    let mut player = Player::new();
    player.type_into("Width", "16,384");
    player.type_into("Height", "2");
    assert!(player.sees("from 3 to 16,384"));
    player.click("Big");
    assert!(player.sees("from 3 to 16,384") && player.control("Height").value().unwrap() == "64");
    player.type_into("Height", "77");
    player.click("Walls");
    assert_eq!((setup(&player).as_str(), player.sees("from 3 to")), ("B3/S23:P16384,77", false));
    player.click("Edit");
    player.click("Undo change of board");
    assert_eq!(setup(&player), "B3/S23:T16384,77");
}

#[test]
fn the_density_and_a_typed_seed_decide_a_fill() {
    let mut player = Player::new();
    player.click("Random fill");
    assert_eq!(player.game().preferences.settings.random_percent, 50);
    player.type_into("Seed", "1234");
    let first = player.live_cells();
    assert!((2900..3250).contains(&first.len()));
    player.click("Random");
    assert_ne!(player.live_cells(), first);
    player.type_into("Seed", "1234");
    player.step(3);
    player.click("Fill");
    assert_eq!(player.live_cells(), first);
}

#[test]
fn speed_cell_size_age_and_theme_have_their_controls() {
    let mut player = Player::new();
    for (preset, speed) in
        [("Slow", RunSpeed::SLOW), ("Fast", RunSpeed::FAST), ("Hyper", RunSpeed::Hyper)]
    {
        player.click(preset);
        assert_eq!(player.game().preferences.settings.speed, speed);
    }
    let slowest = player.control("Speed").rect().left_center();
    player.harness.hover_at(slowest);
    player.harness.drag_at(slowest);
    player.harness.drop_at(slowest);
    player.settle();
    assert_eq!(player.game().preferences.settings.speed, RunSpeed::per_second(1));
    for (preset, pixels) in [("Big", 28.0), ("Medium", 12.0), ("Small", 4.0)] {
        player.click(preset);
        assert_eq!(player.game().workspace().view().scale().pixels, pixels);
    }
    player.click("Colours");
    player.click("Plain");
    player.click("Light theme");
    assert_eq!(
        (player.game().preferences.settings.scheme, player.game().preferences.settings.theme),
        (Scheme::Plain, Theme::Light)
    );
}

#[test]
fn stats_show_births_deaths_and_density() {
    let mut player = Player::new();
    player.click("R-pentomino");
    player.open_tab("Stats");
    player.step(1);
    let figures =
        ["Born in the last generation", "Died in the last generation", "Share of the board filled"]
            .map(|label| player.reads(label));
    assert_eq!(figures, ["2", "1", "0.098%"]);
}

#[test]
fn a_typed_value_counts_when_the_next_click_changes_something_beside_it() {
    let mut player = Player::new();
    player.type_without_enter("Width", "200");
    player.click("Walls");
    player.open_tab("Rule");
    player.type_without_enter("Type any rule", "B36/S23");
    player.click("Survives with 8");
    assert_eq!(setup(&player), "B36/S238:P200,64");
}

#[test]
fn the_desktop_asks_for_an_address_before_its_first_link() {
    let mut player = Player::new();
    player.click("Copy link");
    player.type_into("Address", "example.org");
    assert!(player.sees("starts with https://"));
    player.type_into("Address", "https://example.org/life/");
    let game = &mut player.harness.state_mut().1;
    let last = std::iter::from_fn(|| game.take_effect()).last();
    assert!(
        matches!(last, Some(Effect::CopyLink { link, .. }) if link.starts_with("https://example.org/life/#v1."))
    );
    assert!(!player.sees("Where is Vivarium"));
}
