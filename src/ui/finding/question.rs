//! The part of the Find panel that says what to look for.

use std::time::Duration;

use egui::{Rect, Ui, Vec2, vec2};

use super::stepper::stepper;
use crate::find::Symmetry;
use crate::game::{Arrange, FindGoal, FindOption, Finding, Fixed};
use crate::library::{Claim, Entry};
use crate::pattern::{self, Pattern};
use crate::text::Message;
use crate::ui::context::{AddWidgets, Context};
use crate::ui::input::allow_repeats;
use crate::ui::mirror::{share_of_row, slot};
use crate::ui::style::{Role, colour_of};
use crate::ui::words::{counted, shortened, verbatim};

/// The solver refuses what is too large long before these.
const MOST_GENERATIONS: i64 = 32;
const WIDEST_MARGIN: i64 = 32;
const LONGEST_PERIOD: i64 = 99;
const WIDEST_BOX: i64 = 128;
const TIME_LIMITS: [u64; 5] = [5, 30, 120, 600, 3600];
const LABEL_WIDTH: f32 = 96.0;
const LARGEST_CELL: f32 = 6.0;
/// A picture of more cells than this would slow the frame, and show nothing.
const MOST_CELLS_PAINTED: u128 = 2000;

fn name(goal: FindGoal) -> &'static str {
    match goal {
        FindGoal::Parent => "find-parent",
        FindGoal::Still => "find-still",
        FindGoal::Oscillator => "find-oscillator",
        FindGoal::Spaceship => "find-spaceship",
        FindGoal::Placements => "find-placements",
    }
}

fn about(goal: FindGoal, has_selection: bool) -> &'static str {
    match goal {
        FindGoal::Parent if has_selection => "find-parent-of-selection",
        FindGoal::Parent => "find-parent-of-board",
        FindGoal::Still if has_selection => "find-still-of-selection",
        FindGoal::Still => "find-still-of-board",
        FindGoal::Oscillator => "find-oscillator-about",
        FindGoal::Spaceship => "find-spaceship-about",
        FindGoal::Placements => "find-placements-about",
    }
}

fn symmetry_name(symmetry: Symmetry) -> Message {
    Message::new(match symmetry {
        Symmetry::None => "lab-no-symmetry",
        Symmetry::Mirror => "find-mirror-across",
        Symmetry::MirrorTopBottom => "find-mirror-down",
        Symmetry::TwoMirrors => "symmetry-two-mirrors",
        Symmetry::HalfTurn => "symmetry-half-turn",
        Symmetry::QuarterTurn => "symmetry-quarter-turn",
        Symmetry::Diagonal => "find-diagonal",
        Symmetry::Antidiagonal => "find-antidiagonal",
        Symmetry::TwoDiagonals => "find-two-diagonals",
        Symmetry::Full => "symmetry-full",
    })
}

pub(super) fn goal_buttons(ui: &mut Ui, cx: &mut Context) {
    let chosen = cx.game.workspace.finding().options.goal;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for goals in FindGoal::ALL.chunks(2) {
            ui.horizontal(|ui| {
                let width = share_of_row(ui, goals.len());
                for &goal in goals {
                    cx.on_click(
                        cx.choice(ui, name(goal), goal == chosen, width),
                        Finding::Choose(goal),
                    );
                }
            });
        }
    });
}

