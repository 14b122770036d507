//! Events as cues and plain sentences.

use super::dictation::travel;
use super::words::{self, leader_points};
use crate::dux::rulebook::widths;
use crate::dux::{Battle, Blow, Doom, Event, Face, Manner, Number, Stage, Trial, Use};
use crate::stored::{Ending, Outcome};
use crate::table::Point;
use crate::view::{Cue, Gait, PieceId, Status, Tone, Track};
use crate::words::counted;
use crate::{Side, condition};

impl Battle {
    pub(in crate::dux) fn narrate(&self, event: &Event, cues: &mut Vec<Cue>) {
        cues.extend(self.spectacle(event));
        let (army, name) = (|side: Side| &self.army(side).name, |id| self.name(id));
        let mut say = |tone, at: Option<Point>, text: String| cues.push(Cue::Say { text, tone, at });
        let place = |tracks: &[Track]| tracks.first().and_then(|it| it.path.last()).map(|it| it.at);
        let movers = |tracks: &[Track]| self.names(&tracks.iter().map(|it| it.element).collect::<Vec<_>>());
        match *event {
            Event::BoundBegan { bound, .. } => say(Tone::Heading, None, format!("Bound {bound}")),
            Event::StageBegan { stage: Stage::Deployment(side) } => {
                say(Tone::Heading, None, format!("Deployment: {}", army(side)))
            }
            Event::StageBegan { stage: Stage::Swift(side) } => {
                say(Tone::Plain, None, format!("{} stole a march.", army(side)))
            }
            Event::Placed { ref tracks } => {
                let who =
                    if tracks.len() == 1 { movers(tracks) } else { army(self.unit(tracks[0].element).side).clone() };
                say(Tone::Plain, place(tracks), format!("{who} took position."))
            }
            Event::Arrived { side, reserve, ref tracks } => {
                let deed = if tracks.is_empty() { "found no room to come on" } else { "came onto the field" };
                say(
                    Tone::Grave,
                    place(tracks),
                    format!("{} {deed}.", self.army(side).reserves[usize::from(reserve)].name),
                )
            }
            Event::Counted { points } => {
                let [first, second] = Side::BOTH.map(|side| format!("{} {}", army(side), points[side]));
                say(Tone::Detail, None, format!("Leader Points: {first}, {second}."))
            }
            Event::Given { ref elements, points, .. } => {
                say(Tone::Plain, None, format!("{} got {}.", self.names(elements), leader_points(points)));
            }
            Event::Spent { element, points, on, .. } => {
                let deed = match on {
                    Use::Interrupt => "to move first",
                    Use::Bravery => "on the test",
                    Use::Aggression => "on dice",
                    Use::Cancel => "against the hits",
                };
                say(Tone::Plain, None, format!("{} spent {} {deed}.", name(element), leader_points(points)))
            }
            Event::Held { element } => say(Tone::Plain, None, format!("{} held its shot.", name(element))),
            Event::Concluded { element, lapsed: true } => {
                say(Tone::Plain, None, format!("{} could no longer make its move.", name(element)))
            }
            Event::Tested { test, dice: [first, second], at } => say(
                Tone::Detail,
                Some(at),
                format!("{} threw {} against Bravery {}.", name(test.element), first + second, test.bravery),
            ),
            Event::Decided { ref elements, trial, passed, at } => match (trial, passed) {
                (Trial::Move, true) | (Trial::Morale, false) => {}
                (Trial::Move, false) => say(Tone::Plain, Some(at), format!("{} would not move.", self.names(elements))),
                (Trial::Charge, true) => {
                    say(Tone::Plain, Some(at), format!("{} broke into a charge.", self.names(elements)))
                }
                (Trial::Charge, false) => say(Tone::Plain, Some(at), format!("{} hung back.", self.names(elements))),
                (Trial::Morale, true) => say(Tone::Plain, Some(at), format!("{} stood firm.", self.names(elements))),
            },
            Event::Moved { manner, ref tracks } => {
                let (who, far) = (movers(tracks), widths(tracks.iter().map(travel).fold(0.0, f64::max)));
                match manner {
                    Manner::Ordered | Manner::Carried => say(Tone::Plain, place(tracks), format!("{who} moved {far}.")),
                    Manner::Charged => say(Tone::Detail, place(tracks), format!("A charge of {far}.")),
                    Manner::Retreated => say(Tone::Plain, place(tracks), format!("{who} gave ground.")),
                }
            }
            Event::Contacted { element, enemy, face, at } => {
                let how = match face {
                    Face::Front => "charged",
                    Face::Flank => "fell on the flank of",
                    Face::Rear => "fell on the rear of",
                };
                say(Tone::Plain, Some(at), format!("{} {how} {}.", name(element), name(enemy)))
            }
            Event::Struck { ref blow, shooting, ref thrown, at } => {
                let (who, verb) = if shooting {
                    (self.names(&blow.strikers().collect::<Vec<_>>()), "shot at")
                } else {
                    (name(blow.element), "struck")
                };
                say(
                    Tone::Plain,
                    Some(at),
                    format!("{who} {verb} {}: {}.", name(blow.enemy), counted(blow.hits, "hit")),
                );
                say(Tone::Detail, Some(at), sum(blow, shooting, thrown))
            }
            Event::Cancelled { element, cancelled, ref thrown, at, .. } => {
                say(Tone::Plain, Some(at), format!("{} shrugged off {}.", name(element), counted(cancelled, "hit")));
                if !thrown.is_empty() {
                    let needs = words::needing(self.row(self.unit(element)).protection);
                    say(Tone::Detail, Some(at), format!("Needing {needs}: {}.", faces(thrown)))
                }
            }
            Event::Trapped { element, at } => {
                say(Tone::Plain, Some(at), format!("{} had no room to retreat.", name(element)))
            }
            Event::Marked { element, hits } => {
                let whole = self.row(self.unit(element)).cohesion;
                say(
                    Tone::Detail,
                    None,
                    format!("{} has {} of {whole} Cohesion.", name(element), whole.saturating_sub(hits)),
                )
            }
            Event::Destroyed { element, doom, enemy, at } => {
                let how = match enemy {
                    _ if doom == Doom::Fled => ", fled from the field".into(),
                    Some(enemy) => format!(", by {}", name(enemy)),
                    None => String::new(),
                };
                say(Tone::Grave, Some(at), format!("Destroyed: {}{how}.", name(element)))
            }
            Event::Shaken { side } => {
                say(Tone::Grave, None, format!("{} wavered, and every unit tested its morale.", army(side)))
            }
            Event::Ended { outcome, declared: true } => {
                let result = outcome.winner.map_or("A draw".into(), |side| format!("{} wins", army(side)));
                say(Tone::Heading, None, format!("{result}, by the umpire's word"))
            }
            Event::Ended { ref outcome, .. } => say(Tone::Heading, None, self.verdict(outcome)),
            Event::Noted { ref note } => say(Tone::Plain, None, format!("Note: {note}.")),
            Event::Said { ref words } => say(Tone::Speech, None, format!("“{words}”")),
            Event::Restored { element } => say(Tone::Plain, None, format!("The umpire put {} back.", name(element))),
            Event::Resumed {} => say(Tone::Plain, None, "The umpire withdrew the result, and play went on.".into()),
            Event::StageBegan { .. } | Event::Awaited { .. } | Event::Withheld { .. } | Event::Committed { .. } => {}
            Event::Intended(_)
            | Event::Waived { .. }
            | Event::Concluded { .. }
            | Event::Arrayed { .. }
            | Event::Settled {} => {}
        }
    }

