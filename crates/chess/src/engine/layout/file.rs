//! A network's file. `docs/training/chess.md` gives the format.

use std::array::from_fn;

use super::{BUCKETS, HIDDEN, PairWeights, Shape, Tail, WIDTH_STEP};

const MAGIC: &[u8; 23] = b"Parlor chess network 3\n";
const PAIR_BYTES: usize = size_of::<[i16; 2 * HIDDEN]>();

impl Shape {
    /// The shape that a file declares, and what follows that.
    pub const fn of(file: &[u8]) -> Option<(Self, &[u8])> {
        let Some((MAGIC, rest)) = file.split_first_chunk() else { return None };
        let Some((&width, rest)) = rest.split_first_chunk() else { return None };
        let Some((&king_zones, rest)) = rest.split_first_chunk() else { return None };
        let width = u16::from_le_bytes(width) as usize;
        if width == 0 || !width.is_multiple_of(WIDTH_STEP) {
            return None;
        }
        Some((Self { width, king_zones }, rest))
    }
}

/// What a file holds.
#[derive(Debug, PartialEq)]
pub struct Parts<'a> {
    /// It gives the lengths of the rest.
    pub shape: Shape,
    /// Each row in turn, a signed byte to a weight.
    pub rows: &'a [u8],
    /// By bucket, then the mover's pairs of products and the opponent's.
    pub heads: Vec<PairWeights>,
    /// By bucket.
    pub tails: Vec<Tail>,
}

impl<'a> Parts<'a> {
    /// Reads a file, unless it is damaged.
    pub fn of(file: &'a [u8]) -> Option<Self> {
        let (shape, rest) = Shape::of(file)?;
        let (rows, rest) = rest.split_at_checked(shape.rows() * shape.width)?;
        let (heads, tails) = rest.split_at_checked(BUCKETS * shape.width / 2 * PAIR_BYTES)?;
        let pair = |bytes: &[u8; PAIR_BYTES]| {
            PairWeights(from_fn(|at| i16::from_le_bytes(bytes.as_chunks().0[at])))
        };
        let tail = |bytes: &[u8]| {
            bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
        };
        (tails.len() == BUCKETS * size_of::<Tail>()).then(|| Self {
            shape,
            rows,
            heads: heads.as_chunks().0.iter().map(pair).collect(),
            tails: tails.chunks(size_of::<Tail>()).map(tail).collect(),
        })
    }

    /// The file that holds these.
    pub fn file(&self) -> Vec<u8> {
        let Shape { width, king_zones } = self.shape;
        let mut file = [MAGIC, &(width as u16).to_le_bytes()[..], &king_zones, self.rows].concat();
        file.extend(self.heads.iter().flat_map(|pair| pair.0).flat_map(i16::to_le_bytes));
        file.extend(self.tails.iter().flat_map(Tail::numbers).flat_map(f32::to_le_bytes));
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::layout::EMBEDDED;

    #[test]
    fn a_file_is_written_as_it_was_read_and_a_damaged_one_refused() {
        assert!(Parts::of(EMBEDDED).unwrap().file() == EMBEDDED);
        let longer = [EMBEDDED, &[0]].concat();
        for damaged in [&EMBEDDED[1..], &EMBEDDED[..99], &EMBEDDED[..EMBEDDED.len() - 1], &longer] {
            assert!(Parts::of(damaged).is_none());
        }
    }
}
