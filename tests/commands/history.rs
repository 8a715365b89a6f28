use parlor_base::conformance::damaged;
use serde_json::json;

use crate::{CLUB_GAMES, EXPORT_VERSION_1, User, counts};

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
fn openings_are_scored_in_the_latest_games_only_if_so_asked() {
    let user = User::of_the_club();
    let openings = |more| user.json(&format!("history openings --player Zoë{more}")).len();
    assert_eq!(["", " --last 1"].map(openings), [2, 1]);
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
        let expected = EXPORT_VERSION_1.replacen(":1}", ":2}", 1);
        let expected = expected.lines().map(|line| serde_json::from_str(line).unwrap());
        assert_eq!(
            user.run("history export").objects(),
            expected.collect::<Vec<serde_json::Value>>()
        );
    }
    let titled = user.pipe("history import --json", format!("My games\n{EXPORT_VERSION_1}"));
    assert_eq!(titled.objects()[1], counts(0, 5, 1));
    assert!(user.run("history export --format fumen").out.starts_with("v115@"));
}

#[test]
fn a_newer_export_and_a_truncated_or_empty_file_are_refused() {
    let user = User::new();
    user.pipe("history import", EXPORT_VERSION_1.replacen(":1}", ":3}", 1))
        .failed(1, "a newer Parlor");
    user.pipe("history import", b"\x1f\x8b\x08").failed(1, "the gzip file is cut short");
    user.run("history import").failed(1, "holds no games");
    assert!(user.json("history").is_empty());
}

#[test]
fn nothing_is_overwritten_or_deleted_unasked() {
    let user = User::of_the_club();
    user.write("games.pgn", "precious");
    user.run("history export --out games.pgn").failed(1, "--force");
    assert_eq!(user.read("games.pgn"), "precious");
    user.run("history export --out games.pgn --force");
    assert!(user.read("games.pgn").starts_with("[Event"));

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
fn whatever_a_damaged_export_adds_can_be_exported_and_imported_whole() {
    let lines: Vec<&str> = EXPORT_VERSION_1.lines().collect();
    let mut file = format!("{}\n", lines[0]).into_bytes();
    for (seed, line) in (0..1_000).zip(lines[1..].iter().cycle()) {
        file.extend(damaged(line, seed).into_iter().chain(*b"\n"));
    }
    let (user, other) = (User::new(), User::new());
    user.pipe("history import", file).failed(1, "not a line of an export");
    let stored = user.json("history").len();
    let again = other.pipe("history import --json", user.run("history export").out);
    assert!(stored > 0);
    assert_eq!(again.objects(), [counts(stored, 0, 0)]);
}

#[test]
fn an_export_of_everything_carries_the_users_name_in_imported_games() {
    let (user, moved) = (User::new(), User::new());
    user.pipe("history import --player Zoë", CLUB_GAMES);
    assert!(!user.run("history export 3").out.contains("Zoë"));
    moved.pipe("history import", user.run("history export").out);
    assert_eq!(moved.json("history summary")[0]["player"], "Zoë");
}

#[test]
#[cfg(unix)]
fn a_program_that_an_export_names_is_never_run() {
    let user = User::new();
    user.pipe("tictactoe --two-players", "b2\n");
    let bot = r#"{"bot":"pipe:touch ran"}],"moves""#;
    let export = user.run("history export").out;
    let (before, rest) = export.rsplit_once(r#"{"person""#).unwrap();
    let export = [before, bot, rest.split_once(r#"],"moves""#).unwrap().1].concat();
    assert!(export.contains(r#""played_here":true"#));

    let other = User::new();
    assert_eq!(other.pipe("history import --json", export).objects(), [counts(1, 0, 0)]);
    let resumed = other.run("history resume 1").out;
    assert!(resumed.contains("not run") && !other.path("ran").exists(), "{resumed}");
}

#[test]
fn a_question_about_another_player_changes_nothing() {
    let user = User::new();
    user.pipe("history import --player Zoë", CLUB_GAMES);
    let before = std::fs::read(user.path("parlor.db")).unwrap();
    for question in ["history summary", "history list", "history show", "history export", "scores"]
    {
        user.json(&format!("{question} --player Opponent"));
        assert!(std::fs::read(user.path("parlor.db")).unwrap() == before, "{question}");
    }
    user.json("chess review --last 1 --nodes 100 --player Opponent");
    assert_eq!(user.json("history summary")[0]["player"], "Zoë");
}

#[test]
fn a_race_is_listed_by_its_time() {
    let user = User::new();
    user.pipe("history import", include_str!("fixtures/sprint.jsonl"));
    let ms = user.json("history")[0]["figures"]["ms"].as_i64().unwrap();
    let (list, time) =
        (user.run("history").out, format!(":{:02}.{:03}", ms / 1000 % 60, ms % 1000));
    assert!(list.contains(&time) && !list.contains("points"), "{list}");
}

#[test]
fn a_game_from_a_file_is_not_rated_however_many_sittings_it_takes() {
    let user = User::new();
    user.pipe("history import", include_str!("fixtures/vs-level8.pgn"));
    user.pipe("history resume --plain --player Anna", "Qxf7\n");
    assert_eq!(user.json("history")[0]["result"], "1-0");
    user.pipe("history import", include_str!("fixtures/vs-level8.pgn").replace("3. Qh5 Nf6", ""));
    user.pipe("history resume 2 --plain --player Anna", "a3\n");
    user.pipe("history resume 2 --plain --player Anna", "resign\nyes\n");
    assert_eq!(user.json("history --result 0-1").len(), 1);
    assert!(user.json("scores").is_empty());
}
