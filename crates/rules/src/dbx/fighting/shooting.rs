//! Shooting (6).

use smallvec::SmallVec;

use crate::dbx::{Battle, Combat, Distance, Element, Event, Fate, Group, Situation};
use crate::table::{Footprint, Point, Sweep, TOLERANCE, compare};
use crate::view::PieceId;

/// One roll of shooting.
#[derive(Clone, Debug, PartialEq)]
pub struct Volley {
    /// The two that roll. The side whose bound it is comes first.
    pub pair: [PieceId; 2],
    /// Those who shoot for each of the pair, itself included. Empty for a target that does not reply.
    pub shooters: [Group; 2],
}

impl Volley {
    pub fn involves(&self, id: PieceId) -> bool {
        self.pair.contains(&id) || self.shooters.iter().any(|it| it.contains(&id))
    }
}

impl Battle {
    /// The strip that runs ahead of an element, as far as it can shoot.
    pub fn arc_of_fire(&self, id: PieceId) -> Option<Footprint> {
        let (range, width) = (self.profile(id).range, 1.0 + 2.0 * self.rules().distance(Distance::Arc));
        (range > 0.0).then(|| Footprint { width, ..self.element(id).base().strip_ahead(range.min(self.sight_limit())) })
    }

    fn may_shoot(&self, shooter: &Element) -> bool {
        let artillery = self.is_artillery(shooter.id);
        self.profile(shooter.id).range > 0.0
            && shooter.moves() < 2
            && (!artillery || shooter.side == self.side && shooter.moves() == 0)
    }

    /// Whether a target is in range, arc and sight, with neither caught up in close combat (6.1).
    pub fn can_hit(&self, shooter: PieceId, target: PieceId) -> bool {
        let (from, to) = (self.element(shooter), self.element(target));
        if from.engaged || to.engaged {
            return false;
        }
        let in_range = |arc: &Footprint| from.base().is_within(&to.base(), arc.depth);
        let Some(arc) = self.arc_of_fire(shooter).filter(|arc| is_near(arc, to)).filter(in_range) else {
            return false;
        };
        let Some(mark) = nearest_in_strip(&from.base(), &to.base(), arc.width / 2.0 + TOLERANCE) else { return false };
        let line = Footprint::line(from.pose.at, mark);
        from.is_on_table()
            && to.is_on_table()
            && !self.is_screened(line, [shooter, target])
            && [shooter, target].into_iter().all(|id| !self.is_an_overlap(id))
            && self.sees(from.pose.at, mark)
    }

    /// Whether the line between a pair crosses another element, or runs between two that touch.
    fn is_screened(&self, line: Footprint, pair: [PieceId; 2]) -> bool {
        // Far enough to bite into a base that the line only touches.
        let aside = 2.5 * TOLERANCE;
        let others = self.on_table().filter(|it| !pair.contains(&it.id)).map(Element::base);
        let near: SmallVec<[Footprint; 8]> = others
            .filter(|it| line.local(it.centre()).y.abs() <= it.radius() && it.may_be_within(&line, aside))
            .collect();
        let crossed = |aside: f64| {
            let line = line.shifted(line.ahead * aside);
            near.iter().filter(move |it| it.overlaps(&line))
        };

        crossed(0.0).next().is_some()
            || crossed(aside).any(|one| crossed(-aside).any(|other| one.is_within(other, 0.0)))
    }

    /// Each shooter with the target that it must take (6.2).
    pub fn aims(&self) -> Vec<(PieceId, PieceId)> {
        let aim = |shooter: &Element| {
            let arc = self.arc_of_fire(shooter.id)?;
            // Lines of sight are slow, so targets are ranked first, and only the best are tried.
            let rank = |it: &Element| {
                let may_reply = self.may_shoot(it) && self.arc_of_fire(it.id).is_some_and(|arc| is_near(&arc, shooter));
                (may_reply && self.can_hit(it.id, shooter.id), shooter.pose.local(it.base().centre()).x.abs(), it.id)
            };
            let targets = self.troops(shooter.side.enemy()).filter(|it| !it.engaged && is_near(&arc, it));
            let mut targets: SmallVec<[_; 8]> = targets.map(rank).collect();
            let range = |id: PieceId| shooter.base().distance(&self.element(id).base());
            loop {
                let (index, best) = targets.iter().enumerate().min_by(|(_, a), (_, b)| {
                    b.0.cmp(&a.0).then(compare(a.1, b.1)).then_with(|| compare(range(a.2), range(b.2)))
                })?;
                if self.can_hit(shooter.id, best.2) {
                    return Some((shooter.id, best.2));
                }
                targets.remove(index);
            }
        };
        self.on_table().filter(|it| self.may_shoot(it) && !self.in_close_combat(it.id)).filter_map(aim).collect()
    }

