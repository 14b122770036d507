//! The places that are worth trying for a warrior.

use gunbai_rules::honour::skirmish::{Length, Unit};
use gunbai_rules::table::{Point, tidy};

use super::sketch::Sketch;
use crate::honour::ideas::COMPASS;

/// How many places are tried. Practice is hasty, which plays a game in about half the time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Care {
    Hasty,
    Thorough,
}

impl Sketch<'_> {
    /// The way to the enemy hero, turned by so many twelfths of a circle.
    fn heading(&self, unit: &Unit, turn: usize) -> Point {
        COMPASS[turn].perp().rotate((unit.at - self.unit((1, 0)).at).normalize_or(Point::Y))
    }

    /// Where he might step to shoot.
    pub fn steps(&self, unit: &Unit, care: Care) -> impl Iterator<Item = Point> {
        let short = self.battle.rules().length(Length::Short);
        let turns = [0, 2, 10, 6, 1, 11, 3, 9].into_iter().take(if care == Care::Hasty { 4 } else { 8 });
        let steps = turns.map(move |turn| (unit.at + self.heading(unit, turn) * 0.99 * short).map(tidy));
        steps.filter(move |&at| self.walk(unit, at) <= short)
    }

    /// A guess at what a move would cost. It is endless if another base is on the spot.
    fn walk(&self, unit: &Unit, to: Point) -> f64 {
        let (apart, way) = (self.battle.rules().length(Length::Apart), to - unit.at);
        let mut cost = way.length();
        for other in self.battle.on_table().filter(|it| it.id != unit.id) {
            let room = unit.radius() + other.radius() + if other.side == unit.side { 0.0 } else { apart };
            let along = (other.at - unit.at).dot(way) / way.length_squared();
            let bite = room - (other.at - unit.at).perp_dot(way).abs() / way.length();
            if other.at.distance_squared(to) < room * room {
                return f64::INFINITY;
            } else if bite > 0.0 && (0.0..1.0).contains(&along) {
                cost += bite * bite / room;
            }
        }
        cost + f64::from(self.lie.between(unit.at, to).delay(unit))
    }

    /// Where he might move, each with a guess at its cost.
    pub fn places(&self, unit: &Unit, care: Care) -> Vec<(Point, f64)> {
        let (rules, speed, hero) = (self.battle.rules(), self.battle.speed(unit), self.unit((1, 0)));
        let (short, room) = (rules.length(Length::Short), Point::splat(unit.radius()));
        let costed = |at: Point| {
            let at = at.min(self.battle.ground().size.far_corner() - room).max(room).map(tidy);
            // Slow ground still allows a short move.
            let (cost, far) = (self.walk(unit, at), unit.at.distance(at));
            (cost <= speed || cost.is_finite() && far <= short).then_some((at, if far <= short { far } else { cost }))
        };
        let (ways, mut places) =
            (Vec::from_iter((0..COMPASS.len()).map(|it| self.heading(unit, it))), vec![(unit.at, 0.0)]);
        // The second is what a wall leaves of a move.
        let furthest = |way: &Point| [0.99, 0.82, 0.68].into_iter().find_map(|it| costed(unit.at + *way * it * speed));
        let ring = |first, every, far: f64| {
            ways.iter().skip(first).step_by(every).filter_map(move |&it| costed(unit.at + it * far))
        };
        places.extend(ways.iter().filter_map(furthest).chain(ring(0, 2, 0.99 * short)));
        if care == Care::Thorough {
            let ahead = [(0, 1), (1, 2), (10, 11), (11, 0)].map(|(a, b)| (ways[a] + ways[b]).normalize());
            places.extend(ahead.iter().filter_map(furthest).chain(ring(1, 2, 0.99 * short)).chain(ring(
                0,
                2,
                0.45 * short,
            )));
            places.extend([0, 1, 11].into_iter().filter_map(|it| costed(unit.at + ways[it] * 0.7 * speed)));
            let onward = (unit.gap(hero) > speed / 2.0).then(|| self.battle.towards(unit, hero.at, speed));
            places.extend(onward.flatten().map(|it| (it.end(), it.cost)));
        }
        // Beside the hero, where no other enemy is nearer and no test of Wits is needed.
        let apart = 1.05 * rules.length(Length::Apart) + unit.radius() + hero.radius();
        let beside = ways.iter().map(|&way| hero.at + way * apart);
        places.extend(beside.filter(|at| at.distance(unit.at) < speed).filter_map(costed));
        places
    }
}
