//! Collecting pupils' answers, and the table.

use std::time::Duration;

use proptest::prelude::*;
use vivarium::game::{
    Author, Collect, Concern, Edit, Effect, FileRef, Game, Launch, MOST_FOR_A_SET, Marking,
    MarksPage, Reply, Select, Settings, Store, Tabs,
};
use vivarium::pattern::{Pattern, Point, Rect, Soup};
use vivarium::task::Budget;
use vivarium::teaching::Outcome::*;
use vivarium::teaching::{
    Aim, AimEnding, Answer, Answers, Cells, Code, HandIn, HandInId, MOST_AT_ONCE, MOST_TEXT_BYTES,
    Outcome, PupilName, Task, TaskBoard, TaskKind, TaskSet, Verdict,
};

use crate::class::*;
use crate::disk::Disk;
use crate::support::{cells, entry, expect_file, live, new_game, seeded, setup, tick};

fn teacher_of(set: TaskSet) -> Game {
    let mut game = new_game();
    game.apply(Author::Keep(set.into()));
    game
}

fn paste(game: &mut Game, text: impl Into<String>) {
    game.apply(Select::PasteText(text.into()));
}

fn with_the_class() -> Game {
    let mut game = teacher_of(set());
    paste(&mut game, chat());
    game
}

fn window_on(disk: &mut Disk, launch: Launch) -> Game {
    let mut game = launch.start(Settings::default(), disk.files.len() as u64);
    disk.serve(&mut game);
    game
}

fn marking(game: &Game) -> &Marking {
    &game.classroom.marking
}

fn names(game: &Game) -> Vec<&str> {
    marking(game).table().rows.iter().map(|row| row.hand_in.answers.name.as_str()).collect()
}

fn outcomes(game: &Game) -> Vec<Vec<Outcome>> {
    marking(game).table().rows.iter().map(|row| row.outcomes.clone()).collect()
}

fn id(game: &Game, row: usize) -> HandInId {
    marking(game).table().rows[row].hand_in.id
}

fn remarks(game: &Game, concern: Concern) -> Vec<String> {
    let all = marking(game).report().remarks.iter().filter(|it| it.concern == concern);
    all.map(|it| format!("{}: {}", it.source.describe(), it.text)).collect()
}

fn named(name: &str) -> Answers {
    Answers { name: PupilName::new(name), ..ada() }
}

fn file(name: &str) -> FileRef {
    FileRef { name: name.into(), path: None }
}

fn serve_files(game: &mut Game, bytes_of: impl Fn(&str) -> Vec<u8>) {
    while let Some(effect) = game.take_effect() {
        if let Effect::FetchFile(id, file) = effect {
            game.apply(Reply::Read(id, Ok(bytes_of(&file.name))));
        }
    }
}

#[test]
fn a_pasted_chat_becomes_a_table_and_leaves_the_board_alone() {
    let game = with_the_class();
    assert_eq!(marking(&game).page(), Some(MarksPage::Table));
    assert_eq!(names(&game), ["Ada", "Ben", "נועה"]);
    let expected = [
        [Right, Right, Right, Right, Words],
        [RightLater, Wrong, Wrong, RightLater, Skipped],
        [Wrong, Skipped, Skipped, Wrong, Words],
    ];
    assert_eq!(outcomes(&game), expected);
    let table = marking(&game).table();
    assert_eq!(Vec::from_iter(table.rows.iter().map(|row| row.right())), [4, 2, 0]);
    assert_eq!([0, 1, 2, 3, 4].map(|column| table.right_in(column)), [2, 1, 1, 2, 0]);
    assert_eq!((marking(&game).report().added, marking(&game).pupils_of(SET)), (3, 3));
    assert_eq!(live(&game), live(&new_game()));
    assert!(!marking(&game).is_replaying() && marking(&game).progress().is_none());
}

#[test]
fn an_edited_set_is_judged_again_and_a_changed_board_is_not() {
    let (mut game, mut edited) = (with_the_class(), set());
    if let TaskKind::Choose { right, .. } = &mut edited.tasks[3].kind {
        *right = 0;
    }
    edited.tasks[0].board = board(&COLUMN);
    edited.tasks.remove(1);
    game.apply(Author::Keep(edited.into()));
    game.apply(Collect::Show(SET));
    let expected = [
        [Outdated, Right, Wrong, Words],
        [Outdated, Wrong, Wrong, Skipped],
        [Outdated, Skipped, Right, Words],
    ];
    assert_eq!(outcomes(&game), expected);
}

