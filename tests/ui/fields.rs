//! What is typed counts however its field is left, and no field shows a value that the game lacks.

use egui::Key;
use vivarium::game::Store;
use vivarium::rule::RuleSpec;

use crate::disk::Disk;
use crate::player::Player;

/// Each takes the open tab out of sight.
const WAYS_OUT: [fn(&mut Player); 4] = [
    |player| player.open_tab("Stats"),
    |player| player.open_tab("Learn"),
    |player| {
        player.press(Key::Tab);
        player.open_tab("Stats");
    },
    |player| {
        // The field keeps the focus in the sheet, until that is closed by other means than a click.
        player.resize([390.0, 800.0]);
        player.control("Hide the panel").click_accesskit();
        player.settle();
        player.resize([1280.0, 800.0]);
    },
];

fn setup(player: &Player) -> String {
    RuleSpec::from(player.game().board().setup()).to_string()
}

#[test]
fn a_rule_a_size_and_a_seed_count_by_every_way_out() {
    for leave in WAYS_OUT {
        let mut player = Player::new();
        for (tab, field, text) in [
            ("Rule", "Type any rule", "B36/S23"),
            ("Play", "Width", "200"),
            ("Play", "Height", "100"),
            ("Play", "Seed", "12"),
        ] {
            player.open_tab(tab);
            player.type_without_enter(field, text);
            leave(&mut player);
        }
        assert_eq!(
            (setup(&player).as_str(), player.game().workspace().seed()),
            ("B36/S23:T200,100", 12)
        );
    }
}

#[test]
fn the_labs_seed_counts_when_its_tab_is_left() {
    let mut player = Player::with_window([1280.0, 1200.0], 1.0);
    player.open_tab("Lab");
    player.type_without_enter("Seed", "34");
    player.open_tab("Play");
    assert_eq!(player.game().lab.seed(), 34);
}

#[test]
fn a_new_name_counts_by_every_way_out_and_escape_drops_it() {
    let (mut player, mut disk) = (Player::new(), Disk::default());
    let mut name_in_storage = |player: &mut Player| {
        disk.serve(&mut player.harness.state_mut().1);
        player.settle();
        player.game().storage.patterns[0].header.name.clone()
    };
    player.harness.state_mut().1.apply(Store::AddPattern("First".into()));
    name_in_storage(&mut player);
    player.open_tab("Library");
    player.click("First");
    for (leave, name) in WAYS_OUT.into_iter().zip(["A", "B", "C", "D"]) {
        player.type_without_enter("Pattern name", name);
        leave(&mut player);
        assert_eq!(name_in_storage(&mut player), name);
        player.open_tab("Library");
    }
    player.type_without_enter("Pattern name", "Dropped");
    player.press(Key::Escape);
    assert_eq!(name_in_storage(&mut player), "D");
    assert_eq!(player.control("Pattern name").value().unwrap(), "D");
}

#[test]
fn a_typed_size_is_in_force_for_the_click_that_leaves_it() {
    let mut player = Player::new();
    player.type_into("Width", "20");
    player.type_without_enter("Width", "200");
    player.click("Gosper glider gun");
    assert_eq!((setup(&player).as_str(), player.live_cells().len()), ("B3/S23:T200,64", 36));
}

#[test]
fn a_bad_value_keeps_its_tab_open_to_say_why_and_is_never_left_on_show() {
    let mut player = Player::new();
    player.open_tab("Rule");
    player.type_without_enter("Type any rule", "B3/S29");
    player.open_tab("Play");
    assert!(player.sees("only 8 neighbours"));
    assert_eq!(player.control("Type any rule").value().unwrap(), "B3/S23");
    player.open_tab("Play");
    player.type_without_enter("Width", "wide");
    WAYS_OUT[3](&mut player);
    assert_eq!(player.control("Width").value().unwrap(), "96");
}

#[test]
fn a_bad_seed_leaves_the_drawing_alone() {
    let ways_to_fill: [fn(&mut Player); 3] = [
        |player| player.click("Fill"),
        |player| player.press(Key::Enter),
        |player| [Key::Tab, Key::Enter].into_iter().for_each(|key| player.press(key)),
    ];
    for fill in ways_to_fill {
        let mut player = Player::new();
        let drawing = player.live_cells();
        player.type_without_enter("Seed", "12x");
        fill(&mut player);
        assert_eq!((player.live_cells(), player.sees("up to 19 digits")), (drawing, true));
    }
}
