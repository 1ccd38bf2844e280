use super::browse::Browse;
use super::classroom::Classroom;
use super::command::{Edit, Reply, Store};
use super::folders::Folders;
use super::headless::Game;
use super::jobs::Jobs;
use super::lab::Lab;
use super::lessons::Lessons;
use super::notice::Notice;
use super::opening::Opening;
use super::preferences::{Device, Preferences};
use super::saving::FileRef;
use super::settings::{Settings, SetupChoice};
use super::storage::{OwnTables, Storage};
use super::tab_command::Tabs;
use super::workspace::{WaitingPattern, Workspaces};
use crate::format::{ReadError, RuleFile};
use crate::rule::RuleSpec;
use crate::text::Catalog;

/// What the game is asked to start with. None of it is stored in the user's settings.
#[derive(Default)]
pub struct Launch {
    pub rule: Option<RuleSpec>,
    pub opening: Option<Opening>,
    /// The opening's file has several patterns: its bytes, the opening's index, and their count.
    pub several: Option<(Vec<u8>, usize, usize)>,
    pub waiting: Option<WaitingPattern>,
    pub link: Option<String>,
    /// Each of these gets a tab after the first.
    pub more_files: Vec<FileRef>,
    /// This folder is added to the Library, and shown.
    pub folder: Option<std::path::PathBuf>,
    /// Rule files are looked for in these, after a pattern's own folder.
    pub rule_folders: Vec<std::path::PathBuf>,
    /// These rule files are installed.
    pub tables: Vec<Result<RuleFile, ReadError>>,
    pub language: Option<&'static Catalog>,
    /// These language tags are in the order that the system prefers them.
    pub system_languages: Vec<String>,
    pub device: Device,
}

impl Launch {
    /// Returns the file that it opens, if it has one.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn path(&self) -> Option<&std::path::Path> {
        let opened = || Some(&self.opening.as_ref()?.source.as_ref()?.file);
        opened().or_else(|| self.waiting.as_ref()?.file.as_ref())?.path.as_deref()
    }

    /// `entropy` decides the seeds of random fills, and tells this window's autosaves from others.
    pub fn start(mut self, settings: Settings, entropy: u64) -> Game {
        // The file's own rule, and the states that this one lacks, are not on the board.
        if let Some(source) = self.opening.as_mut().and_then(|opening| opening.source.as_mut()) {
            source.must_ask |= self.rule.is_some();
        }
        let asked =
            self.rule.map(|spec| SetupChoice { rule: Some(spec.rule), grid: spec.grid.map(Some) });
        let setup = asked.unwrap_or_default().over_if_possible(&settings.setup());
        let mut tags = settings.language.iter().chain(&self.system_languages);
        let language = self.language.or_else(|| tags.find_map(|tag| Catalog::find(tag)));
        let preferences =
            Preferences::new(settings, self.device, language.unwrap_or(Catalog::english()));
        let tables = OwnTables::at_launch(self.rule_folders, self.tables);
        let has_pattern = self.opening.is_some()
            || self.waiting.is_some()
            || self.link.is_some()
            || !self.more_files.is_empty();
        let mut game = Game {
            workspaces: Workspaces::new(setup, &preferences, entropy),
            folders: Folders::remembered_in(&preferences.settings),
            preferences,
            storage: Storage::of_window(entropy, has_pattern, tables),
            lessons: Lessons::new(entropy),
            classroom: Classroom::new(entropy),
            lab: Lab::new(entropy),
            exporter: Default::default(),
            clipboard: Default::default(),
            jobs: Jobs::unlimited(),
            outbox: Default::default(),
        };
        game.apply(Reply::Notice(Notice::Welcome));
        game.apply(Store::Refresh);
        if let Some(opening) = self.opening {
            game.apply(Edit::open(opening));
        }
        if let Some((bytes, index, count)) = self.several {
            game.workspaces.shown_mut().offer_others(&bytes, index, count);
        }
        if let Some(pattern) = self.waiting {
            game.workspaces.shown_mut().start_waiting(pattern);
        }
        if let Some(link) = self.link {
            game.apply(Reply::Link(link));
        }
        game.workspaces.shown_mut().skip_autosave();
        let (rules, patterns) =
            self.more_files.into_iter().partition(|file| RuleFile::is_its_name(&file.name));
        game.apply(Tabs::OpenFiles(rules));
        let patterns = game.router().offer_files_to_marking(patterns);
        game.workspaces.add_files(patterns, &game.preferences, &mut game.outbox);
        if let Some(folder) = self.folder {
            // It is listed once the window is open, so no `apply` may follow.
            game.route(Browse::Add(folder));
        }
        game
    }
}