#[test]
fn damaged_links_other_sets_and_repeats_are_named() {
    let (mut game, tuesday) =
        (teacher_of(set()), TaskSet { id: 5, title: "Tuesday".into(), ..set() });
    game.apply(Author::Keep(tuesday.clone().into()));
    let (whole, foreign) = (link(&ben()), Answers { set: 6, title: "Art".into(), ..named("Eve") });
    let lines = [
        format!("Ada: {0} and again {0}", link(&ada())),
        format!("\u{200f}[10:03] Ben: {}", &whole[..whole.len() - 9]),
        format!("Gil: here is mine\n\n{}", whole.replace("answers1", "answers2")),
        link(&answers(&tuesday, "Dan", &[])),
        link(&foreign),
    ];
    paste(&mut game, lines.join("\r\n"));
    assert_eq!(names(&game), ["Ada"]);
    let unread = remarks(&game, Concern::Unread);
    assert!(
        unread[0]
            .starts_with("Pasted text, line 2, after “[10:03] Ben:”: These answers are damaged")
    );
    assert!(
        unread[1].starts_with(
            "Pasted text, line 5, after “Gil: here is mine”: This was made by a newer"
        )
    );
    let others = remarks(&game, Concern::OtherSet);
    assert!(others[0].contains("Dan answered “Tuesday”. The answers are in the table"));
    assert!(others[1].contains("Eve answered “Art”, which is not among your sets"));
    let repeat = "Pasted text, line 1, after “and again”: Ada: these answers were here already.";
    assert_eq!(remarks(&game, Concern::Repeat), [repeat]);

    game.apply(Collect::Show(6));
    assert_eq!((names(&game), marking(&game).has_own_set()), (vec!["Eve"], false));
    let art = Code::of_tasks(&TaskSet { id: 6, ..set() }).unwrap();
    game.apply(Collect::PasteText(format!("{} {}", art.as_str(), link(&foreign))));
    assert!(!marking(&game).has_own_set(), "a pupil could have sent that set");
    game.apply(Collect::PasteText(art.as_str().into()));
    assert_eq!(outcomes(&game), [[Right, Right, Right, Right, Words]]);
    paste(&mut game, link(&noa()));
    assert_eq!(remarks(&game, Concern::Unread), unread, "a later paste does not hide them");
}

#[test]
fn of_two_hand_ins_under_one_name_the_later_counts_until_the_teacher_chooses() {
    let mut game = teacher_of(set());
    let later = Answers { name: PupilName::new(" ADA"), handed_in_at: 2000, ..ben() };
    paste(&mut game, format!("{}\n{}", link(&later), link(&ada())));
    assert_eq!((names(&game), marking(&game).pupils_of(SET)), (vec!["ADA", "Ada"], 1));
    let said = remarks(&game, Concern::SameName);
    assert!(said[0].ends_with("This one counts.") && said[1].ends_with("another counts."));
    assert_eq!(marking(&game).table().right_in(1), 0);
    game.apply(Collect::Count(id(&game, 1)));
    assert_eq!((names(&game), marking(&game).table().right_in(1)), (vec!["Ada", "ADA"], 1));

    // A pupil who goes back to the first answers has handed those in last.
    let mut game = teacher_of(set());
    let again = Answers { handed_in_at: 3000, ..ada() };
    paste(&mut game, [ada(), later, again].map(|it| link(&it)).join(" "));
    assert_eq!(names(&game), ["Ada", "ADA"]);
}

#[test]
fn a_link_that_a_mail_folded_or_wrapped_is_put_together() {
    let in_lines = |answers, joint: &str| {
        let link = link(&answers);
        let parts = link.as_bytes().chunks(if joint == "=\r\n" { 29 } else { 60 });
        Vec::from_iter(parts.map(|it| str::from_utf8(it).unwrap())).join(joint)
    };
    let mails = [in_lines(ada(), "=\r\n"), in_lines(ben(), "\n"), in_lines(noa(), "\n> ")];
    let mut game = teacher_of(set());
    game.apply(Collect::PasteText(mails.join("\nBest wishes\n")));
    assert_eq!(outcomes(&game), outcomes(&with_the_class()));
    let line = marking(&game).table().rows[1].hand_in.notes.source.line;
    assert_eq!(line, mails[0].lines().count() + 2);
}

