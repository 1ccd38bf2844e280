//! Catagolue's soups, each of which is made from the SHA-256 of its name.

use sha2::{Digest, Sha256};

use super::{Pattern, PatternBuilder, Point};

/// One of Catagolue's symmetries. A soup is up to four images of a block of 16 × 16 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HashSymmetry {
    name: &'static str,
    images: Images,
    /// The block keeps one side of its diagonal, and mirrors that onto the other.
    is_folded: bool,
    /// Along x and y, a mirror lies on the block's first cells if this is 0, and beside them if 1.
    spacing: [i64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Images {
    One,
    HalfTurn,
    QuarterTurns,
    Mirror,
    TwoMirrors,
}

impl HashSymmetry {
    pub const C1: Self = Self::new("C1", Images::One, false, [0, 0]);
    const C2_2: Self = Self::new("C2_2", Images::HalfTurn, false, [1, 0]);
    pub const ALL: [Self; 16] = [
        Self::C1,
        Self::new("C2_1", Images::HalfTurn, false, [0, 0]),
        Self::C2_2,
        Self::new("C2_4", Images::HalfTurn, false, [1, 1]),
        Self::new("C4_1", Images::QuarterTurns, false, [0, 0]),
        Self::new("C4_4", Images::QuarterTurns, false, [1, 1]),
        Self::new("D2_+1", Images::Mirror, false, [0, 0]),
        Self::new("D2_+2", Images::Mirror, false, [0, 1]),
        Self::new("D2_x", Images::One, true, [0, 0]),
        Self::new("D4_+1", Images::TwoMirrors, false, [0, 0]),
        Self::new("D4_+2", Images::TwoMirrors, false, [1, 0]),
        Self::new("D4_+4", Images::TwoMirrors, false, [1, 1]),
        Self::new("D4_x1", Images::QuarterTurns, true, [0, 0]),
        Self::new("D4_x4", Images::QuarterTurns, true, [1, 1]),
        Self::new("D8_1", Images::TwoMirrors, true, [0, 0]),
        Self::new("D8_4", Images::TwoMirrors, true, [1, 1]),
    ];

    const fn new(name: &'static str, images: Images, is_folded: bool, spacing: [i64; 2]) -> Self {
        Self { name, images, is_folded, spacing }
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|symmetry| symmetry.name == name)
    }

    /// Lists every name, for a message.
    pub(crate) fn names() -> String {
        Self::ALL.map(Self::name).join(", ")
    }

    /// Says whether a text can be a seed. It must need no escapes in an address.
    pub(crate) fn is_seed(text: &str) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
        !text.is_empty() && text.bytes().all(is_plain)
    }

    /// Returns a soup, within 32 × 32 cells round the origin. Its name is a seed and then an index.
    pub fn soup(self, name: &str) -> Pattern {
        let digest = Sha256::digest(name);
        let bit = |x: i64, y: i64| digest[(2 * y + x / 8) as usize] << (x % 8) & 0x80 != 0;
        // Each image says whether the block is transposed, and whether x and y are then mirrored.
        let is_transposed = self == Self::C2_2 && !name.starts_with("l_");
        let images: &[[bool; 3]] = match self.images {
            Images::One => &[[false; 3]],
            Images::HalfTurn => &[[is_transposed, false, false], [is_transposed, true, true]],
            Images::QuarterTurns => {
                &[[false; 3], [false, true, true], [true, true, false], [true, false, true]]
            }
            Images::Mirror => &[[false; 3], [false, false, true]],
            Images::TwoMirrors => {
                &[[false; 3], [false, true, false], [false, false, true], [false, true, true]]
            }
        };
        let inset = |axis: usize| if images.iter().any(|image| image[axis]) { 16 } else { 8 };
        let (origin, mut rows) = (Point::new(inset(1), inset(2)), [0u64; 32]);
        for &[is_transposed, mirrors_x, mirrors_y] in images {
            for (x, y) in (0..16).flat_map(|y| (0..16).map(move |x| (x, y))) {
                let (column, row) = if self.is_folded && x < y { (y, x) } else { (x, y) };
                let is_alive = if is_transposed { bit(row, column) } else { bit(column, row) };
                let x = if mirrors_x { -x - self.spacing[0] } else { x };
                let y = if mirrors_y { -y - self.spacing[1] } else { y };
                rows[(y + 16) as usize] |= u64::from(is_alive) << (x + 16);
            }
        }
        let mut builder = PatternBuilder::default();
        rows.into_iter().zip(0..).for_each(|(row, y)| builder.push_row(y, &[row]));
        // Along an axis without a mirror, the block itself is centred.
        builder.finish().moved(origin - Point::new(32, 32))
    }
}
