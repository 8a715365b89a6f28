//! `parlor tetris sim`, through the built program.

use std::process::Command;

use serde_json::Value;

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(["tetris", "sim"]).args(arguments.split(' '));
    command
}

fn json(arguments: &str) -> Value {
    let output = command(arguments).arg("--json").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let mut report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["pieces_per_second"].take().as_f64() > Some(0.0));
    report
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let run = |threads| {
        json(&format!(
            "--rules research --height 5 --bot dt10 --games 20 --seed 1 --threads {threads}"
        ))
    };
    let report = run(1);
    assert_eq!(report, run(3));
    assert_eq!(report["mean_lines"], report["lines"].as_f64().unwrap() / 20.0);
    let bars = report["histogram"].as_array().unwrap().iter();
    assert_eq!(bars.map(|bar| bar["games"].as_u64().unwrap()).sum::<u64>(), 20);
}

#[test]
fn capped_games_are_counted_apart() {
    for rules in ["modern --nodes 100", "classic", "classic --keys", "research"] {
        let report = json(&format!("--rules {rules} --games 2 --max-pieces 12 --seed 1"));
        let counts = ["games", "capped", "deaths", "pieces"].map(|field| report[field].as_u64());
        assert_eq!(counts, [2, 2, 0, 24].map(Some), "{rules}");
        assert!(report["lines_per_death"].is_null() && report["lines_per_death_at_least"].is_f64());
    }
}

#[test]
fn wrong_usage_says_what_would_be_right() {
    let cases = [
        ("--height 10", "only research rules"),
        ("--rules research --height 3", "4 to 28"),
        ("--keys", "needs --rules classic"),
        ("--bot bst", "did you mean `best`"),
    ];
    for (arguments, advice) in cases {
        let output = command(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice), "{output:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_prints_what_there_is() {
    // The bot interrupts Parlor once it is asked for a move, so the run has surely begun.
    let bot = "pipe:sh -c 'read position; kill -INT $PPID; cat > /dev/null'";
    let output = command("--games 5 --threads 1 --timeout 60000 --json")
        .args(["--bot", bot])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        ["games", "unfinished", "deaths"].map(|field| report[field].as_u64()),
        [1, 1, 0].map(Some)
    );
}
