//! Judging a move (2.4): its length, the ground, what is in the way, and the enemy's zones.

use smallvec::SmallVec;

use super::{Battle, Event, Illegal, Leg, Length, Manner, Move, Obstacle, Unit};
use crate::table::{Footprint, Going, Hand, Point, Spin, Stride, Sweep, TOLERANCE, within};
use crate::view::{PieceId, Track};

/// A centre this near to a road is on it.
pub(super) const VERGE: f64 = 0.5;

type Path = SmallVec<[Stride; 3]>;

/// A move, worked out. Its lists are in the order in which the movers were named.
#[derive(Clone, Debug)]
pub struct March {
    paths: Vec<Path>,
    pub ends: Vec<Unit>,
    /// Each that charges, and an enemy that its front meets.
    pub contacts: Vec<(PieceId, PieceId)>,
    /// Of the mover that has least to spare.
    pub distance: f64,
    pub allowed: f64,
    pub slowed: bool,
}

impl March {
    pub(super) fn tracks(&self) -> Vec<Track> {
        let track = |(path, unit): (&Path, &Unit)| {
            let poses = path.iter().take(1).map(|it| it.from).chain(path.iter().flat_map(Stride::poses));
            Track { element: unit.id, path: poses.map(|it| it.tidied()).collect() }
        };
        self.paths.iter().zip(&self.ends).map(track).collect()
    }
}

impl Battle {
    /// Where the legs lead, whether or not the rules allow it.
    pub(super) fn trace(&self, Move { elements, legs }: &Move) -> Result<March, Illegal> {
        let mut ends: Vec<Unit> = elements.iter().map(|&id| *self.unit(id)).collect();
        let (mut paths, single) = (vec![Path::new(); ends.len()], ends.len() == 1);
        for (nth, &leg) in legs.iter().enumerate() {
            // One way for all, as facings that differ within the tolerance would drift apart.
            let lead = ends.iter().min_by_key(|it| it.id).ok_or(Illegal::GoesNowhere)?.pose;
            let gap = |it: &Unit, far: f64| self.gap_ahead(it).filter(|&gap| nth + 1 == legs.len() && within(gap, far));
            let (stop, pivot) = match leg {
                Leg::Forward(far) if far >= 0.0 => {
                    (ends.iter().filter_map(|it| gap(it, far)).fold(far, f64::min), Point::ZERO)
                }
                Leg::Wheel(hand, degrees) if degrees >= 0.0 => (0.0, pivot(&ends, hand)),
                _ if single => (0.0, Point::ZERO),
                _ => return Err(Illegal::GroupGoesAhead),
            };
            for (unit, path) in ends.iter_mut().zip(&mut paths) {
                let stride = match leg {
                    Leg::Forward(far) if far >= 0.0 => {
                        Stride::shift(unit.pose, lead.ahead() * gap(unit, far).unwrap_or(stop))
                    }
                    Leg::Forward(far) => Stride::shift(unit.pose, lead.ahead() * far),
                    Leg::Back(far) => Stride::shift(unit.pose, lead.ahead() * -far),
                    Leg::Wheel(hand, degrees) if degrees < 0.0 => {
                        Stride::wheel(unit.pose, unit.pose.corner(hand), Spin::new(degrees * hand.sign()))
                    }
                    Leg::Wheel(hand, degrees) => Stride::wheel(unit.pose, pivot, Spin::new(degrees * hand.sign())),
                    Leg::To(pose) => Stride::slide(unit.pose, pose),
                };
                unit.pose = stride.to;
                path.push(stride);
            }
        }
        // Where the save will have them, so that what is judged is what is played.
        ends.iter_mut().for_each(|it| it.pose = it.pose.tidied());
        let met = |it: &Unit| Some((it.id, self.troops(it.side.enemy()).find(|enemy| it.strikes(enemy))?.id));
        let contacts: Vec<(PieceId, PieceId)> = ends.iter().filter_map(met).collect();
        ends.iter_mut().for_each(|unit| unit.charged = contacts.iter().any(|it| it.0 == unit.id));
        Ok(March { paths, ends, contacts, distance: 0.0, allowed: f64::INFINITY, slowed: false })
    }

    /// How far it could go straight ahead before it met an enemy.
    pub(super) fn gap_ahead(&self, unit: &Unit) -> Option<f64> {
        let base = unit.base();
        self.troops(unit.side.enemy()).filter_map(|it| base.gap_ahead(&it.base())).reduce(f64::min)
    }

