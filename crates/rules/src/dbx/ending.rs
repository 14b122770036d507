//! How a battle ends (8), and leaving by sea (9.3, 9.4).

use super::{Battle, Cost, Doom, Element, Event, Illegal, Phase, Trial};
use crate::stored::{CommandId, Ending, Outcome};
use crate::view::{PieceId, Status, Strength};
use crate::{BySide, Side};

impl Battle {
    pub fn strength(&self, side: Side) -> Strength {
        self.strength_of(side, self.host(side), self.setup.unseen[side])
    }

    /// As the other side may know it. An army that fights on past that break point seems always about to break.
    pub(super) fn apparent_strength(&self, side: Side) -> Strength {
        let seen = self.strength_of(side, self.host(side).filter(|it| !self.is_secret(it.id)), 0);
        let overdue = seen.lost >= seen.break_point && !self.is_broken(side);
        Strength { break_point: if overdue { seen.lost + 1.0 } else { seen.break_point }, ..seen }
    }

    /// `unseen` is in half elements.
    fn strength_of<'a>(&self, side: Side, counted: impl Iterator<Item = &'a Element>, unseen: u32) -> Strength {
        let (banzai, tables) = (self.banzai[side], &self.rules().tables);
        // An army with no half elements can only lose whole ones.
        let (mut start, mut lost, mut whole) = (unseen, 0, unseen.is_multiple_of(2));
        for element in counted {
            let halves = u32::from(self.profile(element.id).halves);
            start += halves;
            lost += if element.status == Status::Destroyed { halves } else { 0 };
            whole &= halves == 2;
        }
        let (part, of) = if banzai { tables.banzai_break_point } else { tables.break_point };
        let halves = (start * u32::from(part)).div_ceil(u32::from(of));
        let share = f64::from(if whole { halves.next_multiple_of(2) } else { halves }) / 2.0;
        let by_count = |count: u8| {
            let own = if banzai { share.max(count.into()) } else { count.into() };
            let ahead = f64::from(self.losses()[side.enemy()]) + 1.0;
            if self.has_lost_general(side) { ahead } else { own.max(ahead) }
        };
        Strength {
            start: f64::from(start) / 2.0,
            lost: f64::from(lost) / 2.0,
            break_point: tables.break_count.map_or(share, by_count),
            banzai,
        }
    }

    /// Whether it is the general whose loss can beat his army.
    pub fn is_vital(&self, id: PieceId) -> bool {
        let first = CommandId::new(self.element(id).side, 0);
        self.rules().tables.break_count.is_some() && self.commander(first).is_some_and(|it| it.id == id)
    }

    fn has_lost_general(&self, side: Side) -> bool {
        let general = self.commander(CommandId::new(side, 0));
        general.is_some_and(|it| it.side == side && it.status == Status::Destroyed && !it.this_bound.swept_away)
    }

    fn halves(&self, side: Side, counts: impl Fn(Status) -> bool) -> u32 {
        let seen: u32 =
            self.host(side).filter(|it| counts(it.status)).map(|it| u32::from(self.profile(it.id).halves)).sum();
        seen + if counts(Status::InReserve) { self.setup.unseen[side] } else { 0 }
    }

    fn halves_lost(&self, side: Side) -> u32 {
        self.halves(side, |status| status == Status::Destroyed)
    }

    /// With no Banzai, whatever the enemy has lost.
    fn halves_to_lose(&self, side: Side) -> u32 {
        let tables = &self.rules().tables;
        let (part, whole) = tables.break_point;
        let share = (self.halves(side, |_| true) * u32::from(part)).div_ceil(u32::from(whole));
        tables.break_count.map_or(share, |count| 2 * u32::from(count))
    }

    fn is_broken(&self, side: Side) -> bool {
        let strength = self.strength(side);
        strength.lost >= strength.break_point
    }

    /// Whether it has nothing on the table, and nothing still to arrive.
    fn is_gone(&self, side: Side) -> bool {
        self.setup.unseen[side] == 0
            && !self.host(side).any(|it| matches!(it.status, Status::OnTable | Status::InReserve))
    }

    /// Tests for the end of the battle, and says whether the next bound is to begin.
    pub(super) fn outlasts_bound(&mut self, resumed: Option<Trial>, log: &mut Vec<Event>) -> bool {
        // An army that has marched off the table may have won by that, so it loses only if no line holds.
        let mut beaten = BySide::new(|side| self.is_broken(side) || self.is_gone(side) && !self.has_exited(side));
        if !beaten.attacker && !beaten.defender {
            let Ok(won) = self.line_won(resumed, log) else { return false };
            if let Some(line) = won {
                let winner = self.victory()[usize::from(line)].winner;
                self.finish(Some(winner), Ending::Objective(line), BySide::default(), log);
                return false;
            }
            beaten = BySide::new(|side| self.is_gone(side));
        }
        if beaten.attacker || beaten.defender {
            let winner = Side::BOTH.into_iter().find(|&side| !beaten[side]);
            self.finish(winner, Ending::Beaten, beaten, log);
        } else if self.bound >= self.bound_limit() {
            self.finish(None, Ending::Nightfall, beaten, log);
        }
        !matches!(self.phase, Phase::Over(_))
    }

    /// Those destroyed in the fighting.
    pub(super) fn losses(&self) -> BySide<u16> {
        let fell = |it: &&Element| it.status == Status::Destroyed && !it.this_bound.swept_away;
        BySide::new(|side| self.host(side).filter(fell).count() as u16)
    }

    fn finish(&mut self, winner: Option<Side>, ending: Ending, failed: BySide<bool>, log: &mut Vec<Event>) {
        let losses = self.losses();
        for side in Side::BOTH.into_iter().filter(|&side| failed[side]) {
            let doom = match (self.banzai[side], self.army(side).landing) {
                (true, _) => Doom::Banzai,
                (_, true) => Doom::Stranded,
                _ => continue,
            };
            for element in self.troops(side).copied().collect::<Vec<_>>() {
                self.record(Event::Destroyed { element: element.id, doom, at: element.base().centre() }, log);
            }
        }
        self.record(Event::Ended { outcome: Outcome { winner, ending, losses }, declared: false }, log);
    }

    pub(super) fn destroy(&mut self, element: PieceId, doom: Doom, log: &mut Vec<Event>) {
        self.record(Event::Destroyed { element, doom, at: self.element(element).base().centre() }, log);
        self.test_nerve(self.element(element).command, log);
    }

    /// 3.2
    fn judge_declaration(&self) -> Result<(), Illegal> {
        if self.banzai[self.side] {
            Err(Illegal::BanzaiDeclared)
        } else if self.stirred {
            Err(Illegal::TooLateToDeclare)
        } else {
            Ok(())
        }
    }

    pub(super) fn judge_banzai(&self) -> Result<(), Illegal> {
        self.judge_declaration()?;
        let too_many = self.halves_lost(self.side) >= self.halves_to_lose(self.side);
        if too_many { Err(Illegal::TooManyLosses) } else { Ok(()) }
    }

    pub(super) fn judge_call_off(&self) -> Result<(), Illegal> {
        if self.side == Side::Attacker { self.judge_declaration() } else { Err(Illegal::OnlyAttackerCallsOff) }
    }

    pub(super) fn call_off(&mut self, log: &mut Vec<Event>) {
        self.record(Event::CalledOff {}, log);
        self.finish(Some(Side::Defender), Ending::CalledOff, BySide { attacker: true, defender: false }, log);
    }

    /// Whether it is touching the waterway that its army came by.
    pub fn is_at_water(&self, id: PieceId) -> bool {
        let (element, army) = (self.element(id), self.army(self.element(id).side));
        army.landing && self.ground().waterway(army.edge).is_some_and(|water| water.is_within(&element.base(), 0.0))
    }

    pub fn judge_evacuation(&self, id: PieceId) -> Result<Cost, Illegal> {
        self.judge_own(id)?;
        let element = self.element(id);
        if !self.army(self.side).landing {
            Err(Illegal::NotALanding)
        } else if self.banzai[self.side] {
            Err(Illegal::BanzaiDeclared)
        } else if element.moves() > 0 && !element.this_bound.began_at_water {
            Err(Illegal::MovedBeforeEvacuating(id))
        } else if !element.this_bound.began_at_water {
            Err(Illegal::NotAtWater(id))
        } else {
            self.afford(self.evacuation_cost())
        }
    }

    pub(super) fn evacuate(&mut self, element: PieceId, log: &mut Vec<Event>) {
        self.pay(vec![element], self.evacuation_cost(), Vec::new(), log);
        self.record(Event::Evacuated { element, at: self.element(element).base().centre() }, log);
        if self.is_gone(self.side) && !self.has_exited(self.side) {
            self.call_off(log);
        }
    }
}
