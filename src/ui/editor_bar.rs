//! The controls for what the pointer holds: the pens, a ghost, a selection or the Why tool.

use egui::{Atom, Button, Rect, Response, RichText, Ui, Vec2};

use super::actions::{self, Action};
use super::context::{AddWidgets, Context};
use super::menu::{item, items};
use super::notices::{GAP, bubble, button_side};
use super::pages::Form;
use super::style::{Role, icon, icon_text};
use super::widgets::Detail;
use super::words::{brief_count, cell_name, count, counted, dimensions};
use crate::game::{File, Ghost, PasteMode, Pen, Pointer, Prefer, Select, Settings, Shape, Tool};
use crate::pattern;
use crate::pattern::Symmetry::{Full, HalfTurn, Mirror, QuarterTurn, TwoMirrors};
use crate::text::Message;

const TURNS: [&Action; 4] =
    [&actions::ROTATE_LEFT, &actions::ROTATE_RIGHT, &actions::FLIP_X, &actions::FLIP_Y];
const PREVIEWS: [u64; 5] = [0, 30, 100, 300, 1000];
pub(crate) const PEN_SIZES: [u8; 4] = [1, 2, 3, 5];
pub(crate) const MENU_WIDTH: f32 = 290.0;
pub(crate) const SHAPES: [(Shape, &str, &str); 4] = [
    (Shape::Freehand, icon::PENCIL_SIMPLE, "pen-freehand"),
    (Shape::Line, icon::LINE_SEGMENT, "pen-line"),
    (Shape::Rectangle, icon::RECTANGLE, "pen-rectangle"),
    (Shape::FilledRectangle, icon::GRID_NINE, "pen-filled"),
];

pub(crate) fn pen_icon(pen: Pen) -> &'static str {
    SHAPES.iter().find(|(shape, ..)| *shape == pen.shape).map_or("", |(_, icon, _)| icon)
}

/// Says what the bar is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Holding {
    Ghost,
    Selection,
    /// One corner of a selection has been tapped.
    Corner,
    Eyedropper,
    Pens,
    Why,
}

/// Returns what needs a bar, if anything does.
pub(crate) fn holding(cx: &mut Context) -> Option<Holding> {
    let editor = cx.editor();
    cx.shows_pens &=
        editor.tool == Tool::Draw || cx.commands.contains(&Pointer::Choose(Tool::Draw).into());
    // A floating bar would get in the way of a selection that is still growing.
    let is_shown = cx.is_compact || !editor.is_selecting();
    let cases = [
        (editor.ghost.is_some(), Holding::Ghost),
        (editor.selection.is_some() && is_shown, Holding::Selection),
        (editor.corner.is_some(), Holding::Corner),
        (editor.tool == Tool::Eyedropper, Holding::Eyedropper),
        (cx.shows_pens, Holding::Pens),
        (editor.tool == Tool::Why, Holding::Why),
    ];
    cases.into_iter().find_map(|(is_so, holding)| is_so.then_some(holding))
}

impl Holding {
    pub(crate) fn words(self, cx: &Context) -> Message {
        match (self, &cx.editor().ghost, &cx.editor().selection) {
            (Self::Ghost, Some(ghost), _) => with_preview(cx, ghost_prompt(cx, ghost)),
            (Self::Selection, _, Some(selection)) => {
                // A count that changed with every generation would shake the buttons.
                let population = selection.population.filter(|_| !cx.game.workspace.is_running());
                with_preview(cx, describe(selection.area, population))
            }
            (Self::Corner, ..) => "selection-other-corner".into(),
            (Self::Eyedropper, ..) => "tool-eyedropper-prompt".into(),
            (Self::Pens, ..) => "pen-prompt".into(),
            _ => "why-prompt".into(),
        }
    }
}

/// Floats the bar that is needed, and takes its height off `room`.
pub(crate) fn show(ctx: &egui::Context, cx: &mut Context, room: &mut Rect) {
    let Some(holding) = holding(cx) else { return };
    let (count, buttons): (u8, fn(&mut Ui, &mut Context)) = match holding {
        Holding::Ghost => (10, ghost_buttons),
        Holding::Selection => (12, selection_buttons),
        Holding::Pens => (9, pen_buttons),
        Holding::Why => (if cx.setup().rule.states().is_table() { 1 } else { 2 }, overlay_buttons),
        Holding::Corner | Holding::Eyedropper => (0, |_, _| {}),
    };
    let width = f32::from(count) * (button_side(ctx) + GAP);
    let words = Message::new("hand-bar").with("text", holding.words(cx));
    bubble(ctx, cx, room, words.into(), width, |ui, cx| {
        // With the usual padding they would be wider than square, and the last would wrap.
        ui.spacing_mut().button_padding.x = 2.0;
        buttons(ui, cx);
    });
}

