//! Events as cues and plain sentences.

use super::words;
use crate::Side;
use crate::condition;
use crate::dbx::{Battle, Doom, Event, Face, Fate, Manner, Score};
use crate::stored::{Ending, Outcome};
use crate::table::{Point, turn_between};
use crate::view::{Cue, Gait, PieceId, Status, Tone, Track};

impl Battle {
    pub(in crate::dbx) fn narrate(&self, event: &Event, cues: &mut Vec<Cue>) {
        cues.extend(self.actions(event));
        let army = |side: &Side| &self.army(*side).name;
        let mut say = |tone, at: Option<Point>, text: String| cues.push(Cue::Say { text, tone, at });
        let place = |tracks: &[Track]| tracks.first().and_then(|it| it.path.last()).map(|it| it.at);
        let ids = |tracks: &[Track]| tracks.iter().map(|it| it.element).collect::<Vec<_>>();
        match event {
            Event::WeatherThrown { dice: [a, b], weather } => {
                say(Tone::Plain, None, format!("The weather dice showed {a} and {b}: {}.", weather.name()))
            }
            Event::WeatherCleared {} => say(Tone::Plain, None, "The weather cleared.".into()),
            Event::DeploymentBegan { side } => say(Tone::Heading, None, format!("{} deploys", army(side))),
            Event::Placed { tracks } => {
                say(Tone::Plain, place(tracks), format!("{} took position.", self.names(&ids(tracks))))
            }
            Event::PalisadePlaced { side, pose, .. } => {
                say(Tone::Detail, Some(pose.at), format!("{} put up a palisade.", army(side)))
            }
            Event::PalisadeLifted { side, .. } => {
                say(Tone::Detail, None, format!("{} took down a palisade.", army(side)))
            }
            Event::BoundBegan { bound, side } => say(Tone::Heading, None, format!("Bound {bound}: {}", army(side))),
            Event::PipsThrown { side, pips, command } => {
                let command = command.and_then(|it| self.command(it));
                let player = command.and_then(|it| it.player.as_ref()).map(|it| format!(" ({it})")).unwrap_or_default();
                say(
                    Tone::Plain,
                    None,
                    format!("{}{player} threw {}.", command.map_or(army(side), |it| &it.name), words::pips(*pips)),
                )
            }
            Event::PipsSpent { cost, surcharges, .. } if !surcharges.is_empty() => {
                say(Tone::Detail, None, format!("The next order cost {}.", words::price(*cost, surcharges)));
            }
            Event::Moved { manner, tracks } => {
                let tone = if *manner == Manner::Nudged { Tone::Detail } else { Tone::Plain };
                say(tone, place(tracks), self.movement(*manner, &ids(tracks), tracks))
            }
            Event::Contacted { element, enemy, face, lined_up, at } => {
                let how = match face {
                    _ if !lined_up => "met",
                    Face::Front => "charged",
                    Face::Left | Face::Right => "fell on the flank of",
                    Face::Rear => "fell on the rear of",
                };
                say(Tone::Plain, Some(*at), format!("{} {how} {}.", self.name(*element), self.name(*enemy)));
            }
            Event::Banzai { side } => say(
                Tone::Grave,
                None,
                format!("Banzai! {} will fight on to half its strength, and never retreat.", army(side)),
            ),
            Event::CalledOff {} => say(Tone::Grave, None, format!("{} called off the attack.", army(&Side::Attacker))),
            Event::Evacuated { element, at } => {
                say(Tone::Plain, Some(*at), format!("{} took to the boats.", self.name(*element)))
            }
            Event::Shot { scores, shooters, at } => {
                let first = usize::from(shooters[0].is_empty());
                let verb = if shooters[1 - first].is_empty() { "shot at" } else { "traded shots with" };
                say(Tone::Plain, Some(*at), self.result(verb, &scores[first], &scores[1 - first]));
                say(Tone::Detail, Some(*at), sums(&scores[first], &scores[1 - first]));
            }
            Event::Fought { scores: [first, second], at } => {
                say(Tone::Plain, Some(*at), self.result("fought", first, second));
                say(Tone::Detail, Some(*at), sums(first, second));
            }
            Event::Destroyed { element, doom: Doom::Removed, at } => {
                say(Tone::Grave, Some(*at), format!("Destroyed: {}.", self.name(*element)))
            }
            Event::Destroyed { element, doom, at } => {
                say(Tone::Grave, Some(*at), format!("Destroyed: {}, {}.", self.name(*element), cause(*doom)))
            }
            Event::Ended { outcome, declared: true } => {
                let result = outcome.winner.map_or("A draw".into(), |side| format!("{} wins", army(&side)));
                say(Tone::Heading, None, format!("{result}, by the umpire's word"))
            }
            Event::Ended { outcome, .. } => say(Tone::Heading, None, self.verdict(outcome)),
            Event::Shaken { command } => {
                let plight = "It may not move nearer the enemy, and fights the worse";
                say(
                    Tone::Grave,
                    None,
                    format!("{} has lost a third, and is shaken. {plight}.", self.command_name(*command)),
                )
            }
            Event::ChangedSide { command } => {
                let (name, joined) = (self.command_name(*command), army(&command.listed_side().enemy()));
                say(Tone::Speech, None, format!("Treachery! {name} has gone over to {joined}."))
            }
            Event::Arrived { side, reserve, tracks } => {
                let reserve = &self.army(*side).reserves[usize::from(*reserve)];
                let (name, edge) = (&reserve.name, words::edge(reserve.edge));
                say(
                    Tone::Speech,
                    place(tracks),
                    match tracks.is_empty() {
                        true => format!("{name} waits for room at the {edge} edge."),
                        false => format!("{name} arrived by the {edge} edge: {}.", self.names(&ids(tracks))),
                    },
                )
            }
            Event::Exited { element, edge, at } => {
                say(Tone::Plain, Some(*at), format!("{} left by the {} edge.", self.name(*element), words::edge(*edge)))
            }
            Event::ChanceThrown { trial, die, holds, .. } if self.issue(trial.matter).is_some() => {
                let result = holds.map_or("Throw again", |holds| if holds { "It came off" } else { "Not this time" });
                say(Tone::Plain, None, format!("For {}: the die showed {die}. {result}.", self.stake_of(*trial)))
            }
            Event::Noted { note, .. } => say(Tone::Plain, None, format!("Note: {note}.")),
            Event::Said { words } => say(Tone::Speech, None, format!("“{words}”")),
            Event::Restored { element, pose, .. } => {
                let place = if pose.is_some() { "on the table" } else { "with those still to come" };
                say(Tone::Plain, pose.map(|it| it.at), format!("The umpire put {} back {place}.", self.name(*element)))
            }
            Event::Rallied { command } => {
                say(Tone::Plain, None, format!("{} is no longer shaken.", self.command_name(*command)))
            }
            Event::PipsGiven { command, pips, .. } => {
                say(Tone::Plain, None, format!("{} had {}.", self.command_name(*command), words::pips(*pips)))
            }
            Event::WeatherGiven { weather } => say(Tone::Plain, None, format!("The weather was {}.", weather.name())),
            Event::Resumed {} => say(Tone::Plain, None, "The umpire withdrew the result, and play went on.".into()),
            Event::Stirred { .. } => {}
            Event::CommandBegan { .. } | Event::ChanceAwaited { .. } | Event::ChanceThrown { .. } => {}
            Event::PipsSpent { .. } | Event::ShootingBegan { .. } | Event::FightingBegan {} | Event::Chosen { .. } => {}
        }
    }

