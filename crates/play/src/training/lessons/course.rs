//! The list of lessons, and how far the player has come in each.

use std::path::{Path, PathBuf};

use parlor_base::{GameName, InputError, Message, message};
use parlor_catalog::Listing;
use parlor_store::Progress;
use parlor_words::tr;
use serde::{Deserialize, Serialize};

use super::screen::LessonScreen;
use super::{Lesson, file, is_lesson};
use crate::activity::{Handled, Opened};
use crate::context::{Context, refusal};
use crate::form::{Form, Menu};
use crate::text_prompt::ask_for_file;
use crate::transfer::Source;
use crate::view::MenuItem;

const PREFIX: &str = "lesson ";
const LARGEST_FILE: u64 = 1 << 20;
const FAULTS_TOLD: usize = 5;

/// How many steps of a lesson are behind a player.
#[derive(Serialize, Deserialize)]
struct Reached {
    steps: usize,
}

struct Course {
    game: &'static Listing,
    lessons: Vec<Lesson>,
    /// The steps done, for each lesson.
    done: Vec<usize>,
}

/// The lessons in `files`, or without any the game's own.
pub(crate) fn open(game: GameName, files: &[PathBuf], cx: &mut Context) -> Opened {
    let game = parlor_catalog::find(game)?;
    let own = super::shipped(game).filter(|_| files.is_empty());
    let own = own.map(|(name, text)| (Path::new(name), Ok(text)));
    let (mut lessons, mut faults) = (Vec::new(), Vec::<Message>::new());
    for (path, text) in own.chain(files.iter().map(|path| (path.as_path(), text_of(path, cx)))) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let (lesson, errors) =
            text.map_or_else(|error| (None, vec![error]), |text| file::read(game, &name, &text));
        lessons.extend(lesson);
        faults.extend(
            errors.iter().map(|error| message!("lesson-fault", file = path.display(), error)),
        );
    }
    let count = faults.len();
    let told = faults
        .into_iter()
        .take(FAULTS_TOLD)
        .reduce(|first, second| message!("two-clauses", first, second));
    let complaint = told.map(|faults| message!("lesson-faults", count, faults));
    if lessons.is_empty() {
        return Err(complaint.unwrap_or_else(|| message!("lesson-none", game = game.title)).into());
    }
    complaint.into_iter().for_each(|complaint| cx.complain(complaint));
    Ok(Menu::boxed(Course { game, lessons, done: Vec::new() }, cx))
}

fn text_of(path: &Path, cx: &Context) -> Result<String, InputError> {
    Source::File(path.to_owned()).open(cx.files())?.read_tidied(LARGEST_FILE).map_err(refusal)
}

fn steps_done(game: GameName, lesson: &Lesson, cx: &Context) -> usize {
    let key = format!("{PREFIX}{}", lesson.name);
    let stored = cx.store.progress::<Reached>(&cx.player, game, &key).unwrap_or_default();
    let own = stored.iter().find(|progress| progress.key == key);
    own.map_or(0, |progress| progress.state.steps.min(lesson.steps.len()))
}

/// Notes that the step numbered `index` from 0 is done, if all before it are.
pub(super) fn note_step(game: GameName, lesson: &Lesson, index: usize, cx: &mut Context) {
    if steps_done(game, lesson, cx) == index {
        let (key, state) = (format!("{PREFIX}{}", lesson.name), Reached { steps: index + 1 });
        cx.saved(cx.store.save_progress(&cx.player, game, &Progress { key, due: None, state }));
    }
}

impl Course {
    fn is_finished(&self, index: usize) -> bool {
        self.done[index] == self.lessons[index].steps.len()
    }
}

impl Form for Course {
    /// A lesson, or else the row that asks for a file.
    type Row = Option<usize>;

    fn title(&self) -> String {
        tr!("lesson-course-title", game = self.game.title)
    }

    fn game(&self) -> Option<GameName> {
        Some(self.game.name)
    }

    fn address(&self) -> Option<String> {
        Some(format!("{}/learn", self.game.name))
    }

    fn rows(&self, _: &Context) -> Vec<(Option<usize>, MenuItem)> {
        let next = (0..self.lessons.len()).find(|&index| !self.is_finished(index)).map(|index| {
            let item = MenuItem::of(message!("lesson-next")).made_primary();
            (Some(index), MenuItem { value: Some(self.lessons[index].title.clone()), ..item })
        });
        let all = self.lessons.iter().enumerate().map(|(index, lesson)| {
            let value = match self.done[index] {
                0 => None,
                _ if self.is_finished(index) => Some(tr!("lesson-done")),
                done => Some(tr!("lesson-part-done", done, all = lesson.steps.len())),
            };
            (
                Some(index),
                MenuItem {
                    value,
                    starts_group: index == 0,
                    ..MenuItem::link(&lesson.title, &lesson.about)
                },
            )
        });
        let file = (None, MenuItem::of(message!("lesson-from-file")).in_new_group());
        next.into_iter().chain(all).chain([file]).collect()
    }

    fn activate(&mut self, row: Option<usize>, _: i32, cx: &mut Context) -> Handled {
        let game = self.game.name;
        let Some(index) = row else {
            ask_for_file(message!("lesson-from-file"), cx, move |path, cx| {
                open(game, &[path.into()], cx)
            });
            return Ok(());
        };
        let step = if self.is_finished(index) { 0 } else { self.done[index] };
        cx.open(LessonScreen::boxed(game, self.lessons[index].clone(), step));
        Ok(())
    }

    fn take_file(&self, path: &Path, cx: &mut Context) -> Option<Handled> {
        is_lesson(path).then(|| open(self.game.name, &[path.into()], cx).map(|own| cx.open(own)))
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.done =
            self.lessons.iter().map(|lesson| steps_done(self.game.name, lesson, cx)).collect();
    }
}
