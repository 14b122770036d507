//! Why an order is refused, as a sentence with its cure.

use super::words;
use crate::honour::skirmish::rulebook::inches;
use crate::honour::skirmish::{Battle, Illegal, Length};
use crate::words::dice;
use crate::{Die, Turn};

impl Battle {
    pub(in crate::honour::skirmish) fn objection(&self, illegal: &Illegal) -> String {
        let (name, key) = (|id| self.name(id), |id| self.key(id));
        let throw = if let Turn::Chance(throw) = self.whose_turn() { Some(throw) } else { None };
        let (die, count) = throw.map_or((Die::Swords, 1), |it| (it.die, it.dice));
        let open = || {
            let faces = die.faces().iter().zip(throw.map(|it| it.faces).unwrap_or_default());
            faces.filter(|it| it.1 > 0).map(|it| *it.0).collect::<Vec<_>>().join(", ")
        };
        match *illegal {
            Illegal::NotNow => match self.next_step() {
                _ if self.outcome.is_some() => "the battle is over".into(),
                Some(awaited) => format!("that cannot be done now; {}", awaited.typed),
                None => "the forces are still deploying; `place` your warriors, and then `end`".into(),
            },
            Illegal::WrongDice if die == Die::Swords => {
                format!(
                    "this throw is {}, each X, 0, 1 or 2; write it like `roll{}`",
                    dice(count),
                    " 1".repeat(count.into())
                )
            }
            Illegal::WrongDice => {
                format!("one {} is to be drawn; `roll` one of {}", throw.map_or("", |it| it.purpose), open())
            }
            Illegal::NoSuchFace(face) => {
                let face = die.faces().get(usize::from(face).wrapping_sub(1)).unwrap_or(&"?");
                let place = match die {
                    Die::Token => "in the bag",
                    Die::Card => "in this side's deck",
                    _ => "on this die",
                };
                format!("there is no `{face}` {place}; give one of {}", open())
            }
            Illegal::NotYours(id) => {
                format!("{} is not of {}, whose turn it is", name(id), self.army(self.side()).name)
            }
            Illegal::NotOnTable(id) => format!("{} is not on the table", name(id)),
            Illegal::NotAnEnemy(id) => format!("{} is not an enemy", name(id)),
            Illegal::TheSpy => "the spy takes no orders, and cannot be attacked; he goes with his escort".into(),
            Illegal::NamedTwice(id) => format!("{} is named twice; name him once", name(id)),
            Illegal::PlacedByScenario(id) => format!("{} starts where the scenario says", name(id)),
            Illegal::OutsideZone(id) => {
                let depth = inches(self.deployment_zone(self.side()).depth);
                format!(
                    "{} would be outside the deployment area; keep the whole base within {depth} of your edge",
                    name(id)
                )
            }
            Illegal::StillToDeploy(id) => format!("{} has still to be deployed; `place` him first", name(id)),
            Illegal::HalfInReserve { deployed } => {
                format!(
                    "half the force starts in reserve, so just {deployed} must be placed; `reserve` one to make room for another"
                )
            }
            Illegal::NoReserves => "nobody is held in reserve in this mission; `place` him".into(),
            Illegal::WrongToken(id, token) => {
                format!("{} cannot take a {1} token; give it to a {1}", name(id), words::token(token))
            }
            Illegal::NoActions(id) => format!("{} has no action left in this turn; choose another", name(id)),
            Illegal::Fallen(id) => format!("{} has fallen, and must first get up; `rise {}`", name(id), key(id)),
            Illegal::NotFallen(id) => format!("{} has not fallen", name(id)),
            Illegal::Blocked(id, obstacle) => format!("{} cannot go there: {}", name(id), self.in_the_way(obstacle)),
            Illegal::TooFar { unit, asked: None, .. } => {
                format!("{} has no way there; choose a nearer place", name(unit))
            }
            Illegal::TooFar { unit, asked: Some(asked), allowed, slowed } => {
                let ground = if slowed { " through trees or rough ground" } else { "" };
                let (allowed, asked) = (inches(allowed), inches((asked * 20.0 - 1e-6).ceil() / 20.0));
                format!("{} can move {allowed}{ground}, and the way there is {asked}", name(unit))
            }
            Illegal::OutOfReach { unit, enemy, allowed } => {
                let gap = self.unit(unit).gap(self.unit(enemy));
                let why = match gap > allowed {
                    true => format!("is {} away", inches(gap)),
                    false => "is behind too much that blocks or slows the way".into(),
                };
                format!("{} can charge {}, and {} {why}; move nearer first", name(unit), inches(allowed), name(enemy))
            }
            Illegal::NoMissile(id) => format!("{} has no bow or musket; `charge` instead", name(id)),
            Illegal::Unloaded(id) => format!("{} must first reload; `reload {}`", name(id), key(id)),
            Illegal::Loaded(id) => format!("{} has nothing to reload", name(id)),
            Illegal::OutOfRange { unit, enemy, gap, range } => {
                format!(
                    "{} can shoot {}, and {} is {} away; move nearer",
                    name(unit),
                    inches(range),
                    name(enemy),
                    inches(gap)
                )
            }
            Illegal::Unseen(id, enemy) => {
                format!("{} cannot see {}; move to where nothing is between", name(id), name(enemy))
            }
            Illegal::NotASamurai(id) => format!("{} is no samurai; only they can fight dishonourably", name(id)),
            Illegal::NotInReserve(id) => format!("{} is not in reserve", name(id)),
            Illegal::NotDue(id) => format!("{} is in a reserve whose time has not come", name(id)),
            Illegal::NoWayOn(id) => format!("there is no room at the edge for {}; `wait {}`", name(id), key(id)),
            Illegal::NobodyToFind => "no spy is in hiding".into(),
            Illegal::NotAtABuilding(id) => {
                format!(
                    "{} is not within {} of one of the three buildings; move up to one",
                    name(id),
                    self.length(Length::Search)
                )
            }
            Illegal::NoCry(id) => {
                format!(
                    "{} is not a commoner within {} of a samurai with a Battle Cry to play",
                    name(id),
                    self.length(Length::Card)
                )
            }
            Illegal::NotUrged(id) => {
                format!(
                    "{} is not another commoner on his feet within {} of the sergeant",
                    name(id),
                    self.length(Length::Sergeant)
                )
            }
        }
    }
}
