//! The speaker of a build with MinGW, with which the sound library does not compile.

use crate::Sound;

pub(super) struct Speaker;

impl Speaker {
    pub fn new() -> Self {
        Self
    }

    pub fn play(&self, _: Sound) {}
}
