//! The game inside another page: one board, which the page's play bar runs.

use std::fmt;

use crate::analysis::Fate;
use crate::engine::Resources;
use crate::game::banner::Banner;
use crate::game::command::{Command, Edit, Look, Play, Reply};
use crate::game::headless::Game;
use crate::game::launch::Launch;
use crate::game::notice::Notice;
use crate::game::preferences::{Device, Limits, Preferences};
use crate::game::settings::Settings;
use crate::game::speed::RunSpeed;
use crate::game::workspace::Workspace;
use crate::raster::{Scheme, Theme};
use crate::text::{Catalog, Message};

/// A page may have several, on a phone.
const ENGINE_MEGABYTES: u64 = 192;
const HISTORY_BYTES: usize = 8 << 20;

/// A link, and how to show it. As a fragment, it is the link's own and then `&name=value` for each option.
#[derive(Clone, Debug, PartialEq)]
pub struct Embed {
    link: String,
    /// Without one, the visitor's browser chooses.
    language: Option<&'static Catalog>,
    theme: Theme,
    scheme: Scheme,
    speed: RunSpeed,
    is_following: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmbedButton {
    Start,
    Pause,
    Step,
    Reset,
}

impl Embed {
    pub(super) fn of(link: String, workspace: &Workspace, preferences: &Preferences) -> Self {
        Self {
            link,
            language: Some(preferences.language),
            theme: preferences.settings.theme,
            scheme: workspace.scheme(&preferences.settings),
            speed: workspace.speed(),
            is_following: workspace.view().is_following(),
        }
    }

    /// An option that is missing or unknown has its default, so that any link's fragment will do.
    pub fn parse(fragment: &str) -> Self {
        let (link, options) = fragment.split_once('&').unwrap_or((fragment, ""));
        let option = |name| options.split('&').find_map(|it| it.strip_prefix(name));
        let speed = option("speed=").and_then(|speed| match speed {
            "hyper" => Some(RunSpeed::Hyper),
            rate => rate.parse().ok().map(RunSpeed::PerSecond),
        });
        Self {
            link: link.to_owned(),
            language: option("lang=").and_then(Catalog::find),
            theme: if option("theme=") == Some("light") { Theme::Light } else { Theme::Dark },
            scheme: (Scheme::ALL.into_iter().find(|it| option("colours=") == Some(it.id())))
                .unwrap_or_default(),
            speed: speed.unwrap_or(RunSpeed::NORMAL),
            is_following: option("follow=") == Some("1"),
        }
    }

    /// The visitor's own settings have no part in these.
    pub(super) fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        (settings.theme, settings.speed, settings.autosave) = (self.theme, self.speed, false);
        settings.scheme = self.scheme;
        settings
    }

    pub fn launch(&self, system_languages: Vec<String>) -> Game {
        let resources = Resources::default().with_megabytes(ENGINE_MEGABYTES);
        let limits = Limits { resources, history_bytes: HISTORY_BYTES };
        let device = Device { limits, is_embedded: true, ..Device::default() };
        let launch =
            Launch { language: self.language, system_languages, device, ..Launch::default() };
        let mut game = launch.start(self.settings(), 0);
        // A damaged link must not leave the game's first board in its place.
        game.apply(Edit::Clear);
        self.reset().into_iter().for_each(|command| game.apply(command));
        game
    }

    /// Opening the link again brings back its view as well as its cells.
    fn reset(&self) -> Vec<Command> {
        vec![Reply::Link(self.link.clone()).into(), Look::Follow(self.is_following).into()]
    }

    pub fn press(&self, button: EmbedButton, workspace: &Workspace) -> Vec<Command> {
        let toggle = Command::from(Play::StartOrPause);
        match (button, workspace.is_running()) {
            (EmbedButton::Start, true) | (EmbedButton::Pause, false) => Vec::new(),
            (EmbedButton::Start, _) if workspace.board().population() == 0 => {
                [self.reset(), vec![toggle]].concat()
            }
            (EmbedButton::Start | EmbedButton::Pause, _) => vec![toggle],
            (EmbedButton::Step, _) => vec![Play::Step.into()],
            (EmbedButton::Reset, _) => self.reset(),
        }
    }

    /// A visitor cannot pan, so the view goes with a spaceship.
    pub fn steer(workspace: &Workspace) -> Option<Command> {
        let (board, view) = (workspace.board(), workspace.view());
        let is_leaving = board.is_vast() && matches!(board.fate(), Some(Fate::Glides { .. }));
        let is_leaving = is_leaving && !workspace.script_moves_the_view();
        (is_leaving && !view.is_following()).then(|| Look::Follow(true).into())
    }

    /// Returns what keeps the board from opening or from running, if anything does.
    pub fn problem<'a>(mut notices: impl Iterator<Item = &'a Banner>) -> Option<Message> {
        use Notice::*;
        let problem = notices.find(|banner| {
            matches!(banner.notice, LinkRefused { .. } | Rule(_) | Halted(_) | GenerationLimit)
        });
        problem.map(Banner::message)
    }
}

impl fmt::Display for Embed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.link)?;
        if let Some(language) = self.language {
            write!(formatter, "&lang={}", language.tag())?;
        }
        if self.scheme != Scheme::default() {
            write!(formatter, "&colours={}", self.scheme.id())?;
        }
        let theme = if self.theme == Theme::Light { "light" } else { "dark" };
        let speed = match self.speed {
            RunSpeed::PerSecond(rate) => rate.to_string(),
            RunSpeed::Hyper => "hyper".into(),
        };
        write!(formatter, "&theme={theme}&speed={speed}&follow={}", u8::from(self.is_following))
    }
}
