//! What captures win: on one square, and along a line.

use parlor_base::messages;
use shakmaty::{Chess, Color, Piece, Position, Role, Square};

use super::{Continuation, Step};
use crate::game::after;

/// Material won later in a line than this is too far off to credit to its first move.
const HORIZON_PLIES: usize = 8;
/// The same for a single pawn, after a quiet move.
const PAWN_HORIZON_PLIES: usize = 3;
/// How far a line is followed to see that what was won stays won.
const CHECKED_PLIES: usize = 12;
/// Material counts as won only if the score is within this many pawns of the material lead;
/// otherwise the opponent has something in return.
const COMPENSATION: f64 = 2.0;
/// A lead that no compensation explains away.
const WINNING: f64 = 2.0;

/// The customary count in pawns; the king outweighs everything.
pub fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 100,
    }
}

/// `color`'s material less the opponent's.
pub fn balance(position: &Chess, color: Color) -> i32 {
    let signed = |piece: Piece| value(piece.role) * if piece.color == color { 1 } else { -1 };
    position.board().iter().map(|(_, piece)| signed(piece)).sum()
}

/// What the side to move nets by taking on `square`, each side using its cheapest piece and
/// stopping when it likes.
pub fn exchange_gain(position: &Chess, square: Square) -> i32 {
    let captures = position.capture_moves().into_iter().filter(|capture| capture.to() == square);
    captures.min_by_key(|capture| value(capture.role())).map_or(0, |capture| {
        (capture.capture().map_or(0, value) - exchange_gain(&after(position, capture), square))
            .max(0)
    })
}

/// The piece that the side to move gains most by taking, if it gains by taking any.
pub fn loosest_piece(position: &Chess) -> Option<(Square, Role)> {
    let gains = position.capture_moves().into_iter().map(|capture| capture.to());
    let gains = gains.map(|square| (exchange_gain(position, square), square));
    let (_, square) = gains.filter(|&(gain, _)| gain > 0).max()?;
    match position.board().role_at(square) {
        Some(role) => Some((square, role)),
        // En passant: the pawn stands one step beyond.
        None => Some((square.offset(position.turn().fold_wb(-8, 8))?, Role::Pawn)),
    }
}

messages! {
    /// What changes hands.
    pub enum Loot {
        Material = "chess-loot-material",
        Exchange = "chess-loot-exchange",
        Men { won: Vec<Men> } = "chess-loot-men",
        Trade { won: Vec<Men>, given: Vec<Men> } = "chess-loot-trade",
    }

    /// Men of one kind.
    pub enum Men {
        Of { piece: Role, count: usize } = "chess-men",
    }
}

/// Material that a line takes for the side that starts it.
pub struct Gain {
    /// None if it only makes up for what the opponent has just taken.
    pub loot: Option<Loot>,
    /// How many moves of the line that takes.
    pub plies: usize,
    /// How much it is, in pawns.
    pub amount: i32,
}

/// How the material of the side that starts a line stands at each of its calm positions.
struct Course {
    /// The number of moves played, and the change since the start.
    calm: Vec<(usize, i32)>,
}

impl Course {
    fn of(steps: &[Step]) -> Self {
        let mover = steps[0].before.turn();
        let start = balance(steps[0].before, mover);
        let change = |plies: usize| (plies, balance(steps[plies - 1].after, mover) - start);
        // A check by the side that is short may yet win something back.
        let is_calm = |&(plies, change): &(usize, i32)| {
            let position = steps[plies - 1].after;
            let checker_leads = change * if position.turn() == mover { -1 } else { 1 } > 1;
            match steps.get(plies) {
                Some(next) => {
                    !next.played.is_conversion() && (!position.is_check() || checker_leads)
                }
                None => loosest_piece(position).is_none(),
            }
        };
        Self { calm: (1..=steps.len().min(CHECKED_PLIES)).map(change).filter(is_calm).collect() }
    }

    /// The calm positions within the horizon at which something is won that stays won.
    fn kept(&self) -> impl Iterator<Item = (usize, i32)> {
        let is_kept = |&(plies, change): &(usize, i32)| {
            let later = || self.calm.iter().filter(|(later, _)| *later > plies);
            let mut soon = later().filter(|(later, _)| *later <= plies + 4);
            plies <= HORIZON_PLIES
                && change > 0
                && soon.all(|&(_, then)| then >= change - 1)
                && later().next_back().is_none_or(|end| end.1 > 0)
        };
        self.calm.iter().copied().filter(is_kept)
    }

