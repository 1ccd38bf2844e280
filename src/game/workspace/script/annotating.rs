//! The user's own labels and named views, and the way from one to the next.

use super::{Control, zoom_of};
use crate::format::About;
use crate::format::script::{Anchor, MOST_LABELS, MOST_LETTERS, MOST_VIEWS, Rewrite, Script};
use crate::game::annotate::{Annotate, ScriptNotice};
use crate::game::opening::Origin;
use crate::game::workspace::Workspace;
use crate::pattern::{Point, Rect};

/// Each move of a selection would copy the comments, so longer ones leave their labels behind.
const MOST_COPIED_LINES: usize = 10_000;

fn cut(text: &str) -> &str {
    text.char_indices().nth(MOST_LETTERS).map_or(text, |(end, _)| &text[..end])
}

impl Workspace {
    pub(in crate::game) fn annotate(&mut self, command: Annotate) {
        let (visited, views) = (self.scripted.visited.map(|it| it.0), self.script().views.len());
        match command {
            Annotate::GoToLabel(index) => self.go_to_label(index),
            Annotate::GoToView(index) => self.go_to_view(index),
            Annotate::NextView | Annotate::PreviousView if views == 0 => {
                self.notices.show(ScriptNotice::NoViews)
            }
            Annotate::NextView => self.go_to_view(visited.map_or(0, |last| (last + 1) % views)),
            Annotate::PreviousView => self.go_to_view((visited.unwrap_or(0) + views - 1) % views),
            Annotate::FollowScript(false) => self.scripted.control = Control::Nothing,
            Annotate::FollowScript(true) => self.hand_to_script(),
            Annotate::Resume => {
                self.hand_to_script();
                self.start();
            }
            Annotate::HideCard => self.scripted.shows_card = false,
            Annotate::ShowLabels(is_on) => self.scripted.shows_labels = is_on,
            Annotate::ShowComments(is_on) => self.scripted.shows_comments = is_on,
            change => _ = self.change_script(change),
        }
    }

    fn hand_to_script(&mut self) {
        let player = &mut self.scripted;
        (player.control, player.shows_card, player.visited) = (Control::RunAndView, true, None);
    }

    fn go_to_view(&mut self, index: usize) {
        let (script, generation) = (self.scripted.script.clone(), self.generation_on_show());
        let Some(view) = script.views.get(index) else { return };
        let (at, zoom) = self.resolve(view.camera, generation);
        self.view.look_at(script.middle_of(at, generation), zoom);
        self.take_the_view();
        (self.scripted.visited, self.scripted.shows_card) = (Some((index, true)), true);
        self.note_what_is_seen();
    }

    fn go_to_label(&mut self, index: usize) {
        let (script, generation) = (self.scripted.script.clone(), self.generation_on_show());
        if let Some(label) = script.labels.get(index) {
            let zoom = label.zoom * self.view.share_of(script.viewer);
            self.view.look_at(script.place_of(label, generation), zoom);
            self.scripted.shows_labels = true;
        }
    }

    /// Returns the label on show whose text lies over a cell.
    pub(crate) fn label_at(&self, cell: Point) -> Option<usize> {
        let found = self.labels_on_show().filter(|(_, label, _)| {
            let offset = self.script().place_of(label, self.generation_on_show()).offset_from(cell);
            let reach = label.reach().map(|reach| (reach * label.font_cells()).max(0.5));
            [0, 1].into_iter().all(|axis| (offset[axis] - 0.5).abs() <= reach[axis])
        });
        found.last().map(|(index, ..)| index)
    }

    /// A new script counts from the cells as they were drawn, however far they have run since.
    fn anchor(&self) -> Anchor {
        let own = self.board.history().origin().about.anchor;
        own.unwrap_or_else(|| match self.board.past_drawing() {
            Some(drawing) => Anchor::new(drawing.cells.bounds(), drawing.generation),
            None => Anchor::new(self.board.engine().bounds(), self.board.generation()),
        })
    }

    /// Gives the board these notes, as an undo step.
    pub(in crate::game::workspace) fn describe(&mut self, about: About) {
        let (about, old) = (about.anchored(|| self.anchor()), self.board.history().origin());
        if about != old.about {
            let (entry, own_pattern) = (old.entry, old.own_pattern.clone());
            self.board.describe(Origin { about, entry, own_pattern });
        }
    }

