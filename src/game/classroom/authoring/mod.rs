//! A teacher's own sets: making them, keeping them and sending them.

mod changes;
mod checks;
mod command;
mod kept;
mod names;
mod routing;
mod sending;
mod task_board;

use qrcodegen::QrCode;

pub use self::changes::TaskChange;
use self::checks::Checks;
pub use self::checks::Vetted;
pub use self::command::{Author, AuthorNotice, AuthorPage, SetCommand, TaskCommand};
use self::kept::KeptSets;
pub(crate) use self::names::{first_line, kind_name, set_name, task_name};
use self::sending::SetLink;
use self::task_board::TaskEditor;
use crate::game::notice::Notice;
use crate::game::outbox::Outbox;
use crate::game::preferences::Preferences;
use crate::game::seeds::Seeds;
use crate::rule::States;
use crate::teaching::{Flaw, Task, TaskBoard, TaskKind, TaskSet};
use crate::text::{Catalog, Message};

pub struct Authoring {
    kept: KeptSets,
    page: AuthorPage,
    /// There is one while the page is a task's.
    editor: Option<TaskEditor>,
    checks: Checks,
    qr_code: Option<QrCode>,
    /// These can be brought back until the game is closed. The latest is last.
    deleted_sets: Vec<TaskSet>,
    deleted_tasks: Vec<DeletedTask>,
    ids: Seeds,
}

struct DeletedTask {
    set: u64,
    index: usize,
    task: Task,
}

impl Authoring {
    pub(super) fn new(entropy: u64) -> Self {
        Self {
            kept: KeptSets::default(),
            page: AuthorPage::Closed,
            editor: None,
            checks: Checks::default(),
            qr_code: None,
            deleted_sets: Vec::new(),
            deleted_tasks: Vec::new(),
            ids: Seeds::new(entropy),
        }
    }

    /// Returns the teacher's own sets, in the order of their titles.
    pub fn sets(&self) -> impl Iterator<Item = &TaskSet> {
        let mut sets = Vec::from_iter(self.kept.iter());
        sets.sort_by_cached_key(|set| set.title.to_lowercase());
        sets.into_iter()
    }

    /// Counts the stored sets that are damaged, or are a later version's.
    pub fn count_unreadable(&self) -> usize {
        self.kept.count_unreadable()
    }

    pub fn page(&self) -> AuthorPage {
        self.page
    }

    pub fn open_set(&self) -> Option<&TaskSet> {
        self.set(self.page.set()?)
    }

    /// Returns the task whose board is on show.
    pub fn open_task(&self) -> Option<&Task> {
        let AuthorPage::Task(set, task) = self.page else { return None };
        self.set(set)?.task(task)
    }

    /// Returns what vetting has found in a task of the open set, or `None` while it is at work.
    pub fn check_of(&self, task: &Task) -> Option<Result<&Vetted, &Flaw>> {
        let is_open = self.open_task().is_some_and(|open| open.id == task.id);
        let of_board = self.editor.as_ref().filter(|_| is_open).and_then(|it| it.flaw.as_ref());
        of_board.map(Err).or_else(|| self.checks.of(task).map(Result::as_ref))
    }

    /// Whether it has tasks, and vetting has passed them all.
    pub fn is_ready(&self, set: &TaskSet) -> bool {
        let is_fit = |task| matches!(self.check_of(task), Some(Ok(_)));
        !set.tasks.is_empty() && set.tasks.iter().all(is_fit)
    }

    pub(crate) fn link_of<'a>(&'a self, id: u64, with: &'a Preferences) -> Option<SetLink<'a>> {
        self.kept.get(id).map(|(set, code)| SetLink::new(set, code, with))
    }

    /// Returns the code that fills the screen, while one does.
    pub fn qr_code(&self) -> Option<&QrCode> {
        self.qr_code.as_ref()
    }

    pub(crate) fn last_deleted_set(&self) -> Option<&TaskSet> {
        self.deleted_sets.last()
    }

    pub(crate) fn last_deleted_task(&self, set: u64) -> Option<&Task> {
        self.deleted_tasks.iter().rfind(|it| it.set == set).map(|it| &it.task)
    }

    /// Says whether closing now would lose a change to a set.
    pub(super) fn has_unkept_work(&self) -> bool {
        self.kept.has_failed()
    }

