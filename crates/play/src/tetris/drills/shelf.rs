//! The list of drills, or of lessons: those that come with Parlor, and the player's own files.

use std::path::Path;

use parlor_base::{GameName, InputError, Message, message, text};
use parlor_tetris::TETRIS;
use parlor_tetris::training::{Lesson, MOST_FILE_BYTES, Opener, Progress, Puzzle};

use super::course::{self, Course};
use super::drill::Drill;
use crate::activity::{Handled, Opened};
use crate::context::{Context, refusal};
use crate::form::Form;
use crate::text_prompt::ask_for_file;
use crate::training::lessons::is_lesson;
use crate::transfer::Source;
use crate::view::MenuItem;

/// Makes a course of a file's name and its text.
type Reader = fn(&str, &str) -> Result<Course, InputError>;

/// What differs between the two lists.
struct Stock {
    title: Message,
    /// What to call one of its courses.
    kind: Message,
    /// The row that asks for a file.
    from_file: Message,
    /// The player's own, beside the settings.
    folder: &'static str,
    read: Reader,
}

pub(in crate::tetris) struct Shelf {
    stock: Stock,
    courses: Vec<Course>,
    progress: Progress,
}

impl Shelf {
    pub fn of_drills(cx: &mut Context) -> Self {
        let openers = Opener::shipped().iter().cloned().map(Course::Opener);
        let shipped = [Course::Finesse].into_iter().chain(Puzzle::ALL.map(Course::Puzzles));
        let stock = Stock {
            title: message!("drill-title"),
            kind: message!("kind-drill"),
            from_file: message!("drill-from-file"),
            folder: "tetris-openers",
            read: |key, text| Opener::read(key, text).map(Course::Opener),
        };
        Self::new(stock, shipped.chain(openers), cx)
    }

    pub fn of_lessons(cx: &mut Context) -> Self {
        let stock = Stock {
            title: message!("drill-lessons-title"),
            kind: message!("kind-tetris-lesson"),
            from_file: message!("lesson-from-file"),
            folder: "tetris-lessons",
            read: |key, text| Lesson::read(key, text).map(Course::Lesson),
        };
        Self::new(stock, Lesson::shipped().iter().cloned().map(Course::Lesson), cx)
    }

    /// A player's file takes the place of whatever is shipped under its name.
    fn new(stock: Stock, shipped: impl Iterator<Item = Course>, cx: &mut Context) -> Self {
        let mut courses: Vec<_> = shipped.collect();
        for course in own_files(&stock, cx) {
            match courses.iter_mut().find(|known| known.key() == course.key()) {
                Some(known) => *known = course,
                None => courses.push(course),
            }
        }
        Self { stock, courses, progress: Progress::default() }
    }

    pub fn find(&self, typed: &str) -> Result<Course, InputError> {
        let bare = |key: &str| text::typed(key).to_lowercase().replace([' ', '-', '_'], "");
        let found = self.courses.iter().find(|course| bare(course.key()) == bare(typed));
        found.cloned().ok_or_else(|| {
            let keys: Vec<_> = self.courses.iter().map(Course::key).collect();
            InputError::unknown(self.stock.kind.clone(), typed, &keys)
        })
    }
}

/// What the files in the player's folder hold. The first that is bad is complained of.
fn own_files(stock: &Stock, cx: &mut Context) -> Vec<Course> {
    let (mut courses, mut fault) = (Vec::new(), None);
    for path in cx.files().own(stock.folder).iter().filter(|path| is_lesson(path)) {
        match course_in(path, stock.read, cx) {
            Ok(course) => courses.push(course),
            Err(error) => _ = fault.get_or_insert(error),
        }
    }
    fault.into_iter().for_each(|fault| cx.complain(fault));
    courses
}

fn course_in(path: &Path, read: Reader, cx: &Context) -> Result<Course, InputError> {
    let mut file = Source::File(path.into()).open(cx.files())?;
    let text = file.read_tidied(MOST_FILE_BYTES as u64).map_err(refusal);
    text.and_then(|text| read(&path.file_stem().unwrap_or_default().to_string_lossy(), &text))
        .map_err(|error| message!("drill-bad-file", file = path.display(), error).into())
}

fn drill_of(path: &Path, read: Reader, cx: &mut Context) -> Opened {
    Drill::open(course_in(path, read, cx)?, None, cx)
}

impl Form for Shelf {
    /// A course, or else the row that asks for a file.
    type Row = Option<usize>;

    fn title(&self) -> String {
        self.stock.title.to_string()
    }

    fn game(&self) -> Option<GameName> {
        Some(TETRIS)
    }

    fn rows(&self, _: &Context) -> Vec<(Option<usize>, MenuItem)> {
        let first_opener =
            self.courses.iter().position(|course| matches!(course, Course::Opener(_)));
        let row = |(index, course): (usize, &Course)| {
            let ((name, about), value) = (course.words(), course.standing(&self.progress));
            (
                Some(index),
                MenuItem {
                    value,
                    starts_group: Some(index) == first_opener,
                    ..MenuItem::link(name, about)
                },
            )
        };
        let file = (None, MenuItem::of(self.stock.from_file.clone()).in_new_group());
        self.courses.iter().enumerate().map(row).chain([file]).collect()
    }

    fn activate(&mut self, row: Option<usize>, _: i32, cx: &mut Context) -> Handled {
        let Some(index) = row else {
            let read = self.stock.read;
            ask_for_file(self.stock.from_file.clone(), cx, move |path, cx| {
                drill_of(path, read, cx)
            });
            return Ok(());
        };
        Drill::open(self.courses[index].clone(), None, cx).map(|drill| cx.open(drill))
    }

    fn take_file(&self, path: &Path, cx: &mut Context) -> Option<Handled> {
        is_lesson(path).then(|| drill_of(path, self.stock.read, cx).map(|drill| cx.open(drill)))
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.progress = course::progress(cx);
    }
}
