use parlor_base::{Coach, Limits, Merit, Record, Side, TurnGame};
use parlor_mnk::{Cell, Choice, FORMATS, GOMOKU, MnkGame, Rules};

use crate::{bot, played};

fn begun() -> MnkGame {
    MnkGame::new(Rules::GOMOKU).with_opening("swap2").unwrap()
}

fn lay(game: &mut MnkGame, stones: &str) {
    played(game.rules(), stones).moves().iter().for_each(|&stone| game.play(stone));
}

fn record(game: &MnkGame) -> Record {
    let tree = game.moves().iter().map(Cell::to_string).collect();
    Record { tree, ..Record::new(GOMOKU, game.setup(), Vec::new()) }
}

#[test]
fn the_players_lay_and_choose_in_turn_and_every_step_is_stored() {
    let mut game = begun();
    let turn = |game: &MnkGame| {
        assert_eq!(&MnkGame::from_record(&record(game)).unwrap(), game);
        game.swap2_turn()
            .map(|turn| (turn.by, turn.stones, turn.choices.len(), game.fixed_stones()))
    };
    assert_eq!(turn(&game), Some((Side::First, 3, 0, 0)));
    assert!(game.choose(Choice::AddTwo).is_err());
    lay(&mut game, "h8 h9 c3");
    assert_eq!(turn(&game), Some((Side::Second, 0, 3, 3)));
    assert_eq!(
        Side::BOTH.map(|side| game.clone().choose(Choice::Take(side))),
        [Ok(true), Ok(false)]
    );
    assert_eq!(game.choose(Choice::AddTwo), Ok(false));
    assert_eq!(turn(&game), Some((Side::Second, 2, 0, 3)));
    lay(&mut game, "d4 j9");
    assert_eq!(turn(&game), Some((Side::First, 0, 2, 5)));
    assert!(game.choose(Choice::AddTwo).is_err());
    assert_eq!(game.choose(Choice::Take(Side::Second)), Ok(true));
    assert_eq!((turn(&game), game.side_to_move(), game.fixed_stones()), (None, Side::Second, 5));
}

#[test]
fn it_needs_an_empty_gomoku_board() {
    assert!(MnkGame::new(Rules::TIC_TAC_TOE).with_opening("swap2").is_err());
    assert!(played(Rules::GOMOKU, "h8").with_opening("swap2").is_err());
    assert!(begun().with_opening("swap").unwrap_err().to_string().contains("`swap2`"));
}

#[test]
fn best_lays_even_stones_and_takes_the_better_side() {
    let best_line = |game: &MnkGame, seed| {
        bot("best", seed).analyze(game, &Limits::nodes(300_000)).unwrap().lines.remove(0)
    };
    for seed in 0..8 {
        let mut game = begun();
        (0..3).for_each(|stone| game.play(best_line(&game, 3 * seed + stone).first));
        assert!((30.0..70.0).contains(&game.standing(best_line(&game, 9).score)), "{game:?}");
    }
    for (stones, side) in [("h8 a1 i9", Side::First), ("a1 h8 o1", Side::Second)] {
        let mut game = begun();
        lay(&mut game, stones);
        assert_eq!(
            game.swap2_turn().unwrap().choice_at(Some(best_line(&game, 0).score)),
            Some(Choice::Take(side))
        );
    }
}

#[test]
fn files_keep_it_and_a_review_does_not_judge_its_stones() {
    let mut game = begun();
    lay(&mut game, "a1 h8 o1");
    game.choose(Choice::Take(Side::First)).unwrap();
    lay(&mut game, "i9");
    for format in FORMATS {
        let Some(write) = format.write else { continue };
        let text = write(&record(&game)).unwrap();
        let read = (format.read)(Box::new(text.as_bytes())).next().unwrap().unwrap();
        assert_eq!(MnkGame::from_record(&read.record.unwrap()).unwrap(), game, "{text}");
    }
    let review = MnkGame::review(&record(&game), &Limits::nodes(2_000), &|_, _| {});
    let merits = Vec::from_iter(review.unwrap().unwrap().moves.iter().map(|judged| judged.merit));
    assert_eq!(merits, [Some(Merit::Book), Some(Merit::Book), Some(Merit::Book), None]);
}
