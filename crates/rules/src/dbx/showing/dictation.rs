//! A step as instructions to whoever moves the miniatures, in the units of his tape.

use super::words;
use crate::dbx::{Battle, Doom, Element, Event, Face, Leg, Manner, Order};
use crate::stored::Actor;
use crate::table::{Edge, Hand, Point, Pose, TOLERANCE, turn_between};
use crate::view::{Dictation, PieceId, Track};

/// In degrees. No tape or eye tells less than this from straight.
const STRAIGHT: f64 = 0.5;
const NUMBERS: [&str; 11] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

impl Battle {
    pub(in crate::dbx) fn read_out(&self, actor: Actor, order: &str, events: &[Event]) -> Vec<Dictation> {
        let order = self.read_order(order).ok();
        let by_bot = matches!(actor, Actor::Bot(_));
        // A person has made his own move already, and the umpire has done all that he tells of.
        let is_done = |event: &Event| match event {
            Event::Moved { manner: Manner::Ordered | Manner::ByRoad | Manner::BrokeOff, .. } => !by_bot,
            Event::Moved { .. } => matches!(order, Some(Order::Place(_))) || order.is_none() && actor == Actor::Umpire,
            Event::Destroyed { doom, .. } => matches!(doom, Doom::Removed | Doom::Banzai | Doom::Stranded),
            Event::Arrived { .. } => false,
            _ => !by_bot,
        };
        let (mut after, mut dictations) = (self.clone(), Vec::new());
        for event in events {
            let before = after.clone();
            after.change(event);
            if !is_done(event) {
                dictations.extend(before.instructions(event, order.as_ref(), &after));
            }
        }
        dictations
    }

    fn instructions(&self, event: &Event, order: Option<&Order>, after: &Battle) -> Vec<Dictation> {
        let lone =
            |words: String, pieces: Vec<PieceId>, at: Point| vec![Dictation { pieces, words, tracks: Vec::new(), at }];
        let take_off = |id: PieceId, why: &str, at| {
            lone(format!("{}: take it off the table, {why}.", self.name(id)), vec![id], at)
        };
        match event {
            Event::Placed { tracks } => after.rows(tracks, ["put", "down"]),
            Event::Arrived { tracks, .. } => after.rows(tracks, ["bring", "on"]),
            Event::Moved { manner, tracks } => vec![dictation(self.going(*manner, tracks, order, after), tracks)],
            &Event::PalisadePlaced { index, pose, .. } => {
                let old = self.placed_palisades().get(usize::from(index));
                let what =
                    old.map_or("Put up a palisade".into(), |it| format!("Move the palisade {}", self.spot(it.pose.at)));
                lone(format!("{what}: {}.", self.stand(pose, pose, "end")), Vec::new(), pose.at)
            }
            Event::PalisadeLifted { index, .. } => {
                let at = self.palisades[usize::from(*index)].pose.at;
                lone(format!("Take down the palisade {}.", self.spot(at)), Vec::new(), at)
            }
            &Event::Destroyed { element, at, .. } => take_off(element, "destroyed", at),
            &Event::Evacuated { element, at } => take_off(element, "into the boats", at),
            &Event::Exited { element, edge, at } => {
                take_off(element, &format!("by the {} edge", words::edge(edge)), at)
            }
            _ => Vec::new(),
        }
    }

    /// Those that now stand abreast are measured once, and named from the left.
    fn rows(&self, tracks: &[Track], [put, down]: [&str; 2]) -> Vec<Dictation> {
        let next = |it: &Track, hand: Hand| {
            let beside = self.element(it.element).pose.slid(hand.sign());
            tracks.iter().find(|other| self.element(other.element).pose.coincides(&beside))
        };
        let row = |first: &Track| {
            let row: Vec<Track> = std::iter::successors(Some(first), |it| next(it, Hand::Right)).cloned().collect();
            let names: Vec<String> = row.iter().map(|it| self.name(it.element)).collect();
            let [left, right] = [&row[0], &row[row.len() - 1]].map(|it| self.element(it.element).pose);
            let place = self.stand(left, right, "front corner");
            let words = match &names[..] {
                [name] => format!("{name}: {put} it {down}, {place}."),
                _ => format!("In one line, from its left, {}: {put} them {down}, {place}.", names.join(", ")),
            };
            dictation(words, &row)
        };
        tracks.iter().filter(|it| next(it, Hand::Left).is_none()).map(row).collect()
    }

