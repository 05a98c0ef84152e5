//! Square boards of various shapes, the same on every run.

pub type Board = Vec<Vec<char>>;

/// `yes` wherever `shape` holds for a row and a column, and `no` elsewhere.
pub fn draw(
    side: usize,
    [yes, no]: [char; 2],
    mut shape: impl FnMut(usize, usize) -> bool,
) -> Board {
    let mut cell = |row: usize, col: usize| if shape(row, col) { yes } else { no };
    (0..side)
        .map(|row| (0..side).map(|col| cell(row, col)).collect())
        .collect()
}

/// Marsaglia's 64-bit xorshift generator, with his seed.
pub struct Dice(u64);

impl Dice {
    pub fn new() -> Self {
        Self(88_172_645_463_325_252)
    }

    pub fn chance(&mut self, percent: f64) -> bool {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 as f64) < percent / 100.0 * u64::MAX as f64
    }
}
