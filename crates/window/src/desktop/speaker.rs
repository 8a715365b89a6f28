//! Sounds on a desktop. The device is open only around them, so that a still screen costs nothing.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::Sound;

/// After so long without a sound, the device is let go.
const LINGER: Duration = Duration::from_secs(8);

pub(super) struct Speaker(Sender<Sound>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, sounds) = mpsc::channel();
        // Where there is nothing to play on, the thread ends and the game is silent.
        std::thread::spawn(move || sounds.iter().try_for_each(|first| play_on(first, &sounds)));
        Self(sender)
    }

    pub fn play(&self, sound: Sound) {
        let _ = self.0.send(sound);
    }
}

fn play_on(first: Sound, more: &Receiver<Sound>) -> MaResult<()> {
    let waiting = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let source = waiting.clone();
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| {
            let mut source = source.lock().unwrap_or_else(PoisonError::into_inner);
            out.fill_with(|| source.pop_front().unwrap_or_default());
        })?;
    device.device_start()?;
    for sound in std::iter::successors(Some(first), |_| more.recv_timeout(LINGER).ok()) {
        let samples = sound.samples();
        let mut waiting = waiting.lock().unwrap_or_else(PoisonError::into_inner);
        let length = waiting.len().max(samples.len());
        waiting.resize(length, 0.0);
        waiting.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
    }
    Ok(())
}
