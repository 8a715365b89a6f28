//! The commands that answer and exit, run as a user or a script runs them.

mod analyze;
mod export;
mod history;
mod input;
mod manual;
mod notes;
mod nothing_lost;
mod perfect_clears;
mod review;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
const CLUB_GAMES: &str = include_str!("fixtures/club.pgn");
/// Every later version must import this whole.
const EXPORT_VERSION_1: &str = include_str!("fixtures/export-1.jsonl");

/// What `history import --json` prints last.
fn counts(added: usize, duplicates: usize, refused: usize) -> Value {
    json!({"added": added, "duplicates": duplicates, "refused": refused})
}

/// A user with a data folder of their own, which is also where commands run.
struct User(TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    errors: String,
}

impl User {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A user who has imported [`CLUB_GAMES`].
    fn of_the_club() -> Self {
        let user = Self::new();
        assert_eq!(user.pipe("history import", CLUB_GAMES).status, Some(0));
        user
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn start(&self, words: &str) -> Child {
        self.spawn(&mut Command::new(PARLOR), words)
    }

    fn spawn(&self, command: &mut Command, words: &str) -> Child {
        command.env("LANGUAGE", "en");
        command.args(words.split(' ')).env("PARLOR_HOME", self.0.path()).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn pipe(&self, words: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.start(words);
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        Ran::of(child)
    }

    fn run(&self, words: &str) -> Ran {
        self.pipe(words, "")
    }

    /// The objects that a command prints, which must succeed.
    fn json(&self, words: &str) -> Vec<Value> {
        let ran = self.run(&format!("{words} --json"));
        assert_eq!(ran.status, Some(0), "{words}: {}{}", ran.out, ran.errors);
        ran.objects()
    }
}

impl Ran {
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
    }

    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn failed(&self, status: i32, cause: &str) {
        assert!(
            self.status == Some(status) && self.errors.contains(cause),
            "{:?}: {}",
            self.status,
            self.errors
        );
    }
}
