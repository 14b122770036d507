//! All that two players need to know before a battle.

use super::{Battle, Books, Enrolled, Omen, PlayerId, Trial};
use crate::honour::force::{Budget, POINTS, profile};
use crate::stored::Clan;
use crate::stored::honour::{Mission, Profile, Realm, Territory, Warrior};
use crate::words::capital;
use crate::{BySide, Refusal, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Briefing {
    pub campaign: String,
    pub battle: u32,
    pub mission: Mission,
    pub sides: BySide<Orders>,
}

impl Briefing {
    /// Of every mission (2.8).
    pub const TERMS: &str =
        "Deploy within 6\" of your edge of a 36\" table. If nobody has won after five turns, it is a draw.";

    /// A token for every action on both sides, and three of fate (2.3).
    pub fn bag(&self) -> String {
        let [samurai, commoners] = [true, false].map(|is_samurai| {
            let warriors = Side::BOTH.into_iter().flat_map(|side| &self.sides[side].force);
            let alike = warriors.filter(|it| it.warrior.is_samurai() == is_samurai);
            alike.map(|it| usize::from(it.profile.actions) * it.count).sum::<usize>()
        });
        format!("{samurai} samurai tokens, {commoners} commoner tokens and 3 fate tokens.")
    }
}

/// One side's part of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Orders {
    pub player: PlayerId,
    pub name: String,
    pub clan: Clan,
    pub realm: Realm,
    pub budget: Budget,
    /// The budget in words: "19 points for any warriors", "+1 only for mounted warriors".
    pub points: Vec<String>,
    /// What the force costs, and what it could.
    pub cost: u16,
    pub allowed: u16,
    /// With the free Sergeant last, if there is one.
    pub force: Vec<Enrolled>,
    pub effects: Vec<Effect>,
    /// In the order in which they are made.
    pub rolls: Vec<FirstRoll>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    /// None for a Dishonour card, the free Sergeant and the underdog's re-roll.
    pub territory: Option<Territory>,
    /// "Mine × 2".
    pub source: String,
    /// With all of that territory added up.
    pub text: String,
}

/// [`Trial::table`] has what may come of it.
#[derive(Clone, Debug, PartialEq)]
pub struct FirstRoll {
    pub trial: Trial,
    /// Who rolls what, and when.
    pub how: String,
    pub dice: u8,
    /// How often it is still to be made.
    pub left: usize,
    pub made: Vec<Omen>,
}

impl Territory {
    /// What so many of it do together (1.6).
    pub fn effect_of(self, held: usize) -> String {
        use Territory::*;
        match self {
            _ if held < 2 => self.effect().to_owned(),
            Swamp => "nothing, but each counts as a territory".to_owned(),
            Temple => format!("the battle's first {held} Tests of Honour to fail may be retaken"),
            Forest => format!("trees and bamboo limit a move to {}\", not 3\"", 3 + 2 * held),
            Shrine => {
                format!("before each battle, up to {held} Tests of Honour to be rid of a retained Dishonour card")
            }
            TrainingGround => format!("before deploying, {held} rolls for a bonus, each for a group of commoners"),
            Magazine => format!("the first {held} times that muskets shoot, they need not reload"),
            GamblingHouse | Stables | FarmingVillage | Mine => {
                self.effect().replace("+1 point", &format!("+{held} points"))
            }
            MainRoad => format!("may deploy up to {}\" outside the deployment area", 3 * held),
            Scouts => format!("the battle's first {held} reserve rolls to fail are retaken"),
            Spies => format!("rolls the spy's die {held} times before each battle"),
            FriendAtCourt => format!("later territory rolls may be re-rolled {held} times, even a re-roll"),
            Fort => "the hero takes both Commander cards for each battle, even beyond his limit".to_owned(),
            Castle => format!("+{held} points, and {held} re-rolls of any dice roll, each battle"),
        }
    }
}

