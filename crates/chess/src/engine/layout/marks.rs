//! What the network is told about a board beyond where the men stand: what they attack, what is
//! pinned, which checks are safe, and how the pawns stand. It could learn these, but only in a far
//! wider layer.

use parlor_simd::prelude::*;
use shakmaty::attacks::{king_attacks, knight_attacks};
use shakmaty::{Bitboard, Color, File, Piece, Role, Square};

use crate::shifts::{ahead, beside, east, span, west};

/// The first marks are the squares that each role attacks: those of men other than the kings, and
/// the empty ones around the other king.
pub const ATTACKS: usize = 6;
/// The last mark is the squares that a side's men stand on.
pub const STANDS: usize = ATTACKS + 12;
/// One more, which is never set, makes the marks fill whole vectors.
pub const MARKS: usize = STANDS + 2;

/// For each mark, the squares that have it for each colour.
pub type Marks = [[u64; 2]; MARKS];

const NOT_FILE_A: u64 = !Bitboard::from_file(File::A).0;
const NOT_FILE_H: u64 = !Bitboard::from_file(File::H).0;

/// Where the men stand.
#[derive(Clone, Copy, Debug)]
pub struct Men {
    pub(crate) roles: [Bitboard; 6],
    pub(crate) colors: [Bitboard; 2],
    pub(crate) squares: [Option<Role>; 64],
}

impl Men {
    /// An empty board.
    pub const NONE: Self =
        Self { roles: [Bitboard::EMPTY; 6], colors: [Bitboard::EMPTY; 2], squares: [None; 64] };

    /// Sets `piece` on an empty square.
    #[inline(always)]
    pub fn put(&mut self, piece: Piece, square: Square) {
        self.roles[piece.role as usize - 1].add(square);
        self.colors[piece.color as usize].add(square);
        self.squares[square as usize] = Some(piece.role);
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        self.of(color, Role::King).first().expect("each side has a king")
    }

    #[inline(always)]
    fn of(&self, color: Color, role: Role) -> Bitboard {
        self.roles[role as usize - 1] & self.colors[color as usize]
    }

    #[inline(always)]
    fn occupied(&self) -> u64 {
        self.colors[0].0 | self.colors[1].0
    }

    #[inline(always)]
    pub(super) fn marks<S: Simd>(&self, simd: S, marks: &mut Marks) {
        let lines = [
            Lines::new(simd, self, Role::Bishop, [7, 9]),
            Lines::new(simd, self, Role::Rook, [1, 8]),
        ];
        let attacks = [self.attacks(Color::Black, &lines), self.attacks(Color::White, &lines)];
        self.mark_side(Color::Black, &attacks, &lines, marks);
        self.mark_side(Color::White, &attacks, &lines, marks);
    }

    /// The squares that each role of a side attacks.
    #[inline(always)]
    fn attacks<S: Simd>(&self, us: Color, [diagonal, straight]: &[Lines<S>; 2]) -> [u64; ATTACKS] {
        let knights = self.of(us, Role::Knight);
        let (near, far) = (beside(knights).0, (east(east(knights)) | west(west(knights))).0);
        [
            ahead(beside(self.of(us, Role::Pawn)), us).0,
            near << 16 | near >> 16 | far << 8 | far >> 8,
            diagonal.attacks[us as usize],
            straight.attacks[us as usize],
            (diagonal.attacks | straight.attacks)[QUEENS + us as usize],
            king_attacks(self.king(us)).0,
        ]
    }

    #[inline(always)]
    fn mark_side<S: Simd>(
        &self,
        us: Color,
        attacks: &[[u64; ATTACKS]; 2],
        [diagonal, straight]: &[Lines<S>; 2],
        marks: &mut Marks,
    ) {
        let (side, them, occupied) = (us as usize, !us, self.occupied());
        let (ours, theirs) = (self.colors[side].0, self.colors[them as usize].0);
        let (attacks, replies) = (attacks[side], attacks[them as usize]);
        let targets = occupied & !self.roles[5].0 | replies[5] & !occupied;
        for role in 0..ATTACKS {
            marks[role][side] = attacks[role] & targets;
        }
        let safe = !ours & !replies.into_iter().fold(0, |all, some| all | some);
        let [slanting, square] = [diagonal.from_king[side], straight.from_king[side]];
        let shields = diagonal.king_shields | straight.king_shields;
        let king_shields = shields[side] | shields[QUEENS + side];
        let queen_shields = (diagonal.queen_shields | straight.queen_shields)[side];
        let (pawns, their_pawns) = (self.of(us, Role::Pawn), self.of(them, Role::Pawn));
        let pawn_files = pawns | span(pawns, us) | span(pawns, them);
        let others: [u64; STANDS + 1 - ATTACKS] = [
            // Safe checks.
            safe & attacks[1] & knight_attacks(self.king(them)).0,
            safe & attacks[2] & slanting,
            safe & attacks[3] & square,
            safe & attacks[4] & (slanting | square),
            // Pins and discoveries.
            king_shields & theirs,
            king_shields & ours,
            queen_shields & theirs,
            queen_shields & ours,
            // Passed, isolated and blocked pawns, and rooks on files without a pawn of their own.
            pawns.without(span(their_pawns | beside(their_pawns), them)).0,
            pawns.without(beside(pawn_files)).0,
            (pawns & ahead(Bitboard(occupied), them)).0,
            self.of(us, Role::Rook).without(pawn_files).0,
            ours,
        ];
        for (mark, squares) in marks[ATTACKS..].iter_mut().zip(others) {
            mark[side] = squares;
        }
    }
}

