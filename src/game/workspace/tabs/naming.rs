//! What a tab and the window are called.

use crate::game::opening::pattern_name;
use crate::game::saving::FileRef;
use crate::game::workspace::{Workspace, Workspaces};
use crate::text::{Catalog, Message};

impl Workspace {
    /// Returns the tab's file, which may not have been read yet.
    pub(crate) fn tab_file(&self) -> Option<FileRef> {
        match &self.tab.unread {
            Some(unread) => unread.stored.file.as_ref().map(|file| file.place()),
            None => self.file().cloned(),
        }
    }

    /// Returns the name of its file, or else of its pattern.
    fn own_name(&self) -> Option<Message> {
        let name = match &self.tab.unread {
            Some(unread) => &unread.stored.name,
            None => &self.board.history().origin().about.name,
        };
        let file = self.tab_file().map(|file| Message::new("verbatim").with("text", file.name));
        file.or_else(|| name.as_deref().filter(|it| !it.trim().is_empty()).map(pattern_name))
    }

    pub fn tab_name(&self) -> Message {
        let numbered = || Message::new("tabs-numbered").with("number", self.tab.id.0 + 1);
        self.own_name().unwrap_or_else(numbered)
    }

    /// Says whether it has edits, or a rule, that its file lacks. Without a file, any edit counts.
    pub fn is_changed(&self) -> bool {
        if let Some(unread) = &self.tab.unread {
            return unread.stored.is_changed;
        }
        let (drawing, source) =
            (self.board.history().drawing(), self.drawings.file(self.drawing_number()));
        let is_edited = match source.and_then(|source| source.saved_work) {
            Some(_) => !self.is_saved_in_a_file(),
            None => drawing.is_edited || self.tab.came_changed == Some(drawing.number),
        };
        is_edited || source.is_some_and(|source| source.rule != self.board.setup().rule)
    }
}

impl Workspaces {
    /// Returns the title of the window or the page. A lone board with no name adds nothing to it.
    pub fn title(&self, language: &Catalog) -> String {
        let (shown, app) = (self.own(), Message::new("app-name"));
        let name = if self.own.len() > 1 { Some(shown.tab_name()) } else { shown.own_name() };
        let key = if shown.is_changed() { "tabs-title-changed" } else { "tabs-title" };
        let title = match name.filter(|_| self.shows_a_tab()) {
            Some(name) => Message::new(key).with("name", name).with("app", app),
            None => app,
        };
        // Some title bars draw the marks that set the direction of text as boxes.
        language
            .format(&title)
            .replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "")
    }
}
