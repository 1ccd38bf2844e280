//! The stats tab: what can be measured, counted and compared.

mod answer;
mod census;
mod compare;
mod engine;
mod figures;
mod identity;
mod plot;

use egui::Ui;

use self::figures::Figures;
use super::context::Context;
use super::pages::Page;

pub(crate) use compare::plot_of_all;

pub(crate) use plot::line_colour;

#[derive(Default)]
pub(crate) struct StatsTab {
    pub(crate) page: Page,
    figures: Figures,
}

impl StatsTab {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let pages = [
            (Page::Plot, "page-plot", "stats-population"),
            (Page::Census, "page-census", "census"),
            (Page::Identify, "page-identify", "identify"),
            (Page::Compare, "page-compare", "compare"),
        ];
        self.page = ui.horizontal(|ui| cx.one_of(ui, &pages, self.page)).inner.unwrap_or(self.page);
        // The compact top row may have no room for all of a long fate.
        if cx.is_compact && cx.board().fate().is_some() && self.page == Page::Plot {
            cx.label(ui, super::top_bar::fate_look(cx).0, super::style::Role::Body);
        }
        match self.page {
            Page::Plot => self.figures.show(ui, cx),
            Page::Census => census::show(ui, cx),
            Page::Identify => identity::show(ui, cx),
            Page::Compare => compare::show(ui, cx),
        }
    }
}
