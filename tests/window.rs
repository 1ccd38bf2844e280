//! The real binary in a real window, on a display of the test's own. `.ci/run` installs what this
//! needs (Xvfb, Openbox, xdotool, ImageMagick, a software Vulkan driver) and runs it.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use vivarium::raster::{Rgba, Theme};

/// Only so that a failure ends. Software rendering is slow, so tests wait for states, never for times.
const PATIENCE: Duration = Duration::from_secs(120);
const WIDTH: usize = 1280;
/// A part of the board that no panel or notice covers: columns, then rows.
const CLEAR_AREA: [std::ops::Range<usize>; 2] = [120..900, 160..640];

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "never saw {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

struct Desktop {
    display: String,
    home: TempDir,
    processes: Vec<Process>,
}

impl Desktop {
    fn start() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .spawn()
            .map(Process)
            .expect("Xvfb");
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self {
            display: format!(":{number}"),
            home: tempfile::tempdir().unwrap(),
            processes: vec![server],
        };
        desktop.processes.push(
            desktop
                .command("openbox")
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .map(Process)
                .expect("openbox"),
        );
        wait_for("a window manager", || desktop.output("xdotool", "get_num_desktops"));
        desktop
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LANGUAGE", "en");
        for variable in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"] {
            command.env(variable, self.home.path());
        }
        command
    }

    fn output(&self, program: &str, arguments: &str) -> Option<Vec<u8>> {
        let output = self.command(program).args(arguments.split(' ')).output().expect(program);
        output.status.success().then_some(output.stdout)
    }

    fn launch(&self, arguments: &[&str]) -> Game<'_> {
        self.launch_by(self.command(env!("CARGO_BIN_EXE_vivarium")).args(arguments))
    }

    fn launch_by(&self, command: &mut Command) -> Game<'_> {
        let process = command.spawn().map(Process).unwrap();
        let id = wait_for("the window", || {
            self.output("xdotool", "search --onlyvisible --name Vivarium$")
        });
        Game { desktop: self, process, window: String::from_utf8(id).unwrap().trim().to_owned() }
    }
}

struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    window: String,
}

impl Game<'_> {
    fn act(&self, script: &str) {
        self.desktop
            .output(
                "xdotool",
                &script.replace("mousemove", &format!("mousemove --window {}", self.window)),
            )
            .expect(script);
    }

    /// The pixels of the clear area that have one of these colours.
    fn pixels_in(&self, colours: &[Rgba]) -> Vec<(usize, usize)> {
        let picture = self
            .desktop
            .output("import", &format!("-silent -window {} -depth 8 rgb:-", self.window))
            .unwrap_or_default();
        let [columns, rows] = CLEAR_AREA;
        let is_wanted = |pixel: &[u8]| colours.iter().any(|colour| colour[..3] == *pixel);
        let places = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
        places
            .filter(|(x, y)| {
                picture.get(3 * (y * WIDTH + x)..3 * (y * WIDTH + x + 1)).is_some_and(is_wanted)
            })
            .collect()
    }

    fn wait_for_cells(&self, what: &str, theme: Theme, is_right: impl Fn(usize, usize) -> bool) {
        wait_for(what, || {
            let palette = theme.palette();
            let lit = self.pixels_in(&palette.ages);
            // A window that has not been drawn yet is not an empty board.
            self.pixels_in(&[palette.board]).first()?;
            let extent = |axis: fn(&(usize, usize)) -> usize| {
                lit.iter()
                    .map(axis)
                    .max()
                    .zip(lit.iter().map(axis).min())
                    .map_or(0, |(max, min)| max - min + 1)
            };
            is_right(extent(|place| place.0), extent(|place| place.1)).then_some(())
        });
    }
}

#[test]
#[ignore = "needs an X server and tools; .ci/run runs it"]
fn a_player_draws_steps_runs_and_finds_their_settings_again() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&[]);
    game.wait_for_cells("the classics", Theme::Dark, |width, height| width > 500 && height > 300);
    game.act(&format!("windowactivate --sync {} mousemove 500 400 key c", game.window));
    game.wait_for_cells("an empty board", Theme::Dark, |width, _| width == 0);

    // The window manager holds a press for a moment, and the pointer must not outrun it.
    game.act("mousedown 1");
    game.wait_for_cells("one cell", Theme::Dark, |width, _| (1..9).contains(&width));
    // Cells are 9 pixels wide, one of which is the grid line.
    game.act("mousemove 518 400 mouseup 1 mousemove 200 200");
    game.wait_for_cells("three in a row", Theme::Dark, |width, height| (width, height) == (26, 8));
    game.act("key n");
    game.wait_for_cells("three in a column", Theme::Dark, |width, height| {
        (width, height) == (8, 26)
    });
    game.act("key space");
    wait_for("the middle cell grow old", || {
        (game.pixels_in(&Theme::Dark.palette().ages[3..]).len() == 64).then_some(())
    });
    game.act("key ctrl+z key ctrl+z key ctrl+z key ctrl+z");
    game.wait_for_cells("the classics again", Theme::Dark, |width, _| width > 500);

    game.act(&format!("windowsize {} 1280 560", game.window));
    // Only newborn cells count: the Start button, now in the clear area, has the colour of older ones.
    wait_for("the board fit a lower window", || {
        let leftmost =
            game.pixels_in(&Theme::Dark.palette().ages[..1]).iter().map(|place| place.0).min();
        leftmost.filter(|&x| x > 260)
    });
    game.act(&format!("windowsize {} 1280 800", game.window));

    game.wait_for_cells("the board fit the window again", Theme::Dark, |width, height| {
        width > 600 && height > 380
    });
    // The pointer rests on the button until the game sleeps.
    game.act("mousemove 1180 26 sleep 4 click 1");
    game.wait_for_cells("the light theme", Theme::Light, |width, _| width > 500);
    game.act("key alt+F4");
    assert!(wait_for("the game close", || game.process.0.try_wait().unwrap()).success());
    desktop
        .launch(&[])
        .wait_for_cells("the light theme again", Theme::Light, |width, _| width > 500);
}