#[test]
fn two_hundred_files_in_any_encoding_make_one_table_and_no_tabs() {
    let mut game = teacher_of(set());
    let files = (0..200).map(|number| file(&format!("{number}.answers.txt")));
    game.apply(Tabs::OpenFiles(files.chain([file("notes.txt"), file("a.rle")]).collect()));
    serve_files(&mut game, |name| match name.strip_suffix(".answers.txt") {
        Some(number) => {
            let text = format!("\u{feff}Answers\n{}\n", link(&named(&format!("שם {number}"))));
            let wide = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            if number.ends_with('0') { wide } else { text.into_bytes() }
        }
        None => b"3o!".into(),
    });
    assert_eq!((marking(&game).table().right_in(2), game.workspaces.tabs().len()), (200, 1));
    let cause =
        "It has no pupil's answers. If it is a mail, open it, copy its text and paste that here.";
    let unread = ["notes.txt", "a.rle"].map(|file| format!("{file}: {cause}"));
    assert_eq!(remarks(&game, Concern::Unread), unread);
}

#[test]
fn text_files_without_answers_still_get_their_tabs() {
    let mut game = new_game();
    game.apply(Tabs::OpenFiles(vec![file("a.txt"), file("b.rle")]));
    serve_files(&mut game, |name| if name == "a.txt" { b"3o!".into() } else { b"2o$2o!".into() });
    assert_eq!((game.workspaces.tabs().len(), live(&game).population()), (3, 3));
    assert_eq!(marking(&game).page(), None);
}

#[test]
fn a_lone_file_and_the_files_of_a_launch_are_collected() {
    let mut game = teacher_of(set());
    for (name, answers) in [("Ada.answers.txt", ada()), ("Ben.answers.txt", ben())] {
        let id = expect_file(&mut game, file(name));
        game.apply(Reply::Read(id, Ok(link(&answers).into())));
    }
    assert_eq!(names(&game), ["Ada", "Ben"]);
    let source = marking(&game).table().rows[0].hand_in.notes.source.describe();
    assert_eq!(source.to_string(), "Ada.answers.txt, line 1");
    game.apply(Edit::open(entry("glider")));
    assert_eq!((marking(&game).page(), live(&game).population()), (None, 5));

    let launch = Launch { more_files: vec![file("chat.txt")], ..Launch::default() };
    let mut game = launch.start(Settings::default(), 1);
    serve_files(&mut game, |_| chat().into());
    assert_eq!((names(&game).len(), game.workspaces.tabs().len()), (3, 1));
}

#[test]
fn what_is_over_a_limit_or_has_no_answers_is_refused_in_words() {
    let tasks = Code::of_tasks(&set()).unwrap().as_str().to_owned();
    for (text, cause) in [
        (chat() + &" ".repeat(MOST_TEXT_BYTES), "longer than 16 MB"),
        ("#answers1.a ".repeat(MOST_AT_ONCE + 1), "more than 2000 links"),
        ("Hello".into(), "no pupil's answers"),
        (tasks, "a set of tasks, and no answers"),
    ] {
        let mut game = teacher_of(set());
        game.apply(Collect::Show(SET));
        game.apply(Reply::Clipboard(Ok(text)));
        assert!(remarks(&game, Concern::Unread)[0].contains(cause) && names(&game).is_empty());
    }
    let mut game = teacher_of(set());
    let links = (0..=MOST_FOR_A_SET).map(|it| link(&answers(&set(), &format!("p{it}"), &[])));
    paste(&mut game, Vec::from_iter(links).join("\n"));
    assert_eq!(names(&game).len(), MOST_FOR_A_SET);
    assert!(remarks(&game, Concern::Unread)[0].contains("p500 was not added"));
}