fn with_preview(cx: &Context, prompt: Message) -> Message {
    match cx.editor().preview.generations {
        0 => prompt,
        count => Message::new("preview-shown").with("text", prompt).with("count", count),
    }
}

fn ghost_prompt(cx: &Context, ghost: &Ghost) -> Message {
    let name = match ghost.phase {
        0 => ghost.name(),
        phase => {
            Message::new("stamp-at-phase").with("name", ghost.name()).with("generation", phase)
        }
    };
    match ghost.is_pinned() {
        true => Message::new("stamp-pinned")
            .with("name", name)
            .with("cell", cell_name(ghost.corner(cx.board()))),
        false => Message::new("stamp-prompt").with("name", name),
    }
}

pub(crate) fn describe(area: pattern::Rect, population: Option<u128>) -> Message {
    let size = dimensions(brief_count(area.width), brief_count(area.height));
    match population {
        Some(population) => {
            Message::new("selection-summary").with("size", size).with("count", population)
        }
        None => Message::new("selection-size").with("size", size),
    }
}

fn icon_actions(ui: &mut Ui, cx: &mut Context, actions: &[&Action]) {
    actions.iter().for_each(|action| cx.action_button(ui, action, Detail::Icon));
}

pub(crate) fn square_button(
    ui: &mut Ui,
    cx: &Context,
    face: RichText,
    name: Message,
    on: bool,
) -> Response {
    let face = cx.atoms(vec![Atom::grow(), face.into(), Atom::grow()]);
    let button = Button::new(face).gap(0.0).selected(on);
    let response = ui.add(button.min_size(Vec2::splat(ui.spacing().interact_size.y)));
    cx.name_button(&response, name.clone());
    cx.explain(response, name)
}

pub(crate) fn glyph(icon: &str) -> RichText {
    icon_text(icon, 17.0)
}

fn preview_button(ui: &mut Ui, cx: &mut Context) {
    let is_on = cx.editor().preview.generations > 0;
    let response = square_button(ui, cx, glyph(icon::EYE), "preview".into(), is_on);
    cx.popup(&response, MENU_WIDTH, preview_menu);
}

fn preview_menu(ui: &mut Ui, cx: &mut Context) {
    let preview = &cx.editor().preview;
    cx.menu_heading(ui, if preview.is_refused { "preview-refused" } else { "preview-about" });
    for generations in PREVIEWS {
        let (label, key) = match generations {
            0 => (
                "preview-off".into(),
                actions::PREVIEW.keys(ui.ctx()).filter(|_| !cx.is_for_fingers()),
            ),
            _ => (counted("preview-ahead", generations), None),
        };
        let button = cx.menu_item(ui, label, key, generations == preview.generations);
        cx.on_click(button, Pointer::SetPreview(generations));
    }
}

fn position_button(ui: &mut Ui, cx: &mut Context) {
    let is_open = cx.form.form == Some(Form::Position);
    let face = cx.atoms(vec![Atom::grow(), glyph(icon::CROSSHAIR).into(), Atom::grow()]);
    let button = Button::new(face).gap(0.0).selected(is_open);
    let response = ui.add(button.min_size(Vec2::splat(ui.spacing().interact_size.y)));
    // Unlike the key, it leaves the focus alone, so that a stamp goes on following the pointer.
    let perform = if is_open {
        |cx: &mut Context| cx.form.form = None
    } else {
        |cx: &mut Context| cx.form.form = Some(Form::Position)
    };
    cx.bind(response, &Action { perform, ..actions::POSITION }, actions::POSITION.label);
}

fn more_button(ui: &mut Ui, cx: &mut Context, contents: impl AddWidgets) {
    let response = square_button(ui, cx, glyph(icon::DOTS_THREE), "more".into(), false);
    cx.popup(&response, MENU_WIDTH, contents);
}

fn ghost_buttons(ui: &mut Ui, cx: &mut Context) {
    icon_actions(ui, cx, &TURNS);
    icon_actions(ui, cx, &[&actions::NEXT_PHASE]);
    preview_button(ui, cx);
    position_button(ui, cx);
    more_button(ui, cx, ghost_menu);
    icon_actions(ui, cx, &[&actions::PLACE, &Action { icon: icon::X, ..actions::CANCEL }]);
}

