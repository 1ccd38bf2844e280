//! The part of the Find panel that says what has come of a search.

use egui::{Align, Ui, UiBuilder, Vec2, vec2};

use super::stepper::stepper;
use crate::find::{Group, Proof, placement_bounds};
use crate::game::{BoardSearch, FindGoal, Finding, SearchFailed, SearchStatus, Standing};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::mirror::from_end;
use crate::ui::style::Role;
use crate::ui::widgets::clickable_row;
use crate::ui::words::{counted, dimensions};

const PADDING: Vec2 = vec2(10.0, 6.0);

fn time_name(search: &BoardSearch) -> Message {
    let (time, is_busy) = (search.time(), search.status == SearchStatus::Busy);
    let (whole, seconds) = (time.as_secs(), time.as_secs_f32());
    let (key, number) = match whole {
        60.. => ("find-minutes", format!("{}:{:02}", whole / 60, whole % 60)),
        _ if is_busy && time >= BoardSearch::LONG_FROM => ("find-seconds", whole.to_string()),
        0 if !is_busy => ("find-seconds", format!("{:.2}", seconds.max(0.01))),
        _ => ("find-seconds", format!("{seconds:.1}")),
    };
    Message::new(key).with("number", number)
}

/// Adds one line, with the time at its far end.
pub(super) fn headline(ui: &mut Ui, cx: &Context, search: &BoardSearch) {
    let is_placing = search.options().goal == FindGoal::Placements;
    let words = match search.status {
        SearchStatus::Busy => "find-busy",
        _ if search.standing == Standing::Taken => "find-taken",
        SearchStatus::Found => "find-found",
        SearchStatus::Proved(Proof::NoOther) if is_placing => "find-found",
        SearchStatus::Proved(Proof::NoOther) => "find-no-other",
        SearchStatus::Proved(Proof::NoneSmaller) => "find-none-smaller",
        SearchStatus::Proved(Proof::WithinBounds | Proof::NeverStill) => "find-none",
        SearchStatus::Proved(Proof::GardenOfEden) => "find-garden",
        SearchStatus::OutOfTime if !search.finds.is_empty() => "find-so-far",
        SearchStatus::OutOfTime => "find-unknown",
        SearchStatus::Stopped => "find-stopped",
        SearchStatus::Failed => "find-failed",
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        cx.label(ui, words, Role::Accent);
        from_end(ui, |ui| cx.label(ui, time_name(search), Role::Quiet));
    });
}

pub(super) fn details(ui: &mut Ui, cx: &mut Context, search: &BoardSearch) {
    let options = search.options();
    let (words, role) = match (search.standing, options.goal) {
        (Standing::Current, _) => return current(ui, cx, search),
        (Standing::Taken, FindGoal::Parent) => {
            (counted("find-taken-parent", options.generations), Role::Small)
        }
        (Standing::Taken, _) => ("find-taken-about".into(), Role::Small),
        (Standing::Outdated, _) => ("find-outdated".into(), Role::Warning),
    };
    cx.label(ui, words, role);
}

fn current(ui: &mut Ui, cx: &mut Context, search: &BoardSearch) {
    if let Some(words) = verdict(search) {
        cx.label(ui, words, Role::Small);
    }
    let is_none = matches!(search.status, SearchStatus::Proved(_)) && search.finds.is_empty();
    if is_none && search.leaves_cells_out {
        cx.label(ui, "find-left-out", Role::Warning);
    }
    let Some((find, proposal)) = search.finds.get(search.shown).zip(search.proposal()) else {
        return;
    };
    if let Some(group) = &find.group {
        return groups(ui, cx, search, group);
    }
    let size = match search.options().goal {
        FindGoal::Still if proposal.added == 0 => "find-already-still".into(),
        FindGoal::Still => counted("find-adds", proposal.added),
        _ if !proposal.changes_something() => "find-already-there".into(),
        _ => counted("find-has", find.cells.population()),
    };
    let is_notable = find.is_smallest && proposal.changes_something();
    let size = if is_notable { Message::new("find-fewest").with("text", size) } else { size };
    cx.label(ui, size, Role::Small);
    if !proposal.going.is_empty() {
        cx.label(ui, counted("find-going", proposal.going.population()), Role::Note);
    }
    if proposal.is_crowded {
        cx.label(ui, "find-crowded", Role::Warning);
    }
    if search.finds.len() > 1 {
        let number = (search.shown as i64 + 1, 1..=search.finds.len() as i64);
        let show = |number: i64| Finding::Show(number as usize - 1);
        stepper(ui, cx, ("find-which", "find-which-about"), number, show);
    }
}

