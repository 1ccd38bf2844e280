//! A board's script at work: its camera, its speed, its stops and its loop.

mod annotating;
mod directing;
mod greeting;

use std::sync::Arc;
use std::time::Duration;

use super::Workspace;
use super::view::{Pose, View};
use crate::export::PictureLabels;
use crate::format::About;
use crate::format::script::{Label, Pace, Script};
use crate::game::opening::Origin;
use crate::game::screen::ScreenArea;
use crate::raster::Version;

/// Says how much of the board a script has in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Control {
    /// It only shows its labels.
    #[default]
    Nothing,
    /// The user has taken the view, which `TRACK` still carries along.
    Run,
    RunAndView,
}

pub(super) struct ScriptPlayer {
    /// The script was read from this.
    origin: Arc<Origin>,
    script: Arc<Script>,
    drawing: u64,
    pub(super) control: Control,
    pace: Pace,
    /// The run has stood this long at the time that was last seen.
    waited: Duration,
    ticks_since_loop: u64,
    /// The run was told not to step over this generation.
    halt: Option<u64>,
    seen: Option<Seen>,
    /// Holds the named view that was last visited, and whether the screen still shows it.
    visited: Option<(usize, bool)>,
    shows_card: bool,
    shows_labels: bool,
    shows_comments: bool,
}

/// How the script last left things, so that it can tell what the user has done since.
#[derive(Clone, Copy)]
struct Seen {
    pose: Pose,
    screen: ScreenArea,
    version: Version,
    edits_by_hand: u64,
    generation: u64,
    was_running: bool,
}

impl Default for ScriptPlayer {
    fn default() -> Self {
        Self {
            origin: Arc::default(),
            script: Script::of(&About::default()).into(),
            drawing: 0,
            control: Control::Nothing,
            pace: Pace::default(),
            waited: Duration::ZERO,
            ticks_since_loop: 0,
            halt: None,
            seen: None,
            visited: None,
            shows_card: false,
            shows_labels: true,
            shows_comments: false,
        }
    }
}

/// What a script has to say under the board.
#[derive(Debug, PartialEq)]
pub struct ScriptCard<'a> {
    /// This may be empty.
    pub caption: &'a str,
    /// The screen shows the named view with this index.
    pub view: Option<usize>,
    pub can_resume: bool,
}

impl Workspace {
    pub fn script(&self) -> &Script {
        &self.scripted.script
    }

    pub fn follows_script(&self) -> bool {
        self.scripted.control != Control::Nothing
    }

    pub(crate) fn script_moves_the_view(&self) -> bool {
        let script = self.script();
        self.follows_script() && (script.is_tour() || script.tracks() || script.loop_at.is_some())
    }

    pub fn shows_labels(&self) -> bool {
        self.scripted.shows_labels
    }

    pub fn shows_comments(&self) -> bool {
        self.scripted.shows_comments
    }

    pub(crate) fn generation_on_show(&self) -> u64 {
        self.version_on_show().generation
    }

    /// Returns the labels that show at this generation and zoom, each with its index and its opacity.
    pub fn labels_on_show(&self) -> impl Iterator<Item = (usize, &Label, f32)> {
        let script = self.script();
        let (time, points) = (script.time_at(self.generation_on_show()), self.view.cell_points());
        // A small screen shows those of its own zoom, and those of the author's view of as many cells.
        let zooms = [points, points / self.view.share_of(script.viewer)];
        let labels = if self.shows_labels() { script.labels.as_slice() } else { &[] };
        labels.iter().enumerate().filter_map(move |(index, label)| {
            let [own, authors] = zooms.map(|zoom| label.opacity_at_zoom(zoom));
            let opacity = label.opacity_at_time(time) * own.max(authors);
            (opacity > 0.0).then_some((index, label, opacity))
        })
    }

    pub fn script_card(&self) -> Option<ScriptCard<'_>> {
        let (ScriptPlayer { control, visited, waited, .. }, script) =
            (&self.scripted, self.script());
        let view = visited.filter(|&(index, is_there)| is_there && index < script.views.len());
        let view = view.map(|(index, _)| index);
        let leg = script.leg(script.time_at(self.generation_on_show()), *waited);
        let caption = match view {
            Some(index) => script.views[index].name.as_str(),
            None if *control == Control::Nothing || leg.is_over => "",
            None => &leg.to.caption,
        };
        let is_unfinished = script.is_tour() && (!leg.is_over || script.loop_at.is_some());
        let can_resume = is_unfinished && *control != Control::RunAndView;
        let has_news = !caption.is_empty() || can_resume || !script.views.is_empty();
        // A greeting has a card of its own.
        let is_wanted = self.scripted.shows_card && self.greeting_length().is_none();
        (is_wanted && has_news).then_some(ScriptCard { caption, view, can_resume })
    }

    /// Returns the labels for a picture of the selection, or else of the board.
    pub(crate) fn picture_labels(&self, is_of_selection: bool) -> Option<PictureLabels> {
        let within = self.editor.selected().filter(|_| is_of_selection);
        let (script, generation) = (self.scripted.script.clone(), self.board.generation());
        PictureLabels::new(script, generation, within).filter(|_| self.shows_labels())
    }
}

/// Returns the zoom that a script would give for this view.
fn zoom_of(view: &View, script: &Script) -> f64 {
    view.cell_points() / view.share_of(script.viewer)
}
