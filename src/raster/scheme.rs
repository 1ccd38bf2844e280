//! The colour schemes. Each is a palette for either theme, and a choice of what colour stands for.

use serde::{Deserialize, Serialize};

use super::palette::{Palette, Rgba, Theme, rgb};
use super::state_colours::LARGEST_SOLID_BLOCK;
use super::trace::Trace;
use crate::rule::Rule;
use crate::text::Message;

/// Nothing is seen to move from further out, and a margin round the view could overflow.
const LARGEST_TRACED_BLOCK: u64 = 1 << 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scheme {
    #[default]
    Age,
    /// All live cells look alike.
    Plain,
    /// All live cells look alike, and leave a glow where they die.
    Afterglow,
    /// It shows age and afterglow, in greens and violets.
    Aurora,
    /// It shows age and afterglow, in the colours of a fire.
    Embers,
    /// It shows how often each cell has changed of late.
    HeatMap,
    /// It shows age and states in colours that stay apart for eyes that lack any one kind of cone.
    ColourBlind,
}

impl Scheme {
    pub const ALL: [Self; 7] = [
        Self::Age,
        Self::Plain,
        Self::Afterglow,
        Self::Aurora,
        Self::Embers,
        Self::HeatMap,
        Self::ColourBlind,
    ];

    /// Returns its name on the command line and in an embed.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Age => "age",
            Self::Plain => "plain",
            Self::Afterglow => "afterglow",
            Self::Aurora => "aurora",
            Self::Embers => "embers",
            Self::HeatMap => "heat",
            Self::ColourBlind => "colourblind",
        }
    }

    pub fn name(self) -> Message {
        Message::new(self.keys()[0])
    }

    pub(crate) fn description(self) -> Message {
        Message::new(self.keys()[1])
    }

    fn keys(self) -> [&'static str; 2] {
        match self {
            Self::Age => ["scheme-age", "scheme-age-about"],
            Self::Plain => ["scheme-plain", "scheme-plain-about"],
            Self::Afterglow => ["scheme-afterglow", "scheme-afterglow-about"],
            Self::Aurora => ["scheme-aurora", "scheme-aurora-about"],
            Self::Embers => ["scheme-embers", "scheme-embers-about"],
            Self::HeatMap => ["scheme-heat-map", "scheme-heat-map-about"],
            Self::ColourBlind => ["scheme-colour-blind", "scheme-colour-blind-about"],
        }
    }

    pub(crate) fn shows_age(self) -> bool {
        matches!(self, Self::Age | Self::Aurora | Self::Embers | Self::ColourBlind)
    }

    /// Says whether it colours cells that were alive a while ago.
    pub(crate) fn has_afterglow(self) -> bool {
        self.palette(Theme::Dark).afterglow.is_some()
    }

    /// Returns what it needs to remember of the past, for blocks of this size.
    pub(crate) fn trace(self, rule: &Rule, block: u64) -> Option<Trace> {
        match self {
            Self::Plain => None,
            _ if block > LARGEST_TRACED_BLOCK => None,
            Self::HeatMap => Some(Trace::Activity),
            _ if !rule.can_show_age() => None,
            _ if block <= LARGEST_SOLID_BLOCK => Some(Trace::Age),
            _ => self.has_afterglow().then_some(Trace::Density),
        }
    }

    pub fn palette(self, theme: Theme) -> &'static Palette {
        let [dark, light] = match self {
            Self::Age | Self::Plain => return theme.palette(),
            Self::Afterglow => &AFTERGLOW,
            Self::Aurora => &AURORA,
            Self::Embers => &EMBERS,
            Self::HeatMap => &HEAT_MAP,
            Self::ColourBlind => &COLOUR_BLIND,
        };
        if theme == Theme::Dark { dark } else { light }
    }
}

const fn rgbs<const N: usize>(hexes: [u32; N]) -> [Rgba; N] {
    let (mut colours, mut index) = ([[0; 4]; N], 0);
    while index < N {
        colours[index] = rgb(hexes[index]);
        index += 1;
    }
    colours
}

