//! What a finished skirmish hands back to its campaign.

use std::any::Any;

use super::{Battle, Unit};
use crate::stored::honour::{Skill, Territory};
use crate::view::Position;
use crate::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Aftermath {
    /// None in a draw.
    pub winner: Option<Side>,
    pub sides: BySide<Legacy>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legacy {
    /// The cards that each samurai drew and still holds, by his id. A Fort's card is not among them.
    pub new_cards: Vec<(String, Vec<Skill>)>,
    /// The Dishonour cards that the side holds at the end.
    pub dishonour: u8,
    /// The Networks of Spies that it lost.
    pub spies_caught: u8,
}

/// None unless this is a skirmish that is over.
pub fn aftermath(position: &dyn Position) -> Option<Aftermath> {
    let battle = (position as &dyn Any).downcast_ref::<Battle>()?;
    let drawn = |unit: &Unit| {
        let brought = battle.recruit(unit.id).map_or(&[][..], |it| &it.prowess.skills);
        let cards = unit.skills.iter().filter(|it| !unit.lent.has(*it) && !brought.contains(it));
        (battle.key(unit.id).to_owned(), cards.collect())
    };
    let legacy = |side| Legacy {
        new_cards: battle.force(side).filter(|it| it.warrior.is_samurai()).map(drawn).collect(),
        dishonour: battle.dishonour(side),
        spies_caught: battle.used(side, Territory::Spies),
    };
    Some(Aftermath { winner: battle.outcome?.winner, sides: BySide::new(legacy) })
}
