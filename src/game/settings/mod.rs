//! What is kept between launches, and its file format.

mod change;
mod version_1;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use change::SettingsChange;

use super::browse::FolderPlace;
use super::notice::SettingsError;
use super::speed::RunSpeed;
use crate::format::Address;
use crate::raster::{Scheme, Theme};
use crate::rule::{Edges, Rule, Setup, Topology, with_table};

/// Once a version is released, any change to the fields needs a new version, and a migration in
/// [`Settings::from_ron`].
const VERSION: u32 = 2;
const MOST_RECENT_FILES: usize = 8;

/// Holds all the keys of each action whose keys are not the defaults, by the action's id. They are
/// plain text here, so that an id or a key from another version spoils nothing.
pub type ChangedKeys = BTreeMap<String, Vec<String>>;

/// Holds the rule and the board that the user has chosen. `None` leaves either as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SetupChoice {
    pub(crate) rule: Option<Rule>,
    /// `Some(None)` is the infinite plane.
    pub(crate) grid: Option<Option<Topology>>,
}

impl From<Topology> for SetupChoice {
    fn from(grid: Topology) -> Self {
        Self { rule: None, grid: Some(Some(grid)) }
    }
}

impl SetupChoice {
    pub(crate) fn over(&self, base: &Setup) -> Setup {
        Setup {
            rule: self.rule.as_ref().unwrap_or(&base.rule).clone(),
            grid: self.grid.unwrap_or(base.grid),
        }
    }

    /// The rule and the board may be chosen apart. If they do not go together, it falls back on the
    /// plane, and failing that on `base`.
    pub(crate) fn over_if_possible(&self, base: &Setup) -> Setup {
        let setup = self.over(base);
        let on_the_plane = Setup { grid: None, ..setup.clone() };
        [setup, on_the_plane].into_iter().find(|it| it.check().is_ok()).unwrap_or(base.clone())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    width: u32,
    height: u32,
    edges: Edges,
    /// On the infinite plane, the size and edges above are those of the last finite board.
    infinite: bool,
    #[serde(with = "with_table")]
    rule: Rule,
    pub speed: RunSpeed,
    pub theme: Theme,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hides_side_panel: bool,
    pub scheme: Scheme,
    /// Each cell shows how many live neighbours it has.
    pub(crate) shows_counts: bool,
    /// Cells that are about to be born or to die are marked.
    pub(crate) shows_changes: bool,
    pub(crate) pause_at_fate: bool,
    /// A random fill has this density.
    pub random_percent: u8,
    /// This is a language's tag, or `None` to follow the system.
    pub language: Option<String>,
    pub(crate) interface_percent: u8,
    /// The desktop game's links start with this address.
    pub(crate) address: Option<Address>,
    /// This limits the engine's memory. `None` uses the machine's own limit.
    pub(crate) memory_megabytes: Option<u32>,
    /// This limits the memory for undo and the timeline. `None` uses the default.
    pub(crate) history_megabytes: Option<u32>,
    pub autosave: bool,
    #[serde(skip_serializing_if = "ChangedKeys::is_empty")]
    pub keys: ChangedKeys,
    /// The latest file comes first.
    recent_files: Vec<PathBuf>,
    /// These folders and zips are in the Library.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub folders: Vec<FolderPlace>,
    /// These are the keys of the lesson steps and the challenges that are done.
    pub learned: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            width: 96,
            height: 64,
            edges: Edges::Joined,
            infinite: false,
            rule: Rule::life(),
            speed: RunSpeed::NORMAL,
            theme: Theme::Dark,
            hides_side_panel: false,
            scheme: Scheme::default(),
            shows_counts: false,
            shows_changes: false,
            pause_at_fate: false,
            random_percent: 35,
            language: None,
            interface_percent: 100,
            address: None,
            memory_megabytes: None,
            history_megabytes: None,
            autosave: true,
            keys: ChangedKeys::new(),
            recent_files: Vec::new(),
            folders: Vec::new(),
            learned: BTreeSet::new(),
        }
    }
}

impl Settings {
    pub fn last_grid(&self) -> Topology {
        Topology::new(self.width.into(), self.height.into(), self.edges)
            .expect("it was checked when it was set")
    }

    pub fn recent_files(&self) -> &[PathBuf] {
        &self.recent_files
    }

    pub(super) fn remember_file(&mut self, path: Option<&Path>) {
        self.forget_file(path);
        // The settings are stored as text, so a path that is not UTF-8 is left out.
        self.recent_files
            .splice(..0, path.filter(|path| path.to_str().is_some()).map(Path::to_owned));
        self.recent_files.truncate(MOST_RECENT_FILES);
    }

    pub(super) fn forget_file(&mut self, path: Option<&Path>) {
        self.recent_files.retain(|recent| Some(recent.as_path()) != path);
    }

    pub fn setup(&self) -> Setup {
        Setup { rule: self.rule.clone(), grid: (!self.infinite).then(|| self.last_grid()) }
    }

    /// A table that is too large to store here changes nothing.
    pub(crate) fn set_setup(&mut self, Setup { rule, grid }: Setup) {
        if !with_table::fits(&rule) {
            return;
        }
        (self.rule, self.infinite) = (rule, grid.is_none());
        if let Some(grid) = grid {
            (self.width, self.height, self.edges) = (grid.width(), grid.height(), grid.edges());
        }
    }

    pub fn to_ron(&self) -> String {
        let text = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::default());
        text.expect("settings are plain data") + "\n"
    }

    pub fn from_ron(text: &str) -> Result<Self, SettingsError> {
        #[derive(Deserialize)]
        #[serde(rename = "Settings")]
        struct VersionOnly {
            version: u32,
        }

        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: ron::error::SpannedError| SettingsError::Damaged {
            line: error.span.start.line,
            cause: error.code.to_string(),
        };
        let VersionOnly { version } = ron::from_str(text).map_err(damaged)?;
        let settings: Self = match version {
            1 => ron::from_str::<version_1::Settings>(text).map_err(damaged)?.into(),
            VERSION => ron::from_str(text).map_err(damaged)?,
            _ => return Err(SettingsError::OtherVersion { version }),
        };
        Topology::new(settings.width.into(), settings.height.into(), settings.edges)?;
        settings.setup().check()?;
        if settings.random_percent > 100 {
            return Err(SettingsError::BadDensity { percent: settings.random_percent });
        }
        if !(100..=200).contains(&settings.interface_percent) {
            return Err(SettingsError::BadScale { percent: settings.interface_percent });
        }
        Ok(settings)
    }
}
