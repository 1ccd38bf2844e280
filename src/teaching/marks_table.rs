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
    /// These two have an item for each task.
    task_names: Vec<Message>,
    in_totals: Vec<bool>,
}

pub struct MarksRow {
    pub hand_in: HandIn,
    /// The totals by task take only one hand-in under each name.
    pub counts: bool,
    /// There are this many under its name, with itself.
    pub namesakes: usize,
    /// There is one for each task.
    pub outcomes: Vec<Outcome>,
    /// Counts the tasks that are in the totals, and any others that this one answers.
    pub out_of: usize,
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

fn mark_on_words(task: &Task, own: &HandIn, namesakes: &[&HandIn]) -> Option<bool> {
    own.marked_in(task.id, namesakes)?.notes.words[&task.id]
}

fn can_score(task: &Task, hand_in: &HandIn) -> bool {
    task.kind != TaskKind::Read && hand_in.answers.response_to(task).is_some()
}

impl MarksTable {
    /// `name_of` names a task that has no title.
    pub(crate) fn new(
        set: TaskSet,
        hand_ins: &[&HandIn],
        grader: &Grader,
        name_of: fn(&Task) -> Message,
    ) -> Self {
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
                out_of: 0,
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
        let is_answered = |task| rows.iter().any(|row| row.counts && can_score(task, &row.hand_in));
        let in_totals = Vec::from_iter(set.tasks.iter().map(is_answered));
        for row in &mut rows {
            let tasks = set.tasks.iter().zip(&in_totals);
            row.out_of =
                tasks.filter(|&(task, &is_in)| is_in || can_score(task, &row.hand_in)).count();
        }
        let name = |task: &Task| match task.title.trim() {
            "" => name_of(task),
            title => Message::new("verbatim").with("text", title),
        };
        let task_names = set.tasks.iter().map(name).collect();
        let mut table = Self { set, rows, task_names, in_totals };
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

    /// A task that no pupil has answered is left out, since it may have been added after the sending.
    pub(crate) fn is_in_totals(&self, column: usize) -> bool {
        self.in_totals[column]
    }

    /// Counts the pupils who got the task in this column right.
    pub fn right_in(&self, column: usize) -> usize {
        self.counted().filter(|row| row.outcomes[column].is_right()).count()
    }

    pub(crate) fn task_name(&self, column: usize) -> Message {
        self.task_names[column].clone()
    }

    /// Names the task in this column, with its number.
    pub fn heading(&self, column: usize) -> Message {
        Message::new("marks-task").with("number", column + 1).with("title", self.task_name(column))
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
            let total = self.is_in_totals(column).then(|| self.right_in(column).to_string());
            totals.push(total.unwrap_or_default());
            if task.kind == TaskKind::Write {
                let words = Message::new("marks-csv-words").with("task", self.heading(column));
                headings.push(say(words));
                totals.push(String::new());
            }
        }
        let rows = self.rows.iter().map(|row| {
            let counts = say(if row.counts { "marks-csv-yes" } else { "marks-csv-no" }.into());
            let [right, most] = [row.right(), row.out_of].map(|it| it.to_string());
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
