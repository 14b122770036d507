//! What a side brings to a skirmish from its campaign, and what the skirmish is fought for.

use serde::{Deserialize, Serialize};

use super::Face;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Realm {
    /// Each as often as it is held.
    pub territories: Vec<Territory>,
    /// The Dishonour cards that it has retained.
    pub dishonour: u8,
}

impl Realm {
    pub fn holds(&self, territory: Territory) -> usize {
        self.territories.iter().filter(|it| **it == territory).count()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mission {
    #[default]
    Clash,
    HoldTheVillage,
    TheSpy,
}

impl Mission {
    pub const ALL: [Mission; 3] = [Mission::Clash, Mission::HoldTheVillage, Mission::TheSpy];

    pub fn name(self) -> &'static str {
        ["Clash", "Hold the village", "The spy"][self as usize]
    }

    pub fn aim(self) -> &'static str {
        match self {
            Mission::Clash => "Cut down the enemy hero.",
            Mission::HoldTheVillage => {
                "End the last turn with the most men within 3\" of most of the three buildings. \
                 Half of each force starts in reserve."
            }
            Mission::TheSpy => "Find the spy by a test of Wits at a building, and walk him off your own edge.",
        }
    }
}

/// In the order of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Territory {
    Swamp,
    Temple,
    Forest,
    Shrine,
    TrainingGround,
    Magazine,
    GamblingHouse,
    MainRoad,
    Scouts,
    Stables,
    FarmingVillage,
    Spies,
    Mine,
    FriendAtCourt,
    Fort,
    Castle,
}

impl Territory {
    pub const ALL: [Territory; 16] = {
        use Territory::*;
        [
            Swamp,
            Temple,
            Forest,
            Shrine,
            TrainingGround,
            Magazine,
            GamblingHouse,
            MainRoad,
            Scouts,
            Stables,
            FarmingVillage,
            Spies,
            Mine,
            FriendAtCourt,
            Fort,
            Castle,
        ]
    };

    pub fn rolled([first, second]: [Face; 2]) -> Territory {
        Territory::ALL[first as usize * 4 + second as usize]
    }

    pub fn dice(self) -> [Face; 2] {
        [Face::ALL[self as usize / 4], Face::ALL[self as usize % 4]]
    }

    pub fn name(self) -> &'static str {
        self.deed().0
    }

    pub fn effect(self) -> &'static str {
        self.deed().1
    }

    fn deed(self) -> (&'static str, &'static str) {
        use Territory::*;
        match self {
            Swamp => ("Swamp", "nothing, but it counts as a territory"),
            Temple => ("Support of the Temple", "the battle's first Test of Honour to fail may be retaken"),
            Forest => ("Forest", "trees and bamboo limit a move to 5\", not 3\""),
            Shrine => ("Shrine", "before each battle, a Test of Honour may be rid of a retained Dishonour card"),
            TrainingGround => ("Training Ground", "before deploying, one group of commoners rolls for a bonus"),
            Magazine => ("Magazine", "the first muskets to shoot need not reload, that once"),
            GamblingHouse => ("Gambling House", "+1 point each battle, for commoners without missile weapons"),
            MainRoad => ("Main Road", "may deploy up to 3\" outside the deployment area"),
            Scouts => ("Experienced Scouts", "the battle's first reserve roll to fail is retaken"),
            Stables => ("Stables", "+1 point each battle, for mounted warriors"),
            FarmingVillage => ("Farming Village", "+1 point each battle, for commoners with missile weapons"),
            Spies => ("Network of Spies", "rolls the spy's die before each battle"),
            Mine => ("Mine", "+1 point each battle"),
            FriendAtCourt => ("A Friend at Court", "later territory rolls may be re-rolled, even a re-roll"),
            Fort => ("Fort", "the hero takes a Commander card of his choice for each battle, even beyond his limit"),
            Castle => ("Castle", "+1 point, and one re-roll of any dice roll, each battle"),
        }
    }
}
