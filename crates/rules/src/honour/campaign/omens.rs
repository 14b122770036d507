//! The rolls that territories bring before a battle on a real table (1.6, 1.7).

use super::entry::Draft;
use super::{Battle, Books, Fact, Omen, PlayerId, Post, Toll, Trial};
use crate::stored::honour::{Ability, Face, Skill, Territory};
use crate::words;
use crate::{Refusal, Side};

impl Trial {
    /// In the order in which they are rolled.
    pub const ALL: [Trial; 3] = [Trial::Shrine, Trial::Spy, Trial::Training];

    pub fn territory(self) -> Territory {
        [Territory::Shrine, Territory::Spies, Territory::TrainingGround][self as usize]
    }

    /// What is thrown, and what comes of it.
    pub fn table(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Trial::Shrine => {
                &[("Pass", "the retained Dishonour card is discarded"), ("Fail", "the Dishonour card stays")]
            }
            Trial::Spy => &[
                ("X", "the spy is caught: the territory is lost, and his side starts with an extra Dishonour card"),
                ("0", "an enemy samurai other than the hero loses an action in the first turn"),
                ("1", "the enemy hero loses an action in the first turn"),
                ("2", "an enemy samurai other than the hero starts with a blood drop"),
            ],
            Trial::Training => &[
                ("X", "the group gains nothing"),
                ("0", "the group has +1 to melee strikes"),
                ("1", "the group has +1 to avoid"),
                ("2", "the group has +1 Strength"),
            ],
        }
    }
}

impl Omen {
    /// Three swords pass, unless there are more crosses than swords (2.2).
    fn passes(&self) -> bool {
        let swords: usize = self.dice.iter().map(|it| usize::from(it.swords())).sum();
        swords >= 3 && self.dice.iter().filter(|it| **it == Face::Cross).count() <= swords
    }

    /// "1: the group has +1 to avoid".
    pub fn in_words(&self) -> String {
        let row = match self.trial {
            Trial::Shrine => usize::from(!self.passes()),
            _ => self.dice.first().map_or(0, |it| *it as usize),
        };
        let dice: Vec<&str> = self.dice.iter().map(|it| it.name()).collect();
        format!("{}: {}", dice.join(" "), self.trial.table()[row].1)
    }
}

impl Battle {
    pub(super) fn omens_of(&self, side: Side, trial: Trial) -> impl Iterator<Item = &Omen> {
        self.omens.iter().filter(move |it| (it.side, it.trial) == (side, trial))
    }

    /// What the rolls that were entered have already settled of its result.
    pub fn foretold(&self, side: Side) -> Toll {
        let caught = self.omens_of(side, Trial::Spy).filter(|it| it.dice == [Face::Cross]).count();
        let cleansed = self.omens_of(side, Trial::Shrine).any(Omen::passes);
        Toll { spies_caught: u8::try_from(caught).unwrap_or(u8::MAX), cleansed, ..Toll::default() }
    }
}

impl Books {
    /// How many more times a side makes this roll: once for each such territory, while there is a point to it.
    pub(super) fn trials_left(&self, battle: &Battle, side: Side, trial: Trial) -> usize {
        let player = battle.players[side];
        let realm = self.estate(player).realm;
        let has_point = match trial {
            Trial::Shrine => realm.dishonour > 0 && !battle.foretold(side).cleansed,
            Trial::Spy => true,
            Trial::Training => self[player].force.commoners.iter().any(|it| it.is_group()),
        };
        let held = if has_point { realm.holds(trial.territory()) } else { 0 };
        held.saturating_sub(battle.omens_of(side, trial).count())
    }

    /// A side's last roll, while it has a Castle's re-roll left.
    pub fn retriable<'a>(&self, battle: &'a Battle, side: Side) -> Option<&'a Omen> {
        let castles = self.estate(battle.players[side]).realm.holds(Territory::Castle);
        battle.omens.iter().rfind(|it| it.side == side).filter(|_| battle.retried[side] < castles)
    }

    /// At a Shrine the hero rolls his Honour, less one for the card itself (2.6).
    pub(super) fn trial_dice(&self, player: PlayerId, trial: Trial) -> u8 {
        let honour = self[player].force.profile(Post::Hero).abilities[Ability::Honour as usize];
        let resolute = self.estate(player).cards(Post::Hero).contains(&Skill::Resolute);
        if trial == Trial::Shrine { honour + u8::from(resolute) - 1 } else { 1 }
    }
}

impl Draft {
    pub(super) fn try_fate(
        &mut self,
        number: u32,
        side: Side,
        trial: Trial,
        dice: Option<Vec<Face>>,
    ) -> Result<(), Refusal> {
        let battle = self.books.unfought(number)?;
        let (player, territory) = (&self.books[battle.players[side]], trial.territory().name());
        let (name, left) = (&player.name, self.books.trials_left(battle, side, trial));
        insist!(left > 0, "{name} has no roll to make for a {territory}; the briefing lists the rolls");
        let omen = self.omen(battle, side, trial, dice)?;
        self.note(Fact::Tried { battle: number, omen })
    }

    pub(super) fn retry(&mut self, number: u32, side: Side, dice: Option<Vec<Face>>) -> Result<(), Refusal> {
        let battle = self.books.unfought(number)?;
        let Some(last) = self.books.retriable(battle, side) else {
            let name = &self.books[battle.players[side]].name;
            return Err(Refusal(format!("{name} has nothing to re-roll; each Castle re-rolls one roll in a battle")));
        };
        let omen = self.omen(battle, side, last.trial, dice)?;
        self.note(Fact::Retried { battle: number, omen })
    }

    fn omen(&self, battle: &Battle, side: Side, trial: Trial, dice: Option<Vec<Face>>) -> Result<Omen, Refusal> {
        let (player, territory) = (&self.books[battle.players[side]], trial.territory().name());
        let (name, count) = (&player.name, self.books.trial_dice(player.id, trial));
        let dice = dice.unwrap_or_else(|| self.throw(count.into()));
        let wanted = words::dice(count);
        insist!(
            dice.len() == usize::from(count),
            "{name} rolls {wanted} for the {territory}, not {}; type each",
            dice.len()
        );
        Ok(Omen { side, trial, dice })
    }
}
