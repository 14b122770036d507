//! How each event changes the state.

use super::battle::Leader;
use super::{Battle, Blow, Event, Phase, Stage, Unit, Use};
use crate::Side;
use crate::view::{Status, Track};

impl Battle {
    pub(super) fn record(&mut self, event: Event, log: &mut Vec<Event>) {
        self.change(&event);
        log.push(event);
    }

    pub(super) fn wait_for(&mut self, phase: Phase, log: &mut Vec<Event>) {
        if phase != self.phase {
            self.record(Event::Awaited { phase }, log);
        }
    }

    pub(super) fn change(&mut self, event: &Event) {
        match *event {
            Event::BoundBegan { bound, .. } => {
                (self.bound, self.stage) = (bound, Stage::Giving);
                (self.intended, self.exchanges) = Default::default();
                for unit in &mut self.units {
                    *unit = Unit { done: false, holds: false, charged: false, keeper: None, points: 0, ..*unit };
                }
            }
            Event::StageBegan { stage } => {
                self.stage = stage;
                (self.intended, self.exchanges) = Default::default();
                self.units.iter_mut().for_each(|it| it.done &= stage != Stage::Morale);
            }
            Event::Awaited { phase } => self.phase = phase,
            Event::Placed { ref tracks } | Event::Moved { ref tracks, .. } => self.follow(tracks),
            Event::Arrived { side, reserve, ref tracks } => {
                self.leaders[side].due |= 1 << reserve;
                self.follow(tracks);
            }
            Event::Counted { points } => {
                for side in Side::BOTH {
                    self.leaders[side] = Leader { in_hand: points[side], waived: false, ..self.leaders[side] };
                }
            }
            Event::Given { ref elements, total, left, .. } => {
                let Unit { side, keeper, id, .. } = *self.unit(elements[0]);
                let keeper = keeper.unwrap_or(id);
                elements.iter().for_each(|id| self.units[id.index()].keeper = Some(keeper));
                (self.units[keeper.index()].points, self.leaders[side].in_hand) = (total, left);
            }
            Event::Withheld { side } => self.leaders[side].in_hand = 0,
            Event::Spent { element, points, on, left } => {
                self.unit(element).keeper.into_iter().for_each(|it| self.units[it.index()].points = left);
                let pressed = self.blows_in_hand().find(|it| it.element == element && on == Use::Aggression);
                pressed.into_iter().for_each(|it| it.dice.leader = points as i8);
            }
            Event::Held { element } => self.units[element.index()].holds = true,
            Event::Committed { ref elements } | Event::Decided { ref elements, .. } => {
                elements.iter().for_each(|id| self.units[id.index()].done = true);
            }
            Event::Intended(ref intention) => self.intended.push(intention.clone()),
            Event::Waived { side } => self.leaders[side].waived = true,
            Event::Concluded { .. } => _ = self.intended.pop(),
            Event::Contacted { element, .. } => self.units[element.index()].charged = true,
            Event::Arrayed { ref exchanges } => self.exchanges.clone_from(exchanges),
            Event::Struck { blow: Blow { enemy: element, hits, .. }, .. } | Event::Cancelled { element, hits, .. } => {
                self.blows_in_hand().filter(|it| it.enemy == element).for_each(|it| it.hits = hits);
            }
            Event::Settled {} => _ = self.exchanges.drain(..self.exchanges.len().min(1)),
            Event::Marked { element, hits } => self.units[element.index()].hits = hits,
            Event::Destroyed { element, .. } => self.units[element.index()].status = Status::Destroyed,
            Event::Ended { outcome, .. } => self.phase = Phase::Over(outcome),
            Event::Restored { element } => self.units[element.index()].status = Status::OnTable,
            Event::Resumed {} => self.played_on = Some(self.bound),
            Event::Tested { .. } | Event::Trapped { .. } | Event::Shaken { .. } => {}
            Event::Noted { .. } | Event::Said { .. } => {}
        }
    }

    fn blows_in_hand(&mut self) -> impl Iterator<Item = &mut Blow> {
        self.exchanges.iter_mut().take(1).flat_map(|it| it.blows_mut())
    }

    fn follow(&mut self, tracks: &[Track]) {
        for track in tracks {
            let unit = &mut self.units[track.element.index()];
            (unit.status, unit.pose) = (Status::OnTable, track.path.last().copied().unwrap_or(unit.pose));
        }
    }
}
