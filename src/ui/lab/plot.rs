//! Scores over time, several to a plot.

use egui::{Color32, Shape, Ui, vec2};
use egui_plot::{AxisHints, GridMark, Line, LineStyle, Plot, PlotPoints};

use crate::lab::Curve;
use crate::ui::context::Context;
use crate::ui::style::{Role, colour_of};
use crate::ui::words::{axis_label, brief_count};

/// A contestant is marked everywhere by the same colour and the same kind of line.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Chance,
    Locking,
    Selection,
}

impl Mark {
    pub(crate) fn colour(self, cx: &Context) -> Color32 {
        let palette = cx.settings().theme.palette();
        colour_of(match self {
            Self::Chance => palette.ghost,
            Self::Locking => palette.ages[3],
            Self::Selection => palette.cell,
        })
    }

    fn dash(self) -> Option<f32> {
        match self {
            Self::Chance => Some(3.0),
            Self::Locking => Some(9.0),
            Self::Selection => None,
        }
    }

    /// Adds a piece of the mark's line, to stand beside a name.
    pub(crate) fn swatch(self, ui: &mut Ui, cx: &Context) {
        let (_, rect) = ui.allocate_space(vec2(24.0, 12.0));
        let (ends, dash) = ([rect.left_center(), rect.right_center()], self.dash().unwrap_or(24.0));
        ui.painter().extend(Shape::dashed_line(&ends, (2.5, self.colour(cx)), dash, 0.62 * dash));
    }
}

pub(crate) struct Series<'a> {
    pub(crate) mark: Mark,
    pub(crate) curve: &'a Curve,
    /// The last score holds until this time.
    pub(crate) until: u64,
}

pub(crate) struct Chart<'a> {
    pub(crate) x_label: &'static str,
    /// The plot reaches at least this far, so that its axes hold still.
    pub(crate) x_reach: u64,
    pub(crate) y_reach: &'a [u32],
    pub(crate) series: &'a [Series<'a>],
}

impl Series<'_> {
    /// A score holds until the next, so the line is a staircase.
    fn steps(&self) -> PlotPoints<'static> {
        let points = self.curve.points();
        let ends = points.iter().skip(1).map(|&(time, _)| time).chain([self.until]);
        let treads = points.iter().zip(ends).flat_map(|(&(from, score), to)| {
            [from, to.max(from)].map(|time| [time as f64, f64::from(score)])
        });
        let mut corners: Vec<[f64; 2]> = treads.collect();
        corners.dedup();
        corners.into()
    }
}

impl Chart<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, cx: &Context, height: f32) {
        let whole = |mark: GridMark, _: &_| axis_label(cx, mark, |it| brief_count(it as u64));
        let x_axis = AxisHints::new_x().label(cx.text(self.x_label, Role::Note));
        let x_axis = x_axis.formatter(whole).label_spacing(44.0..=45.0);
        let y_axis = AxisHints::new_y().formatter(whole).label_spacing(17.0..=18.0);
        let plot = Plot::new(self.x_label)
            .height(height.max(40.0))
            .sense(egui::Sense::hover())
            .allow_scroll(false)
            .allow_zoom(false)
            .allow_axis_zoom_drag(false)
            .show_x(false)
            .show_y(false)
            .show_crosshair(false)
            .show_background(false)
            .grid_color(cx.colours.line)
            .custom_x_axes(vec![x_axis])
            .custom_y_axes(vec![y_axis.min_thickness(30.0)])
            .set_margin_fraction(vec2(0.04, 0.06))
            .include_x(0.0)
            .include_x(self.x_reach as f64);
        let plot = self.y_reach.iter().fold(plot, |plot, &score| plot.include_y(score));
        // Time runs to the right in any language.
        ui.vertical(|ui| {
            // The plot labels its axes in the body font.
            ui.style_mut().text_styles.insert(egui::TextStyle::Body, Role::Note.font());
            plot.show(ui, |plot| {
                for series in self.series {
                    let dash = series.mark.dash();
                    let style =
                        dash.map_or(LineStyle::Solid, |length| LineStyle::Dashed { length });
                    let line = Line::new("", series.steps()).color(series.mark.colour(cx));
                    plot.line(line.style(style).width(2.2).allow_hover(false));
                }
            });
        });
    }
}

/// Fills this share of `rail`, from the left in any language.
pub(crate) fn paint_bar(ui: &Ui, cx: &Context, rail: egui::Rect, share: f64, colour: Color32) {
    let end = rail.left() + rail.width() * share.clamp(0.0, 1.0) as f32;
    ui.painter().rect_filled(rail, 3, cx.colours.control);
    ui.painter().rect_filled(rail.with_max_x(end), 3, colour);
}
