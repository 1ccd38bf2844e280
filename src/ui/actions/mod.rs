//! The table of actions, from which all buttons, menus, tooltips and key lists are made.

mod arranging;
mod editor;
mod finding;
mod folders;
mod golly;
mod greeting;
mod keymap;
mod lab;
mod row;
mod script;
mod sharing;
mod shortcut;
mod steps;
mod tabs;

pub(crate) use golly::gollys_keys;
pub(crate) use keymap::Keymap;
pub(crate) use row::Action;
pub(crate) use shortcut::Shortcut;

use self::row::action;
pub(crate) use arranging::*;
pub(crate) use editor::*;
pub(crate) use finding::*;
pub(crate) use folders::*;
pub(crate) use greeting::*;
pub(crate) use lab::*;
pub(crate) use script::*;
pub(crate) use sharing::*;
pub(crate) use steps::*;
pub(crate) use tabs::*;

use egui::Key;

use self::shortcut::{ctrl, key};
use super::context::Context;
use super::file_name::suggested_stem;
use super::pages::{Dialog, HelpPage, Page};
use super::style::icon;
use crate::export::{Picture, PictureFormat};
use crate::game::{Command, Edit, File, Look, Play, Prefer, Tour};

fn look_towards(cx: &mut Context, direction: [f64; 2]) {
    const POINTS: f64 = 48.0;
    let pixels = (POINTS * cx.view().screen().pixels_per_point).round();
    cx.send(Look::Pan(direction.map(|axis| -axis * pixels)));
}

fn toggle_help(cx: &mut Context, page: HelpPage) {
    cx.dialog = Some(Dialog::Help(page)).filter(|&help| cx.dialog != Some(help));
}

/// Exports one period as a GIF, without a dialog.
fn export_loop(cx: &mut Context) {
    if cx.game.workspace.greeting_length().is_some() {
        return cx.send(crate::game::Greet::Gif);
    }
    let (theme, scheme) = (cx.settings().theme, cx.scheme());
    let picture = Picture { theme, scheme, ..Picture::new(PictureFormat::Gif) };
    cx.send(File::Export(suggested_stem(cx), picture));
}

fn share(cx: &mut Context) {
    match cx.game.preferences.address() {
        Some(_) => cx.send(Command::Share),
        // In a set of tasks it leads to handing in, which needs no address.
        None if cx.game.sitting().is_some() => cx.send(Command::Share),
        None => cx.open(Dialog::Address),
    }
}

fn save(cx: &mut Context) {
    match cx.game.workspace.save_target() {
        Some(place) => {
            cx.send(File::save(place.clone(), cx.game.workspace.file_has_table() == Some(true)))
        }
        None => cx.open(Dialog::SaveAs),
    }
}

pub(crate) static OPEN: Action = action("open", &[ctrl(Key::O)], |cx| cx.send(File::Choose));
pub(crate) static OPEN_CLIPBOARD: Action =
    action("open-clipboard", &[ctrl(Key::O).shifted()], |cx| cx.send(File::OpenClipboard));
pub(crate) static SAVE: Action = action("save", &[ctrl(Key::S)], save);
pub(crate) static SAVE_AS: Action =
    action("save-as", &[ctrl(Key::S).shifted()], |cx| cx.open(Dialog::SaveAs));
pub(crate) static NOTES: Action = action("notes", &[key(Key::I)], |cx| cx.open(Dialog::Notes));
pub(crate) static AUTOSAVED_BOARDS: Action =
    action("kept-boards", &[], |cx| cx.open(Dialog::AutosavedBoards));
pub(crate) static EXPORT: Action = action("export", &[key(Key::E)], |cx| cx.open(Dialog::Export));
pub(crate) static EXPORT_LOOP: Action = action("export-loop", &[key(Key::G)], export_loop)
    .when(|game| game.workspace.board().population() > 0);

pub(crate) static START_OR_PAUSE: Action =
    action("start-or-pause", &[key(Key::Space), key(Key::Enter)], |cx| cx.send(Play::StartOrPause));
