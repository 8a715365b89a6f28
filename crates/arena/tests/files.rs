//! What a match must never write over. The commands' own tests cover resuming and merging.

use std::fs;
use std::path::{Path, PathBuf};

use parlor_arena::{
    Adjudication, Archive, Entrant, Field, Match, MatchError, Openings, Pace, Plan, Shard, Venue,
    merge,
};
use parlor_base::{GameKind, Stop};
use parlor_chess::ChessGame;
use parlor_protocol::host::HostOptions;
use tempfile::TempDir;

/// Plays or resumes a match of two short games of chess.
fn play(out: &Path) -> Result<(), MatchError> {
    let field = Field::chess(ChessGame::new(), &Openings::Seeded)?;
    let entrant = |name: &str| Entrant {
        name: name.to_owned(),
        bot: "random".to_owned(),
        pace: Pace::default(),
        threads: 1,
        options: Vec::new(),
    };
    let plan = Plan {
        adjudication: Adjudication { max_moves: Some(2), ..Adjudication::default() },
        ..Plan::new(GameKind::Chess, field.description(), ["A", "B"].map(entrant).into(), 2, 1)
    };
    let archive = Archive::open(out, plan.game, false)?;
    let venue = Venue { jobs: 1, host: HostOptions::default(), stop: Stop::default() };
    Match::new(&field, plan, Shard::WHOLE, Some(archive))?.play(&venue, &mut |_, _| {}).map(drop)
}

/// The folder, the PGN and the journal of a finished match.
fn finished_match() -> (TempDir, PathBuf, PathBuf) {
    let folder = TempDir::new().unwrap();
    let [pgn, journal] = ["games.pgn", "games.pgn.match"].map(|name| folder.path().join(name));
    play(&pgn).unwrap();
    (folder, pgn, journal)
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_merge_writes_neither_of_its_files_over_a_journal_that_it_reads() {
    let (_folder, pgn, journal) = finished_match();
    let before = read(&journal);
    for out in [&pgn, &journal] {
        let merged = merge(std::slice::from_ref(&pgn), Some(out), true);
        assert!(matches!(merged, Err(MatchError::Usage(_))), "{merged:?}");
        assert_eq!(read(&journal), before);
    }
}

#[test]
fn pgn_that_was_edited_is_refused_even_if_it_did_not_grow() {
    let (_folder, pgn, _) = finished_match();
    for edited in [read(&pgn).replace("Parlor match", "My own match"), "1. e4 *".to_owned()] {
        fs::write(&pgn, &edited).unwrap();
        assert!(play(&pgn).unwrap_err().to_string().contains("did not write"));
        assert_eq!(read(&pgn), edited);
    }
}

#[test]
fn games_that_ended_out_of_order_resume_whether_or_not_the_pgn_was_sorted() {
    let (_folder, pgn, journal) = finished_match();
    let (sorted, lines) = (read(&pgn), read(&journal));
    let (first, second) = sorted.split_at(sorted.rfind("[Event").unwrap());
    for games in [[second, first].concat(), sorted.clone()] {
        fs::write(&journal, String::from_iter(lines.split_inclusive('\n').rev())).unwrap();
        fs::write(&pgn, games).unwrap();
        play(&pgn).unwrap();
        assert_eq!((read(&pgn), read(&journal)), (sorted.clone(), lines.clone()));
    }
}

#[test]
fn deleting_the_pgn_gives_up_a_journal_but_no_other_file_of_its_name() {
    let (_folder, pgn, journal) = finished_match();
    fs::write(&journal, read(&journal).replace(r#""name":"A""#, r#""name":"C""#)).unwrap();
    assert!(play(&pgn).unwrap_err().to_string().contains("another match"));
    fs::remove_file(&pgn).unwrap();
    play(&pgn).unwrap();

    fs::remove_file(&pgn).unwrap();
    fs::write(&journal, "my notes").unwrap();
    assert!(play(&pgn).unwrap_err().to_string().contains("--force"));
    assert_eq!((read(&journal).as_str(), pgn.exists()), ("my notes", false));
}
