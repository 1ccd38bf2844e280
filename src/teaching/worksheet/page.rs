//! Writes the HTML of a worksheet. Every text passes through [`Page::element`], which escapes it.

use std::collections::BTreeSet;

use super::grid::{Grid, check_box};
use super::{Exercise, Side};
use crate::pattern::{Pattern, Rect};
use crate::rule::{Edges, States};
use crate::teaching::{Aim, Ending, PupilName, Solution, TaskKind, rule_in_words};
use crate::text::bidi::has_right_to_left;
use crate::text::{Catalog, Message, escaped};

const STYLE: &str = include_str!("../../../assets/worksheet.css");
const LINES_TO_WRITE_ON: usize = 4;
/// A small drawing gets spare grids to try things on.
const TRIES: usize = 3;
const WIDEST_WITH_SPARES: u64 = 18;

pub(super) struct Page {
    html: String,
    language: &'static Catalog,
    side: Side,
    title: String,
}

impl Page {
    pub(super) fn new(title: &str, side: Side, language: &'static Catalog) -> Self {
        let title = Some(title.trim()).filter(|title| !title.is_empty());
        let title = title.map_or_else(|| language.format(&"worksheet-title".into()), str::to_owned);
        let title = match side {
            Side::Sheet => title,
            Side::Key => language.format(&Message::new("worksheet-key-of").with("title", title)),
        };
        let html = format!(
            "<!doctype html>\n<html lang='{}' dir='{}'>\n<meta charset='utf-8'>\n\
             <meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
             <title>{}</title>\n<style>\n{STYLE}</style>\n<body>\n",
            language.tag(),
            if language.is_right_to_left() { "rtl" } else { "ltr" },
            escaped(&title),
        );
        let mut page = Self { html, language, side, title };
        page.say("p class='hint'", "worksheet-hint");
        page
    }

    pub(super) fn bytes(&self) -> usize {
        self.html.len()
    }

    pub(super) fn finish(self) -> String {
        self.html + "</body>\n</html>\n"
    }

    /// Adds one pupil's copy, which starts on a new page.
    pub(super) fn add_copy(&mut self, name: Option<&PupilName>, exercises: &[Exercise]) {
        self.html += "<article>\n<header>";
        match name {
            Some(name) => self.say("p", Message::new("worksheet-for").with("name", name.as_str())),
            None if self.side == Side::Sheet => self.say("p class='line'", "worksheet-name"),
            None => {}
        }
        self.html += "</header>\n";
        self.element("h1", &self.title.clone());
        let mut number = 0;
        for alike in exercises.chunk_by(|a, b| a.posed.given.setup.rule == b.posed.given.setup.rule)
        {
            if self.side == Side::Sheet {
                self.rules(alike);
            }
            for exercise in alike {
                number += 1;
                self.exercise(exercise, (exercises.len() > 1).then_some(number));
            }
        }
        self.html += "</article>\n";
    }

    /// `tag` may have attributes. Text in the other direction than the sheet's keeps its own.
    fn element(&mut self, tag: &str, text: &str) {
        let is_leftwards = self.language.is_right_to_left() && has_right_to_left(text);
        let direction = if is_leftwards { "rtl" } else { "auto" };
        let name = tag.split(' ').next().unwrap_or(tag);
        let text = escaped(&text.replace('\t', " "));
        self.html += &format!("<{tag} dir='{direction}'>{text}</{name}>\n");
    }

    fn say(&mut self, tag: &str, message: impl Into<Message>) {
        self.element(tag, &self.language.format(&message.into()));
    }

    fn prose(&mut self, text: &str) {
        text.lines()
            .filter(|line| !line.trim().is_empty())
            .for_each(|line| self.element("p", line));
    }

    fn rules(&mut self, exercises: &[Exercise]) {
        let boards =
            exercises.iter().flat_map(|it| it.later.iter().chain([&*it.posed.given.cells]));
        let states = BTreeSet::from_iter(boards.flat_map(Pattern::states).map(|(_, state)| state));
        self.html += "<aside>\n";
        let rule = &exercises[0].posed.given.setup.rule;
        let mut lines = rule_in_words(rule);
        if rule.states() == States::Two {
            lines.push("worksheet-black".into());
        } else {
            let named = states.into_iter().filter(|&state| rule.given_name(state).is_some());
            lines.push("worksheet-numbers".into());
            lines.extend(named.map(|state| rule.state_title(state)));
        }
        for (index, line) in lines.into_iter().enumerate() {
            self.say(if index == 0 { "p class='answer'" } else { "p" }, line);
        }
        self.html += "</aside>\n";
    }

    fn exercise(&mut self, exercise: &Exercise, number: Option<usize>) {
        let task = &*exercise.posed.task;
        self.html += "<section>\n";
        match (number, task.title.trim()) {
            (None, title) if title.is_empty() || self.title.contains(title) => {}
            (None, title) => self.element("h2", title),
            (Some(number), "") => {
                self.say("h2", Message::new("worksheet-task").with("number", number))
            }
            (Some(number), title) => {
                let heading = Message::new("worksheet-task-titled").with("number", number);
                self.say("h2", heading.with("title", title))
            }
        }
        self.prose(&task.instruction);
        let asked = Vec::from_iter(asked(exercise).iter().map(|it| self.language.format(it)));
        self.prose(&asked.join(" "));
        self.grids(exercise);
        self.answer(exercise);
        if self.side == Side::Key {
            self.prose(&task.explanation);
        }
        self.html += "</section>\n";
    }

