//! The table of collected answers, by mouse, keys and finger.

use egui::{Event, Key, Modifiers};
use vivarium::game::{Author, Collect, Effect, MarksPage, Reply};
use vivarium::teaching::{Answer, Outcome, Task, TaskSet};
use vivarium::text::Message;

use crate::class::*;
use crate::handheld::{SHORT, SIDEWAYS};
use crate::player::Player;

fn with_the_class(text: String) -> Player {
    let mut player = Player::new();
    player.given(Author::Keep(set().into()));
    player.given(Collect::Show(SET));
    assert!(player.sees("No answers yet") && player.sees("up to 16 MB"));
    player.harness.event(Event::Paste(text));
    player.settle();
    player
}

fn page(player: &Player) -> Option<MarksPage> {
    player.game().classroom.marking.page()
}

fn cell(name: &str, number: usize, outcome: Outcome) -> Message {
    Message::new("marks-cell")
        .with("name", name)
        .with("number", number)
        .with("what", outcome.name())
}

#[test]
fn a_cell_leads_to_its_reason_and_its_board_and_back() {
    let mut player = with_the_class(chat());
    let own = player.live_cells();
    assert!(player.sees("A name is not proof") && player.sees("Ben: 2 of 5 right"));
    player.press(Key::C);
    player.click("Ben, task 1: Right after another try");
    player.click("First try");
    assert!(player.sees("2. Marked by mistake. 1 live neighbour: dies of loneliness."));
    assert_eq!(player.live_cells(), ROW);
    player.click("Next pupil");
    assert!(player.sees("One cell is wrong"));
    player.step(1);
    assert_eq!(player.live_cells(), COLUMN);
    player.click("Back to the table");
    player.click("Ben, task 3: Wrong");
    assert!(player.sees("It does something else") && player.game().workspace().is_running());
    player.press(Key::Escape);
    assert_eq!(page(&player), Some(MarksPage::Table));
    player.press(Key::Escape);
    assert_eq!((page(&player), player.live_cells()), (None, own));
}

#[test]
fn a_task_shows_its_mistakes_its_choices_or_its_words() {
    let mut player = with_the_class(chat());
    player.click("1. Blinker: 2 of 3 right");
    assert!(
        player.sees("number of mistakes in each cell") && player.sees("Missed. 3 live neighbours")
    );
    player.click("Next task");
    assert!(player.sees("It repeats in its place (the right answer)"));
    (0..3).for_each(|_| player.click("Next task"));
    assert!(player.sees("It has \"three\", so it lives") && player.sees("כי יש לו שלושה שכנים"));
    player.click("Mark right");
    player.click("Back to the table");
    assert!(player.sees("נועה, task 5: Right") && player.sees("Ada, task 5: Words to read"));
}

#[test]
fn a_row_is_removed_and_put_back_and_a_damaged_link_is_named() {
    let mut player = with_the_class(chat() + "Gil: https://example.org/#answers1.eJw");
    assert!(player.sees("Added: 3 · Could not be read: 1"));
    player.click("Details");
    assert!(player.sees("line 5, after “Gil:”"));
    player.click("Clear this list");
    for is_by_key in [false, true] {
        player.click("Ben: 2 of 5 right");
        assert!(player.sees("line 3, after “[10:02] Ben:”"));
        player.click("Remove from the table");
        assert!(player.sees("Removed: Ben") && !player.sees("Ben, task 1"));
        if is_by_key { player.chord(Modifiers::COMMAND, Key::Z) } else { player.click("Undo") }
    }
    assert!(player.sees("Ben, task 1") && !player.sees("Could not be read"));
}

#[test]
fn a_phone_pastes_a_large_class_and_reaches_its_last_cell() {
    let choice = set().tasks[3].clone();
    let set =
        TaskSet { tasks: (1..=40).map(|id| Task { id, ..choice.clone() }).collect(), ..set() };
    let tries = [&[Answer::Choice(1)][..]; 40];
    let links = (0..200).map(|number| link(&answers(&set, &format!("p{number:03}"), &tries)));
    let chat = Vec::from_iter(links).join("\n");
    for (size, language) in [(SHORT, "he"), (SIDEWAYS, "en")] {
        let mut player = Player::handheld_with(size, language, None);
        player.given(Author::Keep(set.clone().into()));
        player.given(Collect::Show(SET));
        player.tap_on("marks-paste");
        assert!(player.game().outbox.effects.contains(&Effect::ReadClipboard));
        player.given(Reply::Clipboard(Ok(chat.clone())));
        let [first, last] = [("p000", 1), ("p199", 40)]
            .map(|(name, number)| player.says(cell(name, number, Outcome::Right)));
        assert!(
            player.can_reach(&first) && !player.sees(&last),
            "only what is in sight is laid out"
        );
        assert!(player.control(&first).rect().size().min_elem() >= 44.0);
        let names =
            ["marks-close", "marks-paste", "marks-open", "marks-export"].map(|it| player.says(it));
        player.assert_apart(&names.each_ref().map(String::as_str), player.window());

        let (middle, way) =
            (player.control(&first).rect().center(), if language == "he" { 1.0 } else { -1.0 });
        player.swipe(middle, middle + egui::vec2(100.0 * way, 0.0));
        assert!(!player.sees(&first) || !player.can_reach(&first), "a finger scrolls it");
        player.harness.hover_at(middle);
        player.harness.event(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: egui::vec2(9000.0 * way, -20_000.0),
            modifiers: Modifiers::NONE,
            phase: egui::TouchPhase::Move,
        });
        player.harness.run_steps(12);
        player.harness.event(Event::PointerGone);
        player.settle();
        assert!(player.painted_words().iter().any(|it| it == "p199"), "the names stay in sight");
        player.tap(&last);
        assert!(matches!(page(&player), Some(MarksPage::Answer { task: 40, .. })));
        player.tap_on("marks-to-table");
        assert!(player.can_reach(&last), "the table is where it was left");
    }
}
