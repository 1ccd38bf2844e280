/// A set of neighbour counts, from 0 to 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts(u16);

impl Counts {
    const ALL: u16 = (1 << 9) - 1;

    /// Bit `n` stands for `n` neighbours.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL)
    }

    pub(crate) const fn contains(self, count: u8) -> bool {
        self.0 >> count & 1 == 1
    }

    #[must_use]
    pub(crate) const fn with(self, count: u8, present: bool) -> Self {
        Self::from_bits(self.0 & !(1 << count) | (present as u16) << count)
    }
}

/// The numbers of live neighbours with which a cell is born, and with which it survives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totalistic {
    pub birth: Counts,
    pub survival: Counts,
}

impl Totalistic {
    pub(crate) const LIFE: Self = Self { birth: Counts(0b1000), survival: Counts(0b1100) };

    pub(crate) const fn next(self, alive: bool, neighbours: u8) -> bool {
        if alive { self.survival } else { self.birth }.contains(neighbours)
    }
}
