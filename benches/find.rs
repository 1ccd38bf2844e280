//! How long `find` takes on one core: `cargo bench --no-default-features --bench find`.
//!
//! If `RLIFESRC` names that program, the last three cases are also raced against it.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use vivarium::find::{Finder, Outcome, Question, Request, Symmetry, Want};
use vivarium::library::Entry;
use vivarium::pattern::font::cells_of_text;
use vivarium::pattern::{Pattern, Rect};
use vivarium::rule::RuleSpec;

const TIME_LIMIT: Duration = Duration::from_secs(30);
/// A case is run again while it has taken less than this, and its best time counts.
const REPEATED_FOR: Duration = Duration::from_millis(250);
/// These are the width, the height, the period and the move downwards.
const RACES: [(&str, [u32; 4]); 3] = [
    ("no period 3 in 5 × 5", [5, 5, 3, 0]),
    ("period 3 in 7 × 7", [7, 7, 3, 0]),
    ("c/3 ship in 16 × 5", [16, 5, 3, 1]),
];

fn main() {
    println!("{:<36}{:>12}{:>12}  outcome", "case", "ms", "goal");
    for word in ["BACKGROUND", "WASHINGTON", "STRAWBERRY"] {
        case(&format!("parent of {word}"), 1000, &parent(cells_of_text(word).unwrap(), 1, 2));
    }
    for word in ["HELLO", "MARIA", "WORLD", "SARAH", "JAMES", "שמואל"] {
        case(
            &format!("3 generations back, {word}"),
            10_000,
            &parent(cells_of_text(word).unwrap(), 3, 3),
        );
    }
    case("10 × 10 Garden of Eden", 10_000, &parent(built_in("garden-of-eden"), 1, 2));
    let area = Rect { x: 24, y: 10, width: 20, height: 20 };
    let (reaction, part) = (built_in("gosper-gun"), built_in("eater"));
    case("eaters by a Gosper gun, 20 × 20", 30_000, &Question::Placements { reaction, part, area });
    for (name, [width, height, period, dy]) in RACES {
        let (area, symmetry) = (Rect::centred(width.into(), height.into()), Symmetry::None);
        let (dy, on, off) = (dy.into(), vec![], vec![]);
        case(name, 30_000, &Question::Periodic { period, dx: 0, dy, area, symmetry, on, off });
    }
    if let Ok(peer) = std::env::var("RLIFESRC") {
        race(&peer);
    }
}

fn built_in(id: &str) -> Pattern {
    Pattern::clone(&Entry::find(id).unwrap().cells)
}

fn parent(target: Pattern, generations: u32, margin: u32) -> Question {
    Question::Parent {
        area: target.bounds().unwrap(),
        target,
        generations,
        margin,
        is_loose: false,
    }
}

fn best_milliseconds(mut work: impl FnMut()) -> f64 {
    let (first, mut best) = (Instant::now(), Duration::MAX);
    while first.elapsed() < REPEATED_FOR {
        let started = Instant::now();
        work();
        best = best.min(started.elapsed());
    }
    1000.0 * best.as_secs_f64()
}

fn case(name: &str, goal: u32, question: &Question) {
    let mut outcome = Outcome::Unknown;
    let time = best_milliseconds(|| {
        let (setup, started) = (RuleSpec::default().into(), Instant::now());
        let request = Request { setup, generation: 0, question: question.clone(), seed: 0 };
        let stop = || started.elapsed() > TIME_LIMIT;
        outcome = Finder::new(request).unwrap().next(Want::Another, &stop);
    });
    let outcome = match outcome {
        Outcome::Found(find) => format!("{} cells", find.cells.population()),
        other => format!("{other:?}"),
    };
    println!("{name:<36}{time:>12.1}{goal:>12}  {outcome}");
}

fn time_of(program: &str, arguments: &str) -> f64 {
    best_milliseconds(|| {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
        command.status().expect("the program starts");
    })
}

/// Times whole processes. The peer gets its defaults, and then the best of its orders and choices.
fn race(peer: &str) {
    let own = env!("CARGO_BIN_EXE_vivarium");
    println!("\n{:<24}{:>10}{:>20}{:>16}", "ms", "vivarium", "rlifesrc, defaults", "at its best");
    let trivial = ("start-up, on 1 × 1", [1, 1, 1, 0]);
    for (name, [width, height, period, dy]) in RACES.into_iter().chain([trivial]) {
        let kind = if dy == 0 { "oscillator".into() } else { format!("spaceship --move 0,{dy}") };
        let ours = time_of(own, &format!("find {kind} --period {period} --box {width}x{height}"));
        let question = format!("{width} {height} {period} 0 {dy}");
        // A ship has no diagonal order, and by rows this one takes the peer far longer.
        let orders = if dy == 0 { &["row", "column", "diagonal"][..] } else { &["column"] };
        let settings =
            orders.iter().flat_map(|order| ["alive", "dead"].map(|first| (order, first)));
        let best = settings
            .map(|(order, first)| time_of(peer, &format!("-o {order} -c {first} {question}")))
            .fold(f64::INFINITY, f64::min);
        println!("{name:<24}{ours:>10.1}{:>20.1}{best:>16.1}", time_of(peer, &question));
    }
}
