//! A queue between threads whose reader is woken only for what cannot wait.
//!
//! Waking a thread for each line of an engine's commentary would be much of a referee's work.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TryRecvError, TrySendError};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

/// Unread items beyond these make the sender wait.
const BACKLOG: usize = 256;

#[derive(Default)]
struct Bell {
    rung: Mutex<bool>,
    heard: Condvar,
}

/// The sending end.
#[derive(Clone)]
pub struct Post<T> {
    items: SyncSender<T>,
    bell: Arc<Bell>,
}

/// The receiving end.
pub struct Inbox<T> {
    items: Receiver<T>,
    bell: Arc<Bell>,
}

pub fn inbox<T>() -> (Post<T>, Inbox<T>) {
    let ((sender, receiver), bell) = (mpsc::sync_channel(BACKLOG), Arc::<Bell>::default());
    (Post { items: sender, bell: bell.clone() }, Inbox { items: receiver, bell })
}

impl<T> Post<T> {
    /// Leaves `item` for when the reader next looks. Nothing if the reader has gone.
    pub fn leave(&self, item: T) -> Option<()> {
        match self.items.try_send(item) {
            Err(TrySendError::Full(item)) => {
                self.ring();
                self.items.send(item).ok()
            }
            sent => sent.ok(),
        }
    }

    /// Leaves `item`, and wakes the reader.
    pub fn deliver(&self, item: T) -> Option<()> {
        self.leave(item).inspect(|()| self.ring())
    }

    fn ring(&self) {
        *self.bell.rung.lock().unwrap_or_else(PoisonError::into_inner) = true;
        self.bell.heard.notify_one();
    }
}

impl<T> Inbox<T> {
    /// The oldest item. One that was only left may take all of `patience` to be noticed.
    pub fn next(&self, patience: Duration) -> Result<T, RecvTimeoutError> {
        let mut rung = self.bell.rung.lock().unwrap_or_else(PoisonError::into_inner);
        *rung = false;
        let item = self.items.try_recv().or_else(|error| {
            if error == TryRecvError::Empty {
                drop(self.bell.heard.wait_timeout_while(rung, patience, |rung| !*rung));
            }
            self.items.try_recv()
        });
        item.map_err(|error| match error {
            TryRecvError::Empty => RecvTimeoutError::Timeout,
            TryRecvError::Disconnected => RecvTimeoutError::Disconnected,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_the_backlog_arrives_in_order() {
        const LAST: usize = 4 * BACKLOG;
        let (post, inbox) = inbox();
        std::thread::spawn(move || {
            (0..LAST).try_for_each(|item| post.leave(item)).and(post.deliver(LAST))
        });
        let looks = std::iter::repeat_with(|| inbox.next(Duration::from_millis(20)));
        let items = looks.take_while(|look| *look != Err(RecvTimeoutError::Disconnected)).flatten();
        assert!(items.eq(0..=LAST));
    }
}
