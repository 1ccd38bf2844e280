//! A set on its way to the pupils, or answers on their way to the teacher: as a link or a file.

use crate::game::notice::Notice;
use crate::game::outbox::Effect;
use crate::game::preferences::Preferences;
use crate::game::saving::SaveRequest;
use crate::game::share_sheet::Shared;
use crate::teaching::{Code, codes_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    CopyLink,
    ShareLink,
    SaveFile,
    ShareFile,
}

/// A link, with the words that go with it.
pub(super) struct Outgoing {
    pub(super) link: String,
    pub(super) title: String,
    pub(super) file_name: String,
    /// This tells whoever reads the file what to do with it.
    pub(super) advice: String,
    pub(super) when_copied: Notice,
}

/// Without the game's address it is the bare code, which pastes just as well.
pub(super) fn link_to(code: &Code, preferences: &Preferences) -> String {
    let address = preferences.address().map(|address| format!("{address}#"));
    address.unwrap_or_default() + code.as_str()
}

/// Such a title would be read in place of the real code.
pub(super) fn looks_like_a_code(title: &str) -> bool {
    codes_in(title).next().is_some()
}

impl Outgoing {
    pub(super) fn by(self, delivery: Delivery) -> Effect {
        let Self { link, title, file_name, advice, when_copied } = self;
        let file = || {
            let heading = if looks_like_a_code(&title) { "" } else { &title };
            let text = format!("{heading}\n{advice}\n\n{link}\n");
            Box::new(SaveRequest::of_bytes(file_name, text.into_bytes(), None))
        };
        match delivery {
            Delivery::SaveFile => Effect::SaveFile(file()),
            Delivery::ShareFile => Effect::ShareSheet(Shared::File(file())),
            Delivery::CopyLink => Effect::CopyLink { link, done: when_copied },
            Delivery::ShareLink => Effect::ShareSheet(Shared::Link { link, title }),
        }
    }
}
