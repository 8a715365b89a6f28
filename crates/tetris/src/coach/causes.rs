//! What was wrong with a placement: where it, or the play that follows it, differs from the best.

use parlor_base::{Line, Message, message, themes};

use crate::bots::Goal;
use crate::look::{Cell, DEEP, Look};
use crate::motifs::{self, Effect, Feat};
use crate::{Piece, Placement, Position, Rules, Spin, WIDTH};

themes! {
    /// The kinds of fault.
    pub enum Kind {
        Danger = "danger", "tetris-theme-danger";
        Hole = "hole", "tetris-theme-hole";
        BlockedWell = "blockedWell", "tetris-theme-blocked-well";
        Burying = "burying", "tetris-theme-burying";
        MissedClear = "missedClear", "tetris-theme-missed-clear";
        LostSpin = "lostSpin", "tetris-theme-lost-spin";
        WastedPiece = "wastedPiece", "tetris-theme-wasted-piece";
        Burn = "burn", "tetris-theme-burn";
        Dependency = "dependency", "tetris-theme-dependency";
        RoughStack = "roughStack", "tetris-theme-rough-stack";
        SlowPlacement = "slowPlacement", "tetris-theme-slow-placement";
    }
}

/// One thing wrong.
pub struct Cause {
    pub kind: Kind,
    /// It completes "This …".
    pub words: Message,
    /// Where to look, on the stack with the piece in it and no row cleared yet.
    pub cells: Vec<Cell>,
}

/// A placement, and what its line comes to.
struct Course<'a> {
    effect: Effect<'a>,
    /// Its feats, each with how many pieces later it comes.
    feats: Vec<(usize, Feat)>,
    /// The holes after each of its pieces.
    holes: Vec<usize>,
}

impl<'a> Course<'a> {
    fn of(position: &'a Position, line: &Line<Placement>) -> Self {
        let play = std::iter::once((*position, line.first)).chain(motifs::expected(position, line));
        let outcomes: Vec<_> = play.map(|(here, placement)| here.outcome_of(placement)).collect();
        let feats = outcomes.iter().enumerate();
        Self {
            effect: Effect::of(position, line.first),
            feats: feats
                .filter_map(|(later, &(_, clear))| Some((later, motifs::feat(clear)?)))
                .collect(),
            holes: outcomes.iter().map(|(board, _)| board.hole_count()).collect(),
        }
    }

    /// A feat of this line that `other` has no match for.
    fn feat_beyond(&self, other: &Self) -> Option<&(usize, Feat)> {
        let count = |course: &Self, feat: &Feat| {
            course.feats.iter().filter(|own| own.1.piece() == feat.piece()).count()
        };
        let is_extra = |feat: &Feat| *feat == Feat::Perfect || self.feats.len() > other.feats.len();
        self.feats.iter().find(|(_, feat)| is_extra(feat) && count(self, feat) > count(other, feat))
    }
}

/// The placement played beside the best one.
struct Comparison<'a> {
    position: &'a Position,
    goal: Goal,
    played: Course<'a>,
    best: Course<'a>,
}

/// The chief cause first, and a second if it is as plain to see.
pub fn of(
    position: &Position,
    played: &Line<Placement>,
    best: &Line<Placement>,
    goal: Goal,
) -> Vec<Cause> {
    let ends = |line: &Line<Placement>| {
        position.rules.locks_out(line.first)
            || position.after(line.first).is_some_and(|it| it.is_over())
    };
    if ends(played) {
        let (words, cells) = (message!("tetris-tops-out"), played.first.cells().into());
        return vec![Cause { kind: Kind::Danger, words, cells }];
    }
    let (played, best) = (Course::of(position, played), Course::of(position, best));
    let it = Comparison { position, goal, played, best };
    let plain = [
        it.missed_feat(),
        it.blocked_well().or_else(|| it.holes()),
        it.spoilt_slot(),
        it.burying(),
        it.missed_clear(),
        it.burn(),
        it.wasted_piece(),
        it.danger(),
    ];
    let plain: Vec<_> = plain.into_iter().flatten().take(2).collect();
    if !plain.is_empty() {
        return plain;
    }
    let subtle = (it.hole_left())
        .or_else(|| it.slow_tuck())
        .or_else(|| it.second_gap())
        .or_else(|| it.no_place())
        .or_else(|| it.lost_prospect())
        .or_else(|| it.later_hole())
        .or_else(|| it.roughness());
    subtle.into_iter().collect()
}