/// Says what was proved and within which bounds, or that nothing was.
fn verdict(search: &BoardSearch) -> Option<Message> {
    let (options, area) = (search.options(), search.area());
    let size = dimensions(area.width, area.height);
    let in_box =
        |key| Message::new(key).with("period", options.period()).with("size", size.clone());
    Some(match (search.status, options.goal) {
        (SearchStatus::Proved(Proof::WithinBounds), FindGoal::Parent) => {
            counted("find-no-parent", options.generations)
                .with("margin", options.margin)
                .with("size", size)
        }
        (SearchStatus::Proved(Proof::WithinBounds), FindGoal::Still) => {
            Message::new("find-no-still").with("margin", options.margin)
        }
        (SearchStatus::Proved(Proof::WithinBounds), FindGoal::Oscillator) => {
            in_box("find-no-oscillator")
        }
        (SearchStatus::Proved(Proof::WithinBounds), FindGoal::Spaceship) => {
            in_box("find-no-spaceship")
        }
        (SearchStatus::Proved(Proof::WithinBounds), FindGoal::Placements) => {
            Message::new("find-no-placement").with("size", size).with("bounds", placement_bounds())
        }
        (SearchStatus::Proved(Proof::GardenOfEden), _) => "find-garden-about".into(),
        (SearchStatus::Proved(Proof::NeverStill), _) => "find-never-still".into(),
        (SearchStatus::OutOfTime, _) if search.finds.is_empty() => "find-unknown-about".into(),
        (SearchStatus::OutOfTime, _) => "find-unknown-more".into(),
        (SearchStatus::Failed, _) => SearchFailed.into(),
        _ => return None,
    })
}

/// Lists the placements by what comes out.
fn groups(ui: &mut Ui, cx: &mut Context, search: &BoardSearch, shown: &Group) {
    let place = (search.place as i64 + 1, 1..=shown.places.len() as i64);
    let show = |number: i64| Finding::ShowPlace(number as usize - 1);
    stepper(ui, cx, ("find-place", "find-place-about"), place, show);
    cx.label(ui, "find-groups", Role::Note);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (index, group) in search.finds.iter().filter_map(|it| it.group.as_ref()).enumerate() {
        let (outcome, places) =
            (group.aftermath.describe(), counted("find-places", group.places.len()));
        let width = ui.available_width() - 2.0 * PADDING.x;
        let words = cx.paragraph(ui, outcome.clone(), cx.look(Role::Small), width);
        let (rect, response) = clickable_row(ui, words.size().y + 20.0 + 2.0 * PADDING.y);
        let name = Message::new("find-group").with("text", outcome).with("places", places.clone());
        cx.name_choice(&response, name, index == search.shown);
        cx.paint_card(ui, &response, index == search.shown);
        let (inside, anchor) = (rect.shrink2(PADDING), cx.leading(Align::TOP));
        let label = UiBuilder::new().max_rect(anchor.align_size_within_rect(words.size(), inside));
        ui.new_child(label).label(words);
        cx.paint_in(ui, inside, cx.leading(Align::BOTTOM), places, cx.look(Role::Note));
        cx.on_click(response, Finding::Show(index));
    }
}
