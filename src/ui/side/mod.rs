//! The side panel, which on a narrow screen is a sheet at the bottom.

mod engine;
mod patterns;
mod play;
mod rule;
mod states;
mod stats;
mod surface;

use egui::{Frame, Margin, Panel, ScrollArea, Ui, vec2};

use self::play::PlayTab;
use self::rule::RuleTab;
use self::stats::StatsTab;
use super::context::Context;
use super::style::icon;
use crate::session::{Command, Pointer};

const WIDTH: f32 = 336.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Tab {
    #[default]
    Play,
    Rule,
    Stats,
}

#[derive(Default)]
pub struct SidePanel {
    tab: Tab,
    /// A sheet starts closed, showing only its tabs.
    is_sheet_open: bool,
    play: PlayTab,
    rule: RuleTab,
    stats: StatsTab,
}

impl SidePanel {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_open = self.is_sheet_open || !cx.is_compact;
        cx.is_crowded = cx.is_compact && is_open;
        let panel = match (cx.is_compact, is_open) {
            (false, _) if cx.is_mirrored => Panel::left("side-panel").exact_size(WIDTH),
            (false, _) => Panel::right("side-panel").exact_size(WIDTH),
            (true, true) => Panel::bottom("sheet").exact_size(ui.available_height() * 0.5),
            (true, false) => Panel::bottom("sheet").exact_size(54.0),
        };
        let frame =
            Frame::new().fill(cx.skin.panel).inner_margin(Margin { top: 4, ..Margin::ZERO });
        panel.frame(frame).resizable(false).show(ui, |ui| {
            let padded = Frame::new().inner_margin(Margin::symmetric(12, 2));
            padded
                .show(ui, |ui| ui.with_layout(cx.column_layout(), |ui| self.tabs(ui, cx, is_open)));
            if is_open {
                ScrollArea::vertical().id_salt(self.tab).auto_shrink(false).show(ui, |ui| {
                    padded.show(ui, |ui| {
                        ui.with_layout(cx.column_layout(), |ui| self.contents(ui, cx))
                    });
                    ui.add_space(4.0);
                });
            }
        });
        // A stamp needs the board in sight.
        self.is_sheet_open &= !cx
            .commands
            .iter()
            .any(|command| matches!(command, Command::Pointer(Pointer::PickUp(_))));
    }

    fn tabs(&mut self, ui: &mut Ui, cx: &Context, is_open: bool) {
        let tabs = [(Tab::Play, "tab-play"), (Tab::Rule, "tab-rule"), (Tab::Stats, "tab-stats")];
        ui.horizontal(|ui| {
            let width = ui.available_width() - if cx.is_compact { 50.0 } else { 0.0 };
            if let Some(tab) = ui
                .allocate_ui(vec2(width.max(0.0), ui.spacing().interact_size.y.max(36.0)), |ui| {
                    cx.tabs(ui, &tabs, is_open.then_some(self.tab))
                })
                .inner
            {
                (self.tab, self.is_sheet_open) = (tab, cx.is_compact);
            }
            let (icon, label) = if is_open {
                (icon::CARET_DOWN, "sheet-fold")
            } else {
                (icon::CARET_UP, "sheet-unfold")
            };
            if cx.is_compact && cx.icon_button(ui, icon, label).clicked() {
                self.is_sheet_open = !is_open;
            }
        });
    }

    fn contents(&mut self, ui: &mut Ui, cx: &mut Context) {
        match self.tab {
            Tab::Play => self.play.show(ui, cx, &mut self.tab),
            Tab::Rule => self.rule.show(ui, cx),
            Tab::Stats => self.stats.show(ui, cx),
        }
    }
}