impl Comparison<'_> {
    fn own(&self) -> &Effect<'_> {
        &self.played.effect
    }

    /// The stacks that the placement played and the best one leave.
    fn looks(&self) -> (&Look, &Look) {
        (&self.played.effect.after, &self.best.effect.after)
    }

    fn plays_for_attack(&self) -> bool {
        self.position.rules == Rules::Modern && self.goal == Goal::Attack
    }

    fn at_piece(&self, kind: Kind, words: Message) -> Cause {
        Cause { kind, words, cells: self.own().placement.cells().into() }
    }

    /// Where a cell of the stack that was left lay before the rows cleared.
    fn before_clearing(&self, (x, y): Cell) -> Cell {
        let mut rows_kept = (0..u64::BITS as i8).filter(|row| self.own().rows >> row & 1 == 0);
        (x, rows_kept.nth(y as usize).unwrap_or(y))
    }

    fn holes_left(&self) -> impl Iterator<Item = Cell> {
        self.own().after.hole_cells().map(|cell| self.before_clearing(cell))
    }

    fn new_holes(&self) -> Vec<Cell> {
        let is_new = |&(x, y): &Cell| y as usize >= self.own().before.heights[x as usize];
        self.holes_left().filter(is_new).collect()
    }

    /// A feat that was there to be had at once, or a perfect clear in sight.
    fn missed_feat(&self) -> Option<Cause> {
        let (later, feat) =
            self.best.feat_beyond(&self.played).filter(|_| self.plays_for_attack())?;
        let words = match later {
            0 => message!("tetris-passes-up", feat),
            pieces if *feat == Feat::Perfect => message!("tetris-gives-up", feat, pieces),
            _ => return None,
        };
        let kind = if self.best.effect.clear.spin == Spin::None {
            Kind::MissedClear
        } else {
            Kind::LostSpin
        };
        Some(self.at_piece(kind, words))
    }

    fn blocked_well(&self) -> Option<Cause> {
        let (before, best) = (&self.own().before, &self.best.effect);
        let in_well = |&(x, _): &Cell| x as usize == before.well;
        let cells: Vec<_> = self.new_holes().into_iter().filter(in_well).collect();
        let best_blocks = best.after.holes > before.holes && best.after.ready_rows == 0;
        let is_meant = self.plays_for_attack() && self.own().sets_up_spin();
        let words = match before.ready_rows {
            _ if cells.is_empty() || best_blocks || is_meant => return None,
            0 => return None,
            1 => message!("tetris-covers-gap"),
            rows => message!("tetris-blocks-ready-well", rows),
        };
        Some(Cause { kind: Kind::BlockedWell, words, cells })
    }

    fn holes(&self) -> Option<Cause> {
        let ((own, best), cells) = (self.looks(), self.new_holes());
        let is_meant = self.plays_for_attack() && self.own().sets_up_spin();
        let best_is_cleaner =
            own.holes > best.holes || self.plays_for_attack() && self.best.effect.sets_up_spin();
        let is_open = |&(x, y): &Cell| {
            let beside = [x - 1, x + 1].into_iter().filter_map(|x| own.heights.get(x as usize));
            self.own().rows == 0 && beside.min().is_some_and(|&height| height <= y as usize)
        };
        let words = match cells.len() {
            _ if is_meant || !best_is_cleaner => return None,
            0 => return None,
            holes if cells.iter().all(is_open) => message!("tetris-overhangs", holes),
            holes => message!("tetris-makes-holes", holes),
        };
        Some(Cause { kind: Kind::Hole, words, cells })
    }

    fn spoilt_slot(&self) -> Option<Cause> {
        let (own, best) = (self.own(), &self.best.effect);
        let keeps =
            |effect: &Effect| effect.after.spin_lines >= 2 || effect.clear.spin == Spin::Full;
        let slot = own.before.slot.filter(|_| own.before.spin_lines >= 2)?;
        (self.plays_for_attack() && !keeps(own) && keeps(best)).then(|| Cause {
            kind: Kind::LostSpin,
            words: message!("tetris-spoils-slot"),
            cells: slot.cells().into(),
        })
    }

    /// The piece lies over the highest hole of the stack, and the best one less so.
    fn burying(&self) -> Option<Cause> {
        let before = &self.own().before;
        let top = before.hole_cells().map(|(_, y)| y).max()?;
        let next: Vec<_> = before.hole_cells().filter(|&(_, y)| y + 1 >= top).collect();
        let over = |effect: &Effect, hole: Cell| {
            let stays = |&(x, y): &Cell| x == hole.0 && y > hole.1 && effect.rows >> y & 1 == 0;
            effect.placement.cells().into_iter().filter(stays).count()
        };
        let cover = |effect| next.iter().map(|&hole| over(effect, hole)).sum::<usize>();
        let is_buried = |&hole: &Cell| over(self.own(), hole) > over(&self.best.effect, hole);
        (cover(self.own()) > cover(&self.best.effect)).then(|| Cause {
            kind: Kind::Burying,
            words: match cover(&self.best.effect) {
                0 => message!("tetris-buries"),
                _ => message!("tetris-buries-deeper"),
            },
            cells: next.iter().copied().filter(is_buried).collect(),
        })
    }

    /// Lines that count for the mode, or that would have let the stack breathe.
    fn missed_clear(&self) -> Option<Cause> {
        let (own, best, looks) = (self.own(), &self.best.effect, self.looks());
        let relieves = looks.1.holes < own.before.holes || looks.1.cover < own.before.cover;
        let counts = !self.plays_for_attack() || relieves || self.is_high(looks.0);
        let is_told = self.missed_feat().is_some();
        (counts && !is_told && own.clear.lines == 0 && best.clear.lines > 0).then(|| Cause {
            kind: Kind::MissedClear,
            words: message!("tetris-passes-up-lines", lines = best.clear.lines),
            cells: best
                .placement
                .cells()
                .into_iter()
                .filter(|(_, y)| best.rows >> y & 1 == 1)
                .collect(),
        })
    }

    fn burn(&self) -> Option<Cause> {
        let (own, best) = (self.own().clear, self.best.effect.clear);
        let is_scored = self.plays_for_attack() || self.position.rules == Rules::Classic;
        let words = match own.lines {
            _ if !is_scored || motifs::feat(own).is_some() || best.lines > 0 => return None,
            0 => return None,
            lines if self.position.streak.back_to_back => message!("tetris-burns-streak", lines),
            lines => message!("tetris-burns", lines),
        };
        Some(self.at_piece(Kind::Burn, words))
    }

    /// A T or an I goes into the stack, where the best line saves it for a feat.
    fn wasted_piece(&self) -> Option<Cause> {
        let (piece, best_piece) =
            (self.own().placement.piece(), self.best.effect.placement.piece());
        let (_, feat) = self.best.feat_beyond(&self.played).filter(|(later, _)| *later > 0)?;
        let is_wasted = motifs::feat(self.own().clear).is_none() && best_piece != piece;
        (self.plays_for_attack() && is_wasted && feat.piece() == Some(piece))
            .then(|| self.at_piece(Kind::WastedPiece, message!("tetris-wastes", piece, feat)))
    }

    fn is_high(&self, look: &Look) -> bool {
        3 * (look.height + usize::from(self.position.garbage)) > 2 * self.position.rules.height()
    }

    fn danger(&self) -> Option<Cause> {
        let (own, best) = self.looks();
        let words = match self.position.garbage {
            0 => message!("tetris-builds-up-to", row = own.height),
            rows => message!("tetris-builds-under-garbage", row = own.height, rows),
        };
        let is_raised = own.height > best.height.max(self.own().before.height);
        (self.is_high(own) && is_raised).then(|| self.at_piece(Kind::Danger, words))
    }

    /// Holes that the best placement fills.
    fn hole_left(&self) -> Option<Cause> {
        let filled = self.best.effect.placement.cells();
        let cells: Vec<_> = self.holes_left().filter(|cell| filled.contains(cell)).collect();
        let words = message!("tetris-leaves-overhang", holes = cells.len());
        (!cells.is_empty()).then_some(Cause { kind: Kind::Hole, words, cells })
    }

    fn slow_tuck(&self) -> Option<Cause> {
        (self.goal == Goal::Sprint && self.own().is_tuck() && !self.best.effect.is_tuck())
            .then(|| self.at_piece(Kind::SlowPlacement, message!("tetris-needs-soft-drop")))
    }

    /// A gap beside the well that only one or two kinds of piece can fill.
    fn second_gap(&self) -> Option<Cause> {
        let (own, best) = self.looks();
        let is_new = |&x: &usize| own.depth(x) >= 2 && own.depth(x).min(DEEP) > best.depth(x);
        let x =
            (0..WIDTH).filter(|&x| x != own.well).filter(is_new).max_by_key(|&x| own.depth(x))?;
        let rows = own.heights[x]..own.heights[x] + own.depth(x);
        let words = if rows.len() >= DEEP {
            message!("tetris-leaves-gap-for-i")
        } else {
            message!("tetris-leaves-narrow-gap")
        };
        let cells = rows.map(|y| self.before_clearing((x as i8, y as i8))).collect();
        Some(Cause { kind: Kind::Dependency, words, cells })
    }

    fn no_place(&self) -> Option<Cause> {
        let ((own, best), next) = (self.looks(), self.position.after(self.own().placement)?);
        let mut soon = next.pieces().take(3);
        let piece = soon.find(|&piece| !own.has_place_for(piece) && best.has_place_for(piece))?;
        Some(self.at_piece(Kind::Dependency, message!("tetris-leaves-no-place", piece)))
    }

    fn lost_prospect(&self) -> Option<Cause> {
        let (pieces, feat) =
            self.best.feat_beyond(&self.played).filter(|_| self.plays_for_attack())?;
        let kind = if feat.piece() == Some(Piece::T) { Kind::LostSpin } else { Kind::MissedClear };
        Some(self.at_piece(kind, message!("tetris-gives-up", feat, pieces)))
    }

    /// Even with the best play after it, more holes stand at the end of the queue.
    fn later_hole(&self) -> Option<Cause> {
        let (own, best) = self.played.holes.iter().zip(&self.best.holes).next_back()?;
        (own > best && *own > self.played.holes[0])
            .then(|| self.at_piece(Kind::Hole, message!("tetris-forces-hole")))
    }

    fn roughness(&self) -> Option<Cause> {
        let (own, best) = self.looks();
        let (steps, fewer) = (own.bumps_beside_well(), best.bumps_beside_well());
        let rise = self.own().placement.bottom() - self.best.effect.placement.bottom();
        let words = if steps >= fewer + 2 {
            message!("tetris-leaves-steps", steps, fewer)
        } else if rise >= 2 {
            message!("tetris-leaves-low-ground", rows = rise)
        } else {
            return None;
        };
        Some(self.at_piece(Kind::RoughStack, words))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn burying_is_a_matter_of_degree_if_the_best_placement_buries_too() {
        let text = r#"{"board": "XXXX....../.XXXXXXXXX", "piece": "I"}"#;
        let position = Position::parse(text, None).unwrap();
        let line = |name| Line::new(position.parse_placement(name).unwrap(), 0.0);
        let cause = |best| of(&position, &line("upright 0"), &line(best), Goal::Attack).remove(0);
        assert_eq!(cause("flat 4").words.english(), "piles more on a hole");
        assert_eq!(cause("flat 0").words.english(), "buries a hole deeper than it has to");
    }
}
