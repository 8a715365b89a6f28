//! `parlor-uci` as a program. The protocol itself is tested in `parlor-protocol`.

use std::time::Duration;

use assert_cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_parlor-uci");

fn engine() -> Command {
    let mut command = Command::new(PROGRAM);
    command.timeout(Duration::from_secs(60));
    command
}

#[test]
fn it_answers_and_exits_when_the_input_ends_in_a_search() {
    for go in ["go infinite\n", "go ponder\n", "go movetime 9999999\nquit\n"] {
        let run = engine().write_stdin(go).assert().success();
        let output = String::from_utf8_lossy(&run.get_output().stdout);
        assert!(output.lines().last().unwrap().starts_with("bestmove "), "{output}");
    }
}

#[test]
fn an_unknown_bot_is_wrong_usage() {
    let run = engine().args(["--bot", "bets"]).assert().code(2);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("did you mean `best`"));
}

#[test]
#[ignore = "needs python-chess"]
fn it_plays_under_python_chess() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/uci/python_chess.py");
    Command::new("python3").args([script, PROGRAM]).assert().success();
}
