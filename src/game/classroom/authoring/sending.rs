//! A set on its way to the pupils: as a link, a file or a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::command::AuthorNotice;
use super::set_name;
use crate::game::classroom::delivery::{Outgoing, link_to, looks_like_a_code};
use crate::game::file_name::stem;
use crate::game::preferences::Preferences;
use crate::game::sharing::CHAT_CHARACTERS;
use crate::teaching::{Code, TaskSet};

/// The largest QR code holds this much, with the least error correction.
const QR_BYTES: usize = 2953;

pub(crate) struct SetLink<'a> {
    set: &'a TaskSet,
    preferences: &'a Preferences,
    /// Without the game's address, this is the bare code.
    text: String,
}

impl<'a> SetLink<'a> {
    pub(super) fn new(set: &'a TaskSet, code: &Code, preferences: &'a Preferences) -> Self {
        Self { set, preferences, text: link_to(code, preferences) }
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

    pub(super) fn qr_code(&self) -> Result<QrCode, AuthorNotice> {
        self.check_for_qr_code()?;
        let code = QrCode::encode_binary(self.text.as_bytes(), QrCodeEcc::Low);
        Ok(code.expect("its length has been checked"))
    }

    pub(super) fn outgoing(self) -> Outgoing {
        let (language, has_address) =
            (self.preferences.language, self.preferences.address().is_some());
        let title = language.format_plainly(set_name(self.set));
        let name = Some(stem(&title)).filter(|it| !it.is_empty() && !looks_like_a_code(&title));
        let name = name.unwrap_or_else(|| language.format_plainly("author-untitled"));
        let advice = if has_address { "author-file-link" } else { "author-file-code" };
        let when_copied = match self.chat_limit() {
            Some(limit) => AuthorNotice::LongLinkCopied { characters: self.characters(), limit },
            None if has_address => AuthorNotice::LinkCopied,
            None => AuthorNotice::CodeCopied,
        };
        Outgoing {
            link: self.text,
            title,
            file_name: format!("{name}.tasks.txt"),
            advice: language.format_plainly(advice),
            when_copied: when_copied.into(),
        }
    }
}
