//! Adds up the sounds that are playing.

use std::sync::mpsc::Receiver;

use super::Voice;

/// A fast replay would otherwise be a roar.
const MOST_AT_ONCE: usize = 6;

pub(super) struct Mixer {
    cues: Receiver<(Voice, f32)>,
    playing: Vec<(std::vec::IntoIter<f32>, f32)>,
    takes: u64,
}

impl Mixer {
    pub fn new(cues: Receiver<(Voice, f32)>) -> Mixer {
        Mixer { cues, playing: Vec::new(), takes: 0 }
    }

    /// Sleeps through silence. False once the game has ended.
    pub fn wait(&mut self) -> bool {
        !self.playing.is_empty() || self.cues.recv().map(|cue| self.start(cue)).is_ok()
    }

    pub fn fill(&mut self, samples: &mut [f32]) {
        while let Ok(cue) = self.cues.try_recv() {
            self.start(cue);
        }
        for sample in samples {
            *sample =
                self.playing.iter_mut().filter_map(|(left, volume)| Some(left.next()? * *volume)).sum::<f32>().tanh();
        }
        self.playing.retain(|(left, _)| left.len() > 0);
    }

    fn start(&mut self, (voice, volume): (Voice, f32)) {
        if self.playing.len() < MOST_AT_ONCE {
            self.takes += 1;
            self.playing.push((voice.samples(self.takes).into_iter(), volume));
        }
    }
}
