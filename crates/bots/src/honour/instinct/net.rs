//! The network: from the signs of a position, which kind of rival it looks like, and the score to expect against each.

use super::lessons::Rival;
use super::signs::{SIGNS, Signs};

const FIRST: usize = 96;
const SECOND: usize = 32;
const RIVALS: usize = Rival::ALL.len();

/// The width of each layer, from the signs to the scores and the likenesses.
pub const LAYERS: [usize; 4] = [SIGNS, FIRST, SECOND, 2 * RIVALS];
const WEIGHTS: usize = (SIGNS + 1) * FIRST + (FIRST + 1) * SECOND + (SECOND + 1) * 2 * RIVALS;

/// Against each rival: 1 for a win, and a half for a draw.
pub(super) type Scores = [f32; RIVALS];

/// Layer by layer: a row of weights for each input, and then a row of biases.
#[derive(Clone)]
pub struct Net(pub Vec<f32>);

/// What each layer makes of the one before.
pub struct Thought {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub scores: Scores,
    /// The chance that the rival is of each kind.
    pub likeness: Scores,
}

impl Net {
    pub fn blank() -> Net {
        Net(vec![0.0; WEIGHTS])
    }

    /// None if there are not as many weights as the layers need.
    pub fn from_bytes(bytes: &[u8]) -> Option<Net> {
        (bytes.len() == 4 * WEIGHTS)
            .then(|| Net(bytes.as_chunks().0.iter().map(|it| f32::from_le_bytes(*it)).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|it| it.to_le_bytes()).collect()
    }

    /// The sums have one order, so that every machine plays alike.
    pub fn think(&self, signs: &Signs) -> Thought {
        let (first, rest) = layer::<SIGNS, FIRST>(signs, &self.0);
        let first = first.map(|it| it.max(0.0));
        let (second, rest) = layer::<FIRST, SECOND>(&first, rest);
        let second = second.map(|it| it.max(0.0));
        let (odds, _) = layer::<SECOND, { 2 * RIVALS }>(&second, rest);
        let scores = std::array::from_fn(|nth| 1.0 / (1.0 + libm::expf(-odds[nth])));
        let likeness: Scores = std::array::from_fn(|nth| libm::expf(odds[RIVALS + nth].clamp(-40.0, 40.0)));
        Thought { first, second, scores, likeness: likeness.map(|it| it / likeness.iter().sum::<f32>()) }
    }
}

/// The sums, and the weights of the later layers.
fn layer<'a, const IN: usize, const OUT: usize>(inputs: &[f32; IN], weights: &'a [f32]) -> ([f32; OUT], &'a [f32]) {
    let (own, rest) = weights.split_at((IN + 1) * OUT);
    let rows = own.as_chunks::<OUT>().0;
    const { assert!(IN < 256) };
    // Most inputs are 0. Listing the others first spares a branch that could not be foreseen.
    let (mut live, mut count) = ([0_u8; 256], 0_u8);
    for (nth, input) in inputs.iter().enumerate() {
        live[usize::from(count)] = nth as u8;
        count += u8::from(*input != 0.0);
    }
    let mut sums = rows[IN];
    for nth in live[..count.into()].iter().map(|&it| usize::from(it)) {
        let input = inputs[nth];
        sums.iter_mut().zip(&rows[nth]).for_each(|(sum, weight)| *sum += input * weight);
    }
    (sums, rest)
}
