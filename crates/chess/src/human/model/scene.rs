//! What is seen at a glance: who attacks what, and what could be taken, pinned or forked.

use shakmaty::attacks::{
    attacks, between, bishop_attacks, king_attacks, knight_attacks, rook_attacks,
};
use shakmaty::{Bitboard, Color, Role, Square};

use super::fact::Fact;
use crate::engine::board::Board;
use crate::shifts::{ahead, beside, east, span, west};

/// In pawns, as people count.
pub fn worth(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 40][role as usize - 1]
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Danger {
    Unattacked,
    /// Attacked, but taking it wins nothing.
    Held,
    Hanging,
}

impl Fact for Danger {
    const KINDS: usize = 3;

    fn kind(self) -> usize {
        self as usize
    }
}

/// What one side attacks, and how it is attacked.
#[derive(Clone, Copy, Default)]
pub struct Camp {
    pub by_role: [Bitboard; 6],
    pub once: Bitboard,
    pub twice: Bitboard,
    /// The squares that its pieces attack, counted for each piece.
    pub mobility: i32,
    /// The most that it would lose by one exchange.
    pub worst_loss: i32,
}

pub struct Scene {
    pub board: Board,
    camps: [Camp; 2],
    pub attacked: Bitboard,
    pub hanging: Bitboard,
    /// The pieces that shield their king or a piece worth more than the attacker.
    pub pinned: Bitboard,
}

impl Scene {
    pub fn new(board: Board) -> Self {
        let mut camps = [Color::Black, Color::White].map(|color| camp(&board, color));
        let [mut attacked, mut hanging, mut pinned] = [Bitboard::EMPTY; 3];
        for color in Color::ALL {
            let targets = board.side(color) & camps[!color as usize].once;
            attacked |= targets;
            for square in targets & !board.role(Role::King) {
                let loss = loss(&board, square);
                hanging.set(square, loss > 0);
                let worst = &mut camps[color as usize].worst_loss;
                *worst = loss.max(*worst);
            }
            pinned |= pins(&board, color);
        }
        hanging |= attacked & board.role(Role::King);
        Self { board, camps, attacked, hanging, pinned }
    }

    pub fn camp(&self, color: Color) -> &Camp {
        &self.camps[color as usize]
    }

    pub fn role(&self, square: Square) -> Role {
        role(&self.board, square)
    }

    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.board.side(color) & self.board.role(role)
    }

    /// What the piece on `square` attacks or defends.
    pub fn reach(&self, square: Square) -> Bitboard {
        attacks(square, self.role(square).of(owner(&self.board, square)), self.board.occupied())
    }

    /// The bishops, rooks and queens that bear on `square`.
    pub fn sliders_on(&self, square: Square) -> Bitboard {
        let [bishops, rooks, queens] =
            [Role::Bishop, Role::Rook, Role::Queen].map(|role| self.board.role(role));
        bishop_attacks(square, self.board.occupied()) & (bishops | queens)
            | rook_attacks(square, self.board.occupied()) & (rooks | queens)
    }

    pub fn danger(&self, square: Square) -> Danger {
        match (self.hanging.contains(square), self.attacked.contains(square)) {
            (true, _) => Danger::Hanging,
            (_, true) => Danger::Held,
            _ => Danger::Unattacked,
        }
    }

    /// Whether the piece on `square` is one that its side defends.
    pub fn is_defended(&self, square: Square) -> bool {
        self.camp(owner(&self.board, square)).once.contains(square)
    }

    pub fn cheapest_attacker(&self, color: Color, square: Square) -> Option<Role> {
        let by_role = &self.camp(color).by_role;
        Role::ALL.into_iter().find(|&role| by_role[role as usize - 1].contains(square))
    }

    /// Where a `role` of `color` that can go there would not simply be taken.
    pub fn safe_squares(&self, color: Color, role: Role) -> Bitboard {
        let (ours, theirs) = (self.camp(color), self.camp(!color));
        let cheaper = Role::ALL.into_iter().filter(|&other| worth(other) < worth(role));
        let barred = cheaper.fold(self.board.side(color), |barred, other| {
            barred | theirs.by_role[other as usize - 1]
        });
        !barred & (!theirs.once | ours.twice & !theirs.twice)
    }

    /// Where a pawn of `color` can step without being lost.
    pub fn safe_pushes(&self, color: Color) -> Bitboard {
        let step = |pawns| ahead(pawns, color) & !self.board.occupied();
        let once = step(self.pieces(color, Role::Pawn));
        let pushes = once | step(once & color.relative_rank(shakmaty::Rank::Third));
        pushes & (self.camp(color).once | !self.camp(!color).once)
    }

    /// The cheapest piece with which `color` could safely fork, and whether that would check.
    pub fn fork(&self, color: Color) -> Option<(Role, bool)> {
        let (board, occupied) = (&self.board, self.board.occupied());
        let loose = board.side(!color) & (!self.camp(!color).once | board.role(Role::King));
        let dearer = |role| match role {
            Role::Pawn => !board.role(Role::Pawn),
            Role::Knight | Role::Bishop => board.role(Role::Rook) | board.role(Role::Queen),
            _ => board.role(Role::Queen),
        };
        Role::ALL[..5].iter().find_map(|&role| {
            let landings = match role {
                Role::Pawn => self.safe_pushes(color),
                _ => self.camp(color).by_role[role as usize - 1] & self.safe_squares(color, role),
            };
            if landings.is_empty() {
                return None;
            }
            let aiming_at = |target| attacks(target, role.of(!color), occupied) & landings;
            let (mut once, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
            for target in (loose | board.side(!color) & dearer(role)) & !board.role(role) {
                let squares = aiming_at(target);
                twice |= once & squares;
                once |= squares;
            }
            twice.any().then(|| (role, twice.intersects(aiming_at(board.king(!color)))))
        })
    }

    /// The pawns of `color` that no pawn can stop.
    pub fn passed_pawns(&self, color: Color) -> Bitboard {
        let stopped = span(self.pieces(!color, Role::Pawn), !color);
        self.pieces(color, Role::Pawn) & !(stopped | beside(stopped))
    }

    /// The king of `color` and the squares around and in front of it.
    pub fn king_zone(&self, color: Color) -> Bitboard {
        let ring = king_attacks(self.board.king(color));
        ring | ahead(ring, color)
    }

    /// How hard the king of `color` is pressed.
    pub fn pressure(&self, color: Color) -> i32 {
        let (zone, enemy) = (self.king_zone(color), self.camp(!color));
        ((zone & enemy.once).count() + (zone & enemy.twice).count()) as i32
    }

    pub fn flight_squares(&self, color: Color) -> usize {
        let closed = self.board.side(color) | self.camp(!color).once;
        (king_attacks(self.board.king(color)) & !closed).count()
    }

    /// What `color` has more than the other side.
    pub fn lead(&self, color: Color) -> i32 {
        let count = |color, role| self.pieces(color, role).count() as i32;
        Role::ALL.map(|role| worth(role) * (count(color, role) - count(!color, role))).iter().sum()
    }
}

