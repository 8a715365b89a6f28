//! What is heard: found by comparing one view with the next, and made from a few dying tones.

use std::f32::consts::TAU;

use parlor_base::GameResult;
use parlor_play::view::{BoardScreen, FieldView, Screen, View};

/// A short sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is named for what has happened")]
pub enum Sound {
    Move,
    Capture,
    Check,
    End,
    Refusal,
    Lock,
    Clear,
    GreatClear,
}

/// When a tone begins in seconds, its pitch, its loudness, and the seconds in which it falls to 1/e.
type Tone = (f32, f32, f32, f32);

impl Sound {
    /// The samples in a second.
    pub const RATE: u32 = 44_100;

    /// A knock is a few tones that are out of tune with each other and die at once.
    #[rustfmt::skip]
    fn tones(self) -> &'static [Tone] {
        match self {
            Self::Move => &[
                (0.0, 196.0, 0.3, 0.02), (0.0, 473.0, 0.16, 0.012),
                (0.0, 1230.0, 0.08, 0.005),
            ],
            Self::Capture => &[
                (0.0, 610.0, 0.18, 0.01), (0.0, 1710.0, 0.1, 0.005),
                (0.04, 165.0, 0.34, 0.028), (0.04, 437.0, 0.16, 0.012),
            ],
            Self::Check => &[
                (0.0, 196.0, 0.26, 0.02), (0.0, 473.0, 0.12, 0.012),
                (0.02, 880.0, 0.12, 0.07),
            ],
            Self::End => &[
                (0.0, 392.0, 0.16, 0.12), (0.11, 494.0, 0.16, 0.12),
                (0.22, 587.0, 0.16, 0.14),
            ],
            Self::Refusal => &[(0.0, 156.0, 0.2, 0.04), (0.09, 131.0, 0.2, 0.05)],
            Self::Lock => &[(0.0, 147.0, 0.24, 0.018), (0.0, 352.0, 0.08, 0.008)],
            Self::Clear => &[(0.0, 523.0, 0.14, 0.05), (0.05, 784.0, 0.14, 0.07)],
            Self::GreatClear => &[
                (0.0, 523.0, 0.13, 0.06), (0.05, 659.0, 0.13, 0.06),
                (0.1, 784.0, 0.13, 0.07), (0.15, 1047.0, 0.13, 0.11),
            ],
        }
    }

    /// One channel, from −1 to 1.
    pub fn samples(self) -> Vec<f32> {
        /// A tone is followed for so many of its falls, by when it cannot be heard.
        const FALLS: f32 = 6.0;
        /// A tone that began any faster would click.
        const RISE: f32 = 0.001;
        let ends = self.tones().iter().map(|&(start, .., fall)| start + FALLS * fall);
        let rate = Self::RATE as f32;
        let sample = |index: usize| {
            let tone = |&(start, pitch, loudness, fall): &Tone| {
                let age = (index as f32 / rate - start).max(0.0);
                loudness * (age / RISE).min(1.0) * (-age / fall).exp() * (TAU * pitch * age).sin()
            };
            self.tones().iter().map(tone).sum()
        };
        (0..(ends.fold(0.0, f32::max) * rate) as usize).map(sample).collect()
    }

    /// The sound of what has happened between two views, if it has one.
    pub(crate) fn between(before: &View, after: &View) -> Option<Self> {
        let is_refused = |view: &View| view.notice.as_ref().is_some_and(|notice| notice.is_error);
        match (&before.screen, &after.screen) {
            _ if after.look.mute => None,
            _ if is_refused(after) && before.notice != after.notice => Some(Self::Refusal),
            _ if before.title != after.title => None,
            (Screen::Board(before), Screen::Board(after)) => on_board(before, after),
            (Screen::Tetris(before), Screen::Tetris(after)) if after.timeline.is_none() => {
                on_field(before.fields.first()?, after.fields.first()?)
            }
            _ => None,
        }
    }
}

fn on_board(before: &BoardScreen, after: &BoardScreen) -> Option<Sound> {
    let men = |screen: &BoardScreen| Vec::from_iter(screen.board.squares.iter().map(|at| at.man));
    let count = |screen| men(screen).into_iter().flatten().count();
    if before.result == GameResult::Unfinished && after.result != GameResult::Unfinished {
        Some(Sound::End)
    } else if men(before) == men(after) {
        None
    } else if after.board.squares.iter().any(|square| square.check) {
        Some(Sound::Check)
    } else if count(after) < count(before) && !after.board.slides.is_empty() {
        Some(Sound::Capture)
    } else {
        Some(Sound::Move)
    }
}

fn on_field(before: &FieldView, after: &FieldView) -> Option<Sound> {
    let is_fresh = |age| before.cleared.as_ref().is_none_or(|earlier| age < earlier.age);
    match &after.cleared {
        _ if after.topped_out && !before.topped_out => Some(Sound::End),
        _ if before.rows == after.rows || after.is_paintable => None,
        Some(cleared) if is_fresh(cleared.age) && cleared.rows.len() >= 4 => {
            Some(Sound::GreatClear)
        }
        Some(cleared) if is_fresh(cleared.age) => Some(Sound::Clear),
        _ => Some(Sound::Lock),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_can_be_heard_and_begins_and_ends_in_silence() {
        use Sound::*;
        for sound in [Move, Capture, Check, End, Refusal, Lock, Clear, GreatClear] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.1..0.8).contains(&peak), "{sound:?} reaches {peak}");
            assert!(samples.len() < 3 * Sound::RATE as usize / 2, "{sound:?}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.002, "{sound:?}");
        }
    }
}