static AFTERGLOW: [Palette; 2] = [
    Palette {
        cell: rgb(0xe0fbff),
        ages: rgbs([0xe0fbff, 0xa5e8ff, 0x7dd3fc, 0xa0aefc]),
        afterglow: Some(rgbs([0x2680cf, 0x3238a8, 0x251650])),
        ..Palette::DARK
    },
    Palette {
        cell: rgb(0x0b2559),
        ages: rgbs([0x0b2559, 0x1e40af, 0x2563eb, 0x5b7fe8]),
        afterglow: Some(rgbs([0x6cb4f5, 0xb4c3fb, 0xe9e3fd])),
        ..Palette::LIGHT
    },
];

static AURORA: [Palette; 2] = [
    Palette {
        cell: rgb(0x8af7b0),
        ages: rgbs([0xd9ffc4, 0x6ef3a5, 0x22d3c5, 0x5aa9ff]),
        afterglow: Some(rgbs([0x992f9c, 0x4f2388, 0x1b1945])),
        ..Palette::DARK
    },
    Palette {
        cell: rgb(0x047857),
        ages: rgbs([0x15803d, 0x047857, 0x0e7490, 0x1d4ed8]),
        afterglow: Some(rgbs([0xf3a8e0, 0xdcc6fb, 0xedeeff])),
        ..Palette::LIGHT
    },
];

static EMBERS: [Palette; 2] = [
    Palette {
        cell: rgb(0xffd966),
        ages: rgbs([0xfff3c4, 0xffc933, 0xff8c2b, 0xf5573f]),
        afterglow: Some(rgbs([0xa3281c, 0x5c1230, 0x28122b])),
        ghost: rgb(0x67e8f9),
        ..Palette::DARK
    },
    Palette {
        cell: rgb(0x9a1b1b),
        ages: rgbs([0xe2520a, 0xc4261a, 0x8f1230, 0x4a1238]),
        afterglow: Some(rgbs([0xfdc46b, 0xfee3ab, 0xfff5de])),
        ghost: rgb(0x0284c7),
        ..Palette::LIGHT
    },
];

/// Here `ages` go from the busiest live cell to a calm one, and `cell` is one that stands still.
static HEAT_MAP: [Palette; 2] = [
    Palette {
        cell: rgb(0x5f86c4),
        ages: rgbs([0xfffbd0, 0xffc24d, 0xff7d75, 0xb673e0]),
        afterglow: Some(rgbs([0xe0592a, 0x8f2270, 0x2f1668])),
        ghost: rgb(0x6ef3a5),
        ..Palette::DARK
    },
    Palette {
        cell: rgb(0x52709e),
        ages: rgbs([0x67081c, 0xb0161e, 0xc92f6b, 0x8e52c4]),
        afterglow: Some(rgbs([0xf9803f, 0xfdc45c, 0xfff0b8])),
        ghost: rgb(0x059669),
        ..Palette::LIGHT
    },
];

static COLOUR_BLIND: [Palette; 2] = [
    Palette {
        cell: rgb(0xfff8e7),
        ages: rgbs([0xfff8e7, 0xf5c431, 0xe0632a, 0x3a66e0]),
        ghost: rgb(0x6cc7f5),
        states: &rgbs([0xfff8e7, 0x3a66e0, 0xe0632a, 0x6cc7f5, 0xf5c431, 0x6b6b73, 0xa848a8]),
        ..Palette::DARK
    },
    Palette {
        cell: rgb(0x9e2410),
        ages: rgbs([0xd57d00, 0x9e2410, 0x1974fa, 0x131a54]),
        ghost: rgb(0x3da37a),
        states: &rgbs([0x131a54, 0x1974fa, 0xd57d00, 0x3da37a, 0x9e2410, 0x505560, 0x0000d8]),
        ..Palette::LIGHT
    },
];
