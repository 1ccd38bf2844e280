//! The side panel, which on a compact screen is a sheet that slides in when it is asked for.

mod cards;
mod file_cards;
mod file_grid;
mod folders;
mod library;
mod own_tables;
mod patterns;
mod play;
mod rule;

mod surface;
mod table_editor;

use egui::{Frame, Margin, Panel, Rect, ScrollArea, Ui};

use self::cards::Chosen;
use self::library::LibraryTab;
use self::play::PlayTab;
use self::rule::RuleTab;
use super::classroom::authoring::TeacherPages;
use super::context::{AddWidgets, Context};
use super::inspector::StatsTab;
use super::lab::LabTab;
use super::pages::{Page, Tab};
use super::screen::Shape;
use super::scrolling::keep_field_in_sight;
use crate::game::{Browse, Command, FileUse, Inspect, Pointer, Prefer, Store};

const WIDTH: f32 = 336.0;
const FOOTER_HEIGHT: f32 = 140.0;
const NARROWEST_SHEET: f32 = 240.0;
/// An upright sheet takes this share of the height between the rows.
const SHEET_SHARE: f32 = 0.52;
const TALLEST_SHEET: f32 = 460.0;
/// A lesson has few words, and its board needs the room more.
const TALLEST_LESSON: f32 = 340.0;

const TABS: [(Tab, &str); 6] = [
    (Tab::Play, "tab-play"),
    (Tab::Library, "tab-library"),
    (Tab::Rule, "tab-rule"),
    (Tab::Stats, "tab-stats"),
    (Tab::Learn, "tab-learn"),
    (Tab::Lab, "tab-lab"),
];

/// Returns the width of a sheet at the side of a screen this wide. The board keeps the larger part.
pub(crate) fn sheet_width(screen: f32) -> f32 {
    (0.44 * screen).clamp(NARROWEST_SHEET, WIDTH).round()
}

#[derive(Default)]
pub(crate) struct SidePanel {
    tab: Tab,
    /// On a wide screen this says whether the sheet would be open, if the screen became compact.
    is_sheet_open: bool,
    was_in_lesson: bool,
    chosen: Chosen,
    play: PlayTab,
    library: LibraryTab,
    rule: RuleTab,
    stats: StatsTab,
    lab: LabTab,
    teacher: TeacherPages,
}

impl SidePanel {
    pub(crate) fn is_sheet_open(&self) -> bool {
        self.is_sheet_open
    }

    pub(crate) fn toggle_sheet(&mut self, cx: &Context) {
        self.is_sheet_open = !self.is_sheet_open || cx.has_refused_text;
        let has_lesson = cx.game.lessons.active().is_some() && self.tab != Tab::Lab;
        let has_lesson = has_lesson || cx.edits_a_task();
        if has_lesson && self.is_sheet_open && !cx.has_refused_text {
            self.tab = Tab::Learn;
        }
    }

    /// Turns to the tab that the game calls for. This comes before anything of the panel is shown.
    pub(crate) fn follow_game(&mut self, cx: &mut Context) {
        if let Some(page) = cx.wants_page.take() {
            (self.tab, self.stats.page, self.is_sheet_open) = (Tab::Stats, page, true);
        }
        if self.lab.was_closed(cx) && self.tab == Tab::Lab {
            (self.tab, self.is_sheet_open) = (Tab::Play, false);
        }
        let is_in_lesson = cx.game.lessons.active().is_some();
        if !std::mem::replace(&mut self.was_in_lesson, is_in_lesson) && is_in_lesson {
            (self.tab, self.is_sheet_open) = (Tab::Learn, true);
        }
        if self.teacher.follow_game(cx, self.tab == Tab::Learn) {
            (self.tab, self.is_sheet_open) = (Tab::Learn, true);
        }
        if self.library.turns_to_new_folder(cx.game.folders) {
            (self.tab, self.is_sheet_open) = (Tab::Library, true);
            cx.send_some(super::tabs::hides_side_panel(cx).then_some(Prefer::HideSidePanel(false)));
        }
        cx.is_crowded = cx.shape == Shape::Upright && self.is_sheet_open;
        cx.shows_lesson = self.tab == Tab::Learn;
        self.chosen.follow(cx.game);
    }

    /// Every shape gives it the same id, so that a field keeps the focus when a phone is turned.
    fn panel(&self, ui: &Ui, cx: &Context) -> Panel {
        let (id, room) = ("side-panel", ui.available_size());
        let beside = if cx.is_mirrored { Panel::left(id) } else { Panel::right(id) };
        match cx.shape {
            Shape::Wide => beside.exact_size(WIDTH),
            // A search needs the width for its results, while other fields have theirs on the board.
            Shape::Sideways if cx.is_cramped && self.tab == Tab::Library => {
                beside.exact_size(room.x)
            }
            Shape::Sideways => beside.exact_size(sheet_width(room.x)),
            Shape::Upright if cx.is_cramped => Panel::bottom(id).exact_size(room.y),
            Shape::Upright => {
                let has_lesson = cx.game.lessons.active().is_some();
                let tallest = if has_lesson { TALLEST_LESSON } else { TALLEST_SHEET };
                Panel::bottom(id).exact_size((SHEET_SHARE * room.y).min(tallest).round())
            }
        }
    }

