//! Populations over time.

use egui::{Align2, Color32, RichText, Ui};
use egui_plot::{
    AxisHints, GridMark, HoverPosition, Line, Plot, PlotPoint, PlotPoints, PlotUi, Points, Text,
};

use crate::game::{Sample, unbroken_runs};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::{Role, colour_of};
use crate::ui::words::{axis_label, brief_count, count};

/// Many short runs can add up to more points than are worth drawing.
const MAX_POINTS: usize = 3000;

fn abbreviated(value: f64) -> Message {
    let (key, unit) = match value {
        1e12.. => return brief_count(value as u128),
        1e9.. => ("axis-billions", 1e9),
        1e6.. => ("axis-millions", 1e6),
        1e4.. => ("axis-thousands", 1e3),
        _ => return count(value as u128),
    };
    Message::new(key).with("number", (value / unit).to_string())
}

/// Returns the colour of a board's line, and of its number wherever that shows.
pub(crate) fn line_colour(cx: &Context, index: usize) -> Color32 {
    let ages = cx.settings().theme.palette().ages;
    [cx.colours.accent, cx.colours.warning, colour_of(ages[3]), cx.colours.text][index % 4]
}

/// A sample that is far from the others is a dot.
fn draw(plot: &mut PlotUi, cx: &Context, index: usize, samples: &[Sample], is_filled: bool) {
    let (Some(first), Some(last)) = (samples.first(), samples.last()) else { return };
    let (stride, colour) = (samples.len().div_ceil(MAX_POINTS) | 1, line_colour(cx, index));
    for run in unbroken_runs(samples, last.generation - first.generation) {
        let shown = run.iter().step_by(stride).chain(run.last());
        let points: PlotPoints =
            shown.map(|sample| [sample.generation as f64, sample.population as f64]).collect();
        if run.len() == 1 {
            plot.points(Points::new(index.to_string(), points).color(colour).radius(1.5));
        } else {
            let line = Line::new(index.to_string(), points).color(colour).width(1.5);
            plot.line(if is_filled { line.fill(0.0).fill_alpha(0.12) } else { line });
        }
    }
}

/// Returns the heights at which the lines end, moved apart so that their labels do not overlap.
fn label_heights(lines: &[&[Sample]], height: f32) -> Vec<f64> {
    let highest = lines.iter().copied().flatten().map(|sample| sample.population).max();
    // The plot grows to hold labels that are stacked above its highest line.
    let room = height - 40.0 - 15.0 * lines.len() as f32;
    let gap = highest.unwrap_or(0).max(10) as f64 * f64::from(15.0 / room.max(30.0));
    let end = |samples: &&[Sample]| samples.last().map_or(0.0, |last| last.population as f64);
    let mut heights: Vec<_> = lines.iter().map(end).collect();
    let mut order: Vec<_> = (0..lines.len()).collect();
    order.sort_by(|&a, &b| heights[a].total_cmp(&heights[b]));
    for pair in order.windows(2) {
        heights[pair[1]] = heights[pair[1]].max(heights[pair[0]] + gap);
    }
    heights
}

/// Plots populations. If there are several lines, each ends in its number.
pub(crate) fn plot(ui: &mut Ui, cx: &Context, lines: &[&[Sample]], height: f32) {
    let first = lines[0].first().map_or(0.0, |sample| sample.generation as f64);
    let whole = |mark: GridMark, _: &_| axis_label(cx, mark, abbreviated);
    let x_axis = AxisHints::new_x().label(cx.text("generation", Role::Caption));
    let x_axis = x_axis.formatter(whole).label_spacing(39.0..=40.0);
    let y_axis = AxisHints::new_y().formatter(whole).label_spacing(15.0..=16.0);
    // Time runs to the right in any language.
    ui.vertical(|ui| {
        // The plot labels its axes in the body font.
        ui.style_mut().text_styles.insert(egui::TextStyle::Body, Role::Caption.font());
        Plot::new("population")
            .height(height)
            // A finger on the plot scrolls the sheet.
            .sense(egui::Sense::CLICK)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .include_x(first + 20.0)
            .include_y(0.0)
            .include_y(10.0)
            .grid_color(cx.colours.line)
            .custom_x_axes(vec![x_axis])
            .custom_y_axes(vec![y_axis])
            .set_margin_fraction(egui::vec2(0.07, 0.06))
            .label_formatter(|hover| match hover {
                HoverPosition::NearDataPoint { position, .. } => {
                    let point = Message::new("stats-point").with("generation", position.x as u64);
                    Some(cx.words(point.with("population", position.y as u128)))
                }
                HoverPosition::Elsewhere { .. } => None,
            })
            .show(ui, |plot| {
                if let [only] = lines {
                    return draw(plot, cx, 0, only, true);
                }
                let heights = label_heights(lines, height);
                for (index, samples) in lines.iter().enumerate() {
                    draw(plot, cx, index, samples, false);
                    let Some(last) = samples.last() else { continue };
                    let end = PlotPoint::new(last.generation as f64, heights[index]);
                    let number =
                        RichText::new(format!(" {}", index + 1)).font(Role::Heading.font());
                    let number = Text::new("", end, number).color(line_colour(cx, index));
                    plot.text(number.anchor(Align2::LEFT_CENTER));
                }
            });
    });
}
