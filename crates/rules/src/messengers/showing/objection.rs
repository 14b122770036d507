//! Why an order is refused, as a sentence with its cure.

use super::words;
use crate::messengers::rulebook::inches;
use crate::messengers::{Battle, Illegal, Phase, Troop};
use crate::words::counted;

impl Battle {
    pub(in crate::messengers) fn objection(&self, illegal: &Illegal) -> String {
        let name = |id| self.name(id);
        match *illegal {
            Illegal::NotNow => self.not_now(),
            Illegal::WrongDice { wanted: 1 } => "this throw is one die, from 1 to 6; write it like `roll 4`".into(),
            Illegal::WrongDice { .. } => {
                "this throw is two dice, the challenger's first; write it like `roll 5 2`".into()
            }
            Illegal::NotYours(id) => format!("{} is not of {}, whose turn it is", name(id), self.army(self.side).name),
            Illegal::NotOnTable(id) => format!("{} is not on the table", name(id)),
            Illegal::NotAUnit(id) if self.piece(id).troop == Troop::Tent => {
                format!("{} is not a unit; a tent never acts, and only a charge can harm it", name(id))
            }
            Illegal::NotAUnit(id) => format!("{} is not a unit; a messenger stays with his tent or unit", name(id)),
            Illegal::NotAnEnemy(id) => format!("{} is not an enemy", name(id)),
            Illegal::NamedTwice(id) => format!("{} is named twice; give it one place", name(id)),
            Illegal::PlacedByScenario(id) => format!("{} starts where the scenario puts it", name(id)),
            Illegal::OutsideZone(id) => {
                let depth = inches(self.deployment_zone(self.side).depth);
                format!(
                    "{} would be outside the deployment zone; keep its whole base within {depth} of your edge",
                    name(id)
                )
            }
            Illegal::StillToDeploy(id) => format!("{} has still to be deployed; place it first", name(id)),
            Illegal::NotAMessenger(id) => format!("{} is not a messenger; name the messenger first", name(id)),
            Illegal::TooLateToRide => {
                "messengers ride only before the turn's first activation; wait for your next".into()
            }
            Illegal::HasRidden(id) => format!("{} has made his one journey of this turn", name(id)),
            Illegal::NoTent => "with no tent, messengers stay with the units that they are with".into(),
            Illegal::ThroughTheTent(id) => {
                format!("{} must go by way of the tent; recall him now, and send him in your next turn", name(id))
            }
            Illegal::AlreadyAttended(id) => format!("{} already has a messenger; choose another unit", name(id)),
            Illegal::AlreadyThere(id) => format!("{} is already there", name(id)),
            Illegal::AlreadyActivated(id) => format!("{} has had its activation in this turn", name(id)),
            Illegal::TooFewActions(id, 0) => format!("{} has no actions left; activate another unit", name(id)),
            Illegal::TooFewActions(id, left) => {
                format!("a challenge takes two actions, and {} has {}", name(id), counted(left, "action"))
            }
            Illegal::GoesNowhere(id) => format!("{} is already there", name(id)),
            Illegal::TooFar { unit, asked, allowed, limit } => {
                format!("{} can move {}{}, not {}", name(unit), inches(allowed), words::limit(limit), inches(asked))
            }
            Illegal::Blocked(id, obstacle) => format!("{} cannot go there: {}", name(id), self.in_the_way(obstacle)),
            Illegal::EndsInContact(id, enemy) => {
                format!("{} would end in contact with {}; charge it, or stop short", name(id), name(enemy))
            }
            Illegal::CannotPivotSoFar(id, enemy) => {
                format!("{} cannot reach {} with one pivot of 45°; move first, to face it", name(id), name(enemy))
            }
            Illegal::DoesNotShoot(id) => format!("{} cannot shoot", name(id)),
            Illegal::OutOfRange { unit, enemy, gap, range } => {
                format!("{} is {} from {}, and must be within {}", name(enemy), inches(gap), name(unit), inches(range))
            }
            Illegal::OutOfArc(id, enemy) => {
                format!("{} is not within 45° of ahead of {}; move first, to face it", name(enemy), name(id))
            }
            Illegal::OutOfSight(id, enemy) => {
                format!("{} cannot see {}: a base, a wood, a village or a crest is in the way", name(id), name(enemy))
            }
            Illegal::NotSamurai(id) => format!("{} is not samurai, and takes no part in challenges", name(id)),
        }
    }

    fn not_now(&self) -> String {
        match self.phase {
            Phase::Deployment => "the armies are still deploying; `place` your units and tent, and then `end`".into(),
            Phase::Orders => "that cannot be done now; activate a unit, or `end` the turn".into(),
            Phase::Challenged([_, enemy]) => format!("{} has been challenged; `accept` or `refuse`", self.name(enemy)),
            Phase::Over(_) => "the battle is over".into(),
            _ => "dice are awaited; `roll` them first".into(),
        }
    }
}
