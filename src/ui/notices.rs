//! Progress and notices. They float over the board, unless the compact top row has room for them.

use egui::{
    Align, Align2, Area, Button, FontId, Id, Label, Layout, Order, ProgressBar, Rect, Response, Ui,
    UiBuilder,
};

use super::actions::NOTES;
use super::context::{AddWidgets, Context};
use super::dodge;
use super::input::has_cell_cursor;
use super::mirror::from_end;
use super::style::{FLOAT_MARGIN, Role, icon, icon_text};
use crate::game::{Arrange, Banner, Command, Edit, File, Learn, Notice, Play, Seek, Tool};
use crate::text::Message;

pub(crate) const GAP: f32 = 6.0;
const PROGRESS_WIDTH: f32 = 140.0;
const STOP_WIDTH: f32 = 72.0;
const CLOSE_WIDTH: f32 = 38.0 + GAP;
const LIST_WIDTH: f32 = 280.0;
const WIDEST: f32 = 780.0;
/// Text that would get less room than this beside its buttons goes above them.
const NARROWEST_TEXT: f32 = 220.0;

/// Work in progress has a description, a share that is done, and a command that stops it.
type Work = (Message, f32, Command);

static LEAVE_LESSON: Command = Command::Learn(Learn::Leave);
static LEAVE_TASK: Command = Command::Author(crate::game::Author::CloseTask);

/// Holds what a notice says and offers.
pub(crate) struct Bubble<'a> {
    message: Message,
    is_warning: bool,
    /// The offer without a command opens the pattern's notes.
    offers: Vec<(Message, Option<&'a Command>)>,
    choices: &'a [(Message, Command, bool)],
    /// This notice can be closed, and has done its job once one of the commands is chosen.
    answered: Option<&'a Notice>,
    /// Without a side, it takes the one where it hides less.
    side: Option<Align>,
}

impl Bubble<'_> {
    /// The compact top row always has Undo.
    fn without_undo(mut self) -> Self {
        self.offers.retain(|(_, command)| !command.is_some_and(is_undo));
        self
    }

    fn width_of_offers(&self, ui: &Ui, cx: &Context) -> f32 {
        let labels = self.offers.iter().map(|(label, _)| label.clone()).chain(self.list_label());
        labels.map(|label| cx.width_of(ui, label, Role::Heading.font()) + 21.0 + GAP).sum()
    }

    fn list_label(&self) -> Option<Message> {
        (!self.choices.is_empty()).then(|| "zip-choose".into())
    }
}

impl<T: Into<Message>> From<T> for Bubble<'_> {
    fn from(message: T) -> Self {
        Self {
            message: message.into(),
            is_warning: false,
            offers: Vec::new(),
            choices: &[],
            answered: None,
            side: None,
        }
    }
}

impl<'a> From<&'a Banner> for Bubble<'a> {
    fn from(banner: &'a Banner) -> Self {
        let notes = banner.offers_notes.then(|| ("offer-notes".into(), None));
        let offers = banner.offers.iter().map(|(label, command)| (label.clone(), Some(command)));
        let offers = notes.into_iter().chain(offers).collect();
        Self {
            message: banner.message(),
            is_warning: banner.notice.is_warning(),
            offers,
            choices: &banner.choices,
            answered: Some(&banner.notice),
            side: None,
        }
    }
}

/// Stacks everything that there is to say in `room`.
pub(crate) fn show(ctx: &egui::Context, cx: &mut Context, mut room: Rect, has_cell_cursor: bool) {
    for work in work_in_progress(cx) {
        progress(ctx, cx, &mut room, work, None);
    }
    if cx.game.lessons.active().is_some() && !cx.shows_lesson && !cx.game.lab.is_open() {
        let offers = vec![("learn-leave".into(), Some(&LEAVE_LESSON))];
        bubble(ctx, cx, &mut room, Bubble { offers, .."learn-board".into() }, 0.0, |_, _| {});
    }
    if cx.edits_a_task() && !cx.shows_lesson && !cx.game.lab.is_open() {
        let offers = vec![("learn-leave".into(), Some(&LEAVE_TASK))];
        bubble(ctx, cx, &mut room, Bubble { offers, .."author-board".into() }, 0.0, |_, _| {});
    }
    if has_cell_cursor {
        bubble(ctx, cx, &mut room, "cell-cursor-prompt".into(), 0.0, |_, _| {});
    }
    // When a brief notice goes, the buttons of the others must not move from under the pointer.
    let mut banners: Vec<_> = cx.game.notices().collect();
    banners.sort_by_key(|banner| banner.is_brief());
    for banner in banners {
        bubble(ctx, cx, &mut room, banner.into(), 0.0, |_, _| {});
    }
    cx.uncovered_top = room.top();
}

