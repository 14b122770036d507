//! The story in two lines, and one rule at a time as it comes up.

use bevy::prelude::*;
use gunbai_rules::stored::Actor;
use gunbai_rules::view::{Cue, Piece, Tone};
use gunbai_rules::words::percent;

use crate::app::Frame;
use crate::app::battle::{Battle, Playback, Shown, Tempo};
use crate::app::guide::rules::{self, Rule};
use crate::app::table::Lie;

/// In seconds: a line is left to be read before a lesser one follows it, and a rule is followed by a rest.
const READING: f32 = 1.8;
const FADING: f32 = 8.0;
const LESSON: f32 = 9.0;
const REST: f32 = 4.0;

#[derive(Resource, Default)]
pub struct Captions {
    /// The last line but one, and the last.
    pub story: [Option<(String, Tone)>; 2],
    story_age: f32,
    /// Those of this battle, the latest last.
    explained: Vec<Rule>,
    rule_age: f32,
    /// The step that is being told, and how many of its cues have been.
    told: Option<(usize, usize)>,
}

impl Captions {
    pub fn rule(&self) -> Option<Rule> {
        self.explained.last().copied().filter(|_| self.rule_age < LESSON)
    }

    fn tell(&mut self, words: String, tone: Tone) {
        if self.story[1].as_ref().is_none_or(|last| last.0 != words) {
            (self.story, self.story_age) = ([self.story[1].take(), Some((words, tone))], 0.0);
        }
    }

    fn explain(&mut self, raised: Vec<Rule>) {
        let is_free = self.explained.is_empty() || self.rule_age > LESSON + REST;
        // The later in the list, the rarer, and the less likely to come up again.
        if let Some(rule) = raised.into_iter().filter(|it| is_free && !self.explained.contains(it)).max() {
            self.explained.push(rule);
            self.rule_age = 0.0;
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, caption.run_if(resource_exists::<Captions>).in_set(Frame::Direction));
}

fn caption(
    mut captions: ResMut<Captions>,
    (battle, shown, playback, lie): (Res<Battle>, Res<Shown>, Res<Playback>, Res<Lie>),
    tempo: Tempo,
) {
    captions.story_age += tempo.seconds();
    captions.rule_age += tempo.seconds();
    if lie.is_changed() {
        *captions = default();
    } else if captions.story_age > FADING {
        captions.story = default();
    }
    let (cues, begun) = (playback.cues(), playback.so_far().count());
    if cues.is_empty() || battle.game.actor(shown.steps) == Some(Actor::TakeBack) {
        return;
    }
    let told = captions.told.replace((shown.steps, begun)).filter(|it| it.0 == shown.steps).map_or(0, |it| it.1);
    let is_a_fight = cues.iter().any(|it| matches!(it, Cue::Clash { .. } | Cue::Shoot { .. }));
    let is_a_throw = cues.iter().any(|it| matches!(it, Cue::Roll { .. }));
    // What comes of a throw is not told until the dice have landed. A move is told as it sets off.
    let news = cues.iter().position(|it| match it {
        Cue::Say { tone, .. } => *tone == Tone::Plain,
        Cue::Move { .. } => !is_a_throw,
        _ => false,
    });
    for (nth, cue) in cues.iter().enumerate().take(begun).skip(told) {
        match cue {
            Cue::Clash { .. } | Cue::Shoot { .. } if nth == 0 => {
                headline(cue, &shown).into_iter().for_each(|it| captions.tell(it, Tone::Plain))
            }
            Cue::Say { text, tone: tone @ (Tone::Grave | Tone::Speech), .. } => {
                captions.tell(plainly(text, &shown.pieces), *tone)
            }
            _ => {}
        }
        if Some(nth) == news {
            if let Some((text, tone)) = upshot(&cues[nth..], is_a_fight)
                .filter(|_| is_a_fight || captions.story[1].is_none() || captions.story_age > READING)
            {
                captions.tell(plainly(text, &shown.pieces), tone);
            }
            battle
                .game
                .tell(shown.steps)
                .into_iter()
                .for_each(|it| captions.explain(rules::raised(&battle, &it, &shown)));
        }
    }
}

/// Who is about to fight whom, and at what odds.
fn headline(cue: &Cue, shown: &Shown) -> Option<String> {
    let (own, other, verb, aim) = match cue {
        Cue::Clash { pieces: [own, other] } => (*own, *other, "against", "win"),
        Cue::Shoot { shooters, target } => (*shooters.first()?, *target, "shooting at", "hit"),
        _ => return None,
    };
    let forecast = shown.forecasts_of(other).find(|it| it.sides.iter().any(|side| side.piece == own));
    let wins = forecast.and_then(|it| Some((it.sides.iter().find(|side| side.piece == other)?.beaten(), it.throws)));
    let odds = wins.map(|(wins, throws)| format!(": {} to {aim}", percent(f64::from(wins) / f64::from(throws))));
    let [own, other] = [own, other].map(|it| &shown.piece(it).name);
    Some(plainly(&format!("{own} {verb} {other}{}.", odds.unwrap_or_default()), &shown.pieces))
}

/// The one sentence of a step that matters most: a loss, or else a fight's effect, or else a move's last contact.
fn upshot(cues: &[Cue], is_a_fight: bool) -> Option<(&str, Tone)> {
    let said = |wanted: Tone| {
        let bound = cues.iter().take_while(|it| !matches!(it, Cue::Say { tone: Tone::Heading, .. }));
        bound
            .filter_map(
                move |it| if let Cue::Say { text, tone, .. } = it { Some((text.as_str(), *tone)) } else { None },
            )
            .filter(move |it| it.1 == wanted)
    };
    let plain = if is_a_fight { said(Tone::Plain).take(2).last() } else { said(Tone::Plain).last() };
    said(Tone::Grave).next().filter(|_| is_a_fight).or(plain)
}

/// Without the ids and abbreviations that only a player needs.
fn plainly(sentence: &str, pieces: &[Piece]) -> String {
    let mut parts = sentence.split(" (");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_ids = |(ids, _): &(&str, &str)| ids.split(", ").all(|id| pieces.iter().any(|it| it.key == id));
        plain += &part.split_once(')').filter(is_ids).map_or(format!(" ({part}"), |(_, rest)| rest.to_owned());
    }
    let spelled = |word: &str| match word.split_once('p') {
        Some((paces, rest @ ("" | "." | ","))) if paces.parse::<u32>().is_ok() => format!("{paces} paces{rest}"),
        _ => word.to_owned(),
    };
    plain.split(' ').map(spelled).collect::<Vec<_>>().join(" ")
}