    fn going(&self, manner: Manner, tracks: &[Track], order: Option<&Order>, after: &Battle) -> String {
        let mut ids: Vec<PieceId> = tracks.iter().map(|it| it.element).collect();
        let (from, to) = (self.element(ids[0]).pose, after.element(ids[0]).pose);
        let length =
            |track: &Track| self.ruler().say(track.path.windows(2).map(|it| it[0].at.distance(it[1].at)).sum());
        let (distance, contact) = (length(&tracks[0]), after.contact_made(&ids));
        let deed = match (manner, order) {
            (Manner::Ordered, Some(Order::Move(_, legs))) if !legs.iter().any(|it| matches!(it, Leg::To(_))) => {
                self.legs(&ids, legs, to, contact.is_some())
            }
            (Manner::Ordered, _) if contact.is_some() && ids.len() == 1 && after.is_lined_up(ids[0]) => {
                format!("move {distance}")
            }
            (Manner::Ordered | Manner::Nudged, _) => self.displacement(from, to),
            (Manner::ByRoad, _) if ids.len() > 1 => format!("follow the road in column for {distance}"),
            (Manner::ByRoad, _) => format!("follow the road for {distance}"),
            (Manner::BrokeOff, _) => format!("break off, {distance} straight back"),
            (Manner::LinedUp, _) => "shift to line up".into(),
            (Manner::MovedUp, _) => format!("move up {distance} to the palisade"),
            (Manner::TurnedToFace, _) => "turn".into(),
            (Manner::TurnedAbout, _) => "turn about".into(),
            (Manner::PushedBack, _) => format!("give way, {distance} straight back"),
            (Manner::Pursued, _) => format!("pursue {distance}"),
            (Manner::Recoiled, _) => {
                ids.truncate(1);
                let pushed =
                    tracks[1..].iter().map(|it| format!(", pushing back {} {}", self.name(it.element), length(it)));
                format!("recoil {distance}{}", pushed.collect::<String>())
            }
            (Manner::Fled, _) => {
                let bend = turn_between(from.facing() + 180.0, to.facing());
                let bend = if bend.abs() < STRAIGHT { String::new() } else { format!(" bear {},", turn(bend)) };
                let run = tracks[0].path.iter().rev().nth(1).map_or(0.0, |it| it.at.distance(to.at));
                format!("turn about,{bend} flee {}", self.ruler().say(run))
            }
        };
        let contact =
            contact.filter(|_| !matches!(manner, Manner::Recoiled | Manner::TurnedAbout | Manner::PushedBack));
        let swing = match order {
            Some(Order::Move(_, legs)) if manner == Manner::Ordered && contact.is_none() => self.swing(&ids, legs),
            _ => None,
        };
        format!("{}: {deed}{}.{}", self.these(&ids), contact.unwrap_or_default(), swing.unwrap_or_default())
    }

    fn these(&self, ids: &[PieceId]) -> String {
        let Some(more) = ids.len().checked_sub(2) else { return self.names(ids) };
        let count = NUMBERS.get(more).map_or(ids.len().to_string(), |it| (*it).to_owned());
        let mut ids = ids.to_vec();
        ids.sort();
        format!("These {count} ({})", ids.iter().map(|&id| self.key(id)).collect::<Vec<_>>().join(", "))
    }

    /// The legs as they were really made: the enemy may have cut the last one short.
    fn legs(&self, ids: &[PieceId], legs: &[Leg], end: Pose, contact: bool) -> String {
        let (ruler, mut said) = (self.ruler(), Vec::new());
        for (nth, &leg) in legs.iter().enumerate() {
            let from = self.trace(ids, &legs[..nth]).map_or(self.element(ids[0]).pose, |it| it[0]);
            let last = contact && nth + 1 == legs.len();
            let (ahead, turned) = (from.local(end.at).y, turn_between(from.facing(), end.facing()).abs());
            said.extend(match leg {
                Leg::Forward(_) if last && ahead <= TOLERANCE && nth > 0 => None,
                Leg::Forward(by) => {
                    Some(format!("advance {}", ruler.say(if last { ahead.clamp(0.0, by) } else { by })))
                }
                Leg::Wheel(hand, by) => {
                    Some(format!("wheel {}", turn(hand.sign() * if last { by.min(turned) } else { by })))
                }
                Leg::Back(by) => Some(format!("fall back {}", ruler.say(by))),
                Leg::Slide(hand, by) => Some(format!("slide {} {}", hand.name(), ruler.say(by))),
                Leg::Road(_) | Leg::To(_) => None,
            });
        }
        said.join(", ")
    }

