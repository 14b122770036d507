//! What a combat is worth, by the rules' own odds.

use std::cell::Cell;

use gunbai_rules::dbx::{Battle, Odds, Profile, Situation};
use gunbai_rules::table::Going;
use gunbai_rules::view::PieceId;

use super::weights::Weights;

/// What a charge would meet, as far as that can be told without making it.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    pub going: Going,
    pub palisade: bool,
    pub uphill: bool,
    /// Those that the charger would suffer, and those that its target would.
    pub overlaps: [u8; 2],
}

impl Setting {
    const COUNT: usize = 3 * 2 * 2 * 3 * 3;

    fn index(self) -> usize {
        let ground = (self.going as usize * 2 + usize::from(self.palisade)) * 2 + usize::from(self.uphill);
        (ground * 3 + usize::from(self.overlaps[0])) * 3 + usize::from(self.overlaps[1])
    }
}

/// The worth of each kind of charge, worked out when it is first asked for.
pub(super) struct Matchups<'a> {
    battle: &'a Battle,
    weights: Weights,
    kinds: Vec<Profile>,
    /// Each element's place in `kinds`.
    kind_of: Vec<usize>,
    known: Vec<Cell<f32>>,
}

impl<'a> Matchups<'a> {
    pub fn new(battle: &'a Battle, weights: Weights) -> Matchups<'a> {
        let mut kinds: Vec<Profile> = Vec::new();
        let mut kind = |profile: &Profile| {
            let same = kinds.iter().position(|it| (it.troop, it.general) == (profile.troop, profile.general));
            same.unwrap_or_else(|| {
                kinds.push(*profile);
                kinds.len() - 1
            })
        };
        let kind_of = battle.elements().iter().map(|it| kind(battle.profile(it.id))).collect();
        let known = vec![Cell::new(f32::NAN); kinds.len() * kinds.len() * Setting::COUNT];
        Matchups { battle, weights, kinds, kind_of, known }
    }

    pub fn worth(&self, id: PieceId) -> f64 {
        let profile = self.battle.profile(id);
        f64::from(profile.halves) / 2.0 + if profile.general { self.weights.general } else { 0.0 }
    }

    /// What the first of a pair may expect to gain. `doomed` says whether a recoil would destroy an element.
    pub fn gain(&self, pair: [PieceId; 2], odds: &Odds, doomed: impl Fn(PieceId) -> bool) -> f64 {
        let [own, theirs] = [0, 1].map(|side| {
            let (chances, worth) = (odds.chances[side], self.worth(pair[side]));
            let driven = f64::from(chances.recoils + chances.flees);
            let if_driven = if driven > 0.0 && doomed(pair[side]) { worth } else { self.weights.push };
            (f64::from(chances.destroyed) * worth + driven * if_driven) / 36.0
        });
        theirs - own
    }

    /// What an element may expect from charging an enemy's front in its own bound.
    #[inline]
    pub fn charge(&self, charger: PieceId, target: PieceId, setting: Setting) -> f64 {
        let [own, theirs] = [charger, target].map(|id| self.kind_of[id.index()]);
        let known = &self.known[(own * self.kinds.len() + theirs) * Setting::COUNT + setting.index()];
        if known.get().is_nan() {
            let Setting { going, palisade, uphill, overlaps } = setting;
            let combat = self.battle.rules().combat(&[
                Situation { going, charged: true, flanks: overlaps[0], ..Situation::plain(self.kinds[own], true) },
                Situation {
                    going,
                    uphill,
                    defends_palisade: palisade,
                    flanks: overlaps[1],
                    ..Situation::plain(self.kinds[theirs], false)
                },
            ]);
            known.set(self.gain([charger, target], &combat.odds(), |_| false) as f32);
        }
        known.get().into()
    }
}
