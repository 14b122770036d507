//! A step as instructions to whoever moves the miniatures, in the units of his tape.

use super::words::leader_points;
use crate::dux::{Battle, Event, Manner};
use crate::stored::Actor;
use crate::view::{Dictation, PieceId, Track};
use crate::words::counted;

impl Battle {
    /// A person has done what he ordered already, and the umpire all that he tells of. What dice allow is always read out.
    pub(in crate::dux) fn read_out(&self, actor: Actor, events: &[Event]) -> Vec<Dictation> {
        let (ruler, by_person) = (self.ruler(), matches!(actor, Actor::Person(_)));
        let told = |ids: &[PieceId], deed: String, track: Option<&Track>| Dictation {
            pieces: ids.to_vec(),
            words: format!("{}: {deed}.", self.names(ids)),
            tracks: track.cloned().into_iter().collect(),
            at: track.and_then(|it| it.path.last()).map_or(self.unit(ids[0]).pose.at, |it| it.at),
        };
        let stand =
            |track: &Track| track.path.last().map(|&it| ruler.say_place(it, self.ground().size)).unwrap_or_default();
        let put_down = |it: &Track| told(&[it.element], format!("put it down, {}", stand(it)), Some(it));
        let mut dictations = Vec::new();
        for event in events.iter().filter(|it| actor != Actor::Umpire || matches!(it, Event::Arrived { .. })) {
            match event {
                Event::Marked { element, hits } => {
                    dictations.push(told(&[*element], format!("mark it with {}", counted(*hits, "hit")), None))
                }
                Event::Destroyed { element, .. } => {
                    dictations.push(told(&[*element], "take it off the table".into(), None))
                }
                Event::Arrived { tracks, .. } => dictations.extend(tracks.iter().map(put_down)),
                Event::Moved { manner, tracks } => dictations.extend(tracks.iter().map(|track| {
                    let enemy = events.iter().find_map(|it| match *it {
                        Event::Contacted { element, enemy, .. } if element == track.element => Some(self.name(enemy)),
                        _ => None,
                    });
                    let length = ruler.say(travel(track));
                    let deed = match (manner, enemy) {
                        (Manner::Retreated, _) => format!("retreat {length}"),
                        (_, Some(enemy)) => format!("charge {length} into {enemy}, to end with the {}", stand(track)),
                        _ => format!("move {length}, to end with the {}", stand(track)),
                    };
                    told(&[track.element], deed, Some(track))
                })),
                _ if by_person => {}
                Event::Placed { tracks } => dictations.extend(tracks.iter().map(put_down)),
                Event::Given { elements, total, .. } => {
                    dictations.push(told(elements, format!("mark it with {}", leader_points(*total)), None))
                }
                Event::Spent { element, points, .. } => {
                    dictations.push(told(&[*element], format!("take away {}", leader_points(*points)), None))
                }
                _ => {}
            }
        }
        dictations
    }
}

/// Of the front corner that goes furthest.
pub(super) fn travel(track: &Track) -> f64 {
    track.path.windows(2).map(|it| it[0].corner_distance(&it[1])).sum()
}
