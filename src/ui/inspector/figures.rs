//! The population so far, and the figures of the present generation.

use egui::Ui;

use super::plot::plot;
use crate::analysis::Fate;
use crate::engine::Turnover;
use crate::game::{Prefer, Sample};
use crate::pattern::Rect;
use crate::raster::Version;
use crate::ui::context::Context;
use crate::ui::form::figure;
use crate::ui::style::Role;
use crate::ui::words::{brief_count, count, percentage, population_name};

/// Counting births reads the whole board, so it is done once for each state of it.
#[derive(Default)]
pub(crate) struct Figures {
    counted: Option<Version>,
    turnover: Option<Turnover>,
    /// The bounds are read only on a vast board.
    bounds: Option<Rect>,
    samples: Vec<Sample>,
}

impl Figures {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let board = cx.board();
        if self.counted.replace(board.version()) != self.counted {
            (self.turnover, self.samples) = (board.engine().turnover(), board.samples());
            self.bounds = board.is_vast().then(|| board.engine().bounds()).flatten();
        }
        history(ui, cx, &self.samples);
        ui.separator();
        figures(ui, cx, self.turnover, self.bounds);
        let pauses = cx.settings().pause_at_fate;
        cx.switch(ui, "fate-pause", pauses, Prefer::PauseAtFate);
        super::engine::show(ui, cx);
    }
}

fn history(ui: &mut Ui, cx: &Context, samples: &[Sample]) {
    let board = cx.board();
    cx.label(ui, "stats-population", Role::Heading);
    let horizon = board.fate().map_or(u64::MAX, horizon);
    let shown = &samples[..samples.partition_point(|sample| sample.generation <= horizon).max(1)];
    plot(ui, cx, &[shown], 210.0);
    if board.generation() > horizon {
        cx.label(ui, "stats-nothing-new", Role::Note);
    }
    if samples.len() == 1 {
        cx.label(ui, "stats-hint", Role::Note);
    }
}

fn figures(ui: &mut Ui, cx: &Context, turnover: Option<Turnover>, bounds: Option<Rect>) {
    let board = cx.board();
    let known = |figure: Option<u128>| figure.map_or("stats-unknown".into(), brief_count);
    figure(ui, cx, "stats-births", known(turnover.map(|turnover| turnover.births)));
    figure(ui, cx, "stats-deaths", known(turnover.map(|turnover| turnover.deaths)));
    if let Some(grid) = board.setup().grid.filter(|grid| !grid.is_vast()) {
        let percent = 100.0 * board.population() as f64 / grid.area() as f64;
        // A glider on a large board still gets two significant digits.
        let decimals =
            if percent > 0.0 { (1.0 - percent.log10().floor()).max(1.0) as usize } else { 0 };
        let percent = percentage(format!("{percent:.decimals$}"));
        figure(ui, cx, "stats-density", percent);
    } else {
        figure(ui, cx, "stats-width", known(bounds.map(|bounds| bounds.width.into())));
        figure(ui, cx, "stats-height", known(bounds.map(|bounds| bounds.height.into())));
    }
    // The counts are given in full where the top bar has had to round them.
    let shown = cx.game.workspace.on_show();
    let population = (population_name(&board.setup().rule), shown.population);
    for (label, value) in [("generation", shown.generation.into()), population] {
        if brief_count(value) != count(value) {
            figure(ui, cx, label, count(value));
        }
    }
}

/// Returns where the plot stops, so that a settled board's early life is not squeezed aside.
fn horizon(fate: Fate) -> u64 {
    if matches!(fate, Fate::Grows { .. }) {
        return u64::MAX;
    }
    let (since, period) = (fate.since(), fate.period());
    (since + since / 2).saturating_add(period.saturating_mul(4).max(100))
}