    fn actions(&self, event: &Event) -> Vec<Cue> {
        let roll = |scores: &[Score; 2], at: &Point| Cue::Roll {
            dice: self.throwers(scores).into_iter().zip(scores.iter().map(|it| it.die)).collect(),
            at: Some(*at),
        };
        match event {
            Event::WeatherThrown { dice, .. } => {
                vec![Cue::Roll { dice: Side::BOTH.into_iter().zip(*dice).collect(), at: None }]
            }
            Event::PipsThrown { side, pips, .. } => vec![Cue::Roll { dice: vec![(*side, *pips)], at: None }],
            Event::Placed { tracks } => vec![Cue::Move { gait: Gait::Placed, tracks: tracks.clone() }],
            &Event::Restored { element, pose: Some(pose), .. } => {
                vec![Cue::Move { gait: Gait::Placed, tracks: vec![Track { element, path: vec![pose] }] }]
            }
            Event::Moved { manner, tracks } => {
                let driven = matches!(manner, Manner::Recoiled | Manner::Fled | Manner::PushedBack | Manner::Pursued);
                vec![Cue::Move { gait: if driven { Gait::Driven } else { Gait::Marching }, tracks: tracks.clone() }]
            }
            Event::Shot { scores, shooters, at } => {
                let firing = (0..2).filter(|&side| !shooters[side].is_empty());
                let shots = firing
                    .map(|side| Cue::Shoot { shooters: shooters[side].clone(), target: scores[1 - side].element });
                shots.chain([roll(scores, at)]).collect()
            }
            Event::Fought { scores, at } => {
                vec![Cue::Clash { pieces: [scores[0].element, scores[1].element] }, roll(scores, at)]
            }
            Event::Evacuated { element, .. } => vec![Cue::Remove { piece: *element, status: Status::Evacuated }],
            Event::Destroyed { element, .. } => vec![Cue::Remove { piece: *element, status: Status::Destroyed }],
            Event::Exited { element, .. } => vec![Cue::Remove { piece: *element, status: Status::Exited }],
            Event::Arrived { tracks, .. } if !tracks.is_empty() => {
                vec![Cue::Move { gait: Gait::Marching, tracks: tracks.clone() }]
            }
            Event::ChanceThrown { trial, side, die, .. } if self.issue(trial.matter).is_some() => {
                vec![Cue::Roll { dice: vec![(*side, *die)], at: None }]
            }
            _ => Vec::new(),
        }
    }

