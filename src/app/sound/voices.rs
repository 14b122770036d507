//! Each sound, from sines and noise.

use std::f32::consts::TAU;

use gunbai_rules::dice::{Random, Stream};

use super::RATE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Voice {
    Volley,
    Cannon,
    Arrows,
    Blades,
    Dice,
    March,
    /// One heavy beat, for a loss.
    Drum,
    /// A short figure, for a new bound.
    Drums,
    Conch,
}

struct Track {
    samples: Vec<f32>,
    random: Random,
}

impl Voice {
    /// Each take differs a little. No sample is louder than 1.
    pub fn samples(self, take: u64) -> Vec<f32> {
        let track = &mut Track { samples: Vec::new(), random: Random::new(take, Stream::Decoration, 0) };
        let loudness = match self {
            Voice::Volley => track.each(&[0.0, 0.05, 0.09, 0.16, 0.21], 0.9, |it, at| it.shot(at, 1.0)),
            Voice::Cannon => track.each(&[0.0], 1.0, |it, at| it.shot(at, 2.6)),
            Voice::Arrows => track.each(&[0.0, 0.06, 0.13, 0.22, 0.3], 0.3, |it, at| {
                it.ring(at, 190.0, &[1.0, 2.0], 0.04);
                it.hiss(at + 0.04, 3500.0, [0.12, 0.1], 0.7);
            }),
            Voice::Blades => track.each(&[0.0, 0.13, 0.22, 0.39, 0.5], 0.4, |it, at| {
                it.ring(at, 1500.0, &[1.0, 1.59, 2.37, 3.11], 0.07);
                it.hiss(at, 5000.0, [0.001, 0.012], 1.5);
                it.hiss(at, 350.0, [0.05, 0.15], 2.0);
            }),
            Voice::Dice => track.each(&[0.17, 0.2, 0.37, 0.42, 0.5, 0.55], 0.35, |it, at| {
                it.ring(at, 1900.0, &[1.0, 1.7], 0.006);
                it.hiss(at, 900.0, [0.001, 0.012], 3.0 - 4.0 * at);
            }),
            Voice::March => track.each(&[0.0, 0.22, 0.44, 0.66], 0.16, |it, at| {
                it.hiss(at, 240.0, [0.012, 0.04], 4.0);
                it.hiss(at + 0.03, 4000.0, [0.01, 0.03], 0.15);
            }),
            Voice::Drum => track.each(&[0.0], 0.8, |it, at| it.taiko(at, 62.0)),
            Voice::Drums => track.each(&[0.0, 0.24, 0.36], 0.45, |it, at| it.taiko(at, 88.0)),
            Voice::Conch => track.each(&[0.0], 0.5, |it, _| it.conch()),
        };
        let peak = track.samples.iter().fold(1e-6, |peak: f32, it| peak.max(it.abs()));
        track.samples.iter().map(|it| it * loudness / peak).collect()
    }
}

impl Track {
    /// Strikes at about each of these times, and passes the loudness on.
    fn each(&mut self, times: &[f32], loudness: f32, strike: impl Fn(&mut Track, f32)) -> f32 {
        for time in times {
            let late = self.about(0.015);
            strike(self, time + late);
        }
        loudness
    }

    fn about(&mut self, value: f32) -> f32 {
        value * self.random.between(0.88, 1.12) as f32
    }

    /// Adds a wave, given the seconds since it began and a sample of white noise. It ends at silence.
    fn add(&mut self, at: f32, length: f32, mut wave: impl FnMut(f32, f32) -> f32) {
        let [first, count] = [at, length].map(|seconds| (seconds * RATE as f32) as usize);
        self.samples.resize(self.samples.len().max(first + count), 0.0);
        for (nth, sample) in self.samples[first..first + count].iter_mut().enumerate() {
            let fade = ((count - 1 - nth) as f32 * 5.0 / count as f32).min(1.0);
            *sample += fade * wave(nth as f32 / RATE as f32, self.random.between(-1.0, 1.0) as f32);
        }
    }

