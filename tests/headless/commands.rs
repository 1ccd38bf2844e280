//! Random things for a user to do.

use proptest::prelude::*;
use vivarium::engine::EngineChoice;
use vivarium::format::About;
use vivarium::game::{
    Adjust, Arrange, Command, Compare, Coordinate, Edit, File, FileRef, Highlight, Inspect, Learn,
    Look, Part, PasteMode, Pen, Play, Pointer, Prefer, RepeatChange, Reply, RunSpeed, Select,
    Shape, Store, Tool,
};
use vivarium::library::{Choice, Entry, Lesson, Preset};
use vivarium::pattern::{Point, Symmetry, Transform};
use vivarium::rule::Topology;

use crate::support::*;

/// Whatever can be undone.
pub fn any_edit() -> impl Strategy<Value = Command> {
    let cell = || (-30..30i64, -30..30i64).prop_map(|(x, y)| Point::new(x, y));
    let entry = || prop::sample::select(Entry::classics());
    let grid = (3..70u64, 3..70u64, any_edges())
        .prop_map(|(width, height, edges)| Topology::clamped(width, height, edges));
    let plain: Vec<Command> = vec![
        Play::StartOrPause.into(),
        Play::Step.into(),
        Edit::Undo.into(),
        Edit::Redo.into(),
        Edit::Reset.into(),
        Edit::Clear.into(),
        Edit::Random.into(),
        Pointer::Release.into(),
        Pointer::Cancel.into(),
        Play::StepBack.into(),
        Adjust::Infinite.into(),
        Edit::Describe(About { name: Some("Mine".into()), ..About::default() }).into(),
    ];
    let by_hand: Vec<Command> = vec![
        Pointer::Choose(Tool::Select).into(),
        Pointer::ChoosePen(Pen { shape: Shape::Rectangle, size: 2 }).into(),
        Pointer::ChoosePen(Pen { shape: Shape::Freehand, size: 3 }).into(),
        Pointer::Nudge(Point::new(1, 0)).into(),
        Pointer::Turn(Transform::RotateClockwise).into(),
        Pointer::Turn(Transform::FlipTopBottom).into(),
        Pointer::ShiftPhase(1).into(),
        Pointer::SetPasteMode(PasteMode::Xor).into(),
        Pointer::SetPasteMode(PasteMode::Copy).into(),
        Pointer::Place.into(),
        Pointer::Abort.into(),
        Select::All.into(),
        Select::Shrink.into(),
        Select::Cut.into(),
        Select::Delete.into(),
        Select::DeleteOutside.into(),
        Select::Fill(Symmetry::Mirror).into(),
        Select::PasteText("3o$o!".into()).into(),
        Arrange::PasteTextInPlace("#CXRLE Pos=2,-9\nx = 9, y = 4\n$b3o$bo!".into()).into(),
        Arrange::Move(Coordinate::X(-7)).into(),
        Arrange::SetHeight(9).into(),
        Arrange::Advance(Part::Selection, 2).into(),
        Arrange::Advance(Part::Rest, 2).into(),
        Arrange::PlanRepeat.into(),
        Arrange::SetRepeat(RepeatChange::Offset(Coordinate::X(3))).into(),
        Arrange::Repeat.into(),
    ];
    prop_oneof![
        8 => prop::sample::select(plain),
        8 => prop::sample::select(by_hand),
        1 => (0..30u64).prop_map(|generation| Play::TravelTo(generation).into()),
        1 => (0..30u64).prop_map(|generation| Play::GoTo(generation).into()),
        2 => cell().prop_map(|cell| Pointer::Press(cell).into()),
        2 => cell().prop_map(|cell| Pointer::MoveTo(Some(cell)).into()),
        1 => entry().prop_map(|entry| Pointer::PickUp(entry).into()),
        1 => entry().prop_map(|entry| Edit::open(entry).into()),
        1 => any_rule().prop_map(|rule| Adjust::Rule(rule).into()),
        1 => grid.prop_map(|grid| Adjust::Grid(grid).into()),
    ]
}

pub fn any_command() -> impl Strategy<Value = Command> {
    let lessons: Vec<_> = Lesson::all().iter().chain(Lesson::challenges()).collect();
    let names = prop::sample::select(&["a.rle", "a.mc", "a.rle.gz"][..]);
    let plain: Vec<Command> = vec![
        Command::SetEngine(EngineChoice::Auto),
        Command::SetEngine(EngineChoice::Tiles),
        Command::SetEngine(EngineChoice::HashLife),
        Prefer::HistoryLimit(0).into(),
        Prefer::HistoryLimit(64).into(),
        Play::SetSpeed(RunSpeed::FAST).into(),
        Prefer::PauseAtFate(true).into(),
        Prefer::PauseAtFate(false).into(),
        Pointer::Choose(Tool::Why).into(),
        Pointer::SetPreview(30).into(),
        Pointer::SetPreview(0).into(),
        Prefer::ShowChanges(true).into(),
        Prefer::ShowChanges(false).into(),
        Look::Fit.into(),
        Inspect::Census.into(),
        Pointer::EnterBoard(0).into(),
        Pointer::EnterBoard(1).into(),
        Edit::open(Preset::all().find(|preset| preset.id == "maze").unwrap()).into(),
        Reply::Link(include_str!("../released/link-1.txt").into()).into(),
        Inspect::Highlight(Some(Highlight::Active)).into(),
        Inspect::SelectHighlighted.into(),
        Compare::Add.into(),
        Compare::Edges.into(),
        Compare::Stop.into(),
        Compare::Stop.into(),
        Learn::Choose(Choice::B).into(),
        Learn::Check.into(),
        Learn::Next.into(),
        Learn::LayRow(6).into(),
        Learn::Leave.into(),
        Edit::SwitchInput(1).into(),
        Edit::TakeBack.into(),
        Select::Paste.into(),
        File::OpenClipboard.into(),
        Store::Refresh.into(),
    ];
    prop_oneof![
        60 => any_edit(),
        16 => prop::sample::select(plain),
        6 => Just(Play::Step.into()),
        3 => any_family().prop_map(|rule| Adjust::Rule(rule).into()),
        3 => any_surface().prop_map(|grid| Adjust::Grid(grid).into()),
        1 => prop::sample::select(lessons).prop_map(|lesson| Learn::Begin(lesson).into()),
        1 => (0..5usize).prop_map(|step| Learn::GoTo(step).into()),
        1 => names.prop_map(|name| File::Save(FileRef { name: name.into(), path: None }).into()),
    ]
}
