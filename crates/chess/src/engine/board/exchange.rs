//! Static exchange evaluation: what a move wins if both sides keep capturing on its square.

use shakmaty::Role;
use shakmaty::attacks::{bishop_attacks, ray, rook_attacks};

use super::{Board, Kind, Move};

/// A piece's worth in an exchange, in centipawns.
#[inline(always)]
pub fn value(role: Role) -> i32 {
    [100, 320, 320, 500, 950, 0][role as usize - 1]
}

impl Board {
    /// Whether `played` wins at least `threshold` centipawns. Special moves count as even.
    pub fn wins_at_least(&self, played: Move, threshold: i32) -> bool {
        if played.kind() != Kind::Plain {
            return threshold <= 0;
        }
        let to = played.to();
        let mut surplus = self.victim(played).map_or(0, value) - threshold;
        if surplus < 0 {
            return false;
        }
        surplus -= value(self.mover(played).role);
        if surplus >= 0 {
            return true;
        }
        let tied_down = self.pinned & !ray(self.king(self.turn), to);
        let mut occupied = self.occupied().without(played.from());
        let mut attackers = self.attackers(to, occupied);
        // `side` is behind, and must capture or accept the loss.
        let mut side = !self.turn;
        loop {
            attackers &= occupied & !tied_down;
            let own = attackers & self.side(side);
            let cheapest = |role| Some((role, (own & self.role(role)).first()?));
            let Some((role, from)) = Role::ALL.into_iter().find_map(cheapest) else { break };
            if role == Role::King && attackers != own {
                break;
            }
            side = !side;
            surplus = -surplus - 1 - value(role);
            if surplus >= 0 {
                break;
            }
            occupied.discard(from);
            attackers |= bishop_attacks(to, occupied) & self.diagonal_sliders()
                | rook_attacks(to, occupied) & self.straight_sliders();
        }
        side != self.turn
    }
}
