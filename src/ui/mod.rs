//! The egui overlay. It reads a [`GameView`] and returns [`Command`]s, and changes nothing itself:
//! egui may run it twice in a frame.

mod actions;
mod arranging;
mod bidi;
mod board;
mod cell_places;
mod classroom;
mod comments;
mod compact;
mod context;
mod dialog;
mod dodge;
mod editor_bar;
mod field;
mod file_name;
mod finding;
mod form;
mod full_screen;
mod greeting;
mod help;
mod input;
mod inspector;
mod keys;
mod lab;
mod lessons;
mod menu;
mod menu_bar;
mod mirror;
mod notices;
mod pages;
mod palette;
mod schemes;
mod screen;
mod scrolling;
mod sharing;
mod side;
mod step_size;
mod style;
mod tabs;
mod text_edit;
mod thumbnails;
mod timeline;
mod toolbar;
mod top_bar;
mod tour;
mod transport;
mod widgets;
mod words;

use egui::{LayerId, Ui, UiBuilder};

pub(crate) use self::input::has_waiting_input;
pub use self::keys::WantedKeys;

use self::board::BoardInput;
use self::context::Context;
use self::dialog::Dialogs;
use self::input::InputQueue;
use self::pages::{Dialog, Page};
use self::screen::Screen;
use self::side::SidePanel;
use crate::game::{Command, GameView, Look, Tool};
use crate::raster::Theme;

const SMALLEST_SCREEN: egui::Vec2 = egui::vec2(340.0, 320.0);
/// A window that is narrower than this is taken for a phone's, whatever its pointer is.
const PHONE_BELOW: f32 = 500.0;

/// The overlay remembers this between frames. None of it is part of the game.
#[derive(Default)]
pub struct Interface {
    styled_for: Option<(Theme, bool)>,
    screen: Screen,
    board: BoardInput,
    side: SidePanel,
    tabs: tabs::Strip,
    dialog: Option<Dialog>,
    dialogs: Dialogs,
    controls: full_screen::Controls,
    shows_pens: bool,
    forms: arranging::Forms,
    wants_page: Option<Page>,
    /// The field that had the focus in the last pass would send this, if it were left.
    draft: Option<Command>,
}

impl Interface {
    pub fn show(&mut self, ctx: &egui::Context, game: GameView) -> Vec<Command> {
        self.screen.measure(ctx, game.preferences.device.is_for_fingers);
        let size = self.screen.whole() / ctx.zoom_factor();
        let cx = &mut Context::new(game, size, self.dialog);
        cx.keymap = actions::Keymap::refresh(ctx, game);
        cx.is_cramped = cx.is_for_fingers() && self.screen.is_cramped(ctx);
        cx.has_new_size = self.screen.has_just_changed();
        (cx.shows_pens, cx.wants_page) = (self.shows_pens, self.wants_page);
        cx.form = self.forms.open;
        cx.abandoned_draft = self.draft.take();
        // The zoom is limited, so that the menu that sets it back stays on the screen.
        let largest = (self.screen.whole() / SMALLEST_SCREEN).min_elem();
        let zoom = (f32::from(game.preferences.settings.interface_percent) / 100.0)
            .min((largest * 4.0 + 0.01).floor() / 4.0);
        ctx.set_zoom_factor(zoom.max(1.0));
        let theme = cx.settings().theme;
        let look = (theme, size.x < PHONE_BELOW || cx.is_for_fingers());
        if self.styled_for != Some(look) {
            style::apply(ctx, look.0, look.1);
            if self.styled_for.replace(look).is_none() {
                // Fonts arrive with the next pass.
                style::install_fonts(ctx);
                ctx.add_plugin(InputQueue::default());
                ctx.request_repaint();
                return Vec::new();
            }
        }
        if game.preferences.device.is_embedded {
            return board::show_embedded(ctx, cx);
        }
        if let Some(code) = cx.authoring().qr_code() {
            classroom::authoring::show_qr_code(ctx, cx, code);
            return std::mem::take(&mut cx.commands);
        }
        // This is asked first, since a click that closes a menu or leaves a field must not paint.
        let is_occupied =
            egui::Popup::is_any_open(ctx) || ctx.text_edit_focused() || self.dialog.is_some();
        let marks = game.classroom.marking.page();
        if marks.is_none() {
            keys::handle(ctx, cx);
        }

        let window = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.content_rect());
        let ui = &mut Ui::new(ctx.clone(), "overlay".into(), window.layout(cx.column_layout()));
        if let Some(page) = marks {
            classroom::marking::show(ui, cx, page, &mut self.board, is_occupied);
        } else if full_screen::hides_panels(cx) {
            full_screen::show(
                ui,
                cx,
                (&mut self.controls, &mut self.board, &mut self.forms),
                is_occupied,
            );
        } else {
            self.controls = Default::default();
            let show = if cx.is_compact { Self::show_compact } else { Self::show_wide };
            show(self, ui, cx, is_occupied);
        }
        self.dialogs.show(ctx, cx);