/// Floats only the latest, since a stack would hide a small board, and the others wait their turn.
/// While there is a sheet it floats over that, and leaves the board whole.
pub(crate) fn show_one(ctx: &egui::Context, cx: &mut Context, canvas: Rect, sheet: Option<Rect>) {
    let room = &mut sheet.unwrap_or(canvas).shrink(FLOAT_MARGIN);
    let side = sheet.map(|_| Align::BOTTOM);
    let mut waiting =
        latest_first(cx).into_iter().filter(|it| Some(&it.notice) != cx.docked_notice);
    let latest = waiting.next().filter(|_| !cx.is_cramped);
    if let Some(work) = work_in_progress(cx).pop() {
        progress(ctx, cx, room, work, side);
    } else if has_cell_cursor(ctx) {
        bubble(ctx, cx, room, Bubble { side, .."cell-cursor-prompt".into() }, 0.0, |_, _| {});
    } else if let Some(banner) = latest {
        bubble(ctx, cx, room, Bubble { side, ..banner.into() }.without_undo(), 0.0, |_, _| {});
    }
    cx.uncovered_top = if sheet.is_some() { canvas.top() } else { room.top() };
}

pub(crate) fn latest_first<'a>(cx: &Context<'a>) -> Vec<&'a Banner> {
    let mut banners: Vec<_> = cx.game.notices().collect();
    // Somebody who has taken up another tool needs no more welcome.
    let editor = cx.editor();
    let is_at_work = editor.tool != Tool::Draw || editor.holds_something() || cx.shows_pens;
    banners.retain(|banner| !(is_at_work && banner.notice == Notice::Welcome));
    banners.reverse();
    banners.sort_by_key(|banner| banner.age());
    banners
}

/// Says whether it offers nothing that the compact top row and its menu do not have anyway.
pub(crate) fn needs_no_buttons(banner: &Banner) -> bool {
    banner.choices.is_empty() && banner.offers.iter().all(|(_, command)| is_undo(command))
}

fn is_undo(command: &Command) -> bool {
    *command == Edit::TakeBack.into()
}

/// Shows the latest notice that fits in this part of the top row, and says whether there was one.
pub(crate) fn dock(ui: &mut Ui, cx: &mut Context, rect: Rect) -> bool {
    for banner in latest_first(cx).into_iter().filter(|it| !it.notice.is_warning()) {
        let notice = Bubble::from(banner).without_undo();
        let buttons_width = notice.width_of_offers(ui, cx) + CLOSE_WIDTH;
        let room = (rect.width() - buttons_width - GAP).max(1.0);
        let look = (FontId::proportional(13.0), cx.colours.text);
        let galley = cx.paragraph(ui, notice.message.clone(), look, room);
        if galley.size().y > rect.height() || galley.size().x > room {
            continue;
        }
        let size = egui::vec2(galley.size().x + GAP + buttons_width, rect.height());
        let place = Align2::CENTER_CENTER.align_size_within_rect(size, rect);
        let line = if cx.is_mirrored { Layout::right_to_left } else { Layout::left_to_right };
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(place).layout(line(Align::Center)));
        cx.name_label(&ui.add(Label::new(galley)), notice.message.clone());
        offer_buttons(ui, cx, &notice);
        close_button(ui, cx, &banner.notice);
        cx.docked_notice = Some(&banner.notice);
        return true;
    }
    false
}

fn close_button(ui: &mut Ui, cx: &mut Context, notice: &Notice) {
    if cx.icon_button(ui, icon::X, "close").clicked() {
        cx.send(Command::Dismiss(notice.clone()));
    }
}

fn work_in_progress(cx: &Context) -> Vec<Work> {
    let mut all = Vec::new();
    if let Some(Seek { from, to, .. }) = cx.game.workspace.seek() {
        let share = cx.board().generation().saturating_sub(from) as f64 / (to - from) as f64;
        let message = Message::new("go-to-progress").with("generation", to);
        all.push((message, share as f32, Play::Stop.into()));
    }
    if let Some((name, share)) = cx.game.workspace.loading() {
        let message = Message::new("open-progress").with("name", name);
        all.push((message, share, File::StopLoading.into()));
    }
    all.extend(cx.editor().progress().map(|(name, share)| (name, share, Arrange::Stop.into())));
    if let Some((name, share)) = cx.game.exporter.progress() {
        let message = Message::new("export-progress").with("file", name);
        all.push((message, share, File::StopExporting.into()));
    }
    all
}

fn progress(
    ctx: &egui::Context,
    cx: &mut Context,
    room: &mut Rect,
    work: Work,
    side: Option<Align>,
) {
    let (message, share, stop) = work;
    let notice = Bubble { side, ..message.into() };
    bubble(ctx, cx, room, notice, PROGRESS_WIDTH + STOP_WIDTH + 2.0 * GAP, |ui, cx| {
        let bar = ProgressBar::new(share).desired_width(PROGRESS_WIDTH).desired_height(8.0);
        ui.scope(|ui| {
            ui.visuals_mut().extreme_bg_color = cx.colours.hovered;
            ui.add(bar.fill(cx.colours.accent));
        });
        if cx.button(ui, "go-to-stop", STOP_WIDTH).clicked() {
            cx.send(stop);
        }
    });
}

