//! Facts about where a piece stands and goes: its square, its scope, the pawns and the kings.

use shakmaty::attacks::{king_attacks, knight_attacks};
use shakmaty::{Bitboard, Role, Square};

use super::{Step, View};
use crate::human::model::fact::{Notes, Within, up_to};
use crate::human::model::scene::Scene;
use crate::shifts::{beside, span};

pub fn of_piece(view: &View, from: Square, notes: &mut Notes) {
    stand(view, &view.now, from, notes);
}

pub fn of_move(view: &View, step: &Step, notes: &mut Notes) {
    let (&Step { role, from, to, ref next, .. }, now, us) = (step, &view.now, view.us);
    stand(view, next, to, notes);
    notes.note((role, view.direction(from, to), up_to::<4>(from.distance(to).saturating_sub(1))));
    notes.each(step.played.castling_side().map(|wing| wing.is_king_side()));
    let rights = [now, next].map(|scene| scene.board.castling_rooks & us.backrank());
    notes.when(rights[0] != rights[1] && !step.played.is_castle(), (role, rights[1].any()));

    for color in [us, !us] {
        let gained = next.camp(color).mobility - now.camp(color).mobility;
        notes.when(gained.abs() > 1, (role == Role::Pawn, Within::<-5, 5>(gained / 2)));
        let pressed = next.pressure(color) - now.pressure(color);
        notes.when(pressed != 0, (Within::<-3, 3>(pressed), up_to::<3>(now.pressure(color) / 2)));
        let flights = [now, next].map(|scene| scene.flight_squares(color));
        notes.when(flights[0] != flights[1], (up_to::<3>(flights[0]), up_to::<3>(flights[1])));
    }
    let ring = king_attacks(next.board.king(!us));
    let joined = step.reach & ring & next.camp(us).twice & !now.camp(us).twice;
    notes.when(joined.any(), (role, joined.is_subset(next.camp(!us).twice)));
    let opened = next.board.side(us) & now.board.side(us) & now.sliders_on(from);
    let freed = opened.into_iter().map(|at| {
        let squares = next.reach(at).count() as i32 - now.reach(at).count() as i32;
        (role == Role::Pawn, next.role(at), Within::<0, 4>(squares))
    });
    notes.each(freed);
    let blocked = next.board.side(us) & next.sliders_on(to);
    let is_undeveloped = |at: Square| at.rank() == us.backrank();
    notes.each(blocked.into_iter().map(|at| (role, next.role(at), is_undeveloped(at))));
    pawn_play(view, step, notes);
}

/// The facts about a piece on `square`, before its move or after.
fn stand(view: &View, scene: &Scene, square: Square, notes: &mut Notes) {
    let (us, role, here) = (view.us, scene.role(square), Bitboard::from(square));
    let (ours, theirs) = (scene.pieces(us, Role::Pawn), scene.pieces(!us, Role::Pawn));
    notes.note((role, view.square(square)));
    notes.each(view.neighbours(scene, square).map(|neighbour| (role, neighbour)));
    // A pawn looks to the pawns that it will meet.
    let facing = match role {
        Role::Pawn => knight_attacks(square) & span(beside(here), us) & scene.board.occupied(),
        _ => Bitboard::EMPTY,
    };
    notes.each(
        facing
            .into_iter()
            .map(|at| (view.offset(square, at).0 > 0, view.is_ours(scene, at), scene.role(at))),
    );

    let (front, back) = (span(here, us), span(here, !us));
    let pawns = (ours.intersects(front), ours.intersects(back), theirs.intersects(front));
    let can_be_chased = theirs.intersects(beside(front));
    notes.note((role, pawns, can_be_chased, ours.intersects(beside(back | here))));

    let reach = scene.reach(square);
    let scope = (reach & !scene.board.side(us)).count();
    notes.note((role, up_to::<7>(scope / 2), up_to::<2>((reach & Bitboard::CENTER).count())));
    for color in [us, !us] {
        let king = scene.board.king(color);
        let (files, ranks) = view.offset(square, king);
        notes.note((role, up_to::<4>(files.abs()), Within::<-3, 4>(ranks)));
        let near_king = (reach & scene.king_zone(color)).count();
        notes
            .when(near_king > 0 && square != king, (role, up_to::<3>(near_king.saturating_sub(1))));
    }
}

fn pawn_play(view: &View, step: &Step, notes: &mut Notes) {
    let (&Step { role, from, to, ref next, .. }, now, us) = (step, &view.now, view.us);
    for (color, before) in [us, !us].into_iter().zip(view.passed) {
        let passed = next.passed_pawns(color);
        let made = passed.count() as i32 - before.count() as i32;
        notes.when(made != 0, (made > 0, view.is_ending));
        let weak = [now, next].map(|scene| weak_pawns(scene.pieces(color, Role::Pawn)));
        notes.when(weak[0] != weak[1], Within::<-2, 2>(weak[1] - weak[0]));

        let leader = color.fold_wb(passed.last(), passed.first()).filter(|&pawn| pawn != to);
        notes.each(leader.map(|pawn| {
            let path = span(pawn.into(), color);
            let guards = |square, reach: Bitboard| path.intersects(reach.with(square));
            let to_go = up_to::<2>((path.count() - 1) / 2);
            (role, to_go, guards(from, step.old_reach), guards(to, step.reach))
        }));
        let leader = leader.filter(|_| view.is_ending);
        notes.each(
            leader.map(|pawn| (role, nearer(from, to, pawn.into()), pawn.file() == to.file())),
        );
        let pawns = now.pieces(color, Role::Pawn);
        let loose = pawns & !now.camp(color).by_role[0];
        notes.when(view.is_ending && loose.any(), (role, nearer(from, to, loose)));
    }
    let is_passed = next.passed_pawns(us).contains(to);
    let path = span(to.into(), us);
    let is_clear = !path.intersects(next.board.side(!us) | next.camp(!us).once);
    notes.when(is_passed, (view.rank(to), is_clear, view.is_ending));
    let king = next.board.king(!us);
    let outruns = path.into_iter().all(|at| at.distance(king) > at.distance(to) + 1);
    notes.when(is_passed && view.is_ending, outruns);
    notes
        .when(view.is_ending, (role, nearer(from, to, king.into()), up_to::<4>(to.distance(king))));
}

/// Whether a move goes towards the nearest of `squares`, or away.
fn nearer(from: Square, to: Square, squares: Bitboard) -> Within<-1, 1> {
    let distance = |start: Square| {
        let length =
            |end: Square| (end.file() - start.file()).pow(2) + (end.rank() - start.rank()).pow(2);
        squares.into_iter().map(length).min().unwrap_or(0)
    };
    Within(distance(from) - distance(to))
}

/// How many pawns are doubled, and how many isolated.
fn weak_pawns(pawns: Bitboard) -> i32 {
    let [up, down] = shakmaty::Color::ALL.map(|color| span(pawns, color));
    ((pawns & up).count() + (pawns & !beside(up | down | pawns)).count()) as i32
}
