use serde_json::json;

use crate::{CLUB_GAMES, EXPORT_VERSION_1, User};

#[test]
fn a_file_is_reviewed_into_annotated_pgn() {
    let user = User::new();
    let command = "chess review - --nodes 3000 --json --out notes.pgn";
    let games = user.pipe(command, CLUB_GAMES).objects();
    let blunder = &games[0]["moves"][5];
    assert_eq!(games.len(), 3);
    assert_eq!(
        [&blunder["ply"], &blunder["move"], &blunder["judgement"]],
        [&json!(6), &json!("g8f6"), &json!("blunder")]
    );
    assert!(user.read("notes.pgn").replace('\n', " ").contains("Nf6 $4"));
    user.pipe(command, CLUB_GAMES).failed(1, "--force");
}

#[test]
fn of_a_file_with_several_kinds_of_game_the_one_asked_for_is_reviewed() {
    let user = User::new();
    let ran = user.pipe("tictactoe review - --json", EXPORT_VERSION_1);
    assert_eq!((ran.objects().len(), ran.status), (1, Some(0)));
    assert!(ran.errors.contains("4 games other than tictactoe not reviewed"), "{}", ran.errors);
    user.pipe("tetris review -", CLUB_GAMES).failed(2, "parlor chess review");
}

#[test]
fn a_player_is_named_once_and_reviews_are_kept() {
    let user = User::of_the_club();
    user.run("chess review --last 5 --player Zoe").failed(1, "did you mean `Zoë`");
    let first = user.run("chess review --last 5 --player zoë --nodes 3000").out;
    for expected in ["3... Nf6??", "Black, 1. e4 e5", "opening", "Added 1 puzzle"] {
        assert!(first.contains(expected), "{first}");
    }
    let again = user.run("chess review --last 5").out;
    assert_eq!(first.strip_prefix(&again), Some("Added 1 puzzle to `parlor practice`.\n"));
    let as_black = &user.json("history summary")[0]["summary"]["by_side"][1];
    assert_eq!([&as_black["losses"], &as_black["blunders"]], [1, 1]);
}

#[test]
fn a_bot_is_not_suggested_as_the_player() {
    let user = User::new();
    user.pipe("history import", "[White \"Deep\"]\n[WhiteType \"program\"]\n\n1. e4 e5 1-0\n");
    user.run("chess review --last 1 --player Deep").failed(1, "that is a bot's name");
}

#[test]
fn the_latest_game_played_is_the_default() {
    let user = User::new();
    user.run("practice tictactoe").failed(1, "no puzzles");
    user.run("tictactoe review").failed(1, "no tictactoe game is stored");
    user.pipe("tictactoe --plain --two-players", "b2\nb3\na3\nc1\na1\nc3\na2\n");
    let moves = &user.json("tictactoe review")[0]["moves"];
    assert_eq!([&moves[1]["move"], &moves[1]["judgement"]], ["b3", "blunder"]);
    assert!(user.pipe("tictactoe review --step", "mistake\n").out.contains("blunder"));
    user.run("chess review 1").failed(2, "parlor tictactoe review");
}

#[test]
fn a_tetris_review_gives_placements_as_cells() {
    let user = User::new();
    user.pipe("tetris --plain --seed 1", "J-up-0\n");
    let judged = &user.json("tetris review --nodes 100")[0]["moves"][0];
    assert_eq!(judged["move"], json!([[0, 18], [0, 19], [1, 19], [2, 19]]));
    assert_eq!(judged["best"].as_array().unwrap().len(), 4);
}

#[test]
fn escape_codes_in_a_file_do_not_reach_the_terminal() {
    let user = User::new();
    let hostile =
        "[White \"\x1b[2Jred\"]\n[Event \"\u{9b}1m\"]\n1. e4 {\x1b]0;x\x07} *\n\n1. \x1b[1me4 *";
    for command in [
        "chess review - --nodes 100",
        "history import",
        "history",
        "history show",
        "history export --format pgn",
    ] {
        let ran = user.pipe(command, hostile);
        assert!(
            !ran.out.is_empty() && !(ran.out + &ran.errors).contains(['\x1b', '\u{9b}', '\x07']),
            "{command}"
        );
    }
}
