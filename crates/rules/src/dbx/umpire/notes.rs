//! Noting the rules that were broken (11.2). The judge is the one that would have refused.

use crate::dbx::battle::Deeds;
use crate::dbx::{Battle, Breach, Cost, Distance, Event, Face, Illegal, Leg, Obstacle, Phase};
use crate::table::{Footprint, Pose, Sweep};
use crate::view::{PieceId, Status};

/// A breach, and the words for it.
pub(super) type Note = (Breach, String);

impl Battle {
    pub(super) fn note(&mut self, breach: Breach, elements: &[PieceId], note: String, log: &mut Vec<Event>) {
        self.record(Event::Noted { breach, elements: elements.to_vec(), note }, log);
    }

    pub(super) fn note_all(&mut self, notes: Vec<Note>, elements: &[PieceId], log: &mut Vec<Event>) {
        notes.into_iter().for_each(|(breach, note)| self.note(breach, elements, note, log));
    }

    pub(super) fn note_of(&self, illegal: Illegal) -> Note {
        let breach = match illegal {
            Illegal::TooFar { .. } => Breach::TooFar,
            Illegal::TooFewPips(_) => Breach::TooFewPips,
            Illegal::NotNow
            | Illegal::NotYours(_)
            | Illegal::OtherCommand(_)
            | Illegal::HasMoved(_)
            | Illegal::MarchTooNear(_)
            | Illegal::TooLateToDeclare => Breach::OutOfTurn,
            Illegal::NoRoom(_, Obstacle::Element(_)) => Breach::Overlapping,
            Illegal::NoRoom(..)
            | Illegal::Blocked(_, Obstacle::TableEdge | Obstacle::Waterway | Obstacle::Palisade) => Breach::BadGround,
            Illegal::PlacedByScenario(_) | Illegal::OutsideZone(_) | Illegal::NoPalisadesLeft { .. } => {
                Breach::Deployment
            }
            _ => Breach::Other,
        };
        (breach, self.objection(&illegal))
    }

    /// Of where these now stand.
    pub(super) fn note_footing(&mut self, ids: &[PieceId], log: &mut Vec<Event>) {
        for (nth, &id) in ids.iter().enumerate().filter(|(_, id)| self.element(**id).is_on_table()).collect::<Vec<_>>()
        {
            let (base, name) = (self.element(id).base(), self.name(id));
            if let Some(obstacle) = self.barrier(id, &Sweep::still(base)) {
                let place = match obstacle {
                    Obstacle::Waterway => "in the water",
                    Obstacle::Palisade => "across a palisade",
                    _ => "over the table's edge",
                };
                self.note(Breach::BadGround, &[id], format!("{name} is {place}"), log);
            }
            let under = self.on_table().filter(|it| !ids[..=nth].contains(&it.id) && it.base().overlaps(&base));
            let under: Vec<PieceId> = under.map(|it| it.id).collect();
            if !under.is_empty() {
                let names: Vec<String> = under.iter().map(|&it| self.name(it)).collect();
                let note = format!("{name} is overlapping {}", names.join(" and "));
                self.note(Breach::Overlapping, &[&[id], &under[..]].concat(), note, log);
            }
        }
    }

    /// Why it is not for these to act now. With no PIP die thrown, any command of the side may.
    pub(super) fn out_of_turn(&self, ids: &[PieceId], cost: Cost) -> Option<Note> {
        let (lead, who) = (self.element(ids[0]), self.names(ids));
        let when = match self.phase {
            Phase::Over(_) => "after the battle had ended".into(),
            Phase::Weather | Phase::Deployment => "before the first bound".into(),
            _ if lead.side != self.side => format!("in the bound of {}", self.army(self.side).name),
            Phase::Shooting | Phase::Fighting => "after the moves had ended".into(),
            _ if self.is_idle(lead.command) || self.phase == Phase::Moves && lead.command != self.acting_command() => {
                return Some(self.note_of(Illegal::OtherCommand(lead.id)));
            }
            Phase::Moves => return self.afford(cost).err().map(|it| self.note_of(it)),
            Phase::Pips | Phase::Chance(_) => return None,
        };
        Some((Breach::OutOfTurn, format!("{who} moved {when}")))
    }

