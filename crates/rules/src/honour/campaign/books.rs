//! A campaign as it stands: its players and its battles.

use std::ops::Index;

use super::{Charter, Claim, Date, Fact, Force, Grant, Offer, Omen, PlayerId, Report};
use crate::stored::honour::{Mission, Territory};
use crate::stored::{Clan, Seat};
use crate::{BySide, Refusal, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Books {
    /// With its term as last agreed.
    pub charter: Charter,
    players: Vec<Player>,
    battles: Vec<Battle>,
    /// By agreement.
    pub(super) ended: bool,
    pub(super) throws: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub clan: Clan,
    pub seat: Seat,
    pub force: Force,
    pub rolled: [Claim; 2],
    pub chosen: Option<Territory>,
    pub struck: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub number: u32,
    pub players: BySide<PlayerId>,
    /// None if only its result was ever entered.
    pub mission: Option<Mission>,
    /// The day of its result, or until then of its pairing.
    pub on: Date,
    pub omens: Vec<Omen>,
    /// The Castles' re-rolls that have been spent on them.
    pub retried: BySide<usize>,
    pub report: Option<Report>,
    pub prize: Claim,
    pub offers: Vec<Offer>,
    pub struck: bool,
    /// Which samurai took the field, by post.
    pub(super) served: BySide<[bool; 3]>,
}

impl Battle {
    pub fn is_pending(&self) -> bool {
        !self.struck && self.report.is_none()
    }

    /// Its report, unless that has been struck out.
    pub fn result(&self) -> Option<&Report> {
        self.report.as_ref().filter(|_| !self.struck)
    }

    pub fn winner(&self) -> Option<PlayerId> {
        Some(self.players[self.result()?.winner?])
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.players[*side] == player)
    }
}

impl Books {
    pub(super) fn new(charter: Charter) -> Books {
        Books { charter, players: Vec::new(), battles: Vec::new(), ended: false, throws: 0 }
    }

    /// In the order of joining, without those struck out.
    pub fn players(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players.iter().filter(|it| !it.struck)
    }

    pub fn player(&self, id: PlayerId) -> Result<&Player, Refusal> {
        let player = self.players.get(id.0).filter(|it| !it.struck);
        player.ok_or_else(|| Refusal("that player is not in the campaign; name one who is".into()))
    }

    /// Even those struck out.
    pub fn battles(&self) -> &[Battle] {
        &self.battles
    }

    pub fn battle(&self, number: u32) -> Result<&Battle, Refusal> {
        self.battles.get((number as usize).wrapping_sub(1)).ok_or_else(|| {
            Refusal(match self.battles.len() {
                0 => format!("there is no battle {number}, as none has begun; pair two players first"),
                last => format!("there is no battle {number}; the last is battle {last}"),
            })
        })
    }

    /// The battles that wait for a result. A player is in one at most.
    pub fn pending(&self) -> impl Iterator<Item = &Battle> {
        self.battles.iter().filter(|it| it.is_pending())
    }

