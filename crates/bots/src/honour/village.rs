//! Who is likely to hold the village when the last turn ends.

use gunbai_rules::honour::skirmish::{Battle, Length, Unit};
use gunbai_rules::table::{Outline, Point};
use gunbai_rules::{BySide, Side};

use super::plan::Weights;
use super::reach::{actions_left, moves, turns_left};

type ByHouse = [f64; 3];

pub(super) struct Village<'a> {
    battle: &'a Battle,
    weights: Weights,
    /// The men who count, or may come to.
    men: BySide<ByHouse>,
}

pub(super) fn middle(house: &Outline) -> Point {
    house.bounds().0.midpoint(house.bounds().1)
}

impl<'a> Village<'a> {
    pub fn new(battle: &'a Battle, weights: Weights) -> Village<'a> {
        let mut village = Village { battle, weights, men: BySide::new(|_| [0.0; 3]) };
        for unit in Side::BOTH.into_iter().flat_map(|side| battle.force(side)) {
            village.men[unit.side] = shifted(village.men[unit.side], village.presence(unit), unit.men().into());
        }
        village
    }

    /// How much each of his men counts at each house.
    fn presence(&self, unit: &Unit) -> ByHouse {
        let (battle, mut presence) = (self.battle, [0.0; 3]);
        let (reach, time) = (battle.rules().length(Length::Hold) + unit.radius(), actions_left(battle, unit));
        for (share, house) in presence.iter_mut().zip(battle.objectives()).filter(|_| unit.is_in_play()) {
            let at = if unit.is_on_table() { unit.at } else { battle.home(&unit.placed(middle(house))) };
            let away = moves(house.distance_to_edge(at) - reach, battle.speed(unit));
            let away = away + f64::from(u8::from(!unit.is_on_table()));
            *share = match away {
                0.0 => 1.0,
                _ if away > time => 0.0,
                _ => 0.6 * libm::exp(-1.5 * away / time) / (1.0 + away / 2.0),
            };
        }
        presence
    }

    fn value_of(&self, own: ByHouse, enemy: ByHouse) -> f64 {
        let sureness = self.weights.garrison / (1.0 + turns_left(self.battle) / 2.0);
        let wins = |own: ByHouse, enemy: ByHouse| {
            let holds = |nth: usize| 1.0 / (1.0 + libm::exp(sureness * (enemy[nth] + 0.5 - own[nth])));
            let [a, b, c] = [0, 1, 2].map(holds);
            a * b + a * c + b * c - 2.0 * a * b * c
        };
        self.weights.village * (wins(own, enemy) - wins(enemy, own))
    }

    pub fn value(&self, side: Side) -> f64 {
        self.value_of(self.men[side], self.men[side.enemy()])
    }

    /// To his side, if he were as this copy of him is.
    pub fn value_with(&self, unit: &Unit) -> f64 {
        let men = f64::from(unit.men());
        let without = shifted(self.men[unit.side], self.presence(self.battle.unit(unit.id)), -men);
        self.value_of(shifted(without, self.presence(unit), men), self.men[unit.side.enemy()])
    }

    /// What his side would lose with one of his men.
    pub fn man(&self, unit: &Unit) -> f64 {
        let fewer = shifted(self.men[unit.side], self.presence(unit), -1.0);
        self.value(unit.side) - self.value_of(fewer, self.men[unit.side.enemy()])
    }

    /// Where he would count for most: at a house, or between two.
    pub fn post(&self, unit: &Unit) -> Option<Point> {
        let (battle, houses) = (self.battle, self.battle.objectives());
        let from = if unit.is_on_table() { unit.at } else { battle.deployment_zone(unit.side).centre() };
        let doors = houses.iter().map(|it| {
            let radius = it.bounds().0.distance(it.bounds().1) / 2.0 + unit.radius();
            middle(it).move_towards(from, radius)
        });
        let gaps = houses.iter().skip(1).map(|it| gap_between(&houses[0], it));
        let merit = |at: Point| {
            let away = moves(from.distance(at), battle.speed(unit));
            self.value_with(&unit.placed(at)) - away * if away > actions_left(battle, unit) { 10.0 } else { 0.2 }
        };
        doors.chain(gaps).map(|it| (it, merit(it))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }
}

/// As far from the one as from the other.
fn gap_between(one: &Outline, other: &Outline) -> Point {
    let half = middle(one).midpoint(middle(other));
    half + (middle(other) - half).normalize_or_zero() * (other.distance_to_edge(half) - one.distance_to_edge(half))
        / 2.0
}

fn shifted(men: ByHouse, presence: ByHouse, by: f64) -> ByHouse {
    [0, 1, 2].map(|nth| men[nth] + by * presence[nth])
}
