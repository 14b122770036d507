//! A step as cues, with what its bot said and why it acted.

use super::Driver;
use crate::Game;
use crate::stored::{Actor, Step};
use crate::view::{Cue, Telling, Tone};

impl<G: Game> Driver<G> {
    pub(super) fn telling(&self, Step { actor, command, order, remarks, events, .. }: &Step<G::Event>) -> Telling {
        let say = |text: String, tone| Cue::Say { text, tone, at: None };
        let mut cues: Vec<Cue> = remarks.say.iter().map(|words| say(format!("“{words}”"), Tone::Speech)).collect();
        if *actor == Actor::TakeBack {
            cues.push(say("The game is taken back to this point. Fresh dice follow.".into(), Tone::Grave));
        }
        events.iter().for_each(|event| self.now.cues(event, &mut cues));
        if let (Actor::Bot(side), false) = (actor, remarks.reason.is_empty()) {
            let army = command.as_ref().unwrap_or(&self.header.scenario.armies[*side].name);
            // Straight after the order's own sentence, and before any heading that it leads to.
            let is_told =
                |cue: &Cue| matches!(cue, Cue::Say { tone, .. } if !matches!(tone, Tone::Speech | Tone::Detail));
            let told = cues.iter().position(is_told);
            let at = told
                .map_or(cues.len(), |at| at + usize::from(!matches!(cues[at], Cue::Say { tone: Tone::Heading, .. })));
            cues.insert(at, say(format!("{army} {}.", remarks.reason), Tone::Detail));
        }
        Telling { actor: *actor, order: order.clone(), remarks: remarks.clone(), cues }
    }
}
