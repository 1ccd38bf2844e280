//! The tabs themselves. A mouse drags one to another place. A finger or the wheel scrolls them.

use egui::{
    Align, CornerRadius, FontId, Id, PointerButton, Rect, Response, Sense, Ui, UiBuilder, vec2,
};

use super::{context_menu, menu_width, menus};
use crate::game::{TabId, Tabs, Workspace};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::{RADIUS, colour_of, icon, paint_icon, strong_font};
use crate::ui::words::{shortened, verbatim};

const WIDTHS: [f32; 2] = [124.0, 200.0];
const PADDING: f32 = 10.0;
const MARK_WIDTH: f32 = 19.0;
const NAME_SIZE: f32 = 13.0;
/// This much of a neighbour stays in sight, to show that the row goes on.
const PEEK: f32 = 28.0;

#[derive(Default)]
pub(crate) struct Strip {
    /// This much of the row has been scrolled past its start.
    offset: f32,
    /// The tab on show, its index and the row's width, when it was last brought into sight.
    followed: Option<(TabId, usize, f32)>,
}

impl Strip {
    /// Returns the width that the tabs take.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Context, room: Rect) -> f32 {
        let (tabs, current) = (cx.game.workspaces.tabs(), cx.game.workspaces.current());
        let width = (room.width() / tabs.len() as f32).clamp(WIDTHS[0], WIDTHS[1]).floor();
        let (whole, way) = (width * tabs.len() as f32, if cx.is_mirrored { -1.0 } else { 1.0 });
        let subject = Some((tabs[current].tab_id(), current, room.width()));
        if std::mem::replace(&mut self.followed, subject) != subject {
            self.reveal(current, width, room.width());
        }
        if ui.rect_contains_pointer(room) {
            let turn = ui.input(|input| input.smooth_scroll_delta);
            self.offset -= way * turn.x + turn.y;
        }
        self.offset = self.offset.min(whole - room.width()).max(0.0);

        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        ui.shrink_clip_rect(room);
        let first =
            cx.leading(Align::Center).align_size_within_rect(vec2(width, room.height()), room);
        let offset = self.offset;
        for (index, workspace) in tabs.iter().enumerate() {
            let rect = first.translate(vec2(way * (index as f32 * width - offset), 0.0));
            let response = tab(ui, cx, rect, (index, workspace));
            if response.gained_focus() {
                self.reveal(index, width, room.width());
            }
            let pointer = response.interact_pointer_pos();
            let Some(pointer) = pointer.filter(|_| response.dragged_by(PointerButton::Primary))
            else {
                continue;
            };
            if ui.input(|input| input.any_touches()) {
                // The pass can run twice, and the finger has moved only once.
                if ui.ctx().current_pass_index() == 0 {
                    self.offset -= way * response.drag_delta().x;
                }
                continue;
            }
            cx.send_some((index != current).then_some(Tabs::Show(index)));
            let along = way * (room.x_range().clamp(pointer.x) - first.center().x) + offset;
            let place = ((along / width).round() as usize).min(tabs.len() - 1);
            cx.send_some((place != index).then_some(Tabs::Move(workspace.tab_id(), place)));
        }
        whole.min(room.width())
    }

    fn reveal(&mut self, index: usize, width: f32, room: f32) {
        let (start, peek) = (index as f32 * width, PEEK.min((room - width) / 2.0).max(0.0));
        self.offset = self.offset.max(start + width + peek - room).min(start - peek);
    }
}

fn tab(ui: &Ui, cx: &mut Context, rect: Rect, (index, workspace): (usize, &Workspace)) -> Response {
    let (id, is_shown) = (workspace.tab_id(), index == cx.game.workspaces.current());
    let response = ui.interact(rect, Id::new(("tab of a board", id)), Sense::click_and_drag());
    cx.name_choice(&response, menus::label(workspace), is_shown);
    // A finger that aims at another tab must not close it.
    let has_cross = is_shown || (response.contains_pointer() && !cx.is_for_fingers());
    let cross_width = if cx.is_for_fingers() { 44.0 } else { 28.0 };
    let cross =
        cx.trailing(Align::Center).align_size_within_rect(vec2(cross_width, rect.height()), rect);
    if ui.is_rect_visible(rect) {
        paint_ground(ui, cx, &response, is_shown);
        let width = rect.width() - PADDING - if has_cross { cross_width } else { PADDING };
        let inside = rect.shrink2(vec2(PADDING, 0.0));
        let words =
            cx.leading(Align::Center).align_size_within_rect(vec2(width, rect.height()), inside);
        paint_words(ui, cx, words, workspace, is_shown);
        cx.paint_focus(ui, &response);
    }
    if has_cross {
        let button = ui.interact(cross, response.id.with("close"), Sense::CLICK);
        cx.name_button(
            &button,
            Message::new("tabs-close-named").with("name", workspace.tab_name()),
        );
        if button.hovered() {
            let square = Rect::from_center_size(cross.center(), vec2(20.0, 20.0));
            ui.painter().rect_filled(square, 5, cx.colours.hovered);
        }
        paint_icon(ui, cross.center(), icon::X, 13.0, cx.colours.quiet);
        cx.send_some((button.clicked() || button.middle_clicked()).then_some(Tabs::Close(id)));
    }
    cx.send_some(response.clicked().then_some(Tabs::Show(index)));
    cx.send_some(response.middle_clicked().then_some(Tabs::Close(id)));
    context_menu(cx, &response, menu_width(ui.ctx()), |ui, cx| menus::of_tab(ui, cx, index));
    if cx.is_for_fingers() { response } else { cx.explain(response, tooltip(cx, workspace)) }
}

