//! The checks on events that are read from a file, and on positions in tests.

use super::{Battle, Blow, Event, Leg, Number, Phase, Stage};
use crate::stored::Ending;
use crate::table::Point;
use crate::view::{PieceId, Track};

/// More Leader Points than any house rule allows.
const MANY: u8 = 50;

impl Battle {
    pub(super) fn vet_event(&self, event: &Event) -> Result<(), String> {
        let known = |id: &PieceId| id.index() < self.units.len();
        let all_known = |ids: &[PieceId]| !ids.is_empty() && ids.iter().all(known);
        let fair = |dice: &[u8]| dice.iter().all(|die| (1..=6).contains(die));
        let near = |at: &Point| at.abs().max_element() <= 1e4;
        let sound = |it: &Track| known(&it.element) && !it.path.is_empty() && it.path.iter().all(|it| it.is_sane());
        let aimed = |it: &Blow| {
            known(&it.element) && known(&it.enemy) && it.friends.iter().all(known) && (2..=6).contains(&it.needs)
        };
        let fine = match event {
            Event::Awaited { phase } => match phase {
                Phase::Interrupting(element) => known(element),
                Phase::Testing(test) | Phase::Swaying(test, _) => known(&test.element) && test.bravery < MANY,
                Phase::Pressing(nth) | Phase::Parrying(nth) => *nth < 2,
                Phase::Saving(nth, dice) => *nth < 2 && (1..MANY).contains(dice),
                Phase::Over(_) => false,
                _ => true,
            },
            Event::Placed { tracks } | Event::Moved { tracks, .. } => !tracks.is_empty() && tracks.iter().all(sound),
            Event::Arrived { side, reserve, tracks } => {
                usize::from(*reserve) < self.army(*side).reserves.len().min(32) && tracks.iter().all(sound)
            }
            Event::Counted { points } => points.attacker.max(points.defender) < MANY,
            Event::Given { elements, total, left, .. } => all_known(elements) && total.max(left) < &MANY,
            Event::Spent { element, points, left, .. } => known(element) && points.max(left) < &MANY,
            Event::Committed { elements } => all_known(elements),
            Event::Intended(it) => {
                let is_sane = |leg: &Leg| match *leg {
                    Leg::Forward(far) | Leg::Back(far) | Leg::Wheel(_, far) => far.abs() <= 1e4,
                    Leg::To(pose) => pose.is_sane(),
                };
                self.intended.len() < 2
                    && all_known(&it.order.elements)
                    && it.order.legs.iter().all(is_sane)
                    && it.enemy.iter().all(known)
                    && near(&it.at)
            }
            Event::Tested { test, dice, at } => known(&test.element) && fair(dice) && near(at),
            Event::Decided { elements, at, .. } => all_known(elements) && near(at),
            Event::Contacted { element, enemy, at, .. } => known(element) && known(enemy) && near(at),
            Event::Arrayed { exchanges } => exchanges.iter().flat_map(|it| it.blows()).all(aimed),
            Event::Struck { blow, thrown, at, .. } => aimed(blow) && fair(thrown) && near(at),
            Event::Cancelled { element, thrown, at, .. } => known(element) && fair(thrown) && near(at),
            Event::Trapped { element, at } => known(element) && near(at),
            Event::Destroyed { element, enemy, at, .. } => known(element) && enemy.iter().all(known) && near(at),
            Event::Held { element } | Event::Concluded { element, .. } => known(element),
            Event::Marked { element, .. } | Event::Restored { element } => known(element),
            Event::Ended { outcome, .. } => {
                !matches!(outcome.ending, Ending::Objective(line) if usize::from(line) >= self.setup.scenario.victory.len())
            }
            Event::BoundBegan { .. } | Event::StageBegan { .. } | Event::Withheld { .. } | Event::Waived { .. } => true,
            Event::Settled {} | Event::Shaken { .. } | Event::Noted { .. } | Event::Said { .. } | Event::Resumed {} => {
                true
            }
        };
        if fine {
            Ok(())
        } else {
            Err("an event names a unit that is not in the game, or a number out of range".into())
        }
    }

    pub(super) fn position_breaches(&self) -> Vec<String> {
        let mut breaches = Vec::new();
        for unit in self.on_table() {
            let mut breach =
                |holds: bool, what: &str| breaches.extend(holds.then(|| format!("{} {what}", self.key(unit.id))));
            let obstacle = self.obstruction(unit, self.on_table().take_while(|it| it.id < unit.id));
            breach(obstacle.is_some(), &obstacle.map(|it| format!("cannot be there: {it:?}")).unwrap_or_default());
            breach(self.cohesion(unit) == 0 && self.stage != Stage::Shooting, "has outlived its Cohesion");
            breach(self.points(unit.id) > self.rules().count(Number::Cap), "has too many Leader Points");
        }
        let is_asking =
            matches!(self.phase, Phase::Offering(_) | Phase::Swaying(..) | Phase::Pressing(_) | Phase::Parrying(_));
        breaches.extend((is_asking && self.answers().len() < 2).then(|| format!("{:?} is no real choice", self.phase)));
        breaches
    }
}
