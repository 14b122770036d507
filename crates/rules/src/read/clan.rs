//! Tells a clan from its name, however that is spelled.

use super::Problem;
use super::node::Node;
use super::problem::suggestion;
use crate::stored::Clan;
use crate::view::Period;
use crate::words::excerpt;
use crate::{BySide, Side};

impl Node<'_> {
    pub fn clan(self, period: Period) -> Result<Clan, Problem> {
        let typed = self.label()?;
        Clan::named(&typed).ok_or_else(|| {
            let known = Clan::of(period).iter().map(|clan| format!("{clan:?}")).collect::<Vec<_>>();
            let cure = suggestion(&Clan::plain(&typed), &known.iter().map(String::as_str).collect::<Vec<_>>());
            self.problem(format!("unknown clan `{}`", excerpt(&typed)), cure)
        })
    }
}

/// Fills in the clans that were left out: from each army's name if it has one in it, and never the enemy's.
pub(crate) fn settle(period: Period, given: BySide<Option<Clan>>, names: BySide<&str>) -> BySide<Clan> {
    let mut clans = given;
    for side in Side::BOTH {
        let mut words = names[side].split(|it: char| it.is_whitespace() || it.is_ascii_punctuation() || it == '–');
        let is_free = |clan: &Clan| Clan::of(period).contains(clan) && Some(*clan) != clans[side.enemy()];
        let guess = words.find_map(|word| Clan::named(word).filter(is_free));
        clans[side] = clans[side].or(guess);
    }
    let [attackers, defenders] = match period {
        Period::Sengoku => [(Clan::Takeda, Clan::Uesugi), (Clan::Oda, Clan::Imagawa)],
        Period::DarkAge => [(Clan::Saxons, Clan::Angles), (Clan::Britons, Clan::Welsh)],
    };
    let unless = |(usual, other), taken| if taken == Some(usual) { other } else { usual };
    let attacker = clans.attacker.unwrap_or(unless(attackers, clans.defender));
    BySide { attacker, defender: clans.defender.unwrap_or(unless(defenders, Some(attacker))) }
}
