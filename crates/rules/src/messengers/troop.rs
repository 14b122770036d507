//! What an army is made of, and the words for each.

use super::Troop;
use crate::inquiry::TroopKind;
use crate::stored::Bases;
use crate::table::tidy;
use crate::view::Figure;
use crate::words::capital;
use crate::{Refusal, did_you_mean};

/// As a scenario spells each, and whether the daimyo rides with it.
pub(super) const WORDS: [(&str, Troop, bool); 7] = [
    ("daimyo", Troop::MountedSamurai, true),
    ("mounted samurai", Troop::MountedSamurai, false),
    ("foot samurai", Troop::FootSamurai, false),
    ("ashigaru", Troop::Ashigaru, false),
    ("teppo", Troop::Teppo, false),
    ("messenger", Troop::Messenger, false),
    ("tent", Troop::Tent, false),
];

const OTHER_WORDS: [(&str, &str); 6] = [
    ("mounted", "mounted samurai"),
    ("samurai", "foot samurai"),
    ("swordsman", "foot samurai"),
    ("spearman", "ashigaru"),
    ("gunner", "teppo"),
    ("tsukai ban", "messenger"),
];

/// The depth of a messenger's base.
pub(super) const MESSENGER: f64 = 0.6;

/// The troop that is meant, and whether it is the daimyo's.
pub(super) fn read(typed: &str) -> Result<(Troop, bool), Refusal> {
    let word = typed.trim().to_lowercase().replace(['-', '_'], " ");
    let word = OTHER_WORDS.iter().find(|it| it.0 == word).map_or(word.as_str(), |it| it.1);
    WORDS.iter().find(|it| it.0 == word).map(|it| (it.1, it.2)).ok_or_else(|| {
        let words = WORDS.map(|it| it.0);
        let cure = did_you_mean(typed, words)
            .map_or_else(|| format!("use one of {}", words.join(", ")), |it| format!("did you mean `{it}`?"));
        Refusal(format!("Messengers has no troop `{typed}`; {cure}"))
    })
}

pub(super) fn kind(typed: &str, bases: Bases) -> Option<TroopKind> {
    let (troop, general) = read(typed).ok()?;
    let word = if general { "daimyo" } else { troop.name() };
    Some(TroopKind {
        word: word.into(),
        label: capital(word),
        figure: troop.figure(general),
        depth: troop.depth(bases),
    })
}

impl Troop {
    pub const UNITS: [Troop; 4] = [Troop::MountedSamurai, Troop::FootSamurai, Troop::Ashigaru, Troop::Teppo];

    /// Messengers and tents are not units.
    pub fn is_unit(self) -> bool {
        !matches!(self, Troop::Messenger | Troop::Tent)
    }

    pub fn is_samurai(self) -> bool {
        matches!(self, Troop::FootSamurai | Troop::MountedSamurai)
    }

    pub fn is_mounted(self) -> bool {
        self == Troop::MountedSamurai
    }

    pub fn name(self) -> &'static str {
        WORDS.iter().rfind(|it| it.1 == self).map_or("", |it| it.0)
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Troop::Ashigaru => "Ash",
            Troop::Teppo => "Tep",
            Troop::FootSamurai => "Sam",
            Troop::MountedSamurai => "Mtd",
            Troop::Messenger => "Msg",
            Troop::Tent => "HQ",
        }
    }

    pub(super) fn figure(self, general: bool) -> Figure {
        match self {
            Troop::MountedSamurai if general => Figure::Daimyo,
            Troop::FootSamurai if general => Figure::DaimyoOnFoot,
            Troop::MountedSamurai => Figure::Lancer,
            Troop::FootSamurai => Figure::Swordsman,
            Troop::Ashigaru => Figure::Ashigaru,
            Troop::Teppo => Figure::Gunner,
            Troop::Messenger => Figure::Messenger,
            Troop::Tent => Figure::Tent,
        }
    }

    pub(super) fn depth(self, bases: Bases) -> f64 {
        let share =
            |depth: f64, usual| Some(tidy(depth / bases.width)).filter(|it| (0.33..=1.0).contains(it)).unwrap_or(usual);
        match self {
            Troop::Tent => 1.0,
            Troop::Messenger => MESSENGER,
            Troop::MountedSamurai => share(bases.mounted, 0.75),
            _ => share(bases.foot, 0.5),
        }
    }
}
