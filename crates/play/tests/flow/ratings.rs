//! Which games move the player's rating.

use parlor_base::GameKind::{Chess, TicTacToe};
use parlor_base::{GameKind, Limits, Side};
use parlor_play::{GameRequest, Start};

use crate::bench::{Bench, against};

fn level1(game: GameKind) -> GameRequest {
    against(game, "level1", Side::First)
}

fn resigning_is_rated(mut bench: Bench, game: GameKind) -> bool {
    bench.enter("resign, yes");
    !bench.store().ratings("", game).unwrap().is_empty()
}

#[test]
fn a_set_position_is_rated_only_if_it_is_empty() {
    for (from, rated) in [(".../.../... x", true), ("X../.O./...", false), ("x../.o./...", false)] {
        let bench = Bench::game(GameRequest { from: Some(from.into()), ..level1(TicTacToe) });
        assert_eq!(resigning_is_rated(bench, TicTacToe), rated, "{from}");
    }
}

#[test]
fn a_game_carried_on_is_rated_only_if_it_was_before() {
    let requests = [
        (level1(Chess), true),
        (GameRequest { odds: Some("queen".into()), ..level1(Chess) }, false),
        (GameRequest { limits: Limits::nodes(1), ..level1(Chess) }, false),
    ];
    for (request, rated) in requests {
        let mut bench = Bench::game(request.clone());
        bench.enter("e4, menu");
        assert_eq!(resigning_is_rated(bench.beside(Start::Resume(1)), Chess), rated, "{request:?}");
    }
}

#[test]
fn a_glance_at_the_evaluation_bar_counts_as_help() {
    let mut bench = Bench::game(level1(TicTacToe));
    bench.enter("4, eval, eval");
    assert!(!resigning_is_rated(bench, TicTacToe));
}
