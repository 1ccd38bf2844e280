//! Adds, changes and deletes labels and named views, and leaves every other word as it was.

use super::words::{Span, decimal, quoted};
use super::{Label, MOST_LABELS, NamedView, Script, Spot, drifted};
use crate::pattern::{Point, Rect};

/// Some changes to the comments that a script was read from.
#[derive(Default)]
pub(crate) struct Rewrite {
    /// An empty text deletes the word.
    words: Vec<(Span, String)>,
    /// Each goes above the line with this index, or else last.
    lines: Vec<(usize, String)>,
}

impl Rewrite {
    pub(super) fn replace(&mut self, span: Span, text: String) {
        self.words.push((span, text));
    }

    pub(super) fn insert_line(&mut self, above: usize, text: String) {
        self.lines.push((above, text));
    }

    fn deleting<'a>(spans: impl IntoIterator<Item = &'a Span>) -> Self {
        let words = spans.into_iter().map(|&span| (span, String::new())).collect();
        Self { words, lines: Vec::new() }
    }

    fn replacing(mut self, span: Span, text: String) -> Self {
        self.replace(span, text);
        self
    }

    /// Gives the new comments one by one. A line that has lost all of its script is left out.
    pub(crate) fn applied(mut self, comments: &[String]) -> impl Iterator<Item = String> {
        self.words.sort_by_key(|(span, _)| *span);
        self.lines.sort_by_key(|(above, _)| *above);
        let (mut words, mut lines) =
            (self.words.into_iter().peekable(), self.lines.into_iter().peekable());
        let mut comments = comments.iter().enumerate().peekable();
        std::iter::from_fn(move || {
            loop {
                let next = comments.peek().map_or(usize::MAX, |(line, _)| *line);
                if let Some((_, added)) = lines.next_if(|(above, _)| *above <= next) {
                    return Some(added);
                }
                let (line, comment) = comments.next()?;
                let (mut text, mut at) = (String::new(), 0);
                while let Some((span, new)) = words.next_if(|(span, _)| span.line == line) {
                    text += &comment[at..span.start];
                    let takes_a_blank = new.is_empty() && comment[span.end..].starts_with(' ');
                    at = span.end + usize::from(takes_a_blank);
                    text += &new;
                }
                text += &comment[at..];
                if at == 0 || !matches!(text.trim(), "" | "[[ ]]") {
                    return Some(text);
                }
            }
        })
    }
}

fn zoom_text(points: f64) -> String {
    decimal(if points < 1.0 { -points.recip() } else { points })
}

impl Script {
    /// The label is written where no style of the author's reaches it.
    pub(crate) fn add_label(&self, text: &str, cell: Point, zoom: f64, generation: u64) -> Rewrite {
        let offset = Spot::new(cell, [0.0; 2]).offset_from(self.anchor.area.corner());
        let [x, y] = self.before_tracking(offset, generation).map(decimal);
        let line = format!("[[ LABEL {x} {y} {} {} ]]", zoom_text(zoom), quoted(text));
        let above = self.first_styled_line.unwrap_or(usize::MAX);
        Rewrite { words: Vec::new(), lines: vec![(above, line)] }
    }

    /// Returns the index that the next label to be added will have, if there is room for it.
    pub(crate) fn index_of_a_new_label(&self) -> Option<usize> {
        let above = self.first_styled_line.unwrap_or(usize::MAX);
        let has_room = !self.is_cut_short && self.labels.len() < MOST_LABELS;
        has_room.then(|| self.labels.partition_point(|label| label.words[0].line < above))
    }

    fn before_tracking(&self, offset: [f64; 2], generation: u64) -> [f64; 2] {
        drifted(offset, self.track, -(self.time_at(generation) as f64))
    }

    pub(crate) fn move_label(&self, label: &Label, to: Point, generation: u64) -> Rewrite {
        let [across, down] = self.place_of(label, generation).offset_from(to);
        let mut rewrite = Rewrite::default();
        label.shift([0.5 - across, 0.5 - down], &mut rewrite);
        rewrite
    }

    /// Moves the labels that lie in one rectangle to the same place in another.
    pub(crate) fn move_labels(&self, [from, to]: [Rect; 2], generation: u64) -> Rewrite {
        let by = Spot::new(to.corner(), [0.0; 2]).offset_from(from.corner());
        let mut rewrite = Rewrite::default();
        let is_inside = |label: &&Label| from.contains(self.place_of(label, generation).cell);
        self.labels.iter().filter(is_inside).for_each(|label| label.shift(by, &mut rewrite));
        rewrite
    }

    fn camera_text(&self, middle: Spot, zoom: f64, generation: u64) -> String {
        let offset = middle.offset_from(self.anchor.area.centre());
        let [x, y] = self.before_tracking(offset, generation).map(decimal);
        format!("POI X {x} Y {y} Z {}", zoom_text(zoom))
    }

    /// The view goes last, where it takes no command from the author's tour.
    pub(crate) fn add_view(&self, name: &str, middle: Spot, zoom: f64, generation: u64) -> Rewrite {
        let line = format!("[[ {} {} ]]", self.camera_text(middle, zoom, generation), quoted(name));
        Rewrite { words: Vec::new(), lines: vec![(usize::MAX, line)] }
    }

    pub(crate) fn aim_view(
        &self,
        view: &NamedView,
        at: Spot,
        zoom: f64,
        generation: u64,
    ) -> Rewrite {
        let text = self.camera_text(at, zoom, generation);
        Rewrite::deleting(&view.camera_words).replacing(view.opening, text)
    }
}

impl Label {
    fn shift(&self, by: [f64; 2], rewrite: &mut Rewrite) {
        for axis in [0, 1] {
            rewrite.replace(self.words[1 + axis], decimal(self.at[axis] + by[axis]));
        }
    }

    pub(crate) fn reworded(&self, text: &str) -> Rewrite {
        Rewrite::default().replacing(self.words[self.words.len() - 1], quoted(text))
    }

    pub(crate) fn deleted(&self) -> Rewrite {
        Rewrite::deleting(&self.words)
    }
}

impl NamedView {
    pub(crate) fn renamed(&self, name: &str) -> Rewrite {
        if let Some(&old) = self.name_words.last() {
            return Rewrite::default().replacing(old, quoted(name));
        }
        let last = self.camera_words.iter().chain(&self.other_words).max().unwrap_or(&self.opening);
        Rewrite::default()
            .replacing(Span { start: last.end, ..*last }, format!(" {}", quoted(name)))
    }

    pub(crate) fn deleted(&self) -> Rewrite {
        let words = self.camera_words.iter().chain(&self.name_words).chain(&self.other_words);
        Rewrite::deleting(words.chain([&self.opening]))
    }
}
