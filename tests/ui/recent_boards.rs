//! Deleting single rows of Recent boards.

use std::time::Duration;

use egui::Key;
use egui_kittest::kittest::Queryable;

use crate::disk::Disk;
use crate::player::Player;

fn wait(player: &mut Player, disk: &mut Disk) {
    for _ in 0..10 {
        let game = &mut player.harness.state_mut().1;
        game.end_frame(Duration::from_secs(1));
        disk.serve(game);
    }
    player.settle();
}

fn kept(player: &mut Player, disk: &mut Disk) -> Vec<u64> {
    wait(player, disk);
    assert_eq!(disk.files.len(), player.game().storage.boards.len());
    player.game().storage.boards.iter().map(|it| it.header.population).collect()
}

/// The list is open. It has the open board, of two cells, and then a board of one.
fn listing(disk: &mut Disk) -> Player {
    let mut player = Player::new();
    for cells in [&[(0, 0)][..], &[(0, 0), (1, 0)]] {
        player.click("Clear");
        player.click_cells(cells);
        wait(&mut player, disk);
    }
    player.click("File");
    player.click("Recent boards…");
    assert_eq!(kept(&mut player, disk), [2, 1]);
    player
}

#[test]
fn a_deleted_board_can_be_put_back_until_the_list_closes() {
    let disk = &mut Disk::default();
    let mut player = listing(disk);
    player.click("Delete this board");
    player.click("Delete this board");
    assert_eq!(kept(&mut player, disk), [2, 1]);
    player.harness.get_all_by_label("Keep this board after all").next().unwrap().click();
    player.settle();
    player.press(Key::Escape);
    assert_eq!(kept(&mut player, disk), [2]);
}

#[test]
fn the_open_board_stays_deleted_until_it_changes() {
    let disk = &mut Disk::default();
    let mut player = listing(disk);
    player.harness.get_all_by_label("Delete this board").next().unwrap().click();
    player.settle();
    player.press(Key::Escape);
    assert_eq!(kept(&mut player, disk), [1]);
    assert_eq!(player.live_cells().len(), 2);
    player.click_cells(&[(2, 0)]);
    assert_eq!(kept(&mut player, disk), [3, 1]);
}

#[test]
fn closing_the_window_does_not_bring_a_deleted_board_back() {
    let disk = &mut Disk::default();
    let mut player = listing(disk);
    player.harness.get_all_by_label("Delete this board").next().unwrap().click();
    player.settle();
    player.press(Key::Escape);
    assert_eq!(kept(&mut player, disk), [1]);
    player.given(vivarium::game::Close::Request);
    assert_eq!(kept(&mut player, disk), [1]);
}

#[test]
fn the_offer_of_the_last_board_goes_with_that_board_and_no_other() {
    for (row, is_offered) in [(0, false), (1, true)] {
        let disk = &mut Disk::default();
        listing(disk);
        let mut player = Player::in_another_window();
        player.harness.state_mut().1.apply(vivarium::game::Store::Refresh);
        wait(&mut player, disk);
        assert!(player.sees("Restore last board"));
        player.click("File");
        player.click("Recent boards…");
        player.harness.get_all_by_label("Delete this board").nth(row).unwrap().click();
        player.settle();
        player.press(Key::Escape);
        assert_eq!(player.sees("Restore last board"), is_offered);
    }
}
