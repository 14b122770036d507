//! What the studio's tools put on the table, and where it comes to rest.

use gunbai_rules::stored::{Recruit, Scenario};
use gunbai_rules::table::{Footprint, Point, Pose, bearing};
use gunbai_rules::{Side, edit, read, registry};

use super::shape::{self, Ink, tidied};
use super::{Chosen, Draft, Studio, Tool, ranks};

impl Studio {
    pub fn finish_stroke(&mut self) {
        let (Tool::Pen(ink), mut points) = (self.hand.tool.clone(), std::mem::take(&mut self.hand.stroke)) else {
            return;
        };
        if matches!(ink, Ink::Road | Ink::River) {
            shape::run_off(self.draft.table, &mut points);
        }
        points.dedup_by(|a, b| a.distance(*b) < 0.02);
        // A loop drawn by hand overshoots or falls short.
        if ink.is_closed() && points.len() > 3 && points[0].distance(points[points.len() - 1]) < 0.5 {
            points.pop();
        }
        self.draft.edit(|scenario| {
            if let Some(shape) = ink.draw(scenario, points) {
                self.chosen = Chosen::Shape(shape, None);
            }
        });
        self.check_chosen();
    }

    /// Adds an element for each place, and chooses them.
    pub fn enlist(&mut self, troop: &str, places: impl Iterator<Item = Option<Pose>>) {
        let (side, mut ids) = (self.side, Vec::new());
        let room = read::ELEMENT_LIMIT.saturating_sub(self.draft.recruits().count());
        self.draft.edit(|scenario| {
            for place in places.take(room) {
                let id = edit::free_id(scenario, side);
                ids.push(id.clone());
                edit::add(scenario, side, Recruit { id, place, ..edit::recruit(troop) });
            }
        });
        self.chosen = Chosen::named(&self.draft, side, &ids);
        self.check_chosen();
    }

    /// Where the tool in hand would put down troops or palisades.
    pub fn to_lay(&self) -> Vec<Pose> {
        let ends = self.hand.gesture.as_ref().map(|it| (it.start.ground, it.now.ground));
        let Some((from, to)) = ends.or(self.pointer.map(|it| (it.ground, it.ground))) else { return Vec::new() };
        let (draft, side) = (&self.draft, self.side);
        let line = ranks::line_along(from, to, draft.armies[side].edge.inward());
        let line: Vec<Pose> = match &self.hand.tool {
            Tool::Troop(troop) => {
                let depth = registry::troop(draft, side, troop).map_or(0.5, |it| it.depth);
                let first = ranks::settled(line[0].advanced(depth / 2.0), depth, ranks::friends(draft, side, &[]));
                let is_free = |it: &Pose| {
                    !ranks::friends(draft, side, &[]).any(|base| base.overlaps(&Footprint::base(*it, depth)))
                };
                line.iter().map(|it| it.carried(line[0], first).tidied()).filter(is_free).collect()
            }
            Tool::Palisade => line.into_iter().map(|it| before_a_front(draft, side, it)).collect(),
            _ => Vec::new(),
        };
        line.into_iter().filter(|it| on_table(draft, it.at) == it.at).collect()
    }
}

pub(super) fn on_table(scenario: &Scenario, at: Point) -> Point {
    at.min(scenario.table.far_corner()).max(Point::ZERO)
}

/// A palisade is drawn to the front edge of a friend.
pub(super) fn before_a_front(draft: &Draft, side: Side, pose: Pose) -> Pose {
    let front = ranks::friends(draft, side, &[]).find(|it| it.front.distance(pose.at) < 0.5);
    front.map_or(Pose::new(tidied(pose.at), pose.facing()), |it| Pose::new(it.front, bearing(it.ahead)).tidied())
}

/// Off the table, they go back to the shelf. Off the shelf, they come on in line.
pub(super) fn carry(
    draft: &Draft,
    scenario: &mut Scenario,
    side: Side,
    all: &[usize],
    held: usize,
    [from, to]: [Point; 2],
) {
    let (depth, army) = (draft.depth(side, held), &scenario.armies[side]);
    let loose: Vec<usize> = all.iter().copied().filter(|&it| army.elements[it].reserve.is_none()).collect();
    let settled = |pose| ranks::settled(pose, depth, ranks::friends(draft, side, all));
    let places: Vec<(usize, Option<Pose>)> = match army.elements[held].place {
        _ if on_table(scenario, to).distance(to) > 0.3 => loose.iter().map(|&it| (it, None)).collect(),
        Some(old) => {
            let new = settled(old.shifted(to - from));
            loose.iter().map(|&it| (it, army.elements[it].place.map(|pose| pose.carried(old, new).tidied()))).collect()
        }
        None => {
            let front = settled(Pose::new(to, army.edge.inward()).advanced(depth / 2.0));
            let left = (loose.len().saturating_sub(1) / 2) as f64;
            loose.iter().zip(0_u16..).map(|(&it, nth)| (it, Some(front.slid(f64::from(nth) - left).tidied()))).collect()
        }
    };
    places.into_iter().for_each(|(index, place)| scenario.armies[side].elements[index].place = place);
}
