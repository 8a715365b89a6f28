//! Opponents that behave as people do, and what the coach knows of people.

use std::time::Duration;

use parlor_base::{Ending, GameResult, Participant, Record, Side};
use parlor_catalog::CHESS;
use parlor_play::{GameRequest, Start};

use crate::bench::{Bench, against, two_players};

fn against_human(from: &str) -> Bench {
    let request = against(CHESS, "human:elo=2000", Side::First);
    Bench::game(GameRequest { from: Some(from.to_owned()), ..request })
}

#[test]
fn a_reply_takes_a_moment_and_its_thinking_is_hidden() {
    let mut bench =
        against_human("r1bq1rk1/pp2bppp/2n1pn2/3p4/3P4/2NBPN2/PP3PPP/R1BQ1RK1 w - - 0 12");
    let asked = bench.now;
    bench.enter("a3");
    let waited = bench.now - asked;
    assert!((Duration::from_millis(500)..Duration::from_secs(3)).contains(&waited), "{waited:?}");
    assert_eq!((bench.view().sidebar.moves.len(), bench.view().sidebar.notes), (2, None));
}

#[test]
fn a_strong_opponent_resigns_a_lost_game() {
    let mut bench = against_human("7k/pp4pp/8/8/8/8/PPPP4/RNBQKBNR w - - 0 30");
    bench.enter("d3, c3");
    let record = &bench.records()[0];
    assert_eq!(record.result, GameResult::FirstWon);
    assert_eq!(record.ending, Ending::RESIGNATION.code());
}

#[test]
fn a_dead_draw_is_offered_and_can_be_taken() {
    let mut bench = against_human("4k3/4b3/8/p7/P7/8/4B3/4K3 w - - 15 60");
    bench.enter("Kd1");
    assert!(bench.view().notice.unwrap().text.contains("offers a draw"));
    bench.enter("draw");
    assert_eq!(bench.records()[0].ending, Ending::AGREEMENT.code());
}

#[test]
fn auto_asks_a_newcomer_once() {
    let request = against(CHESS, "auto", Side::First);
    let mut bench = Bench::game(request.clone());
    assert_eq!(bench.view().dialog.unwrap().title, "How well do you play?");
    bench.enter("regular");
    assert_eq!(bench.board().seats[1].name, "level4");
    let later = bench.beside(Start::Game(Box::new(request)));
    assert_eq!((later.view().dialog, later.board().seats[1].name.as_str()), (None, "level4"));
}

#[test]
fn auto_starts_from_the_rating_in_imported_games() {
    let mut bench = Bench::game(two_players(CHESS, None));
    bench.enter("e4");
    let record = Record {
        players: ["Rival", ""].map(|name| Participant::Person(name.to_owned())).into(),
        tags: [("WhiteElo", "900"), ("BlackElo", "1790")].map(|(k, v)| (k.into(), v.into())).into(),
        tree: ["d2d4"].into_iter().collect(),
        ..bench.records().remove(0)
    };
    bench.store().import(&[record]).unwrap();
    let later = bench.beside(Start::Game(Box::new(against(CHESS, "auto", Side::First))));
    assert_eq!((later.view().dialog, later.board().seats[1].name.as_str()), (None, "level5"));
}

#[test]
fn a_hint_says_how_many_people_find_the_move() {
    let mut bench = Bench::game(two_players(CHESS, Some("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 30")));
    let says = |bench: &Bench| bench.view().sidebar.notes.unwrap().text.concat();
    let is_said = (0..4).any(|_| {
        bench.enter("hint");
        says(&bench).contains("of players rated 1200 would play Ra8#")
    });
    assert!(is_said, "{}", says(&bench));
}
