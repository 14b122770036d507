//! The lie of the land: a quick guess at what is between two places. The rules judge each order that is given.

use gunbai_rules::honour::skirmish::{Battle, Length, Unit};
use gunbai_rules::stored::Cover;
use gunbai_rules::stored::honour::Skill;
use gunbai_rules::table::{Going, Outline, Point};

/// What clearing a corner adds to a walk.
const BERTH: f64 = 0.3;

pub(super) struct Lie<'a> {
    patches: Vec<(Cover, &'a Outline)>,
    walls: Vec<(Point, Point)>,
    slow: f64,
    climb: f64,
    fringe: f64,
}

/// What is between two places.
#[derive(Clone, Copy, Default)]
pub(super) struct Between {
    /// What houses and trees add to the walk.
    pub detour: f32,
    /// What walls and rough ground add, but not for the Sure-footed.
    pub toil: f32,
    pub walled: bool,
    pub screened: bool,
    pub hidden: bool,
}

impl Between {
    pub fn delay(&self, unit: &Unit) -> f32 {
        self.detour + if unit.skills.has(Skill::SureFooted) { 0.0 } else { self.toil }
    }
}

impl<'a> Lie<'a> {
    pub fn new(battle: &'a Battle) -> Lie<'a> {
        let (ground, rules) = (battle.ground(), battle.rules());
        let matters = |cover: Cover| cover == Cover::Building || rules.going(cover) != Going::Good;
        Lie {
            patches: ground.areas.iter().filter(|it| matters(it.cover)).map(|it| (it.cover, &it.outline)).collect(),
            walls: ground.barriers.iter().flat_map(|it| it.points().windows(2).map(|it| (it[0], it[1]))).collect(),
            slow: rules.length(Length::Slow),
            climb: rules.length(Length::Barrier),
            fringe: rules.length(Length::Fringe),
        }
    }

    pub fn between(&self, from: Point, to: Point) -> Between {
        let (mut between, bounds) = (Between::default(), (from.min(to), from.max(to)));
        for &(cover, outline) in self.patches.iter().filter(|it| it.1.may_meet(bounds)) {
            let Some((inside, round)) = passage(outline.points(), from, to) else { continue };
            if cover == Cover::Building {
                between.detour += (round.min(from.distance(to)) + BERTH) as f32;
                between.hidden = true;
            } else {
                let delay =
                    if matches!(cover, Cover::Wood | Cover::Bamboo) { &mut between.detour } else { &mut between.toil };
                *delay += round.min(inside.max(self.slow)) as f32;
                between.screened |= cover.hides();
                between.hidden |= cover.hides() && inside > self.fringe;
            }
        }
        let parts = |a: Point, b: Point, c: Point, d: Point| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
        for _ in self.walls.iter().filter(|&&(a, b)| parts(from, to, a, b) && parts(a, b, from, to)) {
            between.toil += self.climb as f32;
            between.walled = true;
        }
        between
    }
}

/// How far a line runs inside a shape that is taken to be convex, and how much further it is to go round.
fn passage(corners: &[Point], from: Point, to: Point) -> Option<(f64, f64)> {
    let (way, mut last) = (to - from, *corners.last()?);
    let (mut enters, mut leaves) = (f64::INFINITY, f64::NEG_INFINITY);
    let (mut before, mut widest) = (way.perp_dot(last - from), [(0.0, from); 2]);
    for &corner in corners {
        let aside = way.perp_dot(corner - from);
        if (aside > 0.0) != (before > 0.0) {
            let along = (last.lerp(corner, before / (before - aside)) - from).dot(way) / way.length_squared();
            (enters, leaves) = (enters.min(along), leaves.max(along));
        }
        let hand = &mut widest[usize::from(aside > 0.0)];
        if aside.abs() > hand.0 {
            *hand = (aside.abs(), corner);
        }
        (last, before) = (corner, aside);
    }
    let inside = leaves.min(1.0) - enters.max(0.0);
    (inside > 0.0).then(|| {
        let [left, right] = widest.map(|(_, it)| from.distance(it) + it.distance(to) - way.length());
        (inside * way.length(), if enters < 0.0 || leaves > 1.0 { f64::INFINITY } else { left.min(right) })
    })
}
