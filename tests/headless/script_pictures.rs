//! Labels in PNG, GIF and SVG, from the game and from the command line.

use assert_cmd::Command;
use vivarium::export::{Picture, PictureFormat};
use vivarium::game::{Annotate, Effect, File};
use vivarium::raster::{Rgba, Theme, label_colour};

use crate::export::{gif_frames, png_image};
use crate::scripts::with_script;

const RED: Rgba = [255, 0, 0, 255];

fn rendered(script: &str, options: &str) -> Vec<u8> {
    let mut command = Command::cargo_bin("vivarium").unwrap();
    command.args(["render", "-", "-o", "-"]).args(options.split_whitespace());
    let file = format!("#C [[ COLOR LABEL Red {script} ]]\nx = 2, y = 2\n2o$2o!");
    command.write_stdin(file).assert().success().get_output().stdout.clone()
}

fn middle(places: &[(usize, usize)]) -> [usize; 2] {
    let along = |of: fn(&(usize, usize)) -> usize| {
        places.iter().map(of).min().unwrap().midpoint(places.iter().map(of).max().unwrap())
    };
    [along(|it| it.0), along(|it| it.1)]
}

#[test]
fn a_label_is_centred_on_its_cell_and_turned_by_its_angle() {
    let ink = |angle| {
        let script = format!("LABELANGLE {angle} LABEL 5 -3 10 \"HHHHH\"");
        png_image(&rendered(&script, "--area=-10,-10,30,20 --cell-size 10")).places_of(RED)
    };
    for (places, is_upright) in [(ink(0), false), (ink(90), true)] {
        let [x, y] = middle(&places);
        assert!(x.abs_diff(155) <= 1 && y.abs_diff(75) <= 1, "{x} {y}");
        assert_eq!(places.iter().any(|it| it.1 > 100), is_upright);
    }
}

#[test]
fn a_picture_makes_room_for_labels_unless_they_are_left_out() {
    let script = "LABEL 0 -20 8 \"above\"";
    let with = png_image(&rendered(script, "--cell-size 8"));
    let ink = with.places_of(RED);
    assert!(ink.len() > 50 && ink.iter().all(|&(x, y)| x > 0 && x < with.width - 1 && y > 0));
    assert!(
        png_image(&rendered(script, "--cell-size 8 --no-labels"))
            == png_image(&rendered("", "--cell-size 8"))
    );
}

#[test]
fn a_few_small_labels_are_enlarged_and_a_crowd_of_them_is_left_out() {
    let sizes = |count| {
        let script =
            String::from_iter((0..count).map(|it| format!("LABEL 0 {} 16 \"a\" ", 20 * it)));
        let svg =
            String::from_utf8(rendered(&script, "--format svg --area=-9,-9,20,400 --cell-size 1"));
        let svg = svg.unwrap();
        (svg.matches("<text").count(), svg.matches("font-size='12.0'").count())
    };
    assert_eq!([16, 17].map(sizes), [(16, 16), (0, 0)]);
}

#[test]
fn hebrew_runs_from_right_to_left() {
    // A lamed is the only letter that rises above the others, so it marks where the word begins.
    let ink = png_image(&rendered("LABEL 0 -5 4 \"לבבבב\"", "--cell-size 8")).places_of(RED);
    assert!(ink[0].0 > middle(&ink)[0] + 20);
}

#[test]
fn a_gif_moves_its_labels_and_keeps_their_times() {
    let script = "LABELTRACK 2 0 LABELT 1 3 0 LABEL 0 -4 8 \"H\"";
    let frames =
        gif_frames(&rendered(script, "--format gif --frames 5 --area=-8,-8,24,12 --cell-size 8"));
    let ink: Vec<_> = frames.iter().map(|(frame, _)| frame.places_of(RED)).collect();
    assert!(ink[0].is_empty() && ink[4].is_empty());
    assert_eq!(middle(&ink[3])[0] - middle(&ink[1])[0], 32);
}

#[test]
fn an_svg_has_the_words_as_text() {
    let svg = rendered(r#"LABEL 0 -4 8 "<script>&\n2" LABEL 0 6 8 "שלום 1""#, "--format svg");
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains(">&lt;script&gt;&amp;</text>") && !svg.contains("<script"));
    let hebrew = svg.lines().find(|line| line.contains(">שלום 1</text>")).unwrap();
    assert!(hebrew.contains("direction='rtl'") && hebrew.contains("fill='#ff0000'"));
}

#[test]
fn absurd_labels_still_give_a_picture() {
    let long = "W".repeat(5000);
    let script = format!(
        "LABEL 4e18 -4e18 1 \"far\" LABEL 0 0 1 \"\" LABELSIZE 1e9 LABELANGLE 45 LABEL 0 0 -1e15 \"{long}\""
    );
    let image = png_image(&rendered(&script, ""));
    let is_reddish = |&&[red, green, ..]: &&Rgba| red > green.saturating_add(30);
    assert!(image.width <= 1024 && image.pixels.iter().filter(is_reddish).count() > 100);
}

#[test]
fn the_game_exports_labels_while_it_shows_them() {
    let mut game = with_script("LABEL 0 0 8 \"word\"");
    for is_shown in [true, false] {
        game.apply(Annotate::ShowLabels(is_shown));
        game.apply(File::Export("a".into(), Picture::new(PictureFormat::Svg)));
        let mut bytes = Vec::new();
        while let Some(effect) = game.take_effect() {
            if let Effect::SaveFile(request) = effect {
                request.prepare().unwrap()(&mut bytes).unwrap();
            }
        }
        let svg = String::from_utf8(bytes).unwrap();
        assert_eq!((svg.contains("<path"), svg.contains(">word<")), (true, is_shown));
    }
}

#[test]
fn every_colour_can_be_read_in_both_themes() {
    let luminance = |colour: Rgba| {
        let linear = colour.map(|it| ((f64::from(it) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    };
    for style in
        ["Yellow", "DarkRed", "Blue", "0 0 0", "255 255 255", "#808080", "Orange LABELALPHA 0"]
    {
        let game = with_script(&format!("COLOR LABEL {style} LABEL 0 0 8 \"a\""));
        assert!(game.workspace().script().ignored.is_empty());
        for board in [Theme::Dark, Theme::Light].map(|theme| theme.palette().board) {
            let ink = label_colour(&game.workspace().script().labels[0], board);
            let ratio = luminance(ink) / luminance(board);
            assert!(ratio.max(ratio.recip()) >= 4.45, "{style}");
        }
    }
}

#[test]
fn the_command_line_warns_of_a_script_that_would_change_the_cells() {
    let mut command = Command::cargo_bin("vivarium").unwrap();
    let run =
        command.args(["run", "-"]).write_stdin("#C [[ KILLGLIDERS ]]\n3o!").assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("KILLGLIDERS"));
}
