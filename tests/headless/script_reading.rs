//! What is read from a script, and what a file in any format keeps of it.

use proptest::prelude::*;
use vivarium::format::script::Script;
use vivarium::format::{self, Document, FileFormat};
use vivarium::game::{Annotate, Edit, Look, Play};
use vivarium::pattern::Point;

use crate::scripts::{GLIDER, label_cells, opened, saved, with_script};
use crate::support::*;

fn read(text: &str) -> Document {
    format::read(text.as_bytes(), None).unwrap()
}

fn script(comments: &str) -> Script {
    Script::of(&read(&format!("{comments}\n{GLIDER}")).about)
}

fn texts(script: &Script) -> Vec<&str> {
    script.labels.iter().map(|label| label.text.as_str()).collect()
}

fn written(document: &Document, name: &str) -> String {
    let mut bytes = Vec::new();
    FileFormat::for_name(name).unwrap().write(document, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_script_is_the_words_between_brackets_that_have_blanks_round_them() {
    let script = script(
        r#"#C See [[Glider]], or LABEL 0 0 1 "prose".
#C [[ LABEL 1 2
#C    4 "two\nlines" ]] LABEL 0 0 1 "outside" [[ LABEL 1/2 -.5 -2 FIXED "a ]] \"b\" c:\\d \e" ]]
#C[[ LABEL 0 0 1 "no blank"]]
#C [[ LABEL 0 0 1 "never closed ]]
#C [[ POI X 1 "שלום" TITLE "not its name" ]]"#,
    );
    assert_eq!(texts(&script), ["two\nlines", r#"a ]] "b" c:\d \e"#, "no blank", "never closed"]);
    assert_eq!(script.views[0].name, "שלום");
    assert_eq!(script.ignored, ["TITLE"]);
    let pasted = self::script(&r#"#C [[ LABEL 0 0 1 "a b" ]]"#.replace(' ', "\u{a0}"));
    assert_eq!(texts(&pasted), ["a b"]);
}

#[test]
fn what_is_unknown_or_makes_no_sense_is_listed_once() {
    let script = script(
        "#C [[ THEME Book GRID OFF COLOR ARROW Red LINEAR X GRID X NaN Y 1/0 ZOOM 0 T -1 LOOP 0 ]]\n\
         #C [[ LABEL 1 2 \"short\" COLOR LABEL Nocolour PASTE 2o$2o! 4 4 KILLGLIDERS STEP 2 ]]",
    );
    let listed = "THEME, GRID, COLOR ARROW, LINEAR, X, Y, ZOOM, T, LOOP, LABEL, COLOR LABEL, PASTE, KILLGLIDERS";
    assert_eq!(script.ignored.join(", "), listed);
    assert_eq!(script.ignored_changes, ["PASTE", "KILLGLIDERS"]);
}

#[test]
fn labels_count_from_the_files_top_left_wherever_that_is_put() {
    for (file, corner) in [
        ("x = 9, y = 9\n2$3bo!", (0, 0)),
        ("#CXRLE Pos=-20,7\nx = 9, y = 9\n2$3bo!", (-20, 7)),
        ("x = 9, y = 9, rule = B3/S23:T40,40\n2$3bo!", (-4, -4)),
        // The header is wrong, so the cell is centred.
        ("x = 1, y = 1, rule = B3/S23:T4,4\n2$3bo!", (-3, -2)),
    ] {
        let document = read(&format!("#C [[ LABEL 3 2 8 \"it\" ]]\n{file}"));
        let script = Script::of(&document.about);
        let cell = script.place_of(&script.labels[0], 0).cell;
        assert_eq!(cell, Point::new(corner.0 + 3, corner.1 + 2), "{file}");
        assert_eq!(document.pattern.cells().next(), Some(cell), "{file}");
    }
}

#[test]
fn a_script_under_a_second_pattern_is_for_the_first_only_if_they_are_the_same() {
    for (second, views) in [(GLIDER, 1), ("x = 3, y = 3\n3o!", 0)] {
        let document = read(&format!("{GLIDER}\n{second}\n#C [[ POI X 1 ]]"));
        assert_eq!(Script::of(&document.about).views.len(), views);
    }
}

#[test]
fn a_file_that_has_not_grown_keeps_every_word_and_its_margins() {
    let comments = "#C [[ ZOOM  4 X 1/3 THEME 2 ]] # why\n#C [[ LABEL 3.50 2 8 \"it\" ]]\n";
    let text = written(&read(&format!("{comments}x = 9, y = 7\n2$3bo!")), "a.rle");
    assert_eq!(text, format!("#CXRLE Pos=0,0\n{comments}x = 9, y = 7, rule = B3/S23\n2$3bo!\n"));
}

#[test]
fn a_larger_rectangle_moves_the_numbers_and_nothing_else() {
    let mut game = with_script(
        "THEME 2 X 5 Z 4 ARROW 0 0 1 1 3 POLYLINE 0 0 1 1 2 0 3 PASTE 3o! 1 1 LABEL 1/2 2 8 \"X 1\"",
    );
    click(&mut game, -10, -20);
    let text = saved(&mut game, "a.rle");
    let moved = "#C [[ Y 10 ]]\n#C [[ THEME 2 X 10 Z 4 ARROW 10 20 11 21 3 POLYLINE 10 20 11 21 12 20 3 \
                 PASTE 3o! 11 21 LABEL 10.5 22 8 \"X 1\" ]]\n";
    assert!(text.contains(moved), "{text}");
    assert_eq!(opened(&text).workspace().view().middle().cell, Point::new(6, 1));
}

#[test]
fn a_hundred_thousand_labels_are_cut_short_and_all_saved() {
    let lines = "#C [[ LABEL 1 1 8 \"a\" ]]\n".repeat(100_000);
    let mut game = opened(&format!("{lines}{GLIDER}"));
    assert_eq!(game.workspace().script().labels.len(), 2000);
    assert!(notice_keys(&game).contains(&"script-cut-short".into()));
    game.apply(Annotate::AddLabel(Point::ORIGIN, "more".into()));
    assert_eq!(notice_keys(&game), ["script-full"]);
    click(&mut game, -1, 0);
    assert_eq!(saved(&mut game, "a.rle").matches("LABEL 2 1 8").count(), 100_000);
}

fn any_script() -> impl Strategy<Value = String> {
    let name = "(LABEL|LABEL|LABELSIZE|LABELANGLE|LABELALPHA|LABELT|LABELTRACK|LABELZOOMRANGE|COLOR LABEL|X|Y|Z\
                |AUTOFIT|TRACK|TRACKLOOP|TRACKBOX|AUTOSTART|GPS|STEP|STOP|LOOP|T|PAUSE|POI|WIDTH|PASTE|\\[\\[|\\]\\])";
    let number = "(0|1|2|7|-3|1/3|-.5|1e18|-4e18|1e-30|1e99|NaN|inf|1/0|0/0|FIXED|OFF|Red)";
    let text = r#"("[aא \\"n\]]{0,4}"?)?"#;
    let script = format!("({name}( {number}){{0,3}} {text}( | |\n#C )){{0,10}}");
    prop::string::string_regex(&script).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_script_runs_and_takes_edits(script in any_script()) {
        let mut game = with_script(&script);
        // A step of 10^18 generations is cut into slices like any other work.
        let slice = || vivarium::task::Budget::of(std::time::Duration::from_millis(1));
        game.apply(Annotate::Resume);
        for command in [Annotate::NextView, Annotate::GoToLabel(0), Annotate::UpdateView(0), Annotate::Resume] {
            game.tick(slice());
            game.apply(command);
            prop_assert!(game.workspace().view().cell_points().is_normal());
        }
        let before = game.workspace().script().clone();
        game.apply(Annotate::MoveLabel(0, Point::ORIGIN));
        game.apply(Annotate::AddView("mine".into()));
        let after = game.workspace().script();
        prop_assert_eq!(texts(after), texts(&before));
        prop_assert_eq!(after.views.len(), before.views.len() + 1);
        prop_assert_eq!(&after.views[before.views.len()].name, "mine");
    }

    #[test]
    fn any_text_comes_back_on_its_cell_from_every_format(
        text in r#"([a-zא-ת "\\n\n#!$]|\]\]|\[\[| \]\] |x = 1, y = 1){1,12}"#,
        (x, y) in (-40..40i64, -40..40i64),
        name in prop::sample::select(&["a.rle", "a.mc", "a.cells", "a.lif"][..]),
    ) {
        let mut game = with_script("LABELTRACK 1/4 1/4 LABEL 1 1 8 \"glider\"");
        game.apply(Look::ZoomOut);
        game.apply(Annotate::AddLabel(Point::new(x, y), text.clone()));
        game.apply(Annotate::AddView(text.clone()));
        game.apply(Play::GoTo(40));
        tick(&mut game, 1);
        click(&mut game, -50, -60);
        let mut again = opened(&saved(&mut game, name));
        let script = again.workspace().script();
        prop_assert_eq!(texts(script), [&text, "glider"]);
        prop_assert_eq!(&script.views[0].name, &text);
        // Plaintext has no position, so places are compared by the lone cell.
        let shift = live(&again).cells().next().unwrap() - Point::new(-50, -60);
        prop_assert_eq!(label_cells(&again), [Point::new(x, y) + shift, Point::new(11, 11) + shift]);
        again.apply(Annotate::NextView);
        prop_assert_eq!(again.workspace().view().middle().cell, game.workspace().view().middle().cell + shift);
        again.apply(Edit::Clear);
        prop_assert!(again.workspace().script().labels.is_empty());
    }
}