        if self.dialog != cx.dialog {
            input::hold_keys(ctx);
        }
        (self.dialog, self.shows_pens, self.wants_page) = (cx.dialog, cx.shows_pens, cx.wants_page);
        self.forms.open = cx.form;
        self.draft = cx.draft.take();
        cx.abandoned_draft.take().into_iter().chain(cx.commands.drain(..)).collect()
    }

    pub fn wanted_keys(&self, ctx: &egui::Context) -> WantedKeys {
        WantedKeys::of(ctx, self.dialog == Some(Dialog::KeyEditor) && self.dialogs.awaits_a_key())
    }

    /// Returns how long it is until the overlay changes by itself.
    pub fn next_pass_in(&self, ctx: &egui::Context) -> Option<std::time::Duration> {
        self.controls.time_left(ctx)
    }

    fn show_wide(&mut self, ui: &mut Ui, cx: &mut Context, is_occupied: bool) {
        let ctx = &ui.ctx().clone();
        top_bar::show(ui, cx);
        tabs::reveal_wanted_page(cx);
        self.side.follow_game(cx);
        if !tabs::hides_side_panel(cx) && !finding::needs_place_of_side_panel(ui, cx) {
            self.side.show(ui, cx);
        }
        finding::show(ui, cx);
        comments::show_panel(ui, cx);
        tabs::show(ui, cx, &mut self.tabs);
        let canvas = ui.available_rect_before_wrap();
        let mut clear = canvas.shrink(style::FLOAT_MARGIN);
        if cx.game.lab.is_open() {
            lab::show_page(ui, cx);
            return notices::show(ctx, cx, clear, false);
        }
        clear.max.y = transport::show(ctx, cx, canvas).top() - style::FLOAT_MARGIN;
        clear = tour::show(ctx, cx, clear, 1.0);
        clear = greeting::show(ctx, cx, clear);
        clear = toolbar::show(ctx, cx, clear);
        clear = palette::show(ctx, cx, clear);
        let mut room = clear;
        editor_bar::show(ctx, cx, &mut room);
        self.forms.show(ctx, cx, &mut room);
        notices::show(ctx, cx, room, input::has_cell_cursor(ctx));
        self.board.show(ui, cx, clear, is_occupied);
    }

    fn show_compact(&mut self, ui: &mut Ui, cx: &mut Context, is_occupied: bool) {
        /// This leaves room for the line round a finite board.
        const MARGIN: f32 = 3.0;
        let ctx = &ui.ctx().clone();
        let sheet = compact::show(ui, cx, &mut self.side);
        if cx.game.lab.is_open() {
            let page = ui.available_rect_before_wrap();
            lab::show_page(ui, cx);
            return notices::show_one(ctx, cx, page, sheet);
        }
        if self.side.is_sheet_open() {
            self.side.close_sheet_for_find(cx);
        } else {
            finding::show(ui, cx);
        }
        tabs::show(ui, cx, &mut self.tabs);
        // A palette at some stops of the tour would move Next from under the finger.
        let is_watching = cx.game.workspace.is_on_tour() && cx.editor().tool == Tool::Pan;
        if !cx.is_cramped && !is_watching {
            palette::show_docked(ui, cx);
        }
        comments::show_panel(ui, cx);
        let canvas = ui.available_rect_before_wrap();
        // A sheet that fills the screen leaves the view as it was.
        if cx.is_cramped && canvas.size().min_elem() < 1.0 {
            self.forms.show(ctx, cx, &mut ctx.content_rect());
            return notices::show_one(ctx, cx, canvas, sheet);
        }
        let clear = tour::show(ctx, cx, canvas.shrink(MARGIN), 1.0);
        let clear = greeting::show(ctx, cx, clear);
        let mut room = clear;
        self.forms.show(ctx, cx, &mut room);
        notices::show_one(ctx, cx, room.expand(MARGIN), sheet);
        self.board.show(ui, cx, clear, is_occupied);
        let is_new = cx.commands.iter().any(|it| matches!(it, Command::Look(Look::SetScreen(_))));
        let is_whole = sheet.is_none() && !cx.is_cramped && !self.screen.has_keyboard();
        let is_handheld = cx.is_for_fingers() || self.screen.whole().min_elem() < PHONE_BELOW;
        if is_new && is_whole && is_handheld {
            cx.send(Command::ShapeFirstBoard);
        }
    }
}
