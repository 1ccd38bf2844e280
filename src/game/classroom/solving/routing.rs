//! The router's part in opening and leaving sets.

use super::guarding::Interception;
use super::sitting::Surroundings;
use super::{Sitting, Solve, SolveNotice, Work};
use crate::game::banner::Banner;
use crate::game::classroom::{Author, AuthorPage};
use crate::game::command::Command;
use crate::game::notice::Notice;
use crate::game::router::Router;
use crate::game::workspace::Urgency;
use crate::teaching::TaskSet;

fn offer_to_resume(work: &Work) -> Banner {
    Notice::from(SolveNotice::Unfinished { title: work.title() })
        .offering("solve-resume", Solve::Resume(work.id))
}

impl Router<'_> {
    fn with_sitting(&mut self, act: impl FnOnce(&mut Sitting, &mut Surroundings)) {
        let Self { classroom, workspaces, preferences, jobs, outbox, .. } = self;
        if let Some(sitting) = &mut classroom.solving.sitting {
            act(sitting, &mut Surroundings { workspaces, preferences, jobs, outbox });
        }
    }

    /// Opens `work` in place of whatever is on show. `begin` turns to its first page.
    fn open_work(&mut self, mut work: Work, begin: impl FnOnce(&mut Sitting, &mut Surroundings)) {
        self.lab.close();
        self.close_marks();
        self.storage.tables.stop_choosing();
        self.lessons.leave(self.workspaces, &self.preferences.settings, self.outbox);
        let solving = &mut self.classroom.solving;
        solving.end_sitting();
        solving.works.iter().for_each(|other| work.come_after(other));
        solving.sitting = Some(Sitting::new(work, solving.ids.long()));
        self.with_sitting(begin);
    }

    /// Goes on with the latest work on the set, if this device has any.
    pub(in crate::game::classroom) fn begin_set(&mut self, set: TaskSet) {
        let solving = &mut self.classroom.solving;
        solving.end_sitting();
        let latest = solving.works().into_iter().find(|it| it.set().id == set.id).map(|it| it.id);
        match latest.and_then(|id| solving.take_work(id)) {
            Some(mut work) => {
                let is_updated = work.update(set);
                self.open_work(work, |sitting, around| {
                    let is_begun = !sitting.work.is_blank();
                    (sitting.is_resumed, sitting.is_updated) = (is_begun, is_begun && is_updated);
                    sitting.resume(around);
                });
            }
            None => {
                let work = solving.new_work(set);
                self.open_work(work, |sitting, around| sitting.go_to(0, around));
            }
        }
    }

    /// The teacher tries a set from this task on. Nothing is kept, and leaving goes back to the editor.
    pub(in crate::game::classroom) fn try_set(
        &mut self,
        set: TaskSet,
        index: usize,
        from: AuthorPage,
    ) {
        let work = self.classroom.solving.new_work(set);
        self.open_work(work, |sitting, around| {
            sitting.tried_from = Some(from);
            sitting.go_to(index, around);
        });
    }

    pub(in crate::game) fn solve(&mut self, command: Solve) {
        let (solving, notices) =
            (&mut self.classroom.solving, &mut self.workspaces.shown_mut().notices);
        match command {
            Solve::Resume(id) => {
                if let Some(work) = solving.take_work(id) {
                    // A fresh start that was given up for this would only lengthen the list.
                    let is_unused =
                        |it: &mut Sitting| it.work.is_blank() && it.work.set().id == work.set().id;
                    if let Some(unused) = solving.sitting.take_if(is_unused) {
                        solving.erase(unused.work.id, self.outbox);
                    }
                    self.open_work(work, Sitting::resume);
                }
            }
            Solve::Delete(id) => {
                let Some(work) = solving.take_work(id) else { return };
                let notice = Notice::from(SolveNotice::Deleted { title: work.title() });
                notices.show(notice.offering("solve-bring-back", Solve::PutBack(id)));
                solving.deleted.push(work);
                solving.erase(id, self.outbox);
            }
            Solve::PutBack(id) => {
                notices.dismiss(|it| matches!(it, Notice::Solve(SolveNotice::Deleted { .. })));
                let Some(mut work) = solving.deleted.extract_if(.., |it| it.id == id).next() else {
                    return;
                };
                // A list that is still on its way would take the old key for deleted.
                work.id = solving.ids.long() ^ id;
                solving.works.push(work);
            }
            Solve::SomeoneElse => {
                let begun = solving.sitting().filter(|it| !it.is_trial() && !it.work.is_blank());
                if let Some(set) = begun.map(|it| it.work.set().clone()) {
                    let work = solving.new_work(set);
                    self.open_work(work, |sitting, around| sitting.ask_name(0, around));
                }
            }
            Solve::Leave if solving.sitting.is_some() => {
                let tried_from = solving.sitting().and_then(|it| it.tried_from);
                solving.end_sitting();
                self.workspaces.close_temporary(&self.preferences.settings, self.outbox);
                tried_from.into_iter().for_each(|page| self.author(Author::Show(page)));
            }
            command => self.with_sitting(|sitting, around| sitting.apply(command, around)),
        }
    }

    /// Says whether the open set has dealt with `command` in the workspace's place.
    pub(in crate::game) fn intercept_for_task(&mut self, command: &Command) -> bool {
        let Some(sitting) = &mut self.classroom.solving.sitting else { return false };
        let workspace = self.workspaces.shown_mut();
        match sitting.intercept(command, workspace) {
            Interception::Pass => return false,
            Interception::Done => {}
            Interception::Refused(notice) => workspace.notices.show(notice),
            Interception::Instead(command) => self.solve(command),
        }
        true
    }

    /// A pattern, a tab, a lesson or the tour ends the sitting by taking its board's place.
    pub(in crate::game) fn follow_task(&mut self) {
        let solving = &mut self.classroom.solving;
        if solving.sitting().is_some_and(|it| !it.is_on_show(self.workspaces))
            && let Some(work) = solving.end_sitting()
            && self.workspaces.shows_a_tab()
        {
            self.workspaces.shown_mut().notices.add(offer_to_resume(work));
        }
        self.with_sitting(Sitting::follow);
    }

    pub(in crate::game::classroom) fn tend_solving(&mut self) {
        self.follow_task();
        self.classroom.solving.keep(Urgency::WhenDue, self.outbox);
    }

    pub(in crate::game::classroom) fn take_up_work(&mut self, is_listed: bool) {
        let solving = &mut self.classroom.solving;
        let before = solving.sitting().map(|it| it.work.clone());
        let is_first = !std::mem::replace(&mut solving.has_listed, true);
        // An older list lacks the work that has been stored since, which would pass for deleted.
        if is_listed {
            solving.receive_list(&self.storage.class_entries, self.outbox);
        }
        let Some(before) = before else {
            let latest = solving.works().into_iter().next();
            let latest = latest.filter(|it| is_first && it.was_left_open());
            return latest
                .into_iter()
                .for_each(|it| self.workspaces.shown_mut().notices.add(offer_to_resume(it)));
        };
        if is_first {
            self.workspaces.shown_mut().notices.dismiss(|it| *it == Notice::LastBoardKept);
            self.outbox.notices.dismiss(|it| matches!(it, Notice::TabsKept { .. }));
            // A link at launch is opened before storage has said what was done with it.
            let has_earlier = solving.works.iter().any(|it| it.set().id == before.set().id);
            if has_earlier
                && solving.sitting.take_if(|it| !it.is_trial() && it.work.is_blank()).is_some()
            {
                return self.begin_set(before.set().clone());
            }
        }
        self.with_sitting(|sitting, around| sitting.catch_up(&before, around));
    }
}
