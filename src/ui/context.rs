//! What every part of the overlay is given, and how it sends commands.

use std::sync::Arc;

use egui::{Rangef, Response, Ui};

use super::actions::Keymap;
use super::pages::{Dialog, OpenForm, Page};
use super::screen::Shape;
use super::style::PanelColours;
use crate::game::{Board, Command, Editor, GameView, Notice, Settings, View};
use crate::raster::{Palette, Scheme};
use crate::rule::Setup;

/// Below this height there is room for no more than what is needed.
const LOW_BELOW: f32 = 520.0;

/// Every part of the overlay gets this for one pass.
pub(crate) struct Context<'a> {
    pub(crate) game: GameView<'a>,
    pub(crate) keymap: Arc<Keymap>,
    pub(crate) colours: &'static PanelColours,
    /// The language runs from right to left.
    pub(crate) is_mirrored: bool,
    pub(crate) shape: Shape,
    /// The shape is not the wide one.
    pub(crate) is_compact: bool,
    pub(crate) is_low: bool,
    /// The sheet is open, so the board gets what room the other controls can spare.
    pub(crate) is_crowded: bool,
    /// The user is typing above an on-screen keyboard, which leaves little room.
    pub(crate) is_cramped: bool,
    /// The screen has just changed its size.
    pub(crate) has_new_size: bool,
    /// The top row shows this notice, so it does not float.
    pub(crate) docked_notice: Option<&'a Notice>,
    /// The compact menu is showing the one of the four that has this label.
    pub(crate) only_menu: Option<&'static str>,
    /// The bars that could not keep off the selection leave the board these heights.
    pub(crate) left_for_board: Rangef,
    /// The notices reach down to this height.
    pub(crate) uncovered_top: f32,
    /// The Learn tab is in sight, so it is plain that the board is a lesson's.
    pub(crate) shows_lesson: bool,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) commands: Vec<Command>,
    /// The field that has the focus would send this, if it were left now.
    pub(crate) draft: Option<Command>,
    /// This is the last pass's draft. It is sent unless its field is still there to speak for itself.
    pub(crate) abandoned_draft: Option<Command>,
    /// A field was left with text that is not valid, and the reason should stay in sight.
    pub(crate) has_refused_text: bool,
    /// The keyboard should move to the board's cell cursor.
    pub(crate) wants_cell_cursor: bool,
    /// The bar with the shapes and sizes of the pen is open.
    pub(crate) shows_pens: bool,
    pub(crate) form: OpenForm,
    /// The side panel should open the Stats tab at this page.
    pub(crate) wants_page: Option<Page>,
}

/// Says where the user is, as a text field sees it in one pass.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stay {
    Away,
    Editing,
    Left,
}

/// Adds widgets to a container.
pub(crate) trait AddWidgets: FnOnce(&mut Ui, &mut Context) {}
impl<F: FnOnce(&mut Ui, &mut Context)> AddWidgets for F {}

impl<'a> Context<'a> {
    pub(crate) fn new(game: GameView<'a>, size: egui::Vec2, dialog: Option<Dialog>) -> Self {
        let shape = Shape::of(size, game.preferences.device.is_for_fingers);
        Self {
            game,
            keymap: Arc::default(),
            colours: PanelColours::of(game.preferences.settings.theme),
            is_mirrored: game.preferences.language.is_right_to_left(),
            shape,
            is_compact: shape != Shape::Wide,
            is_low: size.y < LOW_BELOW,
            is_crowded: false,
            is_cramped: false,
            has_new_size: false,
            docked_notice: None,
            only_menu: None,
            left_for_board: Rangef::EVERYTHING,
            uncovered_top: 0.0,
            shows_lesson: false,
            dialog,
            commands: Vec::new(),
            draft: None,
            abandoned_draft: None,
            has_refused_text: false,
            wants_cell_cursor: false,
            shows_pens: false,
            form: OpenForm::default(),
            wants_page: None,
        }
    }

    pub(crate) fn board(&self) -> &'a Board {
        self.game.workspace.board()
    }

    pub(crate) fn setup(&self) -> &'a Setup {
        self.board().setup()
    }

    pub(crate) fn view(&self) -> &'a View {
        self.game.workspace.view()
    }

    pub(crate) fn editor(&self) -> &'a Editor {
        self.game.workspace.editor()
    }

    pub(crate) fn settings(&self) -> &'a Settings {
        &self.game.preferences.settings
    }

    pub(crate) fn scheme(&self) -> Scheme {
        self.game.workspace.scheme(self.settings())
    }

    pub(crate) fn palette(&self) -> &'static Palette {
        self.scheme().palette(self.settings().theme)
    }

    /// Says whether the main pointer is a finger, in which case there may be no keys.
    pub(crate) fn is_for_fingers(&self) -> bool {
        self.game.preferences.device.is_for_fingers
    }

    pub(crate) fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
    }

    pub(crate) fn send_some(&mut self, command: Option<impl Into<Command>>) {
        self.commands.extend(command.map(Into::into));
    }

    pub(crate) fn on_click(&mut self, response: Response, command: impl Into<Command>) {
        self.send_some(response.clicked().then_some(command));
    }

    /// Reports what a field's text asks for. It is sent once the field is left, or goes out of sight.
    pub(crate) fn report_draft(&mut self, stay: Stay, command: Option<Command>) {
        match stay {
            Stay::Away => return,
            Stay::Editing => self.draft = command,
            // It was typed before the click that left it, wherever that is in the layout.
            Stay::Left => _ = self.commands.splice(..0, command),
        }
        self.abandoned_draft = None;
    }

    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }
}
