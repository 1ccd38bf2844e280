//! A libFuzzer target for the parser that `PARSER` names. `run` beside this file builds and starts it.
#![no_main]

use std::io::Write;
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use vivarium::engine::{Resources, Snapshot};
use vivarium::format::script::Script;
use vivarium::format::{self, Backup, Document, FileFormat, Link, SaveHeader, SavedBoard};
use vivarium::game::{Annotate, Edit, Launch, Opening, Play, Settings};
use vivarium::pattern::{Pattern, Point, Rect};
use vivarium::rule::{Edges, Rule, RuleSpec, Setup, Topology};
use vivarium::task::Budget;
use vivarium::teaching::{Code, Coded, HandIn, PosedTask, PupilName, Side, codes_in};
use vivarium::text::Catalog;

const TABLE: &str = "@RULE A\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:";

const ONE_TASK: &str = r#"(id:1,title:"",tasks:[(id:1,title:"",instruction:"a",varies:true,kind:"#;
const ONE_ANSWER: &str =
    r#"(set:1,title:"",name:"a",handed_in_at:0,responses:[(task:1,fingerprint:1,answer:"#;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match PARSER.as_str() {
    "rule" => rule(&String::from_utf8_lossy(bytes)),
    "rule-file" => rule_file("", bytes),
    "table" => rule_file(TABLE, bytes),
    "tree" => rule_file("@RULE A\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=", bytes),
    "zip" => zip(bytes),
    "link" => link(bytes),
    "tasks" => code("tasks1", "(id:1,title:\"\",tasks:[", "])", bytes),
    "task" => code("tasks1", ONE_TASK, "))])", bytes),
    "answers" => code("answers1", ONE_ANSWER, ")])", bytes),
    "any" => file("", bytes),
    "rle" => file("x=3,y=3", bytes),
    "macrocell" => file("[M2]\n", bytes),
    "mcell" => file("#MCell\n", bytes),
    "life" => file("#Life 1.05\n", bytes),
    "picture" => file(".O\n", bytes),
    "apgcode" => file("xp2_", bytes),
    "script" => script(&String::from_utf8_lossy(bytes)),
    "keepsake" => saved_board(bytes),
    other => panic!("no parser is called {other}"),
});

/// A rule's canonical name gives the same rule.
fn rule(text: &str) {
    if let Ok(spec) = text.parse::<RuleSpec>() {
        assert_eq!(spec.to_string().parse(), Ok(spec));
    }
}

/// A table that is read runs, keeps to its states, and can follow a pattern.
fn rule_file(opening: &str, bytes: &[u8]) {
    let text = opening.to_owned() + &String::from_utf8_lossy(bytes);
    file("x=1,y=1,rule=A:T4,4\no!\n", text.as_bytes());
    let Ok(rule) = Rule::of_file(&text) else { return };
    let (last, grid) = (rule.states().last(), Topology::new(4, 4, Edges::Joined).ok());
    let places = (0..16).map(|at| Point::new(at % 4 - 2, at / 4 - 2));
    let cells: Pattern = places.zip(bytes.iter().rev().map(|&it| it.min(last))).collect();
    let mut engine = Snapshot::new(Setup { rule, grid }, cells).start(Resources::default());
    engine.advance_to(2, Budget::UNLIMITED).unwrap();
    assert!(engine.cells().states().all(|(_, state)| state <= last));
}

/// As a whole zip, and as changes to a sound one, whose checksums would otherwise never be met.
fn zip(bytes: &[u8]) {
    file("PK\x03\x04", bytes);
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, text) in [("a.rle", "x=1,y=1,rule=A\no!"), ("r/A.rule", &format!("{TABLE}none"))] {
        let (mut entry, config) = archive.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    let mut sound = archive.finish().unwrap();
    let length = sound.len();
    for &[high, low, byte] in bytes.as_chunks().0 {
        sound[usize::from(u16::from_be_bytes([high, low])) % length] = byte;
    }
    file("", &sound);
}

/// A script can be run and edited, and keeps its labels in a file of another rectangle.
fn script(text: &str) {
    let file = format!("#C [[ {}\nx=9,y=9\n$bo$2bo$3o!", text.replace('\n', "\n#C "));
    let Ok(document) = format::read(file.as_bytes(), None) else { return };
    let mut written = Vec::new();
    FileFormat::for_name("a.mc").unwrap().write(&document, &mut written).unwrap();
    let texts =
        |it: &Document| Vec::from_iter(Script::of(&it.about).labels.into_iter().map(|it| it.text));
    assert_eq!(texts(&format::read(&written[..], None).unwrap()), texts(&document));

    let mut game = Launch::default().start(Settings::default(), 1);
    game.apply(Edit::open(Opening::of_file(document, None)));
    game.apply(Play::StartOrPause);
    let here = Point::new(1, 1);
    for command in [
        Annotate::Resume,
        Annotate::NextView,
        Annotate::MoveLabel(0, here),
        Annotate::RenameView(0, "a".into()),
        Annotate::UpdateView(0),
        Annotate::DeleteLabel(0),
        Annotate::DeleteView(0),
        Annotate::AddLabel(here, text.into()),
    ] {
        game.apply(command);
        game.tick(Budget::of(std::time::Duration::from_millis(1)));
    }
}

