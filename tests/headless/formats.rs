//! What all the file formats share, and the small ones.

use std::fs;

use proptest::prelude::*;
use vivarium::engine::Snapshot;
use vivarium::format::{self, About, Document, FileFormat, ReadError, WriteError};
use vivarium::pattern::{Point, Rect, Soup};
use vivarium::rule::{Rule, RuleSpec};
use vivarium::task::Budget;

use crate::support::*;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

fn read(text: &str) -> Result<Document, ReadError> {
    format::read(text.as_bytes(), None)
}

fn written(document: &Document, name: &str) -> Result<Vec<u8>, WriteError> {
    let (encoding, mut bytes) = (FileFormat::for_name(name).unwrap(), Vec::new());
    encoding.check(document)?;
    encoding.write(document, &mut bytes).unwrap();
    Ok(bytes)
}

/// The answers are Golly's.
#[test]
fn files_as_people_save_them_evolve_as_in_golly_or_are_refused_for_their_cause() {
    let causes = [
        ("empty.rle", "It is empty"),
        ("prose.txt", "No pattern was found"),
        ("web-page.rle", "web page"),
        ("absurd-count.rle", "line 2: A count is too large"),
        ("unknown-rule.rle", "line 1: “MossGarden7”"),
        ("name-then-number.rle", "line 1: “Maze 77”"),
        ("bad-rule-digit.rle", "9 is not a possible count"),
        ("truncated.mc", "cut off"),
        ("truncated.rle.gz", "cut off"),
        ("apgcode-no-cells.txt", "names a class"),
    ];
    let table = fs::read_to_string(format!("{CASES}/answers.tsv")).unwrap();
    assert_eq!(table.lines().count(), fs::read_dir(CASES).unwrap().count());
    for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let outcome = format::read(fs::File::open(format!("{CASES}/{}", row[0])).unwrap(), None);
        if row[1] == "refuse" {
            let (error, cause) =
                (outcome.unwrap_err().to_string(), causes.iter().find(|cause| cause.0 == row[0]));
            assert!(error.contains(cause.unwrap().1), "{}: {error}", row[0]);
            continue;
        }
        let Document { pattern, spec, .. } = outcome.unwrap();
        let cells = cells_at(
            &mut *Snapshot::new(spec.clone().into(), pattern).start(Default::default()),
            row[2].parse().unwrap(),
        );
        let Rect { width, height, .. } = cells.bounds().unwrap_or(Rect::centred(0, 0));
        assert_eq!(
            format!("{spec} {} {width} {height}", cells.population()),
            row[3..7].join(" "),
            "{}",
            row[0]
        );
    }
}

