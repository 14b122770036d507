//! Plays the mix through the system's own sound, on Windows and macOS. With no device it just returns.

use super::{Mixer, RATE};

/// Samples at a time. The device holds just two blocks, and a new voice is made while one of them plays.
const BLOCK: usize = 1600;

pub(super) fn play(mut mixer: Mixer) {
    if !mixer.wait() {
        return;
    }
    let format = tinyaudio::OutputDeviceParameters {
        sample_rate: RATE as usize,
        channels_count: 2,
        channel_sample_count: BLOCK,
    };
    let mut mono = Vec::new();
    let device = tinyaudio::run_output_device(format, move |stereo| {
        mono.resize(stereo.len() / 2, 0.0);
        mixer.fill(&mut mono);
        stereo.chunks_mut(2).zip(&mono).for_each(|(pair, sample)| pair.fill(*sample));
    });
    // It plays for as long as it is kept.
    while device.is_ok() {
        std::thread::park();
    }
}
