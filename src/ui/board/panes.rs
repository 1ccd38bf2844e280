//! Boards side by side. The user's own stays the sprite, and the others are textures beside it.

use egui::emath::GuiRounding;
use egui::{
    Align, Color32, ColorImage, Pos2, Rect, Sense, TextureHandle, TextureOptions, Ui, Vec2, vec2,
};

use super::overlay::{self, pixels};
use crate::game::{Board, ScreenArea, View};
use crate::raster::{Rasteriser, Scene};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::inspector::line_colour;
use crate::ui::style::{Role, WHOLE_TEXTURE, colour_of};
use crate::ui::words::{brief_count, count, edges_name, rule_name};

const GAP: f32 = 8.0;
const TITLE_LINE: f32 = 19.0;
const NARROWEST_TITLE: f32 = 140.0;

#[derive(Default)]
pub(crate) struct Panes {
    /// Each board has a place, all of one size. This is empty while there is only one board.
    places: Vec<Rect>,
    /// The titles have a second line, for the fate.
    is_roomy: bool,
    pictures: Vec<PaneImage>,
}

#[derive(Default)]
struct PaneImage {
    rasteriser: Rasteriser,
    painted: Option<(Scene, TextureHandle)>,
}

fn screen_area(ui: &Ui, canvas: Rect, clear: Rect) -> ScreenArea {
    let corners = |rect: Rect| {
        [rect.min, rect.max.max(rect.min)].map(|corner| pixels(ui, corner).map(f64::round))
    };
    ScreenArea {
        canvas: corners(canvas),
        clear: corners(clear),
        pixels_per_point: ui.pixels_per_point().into(),
    }
}

/// Returns the half of a board's title that tells it from the others, if half is enough.
fn difference(cx: &Context, board: &Board) -> Option<Message> {
    let own = board.setup();
    if cx.game.workspace.boards().all(|other| other.setup().grid == own.grid) {
        return Some(rule_name(&own.rule));
    }
    cx.game.workspace.boards().all(|other| other.setup().rule == own.rule).then(|| edges_name(own))
}

impl Panes {
    fn title_height(&self) -> f32 {
        TITLE_LINE * if self.is_roomy { 2.0 } else { 1.0 } + 4.0
    }

    /// Returns the screen area of the user's own board.
    pub(crate) fn lay_out(
        &mut self,
        ui: &Ui,
        cx: &Context,
        canvas: Rect,
        clear: Rect,
    ) -> ScreenArea {
        let boards = cx.game.workspace.boards().count();
        let clear = if clear.size().min_elem() < 60.0 { canvas } else { clear };
        self.places.clear();
        self.pictures.resize_with(boards - 1, PaneImage::default);
        if boards == 1 {
            return screen_area(ui, canvas, clear);
        }
        let pitch_of = |columns: usize| {
            (clear.size() + Vec2::splat(GAP))
                / vec2(columns as f32, boards.div_ceil(columns) as f32)
        };
        let merit = |&columns: &usize| {
            let size = pitch_of(columns) - vec2(0.0, TITLE_LINE);
            (size.x >= NARROWEST_TITLE, size.min_elem() as u32)
        };
        let columns = [boards, 2, 1].into_iter().max_by_key(merit).unwrap_or(1);
        let pitch = pitch_of(columns).floor();
        self.is_roomy = pitch.y > 160.0;
        let size = (pitch - vec2(GAP, GAP + self.title_height())).max(Vec2::splat(1.0));
        let whole = |size: Vec2| size.round_to_pixels(ui.pixels_per_point());
        for index in 0..boards {
            let column =
                if cx.is_mirrored { columns - 1 - index % columns } else { index % columns };
            let corner = clear.min
                + pitch * vec2(column as f32, (index / columns) as f32)
                + vec2(0.0, self.title_height());
            self.places.push(Rect::from_min_size(whole(corner.to_vec2()).to_pos2(), whole(size)));
        }
        screen_area(ui, self.places[0], self.places[0].shrink(3.0))
    }

    /// Returns the index of the board that is nearest to `position`.
    pub(crate) fn board_at(&self, position: Pos2) -> usize {
        let distance = |&index: &usize| self.places[index].distance_to_pos(position) as u32;
        (0..self.places.len()).min_by_key(distance).unwrap_or(0)
    }

    /// Returns how far a board is from the first.
    pub(crate) fn shift_of(&self, board: usize) -> Vec2 {
        self.places.get(board).map_or(Vec2::ZERO, |place| place.min - self.places[0].min)
    }

    /// Returns a board's place and view, unless it is alone.
    pub(crate) fn place_and_view(
        &self,
        ui: &Ui,
        cx: &Context,
        board: usize,
    ) -> Option<(Rect, View)> {
        let (place, mut view) = (*self.places.get(board)?, cx.view().clone());
        view.set_setup(cx.game.workspace.boards().nth(board)?.setup());
        view.set_screen(screen_area(ui, place, place.shrink(3.0)));
        Some((place, view))
    }

