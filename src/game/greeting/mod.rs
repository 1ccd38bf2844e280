//! "Write a message": a scatter of cells that turns into some words. The code calls it a greeting,
//! since a `Message` is something that the game says.
//!
//! A greeting is an ordinary pattern whose script stops at the words, so it travels in links and
//! files, and comes back from storage.

mod routing;
mod scatter;
mod search;

use std::time::Duration;

use self::scatter::{Scatter, life_on_the_plane};
use self::search::ScatterSearch;
use super::background_finder::BackgroundFinder;
use super::opening::Opening;
use crate::format::script::Anchor;
use crate::format::{About, Document};
use crate::pattern::Rect;
use crate::pattern::font::lines_of_text;
use crate::text::Message;

/// This comment marks a greeting. Links hold it, so it must never change.
const MARK: &str = "These cells turn into a message.";

#[derive(Clone, Debug, PartialEq)]
pub enum Greet {
    /// Looks for a scatter that turns into this text, and plays it in a new tab.
    Write(String),
    Cancel,
    /// Plays the greeting on show from its start.
    Again,
    /// Makes a GIF of it, for the share sheet on a touch screen and otherwise for a file.
    Gif,
}

/// Holds the greeting that is being written.
#[derive(Default)]
pub struct GreetingWriter {
    state: Writing,
    finished: u64,
}

#[derive(Default)]
enum Writing {
    #[default]
    Idle,
    Searching(Box<ScatterSearch>),
    Failed(Message),
}

impl GreetingWriter {
    pub fn is_idle(&self) -> bool {
        matches!(self.state, Writing::Idle)
    }

    /// Returns the furthest past that the search has found so far, if there is a search.
    pub(crate) fn best(&self) -> Option<&Scatter> {
        if let Writing::Searching(search) = &self.state { Some(search.best()) } else { None }
    }

    pub fn failure(&self) -> Option<&Message> {
        if let Writing::Failed(cause) = &self.state { Some(cause) } else { None }
    }

    /// Counts the greetings that have been written.
    pub(crate) fn finished(&self) -> u64 {
        self.finished
    }

    pub(super) fn next_poll_in(&self) -> Option<Duration> {
        self.best().map(|_| BackgroundFinder::POLL_EVERY)
    }

    fn write(&mut self, text: &str, seed: u64) {
        let lines = lines_of_text(text).map_err(Message::from);
        self.state = match lines.and_then(|lines| ScatterSearch::start(lines, seed)) {
            Ok(search) => Writing::Searching(search.into()),
            Err(cause) => Writing::Failed(cause),
        };
    }

    fn take_scatter(&mut self) -> Option<Scatter> {
        let Writing::Searching(search) = &mut self.state else { return None };
        let outcome = search.poll()?;
        self.state = outcome.as_ref().err().cloned().map_or(Writing::Idle, Writing::Failed);
        self.finished += u64::from(outcome.is_ok());
        outcome.ok()
    }
}

/// The words themselves would give the secret away.
pub(super) fn name() -> Message {
    Message::new("greeting-name")
}

pub(super) fn is_marked(about: &About) -> bool {
    about.comments.first().is_some_and(|comment| comment == MARK)
}

/// Asks for a viewer that the cells nearly fill, so that they nearly fill any smaller screen too.
fn view_of(cells: Rect) -> String {
    const LARGEST_ZOOM: u64 = 20;
    const WIDEST_VIEWER: u64 = 1280;
    // A cell's size may be rounded up to whole pixels.
    let [width, height] = [cells.width, cells.height].map(|side| side + side / 5);
    let zoom = (WIDEST_VIEWER / width.max(height)).min(LARGEST_ZOOM);
    format!("WIDTH {} HEIGHT {} ZOOM {zoom}", width * zoom, height * zoom)
}

impl From<Scatter> for Opening {
    fn from(Scatter { cells: pattern, generations }: Scatter) -> Self {
        let view = pattern.bounds().map(view_of).unwrap_or_default();
        let script = format!("[[ {view} AUTOSTART GPS 1 STOP {generations} PAUSE 1 ]]");
        let about = About {
            name: Some(name().to_string()),
            author: None,
            comments: vec![MARK.into(), script],
            anchor: Some(Anchor::new(pattern.bounds(), 0)),
        };
        let spec = life_on_the_plane().into();
        Self::of_file(Document { pattern, spec, about, ..Document::default() }, None)
    }
}
