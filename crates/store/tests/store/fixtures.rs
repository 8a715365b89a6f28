//! Databases as each schema version wrote them. A fixture is never made again or edited.

use std::fs;

use parlor_base::{GameName, GameResult, Judgement};
use parlor_store::{Filter, Imported, Store};

use crate::{all_records, scratch};

const VERSION_1: &[u8] = include_bytes!("../fixtures/version-1.db");

#[test]
fn copies_that_upgrade_at_once_all_open_and_leave_no_write_ahead_log() {
    /// Where SQLite's header says which journal is kept: 1 for rollback, 2 for a log.
    const JOURNAL_BYTE: usize = 18;
    let (_folder, home) = scratch();
    fs::write(home.database(), VERSION_1).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(all_records(&Store::open(&home).unwrap()).len(), 4));
        }
    });
    assert_eq!([VERSION_1[JOURNAL_BYTE], fs::read(home.database()).unwrap()[JOURNAL_BYTE]], [2, 1]);
}

#[test]
fn a_chess_rating_of_version_1_moves_with_the_levels_once() {
    let (_folder, home) = scratch();
    fs::write(home.database(), VERSION_1).unwrap();
    let old = rusqlite::Connection::open(home.database()).unwrap();
    for (time, rating) in [650, 950, 1200, 1350, 1500, 2050].into_iter().enumerate() {
        let values = format!("'', 'chess', {time}, {rating}, NULL");
        old.execute(&format!("INSERT INTO ratings VALUES ({values})"), []).unwrap();
    }
    drop(old);
    for _ in 0..2 {
        let points = Store::open(&home).unwrap().ratings("", GameName::new("chess")).unwrap();
        let ratings = Vec::from_iter(points.iter().map(|point| point.rating));
        assert_eq!(ratings, [500.0, 800.0, 1100.0, 1300.0, 1500.0, 2050.0]);
    }
}

#[test]
fn a_version_1_database_opens_whole() {
    let (_folder, home) = scratch();
    fs::write(home.database(), VERSION_1).unwrap();
    let store = Store::open(&home).unwrap();

    let records = all_records(&store);
    let games: Vec<_> = records.iter().map(|game| (game.game, game.tree.plies())).collect();
    let (chess, tictactoe) = (GameName::new("chess"), GameName::new("tictactoe"));
    assert_eq!(
        games,
        [(chess, 4), (tictactoe, 6), (GameName::new("gomoku"), 2), (GameName::new("tetris"), 12)]
    );
    assert_eq!(records[0].tree.moves().collect::<Vec<_>>(), ["f2f3", "e7e5", "g2g4", "d8h4"]);
    assert_eq!(
        (records[0].result, records[0].ending.as_str()),
        (GameResult::SecondWon, "checkmate")
    );
    assert_eq!(records[0].tree.clock_readings()[1], Some(302_992));
    assert_eq!(store.summary(4).unwrap().figures["pieces"], 12);
    assert_eq!(
        store.ids(&Filter { person: Some("ZOË".into()), ..Filter::default() }).unwrap(),
        [2]
    );

    assert_eq!(store.review(1).unwrap().unwrap().moves[2].judgement, Judgement::Blunder);
    assert!(
        store.due_cards("", Some(chess), i64::MAX, 9).unwrap().iter().any(|card| card.ply == 3)
    );
    assert_eq!(store.ratings("Zoë", tictactoe).unwrap()[0].rating.round(), 600.0);
    assert_eq!(store.people().unwrap(), ["Guest", "Zoë"]);
    assert_eq!(store.recall("example").unwrap().as_deref(), Some("kept"));
    assert_eq!(store.import(&records).unwrap(), [1, 2, 3, 4].map(Imported::Duplicate));
}
