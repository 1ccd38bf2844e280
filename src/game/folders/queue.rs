//! Files that wait to be read, and the few jobs that read them one after another.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::listing::FolderFile;
use crate::game::jobs::{JobHandle, Jobs};
use crate::task::Job;

/// The jobs end once nothing waits, or this is dropped.
pub(super) struct ReadingQueue<T> {
    lists: Arc<Mutex<QueueLists<T>>>,
    readers: Vec<JobHandle<()>>,
}

struct QueueLists<T> {
    waiting: VecDeque<Arc<FolderFile>>,
    /// These are the keys of the files that are being read, or whose results have not been taken.
    begun: Vec<String>,
    done: Vec<(String, T)>,
}

fn lock<T>(lists: &Mutex<T>) -> MutexGuard<'_, T> {
    lists.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T> Default for ReadingQueue<T> {
    fn default() -> Self {
        let lists = QueueLists { waiting: VecDeque::new(), begun: Vec::new(), done: Vec::new() };
        Self { lists: Arc::new(Mutex::new(lists)), readers: Vec::new() }
    }
}

impl<T: Send + 'static> ReadingQueue<T> {
    /// These take the place of all that have not been begun.
    pub(super) fn set_waiting<'a>(&mut self, files: impl Iterator<Item = &'a Arc<FolderFile>>) {
        let mut lists = lock(&self.lists);
        lists.waiting = files.filter(|file| !lists.begun.contains(&file.key)).cloned().collect();
    }

    /// Returns each result with its file's key.
    pub(super) fn take_done(&mut self) -> Vec<(String, T)> {
        // A job that has ended has left all its results, so it is looked at first.
        self.readers.retain(|job| job.take_result().is_none());
        let mut lists = lock(&self.lists);
        let done = std::mem::take(&mut lists.done);
        for (key, _) in &done {
            let at = lists.begun.iter().position(|begun| begun == key);
            at.into_iter().for_each(|at| _ = lists.begun.remove(at));
        }
        done
    }

    /// Has up to `most` jobs work through the files. `reader` gives each its way to read one.
    pub(super) fn keep_reading<R: Fn(Arc<FolderFile>) -> Job<T> + Send + Sync + 'static>(
        &mut self,
        most: usize,
        reader: impl Fn() -> R,
        jobs: &mut Jobs,
    ) {
        while self.readers.len() < most && !lock(&self.lists).waiting.is_empty() {
            let (lists, read) = (Arc::downgrade(&self.lists), reader());
            let job = Job::new(async move |progress| {
                while let Some(file) = lists.upgrade().and_then(|it| lock(&it).begin_next()) {
                    let (key, job) = (file.key.clone(), read(file));
                    let result = job.run_within(&progress).await;
                    if let Some(lists) = lists.upgrade() {
                        lock(&lists).done.push((key, result));
                    }
                    progress.yield_if_spent().await;
                }
            });
            self.readers.push(jobs.start(job.in_background()));
        }
    }
}

impl<T> QueueLists<T> {
    fn begin_next(&mut self) -> Option<Arc<FolderFile>> {
        let file = self.waiting.pop_front()?;
        self.begun.push(file.key.clone());
        Some(file)
    }
}
