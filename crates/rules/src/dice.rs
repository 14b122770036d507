//! Seeded randomness. One seed feeds separate streams, so that nothing but the dice can change the dice.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Side;
use crate::stored::campaign::ClanId;

#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Dice,
    Ground,
    Bot(Side),
    Decoration,
    /// The seeds of the battles in a batch.
    Batch,
    /// The seeds of a campaign's table battles.
    Battles,
    /// The bot that holds a clan of a campaign.
    Lord(ClanId),
}

/// A generator whose words we map to outcomes ourselves, because a library's sampling may change.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// Each `index` starts an unrelated sequence, so a reopened game needs only a count to go on.
    pub fn new(seed: u64, stream: Stream, index: u64) -> Random {
        let stream: u64 = match stream {
            Stream::Dice => 0,
            Stream::Ground => 1,
            Stream::Bot(Side::Attacker) => 2,
            Stream::Bot(Side::Defender) => 3,
            Stream::Decoration => 4,
            Stream::Batch => 5,
            Stream::Battles => 6,
            Stream::Lord(clan) => 256 + u64::from(clan.0),
        };
        let mut key = [0; 32];
        for (bytes, word) in key.chunks_exact_mut(8).zip([seed, stream, index]) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Random(ChaCha8Rng::from_seed(key))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 to `count - 1`. The bias is under one part in 2^64 / `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.word()) * count as u128) >> 64) as usize
    }

    /// In [0, 1).
    pub fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.fraction()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    pub fn pick<'a, T>(&mut self, from: &'a [T]) -> Option<&'a T> {
        from.get(self.below(from.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A face, counted from 1, of a die whose faces have these weights.
    pub fn throw(&mut self, weights: &[u16]) -> u8 {
        let mut ticket = self.below(weights.iter().map(|&weight| usize::from(weight)).sum());
        let mut face = 1;
        for &weight in weights {
            let Some(left) = ticket.checked_sub(usize::from(weight)) else { break };
            (ticket, face) = (left, face + 1);
        }
        face
    }
}
