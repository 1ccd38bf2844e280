//! Routes the commands of [`Arrange`] that need the clipboard or the platform.

use super::arrange::Arrange;
use super::command::Reply;
use super::outbox::Effect;
use super::router::Router;
use super::workspace::LoadSource;
use crate::format::RuleFile;

impl Router<'_> {
    pub(super) fn arrange(&mut self, command: Arrange) {
        let workspace = self.workspaces.shown_mut();
        match command {
            Arrange::InsertFile => self.outbox.send(Effect::ChooseStamp),
            Arrange::ReadingStamp(id, file) if RuleFile::is_its_name(&file.name) => {
                self.apply(Reply::Reading(id, file).into())
            }
            Arrange::ReadingStamp(id, file) => workspace.expect_bytes(id, LoadSource::Stamp(file)),
            Arrange::PasteInPlace => {
                self.clipboard.ask(LoadSource::PasteInPlace, workspace, self.outbox)
            }
            Arrange::PasteTextInPlace(text) => self.open_text(LoadSource::PasteInPlace, Ok(text)),
            command => workspace.arrange(command, self.jobs),
        }
    }
}
