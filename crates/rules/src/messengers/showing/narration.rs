//! Events as cues and plain sentences.

use super::words;
use crate::messengers::fighting::d3;
use crate::messengers::rulebook::inches;
use crate::messengers::{Battle, Blow, Doom, Event, Face, Manner, Number, Troop};
use crate::stored::{Ending, Outcome};
use crate::table::Point;
use crate::view::{Cue, Gait, PieceId, Status, Tone, Track};
use crate::words::counted;
use crate::{Side, condition};

impl Battle {
    pub(in crate::messengers) fn narrate(&self, event: &Event, cues: &mut Vec<Cue>) {
        cues.extend(self.spectacle(event));
        let (army, name) = (|side: Side| &self.army(side).name, |id| self.name(id));
        let mut say = |tone, at: Option<Point>, text: String| cues.push(Cue::Say { text, tone, at });
        let place = |tracks: &[Track]| tracks.first().and_then(|it| it.path.last()).map(|it| it.at);
        match *event {
            Event::DeploymentBegan { side } => say(Tone::Heading, None, format!("{} deploys", army(side))),
            Event::Placed { ref tracks } => {
                let first = tracks[0].element;
                let text = match tracks.iter().filter(|it| self.piece(it.element).troop != Troop::Messenger).count() {
                    ..=1 => format!("{} took position.", name(first)),
                    _ => format!("{} took position.", army(self.piece(first).side)),
                };
                say(Tone::Plain, place(tracks), text)
            }
            Event::BoundBegan { bound, side } => say(Tone::Heading, None, format!("Bound {bound}: {}", army(side))),
            Event::Rode { element, to, ref tracks } => {
                let whither = if self.piece(to).troop == Troop::Tent {
                    "back to the tent".into()
                } else {
                    format!("to {}", name(to))
                };
                say(Tone::Plain, place(tracks), format!("{} galloped {whither}.", name(element)))
            }
            Event::Activated { element, die, bonus, actions, short, at } => {
                let short = if short { ", too few for its challenge" } else { "" };
                let bonus = if bonus > 0 { format!(", +{bonus} for its messenger") } else { String::new() };
                say(
                    Tone::Plain,
                    Some(at),
                    format!("{} threw {die}{bonus}: {}{short}.", name(element), counted(actions, "action")),
                )
            }
            Event::Moved { manner, ref tracks } => {
                let (tone, text) = self.movement(manner, &tracks[0]);
                say(tone, place(tracks), text)
            }
            Event::Contacted { element, enemy, face, at } => {
                let how = match face {
                    _ if self.piece(enemy).troop == Troop::Tent => "burst into",
                    Face::Front => "charged",
                    Face::Flank => "fell on the flank of",
                    Face::Rear => "fell on the rear of",
                };
                say(Tone::Plain, Some(at), format!("{} {how} {}.", name(element), name(enemy)))
            }
            Event::Struck { ref blow, die, hits, at } => {
                let (verb, hits) = (if blow.face.is_some() { "struck" } else { "shot at" }, counted(hits, "hit"));
                say(Tone::Plain, Some(at), format!("{} {verb} {}: {hits}.", name(blow.element), name(blow.enemy)));
                say(Tone::Detail, Some(at), sum(blow, die))
            }
            Event::Marked { element, hits } => say(
                Tone::Detail,
                None,
                format!("{} has {hits} of {} hits.", name(element), self.rules().count(Number::Hits)),
            ),
            Event::Challenged { element, enemy, at } => {
                say(Tone::Grave, Some(at), format!("{} called {} out to single combat.", name(element), name(enemy)))
            }
            Event::Answered { enemy, accepted: true, .. } => {
                say(Tone::Plain, None, format!("{} accepted.", name(enemy)))
            }
            Event::Answered { enemy, .. } => say(Tone::Grave, None, format!("{} refused, and lost face.", name(enemy))),
            Event::Duelled { element, enemy, totals: [first, second], at, .. } => {
                let text = match first.cmp(&second) {
                    std::cmp::Ordering::Equal => format!("The duel was drawn, at {first} each."),
                    std::cmp::Ordering::Greater => format!("{} won the duel, {first} to {second}.", name(element)),
                    std::cmp::Ordering::Less => format!("{} won the duel, {second} to {first}.", name(enemy)),
                };
                say(Tone::Grave, Some(at), text)
            }
            Event::Wounded { element, hits, at, .. } => {
                say(Tone::Plain, Some(at), format!("{} took {} for losing it.", name(element), counted(hits, "hit")))
            }
            Event::Destroyed { element, doom, at } => {
                let cause = match doom {
                    Doom::Hits | Doom::Removed => "",
                    Doom::Slain => ", slain in the duel",
                    Doom::Overrun => ", overrun",
                    Doom::Attending => ", at his post",
                };
                say(Tone::Grave, Some(at), format!("Destroyed: {}{cause}.", name(element)))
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
            Event::Chosen { .. } | Event::Acted { .. } | Event::Aimed(_) | Event::Bested { .. } => {}
        }
    }

    fn spectacle(&self, event: &Event) -> Vec<Cue> {
        let side = |id: PieceId| self.piece(id).side;
        let roll = |dice: &[(Side, u8)], at| Cue::Roll { dice: dice.to_vec(), at: Some(at) };
        let moving = |gait, tracks: &Vec<Track>| vec![Cue::Move { gait, tracks: tracks.clone() }];
        match *event {
            Event::Placed { ref tracks } => moving(Gait::Placed, tracks),
            Event::Rode { ref tracks, .. } if !tracks.is_empty() => moving(Gait::Marching, tracks),
            Event::Moved { ref tracks, .. } => moving(Gait::Marching, tracks),
            Event::Activated { element, die, at, .. } => vec![roll(&[(side(element), die)], at)],
            Event::Struck { blow: Blow { element, enemy, face, .. }, die, at, .. } => {
                let shot = Cue::Shoot { shooters: vec![element], target: enemy };
                vec![face.map_or(shot, |_| Cue::Clash { pieces: [element, enemy] }), roll(&[(side(element), die)], at)]
            }
            Event::Duelled { element, enemy, dice, at, .. } => {
                vec![
                    Cue::Clash { pieces: [element, enemy] },
                    roll(&[(side(element), dice[0]), (side(enemy), dice[1])], at),
                ]
            }
            Event::Wounded { element, die, at, .. } => vec![roll(&[(side(element).enemy(), die)], at)],
            Event::Destroyed { element, .. } => vec![Cue::Remove { piece: element, status: Status::Destroyed }],
            _ => Vec::new(),
        }
    }

    /// From centre to centre.
    pub(super) fn travel(&self, track: &Track) -> f64 {
        let centre = |nth: usize| self.piece(track.element).at(track.path[nth]).centre();
        centre(0).distance(centre(track.path.len() - 1))
    }

    fn movement(&self, manner: Manner, track: &Track) -> (Tone, String) {
        let (who, travel) = (self.name(track.element), self.travel(track));
        match manner {
            Manner::Pivoted => (Tone::Detail, format!("{who} pivoted.")),
            Manner::Ordered | Manner::Carried if travel < 0.02 => (Tone::Plain, format!("{who} pivoted.")),
            Manner::Ordered | Manner::Carried => (Tone::Plain, format!("{who} moved {}.", inches(travel))),
            Manner::Charged => (Tone::Detail, format!("A charge of {}.", inches(travel))),
            Manner::FellBack => (Tone::Detail, format!("{who} fell back {}.", inches(travel))),
        }
    }

    fn verdict(&self, outcome: &Outcome) -> String {
        let army = |side: Side| &self.army(side).name;
        let units = |side: Side| self.pieces.iter().filter(|it| it.side == side && it.troop.is_unit()).count();
        match (outcome.winner, outcome.ending) {
            (Some(winner), Ending::Objective(line)) => condition::triumph(self, winner, line),
            (Some(winner), _) if 2 * usize::from(outcome.losses[winner.enemy()]) > units(winner.enemy()) => {
                format!("{} wins: {} has lost more than half its units", army(winner), army(winner.enemy()))
            }
            (Some(winner), _) => format!("{} wins: {} has lost its daimyo", army(winner), army(winner.enemy())),
            (None, Ending::Nightfall) => "A draw: night has fallen".into(),
            (None, _) => "A draw: both armies are beaten".into(),
        }
    }
}

/// "Die 5, so 3 on a D3; + 1; - 1 (uphill or out of a river)."
fn sum(blow: &Blow, die: u8) -> String {
    let part = |(nth, (why, value)): (usize, (&str, i8))| match (nth, value) {
        (0, 0) => String::new(),
        (0, _) => format!(", {value:+}"),
        _ => format!(", {value:+} ({why})"),
    };
    let parts: String = words::modifiers(blow).into_iter().enumerate().map(part).collect();
    format!(
        "Die {die}, so {} on a D3{parts}{}.",
        d3(die),
        words::multiple(blow).map(|it| format!("; {it}")).unwrap_or_default()
    )
}
