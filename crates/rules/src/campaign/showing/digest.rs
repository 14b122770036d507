//! The rivals' turns in brief, and each clan's fortunes round by round.

use super::Line;
use crate::campaign::{Campaign, ClanId, Event, Fortune, Ledger, ProvinceId, Upshot, Way};
use crate::view::Tone;

/// More provinces than this are counted and not named.
const NAMED: usize = 5;

fn listed(names: &[&str]) -> Option<String> {
    (!names.is_empty()).then(|| crate::words::listed(names))
}

impl Campaign {
    /// A line for each clan's turn, and then whatever in it touched the viewer or changed the war.
    pub fn digest<'a>(&self, events: impl Iterator<Item = &'a Event>, viewer: Option<ClanId>) -> Vec<Line> {
        let events: Vec<&Event> = events.collect();
        let is_viewers =
            |line: &Line| viewer.is_some_and(|it| line.clans.iter().any(|&clan| self.are_friends(clan, it)));
        let mut lines = Vec::new();
        for turn in events.chunk_by(|_, next| !matches!(next, Event::TurnBegan { .. } | Event::RoundBegan { .. })) {
            lines.extend(self.sum_up(turn));
            lines.extend(viewer.and_then(|viewer| self.sum_up_raids(turn, viewer)));
            for (event, line) in turn.iter().filter_map(|&event| Some((event, self.tell(event)?))) {
                let is_news = match event {
                    Event::TurnBegan { .. } | Event::Took { .. } | Event::Dealt { .. } => false,
                    Event::Decided { .. } if viewer.is_some_and(|viewer| self.raid(event, viewer).is_some()) => false,
                    Event::PlanShown { .. } => !is_viewers(&line),
                    Event::Built { .. } | Event::NinjaHired { .. } | Event::Besieged { .. } => true,
                    Event::RoundBegan { .. } | Event::OrderSet { .. } | Event::Ended { .. } => true,
                    _ => line.tone == Tone::Grave || line.tone == Tone::Plain && is_viewers(&line),
                };
                lines.extend(is_news.then_some(line));
            }
        }
        lines
    }

    /// A dice battle in the open that the viewer defended: where, who attacked, and whether he won.
    fn raid(&self, event: &Event, viewer: ClanId) -> Option<(ProvinceId, ClanId, bool)> {
        let &Event::Decided { clans, at, kind, way: Way::Dice, upshot, .. } = event else { return None };
        (kind.is_in_the_open() && self.are_friends(clans.defender, viewer)).then_some((
            at,
            clans.attacker,
            upshot == Upshot::Won,
        ))
    }

    fn sum_up_raids(&self, turn: &[&Event], viewer: ClanId) -> Option<Line> {
        let raids: Vec<_> = turn.iter().filter_map(|event| self.raid(event, viewer)).collect();
        let &(first, raider, _) = raids.first()?;
        let fell = |at| raids.iter().any(|it| it.0 == at && it.2);
        let places = |fallen: bool| {
            let places = self.provinces().filter(|&at| raids.iter().any(|it| it.0 == at) && fell(at) == fallen);
            listed(&places.map(|at| self.province_name(at)).collect::<Vec<_>>())
        };
        let deeds = [places(true).map(|it| format!("loses {it}")), places(false).map(|it| format!("holds {it}"))];
        let deeds: Vec<String> = deeds.into_iter().flatten().collect();
        let text = format!("Against {}, {} {}.", self.clan_name(raider), self.clan_name(viewer), deeds.join(", and "));
        Some(Line {
            text,
            tone: if raids.iter().any(|it| it.2) { Tone::Grave } else { Tone::Plain },
            clans: vec![viewer, raider],
            at: Some(first),
        })
    }

    fn sum_up(&self, turn: &[&Event]) -> Option<Line> {
        let clan = turn.iter().find_map(|event| match **event {
            Event::TurnBegan { clan } | Event::Took { clan, .. } => Some(clan),
            Event::Decided { clans, .. } => Some(clans.attacker),
            _ => None,
        })?;
        let upshots =
            turn.iter().filter_map(|it| if let Event::Decided { upshot, .. } = it { Some(*upshot) } else { None });
        let (won, fought) = (upshots.clone().filter(|&it| it == Upshot::Won).count(), upshots.count());
        let taken: Vec<_> =
            turn.iter().filter_map(|it| if let Event::Took { at, .. } = it { Some(*at) } else { None }).collect();
        let names: Vec<&str> = taken.iter().map(|&at| self.province_name(at)).collect();
        let battles = match (won, fought) {
            (_, 0) => None,
            (1, 1) => Some("wins a battle".to_owned()),
            (_, 1) => Some("fails in a battle".to_owned()),
            _ => Some(format!("wins {won} of {fought} battles")),
        };
        let gains = if names.len() > NAMED { Some(format!("{} provinces", names.len())) } else { listed(&names) };
        let gains = gains.map(|it| format!("takes {it}"));
        let deeds: Vec<String> = battles.into_iter().chain(gains).collect();
        let text = format!("{} {}.", self.clan_name(clan), deeds.join(", and "));
        (!deeds.is_empty()).then(|| Line { text, tone: Tone::Speech, clans: vec![clan], at: taken.first().copied() })
    }
}

impl Ledger {
    /// By clan, after the set-up and after each round.
    pub fn fortunes(&self) -> Vec<&[Fortune]> {
        let events = self.steps().iter().flat_map(|step| &step.events);
        events
            .filter_map(|it| if let Event::Reckoned { fortunes, .. } = it { Some(&fortunes[..]) } else { None })
            .collect()
    }
}
