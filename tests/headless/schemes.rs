//! The colour schemes, on the board and in pictures.

use std::collections::BTreeSet;

use assert_cmd::Command;
use vivarium::engine::Snapshot;
use vivarium::export::{Picture, PictureFormat, Scale};
use vivarium::game::{Edit, Effect, File, Look, Play, Pointer, Prefer};
use vivarium::library::Preset;
use vivarium::pattern::{Point, Rect};
use vivarium::raster::{Rgba, Scheme, Theme};

use crate::export::{at_scale, export, gif_frames, png_image};
use crate::raster::Screen;
use crate::support::*;

const THEMES: [Theme; 2] = [Theme::Dark, Theme::Light];

type Vector = [f64; 3];

fn times(matrix: [Vector; 3], vector: Vector) -> Vector {
    matrix.map(|row| (0..3).map(|at| row[at] * vector[at]).sum())
}

fn cross(a: Vector, b: Vector) -> Vector {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}

fn xyz([red, green, blue, _]: Rgba) -> Vector {
    let linear = [red, green, blue].map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        other => ((other + 0.055) / 1.055).powf(2.4),
    });
    times([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]], linear)
}

fn contrast(a: Rgba, b: Rgba) -> f64 {
    let [a, b] = [a, b].map(|colour| xyz(colour)[1] + 0.05);
    a.max(b) / a.min(b)
}

/// An eye that lacks the long, the middle or the short cones, or none of them.
const EYES: [Option<usize>; 4] = [Some(0), Some(1), Some(2), None];

/// Returns the CIELAB colour that an eye sees. The response of a missing cone is made up from the
/// other two, in such a way that white stays as it is, and so does blue or else red.
fn seen(colour: Rgba, missing: Option<usize>) -> Vector {
    const CONES: [Vector; 3] =
        [[0.15514, 0.54312, -0.03286], [-0.15514, 0.45684, 0.03286], [0.0, 0.0, 0.01608]];
    let cones = |colour| times(CONES, xyz(colour));
    let mut responses = cones(colour);
    if let Some(cone) = missing {
        let kept = if cone == 2 { [255, 0, 0, 255] } else { [0, 0, 255, 255] };
        let plane = cross(cones([255; 4]), cones(kept));
        responses[cone] -= times([plane; 3], responses)[0] / plane[cone];
    }
    // These are the columns of the inverse, but for a factor that the division by white takes out.
    let columns = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| cross(CONES[i], CONES[j]));
    let back = |cones| times([0, 1, 2].map(|row| columns.map(|column| column[row])), cones);
    let (own, white) = (back(responses), back(cones([255; 4])));
    let [x, y, z] = [0, 1, 2].map(|at| match own[at] / white[at] {
        dark @ ..0.008856 => 7.787 * dark + 16.0 / 116.0,
        other => other.cbrt(),
    });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// Returns the least distance between two of the colours. About 2 can just be noticed.
