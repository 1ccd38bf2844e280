//! What a scheme remembers of a block's past, and the colour that it makes of that.
//!
//! Time is counted in the generations that were shown. That is exact at up to one generation a frame,
//! and costs the engines nothing. Zoomed out, a block counts as alive while any of its cells is.

use super::palette::{Palette, Rgba, blend, gradient};
use super::state_colours::{FULL_LIFE, block_colours};
use crate::rule::Rule;

/// An age is positive for a live cell. A cell that dies starts at `-AFTERGLOW` and counts up to 0.
type Age = i8;

const AFTERGLOW: Age = 24;
/// The ages at which a cell has each of the palette's colours.
const COLOUR_STOPS: [Age; 4] = [1, 3, 12, 60];
/// A cell that changes in every generation gets about this hot.
const HOTTEST: f32 = 220.0;
/// The heat of empty blocks has the colours before the first of these, and that of live ones the
/// colours before the second. The rest are for live blocks that are cold, by their shade.
const WARM: u8 = 64;
const COLD: u8 = 128;

/// Each kind keeps one byte for a block, its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trace {
    /// The level is an [`Age`].
    Age,
    /// The level is an [`Age`] for an empty block, and half of the shade of a live one.
    Density,
    /// The level is the block's heat, which rises when its shade changes and falls all the time.
    Activity,
}

impl Trace {
    /// Returns how many generations it takes for the past to make no difference that can be seen.
    pub(crate) fn memory(self) -> u64 {
        match self {
            Self::Age => 64,
            Self::Density => AFTERGLOW as u64,
            Self::Activity => 128,
        }
    }

    /// Returns those of its [`Self::colours`] that an empty block can have, besides the board's.
    pub(super) fn of_empty_blocks(self, colours: &[Rgba; 256]) -> &[Rgba] {
        match self {
            Self::Age | Self::Density => &colours[256 - AFTERGLOW as usize..],
            Self::Activity => &colours[..WARM.into()],
        }
    }

    /// Returns the colour of each byte that [`TraceMap::paint`](super::TraceMap::paint) looks up.
    pub(crate) fn colours(
        self,
        palette: &Palette,
        shows_age: bool,
        rule: &Rule,
        block: u64,
    ) -> [Rgba; 256] {
        let [first, second, third, last] = palette.ages;
        if self == Self::Activity {
            let shades = block_colours(palette, rule, block);
            let heat = |byte: u8| f32::from(byte % WARM) * 4.0 / HOTTEST;
            return std::array::from_fn(|byte| match byte as u8 {
                byte @ ..WARM => palette.glowing(heat(byte)),
                byte @ WARM..COLD => {
                    gradient(&[palette.cell, last, third, second, first], heat(byte))
                }
                byte if rule.can_show_age() => shades[usize::from(byte - COLD)],
                // Only a hint of a state's own colour is left, or it would be taken for heat.
                byte => blend(shades[usize::from(byte - COLD)], palette.cell, 0.75),
            });
        }
        std::array::from_fn(|byte| match byte as u8 as Age {
            age @ ..=0 => palette.glowing((f32::from(age) / f32::from(AFTERGLOW)).powi(2)),
            level if self == Self::Density => {
                gradient(&[last, third, second, first], f32::from(level) / 128.0 / FULL_LIFE)
            }
            age if shows_age => {
                let stop = COLOUR_STOPS[1..3].iter().filter(|&&stop| age >= stop).count();
                let (young, old) = (COLOUR_STOPS[stop], COLOUR_STOPS[stop + 1]);
                let share = f32::from(age.min(old) - young) / f32::from(old - young);
                blend(palette.ages[stop], palette.ages[stop + 1], share)
            }
            _ => palette.cell,
        })
    }
}

/// An edit takes no time: it ages nothing and leaves no afterglow.
#[inline]
pub(super) fn next_age(level: u8, is_alive: bool, has_elapsed: bool) -> u8 {
    let (age, elapsed) = (level as Age, Age::from(has_elapsed));
    let later = age.saturating_add(elapsed);
    let next = match (is_alive, age > 0) {
        (true, true) => later,
        (true, false) => 1,
        (false, true) => -AFTERGLOW * elapsed,
        (false, false) => later.min(0),
    };
    next as u8
}

#[inline]
pub(super) fn next_density(level: u8, shade: u8, has_elapsed: bool) -> u8 {
    if shade > 0 { (shade / 2).max(1) } else { next_age(level, false, has_elapsed) }
}

/// Returns the heat one generation later.
#[inline]
pub(super) fn next_heat(heat: u8, has_changed: bool) -> u8 {
    let warmed = heat + if has_changed { (u8::MAX - heat) / 8 } else { 0 };
    warmed.saturating_sub(1 + warmed / 64)
}

/// Returns the place of a block's colour among those of [`Trace::Activity`].
#[inline]
pub(super) fn heat_colour_index(heat: u8, shade: u8) -> u8 {
    match (shade, heat) {
        (0, _) => heat / 4,
        (_, 0) => COLD + shade.min(u8::MAX - COLD),
        _ => WARM + heat / 4,
    }
}
