//! A board on its way to other people: by the clipboard, the system's share sheet, or their pages.

mod embed;
mod iframe;

pub use self::embed::{Embed, EmbedButton};
use super::banner::Notices;
use super::command::Publish;
use super::exports::Exporter;
use super::jobs::Jobs;
use super::notice::Notice;
use super::opening::pattern_name;
use super::outbox::{Effect, Outbox};
use super::preferences::Preferences;
use super::saving::{FileRef, SaveRequest};
use super::share_sheet::{ShareSheet, Shared};
use super::workspace::Workspace;
use crate::format::{FileFormat, PatternFormat};
use crate::text::{Catalog, Message};

/// Many chats cut a longer message short, or refuse it.
pub(super) const CHAT_CHARACTERS: usize = 2000;

pub(super) fn copy_link(workspace: &mut Workspace, preferences: &Preferences, outbox: &mut Outbox) {
    let Some((link, done)) = link_to(workspace, preferences) else { return };
    let (characters, limit) = (link.chars().count(), CHAT_CHARACTERS);
    let done = match done {
        _ if characters <= limit => done,
        Notice::LinkCopiedWithoutComments => Notice::LongLinkWithoutComments { characters, limit },
        _ => Notice::LongLinkCopied { characters, limit },
    };
    outbox.send(Effect::CopyLink { link, done });
}

pub(super) fn publish(
    command: Publish,
    workspace: &mut Workspace,
    preferences: &Preferences,
    (exporter, jobs): (&mut Exporter, &mut Jobs),
    outbox: &mut Outbox,
) {
    match command {
        Publish::Embed => iframe::copy(workspace, preferences, outbox),
        Publish::SaveFile => {
            outbox.send(Effect::SaveFile(file_of(workspace, preferences.language)))
        }
        Publish::Link => send_link(workspace, preferences, outbox),
        Publish::File => {
            outbox.send(Effect::ShareSheet(Shared::File(file_of(workspace, preferences.language))))
        }
        Publish::Picture(stem, picture) => {
            if let Some(export) = workspace.picture_to_export(picture) {
                exporter.start_for_sheet(stem, export, jobs);
            }
        }
        Publish::Send(shared) => outbox.send(Effect::ShareSheet(shared)),
        Publish::Keep(Shared::File(request)) => outbox.send(Effect::SaveFile(request)),
        Publish::Keep(Shared::Link { link, .. }) | Publish::Refused(Shared::Link { link, .. }) => {
            outbox.send(Effect::CopyLink { link, done: Notice::LinkCopied })
        }
        Publish::TooLate(shared) => {
            workspace.notices.show(Notice::ReadyToShare.offering("sheet-go", Publish::Send(shared)))
        }
        Publish::Refused(file) => {
            workspace.notices.show(Notice::SheetRefused.offering("export-go", Publish::Keep(file)))
        }
    }
}

/// Gives the notice of a file that was just saved a button that shares it.
pub(super) fn offer_sheet(request: &SaveRequest, sheet: ShareSheet, notices: &mut Notices) {
    let is_saved = |notice: &Notice| match notice {
        Notice::Saved { file } | Notice::Exported { file, .. } => *file == request.file.name,
        _ => false,
    };
    if sheet == ShareSheet::LinksAndFiles
        && request.name_and_type_for_sheet().is_some()
        && let Some(saved) = notices.all().iter().map(|it| it.notice.clone()).find(is_saved)
    {
        let shared = Shared::File(request.clone().into());
        notices.show(saved.offering("sheet-go", Publish::Send(shared)));
    }
}

/// Returns the whole link, and what to say once it is copied.
fn link_to(workspace: &mut Workspace, preferences: &Preferences) -> Option<(String, Notice)> {
    let address = preferences.address()?;
    let (fragment, done) = workspace.link_fragment(workspace.view().in_sight())?;
    Some((format!("{address}#{fragment}"), done))
}

fn send_link(workspace: &mut Workspace, preferences: &Preferences, outbox: &mut Outbox) {
    let Some((link, done)) = link_to(workspace, preferences) else { return };
    let (characters, limit) = (link.chars().count(), CHAT_CHARACTERS);
    let shared = Shared::Link { link, title: title_of(workspace, preferences.language) };
    let warning = match done {
        _ if characters > limit => Notice::LongLink { characters, limit },
        Notice::LinkCopiedWithoutComments => Notice::LinkLacksComments,
        _ => return outbox.send(Effect::ShareSheet(shared)),
    };
    let banner = match preferences.device.share_sheet {
        ShareSheet::LinksAndFiles => warning.offering("sheet-file", Publish::File),
        _ => warning.offering("link-save-file", Publish::SaveFile),
    };
    workspace.notices.show(banner.offering("sheet-link-anyway", Publish::Send(shared)));
}

/// Returns the pattern's name, or else the game's, as one line of plain text.
fn title_of(workspace: &Workspace, language: &Catalog) -> String {
    let name = workspace.board().history().origin().about.name.as_deref();
    language.format_plainly(name.map_or(Message::new("app-name"), pattern_name))
}

/// The file is RLE with the rule's table, or macrocell if the cells are too many for that.
fn file_of(workspace: &mut Workspace, language: &Catalog) -> Box<SaveRequest> {
    let rle = Some(FileFormat::default()).filter(|&it| workspace.check_format(it).is_ok());
    let format = rle.unwrap_or(FileFormat { format: PatternFormat::Macrocell, is_gzipped: false });
    let name = format!("{}.{}", workspace.suggested_stem(language), format.extension());
    workspace.save_request(FileRef { name, path: None }, format.takes_a_table()).into()
}
