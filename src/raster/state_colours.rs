//! The colour of each state of a rule, on the board of either theme.

use super::palette::{Palette, Rgba, blend};
use crate::rule::{Colours, Rgb, Rule, State, States};

/// Most blocks larger than this hold some cell or other, so they are shaded by how many.
pub(super) const LARGEST_SOLID_BLOCK: u64 = 2;
/// Life looks full at this density. A machine is packed closer.
pub(super) const FULL_LIFE: f32 = 0.4;
pub(super) const FULL_MACHINE: f32 = 0.9;

fn opaque([red, green, blue]: Rgb) -> Rgba {
    [red, green, blue, 255]
}

/// Returns the relative luminance, by a curve close to sRGB's that is the same on every machine.
fn luminance(colour: Rgba) -> f32 {
    let [red, green, blue, _] =
        colour.map(|channel| f32::from(channel) / 255.0).map(|it| it * it * (0.72 + 0.28 * it));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn is_light(colour: Rgba) -> bool {
    luminance(colour) > 0.25
}

impl Palette {
    /// Returns the colour of a state of `rule`.
    pub fn of_rule(&self, rule: &Rule, state: State) -> Rgba {
        let index = usize::from(state.min(rule.states().last()));
        match rule.appearance().map(|appearance| &appearance.colours) {
            Some(_) if state > 0 && usize::from(rule.states().last()) <= self.states.len() => {
                self.states[index - 1]
            }
            Some(Colours::OfFile(colours)) if state > 0 => self.adapted(rule, colours[index]),
            Some(Colours::Themed(colours)) if state > 0 => {
                opaque(colours[index][usize::from(is_light(self.board))])
            }
            _ => self.of_state(rule.states(), state),
        }
    }

    /// Fits a colour from a rule's file to this board, which takes the place of the file's state 0.
    pub(super) fn adapted(&self, rule: &Rule, [red, green, blue]: Rgb) -> Rgba {
        let ground = match rule.appearance().map(|appearance| &appearance.colours) {
            Some(Colours::OfFile(colours)) => opaque(colours[0]),
            _ => self.board,
        };
        // Light and dark change places with the ground's, and hues stay.
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let flip = |channel: u8| (255 - most) + (channel - least);
        let is_flipped = is_light(ground) != is_light(self.board);
        self.readable(opaque([red, green, blue].map(|it| if is_flipped { flip(it) } else { it })))
    }

    /// Moves a faint colour away from the board's. The faintest stay the faintest, so that they can
    /// still be told apart.
    fn readable(&self, colour: Rgba) -> Rgba {
        const STEPS: u8 = 50;
        let contrast = |colour| {
            let [own, board] = [colour, self.board].map(|colour| luminance(colour) + 0.05);
            own.max(board) / own.min(board)
        };
        let wanted = 1.7 + 0.45 * contrast(colour);
        let opposite = opaque([if is_light(self.board) { 0 } else { 255 }; 3]);
        (0..STEPS)
            .map(|step| blend(colour, opposite, f32::from(step) / f32::from(STEPS)))
            .find(|&moved| contrast(moved) >= wanted)
            .unwrap_or(opposite)
    }

    /// Returns the colour of a rule's cells from too far to tell their states.
    pub(crate) fn far_colour(&self, rule: &Rule) -> Rgba {
        match rule.appearance().map(|appearance| &appearance.colours) {
            // Most machines are made of their first two states.
            Some(Colours::OfFile(_)) => {
                self.readable(blend(self.of_rule(rule, 1), self.of_rule(rule, 2), 0.5))
            }
            Some(_) => self.of_rule(rule, rule.commonest_state()),
            None => self.cell,
        }
    }
}

/// The colour of each byte that [`Engine::draw`](crate::engine::Engine::draw) gives for blocks of
/// this size.
pub(crate) fn block_colours(palette: &Palette, rule: &Rule, block: u64) -> [Rgba; 256] {
    let (afar, last) = (palette.far_colour(rule), rule.states().last());
    let is_machine = matches!(rule.states(), States::Table { .. });
    let full = if is_machine { FULL_MACHINE } else { FULL_LIFE };
    std::array::from_fn(|shade| match shade as u8 {
        0 => palette.board,
        state if block == 1 && state <= last => palette.of_rule(rule, state),
        shade if block > LARGEST_SOLID_BLOCK || (block > 1 && is_machine) => {
            palette.at_density(afar, f32::from(shade) / 255.0 / full)
        }
        _ => afar,
    })
}
