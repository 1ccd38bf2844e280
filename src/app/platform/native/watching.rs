//! Watching the open files for changes that other programs make.
//!
//! A thread looks at their stamps, and wakes the game only when it has news. Looking at the path, and
//! not at an open file, also follows an editor that saves by renaming, a link and a network drive.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use bevy::prelude::*;

use super::background::{Background, MainThread};
use super::file_stamps::{FileStamps, stamp_of};
use crate::app::grid::Grid;
use crate::app::part::Inbox;
use crate::game::{FileNews, FileRef, FileStamp, Tabs};

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
/// A file that never holds still is reported after this many looks all the same.
const MOST_RESTLESS_LOOKS: u32 = 10;
/// Some editors take a file away before they write its next version.
const LOOKS_UNTIL_GONE: u32 = 5;

/// Its thread starts with the first file, and ends with the game.
#[derive(Default)]
pub(super) struct Watcher {
    paths: Vec<PathBuf>,
    thread: Option<Sender<Vec<PathBuf>>>,
}

/// What the thread remembers of one file. A stamp of `None` means that the file is not there.
#[derive(Default)]
struct Sightings {
    last: Option<FileStamp>,
    /// This many looks in a row have found `last`.
    steady: u32,
    /// This many looks in a row have found something that the game has not heard of.
    unreported: u32,
    reported: Option<Option<FileStamp>>,
}

impl Sightings {
    /// A change is reported once the file holds still, so that it is not read half written.
    fn look(&mut self, now: Option<FileStamp>, known: Option<FileStamp>) -> Option<FileNews> {
        let is_same = std::mem::replace(&mut self.last, now) == now;
        self.steady = if is_same { self.steady.saturating_add(1) } else { 1 };
        if now.is_some() && now == known {
            self.unreported = 0;
            return (self.reported.take() == Some(None)).then_some(FileNews::Back);
        }
        self.unreported = if self.reported == Some(now) { 0 } else { self.unreported + 1 };
        let (news, is_sure) = match now {
            Some(_) => {
                (FileNews::Changed, self.steady > 1 || self.unreported >= MOST_RESTLESS_LOOKS)
            }
            None => (FileNews::Gone, self.steady >= LOOKS_UNTIL_GONE),
        };
        (self.unreported > 0 && is_sure).then(|| {
            (self.reported, self.unreported) = (Some(now), 0);
            news
        })
    }
}

pub(super) fn follow_tabs(
    grid: Res<Grid>,
    stamps: Res<FileStamps>,
    background: Res<Background>,
    mut inbox: ResMut<Inbox>,
    mut watcher: Local<Watcher>,
) {
    let mut paths = Vec::new();
    for (file, stamp) in grid.open_files() {
        let Some(path) = &file.path else { continue };
        if let Some(known) = stamps.known_or(path, stamp).filter(|&known| Some(known) != stamp) {
            inbox.post(Tabs::FileNews(file.clone(), FileNews::Known(known)));
        }
        paths.push(path.clone());
    }
    paths.sort_unstable();
    if paths != watcher.paths {
        let thread = watcher.thread.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            let (stamps, main_thread) = (stamps.clone(), background.main_thread.clone());
            std::thread::spawn(move || watch(&receiver, &stamps, &main_thread));
            sender
        });
        // The thread lasts as long as this end of the channel.
        let _ = thread.send(paths.clone());
        watcher.paths = paths;
    }
}

fn watch(orders: &Receiver<Vec<PathBuf>>, stamps: &FileStamps, main_thread: &MainThread) {
    let mut files: Vec<(PathBuf, Sightings)> = Vec::new();
    loop {
        match orders.recv_timeout(if files.is_empty() { Duration::MAX } else { BETWEEN_LOOKS }) {
            Ok(mut paths) => {
                // A file that another tab has taken up starts afresh, so that this tab hears its news too.
                let counts = |path: &PathBuf| paths.iter().filter(|it| *it == path).count();
                files.retain(|(path, _)| counts(path) == 1);
                paths.dedup();
                paths.retain(|path| files.iter().all(|(known, _)| known != path));
                files.extend(paths.into_iter().map(|path| (path, Sightings::default())));
            }
            Err(RecvTimeoutError::Timeout) => {
                for (path, sightings) in &mut files {
                    if let Some(news) = sightings.look(stamp_of(path), stamps.known_or(path, None))
                    {
                        let command = Tabs::FileNews(FileRef::from(path.clone()), news);
                        main_thread.run(|world| world.resource_mut::<Inbox>().post(command));
                    }
                }
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The game knows the file at a length of 1, and 0 stands for no file. Returns the looks with news.
    fn news_of(lengths: &[u64]) -> Vec<(usize, FileNews)> {
        let stamp = |length| (length > 0).then_some(FileStamp { length, modified: None });
        let mut sightings = Sightings::default();
        let news = lengths.iter().map(|&length| sightings.look(stamp(length), stamp(1)));
        news.enumerate().filter_map(|(look, news)| Some((look, news?))).collect()
    }

    #[test]
    fn a_change_is_reported_once_when_the_file_holds_still() {
        use FileNews::*;
        assert_eq!(news_of(&[1, 1, 1]), []);
        assert_eq!(news_of(&[1, 2, 3, 4, 4, 4, 4]), [(4, Changed)]);
        assert_eq!(news_of(&[1, 0, 0, 2, 2]), [(4, Changed)]);
        assert_eq!(news_of(&[1, 0, 0, 0, 0, 0, 0, 1]), [(5, Gone), (7, Back)]);
        assert_eq!(news_of(&Vec::from_iter(1..14)), [(10, Changed)]);
    }
}
