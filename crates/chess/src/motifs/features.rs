//! What can be counted in a position besides material.

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Role, Square, attacks};

fn men(board: &Board, color: Color, role: Role) -> Bitboard {
    board.by_piece(role.of(color))
}

/// Knights, bishops, rooks and queens.
pub fn pieces(board: &Board, color: Color) -> Bitboard {
    board.by_color(color) & !board.pawns() & !board.kings()
}

/// How far `square` is from `color`'s first rank.
pub fn advance(color: Color, square: Square) -> i32 {
    color.relative_rank(square.rank()).into()
}

/// The squares ahead of `square` for `color`, on its file and those beside it.
fn front(color: Color, square: Square) -> Bitboard {
    let is_ahead = |other: &Square| {
        other.file().distance(square.file()) <= 1 && advance(color, *other) > advance(color, square)
    };
    Square::ALL.into_iter().filter(is_ahead).collect()
}

/// Whether no enemy pawn can stop a pawn of `color` on `square`.
pub fn is_passed(board: &Board, color: Color, square: Square) -> bool {
    front(color, square).is_disjoint(men(board, !color, Role::Pawn))
}

/// The passed pawn of `color` that has come furthest.
pub fn best_passed_pawn(board: &Board, color: Color) -> Option<Square> {
    let pawns = men(board, color, Role::Pawn).into_iter();
    pawns.filter(|&pawn| is_passed(board, color, pawn)).max_by_key(|&pawn| advance(color, pawn))
}

/// The files on which `color` has more than one pawn.
pub fn doubled_files(board: &Board, color: Color) -> Vec<File> {
    let pawns = men(board, color, Role::Pawn);
    File::ALL
        .into_iter()
        .filter(|&file| (pawns & Bitboard::from_file(file)).more_than_one())
        .collect()
}

/// The pawns of `color` with none of their own on the files beside them.
pub fn isolated_pawns(board: &Board, color: Color) -> Bitboard {
    let pawns = men(board, color, Role::Pawn);
    let is_alone = |pawn: &Square| pawns.into_iter().all(|at| at.file().distance(pawn.file()) != 1);
    pawns.into_iter().filter(is_alone).collect()
}

/// The pawns within two ranks in front of `color`'s king.
pub fn shelter(board: &Board, color: Color) -> Bitboard {
    let Some(king) = board.king_of(color) else { return Bitboard::EMPTY };
    let pawns = front(color, king) & men(board, color, Role::Pawn);
    pawns.into_iter().filter(|pawn| pawn.distance(king) <= 2).collect()
}

/// The file of `color`'s king and those beside it, if they hold no pawn of its own.
pub fn files_open_to_king(board: &Board, color: Color) -> Vec<File> {
    let is_open = |&file: &File| {
        board.king_of(color).is_some_and(|king| king.file().distance(file) <= 1)
            && men(board, color, Role::Pawn).is_disjoint(Bitboard::from_file(file))
    };
    File::ALL.into_iter().filter(is_open).collect()
}

/// The enemy pieces that bear on `color`'s king or a square beside it.
pub fn besiegers(board: &Board, color: Color) -> Bitboard {
    let Some(king) = board.king_of(color) else { return Bitboard::EMPTY };
    let zone = attacks::king_attacks(king).with(king);
    pieces(board, !color)
        .into_iter()
        .filter(|&at| board.attacks_from(at).intersects(zone))
        .collect()
}

/// The knights and bishops of `color` that are off its first rank.
pub fn developed(board: &Board, color: Color) -> usize {
    (board.by_color(color)
        & (board.knights() | board.bishops())
        & !Bitboard::from_rank(color.backrank()))
    .count()
}

/// How many squares the piece on `square` reaches that hold no friend and that no enemy pawn covers.
pub fn scope(board: &Board, square: Square) -> usize {
    let Some(color) = board.color_at(square) else { return 0 };
    let pawns = men(board, !color, Role::Pawn).into_iter();
    let covered = pawns.fold(Bitboard::EMPTY, |all, pawn| all | board.attacks_from(pawn));
    (board.attacks_from(square) & !board.by_color(color) & !covered).count()
}

/// The scope of all of `color`'s pieces.
pub fn mobility(board: &Board, color: Color) -> usize {
    pieces(board, color).into_iter().map(|piece| scope(board, piece)).sum()
}

/// How many king's moves `square` is from the four in the centre.
pub fn from_centre(square: Square) -> u32 {
    Bitboard::CENTER.into_iter().map(|centre| centre.distance(square)).min().unwrap_or(0)
}

/// Whether `color` has castled or still may.
pub fn has_a_haven(position: &Chess, color: Color) -> bool {
    let is_tucked_away = |king: Square| !(File::D..=File::F).contains(&king.file());
    position.castles().has_color(color)
        || position.board().king_of(color).is_some_and(is_tucked_away)
}
