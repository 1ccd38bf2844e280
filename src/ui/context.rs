use egui::{Response, RichText, Ui};

use super::help::HelpPage;
use super::style::{Role, Skin};
use crate::session::{Command, Session};
use crate::text::{Catalog, Message};

/// Below this width the side panel becomes a bottom sheet, and targets grow to suit fingers.
const COMPACT_BELOW: f32 = 700.0;

/// What every part of the overlay gets for one pass. All words go through here.
pub struct Context<'a> {
    pub session: &'a Session,
    pub skin: &'static Skin,
    pub is_compact: bool,
    /// The sheet is open, so the board gets what room the other controls can spare.
    pub is_crowded: bool,
    pub help: Option<HelpPage>,
    pub commands: Vec<Command>,
    catalog: &'static Catalog,
}

impl<'a> Context<'a> {
    pub fn new(session: &'a Session, width: f32, help: Option<HelpPage>) -> Self {
        Self {
            session,
            skin: Skin::of(session.settings().theme),
            is_compact: width < COMPACT_BELOW,
            is_crowded: false,
            help,
            commands: Vec::new(),
            catalog: Catalog::english(),
        }
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub fn words(&self, message: impl Into<Message>) -> String {
        self.catalog.format(&message.into())
    }

    pub fn text(&self, message: impl Into<Message>, role: Role) -> RichText {
        RichText::new(self.words(message)).font(role.font()).color(role.colour(self.skin))
    }

    pub fn label(&self, ui: &mut Ui, message: impl Into<Message>, role: Role) -> Response {
        ui.label(self.text(message, role))
    }

    pub fn width_of(&self, ui: &Ui, message: impl Into<Message>, role: Role) -> f32 {
        ui.painter().layout_no_wrap(self.words(message), role.font(), self.skin.text).size().x
    }

    /// Adds a tooltip, which is put into words only when it shows.
    pub fn explain(&self, response: Response, message: impl Into<Message>) -> Response {
        let message = message.into();
        let show = |ui: &mut Ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            self.label(ui, message.clone(), Role::Body);
        };
        response.on_hover_ui(show).on_disabled_hover_ui(show)
    }
}

pub fn count(count: impl Into<u128>) -> Message {
    Message::new("count").with("count", count.into())
}

pub fn verbatim(text: impl ToString) -> Message {
    Message::new("verbatim").with("text", text.to_string())
}