    fn change_script(&mut self, command: Annotate) -> Option<()> {
        self.editor.release(&mut self.board, &mut self.notices);
        let about =
            About { anchor: Some(self.anchor()), ..self.board.history().origin().about.clone() };
        let (script, generation) = (Script::of(&about), self.generation_on_show());
        let (middle, zoom) = (self.view.middle(), zoom_of(&self.view, &script));
        let (labels, views) = (&script.labels, &script.views);
        let is_full = script.is_cut_short
            || (matches!(command, Annotate::AddLabel(..)) && labels.len() == MOST_LABELS)
            || (matches!(command, Annotate::AddView(_)) && views.len() == MOST_VIEWS);
        let rewrite = match &command {
            Annotate::AddLabel(..) | Annotate::AddView(_) if is_full => {
                self.notices.show(ScriptNotice::Full { labels: MOST_LABELS, views: MOST_VIEWS });
                return None;
            }
            Annotate::AddLabel(cell, text) => {
                self.scripted.shows_labels = true;
                script.add_label(cut(text), *cell, self.view.cell_points(), generation)
            }
            Annotate::RewordLabel(index, text) => labels.get(*index)?.reworded(cut(text)),
            Annotate::MoveLabel(index, to) => {
                script.move_label(labels.get(*index)?, *to, generation)
            }
            Annotate::DeleteLabel(index) => labels.get(*index)?.deleted(),
            Annotate::AddView(name) => {
                (self.scripted.visited, self.scripted.shows_card) =
                    (Some((views.len(), true)), true);
                script.add_view(cut(name), middle, zoom, generation)
            }
            Annotate::RenameView(index, name) => views.get(*index)?.renamed(cut(name)),
            Annotate::UpdateView(index) => {
                script.aim_view(views.get(*index)?, middle, zoom, generation)
            }
            Annotate::DeleteView(index) => {
                self.scripted.visited = None;
                views.get(*index)?.deleted()
            }
            _ => return None,
        };
        self.describe(rewritten(about, rewrite));
        Some(())
    }

    /// Moves labels along with a selection that is being moved. With all the cells, the whole script goes.
    pub(super) fn carry_labels(&mut self) {
        let history = self.board.history();
        let is_new = self.scripted.seen.is_some_and(|seen| {
            seen.version != self.board.version() && history.next_redo().is_none()
        });
        let Some((before, [from, to])) = history.last_move().filter(|_| is_new) else { return };
        if before.about.anchor.is_none() || before.about.comments.len() > MOST_COPIED_LINES {
            return;
        }
        let about = before.about.clone();
        let about = if self.board.engine().bounds().is_some_and(|cells| to.encloses(cells)) {
            about.moved(Some(from), Some(to))
        } else {
            let rewrite = Script::of(&about).move_labels([from, to], self.board.generation());
            rewritten(about, rewrite)
        };
        self.set_notes_of_last_step(about);
    }

    /// Returns the rectangle of the live cells, if a script has to keep up with it.
    pub(in crate::game::workspace) fn scripted_cells(&self) -> Option<Rect> {
        self.board.history().origin().about.anchor.and_then(|_| self.board.engine().bounds())
    }

    /// Keeps the script on cells that were `before` the last step, if that has moved them all.
    pub(in crate::game::workspace) fn keep_script_on_cells(&mut self, before: Option<Rect>) {
        let now = self.scripted_cells();
        if before.zip(now).is_some_and(|(before, now)| before.at(now.corner()) == now) {
            let about = self.board.history().origin().about.clone();
            self.set_notes_of_last_step(about.moved(before, now));
        }
    }

    fn set_notes_of_last_step(&mut self, about: About) {
        let old = self.board.history().origin();
        if about != old.about {
            let (entry, own_pattern) = (old.entry, old.own_pattern.clone());
            self.board.history_mut().describe_last_step(Origin { about, entry, own_pattern });
        }
    }
}

fn rewritten(about: About, rewrite: Rewrite) -> About {
    let comments = rewrite.applied(&about.comments).collect();
    About { comments, ..about }
}
