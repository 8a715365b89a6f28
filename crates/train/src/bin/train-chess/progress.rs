//! Progress on standard error: a bar on a terminal, and lines in a log.

use indicatif::{ProgressBar, ProgressStyle};

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(done: u64, total: u64) -> Self {
        let style = ProgressStyle::with_template("{bar:28} {pos}/{len} {eta} left  {wide_msg}");
        let style = style.expect("the template is valid");
        Self(ProgressBar::new(total).with_style(style).with_position(done))
    }

    pub fn report(&self, done: u64, message: String) {
        if self.0.is_hidden() {
            let (total, seconds) = (self.0.length().unwrap_or(0), self.0.elapsed().as_secs());
            eprintln!("{done}/{total} after {seconds} s: {message}");
        }
        self.0.set_position(done);
        self.0.set_message(message);
    }
}
