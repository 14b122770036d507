//! The campaign as whoever is at the screen may see it.

use bevy::prelude::*;
use gunbai_rules::campaign::{self as rules, ClanId, Event, Fortune, Handoff, Line, Order, Prompt, Stage};

use super::{Campaign, Hand};
use crate::app::Frame;

#[derive(Resource)]
pub struct Seen {
    pub campaign: rules::Campaign,
    /// Whose secrets are shown.
    pub viewer: Option<ClanId>,
    /// The person who is asked, once he has the screen.
    pub asked: Option<(ClanId, Prompt)>,
    /// The person who must be handed the screen first.
    pub covered: Option<ClanId>,
    /// What he may do.
    pub options: Vec<Order>,
    /// A table battle that waits on a person.
    pub handoff: Option<Handoff>,
    /// This round and the last, in brief.
    pub news: Vec<Line>,
    /// Round by round, from the set-up.
    pub chronicle: Vec<Vec<Line>>,
    /// The battle in hand, or the last one of this turn.
    pub blows: Vec<Line>,
    pub fortunes: Vec<Vec<Fortune>>,
    /// Whoever last took the screen from a hand-over card.
    trusted: Option<ClanId>,
    revision: u64,
}

impl Seen {
    pub(super) fn new(campaign: &Campaign, trusted: Option<ClanId>) -> Seen {
        let (ledger, now) = (&campaign.ledger, campaign.ledger.campaign());
        let asked = match now.stage() {
            Stage::Ask(clan, prompt) if ledger.seat(clan).is_person() => Some((clan, prompt)),
            _ => None,
        };
        let trusted = trusted.filter(|&it| asked.is_none_or(|(clan, _)| now.are_friends(clan, it)));
        let viewer = ledger.sole_player().or(trusted.and(asked.map(|it| it.0)));
        let covered = asked.filter(|&(clan, prompt)| viewer.is_none() && is_secret(now, clan, prompt)).map(|it| it.0);
        let (seen, asked) = (now.seen_by(viewer), asked.filter(|_| covered.is_none()));

        let events: Vec<&Event> = ledger.events(0, viewer).collect();
        let rounds: Vec<&[&Event]> = events.chunk_by(|_, next| !matches!(next, Event::RoundBegan { .. })).collect();
        let recent = rounds[rounds.len().saturating_sub(2)..].iter().copied().flatten().copied();
        let tell = |events: &[&Event]| events.iter().filter_map(|event| seen.tell(event)).collect();
        let battle = events.iter().rposition(|it| matches!(it, Event::Joined { .. } | Event::TurnBegan { .. }));
        let battle = battle.map(|start| &events[start..]).filter(|it| matches!(it[0], Event::Joined { .. }));
        let is_a_blow = |it: &&Event| matches!(it, Event::Rolled { .. } | Event::Decided { .. } | Event::Fell { .. });
        Seen {
            options: asked.map(|_| seen.options()).unwrap_or_default(),
            handoff: ledger
                .handoff()
                .filter(|it| ledger.people().any(|clan| [it.clans.attacker, it.clans.defender].contains(&clan))),
            news: seen.digest(recent, viewer.or(asked.map(|it| it.0))),
            chronicle: rounds.iter().map(|round| tell(round)).collect(),
            blows: tell(&battle.unwrap_or_default().iter().copied().filter(is_a_blow).collect::<Vec<_>>()),
            fortunes: ledger.fortunes().into_iter().map(<[Fortune]>::to_vec).collect(),
            revision: campaign.revision,
            campaign: seen,
            viewer,
            asked,
            covered,
            trusted,
        }
    }

    /// The person who was asked for has the screen to himself.
    pub fn uncover(&mut self, campaign: &Campaign) {
        *self = Seen::new(campaign, self.covered);
    }
}

fn is_secret(campaign: &rules::Campaign, clan: ClanId, prompt: Prompt) -> bool {
    let hides = |at: rules::ProvinceId| campaign[at].troops().any(|it| it.clan == clan && !it.hidden.is_empty());
    match prompt {
        Prompt::Plan | Prompt::Ronin => true,
        Prompt::War | Prompt::Shelter => campaign.provinces().any(hides),
        _ => false,
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, look.run_if(resource_exists::<Campaign>).in_set(Frame::Playback));
}

fn look(campaign: Res<Campaign>, mut seen: ResMut<Seen>, mut hand: ResMut<Hand>) {
    if seen.revision != campaign.revision {
        *seen = Seen::new(&campaign, seen.trusted);
    }
    if seen.is_changed() {
        hand.refresh(&seen);
    }
}
