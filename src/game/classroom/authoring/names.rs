//! What sets and tasks are called in lists and notices.

use crate::teaching::{Task, TaskKind, TaskSet};
use crate::text::Message;
use crate::text::bidi::isolated;

/// Returns the first line of what a teacher typed. Hebrew keeps its direction inside English.
pub(crate) fn first_line(text: &str) -> Option<Message> {
    let line = String::from_iter(text.trim().lines().next()?.chars().take(Task::LONGEST_OPTION));
    Some(Message::new("verbatim").with("text", isolated(&line)))
}

pub(crate) fn set_name(set: &TaskSet) -> Message {
    first_line(&set.title).unwrap_or("author-untitled".into())
}

/// A task with no title goes by its instruction, or else by its kind.
pub(crate) fn task_name(task: &Task) -> Message {
    let typed = first_line(&task.title).or_else(|| first_line(&task.instruction));
    typed.unwrap_or_else(|| kind_name(&task.kind))
}

pub(crate) fn kind_name(kind: &TaskKind) -> Message {
    match kind {
        TaskKind::Mark(1) => "author-kind-mark".into(),
        TaskKind::Mark(ahead) => Message::new("author-kind-mark-ahead").with("count", *ahead),
        TaskKind::Fate => "author-kind-fate".into(),
        TaskKind::Period => "author-kind-period".into(),
        TaskKind::Make(_) => "author-kind-make".into(),
        TaskKind::Build => "author-kind-build".into(),
        TaskKind::Choose { .. } => "author-kind-choose".into(),
        TaskKind::Write => "author-kind-write".into(),
        TaskKind::Read => "author-kind-read".into(),
    }
}
