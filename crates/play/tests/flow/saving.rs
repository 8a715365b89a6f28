use std::fs;

use parlor_base::{Participant, Side};
use parlor_catalog::{CHESS, TETRIS, TIC_TAC_TOE};
use parlor_play::{Command, GameRequest, Launch, Start};
use parlor_store::Home;
use tempfile::TempDir;

use crate::bench::{Bench, against, two_players};

#[test]
fn every_move_is_stored_at_once_and_the_menu_offers_to_carry_on() {
    let mut bench = Bench::game(against(TIC_TAC_TOE, "textbook", Side::First));
    assert!(bench.records().is_empty());
    bench.enter("0");
    assert_eq!(bench.records()[0].tree.moves().collect::<Vec<_>>(), ["a3", "b2"]);
    bench.enter("menu");
    assert_eq!(bench.menu().items[0].value.as_deref(), Some("Tic-tac-toe against textbook"));
    bench.enter("carry on, 8");
    assert_eq!((bench.records().len(), bench.records()[0].tree.plies()), (1, 4));
}

#[test]
fn resuming_a_game_that_is_open_elsewhere_forks_it() {
    let mut first = Bench::game(two_players(CHESS, None));
    first.enter("e4");
    let mut second = first.beside(Start::Resume(1));
    second.enter("c5");
    first.enter("e5");
    let games: Vec<_> = first
        .records()
        .iter()
        .map(|record| record.tree.moves().collect::<Vec<_>>().join(" "))
        .collect();
    assert_eq!(games, ["e2e4 e7e5", "e2e4 c7c5"]);
}

#[test]
fn damaged_files_are_left_alone_and_play_goes_on() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    let files = [
        (home.database(), "not a database, but longer than its header would be"),
        (home.settings(), "[look]\nthem = 1\npieces = 'open"),
    ];
    files.iter().for_each(|(path, text)| fs::write(path, text).unwrap());
    let mut bench = Bench::at(
        folder.into(),
        Launch { start: Start::Game(Box::new(two_players(CHESS, None))), ..Launch::default() },
    );
    bench.enter("e4, menu, settings, theme");
    let warning = bench.view().warning.unwrap();
    assert!(warning.contains("damaged") && warning.contains("did you mean `theme`"), "{warning}");
    files.iter().for_each(|(path, text)| assert_eq!(fs::read_to_string(path).unwrap(), *text));
}

#[test]
fn a_program_named_by_an_imported_game_is_not_run() {
    let mut bench = Bench::game(against(CHESS, "random", Side::First));
    bench.enter("e4");
    let mut record = bench.records().remove(0);
    record.players[1] = Participant::Bot("pipe:no-such-program".into());
    bench.store().import(&[record]).unwrap();
    assert_eq!(bench.beside(Start::Resume(2)).board().seats[1].name, "level4");
}

#[test]
fn a_save_that_failed_is_tried_again_on_leaving() {
    let zen = GameRequest { mode: Some("zen".into()), ..GameRequest::new(TETRIS) };
    for (request, lines) in [(two_players(CHESS, None), "e4"), (zen, "0, resign")] {
        let launch = Launch { start: Start::Game(Box::new(request)), ..Launch::default() };
        let mut bench = Bench::at(TempDir::new().unwrap().into(), launch);
        let database = rusqlite::Connection::open(Home::at(bench.home.path()).database()).unwrap();
        let obstacle = "TRIGGER full BEFORE INSERT ON games BEGIN SELECT RAISE(ABORT, 'full'); END";
        database.execute_batch(&format!("CREATE {obstacle}")).unwrap();
        bench.enter(lines);
        assert!(bench.view().warning.unwrap().contains("not being saved"));
        database.execute_batch("DROP TRIGGER full").unwrap();
        assert!(bench.records().is_empty());
        bench.enter("quit");
        assert_eq!(bench.records().len(), 1, "{lines}");
    }
}

#[test]
fn a_newcomer_whose_answer_cannot_be_stored_is_not_asked_again() {
    let mut bench = Bench::game(against(CHESS, "auto", Side::First));
    let database = rusqlite::Connection::open(Home::at(bench.home.path()).database()).unwrap();
    let full = "TRIGGER full BEFORE INSERT ON remembered BEGIN SELECT RAISE(ABORT, 'full'); END";
    database.execute_batch(&format!("CREATE {full}")).unwrap();
    bench.enter("regular");
    assert_eq!(bench.view().dialog, None);
}

#[test]
fn undo_leaves_an_annotated_game_whole_and_goes_on_in_a_copy() {
    let mut bench = Bench::start(Start::Menu);
    let pgn = "[White \"Ann\"]\n[Black \"Bob\"]\n\n1. e4 e5 {solid} (1... c5) *\n";
    bench.send(Command::Paste(pgn.into()));
    let annotated = bench.store().load(1).unwrap();
    bench.beside(Start::Resume(1)).enter("undo");
    assert_eq!(bench.store().load(1).unwrap().tree, annotated.tree);
    assert_eq!(bench.store().load(2).unwrap().tree.plies(), 1);
}
