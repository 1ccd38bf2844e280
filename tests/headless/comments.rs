//! A pattern's comments come back as they were.

use proptest::prelude::*;
use vivarium::format::{self, About, Document, FileFormat, ReadError};

use crate::support::*;

const FORMATS: [&str; 4] = ["a.rle", "a.mc", "a.cells", "a.lif"];

fn read(text: &str) -> Document {
    format::read(text.as_bytes(), None).unwrap()
}

fn written(document: &Document, name: &str) -> String {
    let mut bytes = Vec::new();
    assert!(FileFormat::for_name(name).unwrap().write(document, &mut bytes).unwrap());
    String::from_utf8(bytes).unwrap()
}

#[test]
fn comment_lines_are_saved_byte_for_byte() {
    let comments = "#N Ships\n#C-----\n#C 34 HH\n#C    NB  \n#C\n#C \tTab\n#C # not a tag\n\
                    #CSYNTH xs4_33 costs 2 gliders\n#C -----\n";
    for (cells, name) in [("x = 1, y = 1\no!", "a.rle"), ("x = 1, y = 1\no!", "a.mc")] {
        let once = written(&read(&format!("{comments}{cells}")), name);
        assert!(once.contains(comments), "{once}");
        assert_eq!(written(&read(&once), name), once);
    }
}

#[test]
fn every_format_keeps_indents_and_empty_lines() {
    for text in [
        "#C a\n#C\n#C   b\nx = 1, y = 1\no!",
        "#C a\n\n#C   b\n\nx = 1, y = 1\no!",
        "# a\n#\n#   b\no$!",
        "x = 1, y = 1\no!\n\na\n\n  b\n\n",
        "x = 1, y = 1\no! a\r\n\r\n#C   b",
        "> x = 1, y = 1\n> o!\n> a\n>\n>   b",
        "[code]x = 1, y = 1\no!\na\n\n  b[/code] and more",
        "!a\n!\n!  b\nO",
        "! a\n!\n!   b\nO",
        "#Life 1.05\n#D a\n#D\n#D   b\n*",
        "#MCell 4.20\n#D a\n#D \n#D   b\n#L A",
        "[M2]\n#C a\n#C\n#C   b\n*$",
    ] {
        assert_eq!(read(text).about.comments, ["a", "", "  b"], "{text:?}");
    }
}

#[test]
fn the_text_after_the_cells_is_kept_whole() {
    let notes = ["#1 is the first", "# of cells: 5", "  .O.", "  OOO", "```", "a", "```", "> b"];
    assert_eq!(read(&format!("x = 1, y = 1\no!\n{}", notes.join("\n"))).about.comments, notes);
    assert_eq!(read("x = 1, y = 1\n[[ ZOOM 8 ]]\no!").about.comments, ["[[ ZOOM 8 ]]"]);
}

#[test]
fn megabytes_of_notes_are_saved_in_files_that_open() {
    let notes = "A line of the log, which goes on and on.\n".repeat(120_000);
    let document = read(&format!("x = 1, y = 1\no!\n{notes}"));
    assert_eq!((document.about.comments.len(), document.has_more), (120_000, false));
    for name in FORMATS {
        assert!(read(&written(&document, name)) == document, "{name}");
    }
}

#[test]
fn notes_past_the_limit_are_refused_rather_than_cut() {
    for notes in [format!("a{}a", "\n".repeat(1_000_000)), "a".repeat(33 << 20)] {
        let error =
            format::read(format!("x = 1, y = 1\no!\n{notes}").as_bytes(), None).unwrap_err();
        let ReadError::AtLine { cause, .. } = error else { panic!("{error}") };
        assert!(matches!(*cause, ReadError::TooManyComments { .. }));
    }
}

#[test]
fn a_long_line_is_cut_for_golly_and_joined_again() {
    let long = |length| "ab גד ".repeat(length) + "z";
    let comments =
        vec![long(1500), "x".repeat(4000), "+ more".into(), "#C".to_owned() + &long(600)];
    let about = About { name: Some(long(1100)), author: Some(long(500)), comments, anchor: None };
    let document = Document { about, ..read("o!") };
    for name in FORMATS {
        let text = written(&document, name);
        assert!(text.lines().all(|line| line.len() < 4020));
        assert!(read(&text) == document, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_comment_changes_what_is_read_back(
        comments in prop::collection::vec(
            r"(#C|#CXRLE Pos=1,1|#N|#r |#P |#Life 1\.06|\[M2\]|Name: |Author: |Rule: |B2/S|x = 1, y = 1|, rule = | o\$o!|\[code\]|\[/code\]|```|Code: Select all|xs4_33|\+ |[#!.O>é \t-]){0,5}",
            0..5,
        ),
        has_cells in any::<bool>(),
        name in prop::sample::select(&FORMATS[..]),
    ) {
        let pattern = if has_cells { cells(&[(0, 0), (1, 1)]) } else { cells(&[]) };
        let document = Document { pattern, about: About { comments, ..About::default() }, ..Document::default() };
        let text = written(&document, name);
        prop_assert_eq!(format::read(text.as_bytes(), None), Ok(document), "{}", text);
    }
}