    /// Whether a unit or a group could make a move, if it were its turn.
    pub fn march(&self, order: &Move) -> Result<March, Illegal> {
        let (mut march, single) = (self.trace(order)?, order.elements.len() == 1);
        if march.ends.iter().all(|it| it.pose.coincides(&self.unit(it.id).pose)) {
            return Err(Illegal::GoesNowhere);
        }
        for (end, path) in march.ends.iter().zip(&march.paths) {
            let (unit, speed) = (end.id, self.row(end).speed);
            let arc = |hand| path.iter().map(|it| it.corner_travel(hand)).sum::<f64>();
            let asked = match single {
                true => path.iter().map(|it| it.from.corner_distance(&it.to)).sum(),
                false => arc(Hand::Left).max(arc(Hand::Right)),
            };
            let is_hindered =
                within(asked, 2.0 * speed) && self.is_hindered(end, path).map_err(|it| Illegal::Blocked(unit, it))?;
            let slowed = is_hindered && (end.troop.is_mounted() || !end.troop.skirmishes());
            let allowed = if slowed { speed / 2.0 } else { speed };
            if is_hindered && !single {
                return Err(Illegal::GroupInBadGround(unit));
            } else if !within(asked, allowed) {
                return Err(Illegal::TooFar { unit, asked, allowed, slowed });
            } else if allowed - asked < march.allowed - march.distance {
                (march.distance, march.allowed, march.slowed) = (asked, allowed, slowed);
            }
        }
        self.judge_paths(&order.elements, &march).map(|()| march)
    }

    fn judge_paths(&self, movers: &[PieceId], march: &March) -> Result<(), Illegal> {
        let others = self.on_table().filter(|it| !movers.contains(&it.id));
        for (nth, (end, path)) in march.ends.iter().zip(&march.paths).enumerate() {
            let swath = Stride::swath(path[0].from, path, end.depth);
            let near = others.clone().filter(|it| it.base().may_be_within(&swath, self.rules().length(Length::Zone)));
            let obstacle = self.obstruction(end, near.clone().chain(&march.ends[..nth]));
            obstacle
                .or_else(|| self.in_the_path(end, path, near.clone()))
                .map_or(Ok(()), |it| Err(Illegal::Blocked(end.id, it)))?;
            let enemies = near.filter(|it| it.side != end.side);
            self.judge_zones(end, path, enemies.clone())?;
            if let Some(enemy) = enemies.clone().find(|it| it.strikes(end)).filter(|_| !end.charged) {
                return Err(Illegal::EndsInContact(end.id, enemy.id));
            }
        }
        Ok(())
    }

    /// Whether any of its way is through bad ground or over a bank.
    fn is_hindered(&self, unit: &Unit, path: &[Stride]) -> Result<bool, Obstacle> {
        let centres = |it: &Stride| [it.from, it.to].map(|pose| unit.at(pose).centre());
        let swath = Stride::swath(path[0].from, path, unit.depth);
        let is_climbed = |bank: &Footprint| {
            let crosses = |it: &Stride| bank.lies_across(centres(it)[0], centres(it)[1]) || it.hits(unit.depth, bank);
            bank.may_be_within(&swath, 0.0) && (path.iter().any(crosses) || unit.base().overlaps(bank))
        };
        match self.banks().any(|it| is_climbed(&it)) {
            true if unit.troop.is_mounted() => Err(Obstacle::Bank),
            climbs => Ok(climbs || path.iter().map(centres).any(|[from, to]| self.going(from, to) > Going::Good)),
        }
    }

    pub(super) fn banks(&self) -> impl Iterator<Item = Footprint> {
        self.setup.banks.iter().map(|it| it.line())
    }

    /// The worst along a centre's line. A road is good going through anything.
    pub fn going(&self, from: Point, to: Point) -> Going {
        let (ground, bounds) = (self.ground(), (from.min(to), from.max(to)));
        let areas =
            ground.areas.iter().filter(|it| self.rules().going(it.cover) > Going::Good && it.outline.may_meet(bounds));
        let entered = areas.filter(|it| it.outline.contains(to) || !it.outline.stretches_inside(from, to).is_empty());
        let wades = || ground.in_river(&Sweep::still(Footprint::line(from, to))).then_some(Going::Rough);
        let is_by_road = || {
            ground
                .roads
                .iter()
                .any(|road| [from, to, from.midpoint(to)].iter().all(|&at| within(road.distance_to(at), VERGE)))
        };
        entered
            .map(|it| self.rules().going(it.cover))
            .max()
            .or_else(wades)
            .filter(|_| !is_by_road())
            .unwrap_or_default()
    }

