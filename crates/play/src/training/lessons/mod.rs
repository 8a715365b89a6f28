//! Lessons: data files of short steps, each read or played on the board.

mod course;
mod file;
mod screen;
#[cfg(test)]
mod tests;

use std::path::Path;

use parlor_base::{Message, Shape};
use parlor_catalog::Listing;

pub(crate) use course::open;

use super::exercise::Exercise;

/// The ending of a lesson's file name.
pub const EXTENSION: &str = "toml";

/// Whether `path` is named as a lesson is, or an opener.
pub fn is_lesson(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION))
}

/// The lessons that come with `game`: each file's name, and its text in the reader's language.
pub fn shipped(game: &Listing) -> impl Iterator<Item = (&'static str, String)> {
    game.lessons.iter().map(|&(name, text)| (name, text.lines().map(worded).collect()))
}

/// A line of a shipped lesson, which has the key of a message wherever a teacher's has words.
fn worded(line: &str) -> String {
    match line.split_once(" = ") {
        Some((field @ ("title" | "about" | "say" | "done"), key)) => {
            let words = Message::keyed(key.trim_matches('"').to_owned()).to_string();
            format!("{field} = {}\n", toml::Value::String(words))
        }
        _ => format!("{line}\n"),
    }
}

#[derive(Clone)]
struct Lesson {
    /// Its file's name without the ending, by which progress is kept.
    name: String,
    title: String,
    about: String,
    steps: Vec<Step>,
}

#[derive(Clone)]
struct Step {
    say: String,
    /// What is said on success.
    done: String,
    marks: Vec<Shape>,
    exercise: Exercise,
}
