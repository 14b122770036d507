//! What an army is made of, and the words for each.

use super::{Arm, Troop};
use crate::did_you_mean;
use crate::inquiry::TroopKind;
use crate::stored::Bases;
use crate::table::tidy;
use crate::view::{DarkAge, Figure, Missile, Rank};
use crate::words::capital;

/// In the order of the enum: as a scenario spells each, as its base is marked, and its figures.
const WORDS: [(Troop, &str, &str, DarkAge); 17] = [
    (Troop::ShieldwallCompanions, "shieldwall companions", "Sw(C)", DarkAge::Shieldwall(Rank::Companions)),
    (Troop::WarriorCompanions, "warrior companions", "Wr(C)", DarkAge::Warriors(Rank::Companions)),
    (Troop::MountedCompanions, "mounted companions", "Rd(C)", DarkAge::Riders(Rank::Companions)),
    (Troop::NobleShieldwall, "noble shieldwall", "Sw(N)", DarkAge::Shieldwall(Rank::Noble)),
    (Troop::Shieldwall, "shieldwall", "Sw", DarkAge::Shieldwall(Rank::Ordinary)),
    (Troop::NobleWarriors, "noble warriors", "Wr(N)", DarkAge::Warriors(Rank::Noble)),
    (Troop::Warriors, "warriors", "Wr", DarkAge::Warriors(Rank::Ordinary)),
    (Troop::NobleRiders, "noble riders", "Rd(N)", DarkAge::Riders(Rank::Noble)),
    (Troop::Riders, "riders", "Rd", DarkAge::Riders(Rank::Ordinary)),
    (Troop::Chariots, "chariots", "Ch", DarkAge::Chariots),
    (Troop::Cataphracts, "cataphracts", "Cat", DarkAge::Cataphracts),
    (Troop::Bows, "bows", "Bw", DarkAge::Bows),
    (Troop::Skirmishers, "skirmishers", "Sk(J)", DarkAge::FootSkirmishers(Missile::Javelin)),
    (Troop::SkirmishersWithBows, "skirmishers with bows", "Sk(B)", DarkAge::FootSkirmishers(Missile::Bow)),
    (Troop::MountedSkirmishers, "mounted skirmishers", "MS(J)", DarkAge::MountedSkirmishers(Missile::Javelin)),
    (
        Troop::MountedSkirmishersWithBows,
        "mounted skirmishers with bows",
        "MS(B)",
        DarkAge::MountedSkirmishers(Missile::Bow),
    ),
    (Troop::Monks, "monks", "Mk", DarkAge::Monks),
];

/// Before a troop's name, it marks the unit that the stratagem is for.
pub(super) const VETERAN: &str = "veteran ";

/// The types that can form groups together (2.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Shieldwall,
    Warriors,
    Bows,
    Riders,
    Skirmishers,
    Monks,
}

/// The troop that is meant, and whether it is marked as veteran. Or else a cause and its cure.
pub(super) fn read(typed: &str) -> Result<(Troop, bool), (String, String)> {
    let whole = typed.trim().to_lowercase().replace(['-', '_'], " ");
    let word = whole.strip_prefix(VETERAN).unwrap_or(&whole);
    let plain = word.trim_start_matches("ordinary ").replace("foot skirm", "skirm").replace(" with javelins", "");
    let plain = if ["archers", "bowmen"].contains(&plain.as_str()) { "bows".into() } else { plain };
    Troop::all().find(|it| it.name() == plain).map(|it| (it, word.len() < whole.len())).ok_or_else(|| {
        let words: Vec<&str> = Troop::all().map(Troop::name).collect();
        let cure = did_you_mean(word, words.iter().copied())
            .map_or_else(|| format!("use one of {}", words.join(", ")), |it| format!("did you mean `{it}`?"));
        (format!("Dux Bellorum has no troop `{typed}`"), cure)
    })
}

impl Troop {
    pub fn all() -> impl Iterator<Item = Troop> + Clone {
        WORDS.iter().map(|it| it.0)
    }

    pub fn name(self) -> &'static str {
        WORDS[self as usize].1
    }

    pub(super) fn label(self) -> &'static str {
        WORDS[self as usize].2
    }

    pub(super) fn figure(self) -> Figure {
        Figure::DarkAge(WORDS[self as usize].3)
    }

    pub fn kind(self) -> Kind {
        match WORDS[self as usize].3 {
            DarkAge::Shieldwall(_) => Kind::Shieldwall,
            DarkAge::Warriors(_) => Kind::Warriors,
            DarkAge::Riders(_) | DarkAge::Chariots | DarkAge::Cataphracts => Kind::Riders,
            DarkAge::Bows => Kind::Bows,
            DarkAge::FootSkirmishers(_) | DarkAge::MountedSkirmishers(_) => Kind::Skirmishers,
            DarkAge::Monks => Kind::Monks,
        }
    }

    pub fn arm(self) -> Arm {
        match self.kind() {
            Kind::Skirmishers => Arm::Skirmishers,
            Kind::Riders => Arm::Mounted,
            _ => Arm::Foot,
        }
    }

    pub fn is_companions(self) -> bool {
        matches!(self, Troop::ShieldwallCompanions | Troop::WarriorCompanions | Troop::MountedCompanions)
    }

    pub fn is_mounted(self) -> bool {
        self.figure().is_mounted()
    }

    pub fn skirmishes(self) -> bool {
        self.kind() == Kind::Skirmishers
    }

    /// 2.3: foot with bows.
    pub fn shoots_or_moves(self) -> bool {
        matches!(self, Troop::Bows | Troop::SkirmishersWithBows)
    }

    pub(super) fn depth(self, bases: Bases) -> f64 {
        let (depth, usual) = if self.is_mounted() { (bases.mounted, 0.75) } else { (bases.foot, 0.5) };
        Some(tidy(depth / bases.width)).filter(|it| (0.33..=1.0).contains(it)).unwrap_or(usual)
    }

    pub(super) fn described(self, bases: Bases) -> TroopKind {
        TroopKind {
            word: self.name().into(),
            label: capital(self.name()),
            figure: self.figure(),
            depth: self.depth(bases),
        }
    }
}

impl Arm {
    pub fn name(self) -> &'static str {
        match self {
            Arm::Skirmishers => "skirmishers",
            Arm::Mounted => "riders",
            Arm::Foot => "foot",
        }
    }
}