    /// Only skirmishers pass through friends, or are passed through.
    pub(super) fn in_the_path<'a>(
        &self,
        unit: &Unit,
        path: &[Stride],
        others: impl Iterator<Item = &'a Unit>,
    ) -> Option<Obstacle> {
        let mut solid = others.filter(|it| it.side != unit.side || !it.troop.skirmishes() && !unit.troop.skirmishes());
        let blocker =
            solid.find(|other| other.id != unit.id && path.iter().any(|it| it.hits(unit.depth, &other.base())));
        let swims =
            || self.ground().waterways.iter().any(|(_, water)| path.iter().any(|it| it.hits(unit.depth, water)));
        blocker.map(|it| Obstacle::Unit(it.id)).or_else(|| swims().then_some(Obstacle::Waterway))
    }

    /// The square in front of a unit, unless it has an enemy against its front.
    pub fn zone(&self, unit: &Unit) -> Option<Footprint> {
        let is_screened = self.troops(unit.side.enemy()).any(|it| unit.strikes(it));
        (!is_screened).then(|| unit.base().strip_ahead(self.rules().length(Length::Zone)))
    }

    /// In a zone or through one, it goes straight back, or ends in one of them no further from that enemy's front.
    fn judge_zones<'a>(
        &self,
        end: &Unit,
        path: &[Stride],
        enemies: impl Iterator<Item = &'a Unit>,
    ) -> Result<(), Illegal> {
        let (start, mut pinned) = (end.at(path[0].from).base(), Ok(()));
        for enemy in enemies.filter(|_| !path.iter().all(|it| it.is_straight(-1.0))) {
            // Its far edge counts.
            let zone = enemy.base().strip_ahead(self.rules().length(Length::Zone) + 2.0 * TOLERANCE);
            let (ends_in, front) = (zone.overlaps(&end.base()), enemy.base().front_edge());
            if !(ends_in || zone.overlaps(&start) || path.iter().any(|it| it.hits(end.depth, &zone)))
                || self.zone(enemy).is_none()
            {
                continue;
            } else if ends_in
                && within(front.distance(&end.base()), front.distance(&start))
                && end.pose.local(enemy.centre()).y > -end.depth
            {
                return Ok(());
            }
            pinned = Err(Illegal::Pinned(end.id, enemy.id));
        }
        pinned
    }

    /// What stops a unit from standing where it is supposed to be, of the ground and these others.
    pub(super) fn obstruction<'a>(&self, unit: &Unit, others: impl IntoIterator<Item = &'a Unit>) -> Option<Obstacle> {
        let base = unit.base();
        let overlaps = |its: Footprint| its.may_be_within(&base, 0.0) && its.overlaps(&base);
        if !self.ground().size.holds(&Sweep::still(base)) {
            Some(Obstacle::TableEdge)
        } else if let Some(other) = others.into_iter().find(|it| it.id != unit.id && overlaps(it.base())) {
            Some(Obstacle::Unit(other.id))
        } else if self.ground().in_waterway(&Sweep::still(base)) {
            Some(Obstacle::Waterway)
        } else {
            (unit.troop.is_mounted() && self.banks().any(overlaps)).then_some(Obstacle::Bank)
        }
    }

    pub(super) fn make_move(&mut self, march: March, log: &mut Vec<Event>) {
        let manner = if march.contacts.is_empty() { Manner::Ordered } else { Manner::Charged };
        self.record(Event::Moved { manner, tracks: march.tracks() }, log);
        for (element, enemy) in march.contacts {
            let (unit, target) = (self.unit(element), self.unit(enemy));
            let (face, at) = (target.face_towards(unit.centre()), target.base().nearest(unit.pose.at));
            self.record(Event::Contacted { element, enemy, face, at }, log);
        }
    }
}

/// The outer front corner of a line.
pub(super) fn pivot(line: &[Unit], hand: Hand) -> Point {
    let out = |it: &&Unit| line[0].pose.local(it.pose.at).x * hand.sign();
    line.iter().max_by(|a, b| out(a).total_cmp(&out(b))).map(|it| it.pose.corner(hand)).unwrap_or_default()
}
