//! A pupil's answers on their way to the teacher.

use super::{SolveNotice, Work};
use crate::game::classroom::delivery::{Outgoing, link_to};
use crate::game::file_name::stem;
use crate::game::notice::Notice;
use crate::game::preferences::Preferences;
use crate::game::sharing::CHAT_CHARACTERS;
use crate::teaching::{Code, CodeError};
use crate::text::Message;

impl Work {
    fn link(&self, preferences: &Preferences) -> Result<String, CodeError> {
        Ok(link_to(&Code::of_answers(&self.answers())?, preferences))
    }

    pub(super) fn is_long_for_a_chat(&self, preferences: &Preferences) -> bool {
        self.link(preferences).is_ok_and(|link| link.len() > CHAT_CHARACTERS)
    }

    /// The work counts as handed in only if a link can hold it.
    pub(super) fn hand_in(&mut self, preferences: &Preferences) -> Result<Outgoing, Notice> {
        let name = self.name().ok_or(SolveNotice::NameFirst)?;
        let mut handed_in = self.clone();
        handed_in.note_handing_in();
        let link = handed_in.link(preferences)?;
        *self = handed_in;
        let title = Message::new("solve-file-title").with("name", name.as_str());
        Ok(Outgoing {
            link,
            title: preferences.language.format_plainly(title.with("title", self.title())),
            file_name: format!("{}.answers.txt", stem(name.as_str())),
            advice: preferences.language.format_plainly("solve-file-about"),
            when_copied: SolveNotice::Copied.into(),
        })
    }
}
