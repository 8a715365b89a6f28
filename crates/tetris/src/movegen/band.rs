//! Sixteen rows of the board in one register.

/// The rows in a band.
pub const BAND_ROWS: usize = 16;
/// The columns in each of [`Band::words`].
pub const WORD_COLUMNS: usize = 4;

/// One 16-bit lane for each column, bit 0 the lowest row. What is shifted in is clear.
pub trait Band: Copy {
    fn from_words(words: [u64; 3]) -> Self;
    fn words(self) -> [u64; 3];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn is_empty(self) -> bool;
    /// Moves up to 3 columns right, or left if negative.
    fn sideways(self, columns: i8) -> Self;
    fn up(self, rows: u32) -> Self;
    fn down(self, rows: u32) -> Self;
    /// [`Band::down`], with the top row going on for ever.
    fn down_from_sky(self, rows: u32) -> Self;
}

/// A band in ordinary integers, for any processor.
#[derive(Clone, Copy)]
pub struct Words([u64; 3]);

/// Times this, a lane's bits stand in every lane.
const EACH_LANE: u64 = 0x0001_0001_0001_0001;
const LANE: u64 = 0xffff;

impl Words {
    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([join(a, x), join(b, y), join(c, z)])
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |word, _| change(word))
    }
}

impl Band for Words {
    #[inline(always)]
    fn from_words(words: [u64; 3]) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn words(self) -> [u64; 3] {
        self.0
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == [0; 3]
    }

    #[inline(always)]
    fn sideways(self, columns: i8) -> Self {
        let [a, b, c] = self.0;
        let bits = u32::from(columns.unsigned_abs()) * BAND_ROWS as u32;
        let carry = u64::BITS - bits;
        match columns {
            0 => self,
            1.. => Self([a << bits, b << bits | a >> carry, c << bits | b >> carry]),
            _ => Self([a >> bits | b << carry, b >> bits | c << carry, c >> bits]),
        }
    }

    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        self.map(|word| (word & ((LANE >> rows) * EACH_LANE)) << rows)
    }

    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        self.map(|word| word >> rows & ((LANE >> rows) * EACH_LANE))
    }

    #[inline(always)]
    fn down_from_sky(self, rows: u32) -> Self {
        let top_rows = LANE ^ LANE >> rows;
        self.down(rows).or(self.down(BAND_ROWS as u32 - 1).map(|tops| tops * top_rows))
    }
}
