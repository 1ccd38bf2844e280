//! Reads a script's commands. It never fails: what makes no sense is listed as ignored.

use std::num::NonZeroU32;
use std::time::Duration;

use super::label::{Label, MOST_LETTERS, Style};
use super::tour::{Camera, NamedView, Waypoint};
use super::words::{Statement, statements};
use super::{Anchor, CLOCK, MOST_LABELS, MOST_VIEWS, MOST_WAYPOINTS, MOST_WORDS, Script};

const MOST_IGNORED: usize = 40;
const LARGEST_SIZE: f64 = 256.0;
const LARGEST_ZOOM: f64 = 96.0;
const LONGEST_PAUSE_SECONDS: f64 = 600.0;
const MOST_STEPS_A_SECOND: f64 = 100_000.0;
/// LifeViewer runs at this speed unless it is told otherwise.
const USUAL_STEPS_A_SECOND: Option<NonZeroU32> = NonZeroU32::new(60);
/// A script that does not say how large its viewer is, is taken to mean one of this size.
const USUAL_VIEWER: [f64; 2] = [640.0, 480.0];
const CHANGE_THE_CELLS: [&str; 3] = ["PASTE", "KILLGLIDERS", "RANDOMIZE"];

/// Returns the line that gives the script's clock, and what it reads.
pub(super) fn clock(comments: &[String]) -> Option<(usize, i64)> {
    let reading = |comment: &String| comment.strip_prefix(CLOCK)?.parse().ok();
    comments.iter().enumerate().find_map(|(line, comment)| Some((line, reading(comment)?)))
}

pub(super) fn read(comments: &[String], anchor: Anchor) -> Script {
    let script = Script {
        anchor,
        clock: clock(comments).map_or(0, |(_, time)| time),
        labels: Vec::new(),
        views: Vec::new(),
        waypoints: vec![Waypoint::default()],
        track: [0.0; 2],
        starts_itself: false,
        stop: None,
        loop_at: None,
        viewer: USUAL_VIEWER,
        ignored: Vec::new(),
        ignored_changes: Vec::new(),
        is_cut_short: false,
        first_styled_line: None,
    };
    let (mut reader, mut words) =
        (Reader { script, style: Style::default(), is_in_view: false }, 0);
    for statement in statements(comments) {
        words += 1 + statement.values.len();
        reader.script.is_cut_short |= words > MOST_WORDS;
        if reader.script.is_cut_short {
            break;
        } else if reader.obey(&statement).is_none() {
            reader.ignore(&statement);
        }
    }
    let mut script = reader.script;
    if script.starts_itself || script.is_tour() || script.waypoints[0].pace.step.is_some() {
        for Waypoint { pace, .. } in &mut script.waypoints {
            pace.steps_a_second = pace.steps_a_second.or(USUAL_STEPS_A_SECOND);
        }
    }
    script
}

struct Reader {
    script: Script,
    style: Style,
    /// The camera's commands go to the last named view, and not to the last waypoint.
    is_in_view: bool,
}

/// A negative zoom counts cells a point.
fn zoom(value: f64) -> Option<f64> {
    let points = if value < 0.0 { -value.recip() } else { value };
    (points > 1e-18).then_some(points.min(LARGEST_ZOOM))
}

fn time(value: f64) -> Option<u64> {
    (value >= 0.0).then_some(value as u64)
}

fn colour(statement: &Statement) -> Option<[u8; 3]> {
    let channel = |at: usize| Some(statement.values.get(at)?.number()? as u8);
    if let (Some(red), Some(green), Some(blue)) = (channel(1), channel(2), channel(3)) {
        return Some([red, green, blue]);
    }
    let name = statement.values.get(1).map(|word| word.text).filter(|it| it.len() <= 24)?;
    let named = color::parse_color(name).ok()?.to_alpha_color::<color::Srgb>().to_rgba8();
    Some([named.r, named.g, named.b])
}

