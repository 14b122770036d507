//! Pairing two players, and entering their result (1.3, 2.8, 2.9).

use super::entry::Draft;
use super::{Awaited, Battle, Books, Date, Fact, Keepsake, Offer, PlayerId, Report, Toll};
use crate::stored::honour::{Mission, Territory};
use crate::{BySide, Refusal, Side};

impl Books {
    /// The battle that these two are in, whichever way round.
    pub fn pending_between(&self, players: BySide<PlayerId>) -> Option<&Battle> {
        self.pending().find(|it| is_between(it, players))
    }

    /// The battle that this result would seem to repeat: the same, either today or as the last of both players.
    pub fn repeated(&self, players: BySide<PlayerId>, winner: Option<Side>, today: Date) -> Option<&Battle> {
        let is_last = |it: &Battle, side| self.fought_by(players[side]).next_back().is_some_and(|last| last == it);
        let is_fresh = |it: &Battle| it.on == today || Side::BOTH.into_iter().all(|side| is_last(it, side));
        let is_same = |it: &Battle| is_between(it, players) && it.winner() == winner.map(|side| players[side]);
        let repeated = self.fought_by(players.attacker).rfind(|it| is_same(it) && is_fresh(it));
        repeated.filter(|_| self.pending_between(players).is_none())
    }

    /// "Ann beat Bob", "Ann and Bob drew".
    pub fn verdict(&self, players: BySide<PlayerId>, winner: Option<Side>) -> String {
        let name = |side: Side| &self[players[side]].name;
        match winner {
            Some(side) => format!("{} beat {}", name(side), name(side.enemy())),
            None => format!("{} and {} drew", name(Side::Attacker), name(Side::Defender)),
        }
    }

    pub(super) fn unfought(&self, number: u32) -> Result<&Battle, Refusal> {
        let battle = self.battle(number)?;
        insist!(!battle.struck, "battle {number} was struck out; pair its players again");
        let Some(report) = &battle.report else { return Ok(battle) };
        let verdict = self.verdict(battle.players, report.winner);
        Err(Refusal(format!("battle {number} already has its result: {verdict}; correct it if that is wrong")))
    }

    pub(super) fn check_rivals(&self, players: BySide<PlayerId>) -> Result<(), Refusal> {
        let name = &self.player(players.attacker)?.name;
        self.player(players.defender)?;
        insist!(players.attacker != players.defender, "{name} is on both sides; name two different players");
        Ok(())
    }

    /// Against what the player took into that battle. What `stands` from an earlier entry is not judged again.
    pub(super) fn check_toll(&self, battle: u32, player: PlayerId, toll: &Toll, stands: &Toll) -> Result<(), Refusal> {
        let (estate, name) = (self.estate_before(player, battle), &self[player].name);
        let (spies, caught) = (estate.realm.holds(Territory::Spies), toll.spies_caught);
        if caught > stands.spies_caught {
            insist!(spies > 0, "{name} had no Network of Spies; name the player whose own spy was caught");
            insist!(usize::from(caught) <= spies, "{name} cannot lose {caught} spies, having {spies}; enter fewer");
        }
        if toll.cleansed && !stands.cleansed {
            insist!(estate.realm.holds(Territory::Shrine) > 0, "{name} had no Shrine; leave the Shrine out");
            insist!(estate.realm.dishonour > 0, "{name} had no Dishonour card to be rid of; leave the Shrine out");
        }
        for card @ &Keepsake { post, skill } in &toll.cards {
            let (samurai, limit) = (&self[player].force[post].name, post.limit());
            let kept = toll.cards.iter().filter(|it| it.post == post).count();
            insist!(kept == 1, "{samurai} keeps only one new card from a battle; choose one");
            if !stands.cards.contains(card) {
                let held = estate.cards(post);
                insist!(!held.contains(&skill), "{samurai} already holds {}; keep another card", skill.name());
                insist!(held.len() < limit, "{samurai} already holds {limit} cards, his limit; leave the new one out");
            }
        }
        Ok(())
    }
}

