//! Why an order is refused, as a sentence with its cure.

use super::words::{dice, leader_points};
use crate::dux::rulebook::widths;
use crate::dux::{Battle, Illegal, Number, Phase, Stage};

impl Battle {
    pub(in crate::dux) fn objection(&self, illegal: &Illegal) -> String {
        let name = |id| self.name(id);
        match *illegal {
            Illegal::NotNow => match (self.phase, self.next_step()) {
                (Phase::Over(_), _) => "the battle is over".into(),
                (_, Some(awaited)) => format!("that cannot be done now; {}", awaited.typed),
                _ => "the armies are still deploying; `place` your units, and then `end`".into(),
            },
            Illegal::WrongDice { wanted } => {
                format!(
                    "this throw is {}, from 1 to 6; write it like `roll{}`",
                    dice(wanted),
                    " 4".repeat(wanted.into())
                )
            }
            Illegal::NotYours(id) => {
                format!("{} is not of {}, whose turn it is", name(id), self.army(self.side()).name)
            }
            Illegal::NotOnTable(id) => format!("{} is not on the table", name(id)),
            Illegal::NotAnEnemy(id) => format!("{} is not an enemy", name(id)),
            Illegal::NamedTwice(id) => format!("{} is named twice; name it once", name(id)),
            Illegal::PlacedByScenario(id) => format!("{} starts where the scenario puts it", name(id)),
            Illegal::OutsideZone(id) => {
                let depth = widths(self.deployment_zone(self.side()).depth);
                format!(
                    "{} would be outside the deployment zone; keep its whole base within {depth} of your edge",
                    name(id)
                )
            }
            Illegal::StillToDeploy(id) => format!("{} has still to be deployed; place it first", name(id)),
            Illegal::NotAGroup => {
                "these are not a group; a group is of one type, side by side in one rank, with no skirmishers".into()
            }
            Illegal::TooFewPoints { has } => {
                format!("the leader has {} in hand; give from 1 to that many", leader_points(has))
            }
            Illegal::OverTheCap { room } => {
                let cap = self.rules().count(Number::Cap);
                format!("a unit or a group may have {cap} at most, so this has room for {}", leader_points(room))
            }
            Illegal::SharesOthers(id) => {
                format!("{} already has points that the others do not share; give to it apart from them", name(id))
            }
            Illegal::WrongAmount { least, most } if least == most => {
                format!("it takes just {}; `spend {least}`, or `pass`", leader_points(least))
            }
            Illegal::WrongAmount { least, most } => format!("from {least} to {most} can be spent on this; or `pass`"),
            Illegal::NeedNotHold(id) => {
                format!("{} is not among your foot with bows that are about to shoot", name(id))
            }
            Illegal::HasNoPoints(id) => format!("{} has no Leader Point to interrupt with", name(id)),
            Illegal::NotItsTurn(id) => match (self.phase, self.stage) {
                (Phase::Moving(_), Stage::Moving(_, arm)) => {
                    format!(
                        "it is the {} that move now, and not {}; skirmishers go first, then riders, then foot",
                        arm.name(),
                        name(id)
                    )
                }
                _ => format!("{} does not share the point that was spent to interrupt", name(id)),
            },
            Illegal::AlreadyMoved(id) => {
                format!("{} has moved, tested or shot in this turn, and has no move left", name(id))
            }
            Illegal::InCloseCombat(id) => format!("{} is in close combat, and cannot move", name(id)),
            Illegal::GoesNowhere => "that move goes nowhere".into(),
            Illegal::GroupGoesAhead => {
                "a group only goes straight ahead and wheels; move its units one at a time".into()
            }
            Illegal::GroupInBadGround(id) => {
                format!("{} would be in bad ground, where no group can move; move it by itself", name(id))
            }
            Illegal::TooFar { unit, asked, allowed, slowed } => {
                format!(
                    "{} can move {}{}, not {}",
                    name(unit),
                    widths(allowed),
                    if slowed { " in bad ground" } else { "" },
                    widths(asked)
                )
            }
            Illegal::Blocked(id, obstacle) => format!("{} cannot go there: {}", name(id), self.in_the_way(obstacle)),
            Illegal::Pinned(id, enemy) => format!(
                "{} is close in front of {}; it may only move towards it, or straight back",
                name(id),
                name(enemy)
            ),
            Illegal::EndsInContact(id, enemy) => {
                format!("{} would end against the front of {}; charge it, or stop short", name(id), name(enemy))
            }
            Illegal::NoChargeYet => "nobody may charge before the first turn; stop short".into(),
            Illegal::NoWayTo(id, enemy) => {
                format!("{} has no way to bring its front against {}; move nearer first", name(id), name(enemy))
            }
        }
    }
}
