//! Stratagems (1.4), and the words for each.

use serde::Deserialize;

use super::{Number, Rulebook};
use crate::did_you_mean;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Stratagem {
    ExperiencedWarlord,
    Veterans,
    Loyal,
    SwiftDeployment,
    HurledWeapons,
    Monks,
}

impl Stratagem {
    pub const ALL: [Stratagem; 6] = {
        use Stratagem::*;
        [ExperiencedWarlord, Veterans, Loyal, SwiftDeployment, HurledWeapons, Monks]
    };

    /// As a scenario spells it.
    pub fn name(self) -> &'static str {
        ["experienced warlord", "veterans", "loyal", "swift deployment", "hurled weapons", "monks"][self as usize]
    }

    /// Or else a cause and its cure.
    pub(super) fn read(typed: &str) -> Result<Stratagem, (String, String)> {
        let letters = |it: &str| it.to_lowercase().replace(['-', '_', ' '], "");
        Stratagem::ALL.into_iter().find(|it| letters(it.name()) == letters(typed)).ok_or_else(|| {
            let names = Stratagem::ALL.map(Stratagem::name);
            let cure = did_you_mean(typed, names)
                .map_or_else(|| format!("use one of {}", names.join(", ")), |it| format!("did you mean `{it}`?"));
            (format!("has an unknown stratagem, `{typed}`"), cure)
        })
    }

    pub(super) fn effect(self, rules: &Rulebook) -> String {
        let number = |it| rules.number(it);
        match self {
            Stratagem::ExperiencedWarlord => "One more Leader Point a turn, each time that it is bought.".into(),
            Stratagem::Veterans => {
                format!(
                    "One unit has {:+} Aggression: the Companions, unless another is named.",
                    number(Number::Veterans)
                )
            }
            Stratagem::Loyal => format!("{:+} Bravery in morale tests.", number(Number::Loyal)),
            Stratagem::SwiftDeployment => "Every unit has a free move before the first turn.".into(),
            Stratagem::HurledWeapons => {
                format!("Shieldwall have {:+} die when they are charged in front.", number(Number::HurledWeapons))
            }
            Stratagem::Monks => {
                format!("A frail unit that gives {:+} Leader Points while it lives.", number(Number::Monks))
            }
        }
    }
}
