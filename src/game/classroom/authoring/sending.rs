//! A set on its way to the pupils: as a link, a file or a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::command::{AuthorNotice, Delivery};
use super::set_name;
use crate::game::file_name::stem;
use crate::game::outbox::Effect;
use crate::game::preferences::Preferences;
use crate::game::saving::SaveRequest;
use crate::game::share_sheet::Shared;
use crate::game::sharing::CHAT_CHARACTERS;
use crate::teaching::{Code, TaskSet, codes_in};
use crate::text::Message;

/// The largest QR code holds this much, with the least error correction.
const QR_BYTES: usize = 2953;

pub struct SetLink<'a> {
    set: &'a TaskSet,
    preferences: &'a Preferences,
    /// Without the game's address, this is the bare code.
    text: String,
}

pub(super) enum Sent {
    Effect(Effect),
    QrCode(QrCode),
}

impl<'a> SetLink<'a> {
    pub(super) fn new(set: &'a TaskSet, code: &Code, preferences: &'a Preferences) -> Self {
        let address = preferences.address().map(|address| format!("{address}#"));
        Self { set, preferences, text: address.unwrap_or_default() + code.as_str() }
    }

    pub(crate) fn characters(&self) -> usize {
        self.text.chars().count()
    }

    /// Returns the limit that it is past, if a chat might cut it short.
    pub(crate) fn chat_limit(&self) -> Option<usize> {
        (self.characters() > CHAT_CHARACTERS).then_some(CHAT_CHARACTERS)
    }

    pub(crate) fn check_for_qr_code(&self) -> Result<(), AuthorNotice> {
        if self.text.len() > QR_BYTES {
            Err(AuthorNotice::TooLongForQrCode { characters: self.text.len(), limit: QR_BYTES })
        } else if self.preferences.address().is_none() {
            Err(AuthorNotice::NeedsAddress)
        } else {
            Ok(())
        }
    }

    pub(super) fn send(self, delivery: Delivery) -> Result<Sent, AuthorNotice> {
        Ok(Sent::Effect(match delivery {
            Delivery::CopyLink => {
                let characters = self.characters();
                let done = match (self.chat_limit(), self.preferences.address()) {
                    (Some(limit), _) => AuthorNotice::LongLinkCopied { characters, limit },
                    (None, Some(_)) => AuthorNotice::LinkCopied,
                    (None, None) => AuthorNotice::CodeCopied,
                };
                Effect::CopyLink { link: self.text, done: done.into() }
            }
            Delivery::ShareLink => {
                Effect::ShareSheet(Shared::Link { title: self.title(), link: self.text })
            }
            Delivery::SaveFile => Effect::SaveFile(self.file()),
            Delivery::ShareFile => Effect::ShareSheet(Shared::File(self.file())),
            Delivery::QrCode => {
                self.check_for_qr_code()?;
                let code = QrCode::encode_binary(self.text.as_bytes(), QrCodeEcc::Low);
                return Ok(Sent::QrCode(code.expect("its length has been checked")));
            }
        }))
    }

    fn say(&self, message: Message) -> String {
        self.preferences.language.format(&message).replace(['\u{2068}', '\u{2069}'], "")
    }

    fn title(&self) -> String {
        self.say(set_name(self.set))
    }

    fn file(&self) -> Box<SaveRequest> {
        // A title that looks like a code would be read in place of the real one.
        let title = Some(self.title()).filter(|title| codes_in(title).next().is_none());
        let name = title.as_deref().map(stem).filter(|stem| !stem.is_empty());
        let name = name.unwrap_or_else(|| self.say("author-untitled".into()));
        let has_link = self.preferences.address().is_some();
        let advice =
            self.say(if has_link { "author-file-link" } else { "author-file-code" }.into());
        let text = format!("{}\n{advice}\n\n{}\n", title.unwrap_or_default(), self.text);
        SaveRequest::of_bytes(format!("{name}.tasks.txt"), text.into(), None).into()
    }
}