    fn spectacle(&self, event: &Event) -> Vec<Cue> {
        let roll = |id: PieceId, dice: &[u8], at| Cue::Roll {
            dice: dice.iter().map(|&it| (self.unit(id).side, it)).collect(),
            at: Some(at),
        };
        let moving = |gait, tracks: &Vec<Track>| vec![Cue::Move { gait, tracks: tracks.clone() }];
        match *event {
            Event::Placed { ref tracks } => moving(Gait::Placed, tracks),
            Event::Moved { manner: Manner::Retreated, ref tracks } => moving(Gait::Driven, tracks),
            Event::Moved { ref tracks, .. } | Event::Arrived { ref tracks, .. } if !tracks.is_empty() => {
                moving(Gait::Marching, tracks)
            }
            Event::Tested { test, dice, at } => vec![roll(test.element, &dice, at)],
            Event::Struck { ref blow, shooting, ref thrown, at } => {
                let deed = match shooting {
                    true => Some(Cue::Shoot { shooters: blow.strikers().collect(), target: blow.enemy }),
                    // Both strike at once, so the clash is shown once.
                    false => (self.unit(blow.element).side == self.aggressor())
                        .then_some(Cue::Clash { pieces: [blow.element, blow.enemy] }),
                };
                deed.into_iter().chain([roll(blow.element, thrown, at)]).collect()
            }
            Event::Cancelled { element, ref thrown, at, .. } if !thrown.is_empty() => vec![roll(element, thrown, at)],
            Event::Destroyed { element, .. } => vec![Cue::Remove { piece: element, status: Status::Destroyed }],
            _ => Vec::new(),
        }
    }

    fn verdict(&self, outcome: &Outcome) -> String {
        let army = |side: Side| &self.army(side).name;
        match (outcome.winner, outcome.ending) {
            (Some(winner), Ending::Objective(line)) => condition::triumph(self, winner, line),
            (Some(winner), _) => {
                let share = self.rules().count(Number::Routed);
                format!("{} wins: {} routed, with {share}% lost", army(winner), army(winner.enemy()))
            }
            (None, Ending::Nightfall) => "A draw: night has fallen".into(),
            (None, _) => "A draw: both armies have routed".into(),
        }
    }
}

/// "4 dice (5 for Aggression, -1 the enemy is uphill), hitting on 6: 1 3 6 6."
fn sum(blow: &Blow, shooting: bool, thrown: &[u8]) -> String {
    let own = format!("{} for {}", blow.dice.own, if shooting { "Missiles" } else { "Aggression" });
    let others = words::modifiers(blow, shooting).into_iter().skip(1).map(|(why, dice)| format!("{dice:+} {why}"));
    let parts = [own].into_iter().chain(others).collect::<Vec<_>>().join(", ");
    let (dice, needs) = (words::dice(thrown.len() as u8), words::needing(blow.needs));
    format!("{dice} ({parts}), hitting on {needs}: {}.", faces(thrown))
}

fn faces(thrown: &[u8]) -> String {
    thrown.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}
