//! Facts about the moves before. People answer the last move, carry on with what they began, and
//! overlook again what they overlooked a move ago.

use shakmaty::attacks::{attacks, between};
use shakmaty::{Bitboard, Position, Role, Square};

use super::{Step, Trail, View};
use crate::engine::board::Board;
use crate::human::model::fact::{Notes, UpTo, Within, up_to};
use crate::human::model::scene::{Scene, exchange};
use crate::shifts::{ahead, span};

pub fn of_piece(view: &View, from: Square, notes: &mut Notes) {
    let (now, role) = (&view.now, view.now.role(from));
    let [theirs, ours, ..] = view.trails;
    let danger = now.danger(from);
    let moved = own_trails(view).position(|trail| trail.to == from);
    notes.each(moved.map(|turns_ago| (role, up_to::<3>(turns_ago), danger)));
    let earlier = |before: &Option<Scene>| {
        let scene = before.as_ref()?;
        scene.board.side(view.us).contains(from).then(|| scene.danger(from))
    };
    notes.when(theirs.is_some(), (danger, earlier(&view.before[0]), earlier(&view.before[1])));
    notes.each(
        theirs.map(|last| (role, distance(last.to, from), now.reach(last.to).contains(from))),
    );
    notes.each(ours.map(|last| (role, distance(last.to, from))));
    notes.each(ours.map(|last| (role, last.role, last.to == from)));
}

pub fn of_move(view: &View, step: &Step, notes: &mut Notes) {
    if_played_earlier(view, step, notes);
    answer(view, step, notes);
    follow_up(view, step, notes);
}

fn own_trails<'a>(view: &'a View) -> impl Iterator<Item = Trail> + 'a {
    view.trails.iter().skip(1).step_by(2).map_while(|trail| *trail)
}

fn distance(from: Square, to: Square) -> UpTo<5> {
    up_to(from.distance(to))
}

fn if_played_earlier(view: &View, step: &Step, notes: &mut Notes) {
    let &Step { role, from, to, victim, .. } = step;
    // How the move would have gone on another board, and whether it had the same victim.
    let then = |board: &Board| {
        let (ours, occupied) = (board.side(view.us), board.occupied());
        let is_there = ours.contains(from) && board.role_at(from) == Some(role);
        let is_open = !ours.contains(to) && !between(from, to).intersects(occupied);
        let pawn_can = role != Role::Pawn || occupied.contains(to) == victim.is_some();
        (is_there && is_open && pawn_can)
            .then(|| (Within::<-1, 1>(exchange(board, from, to)), board.role_at(to) == victim))
    };
    let [last, own] = view.before.each_ref().map(|scene| scene.as_ref().map(|at| then(&at.board)));
    let now = (step.outcome(), victim.is_some());
    notes.each(last.map(|last| (now, last)));
    notes.each(own.map(|own| (now, own, step.next.board.in_check())));
    notes.each(own.zip(last).map(|(own, last)| {
        let was_good = |then: Option<(Within<-1, 1>, bool)>| then.map(|(won, _)| won.0 >= 0);
        (role, was_good(own), was_good(last), step.exchange >= 0)
    }));
    notes.each(view.long_before.as_ref().map(|board| (now, then(board))));

    let stood_before = |plies| {
        let earlier = view.moment.earlier(plies).map(|earlier| earlier.board().occupied());
        plies < usize::from(step.next.board.halfmoves)
            && earlier == Some(step.next.board.occupied())
    };
    let repeats = [3, 5, 7].into_iter().filter(|&plies| stood_before(plies)).count();
    notes.when(repeats > 0, (repeats > 1, Within::<-1, 1>(view.now.lead(view.us) / 2)));
}

/// How the move bears on the opponent's last one.
fn answer(view: &View, step: &Step, notes: &mut Notes) {
    let (&Step { role, from, to, ref next, .. }, now) = (step, &view.now);
    let last = view.trails[0];
    let takes = last.filter(|last| last.to == to);
    notes.each(takes.map(|last| (role, last.victim.is_some(), step.outcome())));
    notes.each(takes.map(|last| (last.role, last.victim)));
    notes.each(last.map(|last| (role, distance(last.to, to))));
    let attacks = last.filter(|last| step.reach.contains(last.to));
    notes.each(attacks.map(|last| (role, last.role, next.hanging.contains(last.to))));
    notes.when(last.is_some_and(|last| last.from == to), role);
    notes.when(last.is_some_and(|last| between(from, to).contains(last.from)), step.outcome());
    let mirrors = |last: Trail| (last.from.flip_vertical(), last.to.flip_vertical()) == (from, to);
    notes.when(last.is_some_and(mirrors), role);

    // What the last piece to move has in its sights, and what its move gave up.
    let sights = last.map_or(Bitboard::EMPTY, |last| now.reach(last.to));
    notes.when(sights.contains(to), (role, step.outcome()));
    let parried = step.reach & !step.old_reach & sights & !now.board.side(!view.us);
    let kind = |at| (now.board.role_at(at), now.hanging.contains(at));
    notes.each(parried.without(from).into_iter().map(kind));
    let blocks = last.is_some_and(|last| {
        last.to != to && (sights & !next.reach(last.to)).intersects(now.board.side(view.us))
    });
    notes.when(blocks, role);
    let fresh = view.before[0].as_ref().map_or(Bitboard::EMPTY, |at| now.hanging & !at.hanging);
    let saved = now.hanging & now.board.side(view.us) & !next.hanging;
    notes.each(saved.into_iter().map(|at| (fresh.contains(at), now.role(at), at == from)));
    let chased = view.trails[2].filter(|trail| trail.to == to || step.reach.contains(trail.to));
    notes.each(chased.map(|trail| (role, trail.to == to)));
}

/// How the move bears on the mover's own last ones.
fn follow_up(view: &View, step: &Step, notes: &mut Notes) {
    let (&Step { role, from, to, ref next, .. }, now, us) = (step, &view.now, view.us);
    for trail in [view.trails[1], view.trails[3]] {
        notes.each(trail.map(|own| (role, distance(own.to, to), own.to == from)));
        let vacated = trail.filter(|own| own.from == to || between(from, to).contains(own.from));
        notes.each(vacated.map(|own| (role, own.from == to, own.to == from)));

        let partner = trail.filter(|own| own.to != from && view.is_ours(now, own.to));
        let reach = partner.map_or(Bitboard::EMPTY, |own| now.reach(own.to));
        let was_reached = |own: Trail| attacks(own.from, own.role.of(us), now.board.occupied());
        let supported = partner.filter(|_| reach.contains(to));
        notes.each(supported.map(|own| (role, own.role, was_reached(own).contains(to))));
        let shared = reach & step.reach & !step.old_reach & next.board.side(!us);
        notes.each(shared.into_iter().map(|at| (role, next.role(at))));
        let in_front = partner.filter(|own| span(own.to.into(), us).contains(to));
        notes.each(in_front.map(|own| (role == Role::Pawn, own.role)));
    }
    let own = view.trails[1];
    let goes_on = own.filter(|own| own.to == from).map(|own| {
        let (before, after) = (view.offset(own.from, from), view.offset(own.from, to));
        let length = |(files, ranks): (i32, i32)| files * files + ranks * ranks;
        (role, Within::<-1, 1>(length(after) - length(before)), step.victim.is_some())
    });
    notes.each(goes_on);
    let backs_up = own.is_some_and(|own| ahead(Bitboard::from(own.to), !us).contains(to));
    notes.when(backs_up, role);
}