pub(crate) static STEP: Action =
    action("step", &[key(Key::N)], |cx| cx.send(Play::Step)).icon(icon::SKIP_FORWARD).repeating();
pub(crate) static STEP_BACK: Action =
    action("step-back", &[key(Key::B), key(Key::Backspace)], |cx| cx.send(Play::StepBack))
        .icon(icon::SKIP_BACK)
        .about("step-back-about")
        .repeating()
        .when(|game| game.workspace.can_step_back());
pub(crate) static RESET: Action = action("reset", &[key(Key::Home)], |cx| cx.send(Edit::Reset))
    .icon(icon::CLOCK_COUNTER_CLOCKWISE)
    .about("reset-about")
    .when(|game| game.workspace.board().can_reset());
pub(crate) static GO_TO: Action = action("go-to", &[ctrl(Key::G)], |cx| cx.open(Dialog::GoTo));
pub(crate) static FASTER: Action =
    action("faster", &[key(Key::Plus), key(Key::Equals).alias()], |cx| cx.send(Play::Faster))
        .icon(icon::PLUS)
        .repeating();
pub(crate) static SLOWER: Action =
    action("slower", &[key(Key::Minus)], |cx| cx.send(Play::Slower)).icon(icon::MINUS).repeating();

pub(crate) static SHARE: Action =
    action("share", &[key(Key::L)], share).icon(icon::LINK).about("share-about");
pub(crate) static RANDOM: Action = action("random", &[key(Key::R)], |cx| cx.send(Edit::Random))
    .icon(icon::DICE_FIVE)
    .about("random-about");
pub(crate) static CLEAR: Action =
    action("clear", &[key(Key::C)], |cx| cx.send(Edit::Clear)).icon(icon::TRASH);
pub(crate) static UNDO: Action = action("undo", &[ctrl(Key::Z)], |cx| cx.send(Edit::Undo))
    .icon(icon::ARROW_ARC_LEFT)
    .repeating()
    .when(|game| game.workspace.board().history().next_undo().is_some());
pub(crate) static REDO: Action =
    action("redo", &[ctrl(Key::Y), ctrl(Key::Z).shifted()], |cx| cx.send(Edit::Redo))
        .icon(icon::ARROW_ARC_RIGHT)
        .repeating()
        .when(|game| game.workspace.board().history().next_redo().is_some());

pub(crate) static ZOOM_IN: Action =
    action("zoom-in", &[key(Key::CloseBracket)], |cx| cx.send(Look::ZoomIn))
        .icon(icon::MAGNIFYING_GLASS_PLUS)
        .repeating();
pub(crate) static ZOOM_OUT: Action =
    action("zoom-out", &[key(Key::OpenBracket)], |cx| cx.send(Look::ZoomOut))
        .icon(icon::MAGNIFYING_GLASS_MINUS)
        .repeating();
pub(crate) static FIT: Action = action("fit", &[key(Key::F)], |cx| cx.send(Look::Fit))
    .icon(icon::CORNERS_OUT)
    .about("fit-about");
pub(crate) static FOLLOW: Action =
    action("follow", &[key(Key::T)], |cx| cx.send(Look::Follow(!cx.view().is_following())))
        .about("follow-about")
        .when(|game| game.workspace.board().is_vast());
/// A browser keeps F11 for itself.
pub(crate) static FULL_SCREEN: Action =
    action("full-screen", &[key(Key::Z), key(Key::F11).alias()], |cx| {
        cx.send(Prefer::FullScreen(!cx.game.preferences.is_full_screen))
    });
pub(crate) static SURPRISE: Action = action("tour", &[key(Key::J)], |cx| cx.send(Tour::Next))
    .icon(icon::SPARKLE)
    .about("tour-about");
static LOOK_LEFT: Action =
    action("pan-left", &[key(Key::ArrowLeft)], |cx| look_towards(cx, [-1.0, 0.0])).repeating();
