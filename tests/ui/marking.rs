//! The table of collected answers, by mouse, keys and finger.

use egui::{Event, Key, Modifiers};
use vivarium::game::{Author, Collect, Effect, MarksPage, Reply};
use vivarium::teaching::{Answer, Code, Outcome, Task, TaskSet};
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
fn a_second_click_keeps_a_mark_and_another_button_takes_it_back() {
    let mut player = with_the_class(link(&ada()));
    player.click("5. Why: 0 of 1 right");
    let place = player.control("Mark right").rect();
    let outcome = |player: &Player| player.game().classroom.marking.table().rows[0].outcomes[4];
    for _ in 0..2 {
        player.click("Mark right");
        assert_eq!(
            (outcome(&player), player.control("Mark right").rect()),
            (Outcome::Right, place)
        );
    }
    player.click("Take the mark back");
    assert_eq!(outcome(&player), Outcome::Words);
}

#[test]
fn a_chat_offers_its_set_and_untitled_tasks_have_names() {
    let mut untitled = set();
    untitled.tasks.iter_mut().for_each(|task| task.title.clear());
    untitled.tasks[1].instruction.clear();
    let mut player = Player::new();
    let code = Code::of_tasks(&untitled).unwrap();
    player.given(Collect::PasteText(format!("Me: {}\n{}", code.as_str(), link(&ben()))));
    assert!(player.sees("a pupil could have changed it") && player.sees("line 1, after “Me:”"));
    player.click("Use this set");
    assert!(player.sees("Ben: 2 of 4 right") && player.sees("left out of the totals"));
    for name in ["Instruction 1", "Predict the fate"] {
        assert!(player.painted_words().iter().any(|it| it.contains(name)), "{name}");
    }
}

#[test]
fn a_drawing_task_shows_its_goal_and_each_right_shape_once_without_names() {
    let boat = [(0, 0), (1, 0), (0, 1), (2, 1), (1, 2)];
    let turned = boat.map(|(x, y)| (7 - y, x + 3));
    let drawn =
        |name, cells: &[(i64, i64)]| link(&answers(&set(), name, &[&[], &[], &[drawing(cells)]]));
    let mut player = with_the_class([chat(), drawn("Cy", &boat), drawn("Di", &turned)].join("\n"));
    player.click("3. Still: 3 of 5 right");
    assert!(player.sees("still life") && !player.sees("Ada"));
    assert!(
        player.sees("A drawing of 5 cells: 2 pupils")
            && player.sees("A drawing of 4 cells: 1 pupil")
    );
    assert!(!player.sees("A drawing of 3 cells"));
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
        player.click("Remove this hand-in");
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
