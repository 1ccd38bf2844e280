//! The previews of the cards that are in sight, and of those that were lately.

use std::collections::VecDeque;
use std::sync::Arc;

use super::listing::FolderFile;
use super::preview::Preview;
use super::queue::ReadingQueue;
use crate::format::RuleFinder;
use crate::game::browse::PreviewError;
use crate::game::jobs::Jobs;
use crate::task::Job;

/// This is several times as many cards as a screen has room for.
pub(super) const MOST_PREVIEWS: usize = 400;
/// With two, one slow file does not hold up the other cards.
const READERS: usize = 2;

#[derive(Default)]
pub struct Previews {
    /// Each is under its file's key. The one that has been out of sight the longest is first.
    kept: VecDeque<(String, Result<Preview, PreviewError>)>,
    queue: ReadingQueue<Result<Preview, PreviewError>>,
}

impl Previews {
    /// Returns `None` until the file has been read.
    pub fn of(&self, file: &FolderFile) -> Option<&Result<Preview, PreviewError>> {
        self.kept.iter().rev().find(|(key, _)| *key == file.key).map(|(_, preview)| preview)
    }

    pub fn count(&self) -> usize {
        self.kept.len()
    }

    pub(super) fn set_in_sight<'a>(&mut self, files: impl Iterator<Item = &'a Arc<FolderFile>>) {
        let mut lacking = Vec::new();
        for file in files {
            let at = self.kept.iter().position(|(key, _)| *key == file.key);
            match at.and_then(|at| self.kept.remove(at)) {
                Some(known) => self.kept.push_back(known),
                None => lacking.push(file),
            }
        }
        self.queue.set_waiting(lacking.into_iter());
    }

    /// A rule file may have been installed since, or a file made readable.
    pub(super) fn forget_faults(&mut self) {
        self.kept.retain(|(_, preview)| match preview {
            Ok(preview) => preview.missing_rule.is_none(),
            Err(cause) => *cause == PreviewError::TooLarge,
        });
    }

    pub(super) fn collect(&mut self, finder: impl Fn() -> RuleFinder, jobs: &mut Jobs) {
        for (key, mut preview) in self.queue.take_done() {
            // A table can take megabytes, so the files that run under one share it.
            if let Ok(Preview { rule, .. }) = &mut preview
                && rule.users_table().is_some()
                && let Some(other) =
                    self.kept.iter().flat_map(|(_, it)| it).find(|it| it.rule == *rule)
            {
                *rule = other.rule.clone();
            }
            self.kept.push_back((key, preview));
        }
        self.kept.drain(..self.kept.len().saturating_sub(MOST_PREVIEWS));
        let reader = || {
            let finder = finder();
            move |file: Arc<FolderFile>| {
                let finder = finder.clone();
                Job::new(async move |progress| Preview::of(&file, finder, &progress).await)
            }
        };
        self.queue.keep_reading(READERS, reader, jobs);
    }
}