#[test]
fn a_glider_is_found_however_it_is_written() {
    for text in [
        "!Name: Glider\n!\n.O.\n..O\nOOO",
        ".o\n..o\nooo\n",
        "  .*.\n  ..*\n  ***",
        " *\n  *\n***",
        "\u{feff}\u{a0}O\n\u{a0}\u{a0}O\nOOO",
        ". O .\n. . O\nO O O",
        "Look at this...\n\n.O.\n..O\nOOO\n\nIt moves!",
        "Rows:\n...\nand then\n[CODE].O.\n..O\nOOO[/CODE] see?",
        "[code]not this[/code] but [code]x = 3, y = 3\nbo$2bo$3o![/code]",
        "In Markdown:\n```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\n",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!",
        "Let x = the width.\nx = 3, y = 3\nbo$2bo$3o!\n#C [[ AUTOSTART ]]",
        "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n1 1",
        "1,1\n0,1\n-1,1\n1,0\n0,-1",
        "#life 1.05\n#N\n#P -1 0\n..*\n***\n#P 0 -1\n*",
        "From my old disk:\n#Life 1.05\n#P\n.*\n..*\n***\nEnjoy it",
        "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$..B$\n#L 3aA",
        "Here:\n[M2]\n.*$..*$***$",
        "A glider:\nbo$2bo$3o!",
        "```rle\nbo$2bo$3o!\n```",
        "Here it is: x = 3, y = 3, rule = Life\nbo$2bo$3o!",
        "He wrote:\n> #N Glider\n> x = 3, y = 3\n> bo$2bo$\n> 3o!",
        "[CODE=rle]x = 3, y = 3\nbo$2bo$3o[/CODE]",
        "Use [code]2o![/code] as a seed\nx = 3, y = 3\nbo$2bo$3o!",
        "bo$2bo$3o!\n[code]x = 2, y = 1\n2o![/code]",
        "x = 3, y = 3\nbo$2bo$3o\n\nwow!",
        "x = 3, y = 3, rule = B3 / S23 bo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23 bo\n$2bo$3o!",
        "Title\n*****\nLook\n.O.\n..O\nOOO\n\nCool",
        "!Name: a\n.O.\n..O\nOOO\n\n!Name: b\nOO",
        "#Life 1.05\n#P1 0\n*\n#P0 1\n..*\n***\n#Life 1.06\n9 9",
        "#MCell 4.20\n#L.A$..A\n$2A A",
        "[M2]\n.*$..*$***$\n4 0 0 0 1\nThanks for reading",
        "xq4_456",
        "XQ4_456/b3s23",
        "https://catagolue.example/object/xq4_456/b3s23",
    ] {
        let document = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(
            (document.pattern.centred(), document.spec),
            (entry("glider").centred_cells(), RuleSpec::default()),
            "{text:?}"
        );
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    for (text, cause) in [
        (".O.\n.XO\nOOO", "line 2: “X” does not belong"),
        (".O.\nsomething else\nOOO", "line 2: “s” does not belong"),
        ("!Name: x\n.O.\n..O\nXXX", "line 4: “X” does not belong"),
        ("Q.O\n..O\nOOO", "line 1: “Q” does not belong"),
        (".O.\n..O\nO.Q", "line 3: “Q” does not belong"),
        ("#R Unheard-of\nx = 3, y = 1\n3o!", "“Unheard-of”"),
        ("#MCell 4.20\n#GAME Generations\n#L A", "Type a rule"),
        ("x = 4, y = 1\n.B.2O!", "“B” is a state"),
        (".O.\nO. .O", "line 2: “ ” does not belong"),
        ("#Life 1.06\n0 1\n1\n2 2", "line 3: A line of a Life file"),
        ("#Life 1.06\n0 4611686018427387904", "2^62"),
        ("#Life 1.05\n#R 23/39\n*", "9 is not"),
        ("#MCell 4.20\n#GAME Cyclic CA\n#RULE R1/T3/C3/NM\n#L A", "“Cyclic CA”"),
        ("#MCell 4.20\n#BOARD wide\n#L A", "#BOARD"),
        ("#MCell 4.20\n#L 2.a", "cut off"),
        ("xs6_69", "cut off"),
        ("xq4_15y", "cut off"),
        ("xq4_15_3", "“_” does not belong"),
        ("xq4_153/g4b2s9", "9 is not"),
        ("x = 2, y = 1, rule = /2/3\nAC!", "“C” is a state that its rule lacks: the rule has 3"),
        (".A$2.B$3A!", "“B” is a state"),
        ("x = 1, y = 1, rule = Unheard-of\nC!", "“Unheard-of”"),
        ("x = 1, y = 1, rule = B45/S34L\nA!", "“B45/S34L”"),
        ("@RULE Banks-I\n\n@TABLE\nn_states:2", "rule table “Banks-I”"),
        ("Well...\n***\nThat is all", "No pattern was found"),
    ] {
        let error =
            read(text).map(|document| document.pattern.population()).unwrap_err().to_string();
        assert!(error.contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn a_rule_is_heeded_wherever_a_file_gives_it() {
    for text in [
        "!Rule: B36/S23\nOO",
        "#Rule:  23/36\n.****",
        "#R 23/36\nx = 2, y = 1\n2o!",
        "#r 23/36\n2o!",
        "xp2_7/b36s23",
        "#rB36/S23\nx = 2, y = 1\n2o!",
        "[M2]\n#RB36/S23\n**$",
        "#Life 1.05\n#R23/36\n**",
        "x = 2, y = 1\n#r B36/S23\n2o!",
        "x = 2, y = 1,\nrule = B36/S23\n2o!",
        "x = 2, y = 1, rule = B36/S23\n[code]\n2o!\n[/code]",
        "#N pair x = 2, y = 1, rule = B36/S23\n2o!",
        "! Rule: HighLife\nOO",
    ] {
        assert_eq!(read(text).unwrap().spec.to_string(), "B36/S23", "{text:?}");
    }
}

#[test]
fn a_comment_about_another_rule_stays_a_comment() {
    let document =
        read("#C Rule: B36/S23\n#C Rule: of thumb\nx = 2, y = 1, rule = Life\n2o!").unwrap();
    for name in ["a.cells", "a.lif", "a.rle", "a.mc"] {
        assert_eq!(
            format::read(&written(&document, name).unwrap()[..], None).unwrap(),
            document,
            "{name}"
        );
    }
}

#[test]
fn mcell_centres_the_cells_on_its_board() {
    let document = read(
        "#MCell 4.20\n#GAME Generations\n#RULE 2/13/30\n#BOARD 10x7\n#WRAP 1\n#D Hi\n#L 5.BaB",
    )
    .unwrap();
    assert_eq!(
        (document.spec.to_string(), document.about.comments),
        ("2/13/30:T10,7".into(), vec!["Hi".into()])
    );
    assert!(document.pattern.states().eq([(Point::new(-1, 0), 2), (Point::new(0, 0), 26)]));
}

#[test]
fn a_chosen_rule_takes_the_live_cells_of_any_file() {
    let under = |text: &str, rule: &str| {
        let document = format::read(text.as_bytes(), Some(rule.parse().unwrap())).unwrap();
        document.pattern.states().map(|(cell, state)| (cell.x, state)).collect::<Vec<_>>()
    };
    assert_eq!(
        under("x = 0, y = 0, rule = LifeHistory\nABCDEF!", "Life"),
        [(0, 1), (2, 1), (4, 1)]
    );
    assert_eq!(under("x = 0, y = 0, rule = Mystery\nABC!", "Star Wars"), [(0, 1), (1, 2), (2, 3)]);
}

#[test]
fn a_format_that_cannot_hold_the_pattern_says_why() {
    let refusal = |text: &str, name| written(&read(text).unwrap(), name).unwrap_err();
    assert!(matches!(
        refusal("x = 1, y = 1, rule = HighLife\no!", "a.cells"),
        WriteError::OnlyLife { .. }
    ));
    assert!(matches!(
        refusal("x = 1, y = 1, rule = Life:T9\no!", "a.lif.gz"),
        WriteError::OnlyLife { .. }
    ));
    assert!(matches!(refusal("o20000bo!", "a.cells"), WriteError::PictureTooLarge { .. }));
    assert!(matches!(refusal("o2000000000bo!", "a.lif"), WriteError::TooFar { .. }));
    assert!(matches!(refusal("#Life 1.06\n0 -1000000001", "a.rle"), WriteError::TooFar { .. }));
    assert!(written(&read("#Life 1.06\n1000000000 -1000000000").unwrap(), "a.rle").is_ok());
    assert!(matches!(refusal("6000000o!", "a.lif"), WriteError::TooManyCells { .. }));
}

#[test]
fn a_refusal_advises_a_format_that_takes_the_pattern() {
    let field = (4..=20).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    let field = format!("**$**$\n{}", field.collect::<String>());
    for rule in ["B3/S23", "B36/S23"] {
        for (text, advice, extension) in [
            (format!("#r {rule}\n6000000o!"), "RLE (.rle)", "a.rle"),
            (format!("#r {rule}\no2000000000bo!"), "Macrocell (.mc)", "a.mc"),
            (format!("#r {rule}\n2000000000b6000000o!"), "Macrocell (.mc)", "a.mc"),
            (format!("[M2]\n#R {rule}\n{field}"), "Macrocell (.mc)", "a.mc"),
        ] {
            let document = read(&text).unwrap();
            let check = |name| FileFormat::for_name(name).unwrap().check(&document);
            assert_eq!(check(extension), Ok(()));
            for name in ["a.rle", "a.cells", "a.lif"].into_iter().filter(|&it| it != extension) {
                let said = check(name).unwrap_err().to_string();
                assert!(said.ends_with(&format!("{advice} holds it.")), "{name}: {said}");
            }
        }
    }
}

#[test]
fn a_large_file_is_read_in_many_slices_and_shows_its_progress() {
    let document = Document {
        pattern: Soup { seed: 1, percent: 30 }.fill(Rect::square(Point::ORIGIN, 1100)),
        ..Document::default()
    };
    let one_line = [b"x=0,y=0\n".to_vec(), b"bo".repeat(500_000)].concat();
    let files =
        ["a.rle", "a.mc.gz", "a.cells", "a.lif"].map(|name| written(&document, name).unwrap());
    for bytes in files.into_iter().chain([one_line]) {
        let (mut reading, mut shares) = (format::read_job(bytes, None), Vec::new());
        while reading.work(Budget::of(std::time::Duration::ZERO)).map(Result::unwrap).is_none() {
            shares.push(reading.share_done());
        }
        assert!(
            shares.len() > 10 && shares.is_sorted() && shares[shares.len() - 1] > 0.8,
            "{shares:?}"
        );
    }
}

fn any_words() -> impl Strategy<Value = About> {
    let word = || "[a-zא-ת!$#=]{1,9}";
    (prop::option::of(word()), prop::option::of(word()), prop::collection::vec(word(), 0..3))
        .prop_map(|(name, author, comments)| About { name, author, comments, anchor: None })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn rle_and_macrocell_read_back_whole(
        rule in any_family(),
        (width, height, seed) in (1..70u64, 1..40u64, any::<u64>()),
        (x, y) in prop_oneof![(-99..99i64, -99..99i64), (-(1i64 << 61)..1 << 61, -(1i64 << 61)..1 << 61)],
        generation in 0..1u64 << 62,
        about in any_words(),
        name in prop::sample::select(&["a.rle", "a.rle.gz", "a.mc", "A.MC.GZ"][..]),
    ) {
        let (x, y) = if name.contains("rle") { (x % 999_999_900, y % 999_999_900) } else { (x, y) };
        let pattern = coloured_soup(&rule, Rect { x, y, width, height }, seed);
        let document = Document { pattern, spec: RuleSpec { rule, grid: None }, generation, about, ..Document::default() };
        let back = format::read(&written(&document, name).unwrap()[..], None).unwrap();
        prop_assert!(back.pattern.states().eq(document.pattern.states()));
        prop_assert_eq!(back, document);
    }

    #[test]
    fn plaintext_and_life_106_read_back_the_cells_and_the_words(
        (width, height, seed) in (1..70u64, 1..9u64, any::<u64>()),
        about in any_words(),
        name in prop::sample::select(&["a.cells", "a.cells.gz", "a.lif", "a.life.gz"][..]),
    ) {
        let document = Document { pattern: coloured_soup(&Rule::life(), Rect::centred(width, height), seed), about, ..Document::default() };
        let back = format::read(&written(&document, name).unwrap()[..], None).unwrap();
        prop_assert!(name.contains("cells") || back.pattern == document.pattern);
        prop_assert_eq!((back.pattern.centred(), back.about), (document.pattern.centred(), document.about));
    }
}
