//! Events as things to watch.

use crate::honour::skirmish::{Battle, Event, Manner};
use crate::table::{Point, bearing};
use crate::view::{Cue, Gait, PieceId, Status, Track};

impl Battle {
    pub(super) fn spectacle(&self, event: &Event) -> Vec<Cue> {
        let moving = |gait| Cue::Move { gait, tracks: self.tracks(event) };
        match *event {
            Event::Placed { .. } | Event::Moved { manner: Manner::Carried, .. } => vec![moving(Gait::Placed)],
            Event::Moved { manner: Manner::Parted | Manner::Retreated, .. } => vec![moving(Gait::Driven)],
            Event::Moved { .. } => vec![moving(Gait::Marching)],
            Event::Reserved { ref elements } => {
                elements.iter().map(|&piece| Cue::Remove { piece, status: Status::InReserve }).collect()
            }
            Event::Attacked { attack, facing: [was, now], .. } => {
                let blow = match attack.shooting {
                    true => Cue::Shoot { shooters: vec![attack.element], target: attack.enemy },
                    false => Cue::Clash { pieces: [attack.element, attack.enemy] },
                };
                (was != now).then(|| moving(Gait::Marching)).into_iter().chain([blow]).collect()
            }
            Event::Cast { omen, face } => vec![Cue::Roll { dice: vec![(self.caster(omen), face.number())], at: None }],
            Event::Tested { ref test, ref dice, at, .. } => {
                let side = self.unit(test.element).side;
                vec![Cue::Roll { dice: dice.iter().map(|it| (side, it.number())).collect(), at: Some(at) }]
            }
            Event::Lost { element, .. } => vec![Cue::Remove { piece: element, status: Status::Destroyed }],
            _ => Vec::new(),
        }
    }

    pub(super) fn tracks(&self, event: &Event) -> Vec<Track> {
        let track = |element: PieceId, stops: &[(Point, f64)]| Track {
            element,
            path: stops.iter().map(|&(at, facing)| self.unit(element).pose_at(at, facing)).collect(),
        };
        match *event {
            Event::Placed { ref places } => places.iter().map(|it| track(it.element, &[(it.at, it.facing)])).collect(),
            Event::Attacked { attack, at, facing } => vec![track(attack.element, &facing.map(|it| (at, it)))],
            Event::Moved { element, ref path, facing: [was, now], .. } => {
                let mut stops: Vec<(Point, f64)> = path.iter().take(1).map(|&at| (at, was)).collect();
                stops.extend(path.windows(2).map(|leg| (leg[1], bearing(leg[1] - leg[0]))));
                stops.last_mut().into_iter().for_each(|it| it.1 = now);
                vec![track(element, &stops)]
            }
            _ => Vec::new(),
        }
    }
}
