//! Labelled positions, and their files.

use std::path::Path;

use anyhow::Context;
use parlor_chess::engine::layout::Men;
use shakmaty::{Bitboard, Board, Color, Piece, Role, Square};

/// How the name of a file of samples ends.
pub const EXTENSION: &str = "positions";
/// The bytes of a sample, in a file and in memory.
const BYTES: usize = size_of::<Sample>();
const HEADER: &[u8] = b"Parlor chess positions 1\n";

/// A board of at most 32 pieces, turned so that White is to move, and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    occupied: [u8; 8],
    /// Half a byte for the piece on each occupied square.
    pieces: [u8; 16],
    /// The mover's, then the opponent's.
    pub kings: [Square; 2],
    pub score: i16,
}

impl Sample {
    pub fn new(board: &Board, turn: Color, score: i32) -> Self {
        let board = if turn.is_white() { board.clone() } else { board.clone().into_mirrored() };
        let mut pieces = 0_u128;
        for role in Role::ALL {
            for square in board.by_role(role) {
                let code = (role as u128 - 1) * 2 + u128::from(board.black().contains(square));
                let earlier = board.occupied().0 & ((1 << square as u32) - 1);
                pieces |= code << (4 * earlier.count_ones());
            }
        }
        let king = |side| board.king_of(side).expect("both sides have a king");
        Self {
            occupied: board.occupied().0.to_le_bytes(),
            pieces: pieces.to_le_bytes(),
            kings: [Color::White, Color::Black].map(king),
            score: score.clamp(-30_000, 30_000) as i16,
        }
    }

    fn bytes(&self) -> impl Iterator<Item = u8> {
        let kings = self.kings.map(u8::from);
        self.occupied.into_iter().chain(self.pieces).chain(kings).chain(self.score.to_le_bytes())
    }

    fn from_bytes(bytes: &[u8; BYTES]) -> Option<Self> {
        let (&occupied, rest) = bytes.split_first_chunk()?;
        let &[pieces @ .., ours, theirs, low, high] = rest.first_chunk::<20>()?;
        let kings = [ours.try_into().ok()?, theirs.try_into().ok()?];
        Some(Self { occupied, pieces, kings, score: i16::from_le_bytes([low, high]) })
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        Bitboard(u64::from_le_bytes(self.occupied))
    }

    #[inline(always)]
    pub fn men(&self) -> Men {
        let mut men = Men::NONE;
        for (square, piece) in self.pieces() {
            men.put(piece, square);
        }
        men
    }

    #[inline(always)]
    fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        let mut codes = u128::from_le_bytes(self.pieces);
        self.occupied().into_iter().map(move |square| {
            let code = codes as usize & 15;
            codes >>= 4;
            (square, Role::ALL[(code / 2).min(5)].of(Color::from_white(code & 1 == 0)))
        })
    }
}

/// The file of `samples`.
pub fn file(samples: &[Sample]) -> Vec<u8> {
    HEADER.iter().copied().chain(samples.iter().flat_map(Sample::bytes)).collect()
}

/// Adds the samples of a file to `samples`.
pub fn load(path: &Path, samples: &mut Vec<Sample>) -> anyhow::Result<()> {
    let file = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let damaged = || format!("{} is not a whole file of labelled positions", path.display());
    let Some((records, [])) = file.strip_prefix(HEADER).map(<[u8]>::as_chunks) else {
        anyhow::bail!(damaged())
    };
    for record in records {
        samples.push(Sample::from_bytes(record).with_context(damaged)?);
    }
    Ok(())
}

#[cfg(test)]
pub mod tests {
    use parlor_base::Rng;
    use shakmaty::{Chess, Position};

    use super::*;

    /// Positions from random play, scored by how many men each side has left.
    pub fn material_samples(count: u64) -> Vec<Sample> {
        let sample = |seed| {
            let (mut position, mut rng) = (Chess::new(), Rng::new(seed));
            for _ in 0..rng.below(200) {
                if let Some(&played) = rng.pick(&position.legal_moves()) {
                    position.play_unchecked(played);
                }
            }
            let board = position.board();
            let lead = board.white().count() as i32 - board.black().count() as i32;
            Sample::new(board, Color::White, 100 * lead)
        };
        (0..count).map(sample).collect()
    }

    #[test]
    fn a_sample_is_seen_from_the_side_to_move() {
        let board: Board = "r2k4/1p6/8/8/8/5N2/8/2BQK3".parse().unwrap();
        let sample = Sample::new(&board, Color::Black, -123);
        assert_eq!(sample.pieces().collect::<Board>(), board.into_mirrored());
        assert_eq!((sample.kings, sample.score), ([Square::D1, Square::E8], -123));
    }

    #[test]
    fn samples_come_back_from_their_file_unless_it_is_cut_short() {
        let (samples, mut loaded) = (material_samples(20), Vec::new());
        let (path, file) = (tempfile::NamedTempFile::new().unwrap(), file(&samples));
        std::fs::write(&path, &file).unwrap();
        load(path.path(), &mut loaded).unwrap();
        assert_eq!(loaded, samples);
        std::fs::write(&path, &file[..file.len() - 1]).unwrap();
        assert!(load(path.path(), &mut loaded).unwrap_err().to_string().contains("not a whole"));
    }
}
