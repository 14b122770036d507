//! Who fights whom (7.2), in what circumstances, and what follows.

use smallvec::SmallVec;

use super::combat::is_doubled;
use crate::dbx::{Battle, Class, Combat, Distance, Doom, Element, Event, Face, Fate, Manner, Score, Situation};
use crate::stored::Weather;
use crate::table::{Going, Hand, Point, Sweep, TOLERANCE, tidy, within};
use crate::view::PieceId;

impl Battle {
    /// The pairs still to roll in this bound, in scenario order. In each, the side whose bound it is comes first.
    pub fn fights(&self) -> SmallVec<[[PieceId; 2]; 16]> {
        let mut contacts = self.all_contacts();
        // Fronts first, and of those the lined up; then whoever touched first.
        contacts.sort_by_key(|it| {
            (it.face != Face::Front, it.face == Face::Front && !it.lined_up, self.element(it.by).arrived, it.by, it.on)
        });
        let mut fights = SmallVec::<[[PieceId; 2]; 16]>::new();
        for contact in &contacts {
            let pair = [contact.by, contact.on];
            let free = |id: &PieceId| {
                let deeds = self.element(*id).this_bound;
                !deeds.fought && !deeds.pursued && !fights.as_flattened().contains(id)
            };
            let has_frontal_opponent = |&id: &PieceId| self.contacts(id).iter().any(|it| it.face == Face::Front);
            if pair.iter().all(free) && (contact.face == Face::Front || !pair.iter().any(has_frontal_opponent)) {
                fights.push(self.bound_side_first(pair));
            }
        }
        fights.sort_by_key(|&[first, second]| first.min(second));
        fights
    }

    pub(super) fn bound_side_first(&self, [a, b]: [PieceId; 2]) -> [PieceId; 2] {
        if self.element(a).side == self.side { [a, b] } else { [b, a] }
    }

    pub(in crate::dbx) fn next_fight(&self) -> Option<[PieceId; 2]> {
        let fights = self.fights();
        fights.iter().find(|pair| self.chosen.is_some_and(|id| pair.contains(&id))).or(fights.first()).copied()
    }

    /// What close combat and shooting have in common.
    pub(super) fn situation(&self, element: &Element, foe: &Element) -> Situation {
        Situation {
            going: self.going_under(element.base()),
            defends_palisade: self.defends_palisade(element.id, foe.id),
            wet: matches!(self.weather, Weather::Rain | Weather::Snow),
            ranks_behind: self.ranks_behind(element),
            class_behind: self.class_behind(element),
            shaken: self.is_shaken(element.command),
            ..Situation::plain(*self.profile(element.id), element.side == self.side)
        }
    }

    fn ranks_behind(&self, element: &Element) -> u8 {
        let class = self.profile(element.id).troop.class;
        let wanted = self.rules().class(class).support.as_ref().map_or(0, |it| it.ranks);
        let behind = |leader: &&Element| {
            let supports =
                |it: &&Element| self.profile(it.id).troop.class == class && self.going_under(it.base()) == Going::Good;
            self.troops(element.side).find(|it| it.is_behind(leader)).filter(supports)
        };
        if wanted == 0 { 0 } else { std::iter::successors(behind(&element), behind).take(wanted.into()).count() as u8 }
    }

    fn class_behind(&self, element: &Element) -> Option<Class> {
        let backers = &self.rules().class(self.profile(element.id).troop.class).backed_by;
        if backers.is_empty() {
            return None;
        }
        let behind = self.troops(element.side).find(|it| it.is_behind(element))?;
        let class = self.profile(behind.id).troop.class;
        (backers.contains_key(&class) && self.going_under(behind.base()) == Going::Good).then_some(class)
    }

    pub fn close_combat(&self, [first, second]: [PieceId; 2]) -> Combat {
        let ground = self.ground();
        let situation = |id: PieceId, foe: PieceId| {
            let (element, foe) = (self.element(id), self.element(foe));
            let contacted: SmallVec<[Face; 4]> = self.flankers(id).map(|it| it.face).collect();
            let threatened = |hand: &Hand| contacted.contains(&Face::flank(*hand)) || self.is_overlapped(id, *hand);
            let rise = ground.height(element.base().centre()) - ground.height(foe.base().centre());
            Situation {
                charged: element.this_bound.charged,
                uphill: !within(rise, self.rules().distance(Distance::Uphill)),
                holds_bank: self.wetness(element) < self.wetness(foe),
                flanks: Hand::BOTH.into_iter().filter(threatened).count() as u8,
                rear_contacted: contacted.contains(&Face::Rear),
                ..self.situation(element, foe)
            }
        };
        self.rules().combat(&[situation(first, second), situation(second, first)])
    }

    /// 0 on dry land, 1 partly in a river, 2 with its centre in one.
    fn wetness(&self, element: &Element) -> u8 {
        let midstream = self
            .ground()
            .rivers
            .iter()
            .any(|it| it.course.distance_to(element.base().centre()) < it.width / 2.0 - TOLERANCE);
        u8::from(self.ground().in_river(&Sweep::still(element.base()))) + u8::from(midstream)
    }

    pub(in crate::dbx) fn fight(&mut self, pair: [PieceId; 2], dice: [u8; 2], log: &mut Vec<Event>) {
        let scores = self.close_combat(pair).scores(pair, dice);
        self.record(Event::Fought { scores: scores.clone(), at: self.meeting_point(pair) }, log);
        let Some(side) = scores.iter().position(|it| it.fate != Fate::Stands) else { return };
        let (loser, winner) = (pair[side], pair[1 - side]);
        let contacts = self.contacts(winner);
        let faced = contacts.iter().any(|it| it.other(winner) == loser && (it.by == winner || it.face == Face::Front));
        let was_in_front = contacts.iter().any(|it| it.other(winner) == loser && it.face == Face::Front);
        let flankers: SmallVec<[PieceId; 3]> =
            self.flankers(winner).map(|it| it.by).filter(|&it| it != loser && was_in_front).collect();

        self.suffer(&scores[side], &scores[1 - side], false, log);
        for flanker in flankers {
            self.recoil(flanker, log);
        }
        if faced {
            self.pursue(winner, log);
        }
    }

    pub(in crate::dbx) fn meeting_point(&self, [first, second]: [PieceId; 2]) -> Point {
        self.element(first).pose.at.midpoint(self.element(second).pose.at).map(tidy)
    }

    pub(super) fn suffer(&mut self, loser: &Score, winner: &Score, shot: bool, log: &mut Vec<Event>) {
        match loser.fate {
            Fate::Destroyed if is_doubled(loser.total, winner.total) => self.destroy(loser.element, Doom::Doubled, log),
            Fate::Destroyed => self.destroy(loser.element, Doom::QuickKill, log),
            fate => self.give_ground(loser.element, fate, shot.then_some(winner.element), log),
        }
    }

    /// Carries out a recoil or a flight. One shot at from behind its rear edge turns about first (7.5).
    pub(in crate::dbx) fn give_ground(
        &mut self,
        id: PieceId,
        fate: Fate,
        shooter: Option<PieceId>,
        log: &mut Vec<Event>,
    ) {
        let Element { pose, depth, .. } = *self.element(id);
        if shooter.is_some_and(|it| pose.local(self.element(it).pose.at).y < -depth - TOLERANCE) {
            self.step(id, pose.turned_about(depth), Manner::TurnedAbout, log);
        }
        if fate == Fate::Flees { self.flee(id, log) } else { self.recoil(id, log) }
    }
}
