//! The stack of activities, and the surface that front ends drive.

mod dialog;
mod help;
mod input;

use std::time::Duration;

use parlor_base::InputError;
use parlor_store::Store;
use web_time::{Instant, SystemTime};

use crate::activity::{Activity, Handled, Prompt};
use crate::context::{Context, Navigation};
use crate::platform::Platform;
use crate::view::{Button, Screen, TypedLine, View};
use crate::{Action, Command, FrontEnd, Interruption, Launch, Start, open};

/// A deadline missed by this much means that the program was not running.
const STALL: Duration = Duration::from_millis(1500);

/// All of Parlor but the screen: commands go in, views come out.
///
/// A front end calls [`App::tick`] when woken and at [`App::next_deadline`], and draws
/// [`App::view`] after each tick or command. Dropping the app saves whatever is open.
pub struct App {
    stack: Vec<Box<dyn Activity>>,
    cx: Context,
    typed: String,
    last_wall_time: SystemTime,
}

impl App {
    /// Opens the store, the settings and the first screen.
    pub fn new(
        launch: Launch,
        platform: impl Platform + 'static,
        now: Instant,
    ) -> Result<Self, InputError> {
        let mut cx = Context::new(&launch, Box::new(platform), now)?;
        if launch.front_end == FrontEnd::Browser {
            cx.introduce_browser(launch.language);
        }
        let mut stack = vec![open::activity(Start::Menu.into(), &mut cx)?];
        if !matches!(launch.start, Start::Menu) {
            stack.push(open::activity(launch.start.into(), &mut cx)?);
        }
        let mut app = Self { stack, cx, typed: String::new(), last_wall_time: SystemTime::now() };
        app.settle();
        Ok(app)
    }

    /// Sets, once, what workers call when a tick is due. It is called at once too.
    pub fn set_waker(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.cx.waker.set(wake);
    }

    /// Acts on something that the player did at `now`.
    pub fn handle(&mut self, command: Command, now: Instant) {
        if command == Command::Interrupt(Interruption::Stalled) {
            self.interrupt(Interruption::Stalled);
        }
        self.tick(now);
        if let Err(error) = self.route(command) {
            self.cx.complain(error);
        }
        self.settle();
        if let Some(draft) = self.cx.draft.take() {
            self.typed = draft;
        }
    }

    /// Catches up with the time and with the bots.
    pub fn tick(&mut self, now: Instant) {
        let now = now.max(self.cx.now);
        let wall_time = SystemTime::now();
        let wall_elapsed = wall_time.duration_since(self.last_wall_time).unwrap_or_default();
        // On some systems `Instant` stands still while the machine sleeps.
        let slept = wall_elapsed > now - self.cx.now + 10 * STALL;
        if self.next_deadline().is_some_and(|due| slept || now > due.max(self.cx.now) + STALL) {
            self.interrupt(Interruption::Stalled);
        }
        (self.cx.now, self.last_wall_time) = (now, wall_time);
        self.settle();
    }

    /// When to tick next if nothing else happens. With `None`, an idle screen costs nothing.
    pub fn next_deadline(&self) -> Option<Instant> {
        self.stack.last()?.next_deadline(&self.cx)
    }

    /// What to show, as of the last tick or command.
    pub fn view(&self) -> View {
        let top = self.top();
        let mut page = top.page(&self.cx);
        if let Screen::Board(screen) = &mut page.screen
            && !self.cx.settings.look.stone_numbers
        {
            screen.board.hide_stone_numbers();
        }
        let button =
            |action: Action| Button { action, label: action.label(), key: self.key_for(action) };
        let entry = top.prompt(&self.cx).map(|asked| {
            let is_move = matches!(asked, Prompt::Move(_));
            let (Prompt::Move(prompt) | Prompt::Text(prompt)) = asked;
            TypedLine { prompt, text: self.typed.clone(), is_move }
        });
        View {
            title: page.title,
            screen: page.screen,
            sidebar: page.sidebar,
            buttons: self.offered().into_iter().map(button).collect(),
            notice: self.cx.notice.clone(),
            warning: self.cx.warning(),
            entry,
            dialog: self.cx.question.as_ref().map(|question| question.dialog.clone()),
            busy: top.is_busy(),
            look: self.cx.settings.look,
        }
    }

    /// For each screen above the first, what [`Command::OpenAddress`] would open it by.
    pub fn trail(&self) -> Vec<Option<String>> {
        self.stack.iter().skip(1).map(|activity| activity.address()).collect()
    }

    /// For a platform that runs its transfers on the one connection that it has.
    pub fn store(&self) -> &Store {
        &self.cx.store
    }

    /// Text that the player asked to have on the clipboard, once.
    pub fn take_copied(&mut self) -> Option<String> {
        self.cx.copied.take()
    }

    /// Whether the player has left. Everything is saved by then.
    pub fn is_closed(&self) -> bool {
        self.cx.closed
    }

    fn top(&self) -> &dyn Activity {
        self.stack.last().expect("the last activity is never removed").as_ref()
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut dyn Activity, &mut Context) -> T) -> T {
        act(
            self.stack.last_mut().expect("the last activity is never removed").as_mut(),
            &mut self.cx,
        )
    }

    fn interrupt(&mut self, why: Interruption) {
        self.with_top(|top, cx| top.interrupt(why, cx));
    }

    /// Follows the activities' requests, ticking each that comes to the top.
    fn settle(&mut self) {
        while !self.cx.closed {
            if self.cx.navigation.is_none() {
                self.with_top(|top, cx| top.tick(cx));
            }
            if self.cx.navigation.is_none() {
                break;
            }
            if let Err(error) = self.navigate() {
                self.cx.complain(error);
            }
        }
    }

    /// Goes where the top activity has asked to go, if anywhere.
    fn navigate(&mut self) -> Handled {
        let Some(navigation) = self.cx.navigation.take() else { return Ok(()) };
        self.typed.clear();
        match navigation {
            Navigation::Open(destination) => {
                let activity = open::activity(destination, &mut self.cx)?;
                self.with_top(|top, cx| top.covered(cx));
                self.stack.push(activity);
            }
            Navigation::Replace(destination) => {
                let activity = open::activity(destination, &mut self.cx)?;
                self.with_top(|top, cx| top.leave(cx));
                self.stack.pop();
                self.stack.push(activity);
            }
            Navigation::Back if self.stack.len() == 1 => self.close(),
            Navigation::Back => {
                self.with_top(|top, cx| top.leave(cx));
                self.stack.pop();
                self.with_top(|top, cx| top.uncovered(cx));
            }
        }
        Ok(())
    }

    fn close(&mut self) {
        if !std::mem::replace(&mut self.cx.closed, true) {
            self.stack.iter_mut().rev().for_each(|activity| activity.leave(&mut self.cx));
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.close();
    }
}
