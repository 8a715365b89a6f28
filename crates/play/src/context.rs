//! What all activities share, and their way of asking the app for things.

use parlor_base::{
    BotError, BotSpec, GameName, InputError, Limits, Message, Participant, Record, Rng, message,
    text,
};
use parlor_store::{Filter, GameId, SettingsError, Store, StoreError};
use parlor_words::{Language, tr};
use web_time::{Instant, SystemTime};

use crate::activity::{Activity, Handled};
use crate::analysis::Visit;
use crate::platform::{Job, Platform, Waker, Worker};
use crate::settings::Settings;
use crate::transfer::{Files, Report, Transfer};
use crate::view::{Dialog, Notice};
use crate::work::{Answer, Request, Task};
use crate::{Action, FrontEnd, Launch, Start};

const LAST_PLAYER: &str = "last player";
/// Where the store keeps the settings, on a platform that has no file for them.
const SETTINGS: &str = "settings";
const LONGEST_NAME: usize = 40;

/// A change to the stack of activities, made once the present call returns.
pub(crate) enum Navigation {
    Open(Destination),
    Replace(Destination),
    Back,
}

/// Where to go. Screens name one another by this, so that only the app need know them all.
pub(crate) enum Destination {
    Start(Start),
    /// The review of a record, which is stored as that game if it has a number.
    Review(Box<Record>, Option<GameId>),
    Board(Box<Visit>),
    History(Box<Filter>),
    Ready(Box<dyn Activity>),
}

impl From<Start> for Destination {
    fn from(start: Start) -> Self {
        Self::Start(start)
    }
}

impl From<Visit> for Destination {
    fn from(visit: Visit) -> Self {
        Self::Board(Box::new(visit))
    }
}

impl From<Box<dyn Activity>> for Destination {
    fn from(activity: Box<dyn Activity>) -> Self {
        Self::Ready(activity)
    }
}

parlor_base::messages! {
    /// What was put on the clipboard.
    pub(crate) enum Copied {
        Position = "flow-copied-position",
        Game = "flow-copied-game",
        Link = "flow-copied-link",
        Fumen = "flow-copied-fumen",
    }
}

/// An open dialog.
pub(crate) struct Question {
    pub dialog: Dialog,
    /// Passed to [`Activity::answered`]; without it the answer only closes the dialog.
    pub about: Option<Action>,
}

pub(crate) struct Context {
    /// The time of the present command or tick. Activities read no other clock.
    pub now: Instant,
    pub front_end: FrontEnd,
    /// Whether the front end reports key releases.
    pub key_releases: bool,
    /// In memory if the real one cannot be used.
    pub store: Store,
    pub settings: Settings,
    /// Empty for the player who never gave a name.
    pub player: String,
    pub waker: Waker,
    pub notice: Option<Notice>,
    pub question: Option<Question>,
    pub navigation: Option<Navigation>,
    pub copied: Option<String>,
    /// Text to put on the line being typed, for the player to change.
    pub draft: Option<String>,
    /// The engine that the player chose for a game's analysis boards.
    pub analyst: Option<(GameName, BotSpec)>,
    pub closed: bool,
    platform: Box<dyn Platform>,
    has_own_store: bool,
    store_trouble: Option<StoreError>,
    settings_trouble: Option<String>,
    next_seed: u64,
}

impl Context {
    pub fn new(
        launch: &Launch,
        platform: Box<dyn Platform>,
        now: Instant,
    ) -> Result<Self, InputError> {
        let store = platform.store();
        let (settings, faults) = platform
            .settings_file()
            .map_or_else(|| (stored_settings(store.as_ref().ok()), None), |file| file.load());
        let mut cx = Self {
            now,
            front_end: launch.front_end,
            key_releases: false,
            has_own_store: store.is_ok(),
            store_trouble: store.as_ref().err().cloned(),
            store: store.unwrap_or_else(|_| Store::in_memory()),
            settings_trouble: faults.map(unused),
            settings,
            player: String::new(),
            waker: Waker::default(),
            notice: None,
            question: None,
            navigation: None,
            copied: None,
            draft: None,
            analyst: None,
            closed: false,
            platform,
            next_seed: launch.seed.unwrap_or_else(Rng::fresh_seed),
        };
        cx.player = match &launch.player {
            Some(name) => checked_name(name)?,
            None => cx.recall(LAST_PLAYER).unwrap_or_default(),
        };
        Ok(cx)
    }

