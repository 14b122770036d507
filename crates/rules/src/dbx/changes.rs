//! How events change a battle. Nothing here judges: a save is opened by applying its events.

use super::battle::Deeds;
use super::{Battle, Doom, Element, Event, Face, Manner, Palisade, Phase};
use crate::stored::{CommandId, Weather};
use crate::table::Pose;
use crate::view::{PieceId, Status, Track};

impl Battle {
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
                    let Element { id, status, pose, .. } = *self.element(track.element);
                    self.deeds(id).came_on |= status == Status::InReserve;
                    self.put_back(id, Status::OnTable, *track.path.last().unwrap_or(&pose));
                }
            }
            &Event::PalisadePlaced { index, side, pose } => match self.palisades.get_mut(usize::from(index)) {
                Some(palisade) if palisade.fence.is_none() => palisade.pose = pose,
                _ => self.palisades.insert(index.into(), Palisade { side, pose, fixed: false, fence: None }),
            },
            Event::PalisadeLifted { index, .. } => drop(self.palisades.remove(usize::from(*index))),
            Event::BoundBegan { bound, side } => {
                (self.phase, self.bound, self.side, self.pips, self.stirred) =
                    (Phase::Pips, *bound, *side, None, false);
                (self.fortunes.acting, self.chosen) = (CommandId::new(*side, 0), None);
                for index in 0..self.elements.len() {
                    let began_at_water = self.is_at_water(self.elements[index].id);
                    self.elements[index].this_bound = Deeds { began_at_water, ..Deeds::default() };
                }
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
            Event::Evacuated { element, .. } => self.remove(*element, Status::Evacuated),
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
            Event::Destroyed { element, doom, .. } => {
                self.deeds(*element).swept_away = matches!(doom, Doom::Banzai | Doom::Stranded);
                self.remove(*element, Status::Destroyed);
            }
            &Event::Ended { outcome, declared } => (self.phase, self.declared) = (Phase::Over(outcome), declared),
            &Event::CommandBegan { command } => {
                // Only the first command of a bound may make a declaration.
                self.stirred |= self.pips.is_some();
                (self.phase, self.pips, self.fortunes.acting) = (Phase::Pips, None, command);
            }
            Event::Arrived { side, reserve, tracks } => {
                self.fortunes.due[*side] |= 1 << reserve;
                for Track { element, path } in tracks {
                    self.elements[element.index()].status = Status::OnTable;
                    self.deeds(*element).came_on = true;
                    self.shift(Manner::Ordered, path.last().map(|&pose| (*element, pose)));
                }
            }
            Event::Shaken { command } => self.fortunes.shaken |= 1 << command.0,
            Event::ChangedSide { command } => self.change_side(*command),
            &Event::Exited { element, edge, .. } => {
                let gone = &mut self.fortunes.exited[self.elements[element.index()].side][edge as usize];
                *gone = gone.saturating_add(1);
                self.remove(element, Status::Exited);
            }
            Event::ChanceAwaited { trial } => self.phase = Phase::Chance(*trial),
            Event::ChanceThrown { .. } => self.phase = Phase::Pips,
            Event::Noted { .. } | Event::Said { .. } => {}
            &Event::Restored { element, pose, edge } => {
                let Element { side, pose: last, .. } = *self.element(element);
                let gone = &mut self.fortunes.exited[side];
                edge.into_iter().for_each(|edge| gone[edge as usize] = gone[edge as usize].saturating_sub(1));
                let waiting =
                    if self.recruit(element).reserve.is_some() { Status::InReserve } else { Status::OffTable };
                self.deeds(element).swept_away = false;
                self.put_back(element, pose.map_or(waiting, |_| Status::OnTable), pose.unwrap_or(last));
            }
            Event::Rallied { command } => self.fortunes.shaken &= !(1 << command.0),
            &Event::PipsGiven { command, pips, .. } => {
                (self.pips, self.fortunes.acting) = (Some(pips), command);
                self.return_to_moves();
            }
            Event::Stirred { elements, near } => {
                let pips = self.pips;
                self.spend(elements.iter().map(|id| (*id, near.contains(id))), 0);
                self.pips = pips;
            }
            Event::WeatherGiven { weather } => self.weather = *weather,
            Event::Resumed {} => self.return_to_moves(),
        }
    }

    /// It fights for whichever side its command now does.
    fn put_back(&mut self, id: PieceId, status: Status, pose: Pose) {
        let side = self.allegiance(self.element(id).command);
        let element = &mut self.elements[id.index()];
        (element.side, element.status, element.pose) = (side, status, pose);
        self.note_engagements(id);
    }

    fn return_to_moves(&mut self) {
        self.phase = match self.pips {
            _ if self.bound == 0 => Phase::Deployment,
            Some(_) => Phase::Moves,
            None => Phase::Pips,
        };
        self.chosen = None;
        self.elements.iter_mut().for_each(|it| it.this_bound.aim = None);
    }

    /// Its dead stay among the losses of the army that it leaves.
    fn change_side(&mut self, command: CommandId) {
        self.fortunes.defected |= 1 << command.0;
        self.fortunes.idle &= !(1 << command.0);
        let goes =
            |it: &&mut Element| it.command == command && matches!(it.status, Status::OnTable | Status::InReserve);
        self.elements.iter_mut().filter(goes).for_each(|it| it.side = command.listed_side().enemy());
        for index in 0..self.elements.len() {
            self.elements[index].engaged = self.meets_an_enemy(&self.elements[index]);
        }
    }

    fn remove(&mut self, id: PieceId, status: Status) {
        for contact in self.flankers(id).filter(|it| it.lined_up).collect::<Vec<_>>() {
            self.elements[contact.by.index()].took_a_flank = true;
        }
        self.elements[id.index()].status = status;
        self.note_engagements(id);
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
        // A side that it could not line up with is fought as a front, but it did not move into one (7.4).
        let touched = self.element(enemy).face_touched_by(&self.element(mover).base());
        self.deeds(mover).charged |= face == Face::Front && touched == Face::Front;
        self.deeds(enemy).pursued = false;
    }

    pub(super) fn shift(&mut self, manner: Manner, places: impl IntoIterator<Item = (PieceId, Pose)>) {
        self.clock = self.clock.saturating_add(1);
        for (id, pose) in places {
            let element = &mut self.elements[id.index()];
            (element.pose, element.took_a_flank) = (pose, false);
            element.arrived = match manner {
                // Foot that move up count as having been at the palisade before the horse.
                Manner::MovedUp => 0,
                // One that only lines up with its attacker was still there first.
                Manner::LinedUp | Manner::Nudged => element.arrived,
                _ => self.clock,
            };
            element.this_bound.pursued |= manner == Manner::Pursued;
            element.in_file = manner == Manner::ByRoad || element.in_file && manner != Manner::Ordered;
            self.note_engagements(id);
        }
    }
}