    fn grids(&mut self, exercise: &Exercise) {
        let Exercise { posed, later, sight, .. } = exercise;
        let (given, empty) = (&*posed.given.cells, Pattern::default());
        let has_numbers = posed.given.setup.rule.states() != States::Two;
        let mut figures = vec![(given, later.first().map(|_| Message::new("worksheet-start")))];
        for (number, cells) in (1u32..).zip(later) {
            let caption = Message::new("worksheet-generation").with("number", number);
            figures.push((if self.side == Side::Key { cells } else { &empty }, Some(caption)));
        }
        let is_drawn_on = exercise.is_drawing() && self.side == Side::Sheet;
        if is_drawn_on && sight.width <= WIDEST_WITH_SPARES {
            let count = if sight.width <= WIDEST_WITH_SPARES * 2 / 3 { TRIES } else { TRIES - 1 };
            let caption = |number: usize| Message::new("worksheet-try").with("number", number);
            figures = Vec::from_iter((1..=count).map(|number| (given, Some(caption(number)))));
        }
        let grid = match is_drawn_on || !later.is_empty() {
            true => Grid::to_fill(*sight, figures.len(), has_numbers),
            false if given.is_empty() => return,
            false => Grid::to_look_at(*sight, has_numbers),
        };
        self.html += "<div class='grids'>\n";
        for (cells, caption) in figures {
            self.html += "<figure>";
            caption.into_iter().for_each(|caption| self.say("figcaption", caption));
            self.html += &(grid.svg(cells, &exercise.posed.task.framed_areas()) + "</figure>\n");
        }
        self.html += "</div>\n";
    }

    fn answer(&mut self, Exercise { posed, .. }: &Exercise) {
        let is_key = self.side == Side::Key;
        match (&posed.task.kind, &posed.solution) {
            (TaskKind::Fate, &Solution::Fate(fate)) => {
                let options =
                    Ending::ALL.map(|it| (self.language.format(&it.name()), it == fate.into()));
                self.options(options);
            }
            (TaskKind::Period, Solution::Fate(fate)) if is_key => {
                let period = Message::new("worksheet-period-is").with("period", fate.period());
                self.say("p class='answer'", period)
            }
            (TaskKind::Period, _) => self.say("p class='line'", "worksheet-period"),
            (TaskKind::Choose { options, right }, _) => {
                self.options((0..).zip(options).map(|(at, it)| (it.clone(), at == *right)))
            }
            (TaskKind::Make(_) | TaskKind::Build, _) if is_key => {
                self.say("p class='answer'", "worksheet-many-answers")
            }
            (TaskKind::Write, _) if is_key => self.say("p class='answer'", "worksheet-own-words"),
            (TaskKind::Write, _) => {
                self.html += &"<p class='line'></p>\n".repeat(LINES_TO_WRITE_ON)
            }
            _ => {}
        }
        if let (true, Solution::Fate(fate)) = (is_key, &posed.solution) {
            self.say("p", Message::new("worksheet-fate-is").with("fate", fate.describe()));
        }
    }

    fn options(&mut self, options: impl IntoIterator<Item = (String, bool)>) {
        self.html += "<ul>\n";
        for (words, is_right) in options {
            let is_ticked = is_right && self.side == Side::Key;
            self.html += &format!("<li>{}", check_box(is_ticked));
            self.element(if is_ticked { "span class='answer'" } else { "span" }, &words);
            self.html += "</li>\n";
        }
        self.html += "</ul>\n";
    }
}

/// Says what to do with a pencil, and what the edges do if any is in sight.
fn asked(exercise: &Exercise) -> Vec<Message> {
    let Exercise { posed, later, sight } = exercise;
    let setup = &posed.given.setup;
    let mut lines = match &posed.task.kind {
        TaskKind::Mark(_) if setup.rule.states() == States::Two => vec!["worksheet-shade".into()],
        TaskKind::Mark(_) => vec!["worksheet-write-states".into()],
        TaskKind::Fate => vec!["worksheet-ask-fate".into()],
        TaskKind::Period => vec!["worksheet-ask-period".into()],
        TaskKind::Make(goal) => Aim::of(goal, &posed.given.cells).map_or(vec![], Aim::describe),
        _ => Vec::new(),
    };
    if !later.is_empty() && matches!(posed.task.kind, TaskKind::Fate | TaskKind::Period) {
        lines.push("worksheet-work-here".into());
    }
    let is_worked_on = !later.is_empty() || exercise.is_drawing();
    if let Some(grid) = setup.grid.filter(|_| is_worked_on) {
        let board = Rect::from(grid);
        lines.extend(match grid.edges() {
            _ if board.encloses(sight.padded(1)) => None,
            Edges::Walls if board == *sight => Some("worksheet-walls".into()),
            Edges::Joined if board == *sight => Some("worksheet-torus".into()),
            _ => Some(Message::new("worksheet-edges").with("grid", grid.to_string())),
        });
    }
    lines
}
