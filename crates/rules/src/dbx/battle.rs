//! The state of a battle.

use std::sync::Arc;

use super::command::Fortunes;
use super::setup::Setup;
use super::{Class, Palisade, Profile, Rulebook, Trial};
use crate::stored::{Army, CommandId, Outcome, Weather};
use crate::table::{Footprint, Going, Ground, Pose, Ruler, Sweep};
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
    pub(super) fortunes: Fortunes,
    /// The last result was the umpire's, and not the rules'.
    pub(super) declared: bool,
    /// It mirrors a real table. Only views ask: no rule depends on it.
    pub(super) umpired: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Weather,
    Deployment,
    /// A condition of the scenario waits on a die.
    Chance(Trial),
    Pips,
    Moves,
    Shooting,
    Fighting,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Element {
    pub id: PieceId,
    /// The side that it now fights for.
    pub side: Side,
    pub command: CommandId,
    pub status: Status,
    /// Means nothing off the table.
    pub pose: Pose,
    pub depth: f64,
    /// The clock when it came to this spot.
    pub(super) arrived: u32,
    /// It last moved along a road, and may overlap its column at a bend.
    pub(super) in_file: bool,
    /// It was lined up with the side of an enemy that has gone, and has not moved since. A second rank is still flanked.
    pub(super) took_a_flank: bool,
    /// It is in close combat. Kept up to date as things move, because it is asked so often.
    pub(super) engaged: bool,
    pub(super) this_bound: Deeds,
}

/// What an element has done in this bound.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Deeds {
    pub moves: u8,
    /// A move took it within marching distance of the enemy.
    pub came_near: bool,
    /// It began the bound at the water's edge (9.3).
    pub began_at_water: bool,
    /// It moved into an enemy's front.
    pub charged: bool,
    /// It pursued, and has not been charged since. What it met, it fights in the next bound (7.7).
    pub pursued: bool,
    /// Its target, until it shoots.
    pub aim: Option<PieceId>,
    pub fought: bool,
    /// It came on as a reserve, and is in command wherever its general is (10.2).
    pub came_on: bool,
    /// It was destroyed only because its army lost (8.2, 9.4).
    pub swept_away: bool,
}

impl Element {
    #[inline]
    pub fn base(&self) -> Footprint {
        Footprint::base(self.pose, self.depth)
    }

    #[inline]
    pub fn is_on_table(&self) -> bool {
        self.status == Status::OnTable
    }

    /// How many times it has moved in this bound.
    pub fn moves(&self) -> u8 {
        self.this_bound.moves
    }
}

impl Battle {
    #[inline]
    pub fn ruler(&self) -> Ruler {
        self.setup.scenario.ruler(self.rules().paces_per_bw)
    }

    pub fn rules(&self) -> &Rulebook {
        &self.setup.rules
    }

    #[inline]
    pub fn ground(&self) -> &Ground {
        &self.setup.ground
    }

    /// The army as the scenario lists it.
    #[inline]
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

    /// Those that the acting command has left.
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

    #[inline]
    pub fn element(&self, id: PieceId) -> &Element {
        &self.elements[id.index()]
    }

    #[inline]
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

    /// The elements that the scenario lists under a side, wherever they are and whomever they now fight for.
    #[inline]
    pub fn roster(&self, side: Side) -> &[Element] {
        let (attackers, defenders) = self.elements.split_at(self.army(Side::Attacker).elements.len());
        if side == Side::Attacker { attackers } else { defenders }
    }

    /// A side's elements that are on the table.
    #[inline]
    pub fn troops(&self, side: Side) -> impl Iterator<Item = &Element> + Clone {
        self.host(side).filter(|it| it.is_on_table())
    }

    #[inline]
    pub fn on_table(&self) -> impl Iterator<Item = &Element> + Clone {
        self.elements.iter().filter(|it| it.is_on_table())
    }

    /// The general of the side's first command, wherever he is.
    #[inline]
    pub fn general(&self, side: Side) -> Option<&Element> {
        self.commander(CommandId::new(side, 0))
    }

    /// The worst going that a sweep touches (2.1).
    pub fn going_over(&self, sweep: &Sweep) -> Going {
        let (bounds, mut worst) = (sweep.bounds(), Going::Good);
        for area in self.ground().areas.iter().filter(|it| it.outline.may_meet(bounds)) {
            let going = self.rules().going(area.cover);
            if going > worst && area.outline.is_entered_by(sweep) {
                worst = going;
            }
        }
        worst
    }

    pub fn going_under(&self, base: Footprint) -> Going {
        self.going_over(&Sweep::still(base))
    }
}

impl PartialEq for Battle {
    fn eq(&self, other: &Battle) -> bool {
        let small = |it: &Battle| {
            (it.phase, it.bound, it.side, it.pips, it.stirred, it.weather, it.banzai, it.clock, it.chosen, it.fortunes)
        };
        small(self) == small(other) && self.elements == other.elements && self.palisades == other.palisades
    }
}