    /// Returns the place of the user's own board, unless that is alone.
    pub(crate) fn paint(&mut self, ui: &mut Ui, cx: &Context, canvas: Rect) -> Option<Rect> {
        let (own, game) = (*self.places.first()?, cx.game);
        // The sprite's last cells reach beyond its pane.
        let sides = [
            canvas.with_max_x(own.left()),
            canvas.with_min_x(own.right()),
            canvas.with_max_y(own.top()),
            canvas.with_min_y(own.bottom()),
        ];
        for side in sides {
            ui.painter().rect_filled(side, 0, colour_of(cx.palette().outside));
        }
        for (index, pane) in game.workspace.panes().iter().enumerate() {
            let (place, view) = self.place_and_view(ui, cx, index + 1)?;
            self.pictures[index].paint(ui, cx, &pane.board, &view, place);
        }
        for (index, (board, &place)) in game.workspace.boards().zip(&self.places).enumerate() {
            ui.painter().rect_stroke(place, 0, (1.0, cx.colours.line), egui::StrokeKind::Outside);
            self.title(ui, cx, index, board, place);
        }
        Some(own)
    }

    fn title(&self, ui: &mut Ui, cx: &Context, index: usize, board: &Board, place: Rect) {
        let rect = place.with_min_y(place.top() - self.title_height()).with_max_y(place.top());
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect));
        ui.shrink_clip_rect(rect);
        let (start, end) = (cx.leading(Align::TOP), cx.trailing(Align::TOP));
        let title = Message::new("compare-title")
            .with("rule", rule_name(&board.setup().rule))
            .with("edges", edges_name(board.setup()));
        let look = (Role::Heading.font(), line_colour(cx, index));
        let population = brief_count(board.population());
        let room =
            rect.width() - 34.0 - cx.width_of(ui, population.clone(), look.0.clone()).max(30.0);
        let fits = cx.width_of(ui, title.clone(), Role::Body.font()) <= room;
        let shown = difference(cx, board).filter(|_| !fits).unwrap_or(title.clone());
        let font = cx.fitted(ui, &shown, Role::Body.font(), room);
        cx.paint_in(ui, rect, start, count(index as u64 + 1), look.clone());
        cx.paint_in(ui, rect.shrink2(vec2(15.0, 0.0)), start, shown, (font, cx.colours.text));
        let inside = rect.shrink2(vec2(12.0, 0.0));
        cx.paint_in(ui, inside, end, population.clone(), cx.look(Role::Quiet));
        let halt = index.checked_sub(1).and_then(|it| cx.game.workspace.panes()[it].halt.clone());
        let is_behind = board.generation().abs_diff(cx.board().generation()) > 64;
        let generation = brief_count(board.generation());
        let behind =
            is_behind.then(|| Message::new("compare-behind").with("generation", generation));
        let fate = board.fate().filter(|_| cx.game.secrecy() < crate::game::Secrecy::Test);
        let status = halt.map(Message::from).or(behind).or(fate.map(|fate| fate.describe()));
        if let Some(status) = status.clone().filter(|_| self.is_roomy) {
            let (font, look) = cx.look(Role::Caption);
            let line = rect.with_min_y(rect.top() + TITLE_LINE + 1.0);
            let font = cx.fitted(ui, &status, font, line.width());
            cx.paint_in(ui, line, start, status, (font, look));
        }
        let response = ui.interact(rect, ui.id().with(("pane", index)), Sense::hover());
        cx.name_row(&response, [title, population].into_iter().chain(status.clone()));
        if let Some(status) = status {
            cx.explain(response, status);
        }
    }
}

impl PaneImage {
    fn paint(&mut self, ui: &Ui, cx: &Context, board: &Board, view: &View, place: Rect) {
        let Some(scene) = view.scene(board.version(), cx.scheme(), cx.settings().theme) else {
            return;
        };
        let (size, (corner, texel)) = (scene.size(), view.image_place(scene.viewport));
        if self.painted.as_ref().is_none_or(|(painted, _)| *painted != scene) {
            let mut pixels = vec![[0; 4]; size[0] * size[1]];
            self.rasteriser.paint(board.engine(), &scene, &mut pixels);
            let image = ColorImage::from_rgba_premultiplied(size, pixels.as_flattened());
            let texture = match self.painted.take() {
                Some((_, mut texture)) => {
                    texture.set(image, TextureOptions::NEAREST);
                    texture
                }
                None => ui.ctx().load_texture("pane", image, TextureOptions::NEAREST),
            };
            self.painted = Some((scene, texture));
        }
        let (Some((_, texture)), painter) = (&self.painted, ui.painter_at(place)) else { return };
        let points = |pixels: f64| pixels as f32 / ui.pixels_per_point();
        let size = size.map(|side| points(side as f64 * texel)).into();
        let rect = Rect::from_min_size(corner.map(points).into(), size);
        painter.image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
        overlay::paint_background(&painter, cx, view, board.setup());
    }
}