pub(super) fn goal_menu(ui: &mut Ui, cx: &mut Context) {
    let chosen = cx.game.workspace.finding().options.goal;
    cx.dropdown(ui, "find-goal", Some(name(chosen).into()), 220.0, |ui, cx| {
        for goal in FindGoal::ALL {
            cx.on_click(cx.menu_item(ui, name(goal), None, goal == chosen), Finding::Choose(goal));
        }
    });
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context) {
    let (options, selected) = (&cx.game.workspace.finding().options, cx.editor().selected());
    cx.label(ui, about(options.goal, selected.is_some()), Role::Small);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let margin = |ui: &mut Ui, cx: &mut Context| {
            let cells = (options.margin.into(), 0..=WIDEST_MARGIN);
            let set = |cells| Finding::Set(FindOption::Margin(cells as u32));
            stepper(ui, cx, ("find-margin", "find-margin-about"), cells, set);
        };
        match options.goal {
            FindGoal::Parent => {
                let count = (options.generations.into(), 1..=MOST_GENERATIONS);
                let set = |count| Finding::Set(FindOption::Generations(count as u32));
                stepper(ui, cx, ("find-generations", "find-generations-about"), count, set);
                margin(ui, cx);
                let loose = cx.check_box(ui, "find-loose", options.is_loose);
                let loose = cx.explain(loose, "find-loose-about");
                cx.on_click(loose, Finding::Set(FindOption::Loose(!options.is_loose)));
            }
            FindGoal::Still => margin(ui, cx),
            FindGoal::Oscillator | FindGoal::Spaceship => periodic(ui, cx, selected),
            FindGoal::Placements => part(ui, cx),
        }
        menu_row(ui, cx, "find-time-limit", time_limit_name(options.time_limit), |ui, cx| {
            for limit in TIME_LIMITS.map(Duration::from_secs) {
                let item =
                    cx.menu_item(ui, time_limit_name(limit), None, limit == options.time_limit);
                cx.on_click(item, Finding::SetTimeLimit(limit));
            }
        });
    });
}

fn time_limit_name(limit: Duration) -> Message {
    match limit.as_secs() {
        seconds @ ..120 => counted("find-limit-seconds", seconds),
        seconds => counted("find-limit-minutes", seconds / 60),
    }
}

fn menu_row(
    ui: &mut Ui,
    cx: &mut Context,
    label: &'static str,
    shown: Message,
    list: impl AddWidgets,
) {
    ui.horizontal(|ui| {
        slot(ui, LABEL_WIDTH, |ui| cx.label(ui, label, Role::Quiet));
        cx.dropdown(ui, label, Some(shown), 220.0, list);
    });
}

fn periodic(ui: &mut Ui, cx: &mut Context, selected: Option<pattern::Rect>) {
    let options = &cx.game.workspace.finding().options;
    let period = i64::from(options.period());
    let set = |period| Finding::Set(FindOption::Period(period as u32));
    stepper(ui, cx, ("find-period", "find-period-about"), (period, 1..=LONGEST_PERIOD), set);
    if options.goal == FindGoal::Spaceship {
        let (right, down) = (options.movement.x, options.movement.y);
        let set = |cells| Finding::Set(FindOption::Right(cells));
        stepper(ui, cx, ("find-right", "find-right-about"), (right, -period..=period), set);
        let set = |cells| Finding::Set(FindOption::Down(cells));
        stepper(ui, cx, ("find-down", "find-down-about"), (down, -period..=period), set);
    }
    if let Some(area) = selected {
        let side = |cells: u64| (cells.min(i64::MAX as u64) as i64, 1..=WIDEST_BOX);
        let set = |cells: i64| Arrange::SetWidth(cells.unsigned_abs());
        stepper(ui, cx, ("find-width", "find-box-about"), side(area.width), set);
        let set = |cells: i64| Arrange::SetHeight(cells.unsigned_abs());
        stepper(ui, cx, ("find-height", "find-box-about"), side(area.height), set);
    } else {
        cx.on_click(cx.wide_button(ui, "find-make-box"), Finding::Choose(options.goal));
    }
    menu_row(ui, cx, "find-symmetry", symmetry_name(options.symmetry()), |ui, cx| {
        for symmetry in Symmetry::ALL {
            let item =
                cx.menu_item(ui, symmetry_name(symmetry), None, symmetry == options.symmetry());
            cx.on_click(item, Finding::Set(FindOption::Symmetry(symmetry)));
        }
    });
    if let Some(area) = cx.game.workspace.box_to_mark() {
        fixed_cells(ui, cx, area);
    }
}

