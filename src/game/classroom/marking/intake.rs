//! Texts and files on their way in. Files that come together are fetched a few at a time, and what
//! they are for is known only once they have been searched.

use std::collections::VecDeque;

use super::found_sets::FoundSets;
use crate::game::command::LoadId;
use crate::game::notice::IoError;
use crate::game::outbox::{Effect, Outbox};
use crate::game::saving::FileRef;
use crate::task::{Budget, Job, Progress};
use crate::teaching::{
    CollectError, FoundAnswers, Source, TaskSet, answers_in, may_hold_codes, text_with_codes,
};
use crate::text::Message;

const MOST_FILES_IN_MEMORY: usize = 16;

#[derive(Default)]
pub(super) struct Intake {
    waiting: VecDeque<Item>,
    fetching: Vec<(LoadId, Item)>,
    announced: Vec<(LoadId, FileRef)>,
    reading: VecDeque<(Item, Job<Contents>)>,
    leftovers: Vec<Leftover>,
    items_taken: usize,
    /// Some item has had answers, or the teacher has asked for them.
    pub(super) is_for_answers: bool,
}

/// Pasted text has no file.
struct Item {
    number: usize,
    file: Option<FileRef>,
}

/// An item without answers.
pub(super) struct Leftover {
    number: usize,
    pub(super) file: Option<FileRef>,
    pub(super) cause: Message,
    /// This is its text, if it has a set of tasks.
    pub(super) tasks: Option<String>,
}

enum Contents {
    Answers(Vec<FoundAnswers>, Vec<(Source, TaskSet)>),
    Tasks(String),
    Nothing(Message),
}

impl Contents {
    async fn of(text: String, file: Option<String>, progress: &Progress) -> Self {
        match answers_in(&text, file, progress).await {
            Ok((found, sets)) => Self::Answers(found, sets),
            Err(CollectError::OnlyTasks) => Self::Tasks(text),
            Err(cause) => Self::Nothing(cause.into()),
        }
    }
}

impl Intake {
    fn item(&mut self, file: Option<FileRef>) -> Item {
        self.items_taken += 1;
        Item { number: self.items_taken, file }
    }

    /// Counts the texts and the files that are yet to be read.
    pub(super) fn left(&self) -> usize {
        self.waiting.len() + self.fetching.len() + self.reading.len()
    }

    pub(super) fn add_text(&mut self, text: String, file: Option<FileRef>) {
        let (name, item) = (file.as_ref().map(|it| it.name.clone()), self.item(file));
        let job = Job::new(async move |progress| Contents::of(text, name, &progress).await);
        self.reading.push_back((item, job));
    }

    pub(super) fn add_files(&mut self, files: Vec<FileRef>, outbox: &mut Outbox) {
        for file in files {
            let is_searched = self.is_for_answers || may_hold_codes(&file.name);
            let item = self.item(Some(file));
            if is_searched {
                self.waiting.push_back(item);
            } else {
                self.leave_over(item, CollectError::NoAnswers.into(), None);
            }
        }
        self.fetch(outbox);
    }

    /// The platform has begun to read this file by itself. A browser gives it up if another comes,
    /// so nothing waits for it.
    pub(super) fn expect(&mut self, id: LoadId, file: FileRef) {
        self.announced.push((id, file));
    }

    pub(super) fn expects(&self, id: LoadId) -> bool {
        self.fetching.iter().any(|it| it.0 == id) || self.announced.iter().any(|it| it.0 == id)
    }

    pub(super) fn receive(&mut self, id: LoadId, bytes: Result<Vec<u8>, IoError>) {
        let announced = self.announced.extract_if(.., |it| it.0 == id).next();
        let fetched = self.fetching.extract_if(.., |it| it.0 == id).next();
        let item = match (fetched, announced) {
            (Some((_, item)), _) => item,
            (_, Some((_, file))) => {
                self.is_for_answers = true;
                self.item(Some(file))
            }
            _ => return,
        };
        let name = item.file.as_ref().map(|it| it.name.clone());
        let job = Job::new(async move |progress| {
            let bytes = match bytes {
                Ok(bytes) => bytes,
                Err(cause) => return Contents::Nothing(cause.into()),
            };
            match text_with_codes(&bytes, &progress).await {
                Ok(text) => Contents::of(text, name, &progress).await,
                Err(cause) => Contents::Nothing(cause.into()),
            }
        });
        self.reading.push_back((item, job));
    }

    fn fetch(&mut self, outbox: &mut Outbox) {
        while self.fetching.len() + self.reading.len() < MOST_FILES_IN_MEMORY
            && let Some(item) = self.waiting.pop_front()
        {
            let id = LoadId::unique();
            item.file.iter().for_each(|file| outbox.send(Effect::FetchFile(id, file.clone())));
            self.fetching.push((id, item));
        }
    }

    fn leave_over(&mut self, Item { number, file }: Item, cause: Message, tasks: Option<String>) {
        self.leftovers.push(Leftover { number, file, cause, tasks });
    }

    /// Returns the answers of the items that it has finished.
    pub(super) fn work(
        &mut self,
        budget: Budget,
        found_sets: &mut FoundSets,
        outbox: &mut Outbox,
    ) -> Vec<FoundAnswers> {
        let mut found = Vec::new();
        while let Some(contents) = self.reading.front_mut().and_then(|(_, job)| job.work(budget))
            && let Some((item, _)) = self.reading.pop_front()
        {
            match contents {
                Contents::Answers(answers, sets) => {
                    found.extend(answers);
                    sets.into_iter().for_each(|(source, set)| found_sets.add(source, set));
                }
                Contents::Tasks(text) => {
                    self.leave_over(item, CollectError::OnlyTasks.into(), Some(text))
                }
                Contents::Nothing(cause) => self.leave_over(item, cause, None),
            }
            if budget.is_spent() {
                break;
            }
        }
        self.is_for_answers |= !found.is_empty();
        self.fetch(outbox);
        found
    }

    /// Once all has been read, returns the items without answers, in the order that they came in.
    pub(super) fn finish(&mut self) -> Option<Vec<Leftover>> {
        (self.items_taken > 0 && self.left() == 0).then(|| {
            (self.items_taken, self.is_for_answers) = (0, false);
            let mut leftovers = std::mem::take(&mut self.leftovers);
            leftovers.sort_by_key(|it| it.number);
            leftovers
        })
    }
}
