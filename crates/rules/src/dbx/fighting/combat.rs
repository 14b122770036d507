//! The sums of one combat or shot (7.1, 7.3, 7.4). Forecasts and results both come from here.

use arrayvec::ArrayVec;

use crate::dbx::{Class, Fate, FateRow, Grade, Modifier, Profile, Rulebook, Score, Support, When};
use crate::table::Going;
use crate::view::{Chances, PieceId};

/// All that matters about one element in a combat.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub profile: Profile,
    pub own_bound: bool,
    pub going: Going,
    /// With neither of these, it is close combat.
    pub shoots: bool,
    pub shot_at: bool,
    pub charged: bool,
    pub uphill: bool,
    pub holds_bank: bool,
    pub defends_palisade: bool,
    /// In a wood or village.
    pub in_cover: bool,
    /// In rain or snow.
    pub wet: bool,
    /// Of its own class, lined up behind it in good going.
    pub ranks_behind: u8,
    /// Another class that may support it, likewise.
    pub class_behind: Option<Class>,
    /// Overlapped or contacted.
    pub flanks: u8,
    pub rear_contacted: bool,
    pub extra_shooters: u8,
    /// Its command is (10.3).
    pub shaken: bool,
}

impl Situation {
    /// In close combat in the open, with nothing else.
    pub fn plain(profile: Profile, own_bound: bool) -> Situation {
        Situation {
            profile,
            own_bound,
            going: Going::Good,
            shoots: false,
            shot_at: false,
            charged: false,
            uphill: false,
            holds_bank: false,
            defends_palisade: false,
            in_cover: false,
            wet: false,
            ranks_behind: 0,
            class_behind: None,
            flanks: 0,
            rear_contacted: false,
            extra_shooters: 0,
            shaken: false,
        }
    }

    fn is_close(&self) -> bool {
        !self.shoots && !self.shot_at
    }

    fn meets(&self, conditions: &[When], foe: &Situation) -> bool {
        conditions.iter().all(|when| match when {
            When::Close => self.is_close(),
            When::Shooting => self.shoots,
            When::ShotAt => self.shot_at,
            When::Open => self.going == Going::Good && !self.defends_palisade,
            When::In(going) => self.going == *going,
            When::InBadGoing => self.going > Going::Good,
            When::Charged => self.charged,
            When::By(classes) => classes.contains(&foe.profile.troop.class),
            When::NotBy(classes) => !classes.contains(&foe.profile.troop.class),
            When::ByMounted => foe.profile.mounted,
            When::ByFoot => !foe.profile.mounted,
        })
    }
}

/// One side of a combat, with everything settled but the dice.
#[derive(Clone, Debug)]
pub struct Stake {
    pub factor: i8,
    pub modifiers: ArrayVec<(Modifier, i8), 16>,
    /// Its grading's modifier, and whether that applies if it scores less, the same, or more.
    pub grading: Option<(Modifier, i8, [bool; 3])>,
    pub beaten: Fate,
    pub doubled: Fate,
    sum: i16,
}

#[derive(Clone, Debug)]
pub struct Combat {
    pub stakes: [Stake; 2],
}

/// Out of 36.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    pub chances: [Chances; 2],
    pub no_effect: u32,
}

impl Rulebook {
    pub fn combat(&self, [first, second]: &[Situation; 2]) -> Combat {
        Combat { stakes: [self.stake(first, second), self.stake(second, first)] }
    }

    fn stake(&self, own: &Situation, foe: &Situation) -> Stake {
        let (troop, close) = (own.profile.troop, own.is_close());
        let row = self.class(troop.class);
        let usual = if foe.profile.mounted { row.v_mounted } else { row.v_foot };
        let factor = row.close_combat.filter(|_| close).unwrap_or(usual);
        let modifiers = self.modifiers(own, foe);
        let grading = match troop.grade {
            Grade::S => Some((Modifier::Superior, [true, false, own.shoots])),
            Grade::I => Some((Modifier::Inferior, [true, true, false])),
            Grade::F if own.shot_at || close && !own.own_bound => Some((Modifier::Fast, [true, false, false])),
            Grade::F | Grade::O => None,
        };
        // 6.3: a shooter that is not shot back at ignores a loss.
        let at_risk = close || own.shot_at;
        let fate = |rows: &[FateRow]| {
            rows.iter().find(|(when, _)| at_risk && own.meets(when, foe)).map_or(Fate::Stands, |it| it.1)
        };
        Stake {
            sum: modifiers.iter().map(|(_, value)| i16::from(*value)).sum::<i16>() + i16::from(factor),
            factor,
            modifiers,
            grading: grading.map(|(modifier, when)| (modifier, self.modifier(modifier), when)),
            beaten: fate(&row.beaten),
            doubled: fate(&row.doubled),
        }
    }

