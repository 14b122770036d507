//! What a warrior can see and shoot, and what shelters his target (2.5).

use super::scenery::distance;
use super::{Battle, Illegal, Length, Unit};
use crate::stored::honour::Arms;
use crate::table::{TOLERANCE, within};

/// What lies between an attacker and his target.
pub(super) struct Shelter {
    pub hindrances: u8,
    pub cover: bool,
}

impl Battle {
    /// None for a warrior with no bow or musket.
    pub fn range(&self, unit: &Unit) -> Option<f64> {
        unit.warrior
            .missile()
            .map(|it| self.rules().length(if it == Arms::Musket { Length::Musket } else { Length::Bow }))
    }

    /// From his centre, to the other's centre and each side of his base.
    fn sight_lines(&self, unit: &Unit, other: &Unit) -> impl Iterator<Item = bool> {
        let (eye, across) = (unit.at, (other.at - unit.at).normalize_or_zero().perp() * other.radius());
        let fringe = self.rules().length(Length::Fringe);
        [other.at, other.at + across, other.at - across].into_iter().map(move |it| self.ground().sees(eye, it, fringe))
    }

    pub fn sees(&self, unit: &Unit, other: &Unit) -> bool {
        self.sight_lines(unit, other).any(|it| it)
    }

    pub(super) fn judge_shot(&self, unit: &Unit, enemy: &Unit) -> Result<(), Illegal> {
        let (range, gap) = (self.range(unit).ok_or(Illegal::NoMissile(unit.id))?, unit.gap(enemy));
        if unit.unloaded {
            Err(Illegal::Unloaded(unit.id))
        } else if !within(gap, range) {
            Err(Illegal::OutOfRange { unit: unit.id, enemy: enemy.id, gap, range })
        } else {
            self.sees(unit, enemy).then_some(()).ok_or(Illegal::Unseen(unit.id, enemy.id))
        }
    }

    pub(super) fn shelter(&self, unit: &Unit, enemy: &Unit, shooting: bool) -> Shelter {
        let barriers = || self.setup.scenery.crossings(unit.at, enemy.at).map(|it| it.1);
        if !shooting {
            let is_across = barriers().next().is_some();
            return Shelter { hindrances: is_across.into(), cover: is_across };
        }
        let is_behind =
            |it: &Unit, barrier| within(it.at.distance(barrier) - it.radius(), self.rules().length(Length::Shelter));
        let in_trees = self.ground().areas.iter().any(|it| it.cover.hides() && it.outline.contains(enemy.at));
        let is_screened = in_trees || !self.sight_lines(unit, enemy).all(|it| it);
        let others = self.on_table().filter(|it| it.id != unit.id && it.id != enemy.id);
        let in_the_way = others.filter(|it| distance(it.at, (unit.at, enemy.at)) < it.radius() - TOLERANCE).count();
        let hindrances = barriers().filter(|&it| !is_behind(unit, it)).count() + in_the_way + usize::from(is_screened);
        Shelter {
            hindrances: hindrances.min(99) as u8,
            cover: is_screened || barriers().any(|it| is_behind(enemy, it)),
        }
    }
}