    /// Takes up the reader's language, and tells a first visitor where games are kept.
    pub fn introduce_browser(&mut self, language: Option<Language>) {
        const VISITED: &str = "visited";
        language.unwrap_or_else(|| self.settings.look.language.language()).adopt();
        if self.has_own_store && self.recall(VISITED).is_none() {
            self.remember(VISITED, "yes");
            self.tell(tr!("browser-keeps-games"));
        }
    }

    /// Has the platform show its own way to pick a file, and says whether it has one.
    pub fn pick_file(&self) -> bool {
        self.platform.pick_file()
    }

    /// A link to `address`, where the program has a place on the web.
    pub fn link_to(&self, address: &str) -> Option<String> {
        self.platform.site().map(|site| format!("{site}#{address}"))
    }

    /// Whether nothing can run on time or be redrawn.
    pub fn is_plain(&self) -> bool {
        self.front_end == FrontEnd::Plain
    }

    /// The seed for a new game.
    pub fn seed(&mut self) -> u64 {
        let following = Rng::new(self.next_seed).next_u64() >> 32;
        std::mem::replace(&mut self.next_seed, following)
    }

    /// Seconds since 1970, for records.
    pub fn date(&self) -> i64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
    }

    /// The player, as a record names them.
    pub fn person(&self) -> Participant {
        Participant::Person(self.player.clone())
    }

    /// The player's name; and for one who never gave any, their name in imported games.
    pub fn own_names(&self) -> Vec<String> {
        let imported = crate::library::remembered_player(&self.store).ok().flatten();
        let imported = imported.filter(|name| self.player.is_empty() && !name.is_empty());
        std::iter::once(self.player.clone()).chain(imported).collect()
    }

    /// Makes `name` the player, now and the next time.
    pub fn switch_player(&mut self, name: &str) -> Handled {
        self.player = checked_name(name)?;
        if !self.player.is_empty() {
            self.saved(self.store.add_person(&self.player));
        }
        self.remember(LAST_PLAYER, &self.player.clone());
        Ok(())
    }

    /// A worker of its own, for a bot that is to be asked many times.
    pub fn worker(&self) -> Box<dyn Worker> {
        self.platform.worker(&self.waker)
    }

    /// Has a worker do one task.
    pub fn start(&self, game: GameName, task: Task, limits: Limits) -> Box<dyn Job<Answer>> {
        self.worker().start(Request { game, task, limits })
    }

    pub fn files(&self) -> &dyn Files {
        self.platform.as_ref()
    }

    /// Starts an import or an export.
    pub fn transfer(&self, transfer: Transfer) -> Result<Box<dyn Job<Report>>, InputError> {
        if !self.has_own_store {
            return Err(message!("transfer-no-database").into());
        }
        self.platform.transfer(transfer, &self.store, &self.waker).map_err(refusal)
    }

    /// Shows a message until the next command.
    pub fn tell(&mut self, message: impl Into<String>) {
        self.notice = Some(Notice { text: message.into(), is_error: false });
    }

    /// Shows an error that no command of the player's caused.
    pub fn complain(&mut self, error: impl ToString) {
        self.notice = Some(Notice { text: error.to_string(), is_error: true });
    }

    /// Says why the bot called `name` has lost its game.
    pub fn announce_forfeit(&mut self, name: &str, error: &BotError) {
        let cause = error.to_string();
        self.complain(match &error.last_lines[..] {
            [] => tr!("flow-forfeit", name, cause),
            lines => tr!("flow-forfeit-with-output", name, cause, output = lines.join(" | ")),
        });
    }

    /// Asks yes ([`YES`]) or no. Escape says no.
    pub fn confirm(&mut self, about: Action, title: impl Into<String>) {
        let choices = vec![tr!("flow-yes"), tr!("flow-no")];
        let dialog = Dialog { title: title.into(), choices, ..Dialog::default() };
        self.question = Some(Question { dialog, about: Some(about) });
    }

    /// Asks for one of `choices`. One more, which Escape gives, calls it off.
    pub fn choose(&mut self, about: Action, title: String, mut choices: Vec<String>) {
        choices.push(tr!("flow-cancel"));
        let dialog = Dialog { title, choices, ..Dialog::default() };
        self.question = Some(Question { dialog, about: Some(about) });
    }

    /// [`Context::confirm`] for what cannot be undone: a stray Enter says no.
    pub fn confirm_loss(&mut self, about: Action, title: impl Into<String>) {
        self.confirm(about, title);
        self.question.iter_mut().for_each(|question| question.dialog.selected = YES + 1);
    }

    /// Puts `text` on the clipboard and says so; line by line, it is printed.
    pub fn copy(&mut self, copied: Copied, text: String) {
        if !self.is_plain() {
            self.tell(Message::from(copied).to_string());
        }
        self.copied = Some(text);
    }

    /// Puts `destination` above the present activity.
    pub fn open(&mut self, destination: impl Into<Destination>) {
        self.navigation = Some(Navigation::Open(destination.into()));
    }

    /// Puts `destination` in place of the present activity.
    pub fn replace(&mut self, destination: impl Into<Destination>) {
        self.navigation = Some(Navigation::Replace(destination.into()));
    }

    /// Closes the present activity.
    pub fn back(&mut self) {
        self.navigation = Some(Navigation::Back);
    }

    /// The value of a write to the store. A failure becomes the lasting warning, and play goes on.
    pub fn saved<T>(&mut self, written: Result<T, StoreError>) -> Option<T> {
        if self.has_own_store {
            self.store_trouble = written.as_ref().err().cloned();
        }
        written.ok()
    }

    /// Keeps a small choice for next time.
    pub fn remember(&mut self, key: &str, value: &str) {
        self.saved(self.store.remember(key, value));
    }

    pub fn recall(&self, key: &str) -> Option<String> {
        self.store.recall(key).ok().flatten()
    }

    /// Changes the settings, and their file if it can be written.
    ///
    /// `change` is also applied to the file as it is now, so it must set nothing but what changes.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Some(file) = self.platform.settings_file() {
            let written = file.change(|settings: &mut Settings| change(settings));
            self.settings_trouble = match written {
                Ok(_) => file.load::<Settings>().1.map(unused),
                Err(error) => Some(tr!("flow-settings-unsaved", cause = error.to_string())),
            };
        } else if let Ok(text) = serde_json::to_string(&self.settings) {
            self.remember(SETTINGS, &text);
        }
    }

    pub fn warning(&self) -> Option<String> {
        match (&self.store_trouble.as_ref().map(unsaved), &self.settings_trouble) {
            (Some(store), Some(settings)) => Some(tr!("flow-two-troubles", store, settings)),
            (store, settings) => store.clone().or_else(|| settings.clone()),
        }
    }
}

/// The first choice of [`Context::confirm`].
pub(crate) const YES: usize = 0;

/// Any failure, as a refusal to show the player.
pub(crate) fn refusal(error: impl ToString) -> InputError {
    InputError::new(error.to_string())
}

fn stored_settings(store: Option<&Store>) -> Settings {
    let text = store.and_then(|store| store.recall(SETTINGS).ok().flatten());
    text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

fn unsaved(error: &StoreError) -> String {
    tr!("flow-games-unsaved", cause = error.to_string())
}

fn unused(faults: SettingsError) -> String {
    tr!("flow-settings-faulty", faults = faults.to_string())
}

fn checked_name(name: &str) -> Result<String, InputError> {
    let name = text::printable(name).trim().to_owned();
    if name.chars().count() > LONGEST_NAME {
        return Err(message!("flow-name-too-long", longest = LONGEST_NAME).into());
    }
    Ok(name)
}
