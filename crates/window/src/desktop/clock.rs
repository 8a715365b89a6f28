//! The time that the flow is told.

use std::time::{Duration, Instant};

/// The first frames compile shaders and draw glyphs; by this one the player can see the game.
const FIRST_SEEN_FRAME: u64 = 2;

/// Stands still while the window is opening, so that no countdown or chess clock runs unseen.
#[derive(Default)]
pub(crate) struct Clock {
    standing_since: Option<Instant>,
    lost: Duration,
}

impl Clock {
    /// A clock that waits for the window.
    pub fn standing() -> Self {
        Self { standing_since: Some(Instant::now()), lost: Duration::ZERO }
    }

    pub fn now(&self) -> Instant {
        self.standing_since.unwrap_or_else(|| Instant::now() - self.lost)
    }

    /// Starts once enough frames are drawn, and says whether it runs.
    pub fn runs_at(&mut self, frame: u64) -> bool {
        if let Some(since) = self.standing_since.take_if(|_| frame >= FIRST_SEEN_FRAME) {
            self.lost = since.elapsed();
        }
        self.standing_since.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_taken_to_open_the_window_is_not_counted() {
        const OPENING: Duration = Duration::from_millis(20);
        let mut clock = Clock::standing();
        let start = clock.now();
        std::thread::sleep(OPENING);
        assert!(!clock.runs_at(0) && clock.now() == start);
        assert!(clock.runs_at(FIRST_SEEN_FRAME) && clock.now() >= start);
        assert!(clock.now().elapsed() >= OPENING);
    }
}
