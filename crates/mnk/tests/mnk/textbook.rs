use std::collections::HashMap;

use parlor_base::{Game, Limits, Side, TurnGame};
use parlor_mnk::{Cell, MnkGame, Rules};

use crate::{bot, position, textbook_cases};

fn textbook_move(game: &MnkGame) -> Cell {
    *bot("textbook", 0).analyze(game, &Limits::default()).unwrap().best().unwrap()
}

/// Games won by X, won by O and drawn, when `textbook` plays one side or none.
fn count_games(
    game: &mut MnkGame,
    textbook: Option<Side>,
    known: &mut HashMap<String, [u32; 3]>,
) -> [u32; 3] {
    if let Some(&counts) = known.get(&game.position_text()) {
        return counts;
    }
    let mut counts = [0; 3];
    let mut moves = game.legal_moves();
    if let Some(outcome) = game.outcome() {
        counts[outcome.winner.map_or(2, Side::index)] = 1;
    } else if textbook == Some(game.side_to_move()) {
        moves = vec![textbook_move(game)];
    }
    for cell in moves {
        game.play(cell);
        let below = count_games(game, textbook, known);
        counts = [0, 1, 2].map(|result| counts[result] + below[result]);
        game.undo();
    }
    known.insert(game.position_text(), counts);
    counts
}

#[test]
fn the_game_tree_has_its_known_size() {
    let mut known = HashMap::new();
    let games = count_games(&mut MnkGame::new(Rules::TIC_TAC_TOE), None, &mut known);
    assert_eq!(games, [131_184, 77_904, 46_080]);
    assert_eq!(known.len(), 5_478);
    assert_eq!(known.keys().filter(|text| position(text, 3).outcome().is_none()).count(), 4_520);
}

#[test]
fn the_bot_takes_the_specified_cell() {
    for [text, expected, ..] in textbook_cases() {
        assert_eq!(textbook_move(&position(text, 3)).to_string(), expected, "{text}");
    }
}

#[test]
fn the_games_against_it_have_their_known_results() {
    let against =
        |side| count_games(&mut MnkGame::new(Rules::TIC_TAC_TOE), Some(side), &mut HashMap::new());
    assert_eq!(against(Side::Second), [12, 350, 127]);
    assert_eq!(against(Side::First), [80, 0, 14]);
}

#[test]
fn a_fork_beats_it() {
    let mut game = MnkGame::new(Rules::TIC_TAC_TOE);
    for number in ["0", "8", "6", "7"] {
        game.play(game.parse_move(number).unwrap());
        if game.outcome().is_none() {
            game.play(textbook_move(&game));
        }
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Side::First));
}