static LOOK_RIGHT: Action =
    action("pan-right", &[key(Key::ArrowRight)], |cx| look_towards(cx, [1.0, 0.0])).repeating();
static LOOK_UP: Action =
    action("pan-up", &[key(Key::ArrowUp)], |cx| look_towards(cx, [0.0, -1.0])).repeating();
static LOOK_DOWN: Action =
    action("pan-down", &[key(Key::ArrowDown)], |cx| look_towards(cx, [0.0, 1.0])).repeating();

pub(crate) static CENSUS: Action =
    action("census", &[key(Key::O)], |cx| cx.wants_page = Some(Page::Census));
pub(crate) static IDENTIFY: Action =
    action("identify", &[key(Key::Q)], |cx| cx.wants_page = Some(Page::Identify))
        .icon(icon::MAGNIFYING_GLASS);
pub(crate) static COMPARE: Action =
    action("compare", &[key(Key::V)], |cx| cx.wants_page = Some(Page::Compare));

static GUIDE: Action = action("help-guide", &[key(Key::F1)], |cx| toggle_help(cx, HelpPage::Guide));
static KEYS: Action =
    action("help-keys", &[key(Key::Questionmark)], |cx| toggle_help(cx, HelpPage::Keys));

pub(crate) static CHANGE_KEYS: Action = action("key-editor", &[], |cx| cx.open(Dialog::KeyEditor));

pub(crate) static HELP: [&Action; 2] = [&GUIDE, &KEYS];

/// Lists every action outside the Lab, under its heading on the help sheet and in the key editor.
pub(crate) static GROUPS: &[(&str, &[&Action])] = &[
    ("help-run", &[&START_OR_PAUSE, &STEP, &STEP_BACK, &GO_TO, &RESET, &FASTER, &SLOWER]),
    ("step-heading", &STEPS),
    ("help-edit", &[&RANDOM, &CLEAR, &UNDO, &REDO, &CUT, &COPY, &PASTE, &SELECT_ALL]),
    (
        "help-tools",
        &[
            &DRAW,
            &SELECT,
            &PAN,
            &WHY,
            &EYEDROPPER,
            &PENS,
            &CELL_CURSOR,
            &IDENTIFY,
            &CENSUS,
            &COMPARE,
            &FIND,
        ],
    ),
    (
        "menu-file",
        &[
            &OPEN,
            &OPEN_CLIPBOARD,
            &AUTOSAVED_BOARDS,
            &RELOAD,
            &ADD_FOLDER,
            &ADD_ZIP,
            &NEXT_FILE,
            &PREVIOUS_FILE,
            &SAVE,
            &SAVE_AS,
            &ADD_PATTERN,
            &NOTES,
            &EXPORT,
            &EXPORT_LOOP,
            &SHARE,
        ],
    ),
    (
        "help-view",
        &[
            &FULL_SCREEN,
            &SIDE_PANEL,
            &SURPRISE,
            &WRITE_GREETING,
            &ZOOM_IN,
            &ZOOM_OUT,
            &FIT,
            &FOLLOW,
            &LOOK_LEFT,
            &LOOK_RIGHT,
            &LOOK_UP,
            &LOOK_DOWN,
        ],
    ),
    (
        "help-held",
        &[
            &ROTATE_LEFT,
            &ROTATE_RIGHT,
            &FLIP_X,
            &FLIP_Y,
            &NUDGE_LEFT,
            &NUDGE_RIGHT,
            &NUDGE_UP,
            &NUDGE_DOWN,
            &PREVIEW,
            &CANCEL,
        ],
    ),
    ("help-stamp", &[&PLACE, &NEXT_PHASE, &LAST_PHASE]),
    ("help-selection", &[&DELETE, &DELETE_OUTSIDE, &SHRINK, &FILL]),
    ("help-arranging", &ARRANGING),
    ("script-title", &FOR_LABELS),
    ("tabs-help", &OF_TABS),
    ("menu-help", &[&GUIDE, &KEYS, &CHANGE_KEYS]),
];
