use parlor_base::{Game, Limits, Rng, TurnGame};
use parlor_mnk::{MnkGame, Rules, Solution, Value, cell_values, solve};

use crate::minimax::{merit, move_values};
use crate::{after, played, position, random_position, textbook_cases};

fn solved(game: &MnkGame) -> Solution {
    solve(game, &Limits::default(), 1 << 24, |_| {})
}

fn check_against_minimax(positions: usize, empty: usize, seed: u64) {
    const BOARDS: [(usize, usize, usize); 8] =
        [(4, 4, 3), (5, 3, 3), (9, 2, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4), (7, 3, 4), (6, 5, 5)];
    let (mut rng, mut results) = (Rng::new(seed), Vec::new());
    for (width, height, win) in BOARDS.into_iter().cycle().take(positions) {
        let rules = Rules::new(width, height, win).unwrap().with_exact(rng.chance(0.3));
        let Some(game) = random_position(rules, empty, &mut rng) else { continue };
        let (expected, context) = (move_values(&game), (game.position_text(), rules));
        assert_eq!(cell_values(&game, &Limits::nodes(u64::MAX)).unwrap(), expected, "{context:?}");
        let Solution { value: Some(value), best: Some(best), .. } = solved(&game) else {
            panic!("{context:?} is unsolved");
        };
        assert!(expected.contains(&(best, value)), "{context:?}");
        assert!(expected.iter().all(|&(_, other)| merit(other) <= merit(value)), "{context:?}");
        results.extend(expected.iter().map(|(_, value)| value.name()));
    }
    for name in ["win", "draw", "loss"] {
        assert!(results.iter().filter(|&&result| result == name).count() > positions / 4, "{name}");
    }
}

#[test]
fn values_and_distances_agree_with_minimax() {
    check_against_minimax(80, 8, 1);
}

#[test]
#[ignore = "slow"]
fn deeper_values_and_distances_agree_with_minimax() {
    check_against_minimax(48, 11, 2);
}

/// Reaches positions that are too large for minimax, where zones and symmetry do most.
#[test]
fn a_value_is_the_best_of_its_moves_values() {
    let mut rng = Rng::new(3);
    for empty in (17..=25).cycle().take(27) {
        let game = random_position(Rules::new(5, 5, 4).unwrap(), empty, &mut rng).unwrap();
        let replies = game.legal_moves().into_iter().map(|cell| solved(&after(&game, cell)));
        let best = replies.map(|reply| -merit(reply.value.unwrap()).signum()).max();
        assert_eq!(best, solved(&game).value.map(|value| merit(value).signum()), "{game:?}");
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    for ((width, height, win), expected) in [
        ((3, 3, 3), "draw"),
        ((4, 3, 3), "win"),
        ((4, 4, 4), "draw"),
        ((5, 4, 4), "draw"),
        ((5, 5, 4), "draw"),
        ((6, 5, 4), "win"),
        ((6, 6, 5), "draw"),
        ((7, 7, 5), "draw"),
        ((20, 20, 3), "win"),
        ((1, 1, 1), "win"),
    ] {
        let solution = solved(&MnkGame::new(Rules::new(width, height, win).unwrap()));
        assert_eq!(solution.value.map(Value::name), Some(expected), "{width},{height},{win}");
    }
}

#[test]
fn the_textbook_cases_have_their_values_and_optimal_moves() {
    for [text, _, value, optimal] in textbook_cases() {
        let values = cell_values(&position(text, 3), &Limits::nodes(100_000)).unwrap();
        let keeping = values.iter().filter(|(_, after)| after.name() == value);
        let keeping: Vec<_> = keeping.map(|(cell, _)| cell.to_string()).collect();
        assert_eq!(keeping.join(","), optimal, "{text}");
        assert_eq!(solved(&position(text, 3)).value.map(Value::name), Some(value), "{text}");
    }
}

#[test]
fn a_gomoku_position_is_solved_from_either_side() {
    let mut game = played(Rules::GOMOKU, "h8 a1 i8 a15 j9 o1 j10 o15");
    assert_eq!(solved(&game).value, Some(Value::Win(3)));
    game.play(solved(&game).best.unwrap());
    assert_eq!(solved(&game).value, Some(Value::Loss(2)));
}

#[test]
fn a_limit_gives_no_value_and_little_memory_the_right_one() {
    let game = MnkGame::new(Rules::new(5, 5, 4).unwrap());
    let cut_short = solve(&game, &Limits::nodes(100), 1 << 20, |_| {});
    assert_eq!(cut_short, Solution { value: None, best: None, nodes: 100 });
    assert_eq!(cell_values(&game, &Limits::nodes(100)), None);
    assert_eq!(solve(&game, &Limits::default(), 0, |_| {}).value, Some(Value::Draw));
}

#[test]
fn a_finished_game_has_a_value_and_no_move() {
    let solution = solved(&position("XXX/OO./...", 3));
    assert_eq!((solution.value, solution.best), (Some(Value::Loss(0)), None));
}
