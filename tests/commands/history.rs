use std::io::Write;
use std::time::Duration;

use serde_json::json;

use crate::{CLUB_GAMES, User};

/// Every later version must import this whole.
const EXPORT_VERSION_1: &str = include_str!("fixtures/export-1.jsonl");

fn counts(added: usize, duplicates: usize, refused: usize) -> serde_json::Value {
    json!({"added": added, "duplicates": duplicates, "refused": refused})
}

#[test]
fn games_are_listed_newest_first_and_filtered() {
    let user = User::of_the_club();
    let ids = |words| {
        user.json(words).iter().map(|game| game["id"].as_i64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(ids("history"), [3, 2, 1]);
    assert_eq!(ids("history list --player zoë --last 1"), [2]);
    assert_eq!(ids("history --result 1-0"), [1]);
    assert_eq!(ids("history --unfinished"), [3]);
    assert!(ids("history --game tetris").is_empty());
    let first = &user.json("history list")[2];
    assert_eq!([&first["game"], &first["result"]], ["chess", "1-0"]);
    assert!(user.run("history show 1").out.contains("3. Qh5 Nf6 4. Qxf7#"));
    user.run("history show 9").failed(1, "no game 9");
}

#[test]
fn importing_twice_adds_nothing() {
    let user = User::of_the_club();
    let latin_1: Vec<u8> = CLUB_GAMES.replace('\n', "\r\n").chars().map(|c| c as u8).collect();
    let [own, pgn] =
        ["parlor", "pgn"].map(|format| user.run(&format!("history export --format {format}")).out);
    for again in [latin_1, own.into_bytes(), pgn.into_bytes()] {
        assert_eq!(user.pipe("history import --json", again).objects(), [counts(0, 3, 0)]);
    }
}

#[test]
fn a_bad_game_is_named_and_the_others_are_stored() {
    let ran = User::new().pipe("history import --json", format!("1. e4 Ke7 *\n\n{CLUB_GAMES}"));
    assert!(ran.objects()[0]["error"].as_str().unwrap().contains("game 1, line 1"));
    assert_eq!((&ran.objects()[1], ran.status), (&counts(3, 0, 1), Some(1)));
}

#[test]
fn a_version_1_export_comes_in_and_goes_out_unchanged() {
    let user = User::new();
    for _ in 0..2 {
        assert_eq!(user.pipe("history import", EXPORT_VERSION_1).status, Some(0));
        assert_eq!(user.run("history export").out, EXPORT_VERSION_1);
    }
    let titled = user.pipe("history import --json", format!("My games\n{EXPORT_VERSION_1}"));
    assert_eq!(titled.objects()[1], counts(0, 5, 1));
    assert!(user.run("history export --format fumen").out.starts_with("v115@"));
}

#[test]
fn a_newer_export_and_a_compressed_or_empty_file_are_refused() {
    let user = User::new();
    user.pipe("history import", EXPORT_VERSION_1.replacen(":1}", ":2}", 1))
        .failed(1, "a newer Parlor");
    user.pipe("history import", b"\x1f\x8b\x08").failed(1, "unpack it first");
    user.run("history import").failed(1, "holds no games");
    assert!(user.json("history").is_empty());
}

#[test]
fn nothing_is_overwritten_or_deleted_unasked() {
    let user = User::of_the_club();
    std::fs::write(user.path("games.pgn"), "precious").unwrap();
    user.run("history export --out games.pgn").failed(1, "--force");
    assert_eq!(std::fs::read_to_string(user.path("games.pgn")).unwrap(), "precious");
    user.run("history export --out games.pgn --force");
    assert!(std::fs::read_to_string(user.path("games.pgn")).unwrap().starts_with("[Event"));

    user.run("history delete").failed(2, "--all");
    user.run("history delete --all").failed(1, "nothing was deleted");
    user.run("history delete 1 9 --force").failed(1, "no game 9");
    assert_eq!(user.json("history delete 3"), [json!({"deleted": 1})]);
    assert_eq!(user.pipe("history delete --all", "Y\r\n").out, "Deleted 2 games.\n");
}

#[test]
fn an_unfinished_game_is_resumed() {
    let user = User::new();
    user.pipe("chess --plain --two-players", "f3\ne5\n");
    user.pipe("history resume --plain", "g4\nQh4\n");
    assert_eq!(user.json("history")[0]["result"], "0-1");
}

#[test]
fn an_import_that_is_killed_can_be_run_again() {
    const GAMES: usize = 1_200;
    let user = User::new();
    let file: String =
        (0..GAMES).map(|round| format!("[Round \"{round}\"]\n1. e4 e5 *\n")).collect();
    let mut child = user.start("history import");
    child.stdin.as_ref().unwrap().write_all(file.as_bytes()).unwrap();
    while user.json("history --last 1").is_empty() {
        assert_eq!(child.try_wait().unwrap(), None, "the import ended before its input");
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let kept = user.json("history").len();
    assert_eq!(user.pipe("history import --json", file).objects(), [counts(GAMES - kept, kept, 0)]);
}

#[test]
fn a_closed_pipe_ends_a_list_or_an_export_quietly() {
    let user = User::of_the_club();
    for command in ["history", "history --json", "history export", "history export --format pgn"] {
        let mut child = user.start(command);
        drop(child.stdout.take());
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()), "{command}");
    }
}

#[test]
fn whatever_a_damaged_export_adds_can_be_exported_and_imported_whole() {
    let mut rng = parlor_base::Rng::new(1);
    let lines: Vec<&str> = EXPORT_VERSION_1.lines().collect();
    let mut file = format!("{}\n", lines[0]).into_bytes();
    for _ in 0..300 {
        let mut line = rng.pick(&lines[1..]).unwrap().as_bytes().to_vec();
        let at = rng.below(line.len());
        match rng.below(3) {
            0 => drop(line.remove(at)),
            1 => line[at] = rng.next_u64() as u8,
            _ => line.insert(at, *rng.pick(&line).unwrap()),
        }
        file.extend(line.into_iter().chain(*b"\n"));
    }
    let (user, other) = (User::new(), User::new());
    user.pipe("history import", file).failed(1, "not a line of an export");
    let stored = user.json("history").len();
    let again = other.pipe("history import --json", user.run("history export").out);
    assert!(stored > 0);
    assert_eq!(again.objects(), [counts(stored, 0, 0)]);
}
