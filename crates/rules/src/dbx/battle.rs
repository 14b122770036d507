//! The state of a battle, and how events change it.

use std::sync::Arc;

use super::setup::Setup;
use super::{Class, Event, Face, Manner, Palisade, Profile, Rulebook};
use crate::stored::{Army, Outcome, Weather};
use crate::table::{Footprint, Going, Ground, Pose, Sweep};
use crate::view::{PieceId, Status};
use crate::{BySide, Side};

/// Small and flat: whatever never changes is behind the `Arc`.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(super) setup: Arc<Setup>,
    pub(super) elements: Vec<Element>,
    pub(super) palisades: Vec<Palisade>,
    pub(super) phase: Phase,
    pub(super) bound: u16,
    pub(super) side: Side,
    pub(super) pips: Option<u8>,
    /// Whether anything has moved or been evacuated in this bound.
    pub(super) stirred: bool,
    pub(super) weather: Weather,
    pub(super) banzai: BySide<bool>,
    /// Counts moves, to tell who came first.
    pub(super) clock: u32,
    /// An element in the combat or shot to be thrown next.
    pub(super) chosen: Option<PieceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Weather,
    Deployment,
    Pips,
    Moves,
    Shooting,
    Fighting,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Element {
    pub id: PieceId,
    pub side: Side,
    pub status: Status,
    /// Means nothing off the table.
    pub pose: Pose,
    pub depth: f64,
    /// The clock when it came to this spot.
    pub(super) arrived: u32,
    /// It last moved along a road, and may overlap its column at a bend.
    pub(super) in_file: bool,
    pub(super) this_bound: Deeds,
}

/// What an element has done in this bound.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Deeds {
    pub moves: u8,
    /// A move took it within marching distance of the enemy.
    pub came_near: bool,
    /// It moved into an enemy's front.
    pub charged: bool,
    /// It pursued, and has not been charged since. What it met, it fights in the next bound (7.7).
    pub pursued: bool,
    /// Its target, until it shoots.
    pub aim: Option<PieceId>,
    pub fought: bool,
}

impl Element {
    pub fn base(&self) -> Footprint {
        Footprint::base(self.pose, self.depth)
    }

    pub fn is_on_table(&self) -> bool {
        self.status == Status::OnTable
    }

    /// How many times it has moved in this bound.
    pub fn moves(&self) -> u8 {
        self.this_bound.moves
    }
}

impl Battle {
    pub fn rules(&self) -> &Rulebook {
        &self.setup.rules
    }

    pub fn ground(&self) -> &Ground {
        &self.setup.ground
    }