    /// Takes the PIPs for a move, if any are being counted. `ends` has where each mover is going.
    pub(super) fn count_move(&mut self, ends: &[(PieceId, Pose)], cost: Cost, log: &mut Vec<Event>) {
        let (lead, limit) = (*self.element(ends[0].0), self.rules().distance(Distance::March));
        let is_near = |&&(id, end): &&(PieceId, Pose)| {
            let bases = [self.element(id).base(), Footprint::base(end, self.element(id).depth)];
            !self.rules().marches()
                || self.troops(lead.side.enemy()).any(|enemy| bases.iter().any(|it| it.is_within(&enemy.base(), limit)))
        };
        let (elements, near) =
            (ends.iter().map(|it| it.0).collect(), ends.iter().filter(is_near).map(|it| it.0).collect());
        if self.judge_own(lead.id).is_ok() {
            self.pay(elements, cost, near, log);
        } else if lead.side == self.side && self.bound > 0 {
            self.record(Event::Stirred { elements, near }, log);
        }
    }

    /// The battle as it would stand if it were an element's turn, with PIPs to spare.
    pub(super) fn as_if_moving(&self, id: PieceId) -> Battle {
        let (mut battle, element) = (self.clone(), self.element(id));
        (battle.phase, battle.side, battle.pips) = (Phase::Moves, element.side, Some(u8::MAX));
        battle.fortunes.acting = element.command;
        battle
    }

    pub(super) fn forget_moves(&mut self, ids: &[PieceId]) {
        for id in ids {
            let deeds = &mut self.elements[id.index()].this_bound;
            *deeds = Deeds { moves: 0, came_near: false, ..*deeds };
        }
    }

    /// What is wrong with a group's move by hand, whose legs nobody knows. Each member is judged as if it went alone.
    pub(super) fn faults_of_move(&self, ends: &[(PieceId, Pose)]) -> Vec<Note> {
        let ids: Vec<PieceId> = ends.iter().map(|it| it.0).collect();
        let again = ids.iter().find(|&&id| self.element(id).this_bound.came_near).map(|&id| Illegal::HasMoved(id));
        let mut empty = self.as_if_moving(ids[0]);
        empty.forget_moves(&ids);
        ids.iter().for_each(|id| empty.elements[id.index()].status = Status::OffTable);
        let on_the_way = ends.iter().find_map(|&(id, end)| {
            let mut alone = empty.clone();
            alone.elements[id.index()].status = Status::OnTable;
            alone.fault_of_going(id, end)
        });
        again.into_iter().chain(on_the_way).map(|it| empty.note_of(it)).collect()
    }

    /// None if a legal move comes within a hand's error of it.
    fn fault_of_going(&self, id: PieceId, end: Pose) -> Option<Illegal> {
        let (from, slack) = (self.element(id).pose, self.slack());
        let illegal = self.route(id, &[], end).err()?;
        let travel = from.local(end.at);
        let straight = [travel.y - slack, travel.y + slack, -self.break_off_distance(id)].into_iter();
        let mut straight = straight.filter(|&by| from.advanced(by).corner_distance(&end) <= 2.0 * slack);
        let is_legal =
            |by: f64| self.judge_move(&[id], &[if by > 0.0 { Leg::Forward(by) } else { Leg::Back(-by) }]).is_ok();
        let mut charges = self.troops(self.side.enemy()).flat_map(|enemy| Face::ALL.map(|face| (enemy, face)));
        let short = end.shifted((from.at - end.at).normalize_or_zero() * slack);
        let excused = match illegal {
            Illegal::GoesNowhere => true,
            // Where it ends is noted in any case.
            Illegal::Blocked(..) if self.obstruction(id, end, self.on_table()).is_some() => true,
            _ => {
                straight.any(is_legal)
                    || self.route(id, &[], short).is_ok()
                    || charges.any(|(enemy, face)| {
                        enemy.lined_up_on(face).coincides(&end) && self.judge_charge(id, enemy.id, face).is_ok()
                    })
            }
        };
        (!excused).then_some(illegal)
    }
}
