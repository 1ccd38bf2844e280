//! Opening and saving files. The platform finds and moves the bytes; all else is here.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{Edit, Effect, File, Notice, Opening, Session};
use crate::engine::{Budget, Snapshot};
use crate::format::{About, Document, Encoding, Link, Reading};
use crate::rule::Rule;
use crate::text::Message;

/// What reading may take of each frame.
const READING_BUDGET: Duration = Duration::from_millis(12);
/// A file that is read sooner is open before its progress could be seen.
const SHOWN_AFTER: Duration = Duration::from_millis(200);

/// Where the cells on a board came from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    pub about: About,
    pub file: Option<Place>,
    /// Saving over the file would lose something else that is in it.
    pub file_has_more: bool,
    /// The rule in the file. Under another, the board is no longer that pattern.
    pub file_rule: Rule,
}

/// A file. In the browser it has only a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub name: String,
    pub path: Option<PathBuf>,
}

impl From<PathBuf> for Place {
    fn from(path: PathBuf) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Self { name, path: Some(std::path::absolute(&path).unwrap_or(path)) }
    }
}

/// A board to write. Without a path, the user is asked for one, or it is downloaded.
#[derive(Clone, Debug, PartialEq)]
pub struct Saving {
    pub place: Place,
    snapshot: Snapshot,
    origin: Arc<Origin>,
}

impl Saving {
    /// What to write, and how, by the extension of its name.
    pub fn prepare(&self) -> Result<(Document, Encoding), Message> {
        let Snapshot { setup, generation, cells } = self.snapshot.clone();
        let (pattern, about) = (Arc::unwrap_or_clone(cells), self.origin.about.clone());
        let document = Document { pattern, spec: setup.into(), generation, about, has_more: false };
        let encoding =
            Encoding::for_name(&self.place.name).ok_or(Message::new("save-unknown-extension"))?;
        encoding.check(&document).map(|()| (document, encoding))
    }
}

/// Tells one request for a file from a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

pub(super) struct Loading {
    /// `None` for the clipboard.
    place: Option<Place>,
    /// `None` until the bytes arrive.
    reading: Option<Reading>,
    elapsed: Duration,
}

impl Loading {
    fn name(&self) -> Message {
        let named = |place: &Place| Message::new("verbatim").with("text", place.name.as_str());
        self.place.as_ref().map_or(Message::new("clipboard-name"), named)
    }
}

impl Session {
    /// What is being opened and the share that is done, once it has lasted long enough to show.
    pub fn loading(&self) -> Option<(Message, f32)> {
        let loading = self.loading.as_ref().filter(|loading| loading.elapsed >= SHOWN_AFTER)?;
        Some((loading.name(), loading.reading.as_ref().map_or(0.0, Reading::share_done)))
    }

    /// Says why, if the board cannot be saved this way.
    pub fn check_encoding(&self, encoding: Encoding) -> Result<(), Message> {
        encoding.check_rule(self.board.setup().into())?;
        encoding.check_size(self.board.population(), self.board.engine().bounds())
    }

    /// The file that Save writes without asking.
    pub fn home(&self) -> Option<&Place> {
        let is_fit = |place: &&Place| {
            Encoding::for_name(&place.name)
                .is_some_and(|encoding| self.check_encoding(encoding).is_ok())
        };
        let origin = self.board.history().origin();
        origin
            .file
            .as_ref()
            .filter(|_| !origin.file_has_more && origin.file_rule == self.board.setup().rule)
            .filter(is_fit)
    }

    pub(super) fn file(&mut self, command: File) {
        match command {
            File::Choose => self.effects.push(Effect::ChooseFile),
            File::Open(path) => self.effects.push(Effect::ReadFile(path)),
            File::OpenClipboard => self.effects.push(Effect::ReadClipboard),
            File::StopLoading => self.loading = None,
            File::Save(place) => {
                let (snapshot, origin) =
                    (self.board.snapshot(), self.board.history().origin().clone());
                self.effects.push(Effect::SaveFile(Box::new(Saving { place, snapshot, origin })));
            }
        }
    }

    /// The platform has begun to fetch a file. Any earlier one is given up.
    pub fn expect_file(&mut self, place: Place) -> Ticket {
        self.expect(Some(place))
    }

    fn expect(&mut self, place: Option<Place>) -> Ticket {
        self.notices.dismiss("open-failed");
        self.loading = Some(Loading { place, reading: None, elapsed: Duration::ZERO });
        self.ticket.0 += 1;
        self.ticket
    }

    pub fn deliver(&mut self, ticket: Ticket, bytes: Result<Vec<u8>, Message>) {
        let Some(loading) = self.loading.as_mut().filter(|_| ticket == self.ticket) else { return };
        match bytes {
            Ok(bytes) => {
                loading.reading = Some(Reading::new(bytes, None));
                self.go_on_loading(Duration::ZERO);
            }
            Err(cause) => self.finish_loading(Err(cause)),
        }
    }

    /// The clipboard's text, or why there is none.
    pub fn open_clipboard(&mut self, text: Result<String, Message>) {
        match text {
            Ok(text) if Link::is_link(text.trim()) && text.contains("#v") => {
                self.open_link(text.trim())
            }
            text => {
                let ticket = self.expect(None);
                self.deliver(ticket, text.map(String::into_bytes));
            }
        }
    }

    pub(super) fn go_on_loading(&mut self, elapsed: Duration) {
        let Some(loading) = &mut self.loading else { return };
        loading.elapsed += elapsed;
        let (Some(reading), budget) = (&mut loading.reading, Budget::of(READING_BUDGET)) else {
            return;
        };
        loop {
            if let Some(outcome) = reading.work() {
                return self.finish_loading(outcome);
            } else if budget.is_spent() {
                return;
            }
        }
    }

    fn finish_loading(&mut self, outcome: Result<Document, Message>) {
        let Some(loading) = self.loading.take() else { return };
        match outcome {
            Ok(document) => self.apply(Edit::Open(Opening::of_file(document, loading.place))),
            Err(cause) => {
                if cause.key() == "file-missing" {
                    self.settings.forget_file(
                        loading.place.as_ref().and_then(|place| place.path.as_deref()),
                    );
                }
                let message = Message::new("open-failed").with("name", loading.name());
                self.notify(Notice::warning(message.with("cause", cause)));
            }
        }
    }

    /// The platform has written a file, and says whether it is small enough to open again.
    pub fn finish_saving(
        &mut self,
        Saving { place, origin, snapshot }: Saving,
        outcome: Result<bool, Message>,
    ) {
        self.notices.dismiss("save-failed");
        let about = |key| Message::new(key).with("file", place.name.as_str());
        self.notify(match outcome.clone() {
            Ok(true) => Notice::brief(about("save-done")),
            Ok(false) => Notice::warning(about("save-too-large-to-open")),
            Err(cause) => Notice::warning(about("save-failed").with("cause", cause)),
        });
        if outcome.is_ok() {
            self.settings.remember_file(place.path.as_deref());
            self.board.change_origin(
                &origin,
                Origin {
                    about: origin.about.clone(),
                    file: Some(place),
                    file_has_more: false,
                    file_rule: snapshot.setup.rule,
                },
            );
        }
    }
}
