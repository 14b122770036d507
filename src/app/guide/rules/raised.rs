//! Which rules a step of a battle has brought up.

use gunbai_rules::stored::Weather;
use gunbai_rules::table::Footprint;
use gunbai_rules::view::{Cue, Gait, Status, Telling, Tone, Track};

use super::{Rule, TAUGHT};
use crate::app::battle::{Battle, Shown};

/// Night is near with so many bounds left.
const DUSK: u16 = 6;

/// The log's own words for a rule at work, and the tone of the line that has them.
const PHRASES: [(Rule, Tone, &[&str]); 22] = [
    (Rule::Treachery, Tone::Speech, &["Treachery!"]),
    (Rule::Reserve, Tone::Speech, &[" arrived by the "]),
    (Rule::Banzai, Tone::Grave, &["Banzai!"]),
    (Rule::Shaken, Tone::Grave, &[", and is shaken."]),
    (Rule::QuickKill, Tone::Grave, &[", by a quick kill."]),
    (Rule::Trapped, Tone::Grave, &[", unable to recoil", ", with no room to recoil"]),
    (Rule::Doubled, Tone::Grave, &[", doubled."]),
    (Rule::Flank, Tone::Plain, &[" fell on the flank of ", " fell on the rear of "]),
    (Rule::Flight, Tone::Plain, &[" fled."]),
    (Rule::BreakOff, Tone::Plain, &[" broke off."]),
    (Rule::Palisade, Tone::Detail, &["(defending a palisade)", "(horse against a palisade)"]),
    (Rule::WetWeather, Tone::Detail, &["(wet weather)"]),
    (Rule::Uphill, Tone::Detail, &["(uphill)"]),
    (Rule::River, Tone::Detail, &["(holding the bank)"]),
    (Rule::Cover, Tone::Detail, &["(in cover)"]),
    (Rule::BadGoing, Tone::Detail, &["(bad going)", "(difficult going)"]),
    (Rule::RearSupport, Tone::Detail, &["(rear support)"]),
    (Rule::Command, Tone::Detail, &["far from the general", "the general is in close combat", "there is no general"]),
    (Rule::Overlap, Tone::Detail, &["(overlapped or flanked)"]),
    (Rule::General, Tone::Detail, &["(general)"]),
    (Rule::Pursuit, Tone::Plain, &[" pursued."]),
    (Rule::Grades, Tone::Detail, &["(superior)", "(inferior)", "(fast)"]),
];

/// Each once, the rarest first. `before` is the moment that the step was taken from.
pub fn raised(battle: &Battle, telling: &Telling, before: &Shown) -> Vec<Rule> {
    if battle.game.header().scenario.rules != TAUGHT {
        return Vec::new();
    }
    let has = |is_it: fn(&Cue) -> bool| telling.cues.iter().any(is_it);
    let said = |tone: Tone, phrases: &[&str]| {
        let lines = telling.cues.iter().filter_map(|cue| match cue {
            Cue::Say { text, tone: its, .. } if *its == tone => Some(text),
            _ => None,
        });
        lines.into_iter().any(|line| phrases.iter().any(|phrase| line.contains(phrase)))
    };
    let marches = || {
        telling.cues.iter().filter_map(|cue| match cue {
            Cue::Move { gait: Gait::Marching, tracks } => Some(tracks),
            _ => None,
        })
    };
    let ends = || marches().flatten().filter_map(|track| Some((track, end(track, before)?)));
    let enters = |ground: &str| ends().any(|(_, base)| before.position.describe_ground(base.centre()).contains(ground));
    let summary = &before.summary;
    let pips = summary.pips.is_none() && said(Tone::Plain, &[" PIP.", " PIPs."]);
    let is_ashore = |track: &Track| before.position.choices(&[track.element]).iter().any(|it| it.label == "Evacuate");

    // Every charge ends in a zone of control, so there it is the start that counts.
    let charged = said(Tone::Plain, &[" charged "]);
    let is_controlled = |(track, end): (&Track, Footprint)| {
        let start = before.piece(track.element).footprint();
        start.into_iter().chain((!charged).then_some(end)).any(|base| is_pinned(track, &base, before))
    };

    let seen = [
        (Rule::Landing, marches().flatten().take(1).any(is_ashore) || said(Tone::Plain, &[" took to the boats."])),
        (Rule::Nightfall, pips && summary.bound + DUSK > summary.bound_limit),
        (Rule::Mist, pips && matches!(summary.weather, Weather::Mist | Weather::Fog) && !telling.order.ends_with('1')),
        (Rule::River, enters("River:")),
        (Rule::BadGoing, enters("rough going") || enters("difficult going")),
        (Rule::ZoneOfControl, ends().any(is_controlled)),
        (Rule::BreakPoint, has(|cue| matches!(cue, Cue::Remove { status: Status::Destroyed, .. }))),
        (Rule::CloseCombat, has(|cue| matches!(cue, Cue::Clash { .. }))),
        (Rule::Shooting, has(|cue| matches!(cue, Cue::Shoot { .. }))),
        (Rule::Recoil, said(Tone::Plain, &[" recoiled"])),
        (Rule::Group, marches().any(|tracks| tracks.len() > 1)),
        (Rule::Pips, pips),
    ];
    let told = PHRASES.into_iter().map(|(rule, tone, phrases)| (rule, said(tone, phrases)));
    told.chain(seen).fold(Vec::new(), |mut rules, (rule, holds)| {
        rules.extend((holds && !rules.contains(&rule)).then_some(rule));
        rules
    })
}

fn end(track: &Track, before: &Shown) -> Option<Footprint> {
    Some(Footprint::base(*track.path.last()?, before.pieces.get(track.element.index())?.depth))
}

fn is_pinned(track: &Track, base: &Footprint, before: &Shown) -> bool {
    let enemies = before.pieces.iter().filter(|it| it.side != before.piece(track.element).side);
    // A zone stops at the first base in it, and so only touches that one.
    enemies.filter_map(|it| before.position.zones(it.id).control).any(|it| it.shifted(it.ahead * 0.05).overlaps(base))
}
