//! Pictures, tables and cells on their way to a file. They outlast the board that they were made of.

use super::banner::Notices;
use super::command::File;
use super::jobs::{JobHandle, Jobs};
use super::notice::Notice;
use super::outbox::{Effect, Outbox};
use super::saving::SaveRequest;
use super::share_sheet::Shared;
use crate::engine::Resources;
use crate::export::{ExportNote, ExportRefusal, Exported, Picture, PictureSource, export_job};

#[derive(Default)]
pub struct Exporter(Option<ExportInProgress>);

struct ExportInProgress {
    stem: String,
    name: String,
    job: JobHandle<Result<Exported, ExportRefusal>>,
    is_for_sheet: bool,
}

pub(super) fn save_bytes(
    name: String,
    bytes: Vec<u8>,
    note: Option<ExportNote>,
    outbox: &mut Outbox,
) {
    outbox.send(Effect::SaveFile(Box::new(SaveRequest::of_bytes(name, bytes, note))));
}

impl Exporter {
    /// Returns the name of the file that is being made, and the share that is done.
    pub fn progress(&self) -> Option<(&str, f32)> {
        self.0.as_ref().map(|it| (it.name.as_str(), it.job.share_done()))
    }

    pub(super) fn start(
        &mut self,
        stem: String,
        (source, picture, resources): (PictureSource, Picture, Resources),
        jobs: &mut Jobs,
    ) {
        let name = format!("{stem}.{}", picture.format.extension());
        let job = jobs.start(export_job(source, picture, resources));
        self.0 = Some(ExportInProgress { stem, name, job, is_for_sheet: false });
    }

    /// The picture goes to the system's share sheet, and not to a file.
    pub(super) fn start_for_sheet(
        &mut self,
        stem: String,
        export: (PictureSource, Picture, Resources),
        jobs: &mut Jobs,
    ) {
        self.start(stem, export, jobs);
        self.0.iter_mut().for_each(|it| it.is_for_sheet = true);
    }

    pub(crate) fn collect(&mut self, notices: &mut Notices, outbox: &mut Outbox) {
        let Some(outcome) = self.0.as_ref().and_then(|it| it.job.take_result()) else { return };
        let Some(ExportInProgress { stem, name, is_for_sheet, .. }) = self.0.take() else { return };
        match outcome {
            Ok(made) if is_for_sheet => {
                let request = SaveRequest::of_bytes(name, made.bytes, made.note);
                outbox.send(Effect::ShareSheet(Shared::File(request.into())))
            }
            Ok(made) => save_bytes(name, made.bytes, made.note, outbox),
            Err(ExportRefusal { cause, offer: Some(smaller) }) => notices.show(
                Notice::from(cause).offering("offer-smaller-picture", File::Export(stem, *smaller)),
            ),
            Err(ExportRefusal { cause, offer: None }) => notices.show(cause),
        }
    }
}
