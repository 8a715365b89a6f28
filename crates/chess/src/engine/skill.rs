//! Playing below full strength, with the mistakes that people make.
//!
//! A weaker player looks less far ahead, does not notice every move, sometimes forgets to ask what
//! the reply would be, and cannot tell close moves apart. None of that depends on the machine.

use parlor_base::Rng;
use shakmaty::{Chess, Move, Position};

use super::layout::PAWN;
use super::request::{Request, Variation};
use super::score::{PROVEN, Score};
use super::thinker::Thinker;
use crate::game::after;

/// The moves that are searched in full and chosen between.
const CANDIDATES: usize = 4;
/// For this many moves of a game the choice is at least this loose, so that openings vary.
const OPENING_MOVES: u32 = 5;
const OPENING_VAGUENESS: f64 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// The nodes for a move. The first depth is always finished.
    pub nodes: f64,
    /// The chance of not noticing a quiet move.
    pub oversight: f64,
    /// The chance of judging a move by how it looks, without thinking of the reply.
    pub haste: f64,
    /// A move that is worse by this many pawns is chosen e times less often.
    pub vagueness: f64,
}

impl Skill {
    /// The skill that lies `share` of the way to `stronger`.
    pub fn towards(self, stronger: Self, share: f64) -> Self {
        let between = |from: f64, to: f64| from + (to - from) * share;
        Self {
            nodes: self.nodes * (stronger.nodes / self.nodes).powf(share),
            oversight: between(self.oversight, stronger.oversight),
            haste: between(self.haste, stronger.haste),
            vagueness: between(self.vagueness, stronger.vagueness),
        }
    }

    /// Narrows a request to the moves that this player notices and the effort that it makes.
    pub fn restrict(self, request: &mut Request, position: &Chess, rng: &mut Rng) {
        let mut keep = |wanted: &mut dyn FnMut(Move) -> bool| {
            let kept: Vec<_> =
                request.only.iter().copied().filter(|&played| wanted(played)).collect();
            if kept.len() >= request.limits.lines.max(1) {
                request.only = kept;
            }
        };
        keep(&mut |played| !after(position, played).is_stalemate());
        keep(&mut |played| !rng.chance(self.oversight * obscurity(position, played)));
        let limits = &mut request.limits;
        limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(self.nodes as u64));
        limits.lines = limits.lines.max(CANDIDATES);
        limits.threads = 1;
    }

    /// Puts this player's choice at the head of `lines`, the best of the `noticed` moves.
    pub fn choose(
        self,
        lines: &mut Vec<Variation>,
        position: &Chess,
        noticed: &[Move],
        thinker: &mut Thinker,
        rng: &mut Rng,
    ) {
        if lines[0].score.0 >= PROVEN {
            return;
        }
        let mut options: Vec<_> = lines.iter().take(CANDIDATES).cloned().collect();
        // With only a king against it, even a hasty player sees what that king can take.
        let hunting = !position.them().more_than_one();
        for &played in noticed {
            if !hunting && rng.chance(self.haste) {
                let score = Score(-thinker.glance(&after(position, played)));
                options.push(Variation { moves: vec![played], score });
            }
        }
        let vagueness = match position.fullmoves().get() {
            _ if hunting => self.vagueness / 8.0,
            ..=OPENING_MOVES => self.vagueness.max(OPENING_VAGUENESS),
            _ => self.vagueness,
        };
        let appeal = |option: &Variation| {
            // The largest of scores with Gumbel noise added is a draw from their softmax.
            let noise = -(-rng.unit().ln()).ln() * vagueness * f64::from(PAWN);
            option.score.0.saturating_add(noise as i32)
        };
        if let Some(choice) = options.into_iter().max_by_key(appeal) {
            let searched = lines.iter().position(|line| line.moves[0] == choice.moves[0]);
            let choice = searched.map_or(choice, |index| lines.remove(index));
            lines.insert(0, choice);
        }
    }
}

/// How easy a move is to overlook, beside an ordinary quiet one. No one misses mate in one.
fn obscurity(position: &Chess, played: Move) -> f64 {
    let from = played.from().unwrap_or(played.to());
    let rank = |square: shakmaty::Square| position.turn().relative_rank(square.rank());
    let retreats = rank(played.to()) < rank(from);
    match played {
        _ if after(position, played).is_checkmate() || !position.them().more_than_one() => 0.0,
        _ if played.is_conversion() && from.distance(played.to()) <= 2 => 0.3,
        _ if played.is_conversion() || played.is_castle() => 0.7,
        _ if retreats => 1.3,
        _ => 1.0,
    }
}
