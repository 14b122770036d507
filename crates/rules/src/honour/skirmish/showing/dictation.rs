//! A step as instructions to whoever moves the miniatures, in the units of his tape.

use crate::honour::skirmish::moving::length;
use crate::honour::skirmish::{Battle, Event, Manner, Mark};
use crate::stored::Actor;
use crate::table::Point;
use crate::view::{Dictation, PieceId};
use crate::words::{capital, counted};

impl Battle {
    /// A person has done what he ordered already, and the umpire all that he tells of. What dice bring is always read out.
    pub(in crate::honour::skirmish) fn read_out(&self, actor: Actor, events: &[Event]) -> Vec<Dictation> {
        let (ruler, by_person) = (self.tape(), matches!(actor, Actor::Person(_)));
        let spot = |at: Point| format!("the centre {}", ruler.say_point(at, self.ground().size));
        let mut dictations = Vec::new();
        for event in events.iter().filter(|_| actor != Actor::Umpire) {
            let mut tell = |id: PieceId, deed: String| {
                let tracks: Vec<_> = self.tracks(event).into_iter().filter(|it| it.element == id).collect();
                let at = tracks.iter().find_map(|it| it.path.last()).map_or(self.unit(id).at, |it| it.at);
                dictations.push(Dictation {
                    pieces: vec![id],
                    words: format!("{}: {deed}.", capital(&self.name(id))),
                    tracks,
                    at,
                });
            };
            match *event {
                Event::Moved { manner: Manner::Moved | Manner::Charged | Manner::Entered, .. } if by_person => {}
                Event::Moved { element, manner, ref path, .. } => {
                    let (far, end) = (ruler.say(length(path)), spot(path.last().copied().unwrap_or_default()));
                    tell(
                        element,
                        match manner {
                            Manner::Charged => format!("charge {far} into contact, to end with {end}"),
                            Manner::Entered => format!("come on from the edge, to end with {end}"),
                            Manner::Parted => format!("step back {far}"),
                            Manner::Retreated => format!("retreat {far}, to end with {end}"),
                            _ => format!("move {far}, to end with {end}"),
                        },
                    );
                }
                Event::Lost { element, .. } => tell(element, "take the base off the table".into()),
                Event::Marked { element, mark: Mark::Blood(drops) } => {
                    tell(element, format!("mark with {}", counted(drops, "blood drop")))
                }
                Event::Marked { element, mark: Mark::Men(_) } => {
                    tell(element, "take off one man, and any blood drops".into())
                }
                Event::Marked { element, mark: Mark::Fallen(true) } => tell(element, "lay the figure down".into()),
                _ if by_person => {}
                Event::Placed { ref places } => {
                    places.iter().for_each(|it| tell(it.element, format!("put down with {}", spot(it.at))))
                }
                Event::Marked { element, mark: Mark::Fallen(false) } => tell(element, "stand the figure up".into()),
                Event::Marked { element, mark: Mark::Unloaded(true) } => tell(element, "add a reload marker".into()),
                Event::Marked { element, mark: Mark::Unloaded(false) } => {
                    tell(element, "take off the reload marker".into())
                }
                Event::Marked { element, mark: Mark::Cautious(true) } => tell(element, "mark as cautious".into()),
                _ => {}
            }
        }
        dictations
    }
}