fn fixed_cells(ui: &mut Ui, cx: &mut Context, area: pattern::Rect) {
    let marks = &cx.game.workspace.finding().marks;
    ui.horizontal(|ui| {
        slot(ui, LABEL_WIDTH, |ui| cx.label(ui, "find-fix", Role::Quiet));
        let width = share_of_row(ui, 2);
        for (mark, label) in [(Fixed::Alive, "find-fix-alive"), (Fixed::Dead, "find-fix-dead")] {
            let is_in_hand = marks.in_hand == Some(mark);
            let button = cx.choice(ui, label, is_in_hand, width);
            allow_repeats(&button, label);
            let button = cx.explain(button, "find-fix-about");
            cx.on_click(button, Finding::ChooseMark((!is_in_hand).then_some(mark)));
        }
    });
    let has_cells = cx.editor().selection.as_ref().is_some_and(|it| it.population != Some(0));
    let has_marks = marks.within(area).next().is_some();
    if has_cells || has_marks {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            let fix = cx.button_if(ui, has_cells, "find-fix-drawing", width);
            cx.on_click(cx.explain(fix, "find-fix-drawing-about"), Finding::FixLiveCells);
            cx.on_click(cx.button_if(ui, has_marks, "find-free-all", width), Finding::FreeAll);
        });
    }
    if marks.in_hand.is_some() {
        cx.label(ui, "find-fix-prompt", Role::Note);
    }
}

fn part(ui: &mut Ui, cx: &mut Context) {
    let part = &cx.game.workspace.finding().options.part;
    ui.horizontal(|ui| {
        let side = ui.spacing().interact_size.y.max(44.0);
        let picture: Rect = ui.allocate_space(Vec2::splat(side)).1;
        paint_cells(ui, cx, picture, &part.cells);
        cx.dropdown(ui, "find-part", Some(part.name.clone()), 240.0, |ui, cx| {
            cx.on_click(
                cx.menu_item(ui, "find-part-clipboard", None, false),
                Finding::UseClipboard,
            );
            if !cx.game.storage.patterns.is_empty() {
                cx.menu_heading(ui, "own-patterns");
            }
            for stored in &cx.game.storage.patterns {
                let item =
                    cx.menu_item(ui, verbatim(shortened(&stored.header.name, 26)), None, false);
                cx.on_click(item, Finding::UseOwnPattern(stored.key.clone()));
            }
            cx.menu_heading(ui, "tab-library");
            let is_still = |it: &&Entry| matches!(it.claim, Claim::Period(1) | Claim::Eats { .. });
            for entry in Entry::all().iter().filter(is_still) {
                let item = cx.menu_item(ui, entry.name(), None, entry.name() == part.name);
                cx.on_click(item, Finding::UseEntry(entry));
            }
        });
    });
}

/// Paints a few cells in the middle of `frame`. Unlike a thumbnail, they need no key.
fn paint_cells(ui: &Ui, cx: &Context, frame: Rect, cells: &Pattern) {
    let is_wanted = ui.is_rect_visible(frame) && cells.population() <= MOST_CELLS_PAINTED;
    let Some(bounds) = cells.bounds().filter(|_| is_wanted) else { return };
    let size = vec2(bounds.width as f32, bounds.height as f32);
    let side = (frame.size() / size).min_elem().min(LARGEST_CELL);
    let side = if side >= 1.0 { side.floor() } else { side };
    let corner = (frame.center() - size * side / 2.0).round();
    let painted = Vec2::splat(if side >= 4.0 { side - 1.0 } else { side.max(1.0) });
    for cell in cells.cells().map(|cell| cell - bounds.corner()) {
        let place =
            Rect::from_min_size(corner + vec2(cell.x as f32, cell.y as f32) * side, painted);
        ui.painter().rect_filled(place, 0, colour_of(cx.palette().cell));
    }
}
