//! The table of pupils by tasks, its totals, and its CSV.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::grade::Outcome;
use super::grader::Grader;
use super::hand_in::{HandIn, HandInId};
use super::set::{Task, TaskKind, TaskSet};
use crate::text::{Catalog, Message, csv_rows};

#[derive(Default)]
pub struct MarksTable {
    /// Where the teacher lacks the set, this has only its id and its title.
    pub set: TaskSet,
    /// They are by name. Under one name, the one that counts is first.
    pub rows: Vec<MarksRow>,
}

pub struct MarksRow {
    pub hand_in: HandIn,
    /// The totals by task take only one hand-in under each name.
    pub counts: bool,
    /// There are this many under its name, with itself.
    pub namesakes: usize,
    /// There is one for each task.
    pub outcomes: Vec<Outcome>,
}

impl MarksRow {
    pub fn name(&self) -> Message {
        pupil_name(&self.hand_in)
    }

    pub fn right(&self) -> usize {
        self.outcomes.iter().filter(|it| it.is_right()).count()
    }
}

pub(crate) fn pupil_name(hand_in: &HandIn) -> Message {
    match hand_in.answers.name.as_str() {
        "" => Message::new("marks-no-name"),
        name => Message::new("verbatim").with("text", name),
    }
}

/// A mark on words holds for the same words in the pupil's other hand-ins.
fn mark_on_words(task: &Task, own: &HandIn, namesakes: &[&HandIn]) -> Option<bool> {
    let alike = namesakes.iter().copied().filter(|it| it.words_for(task) == own.words_for(task));
    [own].into_iter().chain(alike).find_map(|it| it.notes.words.get(&task.id).copied())?
}

impl MarksTable {
    pub(crate) fn new(set: TaskSet, hand_ins: &[&HandIn], grader: &Grader) -> Self {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for &hand_in in hand_ins {
            by_name.entry(hand_in.answers.name.key()).or_default().push(hand_in);
        }
        let mut rows = Vec::new();
        for mut namesakes in by_name.into_values() {
            namesakes.sort_by_key(|it| Reverse(it.rank()));
            rows.extend(namesakes.iter().enumerate().map(|(index, &hand_in)| MarksRow {
                hand_in: hand_in.clone(),
                counts: index == 0,
                namesakes: namesakes.len(),
                outcomes: vec![Outcome::Waiting; set.tasks.len()],
            }));
            let first = rows.len() - namesakes.len();
            for row in &mut rows[first..] {
                for (task, outcome) in set.tasks.iter().zip(&mut row.outcomes) {
                    let is_words = task.kind == TaskKind::Write
                        && row.hand_in.words_for(task).is_some_and(|it| !it.is_empty());
                    match is_words.then(|| mark_on_words(task, &row.hand_in, &namesakes)) {
                        Some(Some(true)) => *outcome = Outcome::Right,
                        Some(Some(false)) => *outcome = Outcome::Wrong,
                        _ => {}
                    }
                }
            }
        }
        let mut table = Self { set, rows };
        table.take_grades(grader);
        table
    }

    /// Fills in the cells that were waiting, as far as they have been judged.
    pub(crate) fn take_grades(&mut self, grader: &Grader) {
        for MarksRow { hand_in, outcomes, .. } in &mut self.rows {
            let cells = self.set.tasks.iter().zip(outcomes);
            for (task, outcome) in cells.filter(|(_, outcome)| **outcome == Outcome::Waiting) {
                *outcome = grader.grade(task, hand_in.id).map_or(*outcome, |it| it.outcome);
            }
        }
    }

    pub fn row(&self, id: HandInId) -> Option<&MarksRow> {
        self.rows.iter().find(|row| row.hand_in.id == id)
    }

    pub fn column(&self, task: u32) -> Option<usize> {
        self.set.tasks.iter().position(|it| it.id == task)
    }

    /// Returns one row for each pupil.
    pub fn counted(&self) -> impl Iterator<Item = &MarksRow> {
        self.rows.iter().filter(|row| row.counts)
    }

    /// Counts the tasks that have a right answer.
    pub(crate) fn most_right(&self) -> usize {
        self.set.tasks.iter().filter(|task| task.kind != TaskKind::Read).count()
    }

    /// Counts the pupils who got the task in this column right.
    pub fn right_in(&self, column: usize) -> usize {
        self.counted().filter(|row| row.outcomes[column].is_right()).count()
    }

    /// Names the task in this column by its number and its title.
    pub fn heading(&self, column: usize) -> Message {
        let title = self.set.tasks[column].title.trim();
        let key = if title.is_empty() { "marks-task-untitled" } else { "marks-task" };
        Message::new(key).with("number", column + 1).with("title", title)
    }

    /// A task that is answered in words has a second column, with those words.
    pub fn to_csv(&self, language: &Catalog) -> String {
        let say = |message: Message| language.format(&message);
        let mut headings = Vec::from(
            ["marks-pupil", "marks-csv-counts", "marks-total", "marks-csv-out-of"]
                .map(|key| say(key.into())),
        );
        let mut totals = vec![String::new(); headings.len()];
        totals[0] = say("marks-csv-totals".into());
        for (column, task) in self.set.tasks.iter().enumerate() {
            headings.push(say(self.heading(column)));
            let total = (task.kind != TaskKind::Read).then(|| self.right_in(column).to_string());
            totals.push(total.unwrap_or_default());
            if task.kind == TaskKind::Write {
                let words = Message::new("marks-csv-words").with("task", self.heading(column));
                headings.push(say(words));
                totals.push(String::new());
            }
        }
        let rows = self.rows.iter().map(|row| {
            let counts = say(if row.counts { "marks-csv-yes" } else { "marks-csv-no" }.into());
            let [right, most] = [row.right(), self.most_right()].map(|it| it.to_string());
            let mut fields = vec![say(row.name()), counts, right, most];
            for (task, outcome) in self.set.tasks.iter().zip(&row.outcomes) {
                fields.push(say(outcome.name()));
                if task.kind == TaskKind::Write {
                    let words = row.hand_in.words_for(task).unwrap_or_default();
                    fields.push(words.replace(|c: char| c.is_control() && c != '\n', " "));
                }
            }
            fields
        });
        csv_rows([headings].into_iter().chain(rows).chain([totals]))
    }
}
