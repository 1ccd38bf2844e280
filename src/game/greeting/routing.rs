//! The router's part in greetings.

use super::{Greet, Writing};
use crate::export::{Frames, Picture, PictureFormat};
use crate::game::annotate::Annotate;
use crate::game::command::{Command, Edit};
use crate::game::notice::Notice;
use crate::game::router::Router;
use crate::game::share_sheet::ShareSheet;

impl Router<'_> {
    pub(in crate::game) fn greet(&mut self, command: Greet) {
        match command {
            Greet::Write(text) => {
                let seed = self.workspaces.shown_mut().next_seed();
                self.workspaces.greeting_writer.write(&text, seed);
            }
            Greet::Cancel => self.workspaces.greeting_writer.state = Writing::Idle,
            Greet::Again if self.workspaces.shown().greeting_length().is_some() => {
                self.apply(Edit::Reset.into());
                self.apply(Annotate::Resume.into());
            }
            Greet::Again => {}
            Greet::Gif => _ = self.export_greeting(),
        }
    }

    /// A greeting takes the place of the user's board only if no tab can be added, and Undo then
    /// brings that back.
    pub(in crate::game) fn open_written_greeting(&mut self) {
        let Some(scatter) = self.workspaces.greeting_writer.take_scatter() else { return };
        let opening = Edit::open(scatter);
        if self.workspaces.check_room(self.preferences).is_err() {
            return self.apply(opening.into());
        }
        self.apply(Command::in_new_tab(opening));
        self.workspaces.shown_mut().notices.dismiss(|it| matches!(it, Notice::Loaded { .. }));
    }

    fn export_greeting(&mut self) -> Option<()> {
        let (workspace, preferences) = (self.workspaces.shown(), &*self.preferences);
        let picture = Picture {
            theme: preferences.settings.theme,
            frames: Frames::Count(workspace.greeting_length()?.saturating_add(1)),
            frames_a_second: 2,
            holds_ends: true,
            ..Picture::new(PictureFormat::Gif)
        };
        let export = (workspace.greeting_start()?.into(), picture, workspace.board().resources());
        let (stem, device) = (workspace.suggested_stem(preferences.language), &preferences.device);
        if device.is_for_fingers && device.share_sheet == ShareSheet::LinksAndFiles {
            self.exporter.start_for_sheet(stem, export, self.jobs);
        } else {
            self.exporter.start(stem, export, self.jobs);
        }
        Some(())
    }
}
