//! Signals and hang-ups, as events.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
use signal_hook::iterator::{Handle, Signals};

use super::Event;

/// Listens until dropped.
pub(super) struct Listener(Handle);

impl Listener {
    pub fn start(events: &Sender<Event>) -> io::Result<Self> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        let listener = Self(signals.handle());
        let (signalled, hung_up) = (events.clone(), events.clone());
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                signalled.send(match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Continued,
                    _ => Event::Exit,
                })
            })
        });
        thread::spawn(move || wait_for_hang_up().then(|| hung_up.send(Event::Exit)));
        Ok(listener)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// Not every process is sent SIGHUP when its terminal goes.
fn wait_for_hang_up() -> bool {
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Stops the process as Ctrl-Z does, and returns when it is continued.
pub(super) fn stop() {
    // If it cannot be stopped, the player finds the game paused instead.
    let _ = signal_hook::low_level::raise(SIGSTOP);
}
