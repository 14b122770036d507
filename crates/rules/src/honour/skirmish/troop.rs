//! Warriors as a scenario spells them.

use crate::did_you_mean;
use crate::inquiry::TroopKind;
use crate::stored::honour::Warrior;
use crate::view::Figure;
use crate::words::capital;

/// Fails with a cause and a cure.
pub(super) fn read(typed: &str) -> Result<Warrior, (String, String)> {
    let plain = typed.to_lowercase().replace(['-', '_'], " ").split_whitespace().collect::<Vec<_>>().join(" ");
    let words = Warrior::WORDS.map(|it| it.0);
    Warrior::WORDS.iter().find(|it| it.0 == plain).map(|it| it.1).ok_or_else(|| {
        let cure = did_you_mean(&plain, words).map(|it| format!("did you mean `{it}`?"));
        (format!("Test of Honour has no warrior `{typed}`"), cure.unwrap_or(format!("use one of {}", words.join(", "))))
    })
}

pub(super) fn described(warrior: Warrior) -> TroopKind {
    let word = warrior.word();
    TroopKind { word: word.into(), label: capital(word), figure: Figure::Skirmish(warrior), depth: warrior.diameter() }
}

/// For the rim of his base.
pub(super) fn label(warrior: Warrior) -> &'static str {
    use crate::stored::honour::Arms::*;
    match warrior {
        Warrior::Samurai { hero: true, .. } => "Hero",
        Warrior::Samurai { .. } => "Sam",
        Warrior::Sergeant => "Sgt",
        Warrior::BannerBearer => "Flag",
        Warrior::Musician => "Mus",
        Warrior::Man(Spear) | Warrior::Group(Spear, _) => "Spear",
        Warrior::Man(Bow) | Warrior::Group(Bow, _) | Warrior::MountedBowman => "Bow",
        Warrior::Man(Musket) | Warrior::Group(Musket, _) => "Gun",
        Warrior::MountedRetainer => "Ret",
        Warrior::Spy => "Spy",
    }
}
