//! What a gesture means to the umpire: just what it asks, with a note of any rule that it breaks.

use super::words;
use crate::dbx::umpire::Call;
use crate::dbx::{Battle, Element, Event, Face, Group, Order};
use crate::table::{Footprint, Point, Pose, bearing, turn_between};
use crate::view::{Intent, PieceId, Preview};

/// A thing that is dragged this far beyond the table's edge is being taken off.
const OFF_TABLE: f64 = 1.0;
/// A base that is dropped on an enemy goes into contact if its front is this near to one of his edges.
const ONTO: f64 = 0.75;

impl Battle {
    pub(super) fn preview_nudge(&self, intent: &Intent) -> Preview {
        let mut ids = Group::new();
        for &id in intent.pieces().iter().filter(|id| id.index() < self.elements.len()) {
            ids.extend(Some(id).filter(|id| !ids.contains(id)));
        }
        let call = match *intent {
            Intent::Order(ref text) => self.read_call(text).ok(),
            Intent::Palisade { marker, to, turn } => self.palisade_call(marker, to, turn),
            _ if ids.is_empty() => None,
            Intent::Drag { to, .. } if self.is_off_table(to) => {
                ids.retain(|id| self.element(*id).is_on_table());
                (!ids.is_empty()).then_some(Call::Remove(ids))
            }
            _ => self.places_asked(intent, &ids).map(Call::Place),
        };
        call.map(|call| self.preview_call(&call)).unwrap_or_default()
    }

    /// Those in its line or column, whether or not they are free to move.
    pub(super) fn standing_with(&self, element: &Element) -> Vec<PieceId> {
        let alike = self.troops(element.side).filter(|it| !it.engaged && !element.engaged);
        self.joined(element.id, alike).to_vec()
    }

    fn is_off_table(&self, at: Point) -> bool {
        Footprint::between(Point::ZERO, self.ground().size.far_corner()).distance_to(at) > OFF_TABLE
    }

    fn places_asked(&self, intent: &Intent, ids: &[PieceId]) -> Option<Vec<(PieceId, Pose)>> {
        let lead = self.element(ids[0]);
        let from = Pose::new(lead.pose.at, self.usual_facing(lead.id));
        // Those off the table come on abreast of the first.
        let start = |(nth, &id): (usize, &PieceId)| match self.element(id) {
            element if element.is_on_table() && lead.is_on_table() => element.pose,
            _ => from.slid(nth as f64),
        };
        let starts: Vec<Pose> = ids.iter().enumerate().map(start).collect();
        let to = match *intent {
            Intent::Drag { to, onto, .. } => self.berth_under(ids, onto, to).unwrap_or(Pose::new(to, from.facing())),
            _ if !lead.is_on_table() => return None,
            Intent::Wheel { corner, towards, .. } => {
                let (pivot, held) = (self.pivot(ids, corner.other()), self.pivot(ids, corner));
                from.wheeled(pivot, turn_between(bearing(held - pivot), bearing(towards - pivot)).round())
            }
            Intent::Turn { degrees, .. } => {
                let centres = ids.iter().zip(&starts).map(|(&id, it)| it.advanced(-self.element(id).depth / 2.0).at);
                from.wheeled(centres.sum::<Point>() / ids.len() as f64, degrees)
            }
            Intent::Palisade { .. } | Intent::Order(_) => return None,
        };
        let asked: Vec<_> = ids.iter().zip(&starts).map(|(&id, it)| (id, it.carried(from, to))).collect();
        let places = to.is_sane().then(|| self.snapped(&asked, self.slack()))?;
        Some(places.into_iter().map(|(id, pose)| (id, pose.tidied())).collect())
    }

    /// A drag keeps its facing, so this is the one way to come onto a flank in a single gesture.
    fn berth_under(&self, ids: &[PieceId], onto: Option<PieceId>, to: Point) -> Option<Pose> {
        let &[id] = ids else { return None };
        let enemy =
            self.elements.get(onto?.index()).filter(|it| it.is_on_table() && it.side != self.element(id).side)?;
        let berths = Face::ALL.map(|face| enemy.lined_up_on(face)).into_iter().filter(|it| it.at.distance(to) <= ONTO);
        let away = |it: &Pose| it.at.distance(to) + 0.3 * it.corner_distance(&self.element(id).pose);
        berths.min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    fn palisade_call(&self, marker: Option<usize>, to: Point, turn: f64) -> Option<Call> {
        if self.is_off_table(to) {
            return marker.map(|index| Call::Order(Order::Lift(index)));
        }
        let away = |it: &Element| it.pose.at.distance(to);
        let foot = self.on_table().filter(|it| !self.profile(it.id).mounted).min_by(|a, b| away(a).total_cmp(&away(b)));
        let old = marker.and_then(|index| self.palisades.get(index)).map(|it| it.pose.facing());
        let asked = Pose::new(to, old.or(foot.map(|it| it.pose.facing())).unwrap_or(0.0) + turn);
        let front = foot.filter(|it| turn == 0.0 && away(it) <= 2.0 * self.slack()).map(|it| it.pose);
        asked.is_sane().then(|| Call::Order(Order::Palisade(marker, front.unwrap_or(asked).tidied())))
    }

    /// By doing it on a copy, so that the note is the very one that the log will have.
    fn preview_call(&self, call: &Call) -> Preview {
        let (mut after, mut events) = (self.clone(), Vec::new());
        if let Err(refusal) = after.obey(call, &mut events) {
            return Preview { objection: Some(refusal.0), ..Preview::default() };
        }
        let mut preview = Preview { order: Some(self.write_call(call)), ..Preview::default() };
        let (mut notes, mut furthest) = (Vec::new(), 0.0_f64);
        for event in events {
            match event {
                Event::Placed { tracks } | Event::Moved { tracks, .. } => {
                    for track in tracks {
                        let (start, end) = (track.path[0], after.element(track.element).pose);
                        furthest = furthest.max(start.corner_distance(&end));
                        if preview.ghosts.is_empty() {
                            preview.trail = track.path.iter().map(|it| it.at).collect();
                        }
                        preview.ghosts.push((track.element, end));
                    }
                }
                Event::Restored { element, pose: Some(pose), .. } => preview.ghosts.push((element, pose)),
                Event::PalisadePlaced { pose, .. } => preview.palisade = Some(pose),
                Event::PipsSpent { cost, surcharges, .. } => preview.facts.push(words::price(cost, &surcharges)),
                Event::Noted { note, .. } => notes.push(note),
                _ => {}
            }
        }
        match call {
            Call::Remove(_) => preview.facts.push("Let go to take it off, as destroyed".into()),
            Call::Order(Order::Lift(_)) => preview.facts.push("Let go to take it down".into()),
            _ if furthest > 0.0 => preview.facts.insert(0, self.ruler().say(furthest)),
            _ => {}
        }
        preview.objection = (!notes.is_empty()).then(|| notes.join("; "));
        preview.forecasts = after.prospects();
        preview.forecasts.retain(|it| it.sides.iter().any(|side| preview.ghosts.iter().any(|it| it.0 == side.piece)));
        preview
    }
}
