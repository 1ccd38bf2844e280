//! The file that a workspace's drawing belongs to, and the board on its way out as a file or a picture.

use std::path::Path;

use super::Workspace;
use crate::engine::Resources;
use crate::export::{LONGEST_PAST, Picture, PictureSource, PictureSubject, population_csv};
use crate::format::{FileFormat, WriteError};
use crate::game::file_name::stem;
use crate::game::saving::{Contents, FileRef, SaveRequest, WorkDone};
use crate::game::settings::Settings;
use crate::text::Catalog;

impl Workspace {
    /// Says whether the drawing's file has its table in it, if it has a file under the present rule.
    pub fn file_has_table(&self) -> Option<bool> {
        let source = self.drawings.file(self.board.history().drawing().number)?;
        (source.rule == self.board.setup().rule).then_some(source.has_table)
    }

    /// Returns the file that the drawing was opened from, or last saved in.
    pub fn file(&self) -> Option<&FileRef> {
        self.drawings.file(self.board.history().drawing().number).map(|source| &source.file)
    }

    /// Suggests a name without an extension, from the board's file or else its title.
    pub(crate) fn suggested_stem(&self, language: &Catalog) -> String {
        let origin = self.board.history().origin();
        let without_extension = |FileRef { name, .. }: &FileRef| match FileFormat::for_name(name) {
            Some(_) => stem(name),
            None => stem(name.rsplit_once('.').map_or(name, |(start, _)| start)),
        };
        let name = self.file().map(without_extension).or(origin.about.name.as_deref().map(stem));
        name.filter(|name| !name.is_empty())
            .unwrap_or_else(|| language.format(&"save-default-name".into()))
    }

    /// Returns the folder in which a file dialog starts: that of the board's file, or else of the latest.
    pub fn dialog_folder<'a>(&'a self, settings: &'a Settings) -> Option<&'a Path> {
        let own = self.file().and_then(|file| file.path.as_ref());
        own.or(settings.recent_files().first())?.parent()
    }

    /// Returns the file that Save writes without asking.
    pub fn save_target(&self) -> Option<&FileRef> {
        let source = self.drawings.file(self.board.history().drawing().number)?;
        let fits = FileFormat::for_name(&source.file.name).is_some_and(|it| {
            self.check_format(it).is_ok() && (it.takes_a_table() || !source.has_table)
        });
        let is_same =
            source.rule == self.board.setup().rule && source.generation == self.board.generation();
        (fits && is_same && !source.must_ask).then_some(&source.file)
    }

    pub(super) fn work_done(&self) -> WorkDone {
        WorkDone { edits: self.board.history().edits_by_hand(), work: self.board.history().work() }
    }

    /// Says whether all of the drawing's handiwork has been saved in a file.
    pub(super) fn is_saved_in_a_file(&self) -> bool {
        let source = self.drawings.file(self.board.history().drawing().number);
        source.is_some_and(|source| source.saved_work == Some(self.work_done()))
    }

    /// Says why, if the board cannot be saved in this format.
    pub(crate) fn check_format(&self, format: FileFormat) -> Result<(), WriteError> {
        let spec = self.board.setup().into();
        format.check_board(&spec, self.board.population(), self.board.engine().bounds())
    }

    pub(in crate::game) fn save_request(
        &mut self,
        file: FileRef,
        wants_table: bool,
    ) -> SaveRequest {
        let (snapshot, history) = (self.board.snapshot(), self.board.history());
        let (about, drawing) = (history.origin().about.clone(), history.drawing().number);
        SaveRequest {
            file,
            contents: Contents::Board {
                has_table: wants_table && snapshot.setup.rule.users_table().is_some(),
                snapshot,
                about,
                workspace: self.id,
                drawing,
                work: self.work_done(),
            },
        }
    }

    /// Describes what a picture without an area of its own would show.
    pub(crate) fn picture_subject(&self) -> PictureSubject {
        let whole = PictureSubject::of(self.board.engine());
        match self.editor.selected().and_then(|area| self.board.quick_read(area)) {
            Some(cells) => PictureSubject {
                setup: whole.setup.for_cells_alone(),
                bounds: cells.bounds(),
                population: cells.population(),
            },
            None => whole,
        }
    }

    pub(in crate::game) fn picture_to_export(
        &mut self,
        picture: Picture,
    ) -> Option<(PictureSource, Picture, Resources)> {
        let area = self.editor.selected().filter(|_| picture.area.is_none());
        let present = self.notices.or_show(self.board.live_cells_alone(area))?;
        let earlier = self.board.checkpoint_before(LONGEST_PAST).filter(|_| area.is_none());
        let title = self.board.history().origin().about.name.clone();
        let (source, labels) =
            (PictureSource { present, earlier }, self.picture_labels(area.is_some()));
        Some((source, Picture { title, labels, ..picture }, self.board.resources()))
    }

    pub(in crate::game) fn population_csv(&self) -> String {
        let samples = self.board.history().timeline().samples();
        population_csv(samples.iter().map(|it| (it.generation, it.population)))
    }
}
