//! The egui overlay. It reads a [`Session`] and returns [`Command`]s, and changes nothing itself:
//! egui may run it twice in a frame.

mod actions;
mod board;
mod context;
mod field;
mod help;
mod keys;
mod notices;
mod side;
mod style;
mod toolbar;
mod top_bar;
mod transport;
mod widgets;

use egui::{LayerId, Ui, UiBuilder};

use self::board::BoardInput;
use self::context::Context;
use self::help::HelpPage;
use self::side::SidePanel;
use crate::raster::Theme;
use crate::session::{Command, Session};

/// What the overlay remembers between frames. None of it is part of the game.
#[derive(Default)]
pub struct Interface {
    styled_for: Option<(Theme, bool)>,
    board: BoardInput,
    side: SidePanel,
    help: Option<HelpPage>,
}

impl Interface {
    pub fn show(&mut self, ctx: &egui::Context, session: &Session) -> Vec<Command> {
        let cx = &mut Context::new(session, ctx.content_rect().width(), self.help);
        let look = (session.settings().theme, cx.is_compact);
        if self.styled_for != Some(look) {
            style::apply(ctx, look.0, look.1);
            if self.styled_for.replace(look).is_none() {
                // Fonts arrive with the next pass.
                style::install_fonts(ctx);
                ctx.request_repaint();
                return Vec::new();
            }
        }
        // Asked before any widget runs: the click that closes a menu or leaves a field must not paint.
        let is_occupied =
            egui::Popup::is_any_open(ctx) || ctx.text_edit_focused() || self.help.is_some();
        keys::handle(ctx, cx);

        let window = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.content_rect());
        let ui = &mut Ui::new(ctx.clone(), "overlay".into(), window);
        top_bar::show(ui, cx);
        self.side.show(ui, cx);
        let canvas = ui.available_rect_before_wrap();
        let mut clear = canvas.shrink(style::FLOAT_MARGIN);
        clear.max.y = transport::show(ctx, cx, canvas).top() - style::FLOAT_MARGIN;
        if !cx.is_crowded {
            clear = toolbar::show(ctx, cx, clear);
        }
        notices::show(ctx, cx, clear);
        self.board.show(ui, cx, clear, is_occupied);
        help::show(ctx, cx);

        self.help = cx.help;
        std::mem::take(&mut cx.commands)
    }
}
