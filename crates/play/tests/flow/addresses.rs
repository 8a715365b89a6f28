//! Links to screens, and what a browser's Back and Forward do with them.

use parlor_catalog::{CHESS, GOMOKU};
use parlor_play::view::Screen;
use parlor_play::{Command, GameRequest, Start, StudyRequest, Subject};

use crate::bench::{Bench, two_players};

fn open(bench: &mut Bench, address: &str) {
    bench.send(Command::OpenAddress(address.to_owned()));
}

fn top_address(bench: &Bench) -> String {
    bench.app.trail().pop().flatten().unwrap()
}

#[test]
fn every_game_has_its_screens_at_the_same_addresses() {
    let mut bench = Bench::start(Start::Menu);
    for game in parlor_catalog::all() {
        for screen in ["", "/play", "/learn", "/position/"] {
            open(&mut bench, &format!("{}{screen}", game.name));
            assert_eq!(
                bench.app.trail().len(),
                1,
                "{}{screen}: {:?}",
                game.name,
                bench.view().notice
            );
            bench.send(Command::Unwind(0));
            assert!(bench.menu().is_home);
        }
    }
}

#[test]
fn a_game_is_carried_on_by_its_address_and_once_finished_is_only_shown() {
    let mut bench = Bench::game(two_players(CHESS, None));
    bench.enter("f3, e5, g4");
    let address = top_address(&bench);
    bench.send(Command::Unwind(0));
    open(&mut bench, &address);
    bench.enter("Qh4");
    assert_eq!(bench.moves(), "f3 e5 g4 Qh4#");
    bench.send(Command::Unwind(0));
    open(&mut bench, &address);
    assert_eq!((bench.records().len(), top_address(&bench).as_str()), (1, "study/1"));
}

#[test]
fn a_position_comes_back_from_its_address_under_the_same_rules() {
    let renju =
        GameRequest { rules: Some("renju".into()), ..two_players(GOMOKU, Some("h8 h9 j10")) };
    let chess = two_players(CHESS, Some("4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 9"));
    for GameRequest { game, from, rules, .. } in [renju, chess] {
        let study = StudyRequest { rules, ..StudyRequest::new(game, Subject::Position(from)) };
        let (sent, mut other) =
            (Bench::start(Start::Study(study.into())), Bench::start(Start::Menu));
        open(&mut other, &top_address(&sent));
        let shown = |bench: &Bench| {
            let screen = bench.board();
            (
                Vec::from_iter(screen.board.squares.iter().map(|at| at.man)),
                screen.rules,
                screen.status,
            )
        };
        assert_eq!(shown(&other), shown(&sent));
    }
}

#[test]
fn a_bad_address_says_so_and_changes_nothing() {
    let mut bench = Bench::start(Start::Menu);
    for address in ["go", "game/x", "game/7", "study/-1", "chess/x", "chess/position/8_w", "/"] {
        open(&mut bench, address);
        assert!(bench.view().notice.unwrap().is_error, "{address}");
        assert!(matches!(bench.view().screen, Screen::Menu(menu) if menu.is_home), "{address}");
    }
}
