//! The three engines as programs. Their protocols are tested in `parlor-protocol`.

use assert_cmd::Command;

use crate::{GOMOCUP, PATIENCE, TBP, UCI};

fn program(path: &str) -> Command {
    let mut command = Command::new(path);
    command.timeout(PATIENCE);
    command
}

/// The last line of an engine that must exit well once it has read `input`.
fn last_line(path: &str, input: &[u8]) -> String {
    let run = program(path).write_stdin(input).assert().success();
    let output = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    output.lines().last().unwrap().to_owned()
}

#[test]
fn each_survives_lines_that_it_does_not_know_and_exits_at_the_end_of_its_input() {
    let overlong = "[".repeat(2 * parlor_base::MAX_LINE_BYTES);
    let noise = [b"hello\r\n\n\xff\0\x1b[2J\n{\"type\":7}\n", overlong.as_bytes(), b"\n"].concat();
    let tbp = "{\"type\":\"start\",\"queue\":[\"O\"]}\n{\"type\":\"suggest\"}";
    for (path, request, answer) in [
        (UCI, "position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\ngo searchmoves a1a8 depth 1", "a1a8"),
        (GOMOCUP, "RECTSTART 5,1\nINFO timeout_turn 0\nBEGIN", ",0"),
        (TBP, tbp, "\"location\":{\"type\":\"O\""),
    ] {
        let line = last_line(path, &[&noise, request.as_bytes()].concat());
        assert!(line.contains(answer), "{line}");
    }
}

#[test]
fn a_search_that_the_input_ends_in_is_answered() {
    for go in ["go infinite\n", "go ponder\n", "go movetime 9999999\nquit\n"] {
        assert!(last_line(UCI, go.as_bytes()).starts_with("bestmove "), "{go}");
    }
}

#[test]
fn an_unknown_bot_is_wrong_usage() {
    for path in [UCI, GOMOCUP, TBP] {
        let run = program(path).args(["--bot", "textbok"]).assert().code(2);
        assert!(
            String::from_utf8_lossy(&run.get_output().stderr).contains("did you mean `textbook`")
        );
    }
}

#[test]
#[ignore = "needs python-chess"]
fn the_chess_engine_plays_under_python_chess() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/arena/python_chess.py");
    Command::new("python3").args([script, UCI]).assert().success();
}
