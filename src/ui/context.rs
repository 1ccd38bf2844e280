//! What every part of the overlay is given, and how it sends commands.

use egui::{Response, Ui};

use super::pages::{Dialog, Page};
use super::style::PanelColours;
use crate::game::{Board, Command, Editor, GameView, Settings, View};
use crate::raster::{Palette, Scheme};
use crate::rule::Setup;

/// Below this width the side panel becomes a bottom sheet.
const COMPACT_BELOW: f32 = 700.0;
/// Below this height the speed controls move from under the board to the side panel.
const LOW_BELOW: f32 = 520.0;

/// Every part of the overlay gets this for one pass.
pub(crate) struct Context<'a> {
    pub(crate) game: GameView<'a>,
    pub(crate) colours: &'static PanelColours,
    /// The language runs from right to left.
    pub(crate) is_mirrored: bool,
    pub(crate) is_compact: bool,
    pub(crate) is_low: bool,
    /// The sheet is open, so the board gets what room the other controls can spare.
    pub(crate) is_crowded: bool,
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
        Self {
            game,
            colours: PanelColours::of(game.preferences.settings.theme),
            is_mirrored: game.preferences.language.is_right_to_left(),
            is_compact: size.x < COMPACT_BELOW,
            is_low: size.y < LOW_BELOW,
            is_crowded: false,
            uncovered_top: 0.0,
            shows_lesson: false,
            dialog,
            commands: Vec::new(),
            draft: None,
            abandoned_draft: None,
            has_refused_text: false,
            wants_cell_cursor: false,
            shows_pens: false,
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

    /// Says whether the side panel has room for parts that do not scroll.
    pub(crate) fn is_roomy(&self) -> bool {
        !self.is_compact && !self.is_low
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
