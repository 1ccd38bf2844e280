//! A progress bar on standard error, if that is a terminal.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::engine::{Budget, Engine, Halt};
use crate::text::Message;

const REDRAW_EVERY: Duration = Duration::from_millis(100);
/// A shorter run would only make the terminal flicker.
const SHOWN_AFTER: Duration = Duration::from_millis(300);

pub fn advance_with_progress(engine: &mut dyn Engine, target: u64) -> Result<(), Halt> {
    if !std::io::stderr().is_terminal() {
        return engine.advance_to(target, Budget::UNLIMITED);
    }
    let (first, started) = (engine.generation(), Instant::now());
    let style = ProgressStyle::with_template("{elapsed:>3} {bar:24} {percent:>3}% {wide_msg}");
    let bar = ProgressBar::new(target - first)
        .with_style(style.expect("the template is fixed"))
        .with_finish(ProgressFinish::AndClear);
    while engine.generation() < target {
        if started.elapsed() >= SHOWN_AFTER {
            let message = Message::new("cli-progress")
                .with("generation", engine.generation())
                .with("engine", engine.name())
                .with("megabytes", engine.heap_bytes().div_ceil(1 << 20));
            bar.set_message(message.to_string());
            bar.set_position(engine.generation() - first);
        }
        engine.advance_to(target, Budget::of(REDRAW_EVERY))?;
    }
    Ok(())
}