    /// Few players keep a protractor: a wheel is measured by how far its outer corner goes.
    fn swing(&self, ids: &[PieceId], legs: &[Leg]) -> Option<String> {
        let mut wheels =
            legs.iter().filter_map(|leg| if let Leg::Wheel(hand, by) = *leg { Some((hand, by)) } else { None });
        let (hand, degrees) = wheels.next().filter(|_| wheels.next().is_none())?;
        let radius = self.pivot(ids, hand).distance(self.pivot(ids, hand.other()));
        let chord = 2.0 * radius * libm::sin(degrees.to_radians() / 2.0);
        Some(format!(" The wheel takes the {} front corner {}.", hand.other().name(), self.ruler().say(chord)))
    }

    /// Straight if it is, and otherwise measured from the table's edges.
    fn displacement(&self, from: Pose, to: Pose) -> String {
        let (Point { x, y }, ruler) = (from.local(to.at), self.ruler());
        match turn_between(from.facing(), to.facing()).abs() < STRAIGHT {
            true if x.abs() <= TOLERANCE && y > 0.0 => format!("advance {}", ruler.say(y)),
            true if x.abs() <= TOLERANCE => format!("fall back {}", ruler.say(-y)),
            true if y.abs() <= TOLERANCE => format!("slide {} {}", Hand::of(x).name(), ruler.say(x.abs())),
            _ => format!("put it with its {}", self.stand(to, to, "front corner")),
        }
    }

    fn is_lined_up(&self, id: PieceId) -> bool {
        self.contacts(id).iter().any(|it| it.by == id && it.lined_up)
    }

    /// ", to end square on the front of Oda gunners (d2)".
    fn contact_made(&self, ids: &[PieceId]) -> Option<String> {
        let against = |element: &Element| {
            let mut contacts = self.contacts(element.id).into_iter().filter(|it| it.by == element.id);
            let contact = contacts.clone().find(|it| it.lined_up).or(contacts.next())?;
            let edge = match contact.face {
                _ if !contact.lined_up => "touching".into(),
                face @ (Face::Left | Face::Right) => format!("square on the {} flank of", face.name()),
                face => format!("square on the {} of", face.name()),
            };
            let who = if ids.len() > 1 { format!("{} ", self.key(element.id)) } else { String::new() };
            Some(format!("{who}{edge} {}", self.name(contact.on)))
        };
        let each: Vec<String> = ids.iter().filter_map(|&id| against(self.element(id))).collect();
        (!each.is_empty())
            .then(|| format!(", to end {}{}", if ids.len() > 1 { "with " } else { "" }, each.join(" and ")))
    }

    /// One corner and a facing for a line that is square to the table. At an angle, both corners.
    fn stand(&self, left: Pose, right: Pose, corner: &str) -> String {
        let edges = [Edge::North, Edge::East, Edge::South, Edge::West];
        let quarter = (left.facing() / 90.0).round();
        let (facing, askew) = (words::edge(edges[quarter as usize % 4]), left.facing() - 90.0 * quarter);
        let first = format!("left {corner} {}", self.spot(left.corner(Hand::Left)));
        if askew.abs() < STRAIGHT {
            return format!("{first}, facing {facing}");
        }
        let (second, hand) = (self.spot(right.corner(Hand::Right)), Hand::of(askew).name());
        format!("{first}; right {corner} {second}; facing {:.0}° {hand} of {facing}", askew.abs())
    }

    /// From the two nearest edges.
    fn spot(&self, at: Point) -> String {
        let beyond = self.ground().size.far_corner() - at;
        let nearer = |(near, its): (f64, Edge), far: f64| {
            let (gap, edge) = if near <= far { (near, its) } else { (far, its.opposite()) };
            format!("{} from the {} edge", self.ruler().say(gap.max(0.0)), words::edge(edge))
        };
        format!("{} and {}", nearer((at.x, Edge::West), beyond.x), nearer((at.y, Edge::South), beyond.y))
    }
}

/// "left 30°".
fn turn(degrees: f64) -> String {
    format!("{} {:.0}°", Hand::of(degrees).name(), degrees.abs())
}

fn dictation(words: String, tracks: &[Track]) -> Dictation {
    let at = tracks.first().and_then(|it| it.path.last()).map_or(Point::ZERO, |it| it.at);
    Dictation { pieces: tracks.iter().map(|it| it.element).collect(), words, tracks: tracks.to_vec(), at }
}
