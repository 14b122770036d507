//! Carrying out a player's order that the rules would refuse, as nearly as it can be (11.2).

use super::notes::Note;
use crate::dbx::{Battle, Breach, Distance, Element, Event, Group, Illegal, Leg, Manner, Order, Phase};
use crate::table::{Edge, Hand, Point, Pose, Spin, Stride, TOLERANCE};
use crate::view::{PieceId, Track};
use crate::{Game, Refusal, Side};

impl Battle {
    pub(super) fn force(&mut self, order: &Order, log: &mut Vec<Event>) -> Result<(), Refusal> {
        match order {
            Order::Place(places) => self.put_down(places, log),
            Order::Move(ids, _) | Order::Exit(ids) => self.force_move(ids, order, log)?,
            &Order::Charge(id, enemy, _) if id == enemy => return Err(self.explain(&Illegal::NamedTwice(id))),
            &Order::Charge(_, enemy, _) if !self.element(enemy).is_on_table() => return Err(self.absence(enemy)),
            &Order::Charge(id, ..) | &Order::Evacuate(id) => self.force_move(&[id], order, log)?,
            &Order::Palisade(index, pose) => self.force_palisade(index, self.held_on_table(pose), log)?,
            &Order::Lift(index) => {
                let side = self.palisades.get(index).ok_or_else(|| self.no_palisade(index))?.side;
                self.record(Event::PalisadeLifted { index: index as u16, side }, log);
            }
            Order::Banzai | Order::CallOff => self.force_declaration(order, log)?,
            Order::End => self.force_end(log)?,
            &Order::Fight(id) => self.force_fight(id, log)?,
            Order::Roll(_) => self.play(order, log).map_err(|it| self.explain(&it))?,
        }
        Ok(())
    }

    /// By the rules, if it is only the turn that is wrong. Otherwise through whatever is in the way.
    fn force_move(&mut self, named: &[PieceId], order: &Order, log: &mut Vec<Event>) -> Result<(), Refusal> {
        if let Some(&absent) = named.iter().find(|&&id| !self.element(id).is_on_table()) {
            return Err(self.absence(absent));
        } else if let Some(nth) = (1..named.len()).find(|&nth| named[..nth].contains(&named[nth])) {
            return Err(self.explain(&Illegal::NamedTwice(named[nth])));
        }
        let cost = if matches!(order, Order::Evacuate(_)) { self.evacuation_cost() } else { self.cost(named) };
        let mut notes: Vec<Note> = self.out_of_turn(named, cost).into_iter().collect();
        let (before, mut lenient, mut events) = (self.clone(), self.as_if_moving(named[0]), Vec::new());
        let mut played = lenient.play(order, &mut events);
        if let Err(again @ (Illegal::HasMoved(_) | Illegal::MarchTooNear(_))) = played {
            notes.push(lenient.note_of(again));
            lenient.forget_moves(named);
            played = lenient.play(order, &mut events);
        }
        match played {
            Ok(()) => events.retain(|it| !matches!(it, Event::PipsSpent { .. })),
            Err(Illegal::GoesNowhere) => return Err(self.explain(&Illegal::GoesNowhere)),
            Err(illegal) => {
                notes.push(lenient.note_of(illegal));
                events = self.regardless(named, order);
                events.iter().for_each(|event| lenient.change(event));
            }
        }
        self.count_move(&named.iter().map(|&id| (id, lenient.element(id).pose)).collect::<Vec<_>>(), cost, log);
        events.into_iter().for_each(|event| self.record(event, log));
        if played.is_err() {
            self.record_contacts(&before, named, log);
        }
        self.note_all(notes, named, log);
        if played.is_err() {
            self.note_footing(named, log);
        }
        Ok(())
    }

    fn regardless(&self, ids: &[PieceId], order: &Order) -> Vec<Event> {
        let elements = ids.iter().map(|&id| self.element(id));
        let tracks = match order {
            Order::Move(_, legs) => self.tracks_regardless(ids, legs),
            &Order::Charge(element, enemy, face) => {
                let path = vec![self.element(element).pose.tidied(), self.element(enemy).lined_up_on(face)];
                vec![Track { element, path }]
            }
            Order::Exit(_) => {
                let leave = |it: &Element| {
                    let open = self.exits(it.side);
                    let edges =
                        if open.is_empty() { &[Edge::North, Edge::East, Edge::South, Edge::West] } else { open };
                    let edge = self.nearest_edge(it, edges.iter().copied())?;
                    Some(Event::Exited { element: it.id, edge, at: it.pose.tidied().at })
                };
                return elements.filter_map(leave).collect();
            }
            _ => return elements.map(|it| Event::Evacuated { element: it.id, at: it.base().centre() }).collect(),
        };
        vec![Event::Moved { manner: Manner::Ordered, tracks }]
    }