impl Realm {
    /// One for each kind of territory, in the order in which they were gained.
    pub fn effects(&self) -> Vec<Effect> {
        let mut effects: Vec<Effect> = Vec::new();
        for &territory in &self.territories {
            if effects.iter().all(|it| it.territory != Some(territory)) {
                let (name, held) = (territory.name(), self.holds(territory));
                let source = if held == 1 { name.to_owned() } else { format!("{name} × {held}") };
                effects.push(Effect { territory: Some(territory), source, text: capital(&territory.effect_of(held)) });
            }
        }
        effects
    }
}

impl Budget {
    pub fn in_words(&self) -> Vec<String> {
        let restricted = [
            (self.melee, "commoners without missile weapons"),
            (self.mounted, "mounted warriors"),
            (self.missile, "commoners with missile weapons"),
        ];
        let extra =
            restricted.into_iter().filter(|it| it.0 > 0).map(|(points, who)| format!("+{points} only for {who}"));
        [format!("{} points for any warriors", self.points)].into_iter().chain(extra).collect()
    }
}

impl Books {
    /// Of a pending battle.
    pub fn briefing(&self, number: u32) -> Result<Briefing, Refusal> {
        let battle = self.unfought(number)?;
        let (campaign, mission) = (self.charter.title.clone(), battle.mission.unwrap_or_default());
        Ok(Briefing { campaign, battle: number, mission, sides: BySide::new(|side| self.orders(battle, side)) })
    }

    fn orders(&self, battle: &Battle, side: Side) -> Orders {
        let player = &self[battle.players[side]];
        let [realm, enemy] = [side, side.enemy()].map(|side| self.estate(battle.players[side]).realm);
        let (budget, behind) =
            (Budget::new(POINTS, &realm, &enemy), enemy.territories.len().saturating_sub(realm.territories.len()));
        let mut force = self.roll_call(player.id);
        force.extend(budget.free_sergeant.then(|| Enrolled {
            label: "Wandering ronin, a free sergeant".into(),
            warrior: Warrior::Sergeant,
            post: None,
            count: 1,
            profile: Profile { points: 0, ..profile(Warrior::Sergeant) },
            cards: Vec::new(),
        }));
        let dishonoured = realm.dishonour > 0 && !battle.foretold(side).cleansed;
        let others = [
            (dishonoured, "Dishonour", "Starts with a retained card: -1 die to every Test of Honour".to_owned()),
            (
                budget.free_sergeant,
                "Wandering ronin",
                format!("{behind} territories behind, so a Sergeant joins for free"),
            ),
            (behind > 0, "Underdog", "After a victory, may roll the territory again, and takes the second".to_owned()),
        ];
        let mut effects = realm.effects();
        let others = others.into_iter().filter(|it| it.0);
        effects.extend(others.map(|(_, source, text)| Effect { territory: None, source: source.into(), text }));
        let (paid, warriors) = (self.budget(player.id), player.force.warriors());
        Orders {
            player: player.id,
            name: player.name.clone(),
            clan: player.clan,
            points: budget.in_words(),
            cost: paid.cost(&warriors),
            allowed: paid.allowed(&warriors),
            rolls: Trial::ALL.into_iter().filter_map(|trial| self.first_roll(battle, side, trial)).collect(),
            realm,
            budget,
            force,
            effects,
        }
    }

    fn first_roll(&self, battle: &Battle, side: Side, trial: Trial) -> Option<FirstRoll> {
        let (left, dice) = (self.trials_left(battle, side, trial), self.trial_dice(battle.players[side], trial));
        let made: Vec<Omen> = battle.omens_of(side, trial).cloned().collect();
        let how = match trial {
            Trial::Shrine => format!("The hero may take a Test of Honour on {dice} dice; three swords pass"),
            Trial::Spy => "Roll one die; a lost action is a samurai token moved from the bag to his card".to_owned(),
            Trial::Training => "Before deploying, name a group of commoners and roll one die, for this battle".into(),
        };
        (left + made.len() > 0).then_some(FirstRoll { trial, how, dice, left, made })
    }
}
