use egui::{Key, PointerButton};
use vivarium::game::{
    Adjust, Device, Edit, Effect, Embed, Game, Launch, Prefer, Reply, Settings, ShareSheet, Shared,
};
use vivarium::rule::{Edges, Topology};

use crate::player::Player;

fn game(player: &mut Player) -> &mut Game {
    &mut player.harness.state_mut().1
}

fn last_effect(player: &mut Player) -> Option<Effect> {
    let is_outward = |it: &Effect| !matches!(it, Effect::SaveSettings(_) | Effect::Storage(_));
    std::iter::from_fn(|| game(player).take_effect()).filter(is_outward).last()
}

fn in_a_browser(share_sheet: ShareSheet) -> Player {
    let device =
        Device { page: "https://example.org/".parse().ok(), share_sheet, ..Device::default() };
    let mut player = Player::new();
    *game(&mut player) = Launch { device, ..Launch::default() }.start(Settings::default(), 7);
    player.settle();
    player
}

#[test]
fn the_desktop_embeds_once_it_knows_an_address() {
    let mut player = Player::new();
    player.click("File");
    player.click("Embed in a page");
    assert_eq!(last_effect(&mut player), None);
    player.press(Key::Escape);
    game(&mut player).apply(Prefer::Address("https://example.org/".parse().unwrap()));
    player.click("File");
    player.click("Embed in a page");
    let Some(Effect::Copy { text, .. }) = last_effect(&mut player) else { panic!() };
    assert!(text.contains("https://example.org/embed.html#v1."));
}

#[test]
fn a_long_link_offers_a_file_in_one_press() {
    let mut player = in_a_browser(ShareSheet::Absent);
    game(&mut player).apply(Adjust::Grid(Topology::new(128, 128, Edges::Joined).unwrap()));
    game(&mut player).apply(Edit::Random);
    player.press(Key::L);
    let Some(Effect::CopyLink { link, done }) = last_effect(&mut player) else { panic!() };
    game(&mut player).apply(Reply::Notice(done));
    player.settle();
    assert!(player.sees(&format!("it has {} characters", link.len())));
    player.click("Save a file");
    assert!(matches!(last_effect(&mut player), Some(Effect::SaveFile(_))));
    assert!(!player.sees("many chats"));
}

#[test]
fn the_share_sheet_is_offered_for_what_it_takes() {
    for sheet in [ShareSheet::Absent, ShareSheet::Links, ShareSheet::LinksAndFiles] {
        let mut player = in_a_browser(sheet);
        player.click("File");
        assert_eq!(player.sees("Share link…"), sheet != ShareSheet::Absent);
        player.press(Key::Escape);
        player.press(Key::E);
        assert_eq!(player.sees("Share…"), sheet == ShareSheet::LinksAndFiles);
    }
    let mut player = in_a_browser(ShareSheet::LinksAndFiles);
    player.click("File");
    player.click("Share link…");
    assert!(matches!(last_effect(&mut player), Some(Effect::ShareSheet(Shared::Link { .. }))));
    player.press(Key::E);
    player.click("Share…");
    assert!(matches!(last_effect(&mut player), Some(Effect::ShareSheet(Shared::File(_)))));
}

#[test]
fn an_embed_gives_the_board_the_whole_frame_and_takes_no_input() {
    let mut player = Player::with_window([400.0, 260.0], 1.0);
    *game(&mut player) = Embed::parse(include_str!("../released/link-1.txt")).launch(Vec::new());
    player.settle();
    assert_eq!(player.game().workspace().view().screen().clear, [[8.0, 8.0], [392.0, 252.0]]);
    let cells = player.live_cells();
    player.drag(PointerButton::Primary, &[player.place_of(-3, -3), player.place_of(3, 3)]);
    player.press(Key::C);
    assert_eq!((cells.len(), player.live_cells()), (5, cells));
    assert!(!player.sees("Start"));
}
