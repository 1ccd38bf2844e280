//! A player with a touch screen, who reaches only what is in sight.

use egui::epaint::Shape;
use egui::{LayerId, Order, Pos2, Rect, TouchPhase, Vec2, pos2, vec2};
use vivarium::game::{Command, Device, Launch, Settings};
use vivarium::pattern;
use vivarium::text::{Catalog, Message};

use crate::player::Player;
use crate::touch::finger;

pub const UPRIGHT: [f32; 2] = [390.0, 844.0];
pub const SHORT: [f32; 2] = [390.0, 664.0];
pub const SIDEWAYS: [f32; 2] = [844.0, 390.0];
pub const HANDHELDS: [[f32; 2]; 6] =
    [UPRIGHT, SHORT, SIDEWAYS, [768.0, 1024.0], [1024.0, 768.0], [820.0, 1180.0]];

impl Player {
    pub fn handheld(size: [f32; 2]) -> Self {
        Self::handheld_with(size, "en", None)
    }

    pub fn handheld_with(size: [f32; 2], language: &str, stored: Option<Settings>) -> Self {
        let device = Device { is_for_fingers: true, is_new: stored.is_none(), ..Device::default() };
        let launch = Launch { device, language: Catalog::find(language), ..Launch::default() };
        let mut player = Self::of(launch.start(stored.unwrap_or_default(), 7), size, 2.0);
        player.settle();
        player
    }

    /// Sets the scene, for what is not under test.
    pub fn given(&mut self, command: impl Into<Command>) {
        self.harness.state_mut().1.apply(command);
        self.settle();
    }

    pub fn resize(&mut self, size: [f32; 2]) {
        self.harness.set_size(size.into());
        self.settle();
    }

    pub fn window(&self) -> Rect {
        self.harness.ctx.content_rect()
    }

    pub fn says(&self, message: impl Into<Message>) -> String {
        let language = self.game().preferences.language;
        let words = language.format(&language.for_touch(message.into()));
        words.replace(['\u{2066}', '\u{2068}', '\u{2069}'], "")
    }

    /// The part of the screen that the game draws cells in.
    pub fn canvas(&self) -> Rect {
        let screen = self.game().workspace().view().screen();
        let [min, max] = screen.canvas.map(|it| it.map(|x| (x / screen.pixels_per_point) as f32));
        Rect::from_min_max(min.into(), max.into())
    }

    pub fn place_of_area(&self, area: pattern::Rect) -> Rect {
        let corners = [(area.x, area.y), (area.right() - 1, area.bottom() - 1)];
        let half = self.game().workspace().view().cell_points() as f32 / 2.0;
        Rect::from_points(&corners.map(|(x, y)| self.place_of(x, y))).expand(half)
    }

    /// Every widget and every floating panel that is on the screen, apart from the board itself.
    pub fn covers(&self) -> Vec<Rect> {
        let ctx = &self.harness.ctx;
        let layers = ctx.memory(|memory| memory.areas().visible_layer_ids());
        let floating = layers.into_iter().filter(|&it| it != LayerId::background());
        let floating = floating.filter(|it| it.order != Order::Tooltip);
        let mut covers: Vec<_> =
            floating.filter_map(|it| ctx.memory(|memory| memory.area_rect(it.id))).collect();
        // Cards and words that are only painted hide cells too.
        for clipped in &self.harness.output().shapes {
            if let Shape::Text(text) = &clipped.shape {
                covers.push(text.visual_bounding_rect().intersect(clipped.clip_rect));
            }
        }
        let buttons = self.widgets().into_iter().filter(|it| it.sense.senses_click());
        covers.extend(
            buttons.filter(|it| it.id != egui::Id::new("board")).map(|it| it.interact_rect),
        );
        covers.retain(Rect::is_positive);
        covers
    }

    pub fn is_in_plain_sight(&self, area: pattern::Rect) -> bool {
        let place = self.place_of_area(area).shrink(0.5);
        self.canvas().contains_rect(place) && !self.covers().iter().any(|it| it.intersects(place))
    }

    /// The share of the window that shows cells of the board, with nothing over them.
    pub fn board_share(&self) -> f32 {
        let board = self.place_of_area(self.game().board().area()).intersect(self.canvas());
        let (covers, window) = (self.covers(), self.window());
        let at = |index: u16| vec2((index % 100).into(), (index / 100).into()) + Vec2::splat(0.5);
        let samples = (0..10_000).map(|index| window.lerp_inside(at(index) / 100.0));
        let is_free = |it: &Pos2| board.contains(*it) && !covers.iter().any(|c| c.contains(*it));
        samples.filter(is_free).count() as f32 / 10_000.0
    }

