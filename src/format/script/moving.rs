//! Keeps a script true of a file whose rectangle or generation is not that of its anchor.

use std::borrow::Cow;

use super::editing::Rewrite;
use super::words::{Span, Statement, Word, Words, decimal, statements};
use super::{Anchor, CLOCK, Script, reader};
use crate::format::{About, Document};
use crate::pattern::{Point, Rect};
use crate::task::Progress;

const BYTES_A_WORD: usize = 16;
const USE_THE_CLOCK: [&str; 9] =
    ["T", "PAUSE", "STOP", "LOOP", "TRACK", "TRACKLOOP", "TRACKBOX", "LABELT", "LABELTRACK"];

impl Document {
    /// Returns the rectangle to write as RLE. While the cells are within the script's, that one is
    /// kept, so that no number of the script has to change.
    pub(in crate::format) fn rle_area(&self) -> Rect {
        let (cells, board) =
            (self.pattern.bounds(), self.spec.grid.map_or(Rect::PLANE, Rect::from));
        let holds =
            |area: &Rect| cells.is_some_and(|it| area.encloses(it) && board.encloses(*area));
        let kept = self.about.anchor.map(|anchor| anchor.area).filter(holds);
        kept.or(cells).unwrap_or(Rect::centred(0, 0))
    }

    /// Returns the notes for a file of this `area`, which by default is that of the live cells.
    pub(in crate::format) async fn about_for(
        &self,
        area: Option<Rect>,
        progress: &Progress,
    ) -> Cow<'_, About> {
        let About { name, author, comments, anchor } = &self.about;
        let Some(old) = *anchor else { return Cow::Borrowed(&self.about) };
        let new = Anchor::new(area.or_else(|| self.pattern.bounds()), self.generation);
        if new == old {
            return Cow::Borrowed(&self.about);
        }
        let [corner, centre] =
            [Rect::corner, Rect::centre].map(|of| gap(of(old.area), of(new.area)));
        let (mut rewrite, mut uses_the_clock) = (Rewrite::default(), false);
        for statement in statements(comments) {
            shift(&statement, corner, centre, &mut rewrite);
            uses_the_clock |= USE_THE_CLOCK.contains(&statement.name.text)
                && !statement.has("FIXED")
                && !statement.has("ALL");
            progress.spend(BYTES_A_WORD * (1 + statement.values.len())).await;
        }
        let first_line = Words::new(comments).next().map_or(0, |word| word.free_line);
        let elapsed = new.generation.saturating_sub(old.generation);
        match reader::clock(comments) {
            _ if elapsed == 0 || !uses_the_clock => {}
            Some((line, time)) => {
                let whole = Span { line, start: 0, end: comments[line].len() };
                let time = Some(time.saturating_add(elapsed)).filter(|&time| time != 0);
                rewrite.replace(whole, time.map_or(String::new(), |time| format!("{CLOCK}{time}")));
            }
            None => rewrite.insert_line(first_line, format!("{CLOCK}{elapsed}")),
        }
        if let Some(line) = unspoken_camera(&Script::of(&self.about), centre) {
            rewrite.insert_line(first_line, line);
        }
        let mut moved = Vec::new();
        for comment in rewrite.applied(comments) {
            progress.spend(comment.len() + 1).await;
            moved.push(comment);
        }
        let (name, author) = (name.clone(), author.clone());
        Cow::Owned(About { name, author, comments: moved, anchor: Some(new) })
    }
}

fn gap(old: Point, new: Point) -> [i128; 2] {
    [(old.x, new.x), (old.y, new.y)].map(|(old, new)| i128::from(old) - i128::from(new))
}

/// Moves the shapes that only LifeViewer draws as well, so that the file stays right for it.
fn shift(statement: &Statement, corner: [i128; 2], centre: [i128; 2], rewrite: &mut Rewrite) {
    let values = statement.values.as_slice();
    let numbers = |words: &[Word]| words.iter().take_while(|it| it.number().is_some()).count();
    let (values, count, by) = match statement.name.text {
        "X" => (values, 1, [centre[0]; 2]),
        "Y" => (values, 1, [centre[1]; 2]),
        "LABEL" | "LABELTARGET" | "ARROWTARGET" | "POLYTARGET" => (values, 2, corner),
        "ARROW" => (values, 4, corner),
        // The last number is a zoom.
        "POLYLINE" | "POLYFILL" => (values, numbers(values).saturating_sub(1), corner),
        "PASTE" => {
            let cells = values.iter().take_while(|it| it.number().is_none()).count();
            (&values[cells..], 2, corner)
        }
        _ => return,
    };
    for (word, by) in values.iter().take(count).zip(by.into_iter().cycle()) {
        if let Some(value) = word.number().filter(|_| by != 0) {
            let whole = word.text.parse::<i64>().map(|value| (i128::from(value) + by).to_string());
            rewrite.replace(word.span, whole.unwrap_or_else(|_| decimal(value + by as f64)));
        }
    }
}

/// A camera that gives no `X` or no `Y` means the old centre, which must now be spelt out.
fn unspoken_camera(script: &Script, centre: [i128; 2]) -> Option<String> {
    let opening = script.waypoints[0].camera;
    let is_needed = |axis: usize| {
        let in_a_view = script.views.iter().any(|view| view.camera.at[axis].is_none());
        let in_the_opening = script.has_camera() && (!opening.fits || script.is_tour());
        centre[axis] != 0 && opening.at[axis].is_none() && (in_the_opening || in_a_view)
    };
    let axes = ["X", "Y"].into_iter().enumerate().filter(|&(axis, _)| is_needed(axis));
    let commands: String = axes.map(|(axis, name)| format!("{name} {} ", centre[axis])).collect();
    (!commands.is_empty()).then(|| format!("[[ {commands}]]"))
}