    /// Two of one army's list meet only if one has changed side.
    fn throwers(&self, [first, second]: &[Score; 2]) -> [Side; 2] {
        let wavers = self.command(self.element(first.element).command).is_some_and(|it| it.changes_side.is_some());
        let listed = self.listed_side(first.element);
        let side = if wavers && listed == self.listed_side(second.element) { listed.enemy() } else { listed };
        [side, side.enemy()]
    }

    fn movement(&self, manner: Manner, ids: &[PieceId], tracks: &[Track]) -> String {
        let who = self.names(ids);
        let path = tracks.first().map_or(&[][..], |it| &it.path);
        let distance = self.rules().paces(path.windows(2).map(|pair| pair[0].at.distance(pair[1].at)).sum());
        match manner {
            Manner::Ordered => {
                let (Some(from), Some(to)) = (path.first(), path.last()) else { return format!("{who} moved.") };
                let (turn, travel) = (turn_between(from.facing(), to.facing()), from.local(to.at));
                let hand = if turn < 0.0 { "left" } else { "right" };
                match travel {
                    _ if turn.abs() >= 1.0 => {
                        format!("{who} moved {distance}, turning {:.0}° to the {hand}.", turn.abs())
                    }
                    Point { x, y } if y > x.abs() => format!("{who} advanced {distance}."),
                    Point { x, y } if y < -x.abs() => format!("{who} fell back {distance}."),
                    _ => format!("{who} moved {distance} sideways."),
                }
            }
            Manner::ByRoad => format!("{who} marched {distance} along the road."),
            Manner::BrokeOff => format!("{who} broke off."),
            Manner::LinedUp => format!("{who} lined up with the enemy."),
            Manner::MovedUp => format!("{who} moved up to defend the palisade."),
            Manner::TurnedToFace => format!("{who} turned to face the enemy."),
            Manner::TurnedAbout => format!("{who} turned about."),
            Manner::PushedBack => format!("{who} gave way to make room."),
            Manner::Recoiled if ids.len() > 1 => {
                format!("{} recoiled, pushing back {}.", self.name(ids[0]), self.names(&ids[1..]))
            }
            Manner::Recoiled => format!("{who} recoiled."),
            Manner::Fled => format!("{who} fled."),
            Manner::Pursued => format!("{who} pursued."),
            Manner::Nudged => format!("The umpire straightened {who}."),
        }
    }

