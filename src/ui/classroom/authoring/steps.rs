//! Copying the lessons' steps and the challenges into a set.

use egui::Ui;

use super::parts::{Card, header};
use crate::game::{ActiveLesson, Author, AuthorPage, SetCommand, kind_name, set_name};
use crate::library::Lesson;
use crate::teaching::{Task, TaskSet};
use crate::text::{Catalog, Message};
use crate::ui::context::Context;
use crate::ui::style::Role;
use crate::ui::words::verbatim;

/// The steps of the chosen lesson, or all the challenges, as the tasks that they would become.
#[derive(Default)]
pub(super) struct StepList {
    /// This is an index of the lessons. One past them stands for the challenges.
    chosen: usize,
    made_for: Option<(usize, &'static Catalog)>,
    steps: Vec<(&'static Lesson, usize, Task)>,
}

impl StepList {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Context, set: &TaskSet) {
        header(ui, cx, ("author-from-lesson", AuthorPage::Set(set.id)), |_, _| {});
        let name_of =
            |index: usize| Lesson::all().get(index).map_or("learn-challenges".into(), Lesson::name);
        cx.pick(ui, "author-lesson", &mut self.chosen, 0..=Lesson::all().len(), name_of);
        cx.label(ui, "author-from-lesson-about", Role::Note);
        self.refresh(cx.game.preferences.language);
        for (lesson, index, task) in &self.steps {
            let instruction = verbatim(task.instruction.lines().next().unwrap_or_default());
            let name = if lesson.steps.len() == 1 {
                lesson.name()
            } else {
                let name = Message::new("author-numbered").with("number", index + 1);
                name.with("name", kind_name(&task.kind))
            };
            let card =
                Card { name, detail: (instruction.clone(), Role::Note), board: Some(&task.board) };
            let card = cx.explain(card.show(ui, cx, ui.available_width()), instruction);
            cx.on_click(card, Author::Set(set.id, SetCommand::CopyStep(lesson, *index)));
        }
    }

    fn refresh(&mut self, language: &'static Catalog) {
        if self.made_for.replace((self.chosen, language)) == Some((self.chosen, language)) {
            return;
        }
        let lessons = Lesson::all().get(self.chosen..=self.chosen).unwrap_or(Lesson::challenges());
        let steps = lessons.iter().flat_map(|it| (0..it.steps.len()).map(move |index| (it, index)));
        let task = |(it, index)| (it, index, Task::of_lesson_step(0, it, index, language));
        self.steps = steps.map(task).collect();
    }
}

/// Only somebody who has a set is offered to copy the open step into it.
pub(crate) fn offer_to_copy(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson) {
    let authoring = cx.authoring();
    if authoring.sets().next().is_none() {
        return;
    }
    let (label, width) = ("author-copy-step", ui.available_width() - 12.0);
    cx.dropdown(ui, label, Some(label.into()), width, |ui, cx| {
        for set in authoring.sets() {
            let copy = Author::Set(set.id, SetCommand::CopyStep(active.lesson, active.index));
            cx.on_click(cx.menu_item(ui, set_name(set), None, false), copy);
        }
    });
}