    /// Noise below a pitch, which swells and dies away in these times.
    fn hiss(&mut self, at: f32, pitch: f32, [attack, decay]: [f32; 2], gain: f32) {
        let (share, mut once, mut twice) = (1.0 - (-TAU * self.about(pitch) / RATE as f32).exp(), 0.0, 0.0);
        self.add(at, attack + 5.0 * decay, |time, noise| {
            once += share * (noise - once);
            twice += share * (once - twice);
            gain * twice * if time < attack { time / attack } else { ((attack - time) / decay).exp() }
        });
    }

    /// Something struck, whose higher partials die sooner.
    fn ring(&mut self, at: f32, pitch: f32, partials: &[f32], decay: f32) {
        let pitch = self.about(pitch);
        let partial =
            move |time: f32, ratio: &f32| (TAU * pitch * ratio * time).sin() * (-time * ratio / decay).exp() / ratio;
        self.add(at, 5.0 * decay, |time, _| partials.iter().map(|it| partial(time, it)).sum());
    }

    /// The crack, the thump, and the echo off the hills.
    fn shot(&mut self, at: f32, bore: f32) {
        self.hiss(at, 5200.0 / bore, [0.0005, 0.02 * bore], 1.6);
        self.ring(at, 130.0 / bore, &[1.0], 0.04 * bore);
        self.hiss(at, 600.0 / bore, [0.02, 0.22 * bore.sqrt()], 1.6 * bore);
    }

    fn taiko(&mut self, at: f32, pitch: f32) {
        // The skin is tightest as it is struck, so the note sags.
        let phase = move |time: f32| TAU * pitch * (time + 0.025 * (1.0 - (-time / 0.04).exp()));
        self.add(at, 1.1, |time, _| phase(time).sin() * (-time / 0.24).exp());
        self.ring(at, pitch * 2.3, &[1.0, 1.35, 1.9], 0.09);
        self.hiss(at, 1400.0, [0.001, 0.015], 1.5);
    }

    /// A horagai: it scoops up to its low note, and breaks to the one above.
    fn conch(&mut self) {
        let mut phase = 0.0;
        self.add(0.0, 2.2, |time, breath| {
            let rise = |from: f32, over: f32| ((time - from) / over).clamp(0.0, 1.0);
            let pitch = 205.0 + 28.0 * rise(0.0, 0.25) + 116.0 * rise(0.85, 0.07) - 30.0 * rise(1.9, 0.3);
            phase += TAU * pitch * (1.0 + 0.005 * (TAU * 5.3 * time).sin()) / RATE as f32;
            let tone: f32 =
                (1..).zip([1.0, 0.55, 0.28, 0.1, 0.04]).map(|(nth, share)| share * (phase * nth as f32).sin()).sum();
            (tone + 0.03 * breath) * rise(0.0, 0.18)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::Voice::*;
    use super::*;

    /// How often the wave crosses zero in a second, which rises with its pitch.
    fn crossings(voice: Voice) -> f32 {
        let samples = voice.samples(1);
        samples.windows(2).filter(|it| it[0] * it[1] < 0.0).count() as f32 * RATE as f32 / samples.len() as f32
    }

    #[test]
    fn every_voice_is_short_never_clips_and_ends_in_silence() {
        for voice in [Volley, Cannon, Arrows, Blades, Dice, March, Drum, Drums, Conch] {
            let samples = voice.samples(7);
            assert!(samples.len() < 3 * RATE as usize && samples.last() == Some(&0.0), "{voice:?}");
            assert!(samples.iter().all(|it| it.abs() <= 1.0) && samples.iter().any(|it| it.abs() > 0.1), "{voice:?}");
        }
    }

    #[test]
    fn a_drum_is_deeper_than_the_conch_and_a_cannon_than_a_volley() {
        assert!(crossings(Drum) < crossings(Conch) && crossings(Cannon) < crossings(Volley));
    }
}
