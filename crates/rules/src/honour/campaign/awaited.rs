//! The questions that are open.

use super::{Books, Grant, PlayerId, Post};
use crate::stored::honour::{Skill, Territory};

#[derive(Clone, Debug, PartialEq)]
pub enum Awaited {
    /// `Entry::Roll`.
    Roll { player: PlayerId, grant: Grant },
    /// `Entry::Keep` or `Entry::Reroll`. It holds nothing up: to play on is to keep.
    KeepOrReroll { player: PlayerId, grant: Grant, territory: Territory, rerolls: u8 },
    /// `Entry::Choose`, of those that are [`Territory::choosable`].
    Choice { player: PlayerId },
    /// `Entry::KeepCard`.
    Card { player: PlayerId, battle: u32, post: Post, cards: Vec<Skill> },
    /// `Entry::Result` or `Entry::Aftermath`.
    Result { battle: u32 },
}

impl Awaited {
    pub fn player(&self) -> Option<PlayerId> {
        match *self {
            Awaited::Roll { player, .. }
            | Awaited::KeepOrReroll { player, .. }
            | Awaited::Choice { player }
            | Awaited::Card { player, .. } => Some(player),
            Awaited::Result { .. } => None,
        }
    }
}

impl Books {
    /// Each player's questions, and then the battles that wait for a result.
    pub fn awaited(&self) -> Vec<Awaited> {
        let results = self.pending().map(|it| Awaited::Result { battle: it.number });
        self.players().flat_map(|it| self.awaited_of(it.id)).chain(results).collect()
    }

    /// The first of his territories that is not settled, and each card that he has yet to choose.
    pub fn awaited_of(&self, player: PlayerId) -> Vec<Awaited> {
        let unsettled = self.grants(player).find_map(|grant| {
            let claim = self.claim(grant)?;
            let Some(territory) = claim.territory() else { return Some(Awaited::Roll { player, grant }) };
            (claim.rerolls > 0).then_some(Awaited::KeepOrReroll { player, grant, territory, rerolls: claim.rerolls })
        });
        let choice = self[player].chosen.is_none().then_some(Awaited::Choice { player });
        let mut awaited = Vec::from_iter(unsettled.or(choice));
        for battle in self.fought_by(player) {
            for offer in battle.offers.iter().filter(|it| battle.players[it.side] == player) {
                let (battle, post, cards) = (battle.number, offer.post, offer.cards.clone());
                awaited.extend((!cards.is_empty()).then_some(Awaited::Card { player, battle, post, cards }));
            }
        }
        awaited
    }

    /// As a sentence, with no full stop.
    pub fn question(&self, awaited: &Awaited) -> String {
        let name = awaited.player().map_or("", |it| &self[it].name);
        match awaited {
            Awaited::Roll { grant: Grant::First(_), .. } => format!("{name} has a first territory to roll"),
            Awaited::Roll { grant: Grant::Second(_), .. } => format!("{name} has a second territory to roll"),
            Awaited::Roll { grant: Grant::Victory(battle), .. } => {
                format!("{name} has a territory to roll for winning battle {battle}")
            }
            Awaited::KeepOrReroll { territory, rerolls, .. } => {
                let terms = match rerolls {
                    1 => "roll again and take what comes".to_owned(),
                    _ => format!("roll again, up to {rerolls} times"),
                };
                format!("{name} may keep {}, or {terms}", territory.name())
            }
            Awaited::Choice { .. } => format!("{name} has a third territory to choose"),
            Awaited::Card { player, post, cards, .. } => {
                let cards: Vec<&str> = cards.iter().map(|it| it.name()).collect();
                format!("{name} has a card to choose for {}: {}", self[*player].force[*post].name, cards.join(" or "))
            }
            Awaited::Result { battle } => format!("{} waits for its result", self.billing(*battle)),
        }
    }

    /// "Battle 3 (Ann against Bob)".
    pub fn billing(&self, battle: u32) -> String {
        let Ok(players) = self.battle(battle).map(|it| it.players) else { return format!("Battle {battle}") };
        format!("Battle {battle} ({} against {})", self[players.attacker].name, self[players.defender].name)
    }
}
