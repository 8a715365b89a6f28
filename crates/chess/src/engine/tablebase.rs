//! Syzygy endgame tables: results inside the search, and distances at its root.

use parlor_base::{InputError, text};
use shakmaty::{Chess, Move, Position};
use shakmaty_syzygy::{Tablebase, Wdl};

use super::board::{Board, FIFTY_MOVES};
use super::score::TABLE_WIN;

/// While a win needs fewer plies than this on the fifty-move count, the search picks the way.
const UNHURRIED_PLIES: i32 = 40;

/// What the tables say of a move at the root.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// Only the moves of the highest rank are worth searching.
    pub rank: i32,
    pub score: i32,
}

pub struct Tablebases(Tablebase<Chess>);

impl Tablebases {
    /// Opens folders joined as in `PATH`, and counts their files.
    pub fn open(folders: &str) -> Result<(Self, usize), InputError> {
        let mut tables = Tablebase::new();
        let mut files = 0;
        for folder in std::env::split_paths(folders).filter(|folder| !folder.as_os_str().is_empty())
        {
            files += tables.add_directory(&folder).map_err(|error| {
                let folder = text::excerpt(&folder.to_string_lossy());
                InputError::new(format!("cannot read Syzygy tables from `{folder}`: {error}"))
            })?;
        }
        if files == 0 {
            let folders = text::excerpt(folders);
            return Err(InputError::new(format!("`{folders}` holds no .rtbw or .rtbz files")));
        }
        Ok((Self(tables), files))
    }

    /// The score of a position just after a capture or a pawn move, `ply` moves from the root.
    #[inline]
    pub fn probe(&self, board: &Board, ply: usize) -> Option<i32> {
        if board.halfmoves > 0
            || usize::from(board.piece_count) > self.0.max_pieces()
            || board.can_castle()
        {
            return None;
        }
        Some(match self.0.probe_wdl_after_zeroing(&board.position()?).ok()? {
            Wdl::Win => TABLE_WIN - ply as i32,
            Wdl::Loss => ply as i32 - TABLE_WIN,
            Wdl::CursedWin | Wdl::Draw | Wdl::BlessedLoss => 0,
        })
    }

    /// A verdict on each move, if the tables cover them all. After a repetition, a win takes the
    /// shortest way, so that it cannot slip into a draw.
    pub fn judge(&self, position: &Chess, moves: &[Move], repeated: bool) -> Option<Vec<Verdict>> {
        if position.board().occupied().count() > self.0.max_pieces() {
            return None;
        }
        let unhurried = if repeated { 0 } else { UNHURRIED_PLIES };
        moves.iter().map(|&played| self.verdict(position, played, unhurried)).collect()
    }

    fn verdict(&self, position: &Chess, played: Move, unhurried: i32) -> Option<Verdict> {
        let after = position.clone().play(played).ok()?;
        if after.is_checkmate() {
            return Some(Verdict { rank: TABLE_WIN, score: TABLE_WIN });
        }
        let distance = self.0.probe_dtz(&after).ok()?.ignore_rounding().0;
        let sign = -distance.signum();
        // The fifty-move count that will be reached before the winner next resets it.
        let count = distance.abs() + after.halfmoves().min(FIFTY_MOVES.into()) as i32;
        let in_time = count <= FIFTY_MOVES.into();
        let delay = if played.is_zeroing() && in_time { 0 } else { count };
        let rank = sign * (TABLE_WIN - if sign > 0 { delay.max(unhurried) } else { delay });
        Some(Verdict { rank, score: if in_time { sign * (TABLE_WIN - 1) } else { 0 } })
    }
}
