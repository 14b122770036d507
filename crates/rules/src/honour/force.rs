//! What a force costs, and whether it may take the field.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::stored::honour::{Profile, Realm, Territory, Warrior};

pub const POINTS: u16 = 18;
/// So many territories behind, a side is joined by a wandering ronin.
const BEHIND: usize = 3;

/// By each warrior's word.
pub static PROFILES: LazyLock<BTreeMap<String, Profile>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../data/honour-warriors.ron")).expect("data/honour-warriors.ron is well formed")
});

/// The spy has none.
pub fn profile(warrior: Warrior) -> Profile {
    PROFILES.get(warrior.word()).copied().unwrap_or_default()
}

/// What a side may spend on one battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    /// On anyone.
    pub points: u16,
    /// More, only on commoners without missile weapons; on mounted warriors; on commoners with missile weapons.
    pub melee: u16,
    pub mounted: u16,
    pub missile: u16,
    /// Whether one sergeant costs nothing.
    pub free_sergeant: bool,
}

/// Why a force may not take the field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it has no hero")]
    NoHero,
    #[error("it has {0} heroes")]
    Heroes(usize),
    #[error("it has {0} samurai besides its hero")]
    Samurai(usize),
    #[error("only {commoners} of its {cost} points are in commoners")]
    FewCommoners { commoners: u16, cost: u16 },
    #[error("it costs {cost} points, and has {allowed} that it can spend on these warriors")]
    Dear { cost: u16, allowed: u16 },
}

impl Flaw {
    pub fn cure(&self) -> &'static str {
        match self {
            Flaw::NoHero | Flaw::Heroes(_) => "a force has exactly one hero",
            Flaw::Samurai(_) => "a force has at most two",
            Flaw::FewCommoners { .. } => "at least a third must be, so add commoners or leave out a samurai",
            Flaw::Dear { .. } => "leave out a warrior, or take a cheaper one",
        }
    }
}

impl Budget {
    pub fn new(points: u16, own: &Realm, enemy: &Realm) -> Budget {
        let holds = |territory| u16::try_from(own.holds(territory)).unwrap_or(u16::MAX);
        Budget {
            points: points.saturating_add(holds(Territory::Mine)).saturating_add(holds(Territory::Castle)),
            melee: holds(Territory::GamblingHouse),
            mounted: holds(Territory::Stables),
            missile: holds(Territory::FarmingVillage),
            free_sergeant: enemy.territories.len() >= own.territories.len() + BEHIND,
        }
    }

    /// Of those that pass a test. The free sergeant is no part of the force's points.
    fn spent(&self, force: &[Warrior], on: impl Fn(Warrior) -> bool) -> u16 {
        let free = force.iter().position(|it| self.free_sergeant && *it == Warrior::Sergeant);
        let paid = force.iter().enumerate().filter(|(nth, it)| Some(*nth) != free && on(**it));
        paid.fold(0, |sum, (_, it)| sum.saturating_add(profile(*it).points.into()))
    }

    pub fn cost(&self, force: &[Warrior]) -> u16 {
        self.spent(force, |_| true)
    }

    /// Its points, with as many of the restricted ones as these warriors can use.
    pub fn allowed(&self, force: &[Warrior]) -> u16 {
        // Only the Stables' points can pay for two kinds, so they go last, on what the others have left.
        let commoners = |missile: bool, mounted: bool| {
            self.spent(force, |it| !it.is_samurai() && it.missile().is_some() == missile && it.is_mounted() == mounted)
        };
        let mut riders = self.spent(force, Warrior::is_mounted);
        let mut allowed = self.points;
        for (points, missile) in [(self.melee, false), (self.missile, true)] {
            let on_foot = points.min(commoners(missile, false));
            let riding = (points - on_foot).min(commoners(missile, true));
            riders = riders.saturating_sub(riding);
            allowed = allowed.saturating_add(on_foot + riding);
        }
        allowed.saturating_add(self.mounted.min(riders))
    }

    pub fn flaws(&self, force: &[Warrior]) -> Vec<Flaw> {
        let heroes = force.iter().filter(|it| it.is_hero()).count();
        let samurai = force.iter().filter(|it| it.is_samurai()).count() - heroes;
        let (cost, allowed) = (self.cost(force), self.allowed(force));
        let commoners = self.spent(force, |it| !it.is_samurai());
        [
            (heroes == 0, Flaw::NoHero),
            (heroes > 1, Flaw::Heroes(heroes)),
            (samurai > 2, Flaw::Samurai(samurai)),
            (u32::from(commoners) * 3 < u32::from(cost), Flaw::FewCommoners { commoners, cost }),
            (cost > allowed, Flaw::Dear { cost, allowed }),
        ]
        .into_iter()
        .filter_map(|(applies, flaw)| applies.then_some(flaw))
        .collect()
    }
}
