//! Putting right a wrong entry, however old.

use super::entry::Draft;
use super::rolling::check_choice;
use super::{Claim, Correction, Fact, PlayerId, Recruiter, Report, Toll};
use crate::stored::honour::Territory;
use crate::{BySide, Refusal, Side};

impl Draft {
    pub(super) fn correct(&mut self, correction: Correction) -> Result<(), Refusal> {
        let before = self.books.clone();
        let fact = match correction {
            Correction::Player { player, name, clan, seat } => {
                before.player(player)?;
                Fact::CorrectedPlayer { player, name: before.vet_player(Some(player), &name, clan)?, clan, seat }
            }
            Correction::Start { player, territories } => {
                before.player(player)?;
                check_choice(territories[2])?;
                Fact::CorrectedStart { player, territories }
            }
            Correction::Force { player, force } => {
                Fact::Recruited { player, force: before.vet_force(player, force)?, by: Recruiter::Correction }
            }
            Correction::Result { battle, players, report, territory } => {
                self.true_result(battle, players, report, territory)?
            }
            Correction::StrikeBattle(battle) => before.battle(battle).map(|_| Fact::StruckBattle { battle })?,
            Correction::StrikePlayer(player) => {
                let name = &before.player(player)?.name;
                if let Some(it) = before.battles().iter().find(|it| !it.struck && it.side_of(player).is_some()) {
                    let cure = "strike that out first, or let the player stay in the standings";
                    return Err(Refusal(format!("{name} is in battle {}; {cure}", it.number)));
                }
                Fact::StruckPlayer { player }
            }
        };
        self.note(fact)?;
        insist!(self.books != before, "that is what the ledger already says; give what should be different");
        Ok(())
    }

    fn true_result(
        &self,
        number: u32,
        players: BySide<PlayerId>,
        report: Report,
        territory: Option<Territory>,
    ) -> Result<Fact, Refusal> {
        let (books, battle) = (&self.books, self.books.battle(number)?);
        let Some(old) = &battle.report else {
            return Err(Refusal(format!("battle {number} has no result to correct; enter one, or strike it out")));
        };
        books.check_rivals(players)?;
        for side in Side::BOTH {
            let (player, nothing) = (&books[players[side]], Toll::default());
            insist!(player.chosen.is_some(), "{} has not three territories yet; enter them first", player.name);
            let stands = battle.side_of(player.id).map_or(&nothing, |it| &old.sides[it]);
            books.check_toll(number, player.id, &report.sides[side], stands)?;
        }
        insist!(report.winner.is_some() || territory.is_none(), "nobody rolls a territory after a draw; leave it out");
        let prize = match (report.winner, territory) {
            (None, _) => Claim::default(),
            (_, Some(territory)) if battle.prize.territory() != Some(territory) => {
                Claim { rolls: vec![territory], rerolls: 0 }
            }
            (Some(side), _) if old.winner.map(|it| battle.players[it]) == Some(players[side]) => battle.prize.clone(),
            (Some(side), _) => {
                // The true winner has his own re-rolls, unless he has played on since.
                let mut later = books.battles().iter().filter(|it| it.number > number && !it.struck);
                let is_open = !battle.prize.rolls.is_empty() && later.all(|it| it.side_of(players[side]).is_none());
                let rerolls = if is_open { books.victors_rerolls(number, players, side) } else { 0 };
                Claim { rolls: Vec::from_iter(battle.prize.territory()), rerolls }
            }
        };
        Ok(Fact::CorrectedResult { battle: number, players, report, prize })
    }
}