#[test]
fn an_answer_is_replayed_on_a_board_of_its_own() {
    let mut game = with_the_class();
    let (own, ben) = (live(&game), id(&game, 1));
    game.apply(Collect::Turn(MarksPage::Answer { hand_in: ben, task: 1, of_first_try: true }));
    let review = marking(&game).review().unwrap();
    let wrong = [(0, -1), (-1, 0), (1, 0), (0, 1)].map(|(x, y)| Point::new(x, y));
    assert_eq!(review.wrong_cells, wrong);
    assert_eq!(review.mistakes[1].reason.to_string(), "1 live neighbour: dies of loneliness");
    assert!(live(&game) == cells(&ROW) && !game.workspace().is_running());

    game.apply(Collect::Turn(MarksPage::answer(ben, 3)));
    let Some(Verdict::Wrong(reason)) = &marking(&game).review().unwrap().verdict else { panic!() };
    assert!(reason.to_string().contains("Something else happens"), "{reason}");
    tick(&mut game, 30);
    assert!(game.board().generation() > 0 && live(&game).population() == 3);

    game.apply(Collect::Turn(MarksPage::Table));
    assert!(game.workspaces.shows_a_tab() && live(&game) == own);
}

#[test]
fn a_task_tallies_the_first_tries() {
    let mut game = with_the_class();
    game.apply(Collect::Turn(MarksPage::Task(1)));
    let tally = marking(&game).tally().unwrap();
    let counts = Vec::from_iter(tally.wrong_cells.iter().map(|(it, &count)| (it.x, it.y, count)));
    assert_eq!(counts, [(0, -1, 1), (-1, 0, 1), (1, 0, 2), (0, 1, 1)]);
    let reasons = tally.reasons.iter().map(|it| (it.is_marked, it.reason.to_string(), it.pupils));
    let expected = [
        (true, "1 live neighbour: dies of loneliness".to_owned(), 2),
        (false, "3 live neighbours: is born".to_owned(), 1),
    ];
    assert_eq!(Vec::from_iter(reasons), expected);
    game.apply(Collect::Turn(MarksPage::Task(4)));
    let choices =
        marking(&game).tally().unwrap().choices.iter().map(|it| (it.pupils, it.is_solution));
    assert_eq!(Vec::from_iter(choices), [(2, false), (1, true), (0, false)]);
}

#[test]
fn a_copied_answer_is_wrong_on_a_board_that_varies() {
    let given = board(&[(0, 0), (1, 0), (2, 0), (0, 1), (1, 2), (3, 3)]);
    let task = Task { varies: true, ..Task::new(1, TaskKind::Mark(1), given) };
    let set = TaskSet { tasks: vec![task.clone()], ..set() };
    let posed = task.pose(Some(&PupilName::new("Ada"))).finish().unwrap();
    let right = marks(&Vec::from_iter(posed.to_mark().unwrap().cells().map(|it| (it.x, it.y))));
    let mut game = teacher_of(set.clone());
    for name in ["Ada", "Ben"] {
        paste(&mut game, link(&answers(&set, name, &[std::slice::from_ref(&right)])));
    }
    assert_eq!(outcomes(&game), [[Right], [Wrong]]);
    game.apply(Collect::Turn(MarksPage::Task(1)));
    let tally = marking(&game).tally().unwrap();
    assert!(tally.wrong_cells.is_empty() && !tally.reasons.is_empty());
    game.apply(Collect::Turn(MarksPage::answer(id(&game, 0), 1)));
    assert_eq!(live(&game), *posed.given.cells);
}

/// Has every drawing answer every aim. Returns how many are right for each, if the judge agrees.
fn right_for_each(on: &str, aims: &[AimEnding], drawings: &[Pattern]) -> Vec<usize> {
    let task = |(id, &ending)| {
        let goal = Aim { ending, ..Aim::default() }.goal(&Pattern::default());
        Task::new(id, TaskKind::Make(goal), TaskBoard::new(setup(on), &Pattern::default()).unwrap())
    };
    let set = TaskSet { tasks: (1..).zip(aims).map(task).collect(), ..set() };
    let links = drawings.iter().enumerate().map(|(number, cells)| {
        let tries = [Answer::Drawing(Cells::new(cells).unwrap())];
        link(&answers(&set, &number.to_string(), &vec![&tries[..]; aims.len()]))
    });
    let mut game = teacher_of(set.clone());
    paste(&mut game, Vec::from_iter(links).join("\n"));
    let table = marking(&game).table();
    for (column, task) in set.tasks.iter().enumerate() {
        let posed = task.pose(None).finish().unwrap();
        for row in &table.rows {
            let verdict = posed.judge(&row.hand_in.answers.responses[column].answer).finish();
            let is_right = row.outcomes[column].is_right();
            assert_eq!(is_right, verdict == Verdict::Right, "{:?}: {}", aims[column], row.name());
        }
    }
    (0..aims.len()).map(|column| table.right_in(column)).collect()
}

