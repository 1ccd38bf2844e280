//! The learn tab: the list of lessons and challenges, or the one that is open.

mod findings;
mod step;

use egui::{Align, Align2, Response, Sense, Ui, vec2};

pub(crate) use step::{main_action, main_button};

use super::classroom::authoring::{self, TeacherPages};
use super::context::Context;
use super::style::{Role, icon, icon_font};
use super::words::{count, counted};
use crate::game::Learn;
use crate::library::{Lesson, LessonStep};

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, teacher: &mut TeacherPages) {
    if let Some(active) = cx.game.lessons.active() {
        step::show(ui, cx, active);
        return authoring::offer_to_copy(ui, cx, active);
    }
    if teacher.show(ui, cx) {
        return;
    }
    authoring::entrance(ui, cx);
    let lists = [
        ("learn-lessons", "learn-lessons-about", Lesson::all()),
        ("learn-challenges", "learn-challenges-about", Lesson::challenges()),
    ];
    for (heading, about, lessons) in lists {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            cx.label(ui, heading, Role::Heading);
            cx.label(ui, about, Role::Note);
            for (number, lesson) in (1..).zip(lessons) {
                cx.on_click(row(ui, cx, number, lesson), Learn::Begin(lesson));
            }
        });
        ui.add_space(6.0);
    }
    let mut steps = lists.iter().flat_map(|list| list.2).flat_map(|lesson| &lesson.steps);
    if steps.any(|step| cx.settings().learned.contains(&step.id))
        && cx.wide_button(ui, "learn-forget").clicked()
    {
        cx.send(Learn::ForgetProgress);
    }
}

fn row(ui: &mut Ui, cx: &Context, number: u32, lesson: &Lesson) -> Response {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y.max(34.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    cx.name_button(&response, lesson.name());
    cx.paint_card(ui, &response, false);
    let (start, end) = (cx.leading(Align::Center), cx.trailing(Align::Center));
    let inset = |anchor: Align2, by: f32| anchor.pos_in_rect(&rect.shrink2(vec2(by, 0.0)));
    cx.paint_at(ui, inset(start, 18.0), count(number), cx.look(Role::Quiet));
    cx.paint_text(ui, inset(start, 36.0), start, lesson.name(), cx.look(Role::Body));
    let is_learned = |step: &&LessonStep| cx.settings().learned.contains(&step.id);
    let (done, total) = (lesson.steps.iter().filter(is_learned).count(), lesson.steps.len());
    if done == total {
        let place = inset(end, 10.0);
        ui.painter().text(place, end, icon::CHECK_CIRCLE, icon_font(19.0), cx.colours.accent);
        return cx.explain(response, "learn-done");
    } else if done > 0 {
        let words = counted("learn-steps-done", done).with("total", total);
        cx.paint_text(ui, inset(end, 10.0), end, words, cx.look(Role::Note));
    }
    response
}
