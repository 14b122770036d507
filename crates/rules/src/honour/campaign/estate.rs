//! What a player has gained and lost, added up from his battles.

use super::{Books, Claim, Keepsake, PlayerId, Post, Toll};
use crate::honour::force::profile;
use crate::stored::honour::{Realm, Skill, Territory, Warrior};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Estate {
    /// Its territories are in the order in which they were gained.
    pub realm: Realm,
    cards: [Vec<Skill>; 3],
}

impl Post {
    /// A samurai holds at most as many cards as he has actions (2.9).
    pub fn limit(self) -> usize {
        profile(Warrior::Samurai { hero: self == Post::Hero, mounted: false, bow: false }).actions.into()
    }
}

impl Estate {
    pub fn cards(&self, post: Post) -> &[Skill] {
        &self.cards[post as usize]
    }

    pub fn can_keep(&self, Keepsake { post, skill }: Keepsake) -> bool {
        self.cards(post).len() < post.limit() && !self.cards(post).contains(&skill)
    }

    /// After a correction a toll may ask for what is no longer there, and that part is passed over.
    fn pay(&mut self, toll: &Toll) {
        let mut caught = 0..toll.spies_caught;
        self.realm.territories.retain(|it| *it != Territory::Spies || caught.next().is_none());
        let still_has = self.realm.dishonour > 0 && !toll.cleansed;
        self.realm.dishonour = u8::from(still_has || toll.dishonoured || toll.spies_caught > 0);
        for card in &toll.cards {
            if self.can_keep(*card) {
                self.cards[card.post as usize].push(card.skill);
            }
        }
    }
}

impl Books {
    /// A territory that may still be re-rolled is counted.
    pub fn estate(&self, player: PlayerId) -> Estate {
        self.estate_before(player, u32::MAX)
    }

    /// As he took it into a battle.
    pub fn estate_before(&self, player: PlayerId, battle: u32) -> Estate {
        let mut estate = Estate::default();
        let rolled = self[player].rolled.iter().filter_map(Claim::territory);
        estate.realm.territories.extend(rolled.chain(self[player].chosen));
        for fought in self.fought_by(player).take_while(|it| it.number < battle) {
            if let (Some(report), Some(side)) = (fought.result(), fought.side_of(player)) {
                estate.pay(&report.sides[side]);
                estate.realm.territories.extend(fought.prize.territory().filter(|_| report.winner == Some(side)));
            }
        }
        estate
    }
}
