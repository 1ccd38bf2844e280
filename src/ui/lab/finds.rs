//! What a soup search has found: a frequency chart, the rarest objects and the longest-lived soups.

use egui::{Align, Align2, Rect, Ui, Vec2, vec2};

use super::layout::{CARD_PADDING, WIDE_FROM, card, height_left, spread};
use crate::analysis::{PatternKind, Species};
use crate::game::lab::{SearchExperiment, SearchSummary, Specimen};
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::search::{SoupCensusRow, symmetry_name};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::{RADIUS, Role};
use crate::ui::widgets::clickable_row;
use crate::ui::words::{counted, percentage, shortened, verbatim};

/// This pairs an apgcode with its row of the census.
type Found = (String, SoupCensusRow);

const HEADING_HEIGHT: f32 = 46.0;
const ROWS: f32 = 10.0;

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, experiment: &SearchExperiment) {
    let (found, is_wide) = (&experiment.summary, ui.available_width() >= WIDE_FROM);
    let spare = height_left(ui, 0.0) - HEADING_HEIGHT - 2.0 * CARD_PADDING;
    let row = (spare / ROWS).floor().clamp(ui.spacing().interact_size.y.max(38.0), 64.0);
    let height = if is_wide { ROWS * row + HEADING_HEIGHT + 2.0 * CARD_PADDING } else { 0.0 };
    let headings = [
        ("lab-commonest", "lab-commonest-about"),
        ("lab-rarest", "lab-rarest-about"),
        ("lab-longest", "lab-longest-about"),
    ];
    spread(ui, cx, &[1.35, 1.1, 0.9], |ui, cx, column| {
        card(ui, cx, height, |ui, cx| {
            ui.spacing_mut().item_spacing.y = 0.0;
            cx.label(ui, headings[column].0, Role::Heading);
            cx.label(ui, headings[column].1, Role::Note);
            ui.add_space(6.0);
            match column {
                0 if found.soups == 0 => _ = cx.label(ui, "lab-search-prompt", Role::Body),
                0 => found.commonest.iter().for_each(|it| frequency(ui, cx, found, it, row)),
                1 => found.rarest.iter().for_each(|it| rarity(ui, cx, it, row)),
                _ => longest_lived(ui, cx, experiment, row),
            }
        });
    });
}

fn name_of(species: &Species) -> Message {
    species.name.clone().unwrap_or_else(|| match species.kind {
        PatternKind::StillLife => counted("lab-still-life", species.sample().population()),
        _ => species.facts(),
    })
}

/// The bar's length is the logarithm of the count, because the tenth object is a hundred times
/// rarer than the first.
fn frequency(ui: &mut Ui, cx: &mut Context, found: &SearchSummary, object: &Found, height: f32) {
    let (room, count) = (object_line(ui, cx, object, height), object.1.count as f64);
    let percent = 100.0 * count / found.objects as f64;
    let decimals = if percent >= 1.0 { 1 } else { 2 };
    let percent = percentage(format!("{percent:.decimals$}"));
    let share = counted("lab-share", object.1.count).with("percent", percent);
    let end = cx.trailing(Align::TOP);
    let taken = cx.width_of(ui, name_of(&object.1.species), Role::Body.font());
    if taken + cx.width_of(ui, share.clone(), Role::Note.font()) + 6.0 < room.width() {
        cx.paint_text(ui, end.pos_in_rect(&room) + vec2(0.0, 1.0), end, share, cx.look(Role::Note));
    }
    let rail = room.with_min_y(room.bottom() - 11.0).with_max_y(room.bottom() - 3.0);
    let length = count.ln_1p() / (found.commonest[0].1.count as f64).ln_1p();
    super::plot::paint_bar(ui, cx, rail, length, cx.colours.accent);
}

fn rarity(ui: &mut Ui, cx: &mut Context, object: &Found, height: f32) {
    let (room, SoupCensusRow { count, soup, .. }) =
        (object_line(ui, cx, object, height), &object.1);
    footnote(ui, cx, room, counted("lab-seen", *count).with("index", *soup));
}

fn longest_lived(ui: &mut Ui, cx: &mut Context, experiment: &SearchExperiment, height: f32) {
    let settings = experiment.settings();
    for long_lived in &experiment.summary.longest_lived {
        let title = counted("lab-lived", long_lived.lifespan);
        let key = format!(
            "{} {} {}",
            experiment.seed,
            symmetry_name(experiment.symmetry),
            long_lived.soup
        );
        let find = Find { soup: long_lived.soup, title, key: &key, code: None };
        let room = find.show(ui, cx, height, || settings.soup(long_lived.soup));
        footnote(ui, cx, room, Message::new("lab-soup").with("index", long_lived.soup));
    }
}

fn object_line(ui: &mut Ui, cx: &mut Context, (code, row): &Found, height: f32) -> Rect {
    let find = Find { soup: row.soup, title: name_of(&row.species), key: code, code: Some(code) };
    find.show(ui, cx, height, || row.species.sample())
}

fn footnote(ui: &Ui, cx: &Context, room: Rect, note: Message) {
    let start = cx.leading(Align::BOTTOM);
    cx.paint_in(ui, room, start, note, cx.look(Role::Caption));
}

/// A find is a line of a list, on which a click opens its soup.
struct Find<'a> {
    soup: u64,
    title: Message,
    /// Identifies its picture in the cache of thumbnails.
    key: &'a str,
    code: Option<&'a str>,
}

impl Find<'_> {
    /// Returns the room beside the picture, whose upper half has the title.
    fn show(self, ui: &mut Ui, cx: &mut Context, height: f32, cells: impl Fn() -> Pattern) -> Rect {
        let (rect, response) = clickable_row(ui, height);
        let about =
            |text| Message::new("lab-open-soup").with("text", text).with("index", self.soup);
        cx.name_button(&response, about(self.title.clone()));
        if response.hovered() {
            let fill = cx.colours.control.gamma_multiply(0.6);
            ui.painter().rect_filled(rect.expand2(vec2(4.0, 0.0)), RADIUS, fill);
        }
        cx.paint_focus(ui, &response);
        let [start, end] =
            [cx.start(), cx.start().flip()].map(|side| Align2([side, Align::Center]));
        let picture = start.align_size_within_rect(Vec2::splat(height - 4.0), rect);
        ui.painter().rect_filled(picture, 5, cx.colours.field);
        cx.paint_thumbnail(ui, picture.shrink(1.0), self.key, || (cells(), Rule::life()));

        let room = end.align_size_within_rect(vec2(rect.width() - height - 4.0, 35.0), rect);
        let font = cx.fitted(ui, &self.title, Role::Body.font(), room.width());
        let top = cx.leading(Align::TOP);
        cx.paint_in(ui, room, top, self.title.clone(), (font, cx.colours.text));
        let tooltip =
            about(self.code.map_or(self.title.clone(), |code| verbatim(shortened(code, 36))));
        let button = cx.explain(response.on_hover_cursor(egui::CursorIcon::PointingHand), tooltip);
        cx.on_click(button, Specimen::Soup(self.soup));
        room
    }
}
