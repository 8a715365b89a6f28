use parlor_base::{Judgement, Side, Stop};
use parlor_catalog::TIC_TAC_TOE;
use parlor_play::library::{self, Export, FileFormat, Selection};
use parlor_play::view::{ArrowMeaning, Screen};
use parlor_play::{Command, Key, Start};

use crate::bench::{Bench, against, cell, two_players};

/// Answering the centre with an edge loses by force.
fn reviewed_loss() -> Bench {
    let mut bench = Bench::game(against(TIC_TAC_TOE, "textbook", Side::Second));
    bench.enter("1, 2");
    assert_eq!(bench.board().result.code(), "1-0");
    bench.press(&[Key::Char('r')]);
    bench
}

#[test]
fn one_key_reviews_a_game_and_another_finds_the_mistake() {
    let mut bench = reviewed_loss();
    assert_eq!(bench.view().sidebar.graph.len(), bench.view().sidebar.moves.len() + 1);
    bench.press(&[Key::Down]);
    assert_eq!(
        (bench.view().sidebar.shown, bench.view().sidebar.moves[1].judgement),
        (2, Some(Judgement::Blunder))
    );
    let shows_best = |bench: &Bench| {
        bench.board().board.arrows.iter().any(|arrow| arrow.meaning == ArrowMeaning::Best)
    };
    assert!(!shows_best(&bench));
    bench.enter("retry, 3");
    assert_eq!(bench.heading(), "a2 is a blunder");
    bench.send(Command::Touch(cell("a1")));
    assert!(bench.heading().starts_with("Solved: a1"), "{}", bench.heading());
    bench.press(&[Key::Escape]);
    assert!(shows_best(&bench) && bench.view().sidebar.shown == 2);
}

#[test]
fn practice_takes_any_good_move_and_brings_a_missed_puzzle_back_sooner() {
    for (tries, streak) in [("6", 1), ("2", 1), ("3, 8", 0)] {
        let mut bench = reviewed_loss().beside(Start::Puzzles(Default::default()));
        bench.enter(tries);
        assert!(bench.heading().starts_with("Solved"), "{}", bench.heading());
        let cards = bench.store().due_cards("", None, i64::MAX, 9).unwrap();
        assert_eq!(cards.iter().find(|card| card.ply == 2).unwrap().streak, streak);
    }
}

#[test]
fn a_pasted_game_is_stored_and_can_be_taken_over() {
    let mut bench = Bench::start(Start::Menu);
    bench.send(Command::Paste("[White \"A\x1b[2J\"]\n\n1. e4 e5 2. Nf3 1-0".into()));
    assert_eq!(bench.moves(), "e4 e5 Nf3");
    assert!(!bench.board().seats[0].name.contains('\x1b'));
    assert_eq!(bench.board().seats[1].name, "Unknown");
    bench.enter("next, next, takeover, Bc4");
    assert!(bench.moves().starts_with("e4 e5 Bc4 ") && bench.records()[1].assisted);
}

#[test]
fn a_pasted_position_starts_a_game() {
    let mut bench = Bench::start(Start::Menu);
    bench.send(Command::Paste("7k/8/6K1/8/8/8/8/R7 w - - 0 1\n".into()));
    bench.enter("Ra8");
    assert_eq!(bench.board().status, "White wins by checkmate");
}

#[test]
fn the_history_exports_deletes_and_imports() {
    let mut bench = reviewed_loss().beside(Start::History);
    let (before, file) =
        (bench.records(), bench.home.path().join("games.jsonl").display().to_string());
    let rows = |bench: &Bench| {
        if let Screen::Table(table) = bench.view().screen { table.rows.len() } else { usize::MAX }
    };
    bench.enter(&format!("export, {file}, export"));
    assert!(bench.refusal_of(&file).contains("exists already"));
    bench.press(&[Key::Escape]);
    bench.press(&[Key::Char('d'), Key::Enter]);
    assert_eq!(rows(&bench), 1);
    bench.enter("delete, yes");
    assert_eq!(rows(&bench), 0);
    bench.enter(&format!("import, {file}, import, {file}"));
    assert_eq!((rows(&bench), bench.records()), (1, before));
}

fn first_game(store: &parlor_store::Store) -> Export<'_> {
    Export::new(store, &Selection::Numbered(vec![1]), FileFormat::Parlor).unwrap()
}

#[test]
fn an_export_that_is_stopped_fails() {
    let (bench, stop) = (reviewed_loss(), Stop::default());
    stop.request();
    let written = first_game(&bench.store()).write(&stop, &mut Vec::new());
    assert_eq!(written.unwrap_err().to_string(), "the export was stopped");
}

#[test]
fn a_pasted_export_of_one_game_brings_its_review_and_puzzles() {
    let mut export = Vec::new();
    first_game(&reviewed_loss().store()).write(&Stop::default(), &mut export).unwrap();
    let mut bench = Bench::start(Start::Menu);
    bench.send(Command::Paste(String::from_utf8(export).unwrap()));
    assert_eq!(bench.view().title, "Tic-tac-toe replay");
    assert!(bench.store().summary(1).unwrap().reviewed);
    assert_ne!(bench.store().count_cards("", None, i64::MAX).unwrap(), 0);
}

#[test]
fn a_pasted_game_that_was_not_read_whole_says_so() {
    let mut bench = Bench::start(Start::Menu);
    bench.send(Command::Paste("1. e4 -- 2. d4 *".into()));
    assert_eq!(bench.moves(), "e4");
    assert!(bench.view().notice.unwrap().text.contains("null move"));
}

#[test]
fn a_game_that_o_began_is_numbered_alike_on_the_board_and_in_print() {
    let mut bench = Bench::game(two_players(TIC_TAC_TOE, Some("X../.../...")));
    bench.enter("4, 8, 1");
    let listed: Vec<_> = bench.view().sidebar.moves.iter().map(|listed| listed.number).collect();
    let labels = library::move_labels(&bench.records()[0]).unwrap();
    assert_eq!(listed, [1, 2, 2]);
    assert_eq!(labels.iter().map(|label| &label.0).collect::<Vec<_>>(), ["1...", "2.", "2..."]);
}