/// Lists what has no button on the bar.
pub(crate) fn ghost_menu(ui: &mut Ui, cx: &mut Context) {
    if cx.is_compact {
        items(ui, cx, &[TURNS[0], TURNS[3], &actions::PREVIEW, &actions::NEXT_PHASE]);
    }
    items(ui, cx, &[&actions::LAST_PHASE]);
    if cx.is_compact {
        items(ui, cx, &[&actions::POSITION]);
    }
    ui.separator();
    cx.menu_heading(ui, "landing");
    let modes = [
        (PasteMode::Or, "landing-or", "landing-or-name"),
        (PasteMode::Copy, "landing-copy", "landing-copy-name"),
        (PasteMode::Xor, "landing-xor", "landing-xor-name"),
    ];
    for (mode, label, known_as) in modes {
        let is_chosen = cx.editor().paste_mode == mode;
        let button = cx.menu_item(ui, label, Some(known_as.into()), is_chosen);
        cx.on_click(button, Pointer::SetPasteMode(mode));
    }
}

fn selection_buttons(ui: &mut Ui, cx: &mut Context) {
    icon_actions(ui, cx, &TURNS);
    icon_actions(ui, cx, &[&actions::COPY, &actions::DELETE]);
    let fill = square_button(ui, cx, glyph(icon::DICE_FIVE), "selection-fill".into(), false);
    cx.popup(&fill, MENU_WIDTH, fill_menu);
    preview_button(ui, cx);
    icon_actions(ui, cx, &[&actions::IDENTIFY]);
    position_button(ui, cx);
    more_button(ui, cx, selection_menu);
    icon_actions(ui, cx, &[&actions::CANCEL]);
}

/// Lists what has no button on the bar.
pub(crate) fn selection_menu(ui: &mut Ui, cx: &mut Context) {
    if cx.is_compact {
        items(ui, cx, &[TURNS[0], TURNS[2], TURNS[3], &actions::PREVIEW, &actions::IDENTIFY]);
        items(ui, cx, &[&actions::POSITION]);
        ui.separator();
    }
    items(ui, cx, &[&actions::CUT, &actions::PASTE]);
    items(ui, cx, &[&actions::SHRINK, &actions::DELETE_OUTSIDE, &actions::FIT_SELECTION]);
    ui.separator();
    items(ui, cx, &[&actions::ADVANCE_SELECTION, &actions::ADVANCE_REST, &actions::ADVANCE_BY]);
    items(ui, cx, &[&actions::REPEAT, &actions::FIND]);
    ui.separator();
    items(ui, cx, &[&actions::ADD_PATTERN, &actions::EXPORT, &actions::EXPORT_LOOP]);
    if cx.menu_item(ui, "export-cells", None, false).clicked() {
        cx.send(File::ExportCells(cx.words("save-default-name")));
    }
    if cx.is_compact {
        ui.separator();
        fill_menu(ui, cx);
    }
}

fn fill_menu(ui: &mut Ui, cx: &mut Context) {
    item(ui, cx, &actions::FILL, actions::FILL.label.into());
    ui.separator();
    cx.menu_heading(ui, "symmetry");
    let symmetries = [HalfTurn, QuarterTurn, Mirror, TwoMirrors, Full];
    // Hexagons have only the first of these symmetries.
    let count = if cx.view().is_hexagonal() { 1 } else { symmetries.len() };
    for symmetry in symmetries.into_iter().take(count) {
        let button = cx.menu_item(ui, super::words::symmetry_name(symmetry), None, false);
        cx.on_click(button, Select::Fill(symmetry));
    }
}

fn pen_buttons(ui: &mut Ui, cx: &mut Context) {
    let pen = cx.editor().pen;
    for (shape, icon, label) in SHAPES {
        let button = square_button(ui, cx, glyph(icon), label.into(), pen.shape == shape);
        cx.on_click(button, Pointer::ChoosePen(Pen { shape, ..pen }));
    }
    for size in PEN_SIZES {
        let face = RichText::new(cx.words(count(size))).font(Role::Heading.font());
        let label = counted("pen-size", size);
        let button = square_button(ui, cx, face, label, pen.size == size);
        cx.on_click(button, Pointer::ChoosePen(Pen { size, ..pen }));
    }
    icon_actions(ui, cx, &[&actions::CANCEL]);
}

fn overlay_buttons(ui: &mut Ui, cx: &mut Context) {
    let Settings { shows_counts, shows_changes, .. } = *cx.settings();
    if !cx.setup().rule.states().is_table() {
        let counts = square_button(ui, cx, glyph(icon::HASH), "show-counts".into(), shows_counts);
        cx.on_click(counts, Prefer::ShowCounts(!shows_counts));
    }
    let changes =
        square_button(ui, cx, glyph(icon::PLUS_MINUS), "show-changes".into(), shows_changes);
    cx.on_click(changes, Prefer::ShowChanges(!shows_changes));
}
