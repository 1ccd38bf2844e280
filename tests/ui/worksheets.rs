use egui::Key;
use vivarium::game::{Adjust, Edit, Effect};

use crate::player::Player;

fn saved_page(player: &mut Player) -> String {
    let game = &mut player.harness.state_mut().1;
    let page = std::iter::from_fn(|| game.take_effect()).find_map(|effect| match effect {
        Effect::SaveFile(request) => Some(request.into_bytes().finish().unwrap().0),
        _ => None,
    });
    String::from_utf8(page.unwrap()).unwrap()
}

#[test]
fn the_board_and_a_set_of_it_are_printed() {
    let mut player = Player::with_window([1280.0, 1000.0], 1.0);
    player.given(Edit::Clear);
    player.click_cells(&[(-1, 0), (0, 0), (1, 0), (0, 1)]);
    player.click("File");
    player.click("Print a worksheet…");
    player.type_without_enter("Title", "The T");
    player.click("7");
    player.click("Save the key");
    let key = saved_page(&mut player);
    assert!(key.contains("Answer key: The T") && key.matches("<figure>").count() == 8);
    player.press(Key::Escape);

    player.open_tab("Learn");
    player.click("For teachers");
    player.click("Make a task");
    player.click("A different board for each pupil");
    player.click("Done");
    player.click("Print a worksheet…");
    player.type_without_enter("Names, one on each line", "One\n\nTwo");
    player.click("Save the sheet");
    let sheet = saved_page(&mut player);
    assert!(sheet.contains("Name: Two") && sheet.matches("<article>").count() == 2);
}

#[test]
fn a_pupil_is_told_of_another_rule_on_the_screen_too() {
    let mut player = Player::with_window([1280.0, 1000.0], 1.0);
    player.given(Edit::Clear);
    player.click_cells(&[(-1, 0), (0, 0), (1, 0)]);
    player.given(Adjust::Rule("B23/S23".parse().unwrap()));
    player.open_tab("Learn");
    ["For teachers", "Make a task"].into_iter().for_each(|name| player.click(name));
    assert!(player.sees("The rule: B23/S23"));
    player.click("Try as a pupil");
    assert!(player.sees("is born if its number of live neighbours is 2 or 3"));
}
