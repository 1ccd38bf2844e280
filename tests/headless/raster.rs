use vivarium::game::{Adjust, CellSize, Edit, Game, Look, Play, Pointer, Prefer};
use vivarium::pattern::Point;
use vivarium::raster::{Palette, Rasteriser, Rgba, Scheme, Theme};

use crate::support::*;

pub struct Screen {
    pub game: Game,
    rasteriser: Rasteriser,
    pub pixels: Vec<Rgba>,
}

impl Screen {
    pub fn new(game: Game) -> Self {
        let mut screen = Self { game, rasteriser: Rasteriser::default(), pixels: Vec::new() };
        screen.paint();
        screen
    }

    pub fn paint(&mut self) {
        let scene = self.game.workspace().scene(&self.game.preferences.settings).unwrap();
        self.pixels.resize(scene.size().iter().product(), [0; 4]);
        self.rasteriser.paint(self.game.board().engine(), &scene, &mut self.pixels);
    }

    pub fn step(&mut self, generations: u64) {
        for _ in 0..generations {
            self.game.apply(Play::Step);
            self.paint();
        }
    }

    pub fn colour(&mut self, x: i64, y: i64) -> Rgba {
        self.paint();
        self.pixels
            [self.game.workspace().view().viewport().unwrap().index_of(Point::new(x, y)).unwrap()]
    }
}

fn dark() -> &'static Palette {
    Theme::Dark.palette()
}

#[test]
fn cells_change_colour_with_age_and_edits_take_no_time() {
    let mut screen = Screen::new(loaded_game("blinker", "Life:T20"));
    screen.step(2);
    assert_eq!(
        [screen.colour(0, 0), screen.colour(1, 0), screen.colour(0, 1)],
        [dark().ages[1], dark().ages[0], dark().board]
    );
    click(&mut screen.game, 5, 5);
    assert_eq!([screen.colour(0, 0), screen.colour(5, 5)], [dark().ages[1], dark().ages[0]]);
    screen.step(200);
    assert_eq!(screen.colour(0, 0), dark().ages[3]);
    screen.game.apply(Edit::Reset);
    assert_eq!(screen.colour(0, 0), dark().ages[0]);
}

#[test]
fn age_goes_on_out_of_sight() {
    for on in ["Life:T600", "Life:T8000,100"] {
        let mut screen = Screen::new(loaded_game("block", on));
        screen.game.apply(Look::SetCellSize(CellSize::Big));
        screen.step(1);
        screen.game.apply(Look::Pan([5000.0, 0.0]));
        assert_eq!(
            screen.game.workspace().view().viewport().unwrap().index_of(Point::ORIGIN),
            None
        );
        screen.step(10);
        screen.game.apply(Look::Pan([-5000.0, 0.0]));
        assert_eq!(screen.colour(0, 0), dark().ages[2], "{on}");
    }
}

#[test]
fn without_age_all_cells_look_alike_and_an_afterglow_fades() {
    let mut screen = Screen::new(loaded_game("blinker", "Life:T20"));
    screen.game.apply(Prefer::Scheme(Scheme::Plain));
    screen.step(2);
    assert_eq!(
        [screen.colour(0, 0), screen.colour(1, 0), screen.colour(0, 1)],
        [dark().cell, dark().cell, dark().board]
    );
    screen.game.apply(Prefer::Scheme(Scheme::Afterglow));
    screen.paint();
    screen.game.apply(Adjust::Rule("B/S".parse().unwrap()));
    screen.step(1);
    assert_eq!(screen.colour(0, 0), Scheme::Afterglow.palette(Theme::Dark).afterglow.unwrap()[0]);
    screen.step(20);
    assert_ne!(screen.colour(0, 0), dark().board);
    screen.step(4);
    assert_eq!(screen.colour(0, 0), dark().board);
}

#[test]
fn a_lone_glider_shows_on_the_largest_board() {
    let mut game = loaded_game("glider", "Life:T16384");
    game.apply(Look::Fit);
    assert!(
        game.workspace().view().fits_whole_board() && game.workspace().view().scale().pixels >= 2.0
    );
    let screen = Screen::new(game);
    let lit: Vec<_> = screen.pixels.iter().filter(|&&pixel| pixel != dark().board).collect();
    assert!(
        (1..=4).contains(&lit.len()) && lit.iter().all(|[_, green, ..]| *green > 90),
        "{lit:?}"
    );
}

#[test]
fn a_ghost_is_shown_but_is_not_on_the_board() {
    let mut screen = Screen::new(empty_game("Life:T20"));
    screen.game.apply(Pointer::PickUp(entry("blinker")));
    screen.game.apply(Pointer::MoveTo(Some(Point::new(3, 3))));
    assert_eq!((screen.colour(4, 3), screen.game.board().population()), (dark().ghost, 0));
}
