//! Rolling, re-rolling and choosing territories (1.2, 1.3, 1.6).

use super::entry::Draft;
use super::{Awaited, Books, Claim, Fact, Grant, PlayerId};
use crate::stored::honour::{Face, Territory};
use crate::{BySide, Refusal, Side};

impl Territory {
    /// A player cannot choose a Fort or a Castle, though he may roll one (1.2).
    pub fn choosable(self) -> bool {
        !matches!(self, Territory::Fort | Territory::Castle)
    }
}

pub(super) fn check_choice(territory: Territory) -> Result<(), Refusal> {
    let name = territory.name();
    insist!(territory.choosable(), "a {name} can be rolled, but not chosen; choose any other but a Fort or a Castle");
    Ok(())
}

impl Books {
    pub(super) fn grants(&self, player: PlayerId) -> impl Iterator<Item = Grant> {
        let won = self.fought_by(player).filter(move |it| it.winner() == Some(player));
        [Grant::First(player), Grant::Second(player)].into_iter().chain(won.map(|it| Grant::Victory(it.number)))
    }

    pub fn claim(&self, grant: Grant) -> Option<&Claim> {
        match grant {
            Grant::First(player) => Some(&self.player(player).ok()?.rolled[0]),
            Grant::Second(player) => Some(&self.player(player).ok()?.rolled[1]),
            Grant::Victory(battle) => Some(&self.battle(battle).ok()?.prize),
        }
    }

    fn rerolls(&self, grant: Grant) -> u8 {
        match grant {
            Grant::First(_) => 0,
            Grant::Second(player) => (self[player].rolled[0].territory() == Some(Territory::FriendAtCourt)).into(),
            Grant::Victory(number) => {
                let won = self.battle(number).ok().and_then(|it| Some((it.players, it.result()?.winner?)));
                won.map_or(0, |(players, winner)| self.victors_rerolls(number, players, winner))
            }
        }
    }

    /// One if his opponent had more territories as the battle began (1.3), and one for each Friend at Court.
    pub(super) fn victors_rerolls(&self, battle: u32, players: BySide<PlayerId>, winner: Side) -> u8 {
        let [own, enemy] = [winner, winner.enemy()].map(|side| self.estate_before(players[side], battle).realm);
        let underdog = enemy.territories.len() > own.territories.len();
        u8::try_from(usize::from(underdog) + own.holds(Territory::FriendAtCourt)).unwrap_or(u8::MAX)
    }
}

impl Draft {
    pub(super) fn roll(&mut self, player: PlayerId, dice: Option<[Face; 2]>) -> Result<(), Refusal> {
        let name = &self.books.player(player)?.name;
        let is_owed = |grant: &Grant| self.books.claim(*grant).is_some_and(|it| it.rolls.is_empty());
        let Some(grant) = self.books.grants(player).find(is_owed) else {
            return Err(Refusal(format!("{name} has no territory to roll; one is rolled after each victory")));
        };
        self.roll_for(grant, dice, self.books.rerolls(grant))
    }

    pub(super) fn reroll(&mut self, player: PlayerId, dice: Option<[Face; 2]>) -> Result<(), Refusal> {
        let (grant, rerolls) = self.open_roll(player)?;
        self.roll_for(grant, dice, rerolls - 1)
    }

    pub(super) fn keep(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let (grant, _) = self.open_roll(player)?;
        self.note(Fact::Kept { grant })
    }

    pub(super) fn choose(&mut self, player: PlayerId, territory: Territory) -> Result<(), Refusal> {
        let it = self.books.player(player)?;
        let (name, has_rolled) = (&it.name, it.rolled.iter().all(|claim| !claim.rolls.is_empty()));
        insist!(it.chosen.is_none(), "{name} has already chosen a territory; correct that if it was wrong");
        check_choice(territory)?;
        insist!(has_rolled, "{name} chooses after rolling two territories; roll them first");
        self.settle(player)?;
        self.note(Fact::Chose { player, territory })
    }

    fn roll_for(&mut self, grant: Grant, dice: Option<[Face; 2]>, rerolls: u8) -> Result<(), Refusal> {
        let thrown = || self.throw(2).try_into().unwrap_or([Face::Cross; 2]);
        let territory = Territory::rolled(dice.unwrap_or_else(thrown));
        self.note(Fact::Rolled { grant, territory, rerolls })
    }

    fn open_roll(&self, player: PlayerId) -> Result<(Grant, u8), Refusal> {
        let name = &self.books.player(player)?.name;
        match self.books.awaited_of(player).first() {
            Some(&Awaited::KeepOrReroll { grant, rerolls, .. }) => Ok((grant, rerolls)),
            _ => Err(Refusal(format!(
                "{name} has no re-roll, so the last roll stands; only an underdog or a Friend at Court has one"
            ))),
        }
    }
}