    fn result(&self, verb: &str, first: &Score, second: &Score) -> String {
        let effect = if [first, second].iter().all(|it| it.fate == Fate::Stands) { ", with no effect" } else { "" };
        format!(
            "{} {verb} {}: {} to {}{effect}.",
            self.name(first.element),
            self.name(second.element),
            first.total,
            second.total
        )
    }

    pub(in crate::dbx) fn verdict(&self, outcome: &Outcome) -> String {
        let army = |side: Side| &self.army(side).name;
        match (outcome.winner, outcome.ending) {
            (Some(winner), Ending::CalledOff) => format!("{} wins: the attack was called off", army(winner)),
            (Some(winner), Ending::Objective(line)) => condition::triumph(self, winner, line),
            (Some(winner), _) if self.troops(winner.enemy()).next().is_none() && self.has_exited(winner.enemy()) => {
                format!("{} wins: {} has left the field", army(winner), army(winner.enemy()))
            }
            (Some(winner), _) if self.fell_with_general(winner.enemy(), outcome) => {
                format!("{} wins: {} has lost its general, and is beaten", army(winner), army(winner.enemy()))
            }
            (Some(winner), _) => format!("{} wins: {} is beaten", army(winner), army(winner.enemy())),
            (None, Ending::Nightfall) => "A draw: night has fallen".into(),
            (None, _) => "A draw: both armies are beaten".into(),
        }
    }

    /// Whether a beaten army had too few losses, and no way to empty the table, for any other cause.
    fn fell_with_general(&self, side: Side, outcome: &Outcome) -> bool {
        let (army, lost) = (self.army(side), outcome.losses[side]);
        let can_leave =
            army.landing || !self.exits(side).is_empty() || army.commands.iter().any(|it| it.changes_side.is_some());
        self.rules().tables.break_count.is_some_and(|count| lost < count.into())
            && usize::from(lost) < army.elements.len()
            && !can_leave
    }
}

fn sums(first: &Score, second: &Score) -> String {
    format!("Die {} against die {}.", sum(first), sum(second))
}

/// "4 + 5 - 1 (overlapped or flanked)".
fn sum(score: &Score) -> String {
    let signed = |value: i8| format!("{} {}", if value < 0 { '-' } else { '+' }, value.unsigned_abs());
    let start = format!("{} {}", score.die, signed(score.factor));
    score
        .modifiers
        .iter()
        .fold(start, |text, &(modifier, value)| format!("{text} {} ({})", signed(value), words::modifier(modifier)))
}

pub(super) fn cause(doom: Doom) -> &'static str {
    match doom {
        Doom::Doubled => "doubled",
        Doom::QuickKill => "by a quick kill",
        Doom::Surrounded => "unable to recoil with enemy on a flank or the rear",
        Doom::NoRoomToRecoil => "with no room to recoil",
        Doom::FledOffTable => "fleeing off the table",
        Doom::Banzai => "fighting to the last",
        Doom::Stranded => "stranded on the shore",
        Doom::Removed => "by the umpire's word",
    }
}
