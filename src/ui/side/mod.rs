//! The side panel, which on a narrow screen is a sheet at the bottom.

mod cards;

mod library;
mod own_tables;
mod patterns;
mod play;
mod rule;

mod surface;
mod table_editor;

use egui::{Frame, Layout, Margin, Panel, ScrollArea, Ui, vec2};

use self::cards::Chosen;
use self::library::LibraryTab;
use self::play::PlayTab;
use self::rule::RuleTab;
use super::context::Context;
use super::inspector::StatsTab;
use super::lab::LabTab;
use super::pages::{Page, Tab};
use super::style::icon;
use crate::game::{Command, Inspect, Pointer, Store};

const WIDTH: f32 = 336.0;
const FOOTER_HEIGHT: f32 = 140.0;

#[derive(Default)]
pub(crate) struct SidePanel {
    tab: Tab,
    /// A sheet starts closed, showing only its tabs.
    is_sheet_open: bool,
    chosen: Chosen,
    play: PlayTab,
    library: LibraryTab,
    rule: RuleTab,
    stats: StatsTab,
    lab: LabTab,
}

impl SidePanel {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(page) = cx.wants_page.take() {
            (self.tab, self.stats.page, self.is_sheet_open) = (Tab::Stats, page, cx.is_compact);
        }
        if self.lab.was_closed(cx) && self.tab == Tab::Lab {
            (self.tab, self.is_sheet_open) = (Tab::Play, false);
        }
        let is_open = self.is_sheet_open || !cx.is_compact;
        cx.is_crowded = cx.is_compact && is_open;
        cx.shows_lesson = self.tab == Tab::Learn;
        let (was_at, mut clicked) = (self.tab, None);
        self.chosen.follow(cx.game.workspace);
        let panel = match (cx.is_compact, is_open) {
            (false, _) if cx.is_mirrored => Panel::left("side-panel").exact_size(WIDTH),
            (false, _) => Panel::right("side-panel").exact_size(WIDTH),
            (true, true) => Panel::bottom("sheet").exact_size(ui.available_height() * 0.5),
            (true, false) => Panel::bottom("sheet").exact_size(54.0),
        };
        let frame =
            Frame::new().fill(cx.colours.panel).inner_margin(Margin { top: 4, ..Margin::ZERO });
        panel.frame(frame).resizable(false).show(ui, |ui| {
            let layout = cx.column_layout();
            let padded = Frame::new().inner_margin(Margin::symmetric(12, 2));
            framed(ui, padded, layout, |ui| clicked = self.tabs(ui, cx, is_open));
            if self.tab == Tab::Library && cx.is_roomy() {
                framed(ui, padded, layout, |ui| self.library.header(ui, cx, &mut self.chosen));
                let footer = Panel::bottom("footer").exact_size(FOOTER_HEIGHT).resizable(false);
                footer.frame(padded.inner_margin(Margin::symmetric(12, 8))).show(ui, |ui| {
                    ui.with_layout(layout, |ui| self.library.footer(ui, cx, &self.chosen))
                });
            }
            if is_open {
                let step = cx.game.lessons.active().filter(|_| self.tab == Tab::Learn);
                let step = step.map(|it| (&it.step().id, it.awaits_guess(), it.attempt.is_done));
                let area = ScrollArea::vertical().id_salt((self.tab, step)).auto_shrink(false);
                area.show(ui, |ui| {
                    framed(ui, padded, layout, |ui| self.contents(ui, cx));
                    ui.add_space(4.0);
                });
            }
        });
        // The tab changes last, because the click may have left a field, which has its say first.
        if let Some(tab) = clicked.filter(|_| !cx.has_refused_text) {
            (self.tab, self.is_sheet_open) = (tab, cx.is_compact);
        }
        if self.tab == Tab::Library && was_at != Tab::Library {
            cx.send(Store::Refresh);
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
                Command::Pointer(Pointer::PickUp(_)) | Command::Store(Store::PickUpPattern(_))
            )
        });
        self.is_sheet_open &= !(picks_up && self.chosen.stamp.is_some());
        self.is_sheet_open &= !cx.commands.contains(&crate::game::Tour::Next.into());
    }

    /// Returns the tab that was clicked.
    fn tabs(&mut self, ui: &mut Ui, cx: &Context, is_open: bool) -> Option<Tab> {
        let tabs = [
            (Tab::Play, "tab-play"),
            (Tab::Library, "tab-library"),
            (Tab::Rule, "tab-rule"),
            (Tab::Stats, "tab-stats"),
            (Tab::Learn, "tab-learn"),
            (Tab::Lab, "tab-lab"),
        ];
        ui.horizontal(|ui| {
            let width = ui.available_width() - if cx.is_compact { 50.0 } else { 0.0 };
            let size = vec2(width.max(0.0), ui.spacing().interact_size.y.max(36.0));
            let clicked =
                ui.allocate_ui(size, |ui| cx.tabs(ui, &tabs, is_open.then_some(self.tab)));
            let icon = if is_open { icon::CARET_DOWN } else { icon::CARET_UP };
            let label = if is_open { "sheet-fold" } else { "sheet-unfold" };
            if cx.is_compact && cx.icon_button(ui, icon, label).clicked() {
                self.is_sheet_open = !is_open;
            }
            clicked.inner
        })
        .inner
    }

    fn contents(&mut self, ui: &mut Ui, cx: &mut Context) {
        match self.tab {
            Tab::Play => self.play.show(ui, cx, &mut self.chosen, &mut self.tab),
            Tab::Library => {
                if !cx.is_roomy() {
                    self.library.header(ui, cx, &mut self.chosen);
                }
                self.library.show(ui, cx, &mut self.chosen);
            }
            Tab::Rule => self.rule.show(ui, cx),
            Tab::Stats => self.stats.show(ui, cx),
            Tab::Learn => super::lessons::show(ui, cx),
            Tab::Lab => self.lab.show(ui, cx),
        }
    }
}

fn framed(ui: &mut Ui, frame: Frame, layout: Layout, contents: impl FnOnce(&mut Ui)) {
    frame.show(ui, |ui| ui.with_layout(layout, contents));
}