fn packed(bytes: &[u8]) -> String {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::none());
    packer.write_all(bytes).unwrap();
    URL_SAFE_NO_PAD.encode(packer.finish().unwrap())
}

fn link(bytes: &[u8]) {
    let _ = Link::parse(&String::from_utf8_lossy(bytes));
    let _ = Link::parse(&format!("v1.{}", packed(bytes)));
}

/// As a chat, and as the inside of a sound code. What is read can be written again, and used.
fn code(kind: &str, opening: &str, closing: &str, bytes: &[u8]) {
    const SLICE: std::time::Duration = std::time::Duration::from_millis(5);
    let _ = HandIn::from_bytes(&[b"vivarium-hand-in 1\n", bytes].concat());
    let inside = packed(&[opening.as_bytes(), bytes, closing.as_bytes()].concat());
    let text = format!("{} #{kind}.{inside}", String::from_utf8_lossy(bytes));
    for read in codes_in(&text).filter_map(|code| code.read().ok()) {
        let again = match &read {
            Coded::Tasks(set) => {
                let names = vec![PupilName::new("a")];
                let mut sheet = set.clone().worksheet(names, Side::Key, Catalog::english());
                sheet.work(Budget::of(SLICE));
                Code::of_tasks(set)
            }
            Coded::Answers(answers) => {
                for (task, response) in RELEASED
                    .iter()
                    .flat_map(|task| answers.responses.iter().map(move |response| (task, response)))
                {
                    task.judge(&response.answer).work(Budget::of(SLICE));
                }
                Code::of_answers(answers)
            }
        };
        assert_eq!(codes_in(again.unwrap().as_str()).next().unwrap().read(), Ok(read));
    }
}

/// These are tasks of every kind.
static RELEASED: LazyLock<Vec<PosedTask>> = LazyLock::new(|| {
    let code = codes_in(include_str!("../released/tasks-1.txt")).next().unwrap();
    let Ok(Coded::Tasks(set)) = code.read() else { panic!() };
    set.tasks.iter().map(|task| task.pose(None).finish().unwrap()).collect()
});

/// As the rest of a header, and as the file behind a whole one.
fn saved_board(bytes: &[u8]) {
    let _ = Backup::read(&[b"vivarium-backup 1\n(learned:[],entries:[", bytes].concat());
    let header = "vivarium-keepsake 1\n(name:\"\",saved_at:0,has_handiwork:true,view:None,redrawn:[1],\
                generation:0,population:0,picture:[";
    let whole = format!("{header}],lengths:[{}])\n", bytes.len());
    for opening in [header, &whole] {
        let text = [opening.as_bytes(), bytes].concat();
        let _ = SaveHeader::read(&text).map(|header| header.picture());
        let _ = SavedBoard::unpack(text).finish();
    }
}

fn file(opening: &str, bytes: &[u8]) {
    let read =
        |index| format::read_nth_job([opening.as_bytes(), bytes].concat(), index, None).finish();
    (0..read(0).count).filter_map(|index| read(index).document.ok()).for_each(pattern);
}

/// What is read lies on the plane, has only its rule's states, and survives each format that takes it.
fn pattern(document: Document) {
    let document = Document { has_table: true, ..document };
    let (pattern, bounds) = (&document.pattern, document.pattern.bounds());
    assert!(bounds.is_none_or(|bounds| Rect::PLANE.encloses(bounds)));
    if pattern.population() > 2000 {
        return;
    }
    assert!(pattern.states().all(|(_, state)| state <= document.spec.rule.states().last()));
    let is_small = bounds.is_none_or(|bounds| bounds.width.max(bounds.height) < 100);
    for name in ["a.rle", "a.mc", "a.lif"].into_iter().chain(is_small.then_some("a.cells")) {
        let (encoding, mut written) = (FileFormat::for_name(name).unwrap(), Vec::new());
        if encoding.check(&document).is_ok() {
            encoding.write(&document, &mut written).unwrap();
            let again =
                format::read(&written[..], None).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(
                (&again.spec, again.pattern.population()),
                (&document.spec, pattern.population()),
                "{name}"
            );
            assert!(name == "a.cells" || again.pattern == *pattern, "{name}");
        }
    }
}