#[test]
fn the_table_agrees_with_the_judge_on_every_small_drawing() {
    use AimEnding::*;
    let of_bits = |bits: i64| {
        let set = (0..8).filter(|bit| bits >> bit & 1 == 1);
        set.map(|bit| Point::new(bit % 3, bit / 3)).collect()
    };
    let drawings = Vec::from_iter((1..256).map(of_bits));
    let right = right_for_each("Life:T8", &[StillLife, Oscillator(2), Oscillator(4)], &drawings);
    assert!(right[0] >= 4 && right[1] >= 2, "{right:?}");
}

#[test]
fn the_table_agrees_with_the_judge_on_long_runs_to_the_generation() {
    use AimEnding::*;
    let named = ["r-pentomino", "diehard", "glider", "lwss", "block"];
    let mut drawings = Vec::from(named.map(|id| entry(id).centred_cells()));
    let aims = [Lifespan(1102), Lifespan(1103), Lifespan(129), Lifespan(130), Ship, Extinction];
    assert_eq!(right_for_each("Life", &aims, &drawings), [1, 0, 2, 1, 2, 1]);
    drawings = (0..40).map(|seed| Soup { seed, percent: 45 }.fill(Rect::centred(4, 4))).collect();
    let right = right_for_each("Life", &[Lifespan(8), Extinction], &drawings);
    assert!(right.iter().all(|count| (5..35).contains(count)), "{right:?}");
}

#[test]
fn a_slow_answer_does_not_hold_up_the_others() {
    let aim = Aim { ending: AimEnding::Ship, cells: (1, 4000), ..Aim::default() };
    let mut set = set();
    set.tasks[0] = Task::new(1, TaskKind::Make(aim.goal(&Pattern::default())), board(&[]));
    let acorn = Vec::from_iter(entry("acorn").cells.cells());
    let acorns = (0..100)
        .flat_map(|at| acorn.iter().map(move |it| (it.x + at % 10 * 23, it.y + at / 10 * 19)));
    let slow = answers(&set, "Aaron", &[&[drawing(&Vec::from_iter(acorns))]]);
    let mut game = teacher_of(set);
    game.route(Select::PasteText(format!("{}\n{}", link(&slow), link(&ada()))));
    while outcomes(&game).get(1).is_none_or(|row| row.contains(&Waiting)) {
        game.tick(Budget::of(Duration::from_millis(2)));
    }
    assert_eq!(outcomes(&game)[0][0], Waiting);
    assert_eq!(outcomes(&game)[1], [Outdated, Right, Right, Right, Words]);
    game.route(Collect::Close);
    game.tick(Budget::of(Duration::ZERO));
    assert!(marking(&game).page().is_none() && outcomes(&game)[0][0] == Waiting);
}

#[test]
fn the_csv_keeps_names_and_words_as_text() {
    let mut game = with_the_class();
    paste(&mut game, link(&answers(&set(), "=HYPERLINK(\"x\")", &[])));
    game.apply(Collect::MarkWords(id(&game, 1), 5, Some(true)));
    game.outbox.effects.clear();
    game.apply(Collect::Export);
    let Some(Effect::SaveFile(request)) = game.outbox.effects.pop_front() else { panic!() };
    assert_eq!(request.file.name, "Monday.csv");
    let expected = "\u{feff}Name,Counted,Right,Out of,1. Blinker,2. Fate,3. Still,4. Birth,5. Why,5. Why (words)\n\
        \"'=HYPERLINK(\"\"x\"\")\",yes,0,5,Skipped,Skipped,Skipped,Skipped,Skipped,\n\
        Ada,yes,5,5,Right,Right,Right,Right,Right,\"'=1+1\nIt has \"\"three\"\", so it lives\"\n\
        Ben,yes,2,5,Right after another try,Wrong,Wrong,Right after another try,Skipped,\n\
        נועה,yes,0,5,Wrong,Skipped,Skipped,Wrong,Words to read,כי יש לו שלושה שכנים\n\
        Right in the class,,,,2,1,1,2,1,\n";
    assert_eq!(String::from_utf8(request.into_bytes().finish().unwrap().0).unwrap(), expected);
}

