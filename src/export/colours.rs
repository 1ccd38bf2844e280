//! A picture's colours, numbered so that a pixel is one byte.

use super::layout::PictureLayout;
use super::picture::Picture;
use crate::raster::{Palette, Rgba, SMALLEST_ICON, Trace, block_colours, tile};
use crate::rule::Rule;

pub(crate) type ColourIndex = u8;

pub(crate) const BOARD: ColourIndex = 0;
pub(crate) const OUTSIDE: ColourIndex = 1;
pub(crate) const LINE: ColourIndex = 2;
pub(crate) const MAJOR_LINE: ColourIndex = 3;
/// This marks a GIF's pixel that is as it was in the frame before.
pub(crate) const UNCHANGED: ColourIndex = 4;

const FIXED_COLOURS: usize = 5;
const MAX_COLOURS: usize = 256;
/// The icons of all the states take no more pixels than this. Larger cells stretch them.
const MAX_ICON_PIXELS: usize = 1 << 20;

pub(crate) struct ColourTable {
    pub(crate) palette: &'static Palette,
    colours: Vec<Rgba>,
    of_block: [ColourIndex; 256],
    /// Each state has a tile, which is empty if it has no icon. There are none if cells are too small.
    icons: Vec<Vec<ColourIndex>>,
    pub(crate) icon_side: usize,
}

fn distance(a: Rgba, b: Rgba) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

pub(crate) fn css([red, green, blue, _]: Rgba) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl ColourTable {
    /// With a `trace`, blocks are coloured by that, and show no icons.
    pub(crate) fn new(
        picture: &Picture,
        trace: Option<Trace>,
        rule: &Rule,
        layout: &PictureLayout,
    ) -> Self {
        let (palette, block) = (picture.scheme.palette(picture.theme), layout.viewport.block);
        let mut colours =
            vec![palette.board, palette.outside, palette.grid, palette.major_grid, palette.board];
        let last = if block == 1 && trace.is_none() { rule.states().last() } else { u8::MAX };
        let wanted = match trace {
            Some(trace) => trace.colours(palette, picture.scheme.shows_age(), rule, block),
            None => block_colours(palette, rule, block),
        };
        for colour in &wanted[1..=last.into()] {
            if !colours.contains(colour) {
                colours.push(*colour);
            }
        }
        // The colours that find no room are those that another stands in for best.
        while colours.len() > MAX_COLOURS {
            let gap = |&at: &usize| colours[..at].iter().map(|&it| distance(it, colours[at])).min();
            let closest = (FIXED_COLOURS..colours.len()).min_by_key(gap);
            colours.remove(closest.unwrap_or(FIXED_COLOURS));
        }
        let mut table =
            Self { palette, colours, of_block: [BOARD; 256], icons: Vec::new(), icon_side: 0 };
        table.of_block = wanted.map(|colour| table.nearest(colour));
        if rule.has_icons() && trace.is_none() && layout.pitch >= SMALLEST_ICON as i64 {
            table.add_icons(rule, layout);
        }
        table
    }

    /// Returns a colour's number, or that of the nearest if there is no room for it.
    pub(super) fn add(&mut self, colour: Rgba) -> ColourIndex {
        if !self.colours.contains(&colour) && self.colours.len() < MAX_COLOURS {
            self.colours.push(colour);
        }
        self.nearest(colour)
    }

    /// [`BOARD`] comes before its twin [`UNCHANGED`], so that one is never found.
    fn nearest(&self, colour: Rgba) -> ColourIndex {
        let found = (0..self.colours.len()).min_by_key(|&at| distance(self.colours[at], colour));
        found.unwrap_or(0) as ColourIndex
    }

    /// The icons' commonest shades get whatever room the states have left.
    fn add_icons(&mut self, rule: &Rule, layout: &PictureLayout) {
        let states = 0..=rule.states().last();
        let side = (layout.pitch as usize).min((MAX_ICON_PIXELS / states.len()).isqrt());
        let inset = usize::from(layout.has_lines && !layout.is_hexagonal);
        let tiles: Vec<_> = states
            .map(|state| tile(self.palette, rule, state, side, inset).unwrap_or_default())
            .collect();
        // Shades that agree in five bits of each channel count as one.
        let bin =
            |colour: Rgba| colour[..3].iter().fold(0, |bin, it| bin << 5 | usize::from(it >> 3));
        let mut bins = vec![(0u32, [0; 4]); 1 << 15];
        for &pixel in tiles.iter().flatten() {
            bins[bin(pixel)] = (bins[bin(pixel)].0 + 1, pixel);
        }
        bins.retain(|&(count, _)| count > 0);
        bins.sort_unstable();
        let mut index_of = vec![BOARD; 1 << 15];
        for (_, shade) in bins.into_iter().rev() {
            let is_new = self.colours.iter().all(|&known| bin(known) != bin(shade));
            if is_new && self.colours.len() < MAX_COLOURS {
                self.colours.push(shade);
            }
            index_of[bin(shade)] = self.nearest(shade);
        }
        index_of[bin(self.palette.board)] = BOARD;
        let indexed = |tile: &Vec<Rgba>| tile.iter().map(|&pixel| index_of[bin(pixel)]).collect();
        (self.icons, self.icon_side) = (tiles.iter().map(indexed).collect(), side);
    }

    /// Returns the tile of a byte that an engine drew, if it is shown as an icon.
    pub(crate) fn icon(&self, shade: u8) -> Option<&[ColourIndex]> {
        self.icons.get(usize::from(shade)).map(Vec::as_slice).filter(|tile| !tile.is_empty())
    }

    /// Returns the colour of one of the bytes that the painter has for blocks.
    pub(crate) fn of_block(&self, shade: u8) -> ColourIndex {
        self.of_block[usize::from(shade)]
    }

    /// Returns the red, green and blue of each colour, as PNG and GIF list them.
    pub(crate) fn rgb_bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }

    pub(crate) fn css(&self, colour: ColourIndex) -> String {
        css(self.colours[usize::from(colour)])
    }
}
