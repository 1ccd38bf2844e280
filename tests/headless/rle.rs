use encoding_rs::{WINDOWS_1252, WINDOWS_1255};
use proptest::prelude::*;
use vivarium::format::{self, Document, ReadError, write_rle};
use vivarium::pattern::{Point, Rect};
use vivarium::rule::RuleSpec;

use crate::support::*;

fn read(text: &str) -> Result<Document, ReadError> {
    format::read(text.as_bytes(), None)
}

fn written(document: &Document) -> String {
    let mut bytes = Vec::new();
    write_rle(document, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_bad_file_gets_its_cause_and_line() {
    let texts = [
        ("x = 1, y = 1\r\n\r\nbo$\r\n2o?!", "line 4: “?” does not belong"),
        ("x = 1, y = 1\rbo$\r2C!", "line 3: “C” is a state that its rule lacks"),
        ("x = 1, y = 1\npAo!", "“pA” is a state"),
        ("x = 1, y = 1\n0o!", "cannot be 0"),
        ("x = 1, y = 1\n4000000000000o!", "limit of 128 MB"),
        ("x = 3, y = 3\nbo$2bo$3o\nyour post", "line 3: “y” does not belong"),
        ("x = 13, y = 13\n2b3o3b3o2$o4bobo4bo$o", "cut off"),
        ("x = 3, y = 3\nbo$2bo$3", "cut off"),
        ("x = 3, y = 3\n", "cut off"),
        ("x = 1\no!", "line 1: The header"),
        ("x = 1, y = 1, rules: B2\no!", "line 1: The header"),
        ("#CXRLE Pos=1;2\nx = 1, y = 1\no!", "line 1: The position"),
        ("#CXRLE Pos=4611686018427387903,0\nx = 1, y = 1\n9o!", "The position"),
        ("#CXRLE Gen=1e99\nx = 1, y = 1\no!", "line 1: The generation"),
    ];
    for (text, cause) in texts {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error:?} should say {cause:?}");
    }
}

#[test]
fn of_two_patterns_the_first_is_read() {
    assert_eq!(read("bo$2bo$\n3o!\nx = 2, y = 2\n2o$2o!").unwrap().pattern, *entry("glider").cells);
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    let text = "#N גלשן\nx = 3, y = 3\nbo$2bo$3o!";
    for text in [text.to_owned(), format!("\u{feff}{text}")] {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
            assert_eq!(format::read(bytes.as_slice(), None), read(&text));
        }
    }
    assert_eq!(read(text).unwrap().about.name.as_deref(), Some("גלשן"));
}

#[test]
fn words_in_a_windows_code_page_are_read() {
    let comments = [
        (WINDOWS_1255, "הגלשן הוא החללית הקטנה ביותר במשחק החיים"),
        (WINDOWS_1252, "Découvert à Cambridge – le “planeur” coûte 5 €"),
        (WINDOWS_1252, "Jürgen Müller"),
    ];
    // A comment may also follow many cells, and straddle two of the chunks that are decoded.
    let rows = "o$".repeat(32_750);
    for (encoding, comment) in comments {
        for text in
            [format!("#C {comment}\r\no$o!"), format!("x = 1, y = 1\n{rows}o!\n#C {comment}")]
        {
            let document = format::read(&*encoding.encode(&text).0, None).unwrap();
            assert_eq!(document.about.comments, [comment]);
            assert_eq!(Ok(document), read(&text));
        }
    }
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    for bytes in [&b"bo$2bo$3o!\0"[..], b"\x89PNG\r\n\x1a\n\0\0", b"o\0!\0\0\0"] {
        assert_eq!(format::read(bytes, None), Err(ReadError::Binary));
    }
}

#[test]
fn cells_are_placed_by_gollys_conventions() {
    let first_cell = |text: &str| read(text).unwrap().pattern.cells().next().unwrap();
    assert_eq!(first_cell("x = 5, y = 4\no!"), Point::new(0, 0));
    assert_eq!(first_cell("#CXRLE Pos=-7,3\nx = 5, y = 4\nbo!"), Point::new(-6, 3));
    assert_eq!(first_cell("x = 5, y = 4, rule = B3/S23:T20,11\no!"), Point::new(-2, -2));
    assert_eq!(first_cell("x = 50, y = 4, rule = B3/S23:T20,11\no!"), Point::new(-10, -5));
    assert_eq!(first_cell("x = 1, y = 1, rule = B3/S23:T20,11\n18o!"), Point::new(-9, 0));
}

#[test]
fn a_chosen_rule_keeps_the_files_board_unless_it_names_one() {
    let under = |chosen: &str| {
        let text = "x = 1, y = 1, rule = B3/S23:T20,11\no!";
        format::read(text.as_bytes(), Some(chosen.parse().unwrap())).unwrap().spec.to_string()
    };
    assert_eq!(under("B2/S"), "B2/S:T20,11");
    assert_eq!(under("B2/S:P9"), "B2/S:P9,9");
}

#[test]
fn the_glider_is_written_the_usual_way() {
    let document =
        Document { pattern: entry("glider").centred_cells(), generation: 4, ..Document::default() };
    assert_eq!(
        written(&document),
        "#CXRLE Pos=-1,-1 Gen=4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    );
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn what_is_written_reads_back(
        points in prop::collection::vec((-90..90i64, -9..9i64), 0..600),
        far in -(1i64 << 61)..1 << 61,
        rule in any_rule(),
        generation in 0..1u64 << 62,
        name in prop::option::of("[a-zא-ת!$#=]{1,9}"),
        comments in prop::collection::vec("[a-z0-9!$#=]{0,9}", 0..3),
    ) {
        let pattern = cells(&points).moved(Point::new(far, -far));
        let document = Document { pattern, spec: RuleSpec { rule, grid: None }, generation, about: format::About { author: name.clone(), name, comments, anchor: None }, ..Document::default() };
        let text = written(&document);
        prop_assert!(text.lines().filter(|line| !line.starts_with('#')).all(|line| line.len() <= 70));
        prop_assert_eq!(read(&text), Ok(document));
    }

    #[test]
    fn any_text_is_read_within_the_limits_or_refused(text in "(#CXRLE |Pos=|Gen=|#r |x ?=|,y=|,rule=|:T9|[-0-9bo$!,\n\r é]|9{18}){0,30}") {
        match read(&text) {
            Ok(document) => prop_assert!(document.pattern.bounds().is_none_or(|bounds: Rect| bounds.right() <= 1 << 62)),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }
}