#[test]
fn the_table_is_kept_and_two_windows_add_to_it() {
    let (mut disk, mut first) = (Disk::default(), with_the_class());
    disk.serve(&mut first);
    first.apply(Collect::MarkWords(id(&first, 0), 5, Some(false)));
    disk.serve(&mut first);

    // A link opens a window of its own, which must not write over the mark.
    let mut second = window_on(&mut disk, Launch { link: Some(link(&ada())), ..Launch::default() });
    assert_eq!(outcomes(&second), outcomes(&first));
    assert_eq!((outcomes(&second)[0][4], remarks(&second, Concern::Repeat).len()), (Wrong, 1));

    paste(&mut second, link(&named("Cy")));
    first.apply(Collect::Remove(id(&first, 1)));
    first.apply(Collect::MarkWords(id(&first, 1), 5, Some(true)));
    for _ in 0..2 {
        for game in [&mut second, &mut first] {
            game.apply(Store::Refresh);
            disk.serve(game);
        }
    }
    assert_eq!((names(&first), outcomes(&first)), (vec!["Ada", "Cy", "נועה"], outcomes(&second)));
    assert_eq!(outcomes(&second)[2][4], Right);

    first.apply(Collect::RemoveAll);
    disk.serve(&mut first);
    assert!(names(&first).is_empty() && !disk.files.keys().any(|it| it.starts_with("class-marks")));
    (0..2).for_each(|_| first.apply(Collect::Undo));
    disk.serve(&mut first);
    let mut third = window_on(&mut disk, Launch::default());
    third.apply(Collect::Show(SET));
    assert_eq!((names(&third), outcomes(&third)[0][4]), (vec!["Ada", "Ben", "Cy", "נועה"], Wrong));
}

#[test]
fn a_mark_on_words_holds_when_the_same_words_are_handed_in_again() {
    let mut game = with_the_class();
    game.apply(Collect::MarkWords(id(&game, 0), 5, Some(true)));
    let mut again = Answers { handed_in_at: 2000, ..ada() };
    again.responses[3].answer = Answer::Choice(2);
    paste(&mut game, link(&again));
    assert_eq!(outcomes(&game)[0], [Right, Right, Right, Wrong, Right]);
    game.apply(Collect::MarkWords(id(&game, 0), 5, None));
    assert_eq!(outcomes(&game)[0][4], Words);
}

#[test]
fn a_mark_on_words_outlasts_the_hand_in_that_it_was_made_on() {
    let (mut disk, mut game) = (Disk::default(), teacher_of(set()));
    let [mut same, mut other] = [3000, 2000].map(|handed_in_at| Answers { handed_in_at, ..ada() });
    same.responses[3].answer = Answer::Choice(2);
    other.responses[4].answer = Answer::Words("Other words".into());
    paste(&mut game, link(&ada()));
    game.apply(Collect::MarkWords(id(&game, 0), 5, Some(true)));
    paste(&mut game, format!("{} {}", link(&same), link(&other)));
    disk.serve(&mut game);
    game.apply(Collect::Remove(id(&game, 2)));
    disk.serve(&mut game);
    let mut later = window_on(&mut disk, Launch::default());
    later.apply(Collect::Show(SET));
    for game in [&game, &later] {
        assert_eq!(Vec::from_iter(outcomes(game).iter().map(|row| row[4])), [Right, Words]);
    }
}

