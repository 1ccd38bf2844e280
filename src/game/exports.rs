//! Pictures, tables and cells on their way to a file. They outlast the board that they were made of.

use super::banner::Notices;
use super::command::File;
use super::jobs::{JobHandle, Jobs};
use super::notice::Notice;
use super::outbox::{Effect, Outbox};
use super::saving::SaveRequest;
use crate::engine::Resources;
use crate::export::{ExportNote, ExportRefusal, Exported, Picture, PictureSource, export_job};

#[derive(Default)]
pub struct Exporter(Option<ExportInProgress>);

struct ExportInProgress {
    stem: String,
    name: String,
    job: JobHandle<Result<Exported, ExportRefusal>>,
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
        self.0 = Some(ExportInProgress { stem, name, job });
    }

    pub(crate) fn collect(&mut self, notices: &mut Notices, outbox: &mut Outbox) {
        let Some(outcome) = self.0.as_ref().and_then(|it| it.job.take_result()) else { return };
        let Some(ExportInProgress { stem, name, .. }) = self.0.take() else { return };
        match outcome {
            Ok(made) => save_bytes(name, made.bytes, made.note, outbox),
            Err(ExportRefusal { cause, offer: Some(smaller) }) => notices.show(
                Notice::from(cause).offering("offer-smaller-picture", File::Export(stem, *smaller)),
            ),
            Err(ExportRefusal { cause, offer: None }) => notices.show(cause),
        }
    }
}