impl Reader {
    /// Returns `None` if it cannot.
    fn obey(&mut self, statement: &Statement) -> Option<()> {
        let (script, is_off) = (&mut self.script, statement.has("OFF"));
        let number = || statement.numbers().map(|[number]| number);
        let halt =
            || if is_off { Some(None) } else { time(number()?).filter(|&it| it > 0).map(Some) };
        match statement.name.text {
            _ if statement.name.is_string() => self.caption(statement),
            "LABEL" => return self.label(statement),
            "X" | "Y" | "Z" | "ZOOM" | "AUTOFIT" => return self.aim(statement),
            "T" => self.add_waypoint(time(number()?)?, Duration::ZERO),
            "PAUSE" => {
                let seconds = number().filter(|&it| it >= 0.0)?.min(LONGEST_PAUSE_SECONDS);
                self.add_waypoint(0, Duration::from_secs_f64(seconds))
            }
            "POI" => self.add_view(statement),
            "GPS" if !self.is_in_view => {
                let rate = number().filter(|&it| it > 0.0)?.clamp(1.0, MOST_STEPS_A_SECOND);
                script.waypoints.last_mut()?.pace.steps_a_second = NonZeroU32::new(rate as u32);
            }
            "STEP" if !self.is_in_view => {
                script.waypoints.last_mut()?.pace.step = Some(time(number()?).filter(|&it| it > 0)?)
            }
            "AUTOSTART" => script.starts_itself = !is_off,
            "STOP" => script.stop = halt()?,
            "LOOP" => script.loop_at = halt()?,
            "TRACK" => script.track = statement.numbers()?,
            "TRACKLOOP" => {
                let [_, across, down] = statement.numbers()?;
                (script.loop_at, script.track) = (halt()?, [across, down]);
            }
            "TRACKBOX" => {
                let [east, south, west, north] = statement.numbers()?;
                script.track = [east.midpoint(west), south.midpoint(north)];
            }
            "WIDTH" => script.viewer[0] = number()?.clamp(240.0, 2048.0),
            "HEIGHT" => script.viewer[1] = number()?.clamp(240.0, 2048.0),
            _ => {
                self.set_style(statement)?;
                self.script.first_styled_line.get_or_insert(statement.name.free_line);
            }
        }
        Some(())
    }

    fn set_style(&mut self, statement: &Statement) -> Option<()> {
        let (style, number) = (&mut self.style, || statement.numbers().map(|[number]| number));
        match statement.name.text {
            "LABELSIZE" => style.size = number().filter(|&it| it > 0.0)?.clamp(1.0, LARGEST_SIZE),
            "LABELANGLE" => style.degrees = number()?.rem_euclid(360.0),
            "LABELALPHA" => style.alpha = number()?.clamp(0.0, 1.0) as f32,
            "LABELT" if statement.has("ALL") => {
                (style.from, style.to, style.fade) = (0, u64::MAX, 0)
            }
            "LABELT" => {
                let [from, to] = statement.numbers()?;
                let fade = statement.numbers().map_or(0.0, |[_, _, fade]| fade);
                (style.from, style.to, style.fade) = (time(from)?, time(to)?, time(fade)?);
            }
            "LABELTRACK" if statement.has("FIXED") => style.drift = [0.0; 2],
            "LABELTRACK" => style.drift = statement.numbers()?,
            "LABELZOOMRANGE" if statement.has("OFF") => style.zooms = None,
            "LABELZOOMRANGE" => {
                let [least, most] = statement.numbers()?;
                // The largest zoom of all is within any range that goes past it.
                let most = if most >= LARGEST_ZOOM { most } else { zoom(most)? };
                style.zooms = Some([zoom(least)?, most]);
            }
            "COLOR" | "COLOUR" if statement.has("LABEL") => style.colour = Some(colour(statement)?),
            _ => return None,
        }
        Some(())
    }