fn tooltip(cx: &Context, workspace: &Workspace) -> Message {
    let path = workspace.tab_file().and_then(|file| file.path);
    let name = path.map_or_else(|| workspace.tab_name(), |path| verbatim(path.display()));
    let state = marks(cx, workspace).next().map(|(_, words)| words);
    match state.or(workspace.is_changed().then_some("tabs-is-changed")) {
        Some(state) => Message::new("tabs-name-and-state")
            .with("name", name)
            .with("state", Message::new(state)),
        None => name,
    }
}

/// Returns the icons that go before a tab's name, each with what it means.
fn marks(
    cx: &Context,
    workspace: &Workspace,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let is_under =
        cx.game.workspaces.underlay().is_some_and(|it| it.tab_id() == workspace.tab_id());
    let is_hidden = workspace.tab_id() != cx.game.workspace.tab_id();
    let all = [
        (workspace.is_behind_its_file(), icon::ARROW_CLOCKWISE, "tabs-is-behind"),
        (is_under, icon::STACK_SIMPLE, "tabs-is-under"),
        (is_hidden && workspace.is_running(), icon::PLAY, "tabs-is-running"),
    ];
    all.into_iter().filter(|mark| mark.0).map(|(_, icon, words)| (icon, words))
}

fn paint_ground(ui: &Ui, cx: &Context, tab: &Response, is_shown: bool) {
    let (rect, painter) = (tab.rect.with_min_y(tab.rect.top() + 3.0), ui.painter());
    let corners = CornerRadius { nw: RADIUS, ne: RADIUS, sw: 0, se: 0 };
    if is_shown {
        painter.rect_filled(rect.shrink2(vec2(1.0, 0.0)), corners, cx.colours.control);
        painter.hline(rect.x_range().shrink(1.0), rect.bottom() - 2.0, (2.0, cx.colours.accent));
    } else if tab.hovered() {
        painter.rect_filled(rect.shrink2(vec2(1.0, 0.0)), corners, cx.colours.control);
    } else {
        let edge = cx.trailing(Align::Center).pos_in_rect(&rect).x;
        painter.vline(edge, tab.rect.y_range().shrink(9.0), (1.0, cx.colours.line));
    }
}

fn paint_words(ui: &Ui, cx: &Context, mut room: Rect, workspace: &Workspace, is_shown: bool) {
    let start = cx.leading(Align::Center);
    for (icon, _) in marks(cx, workspace) {
        let place = start.align_size_within_rect(vec2(14.0, 14.0), room).center();
        let colour = if icon == icon::STACK_SIMPLE {
            colour_of(cx.palette().ghost)
        } else {
            cx.colours.accent
        };
        paint_icon(ui, place, icon, 14.0, colour);
        let rest = vec2(room.width() - MARK_WIDTH, room.height());
        room = cx.trailing(Align::Center).align_size_within_rect(rest, room);
    }
    let (font, colour) = match is_shown {
        true => (strong_font(NAME_SIZE), cx.colours.text),
        false => (FontId::proportional(NAME_SIZE), cx.colours.quiet),
    };
    let name = cx.words(workspace.tab_name());
    let cut = |most| menus::starred(verbatim(shortened(&name, most)), workspace);
    let longest = name.chars().count().min((room.width() / 4.0) as usize);
    let mut cuts = (3..=longest).rev().map(cut);
    let fitting = cuts.find(|text| cx.width_of(ui, text.clone(), font.clone()) <= room.width());
    cx.paint_in(ui, room, start, fitting.unwrap_or_else(|| cut(3)), (font, colour));
}