pub(crate) fn button_side(ctx: &egui::Context) -> f32 {
    ctx.global_style().spacing.interact_size.y.max(36.0)
}

/// Shows a notice with its offers and `buttons`, and takes its height off `room`.
pub(crate) fn bubble(
    ctx: &egui::Context,
    cx: &mut Context,
    room: &mut Rect,
    notice: Bubble,
    buttons_width: f32,
    buttons: impl AddWidgets,
) {
    let shadow = ctx.global_style().visuals.popup_shadow;
    let frame = cx.colours.floating().inner_margin(cx.margin(14, 6)).shadow(shadow);
    let frame = if notice.is_warning { frame.stroke((1.0, cx.colours.warning)) } else { frame };
    let sign_width = if notice.is_warning { 18.0 + GAP } else { 0.0 };
    let widest = (room.width().min(WIDEST) - frame.total_margin().sum().x).max(40.0);
    let area = Area::new(Id::new(("notice", notice.message.key()))).order(Order::Foreground);
    let side = notice.side.unwrap_or_else(|| dodge::side(ctx, cx, area.layer(), *room));
    let takes_room = notice.side.is_none() && dodge::takes_room(ctx, cx, area.layer(), *room);
    let close_width = if notice.answered.is_some() { CLOSE_WIDTH } else { 0.0 };
    let anchor = Align2([Align::Center, side]);
    let shown = area.pivot(anchor).fixed_pos(anchor.pos_in_rect(room)).show(ctx, |ui| {
        ui.spacing_mut().interact_size.y = button_side(ctx);
        let buttons_width = buttons_width + notice.width_of_offers(ui, cx);
        let beside = widest - sign_width - buttons_width - close_width;
        let is_one_row = beside
            >= cx.width_of(ui, notice.message.clone(), Role::Body.font()).min(NARROWEST_TEXT);
        let text_room = if is_one_row { beside } else { widest - sign_width - close_width };
        let galley = cx.paragraph(ui, notice.message.clone(), cx.look(Role::Body), text_room);
        let text_width = sign_width + galley.size().x + GAP + close_width;
        let stacked_width = text_width.max(buttons_width.min(widest));
        let width = if is_one_row { text_width + buttons_width } else { stacked_width };
        let height =
            galley.size().y.max(if is_one_row { ui.spacing().interact_size.y } else { 0.0 });
        let text = |ui: &mut Ui, cx: &Context| {
            ui.set_min_height(height);
            if notice.is_warning {
                ui.label(icon_text(icon::WARNING, 18.0).color(cx.colours.warning));
            }
            cx.name_label(&ui.add(Label::new(galley)), notice.message.clone());
        };
        let all_buttons = |ui: &mut Ui, cx: &mut Context| {
            offer_buttons(ui, cx, &notice);
            buttons(ui, cx);
        };
        let close = |ui: &mut Ui, cx: &mut Context| {
            notice.answered.into_iter().for_each(|notice| close_button(ui, cx, notice))
        };
        frame.show(ui, |ui| {
            cx.column(ui, width, |ui, cx| {
                if is_one_row {
                    ui.horizontal(|ui| {
                        text(ui, cx);
                        all_buttons(ui, cx);
                        close(ui, cx);
                    });
                } else {
                    ui.horizontal(|ui| {
                        text(ui, cx);
                        from_end(ui, |ui| close(ui, cx));
                    });
                    if buttons_width > 0.0 {
                        ui.horizontal_wrapped(|ui| all_buttons(ui, cx));
                    }
                }
            });
        });
    });
    let place = shown.response.rect;
    if side == Align::TOP {
        room.min.y = place.bottom() + GAP;
    } else {
        room.max.y = place.top() - GAP;
    }
    if takes_room {
        cx.left_for_board = room.y_range();
    }
}

fn offer_button(ui: &mut Ui, cx: &Context, label: Message) -> Response {
    let text = cx.text(label.clone(), Role::Accent);
    let response = ui.add(Button::new(text).wrap_mode(egui::TextWrapMode::Extend));
    cx.name_button(&response, label);
    response
}

fn offer_buttons(ui: &mut Ui, cx: &mut Context, notice: &Bubble) {
    for (label, command) in &notice.offers {
        match (offer_button(ui, cx, label.clone()).clicked(), command) {
            (true, &Some(command)) => {
                cx.send_some(notice.answered.cloned().map(Command::Dismiss));
                cx.send(command.clone());
            }
            (true, None) => (NOTES.perform)(cx),
            (false, _) => {}
        }
    }
    if let Some(label) = notice.list_label() {
        let button = offer_button(ui, cx, label);
        cx.popup(&button, LIST_WIDTH, |ui, cx| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            for (name, command, is_present) in notice.choices {
                if cx.menu_item(ui, name.clone(), None, *is_present).clicked() {
                    cx.send(command.clone());
                }
            }
        });
    }
}