    /// Returns the place of the part that scrolls, if the panel shows.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Rect> {
        let (was_at, mut clicked) = (self.tab, None);
        let frame =
            Frame::new().fill(cx.colours.panel).inner_margin(Margin { top: 4, ..Margin::ZERO });
        let panel = self.panel(ui, cx).frame(frame).resizable(false);
        let mut is_open = self.is_sheet_open || !cx.is_compact;
        let shown = panel.show_collapsible(ui, &mut is_open, |ui| {
            if !cx.is_cramped {
                let open = Some(self.tab);
                padded(ui, cx, 2, |ui, cx| clicked = cx.tabs(ui, &TABS, open));
            }
            self.fixed_parts(ui, cx);
            let step = cx.game.lessons.active().filter(|_| self.tab == Tab::Learn);
            let step = step.map(|it| (&it.step().id, it.awaits_guess(), it.attempt.is_done));
            let step = (step, (self.tab == Tab::Learn).then(|| cx.authoring().page()));
            let area = ScrollArea::vertical().id_salt((self.tab, step)).min_scrolled_height(0.0);
            let scrolled = area.auto_shrink(false).show(ui, |ui| {
                padded(ui, cx, 2, |ui, cx| self.contents(ui, cx));
                ui.add_space(4.0);
                keep_field_in_sight(ui, cx);
            });
            scrolled.inner_rect
        });
        // The tab changes last, because the click may have left a field, which has its say first.
        if let Some(tab) = clicked.filter(|_| !cx.has_refused_text) {
            (self.tab, self.is_sheet_open) = (tab, true);
        }
        if self.tab == Tab::Library && was_at != Tab::Library {
            cx.send(Store::Refresh);
            cx.send(Browse::Refresh);
        }
        let shows_census = self.tab == Tab::Stats && self.stats.page == Page::Census;
        if !shows_census && cx.game.workspace.inspector().highlight().is_some() {
            cx.send(Inspect::Highlight(None));
        }
        self.lab.keep_open(cx, self.tab == Tab::Lab);
        // A stamp needs the board in sight.
        let picks_up = cx.commands.iter().any(|command| {
            matches!(
                command,
                Command::Pointer(Pointer::PickUp(_))
                    | Command::Store(Store::PickUpPattern(_))
                    | Command::Browse(Browse::Take(_, FileUse::Stamp))
            )
        });
        self.is_sheet_open &= !(picks_up && self.chosen.stamp.is_some());
        self.is_sheet_open &= !cx.commands.contains(&crate::game::Tour::Next.into());
        shown.map(|shown| shown.inner)
    }

    /// Shows what does not scroll with the rest of the tab.
    fn fixed_parts(&mut self, ui: &mut Ui, cx: &mut Context) {
        let footer = |height| Panel::bottom("footer").exact_size(height).frame(Frame::new());
        if self.tab == Tab::Library {
            padded(ui, cx, 2, |ui, cx| self.library.header(ui, cx, &mut self.chosen));
        }
        if self.tab == Tab::Library && !cx.is_compact {
            footer(FOOTER_HEIGHT).show(ui, |ui| {
                padded(ui, cx, 8, |ui, cx| self.library.footer(ui, cx, &self.chosen));
            });
        }
        let has_main_button = self.tab == Tab::Learn && cx.is_compact;
        if let Some(action) = super::lessons::main_action(cx).filter(|_| has_main_button) {
            footer(ui.spacing().interact_size.y.max(36.0) + 8.0).show(ui, |ui| {
                padded(ui, cx, 4, |ui, cx| super::lessons::main_button(ui, cx, action));
            });
        }
    }

    fn contents(&mut self, ui: &mut Ui, cx: &mut Context) {
        match self.tab {
            Tab::Play => self.play.show(ui, cx, &mut self.chosen, &mut self.tab),
            Tab::Library => self.library.show(ui, cx, &mut self.chosen),
            Tab::Rule => self.rule.show(ui, cx),
            Tab::Stats => self.stats.show(ui, cx),
            Tab::Learn => super::lessons::show(ui, cx, &mut self.teacher),
            Tab::Lab => self.lab.show(ui, cx),
        }
    }
}

fn padded(ui: &mut Ui, cx: &mut Context, above_and_below: i8, contents: impl AddWidgets) {
    let frame = Frame::new().inner_margin(Margin::symmetric(12, above_and_below));
    frame.show(ui, |ui| ui.with_layout(cx.column_layout(), |ui| contents(ui, cx)));
}
