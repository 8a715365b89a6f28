//! Signals and hang-ups, as events.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

// In a container, a session or group that began outside has the id 0, which rustix cannot hold.
use nix::unistd::{getpgrp, getsid, tcgetpgrp};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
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

/// Whether a shell started the program as a job, and so could continue it.
pub(super) fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

pub(super) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Stops the whole job, as Ctrl-Z does, so that a script around the program stops too.
pub(super) fn stop() {
    // A process may always signal its own group.
    let _ = kill_current_process_group(Signal::STOP);
}