    /// An advance still stops at the first enemy, and lines up (5.2).
    fn tracks_regardless(&self, ids: &[PieceId], legs: &[Leg]) -> Vec<Track> {
        let mut movers: Vec<Element> = ids.iter().map(|&id| *self.element(id)).collect();
        let mut tracks: Vec<Track> =
            movers.iter().map(|it| Track { element: it.id, path: vec![it.pose.tidied()] }).collect();
        let mut reach = self.slack();
        for &leg in legs {
            let (lead, room) = (movers[0].pose, self.room_to_enemy(&movers));
            let pivot = |hand: Hand| {
                let rank = |corner: &Point| lead.local(*corner).dot(Point::new(hand.sign() * 100.0, 1.0));
                movers
                    .iter()
                    .map(|it| it.pose.corner(hand))
                    .max_by(|a, b| rank(a).total_cmp(&rank(b)))
                    .unwrap_or(lead.at)
            };
            let stride = |from: Pose| match leg {
                Leg::Forward(distance) | Leg::Road(distance) => Stride::slide(from, from.advanced(distance.min(room))),
                Leg::Back(distance) => Stride::slide(from, from.advanced(-distance)),
                Leg::Slide(hand, distance) => Stride::slide(from, from.slid(distance * hand.sign())),
                Leg::Wheel(hand, degrees) => Stride::wheel(from, pivot(hand), Spin::new(degrees * hand.sign())),
                Leg::To(to) => Stride::slide(from, from.carried(lead, to)),
            };
            let strides: Vec<Stride> = movers.iter().map(|it| stride(it.pose)).collect();
            for ((mover, track), stride) in movers.iter_mut().zip(&mut tracks).zip(strides) {
                track.path.extend(stride.poses().map(|it| self.held_on_table(it).tidied()));
                mover.pose = self.held_on_table(stride.to);
            }
            if matches!(leg, Leg::Forward(distance) | Leg::Road(distance) if room <= distance) {
                reach = reach.max(self.rules().distance(Distance::LineUp));
                break;
            }
        }
        let ends = self.snapped(&movers.iter().map(|it| (it.id, it.pose)).collect::<Vec<_>>(), reach);
        for (track, (_, end)) in tracks.iter_mut().zip(ends) {
            track.path.pop();
            track.path.push(end);
        }
        tracks
    }

    /// One that it touches already has been ridden through.
    fn room_to_enemy(&self, movers: &[Element]) -> f64 {
        let ids: Group = movers.iter().map(|it| it.id).collect();
        let gaps = movers.iter().flat_map(|mover| {
            let enemies = self.troops(mover.side.enemy()).filter(|it| !ids.contains(&it.id));
            enemies.filter_map(|it| mover.base().gap_ahead(&it.base()))
        });
        gaps.filter(|gap| *gap > TOLERANCE).fold(f64::INFINITY, f64::min)
    }

    /// A new one is the side's whose troops are nearest, unless a side is deploying.
    fn force_palisade(&mut self, index: Option<usize>, pose: Pose, log: &mut Vec<Event>) -> Result<(), Refusal> {
        let old =
            index.map(|index| self.palisades.get(index).copied().ok_or_else(|| self.no_palisade(index))).transpose()?;
        let away = |it: &Element| it.base().distance_to(pose.at);
        let nearest =
            self.on_table().min_by(|a, b| away(a).total_cmp(&away(b))).filter(|_| self.phase != Phase::Deployment);
        let side: Side = old.map(|it| it.side).or(nearest.map(|it| it.side)).unwrap_or(self.side);
        if old.is_some_and(|it| it.fence.is_some()) {
            return Err(Refusal("that is a stretch of a fence; `lift` takes it down".into()));
        } else if old.is_none() && self.placed_palisades().len() >= self.most_palisades() {
            return Err(Refusal(format!("this game holds at most {} palisades; `lift` one", self.most_palisades())));
        }
        let mut own = self.clone();
        (own.phase, own.side) = (Phase::Deployment, side);
        let nudged = old.is_some_and(|it| it.pose.corner_distance(&pose) <= self.slack());
        let late = (self.bound > 0).then(|| (Breach::Deployment, "palisades are put up only in deployment".into()));
        let fault =
            own.judge_palisade(index, pose).err().filter(|it| self.bound == 0 || matches!(it, Illegal::NoRoom(..)));
        let notes = late.into_iter().chain(fault.map(|it| own.note_of(it))).filter(|_| !nudged).collect();
        let index = index.unwrap_or(self.placed_palisades().len()) as u16;
        self.record(Event::PalisadePlaced { index, side, pose }, log);
        self.note_all(notes, &[], log);
        Ok(())
    }

    fn no_palisade(&self, index: usize) -> Refusal {
        Refusal(format!("there is no palisade {}; the table has {}", index + 1, self.palisades.len()))
    }

    fn force_declaration(&mut self, order: &Order, log: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.bound == 0 || matches!(self.phase, Phase::Over(_)) {
            return Err(self.explain(&Illegal::NotNow));
        } else if *order == Order::Banzai && self.banzai[self.side] {
            return Err(self.explain(&Illegal::BanzaiDeclared));
        }
        let judged = if *order == Order::Banzai { self.judge_banzai() } else { self.judge_call_off() };
        let late = (!self.is_moving()).then_some(Illegal::TooLateToDeclare);
        self.note_all(judged.err().or(late).map(|it| self.note_of(it)).into_iter().collect(), &[], log);
        if *order == Order::Banzai {
            self.record(Event::Banzai { side: self.side }, log)
        } else {
            self.call_off(log)
        }
        Ok(())
    }

    /// Ends the moves if they are still going on, and passes over any shots for a close combat.
    fn force_fight(&mut self, id: PieceId, log: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.is_moving() {
            self.take_aim(log);
        } else if !matches!(self.phase, Phase::Shooting | Phase::Fighting) {
            return Err(self.explain(&Illegal::NotNow));
        }
        if self.phase != Phase::Shooting || self.judge_choice(id).is_err() {
            self.record(Event::FightingBegan {}, log);
        }
        self.judge_choice(id).map_err(|it| self.explain(&it))?;
        self.record(Event::Chosen { element: id }, log);
        Ok(())
    }
}
