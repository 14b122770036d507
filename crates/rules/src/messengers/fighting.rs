//! Shots, hits and losses (2.3, 1.4, 1.5).

use super::moving::line;
use super::{Battle, Blow, Doom, Event, Illegal, Length, Number, Rulebook, Unit};
use crate::stored::Weather;
use crate::table::{Point, TOLERANCE, within};
use crate::view::PieceId;

/// A D3 is a D6, halved and rounded up.
pub(super) fn d3(die: u8) -> u8 {
    die.div_ceil(2)
}

impl Blow {
    /// All that is added to the D3.
    pub fn bonus(&self) -> i16 {
        [self.factor, self.spears, self.daimyo, self.cover, self.uphill].map(i16::from).iter().sum()
    }

    /// For a D3 that shows 1, 2 and 3.
    pub fn hits(&self) -> [u8; 3] {
        [1, 2, 3].map(|it| ((it + self.bonus()).clamp(0, 99) as u8).saturating_mul(self.times))
    }
}

impl Rulebook {
    pub fn shot(&self, unit: &Unit, enemy: &Unit, sheltered: bool) -> Blow {
        let (factor, cover) = (self.row(unit.troop).shoots, if sheltered { self.number(Number::Cover) } else { 0 });
        Blow { element: unit.id, enemy: enemy.id, face: None, factor, spears: 0, daimyo: 0, cover, uphill: 0, times: 1 }
    }
}

impl Battle {
    /// How far it shoots in this weather.
    pub fn range(&self, unit: &Unit) -> f64 {
        let range = self.rules().row(unit.troop).range;
        match self.weather() {
            Weather::Mist => range.min(self.rules().length(Length::Mist)),
            Weather::Fog => range.min(self.rules().length(Length::Fog)),
            _ => range,
        }
    }

    /// The shot that a unit, wherever it is supposed to be, could make.
    pub fn shot(&self, unit: &Unit, enemy: &Unit) -> Result<Blow, Illegal> {
        let (range, target, eye) = (self.range(unit), enemy.base(), unit.pose.at);
        if range <= 0.0 {
            return Err(Illegal::DoesNotShoot(unit.id));
        } else if !enemy.troop.is_unit() {
            return Err(Illegal::NotAUnit(enemy.id));
        }
        let gap = target.distance_to(eye);
        if !within(gap, range) {
            return Err(Illegal::OutOfRange { unit: unit.id, enemy: enemy.id, gap, range });
        }
        let is_ahead = |&mark: &Point| {
            let Point { x, y } = unit.pose.local(mark);
            y + TOLERANCE >= x.abs()
        };
        let mut marks = [target.nearest(eye), target.centre()].into_iter().chain(target.corners()).filter(is_ahead);
        if marks.clone().next().is_none() {
            Err(Illegal::OutOfArc(unit.id, enemy.id))
        } else if marks.any(|mark| self.sees(unit, enemy, mark)) {
            Ok(self.rules().shot(unit, enemy, self.is_sheltered(enemy, unit.centre())))
        } else {
            Err(Illegal::OutOfSight(unit.id, enemy.id))
        }
    }

    /// From the middle of its front edge, past the ground and every other base.
    pub(super) fn sees(&self, unit: &Unit, enemy: &Unit, mark: Point) -> bool {
        let others = self.solids().filter(|it| it.id != unit.id && it.id != enemy.id).map(Unit::base);
        !line(unit.pose.at, mark).hits_any(others)
            && self.ground().sees(unit.pose.at, mark, self.rules().length(Length::Fringe))
    }

    /// In a wood or village, or behind a palisade that is near it and no nearer to its enemy.
    pub fn is_sheltered(&self, unit: &Unit, from: Point) -> bool {
        let (centre, near) = (unit.centre(), self.rules().length(Length::Palisade));
        self.ground().areas.iter().any(|it| it.cover.hides() && it.outline.contains(centre))
            || self
                .palisades_across(from, centre)
                .any(|it| it.is_within(&unit.base(), near) && within(it.distance_to(centre), it.distance_to(from)))
    }

    pub(super) fn strike(&mut self, blow: Blow, die: u8, log: &mut Vec<Event>) {
        let hits = blow.hits()[usize::from(d3(die)) - 1];
        let at = self.piece(blow.enemy).base().nearest(self.piece(blow.element).pose.at);
        self.record(Event::Struck { blow, die, hits, at }, log);
        self.hurt(blow.enemy, hits, log);
        if blow.face.is_some() && self.piece(blow.enemy).is_on_table() {
            self.fall_back(blow.element, log);
        }
    }

    pub(super) fn hurt(&mut self, element: PieceId, hits: u8, log: &mut Vec<Event>) {
        if hits > 0 {
            self.mark(element, self.piece(element).hits.saturating_add(hits), log);
        }
    }

    /// 2.1
    pub(super) fn mark(&mut self, element: PieceId, hits: u8, log: &mut Vec<Event>) {
        let limit = self.rules().count(Number::Hits);
        self.record(Event::Marked { element, hits: hits.min(limit) }, log);
        if hits >= limit {
            self.destroy(element, Doom::Hits, log);
        }
    }

    /// 1.4, 1.5: its messengers go with it.
    pub(super) fn destroy(&mut self, element: PieceId, doom: Doom, log: &mut Vec<Event>) {
        self.record(Event::Destroyed { element, doom, at: self.piece(element).centre() }, log);
        for messenger in self.attending(element).copied().collect::<Vec<_>>() {
            self.record(Event::Destroyed { element: messenger.id, doom: Doom::Attending, at: messenger.centre() }, log);
        }
    }

    /// 1.5
    pub(super) fn overrun(&mut self, id: PieceId, log: &mut Vec<Event>) {
        let unit = self.piece(id);
        let tent = self.tent(unit.side.enemy()).filter(|it| it.is_on_table() && unit.troop.is_unit());
        if let Some(tent) = tent.filter(|it| it.base().is_within(&unit.base(), 0.0)) {
            self.destroy(tent.id, Doom::Overrun, log);
        }
    }
}