    /// The words on the screen, each as it is painted.
    pub fn painted_words(&self) -> Vec<String> {
        let texts =
            self.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
                Shape::Text(text) if clipped.clip_rect.intersects(text.visual_bounding_rect()) => {
                    Some(text.galley.text().to_owned())
                }
                _ => None,
            });
        texts.collect()
    }

    fn widgets(&self) -> Vec<egui::WidgetRect> {
        self.harness.ctx.viewport(|viewport| {
            viewport.prev_pass.widgets.layers().flat_map(|(_, all)| all).copied().collect()
        })
    }

    /// The part of a control that is not scrolled out of sight, and its layer.
    fn visible_part(&self, name: &str) -> (Rect, LayerId) {
        let rect = self.control(name).rect();
        let is_it = |it: &egui::WidgetRect| {
            it.sense.interactive()
                && it.rect.min.distance(rect.min) + it.rect.max.distance(rect.max) < 1.0
        };
        let widget = self.widgets().into_iter().rfind(is_it);
        widget.map(|it| (it.interact_rect, it.layer_id)).unwrap_or_else(|| panic!("{name} is lost"))
    }

    /// Says whether all of a control can be seen and touched.
    pub fn can_reach(&self, name: &str) -> bool {
        let (rect, (part, layer)) =
            (self.control(name).rect().shrink(1.0), self.visible_part(name));
        let on_top = self.harness.ctx.layer_id_at(rect.center()).unwrap_or(LayerId::background());
        part.contains_rect(rect) && self.window().contains_rect(rect) && on_top == layer
    }

    pub fn tap_at(&mut self, place: Pos2) {
        finger(self, 0, TouchPhase::Start, place);
        finger(self, 0, TouchPhase::End, place);
        self.settle();
    }

    /// The finger comes to rest before it lifts.
    pub fn swipe(&mut self, from: Pos2, to: Pos2) {
        finger(self, 0, TouchPhase::Start, from);
        for share in [0.5, 1.0, 1.0] {
            finger(self, 0, TouchPhase::Move, from.lerp(to, share));
        }
        finger(self, 0, TouchPhase::End, to);
        self.settle();
    }

    /// Scrolls to a control with a finger, if need be, and taps it.
    pub fn tap(&mut self, name: &str) {
        for _ in 0..40 {
            let (rect, (part, _)) = (self.control(name).rect(), self.visible_part(name));
            if self.can_reach(name) {
                return self.tap_at(rect.center());
            }
            let (edge, way) = if part.bottom() < rect.bottom() {
                (part.bottom(), -1.0)
            } else {
                (part.top(), 1.0)
            };
            let from = pos2(rect.center().x, edge + 10.0 * way);
            self.swipe(from, from + vec2(0.0, 90.0 * way));
        }
        panic!("{name} cannot be reached in {:?}", self.window());
    }

    pub fn tap_on(&mut self, message: impl Into<Message>) {
        self.tap(&self.says(message));
    }

    /// Opens the sheet at a tab.
    pub fn explore(&mut self, tab: &'static str) {
        if self.sees(&self.says("sheet-unfold")) {
            self.tap_on("sheet-unfold");
        }
        let (role, name) = (egui::accesskit::Role::Button, self.says(tab));
        let tab =
            egui_kittest::kittest::Queryable::get_by_role_and_label(&self.harness, role, &name);
        self.tap_at(tab.rect().center());
    }

    /// The first finger moves a little before the second lands, and then they part by `spread`.
    pub fn pinch(&mut self, first: Pos2, slip: Vec2, spread: f32) {
        let (moved, second) = (first + slip, first + slip + vec2(50.0, 0.0));
        finger(self, 0, TouchPhase::Start, first);
        finger(self, 0, TouchPhase::Move, first + slip / 2.0);
        finger(self, 0, TouchPhase::Move, moved);
        finger(self, 1, TouchPhase::Start, second);
        finger(self, 1, TouchPhase::Move, second + vec2(spread, 0.0));
        finger(self, 1, TouchPhase::End, second + vec2(spread, 0.0));
        finger(self, 0, TouchPhase::End, moved);
        self.settle();
    }
}
