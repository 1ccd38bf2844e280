//! Cells as RLE on the system's clipboard, and back.

use super::command::LoadId;
use super::notice::{IoError, Notice};
use super::outbox::{Effect, Outbox};
use super::workspace::{LoadSource, Workspace};
use crate::format::{Document, rle_text_within};
use crate::pattern::Rect;

type ClipboardText = Result<String, IoError>;

#[derive(Default)]
pub(crate) struct Clipboard {
    /// The text that is on its way, and what it is for.
    asked: Option<(LoadId, LoadSource)>,
    /// A browser may refuse to give back even what the game put there.
    last_copied: Option<String>,
}

impl Clipboard {
    pub(super) fn copy(&mut self, document: &Document, frame: Option<Rect>, outbox: &mut Outbox) {
        let text = rle_text_within(document, frame);
        self.last_copied = Some(text.clone());
        outbox.send(Effect::Copy {
            text,
            done: Notice::Copied { count: document.pattern.population() },
        });
    }

    /// A browser may first ask the user, so the text is a load that a later choice can cancel.
    pub(super) fn ask(
        &mut self,
        source: LoadSource,
        workspace: &mut Workspace,
        outbox: &mut Outbox,
    ) {
        let (id, _) = *self.asked.insert((LoadId::unique(), source));
        workspace.expect_bytes(id, LoadSource::Clipboard);
        outbox.send(Effect::ReadClipboard);
    }

    /// Returns the text to use and what it is for, unless it is no longer wanted.
    pub(super) fn receive(
        &mut self,
        text: ClipboardText,
        workspace: &mut Workspace,
    ) -> Option<(LoadSource, ClipboardText)> {
        let asked = self.asked.take();
        if asked.as_ref().is_some_and(|&(id, _)| !workspace.expects(id)) {
            return None;
        }
        workspace.stop_loading();
        Some(match asked {
            Some((
                _,
                source @ (LoadSource::Paste | LoadSource::PasteInPlace | LoadSource::Part),
            )) => (source, text.or_else(|cause| self.last_copied.clone().ok_or(cause))),
            _ => (LoadSource::Clipboard, text),
        })
    }
}
