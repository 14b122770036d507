//! Why an order is refused, in the rule's own terms.

use super::words;
use crate::dbx::{Battle, Distance, Face, Illegal, Obstacle, Phase};
use crate::view::Status;

impl Battle {
    pub fn objection(&self, illegal: &Illegal) -> String {
        let name = |id| if self.is_secret(id) { self.key(id).to_owned() } else { self.name(id) };
        let paces = |bw| self.rules().paces(bw);
        let distance = |distance| paces(self.rules().distance(distance));
        let army = &self.army(self.side).name;
        let acting = self.command_name(self.acting_command());
        match *illegal {
            Illegal::NotNow => match self.phase {
                Phase::Weather => "the weather is thrown for first: `roll` two dice".into(),
                Phase::Deployment => format!("{army} is deploying: `place` elements and palisades, then `end`"),
                Phase::Chance(trial) => format!("a die is thrown first for {}: `roll` one die", self.stake_of(trial)),
                Phase::Pips => format!("{acting} throws for PIPs first: `roll` one die"),
                Phase::Moves => format!("{acting} is moving: give moves, then `end`"),
                Phase::Shooting | Phase::Fighting => {
                    "the moves are over: choose with `fight`, or `roll` two dice".into()
                }
                Phase::Over(_) => "the battle is over".into(),
            },
            Illegal::NotYours(id) => format!("{army} cannot give orders to {}", name(id)),
            Illegal::NotAnEnemy(id) => format!("{} is a friend; name an enemy to charge", name(id)),
            Illegal::NotOnTable(id) => match self.element(id).status {
                Status::Destroyed => format!("{} has been destroyed", name(id)),
                Status::Exited => format!("{} has left the table", name(id)),
                _ => format!("{} is not on the table", name(id)),
            },
            Illegal::NamedTwice(id) => format!("{} is named twice; name it once", self.key(id)),
            Illegal::WrongDice { wanted: 1 } => "PIPs take one die, as in `roll 4`".into(),
            Illegal::WrongDice { .. } => "this takes two dice, as in `roll 5 2`".into(),
            Illegal::NotFighting(id) if self.phase == Phase::Shooting => {
                format!("{} has no shot left to roll, and shooting comes before close combat", name(id))
            }
            Illegal::NotFighting(id) => format!("{} has no combat left to roll in this bound", name(id)),

            Illegal::PlacedByScenario(id) if self.reserve_of(id).is_some() => {
                format!("{} is in reserve, and arrives later", name(id))
            }
            Illegal::PlacedByScenario(id) => format!("the scenario fixes where {} starts", name(id)),
            Illegal::OutsideZone(id) => {
                let corners = self.deployment_zone(self.side).corners();
                let (min, max) = (corners[0].min(corners[2]), corners[0].max(corners[2]));
                let what = id.map_or("a palisade".to_owned(), name);
                format!(
                    "{what} must be inside the deployment zone: x {:.1} to {:.1}, y {:.1} to {:.1}",
                    min.x, max.x, min.y, max.y
                )
            }
            Illegal::NoRoom(id, obstacle) => {
                format!(
                    "{} cannot stand there: {}",
                    id.map_or("a palisade".to_owned(), name),
                    self.in_the_way(obstacle)
                )
            }
            Illegal::StillToDeploy(id) => format!("{} has still to be placed", name(id)),
            Illegal::NoPalisadesLeft { allowed } => {
                format!("{army} has no palisade left: it may place {allowed}, one for each spearman or gunner")
            }
            Illegal::NotYourPalisade => format!("only a palisade that {army} has placed can be moved"),

            Illegal::TooFewPips(cost) => {
                format!("that costs {}, with {} left", words::cost(cost), words::pips(self.pips()))
            }
            Illegal::Immobile(id) => format!("{} cannot move", name(id)),
            Illegal::GoesNowhere => "that move goes nowhere".into(),
            Illegal::HasMoved(id) if !self.rules().marches() => {
                format!("{} has moved in this bound, and nobody marches in {}", name(id), self.rules().name())
            }
            Illegal::HasMoved(id) | Illegal::MarchTooNear(id) => format!(
                "{} has moved in this bound; only a march that stays over {} from the enemy moves again",
                name(id),
                distance(Distance::March)
            ),
            Illegal::TooFar { element, allowed: 0.0, limit, .. } => {
                format!("{} cannot move {}", name(element), words::limit(limit))
            }
            Illegal::TooFar { element, asked, allowed, limit } => {
                let asked = paces(asked.max(allowed + 1.0 / self.rules().paces_per_bw));
                format!("{} can move {} {}, not {asked}", name(element), paces(allowed), words::limit(limit))
            }
            Illegal::Blocked(id, Obstacle::Palisade) => {
                format!("{} cannot go there: mounted cannot cross a palisade", name(id))
            }
            Illegal::Blocked(id, obstacle) => format!("{} cannot go there: {}", name(id), self.in_the_way(obstacle)),
            Illegal::NotAGroup => {
                "those are not one group: they must face the same way and touch, corner to corner".into()
            }
            Illegal::GroupGoesAhead => {
                "a group only advances and wheels; move one element to go back or sideways".into()
            }
            Illegal::OnlyAColumn(id, limit) => {
                format!("{} would move {}, where only a column or a single element may", name(id), words::limit(limit))
            }
            Illegal::BadSlide => format!(
                "a group slides at most {}, and only to line up with enemy within {} ahead",
                distance(Distance::Slide),
                distance(Distance::SlideAhead)
            ),
            Illegal::NotOnRoad => {
                "`road` is a whole move, for an element or a column that is on a road and stays on it".into()
            }
            Illegal::Pinned { element, enemy } => format!(
                "{} is in the zone of control of {}: it may close, line up or go straight back",
                name(element),
                name(enemy)
            ),
            Illegal::InCloseCombat(id) => {
                format!("{} is in close combat; only a single, faster element can break off to its rear", name(id))
            }
            Illegal::TooSlowToBreakOff { element, enemy } => {
                format!("{} cannot break off: it is no faster than {} in this going", name(element), name(enemy))
            }
            Illegal::BreakOffIsFull { element, full } => {
                format!("{} breaks off by its full move: {} back", name(element), paces(full))
            }
            Illegal::ArtilleryContact(id) => format!("{} cannot move into contact: artillery never does", name(id)),
            Illegal::NotBeyond { element, enemy, face } => {
                let (edge, line) = if face == Face::Rear {
                    ("rear", "behind its rear edge")
                } else {
                    ("flank", "beyond that side edge")
                };
                format!("to contact the {edge} of {}, {} must start wholly {line}", name(enemy), name(element))
            }
            Illegal::CannotLineUp { element, enemy, face } => {
                format!("{} has no room to line up on the {} of {}", name(element), face.name(), name(enemy))
            }

            Illegal::TooLateToDeclare
                if self.next_command(None) != Some(self.acting_command()) && self.command_in_hand().is_some() =>
            {
                "that is declared by the first command to act in a bound, before any move".into()
            }
            Illegal::TooLateToDeclare => "that is declared straight after the PIP die, before any move".into(),
            Illegal::BanzaiDeclared => format!("{army} has declared Banzai, and there is no going back"),
            Illegal::TooManyLosses => format!("{army} has lost too many to declare Banzai"),
            Illegal::OnlyAttackerCallsOff => "only the attacker can call off".into(),
            Illegal::NotALanding => "only an army that has landed from the waterway can evacuate".into(),
            Illegal::NotAtWater(id) | Illegal::MovedBeforeEvacuating(id) => {
                format!("{} can be evacuated only if it began this bound touching the waterway", name(id))
            }

            Illegal::OtherCommand(id) => match self.element(id).command {
                its if self.is_idle(its) => format!("{} takes no orders: {} is idle", name(id), self.command_name(its)),
                its => format!(
                    "{} is in the command of {}, and it is the turn of {acting}",
                    name(id),
                    self.command_name(its)
                ),
            },
            Illegal::Shaken(id) => format!("{} may not move nearer the enemy: {acting} is shaken", name(id)),
            Illegal::NoExit => format!("the scenario opens no edge for {army} to leave by"),
            Illegal::NotFacingExit(edge) => {
                format!(
                    "a group leaves straight ahead: wheel it to face the {} edge, or send one element",
                    words::edge(edge)
                )
            }
        }
    }
}
