//! What the user chose and what the device offers. Nothing that a pattern brings gets in here.

use std::time::Duration;

use super::command::Prefer;
use super::notice::{Notice, SettingsError};
use super::outbox::Outbox;
use super::settings::{Settings, SettingsChange};
use super::share_sheet::ShareSheet;
use crate::engine::Resources;
use crate::format::Address;
use crate::rule::{Setup, Topology};
use crate::text::Catalog;

const RETRY_AFTER: Duration = Duration::from_secs(4);

/// What a board may take from the machine.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub resources: Resources,
    pub history_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { resources: Resources::default(), history_bytes: 256 << 20 }
    }
}

impl Limits {
    /// A browser ends a tab that takes too much, with no warning. Only some of them tell the
    /// device's memory, and a phone lets a tab have less of it.
    pub fn in_a_browser(device_gigabytes: Option<f64>, is_for_fingers: bool) -> Self {
        const USUAL_GIGABYTES: f64 = 4.0;
        let megabytes_for_each = if is_for_fingers { 64.0 } else { 256.0 };
        let share = device_gigabytes.unwrap_or(USUAL_GIGABYTES) * megabytes_for_each;
        let resources = Resources::default().with_megabytes((share as u64).clamp(64, 1024));
        Self { resources, history_bytes: resources.memory_bytes / 4 }
    }
}

/// What the game runs on.
#[derive(Default)]
pub struct Device {
    /// These hold unless the user has set others.
    pub limits: Limits,
    /// The page that the game runs in.
    pub page: Option<Address>,
    /// That page is a frame in someone else's, and shows only the board.
    pub is_embedded: bool,
    pub share_sheet: ShareSheet,
    /// The main pointer is a finger.
    pub is_for_fingers: bool,
    /// No settings have been stored on it, so the user has chosen no size for the board.
    pub is_new: bool,
}

pub struct Preferences {
    pub settings: Settings,
    pub(crate) device: Device,
    pub language: &'static Catalog,
    /// The platform follows this as far as it can, and the overlay does in any case.
    pub is_full_screen: bool,
    /// The settings as the platform last got them.
    stored: Settings,
    /// The game made these up for a new device. They are saved only with a change of the user's.
    suggested: Option<Settings>,
    saving: SettingsSaving,
}

#[derive(Clone, Copy, PartialEq)]
enum SettingsSaving {
    Working,
    /// The last write failed, and the user has been told. The next waits this long.
    Failing(Duration),
    /// A newer version has written the settings, so we must not overwrite them.
    Stopped,
}

impl Preferences {
    pub(super) fn new(settings: Settings, device: Device, language: &'static Catalog) -> Self {
        let stored = settings.clone();
        Self {
            settings,
            device,
            language,
            is_full_screen: false,
            stored,
            suggested: None,
            saving: SettingsSaving::Working,
        }
    }

    /// Links start with this page in a browser, and with a setting on the desktop.
    pub(crate) fn address(&self) -> Option<&Address> {
        self.device.page.as_ref().or(self.settings.address.as_ref())
    }

    /// Changes the size of the board that the game starts with, unless the user may have chosen it.
    pub(super) fn suggest_grid(&mut self, grid: Topology) {
        if self.device.is_new && self.next_save_in().is_none() {
            self.settings.set_setup(Setup { grid: Some(grid), ..self.settings.setup() });
            self.suggested = Some(self.settings.clone());
        }
    }

    pub(super) fn limits(&self) -> Limits {
        let Limits { resources, history_bytes } = self.device.limits;
        let bytes_of = |megabytes: u32| (megabytes as usize).saturating_mul(1 << 20);
        Limits {
            resources: (self.settings.memory_megabytes)
                .map_or(resources, |megabytes| resources.with_megabytes(megabytes.into())),
            history_bytes: self.settings.history_megabytes.map_or(history_bytes, bytes_of),
        }
    }

