//! A tab's file that another program changes: offering it afresh, or reloading it unasked.

use crate::game::banner::Banner;
use crate::game::command::{Edit, File, LoadId};
use crate::game::notice::Notice;
use crate::game::opening::Opening;
use crate::game::outbox::Outbox;
use crate::game::preferences::Preferences;
use crate::game::saving::FileRef;
use crate::game::tab_command::{FileNews, FileStamp, Tabs};
use crate::game::workspace::{Workspace, Workspaces};

#[derive(Default)]
pub(super) struct FileWatch {
    /// What is known of the file of the drawing with this number.
    known: Option<(u64, Knowledge)>,
    /// This file is reloaded without asking, unless the board has changed too.
    trusted: Option<FileRef>,
    reload: Option<LoadId>,
}

#[derive(Clone, Copy, Default)]
struct Knowledge {
    /// The drawing came from the version of the file that had this stamp, or was saved as it.
    stamp: Option<FileStamp>,
    is_changed: bool,
    is_gone: bool,
    has_told_user: bool,
}

impl Workspace {
    fn knowledge(&self) -> Knowledge {
        let is_current = |(drawing, _): &(u64, _)| *drawing == self.drawing_number();
        let known = self.tab.watch.known.filter(is_current).filter(|_| self.file().is_some());
        known.map(|(_, known)| known).unwrap_or_default()
    }

    fn set_knowledge(&mut self, known: Knowledge) {
        self.tab.watch.known = Some((self.drawing_number(), known));
    }

    pub(super) fn file_stamp(&self) -> Option<FileStamp> {
        self.knowledge().stamp
    }

    /// Says whether another program has changed its file since the drawing came from that.
    pub fn is_behind_its_file(&self) -> bool {
        self.knowledge().is_changed
    }

    pub fn reloads_by_itself(&self) -> bool {
        self.file().is_some() && self.file() == self.tab.watch.trusted.as_ref()
    }

    /// If the file has changed already, it is reloaded in the next review.
    pub(in crate::game) fn set_reloads_by_itself(&mut self, is_on: bool) {
        self.tab.watch.trusted = self.file().cloned().filter(|_| is_on);
    }

    pub(super) fn resume_watching(&mut self, stamp: Option<FileStamp>, reloads_by_itself: bool) {
        self.set_knowledge(Knowledge { stamp, ..Knowledge::default() });
        self.set_reloads_by_itself(reloads_by_itself);
    }

    /// The game has just written the file.
    pub(in crate::game::workspace) fn forget_file_news(&mut self) {
        self.tab.watch.known = None;
    }

    pub(super) fn is_reloading(&self) -> bool {
        self.tab.watch.reload.is_some_and(|id| self.expects(id))
    }

    /// The view, the selection and the run carry on. Undo brings the last board back.
    pub(super) fn open_reloaded(
        &mut self,
        opening: Opening,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) {
        let viewing = self.viewing();
        if !self.try_to_open(opening, preferences, outbox) {
            return;
        }
        self.resume_viewing(viewing);
        self.notices.dismiss(|it| matches!(it, Notice::Loaded { .. }));
        let file = self.file().map(|file| file.name.clone()).unwrap_or_default();
        self.notices.add(Notice::Reloaded { file }.offering("undo", Edit::TakeBack));
    }

    fn hear_of_file(&mut self, file: &FileRef, news: FileNews) {
        let mut known = self.knowledge();
        match news {
            FileNews::Known(stamp) => {
                // Another tab has read a later version, so the platform no longer sees a change.
                if known.stamp.replace(stamp).is_some_and(|own| own != stamp) {
                    known.is_changed = true;
                    self.drawings.distrust_file(file);
                }
            }
            FileNews::Changed => {
                known = Knowledge { stamp: known.stamp, is_changed: true, ..Knowledge::default() }
            }
            FileNews::Gone => (known.is_gone, known.has_told_user) = (true, false),
            FileNews::Back => (known.is_gone, known.has_told_user) = (false, false),
        }
        self.set_knowledge(known);
    }

    fn wants_reloading(&self) -> bool {
        let Knowledge { is_changed, is_gone, .. } = self.knowledge();
        let is_busy = self.loading.is_some() || self.editor.is_dragging();
        is_changed && !is_gone && self.reloads_by_itself() && !self.is_changed() && !is_busy
    }

    fn offer_file(&mut self) {
        let known = self.knowledge();
        let has_news = known.is_changed || known.is_gone;
        if !(has_news && known.has_told_user) {
            self.notices.dismiss(Notice::is_about_a_changed_file);
        }
        let will_reload = self.reloads_by_itself() && !self.is_changed() && !known.is_gone;
        let is_due = has_news && !known.has_told_user && !will_reload && self.loading.is_none();
        let Some(file) = self.file().filter(|_| is_due).map(|file| file.name.clone()) else {
            return;
        };
        let banner = if known.is_gone {
            let has_table = self.file_has_table() == Some(true);
            let mut banner = Banner::from(Notice::FileGone { file });
            let save = self.save_target().map(|file| File::save(file.clone(), has_table));
            banner.offers.extend(save.map(|save| ("reload-save".into(), save.into())));
            banner
        } else if self.is_changed() {
            Notice::FileAndBoardChanged { file }.offering("reload-now", Tabs::Reload)
        } else {
            (Notice::FileChanged { file }.offering("reload-now", Tabs::Reload))
                .offering("reload-always", Tabs::ReloadByItself(true))
        };
        self.notices.add(banner);
        self.set_knowledge(Knowledge { has_told_user: true, ..known });
    }
}

impl Workspaces {
    /// Returns the files for the platform to watch, each with the stamp that its tab knows.
    pub fn open_files(&self) -> impl Iterator<Item = (&FileRef, Option<FileStamp>)> {
        self.own.iter().filter_map(|it| Some((it.file()?, it.file_stamp())))
    }

    pub(in crate::game) fn hear_of_file(&mut self, file: &FileRef, news: FileNews) {
        let concerned = self.iter_mut().filter(|it| it.file() == Some(file));
        concerned.for_each(|it| it.hear_of_file(file, news));
    }

    pub(in crate::game) fn reload(&mut self, outbox: &mut Outbox) {
        if self.shows_a_tab() {
            self.reload_tab(self.current, outbox);
        }
    }

    fn reload_tab(&mut self, index: usize, outbox: &mut Outbox) {
        let (tab, id) = (&mut self.own[index], LoadId::unique());
        let Some(file) = tab.file().cloned() else { return };
        // A file that cannot be read is not tried again until it changes once more.
        tab.set_knowledge(Knowledge::default());
        tab.tab.watch.reload = Some(id);
        self.fetch(index, id, file, outbox);
    }

    /// Only the tabs in sight act on their news. The others do once they are shown.
    pub(in crate::game) fn review_files(&mut self, outbox: &mut Outbox) {
        if !self.shows_a_tab() {
            return;
        }
        for index in [self.current].into_iter().chain(self.underlay_index()) {
            if self.own[index].wants_reloading() {
                self.reload_tab(index, outbox);
            }
        }
        self.own[self.current].offer_file();
    }
}
