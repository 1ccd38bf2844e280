use serde::{Deserialize, Serialize};

use crate::rule::{State, States};

/// Red, green, blue and alpha, in sRGB.
pub type Rgba = [u8; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    Dark,
    Light,
}

/// The colours of a board.
pub struct Palette {
    pub board: Rgba,
    /// The colour round a finite board.
    pub outside: Rgba,
    pub grid: Rgba,
    pub major_grid: Rgba,
    pub cell: Rgba,
    /// The colours of a live cell, from newborn to old.
    pub ages: [Rgba; 4],
    /// The colours that a cell goes through once it has died, on its way to the board's.
    pub afterglow: Option<[Rgba; 3]>,
    pub ghost: Rgba,
    /// These take the place of a rule's own colours, from state 1 on, if there are enough of them.
    pub states: &'static [Rgba],
}

impl Palette {
    pub(super) const DARK: Self = Self {
        board: rgb(0x0d1117),
        outside: rgb(0x07090d),
        grid: rgb(0x161c25),
        major_grid: rgb(0x222a36),
        cell: rgb(0x5eead4),
        ages: [rgb(0xccfbf1), rgb(0x5eead4), rgb(0x38bdf8), rgb(0xa78bfa)],
        afterglow: None,
        ghost: rgb(0xfbbf24),
        states: &[],
    };
    pub(super) const LIGHT: Self = Self {
        board: rgb(0xffffff),
        outside: rgb(0xe4e8ed),
        grid: rgb(0xedf0f3),
        major_grid: rgb(0xd9dee4),
        cell: rgb(0x0f766e),
        ages: [rgb(0x0fa394), rgb(0x115e59), rgb(0x2563eb), rgb(0x7e22ce)],
        afterglow: None,
        ghost: rgb(0xd97706),
        states: &[],
    };

    /// Returns the colour of an empty cell, which is the board's at a `strength` of 0.
    pub(super) fn glowing(&self, strength: f32) -> Rgba {
        let Some([bright, dim, faint]) = self.afterglow else { return self.board };
        gradient(&[self.board, faint, dim, bright], strength)
    }

    /// Fading cells go through the colours of age, and then of the afterglow or towards the board's.
    pub(super) fn of_state(&self, states: States, state: State) -> Rgba {
        match (states, state) {
            (_, 0) => self.board,
            (States::Generations { last }, 2..) => {
                if let Some([bright, dim, _]) = self.afterglow {
                    let share = f32::from(state.min(last) - 1) / f32::from(last);
                    return gradient(&[self.ages[3], bright, dim], share);
                }
                let share = f32::from(state.min(last) - 2) / f32::from(last - 2).max(1.0);
                let hue = blend(self.ages[2], self.ages[3], (2.0 * share).min(1.0));
                blend(hue, self.board, 0.2 + 0.35 * share)
            }
            _ => self.cell,
        }
    }

    /// Returns the colour of a block of cells, which looks full at a `density` of 1.
    pub(super) fn at_density(&self, cell: Rgba, density: f32) -> Rgba {
        blend(self.board, cell, Self::strength_at(density))
    }

    /// Returns the share of a block's colour that is its cells'. Even one cell is plain to see.
    pub(super) fn strength_at(density: f32) -> f32 {
        const FAINTEST: f32 = 0.42;
        FAINTEST + (1.0 - FAINTEST) * density.min(1.0).powf(0.45)
    }
}

pub(super) const fn rgb(hex: u32) -> Rgba {
    (hex << 8 | 0xff).to_be_bytes()
}

impl Theme {
    /// Returns the palette of the default scheme.
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &Palette::DARK,
            Self::Light => &Palette::LIGHT,
        }
    }
}

/// Returns the colour at a share of the way along two or more evenly spaced `stops`.
pub(super) fn gradient(stops: &[Rgba], share: f32) -> Rgba {
    let place = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let index = (place as usize).min(stops.len() - 2);
    blend(stops[index], stops[index + 1], place - index as f32)
}

/// Mixes two colours, giving `from` at a share of 0 and `to` at 1.
pub(crate) fn blend(from: Rgba, to: Rgba, share: f32) -> Rgba {
    std::array::from_fn(|channel| {
        let (from, to) = (f32::from(from[channel]), f32::from(to[channel]));
        (from + (to - from) * share).round() as u8
    })
}