    /// Says whether storage has yet to answer a write of this key.
    pub(in crate::game) fn awaits(&self, key: &str) -> bool {
        self.kept.awaits(key)
    }

    pub(super) fn set(&self, id: u64) -> Option<&TaskSet> {
        self.kept.get(id).map(|(set, _)| set)
    }

    fn new_set_id(&mut self) -> u64 {
        loop {
            let id = self.ids.long();
            if self.kept.iter().chain(&self.deleted_sets).all(|set| set.id != id) {
                return id;
            }
        }
    }

    fn new_set(&mut self, language: &Catalog) -> TaskSet {
        let title =
            |number: usize| language.format(&Message::new("author-new-set").with("number", number));
        let title = (1..).map(title).find(|title| self.kept.iter().all(|set| set.title != *title));
        TaskSet { id: self.new_set_id(), title: title.unwrap_or_default(), ..TaskSet::default() }
    }

    /// Returns the id of the copy, which has answers of its own.
    fn duplicate(
        &mut self,
        set: TaskSet,
        language: &Catalog,
        outbox: &mut Outbox,
    ) -> Result<u64, Notice> {
        let title =
            language.format_plainly(Message::new("author-copy-of").with("name", set_name(&set)));
        let (id, title) = (self.new_set_id(), title.chars().take(Task::LONGEST_TITLE).collect());
        self.kept.put(TaskSet { id, title, ..set }, outbox)?;
        Ok(id)
    }

    /// Says whether it has taken the place of another version of itself, which can be brought back.
    fn replace(&mut self, set: TaskSet, outbox: &mut Outbox) -> Result<bool, Notice> {
        let earlier = self.set(set.id).filter(|&earlier| *earlier != set).cloned();
        self.kept.put(set, outbox)?;
        let has_replaced = earlier.is_some();
        self.deleted_sets.extend(earlier);
        Ok(has_replaced)
    }

    fn restore_set(&mut self, id: u64, outbox: &mut Outbox) -> Result<(), Notice> {
        if let Some(index) = self.deleted_sets.iter().rposition(|set| set.id == id) {
            self.kept.put(self.deleted_sets[index].clone(), outbox)?;
            self.deleted_sets.remove(index);
        }
        Ok(())
    }

    /// Returns the id that the task gets.
    fn add_task(
        &mut self,
        set: TaskSet,
        (index, task): (usize, Task),
        outbox: &mut Outbox,
    ) -> Result<u32, Notice> {
        let mut ids = std::iter::repeat_with(|| self.ids.long() as u32);
        let id = ids.find(|&id| set.task(id).is_none()).unwrap_or_default();
        self.insert_task(set, (index, Task { id, ..task }), outbox).map(|()| id)
    }

    fn insert_task(
        &mut self,
        mut set: TaskSet,
        (index, task): (usize, Task),
        outbox: &mut Outbox,
    ) -> Result<(), Notice> {
        if set.tasks.len() >= TaskSet::MOST_TASKS {
            return Err(AuthorNotice::TooManyTasks { count: TaskSet::MOST_TASKS }.into());
        }
        set.tasks.insert(index.min(set.tasks.len()), task);
        Ok(self.kept.put(set, outbox)?)
    }

    fn restore_task(&mut self, set: TaskSet, id: u32, outbox: &mut Outbox) -> Result<(), Notice> {
        let is_it = |it: &DeletedTask| (it.set, it.task.id) == (set.id, id);
        let Some(place) = self.deleted_tasks.iter().rposition(is_it) else { return Ok(()) };
        let DeletedTask { index, task, .. } = &self.deleted_tasks[place];
        // Another version of the set may have brought it back already.
        if set.task(id).is_none() {
            self.insert_task(set, (*index, task.clone()), outbox)?;
        }
        self.deleted_tasks.remove(place);
        Ok(())
    }
}

/// Returns a task of the kind that suits the board best. It has no id yet.
fn new_task(board: TaskBoard) -> Task {
    let kind = match board.setup().rule.states() {
        _ if board.cells().is_empty() => changes::make_something(),
        States::Two => TaskKind::Mark(1),
        _ => TaskKind::Fate,
    };
    Task::new(0, kind, board)
}
