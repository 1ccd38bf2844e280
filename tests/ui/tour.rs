//! The tour's card.

use egui::{Key, Rect, pos2};
use egui_kittest::kittest::Queryable;
use vivarium::game::{Edit, Notice, Play, Prefer, Reply, Tour, TourStop};
use vivarium::text::Catalog;

use crate::handheld::SHORT;
use crate::player::Player;

#[test]
fn the_tour_starts_in_the_library_or_the_menu_and_gives_the_board_back() {
    let mut player = Player::new();
    let cells = player.live_cells();
    assert!(!player.sees("Surprise me"));
    player.open_tab("Library");
    player.click("Surprise me");
    let stop = |player: &Player| player.game().workspace().tour_stop().map(TourStop::id);
    let first = stop(&player).unwrap();
    player.click("Next");
    assert_ne!(stop(&player), Some(first));
    player.click("Previous surprise");
    assert_eq!(stop(&player), Some(first));
    player.click("End the tour");
    assert_eq!((stop(&player), player.live_cells()), (None, cells.clone()));

    player.open_tab("Play");
    player.click("View");
    player.click("Surprise me");
    assert!(stop(&player).is_some());
    player.press(Key::Escape);
    assert_eq!(stop(&player), None);
    player.press(Key::J);
    let shown = player.live_cells();
    player.click("Play with it");
    assert_eq!((stop(&player), player.live_cells()), (None, shown));
}

#[test]
fn every_caption_is_clear_of_the_pattern_and_next_stays_in_place() {
    let screens = [([360.0, 740.0], false), ([844.0, 390.0], true), ([1280.0, 800.0], false)];
    for (language, (size, is_full)) in Catalog::all().iter().flat_map(|it| screens.map(|s| (it, s)))
    {
        let mut player = Player::with_window(size, 1.0);
        let game = &mut player.harness.state_mut().1;
        game.apply(Prefer::Language(language));
        game.apply(Prefer::FullScreen(is_full));
        let words = |key: &'static str| language.format(&key.into());
        let mut places = Vec::new();
        for _ in TourStop::all() {
            player.harness.state_mut().1.apply(Tour::Next);
            player.harness.run_steps(3);
            let (workspace, next) = (player.game().workspace(), words("tour-next"));
            let caption = language.format(&workspace.tour_stop().unwrap().caption());
            let caption = player.harness.get_by_label(&caption).rect();
            let next = player.control(&next).rect();
            assert!(Rect::from_min_size(pos2(0.0, 0.0), size.into()).contains_rect(caption));
            assert!(!caption.intersects(next) && next.height() >= 44.0, "{size:?} {caption:?}");
            assert!(workspace.view().screen().clear[1][1] < caption.top().into(), "{size:?}");
            places.push(next);
        }
        assert!(places.iter().all(|place| place.center().distance(places[0].center()) < 1.5));
    }
}

#[test]
fn a_notice_on_a_phone_keeps_off_the_card() {
    let mut player = Player::handheld(SHORT);
    player.given(Reply::Notice(Notice::SettingsBlocked));
    for _ in TourStop::all() {
        let game = &mut player.harness.state_mut().1;
        game.apply(Tour::Next);
        game.apply(Play::StartOrPause);
        player.harness.run_steps(4);
        assert!(player.sees(&player.says(Notice::SettingsBlocked)));
        assert!(player.can_reach("Next") && player.can_reach("End the tour"));
    }
}

#[test]
fn without_the_top_row_a_notice_has_its_own_undo() {
    let mut player = Player::handheld([320.0, 560.0]);
    player.given(Prefer::FullScreen(true));
    let cells = player.live_cells();
    player.given(Edit::Clear);
    player.tap("Undo");
    assert_eq!(player.live_cells(), cells);
}