    pub(super) fn apply(&mut self, command: Prefer, outbox: &mut Outbox) {
        let settings = &mut self.settings;
        match command {
            Prefer::Theme(theme) => settings.theme = theme,
            Prefer::Language(language) => {
                (self.language, settings.language) = (language, Some(language.tag().into()))
            }
            Prefer::InterfacePercent(percent) => {
                settings.interface_percent = percent.clamp(100, 200)
            }
            Prefer::Scheme(scheme) => settings.scheme = scheme,
            Prefer::FullScreen(on) => self.is_full_screen = on,
            Prefer::HideSidePanel(on) => settings.hides_side_panel = on,
            Prefer::ShowCounts(on) => settings.shows_counts = on,
            Prefer::ShowChanges(on) => settings.shows_changes = on,
            Prefer::PauseAtFate(on) => settings.pause_at_fate = on,
            Prefer::Density(percent) => settings.random_percent = percent.min(100),
            Prefer::MemoryLimit(megabytes) => settings.memory_megabytes = megabytes,
            Prefer::HistoryLimit(megabytes) => settings.history_megabytes = Some(megabytes),
            Prefer::Address(address) => settings.address = Some(address),
            Prefer::Keys(keys) => settings.keys = keys,
            Prefer::Autosave(on) => {
                settings.autosave = on;
                outbox.notices.dismiss(|it| matches!(it, Notice::AutosaveFailed { .. }));
            }
        }
    }

    pub(crate) fn elapse(&mut self, time: Duration) {
        if let SettingsSaving::Failing(wait) = &mut self.saving {
            *wait = wait.saturating_sub(time);
        }
    }

    pub(super) fn retry_now(&mut self) {
        self.elapse(RETRY_AFTER);
    }

    /// Returns how long it is until the settings are to be saved, if they have changed.
    pub(super) fn next_save_in(&self) -> Option<Duration> {
        match self.saving {
            _ if *self.suggested.as_ref().unwrap_or(&self.stored) == self.settings => None,
            SettingsSaving::Working => Some(Duration::ZERO),
            SettingsSaving::Failing(wait) => Some(wait),
            SettingsSaving::Stopped => None,
        }
    }

    /// Returns what has changed since the platform last got the settings, if it is time to save that.
    pub(crate) fn take_unsaved(&mut self) -> Option<Box<SettingsChange>> {
        self.next_save_in().filter(Duration::is_zero)?;
        (self.suggested, self.device.is_new) = (None, false);
        let before = std::mem::replace(&mut self.stored, self.settings.clone());
        Some(Box::new(SettingsChange { before, after: self.settings.clone() }))
    }

    /// Changes that failed count as unsaved again. Of several failures in a row, only the first is reported.
    pub(super) fn finish_saving(
        &mut self,
        changes: Vec<SettingsChange>,
        outcome: Result<(), Notice>,
        outbox: &mut Outbox,
    ) {
        match outcome {
            _ if self.saving == SettingsSaving::Stopped => {}
            Ok(()) => self.saving = SettingsSaving::Working,
            Err(Notice::SettingsNotSaved { cause: cause @ SettingsError::OtherVersion { .. } }) => {
                self.merge(Err(cause), outbox)
            }
            Err(notice) => {
                changes.into_iter().rev().for_each(|it| it.reversed().apply_to(&mut self.stored));
                if self.saving == SettingsSaving::Working {
                    outbox.notices.show(notice);
                }
                self.saving = SettingsSaving::Failing(RETRY_AFTER);
            }
        }
    }

    /// Heeds what another window has stored.
    pub(super) fn merge(
        &mut self,
        other: Result<Box<Settings>, SettingsError>,
        outbox: &mut Outbox,
    ) {
        match other {
            // What is stored is then older than this window's own.
            Ok(_) if matches!(self.saving, SettingsSaving::Failing(_)) => {}
            Ok(other) => {
                // The other window has stored a size, which a suggested one must not replace.
                self.device.is_new = false;
                if let Some(suggested) = self.suggested.take() {
                    self.stored = suggested;
                }
                if other.autosave != self.settings.autosave {
                    self.apply(Prefer::Autosave(other.autosave), outbox);
                }
                let own =
                    SettingsChange { before: self.stored.clone(), after: self.settings.clone() };
                (self.stored.keys, self.settings.keys) = (other.keys.clone(), other.keys);
                own.apply_to_keys(&mut self.settings.keys);
                // Only what this window has added since it last saved outlasts the other's forgetting.
                self.settings.learned.retain(|id| !self.stored.learned.contains(id));
                self.settings.learned.extend(other.learned.iter().cloned());
                (self.stored.autosave, self.stored.learned) = (other.autosave, other.learned);
            }
            Err(cause @ SettingsError::OtherVersion { .. })
                if self.saving != SettingsSaving::Stopped =>
            {
                self.saving = SettingsSaving::Stopped;
                outbox.notices.show(Notice::SettingsNotSaved { cause });
            }
            Err(_) => {}
        }
    }
}
