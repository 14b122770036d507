//! A light copy of a clash as one side sees it, on which warriors can be moved and hurt without asking the rules.

use arrayvec::ArrayVec;
use gunbai_rules::Side;
use gunbai_rules::condition::Standing;
use gunbai_rules::honour::skirmish::{Battle, Number, Unit};
use gunbai_rules::table::Point;
use gunbai_rules::view::{PieceId, Status, Token};

use super::lie::{Between, Lie};

/// The most bases of one side.
pub(super) const MOST: usize = 12;

#[derive(Clone)]
pub(super) struct Sketch<'a> {
    pub battle: &'a Battle,
    pub lie: &'a Lie<'a>,
    /// Ours, and then theirs, each with the hero first. One who is cut down keeps his place.
    pub forces: [ArrayVec<Figure, MOST>; 2],
    /// From each of ours to each of theirs.
    ways: [[Way; MOST]; MOST],
    /// The middle of the front of each force's deployment zone, and the way ahead from it.
    pub fronts: [(Point, Point); 2],
    pub dishonour: [u8; 2],
    pub turns_left: u16,
    pub fates_left: u16,
    pub we_draw: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub unit: Unit,
    pub height: f64,
}

/// A warrior's force, and his place in it.
pub(super) type Slot = (usize, usize);

#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub gap: f32,
    pub between: Between,
    /// Whether the warrior of each force could charge the other, where the rules have been asked.
    pub can_charge: [Option<bool>; 2],
}

impl Way {
    pub fn walk(&self, unit: &Unit) -> f32 {
        self.gap + self.between.delay(unit)
    }
}

impl<'a> Sketch<'a> {
    pub fn new(battle: &'a Battle, lie: &'a Lie<'a>, side: Side) -> Sketch<'a> {
        let sides = [side, side.enemy()];
        let force = |side| {
            let others = battle.troops(side).filter(|it| !it.warrior.is_hero());
            let figure = |&unit: &Unit| Figure { unit, height: battle.ground().height(unit.at) };
            battle.hero(side).into_iter().chain(others).take(MOST).map(figure).collect()
        };
        let mut sketch = Sketch {
            battle,
            lie,
            forces: sides.map(force),
            ways: Default::default(),
            fronts: sides.map(|it| battle.deployment_zone(it)).map(|it| (it.front, it.ahead)),
            dishonour: sides.map(|it| battle.dishonour(it)),
            turns_left: battle.bound_limit().saturating_sub(battle.bound().max(1)),
            fates_left: battle.in_bag(Token::Fate),
            we_draw: battle.drawer() == side,
        };
        (0..sketch.forces[0].len()).for_each(|nth| sketch.survey((0, nth)));
        sketch.make_sure();
        sketch
    }

    pub fn slot(&self, id: PieceId) -> Option<Slot> {
        (0..2).find_map(|force| Some((force, self.forces[force].iter().position(|it| it.unit.id == id)?)))
    }

    pub fn unit(&self, (force, nth): Slot) -> &Unit {
        &self.forces[force][nth].unit
    }

    pub fn unit_mut(&mut self, (force, nth): Slot) -> &mut Unit {
        &mut self.forces[force][nth].unit
    }

    /// Those of a force who are still on the table.
    pub fn troops(&self, force: usize) -> impl Iterator<Item = (usize, &Unit)> + Clone {
        self.forces[force].iter().map(|it| &it.unit).enumerate().filter(|it| it.1.status == Status::OnTable)
    }

    /// From a warrior to one of the other force.
    pub fn way(&self, (force, nth): Slot, enemy: usize) -> &Way {
        if force == 0 { &self.ways[nth][enemy] } else { &self.ways[enemy][nth] }
    }

    pub fn place(&mut self, slot @ (force, nth): Slot, at: Point) {
        if self.unit(slot).at != at {
            self.forces[force][nth].height = self.battle.ground().height(at);
            self.unit_mut(slot).at = at;
            self.survey(slot);
        }
    }

    fn survey(&mut self, slot @ (force, nth): Slot) {
        let unit = *self.unit(slot);
        for (other, Figure { unit: enemy, .. }) in self.forces[1 - force].iter().enumerate() {
            let (ours, theirs) = if force == 0 { (nth, other) } else { (other, nth) };
            self.ways[ours][theirs] = Way {
                gap: unit.gap(enemy) as f32,
                between: self.lie.between(unit.at, enemy.at),
                can_charge: [None; 2],
            };
        }
    }

    /// Asks the rules about each charge at a hero that is in doubt, which is too dear to do for every place.
    pub fn make_sure(&mut self) {
        for force in 0..2 {
            for nth in 0..self.forces[force].len() {
                let (unit, hero, way) = (self.unit((force, nth)), self.unit((1 - force, 0)), self.way((force, nth), 0));
                let speed = self.battle.speed(unit) as f32;
                let is_plain = way.walk(unit) == way.gap && way.gap < speed / 2.0;
                if way.can_charge[force].is_none() && way.gap <= speed && !is_plain {
                    let can = self.battle.charge_route(unit, hero).is_ok();
                    let (ours, theirs) = if force == 0 { (nth, 0) } else { (0, nth) };
                    self.ways[ours][theirs].can_charge[force] = Some(can);
                }
            }
        }
    }

    /// As it would be after a fate token, but for the card. None if that ends the game.
    pub fn fated(&self) -> Option<Sketch<'a>> {
        let mut next = Sketch { fates_left: self.fates_left.saturating_sub(1), we_draw: !self.we_draw, ..self.clone() };
        if next.fates_left == 0 {
            next.turns_left = self.turns_left.checked_sub(1)?;
            next.fates_left = self.battle.rules().number(Number::Fates).into();
            next.forces.iter_mut().flatten().for_each(|it| it.unit.actions = it.unit.profile.actions);
        }
        Some(next)
    }
}