    /// The army as the scenario lists it.
    pub fn army(&self, side: Side) -> &Army {
        &self.setup.scenario.armies[side]
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn bound(&self) -> u16 {
        self.bound
    }

    pub fn bound_limit(&self) -> u16 {
        self.setup.scenario.bound_limit.unwrap_or(self.rules().tables.night_falls)
    }

    /// Whose bound or deployment it is.
    pub fn side(&self) -> Side {
        self.side
    }

    pub fn pips(&self) -> u8 {
        self.pips.unwrap_or(0)
    }

    pub fn weather(&self) -> Weather {
        self.weather
    }

    /// Every element in scenario order, wherever it is.
    pub fn elements(&self) -> &[Element] {
        &self.elements
    }

    pub fn element(&self, id: PieceId) -> &Element {
        &self.elements[id.index()]
    }

    pub fn profile(&self, id: PieceId) -> &Profile {
        &self.setup.profiles[id.index()]
    }

    pub(super) fn is_artillery(&self, id: PieceId) -> bool {
        self.profile(id).troop.class == Class::Art
    }

    /// The id that orders use.
    pub fn key(&self, id: PieceId) -> &str {
        &self.setup.keys[id.index()]
    }

    pub fn find(&self, key: &str) -> Option<PieceId> {
        let same =
            |its: &str| its.eq_ignore_ascii_case(key) || !key.is_ascii() && its.to_lowercase() == key.to_lowercase();
        self.elements.iter().map(|it| it.id).find(|&id| same(self.key(id)))
    }

    /// A side's elements, wherever they are.
    pub fn roster(&self, side: Side) -> &[Element] {
        let (attackers, defenders) = self.elements.split_at(self.army(Side::Attacker).elements.len());
        if side == Side::Attacker { attackers } else { defenders }
    }

    /// A side's elements that are on the table.
    pub fn troops(&self, side: Side) -> impl Iterator<Item = &Element> + Clone {
        self.roster(side).iter().filter(|it| it.is_on_table())
    }

    pub fn on_table(&self) -> impl Iterator<Item = &Element> + Clone {
        self.elements.iter().filter(|it| it.is_on_table())
    }

    /// The side's general, wherever he is.
    pub fn general(&self, side: Side) -> Option<&Element> {
        self.setup.generals[side].map(|id| self.element(id))
    }

    /// The worst going that a sweep touches (2.1).
    pub fn going_over(&self, sweep: &Sweep) -> Going {
        let bad = self.ground().areas.iter().map(|area| (self.rules().going(area.cover), area));
        let touched = bad.filter(|(going, area)| *going > Going::Good && area.outline.is_entered_by(sweep));
        touched.map(|(going, _)| going).max().unwrap_or_default()
    }

    pub fn going_under(&self, base: Footprint) -> Going {
        self.going_over(&Sweep::still(base))
    }

    pub(super) fn record(&mut self, event: Event, log: &mut Vec<Event>) {
        self.change(&event);
        log.push(event);
    }

    pub(super) fn change(&mut self, event: &Event) {
        match event {
            Event::WeatherThrown { weather, .. } => self.weather = *weather,
            Event::WeatherCleared {} => self.weather = Weather::Clear,
            Event::DeploymentBegan { side } => (self.phase, self.side) = (Phase::Deployment, *side),
            Event::Placed { tracks } => {
                for track in tracks {
                    let element = &mut self.elements[track.element.index()];
                    (element.status, element.pose) = (Status::OnTable, *track.path.last().unwrap_or(&element.pose));
                }
            }
            &Event::PalisadePlaced { index, side, pose } => match self.palisades.get_mut(usize::from(index)) {
                Some(palisade) => palisade.pose = pose,
                None => self.palisades.push(Palisade { side, pose, fixed: false }),
            },
            Event::PalisadeLifted { index, .. } => drop(self.palisades.remove(usize::from(*index))),
            Event::BoundBegan { bound, side } => {
                (self.phase, self.bound, self.side, self.pips, self.stirred) =
                    (Phase::Pips, *bound, *side, None, false);
                self.elements.iter_mut().for_each(|it| it.this_bound = Deeds::default());
            }
            Event::PipsThrown { pips, .. } => (self.phase, self.pips) = (Phase::Moves, Some(*pips)),
            Event::PipsSpent { elements, left, near, .. } => {
                self.spend(elements.iter().map(|id| (*id, near.contains(id))), *left);
            }
            Event::Moved { manner, tracks } => {
                self.shift(*manner, tracks.iter().filter_map(|track| Some((track.element, *track.path.last()?))));
            }
            &Event::Contacted { element, enemy, face, .. } => self.note_contact(element, enemy, face),
            Event::CalledOff {} => {}
            Event::Banzai { side } => self.banzai[*side] = true,
            Event::Evacuated { element, .. } => self.elements[element.index()].status = Status::Evacuated,
            Event::ShootingBegan { aims } => {
                self.phase = Phase::Shooting;
                aims.iter().for_each(|&(shooter, target)| self.deeds(shooter).aim = Some(target));
            }
            Event::FightingBegan {} => self.phase = Phase::Fighting,
            Event::Chosen { element } => self.chosen = Some(*element),
            Event::Shot { scores, shooters, .. } => {
                self.chosen = None;
                // A target is rolled against once, even by a shooter whose line is blocked just now (6.3).
                for side in (0..2).filter(|&side| !shooters[side].is_empty()) {
                    let aimed =
                        self.elements.iter_mut().filter(|it| it.this_bound.aim == Some(scores[1 - side].element));
                    aimed.for_each(|it| it.this_bound.aim = None);
                }
            }
            Event::Fought { scores, .. } => {
                self.chosen = None;
                scores.iter().for_each(|score| self.deeds(score.element).fought = true);
            }
            Event::Destroyed { element, .. } => self.elements[element.index()].status = Status::Destroyed,
            Event::Ended { outcome } => self.phase = Phase::Over(*outcome),
        }
    }

    fn deeds(&mut self, id: PieceId) -> &mut Deeds {
        &mut self.elements[id.index()].this_bound
    }

    /// Each mover comes with whether it went near the enemy.
    pub(super) fn spend(&mut self, movers: impl Iterator<Item = (PieceId, bool)>, left: u8) {
        (self.pips, self.stirred) = (Some(left), true);
        for (id, near) in movers {
            let deeds = self.deeds(id);
            (deeds.moves, deeds.came_near) = (deeds.moves.saturating_add(1), near);
        }
    }

    pub(super) fn note_contact(&mut self, mover: PieceId, enemy: PieceId, face: Face) {
        self.deeds(mover).charged |= face == Face::Front;
        self.deeds(enemy).pursued = false;
    }

    pub(super) fn shift(&mut self, manner: Manner, places: impl IntoIterator<Item = (PieceId, Pose)>) {
        self.clock = self.clock.saturating_add(1);
        for (id, pose) in places {
            let element = &mut self.elements[id.index()];
            element.pose = pose;
            // Foot that move up count as having been at the palisade before the horse.
            element.arrived = if manner == Manner::MovedUp { 0 } else { self.clock };
            element.this_bound.pursued |= manner == Manner::Pursued;
            element.in_file = manner == Manner::ByRoad || element.in_file && manner != Manner::Ordered;
        }
    }
}

impl PartialEq for Battle {
    fn eq(&self, other: &Battle) -> bool {
        let small = |it: &Battle| {
            (it.phase, it.bound, it.side, it.pips, it.stirred, it.weather, it.banzai, it.clock, it.chosen)
        };
        small(self) == small(other) && self.elements == other.elements && self.palisades == other.palisades
    }
}