    /// The rolls still to make in this bound, in scenario order (6.3).
    pub fn volleys(&self) -> Vec<Volley> {
        let aimed = self.on_table().filter_map(|it| Some((it.id, it.this_bound.aim?)));
        let aims: SmallVec<[(PieceId, PieceId); 16]> =
            aimed.filter(|&(shooter, target)| self.can_hit(shooter, target)).collect();
        let shooting_at = |target: PieceId| aims.iter().filter(|it| it.1 == target).map(|it| it.0).collect::<Group>();
        let mut volleys: Vec<Volley> = Vec::new();
        for &(_, target) in &aims {
            let shooters = shooting_at(target);
            let mutual = shooters.iter().copied().find(|&shooter| aims.contains(&(target, shooter)));
            let range = |id: PieceId| self.element(id).base().distance(&self.element(target).base());
            let nearest = || shooters.iter().copied().min_by(|&a, &b| compare(range(a), range(b)));
            let Some(main) = mutual.or_else(nearest) else { continue };
            let replies = if mutual.is_some() { shooting_at(main) } else { Group::new() };
            let pair = self.bound_side_first([main, target]);
            let volley =
                Volley { pair, shooters: if pair[0] == main { [shooters, replies] } else { [replies, shooters] } };
            if !volleys.contains(&volley) {
                volleys.push(volley);
            }
        }
        volleys.sort_by_key(|Volley { pair: [a, b], .. }| (*a.min(b), *a.max(b)));
        volleys
    }

    pub(in crate::dbx) fn next_volley(&self) -> Option<Volley> {
        let mut volleys = self.volleys();
        // An element may shoot in one volley and be the target of another. Naming it means its own shot.
        let rank = |volley: &Volley| {
            let Some(id) = self.chosen else { return 2 };
            if volley.shooters.iter().any(|it| it.contains(&id)) { 0 } else { 2 - u8::from(volley.involves(id)) }
        };
        volleys.sort_by_key(rank);
        volleys.into_iter().next()
    }

    pub fn exchange(&self, volley: &Volley) -> Combat {
        self.rules().combat(&[0, 1].map(|side| {
            let (element, foe) = (self.element(volley.pair[side]), self.element(volley.pair[1 - side]));
            let against = volley.shooters[1 - side].len();
            Situation {
                shoots: !volley.shooters[side].is_empty(),
                shot_at: against > 0,
                extra_shooters: against.saturating_sub(1).min(2) as u8,
                in_cover: self.ground().covers(&Sweep::still(element.base())).any(|cover| cover.hides()),
                ..self.situation(element, foe)
            }
        }))
    }

    pub(in crate::dbx) fn shoot(&mut self, volley: &Volley, dice: [u8; 2], log: &mut Vec<Event>) {
        let scores = self.exchange(volley).scores(volley.pair, dice);
        let shooters = volley.shooters.clone().map(|it| it.to_vec());
        self.record(Event::Shot { scores: scores.clone(), shooters, at: self.meeting_point(volley.pair) }, log);
        let Some(side) = scores.iter().position(|it| it.fate != Fate::Stands) else { return };
        self.suffer(&scores[side], &scores[1 - side], true, log);
    }
}

/// False only for an element that is surely outside an arc of fire.
fn is_near(arc: &Footprint, element: &Element) -> bool {
    arc.bites_deeper(&element.base(), -3.0 * TOLERANCE)
}

/// The target's nearest point to the middle of a shooter's front, of those ahead of it and within `half` to each side.
fn nearest_in_strip(shooter: &Footprint, target: &Footprint, half: f64) -> Option<Point> {
    let corners = target.corners().map(|corner| shooter.local(corner));
    let sides = (0..4).filter_map(|index| {
        let (from, to) = (corners[index], corners[(index + 1) % 4]);
        let (mut start, mut end) = (0.0_f64, 1.0_f64);
        // Each bound as a height that must stay above zero along the side.
        for [a, b] in
            [[from, to].map(|it| half - it.x), [from, to].map(|it| half + it.x), [from, to].map(|it| it.y - TOLERANCE)]
        {
            match (a < 0.0, b < 0.0) {
                (true, true) => return None,
                (true, false) => start = start.max(a / (a - b)),
                (false, true) => end = end.min(a / (a - b)),
                (false, false) => {}
            }
        }
        (start <= end).then(|| Footprint::line(from.lerp(to, start), from.lerp(to, end)).nearest(Point::ZERO))
    });
    let nearest = sides.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
    Some(shooter.front + shooter.right() * nearest.x + shooter.ahead * nearest.y)
}
