//! Tells a clan from its name, however that is spelled.

use super::Problem;
use super::node::Node;
use super::problem::{excerpt, suggestion};
use crate::stored::Clan;
use crate::{BySide, Side};

impl Node<'_> {
    pub fn clan(self) -> Result<Clan, Problem> {
        let typed = self.label()?;
        Clan::named(&typed).ok_or_else(|| {
            let known = Clan::ALL.map(|clan| format!("{clan:?}"));
            let cure = suggestion(&Clan::plain(&typed), &known.each_ref().map(String::as_str));
            self.problem(format!("unknown clan `{}`", excerpt(&typed)), cure)
        })
    }
}

/// Fills in the clans that were left out: from each army's name if it has one in it, and never the enemy's.
pub(crate) fn settle(given: BySide<Option<Clan>>, names: BySide<&str>) -> BySide<Clan> {
    let mut clans = given;
    for side in Side::BOTH {
        let mut words = names[side].split(|it: char| it.is_whitespace() || it.is_ascii_punctuation() || it == '–');
        let guess = words.find_map(|word| Clan::named(word).filter(|clan| Some(*clan) != clans[side.enemy()]));
        clans[side] = clans[side].or(guess);
    }
    let unless = |usual, other, taken| if taken == Some(usual) { other } else { usual };
    let attacker = clans.attacker.unwrap_or(unless(Clan::Takeda, Clan::Uesugi, clans.defender));
    BySide { attacker, defender: clans.defender.unwrap_or(unless(Clan::Oda, Clan::Imagawa, Some(attacker))) }
}
