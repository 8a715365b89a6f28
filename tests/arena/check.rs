//! `parlor GAME check`

use serde_json::{Value, json};

use crate::Folder;

/// Sets `cell` to the first empty one of a 3×3 `board`.
pub const FIRST_EMPTY: &str = r#"cell=$(printf %s "${board%%.*}" | tr -d / | wc -c)"#;

/// A bot in the shell's language, which runs `body` for each `board`.
pub fn script(body: &str) -> String {
    format!("while read -r board; do\n{body}\ndone\n")
}

fn check(source: &str, options: &str) -> (Folder, Value) {
    let folder = Folder::new();
    folder.write("bot.sh", source);
    let found =
        folder.json(&format!("tictactoe check 'pipe:sh bot.sh' --games 2 --seed 1 {options}"));
    (folder, found)
}

fn kinds(found: &Value) -> Vec<&str> {
    found["faults"]
        .as_array()
        .unwrap()
        .iter()
        .map(|fault| fault["kind"].as_str().unwrap())
        .collect()
}

fn again(folder: &Folder, fault: &Value) -> crate::Ran {
    folder.run(&format!(
        "{} --json",
        fault["again"].as_str().unwrap().strip_prefix("parlor ").unwrap()
    ))
}

#[test]
fn the_shortest_game_that_beats_the_textbook_bot_is_found_and_does_beat_it() {
    let folder = Folder::new();
    let found = folder.json("tictactoe check textbook --games 2 --seed 1");
    let moves: Vec<String> = serde_json::from_value(found["beaten_by"].clone()).unwrap();
    assert_eq!((moves.len(), kinds(&found)), (7, vec!["blunder"]));
    let answer = |plies: usize| {
        folder.json(&format!("tictactoe analyze --bot textbook '{}'", moves[..plies].join(" ")))["best"].clone()
    };
    assert_eq!(
        [1, 3, 5, 7].map(answer),
        [json!(moves[1]), json!(moves[3]), json!(moves[5]), Value::Null]
    );
}

#[test]
fn perfect_play_has_no_fault_and_loses_no_line() {
    let found = Folder::new().json("tictactoe check best --nodes 100000 --games 2 --seed 1");
    assert_eq!((&found["beaten_by"], &found["complete"]), (&Value::Null, &json!(true)));
    assert_eq!(found["faults"], json!([]));
}

#[test]
fn each_fault_of_play_comes_with_a_command_that_shows_it() {
    let (folder, found) = check(&script(&format!("{FIRST_EMPTY}; echo $cell")), "");
    assert!(["missedWin", "allowedWin"].iter().all(|kind| kinds(&found).contains(kind)), "{found}");
    assert_eq!(found["beaten_by"].as_array().unwrap().len(), 5);
    for fault in found["faults"].as_array().unwrap() {
        assert_eq!(again(&folder, fault).json()["best"], fault["move"]);
        assert!(fault["count"].as_u64() <= fault["chances"].as_u64());
    }
}

#[test]
fn failures_are_told_apart_and_come_first() {
    let crash =
        format!("case $board in X*) echo oops >&2; exit 3; esac; {FIRST_EMPTY}; echo $cell");
    let (folder, found) = check(&script(&crash), "");
    assert_eq!(
        (kinds(&found)[0], &found["faults"][0]["last_lines"].as_array().unwrap().last()),
        ("crash", &Some(&json!("oops")))
    );
    assert_eq!(again(&folder, &found["faults"][0]).status, Some(1));

    assert_eq!(kinds(&check(&script("echo z9"), "").1), ["illegalMove"]);
    assert_eq!(kinds(&check("sleep 600", "--timeout 50").1), ["timeout"]);
    let buffered = format!("board=$(cat); {FIRST_EMPTY}; echo $cell");
    assert_eq!(kinds(&check(&buffered, "--timeout 200").1), ["noFlush"]);
}

#[test]
fn a_random_bot_has_the_habits_of_its_game() {
    let folder = Folder::new();
    for (game, habit) in [("chess", "hangingPiece"), ("tetris --rules classic", "needlessHole")] {
        let (game, rules) = game.split_once(' ').unwrap_or((game, ""));
        let found = folder.json(&format!("{game} check random {rules} --games 1 --seed 1"));
        assert!(kinds(&found).contains(&habit) && found.get("beaten_by").is_none(), "{found}");
    }
}

#[test]
fn options_that_would_mean_nothing_are_refused() {
    let folder = Folder::new();
    for (words, named) in [
        ("gomoku check random --opening swap2", "--opening"),
        ("tetris sim --bot random --option a=b", "--option"),
    ] {
        let ran = folder.run(words);
        assert!(ran.status == Some(2) && ran.errors.contains(named), "{}", ran.errors);
    }
}
