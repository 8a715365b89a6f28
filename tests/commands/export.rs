use std::io::Read;

use crate::{CLUB_GAMES, EXPORT_VERSION_1, Ran, User};

#[test]
fn a_files_name_chooses_its_format_or_is_refused() {
    let user = User::new();
    user.pipe("history import", EXPORT_VERSION_1);
    for (name, start) in [
        ("x.sgf", "(;"),
        ("x.PGN", "[Event"),
        ("x.fumen", "v115@"),
        ("x.jsonl", "{"),
        ("x.2024", "{"),
    ] {
        assert_eq!(user.run(&format!("history export --out {name}")).status, Some(0));
        assert!(user.read(name).starts_with(start), "{name}");
    }
    assert!(user.run("history export --format sgf").errors.contains("4 games left out"));
    for name in ["x.psq", "x.csv", "x.pgn.gz"] {
        user.run(&format!("history export --out {name}")).failed(2, "Parlor writes no .");
        assert!(!user.path(name).exists());
    }
    user.run("history export 1 --out one.sgf").failed(1, "cannot hold a game of chess");
    user.run("chess review --out one.sgf").failed(2, "cannot hold chess");
}

#[test]
fn an_export_of_nothing_replaces_nothing() {
    let user = User::of_the_club();
    for (name, filter) in
        [("backup", "--game tetris"), ("backup", "--last 0"), ("b.sgf", "--imported")]
    {
        user.write(name, "precious");
        user.run(&format!("history export --out {name} --force {filter}"))
            .failed(1, "nothing was written");
        assert_eq!(user.read(name), "precious");
    }
}

#[test]
fn an_export_is_of_one_moment_and_keeps_nobody_waiting() {
    const GAMES: usize = 1_000;
    let user = User::new();
    user.pipe(
        "history import",
        (0..GAMES).map(|n| format!("[Round \"{n}\"]\n1. e4 *\n")).collect::<String>(),
    );
    // It cannot get past the pipe's buffer until that is read.
    let mut export = user.start("history export");
    export.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    assert_eq!(user.json("history delete --all --force")[0]["deleted"], GAMES);
    user.pipe("history import", CLUB_GAMES);
    let ran = Ran::of(export);
    assert_eq!((ran.status, ran.out.lines().count()), (Some(0), GAMES + 1));
}

#[test]
fn a_line_of_too_many_values_is_refused_and_the_next_is_read() {
    let (header, games) = EXPORT_VERSION_1.split_once('\n').unwrap();
    let file = format!("{header}\n{{\"moves\":[{}0]}}\n{games}", "0,".repeat(3_000_000));
    let ran = User::new().pipe("history import", file);
    ran.failed(1, "line 2: a line of an export may hold");
    assert!(ran.out.starts_with("Added 5 games"));
}

#[test]
fn a_chess_rating_in_an_export_of_version_1_moves_with_the_levels_once() {
    let (first, second) = (User::new(), User::new());
    let rating = r#"{"person":"Ann","game":"chess","time":1,"rating":950.0}"#;
    first.pipe("history import", format!("{EXPORT_VERSION_1}{rating}\n"));
    second.pipe("history import", first.run("history export").out);
    for user in [first, second] {
        assert_eq!(user.json("scores chess --player Ann")[0]["rating"].as_f64(), Some(800.0));
    }
}