    /// The battles in which a player has a result.
    pub fn fought_by(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Battle> {
        self.battles.iter().filter(move |it| it.result().is_some() && it.side_of(player).is_some())
    }

    /// Assigns, and never judges. It fails only on a fact about someone or something that is not there.
    pub(super) fn apply(&mut self, fact: &Fact, on: Date) -> Result<(), &'static str> {
        match fact.clone() {
            Fact::Joined { name, clan, seat, force } => {
                let (id, rolled) = (PlayerId(self.players.len()), Default::default());
                self.players.push(Player { id, name, clan, seat, force, rolled, chosen: None, struck: false });
            }
            Fact::Recruited { player, force, .. } => self.player_mut(player)?.force = force,
            Fact::Rolled { grant, territory, rerolls } => {
                let claim = self.claim_mut(grant)?;
                claim.rolls.push(territory);
                claim.rerolls = rerolls;
                self.throws += 1;
            }
            Fact::Kept { grant } => self.claim_mut(grant)?.rerolls = 0,
            Fact::Chose { player, territory } => self.player_mut(player)?.chosen = Some(territory),
            Fact::Paired { players, mission } => {
                self.vet(players)?;
                let number = self.battles.len() as u32 + 1;
                let (retried, omens, report, prize, offers, struck, served) = Default::default();
                let battle =
                    Battle { number, players, mission, on, omens, retried, report, prize, offers, struck, served };
                self.battles.push(battle);
            }
            Fact::Tried { battle, omen } => {
                self.battle_mut(battle)?.omens.push(omen);
                self.throws += 1;
            }
            Fact::Retried { battle, omen } => {
                let (it, side) = (self.battle_mut(battle)?, omen.side);
                *it.omens
                    .iter_mut()
                    .rfind(|it| it.side == side)
                    .ok_or("this entry re-rolls what was never rolled")? = omen;
                it.retried[side] += 1;
                self.throws += 1;
            }
            Fact::Fought { battle, report, offers } => {
                let players = self.battle_mut(battle)?.players;
                let served = BySide::new(|side| self[players[side]].force.samurai.each_ref().map(|it| it.serves));
                let it = self.battle_mut(battle)?;
                (it.report, it.offers, it.on, it.served) = (Some(report), offers, on, served);
            }
            Fact::KeptCard { battle, side, card } => {
                let it = self.battle_mut(battle)?;
                it.offers.retain(|offer| (offer.side, offer.post) != (side, card.post));
                it.report.as_mut().ok_or("a card is kept from a battle with no result")?.sides[side].cards.push(card);
            }
            Fact::Ended => self.ended = true,
            Fact::Reopened => self.ended = false,
            Fact::Agreed { term } => self.charter.term = term,
            Fact::CorrectedPlayer { player, name, clan, seat } => {
                let it = self.player_mut(player)?;
                (it.name, it.clan, it.seat) = (name, clan, seat);
            }
            Fact::CorrectedStart { player, territories: [first, second, third] } => {
                let it = self.player_mut(player)?;
                it.rolled = [first, second].map(|territory| Claim { rolls: vec![territory], rerolls: 0 });
                it.chosen = Some(third);
            }
            Fact::CorrectedResult { battle, players, report, prize } => {
                self.vet(players)?;
                let it = self.battle_mut(battle)?;
                let (before, has_kept) = (it.players, |it: &Offer| report.sides[it.side].card_of(it.post).is_some());
                it.offers.retain(|offer| before[offer.side] == players[offer.side] && !has_kept(offer));
                (it.players, it.report, it.prize, it.struck) = (players, Some(report), prize, false);
            }
            Fact::StruckBattle { battle } => self.battle_mut(battle)?.struck = true,
            Fact::StruckPlayer { player } => self.player_mut(player)?.struck = true,
        }
        Ok(())
    }

    fn vet(&mut self, players: BySide<PlayerId>) -> Result<(), &'static str> {
        Side::BOTH.into_iter().try_for_each(|side| self.player_mut(players[side]).map(drop))
    }

    fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, &'static str> {
        self.players.get_mut(id.0).ok_or("this entry names a player who has not joined")
    }

    fn battle_mut(&mut self, number: u32) -> Result<&mut Battle, &'static str> {
        self.battles.get_mut((number as usize).wrapping_sub(1)).ok_or("this entry names a battle that has not begun")
    }

    fn claim_mut(&mut self, grant: Grant) -> Result<&mut Claim, &'static str> {
        Ok(match grant {
            Grant::First(player) => &mut self.player_mut(player)?.rolled[0],
            Grant::Second(player) => &mut self.player_mut(player)?.rolled[1],
            Grant::Victory(battle) => &mut self.battle_mut(battle)?.prize,
        })
    }
}

/// For an id that these books gave out.
impl Index<PlayerId> for Books {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.players[id.0]
    }
}
