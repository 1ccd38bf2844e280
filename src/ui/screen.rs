//! The shape of the screen, and what an on-screen keyboard leaves of it.

use egui::Vec2;

/// On a smaller screen than this, a side panel that is always open would crowd the board out.
const WIDE_FROM: Vec2 = Vec2::new(900.0, 520.0);
const WIDE_FROM_AREA: f32 = 560_000.0;
/// A finger's controls are larger, so a tablet is compact either way up.
const WIDE_FROM_FOR_FINGERS: f32 = 1400.0;
/// A narrower screen has no room for a sheet beside the board.
const SIDEWAYS_FROM: f32 = 500.0;
/// Above a keyboard, a lower screen than this has room for little but the field.
const CRAMPED_BELOW: f32 = 480.0;
/// No phone is this low when it is sideways, unless its keyboard is up.
const LOWEST_PHONE: f32 = 260.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    /// The side panel is always open, and the controls float over the board.
    Wide,
    /// There is a row above the board and one below it, and a sheet slides up when it is asked for.
    Upright,
    /// It has the same rows, and the sheet slides in from the side.
    Sideways,
}

impl Shape {
    pub(crate) fn of(size: Vec2, is_for_fingers: bool) -> Self {
        let least_width = if is_for_fingers { WIDE_FROM_FOR_FINGERS } else { WIDE_FROM.x };
        if size.x >= least_width && size.y >= WIDE_FROM.y && size.x * size.y >= WIDE_FROM_AREA {
            Self::Wide
        } else if size.x >= SIDEWAYS_FROM && size.x > size.y {
            Self::Sideways
        } else {
            Self::Upright
        }
    }
}

/// Follows the window's size. An on-screen keyboard shows only as a loss of height.
#[derive(Default)]
pub(crate) struct Screen {
    /// The size without the keyboard, at a zoom of 100%.
    whole: Vec2,
    size: Vec2,
    /// A scroll area takes more than one pass to learn its new size.
    passes_since_change: u8,
}

impl Screen {
    pub(crate) fn measure(&mut self, ctx: &egui::Context, is_for_fingers: bool) {
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        // The keyboard is still there for some frames after its field has been left.
        let may_have_keyboard = is_for_fingers && (ctx.text_edit_focused() || self.has_keyboard());
        if !(may_have_keyboard && size.x == self.whole.x && size.y < self.whole.y) {
            self.whole = size;
        }
        let has_changed = std::mem::replace(&mut self.size, size) != size;
        self.passes_since_change =
            if has_changed { 0 } else { self.passes_since_change.saturating_add(1) };
    }

    /// Returns the size that the layout is chosen by, so that the keyboard does not change that.
    pub(crate) fn whole(&self) -> Vec2 {
        self.whole
    }

    pub(crate) fn has_keyboard(&self) -> bool {
        self.size.y < self.whole.y
    }

    pub(crate) fn has_just_changed(&self) -> bool {
        self.passes_since_change < 3
    }

    /// Says whether a keyboard leaves too little room for the rows of controls.
    pub(crate) fn is_cramped(&self, ctx: &egui::Context) -> bool {
        // A phone that is turned with its keyboard up is never seen without it.
        let is_shrunken = self.has_keyboard() || self.size.x < SIDEWAYS_FROM;
        let limit = if is_shrunken { CRAMPED_BELOW } else { LOWEST_PHONE };
        ctx.text_edit_focused() && self.size.y < limit
    }
}
