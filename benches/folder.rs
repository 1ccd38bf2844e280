//! How soon a folder of 5,000 files is listed, and what the Library's frames cost while it scrolls:
//! `cargo bench --no-default-features --features ui --bench folder [-- DIR]`.
//!
//! A frame is the game's jobs, the whole overlay and its tessellation, without the GPU. Frames come
//! 60 times a second. Among the files are large ones, damaged ones and gzip bombs. The same files
//! are then shown from a zip.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Event, MouseWheelUnit, RawInput, Rect, TouchPhase, pos2, vec2};
use flate2::Compression;
use flate2::write::GzEncoder;
use vivarium::format::{Document, write_rle};
use vivarium::game::{Browse, Command, FRAME_BUDGET, Game, Launch, Settings, TICK};
use vivarium::library::Entry;
use vivarium::pattern::{self, Soup};
use vivarium::task::Budget;
use vivarium::ui::Interface;

const FILES: usize = 5000;
const SCREEN: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1920.0, 1080.0));
/// The list moves this many points a frame, which is nearly two rows.
const SCROLL: f32 = 160.0;
const MOST_LISTING: Duration = Duration::from_secs(1);
const MOST_FRAME: Duration = Duration::from_millis(50);

fn main() {
    let scratch = tempfile::tempdir().expect("there is a folder for temporary files");
    let given = std::env::args().skip(1).find(|word| word != "--bench");
    let places = given.map_or_else(|| make_files(scratch.path()), |it| vec![it.into()]);
    let mut is_met = true;
    for place in places {
        is_met &= measure(&place);
    }
    println!("Listed within {MOST_LISTING:?}, and no frame over {MOST_FRAME:?}: {is_met}");
    assert!(is_met);
}

fn contents_of(number: usize, bomb: &[u8]) -> Vec<u8> {
    let soup =
        |side| Soup { seed: number as u64, percent: 35 }.fill(pattern::Rect::centred(side, side));
    let entry = &Entry::all()[number % Entry::all().len()];
    let mut document = match number {
        _ if number % 1000 == 7 => return bomb.to_vec(),
        _ if number % 1000 == 8 => return "bo$".repeat(4 << 20).into(),
        _ if number % 100 == 9 => return "x = 3, y = 3\nbo$2b?".into(),
        _ if number % 250 == 10 => Document { pattern: soup(2048), ..Document::default() },
        _ if number.is_multiple_of(2) => {
            Document { pattern: soup(16 + number as u64 % 200), ..Document::default() }
        }
        _ => {
            let mut document = Document { pattern: entry.centred_cells(), ..Document::default() };
            document.spec.rule = entry.rule.clone();
            document
        }
    };
    document.about.comments = vec![entry.description().to_string(), format!("p{}", number % 60)];
    let mut text = Vec::new();
    write_rle(&document, &mut text).expect("memory takes it");
    text
}

/// Returns a folder and a zip with the same files.
fn make_files(scratch: &Path) -> Vec<std::path::PathBuf> {
    let (folder, zip) = (scratch.join("patterns"), scratch.join("patterns.zip"));
    let mut member = GzEncoder::new(Vec::new(), Compression::best());
    member.write_all(&vec![b' '; 1 << 20]).unwrap();
    let bomb = member.finish().unwrap().repeat(1000);
    let mut archive = rawzip::ZipArchiveWriter::new(std::fs::File::create(&zip).unwrap());
    for number in 0..FILES {
        let name = format!("part-{}/pattern-{number}.rle", number / 500);
        let (path, bytes) = (folder.join(&name), contents_of(number, &bomb));
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, &bytes).unwrap();
        let (mut entry, config) = archive.new_file(name.as_str()).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(&bytes).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    vec![folder, zip]
}

struct Window {
    game: Game,
    interface: Interface,
    context: egui::Context,
    commands: Vec<Command>,
    opened: Instant,
    costs: Vec<Duration>,
    /// The overlay has made this many pictures.
    textures: usize,
}

impl Window {
    fn frame(&mut self, events: Vec<Event>) {
        let started = Instant::now();
        self.commands.drain(..).for_each(|command| self.game.route(command));
        self.game.tick(Budget::of(2 * FRAME_BUDGET));
        let time = Some(self.opened.elapsed().as_secs_f64());
        let input = RawInput { screen_rect: Some(SCREEN), events, time, ..RawInput::default() };
        let mut output = self.context.run_ui(input, |ui| {
            self.commands.extend(self.interface.show(ui.ctx(), self.game.view()));
        });
        let made =
            output.textures_delta.set.iter().filter(|it| *it.0 != egui::TextureId::default());
        self.textures += made.count();
        output.textures_delta.clear();
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
        self.costs.push(started.elapsed());
        std::thread::sleep(TICK.saturating_sub(started.elapsed()));
    }

    /// Prints what the frames since the last report cost, and says whether they were quick enough.
    fn report(&mut self, what: &str) -> bool {
        let mut costs = std::mem::take(&mut self.costs);
        costs.sort_unstable();
        let (median, worst) = (costs[costs.len() / 2], costs[costs.len() - 1]);
        println!("  {what}: {} frames, median {median:.1?}, worst {worst:.1?}", costs.len());
        worst <= MOST_FRAME
    }
}

fn measure(place: &Path) -> bool {
    let mut window = Window {
        game: Launch::default().start(Settings::default(), 1),
        interface: Interface::default(),
        context: egui::Context::default(),
        commands: Vec::new(),
        opened: Instant::now(),
        costs: Vec::new(),
        textures: 0,
    };
    (0..5).for_each(|_| window.frame(vec![Event::PointerMoved(pos2(1750.0, 500.0))]));
    window.costs.clear();

    let started = Instant::now();
    window.commands.push(Browse::Add(place.into()).into());
    while window.game.folders.in_sight().is_empty() {
        window.frame(Vec::new());
        let folders = &window.game.folders;
        assert!(folders.awaits_a_listing() || !folders.found().files.is_empty(), "no patterns");
    }
    let (listing, count) = (started.elapsed(), window.game.folders.found().files.len());
    println!("{}: {count} files", place.file_name().unwrap_or_default().display());
    let mut is_met = window.report(&format!("listed and on show after {listing:.0?}"));

    // The search's index is being made meanwhile, as it is for a user.
    window.textures = 0;
    while window.game.folders.in_sight().end < count {
        window.frame(vec![Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -SCROLL),
            phase: TouchPhase::Move,
            modifiers: Default::default(),
        }]);
    }
    is_met &= window.report(&format!("scrolled to the end, making {} pictures", window.textures));

    let field = pos2(1650.0, 120.0);
    let press = |pressed| Event::PointerButton {
        pos: field,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: Default::default(),
    };
    for event in [Event::PointerMoved(field), press(true), press(false)] {
        window.frame(vec![event]);
    }
    "p30".chars().for_each(|letter| window.frame(vec![Event::Text(letter.into())]));
    while window.game.jobs.is_busy() || !window.commands.is_empty() {
        window.frame(Vec::new());
    }
    assert_eq!(window.game.folders.filter().search, "p30", "the click missed the search field");
    let found = window.game.folders.found().files.len();
    is_met &= window.report(&format!("a search for p30 found {found}"));
    is_met && listing <= MOST_LISTING
}
