//! The actions that have keys while the Lab hides the board.

use egui::Key;

use super::row::{Action, action};
use super::shortcut::{ctrl, key};
use crate::game::lab::{BreedingChange, ExperimentKind, LabCommand};
use crate::ui::context::Context;
use crate::ui::style::icon;

fn breed(cx: &mut Context, command: BreedingChange) {
    if cx.game.lab.experiment == ExperimentKind::Breeding {
        cx.send(command);
    }
}

pub(crate) static RUN_EXPERIMENT: Action =
    action("start-or-pause", &[key(Key::Space), key(Key::Enter)], |cx| {
        cx.send(LabCommand::StartOrPause)
    });
pub(crate) static RESTART_EXPERIMENT: Action =
    action("lab-restart", &[key(Key::Home)], |cx| cx.send(LabCommand::Restart))
        .icon(icon::CLOCK_COUNTER_CLOCKWISE)
        .about("lab-restart-about");
pub(crate) static ROLL_SEED: Action =
    action("lab-roll", &[key(Key::R)], |cx| cx.send(LabCommand::RollSeed))
        .icon(icon::DICE_FIVE)
        .about("lab-roll-about");
pub(crate) static TO_ANCESTOR: Action =
    action("step-back", &[key(Key::B), key(Key::Backspace)], |cx| breed(cx, BreedingChange::Back))
        .icon(icon::SKIP_BACK)
        .about("lab-back-about")
        .repeating()
        .when(|game| game.lab.breeding.generation() > 0);
pub(crate) static NEW_LITTER: Action =
    action("lab-litter", &[key(Key::N)], |cx| breed(cx, BreedingChange::NewLitter))
        .icon(icon::ARROW_CLOCKWISE)
        .about("lab-litter-about");

pub(crate) static UNDO_IN_LAB: Action =
    action("undo", &[ctrl(Key::Z)], |cx| cx.send(LabCommand::Undo))
        .when(|game| game.lab.can_undo());
pub(crate) static REDO_IN_LAB: Action =
    action("redo", &[ctrl(Key::Y), ctrl(Key::Z).shifted()], |cx| cx.send(LabCommand::Redo))
        .when(|game| game.lab.can_redo());

pub(crate) static IN_THE_LAB: [&Action; 8] = [
    &RUN_EXPERIMENT,
    &RESTART_EXPERIMENT,
    &ROLL_SEED,
    &TO_ANCESTOR,
    &NEW_LITTER,
    &UNDO_IN_LAB,
    &REDO_IN_LAB,
    &super::FULL_SCREEN,
];
