use parlor_base::Rng;
use parlor_tetris::{Rules, Solo};

use super::*;
use crate::tbp::Start;

const SUGGEST: &str = r#"{"type":"suggest"}"#;

fn talk(bot: &str, script: &[String]) -> Vec<FromBot> {
    let (spec, mut output) = (bot.parse().unwrap(), Vec::new());
    serve(&spec, 1, script.join("\n").as_bytes(), &mut output).unwrap();
    String::from_utf8(output)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn suggested(said: &FromBot) -> Vec<parlor_tetris::Placement> {
    let FromBot::Suggestion { moves, .. } = said else { panic!("{said:?} is no suggestion") };
    moves.iter().map(|one| one.placement()).collect()
}

/// A front end's side of a random game, and the position at each `suggest`.
fn random_game(seed: u64) -> (Vec<String>, Vec<Position>) {
    let (mut game, mut rng) = (Solo::new(Rules::Modern, seed), Rng::new(seed));
    let mut script =
        vec![r#"{"type":"rules"}"#.into(), tbp::line(&ToBot::Start(Start::of(game.position())))];
    let mut positions = Vec::new();
    while !game.is_over() {
        let before = *game.position();
        let placement = *rng.pick(&before.placements()).unwrap();
        game.play(placement);
        script.extend([SUGGEST.into(), tbp::line(&ToBot::Play { played: Move::of(placement) })]);
        let new_pieces = &game.position().queue[before.after(placement).unwrap().queue.len()..];
        script.extend(
            new_pieces.iter().map(|&piece| tbp::line(&ToBot::NewPiece { piece: Letter(piece) })),
        );
        positions.push(before);
    }
    (script, positions)
}

#[test]
fn it_follows_a_game_and_suggests_legal_moves() {
    let (script, positions) = random_game(1);
    let said = talk("best", &script);
    assert!(matches!(&said[..2], [FromBot::Info(info), FromBot::Ready] if info.name == "Parlor"));
    assert_eq!(said.len(), 2 + positions.len());
    for (said, position) in said[2..].iter().zip(positions) {
        let moves = suggested(said);
        assert!(!moves.is_empty() && moves.iter().all(|&one| position.allows(one)), "{position:?}");
    }
}

#[test]
fn with_no_piece_or_no_game_it_suggests_nothing_and_carries_on() {
    let off_the_board =
        r#"{"type":"play","move":{"location":{"type":"T","orientation":"north","x":4,"y":90}}}"#;
    let new_piece = r#"{"type":"new_piece","piece":"T"}"#;
    let start = r#"{"type":"start","queue":[]}"#;
    let script = [SUGGEST, "hello", start, SUGGEST, new_piece, SUGGEST, off_the_board, SUGGEST];
    let script = [&script[..], &[r#"{"type":"quit"}"#, SUGGEST]].concat();
    let said = talk("dt20", &script.into_iter().map(String::from).collect::<Vec<_>>());
    let has_moves: Vec<_> = said[1..].iter().map(|said| !suggested(said).is_empty()).collect();
    assert_eq!(has_moves, [false, false, true, false]);
}

#[test]
fn every_suggest_is_answered_whatever_the_other_lines_say() {
    let mut rng = Rng::new(2);
    for seed in 0..20 {
        let (mut script, positions) = random_game(seed);
        for line in script[1..].iter_mut().filter(|line| *line != SUGGEST) {
            let (place, scrap) =
                (rng.below(line.len()), rng.pick(&["127", "-128", "9", "T", "\"", ""]));
            if rng.chance(0.2) {
                line.replace_range(place..=place, scrap.unwrap());
            }
        }
        assert_eq!(talk("textbook", &script).len(), 2 + positions.len());
    }
}
