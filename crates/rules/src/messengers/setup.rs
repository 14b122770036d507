//! From a scenario to the opening position.

use std::sync::Arc;

use super::{Battle, Phase, Rulebook, Tables, Troop, Unit, troop};
use crate::stored::{Recruit, Scenario};
use crate::table::{Footprint, Ground, Outline, Point, Pose};
use crate::view::{Marker, PieceId, Status};
use crate::{Fault, Place, Side, foreign};

/// What never changes in a game.
#[derive(Debug)]
pub(super) struct Setup {
    pub scenario: Scenario,
    pub rules: Rulebook,
    pub ground: Ground,
    pub recruits: Vec<Recruit>,
    pub markers: Vec<Marker>,
    /// The line of each marker.
    pub palisades: Vec<Footprint>,
    pub areas: Vec<(String, Outline)>,
}

impl Battle {
    pub(super) fn new(scenario: &Scenario, tables: &Tables) -> Result<Battle, Vec<Fault>> {
        let rules = Rulebook::new(tables)
            .map_err(|cause| vec![Fault::new(Place::HouseRules(0), cause, "choose a number in that range")])?;
        let markers = Marker::fixed(scenario);
        let setup = Setup {
            scenario: scenario.clone(),
            rules,
            ground: scenario.ground(),
            recruits: scenario.recruits().map(|(_, it)| it.clone()).collect(),
            palisades: markers.iter().map(Marker::line).collect(),
            markers,
            areas: scenario.areas.iter().map(|(name, points)| (name.clone(), Outline::new(points))).collect(),
        };
        let mut battle = Battle {
            setup: Arc::new(setup),
            pieces: muster(scenario)?,
            phase: Phase::Deployment,
            bound: 0,
            side: Side::Defender,
            active: None,
            played_on: None,
        };
        battle.post_messengers();
        Ok(battle)
    }

    /// One that has a place is with the nearest unit or tent. The rest are in the tent, or else with the first units.
    fn post_messengers(&mut self) {
        let mut messengers: Vec<Unit> = self.pieces.iter().filter(|it| it.troop == Troop::Messenger).copied().collect();
        messengers.sort_by_key(|it| self.setup.recruits[it.id.index()].place.is_none());
        for Unit { id, side, .. } in messengers {
            let is_free = |it: &&Unit| {
                it.side == side && (it.troop == Troop::Tent || it.troop.is_unit() && self.attending(it.id).count() == 0)
            };
            let nearest = self.setup.recruits[id.index()].place.and_then(|place| {
                let away = |it: &Unit| it.base().distance_to(place.at);
                self.solids().filter(is_free).min_by(|a, b| away(a).total_cmp(&away(b)))
            });
            let Some(host) = nearest.or(self.tent(side)).or(self.pieces.iter().find(is_free)).copied() else {
                continue;
            };
            let pose = self.station(id, &host);
            self.pieces[id.index()] = Unit { post: Some(host.id), status: host.status, pose, ..*self.piece(id) };
        }
    }

    /// What is against the rules in the opening position, or is not a part of this game.
    pub(super) fn opening_faults(&self) -> Vec<Fault> {
        let mut faults = foreign::parts(&self.setup.scenario, false);
        for side in Side::BOTH {
            let own: Vec<&Unit> = self.pieces.iter().filter(|it| it.side == side).collect();
            let mut fault = |place, cause: String, cure: &str| faults.push(Fault::new(place, cause, cure));
            for (index, piece) in own.iter().enumerate() {
                let (place, key, earlier) = (Place::Element(side, index), self.key(piece.id), &own[..index]);
                if piece.troop == Troop::Tent && earlier.iter().any(|it| it.troop == Troop::Tent) {
                    fault(place, format!("the {side} has more than one tent"), "keep one");
                } else if piece.daimyo && earlier.iter().any(|it| it.daimyo) {
                    let cure = "keep one, and make the others `mounted samurai`";
                    fault(place, format!("the {side} has more than one daimyo"), cure);
                } else if self.setup.recruits[piece.id.index()].general && !piece.daimyo {
                    fault(place, format!("{key} cannot have the daimyo"), "put `general: true` on a samurai unit");
                } else if piece.troop == Troop::Messenger && piece.post.is_none() {
                    fault(place, format!("{key} has no tent, and no unit to be with"), "add a tent, or remove him");
                }
                // Against earlier pieces only, so that an overlap is reported once.
                let others = self.solids().take_while(|it| it.id < piece.id);
                let stands = piece.is_on_table() && piece.troop != Troop::Messenger;
                if let Some(obstacle) = self.obstruction(piece, others).filter(|_| stands) {
                    let cure = "move it; `at` is the middle of the front edge, and the base lies behind that";
                    fault(place, format!("{key} cannot stand here: {}", self.in_the_way(obstacle)), cure);
                }
            }
            if !own.iter().any(|it| it.troop.is_unit()) {
                fault(Place::Army(side), format!("the {side} has no units"), "add (troop: \"ashigaru\")");
            } else if self.must_deploy(side) && self.deployment_near(side, &[]).is_none() {
                let cure = "make the table larger, field fewer units, or give them places with `at`";
                fault(Place::Army(side), format!("the {side}'s units do not fit in its deployment zone"), cure);
            }
        }
        faults
    }
}

fn muster(scenario: &Scenario) -> Result<Vec<Unit>, Vec<Fault>> {
    let (mut pieces, mut faults) = (Vec::new(), Vec::new());
    for side in Side::BOTH {
        for (index, recruit) in scenario.armies[side].elements.iter().enumerate() {
            match troop::read(&recruit.troop) {
                Ok((troop, daimyo)) => pieces.push(Unit {
                    id: PieceId(pieces.len() as u16),
                    side,
                    troop,
                    daimyo: daimyo || recruit.general && troop.is_samurai(),
                    status: match recruit.place {
                        Some(_) if troop != Troop::Messenger => Status::OnTable,
                        _ => Status::OffTable,
                    },
                    pose: recruit.place.unwrap_or(Pose::new(Point::ZERO, scenario.armies[side].edge.inward())),
                    depth: troop.depth(scenario.base),
                    hits: 0,
                    done: false,
                    post: None,
                }),
                Err(refusal) => {
                    let (cause, cure) = refusal.0.rsplit_once("; ").unwrap_or((&refusal.0, ""));
                    faults.push(Fault::new(Place::Troop(side, index), cause, cure));
                }
            }
        }
    }
    if faults.is_empty() { Ok(pieces) } else { Err(faults) }
}