    fn label(&mut self, statement: &Statement) -> Option<()> {
        let [x, y, scale] = statement.numbers()?;
        let text = statement.values.last().filter(|it| it.is_string())?.string(MOST_LETTERS);
        let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let label = Label {
            at: [x, y],
            zoom: zoom(scale)?,
            is_fixed: statement.has("FIXED"),
            style: self.style,
            letters: [longest, text.lines().count()],
            words: statement.spans().collect(),
            text,
        };
        self.script.is_cut_short |= !push_within(&mut self.script.labels, label, MOST_LABELS);
        Some(())
    }

    fn view(&mut self) -> Option<&mut NamedView> {
        self.script.views.last_mut().filter(|_| self.is_in_view)
    }

    fn aim(&mut self, statement: &Statement) -> Option<()> {
        let number = || statement.numbers().map(|[number]| number);
        let opening = self.script.waypoints[0].camera;
        let is_first = !self.is_in_view && !self.script.is_tour();
        let camera = match self.view() {
            Some(view) => {
                view.camera_words.extend(statement.spans());
                &mut view.camera
            }
            None => &mut self.script.waypoints.last_mut()?.camera,
        };
        let Camera { at: [mut x, mut y], zoom: mut scale, .. } = *camera;
        match (statement.name.text, statement.has("INITIAL")) {
            ("AUTOFIT", _) => {}
            ("X", true) => x = opening.at[0],
            ("Y", true) => y = opening.at[1],
            (_, true) => scale = opening.zoom,
            ("X", _) => x = Some(number()?),
            ("Y", _) => y = Some(number()?),
            _ => scale = Some(zoom(number()?)?),
        }
        // A later camera stops fitting as soon as it is given a place of its own.
        let is_fit = statement.name.text == "AUTOFIT";
        let fits = if is_fit { !statement.has("OFF") } else { is_first && camera.fits };
        *camera = Camera { at: [x, y], zoom: scale, fits };
        Some(())
    }

    fn caption(&mut self, statement: &Statement) {
        let text = statement.name.string(MOST_LETTERS);
        if let Some(view) = self.view() {
            view.name = text;
            view.name_words.push(statement.name.span);
        } else if let Some(waypoint) = self.script.waypoints.last_mut() {
            waypoint.caption = text.into();
        }
    }

    /// What it does not set stays as it was at the last one, and time never goes back.
    fn add_waypoint(&mut self, time: u64, pause: Duration) {
        self.is_in_view = false;
        let all = &mut self.script.waypoints;
        let last = all[all.len() - 1].clone();
        let next = Waypoint { time: time.max(last.time), pause, ..last };
        self.script.is_cut_short |= !push_within(all, next, MOST_WAYPOINTS);
    }

    fn add_view(&mut self, statement: &Statement) {
        let view = NamedView {
            name: String::new(),
            camera: self.script.waypoints[0].camera,
            opening: statement.name.span,
            camera_words: Vec::new(),
            name_words: Vec::new(),
            other_words: statement.spans().skip(1).collect(),
        };
        self.is_in_view = true;
        self.script.is_cut_short |= !push_within(&mut self.script.views, view, MOST_VIEWS);
    }

    fn ignore(&mut self, statement: &Statement) {
        let name = statement.name.text;
        if !statement.name.is_command() {
            return;
        }
        if let Some(view) =
            self.view().filter(|_| matches!(name, "GPS" | "STEP" | "POIT" | "ANGLE"))
        {
            view.other_words.extend(statement.spans());
        }
        let Script { ignored, ignored_changes, .. } = &mut self.script;
        let change = CHANGE_THE_CELLS.into_iter().find(|&it| it == name);
        ignored_changes.extend(change.filter(|it| !ignored_changes.contains(it)));
        let what =
            statement.values.first().filter(|it| name.starts_with("COLO") && it.is_command());
        let name = what.map_or(name.to_owned(), |what| format!("{name} {}", what.text));
        if !ignored.contains(&name) {
            push_within(ignored, name, MOST_IGNORED);
        }
    }
}

fn push_within<T>(list: &mut Vec<T>, item: T, most: usize) -> bool {
    let has_room = list.len() < most;
    list.extend(has_room.then_some(item));
    has_room
}
