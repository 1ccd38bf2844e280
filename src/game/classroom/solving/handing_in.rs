//! A pupil's answers on their way to the teacher, as a link or a file.

use super::{HandInBy, SolveNotice, Work};
use crate::game::file_name::stem;
use crate::game::notice::Notice;
use crate::game::outbox::Effect;
use crate::game::preferences::Preferences;
use crate::game::saving::SaveRequest;
use crate::game::share_sheet::Shared;
use crate::game::sharing::CHAT_CHARACTERS;
use crate::teaching::{Code, CodeError};
use crate::text::Message;

impl Work {
    /// Without an address it is the bare code, which pastes just as well.
    fn link(&self, preferences: &Preferences) -> Result<String, CodeError> {
        let code = Code::of_answers(&self.answers())?;
        Ok(match preferences.address() {
            Some(address) => format!("{address}#{}", code.as_str()),
            None => code.as_str().to_owned(),
        })
    }

    pub(super) fn is_long_for_a_chat(&self, preferences: &Preferences) -> bool {
        self.link(preferences).is_ok_and(|link| link.len() > CHAT_CHARACTERS)
    }

    pub(super) fn hand_in(
        &mut self,
        delivery: HandInBy,
        preferences: &Preferences,
    ) -> Result<Effect, Notice> {
        let name = self.name().ok_or(SolveNotice::NameFirst)?;
        let mut handed_in = self.clone();
        handed_in.note_handing_in();
        let link = handed_in.link(preferences)?;
        *self = handed_in;
        let say = |message: Message| {
            preferences.language.format(&message).replace(['\u{2068}', '\u{2069}'], "")
        };
        let title = say(Message::new("solve-file-title")
            .with("name", name.as_str())
            .with("title", self.title()));
        let file = || {
            let text = format!("{title}\n{}\n\n{link}\n", say("solve-file-about".into()));
            let file = format!("{}.answers.txt", stem(name.as_str()));
            Box::new(SaveRequest::of_bytes(file, text.into_bytes(), None))
        };
        Ok(match delivery {
            HandInBy::SaveFile => Effect::SaveFile(file()),
            HandInBy::ShareFile => Effect::ShareSheet(Shared::File(file())),
            HandInBy::CopyLink => Effect::CopyLink { link, done: SolveNotice::Copied.into() },
            HandInBy::ShareLink => Effect::ShareSheet(Shared::Link { link, title }),
        })
    }
}