fn is_between(battle: &Battle, players: BySide<PlayerId>) -> bool {
    let BySide { attacker, defender } = battle.players;
    battle.players == players || BySide { attacker: defender, defender: attacker } == players
}

impl Draft {
    pub(super) fn pair(&mut self, players: BySide<PlayerId>, mission: Option<Mission>) -> Result<u32, Refusal> {
        self.books.check_rivals(players)?;
        self.books.check_room(self.today)?;
        for player in [players.attacker, players.defender] {
            if let Some(battle) = self.books.pending().find(|it| it.side_of(player).is_some()) {
                let waiting = self.books.question(&Awaited::Result { battle: battle.number });
                return Err(Refusal(format!("{waiting}; enter that first, or strike the battle out")));
            }
            self.settle(player)?;
            if let Some(awaited) = self.books.awaited_of(player).first() {
                return Err(Refusal(format!("{}; enter that first", self.books.question(awaited))));
            }
        }
        self.note(Fact::Paired { players, mission })?;
        Ok(self.books.battles().len() as u32)
    }

    pub(super) fn result(&mut self, number: u32, mut report: Report) -> Result<(), Refusal> {
        let battle = self.books.unfought(number)?;
        for side in Side::BOTH {
            let (player, toll, foretold) = (battle.players[side], &mut report.sides[side], battle.foretold(side));
            toll.spies_caught = toll.spies_caught.max(foretold.spies_caught);
            toll.cleansed |= foretold.cleansed;
            self.books.check_toll(number, player, toll, &foretold)?;
            for samurai in toll.cards.iter().map(|it| &self.books[player].force[it.post]) {
                insist!(samurai.serves, "{} is not in the force; give the card to one who fought", samurai.name);
            }
        }
        self.close(number, report, Vec::new())
    }

    pub(super) fn close(&mut self, battle: u32, report: Report, offers: Vec<Offer>) -> Result<(), Refusal> {
        // A correction may have opened a re-roll since the battle began.
        let players = self.books.battle(battle)?.players;
        Side::BOTH.into_iter().try_for_each(|side| self.settle(players[side]))?;
        self.note(Fact::Fought { battle, report, offers })
    }

    pub(super) fn played(&mut self, players: BySide<PlayerId>, report: Report, rematch: bool) -> Result<(), Refusal> {
        self.books.check_rivals(players)?;
        if let Some(earlier) = self.books.repeated(players, report.winner, self.today).filter(|_| !rematch) {
            let (verdict, number) = (self.books.verdict(players, report.winner), earlier.number);
            let cure = "if they really fought again, enter it as a rematch";
            return Err(Refusal(format!("this result is already entered: {verdict} in battle {number}; {cure}")));
        }
        match self.books.pending_between(players).map(|it| (it.number, it.players == players)) {
            Some((number, true)) => self.result(number, report),
            Some((number, false)) => {
                let sides = BySide::new(|side| report.sides[side.enemy()].clone());
                self.result(number, Report { winner: report.winner.map(Side::enemy), sides })
            }
            None => self.pair(players, None).and_then(|number| self.result(number, report)),
        }
    }

    pub(super) fn keep_card(&mut self, player: PlayerId, card: Keepsake) -> Result<(), Refusal> {
        let samurai = &self.books.player(player)?.force[card.post].name;
        for awaited in self.books.awaited_of(player) {
            if let Awaited::Card { battle, post, ref cards, .. } = awaited
                && post == card.post
            {
                let (question, skill) = (self.books.question(&awaited), card.skill.name());
                insist!(cards.contains(&card.skill), "{samurai} did not draw {skill}; {question}");
                let side = self.books.battle(battle)?.side_of(player).unwrap_or(Side::Attacker);
                return self.note(Fact::KeptCard { battle, side, card });
            }
        }
        Err(Refusal(format!("{samurai} has no cards to choose from; a card is entered with its battle's result")))
    }
}
