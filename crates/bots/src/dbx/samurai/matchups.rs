//! What a combat is worth, by the rules' own odds.

use std::cell::Cell;

use gunbai_rules::dbx::{Battle, Odds, Situation};
use gunbai_rules::table::Going;
use gunbai_rules::view::PieceId;

use super::mission;
use super::weights::Weights;

/// What an element is worth beyond itself, if the battle turns on its being destroyed.
const MARKED: f64 = 3.0;

/// What a charge would meet, as far as that can be told without making it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Setting {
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

/// What the first of a pair may expect to destroy, and to lose.
#[derive(Clone, Copy)]
pub(crate) struct Stakes {
    pub prize: f32,
    pub risk: f32,
}

impl Stakes {
    pub fn gain(self) -> f64 {
        f64::from(self.prize - self.risk)
    }
}

/// The worth of each kind of charge and shot, worked out when it is first asked for. It serves a whole battle.
pub(crate) struct Matchups {
    battle: Battle,
    pub weights: Weights,
    /// How many kinds of element there are.
    kinds: usize,
    /// Each element's kind, and its worth.
    elements: Vec<(usize, f64)>,
    charges: Vec<Cell<Stakes>>,
    shots: Vec<Cell<f32>>,
}

impl Matchups {
    pub fn new(battle: &Battle, weights: Weights) -> Matchups {
        let mut kinds = Vec::new();
        let mut entry = |id: PieceId| {
            let profile = battle.profile(id);
            let extra = f64::from(profile.general) * weights.general + f64::from(profile.mounted) * weights.horse;
            let extra = if mission::is_marked(battle, id) || battle.is_vital(id) { MARKED } else { extra };
            let key = (profile.troop, profile.general, extra);
            let kind = kinds.iter().position(|it| *it == key).unwrap_or_else(|| {
                kinds.push(key);
                kinds.len() - 1
            });
            (kind, f64::from(profile.halves) / 2.0 + extra)
        };
        let elements = battle.elements().iter().map(|it| entry(it.id)).collect();
        let pairs = kinds.len() * kinds.len();
        let charges = vec![Cell::new(Stakes { prize: f32::NAN, risk: 0.0 }); pairs * Setting::COUNT];
        Matchups {
            battle: battle.clone(),
            weights,
            charges,
            shots: vec![Cell::new(f32::NAN); pairs * 3],
            kinds: kinds.len(),
            elements,
        }
    }

    /// With the usual weights. Each thread keeps those of its last battle, which saves a quarter of a bot's time.
    pub fn with_usual<T>(battle: &Battle, job: impl FnOnce(&Matchups) -> T) -> T {
        thread_local!(static LAST: Cell<Option<Matchups>> = const { Cell::new(None) });
        let kept = LAST.take().filter(|it| std::ptr::eq(it.battle.rules(), battle.rules()));
        let matchups = kept.unwrap_or_else(|| Matchups::new(battle, Weights::default()));
        let result = job(&matchups);
        LAST.set(Some(matchups));
        result
    }

    pub fn worth(&self, id: PieceId) -> f64 {
        self.elements[id.index()].1
    }

    fn pair(&self, first: PieceId, second: PieceId) -> usize {
        self.elements[first.index()].0 * self.kinds + self.elements[second.index()].0
    }

    /// `doomed` says whether a recoil would destroy an element.
    pub fn stakes(&self, pair: [PieceId; 2], odds: &Odds, doomed: impl Fn(PieceId) -> bool) -> Stakes {
        let [risk, prize] = [0, 1].map(|side| {
            let (chances, worth) = (odds.chances[side], self.worth(pair[side]));
            let driven = f64::from(chances.recoils + chances.flees);
            let if_driven = if driven > 0.0 && doomed(pair[side]) { worth } else { self.weights.push };
            ((f64::from(chances.destroyed) * worth + driven * if_driven) / 36.0) as f32
        });
        Stakes { prize, risk }
    }

    /// What an element may expect from charging an enemy's front in its own bound.
    #[inline]
    pub fn charge(&self, charger: PieceId, target: PieceId, setting: Setting) -> Stakes {
        let known = &self.charges[self.pair(charger, target) * Setting::COUNT + setting.index()];
        if known.get().prize.is_nan() {
            known.set(self.reckon_charge(charger, target, setting));
        }
        known.get()
    }

    #[cold]
    fn reckon_charge(&self, charger: PieceId, target: PieceId, setting: Setting) -> Stakes {
        let Setting { going, palisade, uphill, overlaps } = setting;
        let [own, theirs] = [charger, target].map(|id| *self.battle.profile(id));
        let combat = self.battle.rules().combat(&[
            Situation { going, charged: true, flanks: overlaps[0], ..Situation::plain(own, true) },
            Situation {
                going,
                uphill,
                defends_palisade: palisade,
                flanks: overlaps[1],
                ..Situation::plain(theirs, false)
            },
        ]);
        self.stakes([charger, target], &combat.odds(), |_| false)
    }

    /// What an element may expect from a shot, with no reply. `shelter` is 0 in the open, 1 at a palisade, 2 in a wood.
    pub fn shot(&self, shooter: PieceId, target: PieceId, shelter: usize) -> f64 {
        let known = &self.shots[self.pair(shooter, target) * 3 + shelter];
        if known.get().is_nan() {
            let [own, theirs] = [shooter, target].map(|id| Situation::plain(*self.battle.profile(id), id == shooter));
            let theirs = Situation { shot_at: true, defends_palisade: shelter == 1, in_cover: shelter == 2, ..theirs };
            let odds = self.battle.rules().combat(&[Situation { shoots: true, ..own }, theirs]).odds();
            known.set(self.stakes([shooter, target], &odds, |_| false).prize);
        }
        known.get().into()
    }
}