#[test]
fn a_set_that_comes_among_answers_is_offered_in_each_version() {
    let code = |set: &TaskSet| Code::of_tasks(set).unwrap().as_str().to_owned();
    let offers = |game: &Game| {
        Vec::from_iter(marking(game).offered_sets().map(|it| it.0.describe().to_string()))
    };
    let [own, forged, other] =
        [set(), TaskSet { is_test: true, ..set() }, TaskSet { id: 5, ..set() }];
    let [own, forged, other] = [own, forged, other].each_ref().map(code);
    let mut game = new_game();
    paste(&mut game, format!("Eve: {forged}\nMe: {own}\nBen: {own} {other}\n{}", chat()));
    let expected = ["Pasted text, line 1, after “Eve:”", "Pasted text, line 2, after “Me:”"];
    assert_eq!(offers(&game), expected);
    assert!(!marking(&game).has_own_set());
    game.apply(Collect::UseOfferedSet(1));
    assert_eq!(Vec::from_iter(game.classroom.authoring.sets()), [&set()]);
    assert_eq!((outcomes(&game), offers(&game).len()), (outcomes(&with_the_class()), 0));

    let mut game = new_game();
    game.apply(Tabs::OpenFiles(vec![file("set.txt"), file("chat.txt")]));
    serve_files(&mut game, |name| if name == "set.txt" { own.clone() } else { chat() }.into());
    assert_eq!(offers(&game), ["set.txt"]);
}

#[test]
fn a_task_that_no_counted_hand_in_answers_is_left_out_of_the_totals() {
    let totals = |game: &Game| {
        Vec::from_iter(marking(game).table().rows.iter().map(|row| (row.right(), row.out_of)))
    };
    let mut game = teacher_of(set());
    paste(&mut game, link(&ben()));
    assert_eq!(totals(&game), [(2, 4)]);
    paste(&mut game, link(&ada()));
    assert_eq!(totals(&game), [(4, 5), (2, 5)]);
    paste(&mut game, link(&Answers { name: PupilName::new("Ada"), handed_in_at: 2000, ..ben() }));
    assert_eq!(totals(&game), [(2, 4), (4, 5), (2, 4)]);
}

#[test]
fn a_failed_write_is_said_and_can_be_tried_again() {
    let (mut disk, mut game) = (Disk::default(), teacher_of(set()));
    disk.serve(&mut game);
    disk.is_full = true;
    paste(&mut game, chat());
    disk.serve(&mut game);
    game.apply(Store::Refresh);
    disk.serve(&mut game);
    assert_eq!((marking(&game).failure().unwrap().1, names(&game).len()), (3, 3));
    disk.is_full = false;
    game.apply(Collect::KeepAgain);
    disk.serve(&mut game);
    assert!(marking(&game).failure().is_none());
    assert_eq!(marking(&window_on(&mut disk, Launch::default())).pupils_of(SET), 3);
}

const RELEASED: &str = include_str!("../released/hand-in-1.keepsake");
const RELEASED_KEY: &str = "class-marks-000000000000004d-677510bd244cfb7d";

#[test]
fn a_released_entry_opens_and_a_newer_or_damaged_one_is_left_alone() {
    let open = |text: &str| {
        let mut disk = Disk::default();
        disk.files.insert(RELEASED_KEY.into(), text.into());
        let mut game = window_on(&mut disk, Launch::default());
        game.apply(Author::Keep(set().into()));
        game.apply(Collect::Show(SET));
        disk.serve(&mut game);
        assert_eq!(disk.files[RELEASED_KEY], text.as_bytes());
        game
    };
    let game = open(RELEASED);
    assert_eq!(outcomes(&game), [[Right; 5]]);
    assert_eq!(marking(&game).table().rows[0].hand_in.notes.source.before, "[10:02] Ada:");
    let newer = RELEASED.replace("hand-in 1", "hand-in 2");
    for (text, cause) in [(&*newer, "newer"), (&RELEASED[..RELEASED.len() - 9], "damaged")] {
        assert!(remarks(&open(text), Concern::Unread)[0].contains(cause));
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn no_text_round_a_link_loses_it_or_panics(
        before in "(\\PC|\n|=\n|>|#|tasks1\\.|#answers1\\.){0,12}",
        after in "(\\PC|\n|=\n|>|#|tasks1\\.|#answers1\\.){0,12}",
    ) {
        let mut game = new_game();
        game.apply(Collect::PasteText(format!("{before} {} {after}", link(&ada()))));
        prop_assert_eq!(names(&game), ["Ada"]);
        let kept = &marking(&game).table().rows[0].hand_in;
        prop_assert_eq!(&HandIn::from_bytes(&kept.to_bytes()).unwrap(), kept);
    }
}