fn role(board: &Board, square: Square) -> Role {
    board.role_at(square).unwrap_or(Role::Pawn)
}

fn owner(board: &Board, square: Square) -> Color {
    Color::from_white(board.side(Color::White).contains(square))
}

fn camp(board: &Board, color: Color) -> Camp {
    let (mut camp, occupied) = (Camp::default(), board.occupied());
    let pieces = |role| board.side(color) & board.role(role);
    let mut add = |role: Role, reach: Bitboard| {
        camp.by_role[role as usize - 1] |= reach;
        camp.twice |= camp.once & reach;
        camp.once |= reach;
        if !matches!(role, Role::Pawn | Role::King) {
            camp.mobility += (reach & !board.side(color)).count() as i32;
        }
    };
    let pawns = ahead(pieces(Role::Pawn), color);
    add(Role::Pawn, west(pawns));
    add(Role::Pawn, east(pawns));
    add(Role::King, king_attacks(board.king(color)));
    pieces(Role::Knight).for_each(|at| add(Role::Knight, knight_attacks(at)));
    pieces(Role::Bishop).for_each(|at| add(Role::Bishop, bishop_attacks(at, occupied)));
    pieces(Role::Rook).for_each(|at| add(Role::Rook, rook_attacks(at, occupied)));
    for at in pieces(Role::Queen) {
        add(Role::Queen, rook_attacks(at, occupied) | bishop_attacks(at, occupied));
    }
    camp
}

fn pins(board: &Board, color: Color) -> Bitboard {
    let (ours, theirs) = (board.side(color), board.side(!color));
    let mut pinned = Bitboard::EMPTY;
    for rear in ours & (board.role(Role::King) | board.role(Role::Queen) | board.role(Role::Rook)) {
        let snipers = |role| match role {
            _ if worth(role) >= worth(self::role(board, rear)) => Bitboard::EMPTY,
            _ => attacks(rear, role.of(color), Bitboard::EMPTY) & theirs & board.role(role),
        };
        for sniper in snipers(Role::Bishop) | snipers(Role::Rook) | snipers(Role::Queen) {
            let shields = between(rear, sniper) & board.occupied();
            if !shields.more_than_one() {
                pinned |= shields & ours;
            }
        }
    }
    pinned
}

/// What the owner of the piece on `square` loses if the other side starts taking there.
pub fn loss(board: &Board, square: Square) -> i32 {
    let stake = worth(role(board, square));
    capture(board, square, board.occupied(), !owner(board, square), stake)
}

/// What the piece on `from` wins by going to `to`, if both sides keep taking there.
pub fn exchange(board: &Board, from: Square, to: Square) -> i32 {
    let (left, stake) = (board.occupied().without(from), worth(role(board, from)));
    board.role_at(to).map_or(0, worth) - capture(board, to, left, !owner(board, from), stake)
}

fn capture(board: &Board, square: Square, occupied: Bitboard, taker: Color, stake: i32) -> i32 {
    let takers = board.attackers(square, occupied) & occupied & board.side(taker);
    if takers.is_empty() {
        return 0;
    }
    let cheapest = |role| Some((role, (takers & board.role(role)).first()?));
    Role::ALL.into_iter().find_map(cheapest).map_or(0, |(role, from)| {
        (stake - capture(board, square, occupied.without(from), !taker, worth(role))).max(0)
    })
}
