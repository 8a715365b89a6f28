use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::User;

const MATE_IN_ONE: &str = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";

#[test]
fn each_game_answers_in_its_own_notation() {
    let user = User::new();
    let chess = &user.json(&format!("chess analyze {MATE_IN_ONE} --nodes 2000"))[0];
    assert_eq!((&chess["best"], &chess["lines"][0]["score"]), (&json!("a1a8"), &json!(998.0)));
    assert_eq!(chess["lines"][0]["why"], "gives checkmate");
    assert_eq!(user.json("tictactoe analyze XX./OO./...")[0]["best"], "c3");
    let tetris = user
        .json(r#"tetris analyze --bot textbook {"board":["XXXXXXXX..","XXXXXXXX.."],"piece":"O"}"#);
    assert_eq!(tetris[0]["best"], json!([[8, 18], [8, 19], [9, 18], [9, 19]]));
}

#[test]
fn a_move_that_was_not_scored_is_not_called_a_draw() {
    let user = User::new();
    for bot in ["random", "level1"] {
        let command = format!("tictactoe analyze .../.X./... --lines 1 --bot {bot}");
        assert_eq!(user.json(&command)[0]["lines"][0]["scored"], false);
        let table = user.run(&command).out;
        assert_eq!(table.lines().nth(1).unwrap().split_whitespace().nth(1), Some("-"), "{table}");
    }
    assert_eq!(user.json("tictactoe analyze .../.X./...")[0]["lines"][0]["scored"], true);
}

#[test]
fn a_finished_game_has_no_best_move() {
    let user = User::new();
    assert_eq!(user.json("tictactoe analyze XXX/OO./...")[0]["best"], Value::Null);
    assert_eq!(
        user.run("chess analyze R6k/8/6K1/8/8/8/8/8 b").out,
        "White has won by checkmate.\n"
    );
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let list = format!("\u{feff}{MATE_IN_ONE}\r\n\r\nnonsense\r\n  {MATE_IN_ONE} ; id x\r\n");
    let wide: Vec<u8> = list.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ran = User::new().pipe("chess analyze --bot textbook --json", wide);
    let [first, bad, last] = &ran.objects()[..] else { panic!("{}", ran.out) };
    assert_eq!(
        (&first["best"], &last["best"], ran.status),
        (&json!("a1a8"), &json!("a1a8"), Some(1))
    );
    assert!(bad["error"].as_str().unwrap().starts_with("line 3: `nonsense`"));
}

#[test]
fn a_list_may_be_named_as_a_file_and_general_options_stand_anywhere() {
    let user = User::new();
    user.write("mates.epd", format!("{MATE_IN_ONE}\n").repeat(2));
    assert_eq!(user.run("chess --json analyze mates.epd --bot textbook").objects().len(), 2);
}

#[test]
fn each_line_is_answered_at_once_and_a_closed_pipe_ends_quietly() {
    let user = User::new();
    let mut child = user.start("chess analyze --bot textbook --json");
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, "{MATE_IN_ONE}").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.contains("a1a8"));
    // Another test's child may hold the pipe open for a moment, so ask until the program leaves.
    while writeln!(input, "{MATE_IN_ONE}").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(unix)]
fn an_outside_program_can_analyse() {
    let user = User::new();
    user.write("bot.sh", "while read position; do echo a1a2; done");
    let ran = user.pipe("chess analyze --json --bot pipe:sh\tbot.sh", MATE_IN_ONE);
    assert_eq!(ran.objects()[0]["best"], "a1a2", "{}", ran.errors);
}

#[test]
fn wrong_options_are_wrong_usage() {
    let user = User::new();
    user.run("chess analyze --bot textbok").failed(2, "did you mean `textbook`");
    user.run("chess analyze --bot auto").failed(2, "name a level");
    user.run("chess bench --bot exec:stockfish").failed(2, "only a built-in bot");
    user.run("chess --bot textbook analyze").failed(2, "after its name");
    user.run("chess analyze --rules exact").failed(2, "standard, chess960");
    for command in ["analyze", "explore", "study"] {
        user.run(&format!("chess {command} --win 4")).failed(2, "tictactoe and gomoku");
    }
    user.run("gomoku analyze --size 99x99").failed(2, "20");
}

#[test]
fn every_game_lists_its_bots() {
    for game in ["chess", "tetris", "tictactoe", "gomoku"] {
        let bots = User::new().json(&format!("{game} bots"));
        for name in ["random", "textbook", "level1", "level8", "best", "auto"] {
            assert!(bots.iter().any(|bot| bot["name"] == name), "{game} lacks {name}");
        }
    }
}

#[test]
fn perft_and_bench_count_nodes() {
    let user = User::new();
    assert_eq!(user.json("chess perft --depth 3")[0]["nodes"], 8902);
    assert_eq!(user.json("chess perft --depth 0")[0]["nodes"], 1);
    assert_eq!(user.json("chess perft --depth 2 --divide").len(), 21);
    let nodes = || user.json("chess bench --bot textbook:depth=2")[0]["nodes"].as_u64().unwrap();
    assert!(nodes() > 0 && nodes() == nodes());
}

#[test]
fn renju_lists_its_forbidden_points_and_wins_by_threats_are_solved() {
    let (user, moves) = (User::new(), "h8a15i8c15j9e15j10o1");
    let analyze = |rules| {
        user.json(&format!("gomoku analyze {moves} --rules {rules} --bot random")).remove(0)
    };
    assert_eq!(analyze("renju")["forbidden"], serde_json::json!(["j8"]));
    assert!(analyze("exact").get("forbidden").is_none());
    let solve = |by| user.json(&format!("gomoku solve {moves} --by {by}")).remove(0);
    let (fours, threats) = (solve("fours"), solve("threats"));
    assert!(fours["result"] == "none" && fours["best"].is_null(), "{fours}");
    assert!(threats["result"] == "win" && threats["best"] == "j8" && threats["line"][0] == "j8");
    user.run("tictactoe solve --by fours").failed(2, "five in a row");
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_is_read_as_a_file() {
    let ran = User::new().pipe("tictactoe analyze --lines 1 /dev/stdin", "XX./OO./...\n");
    assert!(ran.out.contains("c3"), "{}", ran.errors);
}
