//! The actions that write a message in cells, and play and send it.

use super::row::{Action, action};
use crate::game::Greet;
use crate::ui::pages::Dialog;
use crate::ui::sharing::link_action;
use crate::ui::style::icon;

pub(crate) static WRITE_GREETING: Action =
    action("greeting-write", &[], |cx| cx.open(Dialog::Greeting))
        .icon(icon::ENVELOPE_SIMPLE)
        .about("greeting-write-about");

pub(crate) static ON_GREETING_CARD: [Action; 4] = [
    action("greeting-again", &[], |cx| cx.send(Greet::Again))
        .icon(icon::ARROW_COUNTER_CLOCKWISE)
        .about("greeting-again-about"),
    action("greeting-link", &[], |cx| (link_action(cx).perform)(cx))
        .icon(icon::LINK)
        .about("greeting-link-about"),
    action("greeting-gif", &[], |cx| cx.send(Greet::Gif))
        .icon(icon::FILM_STRIP)
        .about("greeting-gif-about"),
    action("greeting-new", &[], |cx| cx.open(Dialog::Greeting))
        .icon(icon::ENVELOPE_SIMPLE)
        .about("greeting-new-about"),
];