    /// The first of those above `floor`, unless it is a pawn and much more follows.
    fn point(&self, floor: i32) -> Option<(usize, i32)> {
        let first = self.kept().find(|&(_, change)| change > floor)?;
        let more = self.kept().find(|&(_, change)| first.1 == 1 && change > 2);
        Some(more.unwrap_or(first))
    }
}

/// What `line` has won, or if negative lost, at its last calm position within the horizon.
pub fn net(line: &Continuation) -> i32 {
    let Course { calm } = Course::of(&Vec::from_iter(line.steps()));
    let near = calm.iter().rfind(|(plies, _)| *plies <= HORIZON_PLIES + 1);
    near.or(calm.first()).map_or(0, |&(_, change)| change)
}

/// How many moves of `line` it takes until its own side has made the capture that it is played for.
pub fn collecting_ply(line: &Continuation) -> Option<usize> {
    let steps = Vec::from_iter(line.steps());
    let mover = steps[0].before.turn();
    let start = balance(steps[0].before, mover);
    let change = |index: usize| balance(steps[index.min(steps.len() - 1)].after, mover) - start;
    let holds = |index: usize| change(index + 1).max(change(index + 2).min(change(index + 3)));
    let collects = |index: usize, least: i32| {
        change(index) >= least && holds(index) >= least && change(index + 2) >= least
    };
    let first_with = |least: i32, horizon: usize| {
        (0..steps.len().min(horizon)).step_by(2).find(|&index| collects(index, least))
    };
    first_with(2, HORIZON_PLIES + 1).or_else(|| first_with(1, 5)).map(|index| index + 1)
}

/// What `line` takes by a calm position, provided that the rest does not give it back and that
/// the score bears it out.
pub fn gain(line: &Continuation) -> Option<Gain> {
    let (first, gain) = (line.first(), outcome(line)?);
    let lead = balance(first.before, first.before.turn()) + gain.amount;
    let is_remote =
        gain.amount == 1 && !first.played.is_capture() && gain.plies > PAWN_HORIZON_PLIES;
    (!is_remote && line.score >= WINNING.min(f64::from(lead) - COMPENSATION)).then_some(gain)
}

/// What `line` takes and keeps, however late and whatever the opponent has in return.
pub fn outcome(line: &Continuation) -> Option<Gain> {
    outcome_above(line, 0)
}

/// The same, once it is worth more than `floor` pawns.
pub fn outcome_above(line: &Continuation, floor: i32) -> Option<Gain> {
    let (first, steps) = (line.first(), Vec::from_iter(line.steps()));
    let mover = first.before.turn();
    let (plies, amount) = Course::of(&steps).point(floor)?;
    let now = balance(first.before, mover);
    let then = now + amount;

    let mut trade = Vec::from_iter(line.trade_under_way());
    let before_trade = trade.last().map_or(now, |opening| balance(opening.before, mover));
    if before_trade <= now {
        trade.clear();
    }
    trade.extend(&steps[..plies]);
    Some(Gain { loot: (then > before_trade).then(|| loot(&trade, mover)), plies, amount })
}

/// What changed hands in `steps`, once pieces of equal value are set against each other.
fn loot(steps: &[Step], winner: Color) -> Loot {
    if steps.iter().any(|step| step.played.is_promotion()) {
        return Loot::Material;
    }
    let taken_by = |color: Color| -> Vec<Role> {
        let own = steps.iter().filter(|step| step.before.turn() == color);
        own.filter_map(|step| step.played.capture()).collect()
    };
    let (mut won, mut given) = (taken_by(winner), taken_by(!winner));
    let mut cancel = |alike: fn(Role, Role) -> bool| {
        given.retain(|&lost| {
            won.iter().position(|&role| alike(role, lost)).map(|at| won.remove(at)).is_none()
        });
    };
    cancel(|one, other| one == other);
    cancel(|one, other| value(one) == value(other));
    match (&won[..], &given[..]) {
        ([Role::Rook], [Role::Knight | Role::Bishop]) => Loot::Exchange,
        (_, []) => Loot::Men { won: counted(&won) },
        _ => Loot::Trade { won: counted(&won), given: counted(&given) },
    }
}

/// `pieces` by kind, the greatest first.
fn counted(pieces: &[Role]) -> Vec<Men> {
    let of_kind = |piece: Role| {
        let count = pieces.iter().filter(|&&other| other == piece).count();
        (count > 0).then_some(Men::Of { piece, count })
    };
    Role::ALL.into_iter().rev().filter_map(of_kind).collect()
}