/// In [`Lines`], a side's lane for its queens follows that for its lesser sliders by this much.
const QUEENS: usize = 2;

/// What happens along the diagonals, or along the ranks and files. All sliders of both sides are
/// followed at once, with no table and no branch.
struct Lines<S: Simd> {
    attacks: u64x4<S>,
    /// The squares from which the other king would be in check.
    from_king: u64x4<S>,
    /// Of the men, these have the ones that alone keep a slider from the other king.
    king_shields: u64x4<S>,
    queen_shields: u64x4<S>,
}

impl<S: Simd> Lines<S> {
    #[inline(always)]
    fn new(simd: S, men: &Men, role: Role, [one, other]: [i32; 2]) -> Self {
        let [black, white] = [Color::Black, Color::White];
        let both = |role| [men.of(black, role).0, men.of(white, role).0];
        let (lesser, queens, kings) = (both(role), both(Role::Queen), both(Role::King));
        let starts = [
            u64x4::load_array(simd, [lesser[0], lesser[1], queens[0], queens[1]]),
            u64x4::load_array(simd, [kings[1], kings[0], kings[1], kings[0]]),
            u64x4::load_array(simd, [queens[1], queens[0], queens[1], queens[0]]),
        ];
        let (empty, none) = (u64x4::splat(simd, !men.occupied()), u64x4::splat(simd, 0));
        let mut lines =
            Self { attacks: none, from_king: none, king_shields: none, queen_shields: none };
        lines.follow(starts, empty, one);
        lines.follow(starts, empty, -one);
        lines.follow(starts, empty, other);
        lines.follow(starts, empty, -other);
        lines
    }

    /// A man shields another if it ends a slider's ray one way, and the other's ray the other way.
    #[inline(always)]
    fn follow(&mut self, [sliders, kings, queens]: [u64x4<S>; 3], empty: u64x4<S>, step: i32) {
        let (attacks, from_king) = (rays(sliders, empty, step), rays(kings, empty, -step));
        self.attacks |= attacks;
        self.from_king |= from_king;
        self.king_shields |= attacks & from_king;
        self.queen_shields |= attacks & rays(queens, empty, -step);
    }
}

/// The squares reached from `starts` in one direction, up to the first man: a Kogge-Stone fill.
#[inline(always)]
fn rays<S: Simd>(mut starts: u64x4<S>, empty: u64x4<S>, step: i32) -> u64x4<S> {
    let unwrapped = match step.rem_euclid(8) {
        1 => NOT_FILE_A,
        7 => NOT_FILE_H,
        _ => u64::MAX,
    };
    let mut open = empty & unwrapped;
    for steps in [1, 2, 4] {
        starts |= open & shifted(starts, steps * step);
        open &= shifted(open, steps * step);
    }
    shifted(starts, step) & unwrapped
}

#[inline(always)]
fn shifted<S: Simd>(squares: u64x4<S>, by: i32) -> u64x4<S> {
    if by > 0 { squares << by.unsigned_abs() } else { squares >> by.unsigned_abs() }
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;

    use super::*;
    use crate::engine::board::Board;
    use crate::engine::tests::{crowded_games, random_games};

    #[test]
    fn attacks_are_those_of_the_rules_at_every_level() {
        let games = [random_games(4), crowded_games()].concat();
        for position in games.iter().flat_map(|game| game.positions()) {
            let (board, men) = (position.board(), Board::new(position).men());
            let mut wanted = [[0; 2]; ATTACKS];
            for (square, Piece { color, role }) in board.iter() {
                let ring = king_attacks(men.king(!color)) & !board.occupied();
                let targets = ring | board.occupied() & !board.kings();
                wanted[role as usize - 1][color as usize] |=
                    (board.attacks_from(square) & targets).0;
            }
            for level in parlor_simd::levels() {
                let mut marks = Marks::default();
                dispatch!(level, simd => men.marks(simd, &mut marks));
                assert_eq!(marks[..ATTACKS], wanted, "{board} {level:?}");
            }
        }
    }

    #[test]
    fn checks_pins_and_pawns_are_marked() {
        let board: shakmaty::Board = "4k3/3n2q1/7p/1B2N1pP/P5p1/8/1B4P1/4RRK1".parse().unwrap();
        let (mut men, mut marks) = (Men::NONE, Marks::default());
        board.iter().for_each(|(square, piece)| men.put(piece, square));
        fastest!(simd => men.marks(simd, &mut marks));
        let names = |mark: &[u64; 2]| {
            let squares = Bitboard(mark[Color::White as usize]).into_iter();
            squares.map(|square| square.to_string()).collect::<String>()
        };
        let marked: Vec<_> = marks[ATTACKS..STANDS].iter().map(names).collect();
        assert_eq!(marked, ["", "", "", "", "d7", "e5", "", "e5", "a4", "a4", "h5", "e1f1"]);

        let board: shakmaty::Board = "4k3/8/8/8/4N3/8/8/R3KB2".parse().unwrap();
        let mut men = Men::NONE;
        board.iter().for_each(|(square, piece)| men.put(piece, square));
        fastest!(simd => men.marks(simd, &mut marks));
        let checks: Vec<_> = marks[ATTACKS..][..4].iter().map(names).collect();
        assert_eq!(checks, ["d6f6", "b5", "a8", ""]);
    }
}