fn least_difference(colours: &[Rgba], eye: Option<usize>) -> f64 {
    let seen: Vec<_> = colours.iter().map(|&colour| seen(colour, eye)).collect();
    let distance = |a: Vector, b: Vector| (0..3).map(|at| (a[at] - b[at]).powi(2)).sum::<f64>();
    let pairs = (0..seen.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    pairs.map(|(i, j)| distance(seen[i], seen[j]).sqrt()).fold(f64::MAX, f64::min)
}

const EASY_TO_TELL: f64 = 20.0;

#[test]
fn the_simulated_eyes_confuse_what_real_ones_do() {
    // A red and a green, another such pair, and a yellow and a pink.
    let pairs = [
        [[200, 60, 30, 255], [30, 98, 30, 255]],
        [[200, 60, 30, 255], [60, 145, 40, 255]],
        [[230, 230, 90, 255], [235, 218, 225, 255]],
    ];
    for (cone, pair) in pairs.iter().enumerate() {
        let [with, without] = [None, Some(cone)].map(|eye| least_difference(pair, eye));
        assert!(with > 50.0 && without < 12.0, "{cone}: {with} and {without}");
    }
    for theme in THEMES {
        let ages = theme.palette().ages;
        assert!(EYES.iter().any(|&eye| least_difference(&ages, eye) < 12.0));
    }
}

#[test]
fn the_colour_blind_scheme_stays_apart_for_every_dichromat() {
    for (theme, eye) in THEMES.into_iter().flat_map(|theme| EYES.map(|eye| (theme, eye))) {
        let palette = Scheme::ColourBlind.palette(theme);
        let ages = [&palette.ages[..], &[palette.board, palette.ghost]].concat();
        assert!(least_difference(&ages, eye) > EASY_TO_TELL, "{theme:?} {eye:?}");
        for name in ["WireWorld", "LifeHistory", "Langtons-Loops", "/2/3", "345/2/4"] {
            let rule = setup(name).rule;
            let states = 0..=rule.states().last();
            let colours: Vec<_> = states.map(|state| palette.of_rule(&rule, state)).collect();
            let least = least_difference(&colours, eye);
            assert!(least > EASY_TO_TELL, "{name} {theme:?} {eye:?}: {least}");
        }
    }
}

#[test]
fn in_every_scheme_live_cells_stand_out_from_the_board_and_from_the_afterglow() {
    for (scheme, theme) in Scheme::ALL.into_iter().flat_map(|it| THEMES.map(|theme| (it, theme))) {
        let palette = scheme.palette(theme);
        for cell in palette.ages.into_iter().chain([palette.cell, palette.ghost]) {
            assert!(contrast(cell, palette.board) >= 3.0, "{scheme:?} {theme:?}: {cell:?}");
            for glow in palette.afterglow.into_iter().flatten() {
                let difference = least_difference(&[cell, glow], None);
                assert!(difference > EASY_TO_TELL, "{scheme:?} {theme:?}: {cell:?} {glow:?}");
            }
        }
    }
}

fn showing(scheme: Scheme, id: &str, on: &str) -> Screen {
    let mut game = loaded_game(id, on);
    game.apply(Prefer::Scheme(scheme));
    Screen::new(game)
}

fn brightness(colour: Rgba) -> f64 {
    xyz(colour)[1]
}

#[test]
fn heat_rises_with_change_and_falls_with_time_but_not_with_edits() {
    let palette = Scheme::HeatMap.palette(Theme::Dark);
    let mut screen = showing(Scheme::HeatMap, "blinker", "Life:T20");
    screen.step(2);
    let warm = screen.colour(1, 0);
    screen.step(60);
    let hot = screen.colour(1, 0);
    assert!(brightness(hot) > 2.0 * brightness(warm), "{warm:?} {hot:?}");
    assert_eq!([screen.colour(0, 0), screen.colour(3, 3)], [palette.cell, palette.board]);
    click(&mut screen.game, 5, 5);
    assert_eq!((screen.colour(5, 5), screen.colour(1, 0)), (palette.cell, hot));
    click(&mut screen.game, 0, 0);
    screen.step(40);
    assert_ne!(screen.colour(1, 0), palette.board);
    screen.step(88);
    assert_eq!(screen.colour(1, 0), palette.board);
}

#[test]
fn a_glider_leaves_a_tail_at_every_zoom_and_speed_and_is_itself_seen_from_any_distance() {
    for scheme in [Scheme::Afterglow, Scheme::Embers, Scheme::HeatMap] {
        for (on, zoom, stride) in [("Life", 1.0, 1), ("Life", 0.01, 40), ("Life:T2048", 0.01, 40)] {
            let mut screen = showing(scheme, "glider", on);
            let about = screen.game.workspace().view().screen().middle();
            screen.game.apply(Look::Zoom { factor: zoom, about });
            assert_eq!(screen.game.workspace().view().scale().block > 2, zoom < 1.0);
            for step in 0..=12 {
                screen.game.apply(Play::GoTo(step * stride));
                tick(&mut screen.game, 1);
                screen.paint();
            }
            let viewport = screen.game.workspace().view().viewport().unwrap();
            let (shades, board) = (drawn(screen.game.board().engine(), viewport), dark_board());
            let blocks = || screen.pixels.iter().zip(&shades);
            let tail = blocks().filter(|&(&pixel, &shade)| shade == 0 && pixel != board).count();
            assert!(tail >= 5, "{scheme:?} on {on} at {zoom}: {tail}");
            assert!(blocks().all(|(&pixel, &shade)| shade == 0 || contrast(pixel, board) > 1.5));
        }
        let mut screen = showing(scheme, "glider", "Life");
        for _ in 0..7 {
            screen.game.apply(Look::Zoom { factor: 1e-3, about: [0.0; 2] });
            screen.game.apply(Look::Reveal(Point::ORIGIN));
            screen.step(1);
            assert!(screen.pixels.iter().any(|&pixel| contrast(pixel, dark_board()) > 1.5));
        }
    }
}

fn dark_board() -> Rgba {
    Theme::Dark.palette().board
}

#[test]
fn under_a_rule_with_states_colour_shows_the_state_unless_it_shows_heat() {
    for scheme in Scheme::ALL.into_iter().filter(|&it| it != Scheme::HeatMap) {
        let mut screen = showing(scheme, "star-wars-gun", "Life");
        screen.step(10);
        let (rule, palette) = (setup("345/2/4").rule, scheme.palette(Theme::Dark));
        let states = BTreeSet::from_iter((0..4).map(|state| palette.of_rule(&rule, state)));
        assert_eq!((states.len(), BTreeSet::from_iter(screen.pixels)), (4, states), "{scheme:?}");
    }
    // Icons, hexagons and ghosts go with a heat map too.
    for id in ["wireworld", "von-neumann", "snowflake"] {
        let mut screen = showing(Scheme::HeatMap, "block", "Life");
        screen.game.apply(Edit::open(Preset::all().find(|it| it.id == id).unwrap()));
        screen.game.apply(Pointer::PickUp(entry("block")));
        screen.game.apply(Pointer::MoveTo(Some(Point::ORIGIN)));
        screen.paint();
        let cold = BTreeSet::from_iter(screen.pixels.clone());
        screen.step(3);
        assert!(screen.pixels.iter().any(|pixel| !cold.contains(pixel)), "{id}");
    }
}

#[test]
fn a_picture_has_the_colours_that_the_screen_has() {
    for scheme in Scheme::ALL {
        let mut screen = showing(scheme, "r-pentomino", "Life:T40");
        screen.step(100);
        screen.game.outbox.effects.clear();
        let area = Some(Rect::centred(40, 40));
        let picture = Picture { scheme, area, ..at_scale(PictureFormat::Png, 1) };
        screen.game.apply(File::Export("a".into(), picture));
        let mut effects = std::iter::from_fn(|| screen.game.take_effect());
        let file =
            effects.find_map(|it| if let Effect::SaveFile(it) = it { Some(it) } else { None });
        let mut bytes = Vec::new();
        file.unwrap().prepare().unwrap()(&mut bytes).unwrap();
        assert!(png_image(&bytes).pixels == screen.pixels, "{scheme:?}");
    }
}

#[test]
fn a_loop_starts_with_the_tail_that_it_ends_with() {
    for scheme in [Scheme::Aurora, Scheme::HeatMap] {
        for (id, on) in [("glider", "Life"), ("lwss", "Life:P24"), ("pulsar", "Life:T32")] {
            let start = Snapshot::new(setup(on), entry(id).centred_cells());
            let looped = |scheme| {
                let picture =
                    Picture { scheme, has_grid: false, ..at_scale(PictureFormat::Gif, 4) };
                gif_frames(&export(&start, &picture).unwrap().bytes)
            };
            let lit = |(image, _): &(crate::export::Image, u16)| {
                image.pixels.len() - image.places_of(dark_board()).len()
            };
            let (traced, plain) = (looped(scheme), looped(Scheme::Plain));
            let counts: Vec<_> = traced.iter().map(lit).collect();
            assert!(counts.iter().zip(&plain).all(|(&it, plain)| it > lit(plain) * 9 / 8));
            // These two ships are their own mirror images after half a period.
            let half_way = counts[if id == "pulsar" { 1 } else { 2 }];
            assert!(counts[0].abs_diff(half_way) <= half_way / 8, "{scheme:?} {id}: {counts:?}");
        }
    }
}

#[test]
fn a_picture_too_large_for_a_past_has_only_the_colours_of_its_scheme() {
    let start = Snapshot::new(setup("Life"), entry("block").centred_cells());
    let picture = Picture {
        scheme: Scheme::Embers,
        area: Some(Rect::centred(2100, 2100)),
        scale: Some(Scale::PixelsACell(1)),
        ..Picture::new(PictureFormat::Png)
    };
    let image = png_image(&export(&start, &picture).unwrap().bytes);
    assert_eq!(image.places_of(Scheme::Embers.palette(Theme::Dark).cell).len(), 4);
}

#[test]
fn render_takes_a_scheme_and_runs_its_past() {
    let render = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vivarium"));
        command.args(["render", "-o", "-"]).args(arguments.split(' ')).assert()
    };
    let bytes = |arguments| render(arguments).success().get_output().stdout.clone();
    let palette = Scheme::Embers.palette(Theme::Light);
    let [glow, ..] = palette.afterglow.unwrap();
    let image = png_image(&bytes("blinker -g 1000 --colours embers --theme light --cell-size 1"));
    let counts = [palette.ages[3], palette.ages[0], glow].map(|it| image.places_of(it).len());
    assert_eq!(counts, [1, 2, 2]);
    let svg = bytes("blinker -g 1000 --colours embers --theme light --format svg");
    let fill = format!("fill='#{:02x}{:02x}{:02x}'", glow[0], glow[1], glow[2]);
    assert!(String::from_utf8(svg).unwrap().contains(&fill));
    assert_eq!(bytes("blinker -g 9"), bytes("blinker -g 9 --colours plain"));
    render("blinker --colours tartan").code(2);
    render("blinker --colours heat --format csv").code(1);
}
