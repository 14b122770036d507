//! A step as instructions to whoever moves the miniatures, in the units of his tape.

use crate::messengers::{Battle, Event, Manner, Troop};
use crate::stored::Actor;
use crate::view::{Dictation, PieceId, Track};
use crate::words::counted;

impl Battle {
    /// A person has made his own move already, and the umpire has done all that he tells of.
    pub(in crate::messengers) fn read_out(&self, actor: Actor, events: &[Event]) -> Vec<Dictation> {
        let (ruler, by_person) = (self.ruler(), matches!(actor, Actor::Person(_)));
        let told = |id: PieceId, deed: String, track: Option<&Track>| Dictation {
            pieces: vec![id],
            words: format!("{}: {deed}.", self.name(id)),
            tracks: track.cloned().into_iter().collect(),
            at: track.and_then(|it| it.path.last()).map_or(self.piece(id).pose.at, |it| it.at),
        };
        let stand =
            |track: &Track| track.path.last().map(|&it| ruler.say_place(it, self.ground().size)).unwrap_or_default();
        let mut dictations = Vec::new();
        for event in events.iter().filter(|_| actor != Actor::Umpire) {
            match event {
                Event::Marked { element, hits } => {
                    dictations.push(told(*element, format!("mark it with {}", counted(*hits, "hit")), None));
                }
                Event::Destroyed { element, .. } => {
                    dictations.push(told(*element, "take it off the table".into(), None))
                }
                _ if by_person => {}
                Event::Placed { tracks } => dictations.extend(tracks.iter().map(|it| {
                    let deed = match self.piece(it.element).post {
                        Some(host) => format!("put him with {}", self.name(host)),
                        None => format!("put it down, {}", stand(it)),
                    };
                    told(it.element, deed, Some(it))
                })),
                Event::Rode { element, to, tracks } => {
                    let place = if self.piece(*to).troop == Troop::Tent { "in" } else { "with" };
                    dictations.push(told(*element, format!("put him {place} {}", self.name(*to)), tracks.first()));
                }
                Event::Moved { manner, tracks } => {
                    let (track, length) = (&tracks[0], ruler.say(self.travel(&tracks[0])));
                    let enemy = events.iter().find_map(|it| match it {
                        Event::Contacted { enemy, .. } => Some(self.name(*enemy)),
                        _ => None,
                    });
                    let deed = match (manner, enemy) {
                        (Manner::FellBack, _) => format!("fall back {length}"),
                        (Manner::Charged, Some(enemy)) => format!("charge {length}, into contact with {enemy}"),
                        _ if self.travel(track) < 0.02 => format!("pivot, to end with the {}", stand(track)),
                        _ => format!("move {length}, to end with the {}", stand(track)),
                    };
                    dictations.push(told(track.element, deed, Some(track)));
                }
                _ => {}
            }
        }
        dictations
    }
}