    fn modifiers(&self, own: &Situation, foe: &Situation) -> ArrayVec<(Modifier, i8), 16> {
        let (troop, close) = (own.profile.troop, own.is_close());
        let horse = own.profile.mounted && close;
        let worst = own.going.max(foe.going);
        let blades_in_difficult = close && troop.class == Class::Bd && own.going == Going::Difficult;
        let row = self.class(troop.class);
        let (support, ranks) = match own.class_behind {
            Some(class) => (row.backed_by.get(&class), 1),
            None => (row.support.as_ref(), own.ranks_behind),
        };
        let holds = |it: &&Support| ranks > 0 && own.going == Going::Good && own.meets(&it.when, foe);
        let once = u8::from;
        [
            (Modifier::General, once(own.profile.general && (close || own.shot_at))),
            (Modifier::Uphill, once(close && own.uphill)),
            (Modifier::RiverBank, once(close && own.holds_bank && !own.uphill)),
            (Modifier::Palisade, once(own.defends_palisade && (close || own.shot_at))),
            (Modifier::AgainstPalisade, once(horse && foe.defends_palisade)),
            (Modifier::Cover, once(own.shot_at && own.in_cover)),
            (Modifier::RearSupport, support.filter(holds).map_or(0, |it| it.ranks.min(ranks) * it.each_rank())),
            (Modifier::Flank, own.flanks.min(2)),
            (Modifier::Rear, once(own.rear_contacted)),
            (Modifier::ExtraShooter, own.extra_shooters.min(2)),
            (Modifier::Shaken, once(own.shaken)),
            (Modifier::Weather, once(own.shoots && own.wet)),
            (Modifier::MountedInRough, once(horse && worst == Going::Rough)),
            (Modifier::MountedInDifficult, once(horse && worst == Going::Difficult)),
            (Modifier::BadGoing, once(close && row.hampered && own.going > Going::Good)),
            (Modifier::PikesInBadGoing, once(close && troop.class == Class::Pk && own.going > Going::Good)),
            (Modifier::BladesInDifficult, once(blades_in_difficult && troop.grade != Grade::F)),
            (Modifier::FastBladesInDifficult, once(blades_in_difficult && troop.grade == Grade::F)),
        ]
        .into_iter()
        .map(|(modifier, times)| (modifier, self.modifier(modifier) * times as i8))
        .filter(|(_, value)| *value != 0)
        .collect()
    }
}

impl Combat {
    /// Each side's grading, if it applies, and its total. The totals are compared once, then both adjusted (7.3).
    #[inline]
    fn totals(&self, dice: [u8; 2]) -> [(Option<(Modifier, i8)>, i16); 2] {
        let scored = [0, 1].map(|side| self.stakes[side].sum + i16::from(dice[side]));
        [0, 1].map(|side| {
            let compared = (scored[side].cmp(&scored[1 - side]) as i8 + 1) as usize;
            let grading = self.stakes[side]
                .grading
                .filter(|(.., when)| when[compared])
                .map(|(modifier, value, _)| (modifier, value));
            (grading, scored[side] + grading.map_or(0, |(_, value)| i16::from(value)))
        })
    }

    #[inline]
    fn fate(&self, side: usize, own: i16, other: i16) -> Fate {
        match own {
            _ if own >= other => Fate::Stands,
            _ if is_doubled(own, other) => self.stakes[side].doubled,
            _ => self.stakes[side].beaten,
        }
    }

    pub(super) fn scores(&self, elements: [PieceId; 2], dice: [u8; 2]) -> [Score; 2] {
        let totals = self.totals(dice);
        [0, 1].map(|side| Score {
            element: elements[side],
            die: dice[side],
            factor: self.stakes[side].factor,
            modifiers: self.stakes[side].modifiers.iter().copied().chain(totals[side].0).collect(),
            total: totals[side].1,
            fate: self.fate(side, totals[side].1, totals[1 - side].1),
        })
    }

    pub fn odds(&self) -> Odds {
        let mut odds = Odds::default();
        // Grading turns only on the difference between the dice, so it is worked out once for each.
        for lead in -5..=5_i8 {
            let lowest = [1 + lead.max(0) as u8, 1 + (-lead).max(0) as u8];
            let [(_, first), (_, second)] = self.totals(lowest);
            let (loser, lower, higher) = if first < second { (0, first, second) } else { (1, second, first) };
            for more in 0..6 - i16::from(lead.abs()) {
                *match self.fate(loser, lower + more, higher + more) {
                    Fate::Stands => &mut odds.no_effect,
                    Fate::Recoils => &mut odds.chances[loser].recoils,
                    Fate::Flees => &mut odds.chances[loser].flees,
                    Fate::Destroyed => &mut odds.chances[loser].destroyed,
                } += 1;
            }
        }
        odds
    }
}

pub(super) fn is_doubled(loser: i16, winner: i16) -> bool {
    2 * loser <= winner
}