#[test]
#[ignore = "needs an X server and tools; .ci/run runs it"]
fn the_view_finds_a_glider_after_a_leap_on_the_infinite_plane() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["glider"]);
    let is_glider = |width: usize, height: usize| width > 20 && width == height;
    game.wait_for_cells("the glider", Theme::Dark, is_glider);
    game.act(&format!("windowactivate --sync {} key ctrl+g", game.window));
    wait_for("the dialog dim the board", || {
        game.pixels_in(&Theme::Dark.palette().ages[..1]).is_empty().then_some(())
    });
    game.act("type --delay 200 1e15");
    game.act("key Return");
    game.wait_for_cells("the glider again", Theme::Dark, |width, _| width > 20);
    game.act("key ctrl+z");
    game.wait_for_cells("the glider at the start", Theme::Dark, is_glider);
}

#[test]
#[ignore = "needs an X server and tools; .ci/run runs it"]
fn a_drawing_outlives_a_killed_game() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.wait_for_cells("the classics", Theme::Dark, |width, _| width > 500);
    game.act(&format!("windowactivate --sync {} mousemove 500 400 key c", game.window));
    game.wait_for_cells("an empty board", Theme::Dark, |width, _| width == 0);
    game.act("click 1");
    let is_one_cell = |width: usize, _| (1..9).contains(&width);
    game.wait_for_cells("one cell", Theme::Dark, is_one_cell);
    wait_for("the autosave", || {
        let mut files =
            std::fs::read_dir(desktop.home.path().join("vivarium/shelf")).ok()?.flatten();
        files.find(|file| file.file_name().to_string_lossy().starts_with("board"))
    });
    drop(game);
    wait_for("the window go", || {
        desktop.output("xdotool", "search --name Vivarium$").is_none().then_some(())
    });

    let game = desktop.launch(&[]);
    game.wait_for_cells("a fresh start", Theme::Dark, |width, _| width > 500);
    game.act(&format!("windowactivate --sync {} mousemove 570 130 sleep 1 click 1", game.window));
    game.wait_for_cells("the cell again", Theme::Dark, is_one_cell);
}

#[test]
#[ignore = "needs an X server and tools; .ci/run runs it"]
fn a_sleeping_game_hears_signals_and_keeps_its_board_however_many_come() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["glider"]);
    game.wait_for_cells("the glider", Theme::Dark, |width, _| width > 20);
    // The game sleeps once its notice has gone.
    game.act(&format!("windowactivate --sync {} key n sleep 8", game.window));
    let folder = desktop.home.path().join("vivarium/shelf");
    let id = game.process.0.id();
    for signal in ["-INT", "-TERM"] {
        desktop.output("sh", &format!("-c kill\t{signal}\t{id}"));
    }
    assert!(wait_for("the game end", || game.process.0.try_wait().unwrap()).success());
    let stored = std::fs::read_dir(folder).unwrap().next().unwrap().unwrap().path();
    assert!(std::fs::read_to_string(stored).unwrap().contains("generation:1,"));
}

#[test]
#[ignore = "needs an X server and tools; .ci/run runs it"]
fn without_a_graphics_driver_the_game_says_so() {
    let desktop = Desktop::start();
    let mut game = desktop.command(env!("CARGO_BIN_EXE_vivarium"));
    let nothing = desktop.home.path().join("no-driver.json");
    let output =
        game.env("VK_DRIVER_FILES", &nothing).env("VK_ICD_FILENAMES", &nothing).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("no graphics adapter") && !said.contains("panicked"), "{said}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
#[ignore = "needs an X server and tools; .ci/run runs it"]
fn a_window_wider_than_the_largest_texture_is_held_back_and_plays_on() {
    let desktop = Desktop::start();
    // This holds any driver to textures of 2048 pixels.
    let game = desktop.launch_by(
        desktop.command(env!("CARGO_BIN_EXE_vivarium")).env("WGPU_SETTINGS_PRIO", "webgl2"),
    );
    game.wait_for_cells("the classics", Theme::Dark, |width, _| width > 500);
    game.act(&format!("windowsize {} 2200 560", game.window));
    wait_for("the window held to 2048 pixels", || {
        let geometry = desktop.output("xdotool", &format!("getwindowgeometry {}", game.window))?;
        String::from_utf8(geometry).unwrap().contains("2048x560").then_some(())
    });
    game.act(&format!("windowsize {} 1280 800", game.window));
    game.wait_for_cells("the classics again", Theme::Dark, |width, _| width > 500);
    game.act(&format!("windowactivate --sync {} key c", game.window));
    game.wait_for_cells("an empty board", Theme::Dark, |width, _| width == 0);
}
