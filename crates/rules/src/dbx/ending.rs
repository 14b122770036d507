//! How a battle ends (8), and leaving by sea (9.3, 9.4).

use super::{Battle, Cost, Doom, Event, Illegal};
use crate::stored::{Ending, Outcome};
use crate::view::{PieceId, Status, Strength};
use crate::{BySide, Side};

impl Battle {
    pub fn strength(&self, side: Side) -> Strength {
        let banzai = self.banzai[side];
        let tables = &self.rules().tables;
        let halves = self.halves_to_lose(side, if banzai { tables.banzai_break_point } else { tables.break_point });
        // An army with no half elements can only lose whole ones.
        let whole = self.roster(side).iter().all(|it| self.profile(it.id).halves == 2);
        Strength {
            start: f64::from(self.halves(side, |_| true)) / 2.0,
            lost: f64::from(self.halves_lost(side)) / 2.0,
            break_point: f64::from(if whole { halves.next_multiple_of(2) } else { halves }) / 2.0,
            banzai,
        }
    }

    fn halves(&self, side: Side, counts: impl Fn(Status) -> bool) -> u32 {
        self.roster(side).iter().filter(|it| counts(it.status)).map(|it| u32::from(self.profile(it.id).halves)).sum()
    }

    fn halves_lost(&self, side: Side) -> u32 {
        self.halves(side, |status| status == Status::Destroyed)
    }

    fn halves_to_lose(&self, side: Side, (part, whole): (u8, u8)) -> u32 {
        (self.halves(side, |_| true) * u32::from(part)).div_ceil(u32::from(whole))
    }

    fn is_beaten(&self, side: Side) -> bool {
        let strength = self.strength(side);
        strength.lost >= strength.break_point || self.troops(side).next().is_none()
    }

    pub(super) fn end_bound(&mut self, log: &mut Vec<Event>) {
        let beaten = BySide::new(|side| self.is_beaten(side));
        if beaten.attacker || beaten.defender {
            let winner = Side::BOTH.into_iter().find(|&side| !beaten[side]);
            self.finish(winner, Ending::Beaten, beaten, log);
        } else if self.bound >= self.bound_limit() {
            self.finish(None, Ending::Nightfall, beaten, log);
        } else {
            self.begin_bound(self.side.enemy(), log);
        }
    }

    fn finish(&mut self, winner: Option<Side>, ending: Ending, failed: BySide<bool>, log: &mut Vec<Event>) {
        let losses =
            BySide::new(|side| self.roster(side).iter().filter(|it| it.status == Status::Destroyed).count() as u16);
        for side in Side::BOTH.into_iter().filter(|&side| failed[side]) {
            let doom = match (self.banzai[side], self.army(side).landing) {
                (true, _) => Doom::Banzai,
                (_, true) => Doom::Stranded,
                _ => continue,
            };
            for element in self.troops(side).copied().collect::<Vec<_>>() {
                self.destroy(element.id, doom, log);
            }
        }
        self.record(Event::Ended { outcome: Outcome { winner, ending, losses } }, log);
    }

    pub(super) fn destroy(&mut self, element: PieceId, doom: Doom, log: &mut Vec<Event>) {
        self.record(Event::Destroyed { element, doom, at: self.element(element).base().centre() }, log);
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
        let too_many = self.halves_lost(self.side) >= self.halves_to_lose(self.side, self.rules().tables.break_point);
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
        if self.troops(self.side).next().is_none() {
            self.call_off(log);
        }
    }
}
