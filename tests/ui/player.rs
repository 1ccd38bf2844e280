use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use vivarium::game::{Game, Launch, Settings};
use vivarium::pattern::Point;
use vivarium::task::Budget;
use vivarium::ui::Interface;

/// Someone at the game. They change it only by mouse and keyboard.
pub struct Player {
    pub harness: Harness<'static, (Interface, Game)>,
}

impl Player {
    pub fn new() -> Self {
        Self::with_window([1280.0, 800.0], 1.0)
    }

    pub fn in_another_window() -> Self {
        Self::start([1280.0, 800.0], 1.0, 8)
    }

    pub fn with_window(size: impl Into<Vec2>, pixels_per_point: f32) -> Self {
        Self::start(size, pixels_per_point, 7)
    }

    fn start(size: impl Into<Vec2>, pixels_per_point: f32, entropy: u64) -> Self {
        Self::of(Launch::default().start(Settings::default(), entropy), size, pixels_per_point)
    }

    pub fn of(game: Game, size: impl Into<Vec2>, pixels_per_point: f32) -> Self {
        let mut state = (Interface::default(), game);
        state.1.outbox.effects.clear();
        let frame = |ui: &mut egui::Ui, (interface, game): &mut (Interface, Game)| {
            for command in interface.show(ui.ctx(), game.view()) {
                game.apply(command);
            }
        };
        let harness = Harness::builder()
            .with_size(size)
            .with_pixels_per_point(pixels_per_point)
            .build_ui_state(frame, state);
        let mut player = Self { harness };
        player.settle();
        player
    }

    pub fn game(&self) -> &Game {
        &self.harness.state().1
    }

    pub fn settle(&mut self) {
        self.harness.run_steps(4);
    }

    /// Lets the clock tick, at 60 ticks a second.
    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.harness.state_mut().1.tick(Budget::UNLIMITED);
        }
        self.settle();
    }

    /// The topmost control with this name.
    pub fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let mut controls = self
            .harness
            .query_all_by_label(name)
            .filter(|node| node.accesskit_node().role() != Role::Label);
        controls.next_back().unwrap_or_else(|| panic!("there is no control called {name:?}"))
    }

    pub fn click(&mut self, name: &str) {
        self.control(name).click();
        self.settle();
    }

    pub fn open_rule_menu(&mut self) {
        self.harness.get_by_role_and_label(Role::ComboBox, "Rule").click();
        self.settle();
    }

    pub fn switch_to_hebrew(&mut self) {
        if !self.sees("עברית") {
            self.click("Menu");
        }
        self.click("עברית");
        self.press(Key::Escape);
    }

    pub fn open_tab(&mut self, name: &str) {
        let unfold = self.says("sheet-unfold");
        if self.sees(&unfold) {
            self.click(&unfold);
        }
        self.harness.get_by_role_and_label(Role::Button, name).click();
        self.settle();
    }

    pub fn type_into(&mut self, field: &str, text: &str) {
        self.type_without_enter(field, text);
        self.press(Key::Enter);
    }

    pub fn type_without_enter(&mut self, field: &str, text: &str) {
        self.click(field);
        self.chord(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.into()));
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn step(&mut self, generations: u32) {
        (0..generations).for_each(|_| self.harness.key_press(Key::N));
        self.harness.step();
        self.wait(1);
    }

    pub fn sees(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// The figure beside a label.
    pub fn reads(&self, label: &str) -> String {
        let is_labelled = |node: &Node| {
            node.accesskit_node().labelled_by().any(|by| by.value().as_deref() == Some(label))
        };
        self.harness
            .query_all_by_role(Role::Label)
            .find(is_labelled)
            .and_then(|node| node.value())
            .unwrap()
    }

    pub fn assert_apart(&self, names: &[&str], window: egui::Rect) {
        for (index, name) in names.iter().enumerate() {
            let place = self.control(name).rect();
            assert!(window.contains_rect(place), "{name} in {window:?}");
            for other in &names[..index] {
                assert!(
                    !place.shrink(0.5).intersects(self.control(other).rect()),
                    "{name} and {other} in {window:?}"
                );
            }
        }
    }

    pub fn place_of(&self, x: i64, y: i64) -> Pos2 {
        let view = self.game().workspace().view();
        let middle = |pixels: f64| {
            ((pixels + view.scale().cell_pixels() / 2.0) / view.screen().pixels_per_point) as f32
        };
        let [x, y] = view.screen_from_cell(Point::new(x, y)).map(middle);
        pos2(x, y)
    }

    /// The whole gesture arrives within one frame, as a quick one does.
    pub fn drag(&mut self, button: PointerButton, path: &[Pos2]) {
        let change = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.hover_at(path[0]);
        self.harness.step();
        let events = &mut self.harness.input_mut().events;
        events.push(change(path[0], true));
        events.extend(path[1..].iter().copied().map(Event::PointerMoved));
        events.push(change(path[path.len() - 1], false));
        self.settle();
    }

    pub fn click_cells(&mut self, cells: &[(i64, i64)]) {
        for &(x, y) in cells {
            self.drag(PointerButton::Primary, &[self.place_of(x, y)]);
        }
    }

    /// In reading order.
    pub fn live_cells(&self) -> Vec<(i64, i64)> {
        self.game().board().engine().cells().cells().map(|cell| (cell.x, cell.y)).collect()
    }
}
