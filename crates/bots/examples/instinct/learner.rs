//! Fits the network to its lessons, by Adam.

use gunbai_bots::sparring::instinct::{LAYERS, Lesson, Net, Rival};
use gunbai_rules::dice::Random;
use rayon::prelude::*;

/// The lessons of one step are shared out in lots of this size, whatever the number of threads.
const LOT: usize = 256;
/// How much of the steady network is kept at each step.
const STEADINESS: f32 = 0.995;
const DECAY: f32 = 0.02;
/// What knowing the rival counts for. Any more, and it would drown the finer lessons of the score.
const LIKENESS: f32 = 0.02;

pub struct Learner {
    net: Net,
    /// A running mean of `net`, which plays better than it does.
    pub steady: Net,
    /// The running means of each weight's slope, and of its square.
    slopes: Vec<(f32, f32)>,
    /// How much of each of those means has come from real slopes, and not from the 0 that it began at.
    filled: [f32; 2],
}

impl Learner {
    pub fn untaught(random: &mut Random) -> Learner {
        let mut net = Net::blank();
        net.0.iter_mut().for_each(|it| *it = random.between(-0.15, 0.15) as f32);
        Learner { steady: net.clone(), slopes: vec![(0.0, 0.0); net.0.len()], net, filled: [0.0; 2] }
    }

    pub fn step(&mut self, lessons: &[&Lesson], rate: f32) {
        let lots: Vec<Vec<f32>> = lessons.par_chunks(LOT).map(|it| self.slope(it)).collect();
        self.filled = [self.filled[0] + 0.1 * (1.0 - self.filled[0]), self.filled[1] + 0.001 * (1.0 - self.filled[1])];
        let [of_slope, of_square] = self.filled.map(f32::recip);
        let weights = self.net.0.iter_mut().zip(&mut self.steady.0).zip(&mut self.slopes);
        for (nth, ((weight, steady), (mean, square))) in weights.enumerate() {
            // The least is kept clear of the tiny numbers that processors are slow at.
            let slope = lots.iter().map(|it| it[nth]).sum::<f32>() / lessons.len() as f32 + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            *weight -= rate * (*mean * of_slope / ((*square * of_square).sqrt() + 1e-8) + DECAY * *weight);
            *steady += (1.0 - STEADINESS) * (*weight - *steady);
        }
    }

    /// Of the cross-entropy, for each weight.
    fn slope(&self, lessons: &[&Lesson]) -> Vec<f32> {
        let mut slope = vec![0.0; self.net.0.len()];
        for lesson in lessons {
            let (thought, mut errors) = (self.net.think(&lesson.signs), [0.0; LAYERS[3]]);
            let (of_scores, of_likeness) = errors.split_at_mut(Rival::ALL.len());
            of_scores[lesson.rival as usize] = thought.scores[lesson.rival as usize] - lesson.score;
            for (rival, error) in Rival::ALL.into_iter().zip(of_likeness) {
                *error = LIKENESS * (thought.likeness[rival as usize] - f32::from(u8::from(rival == lesson.rival)));
            }
            let (errors, end) = self.back(&thought.second, &errors, slope.len(), &mut slope);
            let (errors, end) = self.back(&thought.first, &errors, end, &mut slope);
            add(&lesson.signs, &errors, &mut slope[..end]);
        }
        slope
    }

    /// Through the layer whose weights end at `end`. Gives its inputs' errors, and where its weights begin.
    fn back<const IN: usize, const OUT: usize>(
        &self,
        inputs: &[f32; IN],
        errors: &[f32; OUT],
        end: usize,
        slope: &mut [f32],
    ) -> ([f32; IN], usize) {
        let start = end - (IN + 1) * OUT;
        add(inputs, errors, &mut slope[start..end]);
        let rows = self.net.0[start..end].as_chunks::<OUT>().0;
        let error = |nth: usize| rows[nth].iter().zip(errors).map(|(weight, error)| weight * error).sum();
        (std::array::from_fn(|nth| if inputs[nth] > 0.0 { error(nth) } else { 0.0 }), start)
    }
}

fn add<const OUT: usize>(inputs: &[f32], errors: &[f32; OUT], slope: &mut [f32]) {
    let rows = inputs.iter().chain(&[1.0]).zip(slope.as_chunks_mut::<OUT>().0);
    for (input, row) in rows.filter(|it| *it.0 != 0.0) {
        row.iter_mut().zip(errors).for_each(|(slope, error)| *slope += input * error);
    }
}
